/* The HMM page. Its problem is a model and observations, as one text: see problem.h. */
#include "gui/shell/page.h"
#include "common/problems/hmm/description.h"
#include "gui/pages/hmm/editor.h"
#include "gui/pages/hmm/edits.h"
#include "gui/pages/hmm/export.h"
#include "gui/pages/hmm/params.h"
#include "gui/pages/hmm/sequences.h"
#include "gui/pages/hmm/stage.h"
#include "gui/pages/hmm/summary.h"

/* Above this many cells a trace takes longer to fetch than anyone would watch it. */
#define MOST_CELLS_TRACED 20000
#define FIRST_ROLL_LENGTH 8
#define MAX_ROLL_LENGTH 5000

#define PONDER_TYPE_HMM_PAGE (ponder_hmm_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderHmmPage, ponder_hmm_page, PONDER, HMM_PAGE, PonderPage)

struct _PonderHmmPage
{
  PonderPage parent;
  PonderHmmStage *stage;
  PonderHmmEditor *editor; /* a reference */
  PonderHmmSequences *sequences;
  GtkWidget *tables, *length, *chooser, *adopt;
  PonderAsker *roller;

  PonderHmm *model;
  char *text; /* of the observations, as last they could be read */
  PonderHmmObservations *observations;
  gboolean is_json; /* the kind of file that was opened, which Save keeps */
  gboolean is_untraced;
  guint shown; /* the sequence, from 0 */
};

G_DEFINE_FINAL_TYPE (PonderHmmPage, ponder_hmm_page, PONDER_TYPE_PAGE)

static void
show_sequence (PonderHmmPage *self, guint index)
{
  PonderRun *run = ponder_page_get_run (PONDER_PAGE (self));
  guint count = self->observations->count;

  self->shown = count > 0 ? MIN (index, count - 1) : 0;
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (self->chooser)),
                            self->shown + 1, 1, MAX (count, 1), 1, 10, 0);
  gtk_widget_set_sensitive (self->chooser, count > 1);
  ponder_hmm_sequences_mark_line (self->sequences,
                                  count > 0 ? self->observations->sequences[self->shown].line : 0);
  ponder_hmm_stage_show (self->stage, self->model, self->observations, self->shown, run);
  gtk_widget_set_visible (self->adopt, ponder_hmm_stage_get_learnt (self->stage) != NULL
                                           && !ponder_run_is_live (run));
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderHmmPage *self = PONDER_HMM_PAGE (page);

  if (run != NULL)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->tables), FALSE);
  if (self->model != NULL)
    show_sequence (self,
                   (guint) ponder_json_integer (ponder_run_fault (run), "sequence", self->shown + 1)
                       - 1);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  ponder_hmm_stage_show_learnt (PONDER_HMM_PAGE (page)->stage, view);
}

static void
show_step (PonderPage *page, PonderStep step)
{
  PonderHmmPage *self = PONDER_HMM_PAGE (page);
  gint64 number = ponder_step_integer (step, "sequence");

  if (number > 0 && number != self->shown + 1)
    show_sequence (self, (guint) number - 1);
  if (number == self->shown + 1)
    ponder_hmm_stage_show_step (self->stage, step);
}

/* Shows copies of these, unless the observations do not fit the model. */
static gboolean
take (PonderHmmPage *self, const PonderHmm *model, const char *text, GError **error)
{
  PonderHmmObservations *observations =
      ponder_hmm_observations_parse (_ ("Sequences"), text, model->symbols, error);

  if (observations == NULL)
    return FALSE;

  g_autoptr (PonderHmm) old_model = self->model;
  g_autoptr (PonderHmmObservations) old_observations = self->observations;
  g_autofree char *old_text = self->text;
  self->model = ponder_hmm_copy (model);
  self->text = g_strchomp (g_strdup (text));
  self->observations = observations;
  ponder_hmm_sequences_set_text (self->sequences, self->text);
  if (old_model == NULL
      || !ponder_hmm_equal (self->model, ponder_hmm_editor_get_model (self->editor)))
    ponder_hmm_editor_set_model (self->editor, self->model);
  ponder_asker_forget (self->roller);
  ponder_page_clear_run (PONDER_PAGE (self));

  gboolean is_untraced = observations->total * self->model->n_states > MOST_CELLS_TRACED;
  if (is_untraced != self->is_untraced)
    ponder_page_set_option (PONDER_PAGE (self), "trace", is_untraced ? "false" : "true");
  self->is_untraced = is_untraced;
  return TRUE;
}

