/* `ponder gridworld check`. */
#include "common/protocol/record.h"
#include "daemon/job/answer-numbers.h"
#include "daemon/job/check.h"
#include "daemon/modules/gridworld/run.h"

#define WALLS "- – — # ## ### #### x xx w wall none null nan n/a _ * █"
#define MOST_BLAMED 1000

typedef struct
{
  PonderCheck *check;
  const PonderGrid *grid;
  PonderGridSolver asked; /* never run: each plan is made by a copy */
  PonderToken *words;     /* by cell; none for a wall that was left out */
  PonderShown *shown;     /* with a value of NAN for what is no number */
  PonderMargin margin;
} Marking;

static gboolean
is_cell (PonderToken word, gconstpointer commas_divide)
{
  if (commas_divide != NULL && memchr (word.text, ',', word.length) != NULL)
    return FALSE;
  return ponder_word_is_amount (word, NULL) || ponder_word_is_among (word, WALLS);
}

static gboolean
shows_walls (const PonderPassage *passage, const PonderGrid *grid)
{
  return passage->n_words % MAX (ponder_grid_size (grid), 1) == 0;
}

/* Walls may all be left out. */
static gboolean
fits (const PonderPassage *passage, gconstpointer data)
{
  const PonderGrid *grid = data;
  gsize n_valued = 0;

  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    n_valued += grid->kinds[at] != PONDER_GRID_WALL;
  return shows_walls (passage, grid) || passage->n_words == n_valued;
}

/* Of several tables, the last counts. */
static gboolean
lay_out (Marking *self, const PonderPassage *passage)
{
  const PonderGrid *grid = self->grid;
  gsize n_cells = ponder_grid_size (grid), next = passage->n_words;
  gboolean has_walls = shows_walls (passage, grid);

  if (!fits (passage, grid))
    return ponder_check_refuse (self->check, N_ ("The number of values is %u, and not %d × %d"),
                                passage->n_words, grid->rows, grid->columns);
  for (gsize at = n_cells; at-- > 0;)
    {
      if (has_walls || grid->kinds[at] != PONDER_GRID_WALL)
        self->words[at] = passage->words[--next];
      if (self->words[at].length == 0 || !ponder_shown_parse (self->words[at], &self->shown[at]))
        self->shown[at].value = NAN;
      else if (grid->kinds[at] == PONDER_GRID_OPEN)
        ponder_margin_add (&self->margin, self->shown[at]);
    }
  return TRUE;
}

static void
write_values (const Marking *self)
{
  PonderWriter *answer = &self->check->answer;

  ponder_write_begin_array (answer, "values");
  for (PonderCell cell = { 0, 0 }; cell.row < self->grid->rows; cell.row++)
    {
      ponder_write_begin_array (answer, NULL);
      for (cell.column = 0; cell.column < self->grid->columns; cell.column++)
        ponder_write_number (answer, NULL,
                             ponder_grid_kind (self->grid, cell) != PONDER_GRID_WALL
                                 ? self->shown[ponder_grid_index (self->grid, cell)].value
                                 : NAN);
      ponder_write_end (answer);
    }
  ponder_write_end (answer);
}

/* A lake's goal may be shown with what it pays. */
static gboolean
differs (const Marking *self, const double *values, gsize at)
{
  const PonderGrid *grid = self->grid;

  return grid->kinds[at] != PONDER_GRID_WALL
         && !ponder_margin_allows (&self->margin, self->shown[at], values[at])
         && !(grid->is_lake && grid->kinds[at] == PONDER_GRID_TERMINAL
              && self->shown[at].value == grid->rewards[at]);
}

static gboolean
agrees (const Marking *self, const double *values)
{
  for (gsize at = 0; at < ponder_grid_size (self->grid); at++)
    if (differs (self, values, at))
      return FALSE;
  return TRUE;
}

static gboolean
counts_sweeps (const PonderGridSolver *solver)
{
  return solver->algorithm == PONDER_GRID_VALUE_ITERATION && solver->max_iterations >= 0;
}

/* Each of these makes a slip in a solver's settings, and is FALSE where that changes nothing. */
static gboolean
sweep_once_more (PonderGridSolver *solver)
{
  return counts_sweeps (solver) && ++solver->max_iterations > 0;
}

static gboolean
sweep_once_less (PonderGridSolver *solver)
{
  return counts_sweeps (solver) && solver->max_iterations-- > 0;
}

static gboolean
swap_sides (PonderGridSolver *solver)
{
  double *noise = solver->rules.noise, right = noise[1];

  noise[1] = noise[2];
  noise[2] = right;
  return noise[1] != noise[2];
}

static gboolean
replace (double *setting, double value)
{
  gboolean changes = *setting != value;

  *setting = value;
  return changes;
}

static gboolean
drop_living_reward (PonderGridSolver *solver)
{
  return replace (&solver->rules.living_reward, 0);
}

static gboolean
drop_discount (PonderGridSolver *solver)
{
  return counts_sweeps (solver) && replace (&solver->rules.discount, 1);
}

static gboolean
drop_noise (PonderGridSolver *solver)
{
  for (int slip = 1; slip < PONDER_GRID_N_SLIPS; slip++)
    solver->rules.noise[slip] = 0;
  return replace (&solver->rules.noise[0], 1);
}

static gboolean
start_terminals_otherwise (PonderGridSolver *solver)
{
  solver->terminals_wait = !solver->terminals_wait;
  return counts_sweeps (solver);
}

