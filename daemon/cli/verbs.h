/* The commands that are about jobs and the daemon, and belong to no module. */
#pragma once

#include "daemon/cli/command.h"

typedef struct
{
  const char *name;      /* one word, or two */
  const char *arguments; /* "ID", or "" for none */
  const char *summary;
  PonderExit (*run) (PonderCommand *command, JsonObject *job, char **words);
} PonderVerb;

/* Ends with zeros. */
extern const PonderVerb ponder_verbs[];

/* `words` are those after the verb's name. */
PonderExit ponder_verb_run (const PonderVerb *self, PonderCommand *command, char **words);
