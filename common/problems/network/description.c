#include "common/problems/network/description.h"

#include <math.h>

#include "common/base/numbers.h"
#include "common/problems/network/sheet.h"
#include "common/protocol/learning.h"

static const PonderChoice headers[] = {
  [PONDER_HEADER_AUTO] = { "auto", N_ ("Detect") },
  [PONDER_HEADER_YES] = { "yes", N_ ("Yes") },
  [PONDER_HEADER_NO] = { "no", N_ ("No") },
  { 0 },
};

#define FILE_OPTION(sentence)                                                                      \
  {                                                                                                \
    .name = "file", .type = PONDER_OPTION_INPUT, .flags = PONDER_OPTION_REQUIRED,                  \
    .label = N_ ("Data"), .help = (sentence)                                                       \
  }

#define HEADER_OPTION                                                                              \
  {                                                                                                \
    .name = "header", .type = PONDER_OPTION_CHOICE, .flags = PONDER_OPTION_ADVANCED,               \
    .label = N_ ("Header"), .help = N_ ("Whether the first row names the columns"),                \
    .fallback = "auto", .choices = headers                                                         \
  }

#define MODEL_OPTION                                                                               \
  {                                                                                                \
    .name = "model", .type = PONDER_OPTION_INPUT, .flags = PONDER_OPTION_IN_PLACE,                 \
    .label = N_ ("Model"), .help = N_ ("The file that train or evolve wrote")                      \
  }

/* What both ways of learning have, with their defaults. */
#define LEARNING_OPTIONS(widths, unit)                                                             \
  FILE_OPTION (N_ ("A table with a row for each sample: its inputs, and then its targets")),       \
      PONDER_HIDDEN_OPTION (widths),                                                               \
      { .name = "activation",                                                                      \
        .type = PONDER_OPTION_CHOICE,                                                              \
        .label = N_ ("Activation"),                                                                \
        .help = N_ ("What a hidden unit makes of its weighted sum"),                               \
        .fallback = (unit),                                                                        \
        .choices = ponder_activation_choices },                                                    \
      { .name = "targets",                                                                         \
        .type = PONDER_OPTION_INTEGER,                                                             \
        .flags = PONDER_OPTION_ADVANCED,                                                           \
        .label = N_ ("Target columns"),                                                            \
        .help = N_ (                                                                               \
            "How many of the last columns are targets; by default those after a “|”, or else 1"),  \
        .minimum = 1,                                                                              \
        .maximum = PONDER_SHEET_MAX_COLUMNS },                                                     \
      { .name = "classes",                                                                         \
        .type = PONDER_OPTION_FLAG,                                                                \
        .flags = PONDER_OPTION_ADVANCED,                                                           \
        .label = N_ ("Numbers are classes"),                                                       \
        .help =                                                                                    \
            N_ ("Take the last column for the names of classes, even where they are numbers") },   \
      HEADER_OPTION,                                                                               \
      { .name = "no_standardise",                                                                  \
        .type = PONDER_OPTION_FLAG,                                                                \
        .flags = PONDER_OPTION_ADVANCED,                                                           \
        .label = N_ ("Raw numbers"),                                                               \
        .help = N_ ("Leave numbers as they are, and do not scale each column to mean 0 and "       \
                    "deviation 1") },                                                              \
      { .name = "validation",                                                                      \
        .type = PONDER_OPTION_NUMBER,                                                              \
        .flags = PONDER_OPTION_ADVANCED,                                                           \
        .label = N_ ("Validation share"),                                                          \
        .help = N_ ("The share of the rows that is drawn at random, and never learnt from"),       \
        .placeholder = "SHARE",                                                                    \
        .fallback = "0",                                                                           \
        .maximum = 0.99 },                                                                         \
  {                                                                                                \
    .name = "seconds", .type = PONDER_OPTION_NUMBER, .flags = PONDER_OPTION_ADVANCED,              \
    .label = N_ ("Seconds"), .help = N_ ("End after this long, if no other budget ends it first"), \
    .minimum = 0.001, .maximum = 1e7                                                               \
  }

static const PonderOption train_options[] = {
  LEARNING_OPTIONS ("36,36", "relu"),
  { .name = "optimizer",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Optimiser"),
    .help = N_ ("How a gradient changes the weights"),
    .fallback = "adam",
    .choices = ponder_optimizer_choices },
  { .name = "learning_rate",
    .type = PONDER_OPTION_NUMBER,
    .label = N_ ("Learning rate"),
    .help = N_ ("The size of an update; by default 0.003 for adam and 0.01 for sgd, or a third of "
                "that for a batch under 8"),
    .minimum = 1e-12,
    .maximum = 1e6 },
  { .name = "momentum",
    .type = PONDER_OPTION_NUMBER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Momentum"),
    .help = N_ ("The share of the last update that is kept in the next; for adam, β₁"),
    .fallback = "0.9",
    .maximum = 0.9999 },
  { .name = "batch",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Batch"),
    .help = N_ ("The rows of each update; by default 32, or 256 for over 10,000 rows"),
    .minimum = 1,
    .maximum = 1e8 },
  { .name = "epochs",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Epochs"),
    .help =
        N_ ("The passes over the rows. With no budget: enough for 5,000 updates, from 20 to 1,000"),
    .minimum = 1,
    .maximum = 1e9 },
  { .name = "iterations",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Updates"),
    .help = N_ ("End after this many updates, if no other budget ends it first"),
    .minimum = 1,
    .maximum = 1e12 },
  { 0 },
};

