/* `ponder queens check`. */
#include "common/protocol/record.h"
#include "daemon/algorithms/memory.h"
#include "daemon/job/check.h"
#include "daemon/modules/queens/run.h"

#define QUEENS "1Qq♛♕"
#define SQUARES QUEENS "0._-*xX#·□"

typedef struct
{
  PonderCheck *check;
  int size;
  GArray *queens; /* of PonderCell, from 0 */
} Marking;

static gboolean
is_item (PonderToken word, gconstpointer data)
{
  /* A rule, drawn above a board. */
  if (word.length > 1 && ponder_word_is_made_of (word, "-_*#"))
    return FALSE;
  return ponder_word_is_whole (word, NULL) || ponder_word_is_made_of (word, SQUARES);
}

/* The squares of a word, as characters: itself, or the one that a number such as "1.0" is. Where it
 * is no part of a board, none. */
static PonderToken
find_squares (PonderToken word)
{
  double value;

  if (!ponder_word_is_made_of (word, G_CSET_DIGITS) && *word.text != '.'
      && ponder_parse_number (word.text, (gssize) word.length, &value))
    return (PonderToken){ value == 1 ? "1" : "0", value == 0 || value == 1 };
  return (PonderToken){ word.text, ponder_word_is_made_of (word, SQUARES) ? word.length : 0 };
}

/* 0 where the words are no board. */
static gint64
count_squares (const PonderPassage *passage)
{
  gint64 count = 0;

  for (guint i = 0; i < passage->n_words; i++)
    {
      PonderToken squares = find_squares (passage->words[i]);

      if (squares.length == 0)
        return 0;
      count += g_utf8_strlen (squares.text, (gssize) squares.length);
    }
  return count;
}

static gboolean
fits (const PonderPassage *passage, gconstpointer data)
{
  gint64 size = *(const int *) data, n_squares = count_squares (passage);

  return passage->n_words == size || (n_squares > 0 && n_squares % (size * size) == 0);
}

/* Of several boards, the last. */
static gboolean
read_board (Marking *self, const PonderPassage *passage, gint64 n_squares)
{
  gint64 area = (gint64) self->size * self->size, place = area - n_squares;

  if (n_squares % area != 0)
    return ponder_check_refuse (self->check, N_ ("The board has %s squares, and not %d × %d"),
                                ponder_number_grouped (n_squares).text, self->size, self->size);
  for (guint i = 0; i < passage->n_words; i++)
    {
      PonderToken word = find_squares (passage->words[i]);

      for (const char *at = word.text; at < word.text + word.length;
           at = g_utf8_next_char (at), place++)
        if (place >= 0 && ponder_word_is_made_of (ponder_character_at (at), QUEENS))
          g_array_append_vals (
              self->queens, &(PonderCell){ (int) (place / self->size), (int) (place % self->size) },
              1);
    }
  return TRUE;
}

/* The digits of a small board may stand together. */
static gboolean
list_numbers (const Marking *self, const PonderPassage *passage, GArray *numbers)
{
  PonderToken first = passage->words[0];
  gboolean is_joined = passage->n_words == 1 && first.length == (gsize) self->size
                       && ponder_word_is_made_of (first, G_CSET_DIGITS);

  for (guint i = 0; i < (is_joined ? first.length : passage->n_words); i++)
    {
      PonderToken word = is_joined ? ponder_character_at (first.text + i) : passage->words[i];

      if (!ponder_word_is_whole (word, NULL))
        return ponder_check_refuse (self->check, N_ ("“%s” is not the number of a row"),
                                    ponder_check_quote (self->check, word));
      g_array_append_vals (numbers, &(int){ ponder_word_to_whole (word) }, 1);
    }
  return TRUE;
}

/* Each column's row, or each queen as (row, column). They count from 1 where none is 0, and one is
 * the size. */
static gboolean
read_numbers (Marking *self, const PonderPassage *passage)
{
  g_autoptr (GArray) array = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean has_zero = FALSE, has_size = FALSE;

  if (!list_numbers (self, passage, array))
    return FALSE;

  const int *numbers = (const int *) (gconstpointer) array->data;
  guint stride = array->len == 2 * (guint) self->size
                         && strchr (")]", passage->words[1].text[passage->words[1].length]) != NULL
                     ? 2
                     : 1;
  for (guint i = 0; i < array->len; i++)
    {
      has_zero |= numbers[i] == 0;
      has_size |= numbers[i] == self->size;
    }
  for (guint i = 0, base = has_size && !has_zero; i < array->len; i += stride)
    g_array_append_vals (self->queens,
                         &(PonderCell){ numbers[i] - (int) base,
                                        stride == 2 ? numbers[i + 1] - (int) base : (int) i },
                         1);
  return TRUE;
}

