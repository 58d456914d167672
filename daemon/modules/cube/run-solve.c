/* `ponder cube solve`. No answer is given until it has been replayed. */
#include "common/problems/cube/check.h"
#include "common/problems/cube/description.h"
#include "common/problems/cube/file.h"
#include "common/problems/cube/notation.h"
#include "common/problems/cube/random-moves.h"
#include "daemon/modules/cube/relay.h"
#include "daemon/modules/cube/run.h"
#include "daemon/modules/cube/solver.h"

static const PonderCubeSolver *const solvers[] = {
  [PONDER_CUBE_AUTO] = &ponder_cube_auto_solver,
  [PONDER_CUBE_BFS] = &ponder_cube_bfs_solver,
  [PONDER_CUBE_ASTAR] = &ponder_cube_astar_solver,
  [PONDER_CUBE_IDASTAR] = &ponder_cube_idastar_solver,
  [PONDER_CUBE_TWO_PHASE] = &ponder_cube_two_phase_solver,
  [PONDER_CUBE_REDUCTION] = &ponder_cube_reduction_solver,
  [PONDER_CUBE_NETWORK] = &ponder_cube_network_solver,
};

typedef struct
{
  PonderJob *job;
  PonderResult *result;
  const GPtrArray *cubes;
  const PonderCubeSolver *solver;

  /* For each size that has been met. */
  PonderCubeSettings settings[PONDER_CUBE_MAX_SIZE + 1];
  gpointer prepared[PONDER_CUBE_MAX_SIZE + 1];

  guint n_tried, n_solved, n_impossible;
  guint first_unsolved; /* from 1 */
  gint64 cost;
  guint64 expanded;
} Batch;

