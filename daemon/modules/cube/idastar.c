/* Shortest solutions of the 3×3×3 in face turns, by IDA* (Korf, 1997). The first rounds need only
 * the small tables, so a cube that is nearly solved never waits for the large one. */
#include "daemon/modules/cube/idastar-search.h"
#include "daemon/modules/cube/three-axes.h"

#define REACH_OF_SMALL_TABLES 10

/* Nearly all of the large table's distances are 9, 10 or 11. */
#define TOP_ESTIMATE 11

typedef struct
{
  const PonderCubeSettings *settings;
  GBytes *small_tables;
  GBytes *large_table; /* NULL until a cube needs it */
  PonderIdastarRules rules;
  guint64 expanded; /* for all cubes */
} Solver;

static gboolean
get_large_table (Solver *self)
{
  if (self->large_table != NULL)
    return TRUE;

  const PonderIdastarShape shape = { "cube-idastar", PONDER_N_FLIPS, TOP_ESTIMATE,
                                     self->settings->threads };
  const PonderTableRecipe recipe = ponder_idastar_recipe (&shape);

  self->large_table = ponder_cached_table_get (&recipe, self->settings->monitor);
  if (self->large_table != NULL)
    ponder_idastar_rules_init (&self->rules, g_bytes_get_data (self->large_table, NULL));
  return self->large_table != NULL;
}

static PonderOutcome
solve (gpointer data, const PonderCube *cube, PonderCubeSolution *solution)
{
  Solver *self = data;
  const PonderCubeSettings *settings = self->settings;
  int longest = MIN (settings->max_length, PONDER_GODS_NUMBER);
  guint64 expanded_before = self->expanded;
  PonderTurnList turns;
  PonderCubie pieces;

  ponder_cubie_from_facelets (&pieces, cube->facelets);

  PonderOutcome outcome = ponder_three_axes_solve (
      g_bytes_get_data (self->small_tables, NULL), &pieces, MIN (longest, REACH_OF_SMALL_TABLES),
      FALSE, settings->monitor, &turns, &self->expanded);
  for (int bound = REACH_OF_SMALL_TABLES + 1; outcome == PONDER_IMPOSSIBLE && bound <= longest;
       bound++)
    outcome = get_large_table (self)
                  ? ponder_idastar_search (&self->rules, &pieces, bound, settings->threads,
                                           settings->monitor, &turns, &self->expanded)
                  : PONDER_STOPPED;

  solution->expanded = self->expanded - expanded_before;
  solution->optimal = outcome == PONDER_SOLVED;
  if (outcome == PONDER_SOLVED)
    ponder_turn_list_write (&turns, solution->moves);
  return outcome;
}

static gpointer
prepare (const PonderCubeSettings *settings, GError **error)
{
  if (!ponder_cubie_check_size (settings, "idastar", error))
    return NULL;
  if (settings->metric != PONDER_CUBE_METRIC_FACE)
    {
      ponder_fail (error, PONDER_ERROR_USAGE,
                   _ ("--algorithm idastar counts only face turns. For another --metric, astar "
                      "finds a shortest solution, and two-phase a short one"));
      return NULL;
    }

  Solver self = { settings,
                  ponder_cached_table_get (&ponder_phase_tables_recipe, settings->monitor) };
  return self.small_tables != NULL ? g_memdup2 (&self, sizeof self) : NULL;
}

static void
solver_free (gpointer data)
{
  Solver *self = data;

  g_bytes_unref (self->small_tables);
  g_bytes_unref (self->large_table);
  g_free (self);
}

const PonderCubeSolver ponder_cube_idastar_solver = { prepare, solve, solver_free };
