#include "gui/pages/lab/job.h"

#include "common/base/csv.h"
#include "common/base/files.h"
#include "common/base/words.h"
#include "common/problems/lab/description.h"
#include "common/protocol/input.h"
#include "gui/pages/lab/guess.h"

static PonderReader *
open_reader (const char *path, const char *encoding, GError **error)
{
  g_autoptr (GBytes) contents = ponder_file_read (path, PONDER_INPUT_MAX_SIZE, error);
  g_autofree char *name = g_filename_display_basename (path);

  return contents != NULL ? ponder_reader_new (name, contents, encoding, error) : NULL;
}

PonderLedger *
ponder_lab_open_table (const char *path, const char *encoding, GError **error)
{
  g_autoptr (PonderReader) reader = open_reader (path, encoding, error);

  return reader != NULL ? ponder_ledger_read (reader, error) : NULL;
}

PonderSweep *
ponder_lab_open_sweep (JsonObject *params, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, PONDER_FILE_SWEEP, NULL);
  g_autoptr (PonderReader) reader = open_reader (path, NULL, NULL);
  g_autoptr (JsonObject) printed =
      reader != NULL ? ponder_json_parse_object (ponder_reader_text (reader).text, -1, NULL) : NULL;

  return ponder_sweep_restore (printed, ponder_json_string (params, "directory", "/"), NULL);
}

gboolean
ponder_lab_is_own_table (const char *path)
{
  g_autoptr (PonderReader) reader = open_reader (path, NULL, NULL);
  PonderToken heading;

  return reader != NULL && ponder_reader_next_line (reader, &heading)
         && g_strstr_len (heading.text, (gssize) heading.length, "peak_memory_mib") != NULL;
}

char *
ponder_lab_table_to_csv (const PonderLedger *ledger)
{
  GString *csv = g_string_new (NULL);

  for (guint line = 0; line <= ledger->n_rows; line++)
    {
      for (guint i = 0; i < ledger->n_columns; i++)
        ponder_csv_append (csv,
                           line == 0 ? ponder_ledger_name (ledger, i)
                                     : ponder_ledger_text (ledger, line - 1, i),
                           i == 0);
      g_string_append_c (csv, '\n');
    }
  return g_string_free (csv, FALSE);
}

static PonderLedger *
open_job_table (const PonderStill *job, GError **error)
{
  g_autofree char *path = g_build_filename (job->folder, PONDER_FILE_TABLE, NULL);

  if (job->folder != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    return ponder_lab_open_table (path, NULL, error);
  ponder_fail (error, PONDER_ERROR_USAGE, _ ("This sweep has no table yet"));
  return NULL;
}

static PonderPivot *
make_pivot (const PonderStill *job, const PonderLedger *ledger, GError **error)
{
  g_autoptr (PonderSweep) sweep = ponder_lab_open_sweep (job->params, job->folder);
  PonderPivotChoice choice = ponder_lab_guess_columns (
      ledger,
      job->chart != NULL || sweep == NULL ? job->chart : ponder_lab_guess_measure (sweep->action));
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  if (job->chart == NULL || g_str_equal (ponder_ledger_name (ledger, choice.y), job->chart))
    return ponder_pivot_new (ledger, &choice);
  for (guint i = ponder_lab_count_varied (ledger) + 1; i < ledger->n_columns; i++)
    if (ponder_ledger_is_numeric (ledger, i))
      g_ptr_array_add (names, (gpointer) ponder_ledger_name (ledger, i));

  g_autofree char *shown = ponder_excerpt (job->chart, -1);
  g_autofree char *advice = ponder_suggest (job->chart, names);
  ponder_fail (error, PONDER_ERROR_USAGE, _ ("This sweep has no column of numbers “%s”. %s"), shown,
               advice);
  return NULL;
}

gboolean
ponder_lab_print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  g_autoptr (PonderLedger) ledger = open_job_table (job, error);
  g_autoptr (PonderPivot) pivot = ledger != NULL ? make_pivot (job, ledger, error) : NULL;

  if (pivot == NULL)
    return FALSE;

  PonderLabPicture picture = ponder_lab_guess_picture (pivot);
  ponder_lab_print (&picture, paper);
  return TRUE;
}

char *
ponder_lab_tabulate_job (const PonderStill *job, GError **error)
{
  g_autoptr (PonderLedger) ledger = open_job_table (job, error);

  if (ledger == NULL || job->chart == NULL)
    return ledger != NULL ? ponder_lab_table_to_csv (ledger) : NULL;

  g_autoptr (PonderPivot) pivot = make_pivot (job, ledger, error);
  return pivot != NULL ? ponder_pivot_to_csv (pivot) : NULL;
}
