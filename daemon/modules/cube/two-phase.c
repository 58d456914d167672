/* Kociemba's two-phase method, with the refinements of Chen Shuang's min2phase.
 *
 * Each way through phase 1 is a ticket in a lottery: phase 2 may finish within the moves that are
 * left. A shorter way leaves more, so the search makes as many short ways as it can. It stands the
 * cube on each of three axes; it solves the inverse too; and it tries pre-moves, which are made
 * before the scramble and so end the solution. */
#include "daemon/modules/cube/three-axes.h"
#include "daemon/modules/cube/two-phase-walk.h"

/* What is proved before the lottery begins, in face turns and in quarter turns. */
#define REACH 9
#define REACH_IN_QUARTERS 12

/* With fewer moves than this after the pre-moves, too few of them lead anywhere. */
#define FEWEST_AFTER_PRE_MOVES 7

/* A phase 2 of this many moves is likely enough to succeed that it should not wait for others. */
#define LONG_PHASE_2 11

/* The expansions that may go by in the hope of a solution within a limit in quarter turns. */
#define PATIENCE 5000000

#define N_VIEWS 6

typedef struct
{
  const PonderCubeSettings *settings;
  GBytes *tables;
  guint64 expanded; /* for the earlier cubes */
  PonderWalk walks[2];
} Solver;

/* A path holds the pre-moves, with the solution's last move first, and then the two phases. */
typedef struct
{
  const Solver *solver;
  const PonderPhaseTables *tables;
  PonderMonitor *monitor;
  gboolean in_quarters;
  double deadline; /* after which any solution will do */
  int enough;      /* a solution of this cost or less is known to be a shortest one */
  PonderTurnList best;
  PonderWalkShared shared;
  PonderWalk *walks; /* for each phase */

  PonderCubie turns[PONDER_CUBIE_TURNS];
  PonderCubie views[N_VIEWS];
  guint32 openings[N_VIEWS]; /* the turns with which a path may begin */
  guint view;                /* twice the axis, and 1 for the inverse */
  int n_pre_moves, n_moves;  /* the second counts the pre-moves and phase 1 */
} Search;

static gboolean
is_short_enough (const Search *self)
{
  return ponder_turn_list_cost (&self->best, self->in_quarters) <= self->enough;
}

static gboolean
is_satisfied (const Search *self)
{
  gboolean is_too_long =
      ponder_turn_list_cost (&self->best, self->in_quarters) > self->solver->settings->max_length;

  if (self->best.length == 0 || (is_too_long && self->shared.expanded < PATIENCE))
    return FALSE;
  return is_short_enough (self) || ponder_monitor_elapsed (self->monitor) >= self->deadline;
}

/* Each function of the search is TRUE if the whole search is over. */

static gboolean
report (gpointer data)
{
  Search *self = data;

  ponder_monitor_metric (self->monitor, "expanded",
                         (double) (self->solver->expanded + self->shared.expanded));
  ponder_monitor_metric (self->monitor, "bound", self->n_moves);
  if (self->best.length > 0)
    ponder_monitor_metric (self->monitor, "length",
                           ponder_turn_list_cost (&self->best, self->in_quarters));
  return !ponder_monitor_report (self->monitor, NAN) || is_satisfied (self);
}

/* Makes the path a solution of the cube as it was given. */
static gboolean
end_phase_2 (const PonderTurnList *path, gpointer data)
{
  Search *self = data;
  const guint8 *originals =
      ponder_cubie_symmetry (ponder_cubie_stand_on (self->view / 2))->originals;
  gboolean is_inverse = self->view % 2 == 1;
  PonderTurnList found = { 0 };

  for (int i = 0; i < path->length; i++)
    {
      int at = is_inverse ? path->length - 1 - i : i, from_end = path->length - 1 - at;
      guint turn =
          originals[path->turns[from_end < self->n_pre_moves ? from_end : self->n_pre_moves + at]];

      ponder_turn_list_add (&found, is_inverse ? ponder_cubie_undo_turn (turn) : turn);
    }

  int cost = ponder_turn_list_cost (&found, self->in_quarters);
  self->shared.limit = MIN (self->shared.limit, cost - 1);
  if (self->best.length == 0 || cost < ponder_turn_list_cost (&self->best, self->in_quarters))
    self->best = found;
  return report (self);
}

