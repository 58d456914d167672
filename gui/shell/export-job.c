#include "gui/shell/export-job.h"

#include "common/base/words.h"
#include "common/protocol/registry.h"
#include "gui/shell/pages.h"

static PonderRun *
load_run (gint64 id, GError **error)
{
  int descriptor = ponder_daemon_connect (TRUE, error);

  if (descriptor < 0)
    return NULL;

  g_autoptr (PonderClient) client = ponder_client_new (descriptor, NULL, NULL);
  g_autoptr (JsonObject) params = ponder_params_for_job (id);
  g_autoptr (JsonObject) record = ponder_client_call_sync (client, "job.get", params, error);

  if (record == NULL)
    return NULL;
  if (ponder_record_action (record) == NULL)
    ponder_fail (error, PONDER_ERROR_USAGE, _ ("No page can show this job"));
  else if (ponder_record_state (record) == PONDER_STATE_FAILED
           && ponder_json_object (record, "result") == NULL)
    ponder_fail (error, PONDER_ERROR_USAGE, _ ("Job %s failed, and has nothing to export: %s"),
                 ponder_number ((double) id).text,
                 ponder_json_string (ponder_json_object (record, "error"), "message", ""));
  else
    return ponder_run_load (client, record, error);
  return NULL;
}

static gboolean
go_to_step (PonderStill *still, gint64 step, GError **error)
{
  if (step == 0)
    return TRUE;
  if (still->step.trace == NULL)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("This job has no steps. Run it with --trace to record them"));
  if (step - 1 > still->step.index)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("This job’s last step is %s"),
                        ponder_number_grouped (still->step.index + 1).text);
  still->step.index = (guint) (step - 1);
  still->asks_step = TRUE;
  return TRUE;
}

static gboolean
print_picture (PonderPaper *paper, gconstpointer data, GError **error)
{
  const PonderExhibit *exhibit = data;

  return ((const PonderPageClass *) exhibit->detail)->print_job (paper, exhibit->owner, error);
}

static char *
tabulate_picture (const PonderExhibit *exhibit, GError **error)
{
  return ponder_page_class_tabulate (exhibit->detail, exhibit->owner, error);
}

static gboolean
refuse_chart (GArray *charts, const char *typed, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < charts->len; i++)
    g_ptr_array_add (names, (gpointer) g_array_index (charts, PonderExhibit, i).name);
  if (names->len == 0)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("This job has no charts"));

  g_autofree char *shown = ponder_excerpt (typed, -1);
  g_autofree char *advice = ponder_suggest (typed, names);
  return ponder_fail (error, PONDER_ERROR_USAGE, _ ("This job has no chart “%s”. %s"), shown,
                      advice);
}

/* A job that has no picture, such as some trainings, gives its first chart. */
static gboolean
save_still (const PonderPageClass *class, PonderStill *still, const char *path, GError **error)
{
  const PonderExhibit picture = { PONDER_EXHIBIT_PICTURE, NULL,  print_picture,
                                  tabulate_picture,       still, class };
  g_autoptr (GArray) charts = g_array_new (FALSE, FALSE, sizeof (PonderExhibit));
  g_autofree char *caption = ponder_run_word_check (still->run);
  g_autoptr (GError) fault = NULL;

  ponder_exhibits_add_charts (charts, still->run);
  if (still->chart != NULL && !class->names_own_charts)
    return ponder_exhibits_find (charts, still->chart) != NULL
               ? ponder_exhibit_save (ponder_exhibits_find (charts, still->chart), path, NULL,
                                      error)
               : refuse_chart (charts, still->chart, error);
  if (ponder_exhibit_save (&picture, path, caption, &fault))
    return TRUE;
  if (fault != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }
  if (charts->len > 0)
    return ponder_exhibit_save (&g_array_index (charts, PonderExhibit, 0), path, NULL, error);
  return ponder_fail (
      error, PONDER_ERROR_USAGE,
      ponder_run_result (still->run) == NULL || !ponder_paper_knows_format (path)
          ? _ ("This job has no data to export")
          : _ ("This job has no picture. A name that ends in .csv gets its result"));
}

gboolean
ponder_export_job (const PonderExportWish *wish, GError **error)
{
  g_autoptr (PonderRun) run =
      ponder_exhibit_check_path (wish->path, error) ? load_run (wish->id, error) : NULL;

  if (run == NULL)
    return FALSE;

  int page = ponder_pages_find (ponder_json_string (ponder_run_record (run), "module", NULL));
  PonderStill still = ponder_still_of (run);

  still.chart = wish->chart;
  return go_to_step (&still, wish->step, error)
         && save_still (g_type_class_peek (ponder_pages_get ((guint) page)->type), &still,
                        wish->path, error);
}
