/* The part of a page's frame that says how a run went, beside the earlier ones. */
#include "gui/shell/page-private.h"

#include <math.h>

#include "gui/widgets/comparison.h"

#define MAX_EARLIER 40
#define MAX_EARLIER_SHOWN 8

typedef struct
{
  char *problem; /* a GRefString */
  const PonderAction *action;
  JsonObject *record; /* with only the scalars of its result */
} Earlier;

static char *
word_headline (PonderPage *self, PonderRun *run)
{
  JsonObject *record = ponder_run_record (run);
  PonderState state = ponder_record_state (record);

  if (state == PONDER_STATE_FAILED)
    return g_strdup (ponder_json_string (ponder_json_object (record, "error"), "message", ""));
  if (state != PONDER_STATE_DONE)
    return g_strdup (ponder_state_label (state));
  if (ponder_run_is_check (run))
    return g_strdup (ponder_run_word_verdict (run));
  if (ponder_record_exit (record) == PONDER_EXIT_NO)
    return g_strdup (ponder_json_string (ponder_run_result (run), "reason", ""));
  return PONDER_PAGE_GET_CLASS (self)->summarise (self, run);
}

static char *
word_details (PonderRun *run)
{
  const PonderAction *action = ponder_run_action (run);
  JsonObject *progress = ponder_run_progress (run), *result = ponder_run_result (run);
  g_autofree char *figures =
      result != NULL
          ? ponder_figures_summarise (action->scalars, result)
          : ponder_figures_summarise (action->metrics, ponder_json_object (progress, "metrics"));
  double seconds = ponder_run_is_live (run)
                       ? ponder_json_number (progress, "elapsed", 0)
                       : ponder_json_number (ponder_run_record (run), "wall_seconds", 0);

  return *figures != '\0' ? g_strjoin (" · ", figures, ponder_duration (seconds).text, NULL) : NULL;
}

static char *
word_warnings (PonderRun *run)
{
  JsonArray *warnings = ponder_json_array (ponder_run_record (run), "warnings");
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < ponder_json_length (warnings); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            ponder_node_string (json_array_get_element (warnings, i)));
  return g_string_free (text, FALSE);
}

/* `run` is a check, or NULL. */
static void
show_check (PonderPage *self, PonderRun *run)
{
  JsonObject *result = run != NULL ? ponder_run_result (run) : NULL;
  g_autofree char *headline = run != NULL ? word_headline (self, run) : NULL;
  g_autofree char *warnings = run != NULL ? word_warnings (run) : NULL;
  gboolean has_failed =
      run != NULL && ponder_record_state (ponder_run_record (run)) == PONDER_STATE_FAILED;

  ponder_check_pane_show (
      ponder_page_private (self)->check_pane, ponder_json_string (result, "verdict", NULL),
      has_failed ? _ ("Not Checked") : headline,
      has_failed ? headline : ponder_json_string (result, "explanation", NULL), warnings);
}

void
ponder_page_show_outcome (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  PonderRun *run = ponder_run_is_check (priv->run) ? NULL : priv->run;
  g_autofree char *headline = run != NULL ? word_headline (self, run) : NULL;
  g_autofree char *details = run != NULL ? word_details (run) : NULL;
  g_autofree char *warnings = run != NULL ? word_warnings (run) : NULL;
  double fraction = run != NULL && ponder_run_is_live (run)
                        ? ponder_json_number (ponder_run_progress (run), "fraction", NAN)
                        : NAN;

  gtk_widget_set_visible (priv->outcome, run != NULL);
  ponder_label_show (priv->headline, headline);
  ponder_label_show (priv->details, details);
  ponder_label_show (priv->warnings, warnings);
  gtk_widget_set_visible (priv->progress, fraction >= 0);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (priv->progress), fmax (fraction, 0));
  if (priv->check_pane != NULL)
    show_check (self, run == NULL ? priv->run : NULL);
}

static void
free_earlier (gpointer data)
{
  Earlier *earlier = data;

  g_ref_string_release (earlier->problem);
  json_object_unref (earlier->record);
  g_free (earlier);
}

static void
copy_if_scalar (JsonObject *result, const char *key, JsonNode *value, gpointer scalars)
{
  if (JSON_NODE_HOLDS_VALUE (value))
    json_object_set_member (scalars, key, json_node_copy (value));
}

void
ponder_page_note_run (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  JsonObject *record = ponder_run_record (priv->run);

  if (ponder_record_state (record) != PONDER_STATE_DONE || ponder_run_result (priv->run) == NULL)
    return;
  if (priv->earlier == NULL)
    priv->earlier = g_ptr_array_new_with_free_func (free_earlier);
  for (guint i = 0; i < priv->earlier->len; i++)
    if (ponder_record_id (((Earlier *) priv->earlier->pdata[i])->record)
        == ponder_record_id (record))
      return;

  Earlier earlier = { g_ref_string_acquire (ponder_document_text (priv->document)),
                      ponder_run_action (priv->run), ponder_json_copy (record) };
  json_object_set_object_member (earlier.record, "result", json_object_new ());
  json_object_foreach_member (ponder_run_result (priv->run), copy_if_scalar,
                              ponder_json_object (earlier.record, "result"));
  g_ptr_array_add (priv->earlier, g_memdup2 (&earlier, sizeof earlier));
  if (priv->earlier->len > MAX_EARLIER)
    g_ptr_array_remove_index (priv->earlier, 0);
  ponder_page_show_earlier (self);
}

void
ponder_page_carry_earlier (PonderPage *self, const char *before)
{
  PonderPagePrivate *priv = ponder_page_private (self);

  for (guint i = 0; priv->earlier != NULL && i < priv->earlier->len; i++)
    {
      Earlier *earlier = priv->earlier->pdata[i];

      if (!g_str_equal (earlier->problem, before))
        continue;
      g_ref_string_release (earlier->problem);
      earlier->problem = g_ref_string_acquire (ponder_document_text (priv->document));
    }
}

void
ponder_page_show_earlier (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  g_autoptr (GPtrArray) records = g_ptr_array_new ();

  for (guint i = priv->earlier != NULL ? priv->earlier->len : 0;
       i-- > 0 && records->len < MAX_EARLIER_SHOWN;)
    {
      const Earlier *earlier = priv->earlier->pdata[i];
      if (earlier->action == ponder_page_chosen_action (self)
          && g_str_equal (earlier->problem, ponder_document_text (priv->document)))
        g_ptr_array_insert (records, 0, earlier->record);
    }
  adw_bin_set_child (
      ADW_BIN (priv->comparison),
      records->len > 0 ? ponder_comparison_new (ponder_page_chosen_action (self), records) : NULL);
  gtk_widget_set_visible (priv->comparison, records->len > 0);
}
