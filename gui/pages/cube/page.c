/* The Cube page: choosing, scrambling and editing the cube, and following a run. */
#include "gui/pages/cube/page.h"

#include "common/problems/cube/description.h"
#include "common/problems/cube/file.h"
#include "gui/pages/cube/brushes.h"
#include "gui/pages/cube/job.h"
#include "gui/pages/cube/learning.h"
#include "gui/pages/cube/suggestions.h"
#include "gui/widgets/spin-button.h"

#define USUAL_DEPTH 5
#define FOOT_HEIGHT 84
#define NO_MOVE ((PonderCubeMove){ 0 })

struct _PonderCubePage
{
  PonderPage parent;
  PonderCubeView *view;
  PonderCubeSuggestions *suggestions;
  PonderCubeLearning *learning;
  GtkWidget *status, *chooser, *scramble_popover;
  GtkSpinButton *size, *depth, *number;
  PonderAsker *scrambler;
  GPtrArray *cubes;
  guint chosen;
};

G_DEFINE_FINAL_TYPE (PonderCubePage, ponder_cube_page, PONDER_TYPE_PAGE)

static guint cube_changed_signal;

static PonderCube *
get_problem (PonderCubePage *self)
{
  return self->cubes->pdata[self->chosen];
}

const PonderCube *
ponder_cube_page_get_cube (PonderCubePage *self)
{
  return ponder_cube_view_get_fault (self->view) == NULL ? ponder_cube_view_get_cube (self->view)
                                                         : NULL;
}

void
ponder_cube_page_suggest (PonderCubePage *self, const char *moves)
{
  ponder_cube_suggestions_set (self->suggestions, moves);
}

gboolean
ponder_cube_page_turn (PonderCubePage *self, const char *moves)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) parsed = ponder_cube_moves_parse (ponder_cube_view_get_cube (self->view)->size,
                                                       moves, -1, NULL, &error);

  ponder_page_complain (PONDER_PAGE (self), error != NULL ? error->message : NULL);
  if (parsed != NULL)
    ponder_cube_view_turn (self->view, parsed);
  return parsed != NULL;
}

static void
on_view_changed (PonderCubePage *self)
{
  const char *fault = ponder_cube_view_get_fault (self->view);

  gtk_label_set_text (GTK_LABEL (self->status),
                      fault != NULL ? fault
                      : ponder_cube_is_solved (ponder_cube_view_get_cube (self->view))
                          ? _ ("This cube is solved.")
                          : _ ("This cube can be solved. Press Run for the moves."));
  (fault != NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->status, "error");
  g_signal_emit (self, cube_changed_signal, 0);
}

/* Editing goes on from the cube on screen, and keeps the letters in which its file has it. */
static void
on_view_edited (PonderCubePage *self)
{
  const PonderCube *shown = ponder_cube_view_get_cube (self->view);

  memcpy (get_problem (self)->facelets, shown->facelets,
          (gsize) ponder_cube_n_facelets (shown->size));
  ponder_asker_forget (self->scrambler);
  ponder_page_clear_run (PONDER_PAGE (self));
  ponder_page_edited (PONDER_PAGE (self));
}

static JsonObject *
get_solution (PonderCubePage *self, PonderRun *run)
{
  return ponder_cube_find_solution (run, self->chosen);
}

static void
show_cube (PonderCubePage *self, PonderRun *run)
{
  ponder_cube_view_show (self->view, get_problem (self), NO_MOVE);
  ponder_cube_learning_show_run (self->learning, run);
  ponder_cube_suggestions_set (
      self->suggestions,
      run != NULL ? ponder_json_string (get_solution (self, run), "moves", NULL) : NULL);
  if (!ponder_run_is_check (run) || ponder_json_member (get_solution (self, run), "moves") == NULL)
    return;
  ponder_cube_suggestions_go (self->suggestions, G_MAXINT);
  ponder_cube_view_mark_strays (self->view);
}

