#include "gui/pages/sudoku/scene.h"

#include "common/problems/sudoku/file.h"
#include "common/protocol/backtracking.h"
#include "gui/shell/answer.h"

static gboolean
is_filled (const PonderSudoku *grid, PonderSudokuEntry entry)
{
  return entry.number > 0 && (entry.colour > 0 || ponder_sudoku_is_ordinary (grid));
}

static gboolean
is_inside (const PonderSudokuScene *self, PonderCell cell)
{
  return ponder_cell_is_inside (cell, self->grid->size, self->grid->size);
}

static void
fill (PonderSudokuScene *self, PonderCell cell, const char *word)
{
  if (is_inside (self, cell) && word != NULL)
    ponder_sudoku_parse_entry (self->grid, word, ponder_sudoku_at (self->grid, cell));
}

static void
read_result (PonderSudokuScene *self, JsonObject *result)
{
  JsonArray *rows = ponder_json_array (result, "grid"),
            *grids = ponder_json_array (result, "grids"),
            *cells = ponder_json_array (result, "cells");

  if (rows == NULL && ponder_json_length (grids) > 0)
    rows = ponder_node_array (json_array_get_element (grids, 0));
  for (guint row = 0; row < ponder_json_length (rows); row++)
    {
      JsonArray *words = ponder_node_array (json_array_get_element (rows, row));
      for (guint column = 0; column < ponder_json_length (words); column++)
        fill (self, (PonderCell){ (int) row, (int) column },
              ponder_node_string (json_array_get_element (words, column)));
    }
  for (guint i = 0; i < ponder_json_length (cells); i++)
    g_array_append_vals (self->culprits,
                         (PonderCell[]){ ponder_node_cell (json_array_get_element (cells, i)) }, 1);
}

PonderSudokuScene *
ponder_sudoku_scene_new (const PonderSudoku *puzzle, PonderRun *run)
{
  PonderSudokuScene *self = g_new (PonderSudokuScene, 1);

  *self = (PonderSudokuScene){ .clues = ponder_sudoku_copy (puzzle),
                               .grid = ponder_sudoku_copy (puzzle),
                               .clashes = ponder_sudoku_find_clashes (puzzle),
                               .culprits = g_array_new (FALSE, FALSE, sizeof (PonderCell)),
                               .trace = run != NULL ? ponder_run_trace (run) : NULL };
  self->current = self->emptied = self->clash = PONDER_NO_CELL;
  if (run != NULL)
    read_result (self, ponder_run_answer (run));
  if (run != NULL && ponder_run_is_live (run))
    ponder_sudoku_scene_show_view (self, ponder_run_view (run));
  if (self->trace != NULL)
    self->bases = ponder_backtracking_find_bases (self->trace);
  return self;
}

void
ponder_sudoku_scene_free (PonderSudokuScene *self)
{
  ponder_sudoku_free (self->clues);
  ponder_sudoku_free (self->grid);
  g_array_unref (self->clashes);
  g_array_unref (self->culprits);
  g_free (self->marks);
  g_free (self->bases);
  g_free (self);
}

void
ponder_sudoku_scene_show_view (PonderSudokuScene *self, JsonObject *view)
{
  JsonArray *entries = ponder_json_array (view, "entries");
  guint n_cells = (guint) (self->grid->size * self->grid->size);

  for (guint i = 0; ponder_json_length (entries) == 2 * n_cells && i < n_cells; i++)
    {
      gint64 colour = json_array_get_int_element (entries, 2 * i + 1);
      self->grid->entries[i] =
          (PonderSudokuEntry){ (guint16) json_array_get_int_element (entries, 2 * i),
                               (guint16) CLAMP (colour, 0, ponder_sudoku_n_colours (self->grid)) };
    }
}

