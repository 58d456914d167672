#include "common/problems/tictactoe/description.h"

#include "common/problems/tictactoe/play.h"
#include "common/problems/tictactoe/players.h"
#include "common/protocol/game-search.h"

#define MAX_GAMES 100000
#define MAX_THINK_MS 86400000

static gboolean
check_size (JsonNode *value, GError **error)
{
  int rows, columns;

  return ponder_tictactoe_parse_size (ponder_node_string (value), &rows, &columns, error);
}

static gboolean
check_player (JsonNode *value, GError **error)
{
  PonderTictactoePlayer player;

  return ponder_tictactoe_parse_player (&player, ponder_node_string (value), error);
}

static const PonderChoice sides[] = {
  { "x", N_ ("X"), N_ ("You move first.") },
  { "o", N_ ("O"), N_ ("The computer moves first.") },
  { "none", N_ ("Neither"), N_ ("The computer plays both sides.") },
  { 0 },
};

/* clang-format off */
#define FILE_OPTION                                                                                \
  { .name = "file",                                                                                \
    .type = PONDER_OPTION_INPUT,                                                                   \
    .label = N_ ("File"),                                                                          \
    .help = N_ ("In place of --board: a row a line, after any lines “win M” and “exact”") }

#define BOARD_OPTION                                                                               \
  { .name = "board",                                                                               \
    .type = PONDER_OPTION_TEXT,                                                                    \
    .label = N_ ("Board"),                                                                         \
    .placeholder = "ROWS",                                                                         \
    .help = N_ ("Rows of X, O and “.”, divided by “/”; by default an empty board") }

#define RULE_OPTIONS                                                                               \
  { .name = "size",                                                                                \
    .type = PONDER_OPTION_TEXT,                                                                    \
    .label = N_ ("Size"),                                                                          \
    .placeholder = "N|RxC",                                                                        \
    .help = N_ ("Rows and columns, up to 32; by default 3, or the board’s"),                       \
    .check = check_size },                                                                         \
  { .name = "win",                                                                                 \
    .type = PONDER_OPTION_INTEGER,                                                                 \
    .label = N_ ("In a row"),                                                                      \
    .placeholder = "M",                                                                            \
    .help = N_ ("How many in a row win; by default 3, or 5 where both sides are at least 7"),      \
    .minimum = 1,                                                                                  \
    .maximum = PONDER_TICTACTOE_MAX_SIDE },                                                        \
  { .name = "exact",                                                                               \
    .type = PONDER_OPTION_FLAG,                                                                    \
    .label = N_ ("Exactly"),                                                                       \
    .help = N_ ("A longer row does not win") }

#define THINK_OPTION(help_text, condition)                                                         \
  { .name = "think_ms",                                                                            \
    .type = PONDER_OPTION_INTEGER,                                                                 \
    .label = N_ ("Time a move (ms)"),                                                              \
    .placeholder = "MS",                                                                           \
    .help = (help_text),                                                                           \
    .minimum = 1,                                                                                  \
    .maximum = MAX_THINK_MS,                                                                       \
    .only_with = (condition) }

#define SEARCH_OPTIONS                                                                             \
  { .name = "algorithm",                                                                           \
    .type = PONDER_OPTION_CHOICE,                                                                  \
    .label = N_ ("Algorithm"),                                                                     \
    .help = N_ ("How to choose a move"),                                                           \
    .fallback = "engine",                                                                          \
    .choices = ponder_tictactoe_algorithms },                                                      \
  { .name = "depth",                                                                               \
    .type = PONDER_OPTION_INTEGER,                                                                 \
    .label = N_ ("Depth"),                                                                         \
    .help = N_ ("How many marks to look ahead; by default to the end"),                            \
    .minimum = 1,                                                                                  \
    .maximum = PONDER_TICTACTOE_MAX_CELLS },                                                       \
  THINK_OPTION (N_ ("The engine’s time for a move; by default 1000, or with --depth no limit"),    \
                "algorithm=engine"),                                                               \
  PONDER_PRUNE_OPTION ("algorithm=alpha-beta")

