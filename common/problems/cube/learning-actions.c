#include "common/problems/cube/learning-actions.h"

#include "common/base/numbers.h"
#include "common/protocol/learning.h"

#define DEEPEST 100
#define MOST_SCRAMBLES 1000000
#define MOST_SECONDS 1e7

gboolean
ponder_cube_parse_depths (const char *text, guint *first, guint *last)
{
  g_auto (GStrv) ends = g_strsplit (text, strstr (text, "..") != NULL ? ".." : "-", 2);
  gint64 low, high;

  if (ends[0] == NULL || !ponder_parse_integer (g_strstrip (ends[0]), -1, &low)
      || !ponder_parse_integer (g_strstrip (ends[ends[1] != NULL]), -1, &high) || low < 1
      || low > high || high > DEEPEST)
    return FALSE;
  *first = (guint) low;
  *last = (guint) high;
  return TRUE;
}

static gboolean
check_depths (JsonNode *value, GError **error)
{
  guint first, last;

  return ponder_cube_parse_depths (json_node_get_string (value), &first, &last)
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("expected a depth from 1 to %d, or a range such as 1..8"), DEEPEST);
}

#define SIZE_OPTION(default_size, sentence)                                                        \
  {                                                                                                \
    .name = "size", .type = PONDER_OPTION_INTEGER, .label = N_ ("Size"), .help = (sentence),       \
    .fallback = (default_size), .minimum = 2, .maximum = 3                                         \
  }

#define DEPTHS_OPTION(range)                                                                       \
  {                                                                                                \
    .name = "depth", .type = PONDER_OPTION_TEXT, .label = N_ ("Depths"),                           \
    .placeholder = "FIRST..LAST", .help = N_ ("The lengths of the scrambles"),                     \
    .fallback = (range), .check = check_depths                                                     \
  }

#define COUNT_OPTION                                                                               \
  {                                                                                                \
    .name = "count", .type = PONDER_OPTION_INTEGER, .label = N_ ("Scrambles a depth"),             \
    .help = N_ ("The random scrambles of each length"), .fallback = "100", .minimum = 1,           \
    .maximum = MOST_SCRAMBLES                                                                      \
  }

#define FILE_OPTION                                                                                \
  {                                                                                                \
    .name = "file", .type = PONDER_OPTION_INPUT, .label = N_ ("Data"),                             \
    .help = N_ ("Cubes and their moves; by default it learns from random walks")                   \
  }

#define SECONDS_OPTION(sentence)                                                                   \
  {                                                                                                \
    .name = "seconds", .type = PONDER_OPTION_NUMBER, .label = N_ ("Seconds"), .help = (sentence),  \
    .minimum = 0.001, .maximum = MOST_SECONDS                                                      \
  }

#define WALK_OPTION(sentence)                                                                      \
  {                                                                                                \
    .name = "walk_length", .type = PONDER_OPTION_INTEGER, .flags = PONDER_OPTION_ADVANCED,         \
    .label = N_ ("Longest walk"), .help = (sentence), .minimum = 1, .maximum = DEEPEST             \
  }

#define SYMMETRY_OPTION                                                                              \
  {                                                                                                  \
    .name = "no_symmetry", .type = PONDER_OPTION_FLAG, .flags = PONDER_OPTION_ADVANCED,              \
    .label = N_ ("No symmetry"),                                                                     \
    .help = N_ ("Give every connection its own weight, and share none between a cube’s rotations " \
                "and mirror images")                                                                 \
  }

#define UNTRAINED_OPTION                                                                           \
  {                                                                                                \
    .name = "untrained", .type = PONDER_OPTION_FLAG, .flags = PONDER_OPTION_ADVANCED,              \
    .label = N_ ("Untrained"),                                                                     \
    .help = N_ ("Take a network with random weights, to see what chance alone does")               \
  }

static const PonderChoice sources[] = {
  [PONDER_CUBE_FROM_ASTAR] = { "astar", N_ ("A*"),
                               N_ ("A* finds a shortest solution of each scramble."), "a*" },
  [PONDER_CUBE_FROM_WALK] = { "walk", N_ ("Reversed walks"),
                              N_ ("Each scramble is undone move by move, which takes no search.") },
  { 0 },
};

