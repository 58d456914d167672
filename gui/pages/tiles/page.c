/* The Tiles page: sliding, swapping and shuffling. */
#include "gui/shell/page.h"
#include "common/problems/tiles/description.h"
#include "common/problems/tiles/format.h"
#include "gui/pages/tiles/picture.h"
#include "gui/widgets/size-button.h"

/* Few enough that A* undoes them at once, on any size. */
#define SHUFFLE_MOVES 30

#define PONDER_TYPE_TILES_PAGE (ponder_tiles_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderTilesPage, ponder_tiles_page, PONDER, TILES_PAGE, PonderPage)

struct _PonderTilesPage
{
  PonderPage parent;
  PonderBoard *board;
  PonderTiles tiles;
  PonderTilesScene scene;
  int pressed, reached; /* the places at which a stroke began, and has come to */
};

G_DEFINE_FINAL_TYPE (PonderTilesPage, ponder_tiles_page, PONDER_TYPE_PAGE)

/* A board of another size than the page's is not taken. */
static void
take_typed (PonderTilesPage *self, PonderTiles *board, const char *typed)
{
  PonderTiles read;

  if (ponder_tiles_parse (&read, typed, NULL) && read.rows == self->tiles.rows
      && read.columns == self->tiles.columns)
    *board = read;
  ponder_board_redraw (self->board);
}

static void
show_goal (PonderTilesPage *self)
{
  PonderRun *run = ponder_page_get_run (PONDER_PAGE (self));
  g_autoptr (JsonObject) params = run != NULL ? json_object_ref (ponder_run_params (run))
                                              : ponder_page_make_params (PONDER_PAGE (self), NULL);

  self->scene.goal = ponder_tiles_in_order (self->tiles.rows, self->tiles.columns);
  take_typed (self, &self->scene.goal, ponder_json_string (params, "goal", ""));
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderTilesPage *self = PONDER_TILES_PAGE (page);

  self->scene.board = self->tiles;
  self->scene.marked = 0;
  show_goal (self);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  PonderTilesPage *self = PONDER_TILES_PAGE (page);

  take_typed (self, &self->scene.board, ponder_json_string (view, "board", ""));
}

static void
show_step (PonderPage *page, PonderStep step)
{
  PonderTilesPage *self = PONDER_TILES_PAGE (page);

  self->scene.marked = (guint8) ponder_step_integer (step, "tile");
  take_typed (self, &self->scene.board, ponder_step_string (step, "board"));
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  int depth = (int) ponder_json_integer (ponder_run_result (run), "depth", 0);

  return g_strdup_printf (ngettext ("Solved in %d move", "Solved in %d moves", (gulong) depth),
                          depth);
}

static void
take_tiles (PonderTilesPage *self, PonderTiles tiles)
{
  self->tiles = tiles;
  ponder_board_set_size (self->board, tiles.rows, tiles.columns);
  ponder_page_clear_run (PONDER_PAGE (self));
  show_run (PONDER_PAGE (self), NULL);
}

static gboolean
read_tiles (PonderPage *page, PonderReader *reader, GError **error)
{
  PonderTiles tiles;

  if (!ponder_tiles_read (&tiles, reader, error))
    return FALSE;
  take_tiles (PONDER_TILES_PAGE (page), tiles);
  return TRUE;
}

static char *
write_tiles (PonderPage *page)
{
  GString *text = g_string_new (NULL);

  ponder_tiles_show (&PONDER_TILES_PAGE (page)->tiles, "", text);
  return g_string_free (text, FALSE);
}

static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  g_autofree char *typed = ponder_tiles_type (&PONDER_TILES_PAGE (page)->tiles);

  json_object_set_string_member (params, "board", typed);
}

static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  PonderTiles tiles;

  if (!ponder_tiles_parse (&tiles, ponder_json_string (params, "board", ""), NULL))
    return PONDER_PAGE_CLASS (ponder_tiles_page_parent_class)
        ->from_params (page, params, folder, error);
  take_tiles (PONDER_TILES_PAGE (page), tiles);
  return TRUE;
}

static void
edit (PonderTilesPage *self, PonderTiles tiles)
{
  take_tiles (self, tiles);
  ponder_page_edited (PONDER_PAGE (self));
}

static void
on_shuffle (PonderTilesPage *self)
{
  PonderRandom random = ponder_random_new (g_random_int (), 0);

  ponder_page_clear_run (PONDER_PAGE (self));

  PonderTiles tiles = self->scene.goal;
  ponder_tiles_shuffle (&tiles, SHUFFLE_MOVES, &random);
  edit (self, tiles);
}

