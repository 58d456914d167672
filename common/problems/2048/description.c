#include "common/problems/2048/description.h"

#include "common/problems/2048/format.h"
#include "common/problems/2048/steps.h"

static gboolean
check_board (JsonNode *value, GError **error)
{
  Ponder2048Board board;

  if (!ponder_2048_parse (&board, json_node_get_string (value), error))
    return FALSE;

  g_autofree char *typed = ponder_2048_type (&board);
  json_node_set_string (value, typed);
  return TRUE;
}

static gboolean
check_weights (JsonNode *value, GError **error)
{
  return ponder_json_length (ponder_node_array (value)) == 3
         || ponder_fail (
             error, PONDER_ERROR_USAGE,
             _ ("give three numbers: for empty cells, the largest tiles and the corner"));
}

static gboolean
check_tile (JsonNode *value, GError **error)
{
  return json_node_get_int (value) != 3
         || ponder_fail (error, PONDER_ERROR_USAGE, _ ("a new tile is 2 or 4"));
}

static const PonderChoice moves[] = {
  [PONDER_2048_LEFT] = { "left", N_ ("Left"), .alias = "l" },
  [PONDER_2048_RIGHT] = { "right", N_ ("Right"), .alias = "r" },
  [PONDER_2048_UP] = { "up", N_ ("Up"), .alias = "u" },
  [PONDER_2048_DOWN] = { "down", N_ ("Down"), .alias = "d" },
  { 0 },
};

static const PonderChoice players[] = {
  [PONDER_2048_EXPECTIMAX] = { "expectimax", N_ ("Expectimax"),
                               N_ ("Expectimax weighs every new tile by its chance, and makes the "
                                   "move that is best on average.") },
  [PONDER_2048_MINIMAX] = { "minimax", N_ ("Minimax"),
                            N_ ("Minimax, with alpha-beta pruning, expects the worst new tile "
                                "every time, and makes the move that is best even so."),
                            "alphabeta" },
  [PONDER_2048_NTUPLE] = { "ntuple", N_ ("N-tuple network"),
                           N_ ("A trained network tells the score still to come. Past depth 1 it "
                               "guides expectimax."),
                           "n-tuple" },
  [PONDER_2048_RANDOM_PLAYER] = { "random", N_ ("Random"), N_ ("Any legal move, as a baseline.") },
  { 0 },
};

static const PonderChoice heuristics[] = {
  [PONDER_2048_TUNED] = { "tuned", N_ ("Tuned") },
  [PONDER_2048_COURSE] = { "course", N_ ("Course") },
  { 0 },
};

static const PonderChoice placers[] = {
  [PONDER_2048_RANDOM_PLACER] = { "random", N_ ("Random") },
  [PONDER_2048_CELL_PLACER] = { "cell", N_ ("Worst cell"),
                                N_ ("The tile is drawn as usual, and alpha-beta puts it where it "
                                    "hurts most.") },
  [PONDER_2048_MINIMAX_PLACER] = { "minimax", N_ ("Minimax"),
                                   N_ ("Alpha-beta picks both the tile and the cell that hurt "
                                       "most.") },
  { 0 },
};

static const PonderChoice networks[] = {
  [PONDER_2048_LARGE] = { "large", N_ ("Large"),
                          N_ ("Four tuples of six cells: a model of 256 MiB, trained in 768 "
                              "MiB.") },
  [PONDER_2048_SMALL] = { "small", N_ ("Small"),
                          N_ ("Five tuples of four cells: a model of 1.25 MiB, which learns sooner "
                              "and stops lower.") },
  { 0 },
};

/* clang-format off */
#define BOARD_OPTIONS(board_help)                                                                  \
  { .name = "file",                                                                                \
    .type = PONDER_OPTION_INPUT,                                                                   \
    .label = N_ ("Board"),                                                                         \
    .help = N_ ("A board, in place of --board: four rows of four values") },                       \
  { .name = "board",                                                                               \
    .type = PONDER_OPTION_TEXT,                                                                    \
    .label = N_ ("Board"),                                                                         \
    .help = (board_help),                                                                          \
    .placeholder = "TILES",                                                                        \
    .check = check_board }