const PonderOption ponder_cube_dataset_options[] = {
  SIZE_OPTION ("3", N_ ("The pieces along an edge")),
  DEPTHS_OPTION ("1..8"),
  COUNT_OPTION,
  { .name = "source",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Source"),
    .help = N_ ("Where the solutions come from"),
    .fallback = "astar",
    .choices = sources },
  { 0 },
};

/* The last four are those of the search that is under way. */
const PonderFigure ponder_cube_dataset_metrics[] = {
  { "scrambles", N_ ("Scrambles") },
  { "rows", N_ ("Rows"), PONDER_FIGURE_CHARTED },
  { "expanded", N_ ("Expanded") },
  { "created", N_ ("Created") },
  { "frontier", N_ ("Frontier") },
  { "bound", N_ ("Bound") },
  { 0 },
};

const PonderFigure ponder_cube_dataset_scalars[] = {
  { "scrambles", N_ ("Scrambles") },
  { "rows", N_ ("Rows"), PONDER_FIGURE_COMPARED },
  { 0 },
};

const PonderUsage ponder_cube_dataset_usages[] = {
  { N_ ("The course’s way: A* solves the scrambles"),
    "--depth 1..8 --count 500 --output moves.csv" },
  { N_ ("A few walks, reversed"), "--depth 1..4 --count 20 --source walk --output moves.csv" },
  { 0 },
};

const PonderOption ponder_cube_train_options[] = {
  FILE_OPTION,
  SIZE_OPTION (NULL, N_ ("The pieces along an edge; by default what the file has, or 3")),
  PONDER_HIDDEN_OPTION ("768,192,96"),
  SECONDS_OPTION (N_ ("How long to train; by default 60, or 10 with a file")),
  { .name = "iterations",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Updates"),
    .help = N_ ("Train for this many batches, in place of a time"),
    .minimum = 1,
    .maximum = 1e12 },
  { .name = "batch",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Batch"),
    .help = N_ ("The samples of one update; by default 256 for each of up to four threads"),
    .minimum = 1,
    .maximum = 1e6 },
  { .name = "learning_rate",
    .type = PONDER_OPTION_NUMBER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Learning rate"),
    .placeholder = "RATE",
    .help = N_ ("Adam’s highest rate, which falls to 0; by default from 0.002 with no symmetry to "
                "0.005 with all"),
    .minimum = 1e-9,
    .maximum = 100 },
  WALK_OPTION (N_ ("With no file, the longest walk to undo; by default 18, or 11 on a 2×2×2")),
  SYMMETRY_OPTION,
  { 0 },
};

const PonderFigure ponder_cube_train_metrics[] = {
  { "samples", N_ ("Samples") },
  { "loss", N_ ("Loss"), PONDER_FIGURE_CHARTED },
  { "accuracy", N_ ("Accuracy"), PONDER_FIGURE_CHARTED },
  { 0 },
};

const PonderFigure ponder_cube_train_scalars[] = {
  { "score", N_ ("Score"), PONDER_FIGURE_COMPARED },
  { "loss", N_ ("Loss"), PONDER_FIGURE_COMPARED },
  { "accuracy", N_ ("Accuracy") },
  { "samples", N_ ("Samples") },
  { "iterations", N_ ("Updates") },
  { "weights", N_ ("Free weights") },
  { 0 },
};

const PonderExample ponder_cube_train_examples[] = {
  { "quick", N_ ("A small network, for ten seconds"), "--hidden 384,96 --seconds 10" },
  { 0 },
};

const PonderUsage ponder_cube_train_usages[] = {
  { N_ ("Ten minutes in the background, for the library"), "--seconds 600 --detach" },
  { N_ ("The course’s way: learn A*’s moves"),
    "moves.csv --hidden 36,36 --no-symmetry --output course.safetensors" },
  { N_ ("A tiny network, in a moment"),
    "--size 2 --hidden 24 --batch 32 --iterations 200 --output tiny.safetensors" },
  { 0 },
};

