/* The Queens page: dragging queens, and choosing the board. */
#include "gui/shell/page.h"
#include "common/problems/queens/description.h"
#include "gui/pages/queens/picture.h"
#include "gui/widgets/board.h"
#include "gui/widgets/spin-button.h"

/* Larger boards are left to the daemon to lay out, since the text of one grows with its square. */
#define MOST_LAID_OUT 200
#define MOST_TRACED 10000

#define PONDER_TYPE_QUEENS_PAGE (ponder_queens_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderQueensPage, ponder_queens_page, PONDER, QUEENS_PAGE, PonderPage)

struct _PonderQueensPage
{
  PonderPage parent;
  PonderBoard *board;
  GtkSpinButton *size;
  GtkWidget *shuffle;
  PonderQueens *queens;
  PonderQueensScene *scene;
  int held; /* the column last pressed, or -1 */
};

G_DEFINE_FINAL_TYPE (PonderQueensPage, ponder_queens_page, PONDER_TYPE_PAGE)

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderQueensPage *self = PONDER_QUEENS_PAGE (page);

  g_clear_pointer (&self->scene, ponder_queens_scene_free);
  self->scene = ponder_queens_scene_new (self->queens, run);
  self->held = run == NULL ? self->held : -1;
  self->scene->chosen = self->held;
  ponder_board_redraw (self->board);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  ponder_queens_scene_show_view (PONDER_QUEENS_PAGE (page)->scene, view);
  ponder_board_redraw (PONDER_QUEENS_PAGE (page)->board);
}

static void
show_step (PonderPage *page, PonderStep step)
{
  ponder_queens_scene_show_step (PONDER_QUEENS_PAGE (page)->scene, step);
  ponder_board_redraw (PONDER_QUEENS_PAGE (page)->board);
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  gint64 count = ponder_json_integer (ponder_run_result (run), "count", -1);
  gint64 steps = ponder_json_integer (ponder_run_result (run), "steps", 0);

  if (count >= 0)
    return g_strdup_printf (ngettext ("%s solution", "%s solutions", (gulong) count),
                            ponder_number_grouped (count).text);
  return g_strdup_printf (ngettext ("Solved in %s step", "Solved in %s steps", (gulong) steps),
                          ponder_number_grouped (steps).text);
}

static void
take_queens (PonderQueensPage *self, PonderQueens *queens)
{
  g_autoptr (PonderQueens) before = self->queens;
  gboolean is_traced = queens->size <= MOST_TRACED;

  self->queens = queens;
  self->held = -1;
  ponder_page_clear_run (PONDER_PAGE (self));
  ponder_board_set_size (self->board, queens->size, queens->size);
  gtk_spin_button_set_value (self->size, queens->size);
  gtk_widget_set_sensitive (self->shuffle, queens->size <= MOST_LAID_OUT);
  if (is_traced != (before == NULL || before->size <= MOST_TRACED))
    ponder_page_set_option (PONDER_PAGE (self), "trace", is_traced ? "true" : "false");
}

static gboolean
read_queens (PonderPage *page, PonderReader *reader, GError **error)
{
  PonderQueens *queens = ponder_queens_read (reader, FALSE, error);

  if (queens != NULL)
    take_queens (PONDER_QUEENS_PAGE (page), queens);
  return queens != NULL;
}

static char *
write_queens (PonderPage *page)
{
  return ponder_queens_write (PONDER_QUEENS_PAGE (page)->queens);
}

static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  const PonderQueens *queens = PONDER_QUEENS_PAGE (page)->queens;
  const char *algorithm = ponder_json_string (params, "algorithm", "");

  /* Only a repair has a use for the queens on the board. */
  if (queens->rows == NULL || ponder_action_find_option (action, "file") == NULL
      || g_str_equal (algorithm, "backtracking") || g_str_equal (algorithm, "genetic"))
    json_object_set_int_member (params, "size", queens->size);
  else
    PONDER_PAGE_CLASS (ponder_queens_page_parent_class)->to_params (page, action, params);
}

static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  gint64 size = ponder_json_integer (params, "size", 0);

  if (size < 1 || size > PONDER_QUEENS_MAX_SIZE)
    return PONDER_PAGE_CLASS (ponder_queens_page_parent_class)
        ->from_params (page, params, folder, error);
  take_queens (PONDER_QUEENS_PAGE (page), ponder_queens_new ((int) size));
  return TRUE;
}

/* One in each row, so that every algorithm can start from it. */
static void
lay_out (PonderQueens *queens)
{
  g_free (queens->rows);
  queens->rows = g_new0 (int, (gsize) queens->size);
  for (int column = 0; column < queens->size; column++)
    {
      int place = g_random_int_range (0, column + 1);
      queens->rows[column] = queens->rows[place];
      queens->rows[place] = column;
    }
}

static void
on_shuffle (PonderQueensPage *self)
{
  PonderQueens *queens = ponder_queens_new (gtk_spin_button_get_value_as_int (self->size));

  if (queens->size <= MOST_LAID_OUT)
    lay_out (queens);
  take_queens (self, queens);
  ponder_page_edited (PONDER_PAGE (self));
}

static void
on_size_changed (PonderQueensPage *self)
{
  if (gtk_spin_button_get_value_as_int (self->size) != self->queens->size)
    on_shuffle (self);
}

