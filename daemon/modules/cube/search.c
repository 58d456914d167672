/* Breadth-first search and A*, through the shared engine. */
#include "daemon/modules/cube/search.h"

#include "common/problems/cube/notation.h"
#include "daemon/modules/cube/space.h"

/* Of each cube's search. More would crowd the solution's own steps out of the trace. */
#define MOST_TRACED 10000

struct _PonderCubeSearcher
{
  const PonderCubeSettings *settings;
  PonderSearchAlgorithm algorithm;
  PonderCubeSpace *space;
  gboolean is_shown;          /* in the job's view and trace */
  const PonderSearch *search; /* while it runs */
};

/* The moves from the start to a state that the search has met. */
static char *
name_state (const PonderCubeSearcher *self, const guint64 *state)
{
  const PonderStateSet *seen = self->search->seen;
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, seen->n_words * sizeof (guint64));
  g_autoptr (GArray) moves = ponder_cube_moves_new ();

  for (guint32 node = ponder_state_set_find (seen, state); node != 0;
       node = ponder_state_set_note (seen, node)->link)
    g_array_prepend_vals (path, ponder_state_set_get (seen, node), 1);
  g_array_prepend_vals (path, ponder_state_set_get (seen, 0), 1);
  ponder_cube_space_read_path (self->space, &g_array_index (path, guint64, 0), path->len - 1,
                               moves);
  return ponder_cube_moves_write (self->space->size, moves,
                                  ponder_job_choice (self->settings->job, "notation"));
}

static void
observe (const PonderSearchStep *step, gpointer data)
{
  const PonderCubeSearcher *self = data;
  const PonderStateSpace *states = &self->space->states;
  PonderJob *job = self->settings->job;
  gboolean is_goal = step->event == PONDER_SEARCH_GOAL;

  if ((!is_goal && self->search->expanded > MOST_TRACED) || !ponder_job_is_tracing (job))
    return;

  g_autofree char *path = name_state (self, step->state);
  PonderWriter *writer = ponder_job_begin_step (job, is_goal ? "goal" : "expand");

  ponder_write_string (writer, "algorithm", ponder_job_text (job, "algorithm"));
  ponder_write_integer (writer, "expanded", (gint64) self->search->expanded);
  ponder_write_string (writer, "path", path);
  ponder_write_integer (writer, "g", step->depth);
  if (self->algorithm == PONDER_SEARCH_ASTAR)
    ponder_write_integer (writer, "h", states->estimate (step->state, states->data));
  if (!is_goal)
    ponder_write_integer (writer, "children", step->n_children);
  if (!is_goal && self->search->expanded == MOST_TRACED)
    ponder_write_boolean (writer, "last", TRUE);
  ponder_job_end_step (job);
}

static void
write_view (PonderWriter *view, gpointer data)
{
  const PonderCubeSearcher *self = data;
  g_autofree char *path =
      self->search->expanded > 0 ? name_state (self, self->search->current) : g_strdup ("");

  ponder_write_string (view, "path", path);
}

PonderCubeSearcher *
ponder_cube_searcher_new (const PonderCubeSettings *settings, PonderSearchAlgorithm algorithm,
                          PonderCubeHeuristic heuristic)
{
  PonderCubeSearcher self = {
    settings,
    algorithm,
    ponder_cube_space_new (settings->size, settings->metric, heuristic, settings->monitor),
  };

  return self.space != NULL ? g_memdup2 (&self, sizeof self) : NULL;
}

void
ponder_cube_searcher_free (PonderCubeSearcher *self)
{
  ponder_cube_space_free (self->space);
  g_free (self);
}

PonderOutcome
ponder_cube_searcher_solve (PonderCubeSearcher *self, const PonderCube *cube,
                            PonderCubeSolution *solution)
{
  const PonderCubeSettings *settings = self->settings;
  PonderStateSpace states = self->space->states;
  g_autofree guint64 *start = g_new (guint64, states.n_words);
  gboolean is_complete = ponder_twists_are_complete (settings->size, settings->metric);
  g_auto (PonderSearch) search = {
    .algorithm = self->algorithm,
    .observe = self->is_shown && ponder_job_is_tracing (settings->job) ? observe : NULL,
    .data = self,
    .has_max_depth = settings->max_length != PONDER_CUBE_ANY_LENGTH,
    .max_depth = (guint32) settings->max_length,
  };

  self->space->pack (self->space, cube, start);
  states.start = start;
  self->search = &search;
  if (self->is_shown)
    ponder_job_set_view (settings->job, write_view, self);

  PonderOutcome outcome = ponder_search_run (&search, &states, settings->monitor);
  if (self->is_shown)
    ponder_job_set_view (settings->job, NULL, NULL);
  self->search = NULL;

  solution->expanded = search.expanded;
  if (outcome == PONDER_SOLVED)
    ponder_cube_space_read_path (self->space, search.path, search.depth, solution->moves);
  solution->optimal = outcome == PONDER_SOLVED && (is_complete || search.depth <= 1);
  return outcome == PONDER_IMPOSSIBLE && !is_complete ? PONDER_GAVE_UP : outcome;
}

static gpointer
prepare (const PonderCubeSettings *settings, PonderSearchAlgorithm algorithm,
         PonderCubeHeuristic heuristic)
{
  PonderCubeSearcher *self = ponder_cube_searcher_new (settings, algorithm, heuristic);

  if (self != NULL)
    self->is_shown = settings->job != NULL;
  return self;
}

static gpointer
prepare_bfs (const PonderCubeSettings *settings, GError **error)
{
  return prepare (settings, PONDER_SEARCH_BFS, PONDER_CUBE_MANHATTAN);
}

static gpointer
prepare_astar (const PonderCubeSettings *settings, GError **error)
{
  return prepare (settings, PONDER_SEARCH_ASTAR,
                  settings->job != NULL ? ponder_job_choice (settings->job, "heuristic")
                                        : PONDER_CUBE_PATTERN);
}

static PonderOutcome
solve (gpointer data, const PonderCube *cube, PonderCubeSolution *solution)
{
  return ponder_cube_searcher_solve (data, cube, solution);
}

const PonderCubeSolver ponder_cube_bfs_solver = { prepare_bfs, solve,
                                                  (GDestroyNotify) ponder_cube_searcher_free };
const PonderCubeSolver ponder_cube_astar_solver = { prepare_astar, solve,
                                                    (GDestroyNotify) ponder_cube_searcher_free };
