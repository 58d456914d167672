/* An action's options as words on a command line: reading them, and writing them again. */
#pragma once

#include "common/protocol/params.h"

typedef struct
{
  /* Makes the input object for a word that names a file. `given` holds the options that are no
   * inputs, so that it can heed --encoding. */
  JsonObject *(*open_input) (const char *word, JsonObject *given, gconstpointer data,
                             GError **error);
  gconstpointer data;

  /* Flags of the caller's own, such as "--json", which are passed over. NULL for none. */
  const char *const *other_flags;

  const char *folder; /* that relative paths start from; NULL for the current one */
} PonderArgumentReader;

/* The options in `words`, converted, with no defaults added. */
JsonObject *ponder_arguments_read (const PonderArgumentReader *self, const PonderAction *action,
                                   char **words, GError **error);

/* The input object for the file that `word` names, from `folder` as above. */
JsonObject *ponder_arguments_path_input (const char *folder, const char *word, GError **error);

/* The shell command that repeats a request. It leaves out defaults, and what has no effect on the
 * answer. An input that is text and no file is given in a here-document. */
char *ponder_arguments_write (const PonderRequest *request);
