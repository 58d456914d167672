/* ponder-workbench: the daemon's graphical client. */
#include <stdio.h>

#include "common/base/machine.h"
#include "common/base/words.h"
#include "config.h"
#include "gui/shell/export-job.h"
#include "gui/shell/pages.h"
#include "gui/shell/shortcuts.h"
#include "gui/shell/window.h"

typedef struct
{
  char *page, *job, *export, *chart, *step;
  char **files;
  gboolean shows_version;
  gint64 id, step_number;
} Wishes;

static GtkWindow *
main_window (gpointer application)
{
  GList *windows = gtk_application_get_windows (application);

  return windows != NULL ? g_list_last (windows)->data : NULL;
}

static void
on_open_job (GSimpleAction *action, GVariant *id, gpointer application)
{
  ponder_window_open_job (PONDER_WINDOW (main_window (application)), g_variant_get_int64 (id));
  gtk_window_present (main_window (application));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  ponder_shortcuts_show (main_window (application));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (main_window (application), "application-name", "Ponder",
                         "application-icon", "org.ponder.Workbench", "version", PONDER_VERSION,
                         "comments", _ ("A workbench for classical AI"), "license-type",
                         GTK_LICENSE_MIT_X11, NULL);
}

static void
on_activate (GtkApplication *application, Wishes *wishes)
{
  static const GActionEntry actions[] = { { "open-job", on_open_job, "x" },
                                          { "shortcuts", on_shortcuts },
                                          { "about", on_about } };
  g_autofree char *path =
      wishes->files != NULL ? g_canonicalize_filename (wishes->files[0], NULL) : NULL;

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);

  PonderWindow *window = ponder_window_new (application, wishes->page, path);
  if (wishes->job != NULL)
    ponder_window_open_job (window, wishes->id);
  gtk_window_present (GTK_WINDOW (window));
}

static gboolean
refuse_page (const char *typed, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  while (ponder_pages_get (names->len) != NULL)
    g_ptr_array_add (names, (gpointer) ponder_pages_get (names->len)->name);

  g_autofree char *shown = ponder_excerpt (typed, -1);
  g_autofree char *advice = ponder_suggest (typed, names);
  return ponder_fail (error, PONDER_ERROR_USAGE, _ ("There is no page “%s”. %s"), shown, advice);
}

static gboolean
check_export (Wishes *wishes, GError **error)
{
  if (wishes->export == NULL)
    return (wishes->chart == NULL && wishes->step == NULL)
           || ponder_fail (error, PONDER_ERROR_USAGE, _ ("--chart and --step go with --export"));
  if (wishes->job == NULL || wishes->page != NULL || wishes->files != NULL)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("--export takes a job, and no page or file: --job ID --export FILE"));
  if (wishes->step == NULL)
    return TRUE;
  if (!ponder_parse_integer (wishes->step, -1, &wishes->step_number) || wishes->step_number < 1)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("--step needs a whole number, from 1"));
  return (wishes->chart == NULL && ponder_paper_knows_format (wishes->export))
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("--step is for the picture, as .svg, .pdf or .png"));
}

static gboolean
read_wishes (Wishes *wishes, int argc, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "page", 0, 0, G_OPTION_ARG_FILENAME, &wishes->page, N_ ("Open this module’s page"),
      N_ ("MODULE") },
    { "job", 0, 0, G_OPTION_ARG_FILENAME, &wishes->job, N_ ("Open a run, live or ended"),
      N_ ("ID") },
    { "export", 0, 0, G_OPTION_ARG_FILENAME, &wishes->export,
      N_ ("Write the job’s picture as .svg, .pdf or .png, or its data as .csv, with no window"),
      N_ ("FILE") },
    { "chart", 0, 0, G_OPTION_ARG_FILENAME, &wishes->chart,
      N_ ("Export the chart of this metric, or of this column of a sweep"), N_ ("NAME") },
    { "step", 0, 0, G_OPTION_ARG_FILENAME, &wishes->step,
      N_ ("Export the picture at this step of the trace, from 1"), N_ ("N") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &wishes->shows_version, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &wishes->files, NULL, N_ ("[FILE]") },
    { 0 },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_set_summary (context, _ ("A workbench for classical AI"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;
  if (wishes->files != NULL && wishes->files[1] != NULL)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("One file is opened at a time"));
  if (wishes->job != NULL && !ponder_parse_integer (wishes->job, -1, &wishes->id))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("--job needs a job’s id. “ponder jobs” lists them"));
  if (wishes->page != NULL && ponder_pages_find (wishes->page) < 0)
    return refuse_page (wishes->page, error);
  return check_export (wishes, error);
}

static int
report (const GError *error)
{
  (void) fprintf (stderr, "ponder-workbench: %s\n", error->message);
  return g_error_matches (error, PONDER_ERROR, PONDER_ERROR_SYSTEM) ? PONDER_EXIT_SYSTEM
                                                                    : PONDER_EXIT_USAGE;
}

int
main (int argc, char **argv)
{
  static Wishes wishes;
  g_autoptr (GError) error = NULL;

  ponder_locale_init ();
  gtk_disable_setlocale ();
  if (!read_wishes (&wishes, argc, argv, &error))
    return report (error);
  if (wishes.shows_version)
    return puts ("ponder-workbench " PONDER_VERSION) < 0;
  if (wishes.export != NULL)
    return ponder_export_job (
               &(PonderExportWish){ wishes.id, wishes.export, wishes.chart, wishes.step_number },
               &error)
               ? PONDER_EXIT_DONE
               : report (error);

  /* Each start has a window, and perhaps a daemon, of its own. */
  g_autoptr (AdwApplication) application =
      adw_application_new ("org.ponder.Workbench", G_APPLICATION_NON_UNIQUE);
  g_set_application_name ("Ponder");
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), &wishes);
  return g_application_run (G_APPLICATION (application), 1, argv);
}
