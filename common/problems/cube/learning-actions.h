/* The actions of `ponder cube` that make a network and try it, for the table in description.c. */
#pragma once

#include "common/protocol/action.h"

#define PONDER_CUBE_WIDEST_BEAM 100000

/* In the order of the choices of --source. */
typedef enum
{
  PONDER_CUBE_FROM_ASTAR,
  PONDER_CUBE_FROM_WALK,
} PonderCubeSource;

/* Reads the option --depth: a range such as "1..8", or one depth. */
gboolean ponder_cube_parse_depths (const char *text, guint *first, guint *last);

/* The options that choose a network, and that search by it. `condition` is as `only_with`. */
#define PONDER_CUBE_MODEL_OPTION(condition)                                                        \
  {                                                                                                \
    .name = "model", .type = PONDER_OPTION_INPUT, .flags = PONDER_OPTION_IN_PLACE,                 \
    .label = N_ ("Model"),                                                                         \
    .help = N_ ("A network from “cube train”; by default the library’s best for this size"),       \
    .only_with = (condition)                                                                       \
  }
#define PONDER_CUBE_BEAM_OPTION(width, condition)                                                  \
  {                                                                                                \
    .name = "beam", .type = PONDER_OPTION_INTEGER, .label = N_ ("Beam"), .placeholder = "WIDTH",   \
    .help = N_ ("The cubes kept after each move; 1 follows the network’s first choice"),           \
    .fallback = (width), .minimum = 1, .maximum = PONDER_CUBE_WIDEST_BEAM,                         \
    .only_with = (condition)                                                                       \
  }
#define PONDER_CUBE_NO_TABLE_OPTION(condition)                                                     \
  {                                                                                                \
    .name = "no_table", .type = PONDER_OPTION_FLAG, .flags = PONDER_OPTION_ADVANCED,               \
    .label = N_ ("No table"),                                                                      \
    .help = N_ ("Leave the last five moves to the network too, and not to a table"),               \
    .only_with = (condition)                                                                       \
  }

extern const PonderOption ponder_cube_dataset_options[], ponder_cube_train_options[],
    ponder_cube_evolve_options[], ponder_cube_evaluate_options[], ponder_cube_suggest_options[];
extern const PonderFigure ponder_cube_dataset_metrics[], ponder_cube_train_metrics[],
    ponder_cube_evolve_metrics[], ponder_cube_evaluate_metrics[];
extern const PonderFigure ponder_cube_dataset_scalars[], ponder_cube_train_scalars[],
    ponder_cube_evolve_scalars[], ponder_cube_evaluate_scalars[], ponder_cube_suggest_scalars[];
extern const PonderExample ponder_cube_train_examples[], ponder_cube_evolve_examples[];
extern const PonderUsage ponder_cube_dataset_usages[], ponder_cube_train_usages[],
    ponder_cube_evolve_usages[], ponder_cube_evaluate_usages[], ponder_cube_suggest_usages[];

#define PONDER_CUBE_DATASET_ACTION                                                                 \
  {                                                                                                \
    .name = "dataset", .title = N_ ("Make data"),                                                  \
    .summary = N_ ("Make a table of cubes and their moves, to learn from"),                        \
    .details = N_ ("It solves random scrambles, and writes a row of CSV for each cube on the "     \
                   "way: a 0 or 1 for each facelet and colour, and then the next move. “cube "   \
                   "train”, “cube evolve” and “network train” read it."),                          \
    .options = ponder_cube_dataset_options, .metrics = ponder_cube_dataset_metrics,                \
    .scalars = ponder_cube_dataset_scalars, .usages = ponder_cube_dataset_usages,                  \
  }
#define PONDER_CUBE_TRAIN_ACTION                                                                         \
  {                                                                                                      \
    .name = "train", .title = N_ ("Train"),                                                              \
    .summary = N_ ("Train a network to solve the cube, by backpropagation"),                             \
    .details = N_ ("The network learns the next move, and the moves still needed. FILE is from "         \
                   "“cube dataset”, or has 324 inputs, a bar and the course’s 7 outputs. With no " \
                   "file it learns to undo fresh random walks, and a minute is enough for a "            \
                   "wholly mixed cube. Without --output the model joins the library."),                  \
    .flags = PONDER_ACTION_PARALLEL | PONDER_ACTION_TRAINS, .options = ponder_cube_train_options,        \
    .metrics = ponder_cube_train_metrics, .scalars = ponder_cube_train_scalars,                          \
    .examples = ponder_cube_train_examples, .usages = ponder_cube_train_usages,                          \
  }
#define PONDER_CUBE_EVOLVE_ACTION                                                                    \
  {                                                                                                  \
    .name = "evolve", .title = N_ ("Evolve"),                                                        \
    .summary = N_ ("Find a network’s weights with the genetic algorithm"),                           \
    .details = N_ ("The network, the file and the loss are those of “cube train”. A genome’s " \
                   "fitness is its loss on 256 of the file’s rows, or on as many short walks. "    \
                   "With no budget it breeds 1,000 generations."),                                   \
    .flags = PONDER_ACTION_PARALLEL | PONDER_ACTION_TRAINS, .options = ponder_cube_evolve_options,   \
    .metrics = ponder_cube_evolve_metrics, .scalars = ponder_cube_evolve_scalars,                    \
    .examples = ponder_cube_evolve_examples, .usages = ponder_cube_evolve_usages,                    \
  }
#define PONDER_CUBE_EVALUATE_ACTION                                                                \
  {                                                                                                \
    .name = "evaluate", .title = N_ ("Evaluate"),                                                  \
    .summary = N_ ("Measure how many scrambles of each depth a network undoes"),                   \
    .details = N_ ("A beam of 1 is the network alone, with no table. A wider one searches as "     \
                   "“cube solve --algorithm network” does."),                                      \
    .flags = PONDER_ACTION_PARALLEL, .options = ponder_cube_evaluate_options,                      \
    .metrics = ponder_cube_evaluate_metrics, .scalars = ponder_cube_evaluate_scalars,              \
    .usages = ponder_cube_evaluate_usages,                                                         \
  }
#define PONDER_CUBE_SUGGEST_ACTION                                                                 \
  {                                                                                                \
    .name = "suggest", .title = N_ ("Suggest"),                                                    \
    .summary = N_ ("Show a network’s probability for each next move"),                             \
    .details =                                                                                     \
        N_ ("Give --scramble or --facelets. On a 2×2×2 the moves are those of U, R and F."),       \
    .options = ponder_cube_suggest_options, .scalars = ponder_cube_suggest_scalars,                \
    .usages = ponder_cube_suggest_usages,                                                          \
  }

#define PONDER_CUBE_LEARNING_ACTIONS                                                               \
  PONDER_CUBE_DATASET_ACTION, PONDER_CUBE_TRAIN_ACTION, PONDER_CUBE_EVOLVE_ACTION,                 \
      PONDER_CUBE_EVALUATE_ACTION, PONDER_CUBE_SUGGEST_ACTION
