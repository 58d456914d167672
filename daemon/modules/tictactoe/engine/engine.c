/* Shares a move's limits among the searches, and puts their findings together. */
#include "daemon/modules/tictactoe/engine.h"

#include "daemon/modules/tictactoe/engine/exact.h"

#define WIN PONDER_ENGINE_WIN
#define FIRST_WINDOW 35

/* With no more empty cells than this, it is worth trying to search to the end. */
#define FEW_CELLS 25

/* Once a game is decided: the further iterations, and then the nodes of exact search with a clock
 * and without, that look for a shorter win or a longer loss. */
#define FURTHER_ITERATIONS 3
#define EXACT_NODES_TIMED 2000000
#define EXACT_NODES 100000

struct _PonderEngine
{
  GomokuSearch search;
  gboolean has_learnt; /* of boards like the position's */
  PonderEngineLimits limits;
  gint64 began;
};

typedef struct
{
  int move, value, depth;
  gboolean proved, is_exact;
} Finding;

PonderEngine *
ponder_engine_new (PonderMonitor *monitor, gboolean reports)
{
  g_autoptr (PonderEngine) self = ponder_new (monitor, PonderEngine, 1);

  if (self == NULL || !gomoku_table_init (&self->search.table, monitor))
    return NULL;
  self->search.budget = (GomokuBudget){ .monitor = monitor, .reports = reports };
  return g_steal_pointer (&self);
}

void
ponder_engine_free (PonderEngine *self)
{
  if (self != NULL)
    gomoku_table_clear (&self->search.table);
  ponder_memory_free (self);
}

void
ponder_engine_forget (PonderEngine *self)
{
  self->has_learnt = FALSE;
}

static void
begin (PonderEngine *self, const PonderTictactoe *board, PonderEngineLimits limits)
{
  GomokuSearch *search = &self->search;
  const GomokuPosition *last = &search->position;

  self->began = g_get_monotonic_time ();
  self->limits = limits;
  if (!self->has_learnt || last->rows != board->rows || last->columns != board->columns
      || last->rule.win != board->win || last->rule.exact != board->exact)
    gomoku_table_reset (&search->table, board->rows * board->columns);
  self->has_learnt = TRUE;
  search->table.age++;
  search->history = (GomokuHistory){ 0 };
  search->budget =
      (GomokuBudget){ .monitor = search->budget.monitor, .reports = search->budget.reports };
  gomoku_position_load (&search->position, board);
}

/* Lets the search run until `share` of the move's limits is used, or for `more_nodes`. */
static void
allow (PonderEngine *self, double share, guint64 more_nodes)
{
  GomokuBudget *budget = &self->search.budget;
  guint64 max_nodes = more_nodes > 0 ? budget->nodes + more_nodes : G_MAXUINT64;
  gint64 deadline = G_MAXINT64;

  if (self->limits.nodes > 0)
    max_nodes = MIN (max_nodes, (guint64) (share * (double) self->limits.nodes));
  if (self->limits.seconds > 0)
    deadline = self->began + (gint64) (share * self->limits.seconds * G_USEC_PER_SEC);
  gomoku_budget_allow (budget, max_nodes, deadline);
}

static int
max_depth (const PonderEngine *self)
{
  int depth = self->limits.depth > 0 ? self->limits.depth : PONDER_ENGINE_MAX_DEPTH;

  return MIN (MIN (depth, PONDER_ENGINE_MAX_DEPTH), self->search.position.n_empty);
}

/* A proof gives way only to a better one: a win that is shorter, or a loss that is. */
static void
take (Finding *finding, int move, int value)
{
  if (finding->proved
      && (gomoku_is_win (finding->value) ? value <= finding->value : value > finding->value))
    return;
  finding->move = move;
  finding->value = value;
  finding->proved = gomoku_is_decided (value);
}

