#include "common/problems/hmm/description.h"

#include "common/problems/hmm/model.h"
#include "common/problems/hmm/observations.h"
#include "common/problems/hmm/steps.h"
#include "common/protocol/check.h"

#define FILE_OPTION                                                                                \
  {                                                                                                \
    .name = "file", .type = PONDER_OPTION_INPUT, .flags = PONDER_OPTION_REQUIRED,                  \
    .label = N_ ("Observations"), .help = N_ ("Sequences of symbols, one to a line")               \
  }

#define MODEL_OPTION                                                                               \
  {                                                                                                \
    .name = "model", .type = PONDER_OPTION_INPUT, .label = N_ ("Model"),                           \
    .help = N_ ("The model, as JSON; by default the casino, with three loaded dice")               \
  }

#define END_OPTION(its_choices)                                                                    \
  {                                                                                                \
    .name = "end", .type = PONDER_OPTION_CHOICE, .label = N_ ("The end"),                          \
    .help = N_ ("What to do with the model’s chance of ending"), .fallback = "include",            \
    .choices = (its_choices)                                                                       \
  }

static const PonderChoice ends[] = {
  [PONDER_HMM_END_INCLUDE] = { "include", N_ ("Include"),
                               N_ ("Where the model has an end, a path’s last factor is the chance "
                                   "of ending in its last state.") },
  [PONDER_HMM_END_RENORMALISE] = { "renormalise", N_ ("Renormalise"),
                                   N_ ("The end is taken away, and each row of transitions is "
                                       "scaled to add up to 1 without it.") },
  [PONDER_HMM_END_IGNORE] = { "ignore", N_ ("Ignore"),
                              N_ ("The transitions stay as they are, and a path has no last factor "
                                  "for ending.") },
  { 0 },
};

static const PonderChoice training_ends[] = {
  [PONDER_HMM_END_INCLUDE] = { "include", N_ ("Learn it"),
                               N_ ("Baum-Welch counts how often each probability is expected to be "
                                   "used, the end too, and makes a better model from the "
                                   "counts.") },
  [PONDER_HMM_END_RENORMALISE] = { "renormalise", N_ ("Leave it out"),
                                   N_ ("Baum-Welch learns a model with no end, whose sequences go "
                                       "on for ever.") },
  { 0 },
};

static const PonderOption show_options[] = { MODEL_OPTION, { 0 } };

static const PonderOption decode_options[] = {
  FILE_OPTION, MODEL_OPTION, END_OPTION (ends), { 0 }
};

static const PonderOption posterior_options[] = {
  FILE_OPTION,
  MODEL_OPTION,
  END_OPTION (ends),
  { .name = "ahead",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Steps ahead"),
    .placeholder = "K",
    .help = N_ ("Predict the state this many steps after the last symbol"),
    .fallback = "1",
    .minimum = 1,
    .maximum = 1e9 },
  { .name = "filtered",
    .type = PONDER_OPTION_FLAG,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Save filtered"),
    .help = N_ ("Write the filtered rows to the CSV, in place of the posteriors") },
  { 0 },
};

static const PonderOption train_options[] = {
  FILE_OPTION,
  MODEL_OPTION,
  { .name = "states",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Random start: states"),
    .help = N_ ("Start from random models with this many states, and not from the model"),
    .minimum = 1,
    .maximum = PONDER_HMM_MAX_STATES },
  { .name = "iterations",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Iterations"),
    .help = N_ ("Iterations from each start; by default until it converges, and at most 500"),
    .minimum = 1,
    .maximum = 1e7 },
  END_OPTION (training_ends),
  { .name = "starts",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Random starts"),
    .help = N_ ("With --states, how many random models to try, keeping the best; by default 5"),
    .minimum = 1,
    .maximum = 1e6 },
  { .name = "tolerance",
    .type = PONDER_OPTION_NUMBER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Tolerance"),
    .help = N_ ("Stop when the log likelihood gains less than this; by default 1e-6, or with "
                "--iterations it is 0, which never stops"),
    .maximum = 1e9 },
  { 0 },
};

