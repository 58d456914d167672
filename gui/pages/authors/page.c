/* The Authors page. Run trains a model; a line is then classified as it is typed, and the methods
 * are compared on lines held out. */
#include "gui/shell/page.h"

#include "common/base/numbers.h"
#include "common/problems/authors/description.h"
#include "common/protocol/input.h"
#include "gui/pages/authors/models.h"
#include "gui/pages/authors/picture.h"
#include "gui/pages/authors/roll.h"
#include "gui/pages/authors/scoreboard.h"
#include "gui/pages/authors/verdict.h"

#define MAX_LINE_CHARACTERS 8000

G_DECLARE_FINAL_TYPE (PonderAuthorsPage, ponder_authors_page, PONDER, AUTHORS_PAGE, PonderPage)

struct _PonderAuthorsPage
{
  PonderPage parent;
  PonderRoll *roll;
  PonderScoreboard *scoreboard;
  GtkWidget *line, *verdict, *test_button;
  PonderAsker *classifier, *judge;

  char *model; /* the path of the one in use, or NULL */
  JsonObject *prediction;
  gboolean is_line_own; /* typed by the user, and so not to be replaced */
  gint64 shown_job;     /* the ended job that the page has taken up, or 0 */
};

G_DEFINE_FINAL_TYPE (PonderAuthorsPage, ponder_authors_page, PONDER_TYPE_PAGE)

static void
show_verdict (PonderAuthorsPage *self)
{
  g_autoptr (GPtrArray) names = ponder_roll_names (self->roll);
  const char *hint = self->model != NULL ? _ ("Type a line, and see for whom each word speaks.")
                                         : _ ("Press Run to learn these authors.");

  adw_bin_set_child (ADW_BIN (self->verdict), self->prediction != NULL
                                                  ? ponder_verdict_new (self->prediction)
                                                  : ponder_verdict_new_blank (names, hint));
}

/* The first prediction of `result`, which may be NULL. */
static void
take_prediction (PonderAuthorsPage *self, JsonObject *result)
{
  JsonArray *predictions = ponder_json_array (result, "predictions");

  g_clear_pointer (&self->prediction, json_object_unref);
  if (ponder_json_length (predictions) > 0)
    self->prediction = json_object_ref (json_array_get_object_element (predictions, 0));
  show_verdict (self);
}

/* Why a question got no answer, or NULL. */
static const char *
find_fault (PonderRun *run)
{
  JsonObject *record = ponder_run_record (run);

  return ponder_record_state (record) == PONDER_STATE_DONE
             ? NULL
             : ponder_json_string (ponder_json_object (record, "error"), "message",
                                   ponder_state_label (ponder_record_state (record)));
}

static void
on_classified (PonderRun *run, gpointer self)
{
  ponder_page_complain (self, find_fault (run));
  take_prediction (self, ponder_run_result (run));
}

static void
set_path (JsonObject *params, const char *option, const char *path)
{
  JsonObject *input = json_object_new ();

  json_object_set_string_member (input, "path", path);
  json_object_set_object_member (params, option, input);
}

static void
classify (PonderAuthorsPage *self)
{
  g_autofree char *line = gtk_editable_get_chars (GTK_EDITABLE (self->line), 0, -1);
  g_autoptr (JsonObject) params = json_object_new ();

  if (self->model == NULL || *g_strstrip (line) == '\0')
    {
      ponder_asker_forget (self->classifier);
      take_prediction (self, NULL);
      return;
    }

  /* What was pasted may be several lines. */
  set_path (params, "model", self->model);
  json_object_set_string_member (params, "line", line);
  json_object_set_boolean_member (params, "document", TRUE);
  json_object_set_boolean_member (params, "explain", TRUE);
  ponder_asker_ask (self->classifier, "classify", params);
}

static void
on_line_changed (PonderAuthorsPage *self)
{
  self->is_line_own = gtk_entry_get_text_length (GTK_ENTRY (self->line)) > 0;
  classify (self);
}

static void
set_line (PonderPage *page, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (PONDER_AUTHORS_PAGE (page)->line), text);
}

/* A line to start with, until the user types one. */
static void
suggest_line (PonderAuthorsPage *self, const char *text)
{
  if (self->is_line_own)
    return;
  set_line (PONDER_PAGE (self), text);
  self->is_line_own = FALSE;
}