/* Of a file of cubes, a check shows the one at fault. */
static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderCubePage *self = PONDER_CUBE_PAGE (page);
  gint64 number = ponder_json_integer (ponder_run_fault (run), "sequence", 0);

  if (self->cubes == NULL)
    return;
  if (number > 0)
    gtk_spin_button_set_value (self->number, (double) number);
  show_cube (self, run);
}

/* Shows the cube that a search has reached by `path`. */
static void
show_path (PonderCubePage *self, const char *path)
{
  g_autoptr (PonderCube) cube = ponder_cube_copy (get_problem (self));
  g_autoptr (GArray) moves = ponder_cube_moves_parse (cube->size, path, -1, NULL, NULL);

  if (moves == NULL)
    return;
  ponder_cube_apply (cube, moves);
  ponder_cube_suggestions_go (self->suggestions, 0);
  ponder_cube_view_show (self->view, cube, NO_MOVE);
  ponder_cube_view_point (self->view, NO_MOVE);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  if (PONDER_CUBE_PAGE (page)->cubes->len == 1)
    show_path (PONDER_CUBE_PAGE (page), ponder_json_string (view, "path", ""));
}

static gboolean
is_of_many_cubes (PonderCubePage *self, PonderRun *run)
{
  return self->cubes->len > 1 && ponder_json_object (ponder_run_params (run), "file") != NULL;
}

static gboolean
is_of_solution (PonderStep step)
{
  return ponder_step_is (step, "move") || ponder_step_is (step, "solution");
}

/* The timeline follows the list of moves, where its trace has them. */
static void
on_move_chosen (PonderCubePage *self, guint n_made)
{
  PonderRun *run = ponder_page_get_run (PONDER_PAGE (self));
  const PonderTrace *trace = run != NULL ? ponder_run_trace (run) : NULL;
  gint64 cube = 0;

  for (guint i = 0; trace != NULL && i < ponder_trace_length (trace); i++)
    {
      PonderStep step = ponder_trace_step (trace, i);

      cube = ponder_step_is (step, "solution") ? ponder_step_integer (step, "cube") : cube;
      if (is_of_solution (step) && ponder_step_integer (step, "number") == n_made
          && (cube == self->chosen + 1 || !is_of_many_cubes (self, run)))
        {
          ponder_page_seek (PONDER_PAGE (self), i);
          return;
        }
    }
}

static void
show_step (PonderPage *page, PonderStep step)
{
  PonderCubePage *self = PONDER_CUBE_PAGE (page);
  PonderRun *run = ponder_page_get_run (page);

  /* In a run of many cubes, a step is about the cube whose solution comes next, or is under way. */
  if (is_of_many_cubes (self, run))
    for (PonderStep later = step; later.index < ponder_trace_length (step.trace); later.index++)
      if (ponder_step_integer (later, "cube") > 0)
        {
          gtk_spin_button_set_value (self->number, (double) ponder_step_integer (later, "cube"));
          break;
        }
  if (is_of_solution (step))
    ponder_cube_suggestions_go (self->suggestions, (int) ponder_step_integer (step, "number"));
  else
    show_path (self, ponder_step_string (step, "path"));
}

static char *
summarise_counts (JsonArray *counts)
{
  g_autoptr (GString) list = g_string_new (NULL);
  double count;

  for (guint i = 0; i < ponder_json_length (counts); i++)
    if (ponder_node_number (json_array_get_element (counts, i), &count))
      g_string_append_printf (list, "%s%s", i > 0 ? " · " : "",
                              ponder_number_grouped ((gint64) count).text);
  return g_strdup_printf (_ ("States at each distance: %s"), list->str);
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  guint n_cubes = ponder_json_length (ponder_json_array (result, "solutions"));
  gint64 cost = ponder_json_integer (result, "cost", 0);

  if (ponder_json_array (result, "counts") != NULL)
    return summarise_counts (ponder_json_array (result, "counts"));
  if (n_cubes == 0)
    return ponder_cube_learning_summarise (run);
  if (n_cubes > 1)
    return g_strdup_printf (ngettext ("Solved %u cube", "Solved %u cubes", n_cubes), n_cubes);
  if (cost == 0)
    return g_strdup (_ ("Already solved"));
  return g_strdup_printf (
      ponder_json_boolean (get_solution (PONDER_CUBE_PAGE (page), run), "optimal")
          ? ngettext ("Solved in %s move, the fewest possible",
                      "Solved in %s moves, the fewest possible", (gulong) cost)
          : ngettext ("Solved in %s move", "Solved in %s moves", (gulong) cost),
      ponder_number_grouped (cost).text);
}