const PonderOption ponder_cube_evolve_options[] = {
  FILE_OPTION,
  SIZE_OPTION (NULL, N_ ("The pieces along an edge; by default what the file has, or 3")),
  PONDER_HIDDEN_OPTION ("48"),
  SECONDS_OPTION (N_ ("How long to evolve")),
  PONDER_GENETIC_OPTIONS (NULL, NULL, "0"),
  WALK_OPTION (N_ ("With no file, the longest walk to undo; by default 4")),
  SYMMETRY_OPTION,
  { 0 },
};

const PonderFigure ponder_cube_evolve_metrics[] = { PONDER_GENETIC_METRICS (0), { 0 } };

const PonderFigure ponder_cube_evolve_scalars[] = {
  { "score", N_ ("Score"), PONDER_FIGURE_COMPARED },
  { "loss", N_ ("Loss"), PONDER_FIGURE_COMPARED },
  { "generations", N_ ("Generations") },
  { "weights", N_ ("Free weights") },
  { 0 },
};

const PonderExample ponder_cube_evolve_examples[] = {
  { "quick", N_ ("Ten seconds of evolution"), "--seconds 10" },
  { 0 },
};

const PonderUsage ponder_cube_evolve_usages[] = {
  { N_ ("A minute, for the library"), "--seconds 60" },
  { N_ ("The course’s way: learn A*’s moves"),
    "moves.csv --no-symmetry --generations 5000 --output course.safetensors" },
  { N_ ("A tiny network, in a moment"),
    "--size 2 --hidden 6 --population 10 --generations 10 --output tiny.safetensors" },
  { 0 },
};

const PonderOption ponder_cube_evaluate_options[] = {
  PONDER_CUBE_MODEL_OPTION (NULL),
  SIZE_OPTION (NULL, N_ ("The pieces along an edge; by default the model’s, or 3")),
  DEPTHS_OPTION ("1..10"),
  COUNT_OPTION,
  PONDER_CUBE_BEAM_OPTION ("1", NULL),
  PONDER_CUBE_NO_TABLE_OPTION (NULL),
  UNTRAINED_OPTION,
  { 0 },
};

const PonderFigure ponder_cube_evaluate_metrics[] = {
  { "cubes", N_ ("Cubes") },
  { "solved_rate", N_ ("Share solved") },
  { 0 },
};

const PonderFigure ponder_cube_evaluate_scalars[] = {
  { "solved_rate", N_ ("Share solved"), PONDER_FIGURE_COMPARED },
  { "mean_length", N_ ("Mean length"), PONDER_FIGURE_COMPARED },
  { 0 },
};

const PonderUsage ponder_cube_evaluate_usages[] = {
  { N_ ("The network alone"), "--model cube.safetensors --depth 1..10 --count 1000" },
  { N_ ("The library’s best, with a beam, on wholly mixed cubes"), "--depth 100 --beam 1024" },
  { N_ ("What chance alone undoes"), "--untrained --depth 1..3" },
  { 0 },
};

const PonderOption ponder_cube_suggest_options[] = {
  { .name = "scramble",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Scramble"),
    .placeholder = "MOVES",
    .help = N_ ("The moves that made the cube") },
  { .name = "facelets",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Facelets"),
    .placeholder = "LETTERS",
    .help = N_ ("The cube’s colours") },
  SIZE_OPTION (NULL, N_ ("The pieces along an edge; by default what the facelets imply, or 3")),
  PONDER_CUBE_MODEL_OPTION (NULL),
  UNTRAINED_OPTION,
  { 0 },
};

const PonderFigure ponder_cube_suggest_scalars[] = {
  { "distance", N_ ("Estimated distance"), PONDER_FIGURE_COMPARED },
  { 0 },
};

const PonderUsage ponder_cube_suggest_usages[] = {
  { N_ ("Ask the library’s best network"), "--scramble \"R U F\"" },
  { N_ ("Before any training"), "--scramble \"R U F\" --untrained" },
  { 0 },
};
