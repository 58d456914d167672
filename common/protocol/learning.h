/* What the actions that train a network, or run the genetic algorithm, have in common. */
#pragma once

#include "common/base/learning.h"
#include "common/protocol/action.h"

extern const PonderChoice ponder_activation_choices[], ponder_optimizer_choices[];

gboolean ponder_check_hidden (JsonNode *value, GError **error);

/* Appends the words for a step that has the members of PONDER_GENETIC_METRICS. */
void ponder_word_generation (PonderStep step, GString *words);

/* --hidden, for ponder_job_shape_network(). */
#define PONDER_HIDDEN_OPTION(widths)                                                               \
  {                                                                                                \
    .name = "hidden", .type = PONDER_OPTION_NUMBERS, .label = N_ ("Hidden layers"),                \
    .help = N_ ("The units of each hidden layer, with commas between; 0 for no such layer"),       \
    .placeholder = "N,N…", .fallback = (widths), .maximum = PONDER_NETWORK_MAX_WIDTH,              \
    .check = ponder_check_hidden                                                                   \
  }

#define PONDER_GENETIC_SHARE(key, title, sentence, share, condition)                               \
  {                                                                                                \
    .name = (key), .type = PONDER_OPTION_NUMBER, .flags = PONDER_OPTION_ADVANCED,                  \
    .label = (title), .help = (sentence), .placeholder = "PERCENT", .fallback = (share),           \
    .maximum = 100, .only_with = (condition)                                                       \
  }

/* The options of ponder_job_evolve(), and --generations, with the defaults of that and of
 * --diversity as typed. `condition` is as `only_with`. */
#define PONDER_GENETIC_OPTIONS(condition, generations, diversity)                                  \
  { .name = "population",                                                                          \
    .type = PONDER_OPTION_INTEGER,                                                                 \
    .label = N_ ("Population"),                                                                    \
    .help = N_ ("The genomes in each generation"),                                                 \
    .fallback = "50",                                                                              \
    .minimum = 2,                                                                                  \
    .maximum = 10000,                                                                              \
    .only_with = (condition) },                                                                    \
      { .name = "generations",                                                                     \
        .type = PONDER_OPTION_INTEGER,                                                             \
        .label = N_ ("Generations"),                                                               \
        .help = N_ ("The generations to breed after the first, which is random"),                  \
        .fallback = (generations),                                                                 \
        .minimum = 1,                                                                              \
        .maximum = 1e9,                                                                            \
        .only_with = (condition) },                                                                \
      PONDER_GENETIC_SHARE ("elite", N_ ("Elite"),                                                 \
                            N_ ("The share of a generation that survives unchanged"), "20",        \
                            condition),                                                            \
      PONDER_GENETIC_SHARE ("mutation", N_ ("Mutation"),                                           \
                            N_ ("The share that comes from mutating an elite"), "40", condition),  \
      PONDER_GENETIC_SHARE ("crossover", N_ ("Crossover"),                                         \
                            N_ ("The share that comes from mixing two elites by a random mask"),   \
                            "40", condition),                                                      \
  {                                                                                                \
    .name = "diversity", .type = PONDER_OPTION_NUMBER, .flags = PONDER_OPTION_ADVANCED,            \
    .label = N_ ("Diversity"),                                                                     \
    .help = N_ ("What distance from the elites already chosen counts for, beside rank by "         \
                "fitness: 0 is nothing, and 1 as much"),                                           \
    .placeholder = "WEIGHT", .fallback = (diversity), .maximum = 100, .only_with = (condition)     \
  }

/* `scale` is PONDER_FIGURE_LOGARITHMIC or 0, for the fitness. */
#define PONDER_GENETIC_METRICS(scale)                                                              \
  { "generation", N_ ("Generation") },                                                             \
      { "best", N_ ("Best fitness"), PONDER_FIGURE_CHARTED | (scale) },                            \
      { "mean", N_ ("Mean fitness") }, { "worst", N_ ("Worst fitness") },                          \
  {                                                                                                \
    "diversity", N_ ("Diversity"), PONDER_FIGURE_CHARTED                                           \
  }
