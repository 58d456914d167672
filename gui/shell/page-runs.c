/* The part of a page's frame that starts a run, follows it, and steps through it. */
#include "gui/shell/page-private.h"

#include "common/protocol/registry.h"
#include "gui/shell/memory.h"

/* A preview has no Cancel, and holds up the next. */
#define RECENT_JOBS 200
#define PREVIEW_SECONDS 2.0

static PonderRival *
get_rival (PonderPage *self)
{
  return &ponder_page_private (self)->rival;
}

PonderRun *
ponder_page_get_run (PonderPage *self)
{
  return ponder_page_private (self)->run;
}

/* The trace that the timeline can play of a run, which may be NULL. */
static const PonderTrace *
get_trace (PonderPage *self, PonderRun *run)
{
  return run != NULL && PONDER_PAGE_GET_CLASS (self)->module->word_step != NULL
             ? ponder_run_trace (run)
             : NULL;
}

static guint
count_steps (PonderPage *self, PonderRun *run)
{
  return get_trace (self, run) != NULL ? ponder_trace_length (get_trace (self, run)) : 0;
}

/* Adds the words for the step at which the timeline has a run. The shorter of two runs stays at its
 * last. FALSE where there are no steps. */
static gboolean
tell_step (PonderPage *self, PonderRun *run, const char *side, GString *words, PonderStep *step)
{
  guint position = ponder_timeline_get_position (ponder_page_private (self)->timeline);
  guint n_steps = count_steps (self, run);

  if (n_steps == 0)
    return FALSE;
  *step = ponder_trace_step (get_trace (self, run), MIN (position, n_steps - 1));
  if (get_rival (self)->run != NULL)
    g_string_append_printf (words, "%s%s · ", words->len > 0 ? "\n" : "", side);
  g_string_append_printf (words,
                          ponder_trace_is_capped (step->trace)
                              ? _ ("Step %s of the first %s, where the trace reached its limit: ")
                              : _ ("Step %s of %s: "),
                          ponder_number_grouped (step->index + 1).text,
                          ponder_number_grouped (n_steps).text);
  PONDER_PAGE_GET_CLASS (self)->module->word_step (*step, words);
  return TRUE;
}

static void
show_step (PonderPage *self)
{
  PonderPageClass *class = PONDER_PAGE_GET_CLASS (self);
  PonderPagePrivate *priv = ponder_page_private (self);
  g_autoptr (GString) words = g_string_new (NULL);
  PonderStep step;

  if (tell_step (self, priv->run, _ ("Left"), words, &step))
    {
      ponder_charts_mark_step (priv->charts, step);
      if (class->show_step != NULL)
        class->show_step (self, step);
    }
  if (tell_step (self, get_rival (self)->run, _ ("Right"), words, &step))
    get_rival (self)->handlers->show_step (self, step);
  gtk_label_set_text (GTK_LABEL (priv->words),
                      words->len > 0 ? words->str : _ (class->introduction));
  ponder_label_keep_cells (priv->words);
}

/* The page's run while that is live, or else the rival while that is, or else NULL. */
static PonderRun *
get_live_run (PonderPage *self)
{
  PonderRun *runs[] = { ponder_page_get_run (self), get_rival (self)->run };

  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    if (runs[i] != NULL && ponder_run_is_live (runs[i]))
      return runs[i];
  return NULL;
}

static void
show_charts (PonderPagePrivate *priv)
{
  ponder_charts_show (priv->charts,
                      priv->run != NULL ? ponder_run_action (priv->run)->metrics : NULL,
                      priv->run != NULL ? ponder_run_samples (priv->run) : NULL);
}

static void
show_buttons (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  PonderRun *live = get_live_run (self);
  gboolean is_live = live != NULL;
  const char *name =
      is_live && ponder_record_state (ponder_run_record (live)) == PONDER_STATE_PAUSED
          ? _ ("Resume")
          : _ ("Pause");

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.run", !is_live);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.check", !is_live);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.pause", is_live);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.cancel", is_live);
  gtk_button_set_label (GTK_BUTTON (priv->pause), name);
  ponder_set_accessible_name (priv->pause, name);
}

static void
show_run (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  PonderRival *rival = get_rival (self);

  show_buttons (self);
  show_charts (priv);
  ponder_page_show_outcome (self);
  ponder_timeline_reset (priv->timeline,
                         MAX (count_steps (self, priv->run), count_steps (self, rival->run)),
                         priv->plays_trace);
  PONDER_PAGE_GET_CLASS (self)->show_run (self, priv->run);
  if (rival->handlers != NULL)
    rival->handlers->show_run (self, rival->run);
  show_step (self);
}

