/* The constant tables that describe a module. Help, validation, the protocol's `modules.list` and
 * the workbench's forms all come from them. Mark every text for people with N_(). Each array ends
 * with an entry of zeros, and may be NULL where it would be empty. */
#pragma once

#include "common/protocol/conversation.h"
#include "common/protocol/json.h"
#include "common/protocol/trace.h"

typedef enum
{
  PONDER_OPTION_FLAG,
  PONDER_OPTION_INTEGER,
  PONDER_OPTION_NUMBER,
  PONDER_OPTION_CHOICE,
  PONDER_OPTION_TEXT,
  PONDER_OPTION_CELL,    /* typed ROW,COLUMN */
  PONDER_OPTION_NUMBERS, /* typed with commas; an item may be a fraction, or a percentage */
  PONDER_OPTION_INPUT,   /* a file to read */
  PONDER_OPTION_OUTPUT,  /* a file to write */
  PONDER_OPTION_WORDS,   /* texts, of which each use of the flag adds one */
} PonderOptionType;

typedef enum
{
  PONDER_OPTION_REQUIRED = 1 << 0,
  PONDER_OPTION_ADVANCED = 1 << 1, /* folded away in the workbench */
  PONDER_OPTION_REPEATED = 1 << 2, /* an input that may be given many times */
  PONDER_OPTION_NAMED = 1 << 3,    /* an input that may be typed NAME=PATH */
  PONDER_OPTION_FOLDER = 1 << 4,   /* an input that may be a folder of files */
  PONDER_OPTION_IN_PLACE = 1 << 5, /* an input that is never copied, such as a model */
  PONDER_OPTION_TRAILING = 1 << 6, /* words that are typed last, after "--" */
} PonderOptionFlags;

typedef struct
{
  const char *name;
  const char *label;
  const char *help; /* a sentence or two; the workbench shows it for the chosen algorithm */
  const char *alias;
} PonderChoice;

typedef struct
{
  const char *name; /* in snake_case. The input called "file" is the positional one */
  PonderOptionType type;
  PonderOptionFlags flags;
  const char *label;
  const char *help;
  const char *placeholder; /* what stands for the value in help; by default it follows the type */
  const char *fallback;    /* the default, as typed. NULL leaves it to the run function */
  double minimum, maximum; /* of a number, or of each in a list */
  const PonderChoice *choices;
  const char *only_with; /* such as "algorithm=bfs|dfs": with any other it is ignored */

  /* Checks further a value of the right type, and may rewrite it. The message need not name the
   * option. May be NULL. */
  gboolean (*check) (JsonNode *value, GError **error);
} PonderOption;

typedef enum
{
  PONDER_FIGURE_CHARTED = 1 << 0,     /* a metric drawn against the first metric */
  PONDER_FIGURE_LOGARITHMIC = 1 << 1, /* on a logarithmic axis */
  PONDER_FIGURE_COMPARED = 1 << 2,    /* a scalar shown for earlier runs */
} PonderFigureFlags;

/* A metric that an action streams, or a scalar that it returns. */
typedef struct
{
  const char *name;
  const char *label;
  PonderFigureFlags flags;
} PonderFigure;

typedef struct
{
  const char *name;
  const char *title;
  const char *arguments; /* as on the command line; its files are in data/examples/MODULE/ */
} PonderExample;

/* A command shown at the end of the help. The last needs no file, and ends within seconds. */
typedef struct
{
  const char *purpose;
  const char *arguments; /* what follows "ponder MODULE ACTION" */
} PonderUsage;

typedef enum
{
  PONDER_ACTION_PARALLEL = 1 << 0,     /* uses --threads; any other action takes one core */
  PONDER_ACTION_DRAWS_SEED = 1 << 1,   /* with no --seed, draws one */
  PONDER_ACTION_NEEDS_OUTPUT = 1 << 2, /* refuses to run without --output */
  PONDER_ACTION_TRAINS = 1 << 3, /* the workbench queues it in the background, with no trace */
  PONDER_ACTION_STANDS_ALONE = 1 << 8, /* may be typed without its module's name */
} PonderActionFlags;

typedef struct _PonderAction PonderAction;

struct _PonderAction
{
  const char *name;
  const char *title; /* two or three words, where a page offers several actions */
  const char *summary;
  const char *details; /* a paragraph for the help: the file's format, and the rules */
  PonderActionFlags flags;
  const PonderOption *options;
  const PonderFigure *metrics;
  const PonderFigure *scalars;
  const PonderExample *examples;
  const PonderUsage *usages;

  /* Makes the action a conversation in the terminal, and no job: it then has no run function. */
  PonderConverseFunc converse;

  /* The action whose answers this one checks, or NULL. Its options and examples are taken too. */
  const PonderAction *checks;
};

typedef struct
{
  const char *name;
  const char *title;
  const char *summary;
  const PonderAction *actions;

  /* Appends what a step of a trace did, and why. May be NULL where no action has a trace. */
  void (*word_step) (PonderStep step, GString *words);

  /* Appends whole lines that the command line prints under those words, where the workbench has a
   * picture. May be NULL. */
  void (*show_step) (PonderStep step, GString *lines);

  guint largest_input; /* in MiB, of a file that is no model; 0 leaves it at 1 GiB */

  /* Its answers have escapes for colour, and so must hold no text of the user's. In any other
   * module's, every control character is made visible. */
  gboolean draws_in_colour;
} PonderModule;

/* Such as "ponder maze solve". */
char *ponder_action_command (const PonderModule *module, const PonderAction *action);

/* The options of the action that it checks, its own, and those of every action. NULL at the end. */
const PonderOption *ponder_action_option (const PonderAction *self, guint index);

/* By any spelling of its name. NULL where there is none. */
const PonderOption *ponder_action_find_option (const PonderAction *self, const char *name);

/* Refuses a conversation, which the daemon cannot run. */
gboolean ponder_action_check_is_job (const PonderAction *self, GError **error);

gboolean ponder_option_is_common (const PonderOption *self);
gboolean ponder_option_is_positional (const PonderOption *self);

/* "--living-reward", or "FILE" for the positional input. */
char *ponder_option_flag (const PonderOption *self);

/* FALSE where the algorithm chosen in `params` ignores the option. */
gboolean ponder_option_applies (const PonderOption *self, JsonObject *params);

const PonderChoice *ponder_option_find_choice (const PonderOption *self, const char *name);

/* Such as "Expanded 1,204 · Frontier 96", of those `figures` that `values` has. */
char *ponder_figures_summarise (const PonderFigure *figures, JsonObject *values);
guint ponder_figures_count (const PonderFigure *figures);