static void
draw (cairo_t *cr, const PonderViewport *viewport, gpointer data)
{
  ponder_queens_draw (cr, viewport, PONDER_QUEENS_PAGE (data)->scene);
}

static void
on_dragged (PonderCell square, gpointer data)
{
  PonderQueensPage *self = data;

  if (self->held < 0)
    return;
  self->queens->rows[self->held] = square.row;
  show_run (data, NULL);
}

/* Editing goes on from the queens on screen, where a run has left one in each column. */
static void
adopt_scene (PonderQueensPage *self)
{
  const PonderQueensScene *scene = self->scene;

  for (int column = 0; column < scene->size; column++)
    if (scene->size > MOST_LAID_OUT || ponder_queens_scene_row (scene, column) < 0)
      return;
  g_free (self->queens->rows);
  self->queens->rows = g_memdup2 (scene->rows->data, (gsize) scene->size * sizeof (int));
}

static void
on_pressed (PonderCell square, gpointer data)
{
  PonderQueensPage *self = data;

  adopt_scene (self);
  if (self->queens->rows == NULL && self->queens->size <= MOST_LAID_OUT)
    lay_out (self->queens);
  if (self->queens->rows == NULL)
    return;
  ponder_page_clear_run (data);
  self->held = square.column;
  on_dragged (square, data);
}

static void
on_released (gpointer data)
{
  ponder_page_edited (data);
}

static char *
describe (PonderCell square, gpointer data)
{
  const PonderQueensScene *scene = PONDER_QUEENS_PAGE (data)->scene;
  int attacks = ponder_queens_scene_attacks (scene, square);

  if (scene->stride > 1 || scene->rows->len == 0)
    return g_strdup (ponder_cell_name (square).text);
  return g_strdup_printf (
      ngettext ("%s: attacked by %d queen", "%s: attacked by %d queens", (gulong) attacks),
      ponder_cell_name (square).text, attacks);
}

static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  gint64 size = ponder_json_integer (job->params, "size", 0);
  g_autoptr (PonderReader) reader = size < 1 ? ponder_still_open (job, NULL, error) : NULL;
  g_autoptr (PonderQueens) queens = size >= 1        ? ponder_queens_new ((int) size)
                                    : reader != NULL ? ponder_queens_read (reader, FALSE, error)
                                                     : NULL;

  if (queens == NULL)
    return FALSE;

  PonderQueensScene *scene = ponder_queens_scene_new (queens, job->run);
  if (job->asks_step)
    ponder_queens_scene_show_step (scene, job->step);
  if (scene->rows->len > 0)
    {
      /* Dots would be lost on paper as large as the board. */
      int side = MIN (queens->size, MOST_LAID_OUT);
      PonderViewport viewport = ponder_paper_begin_board (paper, side, side);

      viewport = ponder_viewport_fit (paper->palette, queens->size, queens->size, viewport.width,
                                      viewport.height);
      ponder_queens_draw (paper->cr, &viewport, scene);
    }
  ponder_queens_scene_free (scene);
  return paper->cr != NULL;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_QUEENS_PAGE (object)->queens, ponder_queens_free);
  g_clear_pointer (&PONDER_QUEENS_PAGE (object)->scene, ponder_queens_scene_free);
  G_OBJECT_CLASS (ponder_queens_page_parent_class)->finalize (object);
}

static void
ponder_queens_page_class_init (PonderQueensPageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "rows", "column,row", 0 },
    { 0 },
  };
  static const char *const actions[] = { "solve", "count", NULL };
  static const char *const own_options[] = { "size", NULL };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  page->module = &ponder_queens_module;
  page->group = PONDER_GROUP_CONSTRAINTS;
  page->introduction =
      N_ ("Place the queens so that no two share a row or a diagonal. Drag one up or down its "
          "column, which then shows the attacks on each row. Press Run to watch them be repaired.");
  page->file_name = "queens.txt";
  page->answer_hint = N_ ("Each column’s row, from 0 or from 1; or a board of 0s and 1s.");
  page->actions = actions;
  page->own_options = own_options;
  page->show_run = show_run;
  page->show_view = show_view;
  page->show_step = show_step;
  page->summarise = summarise;
  page->print_job = print_job;
  page->csv_layouts = csv_layouts;
  page->read = read_queens;
  page->write = write_queens;
  page->from_params = from_params;
  page->to_params = to_params;
}

static void
ponder_queens_page_init (PonderQueensPage *self)
{
  static const PonderBoardHandlers handlers = {
    .draw = draw,
    .pressed = on_pressed,
    .dragged = on_dragged,
    .released = on_released,
    .describe = describe,
  };
  PonderPage *page = PONDER_PAGE (self);

  self->board = ponder_board_new (_ ("Chessboard"), &handlers, self);
  self->shuffle = ponder_button_new (_ ("Shuffle"), NULL, NULL);
  ponder_page_set_view (page, GTK_WIDGET (self->board));
  ponder_page_add_tool (
      page, ponder_labelled_spin_new (_ ("Size"), 1, PONDER_QUEENS_MAX_SIZE, &self->size));
  ponder_page_add_tool (page, self->shuffle);
  g_signal_connect_swapped (self->size, "value-changed", G_CALLBACK (on_size_changed), self);
  g_signal_connect_swapped (self->shuffle, "clicked", G_CALLBACK (on_shuffle), self);
}