/* A model alone keeps the sequences on screen, if it can read them. */
static gboolean
take_model (PonderHmmPage *self, const PonderHmm *model, GError **error)
{
  return take (self, model,
               self->text != NULL && ponder_hmm_observations_fit (self->text, model->symbols)
                   ? self->text
                   : "",
               error);
}

static gboolean
take_problem (PonderHmmPage *self, const PonderHmmProblem *problem, const PonderHmm *model,
              GError **error)
{
  /* Reading the file itself gives a fault its place in that file. */
  g_autoptr (PonderHmmObservations) checked =
      problem->lines != NULL ? ponder_hmm_observations_read (problem->lines, model->symbols, error)
                             : NULL;

  if (problem->lines != NULL && checked == NULL)
    return FALSE;
  self->is_json = problem->is_json;
  return problem->text.text != NULL ? take (self, model, problem->text.text, error)
                                    : take_model (self, model, error);
}

/* Observations alone keep the model on screen, unless only the casino can read them. */
static gboolean
read_problem (PonderPage *page, PonderReader *reader, GError **error)
{
  PonderHmmPage *self = PONDER_HMM_PAGE (page);
  g_autoptr (PonderHmm) casino = ponder_hmm_new_casino ();
  g_auto (PonderHmmProblem) problem = { 0 };

  if (!ponder_hmm_problem_read (&problem, reader, error))
    return FALSE;
  if (problem.model != NULL)
    return take_problem (self, &problem, problem.model, error);

  gboolean needs_casino = !ponder_hmm_observations_fit (problem.text.text, self->model->symbols)
                          && ponder_hmm_observations_fit (problem.text.text, casino->symbols);
  return take_problem (self, &problem, needs_casino ? casino : self->model, error);
}

static char *
write_problem (PonderPage *page)
{
  PonderHmmPage *self = PONDER_HMM_PAGE (page);

  return ponder_hmm_problem_print (self->model, self->text, self->is_json);
}

/* The two go apart, since the file that was opened may have had only one of them. What is typed is
 * sent even if it cannot be read, so that Run says why, and never runs something else. */
static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  PonderHmmPage *self = PONDER_HMM_PAGE (page);
  g_autoptr (PonderHmm) casino = ponder_hmm_new_casino ();
  g_autofree char *typed = ponder_hmm_sequences_get_text (self->sequences);

  if (self->is_json || !g_str_equal (typed, self->text))
    ponder_hmm_params_set (params, "file", _ ("Sequences"),
                           g_strconcat (*typed != '\0' ? typed : "#", "\n", NULL));
  else
    PONDER_PAGE_CLASS (ponder_hmm_page_parent_class)->to_params (page, action, params);
  if (!ponder_hmm_equal (self->model, casino))
    ponder_hmm_params_set (params, "model", _ ("Model"), ponder_hmm_print (self->model, NULL));
}

static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  g_autoptr (PonderReader) file = NULL;
  g_auto (PonderHmmProblem) problem = { 0 };

  PONDER_HMM_PAGE (page)->shown = 0;
  return ponder_hmm_params_open (params, folder, &file, &problem, error)
         && take_problem (PONDER_HMM_PAGE (page), &problem, problem.model, error);
}