static const struct
{
  const char *name;
  gboolean (*make) (PonderGridSolver *solver);
  const char *sentence;
} slips[] = {
  { "one-sweep-more", sweep_once_more, N_ ("These are the values after one sweep more") },
  { "one-sweep-less", sweep_once_less, N_ ("These are the values after one sweep less") },
  { "sides-swapped", swap_sides, N_ ("These are the values with left and right noise swapped") },
  { "no-living-reward", drop_living_reward, N_ ("These are the values with no living reward") },
  { "no-discount", drop_discount, N_ ("These are the values with no discount") },
  { "no-noise", drop_noise, N_ ("These are the values with no noise") },
  { "terminals", start_terminals_otherwise,
    N_ ("These are the values with the other choice of --terminals") },
};

/* Whether the answer is that of sweeps which use each new value at once. */
static gboolean
is_swept_in_place (const Marking *self)
{
  const PonderGrid *grid = self->grid;
  g_autofree double *values = g_new (double, ponder_grid_size (grid));
  double q[PONDER_N_HEADINGS];

  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    values[at] = ponder_grid_first_value (grid, at);
  for (gint64 sweep = 0;
       sweep < self->asked.max_iterations && !ponder_monitor_stopped (self->check->monitor);
       sweep++)
    for (gsize at = 0; at < ponder_grid_size (grid); at++)
      if (grid->kinds[at] == PONDER_GRID_OPEN)
        {
          ponder_grid_q_values (grid, &self->asked.rules, values, ponder_grid_cell (grid, at), q);
          values[at] = ponder_grid_best_value (q);
        }
  return agrees (self, values);
}

static void
name_slip (const Marking *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_auto (PonderGridSolver) solver = self->asked;

      solver.is_quiet = TRUE;
      if (slips[i].make (&solver) && ponder_grid_plan (&solver) == PONDER_SOLVED
          && agrees (self, solver.values))
        {
          ponder_check_name_slip (self->check, slips[i].name, slips[i].sentence);
          return;
        }
    }
  if (counts_sweeps (&self->asked) && is_swept_in_place (self))
    ponder_check_name_slip (self->check, "in-place",
                            N_ ("These are the values of sweeps that use each new value at once"));
}

static void
judge_values (const Marking *self, const double *values)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (PonderCell));

  for (gsize at = 0; at < ponder_grid_size (self->grid) && cells->len < MOST_BLAMED; at++)
    if (differs (self, values, at))
      g_array_append_vals (cells, (PonderCell[]){ ponder_grid_cell (self->grid, at) }, 1);
  if (cells->len == 0)
    {
      ponder_check_say (self->check, PONDER_CORRECT, N_ ("Every value is right"));
      return;
    }

  const PonderCell *first = &g_array_index (cells, PonderCell, 0);
  gsize at = ponder_grid_index (self->grid, *first);
  ponder_check_blame_cells (self->check, first, cells->len);
  ponder_check_say (self->check, PONDER_WRONG, N_ ("The value of %s is %s, and not %s"),
                    ponder_cell_name (*first).text,
                    ponder_margin_word (&self->margin, self->shown[at], values[at]).text,
                    ponder_check_quote (self->check, self->words[at]));
  name_slip (self);
}

static gboolean
judge_passage (Marking *self, const PonderPassage *passage, GError **error)
{
  PonderCheck *check = self->check;
  g_auto (PonderGridSolver) solver = self->asked;

  if (passage->n_words == 0 && !passage->is_denied)
    ponder_check_say (check, PONDER_WRONG, N_ ("The answer has no table of values"));
  else if (passage->n_words > 0 && lay_out (self, passage)
           && ponder_grid_size (self->grid) <= PONDER_RESULT_MAX_ITEMS)
    write_values (self);
  if (check->verdict == PONDER_WRONG)
    return TRUE;

  PonderOutcome outcome = ponder_grid_plan (&solver);
  if (outcome == PONDER_GAVE_UP)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("The value of %s is too large to work out. Try a lower discount"),
                        ponder_cell_name (solver.endless).text);
  if (passage->is_denied)
    ponder_check_judge_denial (check, outcome);
  else if (outcome == PONDER_SOLVED)
    judge_values (self, solver.values);
  else if (outcome == PONDER_IMPOSSIBLE)
    {
      ponder_check_blame_cells (check, &solver.endless, 1);
      ponder_check_say (check, PONDER_WRONG, N_ ("The value of %s is not finite"),
                        ponder_cell_name (solver.endless).text);
    }
  return TRUE;
}

static gboolean
judge (PonderCheck *check, GError **error)
{
  g_autoptr (PonderGrid) grid = ponder_grid_open (check->job, error);

  if (grid == NULL)
    return FALSE;

  g_autofree PonderToken *words = g_new0 (PonderToken, ponder_grid_size (grid));
  g_autofree PonderShown *shown = g_new0 (PonderShown, ponder_grid_size (grid));
  Marking self = { check, grid, ponder_grid_solver_for_job (check->job, grid, "episodes"), words,
                   shown };
  if (self.asked.algorithm == PONDER_GRID_Q_LEARNING)
    {
      self.asked.algorithm = PONDER_GRID_VALUE_ITERATION;
      self.asked.max_iterations = -1;
    }
  self.margin = ponder_job_margin (check->job, counts_sweeps (&self.asked));

  /* "0,1" is a row of two, unless the cells are divided otherwise. */
  gboolean commas_divide = grid->columns == 2 && strpbrk (check->text->str, ";\t\" ") == NULL;
  g_auto (PonderPassage) passage = ponder_check_find (
      check, &(PonderAnswerForm){ is_cell, commas_divide ? grid : NULL,
                                  "values value utilities utility answer", 1, TRUE });
  ponder_passage_shed_figures (&passage, fits, grid);
  return judge_passage (&self, &passage, error);
}

gboolean
ponder_grid_run_check (PonderJob *job, PonderResult *result, GError **error)
{
  return ponder_check_run (job, result, judge, error);
}