static const PonderOption evolve_options[] = {
  LEARNING_OPTIONS ("8", "tanh"),
  PONDER_GENETIC_OPTIONS (NULL, NULL, "0.1"),
  { 0 },
};

static const PonderOption predict_options[] = {
  FILE_OPTION (
      N_ ("A table with the columns that the model learnt from, with the targets or without")),
  MODEL_OPTION,
  HEADER_OPTION,
  { 0 },
};

static const PonderOption export_options[] = { MODEL_OPTION, { 0 } };

static const PonderFigure train_metrics[] = {
  { "epoch", N_ ("Epoch") },
  { "loss", N_ ("Loss"), PONDER_FIGURE_CHARTED | PONDER_FIGURE_LOGARITHMIC },
  { "validation_loss", N_ ("Validation loss"), PONDER_FIGURE_CHARTED | PONDER_FIGURE_LOGARITHMIC },
  { "accuracy", N_ ("Accuracy"), PONDER_FIGURE_CHARTED },
  { "iterations", N_ ("Updates") },
  { 0 },
};

static const PonderFigure evolve_metrics[] = {
  PONDER_GENETIC_METRICS (PONDER_FIGURE_LOGARITHMIC),
  { 0 },
};

#define FIT_SCALARS                                                                                \
  { "loss", N_ ("Loss"), PONDER_FIGURE_COMPARED },                                                 \
      { "accuracy", N_ ("Accuracy"), PONDER_FIGURE_COMPARED }, { "r_squared", N_ ("R²") },         \
  {                                                                                                \
    "samples", N_ ("Rows")                                                                         \
  }

#define VALIDATION_SCALARS                                                                         \
  { "validation_loss", N_ ("Validation loss") },                                                   \
      { "validation_accuracy", N_ ("Validation accuracy") },                                       \
      { "validation_r_squared", N_ ("Validation R²") },                                            \
  {                                                                                                \
    "validation_samples", N_ ("Validation rows")                                                   \
  }

static const PonderFigure train_scalars[] = {
  FIT_SCALARS,
  VALIDATION_SCALARS,
  { "epochs", N_ ("Epochs") },
  { "iterations", N_ ("Updates") },
  { "best_iteration", N_ ("Best update") },
  { "parameters", N_ ("Weights") },
  { 0 },
};

static const PonderFigure evolve_scalars[] = {
  FIT_SCALARS,
  VALIDATION_SCALARS,
  { "generations", N_ ("Generations") },
  { "parameters", N_ ("Weights") },
  { 0 },
};

static const PonderFigure predict_scalars[] = { FIT_SCALARS, { 0 } };
static const PonderFigure export_scalars[] = { { "parameters", N_ ("Weights") }, { 0 } };

static const PonderExample train_examples[] = {
  { "spirals", N_ ("Three spirals"), "spirals.csv --hidden 16,16 --activation tanh" },
  { "xor", N_ ("XOR"), "xor.csv" },
  { "stochastic", N_ ("XOR by stochastic backpropagation"),
    "xor.csv --hidden 4 --activation tanh --optimizer sgd --batch 1 --learning-rate 0.1 --momentum "
    "0.5" },
  { "rings", N_ ("A ring around a disc"), "rings.csv --hidden 6 --validation 0.25" },
  { "wave", N_ ("A curve through noisy points"), "wave.csv --hidden 12,12 --activation tanh" },
  { "outings", N_ ("Outings: words as inputs"), "outings.csv --hidden 12 --validation 0.25" },
  { 0 },
};

static const PonderExample evolve_examples[] = {
  { "evolved-xor", N_ ("XOR by evolution"), "xor.csv" },
  { "evolved-rings", N_ ("The ring by evolution"), "rings.csv" },
  { 0 },
};

/* With one of these and no --model, the network is the textbook's for XOR. */
static const PonderExample predict_examples[] = { { "xor", N_ ("XOR"), "xor.csv" }, { 0 } };
static const PonderExample export_examples[] = { { "xor", N_ ("XOR"), "--threads 1" }, { 0 } };