static void
on_resize (int rows, int columns, gpointer data)
{
  ponder_page_set_option (data, "goal", "");
  take_tiles (data, ponder_tiles_in_order (MAX (rows, 2), MAX (columns, 2)));
  on_shuffle (data);
}

static void
on_dragged (PonderCell cell, gpointer data)
{
  PonderTilesPage *self = data;

  self->reached = cell.row * self->tiles.columns + cell.column;
}

static void
on_pressed (PonderCell cell, gpointer data)
{
  PonderTilesPage *self = data;

  on_dragged (cell, self);
  self->pressed = self->reached;
  self->scene.marked = self->scene.board.tiles[self->pressed];
  ponder_board_redraw (self->board);
}

/* A click slides, and a drag swaps. Both go on from the board on screen. */
static void
on_released (gpointer data)
{
  PonderTilesPage *self = data;
  PonderTiles tiles = self->scene.board;
  gboolean is_click = self->pressed == self->reached;
  int other = is_click ? ponder_tiles_find (&tiles, 0) : self->reached;

  if (is_click && ponder_tiles_distance (&tiles, self->pressed, other) != 1)
    return;
  ponder_tiles_swap (&tiles, self->pressed, other);
  edit (self, tiles);
}

/* The keyboard's drag. */
static gboolean
on_typed (PonderCell cell, guint keyval, gpointer data)
{
  PonderTilesPage *self = data;

  if (gdk_keyval_to_lower (keyval) != GDK_KEY_x || self->scene.marked == 0)
    return FALSE;
  self->pressed = ponder_tiles_find (&self->scene.board, self->scene.marked);
  on_dragged (cell, self);
  on_released (self);
  return TRUE;
}

static void
draw (cairo_t *cr, const PonderViewport *viewport, gpointer data)
{
  ponder_tiles_draw (cr, viewport, &PONDER_TILES_PAGE (data)->scene);
}

/* The board as it was given, or as it is at a step. */
static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  g_autoptr (PonderReader) reader =
      ponder_still_open (job, ponder_json_string (job->params, "board", NULL), error);
  PonderTilesScene scene = { 0 };

  if (reader == NULL || !ponder_tiles_read (&scene.board, reader, error))
    return FALSE;
  if (!ponder_tiles_parse (&scene.goal, ponder_json_string (job->params, "goal", ""), NULL))
    scene.goal = ponder_tiles_in_order (scene.board.rows, scene.board.columns);
  if (job->asks_step
      && ponder_tiles_parse (&scene.board, ponder_step_string (job->step, "board"), NULL))
    scene.marked = (guint8) ponder_step_integer (job->step, "tile");

  PonderViewport viewport = ponder_paper_begin_board (paper, scene.board.rows, scene.board.columns);
  ponder_tiles_draw (paper->cr, &viewport, &scene);
  return TRUE;
}

static void
ponder_tiles_page_class_init (PonderTilesPageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = { { "moves", "move,tile", 1 }, { 0 } };
  static const char *const own_options[] = { "board", NULL };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  page->module = &ponder_tiles_module;
  page->group = PONDER_GROUP_SEARCH;
  page->introduction = N_ ("Slide the tiles into order. Click one that is beside the gap, or drag "
                           "one onto another to swap them. Run finds the fewest moves.");
  page->file_name = "tiles.txt";
  page->own_options = own_options;
  page->read = read_tiles;
  page->write = write_tiles;
  page->to_params = to_params;
  page->from_params = from_params;
  page->show_run = show_run;
  page->show_view = show_view;
  page->show_step = show_step;
  page->summarise = summarise;
  page->print_job = print_job;
  page->csv_layouts = csv_layouts;
}

static void
ponder_tiles_page_init (PonderTilesPage *self)
{
  static const PonderBoardHandlers handlers = {
    .draw = draw,
    .pressed = on_pressed,
    .dragged = on_dragged,
    .released = on_released,
    .typed = on_typed,
  };
  PonderPage *page = PONDER_PAGE (self);
  GtkWidget *shuffle = ponder_button_new (_ ("Shuffle"), NULL, NULL);

  self->tiles = ponder_tiles_in_order (3, 3);
  self->board = ponder_board_new (_ ("Tiles"), &handlers, self);
  ponder_page_set_view (page, GTK_WIDGET (self->board));
  ponder_page_add_tool (
      page, ponder_size_button_new (self->board, PONDER_TILES_MAX_SIDE, on_resize, self));
  ponder_page_add_tool (page, shuffle);
  g_signal_connect_swapped (shuffle, "clicked", G_CALLBACK (on_shuffle), self);
  g_signal_connect (self, "options-changed", G_CALLBACK (show_goal), NULL);
}
