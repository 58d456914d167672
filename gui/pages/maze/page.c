/* The Maze page: its tools, its options, and one search or two side by side. */
#include "common/problems/maze/description.h"
#include "common/problems/maze/file.h"
#include "gui/pages/maze/generate-button.h"
#include "gui/pages/maze/pane.h"
#include "gui/pages/maze/picture.h"
#include "gui/shell/page-rival.h"
#include "gui/widgets/size-button.h"

/* Above this many cells a trace may take longer to fetch than anyone would watch it. */
#define MOST_CELLS_TRACED 300000

#define LOWEST_BRUSH 2
#define FIRST_BRUSH 5

#define PONDER_TYPE_MAZE_PAGE (ponder_maze_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderMazePage, ponder_maze_page, PONDER, MAZE_PAGE, PonderPage)

struct _PonderMazePage
{
  PonderPage parent;
  PonderMazeEditor editor;
  PonderMazePane first, second;
  const PonderChoice *rival; /* the second pane's algorithm, or NULL */
};

G_DEFINE_FINAL_TYPE (PonderMazePage, ponder_maze_page, PONDER_TYPE_PAGE)

static gboolean
is_of (PonderRun *run, const char *action)
{
  return run != NULL && g_str_equal (ponder_run_action (run)->name, action);
}

/* The run if it has a path to draw, or may come to have one. */
static PonderRun *
if_of_path (PonderRun *run)
{
  return is_of (run, "solve") || ponder_run_is_check (run) ? run : NULL;
}

static gboolean
take_generated (gpointer page)
{
  if (is_of (ponder_page_get_run (page), "generate"))
    ponder_maze_take_generated (page, ponder_page_get_run (page));
  return G_SOURCE_REMOVE;
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  ponder_maze_pane_show_run (&PONDER_MAZE_PAGE (page)->first, if_of_path (run),
                             _ ("The chosen algorithm"));

  /* An edit clears the run, so it must wait until the frame is done with it. */
  if (is_of (run, "generate") && ponder_record_state (ponder_run_record (run)) == PONDER_STATE_DONE)
    g_idle_add_full (G_PRIORITY_DEFAULT, take_generated, g_object_ref (page), g_object_unref);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  ponder_maze_pane_show_view (&PONDER_MAZE_PAGE (page)->first, view);
}

static void
show_step (PonderPage *page, PonderStep step)
{
  ponder_maze_pane_show_step (&PONDER_MAZE_PAGE (page)->first, step);
}

static void
show_rival_run (PonderPage *page, PonderRun *run)
{
  ponder_maze_pane_show_run (&PONDER_MAZE_PAGE (page)->second, run,
                             _ (PONDER_MAZE_PAGE (page)->rival->label));
}

static void
show_rival_view (PonderPage *page, JsonObject *view)
{
  ponder_maze_pane_show_view (&PONDER_MAZE_PAGE (page)->second, view);
}

static void
show_rival_step (PonderPage *page, PonderStep step)
{
  ponder_maze_pane_show_step (&PONDER_MAZE_PAGE (page)->second, step);
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  double cost = ponder_json_number (result, "cost", 0);
  gint64 steps = ponder_json_integer (result, "steps", (gint64) cost);

  if (!is_of (run, "solve"))
    return g_strdup (is_of (run, "scenarios") ? _ ("Every scenario has its published length")
                                              : _ ("Generated maze"));
  if (cost == (double) steps)
    return g_strdup_printf (
        ngettext ("Path found: %s step", "Path found: %s steps", (gulong) steps),
        ponder_number_grouped (steps).text);
  return g_strdup_printf (
      ngettext ("Path found: %s step, cost %s", "Path found: %s steps, cost %s", (gulong) steps),
      ponder_number_grouped (steps).text, ponder_number_brief (cost).text);
}

static gboolean
is_traced (PonderCell size)
{
  return size.row * size.column <= MOST_CELLS_TRACED;
}

/* After the editor has taken another maze. */
static void
show_maze (PonderMazePage *self)
{
  PonderCell before = ponder_board_get_size (self->first.board);
  PonderCell size = { self->editor.maze->rows, self->editor.maze->columns };

  ponder_page_clear_run (PONDER_PAGE (self));
  ponder_board_set_size (self->first.board, size.row, size.column);
  ponder_board_set_size (self->second.board, size.row, size.column);
  if (is_traced (size) != is_traced (before))
    ponder_page_set_option (PONDER_PAGE (self), "trace", is_traced (size) ? "true" : "false");
}

static gboolean
read_maze (PonderPage *page, PonderReader *reader, GError **error)
{
  PonderMaze *maze = ponder_maze_read (reader, TRUE, error);

  if (maze == NULL)
    return FALSE;
  ponder_maze_editor_take (&PONDER_MAZE_PAGE (page)->editor, maze);
  show_maze (PONDER_MAZE_PAGE (page));
  return TRUE;
}

