/* `ponder maze check`. */
#include "daemon/job/check.h"
#include "daemon/modules/maze/run.h"
#include "daemon/modules/maze/walk.h"

#define TITLES "path route solution answer"

/* In the order of the directions. */
static const char *const direction_names[PONDER_MAZE_N_DIRECTIONS] = {
  "n u north up ↑",   "ne northeast north-east up-right ↗",
  "e r east right →", "se southeast south-east down-right ↘",
  "s d south down ↓", "sw southwest south-west down-left ↙",
  "w l west left ←",  "nw northwest north-west up-left ↖",
};

typedef struct
{
  PonderCheck *check;
  const PonderMaze *maze;
  PonderMazeMethod method;
  GArray *path; /* of PonderCell */
} Marking;

static guint
find_direction (PonderToken word)
{
  guint direction = 0;

  while (direction < PONDER_MAZE_N_DIRECTIONS
         && !ponder_word_is_among (word, direction_names[direction]))
    direction++;
  return direction;
}

/* One move, or several letters or arrows with nothing between them. */
static gboolean
is_moves (PonderToken word, gconstpointer data)
{
  static const char *const alphabets[] = { "NESW", "nesw", "URDL", "urdl", "↑→↓←" };

  for (guint i = 0; i < G_N_ELEMENTS (alphabets); i++)
    if (ponder_word_is_made_of (word, alphabets[i]))
      return TRUE;
  return find_direction (word) < PONDER_MAZE_N_DIRECTIONS;
}

static PonderCell
cell_at (const Marking *self, guint index)
{
  return g_array_index (self->path, PonderCell, index);
}

static void
add_move (Marking *self, guint direction)
{
  PonderCell next = ponder_maze_go (cell_at (self, self->path->len - 1), direction, 1);

  g_array_append_val (self->path, next);
}

/* With 4 moves, "NE" is two of them. */
static gboolean
read_moves (Marking *self, const PonderPassage *passage)
{
  g_array_append_val (self->path, self->maze->start);
  for (const PonderToken *word = passage->words; word < passage->words + passage->n_words; word++)
    {
      guint direction = find_direction (*word);

      if (!is_moves (*word, NULL))
        return ponder_check_refuse (self->check, N_ ("“%s” is not a move"),
                                    ponder_check_quote (self->check, *word));
      if (direction < PONDER_MAZE_N_DIRECTIONS
          && (self->method.moves == 8 || word->length != 2 || direction % 2 == 0))
        add_move (self, direction);
      else
        for (const char *at = word->text; at < word->text + word->length;
             at = g_utf8_next_char (at))
          add_move (self, find_direction (ponder_character_at (at)));
    }
  return TRUE;
}

/* `cost` is in units. */
static PonderOutcome
search (const Marking *self, PonderMazeAlgorithm algorithm, guint64 *cost, guint *n_steps)
{
  const PonderMaze *maze = self->maze;
  PonderMazeMethod method = self->method;
  g_auto (PonderMazeWalk) walk = { maze, &method, maze->start, maze->goal, self->check->monitor };

  method.algorithm = algorithm;
  method.weight = 1;
  method.pushes_once = FALSE;
  if (!ponder_maze_is_open (maze, maze->start) || !ponder_maze_is_open (maze, maze->goal))
    return PONDER_IMPOSSIBLE;

  PonderOutcome outcome = ponder_maze_walk (&walk);
  *cost = (guint64) walk.search.cost;
  *n_steps = (guint) walk.search.path_length - 1;
  return outcome;
}

static gboolean
check_start (const Marking *self)
{
  PonderCell first = cell_at (self, 0), last = cell_at (self, self->path->len - 1);
  PonderCell start = self->maze->start, goal = self->maze->goal;

  if (ponder_cell_equal (first, start) && ponder_maze_is_open (self->maze, start))
    return TRUE;
  ponder_check_blame_step (self->check, 0);
  ponder_check_blame_cells (self->check, &first, 1);
  if (ponder_cell_equal (first, start))
    return ponder_check_refuse (self->check, N_ ("The start, %s, is a wall"),
                                ponder_cell_name (start).text);

  ponder_check_say (self->check, PONDER_WRONG, N_ ("The path begins at %s, and the start is %s"),
                    ponder_cell_name (first).text, ponder_cell_name (start).text);
  if (ponder_cell_equal (first, goal) && ponder_cell_equal (last, start))
    ponder_check_name_slip (self->check, "reversed", N_ ("It runs from the goal to the start"));
  else if (ponder_cell_equal (first, (PonderCell){ start.column, start.row })
           && ponder_cell_equal (last, (PonderCell){ goal.column, goal.row }))
    ponder_check_name_slip (self->check, "transposed", N_ ("It gives the column before the row"));
  else if (ponder_cell_equal (first, (PonderCell){ start.row + 1, start.column + 1 })
           && ponder_cell_equal (last, (PonderCell){ goal.row + 1, goal.column + 1 }))
    ponder_check_name_slip (self->check, "from-one", N_ ("It counts from 1, and not from 0"));
  return FALSE;
}