static void
edit (PonderHmmPage *self, const PonderHmm *model, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (take (self, model, text, &error))
    ponder_page_edited (PONDER_PAGE (self));
  ponder_page_complain (PONDER_PAGE (self), error != NULL ? error->message : NULL);
}

static void
on_cursor_moved (PonderHmmPage *self)
{
  guint line = ponder_hmm_sequences_get_line (self->sequences), index = 0;

  while (index + 1 < self->observations->count
         && self->observations->sequences[index + 1].line <= line)
    index++;
  if (index != self->shown)
    show_sequence (self, index);
}

static void
on_typed (PonderHmmPage *self)
{
  g_autofree char *text = ponder_hmm_sequences_get_text (self->sequences);

  edit (self, self->model, text);
  on_cursor_moved (self);
}

static void
on_chosen (PonderHmmPage *self)
{
  guint index = (guint) gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->chooser)) - 1;

  if (self->model != NULL && index != self->shown)
    show_sequence (self, index);
}

static void
on_model_edited (PonderHmmPage *self)
{
  const PonderHmm *model = ponder_hmm_editor_get_model (self->editor);
  g_autofree char *text =
      ponder_hmm_observations_fit (self->text, model->symbols)
          ? g_strdup (self->text)
          : ponder_hmm_respell (self->observations, self->model->symbols, model->symbols);

  edit (self, model, text);
}

static void
on_adopt (PonderHmmPage *self)
{
  edit (self, ponder_hmm_stage_get_learnt (self->stage), self->text);
}

static void
on_rolled (PonderRun *run, gpointer data)
{
  PonderHmmPage *self = data;
  JsonObject *result = ponder_run_result (run);
  JsonArray *rolled = ponder_json_array (result, "sequences");

  if (ponder_json_length (rolled) == 0)
    {
      JsonObject *error = ponder_json_object (ponder_run_record (run), "error");
      ponder_page_complain (
          data, ponder_json_string (result, "reason", ponder_json_string (error, "message", NULL)));
      return;
    }

  JsonArray *symbols =
      ponder_json_array (ponder_node_object (json_array_get_element (rolled, 0)), "symbols");
  g_autoptr (GString) text = g_string_new (self->text);
  for (guint t = 0; t < ponder_json_length (symbols); t++)
    g_string_append_printf (text, "%s%s",
                            t > 0           ? " "
                            : text->len > 0 ? "\n"
                                            : "",
                            json_array_get_string_element (symbols, t));
  self->shown = self->observations->count;
  edit (self, self->model, text->str);
}

static void
on_roll (PonderHmmPage *self)
{
  g_autoptr (JsonObject) params = json_object_new ();

  ponder_hmm_params_set (params, "model", _ ("Model"), ponder_hmm_print (self->model, NULL));
  gtk_spin_button_update (GTK_SPIN_BUTTON (self->length));
  json_object_set_int_member (params, "length",
                              gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->length)));
  ponder_asker_ask (self->roller, "generate", params);
}

static void
on_tables_toggled (PonderHmmPage *self, GtkToggleButton *button)
{
  ponder_hmm_stage_cover (self->stage,
                          gtk_toggle_button_get_active (button) ? GTK_WIDGET (self->editor) : NULL);
}

