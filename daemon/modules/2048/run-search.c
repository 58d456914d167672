/* `ponder 2048 move` and `place`: one search, with the value of everything at its root. */
#include "common/problems/2048/format.h"
#include "common/problems/2048/steps.h"
#include "daemon/modules/2048/duel.h"
#include "daemon/modules/2048/options.h"
#include "daemon/modules/2048/run.h"

/* As it is reported: a loss that minimax cannot escape has no number. */
static double
shown (double value)
{
  return ponder_2048_is_lost (value) ? -INFINITY : value;
}

static PonderWriter *
begin_step (PonderJob *job, const char *kind, Ponder2048Packed board)
{
  PonderWriter *step = ponder_job_begin_step (job, kind);
  Ponder2048Board plain = ponder_2048_unpack (board);

  ponder_2048_write_rows (step, "board", &plain);
  return step;
}

static void
write_tile (PonderWriter *writer, Ponder2048Tile tile)
{
  ponder_write_cell (writer, "cell", ponder_2048_cell (tile.cell));
  ponder_write_integer (writer, "tile", ponder_2048_value (tile.rank));
}

/* `chance` is NAN where the tile is an adversary's. */
static void
trace_tile (PonderJob *job, const char *kind, Ponder2048Packed board, Ponder2048Tile tile,
            double chance, double value)
{
  PonderWriter *step = begin_step (job, kind, ponder_2048_put (board, tile));

  write_tile (step, tile);
  if (!isnan (chance))
    ponder_write_number (step, "chance", chance);
  ponder_write_number (step, "value", shown (value));
  ponder_job_end_step (job);
}

/* The search keeps no values below its root, so each new tile is searched once more. */
static void
trace_replies (PonderJob *job, Ponder2048Player *player, Ponder2048Packed board, guint depth,
               gboolean is_chance)
{
  guint64 empty = ponder_2048_empty_bits (board);
  double of_four = is_chance ? 1.0 / (PONDER_2048_FOUR_IN * ponder_2048_count_bits (empty)) : NAN;

  for (; empty != 0; empty &= empty - 1)
    for (guint8 rank = 1; rank <= 2; rank++)
      {
        Ponder2048Tile tile = { ponder_2048_first_cell (empty), rank };
        double value = ponder_2048_player_weigh (player, ponder_2048_put (board, tile), depth);
        if (ponder_monitor_stopped (ponder_job_monitor (job)))
          return;
        trace_tile (job, "tile", board, tile, of_four * (rank == 1 ? PONDER_2048_FOUR_IN - 1 : 1),
                    value);
      }
}

static PonderWriter *
begin_move_step (PonderJob *job, const char *kind, const Ponder2048Decision *decision,
                 Ponder2048Move move)
{
  PonderWriter *step = begin_step (job, kind, decision->slides.boards[move]);

  ponder_write_string (step, "move", ponder_2048_move_name (move));
  ponder_write_integer (step, "gained", decision->slides.scores[move]);
  return step;
}

static void
trace_decision (PonderJob *job, Ponder2048Player *player, Ponder2048Packed board,
                const Ponder2048Decision *decision, gboolean is_chance)
{
  begin_step (job, "start", board);
  ponder_job_end_step (job);
  for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
    if (decision->slides.legal >> move & 1)
      {
        begin_move_step (job, "try", decision, move);
        ponder_job_end_step (job);
        if (decision->depth > 1)
          trace_replies (job, player, decision->slides.boards[move], decision->depth - 1,
                         is_chance);

        PonderWriter *step = begin_move_step (job, "value", decision, move);
        ponder_write_string (step, "rule",
                             decision->depth <= 1 ? "judged"
                             : is_chance          ? "mean"
                                                  : "least");
        ponder_write_number (step, "value", shown (decision->values[move]));
        ponder_job_end_step (job);
      }
  begin_move_step (job, "choose", decision, decision->move);
  ponder_job_end_step (job);
}

static void
report_decision (PonderResult *result, const Ponder2048Decision *decision)
{
  ponder_write_boolean (&result->fields, "solved", TRUE);
  ponder_write_string (&result->fields, "move", ponder_2048_move_name (decision->move));
  g_string_append_printf (result->text, "Move: %s\n", ponder_2048_move_name (decision->move));
  ponder_write_begin_object (&result->fields, "values");
  for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
    if (decision->slides.legal >> move & 1)
      {
        double value = shown (decision->values[move]);
        ponder_write_number (&result->fields, ponder_2048_move_name (move), value);
        g_string_append_printf (result->text, "  %-5s %12s\n", ponder_2048_move_name (move),
                                ponder_2048_worth (value, "lost").text);
      }
  ponder_write_end (&result->fields);
}

