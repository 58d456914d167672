/* The Maze page: painting walls, and dragging the ends. */
#include <math.h>

#include "common/problems/maze/description.h"
#include "gui/pages/maze/picture.h"
#include "gui/shell/page.h"
#include "gui/widgets/size-button.h"

/* Above this many cells a trace takes longer to fetch than anyone would watch it. */
#define MOST_CELLS_TRACED 300000

typedef enum
{
  TOOL_WALL,
  TOOL_START,
  TOOL_GOAL,
} Tool;

#define PONDER_TYPE_MAZE_PAGE (ponder_maze_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderMazePage, ponder_maze_page, PONDER, MAZE_PAGE, PonderPage)

struct _PonderMazePage
{
  PonderPage parent;
  PonderBoard *board;
  PonderMaze *maze; /* always with both ends inside it */
  PonderMazeReplay *replay;

  guint tool;
  PonderCell *held;     /* the end that this stroke moves, or NULL */
  PonderMazeCell paint; /* or else, what it paints */
};

G_DEFINE_FINAL_TYPE (PonderMazePage, ponder_maze_page, PONDER_TYPE_PAGE)

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderMazePage *self = PONDER_MAZE_PAGE (page);

  g_clear_pointer (&self->replay, ponder_maze_replay_free);
  self->replay = ponder_maze_replay_new (self->maze, run);
  ponder_board_redraw (self->board);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  ponder_maze_replay_show_view (PONDER_MAZE_PAGE (page)->replay, view);
  ponder_board_redraw (PONDER_MAZE_PAGE (page)->board);
}

static void
show_step (PonderPage *page, PonderStep step)
{
  ponder_maze_replay_show_step (PONDER_MAZE_PAGE (page)->replay, step);
  ponder_board_redraw (PONDER_MAZE_PAGE (page)->board);
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  gint64 cost = ponder_json_integer (ponder_run_result (run), "cost", 0);

  return g_strdup_printf (ngettext ("Path found: %s step", "Path found: %s steps", (gulong) cost),
                          ponder_number_grouped (cost).text);
}

/* An end that is missing goes to the first open cell, counting from the top or from the bottom. */
static void
place_end (const PonderMaze *maze, PonderCell *end, gboolean from_top)
{
  guint32 n_cells = (guint32) (maze->rows * maze->columns);

  if (ponder_cell_is_inside (*end, maze->rows, maze->columns))
    return;
  for (guint32 i = 0; i < n_cells && !ponder_maze_is_open (maze, *end); i++)
    *end = ponder_maze_cell (maze, from_top ? i : n_cells - 1 - i);
}

static gboolean
is_traced (const PonderMaze *maze)
{
  return maze == NULL || maze->rows * maze->columns <= MOST_CELLS_TRACED;
}

static void
take_maze (PonderMazePage *self, PonderMaze *maze)
{
  g_autoptr (PonderMaze) before = self->maze;

  place_end (maze, &maze->start, TRUE);
  place_end (maze, &maze->goal, FALSE);
  self->maze = maze;
  self->held = NULL;
  ponder_page_clear_run (PONDER_PAGE (self));
  ponder_board_set_size (self->board, maze->rows, maze->columns);
  if (is_traced (maze) != is_traced (before))
    ponder_page_set_option (PONDER_PAGE (self), "trace", is_traced (maze) ? "true" : "false");
}

static gboolean
read_maze (PonderPage *page, PonderReader *reader, GError **error)
{
  PonderMaze *maze = ponder_maze_read (reader, error);

  if (maze != NULL)
    take_maze (PONDER_MAZE_PAGE (page), maze);
  return maze != NULL;
}

static char *
write_maze (PonderPage *page)
{
  return ponder_maze_write (PONDER_MAZE_PAGE (page)->maze);
}

static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  PONDER_PAGE_CLASS (ponder_maze_page_parent_class)->to_params (page, action, params);
  ponder_json_set_cell (params, "from", PONDER_MAZE_PAGE (page)->maze->start);
  ponder_json_set_cell (params, "to", PONDER_MAZE_PAGE (page)->maze->goal);
}

static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  if (!PONDER_PAGE_CLASS (ponder_maze_page_parent_class)->from_params (page, params, folder, error))
    return FALSE;

  PonderMaze *maze = PONDER_MAZE_PAGE (page)->maze;
  if (ponder_cell_is_inside (ponder_json_cell (params, "from"), maze->rows, maze->columns))
    maze->start = ponder_json_cell (params, "from");
  if (ponder_cell_is_inside (ponder_json_cell (params, "to"), maze->rows, maze->columns))
    maze->goal = ponder_json_cell (params, "to");
  return TRUE;
}

static void
draw (cairo_t *cr, const PonderViewport *viewport, gpointer data)
{
  PonderMazePage *self = data;

  ponder_maze_draw (cr, viewport, self->maze, self->replay);
  if (ponder_page_get_run (data) != NULL
      && viewport->y + viewport->rows * viewport->size < viewport->height - 24)
    ponder_maze_draw_key (cr, viewport->palette, 14, viewport->height - 16);
}

