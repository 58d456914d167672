/* The actions of `ponder cards`. */
#include "daemon/modules/cards/run.h"

#include "common/problems/cards/description.h"
#include "common/problems/cards/format.h"
#include "daemon/algorithms/memory.h"
#include "daemon/job/path-steps.h"
#include "daemon/job/result.h"
#include "daemon/modules/cards/dealer.h"
#include "daemon/modules/cards/steps.h"

#define RULE "========\n"

static PonderOutcome
search_deal (PonderJob *job, PonderCardsSpace *space, PonderSearch *search)
{
  PonderMonitor *monitor = ponder_job_monitor (job);

  search->algorithm = ponder_job_search_algorithm (job);
  if (search->algorithm == PONDER_SEARCH_IDS)
    search->first_bound = (guint32) ponder_job_integer (job, "start_depth");
  else if (search->algorithm != PONDER_SEARCH_BFS
           && ponder_job_choice (job, "heuristic") == PONDER_CARDS_BEST
           && !ponder_cards_space_add_patterns (space, monitor))
    return PONDER_STOPPED;

  search->table_size = ponder_memory_left (monitor) / 4 * 3;
  return ponder_job_search_path (job, search, ponder_cards_space_get (space),
                                 ponder_cards_write_state, space);
}

static void
report_counts (PonderResult *result, const PonderCardsSpace *space, const PonderSearch *search)
{
  ponder_search_write_counts (search, &result->fields);
  ponder_write_integer (&result->fields, "patterns", ponder_cards_space_count_patterns (space));

  g_string_append (result->text, RULE);
  if (search->path != NULL)
    g_string_append_printf (result->text, "Depth: %u\n", search->depth);
  g_string_append_printf (
      result->text, "Created nodes: %" G_GUINT64_FORMAT "\nExpanded nodes: %" G_GUINT64_FORMAT "\n",
      search->created, search->expanded);
}

/* Plays the path out on `position`, and gives its moves. */
static GArray *
play_path (PonderCardsSpace *space, const PonderSearch *search, PonderDeal *position)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (PonderCardMove));

  for (gsize i = 1; i <= search->depth; i++)
    {
      PonderCardMove move = ponder_cards_space_find_move (
          space, position, search->path + i * ponder_cards_space_get (space)->n_words);
      ponder_deal_move (position, move);
      g_array_append_val (moves, move);
    }
  return moves;
}

static void
report_moves (PonderResult *result, GArray *moves)
{
  ponder_write_begin_array (&result->fields, "actions");
  g_string_append (result->text, RULE "Actions:\n");
  for (guint i = 0; i < moves->len; i++)
    {
      PonderCardMove move = g_array_index (moves, PonderCardMove, i);
      ponder_write_numbers (&result->fields, NULL, (double[]){ move.from + 1, move.to + 1 }, 2);
      g_string_append_printf (result->text, "%u => %u\n", move.from + 1, move.to + 1);
    }
  ponder_write_end (&result->fields);
}

static void
report_solution (PonderJob *job, PonderResult *result, const PonderDeal *deal,
                 PonderCardsSpace *space, const PonderSearch *search)
{
  PonderDeal goal = *deal;
  g_autoptr (GArray) moves = play_path (space, search, &goal);

  ponder_write_boolean (&result->fields, "solved", TRUE);
  ponder_deal_write_json (&goal, &result->fields, "goal");
  ponder_deal_append_columns (&goal, "\n", result->text);
  g_string_append_c (result->text, '\n');
  report_counts (result, space, search);
  report_moves (result, moves);
  ponder_cards_trace_solution (job, deal, moves);
}

static void
report_failure (PonderResult *result, const PonderDeal *deal, PonderOutcome outcome,
                const PonderSearch *search)
{
  if (outcome == PONDER_STOPPED)
    ponder_result_say_stopped (result);
  else if (ponder_deal_count_colours (deal) > deal->n_columns)
    ponder_result_say_no (result, TRUE,
                          N_ ("No solution: there are more colours (%u) than columns (%u)"),
                          ponder_deal_count_colours (deal), deal->n_columns);
  else if (search->expanded == 0)
    ponder_result_say_no (result, TRUE,
                          N_ ("No solution: even with their colours erased, the cards cannot be "
                              "sorted"));
  else
    ponder_result_say_no (result, TRUE, N_ ("No solution: no sequence of moves sorts the cards"));
}

gboolean
ponder_cards_open (PonderJob *job, PonderDeal *deal, GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);

  if (reader == NULL || !ponder_deal_read (deal, reader, error))
    return FALSE;
  ponder_job_close_inputs (job);
  return TRUE;
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  PonderDeal deal;

  if (!ponder_cards_open (job, &deal, error))
    return FALSE;

  g_autoptr (PonderCardsSpace) space =
      ponder_cards_space_new (&deal, ponder_job_choice (job, "goal"));
  g_auto (PonderSearch) search = { 0 };
  PonderOutcome outcome = ponder_deal_count_colours (&deal) > deal.n_columns
                              ? PONDER_IMPOSSIBLE
                              : search_deal (job, space, &search);

  if (outcome == PONDER_SOLVED)
    {
      report_solution (job, result, &deal, space, &search);
      return TRUE;
    }
  report_failure (result, &deal, outcome, &search);
  report_counts (result, space, &search);
  if (outcome == PONDER_IMPOSSIBLE)
    ponder_cards_trace_exhausted (job, &deal, &search);
  return TRUE;
}

static gboolean
run_generate (PonderJob *job, PonderResult *result, GError **error)
{
  guint n_columns = (guint) ponder_job_integer (job, "columns");
  guint n_colours = (guint) ponder_job_integer (job, "colours");
  guint n_each = (guint) ponder_job_integer (job, "cards");
  PonderRandom random = ponder_random_new ((guint64) ponder_job_integer (job, "seed"), 0);
  PonderDeal deal;

  if (n_colours > n_columns)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("--columns must be at least --colours (%u), or no deal can be solved"),
                        n_colours);
  if (n_colours * n_each > PONDER_DEAL_MAX_CARDS)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("--colours times --cards is %u, but a deal has at most %d cards"),
                        n_colours * n_each, PONDER_DEAL_MAX_CARDS);
  ponder_deal_generate (&deal, n_columns, n_colours, n_each, &random);

  guint misplaced = ponder_deal_count_misplaced (&deal, PONDER_CARDS_SPLIT);
  if (misplaced == 0)
    ponder_job_warn (job, _ ("the deal is sorted already, as it has no room to be mixed"));

  g_autofree char *text = ponder_deal_write (&deal);
  g_string_append (result->text, text);
  ponder_deal_write_json (&deal, &result->fields, "deal");
  ponder_write_integer (&result->fields, "misplaced", misplaced);
  return TRUE;
}

const PonderRunner ponder_cards_runners[] = {
  { "solve", run_solve },
  { "generate", run_generate },
  { "check", ponder_cards_run_check },
  { 0 },
};
