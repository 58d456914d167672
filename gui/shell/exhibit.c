#include "gui/shell/exhibit.h"

#include "common/base/files.h"
#include "gui/widgets/metric-chart.h"

static PonderMetricChart
get_chart (const PonderExhibit *self)
{
  return (PonderMetricChart){ ponder_run_action (self->owner)->metrics,
                              ponder_run_samples (self->owner), self->detail };
}

static gboolean
print_chart (PonderPaper *paper, gconstpointer exhibit, GError **error)
{
  PonderMetricChart chart = get_chart (exhibit);

  ponder_metric_chart_print (&chart, paper);
  return TRUE;
}

static char *
tabulate_chart (const PonderExhibit *self, GError **error)
{
  PonderMetricChart chart = get_chart (self);

  return ponder_metric_chart_to_csv (&chart);
}

void
ponder_exhibits_add_charts (GArray *exhibits, PonderRun *run)
{
  const PonderFigure *metrics = run != NULL ? ponder_run_action (run)->metrics : NULL;
  guint32 measured =
      ponder_metrics_find_measured (metrics, run != NULL ? ponder_run_samples (run) : NULL);

  for (const PonderFigure *metric = metrics; metric != NULL && metric->name != NULL; metric++)
    if (ponder_metrics_are_charted (metrics, measured, metric))
      g_array_append_vals (exhibits,
                           &(PonderExhibit){ metric->name, _ (metric->label), print_chart,
                                             tabulate_chart, run, metric },
                           1);
}

PonderExhibit *
ponder_exhibits_find (GArray *exhibits, const char *name)
{
  for (guint i = 0; i < exhibits->len; i++)
    if (g_str_equal (g_array_index (exhibits, PonderExhibit, i).name, name))
      return &g_array_index (exhibits, PonderExhibit, i);
  return NULL;
}

gboolean
ponder_exhibit_check_path (const char *path, GError **error)
{
  const char *extension = strrchr (path, '.');
  g_autofree char *shown = g_filename_display_name (path);

  return ponder_paper_knows_format (path)
         || (extension != NULL && g_ascii_strcasecmp (extension, ".csv") == 0)
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("%s: the name must end in .svg, .pdf, .png or .csv"), shown);
}

static GString *
make_contents (const PonderExhibit *self, const char *path, const char *caption, GError **error)
{
  if (ponder_paper_knows_format (path))
    return self->print != NULL ? ponder_paper_print (path, self->print, self, caption, error)
                               : NULL;

  g_autofree char *csv = self->tabulate != NULL ? self->tabulate (self, error) : NULL;
  return csv != NULL ? g_string_new (csv) : NULL;
}

gboolean
ponder_exhibit_save (const PonderExhibit *self, const char *path, const char *caption,
                     GError **error)
{
  g_autoptr (GString) contents =
      ponder_exhibit_check_path (path, error) ? make_contents (self, path, caption, error) : NULL;

  return contents != NULL
         && ponder_file_write (path, contents->str, contents->len, PONDER_WRITE_DURABLE, error);
}