static gboolean
begin_phase_2 (Search *self, const PonderCubie *cube, const PonderTurnList *path)
{
  PonderPhaseState state = ponder_phase_read (PONDER_PHASE_2, cube);
  PonderGuidePlaces places = ponder_phase_locate (PONDER_PHASE_2, self->tables, state);
  guint32 firsts = PONDER_TURNS_ALL;

  /* The faces that ended phase 1 have had their turn. */
  for (int i = path->length - 1;
       i >= self->n_pre_moves && path->turns[i] / 3 % 3 == path->turns[path->length - 1] / 3 % 3;
       i--)
    firsts &= ~ponder_turns_of_face (path->turns[i] / 3);
  for (int moves = ponder_guides_estimate (&places); path->length + moves <= self->shared.limit;
       moves++)
    if (ponder_walk_add (&self->walks[PONDER_PHASE_2], state, firsts, path, moves)
        || (moves >= LONG_PHASE_2 && ponder_walk_finish (&self->walks[PONDER_PHASE_2])))
      return TRUE;
  return FALSE;
}

static gboolean
end_phase_1 (const PonderTurnList *path, gpointer data)
{
  Search *self = data;
  PonderCubie cube = self->views[self->view];

  for (int i = 0; i < path->length; i++)
    if (i < self->n_pre_moves)
      cube = ponder_cubie_product (&self->turns[path->turns[i]], &cube);
    else
      ponder_cubie_turn (&cube, path->turns[i]);
  if (begin_phase_2 (self, &cube, path))
    return TRUE;
  if (self->n_pre_moves == 0)
    return FALSE;

  /* The first pre-move is clockwise. Its opposite differs by a half turn, which phase 1 does not
   * see, so the same way through serves it. */
  PonderTurnList twin = *path;
  cube = ponder_cubie_product (&self->turns[twin.turns[self->n_pre_moves - 1] + 1], &cube);
  twin.turns[self->n_pre_moves - 1] += 2;
  return begin_phase_2 (self, &cube, &twin);
}

/* Puts more pre-moves before those of the path, which `cube` has. They mirror phase 1's end. */
static gboolean
add_pre_moves (Search *self, const PonderCubie *cube, PonderTurnList path)
{
  guint32 openings = path.length == 0 ? self->openings[self->view] : PONDER_TURNS_ALL;

  if (path.length == self->n_pre_moves)
    return ponder_walk_add (&self->walks[PONDER_PHASE_1], ponder_phase_read (PONDER_PHASE_1, cube),
                            self->n_moves == 1 ? openings & PONDER_TURNS_SIDE_QUARTERS : openings,
                            &path, self->n_moves - path.length);

  guint last = path.length > 0 ? path.turns[path.length - 1] : 0;
  guint32 turns = path.length > 0 ? ponder_turns_after (last) : openings;
  if (++path.length == self->n_pre_moves)
    turns &= PONDER_TURNS_CLOCKWISE & ponder_turns_ending_phase_1_after (last);
  while (turns != 0)
    {
      guint turn = path.turns[path.length - 1] = ponder_turns_take (&turns);
      PonderCubie next = ponder_cubie_product (&self->turns[turn], cube);

      if (add_pre_moves (self, &next, path))
        return TRUE;
    }
  return FALSE;
}

/* The hardest cubes, such as the superflip, are symmetric. A view that is the image of an earlier
 * one has nothing new, and nor has an opening that is the image of a lesser one. */
static guint32
find_openings (const PonderCubie *views, guint view)
{
  guint32 openings = PONDER_TURNS_ALL;

  for (guint symmetry = 0; symmetry < 16; symmetry++)
    {
      PonderCubie image = ponder_cubie_image (&views[view], symmetry);

      for (guint earlier = 0; earlier < view; earlier++)
        if (memcmp (&image, &views[earlier], sizeof image) == 0)
          return 0;
      if (memcmp (&image, &views[view], sizeof image) == 0)
        for (guint turn = 0; turn < PONDER_CUBIE_TURNS; turn++)
          if (ponder_cubie_symmetry (symmetry)->images[turn] < turn)
            openings &= ~(1u << turn);
    }
  return openings;
}

static void
set_up (Search *self, const PonderCubie *cube)
{
  for (guint turn = 0; turn < PONDER_CUBIE_TURNS; turn++)
    {
      self->turns[turn] = ponder_cubie_solved;
      ponder_cubie_turn (&self->turns[turn], turn);
    }
  for (guint view = 0; view < N_VIEWS; view += 2)
    {
      self->views[view] = ponder_cubie_image (cube, ponder_cubie_stand_on (view / 2));
      self->views[view + 1] = ponder_cubie_inverse (&self->views[view]);
    }
  for (guint view = 0; view < N_VIEWS; view++)
    self->openings[view] = find_openings (self->views, view);
  ponder_walk_init (&self->walks[PONDER_PHASE_1], PONDER_PHASE_1, &self->shared, end_phase_1);
  ponder_walk_init (&self->walks[PONDER_PHASE_2], PONDER_PHASE_2, &self->shared, end_phase_2);
}

