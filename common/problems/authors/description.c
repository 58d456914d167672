#include "common/problems/authors/description.h"

#include <math.h>

#include "common/base/numbers.h"

static gboolean
check_lambdas (JsonNode *value, GError **error)
{
  JsonArray *lambdas = json_node_get_array (value);
  double sum = 0;

  if (json_array_get_length (lambdas) != 3)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("give three weights: of the bigram, of the unigram and of ε"));
  for (guint i = 0; i < 3; i++)
    sum += json_array_get_double_element (lambdas, i);
  return fabs (sum - 1) < 0.011
         || ponder_fail (error, PONDER_ERROR_USAGE, _ ("the weights add up to %s, and not to 1"),
                         ponder_number_brief (sum).text);
}

const PonderChoice ponder_authors_methods[] = {
  [PONDER_METHOD_UNIGRAM] = { "unigram", N_ ("Unigram"),
                              N_ ("Multiplies how often each author uses each word, whatever the "
                                  "order of the words.") },
  [PONDER_METHOD_BIGRAM] = { "bigram", N_ ("Bigram"),
                             N_ ("Multiplies how often each word follows the one before it. Most "
                                 "pairs in a new line were never seen, and get only ε.") },
  [PONDER_METHOD_BACKOFF] = { "backoff", N_ ("Backoff"),
                              N_ ("Mixes the two: λ3·P(word | previous) + λ2·P(word) + λ1·ε.") },
  [PONDER_METHOD_KNESER_NEY] = { "kneser-ney", N_ ("Kneser-Ney"),
                                 N_ ("Takes a little from each count, and gives it to words in "
                                     "proportion to how many different words they follow.") },
  [PONDER_METHOD_LINEAR] = { "linear", N_ ("Linear"),
                             N_ ("A support vector machine over runs of letters, words, and where "
                                 "in the line each letter stands.") },
  [PONDER_METHOD_COMBINED] = { "combined", N_ ("Combined"),
                               N_ ("The linear model and a character model of each author, mixed "
                                   "by weights that are fitted on lines held out.") },
  { 0 },
};

#define CORPUS_FLAGS (PONDER_OPTION_REPEATED | PONDER_OPTION_NAMED | PONDER_OPTION_FOLDER)
#define COURSE_METHODS "method=unigram|bigram|backoff"

/* clang-format off */
#define TRAINING_OPTIONS                                                                           \
  { .name = "file", .type = PONDER_OPTION_INPUT, .flags = PONDER_OPTION_REQUIRED | CORPUS_FLAGS,   \
    .label = N_ ("Authors"),                                                                       \
    .help = N_ ("NAME=PATH for each author: a text file, or a folder of them") },                  \
  { .name = "method", .type = PONDER_OPTION_CHOICE, .label = N_ ("Method"),                        \
    .help = N_ ("How to model the authors"), .fallback = "combined",                               \
    .choices = ponder_authors_methods },                                                           \
  { .name = "no_normalise", .type = PONDER_OPTION_FLAG, .label = N_ ("Text as typed"),             \
    .help = N_ ("Keep case, punctuation, marks and Arabic letter forms") },                        \
  { .name = "no_positions", .type = PONDER_OPTION_FLAG, .label = N_ ("No positions"),              \
    .help = N_ ("Leave out where each letter stands, which mostly hears metre"),                   \
    .only_with = "method=linear|combined" },                                                       \
  { .name = "lambdas", .type = PONDER_OPTION_NUMBERS, .label = N_ ("λ3, λ2, λ1"),                  \
    .placeholder = "L3,L2,L1", .help = N_ ("The weights of the bigram, the unigram and ε"),        \
    .fallback = "0.8,0.15,0.05", .maximum = 1, .only_with = COURSE_METHODS,                        \
    .check = check_lambdas },                                                                      \
  { .name = "epsilon", .type = PONDER_OPTION_NUMBER, .label = N_ ("ε"),                            \
    .help = N_ ("The probability of a word that was never seen"), .fallback = "3e-6",              \
    .maximum = 1, .only_with = COURSE_METHODS },                                                   \
  { .name = "min_count", .type = PONDER_OPTION_INTEGER, .label = N_ ("Least count"),               \
    .help = N_ ("A word used less often, by all authors together, is unknown"), .fallback = "2",   \
    .minimum = 1, .maximum = 1e9, .only_with = COURSE_METHODS },                                   \
  { .name = "order", .type = PONDER_OPTION_INTEGER, .label = N_ ("N-gram order"),                         \
    .help = N_ ("The longest run of words that is counted"), .fallback = "3", .minimum = 1,        \
    .maximum = PONDER_MAX_ORDER, .only_with = "method=kneser-ney" }