/* Searches in a window around the last value, which widens until it holds the new one. */
static void
iterate (GomokuSearch *search, int depth, Finding *finding)
{
  int width = depth < 4 || finding->proved ? 2 * WIN : FIRST_WINDOW;
  int alpha = MAX (finding->value - width, -WIN), beta = MIN (finding->value + width, WIN);

  for (;; width *= 2)
    {
      search->root_move = finding->move;
      search->root_value = -WIN;

      int value = gomoku_search (search, alpha, beta, depth);

      /* A loss needs the word of the whole search; anything else, only that of its move. */
      if (search->root_value > -WIN && !gomoku_is_loss (search->root_value))
        take (finding, search->root_move, search->root_value);
      if (search->budget.is_spent)
        return;
      if (value <= alpha)
        alpha = gomoku_is_decided (value) ? -WIN : value - width;
      else if (value >= beta)
        beta = gomoku_is_decided (value) ? WIN : value + width;
      else
        {
          take (finding, search->root_move, value);
          finding->depth = depth;
          return;
        }
      if (width > PONDER_ENGINE_MAX_ESTIMATE / 8)
        {
          alpha = -WIN;
          beta = WIN;
        }
    }
}

static void
deepen (PonderEngine *self, Finding *finding)
{
  GomokuSearch *search = &self->search;
  int last = max_depth (self);

  for (int depth = 1; depth <= last && !search->budget.is_spent; depth++)
    {
      iterate (search, depth, finding);
      search->budget.depth = finding->depth;
      search->budget.value = finding->value;
      if (finding->proved)
        last = MIN (MIN (last, depth + FURTHER_ITERATIONS), WIN - ABS (finding->value) - 2);
    }
}

static void
settle (PonderEngine *self, double share, Finding *finding)
{
  int n_empty = self->search.position.n_empty, move = finding->move, value;
  int horizon = finding->proved ? WIN - ABS (finding->value) : max_depth (self);
  guint64 nodes = self->limits.seconds > 0 ? EXACT_NODES_TIMED : EXACT_NODES;

  allow (self, share, n_empty <= FEW_CELLS && !finding->proved ? 0 : nodes);

  /* A known win need not be found again, only undercut. */
  if (gomoku_is_win (finding->value))
    horizon -= 2;
  if (gomoku_solve_exactly (&self->search, horizon, &move, &value))
    *finding = (Finding){ move, value, value == 0 ? n_empty : WIN - ABS (value), TRUE, TRUE };
  else
    finding->is_exact = gomoku_is_win (finding->value) && !self->search.budget.is_spent;
}

static Finding
think (PonderEngine *self, double share)
{
  GomokuSearch *search = &self->search;
  const GomokuPosition *position = &search->position;
  gboolean is_small = position->n_empty <= FEW_CELLS;
  gboolean is_forced = gomoku_position_count (position, !position->side, GOMOKU_THREAT_FIVE) > 0;
  Finding finding = { gomoku_search_guess (search), gomoku_position_evaluate (position) };

  allow (self, is_small ? share / 3 : is_forced ? share / 8 : share, 0);
  deepen (self, &finding);
  if (finding.proved || is_small)
    settle (self, share, &finding);
  return finding;
}

/* Plays the game on from the finding's move: to its end if that is proved, and else to its depth.
 */
static void
write_line (PonderEngine *self, const Finding *finding, PonderEngineChoice *choice)
{
  GomokuSearch *search = &self->search;
  GomokuPosition *position = &search->position;
  int plies = finding->proved ? WIN - ABS (finding->value) : finding->depth;
  int length = MIN (MIN (plies, position->n_empty), PONDER_ENGINE_MAX_LINE);

  allow (self, 1, EXACT_NODES);
  for (int move = finding->move, value;;)
    {
      gboolean wins = gomoku_position_threat (position, position->side, move) == GOMOKU_THREAT_FIVE;

      choice->line[choice->line_length++] = gomoku_cell_place (move);
      if (wins || choice->line_length >= length)
        break;
      gomoku_position_play (position, move);
      move = gomoku_search_guess (search);
      if (finding->is_exact)
        gomoku_solve_exactly (search, WIN - ABS (finding->value) - position->ply, &move, &value);
    }
  while (position->ply > 0)
    gomoku_position_undo (position);
}

static void
conclude (PonderEngine *self, const Finding *finding, PonderEngineChoice *choice)
{
  *choice = (PonderEngineChoice){ .move = gomoku_cell_place (finding->move),
                                  .value = finding->value,
                                  .proved = finding->proved,
                                  .depth = finding->depth,
                                  .nodes = self->search.budget.nodes };
  write_line (self, finding, choice);
}

