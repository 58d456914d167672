/* The Grid World page: what it shows of a run, and how the grid is painted. */
#include "gui/shell/page.h"
#include "common/problems/gridworld/description.h"
#include "gui/pages/gridworld/inspector.h"
#include "gui/pages/gridworld/options.h"
#include "gui/pages/gridworld/picture.h"
#include "gui/pages/gridworld/walker.h"
#include "gui/widgets/size-button.h"

typedef enum
{
  TOOL_INSPECT,
  TOOL_WALL,   /* on a lake, a hole */
  TOOL_REWARD, /* on a lake, a goal */
  TOOL_START,
  TOOL_PAY, /* not on a lake */
} Tool;

#define PONDER_TYPE_GRIDWORLD_PAGE (ponder_gridworld_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderGridworldPage, ponder_gridworld_page, PONDER, GRIDWORLD_PAGE,
                      PonderPage)

struct _PonderGridworldPage
{
  PonderPage parent;
  PonderBoard *board;
  AdwBin *inspector, *tools;
  GtkSpinButton *reward;

  PonderGrid *grid;
  PonderGridValues values;
  PonderGridWalker *walker;
  PonderCell chosen;

  guint tool;
  PonderGridKind paint; /* of this stroke */
  double painted_reward, painted_pay;
};

G_DEFINE_FINAL_TYPE (PonderGridworldPage, ponder_gridworld_page, PONDER_TYPE_PAGE)

static void
refresh (PonderGridworldPage *self)
{
  ponder_grid_inspect (self->inspector, self->grid, &self->values, self->chosen);
  ponder_board_redraw (self->board);
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderGridworldPage *self = PONDER_GRIDWORLD_PAGE (page);

  ponder_grid_values_from_run (&self->values, self->grid, run);
  ponder_grid_walker_place (self->walker, self->grid, self->chosen);
  refresh (self);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  PonderGridworldPage *self = PONDER_GRIDWORLD_PAGE (page);

  ponder_grid_values_from_view (&self->values, self->grid, view);
  refresh (self);
}

static void
show_step (PonderPage *page, PonderStep step)
{
  PonderGridworldPage *self = PONDER_GRIDWORLD_PAGE (page);

  ponder_grid_values_from_step (&self->values, self->grid, ponder_page_get_run (page), step);
  refresh (self);
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run), *params = ponder_run_params (run);
  const char *algorithm = ponder_json_string (params, "algorithm", "");
  gulong count = (gulong) ponder_json_integer (result, "iterations", 0);
  gboolean is_counted = ponder_json_member (params, "iterations") != NULL;
  const char *format;

  if (ponder_json_member (result, "mean_return") != NULL)
    return g_strdup_printf (
        _ ("A mean return of %s"),
        ponder_number_rounded (ponder_json_number (result, "mean_return", 0), 4).text);
  if (ponder_json_member (result, "iterations") == NULL)
    return g_strdup (_ ("A random world"));

  if (g_str_equal (algorithm, "q-learning"))
    format = ngettext ("Learnt from %s episode", "Learnt from %s episodes", count);
  else if (g_str_equal (algorithm, "policy-iteration"))
    format = is_counted
                 ? ngettext ("The values after %s round", "The values after %s rounds", count)
                 : ngettext ("Converged in %s round", "Converged in %s rounds", count);
  else
    format = is_counted
                 ? ngettext ("The values after %s sweep", "The values after %s sweeps", count)
                 : ngettext ("Converged in %s sweep", "Converged in %s sweeps", count);

  g_autofree char *headline = g_strdup_printf (format, ponder_number_grouped ((gint64) count).text);
  if (is_counted || ponder_json_member (result, "distance") != NULL
      || ponder_json_member (result, "error_bound") != NULL)
    return g_steal_pointer (&headline);
  return g_strdup_printf (_ ("%s. With no discount, the bound on the error is not proved"),
                          headline);
}

static void
offer_tools (PonderGridworldPage *self, gboolean is_lake)
{
  static const char *const usual[] = { N_ ("Inspect"), N_ ("Wall"), N_ ("Reward"),
                                       N_ ("Start"),   N_ ("Pay"),  NULL };
  static const char *const lake[] = { N_ ("Inspect"), N_ ("Hole"), N_ ("Goal"), N_ ("Start"),
                                      NULL };

  adw_bin_set_child (self->tools, ponder_tools_new (is_lake ? lake : usual, &self->tool));
  gtk_widget_set_visible (GTK_WIDGET (self->reward), !is_lake);
}