static void
batch_clear (Batch *self)
{
  for (int size = 0; size <= PONDER_CUBE_MAX_SIZE; size++)
    if (self->prepared[size] != NULL)
      self->solver->free (self->prepared[size]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Batch, batch_clear)

static gboolean
is_running (gpointer monitor)
{
  return !ponder_monitor_stopped (monitor);
}

GPtrArray *
ponder_cube_open_all (PonderJob *job, GError **error)
{
  int size = (int) ponder_job_integer (job, "size");
  int n_given = ponder_job_has (job, "file") + ponder_job_has (job, "scramble")
                + ponder_job_has (job, "facelets") + ponder_job_has (job, "random_moves");

  if (n_given != 1)
    {
      ponder_fail (error, PONDER_ERROR_USAGE,
                   n_given > 1
                       ? _ ("Give only one of a file, --scramble, --facelets and --random-moves")
                       : _ ("Give a file, --scramble or --facelets: try "
                            "--scramble \"R U F\""));
      return NULL;
    }
  if (ponder_job_has (job, "file"))
    {
      PonderCubeReading how = { size, TRUE, is_running, ponder_job_monitor (job) };
      PonderReader *reader = ponder_job_open (job, "file", error);

      return reader != NULL ? ponder_cube_read_all (reader, &how, error) : NULL;
    }

  PonderCube *cube =
      ponder_job_has (job, "facelets") ? ponder_cube_open_facelets (job, error)
      : ponder_job_has (job, "random_moves")
          ? ponder_cube_scramble_by_params (ponder_job_params (job))
          : ponder_cube_parse_scramble (size, ponder_job_text (job, "scramble"), -1, NULL, error);
  if (cube == NULL)
    return NULL;

  GPtrArray *cubes = g_ptr_array_new_with_free_func ((GDestroyNotify) ponder_cube_free);
  g_ptr_array_add (cubes, cube);
  return cubes;
}

/* Prepares for every size first, so that one which the solver refuses wastes no work. The monitor
 * may have stopped. */
static gboolean
prepare (Batch *self, GError **error)
{
  PonderJob *job = self->job;
  PonderCubeSettings settings = {
    .job = job,
    .monitor = ponder_job_monitor (job),
    .metric = ponder_job_choice (job, "metric"),
    .max_length = ponder_job_has (job, "max_length") ? (int) ponder_job_integer (job, "max_length")
                                                     : PONDER_CUBE_ANY_LENGTH,
    .think_seconds = (double) ponder_job_integer (job, "think_ms") / 1000,
    .threads = ponder_job_threads (job),
  };
  int n_sizes = 0;

  for (guint i = 0; i < self->cubes->len && is_running (settings.monitor); i++)
    {
      int size = ((const PonderCube *) self->cubes->pdata[i])->size;

      if (self->prepared[size] != NULL)
        continue;
      n_sizes++;
      settings.size = size;
      self->settings[size] = settings;
      self->prepared[size] = self->solver->prepare (&self->settings[size], error);
      if (self->prepared[size] == NULL)
        return *error == NULL;
    }
  if (n_sizes == 1)
    ponder_job_settle (job, "size", "%d", settings.size);
  return TRUE;
}

static gboolean
replay (const PonderCube *start, const GArray *moves, GError **error)
{
  g_autoptr (PonderCube) cube = ponder_cube_copy (start);

  ponder_cube_apply (cube, moves);
  return ponder_cube_is_solved (cube)
         || ponder_fail (error, PONDER_ERROR_CRASH,
                         _ ("The solver’s moves do not solve the cube. This is a bug in Ponder"));
}

/* The steps are the moves as they are written, where a half turn may be two. */
static void
trace_solution (Batch *self, int size, const char *written)
{
  g_autoptr (GArray) moves = ponder_cube_moves_parse (size, written, -1, NULL, NULL);

  for (guint i = 0; moves != NULL && i <= moves->len && ponder_job_is_tracing (self->job); i++)
    {
      PonderWriter *step = ponder_job_begin_step (self->job, i == 0 ? "solution" : "move");

      ponder_write_integer (step, "cube", self->n_tried);
      ponder_write_integer (step, "count", moves->len);
      if (i > 0)
        {
          g_autofree char *name =
              ponder_cube_move_write (size, ponder_cube_moves_get (moves, i - 1),
                                      ponder_job_choice (self->job, "notation"));

          ponder_write_integer (step, "number", i);
          ponder_write_integer (step, "size", size);
          ponder_write_string (step, "move", name);
        }
      ponder_job_end_step (self->job);
    }
}

/* `moves` is NULL where none were found. */
static void
report_cube (Batch *self, const char *moves, int length, const PonderCubeSolution *solution)
{
  PonderWriter *fields = &self->result->fields;
  GString *text = self->result->text;
  gboolean is_optimal = moves != NULL && (solution->optimal || length <= 1);

  ponder_write_begin_object (fields, NULL);
  ponder_write_boolean (fields, "solved", moves != NULL);
  ponder_write_string (fields, "moves", moves);
  if (moves != NULL)
    ponder_write_integer (fields, "length", length);
  else
    ponder_write_null (fields, "length");
  ponder_write_boolean (fields, "optimal", is_optimal);
  ponder_write_integer (fields, "expanded", (gint64) solution->expanded);
  if (solution->model != NULL)
    ponder_write_string (fields, "model", solution->model);
  ponder_write_end (fields);

  if (self->cubes->len > 1)
    g_string_append_printf (text, "%u: ", self->n_tried);
  if (moves != NULL && *moves == '\0')
    g_string_append (text, "Already solved\n");
  else if (moves != NULL)
    g_string_append_printf (text, "%s  (%d %s%s)\n", moves, length, length == 1 ? "move" : "moves",
                            is_optimal ? ", shortest" : "");
  else if (self->cubes->len > 1)
    g_string_append (text, "none found\n");
}

static gboolean
solve_cube (Batch *self, const PonderCube *given, GError **error)
{
  const PonderCubeSettings *settings = &self->settings[given->size];
  g_autoptr (PonderCube) cube = ponder_cube_normalise (given);
  g_autoptr (GArray) moves = ponder_cube_moves_new ();
  g_autofree char *written = NULL;
  PonderCubeSolution solution = { moves };
  PonderCubeRelay relay;

  ponder_cube_relay_begin (&relay, settings->monitor, self->expanded, 0);
  PonderOutcome outcome = self->solver->solve (self->prepared[cube->size], cube, &solution);
  ponder_cube_relay_end (&relay, solution.expanded);

  int length = ponder_cube_moves_cost (cube->size, moves, settings->metric);
  self->n_tried++;
  self->expanded += solution.expanded;
  if (outcome == PONDER_SOLVED && length > settings->max_length)
    outcome = solution.optimal ? PONDER_IMPOSSIBLE : PONDER_GAVE_UP;
  if (outcome == PONDER_SOLVED)
    {
      if (!replay (given, moves, error))
        return FALSE;
      self->n_solved++;
      self->cost += length;
      written =
          ponder_cube_moves_write (cube->size, moves, ponder_job_choice (self->job, "notation"));
      if (ponder_job_is_tracing (self->job))
        trace_solution (self, cube->size, written);
    }
  else if (self->first_unsolved == 0)
    self->first_unsolved = self->n_tried;
  self->n_impossible += outcome == PONDER_IMPOSSIBLE;
  report_cube (self, written, length, &solution);
  return TRUE;
}

static void
say_no (Batch *self)
{
  guint n_unsolved = self->n_tried - self->n_solved;
  gboolean is_proved = self->n_impossible == n_unsolved;
  int most = (int) ponder_job_integer (self->job, "max_length");

  if (ponder_monitor_stopped (ponder_job_monitor (self->job)))
    ponder_result_say_stopped (self->result);
  else if (self->cubes->len > 1)
    ponder_result_say_no (self->result, is_proved,
                          N_ ("No solution was found for %u of the %u cubes, the first of them "
                              "number %u"),
                          n_unsolved, self->cubes->len, self->first_unsolved);
  else if (self->solver == &ponder_cube_network_solver && !ponder_job_has (self->job, "max_length"))
    ponder_result_say_no (self->result, FALSE,
                          N_ ("The network found no solution with a beam of %d. A wider beam, or "
                              "longer training, may find one"),
                          (int) ponder_job_integer (self->job, "beam"));
  else if (!ponder_job_has (self->job, "max_length"))
    ponder_result_say_no (self->result, FALSE, N_ ("The algorithm “%s” found no solution"),
                          ponder_job_text (self->job, "algorithm"));
  else
    ponder_result_say_no (self->result, is_proved,
                          is_proved ? N_ ("There is no solution of length %d or less")
                                    : N_ ("No solution of length %d or less was found"),
                          most);
}

static void
report_totals (Batch *self)
{
  PonderResult *result = self->result;

  if (self->n_solved > 0 && self->n_solved == self->cubes->len)
    ponder_write_boolean (&result->fields, "solved", TRUE);
  else
    say_no (self);
  if (self->n_solved > 0)
    ponder_write_integer (&result->fields, "cost", self->cost);
  else
    ponder_write_null (&result->fields, "cost");
  ponder_write_integer (&result->fields, "expanded", (gint64) self->expanded);
  if (self->cubes->len > 1 && self->n_solved > 0)
    g_string_append_printf (result->text, "Moves: %" G_GINT64_FORMAT " in all, %s a cube\n",
                            self->cost,
                            ponder_number_fixed ((double) self->cost / self->n_solved, 2).text);
  g_string_append_printf (result->text, "Expanded: %" G_GUINT64_FORMAT "\n", self->expanded);
}

gboolean
ponder_cube_run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  PonderMonitor *monitor = ponder_job_monitor (job);
  g_autoptr (GPtrArray) cubes = ponder_cube_open_all (job, error);

  if (cubes == NULL)
    return FALSE;
  ponder_job_close_inputs (job);

  g_auto (Batch) batch = { job, result, cubes, solvers[ponder_job_choice (job, "algorithm")] };
  gboolean is_sound = TRUE;
  if (!prepare (&batch, error))
    return FALSE;

  ponder_write_begin_array (&result->fields, "solutions");
  while (is_sound && batch.n_tried < cubes->len && is_running (monitor))
    {
      is_sound = solve_cube (&batch, cubes->pdata[batch.n_tried], error);
      if (cubes->len == 1)
        continue;
      ponder_monitor_metric (monitor, "cubes", batch.n_tried);
      if (ponder_monitor_due (monitor))
        ponder_monitor_report (monitor, (double) batch.n_tried / cubes->len);
    }
  ponder_write_end (&result->fields);
  if (is_sound)
    report_totals (&batch);
  return is_sound;
}
