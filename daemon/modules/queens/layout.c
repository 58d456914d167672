#include "daemon/modules/queens/layout.h"

#include "daemon/algorithms/memory.h"

/* A large board is far larger than the caches, so what a loop will need is fetched this many turns
 * before. A power of two. */
#define AHEAD 16

#define POLL_INTERVAL 65536

/* It does not tick the monitor, whose ticks are the search's steps. */
static inline gboolean
is_stopped (PonderMonitor *monitor, int turn)
{
  return turn % POLL_INTERVAL == 0 && ponder_monitor_stopped (monitor);
}

/* Counts the queens that `rows` names, and makes both lists. */
static gboolean
settle (PonderQueensBoard *board, PonderMonitor *monitor)
{
  for (int column = 0; column < board->size; column++)
    {
      if (is_stopped (monitor, column))
        return FALSE;
      ponder_queens_board_put (board, column, board->rows[column]);
    }
  for (int i = 0; i < board->size; i++)
    {
      if (is_stopped (monitor, i))
        return FALSE;
      if (ponder_queens_board_attackers (board, i) > 0)
        ponder_queens_board_suspect (board, i);
      if (board->on_row[i] == 0)
        board->empty_rows[board->n_empty_rows++] = i;
    }
  return TRUE;
}

/* Fisher and Yates's shuffle, inside out, with each place drawn AHEAD turns early. */
static gboolean
shuffle (int *rows, int size, PonderRandom *source, PonderMonitor *monitor)
{
  PonderRandom random = *source;
  guint32 places[AHEAD];

  for (guint32 i = 0; i < AHEAD; i++)
    places[i] = ponder_random_below (&random, i + 1);
  for (int i = 0; i < size; i++)
    {
      guint32 place = places[i % AHEAD];

      if (is_stopped (monitor, i))
        return FALSE;
      places[i % AHEAD] = ponder_random_below (&random, (guint32) MIN (i + AHEAD + 1, size));
      __builtin_prefetch (&rows[places[i % AHEAD]], 1);
      rows[i] = rows[place];
      rows[place] = i;
    }
  *source = random;
  return TRUE;
}

gboolean
ponder_queens_lay_given (PonderQueensBoard *board, const int *rows, PonderMonitor *monitor)
{
  memcpy (board->rows, rows, (gsize) board->size * sizeof (int));
  return settle (board, monitor);
}

gboolean
ponder_queens_lay_random (PonderQueensBoard *board, gboolean one_a_row, PonderRandom *random,
                          PonderMonitor *monitor)
{
  if (one_a_row && !shuffle (board->rows, board->size, random, monitor))
    return FALSE;
  for (int column = 0; !one_a_row && column < board->size; column++)
    board->rows[column] = (int) ponder_random_below (random, (guint32) board->size);
  return settle (board, monitor);
}

static inline guint64
bit_at (const guint64 *bits, guint32 index)
{
  return bits[index / 64] >> index % 64 & 1;
}

/* Takes a square if it is safe, and says whether it was. A try succeeds about one time in three,
 * which no processor can predict, so there is no branch. */
static inline int
try_square (int *rows, int size, guint64 *rising, guint64 *falling, int column, int place)
{
  int row = rows[place], displaced = rows[column];
  guint32 up = (guint32) (row + column), down = (guint32) (row - column + size - 1);
  guint64 is_safe = (bit_at (rising, up) | bit_at (falling, down)) ^ 1;
  int change = (row ^ displaced) & -(int) is_safe;

  rising[up / 64] |= is_safe << up % 64;
  falling[down / 64] |= is_safe << down % 64;
  rows[place] = row ^ change;
  rows[column] = displaced ^ change;
  return (int) is_safe;
}

/* The rows not yet taken stand shuffled from `column` on, so sweeping over them is as good as
 * drawing at random, and can be fetched ahead. It takes about three tries a queen (Sosič and Gu,
 * 1994). A column that finds no safe row in a whole sweep becomes a suspect, and sets no bits. */
static gboolean
place_greedily (PonderQueensBoard *board, guint64 *rising, guint64 *falling, PonderMonitor *monitor)
{
  int *rows = board->rows;
  int size = board->size;

  for (int column = 0; column < size;)
    {
      int first = column;

      for (int place = first; place < size; place++)
        {
          int later = rows[MIN (place + AHEAD, size - 1)];

          if (is_stopped (monitor, place))
            return FALSE;
          __builtin_prefetch (&rising[(guint32) (later + column) / 64]);
          __builtin_prefetch (&falling[(guint32) (later - column + size - 1) / 64]);
          column += try_square (rows, size, rising, falling, column, place);
        }
      if (column == first)
        ponder_queens_board_suspect (board, column++);
    }
  return TRUE;
}

static void
spread_bits (const guint64 *bits, PonderLineCount *counts, gsize n_lines)
{
  static const PonderLineCount nibbles[16][4] = {
    { 0, 0, 0, 0 }, { 1, 0, 0, 0 }, { 0, 1, 0, 0 }, { 1, 1, 0, 0 }, { 0, 0, 1, 0 }, { 1, 0, 1, 0 },
    { 0, 1, 1, 0 }, { 1, 1, 1, 0 }, { 0, 0, 0, 1 }, { 1, 0, 0, 1 }, { 0, 1, 0, 1 }, { 1, 1, 0, 1 },
    { 0, 0, 1, 1 }, { 1, 0, 1, 1 }, { 0, 1, 1, 1 }, { 1, 1, 1, 1 },
  };
  gsize line = 0;

  for (; line + 4 <= n_lines; line += 4)
    memcpy (counts + line, nibbles[bits[line / 64] >> line % 64 & 15], sizeof nibbles[0]);
  for (; line < n_lines; line++)
    counts[line] = (PonderLineCount) bit_at (bits, (guint32) line);
}

gboolean
ponder_queens_lay_greedy (PonderQueensBoard *board, PonderRandom *random, PonderMonitor *monitor)
{
  gsize n_lines = 2 * (gsize) board->size, n_words = n_lines / 64 + 1;
  ponder_autofree guint64 *bits = ponder_new (monitor, guint64, 2 * n_words);

  if (bits == NULL || !shuffle (board->rows, board->size, random, monitor)
      || !place_greedily (board, bits, bits + n_words, monitor))
    return FALSE;

  /* Counting from the bitsets runs through memory in order, which counting queens would not. */
  int n_unsafe = board->n_suspects;
  spread_bits (bits, board->on_rising, n_lines);
  spread_bits (bits + n_words, board->on_falling, n_lines);
  for (int row = 0; row < board->size; row++)
    board->on_row[row] = 1;
  for (int i = 0; i < n_unsafe; i++)
    {
      int column = board->suspects[i];
      board->on_row[board->rows[column]] = 0;
      ponder_queens_board_put (board, column, board->rows[column]);
    }
  return TRUE;
}