static void
on_dragged (PonderCell cell, gpointer data)
{
  PonderMazePage *self = data;
  PonderMaze *maze = self->maze;

  if (self->held != NULL && ponder_maze_is_open (maze, cell))
    *self->held = cell;
  else if (self->held == NULL && !ponder_cell_equal (cell, maze->start)
           && !ponder_cell_equal (cell, maze->goal))
    maze->cells[ponder_maze_index (maze, cell)] = self->paint;
}

static void
on_pressed (PonderCell cell, gpointer data)
{
  PonderMazePage *self = data;
  PonderMaze *maze = self->maze;

  if (ponder_cell_equal (cell, maze->start)
      || (self->tool == TOOL_START && !ponder_cell_equal (cell, maze->goal)))
    self->held = &maze->start;
  else
    self->held =
        ponder_cell_equal (cell, maze->goal) || self->tool == TOOL_GOAL ? &maze->goal : NULL;
  self->paint = ponder_maze_is_open (maze, cell) ? PONDER_MAZE_WALL : PONDER_MAZE_OPEN;
  ponder_page_clear_run (data);
  on_dragged (cell, data);
}

static void
on_released (gpointer data)
{
  ponder_page_edited (data);
}

static gboolean
on_typed (PonderCell cell, guint keyval, gpointer data)
{
  PonderMazePage *self = data;

  if (keyval != GDK_KEY_s && keyval != GDK_KEY_g)
    return FALSE;
  self->held = keyval == GDK_KEY_s ? &self->maze->start : &self->maze->goal;
  on_dragged (cell, data);
  ponder_page_edited (data);
  return TRUE;
}

static char *
describe (PonderCell cell, gpointer data)
{
  double g, h;

  if (!ponder_maze_replay_costs (PONDER_MAZE_PAGE (data)->replay, cell, &g, &h))
    return g_strdup (ponder_cell_name (cell).text);
  if (isnan (h))
    return g_strdup_printf ("%s: g %s", ponder_cell_name (cell).text, ponder_number_brief (g).text);
  return g_strdup_printf ("%s: g %s, h %s, f %s", ponder_cell_name (cell).text,
                          ponder_number_brief (g).text, ponder_number_brief (h).text,
                          ponder_number_brief (g + h).text);
}

static void
resize (int rows, int columns, gpointer data)
{
  const PonderMaze *old = PONDER_MAZE_PAGE (data)->maze;
  PonderMaze *maze = ponder_maze_new (rows, columns);

  for (PonderCell cell = { 0, 0 }; cell.row < MIN (rows, old->rows); cell.row++)
    memcpy (maze->cells + ponder_maze_index (maze, cell),
            old->cells + ponder_maze_index (old, cell), (gsize) MIN (columns, old->columns));
  maze->start = old->start;
  maze->goal = old->goal;
  take_maze (data, maze);
  ponder_page_edited (data);
}

static void
on_clear (PonderMazePage *self)
{
  memset (self->maze->cells, PONDER_MAZE_OPEN,
          (gsize) self->maze->rows * (gsize) self->maze->columns);
  ponder_page_edited (PONDER_PAGE (self));
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_MAZE_PAGE (object)->maze, ponder_maze_free);
  g_clear_pointer (&PONDER_MAZE_PAGE (object)->replay, ponder_maze_replay_free);
  G_OBJECT_CLASS (ponder_maze_page_parent_class)->finalize (object);
}

static void
ponder_maze_page_class_init (PonderMazePageClass *class)
{
  static const char *const own_options[] = { "from", "to", NULL };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  page->module = &ponder_maze_module;
  page->group = PONDER_GROUP_SEARCH;
  page->introduction =
      N_ ("Find a way from S to G, moving up, down, left and right. Drag to paint or erase walls, "
          "and to move S and G. Then press Run, and watch the search spread.");
  page->file_name = "maze.txt";
  page->own_options = own_options;
  page->read = read_maze;
  page->write = write_maze;
  page->to_params = to_params;
  page->from_params = from_params;
  page->show_run = show_run;
  page->show_view = show_view;
  page->show_step = show_step;
  page->summarise = summarise;
}

static void
ponder_maze_page_init (PonderMazePage *self)
{
  static const PonderBoardHandlers handlers = { draw,        on_pressed, on_dragged,
                                                on_released, on_typed,   describe };
  static const char *const tools[] = {
    [TOOL_WALL] = N_ ("Wall"), [TOOL_START] = N_ ("Start"), [TOOL_GOAL] = N_ ("Goal"), NULL
  };
  PonderPage *page = PONDER_PAGE (self);
  GtkWidget *clear = ponder_button_new (_ ("Clear"), NULL, NULL);

  self->board = ponder_board_new (_ ("Maze"), &handlers, self);
  g_signal_connect_swapped (clear, "clicked", G_CALLBACK (on_clear), self);
  ponder_page_set_view (page, GTK_WIDGET (self->board));
  ponder_page_add_tool (page, ponder_tools_new (tools, &self->tool));
  ponder_page_add_tool (page,
                        ponder_size_button_new (self->board, PONDER_MAZE_MAX_SIDE, resize, self));
  ponder_page_add_tool (page, clear);
}
