/* ponderd: the daemon, and each of its workers. */
#include <stdio.h>

#include "common/base/machine.h"
#include "config.h"
#include "daemon/service/service.h"
#include "daemon/worker/worker.h"

int
main (int argc, char **argv)
{
  gboolean in_background = FALSE, is_worker = FALSE, shows_version = FALSE;
  const GOptionEntry entries[] = {
    { "background", 0, 0, G_OPTION_ARG_NONE, &in_background,
      N_ ("Leave the terminal, and write to the log"), NULL },
    { "worker", 0, 0, G_OPTION_ARG_NONE, &is_worker, N_ ("Run the one request on standard input"),
      NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &shows_version, N_ ("Print the version"), NULL },
    { 0 },
  };

  ponder_locale_init ();

  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_option_context_set_summary (
      context, _ ("The daemon that runs Ponder’s jobs. Its clients start it when they need it."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc > 1)
    {
      (void) fprintf (stderr, "ponderd: %s\n",
                      error != NULL ? error->message : _ ("It takes only options"));
      return PONDER_EXIT_USAGE;
    }
  if (shows_version)
    return puts ("ponderd " PONDER_VERSION) < 0;
  return is_worker ? ponder_worker_main () : ponder_service_main (in_background);
}