static char *
write_maze (PonderPage *page)
{
  return ponder_maze_editor_write (&PONDER_MAZE_PAGE (page)->editor);
}

static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  PonderMazePage *self = PONDER_MAZE_PAGE (page);
  const PonderChoice *jps = &ponder_maze_algorithms[PONDER_MAZE_JPS];

  PONDER_PAGE_CLASS (ponder_maze_page_parent_class)->to_params (page, action, params);
  ponder_json_set_cell (params, "from", self->editor.maze->start);
  ponder_json_set_cell (params, "to", self->editor.maze->goal);
  json_object_set_boolean_member (params, "terrain", ponder_maze_has_terrain (self->editor.maze));
  json_object_set_boolean_member (params, "view", !ponder_json_boolean (params, "trace"));

  /* Two searches must have the same moves, and JPS has eight. */
  if (self->rival != NULL && ponder_json_member (params, "moves") == NULL
      && (self->rival == jps
          || ponder_maze_method_from_params (params).algorithm == PONDER_MAZE_JPS))
    json_object_set_string_member (params, "moves", "8");
}

/* The rival has no weight, so that weighted A* can be set beside plain A*. */
static void
to_rival_params (PonderPage *page, JsonObject *params)
{
  json_object_remove_member (params, "weight");
  json_object_remove_member (params, "algorithm");
  json_object_set_string_member (params, "algorithm", PONDER_MAZE_PAGE (page)->rival->name);
}

static void
set_ends (PonderMazeEditor *editor, JsonObject *params)
{
  ponder_maze_editor_set_end (editor, &editor->maze->start, ponder_json_cell (params, "from"));
  ponder_maze_editor_set_end (editor, &editor->maze->goal, ponder_json_cell (params, "to"));
}

static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  if (!PONDER_PAGE_CLASS (ponder_maze_page_parent_class)->from_params (page, params, folder, error))
    return FALSE;
  set_ends (&PONDER_MAZE_PAGE (page)->editor, params);
  return TRUE;
}

static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  g_autofree char *made =
      is_of (job->run, "generate") ? ponder_maze_write_generated (job->run) : NULL;
  g_autoptr (PonderReader) reader = ponder_still_open (job, made, error);
  g_autoptr (PonderMaze) maze = reader != NULL ? ponder_maze_read (reader, TRUE, error) : NULL;
  PonderMazeEditor editor = { 0 };

  if (maze == NULL)
    return FALSE;
  ponder_maze_editor_take (&editor, maze);
  set_ends (&editor, job->params);

  PonderViewport viewport = ponder_paper_begin_board (paper, maze->rows, maze->columns);
  PonderMazeReplay *replay = ponder_maze_replay_new (maze, if_of_path (job->run));
  if (replay->trace != NULL)
    ponder_maze_replay_show_step (replay, job->step);
  ponder_maze_draw (paper->cr, &viewport, maze, replay);
  ponder_maze_replay_free (replay);
  return TRUE;
}

static void
resize (int rows, int columns, gpointer data)
{
  ponder_maze_editor_resize (&PONDER_MAZE_PAGE (data)->editor, rows, columns);
  show_maze (data);
  ponder_page_edited (data);
}

static void
on_clear (PonderMazePage *self)
{
  ponder_maze_editor_erase_all (&self->editor);
  ponder_page_edited (PONDER_PAGE (self));
}

static void
on_brush_chosen (GtkDropDown *chooser, GParamSpec *property, PonderMazePage *self)
{
  self->editor.price = LOWEST_BRUSH + gtk_drop_down_get_selected (chooser);
}

static void
on_rival_chosen (GtkDropDown *chooser, GParamSpec *property, PonderMazePage *self)
{
  static const PonderRivalHandlers handlers = { show_rival_run, show_rival_view, show_rival_step,
                                                to_rival_params };
  guint selected = gtk_drop_down_get_selected (chooser);

  if (selected > 0)
    self->rival = &ponder_maze_algorithms[selected - 1];
  ponder_page_set_rival (PONDER_PAGE (self), selected > 0 ? &handlers : NULL);
  if (selected == 0)
    self->rival = NULL;
  gtk_widget_set_visible (self->second.widget, selected > 0);
  gtk_widget_set_visible (self->first.caption, selected > 0);
}

/* Without its arrow, or the tools would not fit a narrow window. */
static void
add_menu (PonderPage *page, GtkWidget *button)
{
  gtk_menu_button_set_child (GTK_MENU_BUTTON (button),
                             gtk_label_new (gtk_menu_button_get_label (GTK_MENU_BUTTON (button))));
  ponder_page_add_tool (page, button);
}

