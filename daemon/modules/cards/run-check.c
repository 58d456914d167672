/* `ponder cards check`. */
#include "common/protocol/path-search.h"
#include "daemon/algorithms/state-search.h"
#include "daemon/job/check.h"
#include "daemon/modules/cards/run.h"
#include "daemon/modules/cards/space.h"

/* As it was written, with columns from 1. */
typedef struct
{
  int from, to;
} Move;

static const PonderAnswerForm form = { ponder_word_is_whole, NULL, "actions moves solution answer",
                                       2, TRUE };

static void
add_move (GArray *moves, PonderToken from, PonderToken to)
{
  g_array_append_vals (moves, &(Move){ ponder_word_to_whole (from), ponder_word_to_whole (to) }, 1);
}

/* An arrow marks a move wherever it stands, since programs print the cards between their moves. */
static void
read_arrows (const char *text, GArray *moves)
{
  g_auto (PonderAnswerLine) line = ponder_answer_line_begin (text, &form);

  while (ponder_answer_line_next (&line))
    for (guint i = 0; i + 1 < line.n_words; i++)
      {
        PonderToken gap = ponder_answer_line_gap (&line, i);

        if (ponder_answer_line_is_item (&line, i) && ponder_answer_line_is_item (&line, i + 1)
            && (memchr (gap.text, '>', gap.length) != NULL
                || g_strstr_len (gap.text, (gssize) gap.length, "→") != NULL
                || g_strstr_len (gap.text, (gssize) gap.length, "⇒") != NULL))
          add_move (moves, line.words[i], line.words[i + 1]);
      }
}

/* Looks for a solution of at most `most` moves, which may be G_MAXUINT32. */
static PonderOutcome
search (PonderCheck *check, const PonderDeal *deal, guint32 most, guint32 *depth)
{
  g_autoptr (PonderCardsSpace) space =
      ponder_cards_space_new (deal, ponder_job_choice (check->job, "goal"));
  g_auto (PonderSearch) found = { PONDER_SEARCH_ASTAR, .has_max_depth = most < G_MAXUINT32,
                                  .max_depth = most };

  if (ponder_deal_count_colours (deal) > deal->n_columns)
    return PONDER_IMPOSSIBLE;
  if (!ponder_cards_space_add_patterns (space, check->monitor))
    return PONDER_STOPPED;

  PonderOutcome outcome =
      ponder_search_run (&found, ponder_cards_space_get (space), check->monitor);
  if (outcome == PONDER_SOLVED)
    *depth = found.depth;
  return outcome;
}

static gboolean
check_move (PonderCheck *check, const PonderDeal *position, Move move, guint step)
{
  PonderCardMove made = { (guint) move.from - 1, (guint) move.to - 1 };

  if (ponder_deal_allows (position, made))
    return TRUE;
  ponder_check_blame_step (check, step);
  ponder_write_numbers (&check->fault, "columns", (double[]){ move.from, move.to }, 2);
  if (MAX (made.from, made.to) >= position->n_columns)
    return ponder_check_refuse (check, N_ ("Move %u is %d => %d, and the columns go from 1 to %u"),
                                step, move.from, move.to, position->n_columns);
  if (ponder_deal_height (position, made.from) == 0)
    return ponder_check_refuse (check, N_ ("Move %u, %d => %d, takes from an empty column"), step,
                                move.from, move.to);
  if (move.from == move.to)
    return ponder_check_refuse (check, N_ ("Move %u, %d => %d, goes to no other column"), step,
                                move.from, move.to);
  return ponder_check_refuse (
      check, N_ ("Move %u, %d => %d, puts %s on %s, whose number is not greater"), step, move.from,
      move.to, ponder_card_name (ponder_deal_top (position, made.from)).text,
      ponder_card_name (ponder_deal_top (position, made.to)).text);
}

static gboolean
check_sorted (PonderCheck *check, const PonderDeal *position, guint n_moves)
{
  PonderCardsGoal goal = ponder_job_choice (check->job, "goal");

  if (ponder_deal_count_misplaced (position, goal) == 0)
    return TRUE;
  ponder_write_begin_array (&check->fault, "columns");
  for (guint column = 0; column < position->n_columns; column++)
    {
      guint row = ponder_deal_count_settled (position, column, goal);

      if (row == ponder_deal_height (position, column))
        continue;
      ponder_write_integer (&check->fault, NULL, column + 1);
      if (check->verdict == PONDER_UNJUDGED)
        ponder_check_say (check, PONDER_WRONG,
                          N_ ("After move %u, the last, the cards are not sorted: %s is out of "
                              "place in column %u"),
                          n_moves, ponder_card_name (ponder_deal_card (position, column, row)).text,
                          column + 1);
    }
  ponder_write_end (&check->fault);
  return FALSE;
}

static gboolean
replay (PonderCheck *check, PonderDeal position, GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    {
      Move move = g_array_index (moves, Move, i);

      if (!check_move (check, &position, move, i + 1))
        return FALSE;
      ponder_deal_move (&position, (PonderCardMove){ (guint) move.from - 1, (guint) move.to - 1 });
    }
  return check_sorted (check, &position, moves->len);
}

static void
judge_moves (PonderCheck *check, const PonderDeal *deal, GArray *moves)
{
  guint32 fewest = moves->len;

  ponder_write_begin_array (&check->answer, "actions");
  for (guint i = 0; i < moves->len; i++)
    {
      Move move = g_array_index (moves, Move, i);
      ponder_write_numbers (&check->answer, NULL, (double[]){ move.from, move.to }, 2);
    }
  ponder_write_end (&check->answer);
  if (!replay (check, *deal, moves))
    return;

  if (moves->len > 0)
    search (check, deal, moves->len - 1, &fewest);
  check->cost = moves->len;
  check->best_cost = fewest;
  if (moves->len == fewest)
    ponder_check_say (check, PONDER_CORRECT, N_ ("The cards are sorted in the fewest moves, %u"),
                      fewest);
  else if (ponder_job_choice (check->job, "algorithm") == PONDER_PATH_IDS
           && moves->len <= ponder_job_integer (check->job, "start_depth"))
    ponder_check_say (check, PONDER_CORRECT,
                      N_ ("The cards are sorted within the first depth limit. The fewest moves are "
                          "%u"),
                      fewest);
  else
    ponder_check_say (check, PONDER_SUBOPTIMAL,
                      N_ ("The moves sort the cards, but they are %u, and the fewest are %u"),
                      moves->len, fewest);
}

static gboolean
judge (PonderCheck *check, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (Move));
  g_auto (PonderPassage) passage = ponder_passage_find (check->text->str, &form);
  PonderDeal deal;
  guint32 depth;

  if (!ponder_cards_open (check->job, &deal, error))
    return FALSE;
  read_arrows (check->text->str, moves);
  if (moves->len == 0)
    ponder_passage_list_pairs (&passage, moves);

  if (passage.is_denied)
    ponder_check_judge_denial (check, search (check, &deal, G_MAXUINT32, &depth));
  else if (moves->len > 0
           || ponder_deal_count_misplaced (&deal, ponder_job_choice (check->job, "goal")) == 0)
    judge_moves (check, &deal, moves);
  else
    ponder_check_say (check, PONDER_WRONG, N_ ("The answer has no moves, such as “3 => 2”"));
  return TRUE;
}

gboolean
ponder_cards_run_check (PonderJob *job, PonderResult *result, GError **error)
{
  return ponder_check_run (job, result, judge, error);
}
