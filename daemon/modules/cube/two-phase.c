/* Kociemba's two-phase method, with the refinements of Chen Shuang's min2phase.
 *
 * Each way through phase 1 is a ticket in a lottery: phase 2 may finish within the moves that are
 * left. A shorter way leaves more, so the search makes as many short ways as it can. It stands the
 * cube on each of three axes; it solves the inverse too; and it tries pre-moves, which are made
 * before the scramble and so end the solution. */
#include "daemon/modules/cube/three-axes.h"

/* What is proved before the lottery begins, in face turns and in quarter turns. */
#define REACH 9
#define REACH_IN_QUARTERS 12

/* Phase 1 never needs more than 12 moves, nor phase 2 more than 18. */
#define LONGEST 30

/* With fewer moves than this after the pre-moves, too few of them lead anywhere. */
#define FEWEST_AFTER_PRE_MOVES 7

#define N_VIEWS 6

typedef struct
{
  const PonderCubeSettings *settings;
  GBytes *tables;
  guint64 expanded; /* for the earlier cubes */
} Solver;

typedef struct
{
  const Solver *solver;
  const PonderPhaseTables *tables;
  PonderMonitor *monitor;
  gboolean in_quarters;
  double deadline; /* after which any solution will do */
  int limit;       /* on the face turns of the next solution */
  PonderTurnList best;
  guint64 expanded;

  /* The view is twice the axis, and 1 for the inverse. */
  guint view;
  int n_pre_moves, n_phase_1;
  guint8 pre_moves[LONGEST]; /* the solution's last move first */
  guint8 path[LONGEST];

  /* The cube after each move of phase 1, made only when phase 2 needs it. */
  PonderCubie cubes[LONGEST + 1];
  int n_made;
  PonderCubie turns[PONDER_CUBIE_TURNS];
} Search;

/* Each function of the search is TRUE if the whole search is over. */

static gboolean
has_thought_enough (Search *self)
{
  return self->best.length > 0 && ponder_monitor_elapsed (self->monitor) >= self->deadline;
}

static gboolean
report (Search *self)
{
  ponder_monitor_metric (self->monitor, "expanded",
                         (double) (self->solver->expanded + self->expanded));
  ponder_monitor_metric (self->monitor, "bound", self->n_pre_moves + self->n_phase_1);
  if (self->best.length > 0)
    ponder_monitor_metric (self->monitor, "length",
                           ponder_turn_list_cost (&self->best, self->in_quarters));
  return !ponder_monitor_report (self->monitor, NAN) || has_thought_enough (self);
}

/* Takes the first `length` moves of the path, and then the pre-moves, back to the cube as given. */
static void
keep_solution (Search *self, int length)
{
  const guint8 *originals =
      ponder_cubie_symmetry (ponder_cubie_stand_on (self->view / 2))->originals;
  gboolean is_inverse = self->view % 2;
  PonderTurnList found = { 0 };
  int total = length + self->n_pre_moves;

  for (int i = 0; i < total; i++)
    {
      int at = is_inverse ? total - 1 - i : i;
      guint turn = originals[at < length ? self->path[at] : self->pre_moves[total - 1 - at]];

      ponder_turn_list_add (&found, is_inverse ? ponder_cubie_undo_turn (turn) : turn);
    }
  self->limit = found.length - 1;
  if (self->best.length == 0
      || ponder_turn_list_cost (&found, self->in_quarters)
             < ponder_turn_list_cost (&self->best, self->in_quarters))
    self->best = found;
}

/* Whether one of `turns` begins a solution of `left` moves, which is then in the path. */
static gboolean
descend_phase_2 (Search *self, PonderPhase2 state, guint32 turns, int depth, int left)
{
  struct
  {
    PonderPhase2 state;
    guint32 turn, turns;
  } children[PONDER_N_TURNS_PHASE_2];
  guint n_children = 0;

  self->expanded++;
  if (left == 1)
    {
      self->path[depth] = ponder_turns_take (&turns);
      return TRUE;
    }
  while (turns != 0)
    {
      guint turn = children[n_children].turn = ponder_turns_take (&turns);

      children[n_children].state = ponder_phase_2_turn (self->tables, state, turn);
      children[n_children].turns =
          ponder_turns_after (turn)
          & ponder_phase_2_advise (self->tables, children[n_children].state, left - 1);
      n_children += children[n_children].turns != 0;
    }
  for (guint i = 0; i < n_children; i++)
    if (descend_phase_2 (self, children[i].state, children[i].turns, depth + 1, left - 1))
      {
        self->path[depth] = children[i].turn;
        return TRUE;
      }
  return FALSE;
}

