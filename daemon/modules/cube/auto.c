/* The default solver: a short search for a shortest solution, and then a method that finishes every
 * cube. The second is not prepared, nor are its tables built, until a cube needs it. */
#include "daemon/modules/cube/solver.h"

#define SLICE_REACH 9

typedef struct
{
  const PonderCubeSettings *settings;
  PonderCubeSettings jobless; /* for solvers that would read options, or trace their search */
  PonderCubeSettings first_settings;
  const PonderCubeSolver *first, *second;
  gpointer first_data, second_data;
} Auto;

static gpointer
prepare (const PonderCubeSettings *settings, GError **error)
{
  g_autofree Auto *self = g_new0 (Auto, 1);
  gboolean is_usual = settings->size == 3;

  self->settings = settings;
  self->jobless = *settings;
  self->jobless.job = NULL;

  /* Two-phase begins with a short search of its own, but never turns the middle layer. */
  self->first = !is_usual                                      ? &ponder_cube_near_solver
                : settings->metric == PONDER_CUBE_METRIC_SLICE ? &ponder_cube_astar_solver
                                                               : &ponder_cube_two_phase_solver;
  self->second = is_usual ? &ponder_cube_two_phase_solver : &ponder_cube_reduction_solver;
  self->first_settings = self->jobless;
  if (self->first == &ponder_cube_astar_solver)
    self->first_settings.max_length = MIN (SLICE_REACH, settings->max_length);
  self->first_data = self->first->prepare (&self->first_settings, error);
  return self->first_data != NULL ? g_steal_pointer (&self) : NULL;
}

static PonderOutcome
solve (gpointer data, const PonderCube *cube, PonderCubeSolution *solution)
{
  Auto *self = data;
  PonderOutcome outcome = self->first->solve (self->first_data, cube, solution);
  guint64 expanded = solution->expanded;

  if (outcome == PONDER_IMPOSSIBLE && self->first_settings.max_length < self->settings->max_length)
    outcome = PONDER_GAVE_UP;
  if (outcome != PONDER_GAVE_UP || self->first == self->second)
    return outcome;
  if (self->second_data == NULL)
    self->second_data =
        self->second->prepare (cube->size == 3 ? &self->jobless : self->settings, NULL);
  if (self->second_data == NULL)
    return PONDER_STOPPED;

  *solution = (PonderCubeSolution){ g_array_set_size (solution->moves, 0) };
  outcome = self->second->solve (self->second_data, cube, solution);
  solution->expanded += expanded;
  return outcome;
}

static void
free_auto (gpointer data)
{
  Auto *self = data;

  self->first->free (self->first_data);
  if (self->second_data != NULL)
    self->second->free (self->second_data);
  g_free (self);
}

const PonderCubeSolver ponder_cube_auto_solver = { prepare, solve, free_auto };