#define MODEL_OPTIONS                                                                              \
  { .name = "model", .type = PONDER_OPTION_INPUT, .flags = PONDER_OPTION_IN_PLACE,                 \
    .label = N_ ("Model"), .placeholder = "MODEL", .help = N_ ("What “train” wrote") },            \
  { .name = "corpus", .type = PONDER_OPTION_INPUT, .flags = PONDER_OPTION_ADVANCED | CORPUS_FLAGS, \
    .label = N_ ("Corpus"), .placeholder = "NAME=PATH",                                            \
    .help = N_ ("With no model: an author to train on first. Give it for each") },                 \
  { .name = "method", .type = PONDER_OPTION_CHOICE, .flags = PONDER_OPTION_ADVANCED,               \
    .label = N_ ("Method"), .help = N_ ("With no model: how to train; by default combined"),       \
    .choices = ponder_authors_methods }
/* clang-format on */

static const PonderOption train_options[] = { TRAINING_OPTIONS, { 0 } };

static const PonderOption validate_options[] = {
  TRAINING_OPTIONS,
  { .name = "fold",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Fold"),
    .help = N_ ("Which fifth of each author to hold out"),
    .fallback = "5",
    .minimum = 1,
    .maximum = PONDER_N_FOLDS },
  { .name = "all_methods",
    .type = PONDER_OPTION_FLAG,
    .label = N_ ("All methods"),
    .help = N_ ("Also try every other method on the same lines") },
  { 0 },
};

static const PonderOption classify_options[] = {
  { .name = "file",
    .type = PONDER_OPTION_INPUT,
    .flags = PONDER_OPTION_REPEATED | PONDER_OPTION_FOLDER,
    .label = N_ ("Text"),
    .help = N_ ("Text files, or folders of them") },
  { .name = "line",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Line"),
    .help = N_ ("A line to classify, after any files") },
  { .name = "document",
    .type = PONDER_OPTION_FLAG,
    .label = N_ ("Whole documents"),
    .help = N_ ("One prediction for each file, and not for each line") },
  { .name = "explain",
    .type = PONDER_OPTION_FLAG,
    .label = N_ ("Explain"),
    .help = N_ ("Say for whom each word speaks") },
  MODEL_OPTIONS,
  { 0 },
};

static const PonderOption evaluate_options[] = {
  { .name = "file",
    .type = PONDER_OPTION_INPUT,
    .flags = PONDER_OPTION_REQUIRED,
    .label = N_ ("Labelled lines"),
    .help = N_ ("On each line a label, a tab and the text") },
  MODEL_OPTIONS,
  { 0 },
};

static const PonderOption export_options[] = {
  { .name = "author",
    .type = PONDER_OPTION_TEXT,
    .flags = PONDER_OPTION_REQUIRED,
    .label = N_ ("Author"),
    .placeholder = "NAME",
    .help = N_ ("Whose model: a name, or a number from 1") },
  MODEL_OPTIONS,
  { 0 },
};

/* Every action may have to train. */
static const PonderFigure metrics[] = {
  { "read", N_ ("Lines read") },
  { "loss", N_ ("Loss of the SVM"), PONDER_FIGURE_CHARTED },
  { 0 },
};