/* What is wrong with a step, as a format that takes its number and both cells; or NULL. */
static const char *
find_fault (const Marking *self, PonderCell from, PonderCell to)
{
  const PonderMaze *maze = self->maze;

  if (!ponder_cell_is_inside (to, maze->rows, maze->columns))
    return N_ ("Step %u, from %s to %s, leaves the grid");
  if (!ponder_maze_is_open (maze, to))
    return N_ ("Step %u, from %s to %s, goes into a wall");

  guint direction = ponder_maze_direction (from, to);
  if (!ponder_cell_equal (ponder_maze_go (from, direction, 1), to))
    return N_ ("Step %u, from %s to %s, does not go to a neighbour");
  if (direction % 2 == 1 && self->method.moves == 4)
    return N_ ("Step %u, from %s to %s, is diagonal, and there are only 4 moves");
  if (ponder_maze_medium (maze, from) != ponder_maze_medium (maze, to))
    return N_ ("Step %u, from %s to %s, goes between land and water");
  if (!(ponder_maze_exits (maze, from, self->method.moves) >> direction & 1))
    return N_ ("Step %u, from %s to %s, cuts a corner");
  return NULL;
}

static gboolean
replay (const Marking *self, guint64 *cost)
{
  const PonderMaze *maze = self->maze;
  PonderCell last = cell_at (self, self->path->len - 1);

  for (guint step = 1; step < self->path->len; step++)
    {
      PonderCell from = cell_at (self, step - 1), to = cell_at (self, step);
      const char *fault = find_fault (self, from, to);

      if (fault != NULL)
        {
          ponder_check_blame_step (self->check, step);
          ponder_check_blame_cells (self->check, (PonderCell[]){ from, to }, 2);
          return ponder_check_refuse (self->check, fault, step, ponder_cell_name (from).text,
                                      ponder_cell_name (to).text);
        }
      *cost += ponder_maze_stride (ponder_maze_direction (from, to))
               * ponder_maze_price (maze->cells[ponder_maze_index (maze, to)]);
    }
  if (ponder_cell_equal (last, maze->goal))
    return TRUE;
  ponder_check_blame_cells (self->check, &last, 1);
  return ponder_check_refuse (self->check, N_ ("The path ends at %s, and the goal is %s"),
                              ponder_cell_name (last).text, ponder_cell_name (maze->goal).text);
}

static void
judge_path (const Marking *self)
{
  PonderMazeAlgorithm algorithm = self->method.algorithm;
  PonderCheck *check = self->check;
  guint64 cost = 0, best = 0, unused;
  guint fewest = 0;

  ponder_write_begin_array (&check->answer, "path");
  for (guint i = 0; i < self->path->len; i++)
    ponder_write_cell (&check->answer, NULL, cell_at (self, i));
  ponder_write_end (&check->answer);
  if (!check_start (self) || !replay (self, &cost)
      || search (self, PONDER_MAZE_ASTAR, &best, &fewest) != PONDER_SOLVED)
    return;

  PonderPromise promise =
      algorithm == PONDER_MAZE_DFS || algorithm == PONDER_MAZE_GREEDY || self->method.weight != 1
          ? PONDER_PROMISES_NOTHING
      : algorithm == PONDER_MAZE_BFS || algorithm == PONDER_MAZE_IDS ? PONDER_PROMISES_FEWEST
                                                                     : PONDER_PROMISES_CHEAPEST;
  if (promise == PONDER_PROMISES_FEWEST && cost > best)
    search (self, PONDER_MAZE_BFS, &unused, &fewest);
  check->cost = ponder_maze_length (cost);
  check->best_cost = ponder_maze_length (best);
  ponder_check_judge_path (check, promise, self->path->len - 1, fewest);
}

static void
judge_claim (const Marking *self, gboolean says_yes)
{
  guint64 cost;
  guint n_steps;
  PonderOutcome outcome = search (self, PONDER_MAZE_ASTAR, &cost, &n_steps);

  if (outcome == PONDER_SOLVED)
    self->check->best_cost = ponder_maze_length (cost);
  if (!says_yes)
    {
      ponder_check_judge_denial (self->check, outcome);
      return;
    }
  ponder_write_boolean (&self->check->answer, "solved", TRUE);
  if (outcome == PONDER_SOLVED)
    ponder_check_say (self->check, PONDER_CORRECT, N_ ("There is indeed a path"));
  else
    ponder_check_say (self->check, PONDER_WRONG,
                      N_ ("The answer says that there is a path, but there is none"));
}

static gboolean
judge (PonderCheck *check, GError **error)
{
  static const PonderAnswerForm cell_form = { ponder_word_is_whole, NULL, TITLES, 2, TRUE };
  static const PonderAnswerForm move_form = { is_moves, NULL, TITLES " moves actions directions", 1,
                                              TRUE };
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (PonderCell));
  Marking self = { check, .path = path };
  g_autoptr (PonderMaze) maze = ponder_maze_open_with_ends (check->job, &self.method, error);

  if (maze == NULL)
    return FALSE;
  self.maze = maze;

  g_auto (PonderPassage) cells = ponder_check_find (check, &cell_form);
  g_auto (PonderPassage) moves = ponder_check_find (check, &move_form);
  gboolean has_few_cells = cells.n_words <= 2 && !cells.is_titled;
  if (moves.n_words > 0 && (has_few_cells || (moves.is_titled && !cells.is_titled)))
    {
      if (read_moves (&self, &moves))
        judge_path (&self);
    }
  else if (cells.n_words > 0)
    {
      ponder_passage_list_pairs (&cells, path);
      judge_path (&self);
    }
  else if (cells.is_denied || cells.is_affirmed)
    judge_claim (&self, !cells.is_denied);
  else
    ponder_check_say (check, PONDER_WRONG,
                      N_ ("The answer has no path: cells such as (1, 34), compass moves, or just "
                          "yes or no"));
  return TRUE;
}

gboolean
ponder_maze_run_check (PonderJob *job, PonderResult *result, GError **error)
{
  return ponder_check_run (job, result, judge, error);
}