static void
replay (PonderSudokuScene *self, PonderStep step, PonderCandidateMark mark)
{
  guint n_values, n_numbers;
  const char *const *values = ponder_step_strings (step, "pruned", &n_values);
  const double *cells = ponder_step_numbers (step, "pruned_cells", &n_numbers);

  fill (self, ponder_step_cell (step, "cell"), ponder_step_string (step, "value"));
  for (gsize i = 0; i < MIN (n_values, n_numbers / 2); i++)
    {
      PonderCell cell = { (int) cells[2 * i], (int) cells[2 * i + 1] };
      PonderSudokuEntry entry = { 0 };

      if (is_inside (self, cell) && ponder_sudoku_parse_entry (self->grid, values[i], &entry))
        ponder_sudoku_scene_marks (
            self, cell)[(entry.number > 0 ? entry.number : self->grid->size + entry.colour) - 1] =
            mark;
    }
}

void
ponder_sudoku_scene_show_step (PonderSudokuScene *self, PonderStep step)
{
  int size = self->grid->size;
  gsize n_cells = (gsize) size * (gsize) size;

  memcpy (self->grid->entries, self->clues->entries, n_cells * sizeof (PonderSudokuEntry));
  g_free (self->marks);
  self->marks = g_malloc0_n (n_cells, (gsize) size + self->grid->names->len);
  for (guint i = step.index; i > 0;)
    replay (self, ponder_trace_step (self->trace, i = self->bases[i]), PONDER_CANDIDATE_GONE);

  self->withdrawn = (PonderSudokuEntry){ 0 };
  if (ponder_step_is (step, "assign") || ponder_step_is (step, "start"))
    replay (self, step, PONDER_CANDIDATE_JUST_PRUNED);
  else
    ponder_sudoku_parse_entry (self->grid, ponder_step_string (step, "value"), &self->withdrawn);
  self->current = ponder_step_cell (step, "cell");
  self->emptied = ponder_step_cell (step, "emptied");
  self->clash = ponder_step_cell (step, "clash");
}

static char *
word_clash (PonderClash clash)
{
  return g_strdup_printf (_ (ponder_clash_format (clash)), ponder_cell_name (clash.first).text,
                          ponder_cell_name (clash.second).text);
}

char *
ponder_sudoku_scene_judge (const PonderSudokuScene *self)
{
  if (self->clashes->len > 0)
    return word_clash (g_array_index (self->clashes, PonderClash, 0));
  for (int i = 0; i < self->clues->size * self->clues->size; i++)
    if (!is_filled (self->clues, self->clues->entries[i]))
      return NULL;
  return g_strdup (_ ("Solved: every cell is filled, and no rule is broken"));
}

static void
list_candidates (const PonderSudokuScene *self, PonderCell cell, GString *words)
{
  const PonderSudoku *grid = self->grid;
  const guint8 *marks = ponder_sudoku_scene_marks (self, cell);
  PonderSudokuEntry entry = *ponder_sudoku_at (grid, cell);

  if (!is_filled (grid, entry))
    g_string_append_printf (words, "\n%s", _ ("Candidates:"));
  for (int number = 1; entry.number == 0 && number <= grid->size; number++)
    if (marks[number - 1] == PONDER_CANDIDATE_OPEN)
      g_string_append_printf (words, " %d", number);
  for (int colour = 1; entry.colour == 0 && colour <= ponder_sudoku_n_colours (grid); colour++)
    if (marks[grid->size + colour - 1] == PONDER_CANDIDATE_OPEN)
      g_string_append_printf (words, " %s", ponder_sudoku_colour_name (grid, colour));
}

char *
ponder_sudoku_scene_describe (const PonderSudokuScene *self, PonderCell cell)
{
  g_autofree char *entry =
      ponder_sudoku_write_entry (self->grid, *ponder_sudoku_at (self->grid, cell));
  GString *words = g_string_new (NULL);

  g_string_printf (words, "%s: %s", ponder_cell_name (cell).text, entry);
  if (self->marks != NULL)
    list_candidates (self, cell, words);
  for (guint i = 0; i < self->clashes->len; i++)
    {
      PonderClash clash = g_array_index (self->clashes, PonderClash, i);
      g_autofree char *rule =
          ponder_cell_equal (clash.first, cell) || ponder_cell_equal (clash.second, cell)
              ? word_clash (clash)
              : NULL;
      if (rule != NULL)
        g_string_append_printf (words, "\n%s", rule);
    }
  return g_string_free (words, FALSE);
}
