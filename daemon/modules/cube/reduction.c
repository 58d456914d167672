/* Solves a cube of any size by making it a 3×3×3: first the centres of each face are made one
 * colour, and then the pieces along each edge are made to match. */
#include "common/problems/cube/cubie.h"
#include "daemon/modules/cube/cycles.h"
#include "daemon/modules/cube/relay.h"
#include "daemon/modules/cube/rows.h"
#include "daemon/modules/cube/solver.h"

typedef struct
{
  const PonderCubeSettings *settings;
  PonderCubeSettings core_settings;
  const PonderCubeSolver *core_solver;
  gpointer core_data;
  PonderCubeCycles *cycles;

  /* For the cube in hand. */
  PonderCube *cube;
  PonderCube *core; /* the 3×3×3 that it is to become, once the centres are done */
  PonderCubeSolution *solution;
} Reduction;

static gpointer
prepare (const PonderCubeSettings *settings, GError **error)
{
  g_autofree Reduction *self = g_new0 (Reduction, 1);

  self->settings = settings;
  self->core_settings = *settings;
  self->core_settings.job = NULL;
  if (settings->size > 3)
    self->core_settings = (PonderCubeSettings){ .monitor = settings->monitor,
                                                .size = 3,
                                                .max_length = PONDER_CUBE_ANY_LENGTH,
                                                .threads = settings->threads };
  self->core_solver =
      settings->size == 2 ? &ponder_cube_near_solver : &ponder_cube_two_phase_solver;
  self->core_data = self->core_solver->prepare (&self->core_settings, error);
  if (self->core_data == NULL)
    return NULL;
  self->cycles = ponder_cube_cycles_new (settings->size, settings->metric);
  return g_steal_pointer (&self);
}

static void
free_reduction (gpointer data)
{
  Reduction *self = data;

  self->core_solver->free (self->core_data);
  ponder_cube_cycles_free (self->cycles);
  g_free (self);
}

/* Names an edge piece by its colours, in order. */
static guint8
edge_label (const PonderCube *cube, int facelet)
{
  return PONDER_CUBE_N_FACES * cube->facelets[facelet]
         + cube->facelets[ponder_cube_partner (cube->size, facelet)];
}

/* Each wing is to match the edge of `core` that it lies along. */
static PonderCubeFilling
read_wings (const PonderCube *cube, const PonderCube *core, int depth)
{
  PonderCubeOrbit wings = ponder_cube_orbit (cube->size, 0, depth);
  PonderCubeOrbit edges = ponder_cube_orbit (3, 0, 1);
  PonderCubeFilling filling;

  for (int place = 0; place < PONDER_CUBE_ORBIT; place++)
    {
      filling.has[place] = edge_label (cube, wings.at[place]);
      filling.wants[place] = edge_label (core, edges.at[place]);
    }
  return filling;
}

static PonderCubeFilling
read_centres (const PonderCube *cube, int row, int column)
{
  PonderCubeOrbit orbit = ponder_cube_orbit (cube->size, row, column);
  PonderCubeFilling filling;

  for (int place = 0; place < PONDER_CUBE_ORBIT; place++)
    {
      filling.has[place] = cube->facelets[orbit.at[place]];
      filling.wants[place] = (guint8) (orbit.at[place] / (cube->size * cube->size));
    }
  return filling;
}

/* Of all moves, only a quarter turn of its own slice changes the parity of an orbit of wings.
 * Cycles of three cannot, so this comes before the centres, which it would break. */
static gboolean
make_wings_even (Reduction *self)
{
  g_autoptr (PonderCube) solved = ponder_cube_new (3);

  for (int depth = 1; depth < self->cube->size / 2; depth++)
    {
      PonderCubeFilling wings = read_wings (self->cube, solved, depth);
      PonderCubeMove slice = { PONDER_CUBE_X, depth, depth, 1 };

      if (ponder_cubie_parity (wings.has, PONDER_CUBE_ORBIT)
          == ponder_cubie_parity (wings.wants, PONDER_CUBE_ORBIT))
        continue;
      ponder_cube_turn (self->cube, slice);
      g_array_append_val (self->solution->moves, slice);
    }
  return TRUE;
}

static gboolean
exchange_rows (Reduction *self)
{
  return ponder_cube_exchange_rows (self->cube, self->solution->moves, self->settings->monitor);
}

static gboolean
solve_orbit (Reduction *self, int row, int column, PonderCubeFilling filling)
{
  PonderMonitor *monitor = self->settings->monitor;
  GArray *moves = self->solution->moves;
  guint made = moves->len;
  int end = self->cube->size - 1;

  if (!ponder_cube_cycles_solve (self->cycles, row, column, &filling, moves,
                                 &self->solution->expanded, monitor))
    return FALSE;
  for (; made < moves->len; made++)
    {
      PonderCubeMove move = ponder_cube_moves_get (moves, made);

      ponder_cube_turn (self->cube, move);
      if (self->core == NULL || move.first % end != 0)
        continue;
      move.first = move.last = move.first == 0 ? 0 : 2;
      ponder_cube_turn (self->core, move);
    }
  if (!ponder_monitor_due (monitor))
    return TRUE;
  ponder_monitor_metric (monitor, "expanded", (double) self->solution->expanded);
  ponder_monitor_metric (monitor, "length", moves->len);
  return ponder_monitor_report (monitor, NAN);
}

