/* Tries the cheap proofs before the full search. */
#include "daemon/modules/tictactoe/prover.h"

#include "daemon/modules/tictactoe/engine.h"
#include "daemon/modules/tictactoe/prover/proof-search.h"

/* On more cells than this, the engine first looks for a forced win, which it finds far sooner. */
#define FEW_CELLS 30
#define FIRST_LOOK_NODES 50000

/* And where it is all that can be done, it looks for this long. */
#define ONLY_LOOK_NODES 10000000

static PonderOutcome
ask_engine (const PonderTictactoe *board, guint64 nodes, PonderMonitor *monitor, PonderProof *proof)
{
  g_autoptr (PonderEngine) engine = ponder_engine_new (monitor, FALSE);
  PonderEngineChoice choice = { 0 };

  if (engine != NULL)
    ponder_engine_choose (engine, board, (PonderEngineLimits){ .nodes = nodes }, &choice);
  *proof = (PonderProof){ CLAMP (choice.value, -1, 1), choice.move, choice.nodes };
  if (choice.proved)
    return PONDER_SOLVED;
  return ponder_monitor_stopped (monitor) != PONDER_STOP_NONE ? PONDER_STOPPED : PONDER_GAVE_UP;
}

static PonderOutcome
search (const PonderTictactoe *board, const ProverRuns *runs, PonderMonitor *monitor,
        PonderProof *proof)
{
  proof->move = runs->heaviest;

  PonderOutcome outcome = prover_can_win (runs, 0, monitor, &proof->move, &proof->nodes);
  proof->value = outcome == PONDER_SOLVED;
  if (outcome != PONDER_IMPOSSIBLE)
    return outcome;

  /* If O had a winning strategy and no mark could hurt, X could play anywhere and then steal it. */
  if (board->n_marks == 0 && !runs->has_spoilers)
    return PONDER_SOLVED;
  outcome = prover_can_win (runs, 1, monitor, &proof->move, &proof->nodes);
  proof->value = -(outcome == PONDER_SOLVED);
  return outcome == PONDER_STOPPED ? outcome : PONDER_SOLVED;
}

PonderOutcome
ponder_tictactoe_prove (const PonderTictactoe *board, PonderMonitor *monitor, PonderProof *proof)
{
  g_auto (ProverRuns) runs;

  prover_runs_init (&runs, board);

  /* By the bound of Erdős and Selfridge, neither side can win. */
  *proof = (PonderProof){ 0, runs.heaviest, 0 };
  if (runs.potential[0] < 0.5 && runs.potential[1] < 1)
    return PONDER_SOLVED;
  if (runs.n_cells > PROVER_MAX_CELLS)
    return ask_engine (board, ONLY_LOOK_NODES, monitor, proof);

  PonderOutcome outcome = runs.n_cells > FEW_CELLS
                              ? ask_engine (board, FIRST_LOOK_NODES, monitor, proof)
                              : PONDER_GAVE_UP;
  return outcome == PONDER_GAVE_UP ? search (board, &runs, monitor, proof) : outcome;
}