void
ponder_engine_choose (PonderEngine *self, const PonderTictactoe *board, PonderEngineLimits limits,
                      PonderEngineChoice *choice)
{
  begin (self, board, limits);

  Finding finding = think (self, 1);
  conclude (self, &finding, choice);
}

/* Rates the move just played, by a search of `depth`; or, at depth -1, by the exact one. */
static void
rate_move (PonderEngine *self, int depth, PonderEngineRating *rating)
{
  GomokuSearch *search = &self->search;
  int value, reply;

  if (depth >= 0)
    {
      value = gomoku_search (search, -WIN, WIN, depth);
      if (!search->budget.is_spent)
        *rating = (PonderEngineRating){ -value, gomoku_is_decided (value) };
    }
  else if (search->position.n_empty == 0)
    *rating = (PonderEngineRating){ 0, TRUE };
  else
    {
      reply = gomoku_search_guess (search);
      if (gomoku_solve_exactly (search, max_depth (self), &reply, &value))
        *rating = (PonderEngineRating){ -value, TRUE };
    }
}

static PonderEngineRating *
rating_of (const PonderEngine *self, PonderEngineRating *ratings, int cell)
{
  return &ratings[gomoku_row (cell) * self->search.position.columns + gomoku_column (cell)];
}

static void
rate_cells (PonderEngine *self, int depth, PonderEngineRating *ratings)
{
  GomokuPosition *position = &self->search.position;
  gint16 cells[GOMOKU_N_CELLS];
  int count = gomoku_cells_list (&position->empty, position->rows, cells);

  for (int i = 0; i < count && !self->search.budget.is_spent; i++)
    {
      PonderEngineRating *rating = rating_of (self, ratings, cells[i]);

      if (gomoku_position_threat (position, position->side, cells[i]) == GOMOKU_THREAT_FIVE)
        *rating = (PonderEngineRating){ WIN - 1, TRUE };
      else if (!rating->proved || depth < 0)
        {
          gomoku_position_play (position, cells[i]);
          rate_move (self, depth, rating);
          gomoku_position_undo (position);
        }
    }
}

/* The finding comes of the deeper search, so no estimate stands above it; but a proof may. */
static void
reconcile (PonderEngine *self, Finding *finding, PonderEngineRating *ratings)
{
  const GomokuPosition *position = &self->search.position;
  gint16 cells[GOMOKU_N_CELLS];
  int count = gomoku_cells_list (&position->empty, position->rows, cells);

  for (int i = 0; i < count; i++)
    {
      const PonderEngineRating *rating = rating_of (self, ratings, cells[i]);
      if (rating->proved && rating->value > finding->value && !gomoku_is_loss (rating->value))
        *finding =
            (Finding){ cells[i], rating->value, finding->depth, gomoku_is_win (rating->value) };
    }
  for (int i = 0; i < count; i++)
    {
      PonderEngineRating *rating = rating_of (self, ratings, cells[i]);
      if (cells[i] == finding->move && !(rating->proved && rating->value == finding->value))
        *rating = (PonderEngineRating){ finding->value, finding->proved };
      else if (rating->value > finding->value)
        *rating = (PonderEngineRating){ finding->value, gomoku_is_loss (finding->value) };
    }
}

void
ponder_engine_rate (PonderEngine *self, const PonderTictactoe *board, PonderEngineLimits limits,
                    PonderEngineChoice *choice, PonderEngineRating *ratings)
{
  const GomokuBudget *budget = &self->search.budget;
  gsize size = sizeof *ratings * board->rows * board->columns;
  PonderEngineRating deeper[GOMOKU_N_CELLS];

  begin (self, board, limits);
  memset (ratings, 0, size);

  /* Only whole rounds count, since values of different depths do not compare. */
  Finding finding = think (self, 0.5);
  gboolean is_small = self->search.position.n_empty <= FEW_CELLS;
  allow (self, is_small ? 0.7 : 1, 0);
  for (int depth = 0; depth < max_depth (self) && !budget->is_spent; depth++)
    {
      memcpy (deeper, ratings, size);
      rate_cells (self, depth, deeper);
      if (depth == 0 || !budget->is_spent)
        memcpy (ratings, deeper, size);
    }
  allow (self, 1, 0);
  if (is_small)
    rate_cells (self, -1, ratings);
  reconcile (self, &finding, ratings);
  conclude (self, &finding, choice);
}