/* After the problem has become another cube. */
static void
show_problem (PonderCubePage *self)
{
  ponder_asker_forget (self->scrambler);
  gtk_spin_button_set_value (self->size, get_problem (self)->size);
  ponder_page_clear_run (PONDER_PAGE (self));
}

static void
take_cubes (PonderCubePage *self, GPtrArray *cubes)
{
  g_autoptr (GPtrArray) before = self->cubes;

  /* Undo reads the same file again, and should stay on the cube that was edited. */
  self->chosen = before != NULL && before->len == cubes->len ? self->chosen : 0;
  self->cubes = cubes;
  gtk_spin_button_set_value (self->number, self->chosen + 1);
  gtk_spin_button_set_range (self->number, 1, cubes->len);
  gtk_widget_set_visible (self->chooser, cubes->len > 1);
  show_problem (self);
}

static gboolean
read_cubes (PonderPage *page, PonderReader *reader, GError **error)
{
  PonderCubePage *self = PONDER_CUBE_PAGE (page);
  GPtrArray *cubes = ponder_cube_read_all (reader, &(PonderCubeReading){ 0 }, error);

  if (cubes != NULL)
    take_cubes (self, cubes);
  return cubes != NULL;
}

static char *
write_cubes (PonderPage *page)
{
  const GPtrArray *cubes = PONDER_CUBE_PAGE (page)->cubes;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < cubes->len; i++)
    {
      g_autofree char *facelets = ponder_cube_write (cubes->pdata[i]);
      g_string_append_printf (text, "%s\n", facelets);
    }
  return g_string_free (text, FALSE);
}

static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  const PonderCube *cube = get_problem (PONDER_CUBE_PAGE (page));
  g_autofree char *facelets = ponder_cube_write (cube);

  if (ponder_action_find_option (action, "facelets") != NULL)
    json_object_set_string_member (params, "facelets", facelets);
  else if (ponder_action_find_option (action, "size") != NULL)
    json_object_set_int_member (params, "size", cube->size);
  ponder_cube_learning_to_params (PONDER_CUBE_PAGE (page)->learning, action, params);
}

static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  GPtrArray *cubes = ponder_cube_open_params (params, folder, error);

  if (cubes != NULL)
    take_cubes (PONDER_CUBE_PAGE (page), cubes);
  return cubes != NULL;
}

static void
list_exhibits (PonderPage *page, GArray *exhibits)
{
  ponder_cube_learning_list_exhibits (PONDER_CUBE_PAGE (page)->learning, exhibits);
}

static void
on_number_changed (PonderCubePage *self)
{
  guint chosen = (guint) gtk_spin_button_get_value_as_int (self->number) - 1;
  PonderRun *run = ponder_page_get_run (PONDER_PAGE (self));

  if (chosen == self->chosen || chosen >= self->cubes->len)
    return;
  self->chosen = chosen;
  gtk_spin_button_set_value (self->size, get_problem (self)->size);
  if (run != NULL && ponder_json_object (ponder_run_params (run), "file") != NULL)
    show_cube (self, run);
  else
    show_problem (self);
}

/* Makes the problem a solved cube of the chosen size, which is not yet an edit. */
static void
start_afresh (PonderCubePage *self)
{
  PonderCube *cube = ponder_cube_new (gtk_spin_button_get_value_as_int (self->size));

  g_strlcpy (cube->letters, PONDER_CUBE_COLOUR_LETTERS, sizeof cube->letters);
  ponder_cube_free (get_problem (self));
  self->cubes->pdata[self->chosen] = cube;
  show_problem (self);
}

static void
on_reset (PonderCubePage *self)
{
  start_afresh (self);
  ponder_page_edited (PONDER_PAGE (self));
}

