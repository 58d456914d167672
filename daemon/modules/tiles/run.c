/* The actions of `ponder tiles`. */
#include "common/base/words.h"
#include "common/problems/tiles/format.h"
#include "daemon/algorithms/memory.h"
#include "daemon/job/path-steps.h"
#include "daemon/job/result.h"
#include "daemon/modules/tiles/space.h"

static gboolean
open_board (PonderJob *job, PonderTiles *board, GError **error)
{
  if (ponder_job_has (job, "file") == ponder_job_has (job, "board"))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        ponder_job_has (job, "file")
                            ? _ ("Give a file or --board, but not both")
                            : _ ("A board is needed: try --board 8,6,7/2,5,4/3,0,1"));
  if (ponder_job_has (job, "board"))
    return ponder_tiles_parse (board, ponder_job_text (job, "board"), error);

  PonderReader *reader = ponder_job_open (job, "file", error);
  return reader != NULL && ponder_tiles_read (board, reader, error);
}

static gboolean
open_goal (PonderJob *job, const PonderTiles *board, PonderTiles *goal, GError **error)
{
  *goal = ponder_tiles_in_order (board->rows, board->columns);
  if (ponder_job_has (job, "goal")
      && !ponder_tiles_parse (goal, ponder_job_text (job, "goal"), error))
    return FALSE;
  return (goal->rows == board->rows && goal->columns == board->columns)
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("--goal is %d by %d, but the board is %d by %d"), goal->rows,
                         goal->columns, board->rows, board->columns);
}

static void
write_state (const guint64 *state, PonderWriter *writer, gpointer space)
{
  PonderTiles board = ponder_tiles_space_unpack (space, state);
  g_autofree char *typed = ponder_tiles_type (&board);

  ponder_write_string (writer, "board", typed);
}

static void
report_moves (PonderJob *job, PonderResult *result, PonderTilesSpace *space,
              const PonderSearch *search)
{
  int gap = 0;

  ponder_write_boolean (&result->fields, "solved", TRUE);
  ponder_write_begin_array (&result->fields, "moves");
  g_string_append_printf (result->text, "Depth: %u\nMoves:", search->depth);
  for (gsize move = 0; move <= search->depth; move++)
    {
      const guint64 *state = search->path + move * space->states.n_words;
      PonderTiles board = ponder_tiles_space_unpack (space, state);
      guint8 tile = board.tiles[gap];

      gap = ponder_tiles_find (&board, 0);
      if (move > 0)
        {
          ponder_write_integer (&result->fields, NULL, tile);
          ponder_append_wrapped (result->text, ponder_number (tile).text);
        }
      if (!ponder_job_is_tracing (job))
        continue;

      PonderWriter *step = ponder_job_begin_step (job, move > 0 ? "move" : "start");
      ponder_write_integer (step, "depth", search->depth);
      ponder_write_integer (step, "move", (gint64) move);
      ponder_write_integer (step, "tile", move > 0 ? tile : 0);
      write_state (state, step, space);
      ponder_job_end_step (job);
    }
  ponder_write_end (&result->fields);
  g_string_append_c (result->text, '\n');
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  g_auto (PonderSearch) search = {
    .algorithm = ponder_job_search_algorithm (job),
    .table_size = ponder_memory_left (ponder_job_monitor (job)) / 4 * 3,
  };
  PonderTiles board, goal;
  PonderTilesSpace space;

  if (!open_board (job, &board, error) || !open_goal (job, &board, &goal, error))
    return FALSE;
  ponder_tiles_space_init (&space, &board, &goal, ponder_job_choice (job, "heuristic"));

  if (!ponder_tiles_can_reach (&board, &goal))
    ponder_result_say_no (result, TRUE,
                          N_ ("No solution: slides reach only half of all boards, and the goal is "
                              "in the other half. Swapping any two tiles would mend that"));
  else if (ponder_job_search_path (job, &search, &space.states, write_state, &space)
           == PONDER_SOLVED)
    report_moves (job, result, &space, &search);
  else
    ponder_result_say_stopped (result);

  ponder_search_write_counts (&search, &result->fields);
  g_string_append_printf (result->text, "Expanded nodes: %" G_GUINT64_FORMAT "\n", search.expanded);
  return TRUE;
}

const PonderRunner ponder_tiles_runners[] = {
  { "solve", run_solve },
  { 0 },
};