static const PonderOption generate_options[] = {
  MODEL_OPTION,
  { .name = "count",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Sequences"),
    .help = N_ ("How many sequences"),
    .fallback = "1",
    .minimum = 1,
    .maximum = PONDER_HMM_MAX_SEQUENCES },
  { .name = "length",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Length"),
    .help = N_ ("Exactly this many symbols in each; needed where the model has no end"),
    .minimum = 1,
    .maximum = PONDER_HMM_MAX_OBSERVED },
  { .name = "with_states",
    .type = PONDER_OPTION_FLAG,
    .label = N_ ("With the states"),
    .help = N_ ("Give each sequence’s hidden states, in a comment after it") },
  { 0 },
};

static const PonderFigure pass_metrics[] = { { "symbols", N_ ("Symbols") }, { 0 } };

static const PonderFigure train_metrics[] = {
  { "iteration", N_ ("Iteration") },
  { "log_likelihood", N_ ("Log likelihood"), PONDER_FIGURE_CHARTED },
  { "start", N_ ("Start") },
  { 0 },
};

static const PonderFigure decode_scalars[] = {
  { "log_probability", N_ ("ln P(path)"), PONDER_FIGURE_COMPARED },
  { "log_likelihood", N_ ("ln P(seen)"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderFigure posterior_scalars[] = {
  { "log_likelihood", N_ ("ln P(seen)"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderFigure train_scalars[] = {
  { "log_likelihood", N_ ("ln P(seen)"), PONDER_FIGURE_COMPARED },
  { "iterations", N_ ("Iterations"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderFigure generate_scalars[] = {
  { "symbols", N_ ("Symbols") },
  { "mean_length", N_ ("Mean length") },
  { 0 },
};

static const PonderExample examples[] = {
  { "casino", N_ ("The casino’s three dice"), "casino.txt" },
  { "doctor", N_ ("Healthy or feverish"), "doctor.json" },
  { "loaded-die", N_ ("A die that is sometimes loaded"), "loaded-die.json" },
  { "ice-cream", N_ ("The weather, from ice creams eaten"), "ice-cream.json" },
  { "machine", N_ ("A machine that wears out"), "machine.json" },
  { 0 },
};

static const PonderExample model_examples[] = {
  { "doctor", N_ ("Healthy or feverish"), "--model doctor.json" },
  { "loaded-die", N_ ("A die that is sometimes loaded"), "--model loaded-die.json" },
  { "ice-cream", N_ ("The weather, from ice creams eaten"), "--model ice-cream.json" },
  { "machine", N_ ("A machine that wears out"), "--model machine.json" },
  { 0 },
};

static const PonderExample generate_examples[] = {
  { "loaded-die", N_ ("A die that is sometimes loaded"), "--model loaded-die.json --length 300" },
  { "ice-cream", N_ ("The weather, from ice creams eaten"), "--model ice-cream.json" },
  { "machine", N_ ("A machine that wears out"), "--model machine.json" },
  { 0 },
};

static const PonderUsage show_usages[] = {
  { N_ ("Check your own model"), "--model model.json" },
  { N_ ("Write the casino as a file to edit"), "--output model.json" },
  { N_ ("The casino’s tables"), "" },
  { 0 },
};

static const PonderUsage decode_usages[] = {
  { N_ ("Your own sequences and model"), "rolls.txt --model model.json" },
  { N_ ("Viterbi’s trellis, cell by cell"), "--example doctor --trace" },
  { N_ ("Which of the casino’s dice were rolled"), "--example casino" },
  { 0 },
};

static const PonderUsage posterior_usages[] = {
  { N_ ("A table for a spreadsheet"), "rolls.txt --model model.json --output posteriors.csv" },
  { N_ ("Forward and backward, cell by cell"), "--example doctor --trace" },
  { N_ ("How likely each die is at each roll"), "--example casino" },
  { 0 },
};

static const PonderUsage train_usages[] = {
  { N_ ("Improve a model"), "rolls.txt --model guess.json --output model.json" },
  { N_ ("Learn two states from nothing"), "rolls.txt --states 2 --output model.json" },
  { N_ ("Ten iterations of Baum-Welch"), "--example ice-cream --iterations 10" },
  { 0 },
};

static const PonderUsage generate_usages[] = {
  { N_ ("Data to train on"), "--model model.json --count 100 --length 50 --output rolls.txt" },
  { N_ ("Five games at the casino, and their dice"), "--count 5 --with-states" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "show",
      .summary = N_ ("Check a model, and print its tables"),
      .details =
          N_ ("A model is a JSON object with “states” and “symbols”, which are lists of "
              "names, and “start”, “transition”, “emission” and an optional “end”, in the "
              "order of those names. Each row of “transition”, with its “end”, adds up to 1."),
      .options = show_options,
      .examples = model_examples,
      .usages = show_usages,
  },
  {
      .name = "decode",
      .title = N_ ("Best path (Viterbi)"),
      .summary = N_ ("Find the most probable states behind each sequence, by Viterbi’s algorithm"),
      .details =
          N_ ("The file has one sequence a line. Symbols are separated by commas, "
              "semicolons or spaces, or by nothing where each is one character, and # starts "
              "a comment. Of tied paths, the one with the earliest states, counting from the "
              "end, is given. --output gets a line of states for each sequence."),
      .options = decode_options,
      .metrics = pass_metrics,
      .scalars = decode_scalars,
      .examples = examples,
      .usages = decode_usages,
  },
  {
      .name = "posterior",
      .title = N_ ("Posteriors (forward-backward)"),
      .summary = N_ ("Give each state’s probability at each position, by forward-backward"),
      .details = N_ ("The file is as for decode. A posterior is given the whole sequence, and a "
                     "filtered or predicted probability the symbols so far, and that the sequence "
                     "goes on. --output gets the posteriors as CSV."),
      .options = posterior_options,
      .metrics = pass_metrics,
      .scalars = posterior_scalars,
      .examples = examples,
      .usages = posterior_usages,
  },
  {
      .name = "train",
      .title = N_ ("Learn (Baum-Welch)"),
      .summary = N_ ("Learn a model from sequences, by Baum-Welch"),
      .details = N_ ("The file is as for decode. A probability of 0 stays 0. With --states and no "
                     "model, the symbols are the file’s words, or its characters where no line has "
                     "two words. --output gets the model."),
      .flags = PONDER_ACTION_TRAINS,
      .options = train_options,
      .metrics = train_metrics,
      .scalars = train_scalars,
      .examples = examples,
      .usages = train_usages,
  },
  {
      .name = "generate",
      .summary = N_ ("Sample sequences from a model"),
      .details =
          N_ ("A sequence goes on until the model ends it. With --length, it is drawn from "
              "the model’s sequences of that length, each in proportion to its probability."),
      .flags = PONDER_ACTION_DRAWS_SEED,
      .options = generate_options,
      .metrics = pass_metrics,
      .scalars = generate_scalars,
      .examples = generate_examples,
      .usages = generate_usages,
  },
  PONDER_CHECK_ACTION (
      &actions[1], ponder_check_options, pass_metrics, ponder_check_scalars,
      "doctor.json --answer doctor-answer.txt", "rolls.txt --model model.json",
      N_ ("The answer is a line of states for each sequence, with its probability or without. Any"
          " most probable path is correct, and another that is possible is suboptimal.")),
  { 0 },
};

const PonderModule ponder_hmm_module = {
  .name = "hmm",
  .title = N_ ("HMM"),
  .summary = N_ ("Hidden Markov models: Viterbi, forward-backward and Baum-Welch"),
  .actions = actions,
  .word_step = ponder_hmm_word_step,
};
