/* The solver `network`: a beam search, with nothing to fall back on. */
#include "common/problems/cube/notation.h"
#include "daemon/modules/cube/beam.h"
#include "daemon/modules/cube/model.h"
#include "daemon/modules/cube/solver.h"
#include "daemon/modules/cube/walks.h"

typedef struct
{
  const PonderCubeSettings *settings;
  char *model;
  PonderNetwork *network;
  PonderFinish *finish;
  PonderBeam *beam;
} Solver;

static void
solver_free (Solver *self)
{
  g_clear_pointer (&self->beam, ponder_beam_free);
  g_clear_pointer (&self->finish, ponder_finish_free);
  g_clear_pointer (&self->network, ponder_network_free);
  g_free (self->model);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Solver, solver_free)

static void
append_moves (const Solver *self, const GByteArray *turns, GArray *moves)
{
  for (guint i = 0; i < turns->len; i++)
    {
      PonderCubeMove move = ponder_turn_to_move ((guint) self->settings->size, turns->data[i]);
      g_array_append_val (moves, move);
    }
}

static void
trace_step (const Solver *self, const PonderBeamStanding *standing)
{
  PonderJob *job = self->settings->job;
  g_autoptr (GArray) moves = ponder_cube_moves_new ();

  append_moves (self, standing->turns, moves);

  g_autofree char *path =
      ponder_cube_moves_write (self->settings->size, moves, ponder_job_choice (job, "notation"));
  PonderWriter *step = ponder_job_begin_step (job, "beam");

  ponder_write_integer (step, "expanded", (gint64) standing->expanded);
  ponder_write_integer (step, "g", standing->step);
  ponder_write_integer (step, "width", standing->width);
  ponder_write_string (step, "path", path);
  ponder_write_rounded (step, "distance", standing->distance, 3);
  ponder_job_end_step (job);
}

static void
stepped (const PonderBeamStanding *standing, gpointer data)
{
  const Solver *self = data;
  PonderMonitor *monitor = self->settings->monitor;

  if (ponder_job_is_tracing (self->settings->job))
    trace_step (self, standing);
  if (!ponder_monitor_due (monitor))
    return;
  ponder_monitor_metric (monitor, "expanded", (double) standing->expanded);
  ponder_monitor_metric (monitor, "created", (double) standing->judged);
  ponder_monitor_metric (monitor, "distance", standing->distance);
  ponder_monitor_report (monitor, NAN);
}

static gpointer
prepare (const PonderCubeSettings *settings, GError **error)
{
  g_autoptr (Solver) self = g_new0 (Solver, 1);
  PonderJob *job = settings->job;
  guint size = (guint) settings->size;

  self->settings = settings;
  if ((self->network = ponder_cube_network_open (job, &size, &self->model, error)) == NULL)
    return NULL;
  if (!ponder_job_flag (job, "no_table")
      && (self->finish = ponder_finish_new (size, settings->monitor)) == NULL)
    return NULL;

  PonderBeamSettings beam = {
    self->network, size, (guint) ponder_job_integer (job, "beam"), self->finish, settings->threads,
    stepped,       self,
  };
  self->beam = ponder_beam_new (&beam, settings->monitor);
  return self->beam != NULL ? g_steal_pointer (&self) : NULL;
}

static PonderOutcome
solve (gpointer data, const PonderCube *cube, PonderCubeSolution *solution)
{
  const Solver *self = data;
  g_autoptr (GByteArray) turns = g_byte_array_new ();
  PonderOutcome outcome = ponder_beam_solve (
      self->beam, ponder_places_from_facelets ((guint) cube->size, cube->facelets),
      (guint) self->settings->max_length, turns, &solution->expanded);

  solution->model = self->model;
  if (outcome == PONDER_SOLVED)
    append_moves (self, turns, solution->moves);
  return outcome;
}

const PonderCubeSolver ponder_cube_network_solver = { prepare, solve,
                                                      (GDestroyNotify) solver_free };