/* If it ends of itself, it has tried every solution within the limit. */
static gboolean
search_views (Search *self)
{
  for (self->n_moves = 0; self->n_moves <= self->shared.limit; self->n_moves++)
    for (self->n_pre_moves = 0;
         self->n_pre_moves <= MAX (0, self->n_moves - FEWEST_AFTER_PRE_MOVES); self->n_pre_moves++)
      for (self->view = 0; self->view < N_VIEWS; self->view++)
        if (self->openings[self->view] != 0
            && (add_pre_moves (self, &self->views[self->view], (PonderTurnList){ 0 })
                || ponder_walk_finish (&self->walks[PONDER_PHASE_1])
                || ponder_walk_finish (&self->walks[PONDER_PHASE_2])))
          return TRUE;
  return FALSE;
}

static PonderOutcome
search_far (Search *self, const PonderCubie *cube, gboolean *is_optimal)
{
  const PonderCubeSettings *settings = self->solver->settings;
  gboolean has_own_limit = !self->in_quarters && settings->max_length != PONDER_CUBE_ANY_LENGTH;

  self->shared.limit =
      has_own_limit ? MIN (settings->max_length, PONDER_MAX_TURNS) : PONDER_GODS_NUMBER;
  set_up (self, cube);

  gboolean has_tried_all = !search_views (self);
  if (self->best.length == 0)
    return has_tried_all ? PONDER_IMPOSSIBLE : PONDER_STOPPED;

  *is_optimal = is_short_enough (self) || (has_tried_all && !self->in_quarters);
  return PONDER_SOLVED;
}

static PonderOutcome
solve (gpointer data, const PonderCube *cube, PonderCubeSolution *solution)
{
  Solver *self = data;
  const PonderCubeSettings *settings = self->settings;
  Search search = {
    .solver = self,
    .walks = self->walks,
    .tables = g_bytes_get_data (self->tables, NULL),
    .monitor = settings->monitor,
    .in_quarters = settings->metric != PONDER_CUBE_METRIC_FACE,
    .deadline = ponder_monitor_elapsed (settings->monitor) + settings->think_seconds,
  };
  PonderCubie pieces;

  search.shared = (PonderWalkShared){ search.tables, settings->monitor, report, &search };
  ponder_cubie_from_facelets (&pieces, cube->facelets);

  /* Face turns prove nothing where a turn of the middle layer is one move. */
  gboolean proves = settings->metric != PONDER_CUBE_METRIC_SLICE;
  int reach = search.in_quarters ? REACH_IN_QUARTERS : REACH;
  PonderOutcome outcome = ponder_three_axes_solve (
      search.tables, &pieces, proves ? MIN (reach, settings->max_length) : reach,
      search.in_quarters, settings->monitor, &search.best, &search.shared.expanded);

  solution->optimal = outcome == PONDER_SOLVED && proves;

  /* In quarter turns, all of a cube's solutions are odd or all are even. */
  search.enough = proves ? reach + 1 + search.in_quarters : 0;
  if (outcome == PONDER_IMPOSSIBLE && (!proves || settings->max_length > reach))
    outcome = search_far (&search, &pieces, &solution->optimal);

  solution->expanded = search.shared.expanded;
  self->expanded += search.shared.expanded;
  if (outcome == PONDER_SOLVED)
    ponder_turn_list_write (&search.best, solution->moves);
  return outcome;
}

static gpointer
prepare (const PonderCubeSettings *settings, GError **error)
{
  if (!ponder_cubie_check_size (settings, "two-phase", error))
    return NULL;

  GBytes *tables = ponder_cached_table_get (&ponder_phase_tables_recipe, settings->monitor);
  if (tables == NULL)
    return NULL;

  Solver *self = g_new0 (Solver, 1);
  self->settings = settings;
  self->tables = tables;
  return self;
}

static void
solver_free (gpointer data)
{
  Solver *self = data;

  g_bytes_unref (self->tables);
  g_free (self);
}

const PonderCubeSolver ponder_cube_two_phase_solver = { prepare, solve, solver_free };
