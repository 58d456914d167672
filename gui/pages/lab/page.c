/* The Experiments page: a sweep's design, and the table and chart of its runs or of any CSV. */
#include "common/base/files.h"
#include "common/problems/lab/description.h"
#include "common/protocol/input.h"
#include "common/protocol/option-value.h"
#include "gui/pages/lab/builder.h"
#include "gui/pages/lab/chart.h"
#include "gui/pages/lab/guess.h"
#include "gui/pages/lab/job.h"
#include "gui/pages/lab/rows.h"

#define PONDER_TYPE_LAB_PAGE (ponder_lab_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderLabPage, ponder_lab_page, PONDER, LAB_PAGE, PonderPage)

struct _PonderLabPage
{
  PonderPage parent;
  PonderLabBuilder *builder;
  PonderLabChart *chart;
  PonderLabRows *rows;
  PonderLedger *ledger;
  gint64 size, modified; /* of the run's table, as it was read */
};

G_DEFINE_FINAL_TYPE (PonderLabPage, ponder_lab_page, PONDER_TYPE_PAGE)

/* Takes over `ledger`, which may be NULL. `file` names one that is no run's. */
static void
show_ledger (PonderLabPage *self, PonderLedger *ledger, const char *file, const char *measure)
{
  g_autoptr (PonderLedger) before = self->ledger;

  self->ledger = ledger;
  ponder_lab_chart_show (self->chart, ledger, measure);
  ponder_lab_rows_show (self->rows, ledger, file);
}

static void
show_table (PonderLabPage *self, PonderRun *run)
{
  const char *folder = ponder_json_string (ponder_run_record (run), "folder", NULL);
  g_autofree char *path =
      folder != NULL ? g_build_filename (folder, PONDER_FILE_TABLE, NULL) : NULL;
  gint64 size = 0, modified = 0;

  if (path != NULL && ponder_input_measure (path, &size, &modified, NULL) && size == self->size
      && modified == self->modified)
    return;
  self->size = size;
  self->modified = modified;
  show_ledger (self, size > 0 ? ponder_lab_open_table (path, NULL, NULL) : NULL, NULL,
               ponder_lab_guess_measure (ponder_lab_builder_get (self->builder)->action));
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderLabPage *self = PONDER_LAB_PAGE (page);

  if (run != NULL)
    {
      show_table (self, run);
      return;
    }
  self->modified = 0;
  show_ledger (self, NULL, NULL, NULL);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  show_table (PONDER_LAB_PAGE (page), ponder_page_get_run (page));
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  gint64 count = ponder_json_integer (ponder_run_result (run), "runs", 0);

  return g_strdup_printf (ngettext ("%s run has ended", "%s runs have ended", (gulong) count),
                          ponder_number_grouped (count).text);
}

static gboolean
add_table (PonderPage *page, const char *path, GError **error)
{
  g_autofree char *encoding = ponder_page_get_encoding (page);
  g_autofree char *name = g_filename_display_basename (path);
  PonderLedger *ledger = ponder_lab_open_table (path, encoding, error);

  if (ledger == NULL)
    return FALSE;
  ponder_page_clear_run (page);
  show_ledger (PONDER_LAB_PAGE (page), ledger, name, NULL);
  return TRUE;
}

/* The first cells of a row are its values, so they tell its number. */
static gboolean
find_run (const PonderLedger *ledger, guint row, const PonderSweep *sweep, guint *run)
{
  *run = 0;
  for (guint i = 0; i < MIN (sweep->axes->len, ledger->n_columns); i++)
    {
      const PonderAxis *axis = ponder_sweep_axis (sweep, i);
      guint place = 0;

      while (place < axis->n_values
             && !g_str_equal (axis->values[place], ponder_ledger_text (ledger, row, i)))
        place++;
      if (place == axis->n_values)
        return FALSE;
      *run = *run * axis->n_values + place;
    }
  return TRUE;
}

static void
on_submitted (gpointer page, JsonObject *record, const GError *error)
{
  if (record == NULL)
    ponder_page_complain (page, error->message);
  else
    gtk_widget_activate_action (page, "app.open-job", "x", ponder_record_id (record));
}

/* It is run again as a job of its own, with a trace, and writes no file. */
static void
on_row_activated (PonderLabPage *self, guint row)
{
  PonderRun *shown = ponder_page_get_run (PONDER_PAGE (self));
  g_autoptr (PonderSweep) sweep =
      shown != NULL ? ponder_lab_open_sweep (
          ponder_run_params (shown), ponder_json_string (ponder_run_record (shown), "folder", "/"))
                    : NULL;
  g_autoptr (GError) error = NULL;
  guint run;

  if (sweep == NULL || !find_run (self->ledger, row, sweep, &run))
    {
      ponder_toast (self, _ ("A file does not say how its rows were made. Open the sweep’s job"));
      return;
    }

  g_autoptr (JsonObject) given = ponder_sweep_options (sweep, run, &error);
  if (given == NULL)
    {
      ponder_page_complain (PONDER_PAGE (self), error->message);
      return;
    }
  json_object_remove_member (given, "output");
  json_object_set_boolean_member (given, "trace",
                                  sweep->module->word_step != NULL
                                      && !(sweep->action->flags & PONDER_ACTION_TRAINS));

  g_autoptr (JsonObject) submission =
      ponder_params_for_submission (sweep->module->name, sweep->action->name, given);
  ponder_link_call ("job.submit", submission, self, on_submitted);
}