static void
on_judged (PonderRun *run, gpointer data)
{
  PonderAuthorsPage *self = data;
  JsonObject *result = find_fault (run) == NULL ? ponder_run_result (run) : NULL;
  JsonArray *samples = ponder_json_array (result, "samples");
  g_autofree char *caption = g_strdup_printf (
      g_str_equal (ponder_run_action (run)->name, "validate")
          ? _ ("Trained on four fifths, and tested on the other %s lines. A cell opens its lines.")
          : _ ("Tested on %s labelled lines. A cell opens its lines."),
      ponder_number_brief (ponder_json_number (result, "total", 0)).text);

  ponder_scoreboard_show (self->scoreboard, result, result != NULL ? caption : find_fault (run));
  if (ponder_json_length (samples) > 0 && gtk_entry_get_text_length (GTK_ENTRY (self->line)) == 0)
    suggest_line (self,
                  ponder_json_string (json_array_get_object_element (samples, 0), "text", ""));
}

/* With the options of the run that trained, whatever the form says by now. */
static void
compare_methods (PonderAuthorsPage *self, JsonObject *trained)
{
  g_autoptr (JsonObject) params = ponder_json_copy (trained);

  json_object_remove_member (params, "output");
  json_object_remove_member (params, "trace");
  json_object_set_array_member (params, "file", ponder_roll_inputs (self->roll));
  json_object_set_boolean_member (params, "all_methods", TRUE);
  ponder_scoreboard_show (self->scoreboard, NULL, _ ("Testing each method on lines held out…"));
  ponder_asker_ask (self->judge, "validate", params);
}

static void
evaluate (GtkWidget *widget, const char *path)
{
  PonderAuthorsPage *self = PONDER_AUTHORS_PAGE (widget);
  g_autoptr (JsonObject) params = json_object_new ();

  if (self->model == NULL)
    return;
  set_path (params, "model", self->model);
  set_path (params, "file", path);
  ponder_asker_forget (self->judge);
  ponder_asker_ask (self->judge, "evaluate", params);
}

static void
use_model (PonderAuthorsPage *self, const char *path)
{
  g_free (self->model);
  self->model = g_strdup (path);
  gtk_widget_set_sensitive (self->test_button, path != NULL);
  ponder_asker_forget (self->judge);
  ponder_asker_forget (self->classifier);
  ponder_scoreboard_show (self->scoreboard, NULL,
                          _ ("After a run, each method is tested on lines that it has not seen."));
  classify (self);
}

static void
take_up (PonderAuthorsPage *self, PonderRun *run)
{
  JsonObject *params = ponder_run_params (run), *result = ponder_run_result (run);
  const char *model = ponder_json_string (ponder_json_object (params, "model"), "path", NULL);

  if (ponder_run_action (run)->flags & PONDER_ACTION_TRAINS)
    {
      use_model (self, ponder_json_string (result, "output", NULL));
      compare_methods (self, params);
      return;
    }
  if (model != NULL && g_strcmp0 (model, self->model) != 0)
    use_model (self, model);
  if (ponder_json_member (result, "confusion") != NULL)
    on_judged (run, self);
  if (ponder_json_member (result, "predictions") != NULL)
    {
      ponder_asker_forget (self->classifier);
      take_prediction (self, result);
    }
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderAuthorsPage *self = PONDER_AUTHORS_PAGE (page);
  gint64 id =
      run != NULL && find_fault (run) == NULL ? ponder_record_id (ponder_run_record (run)) : 0;

  if (id != 0 && id != self->shown_job)
    take_up (self, run);
  else if (id == 0 && (run == NULL || (ponder_run_action (run)->flags & PONDER_ACTION_TRAINS)))
    use_model (self, NULL);
  self->shown_job = id;
}

static void
show_step (PonderPage *page, PonderStep step)
{
  PonderAuthorsPage *self = PONDER_AUTHORS_PAGE (page);

  g_clear_pointer (&self->prediction, json_object_unref);
  self->prediction = ponder_prediction_at (step);
  show_verdict (self);
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  JsonArray *predictions = ponder_json_array (result, "predictions");
  guint n_authors = ponder_json_length (ponder_json_array (result, "authors"));

  if (ponder_json_member (result, "accuracy") != NULL)
    return g_strdup_printf (
        _ ("%s%% right"),
        ponder_number_fixed (100 * ponder_json_number (result, "accuracy", 0), 1).text);
  if (ponder_json_length (predictions) == 1)
    return g_strdup_printf (
        _ ("Most likely %s"),
        ponder_json_string (json_array_get_object_element (predictions, 0), "author", ""));
  if (n_authors > 0)
    return g_strdup_printf (ngettext ("Learnt %u author", "Learnt %u authors", n_authors),
                            n_authors);
  return g_strdup (ponder_state_label (PONDER_STATE_DONE));
}

static gboolean
read_list (PonderPage *page, PonderReader *reader, GError **error)
{
  if (!ponder_roll_read (PONDER_AUTHORS_PAGE (page)->roll, reader, error))
    return FALSE;
  show_verdict (PONDER_AUTHORS_PAGE (page));
  return TRUE;
}