static gboolean
finish_centres (Reduction *self)
{
  for (int row = 1; row < self->cube->size / 2; row++)
    for (int column = 1; column < (self->cube->size + 1) / 2; column++)
      if (!solve_orbit (self, row, column, read_centres (self->cube, row, column)))
        return FALSE;
  return TRUE;
}

static void
swap (guint8 *first, guint8 *second)
{
  guint8 held = *first;

  *first = *second;
  *second = held;
}

/* An even cube has no middle edges, so any possible arrangement of them may be aimed at. This one
 * agrees with as many of the outermost wings as come easily. */
static void
invent_edges (PonderCube *core, const PonderCube *cube)
{
  PonderCubeOrbit wings = ponder_cube_orbit (cube->size, 0, 1), edges = ponder_cube_orbit (3, 0, 1);
  guint8 *facelets = core->facelets;
  guint64 filled = 0, used = 0; /* a bit for each facelet, and for each pair of colours */
  int last[2] = { 0 };

  /* First each wing is tried where it lies, and then anywhere. */
  for (int shift = 0; shift < PONDER_CUBE_ORBIT; shift++)
    for (int place = 0; place < PONDER_CUBE_ORBIT; place++)
      {
        int at = edges.at[place], beside = ponder_cube_partner (3, at);
        int label = edge_label (cube, wings.at[(place + shift) % PONDER_CUBE_ORBIT]);
        guint8 one = label / PONDER_CUBE_N_FACES, other = label % PONDER_CUBE_N_FACES;
        guint64 pair = G_GUINT64_CONSTANT (1) << (1 << one | 1 << other);

        if ((filled >> at & 1) || (used & pair))
          continue;
        filled |= G_GUINT64_CONSTANT (1) << at | G_GUINT64_CONSTANT (1) << beside;
        used |= pair;
        facelets[at] = one;
        facelets[beside] = other;
        last[1] = last[0];
        last[0] = at;
      }

  /* Flip the last, swap the last two, or both: one of the four cubes is possible. */
  for (int attempt = 0; attempt < 3; attempt++)
    {
      int beside[] = { ponder_cube_partner (3, last[0]), ponder_cube_partner (3, last[1]) };
      PonderCubie cubie;

      if (ponder_cubie_from_facelets (&cubie, facelets) && ponder_cubie_is_solvable (&cubie))
        return;
      swap (&facelets[last[0]], &facelets[attempt == 1 ? last[1] : beside[0]]);
      if (attempt == 1)
        swap (&facelets[beside[0]], &facelets[beside[1]]);
    }
}

static gboolean
join_edges (Reduction *self)
{
  int size = self->cube->size;

  self->core = ponder_cube_new (3);
  for (int i = 0; i < PONDER_CUBIE_FACELETS; i++)
    self->core->facelets[i] = self->cube->facelets[ponder_cube_embed (size, i)];
  if (size % 2 == 0)
    invent_edges (self->core, self->cube);
  for (int depth = 1; depth < size / 2; depth++)
    if (!solve_orbit (self, 0, depth, read_wings (self->cube, self->core, depth)))
      return FALSE;
  return TRUE;
}

static gboolean
solve_core (Reduction *self)
{
  g_autoptr (GArray) moves = ponder_cube_moves_new ();
  PonderCubeSolution solution = { moves };
  PonderCubeRelay relay;

  ponder_cube_relay_begin (&relay, self->settings->monitor, self->solution->expanded,
                           self->solution->moves->len);
  PonderOutcome outcome = self->core_solver->solve (self->core_data, self->core, &solution);
  ponder_cube_relay_end (&relay, solution.expanded);

  self->solution->expanded += solution.expanded;
  for (guint i = 0; i < moves->len; i++)
    {
      PonderCubeMove move = ponder_cube_moves_get (moves, i);

      move.first = move.last = move.first == 0 ? 0 : self->cube->size - 1;
      g_array_append_val (self->solution->moves, move);
    }
  return outcome == PONDER_SOLVED;
}

static gboolean
run_stage (Reduction *self, const char *name, gboolean (*work) (Reduction *self))
{
  PonderJob *job = self->settings->job;
  guint before = self->solution->moves->len;

  if (!work (self))
    return FALSE;
  if (job != NULL && ponder_job_is_tracing (job))
    {
      PonderWriter *step = ponder_job_begin_step (job, "stage");

      ponder_write_string (step, "stage", name);
      ponder_write_integer (step, "count", self->solution->moves->len - before);
      ponder_job_end_step (job);
    }
  return TRUE;
}

static PonderOutcome
solve (gpointer data, const PonderCube *cube, PonderCubeSolution *solution)
{
  Reduction *self = data;

  if (cube->size <= 3)
    return self->core_solver->solve (self->core_data, cube, solution);

  self->cube = ponder_cube_copy (cube);
  self->solution = solution;
  gboolean is_solved =
      run_stage (self, "parity", make_wings_even) && run_stage (self, "rows", exchange_rows)
      && run_stage (self, "centres", finish_centres) && run_stage (self, "edges", join_edges)
      && run_stage (self, "core", solve_core);
  g_clear_pointer (&self->cube, ponder_cube_free);
  g_clear_pointer (&self->core, ponder_cube_free);
  ponder_cube_moves_tidy (cube->size, solution->moves,
                          self->settings->metric != PONDER_CUBE_METRIC_SLICE);
  return is_solved ? PONDER_SOLVED : PONDER_STOPPED;
}

const PonderCubeSolver ponder_cube_reduction_solver = { prepare, solve, free_reduction };
