/* The Grid World page: painting walls and rewards, and choosing a cell to inspect. */
#include "gui/shell/page.h"
#include "common/problems/gridworld/description.h"
#include "gui/pages/gridworld/inspector.h"
#include "gui/pages/gridworld/picture.h"
#include "gui/widgets/size-button.h"

typedef enum
{
  TOOL_INSPECT,
  TOOL_WALL,
  TOOL_REWARD,
} Tool;

#define PONDER_TYPE_GRIDWORLD_PAGE (ponder_gridworld_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderGridworldPage, ponder_gridworld_page, PONDER, GRIDWORLD_PAGE,
                      PonderPage)

struct _PonderGridworldPage
{
  PonderPage parent;
  PonderBoard *board;
  AdwBin *inspector;
  GtkSpinButton *reward;

  PonderGrid *grid;
  PonderGridValues values;
  PonderCell chosen;

  guint tool;
  PonderGridKind paint; /* of this stroke */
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
  refresh (self);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  PonderGridworldPage *self = PONDER_GRIDWORLD_PAGE (page);

  ponder_grid_values_from_view (&self->values, self->grid, view);
  refresh (self);
}

/* The last step shows the result, which has every cell and every digit. */
static void
show_step (PonderPage *page, PonderStep step)
{
  PonderGridworldPage *self = PONDER_GRIDWORLD_PAGE (page);

  if (step.index + 1 == ponder_trace_length (step.trace) && !ponder_trace_is_capped (step.trace))
    ponder_grid_values_from_run (&self->values, self->grid, ponder_page_get_run (page));
  else
    ponder_grid_values_from_step (&self->values, self->grid, step);
  refresh (self);
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  gint64 sweeps = ponder_json_integer (ponder_run_result (run), "iterations", 0);
  gboolean is_counted = ponder_json_member (ponder_run_params (run), "iterations") != NULL;

  return g_strdup_printf (
      is_counted
          ? ngettext ("The values after %s sweep", "The values after %s sweeps", (gulong) sweeps)
          : ngettext ("Converged in %s sweep", "Converged in %s sweeps", (gulong) sweeps),
      ponder_number_grouped (sweeps).text);
}

static void
take_grid (PonderGridworldPage *self, PonderGrid *grid)
{
  g_clear_pointer (&self->grid, ponder_grid_free);
  self->grid = grid;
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

static char *
write_grid (PonderPage *page)
{
  const PonderGrid *grid = PONDER_GRIDWORLD_PAGE (page)->grid;
  GString *text = g_string_new (NULL);

  ponder_grid_write (grid, grid->rewards, text);
  return g_string_free (text, FALSE);
}

static void
draw (cairo_t *cr, const PonderViewport *viewport, gpointer data)
{
  PonderGridworldPage *self = data;

  ponder_grid_draw (cr, viewport, self->grid, &self->values, self->chosen);
}

static void
on_dragged (PonderCell cell, gpointer data)
{
  PonderGridworldPage *self = data;
  gsize at = ponder_grid_index (self->grid, cell);

  if (self->tool == TOOL_INSPECT)
    {
      self->chosen = cell;
      refresh (self);
      return;
    }
  self->grid->kinds[at] = self->paint;
  self->grid->rewards[at] =
      self->paint == PONDER_GRID_TERMINAL ? gtk_spin_button_get_value (self->reward) : 0;
}

/* A stroke that starts on what the tool paints erases. */
static void
on_pressed (PonderCell cell, gpointer data)
{
  PonderGridworldPage *self = data;
  gsize at = ponder_grid_index (self->grid, cell);

  gtk_spin_button_update (self->reward);

  double reward = gtk_spin_button_get_value (self->reward);
  if (self->tool == TOOL_WALL)
    self->paint = self->grid->kinds[at] == PONDER_GRID_WALL ? PONDER_GRID_OPEN : PONDER_GRID_WALL;
  else
    self->paint =
        reward == 0 || self->grid->rewards[at] == reward ? PONDER_GRID_OPEN : PONDER_GRID_TERMINAL;
  if (self->tool != TOOL_INSPECT)
    ponder_page_clear_run (data);
  on_dragged (cell, data);
}

static void
on_released (gpointer data)
{
  if (PONDER_GRIDWORLD_PAGE (data)->tool != TOOL_INSPECT)
    ponder_page_edited (data);
}

static void
resize (int rows, int columns, gpointer data)
{
  const PonderGrid *old = PONDER_GRIDWORLD_PAGE (data)->grid;
  PonderGrid *grid = ponder_grid_new (rows, columns);
  gsize kept = (gsize) MIN (columns, old->columns);

  for (PonderCell cell = { 0, 0 }; cell.row < MIN (rows, old->rows); cell.row++)
    {
      memcpy (grid->kinds + ponder_grid_index (grid, cell),
              old->kinds + ponder_grid_index (old, cell), kept);
      memcpy (grid->rewards + ponder_grid_index (grid, cell),
              old->rewards + ponder_grid_index (old, cell), kept * sizeof (double));
    }
  take_grid (data, grid);
  ponder_page_edited (data);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_GRIDWORLD_PAGE (object)->grid, ponder_grid_free);
  g_array_unref (PONDER_GRIDWORLD_PAGE (object)->values.numbers);
  G_OBJECT_CLASS (ponder_gridworld_page_parent_class)->finalize (object);
}

static void
ponder_gridworld_page_class_init (PonderGridworldPageClass *class)
{
  static const PonderSlider sliders[] = { { "discount", 0, 0.99, 2 }, { 0 } };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  page->module = &ponder_gridworld_module;
  page->group = PONDER_GROUP_PROBABILITY;
  page->introduction = N_ ("An agent whose moves slip looks for the best exit. Value iteration "
                           "finds what each cell is worth, sweep by sweep, and the arrows show the "
                           "best move. Paint walls and rewards, then press Run.");
  page->file_name = "grid.csv";
  page->sliders = sliders;
  page->read = read_grid;
  page->write = write_grid;
  page->show_run = show_run;
  page->show_view = show_view;
  page->show_step = show_step;
  page->summarise = summarise;
}

static void
ponder_gridworld_page_init (PonderGridworldPage *self)
{
  static const PonderBoardHandlers handlers = { draw, on_pressed, on_dragged, on_released };
  static const char *const tools[] = {
    [TOOL_INSPECT] = N_ ("Inspect"), [TOOL_WALL] = N_ ("Wall"), [TOOL_REWARD] = N_ ("Reward"), NULL
  };
  PonderPage *page = PONDER_PAGE (self);

  self->values.numbers = g_array_new (FALSE, FALSE, sizeof (double));
  self->chosen = PONDER_NO_CELL;
  self->board = ponder_board_new (_ ("Grid World"), &handlers, self);
  self->inspector = ADW_BIN (adw_bin_new ());
  self->reward = g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment",
                               gtk_adjustment_new (10, -1e9, 1e9, 1, 10, 0), "digits", 2,
                               "width-chars", 6, "tooltip-text", _ ("The reward to paint"), NULL);
  ponder_set_accessible_name (self->reward, _ ("The reward to paint"));

  ponder_page_set_view (page, GTK_WIDGET (self->board));
  ponder_page_add_tool (page, ponder_tools_new (tools, &self->tool));
  ponder_page_add_tool (page, GTK_WIDGET (self->reward));
  ponder_page_add_tool (page,
                        ponder_size_button_new (self->board, PONDER_GRID_MAX_SIDE, resize, self));
  ponder_page_add_card (page, GTK_WIDGET (self->inspector));
}
