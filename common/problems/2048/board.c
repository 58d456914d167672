#include "common/problems/2048/board.h"

guint
ponder_2048_slide_line (guint8 line[PONDER_2048_SIDE], guint8 targets[PONDER_2048_SIDE])
{
  guint8 n_packed = 0;
  gboolean last_is_open = FALSE; /* a tile merges once a move */
  guint score = 0;

  for (guint8 i = 0; i < PONDER_2048_SIDE; i++)
    {
      guint8 rank = line[i];
      targets[i] = i;
      if (rank == 0)
        continue;

      gboolean merges = last_is_open && line[n_packed - 1] == rank;
      line[i] = 0;
      if (merges)
        score += ponder_2048_value (++line[n_packed - 1]);
      else
        line[n_packed++] = rank;
      last_is_open = !merges;
      targets[i] = n_packed - 1;
    }
  return score;
}

/* The cell at `place` in a line, counted from the wall that the move goes to. */
static guint8
cell_in_line (Ponder2048Move move, guint line, guint place)
{
  if (move == PONDER_2048_RIGHT || move == PONDER_2048_DOWN)
    place = PONDER_2048_SIDE - 1 - place;
  return (guint8) (move <= PONDER_2048_RIGHT ? line * PONDER_2048_SIDE + place
                                             : place * PONDER_2048_SIDE + line);
}

Ponder2048Slide
ponder_2048_slide (const Ponder2048Board *self, Ponder2048Move move)
{
  Ponder2048Slide slide = { 0 };

  for (guint line = 0; line < PONDER_2048_SIDE; line++)
    {
      guint8 ranks[PONDER_2048_SIDE], targets[PONDER_2048_SIDE];
      for (guint place = 0; place < PONDER_2048_SIDE; place++)
        ranks[place] = self->ranks[cell_in_line (move, line, place)];
      slide.score += ponder_2048_slide_line (ranks, targets);
      for (guint place = 0; place < PONDER_2048_SIDE; place++)
        {
          guint cell = cell_in_line (move, line, place);
          slide.board.ranks[cell] = ranks[place];
          slide.targets[cell] = cell_in_line (move, line, targets[place]);
          slide.moved |= targets[place] != place;
        }
    }
  return slide;
}

gboolean
ponder_2048_can_move (const Ponder2048Board *self)
{
  for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
    if (ponder_2048_slide (self, move).moved)
      return TRUE;
  return FALSE;
}

guint
ponder_2048_count_empty (const Ponder2048Board *self)
{
  guint count = 0;

  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    count += self->ranks[cell] == 0;
  return count;
}

guint
ponder_2048_max_rank (const Ponder2048Board *self)
{
  guint rank = 0;

  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    rank = MAX (rank, self->ranks[cell]);
  return rank;
}

Ponder2048Tile
ponder_2048_draw_tile (const Ponder2048Board *self, PonderRandom *random)
{
  guint skipped = ponder_random_below (random, ponder_2048_count_empty (self));
  guint8 cell = 0;

  while (cell + 1 < PONDER_2048_CELLS && (self->ranks[cell] != 0 || skipped-- > 0))
    cell++;
  return (Ponder2048Tile){ cell, ponder_2048_draw_rank (random) };
}

Ponder2048Board
ponder_2048_start (PonderRandom *random)
{
  Ponder2048Board board = { 0 };

  for (guint i = 0; i < 2; i++)
    {
      Ponder2048Tile tile = ponder_2048_draw_tile (&board, random);
      board.ranks[tile.cell] = tile.rank;
    }
  return board;
}
