/* `ponder sudoku check`. */
#include "common/problems/sudoku/file.h"
#include "common/problems/sudoku/ordinary.h"
#include "daemon/job/check.h"
#include "daemon/modules/sudoku/decide.h"
#include "daemon/modules/sudoku/explain.h"
#include "daemon/modules/sudoku/run.h"

#define TITLES "solution solved answer"
#define ORDINARY_CELLS (PONDER_SUDOKU_ORDINARY_SIZE * PONDER_SUDOKU_ORDINARY_SIZE)

/* Anything that starts as a cell does, so that a mistyped colour is named. */
static gboolean
is_colourful_cell (PonderToken word, gconstpointer data)
{
  gunichar last = g_utf8_get_char (g_utf8_prev_char (word.text + word.length));

  return (*word.text == '*' || g_unichar_isdigit (g_utf8_get_char (word.text)))
         && (last == '#' || g_unichar_isalnum (last))
         && strcspn (word.text, ",;|.:\"'") >= word.length;
}

static gboolean
is_ordinary_cells (PonderToken word, gconstpointer data)
{
  return ponder_word_is_made_of (word, G_CSET_DIGITS) || ponder_word_is_made_of (word, ".")
         || (word.length >= PONDER_SUDOKU_ORDINARY_SIZE
             && ponder_word_is_made_of (word, G_CSET_DIGITS "."));
}

/* Adds the words to `cells`, of PonderToken: for an ordinary sudoku, a character at a time. */
static void
add_cells (const PonderSudoku *puzzle, const PonderToken *words, guint n_words, GArray *cells)
{
  for (const PonderToken *word = words; word < words + n_words; word++)
    if (!ponder_sudoku_is_ordinary (puzzle) || !is_ordinary_cells (*word, NULL))
      g_array_append_vals (cells, word, 1);
    else
      for (gsize i = 0; i < word->length; i++)
        g_array_append_vals (cells, &(PonderToken){ word->text + i, 1 }, 1);
}

static gboolean
blame (PonderCheck *check, PonderCell cell, const char *format, const char *detail)
{
  ponder_check_blame_cells (check, &cell, 1);
  return ponder_check_refuse (check, format, ponder_cell_name (cell).text, detail);
}

/* A cell that cannot be read stays blank. Gives the first such, or -1. */
static int
fill (PonderSudoku *grid, const PonderToken *cells)
{
  int first_bad = -1;

  for (int i = grid->size * grid->size; i-- > 0;)
    {
      g_autofree char *word = g_strndup (cells[i].text, cells[i].length);

      grid->entries[i] = (PonderSudokuEntry){ 0 };
      if (!ponder_sudoku_parse_entry (grid, word, &grid->entries[i]) || grid->entries[i].number == 0
          || (grid->entries[i].colour == 0 && !ponder_sudoku_is_ordinary (grid)))
        first_bad = i;
    }
  return first_bad;
}

static gboolean
check_clues (PonderCheck *check, const PonderSudoku *puzzle, const PonderSudoku *grid)
{
  for (int i = 0; i < grid->size * grid->size; i++)
    {
      PonderSudokuEntry clue = puzzle->entries[i], entry = grid->entries[i];

      if ((clue.number > 0 && clue.number != entry.number)
          || (clue.colour > 0 && clue.colour != entry.colour))
        {
          g_autofree char *word = ponder_sudoku_write_entry (puzzle, clue);
          return blame (check, ponder_sudoku_cell (grid->size, i),
                        N_ ("The cell %s does not keep its clue, %s"), word);
        }
    }
  return TRUE;
}

/* Writes the grid under `key`, and judges it unless an earlier one has been found wrong. */
static void
judge_grid (PonderCheck *check, const PonderSudoku *puzzle, const PonderToken *cells,
            const char *key)
{
  g_autoptr (PonderSudoku) grid = ponder_sudoku_copy (puzzle);
  int bad = fill (grid, cells);

  ponder_sudoku_write_grid (&check->answer, key, grid);
  if (check->verdict == PONDER_WRONG)
    return;
  if (bad >= 0)
    blame (check, ponder_sudoku_cell (grid->size, bad),
           ponder_sudoku_is_ordinary (grid)
               ? N_ ("The cell %s is “%s”, and not a number from 1 to 9")
               : N_ ("The cell %s is “%s”, and not one of the puzzle’s numbers and colours"),
           ponder_check_quote (check, cells[bad]));
  if (bad >= 0 || !check_clues (check, puzzle, grid))
    return;

  g_autoptr (GArray) clashes = ponder_sudoku_find_clashes (grid);
  if (clashes->len == 0)
    {
      ponder_check_say (check, PONDER_CORRECT, N_ ("The grid keeps every clue and every rule"));
      return;
    }

  PonderClash clash = g_array_index (clashes, PonderClash, 0);
  ponder_check_blame_cells (check, (PonderCell[]){ clash.first, clash.second }, 2);
  ponder_check_say (check, PONDER_WRONG, ponder_clash_format (clash),
                    ponder_cell_name (clash.first).text, ponder_cell_name (clash.second).text);
}

