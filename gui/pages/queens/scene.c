#include "gui/pages/queens/scene.h"

#include "common/protocol/backtracking.h"
#include "gui/shell/answer.h"

static void
unmark (PonderQueensScene *self)
{
  self->chosen = self->emptied = -1;
  self->moved = self->partner = self->withdrawn = PONDER_NO_CELL;
  self->shades_attacked = FALSE;
}

static void
set_row (PonderQueensScene *self, gint64 column, gint64 row)
{
  if (column >= 0 && column < self->rows->len)
    g_array_index (self->rows, int, column) = row >= 0 && row < self->size ? (int) row : -1;
}

void
ponder_queens_scene_show_view (PonderQueensScene *self, JsonObject *view)
{
  JsonArray *rows = ponder_json_array (view, "rows");

  if (rows == NULL)
    return;
  self->stride = (int) CLAMP (ponder_json_integer (view, "stride", 1), 1, self->size);
  g_array_set_size (self->rows, MIN (ponder_json_length (rows), (guint) self->size));
  for (guint i = 0; i < self->rows->len; i++)
    set_row (self, i,
             json_array_get_null_element (rows, i) ? -1 : json_array_get_int_element (rows, i));
}

PonderQueensScene *
ponder_queens_scene_new (const PonderQueens *board, PonderRun *run)
{
  PonderQueensScene *self = g_new (PonderQueensScene, 1);

  *self = (PonderQueensScene){ board->size, 1, g_array_new (FALSE, FALSE, sizeof (int)), run };
  unmark (self);
  if (board->rows != NULL)
    g_array_append_vals (self->rows, board->rows, (guint) board->size);
  if (run != NULL)
    {
      /* Each of these that exists is newer than the one before. */
      ponder_queens_scene_show_view (self, ponder_run_view (run));
      ponder_queens_scene_show_view (self, ponder_json_object (ponder_run_result (run), "sample"));
      ponder_queens_scene_show_view (self, ponder_run_answer (run));
      self->trace = ponder_run_trace (run);
    }
  if (self->trace != NULL && ponder_step_is (ponder_trace_step (self->trace, 0), "start"))
    self->bases = ponder_backtracking_find_bases (self->trace);
  return self;
}

void
ponder_queens_scene_free (PonderQueensScene *self)
{
  g_array_unref (self->rows);
  g_free (self->bases);
  g_free (self);
}

static void
empty_board (PonderQueensScene *self)
{
  self->stride = 1;
  g_array_set_size (self->rows, (guint) self->size);
  memset (self->rows->data, -1, self->rows->len * sizeof (int));
}

static PonderCell
square_of (PonderStep step, const char *row_key, const char *column_key)
{
  return (PonderCell){ (int) ponder_step_integer (step, row_key),
                       (int) ponder_step_integer (step, column_key) };
}

static void
replay_backtracking (PonderQueensScene *self, PonderStep step)
{
  guint n_emptied;

  empty_board (self);
  for (guint i = ponder_step_is (step, "assign") ? step.index : self->bases[step.index]; i > 0;
       i = self->bases[i])
    {
      PonderCell queen = square_of (ponder_trace_step (self->trace, i), "row", "column");
      set_row (self, queen.column, queen.row);
    }

  const double *emptied = ponder_step_numbers (step, "emptied", &n_emptied);
  self->emptied = n_emptied > 0 ? (int) *emptied : -1;
  self->shades_attacked = !ponder_step_is (step, "solution");
  if (ponder_step_is (step, "assign"))
    {
      self->moved = square_of (step, "row", "column");
      self->moved_from = self->moved.row;
    }
  else if (ponder_step_is (step, "reject") || ponder_step_is (step, "backtrack"))
    self->withdrawn = square_of (step, "row", "column");
}

/* Any other step of a local search has a whole board. */
static gboolean
is_change (PonderStep step)
{
  return ponder_step_is (step, "move") || ponder_step_is (step, "swap");
}

static void
replay_repair (PonderQueensScene *self, PonderStep step)
{
  guint first = step.index, n_rows;

  while (first > 0 && is_change (ponder_trace_step (self->trace, first)))
    first--;

  /* A huge board's trace leaves its rows out. */
  const double *rows =
      ponder_step_numbers (ponder_trace_step (self->trace, first), "rows", &n_rows);
  if (n_rows == 0)
    return;

  empty_board (self);
  for (guint column = 0; column < n_rows; column++)
    set_row (self, column, (gint64) rows[column]);
  for (guint i = first + 1; i <= step.index; i++)
    {
      PonderStep change = ponder_trace_step (self->trace, i);

      self->moved = square_of (change, "to", "column");
      self->moved_from = (int) ponder_step_integer (change, "from");
      set_row (self, self->moved.column, self->moved.row);
      if (!ponder_step_is (change, "swap"))
        continue;
      self->partner = square_of (change, "from", "partner");
      self->partner_from = self->moved.row;
      set_row (self, self->partner.column, self->partner.row);
    }
  if (ponder_step_is (step, "move"))
    self->chosen = self->moved.column;
}

void
ponder_queens_scene_show_step (PonderQueensScene *self, PonderStep step)
{
  unmark (self);
  if (self->bases != NULL)
    replay_backtracking (self, step);
  else
    replay_repair (self, step);
}

int
ponder_queens_scene_attacks (const PonderQueensScene *self, PonderCell square)
{
  int count = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      PonderCell queen = { g_array_index (self->rows, int, i), (int) i * self->stride };
      count +=
          queen.row >= 0 && queen.column != square.column && ponder_queens_attack (queen, square);
    }
  return count;
}