static gboolean
take_design (PonderPage *page, PonderDesign *design)
{
  if (design != NULL)
    ponder_lab_builder_take (PONDER_LAB_PAGE (page)->builder, design);
  return design != NULL;
}

static gboolean
read_design (PonderPage *page, PonderReader *reader, GError **error)
{
  static const char *const kept[] = { "seed", "threads", "directory", "output" };
  g_autoptr (JsonObject) others = NULL;

  if (!take_design (page, ponder_design_read (reader, &others, error)))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    {
      g_autofree char *typed = ponder_option_format (ponder_json_member (others, kept[i]));
      if (*typed != '\0')
        ponder_page_set_option (page, kept[i], typed);
    }
  return TRUE;
}

static char *
write_design (PonderPage *page)
{
  return ponder_design_write (ponder_lab_builder_get (PONDER_LAB_PAGE (page)->builder));
}

static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  g_autofree char *directory =
      g_canonicalize_filename (ponder_json_string (params, "directory", "."), NULL);

  json_object_set_string_member (params, "directory", directory);
  json_object_remove_member (params, "encoding"); /* it is for the tables that are opened here */
  ponder_design_to_params (ponder_lab_builder_get (PONDER_LAB_PAGE (page)->builder), params);
}

/* A merge, or a sweep from a plan, has its design only in its folder. */
static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  g_autoptr (PonderSweep) sweep = ponder_json_member (params, "command") == NULL && folder != NULL
                                      ? ponder_lab_open_sweep (params, folder)
                                      : NULL;
  g_autoptr (JsonObject) spelt = sweep != NULL ? ponder_sweep_to_params (sweep) : NULL;

  return take_design (page, ponder_design_from_params (spelt != NULL ? spelt : params, error));
}

static char *
tabulate_rows (const PonderExhibit *exhibit, GError **error)
{
  return ponder_lab_table_to_csv (exhibit->owner);
}

static void
list_exhibits (PonderPage *page, GArray *exhibits)
{
  PonderLabPage *self = PONDER_LAB_PAGE (page);

  ponder_lab_chart_list_exhibits (self->chart, g_array_set_size (exhibits, 0));
  g_array_append_vals (exhibits,
                       &(PonderExhibit){ "table", _ ("Table"), NULL, tabulate_rows, self->ledger },
                       self->ledger != NULL);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_LAB_PAGE (object)->ledger, ponder_ledger_free);
  G_OBJECT_CLASS (ponder_lab_page_parent_class)->finalize (object);
}

static void
ponder_lab_page_class_init (PonderLabPageClass *class)
{
  static const char *const own_options[] = { "vary",  "repeat", "command", "shard",
                                             "merge", "plan",   "trace",   NULL };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  page->module = &ponder_lab_module;
  page->group = PONDER_GROUP_LAB;
  page->introduction = N_ (
      "Choose an action, and the options to vary: a list (bfs,astar), a range (4..12) or a glob "
      "(ex/*.txt). Run does every combination. Open also takes a CSV file from elsewhere.");
  page->file_name = "experiment.sweep";
  page->own_options = own_options;
  page->read = read_design;
  page->write = write_design;
  page->add_path = add_table;
  page->to_params = to_params;
  page->from_params = from_params;
  page->show_run = show_run;
  page->show_view = show_view;
  page->summarise = summarise;
  page->claims_path = ponder_lab_is_own_table;
  page->print_job = ponder_lab_print_job;
  page->names_own_charts = TRUE;
  page->tabulate_job = ponder_lab_tabulate_job;
  page->list_exhibits = list_exhibits;
}

static void
ponder_lab_page_init (PonderLabPage *self)
{
  PonderPage *page = PONDER_PAGE (self);

  self->builder = ponder_lab_builder_new (page);
  self->chart = ponder_lab_chart_new (page);
  self->rows = g_object_new (PONDER_TYPE_LAB_ROWS, NULL);
  g_signal_connect_swapped (self->rows, "activated", G_CALLBACK (on_row_activated), self);
  ponder_page_set_view (page, g_object_new (GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL,
                                            "start-child", self->chart, "end-child", self->rows,
                                            "resize-end-child", FALSE, "shrink-start-child", FALSE,
                                            "shrink-end-child", FALSE, NULL));
  ponder_page_add_card (page, GTK_WIDGET (self->builder));
}
