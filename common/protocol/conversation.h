/* An action that is a conversation: a loop in the command line, which talks with a person and puts
 * questions to the module's other actions. The module writes the loop, and the client lends it the
 * terminal and the daemon. */
#pragma once

#include "common/protocol/json.h"

typedef struct _PonderConversation PonderConversation;

struct _PonderConversation
{
  JsonObject *params; /* every option, already checked */
  JsonObject *result; /* to fill, for --json */

  /* Runs an action without history, and gives its result. It takes on the conversation's options
   * of the same names, other than those in `params`. NULL where the job failed or was stopped. */
  JsonObject *(*ask) (PonderConversation *self, const char *action, JsonObject *params);

  /* Prints a line. It may hold escapes for colour. */
  void (*say) (PonderConversation *self, const char *line);

  /* The line that the person types. NULL at the end of the input. */
  char *(*listen) (PonderConversation *self, const char *prompt);
};

/* FALSE with no error where it broke off: the person left, or `ask` gave NULL. */
typedef gboolean (*PonderConverseFunc) (PonderConversation *conversation, GError **error);