static void
take_grid (PonderGridworldPage *self, PonderGrid *grid)
{
  g_autoptr (PonderGrid) before = self->grid;

  self->grid = grid;
  if (before == NULL || before->is_lake != grid->is_lake)
    {
      offer_tools (self, grid->is_lake);
      ponder_grid_options_show (PONDER_PAGE (self), grid, NULL);
    }
  if (!ponder_cell_is_inside (self->chosen, grid->rows, grid->columns))
    self->chosen = PONDER_NO_CELL;
  ponder_page_clear_run (PONDER_PAGE (self));
  ponder_board_set_size (self->board, grid->rows, grid->columns);
}

static gboolean
read_grid (PonderPage *page, PonderReader *reader, GError **error)
{
  PonderGrid *grid = ponder_grid_read (reader, error);

  if (grid != NULL)
    take_grid (PONDER_GRIDWORLD_PAGE (page), grid);
  return grid != NULL;
}

static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  if (!PONDER_PAGE_CLASS (ponder_gridworld_page_parent_class)
           ->from_params (page, params, folder, error))
    return FALSE;
  ponder_grid_options_show (page, PONDER_GRIDWORLD_PAGE (page)->grid, params);
  return TRUE;
}

static char *
write_grid (PonderPage *page)
{
  GString *text = g_string_new (NULL);

  ponder_grid_write (PONDER_GRIDWORLD_PAGE (page)->grid, text);
  return g_string_free (text, FALSE);
}

static void
draw (cairo_t *cr, const PonderViewport *viewport, gpointer data)
{
  PonderGridworldPage *self = data;
  const PonderGridTrail *walked = ponder_grid_walker_trail (self->walker);

  ponder_grid_draw (cr, viewport, self->grid, &self->values,
                    walked != NULL ? walked : &self->values.trail, self->chosen);
  ponder_run_mark_cells (ponder_page_get_run (data), cr, viewport);
}

static void
on_dragged (PonderCell cell, gpointer data)
{
  PonderGridworldPage *self = data;
  gsize at = ponder_grid_index (self->grid, cell);

  if (self->tool == TOOL_INSPECT)
    {
      self->chosen = cell;
      ponder_grid_walker_place (self->walker, self->grid, cell);
      refresh (self);
      return;
    }
  self->grid->kinds[at] = self->paint;
  self->grid->rewards[at] = self->painted_reward;
  ponder_grid_set_pay (self->grid, at, self->painted_pay);
  if (self->tool == TOOL_START)
    self->grid->start = cell;
}

/* A stroke that starts on what the tool paints erases. */
static void
on_pressed (PonderCell cell, gpointer data)
{
  PonderGridworldPage *self = data;
  const PonderGrid *grid = self->grid;
  gsize at = ponder_grid_index (grid, cell);

  gtk_spin_button_update (self->reward);
  self->painted_reward = self->tool != TOOL_REWARD ? 0
                         : grid->is_lake           ? 1
                                                   : gtk_spin_button_get_value (self->reward);
  if (self->tool == TOOL_WALL)
    self->paint = grid->is_lake ? PONDER_GRID_TERMINAL : PONDER_GRID_WALL;
  else
    self->paint = self->painted_reward != 0 ? PONDER_GRID_TERMINAL : PONDER_GRID_OPEN;
  self->painted_pay = self->tool == TOOL_PAY ? gtk_spin_button_get_value (self->reward) : NAN;
  if (ponder_grid_own_pay (grid, at) == self->painted_pay)
    self->painted_pay = NAN;
  if (grid->kinds[at] == self->paint && grid->rewards[at] == self->painted_reward)
    {
      self->paint = PONDER_GRID_OPEN;
      self->painted_reward = 0;
    }
  if (self->tool != TOOL_INSPECT)
    ponder_page_clear_run (data);
  on_dragged (cell, data);
}

static void
on_released (gpointer data)
{
  PonderGridworldPage *self = data;

  if (self->tool == TOOL_INSPECT)
    return;
  ponder_page_edited (data);
  ponder_grid_walker_place (self->walker, self->grid, self->chosen);
}