gboolean
ponder_2048_run_move (PonderJob *job, PonderResult *result, GError **error)
{
  g_auto (Ponder2048Knowledge) knowledge = { 0 };
  g_auto (Ponder2048Player) player = { 0 };
  PonderRandom random = ponder_random_new ((guint64) ponder_job_integer (job, "seed"), 0);
  Ponder2048Strategy strategy;
  Ponder2048Decision decision;
  Ponder2048Board board;

  if (!ponder_2048_open_board (job, &board, error)
      || !ponder_2048_read_strategy (job, result, &knowledge, &strategy, error))
    return FALSE;
  if (!ponder_2048_can_move (&board))
    {
      ponder_result_say_no (result, TRUE,
                            ponder_2048_max_rank (&board) == 0
                                ? N_ ("No move: the board has no tiles")
                                : N_ ("No move is left: the game is over"));
      return TRUE;
    }

  if (!ponder_2048_player_init (&player, &strategy, ponder_job_monitor (job)))
    {
      ponder_result_say_stopped (result);
      return TRUE;
    }
  player.searcher.reports = TRUE;
  ponder_2048_player_decide (&player, ponder_2048_pack (&board),
                             PONDER_2048_RATE_ALL | PONDER_2048_DEEPEN, &random, &decision);
  report_decision (result, &decision);
  ponder_2048_report_count (result, "depth", "Depth", decision.depth);
  ponder_2048_report_count (result, "nodes", "Nodes", player.searcher.nodes);
  if (ponder_job_is_tracing (job) && strategy.kind != PONDER_2048_RANDOM_PLAYER)
    trace_decision (job, &player, ponder_2048_pack (&board), &decision,
                    strategy.kind != PONDER_2048_MINIMAX);
  return TRUE;
}

typedef struct
{
  Ponder2048Tile tile;
  guint depth;
  double values[PONDER_2048_CELLS][2]; /* NAN for a tile that cannot be placed */
} Placement;

/* Depth by depth, so that a stop leaves a searched tile. Depth 1 is never cut short. */
static Placement
place (const Ponder2048Placer *placer, Ponder2048Packed board, guint rank,
       Ponder2048Searcher *searcher)
{
  Placement best = { 0 };

  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    best.values[cell][0] = best.values[cell][1] = NAN;
  for (Placement next = best; next.depth++ < placer->depth; best = next)
    {
      ponder_monitor_metric (searcher->monitor, "depth", next.depth);
      next.tile = ponder_2048_duel_rate_tiles (searcher, board, next.depth, rank, next.values);
      if (searcher->is_over)
        break;
    }
  return best;
}

static void
report_values (PonderJob *job, PonderResult *result, Ponder2048Packed board,
               const Placement *placement)
{
  ponder_write_begin_array (&result->fields, "values");
  for (guint8 cell = 0; cell < PONDER_2048_CELLS; cell++)
    for (guint8 rank = 1; rank <= 2; rank++)
      {
        double value = placement->values[cell][rank - 1];
        if (isnan (value))
          continue;
        ponder_write_begin_object (&result->fields, NULL);
        write_tile (&result->fields, (Ponder2048Tile){ cell, rank });
        ponder_write_number (&result->fields, "value", shown (value));
        ponder_write_end (&result->fields);
        if (ponder_job_is_tracing (job))
          trace_tile (job, "tile", board, (Ponder2048Tile){ cell, rank }, NAN, value);
      }
  ponder_write_end (&result->fields);
}

static void
report_placement (PonderJob *job, PonderResult *result, Ponder2048Packed board,
                  const Placement *placement)
{
  Ponder2048Tile tile = placement->tile;
  Ponder2048Board after = ponder_2048_unpack (ponder_2048_put (board, tile));
  double value = placement->values[tile.cell][tile.rank - 1];

  ponder_write_boolean (&result->fields, "solved", TRUE);
  write_tile (&result->fields, tile);
  ponder_write_number (&result->fields, "value", shown (value));
  ponder_2048_write_rows (&result->fields, "board", &after);
  g_string_append_printf (result->text, "Tile: %u\nCell: %s\n", ponder_2048_value (tile.rank),
                          ponder_cell_name (ponder_2048_cell (tile.cell)).text);
  ponder_2048_show (&after, "  ", result->text);
  g_string_append_printf (result->text, "Value to the player: %s\n",
                          ponder_2048_worth (shown (value), "lost").text);

  if (ponder_job_is_tracing (job))
    {
      begin_step (job, "start", board);
      ponder_job_end_step (job);
    }
  report_values (job, result, board, placement);
  if (ponder_job_is_tracing (job))
    trace_tile (job, "place", board, tile, NAN, value);
}

gboolean
ponder_2048_run_place (PonderJob *job, PonderResult *result, GError **error)
{
  g_auto (Ponder2048Knowledge) knowledge = { 0 };
  g_auto (Ponder2048Searcher) searcher = { 0 };
  Ponder2048Board board;

  if (!ponder_2048_open_board (job, &board, error))
    return FALSE;
  if (ponder_2048_count_empty (&board) == 0)
    {
      ponder_result_say_no (result, TRUE, N_ ("No tile can be placed: the board is full"));
      return TRUE;
    }

  Ponder2048Placer placer = ponder_2048_read_placer (job, &knowledge, PONDER_2048_MINIMAX_PLACER);
  if (!ponder_2048_searcher_init (&searcher, &placer.judge, placer.depth, ponder_job_monitor (job)))
    {
      ponder_result_say_stopped (result);
      return TRUE;
    }
  searcher.reports = TRUE;

  Placement placement = place (&placer, ponder_2048_pack (&board),
                               (guint) ponder_job_integer (job, "tile") / 2, &searcher);
  report_placement (job, result, ponder_2048_pack (&board), &placement);
  ponder_2048_report_count (result, "depth", "Depth", placement.depth);
  ponder_2048_report_count (result, "nodes", "Nodes", searcher.nodes);
  return TRUE;
}