#define PLAYER_OPTION(option_name, label_text, default_player)                                     \
  { .name = (option_name),                                                                         \
    .type = PONDER_OPTION_TEXT,                                                                    \
    .label = (label_text),                                                                         \
    .placeholder = "PLAYER",                                                                       \
    .help = N_ ("engine, alpha-beta, minimax or random, with an optional :DEPTH"),                 \
    .fallback = (default_player),                                                                  \
    .check = check_player }
/* clang-format on */

static const PonderOption position_options[] = { FILE_OPTION, BOARD_OPTION, RULE_OPTIONS, { 0 } };

static const PonderOption move_options[] = {
  FILE_OPTION,
  BOARD_OPTION,
  RULE_OPTIONS,
  SEARCH_OPTIONS,
  { .name = "values",
    .type = PONDER_OPTION_FLAG,
    .label = N_ ("Rate every cell"),
    .help = N_ ("Also give the value of a mark on each empty cell") },
  { 0 },
};

static const PonderFigure move_metrics[] = {
  { "nodes", N_ ("Nodes") },
  { "depth", N_ ("Depth"), PONDER_FIGURE_CHARTED },
  { "value", N_ ("Engine’s score") },
  { 0 },
};

static const PonderFigure move_scalars[] = {
  { "value", N_ ("Value") },
  { "depth", N_ ("Depth"), PONDER_FIGURE_COMPARED },
  { "nodes", N_ ("Nodes"), PONDER_FIGURE_COMPARED },
  { "cutoffs", N_ ("Cuts") },
  { 0 },
};

static const PonderExample move_examples[] = {
  { "classic", N_ ("The classic game"), "--size 3" },
  { "endgame", N_ ("An endgame, small enough to watch"),
    "--board XO./.X./.XO --algorithm alpha-beta" },
  { "fork", N_ ("A fork to find"), "--board XO./.X./..O --algorithm alpha-beta" },
  { "windows", N_ ("Counting windows, two marks ahead"),
    "--board ..../.XO./..X./.... --win 4 --algorithm alpha-beta --depth 2" },
  { "gomoku", N_ ("Gomoku: five in a row on 15×15"), "--size 15" },
  { 0 },
};

static const PonderUsage move_usages[] = {
  { N_ ("The engine’s first move at gomoku"), "--size 15 --think-ms 200" },
  { N_ ("All 549,946 nodes of the classic game"), "--algorithm minimax" },
  { N_ ("The textbook’s alpha-beta, step by step"),
    "--board XO./.X./.XO --algorithm alpha-beta --trace" },
  { N_ ("The shortest win"), "--board .X./.O./OXX --algorithm alpha-beta" },
  { 0 },
};

static const PonderExample status_examples[] = {
  { "diagonal", N_ ("Won on a diagonal"), "--board XO./OX./..X" },
  { 0 },
};

static const PonderUsage status_usages[] = {
  { N_ ("Your own board, where exactly five win"), "board.txt --win 5 --exact" },
  { N_ ("A win for X"), "--board XO./OX./..X" },
  { 0 },
};