static const PonderFigure train_scalars[] = {
  { "lines", N_ ("Lines") },
  { "words", N_ ("Words") },
  { "entries", N_ ("Entries"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderFigure classify_scalars[] = { { "total", N_ ("Predictions") }, { 0 } };
static const PonderFigure export_scalars[] = { { "grams", N_ ("N-grams") }, { 0 } };

static const PonderFigure evaluate_scalars[] = {
  { "accuracy", N_ ("Accuracy"), PONDER_FIGURE_COMPARED },
  { "correct", N_ ("Correct") },
  { "total", N_ ("Lines") },
  { 0 },
};

#define VOICES(flag)                                                                               \
  flag "Storyteller=storyteller.txt " flag "Lawyer=lawyer.txt " flag "Cook=cook.txt " flag         \
       "Forecaster=forecaster.txt "
#define VOICES_TITLE N_ ("Four voices")

static const PonderExample train_examples[] = { { "voices", VOICES_TITLE, VOICES ("") }, { 0 } };

static const PonderExample classify_examples[] = {
  { "voices", N_ ("Four voices: one line, word by word"),
    VOICES ("--corpus ") "--line '" PONDER_AUTHORS_EXAMPLE_LINE "'" },
  { 0 },
};

static const PonderExample evaluate_examples[] = {
  { "voices", VOICES_TITLE, VOICES ("--corpus ") "labelled.tsv" },
  { 0 },
};

static const PonderExample export_examples[] = {
  { "voices", VOICES_TITLE, VOICES ("--corpus ") "--method kneser-ney --author Cook" },
  { 0 },
};

static const PonderUsage train_usages[] = {
  { N_ ("Your own authors, from a file and a folder"),
    "hafez=hafez.txt molavi=masnavi/ --output poets.safetensors" },
  { N_ ("The textbook’s backoff model, on the text as typed"),
    "hafez.txt molavi.txt --method backoff --no-normalise --output backoff.safetensors" },
  { N_ ("The bundled voices"), "--example voices --output voices.safetensors" },
  { 0 },
};

static const PonderUsage classify_usages[] = {
  { N_ ("Each line of a file, as CSV"), "lines.txt --model poets.safetensors --output who.csv" },
  { N_ ("Whole essays"), "disputed/ --document --model essays.safetensors" },
  { N_ ("The backoff model, word by word"), "--example voices --method backoff --trace" },
  { N_ ("For whom each word speaks"),
    "--example voices --line 'Once there was a storm' --explain" },
  { 0 },
};

static const PonderUsage evaluate_usages[] = {
  { N_ ("Your model on your labelled lines"), "test.tsv --model poets.safetensors" },
  { N_ ("The backoff model on the bundled voices"), "--example voices --method backoff" },
  { 0 },
};

static const PonderUsage validate_usages[] = {
  { N_ ("Try weights without touching the test file"),
    "hafez.txt molavi.txt --method backoff --lambdas 0.5,0.45,0.05" },
  { N_ ("All methods side by side"), "--example voices --all-methods" },
  { 0 },
};

static const PonderUsage export_usages[] = {
  { N_ ("For another toolkit"), "--model backoff.safetensors --author hafez --output hafez.arpa" },
  { N_ ("One of the bundled voices"), "--example voices --author Cook --output cook.arpa" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "train",
      .title = N_ ("Train"),
      .summary = N_ ("Learn two or more authors, and write a model"),
      .details =
          N_ ("Give NAME=PATH for each author. PATH is a text file, or a folder of them, one "
              "document a file. With no NAME= the name is the file’s, less its extension. "
              "Each line is an example, and long lines of prose are cut into sentences."),
      .flags = PONDER_ACTION_TRAINS | PONDER_ACTION_NEEDS_OUTPUT,
      .options = train_options,
      .metrics = metrics,
      .scalars = train_scalars,
      .examples = train_examples,
      .usages = train_usages,
  },
  {
      .name = "classify",
      .title = N_ ("Classify"),
      .summary = N_ ("Name the author of each line or document"),
      .details = N_ ("Each line that is not blank gets an author, and a probability for every "
                     "author. --output writes them as CSV."),
      .options = classify_options,
      .metrics = metrics,
      .scalars = classify_scalars,
      .examples = classify_examples,
      .usages = classify_usages,
  },
  {
      .name = "evaluate",
      .title = N_ ("Evaluate"),
      .summary = N_ ("Measure a model on labelled lines"),
      .details = N_ ("Each line has a label, a tab and the text. A label is an author’s name, or a "
                     "number from 1 in the order of training."),
      .options = evaluate_options,
      .metrics = metrics,
      .scalars = evaluate_scalars,
      .examples = evaluate_examples,
      .usages = evaluate_usages,
  },
  {
      .name = "validate",
      .title = N_ ("Validate"),
      .summary = N_ ("Train on four fifths of each author, and measure on the rest"),
      .details = N_ ("It takes what “train” takes, and writes no model. A fifth is a block of "
                     "lines, or whole documents where an author has five or more."),
      .options = validate_options,
      .metrics = metrics,
      .scalars = evaluate_scalars,
      .examples = train_examples,
      .usages = validate_usages,
  },
  {
      .name = "export",
      .title = N_ ("Export"),
      .summary = N_ ("Write one author’s word model as an ARPA file"),
      .details = N_ ("For unigram, bigram, backoff and kneser-ney models."),
      .flags = PONDER_ACTION_NEEDS_OUTPUT,
      .options = export_options,
      .metrics = metrics,
      .scalars = export_scalars,
      .examples = export_examples,
      .usages = export_usages,
  },
  { 0 },
};

const PonderModule ponder_authors_module = {
  .name = "authors",
  .title = N_ ("Authors"),
  .summary = N_ ("Who wrote this line? N-gram models and a linear classifier, in any language"),
  .actions = actions,
  .word_step = ponder_authors_word_step,
};
