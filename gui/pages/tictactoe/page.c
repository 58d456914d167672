/* The Tic-Tac-Toe page: a run on the board or as a tree, around the game in progress. */
#include "common/problems/tictactoe/description.h"
#include "common/problems/tictactoe/file.h"
#include "common/problems/tictactoe/players.h"
#include "gui/pages/tictactoe/picture.h"
#include "gui/pages/tictactoe/rules-button.h"
#include "gui/pages/tictactoe/table.h"
#include "gui/widgets/game-tree-trace.h"
#include "gui/widgets/game-tree-view.h"

#define PRINTED_TREE_WIDTH 960
#define PRINTED_TREE_HEIGHT 720

#define PONDER_TYPE_TICTACTOE_PAGE (ponder_tictactoe_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderTictactoePage, ponder_tictactoe_page, PONDER, TICTACTOE_PAGE,
                      PonderPage)

struct _PonderTictactoePage
{
  PonderPage parent;
  PonderTictactoe board;
  PonderTictactoeScene scene;
  PonderTictactoeTable *table;
  PonderBoard *board_view;
  PonderGameTreeView *tree_view;
  GtkWidget *shows_tree;
};

G_DEFINE_FINAL_TYPE (PonderTictactoePage, ponder_tictactoe_page, PONDER_TYPE_PAGE)

static gboolean
is_match (PonderRun *run)
{
  return run != NULL && g_str_equal (ponder_run_action (run)->name, "match");
}

/* A match shows its latest game. */
static void
add_run (PonderTictactoeScene *scene, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  JsonArray *games = ponder_json_array (result, "games");
  guint n_games = ponder_json_length (games);

  if (is_match (run))
    ponder_tictactoe_scene_show_game (
        scene, n_games > 0 ? ponder_node_object (json_array_get_element (games, n_games - 1))
                           : ponder_run_view (run));
  else if (result != NULL)
    {
      ponder_tictactoe_scene_add_move (scene, result, TRUE);
      ponder_tictactoe_scene_add_values (scene, result);
    }
}

/* Short of a search's end, the board follows the node that is selected or being searched. */
static void
show_board (PonderTictactoePage *self)
{
  const PonderTreePicture *picture = ponder_game_tree_view_picture (self->tree_view);
  GArray *visited = picture->tree->visited;
  PonderRun *run = ponder_page_get_run (PONDER_PAGE (self));
  guint node = picture->selected == PONDER_NO_NODE && picture->step + 1 < visited->len
                   ? g_array_index (visited, guint, picture->step)
                   : picture->selected;

  ponder_tictactoe_table_fill_scene (self->table, &self->scene);
  if (node != PONDER_NO_NODE)
    self->scene.n_foreseen =
        ponder_tictactoe_find_moves (&self->board, picture->tree, node, self->scene.foreseen);
  else if (run != NULL)
    add_run (&self->scene, run);
  ponder_board_set_size (self->board_view, self->board.rows, self->board.columns);
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderTictactoePage *self = PONDER_TICTACTOE_PAGE (page);
  const PonderTrace *trace = run != NULL ? ponder_run_trace (run) : NULL;
  PonderGameTree *tree = ponder_game_tree_new (FALSE);

  if (trace != NULL)
    ponder_game_tree_add_trace (tree, trace);
  ponder_game_tree_view_set_tree (self->tree_view, tree);
  gtk_widget_set_visible (GTK_WIDGET (self->table), !is_match (run));
  g_object_set (self->shows_tree, "sensitive", trace != NULL, "active", trace != NULL, NULL);
  show_board (self);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  show_board (PONDER_TICTACTOE_PAGE (page));
}

static void
show_step (PonderPage *page, PonderStep step)
{
  ponder_game_tree_view_show_step (PONDER_TICTACTOE_PAGE (page)->tree_view, step.index);
  show_board (PONDER_TICTACTOE_PAGE (page));
}

static char *
summarise_move (PonderMark side, JsonObject *result)
{
  PonderCell move = ponder_json_cell (result, "move");
  double value = ponder_json_number (result, "value", 0);
  int marks = ponder_tictactoe_marks_to_end (value);
  g_autofree char *worth =
      !ponder_json_boolean (result, "proved")
          ? g_strdup_printf (_ ("estimated at %s"), ponder_tictactoe_name_value (value).text)
      : marks > 0 ? g_strdup_printf (_ ("a proved %s"), ponder_tictactoe_name_value (value).text)
                  : g_strdup (_ ("a proved draw"));

  return g_strdup_printf (_ ("%c plays %d,%d: %s"), ponder_mark_letter (side), move.row,
                          move.column, worth);
}