#define PLAYER_OPTIONS                                                                             \
  { .name = "player",                                                                              \
    .type = PONDER_OPTION_CHOICE,                                                                  \
    .label = N_ ("Player"),                                                                        \
    .help = N_ ("Who chooses the moves"),                                                          \
    .fallback = "expectimax",                                                                      \
    .choices = players },                                                                          \
  { .name = "depth",                                                                               \
    .type = PONDER_OPTION_INTEGER,                                                                 \
    .label = N_ ("Depth"),                                                                         \
    .help = N_ ("The player’s moves to look ahead, the first included. By default 3, but 1 for "   \
                "ntuple, and with --think-ms as many as there is time for"),                       \
    .minimum = 1,                                                                                  \
    .maximum = PONDER_2048_MAX_DEPTH,                                                              \
    .only_with = "player=expectimax|minimax|ntuple" },                                             \
  { .name = "think_ms",                                                                            \
    .type = PONDER_OPTION_NUMBER,                                                                  \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("Time a move (ms)"),                                                              \
    .help = N_ ("Search ever deeper for at most this long a move"),                                \
    .placeholder = "MS",                                                                           \
    .minimum = 0.01,                                                                               \
    .maximum = 3600000,                                                                            \
    .only_with = "player=expectimax|minimax|ntuple" },                                             \
  { .name = "heuristic",                                                                           \
    .type = PONDER_OPTION_CHOICE,                                                                  \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("Heuristic"),                                                                     \
    .help = N_ ("How a board is judged: tuned likes ordered rows and columns; course likes empty " \
                "cells, large tiles and the bottom left corner"),                                  \
    .fallback = "tuned",                                                                           \
    .choices = heuristics,                                                                         \
    .only_with = "player=expectimax|minimax" },                                                    \
  { .name = "weights",                                                                             \
    .type = PONDER_OPTION_NUMBERS,                                                                 \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("Weights"),                                                                       \
    .help = N_ ("Of the course heuristic: for each empty cell, for the sum of the four largest "   \
                "tiles, and for the sum of (row − column) × tile"),                                \
    .placeholder = "A,B,C",                                                                        \
    .fallback = "5000,0.8,6",                                                                      \
    .minimum = -1e6,                                                                               \
    .maximum = 1e6,                                                                                \
    .only_with = "heuristic=course",                                                               \
    .check = check_weights },                                                                      \
  { .name = "cutoff",                                                                              \
    .type = PONDER_OPTION_NUMBER,                                                                  \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("Cutoff"),                                                                        \
    .help = N_ ("Expectimax looks no further down a branch whose chance is below this; 0 gives "   \
                "the textbook’s exact values"),                                                    \
    .placeholder = "CHANCE",                                                                       \
    .fallback = "0.0005",                                                                          \
    .maximum = 1,                                                                                  \
    .only_with = "player=expectimax|ntuple" },                                                     \
  { .name = "model",                                                                               \
    .type = PONDER_OPTION_INPUT,                                                                   \
    .flags = PONDER_OPTION_IN_PLACE,                                                               \
    .label = N_ ("Model"),                                                                         \
    .help = N_ ("A trained network; by default the best in the library"),                          \
    .only_with = "player=ntuple" }

#define PLACER_OPTIONS(condition)                                                                  \
  { .name = "placer_depth",                                                                        \
    .type = PONDER_OPTION_INTEGER,                                                                 \
    .label = N_ ("Placer’s depth"),                                                                \
    .help = N_ ("The player’s moves that the placer looks ahead"),                                 \
    .fallback = "3",                                                                               \
    .minimum = 1,                                                                                  \
    .maximum = PONDER_2048_MAX_DEPTH,                                                              \
    .only_with = (condition) },                                                                    \
  { .name = "placer_heuristic",                                                                    \
    .type = PONDER_OPTION_CHOICE,                                                                  \
    .flags = PONDER_OPTION_ADVANCED,                                                               \
    .label = N_ ("Placer’s heuristic"),                                                            \
    .help = N_ ("How the placer judges a board: tuned seeks disorder and no pairs; course seeks "  \
                "filled cells and tiles of like size, away from the bottom left corner"),          \
    .fallback = "tuned",                                                                           \
    .choices = heuristics,                                                                         \
    .only_with = (condition) }
/* clang-format on */

#define BOARD_HELP N_ ("Sixteen values, row by row, such as 2,0,0,2/0,4,0,0/0,0,0,0/0,0,0,0")

static const PonderExample boards[] = {
  { "middle", N_ ("The middle of a game"), "middle.txt" },
  { "opening", N_ ("The first move"), "opening.txt" },
  { "crowded", N_ ("One move from disaster"), "crowded.txt" },
  { "giants", N_ ("On the way to 131072"), "giants.txt" },
  { 0 },
};

static const PonderOption apply_options[] = {
  BOARD_OPTIONS (BOARD_HELP),
  { .name = "move",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Move"),
    .help = N_ ("The way to slide the tiles"),
    .choices = moves },
  { 0 },
};