static char *
write_list (PonderPage *page)
{
  return ponder_roll_write (PONDER_AUTHORS_PAGE (page)->roll);
}

static gboolean
add_path (PonderPage *page, const char *path, GError **error)
{
  PonderAuthorsPage *self = PONDER_AUTHORS_PAGE (page);
  gint64 size, modified;

  if (!ponder_input_measure (path, &size, &modified, error))
    return FALSE;
  if (size == 0)
    return ponder_fail (error, PONDER_ERROR_INPUT, _ ("%s is empty"), path);
  if (g_str_has_suffix (path, ".tsv") && self->model == NULL)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("Press Run first: labelled lines need a model to test"));

  if (g_str_has_suffix (path, ".tsv"))
    evaluate (GTK_WIDGET (self), path);
  else if (g_str_has_suffix (path, ".safetensors"))
    use_model (self, path);
  else
    {
      ponder_roll_add (self->roll, path);
      suggest_line (self, "");
    }
  return TRUE;
}

static void
set_authors (PonderAuthorsPage *self, JsonObject *params, const char *option)
{
  g_autoptr (JsonArray) inputs = ponder_roll_inputs (self->roll);

  if (json_array_get_length (inputs) > 0)
    json_object_set_array_member (params, option, json_array_ref (inputs));
  if (ponder_roll_example (self->roll) != NULL)
    json_object_set_string_member (params, "example", ponder_roll_example (self->roll));
}

static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  PonderAuthorsPage *self = PONDER_AUTHORS_PAGE (page);

  if (action->flags & PONDER_ACTION_TRAINS)
    {
      set_authors (self, params, "file");
      if (ponder_json_member (params, "output") != NULL)
        return;

      g_autofree char *path = ponder_authors_place_model (params);
      json_object_set_string_member (params, "output", path);
      return;
    }

  json_object_set_string_member (params, "line", gtk_editable_get_text (GTK_EDITABLE (self->line)));
  json_object_set_boolean_member (params, "explain", TRUE);
  if (self->model != NULL && ponder_json_member (params, "method") == NULL)
    set_path (params, "model", self->model);
  else
    set_authors (self, params, "corpus");
}

/* Where an action takes a model, its authors are `corpus`, and `file` is what it is tried on. */
static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  PonderAuthorsPage *self = PONDER_AUTHORS_PAGE (page);
  const char *option = json_object_has_member (params, "corpus") ? "corpus" : "file";
  const char *example = ponder_json_string (params, "example", NULL);

  if (!ponder_roll_set (self->roll, ponder_json_array (params, option), folder, example, error))
    return FALSE;
  if (ponder_json_member (params, "line") != NULL && folder != NULL)
    set_line (page, ponder_json_string (params, "line", ""));
  else
    suggest_line (self, example != NULL ? PONDER_AUTHORS_EXAMPLE_LINE : "");
  return TRUE;
}

static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  JsonArray *predictions = ponder_json_array (job->answer, "predictions");
  g_autoptr (JsonObject) prediction =
      job->asks_step ? ponder_prediction_at (job->step)
      : ponder_json_length (predictions) == 1
          ? json_object_ref (json_array_get_object_element (predictions, 0))
          : NULL;

  return ponder_authors_print_prediction (paper, prediction)
         || ponder_authors_print_confusion (paper, ponder_json_array (job->answer, "authors"),
                                            job->answer)
         || ponder_authors_print_counts (paper, _ ("Lines given to each author"),
                                         ponder_json_object (job->answer, "counts"))
         || ponder_authors_print_counts (paper, _ ("Lines learnt from each author"),
                                         ponder_json_object (job->answer, "lines_by_author"));
}

static gboolean
print_line (PonderPaper *paper, gconstpointer exhibit, GError **error)
{
  return ponder_authors_print_prediction (paper, ((const PonderExhibit *) exhibit)->owner);
}

static char *
tabulate_line (const PonderExhibit *exhibit, GError **error)
{
  static const PonderCsvLayout layouts[] = { { "probabilities", "author,probability" }, { 0 } };

  return ponder_answer_to_csv (exhibit->owner, "classify", layouts, error);
}

/* The view is made of widgets, so the frame's picture of it would be only their scraps. */
static void
list_exhibits (PonderPage *page, GArray *exhibits)
{
  PonderAuthorsPage *self = PONDER_AUTHORS_PAGE (page);

  g_array_append_vals (
      g_array_set_size (exhibits, 0),
      &(PonderExhibit){ "line", _ ("The line"), print_line, tabulate_line, self->prediction },
      self->prediction != NULL);
  ponder_scoreboard_list_exhibits (self->scoreboard, exhibits);
}