/* The fewest moves that finish `cube` within the limit, or -1. */
static int
search_phase_2 (Search *self, const PonderCubie *cube)
{
  int depth = self->n_phase_1, most = self->limit - self->n_pre_moves - depth;
  PonderPhase2 state = ponder_phase_2_read (cube);
  guint32 firsts = PONDER_TURNS_ALL;

  if (most >= 0 && ponder_cubie_is_solved (cube))
    return 0;
  if (ponder_phase_2_advise (self->tables, state, most) == 0)
    return -1;

  /* The faces that ended phase 1 have had their turn. */
  for (int i = depth - 1; i >= 0 && self->path[i] / 3 % 3 == self->path[depth - 1] / 3 % 3; i--)
    firsts &= ~ponder_turns_of_face (self->path[i] / 3);
  for (int length = 1; length <= most && !ponder_monitor_stopped (self->monitor); length++)
    {
      guint32 turns = firsts & ponder_phase_2_advise (self->tables, state, length);
      if (turns != 0 && descend_phase_2 (self, state, turns, depth, length))
        return length;
    }
  return -1;
}

static gboolean
try_phase_2 (Search *self, const PonderCubie *cube)
{
  int length = search_phase_2 (self, cube);

  if (length < 0)
    return FALSE;
  keep_solution (self, self->n_phase_1 + length);
  return report (self);
}

static gboolean
end_phase_1 (Search *self)
{
  for (; self->n_made < self->n_phase_1; self->n_made++)
    {
      self->cubes[self->n_made + 1] = self->cubes[self->n_made];
      ponder_cubie_turn (&self->cubes[self->n_made + 1], self->path[self->n_made]);
    }
  if (try_phase_2 (self, &self->cubes[self->n_phase_1]))
    return TRUE;
  if (self->n_pre_moves == 0)
    return FALSE;

  /* The first pre-move is clockwise. Its opposite differs by a half turn, which phase 1 does not
   * see, so the same path serves it. */
  guint8 *first = &self->pre_moves[self->n_pre_moves - 1];
  PonderCubie twin = ponder_cubie_product (&self->turns[*first + 1], &self->cubes[self->n_phase_1]);
  *first += 2;
  gboolean is_over = try_phase_2 (self, &twin);
  *first -= 2;
  return is_over;
}

/* Phase 1 ends with a move that phase 2 lacks, or it would have ended sooner. For the same reason
 * that move does not follow a half turn on its own axis. */
static inline guint32
last_turns_after (guint turn)
{
  return PONDER_TURNS_SIDE_QUARTERS & ~(turn % 3 == 1 ? ponder_turns_of_axis (turn / 3 % 3) : 0);
}

static inline void
set_move (Search *self, int depth, guint turn)
{
  self->path[depth] = turn;
  self->n_made = MIN (self->n_made, depth);
}

static gboolean
descend_phase_1 (Search *self, PonderPhase1 state, guint32 turns, int left)
{
  struct
  {
    PonderPhase1 state;
    guint16 turn;
    guint32 turns;
  } children[PONDER_CUBIE_TURNS];
  guint n_children = 0;
  int depth = self->n_phase_1 - left;

  self->expanded++;
  if (ponder_monitor_due (self->monitor) && report (self))
    return TRUE;
  while (turns != 0 && left == 1)
    {
      set_move (self, depth, ponder_turns_take (&turns));
      if (end_phase_1 (self))
        return TRUE;
    }
  while (turns != 0)
    {
      guint turn = children[n_children].turn = ponder_turns_take (&turns);

      children[n_children].state = ponder_phase_1_turn (self->tables, state, turn);
      children[n_children].turns =
          ponder_turns_after (turn) & (left == 2 ? last_turns_after (turn) : PONDER_TURNS_ALL)
          & ponder_phase_1_advise (self->tables, children[n_children].state, left - 1);
      n_children += children[n_children].turns != 0;
    }
  for (guint i = 0; i < n_children; i++)
    {
      set_move (self, depth, children[i].turn);
      if (descend_phase_1 (self, children[i].state, children[i].turns, left - 1))
        return TRUE;
    }
  return FALSE;
}

static gboolean
search_phase_1 (Search *self, const PonderCubie *cube)
{
  PonderPhase1 state = ponder_phase_1_read (cube);

  self->cubes[0] = *cube;
  self->n_made = 0;
  if (self->n_phase_1 == 0)
    {
      PonderPhase1 goal = ponder_phase_1_read (&ponder_cubie_solved);
      return memcmp (&state, &goal, sizeof goal) == 0 && end_phase_1 (self);
    }

  guint32 turns = ponder_phase_1_advise (self->tables, state, self->n_phase_1)
                  & (self->n_phase_1 == 1 ? PONDER_TURNS_SIDE_QUARTERS : PONDER_TURNS_ALL);
  return turns != 0 && descend_phase_1 (self, state, turns, self->n_phase_1);
}