static void
add_tools (PonderMazePage *self)
{
  static const char *const names[] = {
    [PONDER_MAZE_TOOL_WALL] = N_ ("Wall"),
    [PONDER_MAZE_TOOL_TERRAIN] = N_ ("Terrain"),
    [PONDER_MAZE_TOOL_START] = N_ ("Start"),
    [PONDER_MAZE_TOOL_GOAL] = N_ ("Goal"),
    NULL,
  };
  PonderPage *page = PONDER_PAGE (self);
  GtkWidget *tools = ponder_tools_new (names, &self->editor.tool);
  GtkWidget *brush = gtk_drop_down_new_from_strings (
      (const char *[]){ "2", "3", "4", "5", "6", "7", "8", "9", NULL });
  GtkWidget *clear = ponder_button_new (_ ("Clear"), NULL, NULL);

  ponder_set_accessible_name (brush, _ ("Cost of the terrain"));
  gtk_widget_set_tooltip_text (brush, _ ("Cost of the terrain"));
  g_signal_connect (brush, "notify::selected", G_CALLBACK (on_brush_chosen), self);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (brush), FIRST_BRUSH - LOWEST_BRUSH);
  g_object_bind_property (gtk_widget_get_next_sibling (gtk_widget_get_first_child (tools)),
                          "active", brush, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (clear, "clicked", G_CALLBACK (on_clear), self);

  ponder_page_add_tool (page, tools);
  ponder_page_add_tool (page, brush);
  add_menu (page, ponder_maze_generate_button_new (page, self->first.board));
  add_menu (page, ponder_size_button_new (self->first.board, PONDER_MAZE_MAX_SIDE, resize, self));
  ponder_page_add_tool (page, clear);
}

static GtkWidget *
make_rival_card (PonderMazePage *self)
{
  GtkWidget *card = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 8, 0);
  GtkWidget *label = ponder_label_new (_ ("Compare with"), NULL);
  GtkStringList *names = gtk_string_list_new ((const char *[]){ _ ("Nothing"), NULL });

  for (const PonderChoice *choice = ponder_maze_algorithms; choice->name != NULL; choice++)
    gtk_string_list_take (names, g_strconcat ("\u2068", _ (choice->label), "\u2069", NULL));

  GtkWidget *chooser = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  ponder_set_accessible_name (chooser, _ ("Compare with"));
  g_signal_connect (chooser, "notify::selected", G_CALLBACK (on_rival_chosen), self);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_widget_set_css_classes (card, (const char *[]){ "card", "field", "horizontal", NULL });
  gtk_widget_set_tooltip_text (card,
                               _ ("Run a second algorithm beside the first, on one timeline"));
  gtk_box_append (GTK_BOX (card), label);
  gtk_box_append (GTK_BOX (card), chooser);
  return card;
}

static void
finalize (GObject *object)
{
  PonderMazePage *self = PONDER_MAZE_PAGE (object);

  ponder_maze_pane_clear (&self->first);
  ponder_maze_pane_clear (&self->second);
  g_clear_pointer (&self->editor.maze, ponder_maze_free);
  G_OBJECT_CLASS (ponder_maze_page_parent_class)->finalize (object);
}

static void
ponder_maze_page_class_init (PonderMazePageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "path", "step,row,column", 0 },
    { "costs", "scenario,cost", 1 },
    { 0 },
  };
  static const char *const own_options[] = { "from", "to", "terrain", "view", NULL };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  page->module = &ponder_maze_module;
  page->group = PONDER_GROUP_SEARCH;
  page->introduction =
      N_ ("Find a way from S to G. Drag to paint or erase walls and costly terrain, and to move S "
          "and G. Then press Run, and watch the search spread.");
  page->file_name = "maze.txt";
  page->answer_hint = N_ ("The cells of a path in order, such as (1, 2) (1, 3); or moves such as N "
                          "E E S; or yes or no.");
  page->own_options = own_options;
  page->read = read_maze;
  page->write = write_maze;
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
ponder_maze_page_init (PonderMazePage *self)
{
  PonderPage *page = PONDER_PAGE (self);
  GtkWidget *panes = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 2, NULL);

  ponder_maze_pane_init (&self->first, _ ("Maze"), page, &self->editor);
  ponder_maze_pane_init (&self->second, _ ("Second Maze"), page, &self->editor);
  self->first.other = &self->second;
  self->second.other = &self->first;
  ponder_board_link (self->first.board, self->second.board);
  gtk_widget_set_visible (self->second.widget, FALSE);
  gtk_widget_set_visible (self->second.caption, TRUE);

  /* The words for a step say "Left" and "Right" in every script. */
  gtk_widget_set_direction (panes, GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (panes), self->first.widget);
  gtk_box_append (GTK_BOX (panes), self->second.widget);
  ponder_page_set_view (page, panes);
  add_tools (self);
  ponder_page_add_card (page, make_rival_card (self));
}