static void
dispose (GObject *object)
{
  PonderHmmPage *self = PONDER_HMM_PAGE (object);

  g_clear_pointer (&self->roller, ponder_asker_free);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (ponder_hmm_page_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  PonderHmmPage *self = PONDER_HMM_PAGE (object);

  g_clear_pointer (&self->model, ponder_hmm_free);
  g_clear_pointer (&self->observations, ponder_hmm_observations_free);
  g_free (self->text);
  G_OBJECT_CLASS (ponder_hmm_page_parent_class)->finalize (object);
}

static void
ponder_hmm_page_class_init (PonderHmmPageClass *class)
{
  static const char *const actions[] = { "decode", "posterior", "train", NULL };
  static const char *const own_options[] = { "model", NULL };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  page->module = &ponder_hmm_module;
  page->group = PONDER_GROUP_PROBABILITY;
  page->introduction =
      N_ ("A hidden state moves along the arrows, and each time shows a symbol. Type or roll the "
          "symbols that were seen, and press Run to work out the states behind them.");
  page->file_name = "hmm.txt";
  page->answer_hint = N_ ("A line of states for each sequence, with its probability or without.");
  page->actions = actions;
  page->own_options = own_options;
  page->read = read_problem;
  page->write = write_problem;
  page->to_params = to_params;
  page->from_params = from_params;
  page->show_run = show_run;
  page->show_view = show_view;
  page->show_step = show_step;
  page->summarise = ponder_hmm_summarise;
  page->print_job = ponder_hmm_print_job;
  page->tabulate_job = ponder_hmm_tabulate_job;
}

static GtkWidget *
make_spin_button (const char *name, int value, int maximum)
{
  GtkWidget *button = gtk_spin_button_new_with_range (1, maximum, 1);

  g_object_set (button, "value", (double) value, "width-chars", 3, "max-width-chars", 3,
                "tooltip-text", name, NULL);
  ponder_set_accessible_name (button, name);
  return button;
}

static void
add_tools (PonderHmmPage *self)
{
  PonderPage *page = PONDER_PAGE (self);
  GtkWidget *roll = ponder_button_new (_ ("Roll"), NULL, NULL);
  GtkWidget *rolling =
      g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "linked", NULL }, NULL);

  self->tables = gtk_toggle_button_new_with_label (_ ("Tables"));
  self->length = make_spin_button (_ ("Symbols to roll"), FIRST_ROLL_LENGTH, MAX_ROLL_LENGTH);
  self->chooser = make_spin_button (_ ("Sequence shown"), 1, 1);
  self->adopt = ponder_button_new (_ ("Use the Learnt Model"), NULL, NULL);
  ponder_set_accessible_name (self->tables, _ ("Tables"));
  g_signal_connect_swapped (self->tables, "toggled", G_CALLBACK (on_tables_toggled), self);
  g_signal_connect_swapped (roll, "clicked", G_CALLBACK (on_roll), self);
  g_signal_connect_swapped (self->chooser, "value-changed", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (self->adopt, "clicked", G_CALLBACK (on_adopt), self);
  gtk_box_append (GTK_BOX (rolling), roll);
  gtk_box_append (GTK_BOX (rolling), self->length);
  ponder_page_add_tool (page, self->tables);
  ponder_page_add_tool (page, rolling);
  ponder_page_add_tool (
      page, g_object_new (GTK_TYPE_LABEL, "label", _ ("Sequence"), "margin-start", 12, NULL));
  ponder_page_add_tool (page, self->chooser);
  ponder_page_add_card (page, self->adopt);
}

static void
ponder_hmm_page_init (PonderHmmPage *self)
{
  GtkWidget *view = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);

  self->stage = g_object_new (PONDER_TYPE_HMM_STAGE, NULL);
  self->editor = g_object_ref_sink (g_object_new (PONDER_TYPE_HMM_EDITOR, NULL));
  self->sequences = g_object_new (PONDER_TYPE_HMM_SEQUENCES, NULL);
  self->roller = ponder_asker_new (&ponder_hmm_module, on_rolled, self);
  g_signal_connect_swapped (self->editor, "edited", G_CALLBACK (on_model_edited), self);
  g_signal_connect_swapped (self->sequences, "typed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (self->sequences, "moved", G_CALLBACK (on_cursor_moved), self);
  gtk_box_append (GTK_BOX (view), GTK_WIDGET (self->stage));
  gtk_box_append (GTK_BOX (view), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (GTK_BOX (view), GTK_WIDGET (self->sequences));
  ponder_page_set_view (PONDER_PAGE (self), view);
  add_tools (self);
}