static char *
summarise_match (JsonObject *result)
{
  gint64 x_wins = ponder_json_integer (result, "x_wins", 0);
  gint64 o_wins = ponder_json_integer (result, "o_wins", 0);

  if (x_wins == o_wins)
    return g_strdup (_ ("The match is level"));
  return g_strdup_printf (_ ("%c wins the match, by %s to %s"), x_wins > o_wins ? 'X' : 'O',
                          ponder_number_grouped (MAX (x_wins, o_wins)).text,
                          ponder_number_grouped (MIN (x_wins, o_wins)).text);
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  const char *ending = ponder_json_string (result, "winner", NULL);

  if (is_match (run))
    return summarise_match (result);
  if (ending != NULL)
    return g_str_equal (ending, "draw") ? g_strdup (_ ("A draw under best play"))
                                        : g_strdup_printf (_ ("%s wins under best play"), ending);
  if (ponder_json_member (result, "status") != NULL)
    return g_strdup_printf (_ ("Status: %s"), ponder_json_string (result, "status", ""));
  return summarise_move (ponder_tictactoe_turn (&PONDER_TICTACTOE_PAGE (page)->board), result);
}

static void
take_board (PonderTictactoePage *self, const PonderTictactoe *board, gboolean plays_on)
{
  ponder_page_clear_run (PONDER_PAGE (self));
  self->board = *board;
  ponder_tictactoe_table_reset (self->table, plays_on);
}

static gboolean
read_board (PonderPage *page, PonderReader *reader, GError **error)
{
  PonderTictactoe board;

  if (!ponder_tictactoe_read (&board, reader, 0, FALSE, error))
    return FALSE;
  take_board (PONDER_TICTACTOE_PAGE (page), &board, FALSE);
  return TRUE;
}

static char *
write_board (PonderPage *page)
{
  return ponder_tictactoe_write_file (&PONDER_TICTACTOE_PAGE (page)->board);
}

static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  PonderTictactoe board = PONDER_TICTACTOE_PAGE (page)->board;

  if (ponder_action_find_option (action, "board") == NULL)
    board = ponder_tictactoe_new (board.rows, board.columns, board.win, board.exact);
  ponder_tictactoe_to_params (&board, params);
}

static gboolean
open_board (PonderTictactoe *board, JsonObject *params, const char *folder, GError **error)
{
  JsonObject *file = ponder_json_object (params, "file");
  g_autoptr (PonderReader) reader =
      file != NULL ? ponder_params_open_input (params, "file", folder, error) : NULL;

  return (file == NULL || reader != NULL)
         && ponder_tictactoe_from_params (board, params, reader, error);
}

static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  PonderTictactoe board;

  if (!open_board (&board, params, folder, error))
    return FALSE;
  take_board (PONDER_TICTACTOE_PAGE (page), &board, FALSE);
  return TRUE;
}

/* As on the page, a search that has steps is a tree. */
static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  g_autofree PonderTictactoeScene *scene = g_new (PonderTictactoeScene, 1);
  g_autoptr (PonderGameTree) tree = ponder_game_tree_new (FALSE);
  PonderTictactoe board;

  if (!open_board (&board, job->params, job->folder, error))
    return FALSE;
  if (job->step.trace != NULL && !is_match (job->run))
    {
      ponder_game_tree_add_trace (tree, job->step.trace);
      ponder_paper_begin (paper, PRINTED_TREE_WIDTH, PRINTED_TREE_HEIGHT);
      ponder_tree_picture_print (&(PonderTreePicture){ tree, ponder_tictactoe_tree_style (&board),
                                                       job->step.index, PONDER_NO_NODE },
                                 paper);
      return TRUE;
    }

  PonderViewport viewport = ponder_paper_begin_board (paper, board.rows, board.columns);
  ponder_tictactoe_scene_reset (scene, &board, PONDER_NO_CELL);
  add_run (scene, job->run);
  ponder_tictactoe_draw (paper->cr, &viewport, scene);
  return TRUE;
}

static void
start_game (const PonderTictactoe *empty, gpointer self)
{
  take_board (self, empty, TRUE);
  ponder_page_edited (self);
}

static void
on_new_game (PonderTictactoePage *self)
{
  const PonderTictactoe *board = &self->board;
  PonderTictactoe empty =
      ponder_tictactoe_new (board->rows, board->columns, board->win, board->exact);

  start_game (&empty, self);
}

static void
on_take_back (PonderTictactoePage *self)
{
  ponder_tictactoe_table_take_back (self->table);
}

static void
on_hint (PonderTictactoePage *self)
{
  ponder_page_clear_run (PONDER_PAGE (self));
  ponder_tictactoe_table_hint (self->table);
}

static void
on_heat (PonderTictactoePage *self, GtkToggleButton *button)
{
  g_object_set (self->shows_tree, "active", FALSE, NULL);
  ponder_tictactoe_table_set_heat (self->table, gtk_toggle_button_get_active (button));
}