static void
on_folder_chosen (GtkFileChooser *chooser, int response, PonderPage *page)
{
  g_autoptr (GFile) folder =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (folder != NULL && g_file_peek_path (folder) != NULL)
    ponder_page_open_file (page, g_file_peek_path (folder));
  g_object_unref (chooser);
}

static void
on_add_folder (GtkWidget *page)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (_ ("Add a Folder"), GTK_WINDOW (gtk_widget_get_root (page)),
                                   GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL);

  g_signal_connect_object (chooser, "response", G_CALLBACK (on_folder_chosen), page,
                           G_CONNECT_DEFAULT);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
on_test (GtkWidget *page)
{
  ponder_choose_file (page, NULL, evaluate);
}

static void
dispose (GObject *object)
{
  PonderAuthorsPage *self = PONDER_AUTHORS_PAGE (object);

  g_signal_handlers_disconnect_by_data (adw_style_manager_get_default (), self);
  g_clear_pointer (&self->classifier, ponder_asker_free);
  g_clear_pointer (&self->judge, ponder_asker_free);
  g_clear_pointer (&self->model, g_free);
  g_clear_pointer (&self->prediction, json_object_unref);
  G_OBJECT_CLASS (ponder_authors_page_parent_class)->dispose (object);
}

static void
ponder_authors_page_class_init (PonderAuthorsPageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "confusion", .beside = "authors" },
    { "predictions", "line,author", 1 },
    { "counts", "author,lines" },
    { "lines_by_author", "author,lines" },
    { 0 },
  };
  static const char *const actions[] = { "train", "classify", NULL };
  static const char *const own_options[] = {
    "line", "document", "explain", "model", "corpus", NULL
  };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  page->module = &ponder_authors_module;
  page->group = PONDER_GROUP_LEARNING;
  page->introduction =
      N_ ("Who wrote this line? Drop a text file or a folder for each author, and press Run. "
          "Then type a line: each word is shaded by whom it speaks for. Run Classify to step "
          "through it.");
  page->file_name = "authors.json";
  page->actions = actions;
  page->own_options = own_options;
  page->read = read_list;
  page->write = write_list;
  page->add_path = add_path;
  page->add_text = set_line;
  page->to_params = to_params;
  page->from_params = from_params;
  page->show_run = show_run;
  page->show_step = show_step;
  page->summarise = summarise;
  page->print_job = print_job;
  page->csv_layouts = csv_layouts;
  page->list_exhibits = list_exhibits;
}

static GtkWidget *
add_button (PonderAuthorsPage *self, const char *name, void (*clicked) (GtkWidget *page))
{
  GtkWidget *button = ponder_button_new (name, NULL, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked), self);
  ponder_page_add_tool (PONDER_PAGE (self), button);
  return button;
}

static void
ponder_authors_page_init (PonderAuthorsPage *self)
{
  GtkWidget *view = ponder_box_new (GTK_ORIENTATION_VERTICAL, 8, 10);
  GtkWidget *card =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                    "css-classes", (const char *[]){ "card", "padded", NULL }, NULL);

  self->classifier = ponder_asker_new (&ponder_authors_module, on_classified, self);
  self->judge = ponder_asker_new (&ponder_authors_module, on_judged, self);
  self->line = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Type or paste a line"),
                             "max-length", MAX_LINE_CHARACTERS, NULL);
  ponder_set_accessible_name (self->line, _ ("Line"));
  gtk_box_append (GTK_BOX (card), self->line);
  gtk_box_append (GTK_BOX (card), self->verdict = adw_bin_new ());
  gtk_box_append (GTK_BOX (view), GTK_WIDGET (self->roll = g_object_new (PONDER_TYPE_ROLL, NULL)));
  gtk_box_append (GTK_BOX (view), card);
  gtk_box_append (GTK_BOX (view),
                  GTK_WIDGET (self->scoreboard = g_object_new (PONDER_TYPE_SCOREBOARD, NULL)));
  ponder_page_set_view (PONDER_PAGE (self),
                        g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL));

  ponder_page_add_tool (PONDER_PAGE (self), ponder_button_new (_ ("Add File…"), NULL, "page.open"));
  add_button (self, _ ("Add Folder…"), on_add_folder);
  self->test_button = add_button (self, _ ("Test on Labelled Lines…"), on_test);

  g_signal_connect_swapped (self->line, "changed", G_CALLBACK (on_line_changed), self);
  g_signal_connect_swapped (self->roll, "edited", G_CALLBACK (ponder_page_edited), self);
  g_signal_connect_swapped (self->scoreboard, "picked", G_CALLBACK (set_line), self);
  g_signal_connect_swapped (adw_style_manager_get_default (), "notify::dark",
                            G_CALLBACK (show_verdict), self);
}