static const PonderUsage train_usages[] = {
  { N_ ("Your own table, with a fifth of it held out"),
    "data.csv --validation 0.2 --output net.safetensors" },
  { N_ ("Digits that name classes, for a minute"),
    "digits.csv --classes --hidden 256,128 --seconds 60 --output digits.safetensors" },
  { N_ ("The textbook’s stochastic backpropagation"),
    "--example xor --hidden 4 --activation tanh --optimizer sgd --batch 1 --trace" },
  { N_ ("XOR"), "--example xor --output xor.safetensors" },
  { 0 },
};

static const PonderUsage evolve_usages[] = {
  { N_ ("Your own table, with a larger population"),
    "data.csv --population 200 --generations 5000 --output net.safetensors" },
  { N_ ("XOR"), "--example evolved-xor --output xor.safetensors" },
  { 0 },
};

static const PonderUsage predict_usages[] = {
  { N_ ("New rows, with the answers as CSV"),
    "new.csv --model net.safetensors --output answers.csv" },
  { N_ ("The textbook’s network for XOR"), "--example xor" },
  { 0 },
};

static const PonderUsage export_usages[] = {
  { N_ ("Your own model"), "--model net.safetensors" },
  { N_ ("The textbook’s network for XOR"), "--example xor" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "train",
      .title = N_ ("Backpropagation"),
      .summary = N_ ("Train a network on a table, by backpropagation"),
      .details =
          N_ ("The table is CSV, with a header or without. One target column of words is "
              "classes, and targets that are numbers are predicted in their own units. An "
              "input column of words gets a unit for each word. The best weights are written to "
              "--output as a safetensors file, or else to the job’s folder."),
      .flags = PONDER_ACTION_PARALLEL | PONDER_ACTION_TRAINS,
      .options = train_options,
      .metrics = train_metrics,
      .scalars = train_scalars,
      .examples = train_examples,
      .usages = train_usages,
  },
  {
      .name = "evolve",
      .title = N_ ("Genetic algorithm"),
      .summary = N_ ("Find a network’s weights by a genetic algorithm"),
      .details =
          N_ ("The table and the model are as for train. Fitness is the loss that "
              "backpropagation lowers, so less is better. Elites are chosen by their rank and by "
              "their distance from each other, and the best always survives. With no budget it "
              "breeds 200 generations."),
      .flags = PONDER_ACTION_PARALLEL | PONDER_ACTION_TRAINS,
      .options = evolve_options,
      .metrics = evolve_metrics,
      .scalars = evolve_scalars,
      .examples = evolve_examples,
      .usages = evolve_usages,
  },
  {
      .name = "predict",
      .title = N_ ("Predict"),
      .summary = N_ ("Give a network’s outputs for each row of a table"),
      .details = N_ ("For classes the outputs are probabilities. Where the table has its targets, "
                     "the outputs are scored against them. --output writes CSV."),
      .options = predict_options,
      .scalars = predict_scalars,
      .examples = predict_examples,
      .usages = predict_usages,
  },
  {
      .name = "export",
      .title = N_ ("Export"),
      .summary = N_ ("Print a network’s layers and weights"),
      .details = N_ ("Each unit has a line with its bias and the weight of each of its inputs."),
      .options = export_options,
      .scalars = export_scalars,
      .examples = export_examples,
      .usages = export_usages,
  },
  { 0 },
};

static void
word_epoch (PonderStep step, GString *words)
{
  PonderDigits epoch = ponder_number_brief (ponder_step_number (step, "epoch"));
  gint64 n_updates = ponder_step_integer (step, "iterations");

  if (n_updates == 0)
    g_string_append (words, _ ("Start from random weights."));
  else
    g_string_append_printf (words,
                            ngettext ("Epoch %s, after %s update down the gradient.",
                                      "Epoch %s, after %s updates down the gradient.",
                                      (gulong) n_updates),
                            epoch.text, ponder_number_grouped (n_updates).text);
  g_string_append_c (words, ' ');
  if (isnan (ponder_step_number (step, "validation_loss")))
    g_string_append_printf (words, _ ("The loss is %s."),
                            ponder_number_rounded (ponder_step_number (step, "loss"), 4).text);
  else
    g_string_append_printf (
        words, _ ("The loss on the validation rows is %s."),
        ponder_number_rounded (ponder_step_number (step, "validation_loss"), 4).text);
  if (n_updates > 0 && ponder_step_integer (step, "best"))
    g_string_append (words, _ (" That is the least so far, so these weights are kept."));
}

static void
word_step (PonderStep step, GString *words)
{
  if (ponder_step_is (step, "generation"))
    ponder_word_generation (step, words);
  else if (ponder_step_is (step, "epoch"))
    word_epoch (step, words);
  else
    g_string_append (words, _ ("The weights with the least loss become the model."));
}

const PonderModule ponder_network_module = {
  .name = "network",
  .title = N_ ("Networks"),
  .summary = N_ ("Neural networks for any table, by backpropagation or evolution"),
  .actions = actions,
  .word_step = word_step,
};