static void
resize (int rows, int columns, gpointer data)
{
  const PonderGrid *old = PONDER_GRIDWORLD_PAGE (data)->grid;
  PonderGrid *grid = ponder_grid_new (rows, columns);

  for (PonderCell cell = { 0, 0 }; cell.row < MIN (rows, old->rows); cell.row++)
    for (cell.column = 0; cell.column < MIN (columns, old->columns); cell.column++)
      {
        gsize from = ponder_grid_index (old, cell), to = ponder_grid_index (grid, cell);

        grid->kinds[to] = old->kinds[from];
        grid->rewards[to] = old->rewards[from];
        ponder_grid_set_pay (grid, to, ponder_grid_own_pay (old, from));
      }
  grid->is_lake = old->is_lake;
  if (ponder_cell_is_inside (old->start, rows, columns))
    grid->start = old->start;
  take_grid (data, grid);
  ponder_page_edited (data);
}

static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  g_autoptr (PonderReader) reader = ponder_still_has_file (job)
                                        ? ponder_still_open (job, NULL, error)
                                        : ponder_run_open_output (job->run);
  g_autoptr (PonderGrid) grid = reader != NULL ? ponder_grid_read (reader, error) : NULL;
  PonderGridValues values;

  if (grid == NULL)
    return FALSE;

  PonderViewport viewport = ponder_paper_begin_board (paper, grid->rows, grid->columns);
  ponder_grid_values_init (&values);
  ponder_grid_values_from_run (&values, grid, job->run);
  if (job->asks_step)
    ponder_grid_values_from_step (&values, grid, job->run, job->step);
  ponder_grid_draw (paper->cr, &viewport, grid, &values, &values.trail, PONDER_NO_CELL);
  ponder_run_mark_cells (job->run, paper->cr, &viewport);
  ponder_grid_values_clear (&values);
  return TRUE;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_GRIDWORLD_PAGE (object)->grid, ponder_grid_free);
  ponder_grid_values_clear (&PONDER_GRIDWORLD_PAGE (object)->values);
  G_OBJECT_CLASS (ponder_gridworld_page_parent_class)->finalize (object);
}

static void
ponder_gridworld_page_class_init (PonderGridworldPageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "values" },
    { 0 },
  };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  page->module = &ponder_gridworld_module;
  page->group = PONDER_GROUP_PROBABILITY;
  page->introduction =
      N_ ("An agent whose moves slip looks for the best exit. The colours show what "
          "each cell is worth, and the arrows the best move. Paint the world and "
          "press Run, move a slider, or let the agent walk.");
  page->file_name = "grid.csv";
  page->answer_hint =
      N_ ("The table of values, with a line for each row. They must be right to the digits shown.");
  page->sliders = ponder_grid_sliders;
  page->read = read_grid;
  page->write = write_grid;
  page->from_params = from_params;
  page->show_run = show_run;
  page->show_view = show_view;
  page->show_step = show_step;
  page->summarise = summarise;
  page->print_job = print_job;
  page->csv_layouts = csv_layouts;
}

static void
ponder_gridworld_page_init (PonderGridworldPage *self)
{
  static const PonderBoardHandlers handlers = { draw, on_pressed, on_dragged, on_released };
  PonderPage *page = PONDER_PAGE (self);

  ponder_grid_values_init (&self->values);
  self->chosen = PONDER_NO_CELL;
  self->board = ponder_board_new (_ ("Grid World"), &handlers, self);
  self->tools = ADW_BIN (adw_bin_new ());
  self->inspector = ADW_BIN (adw_bin_new ());
  self->reward = g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment",
                               gtk_adjustment_new (10, -1e9, 1e9, 1, 10, 0), "digits", 2,
                               "width-chars", 6, "tooltip-text", _ ("The reward to paint"), NULL);
  ponder_set_accessible_name (self->reward, _ ("The reward to paint"));

  ponder_page_set_view (page, GTK_WIDGET (self->board));
  ponder_page_add_tool (page, GTK_WIDGET (self->tools));
  ponder_page_add_tool (page, GTK_WIDGET (self->reward));
  ponder_page_add_tool (page,
                        ponder_size_button_new (self->board, PONDER_GRID_MAX_SIDE, resize, self));
  self->walker = ponder_grid_walker_new (page, self->board, &self->values);
  ponder_page_add_card (page, GTK_WIDGET (self->inspector));
}
