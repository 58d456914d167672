/* The files that people type. */
#include "common/problems/2048/format.h"
#include "common/problems/authors/text.h"
#include "common/problems/cards/format.h"
#include "common/problems/csp/file.h"
#include "common/problems/cube/file.h"
#include "common/problems/cube/notation.h"
#include "common/problems/graph/file.h"
#include "common/problems/gridworld/grid.h"
#include "common/problems/hmm/observations.h"
#include "common/problems/hmm/problem.h"
#include "common/problems/lab/ledger.h"
#include "common/problems/maze/file.h"
#include "common/problems/maze/scenario.h"
#include "common/problems/mdp/file.h"
#include "common/problems/network/sheet.h"
#include "common/problems/queens/queens.h"
#include "common/problems/sudoku/file.h"
#include "common/problems/tictactoe/file.h"
#include "common/problems/tiles/format.h"
#include "common/problems/tree/tree.h"
#include "daemon/job/answer-numbers.h"
#include "daemon/job/answer-passage.h"
#include "daemon/modules/authors/evaluation.h"
#include "daemon/modules/cube/dataset.h"
#include "tests/fuzz/fuzz.h"

#define HARBOUR_ROWS 24
#define HARBOUR_COLUMNS 32

static char *
rewrite_maze (PonderReader *reader, GError **error)
{
  g_autoptr (PonderMaze) maze = ponder_maze_read (reader, TRUE, error);

  return maze != NULL ? ponder_maze_write (maze) : NULL;
}

/* For an open map of the size of the bundled one. */
static gboolean
read_scenarios (PonderReader *reader, GError **error)
{
  g_autoptr (PonderMaze) maze = ponder_maze_new (HARBOUR_ROWS, HARBOUR_COLUMNS, TRUE);
  g_autoptr (GArray) scenarios = ponder_maze_read_scenarios (reader, maze, error);

  return scenarios != NULL;
}

static gboolean
read_graph (PonderReader *reader, GError **error)
{
  g_autoptr (PonderGraphFile) graph = ponder_graph_file_read (reader, error);

  return graph != NULL;
}

static char *
rewrite_cards (PonderReader *reader, GError **error)
{
  PonderDeal deal;

  return ponder_deal_read (&deal, reader, error) ? ponder_deal_write (&deal) : NULL;
}

static gboolean
read_cubes (PonderReader *reader, GError **error)
{
  g_autoptr (GPtrArray) cubes =
      ponder_cube_read_all (reader, &(PonderCubeReading){ .checks = TRUE }, error);

  return cubes != NULL;
}

/* The length chooses the cube's size. Either notation must read back as the same cube. */
static gboolean
take_moves (char *bytes, gsize length, GError **error)
{
  int size = 2 + (int) (length % 6);
  g_autofree char *text = g_utf8_make_valid (bytes, -1);
  g_autoptr (GArray) moves = ponder_cube_moves_parse (size, text, -1, NULL, error);

  if (moves == NULL || moves->len > 1000)
    return moves != NULL;

  g_autoptr (PonderCube) cube = ponder_cube_parse_scramble (size, text, -1, NULL, NULL);
  for (PonderCubeNotation notation = 0; notation <= PONDER_CUBE_NOTATION_SLICE; notation++)
    {
      g_autofree char *written = ponder_cube_moves_write (size, moves, notation);
      g_autoptr (PonderCube) again = ponder_cube_parse_scramble (size, written, -1, NULL, NULL);
      g_assert_nonnull (again);
      g_assert_true (memcmp (cube->facelets, again->facelets, (gsize) ponder_cube_n_facelets (size))
                     == 0);
    }
  return TRUE;
}

/* With no memory to be had, it stops before the table of distances is built. */
static gboolean
read_dataset (PonderReader *reader, GError **error)
{
  PonderMonitor monitor;
  g_auto (PonderSamples) samples = { 0 };
  guint size = 0;

  ponder_monitor_init (&monitor);
  monitor.memory_limit = 0;
  return ponder_cube_dataset_read (reader, &size, &samples, &monitor, error);
}

static char *
rewrite_tiles (PonderReader *reader, GError **error)
{
  PonderTiles board;

  return ponder_tiles_read (&board, reader, error) ? ponder_tiles_type (&board) : NULL;
}

static char *
rewrite_queens (PonderReader *reader, GError **error)
{
  g_autoptr (PonderQueens) queens = ponder_queens_read (reader, FALSE, error);

  return queens != NULL ? ponder_queens_write (queens) : NULL;
}

static char *
rewrite_sudoku (PonderReader *reader, GError **error)
{
  g_autoptr (PonderSudoku) sudoku = ponder_sudoku_read (reader, error);

  return sudoku != NULL ? ponder_sudoku_write (sudoku) : NULL;
}

static gboolean
read_csp (PonderReader *reader, GError **error)
{
  g_autoptr (PonderCspProblem) problem = ponder_csp_problem_read (reader, error);

  return problem != NULL;
}

static char *
rewrite_tictactoe (PonderReader *reader, GError **error)
{
  PonderTictactoe board;

  return ponder_tictactoe_read (&board, reader, 0, FALSE, error)
             ? ponder_tictactoe_write_file (&board)
             : NULL;
}

static char *
rewrite_2048 (PonderReader *reader, GError **error)
{
  Ponder2048Board board;
  guint score = 0;

  return ponder_2048_read (&board, &score, reader, error) ? ponder_2048_write (&board, score)
                                                          : NULL;
}