static void
on_tree (PonderTictactoePage *self, GtkToggleButton *button)
{
  gtk_widget_set_visible (GTK_WIDGET (self->tree_view), gtk_toggle_button_get_active (button));
  gtk_widget_set_visible (GTK_WIDGET (self->board_view), !gtk_toggle_button_get_active (button));
}

static void
draw (cairo_t *cr, const PonderViewport *viewport, gpointer data)
{
  ponder_tictactoe_draw (cr, viewport, &PONDER_TICTACTOE_PAGE (data)->scene);
}

/* Over a game of a match, a press only brings back the person's own board. */
static void
on_pressed (PonderCell cell, gpointer data)
{
  if (is_match (ponder_page_get_run (data)))
    ponder_page_clear_run (data);
  else
    ponder_tictactoe_table_play (PONDER_TICTACTOE_PAGE (data)->table, cell);
}

static char *
describe (PonderCell cell, gpointer data)
{
  const PonderTictactoeScene *scene = &PONDER_TICTACTOE_PAGE (data)->scene;
  double value = scene->has_values ? scene->values[cell.row][cell.column] : NAN;

  return g_strjoin (": ", ponder_cell_name (cell).text,
                    isnan (value) ? NULL : ponder_tictactoe_name_value (value).text, NULL);
}

static void
ponder_tictactoe_page_class_init (PonderTictactoePageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "values" },
    { "games", "game,winner", 1 },
    { "line", "mark,row,column", 1 },
    { 0 },
  };
  static const char *const actions[] = { "move", "solve", "match", NULL };
  static const char *const own_options[] = { "board", "size", "win", "exact", NULL };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  page->module = &ponder_tictactoe_module;
  page->group = PONDER_GROUP_GAMES;
  page->introduction = N_ ("Click a cell to play. Run finds the best move; minimax and alpha-beta "
                           "show their tree. W3 is a win in 3 marks, and L4 a loss in 4.");
  page->file_name = "board.txt";
  page->actions = actions;
  page->own_options = own_options;
  page->show_run = show_run;
  page->show_view = show_view;
  page->show_step = show_step;
  page->summarise = summarise;
  page->print_job = print_job;
  page->csv_layouts = csv_layouts;
  page->read = read_board;
  page->write = write_board;
  page->from_params = from_params;
  page->to_params = to_params;
}

static GtkWidget *
add_tool (PonderTictactoePage *self, GType type, const char *name, GCallback used)
{
  GtkWidget *button = g_object_new (type, "label", name, NULL);

  ponder_set_accessible_name (button, name);
  g_signal_connect_swapped (button, type == GTK_TYPE_BUTTON ? "clicked" : "toggled", used, self);
  ponder_page_add_tool (PONDER_PAGE (self), button);
  return button;
}

static void
ponder_tictactoe_page_init (PonderTictactoePage *self)
{
  static const PonderBoardHandlers handlers = {
    .draw = draw,
    .pressed = on_pressed,
    .describe = describe,
  };
  PonderPage *page = PONDER_PAGE (self);
  GtkWidget *whole = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);

  self->table = ponder_tictactoe_table_new (page, &self->board);
  self->board_view = ponder_board_new (_ ("Board"), &handlers, self);
  self->tree_view = ponder_game_tree_view_new (ponder_tictactoe_tree_style (&self->board));
  gtk_widget_set_visible (GTK_WIDGET (self->tree_view), FALSE);
  gtk_box_append (GTK_BOX (whole), GTK_WIDGET (self->table));
  gtk_box_append (GTK_BOX (whole), GTK_WIDGET (self->board_view));
  gtk_box_append (GTK_BOX (whole), GTK_WIDGET (self->tree_view));
  ponder_page_set_view (page, whole);
  g_signal_connect_swapped (self->table, "changed", G_CALLBACK (show_board), self);
  g_signal_connect_swapped (self->tree_view, "selected", G_CALLBACK (show_board), self);

  add_tool (self, GTK_TYPE_BUTTON, _ ("New Game"), G_CALLBACK (on_new_game));
  ponder_page_add_tool (page,
                        ponder_rules_button_new (self->board_view, &self->board, start_game, self));
  add_tool (self, GTK_TYPE_BUTTON, _ ("Take Back"), G_CALLBACK (on_take_back));
  add_tool (self, GTK_TYPE_BUTTON, _ ("Hint"), G_CALLBACK (on_hint));
  add_tool (self, GTK_TYPE_TOGGLE_BUTTON, _ ("Heat Map"), G_CALLBACK (on_heat));
  self->shows_tree = add_tool (self, GTK_TYPE_TOGGLE_BUTTON, _ ("Tree"), G_CALLBACK (on_tree));
}