static const PonderFigure apply_scalars[] = {
  { "score", N_ ("Score"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderExample apply_examples[] = {
  { "middle", N_ ("The middle of a game"), "middle.txt --move left" },
  { "giants", N_ ("On the way to 131072"), "giants.txt --move left" },
  { 0 },
};

static const PonderUsage apply_usages[] = {
  { N_ ("A board from a file"), "board.txt --move up" },
  { N_ ("A tile merges once a move"), "--board 8,8,16,0/0,4,4,4/0,0,0,0/0,0,0,0 --move left" },
  { 0 },
};

static const PonderOption move_options[] = { BOARD_OPTIONS (BOARD_HELP), PLAYER_OPTIONS, { 0 } };

static const PonderFigure search_metrics[] = {
  { "nodes", N_ ("Nodes") },
  { "depth", N_ ("Depth") },
  { 0 },
};

static const PonderFigure search_scalars[] = {
  { "nodes", N_ ("Nodes"), PONDER_FIGURE_COMPARED },
  { "depth", N_ ("Depth"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderUsage move_usages[] = {
  { N_ ("Think for a tenth of a second"), "board.txt --think-ms 100" },
  { N_ ("The course’s alpha-beta, step by step"),
    "--example crowded --player minimax --heuristic course --depth 2 --trace" },
  { N_ ("The value of each move"), "--board 2,0,0,2/0,4,0,0/0,0,0,0/0,0,0,0" },
  { 0 },
};

static const PonderOption place_options[] = {
  BOARD_OPTIONS (BOARD_HELP),
  PLACER_OPTIONS (NULL),
  { .name = "tile",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Tile"),
    .help = N_ ("2 or 4: pick only the cell for this tile"),
    .minimum = 2,
    .maximum = 4,
    .check = check_tile },
  { 0 },
};

static const PonderUsage place_usages[] = {
  { N_ ("The course’s adversary, step by step"),
    "--example middle --placer-heuristic course --trace" },
  { N_ ("The worst new tile"), "--board 4,0,0,0/8,2,0,0/16,4,2,0/64,32,8,2" },
  { 0 },
};

static const PonderOption play_options[] = {
  BOARD_OPTIONS (N_ ("Start every game from this board, and not from two random tiles")),
  { .name = "games",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Games"),
    .help = N_ ("How many games to play"),
    .fallback = "1",
    .minimum = 1,
    .maximum = 1e6 },
  PLAYER_OPTIONS,
  { .name = "placer",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Placer"),
    .help = N_ ("Who places the new tiles: chance, or an adversary that picks the cell, or both "
                "the cell and the tile"),
    .fallback = "random",
    .choices = placers },
  PLACER_OPTIONS ("placer=cell|minimax"),
  { .name = "record",
    .type = PONDER_OPTION_FLAG,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Record every game"),
    .help = N_ ("Give each game’s start and history in the result, for up to 10,000 games") },
  { 0 },
};

static const PonderFigure play_metrics[] = {
  { "moves", N_ ("Moves") },
  { "games", N_ ("Games") },
  { "mean_score", N_ ("Mean score") },
  { 0 },
};

static const PonderFigure play_scalars[] = {
  { "mean_score", N_ ("Mean"), PONDER_FIGURE_COMPARED },
  { "median_score", N_ ("Median") },
  { "best_score", N_ ("Best") },
  { "win_rate", N_ ("Win rate"), PONDER_FIGURE_COMPARED },
  { "moves", N_ ("Moves") },
  { "nodes", N_ ("Nodes") },
  { 0 },
};

static const PonderExample play_examples[] = {
  { "watch", N_ ("Watch expectimax play"), "--games 1" },
  { "course", N_ ("Watch the course’s minimax play"), "--player minimax --heuristic course" },
  { "adversary", N_ ("Expectimax against the adversary"), "--placer minimax" },
  { "many", N_ ("Five hundred quick games"), "--games 500 --depth 2" },
  { 0 },
};

static const PonderUsage play_usages[] = {
  { N_ ("The course’s player"), "--games 20 --player minimax --heuristic course --depth 5" },
  { N_ ("The best model in the library, looking two moves ahead"),
    "--games 100 --player ntuple --depth 2" },
  { N_ ("Against the adversary, move by move"), "--placer minimax --trace" },
  { N_ ("Ten quick games"), "--games 10 --depth 2" },
  { 0 },
};

static const PonderOption train_options[] = {
  { .name = "seconds",
    .type = PONDER_OPTION_NUMBER,
    .label = N_ ("Seconds"),
    .help = N_ ("Train for this long, over all the job’s runs; by default 60, unless --games is "
                "given"),
    .placeholder = "SECONDS",
    .minimum = 0.01,
    .maximum = 1e8 },
  { .name = "games",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Games"),
    .help = N_ ("Train for this many games. Without --seconds it takes one thread, so that a seed "
                "gives the same model every time"),
    .minimum = 1,
    .maximum = 1e12 },
  { .name = "network",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Network"),
    .help = N_ ("Four tuples of six cells, or five of four"),
    .fallback = "large",
    .choices = networks },
  { .name = "learning_rate",
    .type = PONDER_OPTION_NUMBER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Learning rate"),
    .help = N_ ("The share of an error that is mended at first; temporal coherence then slows "
                "each weight as it settles"),
    .fallback = "1",
    .minimum = 1e-6,
    .maximum = 1 },
  { .name = "lambda",
    .type = PONDER_OPTION_NUMBER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Lambda"),
    .help = N_ ("The λ of TD(λ): 0 learns from the next board alone, and 1 from the final score"),
    .fallback = "0.5",
    .maximum = 1 },
  { 0 },
};

static const PonderFigure train_metrics[] = {
  { "games", N_ ("Games") },
  { "mean_score", N_ ("Mean score"), PONDER_FIGURE_CHARTED },
  { "win_rate", N_ ("Win rate"), PONDER_FIGURE_CHARTED },
  { "moves", N_ ("Moves") },
  { 0 },
};

static const PonderFigure train_scalars[] = {
  { "score", N_ ("Score"), PONDER_FIGURE_COMPARED },
  { "games", N_ ("Games"), PONDER_FIGURE_COMPARED },
  { "moves", N_ ("Moves") },
  { "mean_score", N_ ("Mean of the last games") },
  { 0 },
};

static const PonderUsage train_usages[] = {
  { N_ ("An hour in the background, for the library"), "--seconds 3600 --detach" },
  { N_ ("Plain TD(0), for a minute"), "--seconds 60 --lambda 0 --output td0.model" },
  { N_ ("A small network, in a moment"), "--network small --games 200 --output small.model" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "apply",
      .title = N_ ("Slide"),
      .summary = N_ ("Slide the tiles of a board one way"),
      .details = N_ ("The answer is the board before the new tile, and the score gained. Values "
                     "are divided by commas, spaces or slashes; 0 is an empty cell, and the "
                     "largest tile is 131072."),
      .options = apply_options,
      .scalars = apply_scalars,
      .examples = apply_examples,
      .usages = apply_usages,
  },
  {
      .name = "move",
      .title = N_ ("Choose a move"),
      .summary = N_ ("Choose a move, and give the value of each"),
      .details = N_ ("A new tile is a 2 nine times in ten, and otherwise a 4. A search of depth 3 "
                     "is a move, a tile, a move, a tile and a move, after which the board is "
                     "judged. A lost board is worth less than any other."),
      .options = move_options,
      .metrics = search_metrics,
      .scalars = search_scalars,
      .examples = boards,
      .usages = move_usages,
  },
  {
      .name = "place",
      .title = N_ ("Place a tile"),
      .summary = N_ ("Place the new tile that hurts the player most"),
      .details = N_ ("The board is as the player’s move left it. The placer searches by "
                     "alpha-beta, and of two ways to end the game it takes the sooner."),
      .options = place_options,
      .metrics = search_metrics,
      .scalars = search_scalars,
      .examples = boards,
      .usages = place_usages,
  },
  {
      .name = "play",
      .title = N_ ("Play games"),
      .summary = N_ ("Play whole games, and sum up their scores"),
      .details = N_ ("A game goes on past 2048, until no move is left. Games run on all cores, and "
                     "each has random numbers of its own. --trace follows the first."),
      .flags = PONDER_ACTION_PARALLEL,
      .options = play_options,
      .metrics = play_metrics,
      .scalars = play_scalars,
      .examples = play_examples,
      .usages = play_usages,
  },
  {
      .name = "train",
      .title = N_ ("Train a network"),
      .summary = N_ ("Train an n-tuple network by playing"),
      .details = N_ ("The network learns by temporal differences how much a board will still "
                     "score. With no --output it goes to the library, whose best model the ntuple "
                     "player uses. A cancelled job keeps its model, and “ponder resume” goes on "
                     "from the last checkpoint."),
      .flags = PONDER_ACTION_PARALLEL | PONDER_ACTION_TRAINS,
      .options = train_options,
      .metrics = train_metrics,
      .scalars = train_scalars,
      .usages = train_usages,
  },
  { 0 },
};

const PonderModule ponder_2048_module = {
  .name = "2048",
  .title = N_ ("2048"),
  .summary = N_ ("2048, by minimax, expectimax and a network that learns"),
  .actions = actions,
  .word_step = ponder_2048_word_step,
  .show_step = ponder_2048_show_step,
  .largest_input = 16,
};