static char *
rewrite_tree (PonderReader *reader, GError **error)
{
  g_autoptr (PonderTree) tree = ponder_tree_read (reader, error);

  return tree != NULL ? ponder_tree_write (tree, 0) : NULL;
}

static char *
rewrite_grid (PonderReader *reader, GError **error)
{
  g_autoptr (PonderGrid) grid = ponder_grid_read (reader, error);
  if (grid == NULL)
    return NULL;

  GString *text = g_string_new (NULL);
  ponder_grid_write (grid, text);
  return g_string_free (text, FALSE);
}

static gboolean
read_mdp (PonderReader *reader, GError **error)
{
  g_autoptr (PonderMdp) mdp = ponder_mdp_read (reader, error);

  return mdp != NULL && ponder_mdp_check (mdp, reader, error);
}

static gboolean
read_hmm (PonderReader *reader, GError **error)
{
  g_auto (PonderHmmProblem) problem = { 0 };

  if (!ponder_hmm_problem_read (&problem, reader, error))
    return FALSE;
  if (problem.lines == NULL)
    return TRUE;

  g_auto (GStrv) found = ponder_hmm_observations_find_symbols (problem.text);
  g_autoptr (PonderHmmObservations) observations = ponder_hmm_observations_read (
      problem.lines, problem.model != NULL ? problem.model->symbols : found, error);
  return observations != NULL;
}

/* As a corpus, and then as labelled lines. */
static gboolean
read_authors (PonderReader *reader, GError **error)
{
  static const char *const authors[] = { "cook", "forecaster", "lawyer", "storyteller" };
  g_autoptr (GArray) letters = g_array_new (FALSE, FALSE, sizeof (gunichar));
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  PonderSentences rest = ponder_sentences_new (ponder_reader_text (reader));

  for (PonderToken sentence; ponder_sentences_next (&rest, &sentence);)
    ponder_text_fold (sentence, sentence.length % 2 == 0, letters);
  for (guint i = 0; i < G_N_ELEMENTS (authors); i++)
    g_ptr_array_add (names, (gpointer) authors[i]);

  g_autoptr (GArray) lines = ponder_labelled_read (reader, names, error);
  return lines != NULL;
}

/* For training, and then for the model that it would train. */
static gboolean
read_network_table (PonderReader *reader, GError **error)
{
  g_autoptr (PonderSheet) sheet = ponder_sheet_read (reader, &(PonderSheetFormat){ 0 }, error);
  if (sheet == NULL)
    return FALSE;

  g_autoptr (PonderReader) again =
      ponder_reader_new_for_text ("again", ponder_reader_text (reader).text, NULL);
  G_GNUC_UNUSED g_autoptr (PonderSheet) known =
      ponder_sheet_read (again, &(PonderSheetFormat){ .known = sheet }, NULL);
  return TRUE;
}

static gboolean
read_results_table (PonderReader *reader, GError **error)
{
  g_autoptr (PonderLedger) ledger = ponder_ledger_read (reader, error);

  for (guint column = 0; ledger != NULL && column < ledger->n_columns; column++)
    {
      g_assert_cmpint (ponder_ledger_find (ledger, ponder_ledger_name (ledger, column)), >=, 0);
      ponder_ledger_is_numeric (ledger, column);
    }
  return ledger != NULL;
}

static gboolean
measure_line (const PonderAnswerLine *line, gconstpointer data)
{
  PonderMargin margin = { .within = NAN };
  PonderShown shown;

  for (guint i = ponder_answer_line_find_body (line); i < line->n_words; i++)
    if (ponder_shown_parse (line->words[i], &shown))
      {
        ponder_margin_add (&margin, shown);
        ponder_margin_allows (&margin, shown, 1);
        ponder_margin_word (&margin, shown, 1);
      }
  return line->n_items > 0;
}

/* What a student's program printed: as a path of cells, and as lines of values. */
static gboolean
read_answer (PonderReader *reader, GError **error)
{
  static const PonderAnswerForm path = { ponder_word_is_whole, NULL, "path route", 2, TRUE };
  static const PonderAnswerForm values = { ponder_word_is_amount, NULL, "values" };
  const char *text = ponder_reader_text (reader).text;
  g_auto (PonderPassage) passage = ponder_passage_find (text, &path);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (PonderCell));

  ponder_passage_list_pairs (&passage, cells);
  g_assert_cmpuint (cells->len, <=, passage.n_words / 2);
  ponder_answer_read_lines (text, &values, measure_line);
  return TRUE;
}

const FuzzTarget fuzz_problem_targets[] = {
  { "maze", .rewrite = rewrite_maze },
  { "maze-scenarios", .read = read_scenarios },
  { "graph", .read = read_graph },
  { "cards", .rewrite = rewrite_cards },
  { "cube", .read = read_cubes },
  { "cube-moves", .take = take_moves },
  { "cube-dataset", .read = read_dataset },
  { "tiles", .rewrite = rewrite_tiles },
  { "queens", .rewrite = rewrite_queens },
  { "sudoku", .rewrite = rewrite_sudoku },
  { "csp", .read = read_csp },
  { "tictactoe", .rewrite = rewrite_tictactoe },
  { "2048", .rewrite = rewrite_2048 },
  { "tree", .rewrite = rewrite_tree },
  { "gridworld", .rewrite = rewrite_grid },
  { "mdp", .read = read_mdp },
  { "hmm", .read = read_hmm },
  { "authors", .read = read_authors },
  { "network", .read = read_network_table },
  { "answer", .read = read_answer },
  { "results-table", .read = read_results_table },
  { 0 },
};
