/* What every action that searches a puzzle's positions for the fewest moves has in common: two
 * options, the metrics, and the steps of its trace. docs/search.md lists the steps' members. */
#pragma once

#include "common/protocol/action.h"

/* Each of these is in the order of its option's choices. */
typedef enum
{
  PONDER_PATH_BFS,
  PONDER_PATH_IDS,
  PONDER_PATH_ASTAR,
  PONDER_PATH_IDASTAR,
} PonderPathAlgorithm;

typedef enum
{
  PONDER_PATH_ALL_STEPS,
  PONDER_PATH_MOVES_ONLY,
} PonderPathSteps;

extern const PonderChoice ponder_path_algorithms[];
extern const PonderChoice ponder_path_steps[];

#define PONDER_PATH_ALGORITHM_OPTION                                                               \
  {                                                                                                \
    .name = "algorithm", .type = PONDER_OPTION_CHOICE, .label = N_ ("Algorithm"),                  \
    .help = N_ ("How to search"), .fallback = "astar", .choices = ponder_path_algorithms           \
  }

#define PONDER_PATH_STEPS_OPTION                                                                   \
  {                                                                                                \
    .name = "steps", .type = PONDER_OPTION_CHOICE, .flags = PONDER_OPTION_ADVANCED,                \
    .label = N_ ("Steps"), .help = N_ ("What --trace records"), .fallback = "all",                 \
    .choices = ponder_path_steps                                                                   \
  }

#define PONDER_PATH_METRICS                                                                        \
  { "expanded", N_ ("Expanded") }, { "created", N_ ("Created") },                                  \
      { "frontier", N_ ("Frontier"), PONDER_FIGURE_CHARTED },                                      \
  {                                                                                                \
    "bound", N_ ("Bound"), PONDER_FIGURE_CHARTED                                                   \
  }

#define PONDER_PATH_SCALARS                                                                        \
  { "depth", N_ ("Depth"), PONDER_FIGURE_COMPARED },                                               \
      { "expanded", N_ ("Expanded"), PONDER_FIGURE_COMPARED }, { "created", N_ ("Created") },      \
  {                                                                                                \
    "max_frontier", N_ ("Largest frontier")                                                        \
  }

/* Words a `round`, `expand` or `goal` step. FALSE for any other, which is the module's own. */
gboolean ponder_path_word_step (PonderStep step, GString *words);