static void
on_changed (PonderPage *self)
{
  PonderRun *run = ponder_page_private (self)->run;
  JsonObject *record = ponder_run_record (run);

  if (ponder_json_boolean (record, "history"))
    ponder_remember (
        PONDER_PAGE_GET_CLASS (self)->module->name,
        ponder_run_is_live (run) ? ponder_number ((double) ponder_record_id (record)).text : NULL);
  ponder_page_note_run (self);
  show_run (self);
}

static void
on_progressed (PonderPage *self)
{
  PonderPageClass *class = PONDER_PAGE_GET_CLASS (self);
  PonderPagePrivate *priv = ponder_page_private (self);

  show_charts (priv);
  ponder_page_show_outcome (self);
  if (class->show_view != NULL && ponder_run_view (priv->run) != NULL)
    class->show_view (self, ponder_run_view (priv->run));
}

static void
on_rival_progressed (PonderPage *self)
{
  PonderRival *rival = get_rival (self);

  if (ponder_run_view (rival->run) != NULL)
    rival->handlers->show_view (self, ponder_run_view (rival->run));
}

/* Takes over `run`, which may be NULL. Any rival goes. */
static void
set_run (PonderPage *self, PonderRun *run, gboolean plays_trace)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  g_autoptr (PonderRun) before = priv->run;
  g_autoptr (PonderRun) rival = g_steal_pointer (&get_rival (self)->run);

  if (rival != NULL)
    g_signal_handlers_disconnect_by_data (rival, self);
  if (before != NULL)
    g_signal_handlers_disconnect_by_data (before, self);
  priv->run = run;
  priv->plays_trace = plays_trace;
  if (run != NULL)
    {
      g_signal_connect_swapped (run, "changed", G_CALLBACK (on_changed), self);
      g_signal_connect_swapped (run, "progressed", G_CALLBACK (on_progressed), self);
      g_signal_connect_swapped (run, "loaded", G_CALLBACK (show_run), self);
    }
  ponder_page_follow_checking (self);
  show_run (self);
}

void
ponder_page_clear_run (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);

  if (get_live_run (self) != NULL)
    ponder_toast (self, _ ("The job goes on, on the Jobs page"));
  ponder_asker_forget (priv->previewer);
  set_run (self, NULL, FALSE);
}