static void
on_size_changed (PonderCubePage *self)
{
  if (gtk_spin_button_get_value_as_int (self->size) != get_problem (self)->size)
    on_reset (self);
}

static void
on_scrambled (PonderRun *run, gpointer data)
{
  PonderCubePage *self = data;
  g_autofree char *moves = g_strdup (ponder_json_string (ponder_run_result (run), "moves", NULL));

  if (moves == NULL)
    {
      JsonObject *error = ponder_json_object (ponder_run_record (run), "error");

      ponder_page_complain (data, ponder_json_string (error, "message", NULL));
      return;
    }
  start_afresh (self);
  ponder_cube_page_turn (self, moves);

  g_autofree char *status = g_strdup_printf (_ ("Scrambled by %s"), moves);
  gtk_label_set_text (GTK_LABEL (self->status), status);
}

static void
scramble (PonderCubePage *self, gboolean has_depth)
{
  g_autoptr (JsonObject) params = json_object_new ();

  gtk_spin_button_update (self->depth);
  json_object_set_int_member (params, "size", get_problem (self)->size);
  if (has_depth)
    json_object_set_int_member (params, "depth", gtk_spin_button_get_value_as_int (self->depth));
  gtk_popover_popdown (GTK_POPOVER (self->scramble_popover));
  ponder_asker_ask (self->scrambler, "scramble", params);
}

static void
on_scramble_to_depth (PonderCubePage *self)
{
  scramble (self, TRUE);
}

static void
on_mix (PonderCubePage *self)
{
  scramble (self, FALSE);
}

static void
on_moves_typed (PonderCubePage *self, GtkEditable *entry)
{
  if (ponder_cube_page_turn (self, gtk_editable_get_text (entry)))
    gtk_editable_select_region (entry, 0, -1);
}

static void
dispose (GObject *object)
{
  g_clear_pointer (&PONDER_CUBE_PAGE (object)->scrambler, ponder_asker_free);
  G_OBJECT_CLASS (ponder_cube_page_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_CUBE_PAGE (object)->cubes, g_ptr_array_unref);
  G_OBJECT_CLASS (ponder_cube_page_parent_class)->finalize (object);
}

static void
ponder_cube_page_class_init (PonderCubePageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "solutions", "cube,moves,length,optimal,expanded", 1 },
    { "counts", "distance,states", 0 },
    { "depths", "depth,solved_rate,mean_length", PONDER_UNNUMBERED },
    { "moves", "move,probability", PONDER_UNNUMBERED },
    { 0 },
  };
  static const char *const actions[] = { "solve",  "count",    "dataset", "train",
                                         "evolve", "evaluate", NULL };
  static const char *const own_options[] = { "size", "scramble", "facelets", "random_moves", NULL };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  cube_changed_signal = g_signal_new ("cube-changed", PONDER_TYPE_CUBE_PAGE, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
  page->module = &ponder_cube_module;
  page->group = PONDER_GROUP_SEARCH;
  page->introduction =
      N_ ("Make each face one colour. Drag a layer to turn it, or press U, R, F, D, L or B, with "
          "Shift to turn back. Drag beside the cube to look around it. Paint takes the colours of "
          "a real cube.");
  page->file_name = "cube.txt";
  page->answer_hint = N_ ("The moves that solve the cube, such as R U R' U'.");
  page->actions = actions;
  page->own_options = own_options;
  page->show_run = show_run;
  page->show_view = show_view;
  page->show_step = show_step;
  page->summarise = summarise;
  page->print_job = ponder_cube_print_job;
  page->csv_layouts = csv_layouts;
  page->list_exhibits = list_exhibits;
  page->read = read_cubes;
  page->write = write_cubes;
  page->from_params = from_params;
  page->to_params = to_params;
}

static GtkWidget *
make_button (PonderCubePage *self, const char *name, void (*clicked) (PonderCubePage *self))
{
  GtkWidget *button = ponder_button_new (name, NULL, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked), self);
  return button;
}

