#include "daemon/modules/2048/packed.h"

Ponder2048Line ponder_2048_lines[PONDER_2048_N_LINES];

static guint16
reverse (guint line)
{
  return (guint16) (line >> 12 | (line >> 4 & 0xf0) | (line << 4 & 0xf00) | line << 12);
}

/* A line with two 32768s overflows, and is never looked up. */
void
ponder_2048_lines_init (void)
{
  static gsize is_done;

  if (!g_once_init_enter (&is_done))
    return;
  for (guint line = 0; line < PONDER_2048_N_LINES; line++)
    {
      guint8 ranks[] = { line & 15, line >> 4 & 15, line >> 8 & 15, (guint8) (line >> 12) };
      guint8 targets[PONDER_2048_SIDE];
      ponder_2048_lines[line].score = ponder_2048_slide_line (ranks, targets);

      guint16 slid = (guint16) (ranks[0] | ranks[1] << 4 | ranks[2] << 8 | ranks[3] << 12);
      ponder_2048_lines[line].slid[0] = slid;
      ponder_2048_lines[reverse (line)].slid[1] = reverse (slid);
    }
  g_once_init_leave (&is_done, 1);
}

Ponder2048Packed
ponder_2048_pack (const Ponder2048Board *board)
{
  Ponder2048Packed self = { 0 };

  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    {
      self.low |= (guint64) (board->ranks[cell] & 15) << 4 * cell;
      self.high |= (guint64) (board->ranks[cell] >> 4) << 4 * cell;
    }
  return self;
}

Ponder2048Board
ponder_2048_unpack (Ponder2048Packed self)
{
  Ponder2048Board board;

  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    board.ranks[cell] = (guint8) ((self.low >> 4 * cell & 15) | (self.high >> 4 * cell & 1) << 4);
  return board;
}

G_GNUC_NO_INLINE static void
slide_plainly (Ponder2048Packed self, Ponder2048Slides *slides)
{
  Ponder2048Board board = ponder_2048_unpack (self);

  slides->legal = 0;
  for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
    {
      Ponder2048Slide slide = ponder_2048_slide (&board, move);
      slides->boards[move] = ponder_2048_pack (&slide.board);
      slides->scores[move] = slide.score;
      slides->legal |= (guint) slide.moved << move;
    }
}

/* Left and right, or for a board that is transposed, up and down. */
static inline void
slide_rows (guint64 word, Ponder2048Move first, Ponder2048Slides *slides)
{
  guint64 slid[2] = { 0 };
  guint score = 0;

  for (guint row = 0; row < PONDER_2048_SIDE; row++)
    {
      const Ponder2048Line *line = &ponder_2048_lines[ponder_2048_row (word, row)];
      slid[0] |= (guint64) line->slid[0] << 16 * row;
      slid[1] |= (guint64) line->slid[1] << 16 * row;
      score += line->score;
    }
  for (guint way = 0; way < 2; way++)
    {
      slides->boards[first + way] =
          (Ponder2048Packed){ first == PONDER_2048_UP ? ponder_2048_transpose (slid[way])
                                                      : slid[way] };
      slides->scores[first + way] = score;
      slides->legal |= (guint) (slid[way] != word) << (first + way);
    }
}

void
ponder_2048_slide_all (Ponder2048Packed self, Ponder2048Slides *slides)
{
  if (G_UNLIKELY (!ponder_2048_is_narrow (self)))
    {
      slide_plainly (self, slides);
      return;
    }
  slides->legal = 0;
  slide_rows (self.low, PONDER_2048_LEFT, slides);
  slide_rows (ponder_2048_transpose (self.low), PONDER_2048_UP, slides);
}

Ponder2048Tile
ponder_2048_draw_packed (Ponder2048Packed self, PonderRandom *random)
{
  guint64 empty = ponder_2048_empty_bits (self);

  for (guint skipped = ponder_random_below (random, ponder_2048_count_bits (empty)); skipped > 0;
       skipped--)
    empty &= empty - 1;
  return (Ponder2048Tile){ ponder_2048_first_cell (empty), ponder_2048_draw_rank (random) };
}