static PonderOutcome
decide (PonderCheck *check, const PonderSudoku *puzzle)
{
  return ponder_sudoku_is_hopeless (puzzle)
             ? PONDER_IMPOSSIBLE
             : ponder_sudoku_decide (puzzle, FALSE, &(PonderTally){ .limit = 1 }, check->monitor);
}

static gboolean
fits (const PonderPassage *passage, gconstpointer data)
{
  const PonderSudoku *puzzle = data;
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (PonderToken));

  add_cells (puzzle, passage->words, passage->n_words, cells);
  return cells->len % (guint) (puzzle->size * puzzle->size) == 0;
}

/* Of several grids, such as the puzzle and then its solution, the last. */
static void
judge_one (PonderCheck *check, const PonderSudoku *puzzle, const PonderAnswerForm *form)
{
  g_auto (PonderPassage) passage = ponder_check_find (check, form);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (PonderToken));
  guint area = (guint) (puzzle->size * puzzle->size);

  ponder_passage_shed_figures (&passage, fits, puzzle);
  add_cells (puzzle, passage.words, passage.n_words, cells);
  if (passage.is_denied)
    ponder_check_judge_denial (check, decide (check, puzzle));
  else if (cells->len == 0)
    ponder_check_say (check, PONDER_WRONG, N_ ("The answer has no grid"));
  else if (cells->len % area != 0)
    ponder_check_say (check, PONDER_WRONG, N_ ("The number of cells is %u, and not %d × %d"),
                      cells->len, puzzle->size, puzzle->size);
  else
    judge_grid (check, puzzle, &g_array_index (cells, PonderToken, cells->len - area), "grid");
}

/* `cells` is NULL for "no solution". */
static void
judge_next (PonderCheck *check, const PonderSudoku *file, guint index, const PonderToken *cells)
{
  g_autoptr (PonderSudoku) puzzle = ponder_sudoku_get_puzzle (file, index);
  gboolean was_wrong = check->verdict == PONDER_WRONG;

  if (cells != NULL)
    judge_grid (check, puzzle, cells, NULL);
  else
    ponder_write_null (&check->answer, NULL);
  if (cells == NULL && !was_wrong && decide (check, puzzle) == PONDER_SOLVED)
    ponder_check_say (check, PONDER_WRONG, N_ ("There is a solution"));
  if (check->verdict == PONDER_WRONG && !was_wrong)
    ponder_check_blame_sequence (check, N_ ("Puzzle %u"), index + 1);
}

/* A line that has neither a row nor a whole grid is passed over. */
static void
judge_several (PonderCheck *check, const PonderSudoku *file, const PonderAnswerForm *form)
{
  g_auto (PonderAnswerLine) line = ponder_answer_line_begin (check->text->str, form);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (PonderToken));
  guint count = 0, n_puzzles = ponder_sudoku_n_puzzles (file);

  ponder_write_begin_array (&check->answer, "grids");
  while (count < n_puzzles && !ponder_monitor_stopped (check->monitor)
         && ponder_answer_line_next (&line))
    {
      guint before = cells->len, body = ponder_answer_line_find_body (&line);

      add_cells (file, line.words + body, line.n_words - body, cells);
      if (cells->len - before != PONDER_SUDOKU_ORDINARY_SIZE
          && cells->len - before != ORDINARY_CELLS)
        g_array_set_size (cells, before);
      if (ponder_answer_line_denies (&line))
        judge_next (check, file, count++, NULL);
      else if (cells->len >= ORDINARY_CELLS)
        judge_next (check, file, count++, &g_array_index (cells, PonderToken, 0));
      else
        continue;
      g_array_set_size (cells, 0);
    }
  ponder_write_end (&check->answer);
  if (check->verdict == PONDER_WRONG)
    return;
  if (count == n_puzzles)
    ponder_check_say (check, PONDER_CORRECT, N_ ("All %u puzzles are answered correctly"), count);
  else
    {
      ponder_check_say (check, PONDER_WRONG, N_ ("The answer has no grid"));
      ponder_check_blame_sequence (check, N_ ("Puzzle %u"), count + 1);
    }
}

static gboolean
judge (PonderCheck *check, GError **error)
{
  g_autoptr (PonderSudoku) file = ponder_sudoku_open (check->job, error);

  if (file == NULL)
    return FALSE;

  PonderAnswerForm form = { ponder_sudoku_is_ordinary (file) ? is_ordinary_cells
                                                             : is_colourful_cell,
                            NULL, TITLES, 1, TRUE };
  (file->others != NULL ? judge_several : judge_one) (check, file, &form);
  return TRUE;
}

gboolean
ponder_sudoku_run_check (PonderJob *job, PonderResult *result, GError **error)
{
  return ponder_check_run (job, result, judge, error);
}
