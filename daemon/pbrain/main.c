/* pbrain-ponder: the tic-tac-toe engine for managers that speak the Gomocup protocol. */
#include <stdio.h>

#include "common/base/machine.h"
#include "common/protocol/record.h"
#include "config.h"
#include "daemon/pbrain/brain.h"

int
main (int argc, char **argv)
{
  gboolean shows_version = FALSE;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &shows_version, N_ ("Print the version"), NULL },
    { 0 },
  };

  ponder_locale_init ();

  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_option_context_set_summary (
      context, _ ("Plays gomoku by the Gomocup protocol, on standard input and output."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc > 1)
    {
      (void) fprintf (stderr, "pbrain-ponder: %s\n",
                      error != NULL ? error->message : _ ("It takes only options"));
      return PONDER_EXIT_USAGE;
    }
  if (shows_version)
    return puts ("pbrain-ponder " PONDER_VERSION) < 0;

  g_autoptr (PonderBrain) brain = ponder_brain_new (NULL);
  return ponder_brain_serve (brain);
}