void
ponder_page_set_rival (PonderPage *self, const PonderRivalHandlers *handlers)
{
  GtkWidget *words = ponder_page_private (self)->words;

  ponder_page_clear_run (self);
  get_rival (self)->handlers = handlers;

  /* Two steps' words must fit where one's did. */
  (handlers != NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (words, "caption");
  show_run (self);
}

static void
start_rival (PonderPage *self, JsonObject *first_params)
{
  PonderRival *rival = get_rival (self);
  g_autoptr (JsonObject) params = ponder_json_copy (first_params);

  json_object_remove_member (params, "output");
  rival->handlers->to_params (self, params);
  rival->run = ponder_run_submit (PONDER_PAGE_GET_CLASS (self)->module,
                                  ponder_page_chosen_action (self), params, TRUE);
  g_signal_connect_object (rival->run, "changed", G_CALLBACK (show_run), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rival->run, "loaded", G_CALLBACK (show_run), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rival->run, "progressed", G_CALLBACK (on_rival_progressed), self,
                           G_CONNECT_SWAPPED);
}

void
ponder_page_start (PonderPage *self, const PonderAction *action, JsonObject *params)
{
  ponder_asker_forget (ponder_page_private (self)->previewer);
  set_run (self, ponder_run_submit (PONDER_PAGE_GET_CLASS (self)->module, action, params, TRUE),
           TRUE);
}

static void
on_run (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PonderPage *self = PONDER_PAGE (widget);
  g_autoptr (JsonObject) params = ponder_page_make_params (self, NULL);

  if (params == NULL)
    return;
  ponder_page_start (self, ponder_page_chosen_action (self), params);
  if (get_rival (self)->handlers != NULL)
    start_rival (self, params);
}

static void
on_previewed (PonderRun *run, gpointer self)
{
  set_run (self, g_object_ref (run), FALSE);
}

void
ponder_page_preview (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  g_autoptr (JsonObject) params =
      get_live_run (self) == NULL && gtk_widget_get_visible (priv->steps)
          ? ponder_page_make_params (self, NULL)
          : NULL;

  if (params == NULL)
    return;
  json_object_set_boolean_member (params, "trace", FALSE);
  json_object_set_double_member (
      params, "time_limit",
      MIN (PREVIEW_SECONDS, ponder_json_number (params, "time_limit", PREVIEW_SECONDS)));
  json_object_remove_member (params, "output");
  ponder_asker_ask (priv->previewer, ponder_page_chosen_action (self)->name, params);
}

void
ponder_page_open_job (PonderPage *self, JsonObject *record)
{
  const PonderAction *action = ponder_record_action (record);
  g_autofree char *subject = ponder_record_subject (record);
  g_autofree char *job =
      g_strdup_printf (_ ("Job %s"), ponder_number ((double) ponder_record_id (record)).text);
  g_autofree char *name = g_strjoin (" · ", job, *subject != '\0' ? subject : NULL, NULL);

  if (action == NULL
      || !ponder_page_open_params (self, action, ponder_json_object (record, "params"),
                                   ponder_json_string (record, "folder", NULL), name))
    return;
  if (action->checks != NULL)
    ponder_page_take_answer (self, ponder_json_object (record, "params"),
                             ponder_json_string (record, "folder", NULL));
  set_run (self, ponder_run_open (record), FALSE);
  ponder_page_note_run (self);
}

static void
on_job_found (gpointer owner, JsonObject *record, const GError *error)
{
  PonderPagePrivate *priv = ponder_page_private (owner);

  if (record == NULL || !ponder_state_is_live (ponder_record_state (record)))
    ponder_remember (PONDER_PAGE_GET_CLASS (owner)->module->name, NULL);
  if (record != NULL && priv->run == NULL && !ponder_document_can_move (priv->document, -1))
    ponder_page_open_job (owner, record);
}

static void
on_jobs_listed (gpointer owner, JsonObject *reply, const GError *error)
{
  JsonArray *jobs = ponder_json_array (reply, "jobs");

  for (guint i = 0; i < ponder_json_length (jobs); i++)
    {
      JsonObject *record = ponder_node_object (json_array_get_element (jobs, i));
      const PonderAction *action = ponder_record_action (record);

      if (action != NULL && (action->flags & PONDER_ACTION_TRAINS)
          && ponder_state_is_live (ponder_record_state (record))
          && g_str_equal (ponder_json_string (record, "module", ""),
                          PONDER_PAGE_GET_CLASS (owner)->module->name))
        {
          ponder_link_call_job ("job.get", ponder_record_id (record), owner, on_job_found);
          return;
        }
    }
}

static gboolean
can_train (const PonderModule *module)
{
  for (const PonderAction *action = module->actions; action->name != NULL; action++)
    if (action->flags & PONDER_ACTION_TRAINS)
      return TRUE;
  return FALSE;
}

/* The page's own job comes first, and then training that any client has under way. */
void
ponder_page_find_job (PonderPage *self)
{
  g_autofree char *remembered = ponder_recall (PONDER_PAGE_GET_CLASS (self)->module->name);
  gint64 id;

  if (remembered != NULL && ponder_parse_integer (remembered, -1, &id))
    ponder_link_call_job ("job.get", id, self, on_job_found);
  else if (can_train (PONDER_PAGE_GET_CLASS (self)->module))
    {
      g_autoptr (JsonObject) params = json_object_new ();
      json_object_set_int_member (params, "count", RECENT_JOBS);
      ponder_link_call ("job.list", params, self, on_jobs_listed);
    }
}

static void
on_pause (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ponder_run_toggle_pause (ponder_page_get_run (PONDER_PAGE (widget)));
  if (get_rival (PONDER_PAGE (widget))->run != NULL)
    ponder_run_toggle_pause (get_rival (PONDER_PAGE (widget))->run);
}

static void
on_cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ponder_run_cancel (ponder_page_get_run (PONDER_PAGE (widget)));
  if (get_rival (PONDER_PAGE (widget))->run != NULL)
    ponder_run_cancel (get_rival (PONDER_PAGE (widget))->run);
}

void
ponder_page_seek (PonderPage *self, guint index)
{
  PonderTimeline *timeline = ponder_page_private (self)->timeline;

  ponder_timeline_step (timeline, (int) index - (int) ponder_timeline_get_position (timeline));
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ponder_timeline_step (ponder_page_private (PONDER_PAGE (widget))->timeline,
                        g_str_has_suffix (action, "back") ? -1 : 1);
}

void
ponder_page_runs_init (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);

  priv->previewer = ponder_asker_new (PONDER_PAGE_GET_CLASS (self)->module, on_previewed, self);
  g_signal_connect_swapped (priv->timeline, "moved", G_CALLBACK (show_step), self);
}

void
ponder_page_runs_class_init (PonderPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_install_action (widget_class, "page.run", NULL, on_run);
  gtk_widget_class_install_action (widget_class, "page.pause", NULL, on_pause);
  gtk_widget_class_install_action (widget_class, "page.cancel", NULL, on_cancel);
  gtk_widget_class_install_action (widget_class, "page.step-back", NULL, on_step);
  gtk_widget_class_install_action (widget_class, "page.step-forward", NULL, on_step);
  gtk_widget_class_install_action (widget_class, "page.copy-command", NULL,
                                   ponder_page_copy_command);
}