static const PonderFigure solve_figures[] = {
  { "nodes", N_ ("Nodes"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderExample solve_examples[] = {
  { "five", N_ ("Four in a row on 5×5: a draw"), "--size 5 --win 4" },
  { "six", N_ ("Four in a row on 5×6: a win"), "--size 5x6 --win 4" },
  { 0 },
};

static const PonderUsage solve_usages[] = {
  { N_ ("Four in a row on 6×6"), "--size 6 --win 4" },
  { N_ ("An answer on the edge loses"), "--board .O./.X./..." },
  { 0 },
};

static const PonderOption match_options[] = {
  RULE_OPTIONS,
  PLAYER_OPTION ("x", N_ ("X"), "engine"),
  PLAYER_OPTION ("o", N_ ("O"), "alpha-beta:2"),
  { .name = "games",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Games"),
    .help = N_ ("How many games to play"),
    .fallback = "10",
    .minimum = 1,
    .maximum = MAX_GAMES },
  { .name = "opening",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Random marks"),
    .help = N_ ("How many marks near the centre are drawn by lot to open each game; by default 1 "
                "on up to 16 cells, and otherwise 2"),
    .minimum = 0,
    .maximum = PONDER_TICTACTOE_MAX_CELLS },
  THINK_OPTION (N_ ("The engine’s time for a move; by default it has its depth, or else 50,000 "
                    "nodes, so that a seed repeats"),
                NULL),
  { 0 },
};

static const PonderFigure match_metrics[] = {
  { "played", N_ ("Games") },
  { "x_wins", N_ ("X wins"), PONDER_FIGURE_CHARTED },
  { "o_wins", N_ ("O wins"), PONDER_FIGURE_CHARTED },
  { "draws", N_ ("Draws") },
  { 0 },
};

static const PonderFigure match_scalars[] = {
  { "x_wins", N_ ("X wins"), PONDER_FIGURE_COMPARED },
  { "o_wins", N_ ("O wins"), PONDER_FIGURE_COMPARED },
  { "draws", N_ ("Draws"), PONDER_FIGURE_COMPARED },
  { 0 },
};

static const PonderUsage match_usages[] = {
  { N_ ("The engine against the textbook, at gomoku"), "--size 15 --x engine --o alpha-beta:2" },
  { N_ ("Alpha-beta never loses the classic game"), "--x random --o alpha-beta --games 20" },
  { 0 },
};

static const PonderOption play_options[] = {
  BOARD_OPTION,
  RULE_OPTIONS,
  { .name = "as",
    .type = PONDER_OPTION_CHOICE,
    .label = N_ ("Your side"),
    .placeholder = "SIDE",
    .help = N_ ("The side that you play"),
    .fallback = "x",
    .choices = sides },
  SEARCH_OPTIONS,
  { 0 },
};

static const PonderUsage play_usages[] = {
  { N_ ("The classic game"), "--size 3" },
  { N_ ("Gomoku, as O, against a gentler opponent"),
    "--size 15 --as o --algorithm alpha-beta --depth 2" },
  { N_ ("Watch the computer play itself"), "--as none --algorithm alpha-beta" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "move",
      .title = N_ ("Best move"),
      .summary = N_ ("Choose a move for the side whose turn it is"),
      .details =
          N_ ("X moves first, so the counts of marks tell whose turn it is. The value is for "
              "that side: 1000000 less n for a win in n marks, the negative of that for a "
              "loss, and otherwise an estimate, or 0 for a draw."),
      .options = move_options,
      .metrics = move_metrics,
      .scalars = move_scalars,
      .examples = move_examples,
      .usages = move_usages,
  },
  {
      .name = "status",
      .title = N_ ("Status"),
      .summary = N_ ("Tell whether X or O has won, or the game is drawn or open"),
      .details = N_ ("A board that no game could reach is refused, with the cause."),
      .options = position_options,
      .examples = status_examples,
      .usages = status_usages,
  },
  {
      .name = "solve",
      .title = N_ ("Prove the winner"),
      .summary = N_ ("Prove who wins under best play"),
      .options = position_options,
      .metrics = solve_figures,
      .scalars = solve_figures,
      .examples = solve_examples,
      .usages = solve_usages,
  },
  {
      .name = "match",
      .title = N_ ("Play a match"),
      .summary = N_ ("Let two players meet in a number of games"),
      .details =
          N_ ("Each game opens with marks drawn from the seed, so that games differ. With no "
              "depth, minimax and alpha-beta search to the end, which only a small board "
              "allows."),
      .flags = PONDER_ACTION_PARALLEL,
      .options = match_options,
      .metrics = match_metrics,
      .scalars = match_scalars,
      .usages = match_usages,
  },
  {
      .name = "play",
      .title = N_ ("Play a game"),
      .summary = N_ ("Play against the computer in the terminal"),
      .details =
          N_ ("Type each move as ROW,COLUMN, from 0 at the top left, or q to leave. The game "
              "is no job, and leaves nothing in the history."),
      .options = play_options,
      .usages = play_usages,
      .converse = ponder_tictactoe_converse,
  },
  { 0 },
};

static void
word_step (PonderStep step, GString *words)
{
  ponder_game_word_step (step, ponder_tictactoe_name_value, words);
}

const PonderModule ponder_tictactoe_module = {
  .name = "tictactoe",
  .title = N_ ("Tic-Tac-Toe"),
  .summary = N_ ("Tic-tac-toe of any size, and gomoku: minimax, proofs and an engine"),
  .actions = actions,
  .word_step = word_step,
  .draws_in_colour = TRUE,
  .largest_input = 16,
};