/* Puts more pre-moves before the `count` that `cube` has. They mirror the end of phase 1. */
static gboolean
add_pre_moves (Search *self, const PonderCubie *cube, int count)
{
  if (count == self->n_pre_moves)
    return search_phase_1 (self, cube);

  guint32 turns = count > 0 ? ponder_turns_after (self->pre_moves[count - 1]) : PONDER_TURNS_ALL;
  if (count == self->n_pre_moves - 1)
    turns &= 0111111 & last_turns_after (count > 0 ? self->pre_moves[count - 1] : 0);
  while (turns != 0)
    {
      guint turn = self->pre_moves[count] = ponder_turns_take (&turns);
      PonderCubie next = ponder_cubie_product (&self->turns[turn], cube);

      if (add_pre_moves (self, &next, count + 1))
        return TRUE;
    }
  return FALSE;
}

/* If it ends of itself, it has tried every solution within the limit. */
static gboolean
search_views (Search *self, const PonderCubie *cube)
{
  PonderCubie views[N_VIEWS];

  for (guint turn = 0; turn < PONDER_CUBIE_TURNS; turn++)
    {
      self->turns[turn] = ponder_cubie_solved;
      ponder_cubie_turn (&self->turns[turn], turn);
    }
  for (guint view = 0; view < N_VIEWS; view += 2)
    {
      views[view] = ponder_cubie_image (cube, ponder_cubie_stand_on (view / 2));
      views[view + 1] = ponder_cubie_inverse (&views[view]);
    }

  for (int moves = 0; moves <= self->limit; moves++)
    for (int pre = 0; pre <= MAX (0, moves - FEWEST_AFTER_PRE_MOVES); pre++)
      for (self->view = 0; self->view < N_VIEWS && moves <= self->limit; self->view++)
        {
          self->n_pre_moves = pre;
          self->n_phase_1 = moves - pre;
          if (add_pre_moves (self, &views[self->view], 0))
            return TRUE;
        }
  return ponder_monitor_stopped (self->monitor) != PONDER_STOP_NONE;
}

/* For a cube of which it is proved that it needs more than `reach` moves in the metric. */
static PonderOutcome
search_far (Search *self, const PonderCubie *cube, int reach, gboolean *is_optimal)
{
  const PonderCubeSettings *settings = self->solver->settings;
  gboolean has_own_limit = !self->in_quarters && settings->max_length != PONDER_CUBE_ANY_LENGTH;

  self->limit = has_own_limit ? MIN (settings->max_length, LONGEST) : PONDER_GODS_NUMBER;
  gboolean has_tried_all = !search_views (self, cube);
  if (self->best.length == 0)
    return has_tried_all ? PONDER_IMPOSSIBLE : PONDER_STOPPED;

  *is_optimal = !self->in_quarters && (has_tried_all || self->best.length == reach + 1);
  return PONDER_SOLVED;
}

static PonderOutcome
solve (gpointer data, const PonderCube *cube, PonderCubeSolution *solution)
{
  Solver *self = data;
  const PonderCubeSettings *settings = self->settings;
  Search search = {
    .solver = self,
    .tables = g_bytes_get_data (self->tables, NULL),
    .monitor = settings->monitor,
    .in_quarters = settings->metric != PONDER_CUBE_METRIC_FACE,
    .deadline = ponder_monitor_elapsed (settings->monitor) + settings->think_seconds,
  };
  PonderCubie pieces;

  ponder_cubie_from_facelets (&pieces, cube->facelets);

  /* Face turns prove nothing where a turn of the middle layer is one move. */
  gboolean proves = settings->metric != PONDER_CUBE_METRIC_SLICE;
  int reach = search.in_quarters ? REACH_IN_QUARTERS : REACH;
  PonderOutcome outcome = ponder_three_axes_solve (
      search.tables, &pieces, proves ? MIN (reach, settings->max_length) : reach,
      search.in_quarters, settings->monitor, &search.best, &search.expanded);

  solution->optimal = outcome == PONDER_SOLVED && (proves || search.best.length <= 1);
  if (outcome == PONDER_IMPOSSIBLE && (!proves || settings->max_length > reach))
    outcome = search_far (&search, &pieces, reach, &solution->optimal);

  solution->expanded = search.expanded;
  self->expanded += search.expanded;
  if (outcome != PONDER_SOLVED)
    return outcome;
  if (ponder_turn_list_cost (&search.best, search.in_quarters) > settings->max_length)
    return PONDER_GAVE_UP;
  ponder_turn_list_write (&search.best, solution->moves);
  return PONDER_SOLVED;
}

static gpointer
prepare (const PonderCubeSettings *settings, GError **error)
{
  if (!ponder_cubie_check_size (settings, "two-phase", error))
    return NULL;

  Solver self = { settings,
                  ponder_cached_table_get (&ponder_phase_tables_recipe, settings->monitor) };
  return self.tables != NULL ? g_memdup2 (&self, sizeof self) : NULL;
}

static void
solver_free (gpointer data)
{
  Solver *self = data;

  g_bytes_unref (self->tables);
  g_free (self);
}

const PonderCubeSolver ponder_cube_two_phase_solver = { prepare, solve, solver_free };