static GtkWidget *
make_scramble_button (PonderCubePage *self)
{
  GtkBox *box = GTK_BOX (ponder_box_new (GTK_ORIENTATION_VERTICAL, 6, 6));

  gtk_box_append (box, ponder_labelled_spin_new (_ ("Turns"), 1, 1000, &self->depth));
  gtk_box_append (box, make_button (self, _ ("Scramble to This Depth"), on_scramble_to_depth));
  gtk_box_append (box, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (box, make_button (self, _ ("Mix Completely"), on_mix));
  gtk_spin_button_set_value (self->depth, USUAL_DEPTH);
  self->scramble_popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  return ponder_menu_button_new (_ ("Scramble"), NULL, self->scramble_popover);
}

/* The row above the picture: typed moves or the colours, and the choice of a file's cube. */
static GtkWidget *
make_head (PonderCubePage *self)
{
  GtkWidget *head = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 12, 6);
  AdwBin *holder = g_object_new (ADW_TYPE_BIN, "hexpand", TRUE, NULL);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text",
                    _ ("Type moves, such as R U R' U' or (0, X, CW), and press Enter"), NULL);

  ponder_set_accessible_name (entry, _ ("Moves"));
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_moves_typed), self);
  ponder_page_add_tool (PONDER_PAGE (self), ponder_cube_brushes_new (self->view, holder, entry));
  self->chooser = ponder_labelled_spin_new (_ ("Cube number"), 1, 1, &self->number);
  gtk_box_append (GTK_BOX (head), GTK_WIDGET (holder));
  gtk_box_append (GTK_BOX (head), self->chooser);
  return head;
}

/* The row below: the suggested moves, or else a word on the cube. Its height never changes, so that
 * the picture holds still under the brush. */
static GtkWidget *
make_foot (PonderCubePage *self)
{
  GtkWidget *foot = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 0, 0);

  self->suggestions = ponder_cube_suggestions_new (self->view);
  self->status = ponder_label_new (NULL, NULL);
  g_object_set (self->status, "ellipsize", PANGO_ELLIPSIZE_END, "lines", 3, "hexpand", TRUE,
                "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  g_object_bind_property (self->suggestions, "visible", self->status, "visible",
                          G_BINDING_INVERT_BOOLEAN);
  g_object_set (foot, "height-request", FOOT_HEIGHT, "margin-start", 12, "margin-end", 12, NULL);
  gtk_box_append (GTK_BOX (foot), GTK_WIDGET (self->suggestions));
  gtk_box_append (GTK_BOX (foot), self->status);
  return foot;
}

static void
ponder_cube_page_init (PonderCubePage *self)
{
  PonderPage *page = PONDER_PAGE (self);
  GtkBox *stage = GTK_BOX (ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0));

  self->view = g_object_new (PONDER_TYPE_CUBE_VIEW, NULL);
  self->scrambler = ponder_asker_new (&ponder_cube_module, on_scrambled, self);
  ponder_page_add_tool (page, ponder_labelled_spin_new (_ ("Size"), PONDER_CUBE_MIN_SIZE,
                                                        PONDER_CUBE_MAX_SIZE, &self->size));
  ponder_page_add_tool (page, make_scramble_button (self));
  ponder_page_add_tool (page, make_button (self, _ ("Reset"), on_reset));
  gtk_box_append (stage, make_head (self));
  gtk_box_append (stage, GTK_WIDGET (self->view));
  gtk_box_append (stage, make_foot (self));
  ponder_page_set_view (page, GTK_WIDGET (stage));
  self->learning = ponder_cube_learning_new (self);
  ponder_page_add_card (page, GTK_WIDGET (self->learning));

  g_signal_connect_swapped (self->view, "changed", G_CALLBACK (on_view_changed), self);
  g_signal_connect_swapped (self->view, "edited", G_CALLBACK (on_view_edited), self);
  g_signal_connect_swapped (self->suggestions, "chosen", G_CALLBACK (on_move_chosen), self);
  g_signal_connect_swapped (self->size, "value-changed", G_CALLBACK (on_size_changed), self);
  g_signal_connect_swapped (self->number, "value-changed", G_CALLBACK (on_number_changed), self);
}