static PonderCell
queen_at (const Marking *self, guint index)
{
  return g_array_index (self->queens, PonderCell, index);
}

static void
write_rows (const Marking *self)
{
  ponder_autofree int *rows = ponder_new (self->check->monitor, int, (gsize) self->size);

  for (guint i = 0; rows != NULL && i < self->queens->len; i++)
    if (ponder_cell_is_inside (queen_at (self, i), self->size, self->size))
      rows[queen_at (self, i).column] = queen_at (self, i).row + 1;
  ponder_write_begin_array (&self->check->answer, "rows");
  for (int column = 0; rows != NULL && column < self->size; column++)
    ponder_write_number (&self->check->answer, NULL, rows[column] > 0 ? rows[column] - 1.0 : NAN);
  ponder_write_end (&self->check->answer);
}

static gboolean
blame (const Marking *self, PonderCell first, PonderCell second)
{
  const char *format = first.row == second.row ? N_ ("The queens at %s and %s share a row")
                       : first.column == second.column
                           ? N_ ("The queens at %s and %s share a column")
                           : N_ ("The queens at %s and %s share a diagonal");

  ponder_check_blame_cells (self->check, (PonderCell[]){ first, second }, 2);
  ponder_write_numbers (&self->check->fault, "columns", (double[]){ first.column, second.column },
                        2);
  return ponder_check_refuse (self->check, format, ponder_cell_name (first).text,
                              ponder_cell_name (second).text);
}

static gboolean
check_peace (const Marking *self)
{
  gsize size = (gsize) self->size;

  /* For each row, column, rising and falling diagonal: its queen, counted from 1. */
  ponder_autofree guint *holders = ponder_new (self->check->monitor, guint, 6 * size);
  for (guint i = 0; holders != NULL && i < self->queens->len; i++)
    {
      PonderCell queen = queen_at (self, i);
      gsize row = (gsize) queen.row, column = (gsize) queen.column;
      gsize lines[] = { row, size + column, 2 * size + row + column, 5 * size + row - column };

      if (!ponder_cell_is_inside (queen, self->size, self->size))
        {
          ponder_write_numbers (&self->check->fault, "columns", &(double){ queen.column }, 1);
          return ponder_check_refuse (self->check, N_ ("The queen at %s is off the board"),
                                      ponder_cell_name (queen).text);
        }
      for (guint k = 0; k < G_N_ELEMENTS (lines); k++)
        if (holders[lines[k]] > 0)
          return blame (self, queen_at (self, holders[lines[k]] - 1), queen);
        else
          holders[lines[k]] = i + 1;
    }
  return holders != NULL;
}

static void
judge_queens (Marking *self, const PonderPassage *passage)
{
  gint64 n_squares = count_squares (passage);
  gboolean is_board = n_squares > self->size
                      || (n_squares == 1 && self->size == 1 && *passage->words[0].text != '0');

  if (!(is_board ? read_board (self, passage, n_squares) : read_numbers (self, passage)))
    return;
  if (self->size <= PONDER_RESULT_MAX_ITEMS)
    write_rows (self);
  if (self->queens->len != (guint) self->size)
    ponder_check_say (self->check, PONDER_WRONG, N_ ("The number of queens is %u, and not %d"),
                      self->queens->len, self->size);
  else if (check_peace (self))
    ponder_check_say (self->check, PONDER_CORRECT, N_ ("No queen attacks another"));
}

static gboolean
judge (PonderCheck *check, GError **error)
{
  static const PonderAnswerForm form = { is_item, NULL, "solution rows positions answer final", 1,
                                         TRUE };
  g_autoptr (PonderQueens) start = ponder_queens_open (check->job, error);
  g_autoptr (GArray) queens = g_array_new (FALSE, FALSE, sizeof (PonderCell));
  g_auto (PonderPassage) passage = ponder_check_find (check, &form);

  if (start == NULL)
    return FALSE;
  ponder_passage_shed_figures (&passage, fits, &start->size);
  if (passage.is_denied)
    ponder_check_judge_denial (check, start->size == 2 || start->size == 3 ? PONDER_IMPOSSIBLE
                                                                           : PONDER_SOLVED);
  else if (passage.n_words > 0)
    judge_queens (&(Marking){ check, start->size, queens }, &passage);
  else
    ponder_check_say (check, PONDER_WRONG, N_ ("The answer has no list of rows, and no board"));
  return TRUE;
}

gboolean
ponder_queens_run_check (PonderJob *job, PonderResult *result, GError **error)
{
  return ponder_check_run (job, result, judge, error);
}
