/* The first few moves cut the round into branches, which the threads take in order. The answer is
 * that of the first branch which has one, and later branches are not counted. */
#include "daemon/modules/cube/idastar-search.h"

#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/parallel.h"

#define BATCH PONDER_IDASTAR_BATCH

#define DEEPEST_CUT 3

/* The nodes of one depth wait here until they make a batch. */
typedef struct
{
  guint count;
  PonderIdastarNode nodes[BATCH + BATCH * PONDER_CUBIE_TURNS];
} Level;

typedef struct
{
  guint64 expanded;
  PonderTurnList solution;
} Finding;

typedef struct
{
  const PonderIdastarRules *rules;
  PonderMonitor *monitor;
  int bound, cut;
  guint n_branches;
  PonderIdastarNode *branches;
  Finding *findings;
  Level *levels; /* bound + 1 for each thread */
  _Atomic gsize first_solved;
  _Atomic guint64 expanded; /* so far, for the reports */
} Round;

/* One thread's search of one branch. */
typedef struct
{
  Round *round;
  gsize branch;
  Level *levels;
  Finding finding;
} Dive;

static gboolean
look_for_solution (Dive *self, const Level *level, guint count)
{
  Round *round = self->round;

  for (guint i = 0; i < count; i++)
    if (ponder_idastar_read_solution (&level->nodes[i], round->bound, &self->finding.solution))
      {
        gsize first = round->first_solved;

        while (self->branch < first
               && !atomic_compare_exchange_weak (&round->first_solved, &first, self->branch))
          ;
        return TRUE;
      }
  return FALSE;
}

/* Expands the nodes that wait at a depth. TRUE if the branch needs no more search. */
static gboolean
drain (Dive *self, int depth)
{
  Round *round = self->round;
  Level *level = &self->levels[depth], *next = level + 1;
  guint count = level->count;

  level->count = 0;
  if (depth == round->bound)
    return look_for_solution (self, level, count);

  for (guint done = 0; done < count; done += BATCH)
    {
      guint n_parents = MIN (BATCH, count - done);

      if (round->first_solved < self->branch || ponder_monitor_stopped (round->monitor))
        return TRUE;
      self->finding.expanded += n_parents;
      next->count += ponder_idastar_expand (round->rules, level->nodes + done, n_parents, depth,
                                            round->bound, next->nodes + next->count);
      if (next->count >= BATCH && drain (self, depth + 1))
        return TRUE;
    }
  return FALSE;
}

static void
search_branch (gsize branch, guint thread, gpointer data)
{
  Round *round = data;
  Dive dive = { round, branch, round->levels + (gsize) thread * (round->bound + 1) };

  for (int depth = 0; depth <= round->bound; depth++)
    dive.levels[depth].count = depth == round->cut;
  dive.levels[round->cut].nodes[0] = round->branches[branch];
  for (int depth = round->cut; depth <= round->bound && !drain (&dive, depth);)
    depth++;
  round->findings[branch] = dive.finding;
  round->expanded += dive.finding.expanded;
}

static void
measure (PonderMonitor *monitor, gpointer data)
{
  Round *round = data;

  ponder_monitor_metric (monitor, "expanded", (double) round->expanded);
  ponder_monitor_metric (monitor, "bound", round->bound);
}

/* The nodes at the depth of the cut, or NULL if the monitor stopped. */
static PonderIdastarNode *
cut_branches (Round *self, const PonderCubie *cube)
{
  PonderIdastarNode *nodes = ponder_new (self->monitor, PonderIdastarNode, 1);

  self->n_branches = 1;
  if (nodes != NULL)
    nodes[0] = ponder_idastar_root (self->rules, cube, self->bound);
  for (int depth = 0; nodes != NULL && depth < self->cut; depth++)
    {
      ponder_autofree PonderIdastarNode *parents = nodes;
      guint n_parents = self->n_branches;

      nodes = ponder_new (self->monitor, PonderIdastarNode, (gsize) n_parents * PONDER_CUBIE_TURNS);
      self->expanded += n_parents;
      self->n_branches = 0;
      for (guint i = 0; nodes != NULL && i < n_parents; i++)
        self->n_branches += ponder_idastar_expand (self->rules, parents + i, 1, depth, self->bound,
                                                   nodes + self->n_branches);
    }
  return nodes;
}

PonderOutcome
ponder_idastar_search (const PonderIdastarRules *rules, const PonderCubie *cube, int bound,
                       guint n_threads, PonderMonitor *monitor, PonderTurnList *solution,
                       guint64 *expanded)
{
  Round round = { rules,
                  monitor,
                  bound,
                  CLAMP (bound - rules->branch_moves, 0, DEEPEST_CUT),
                  .first_solved = G_MAXSIZE,
                  .expanded = *expanded };
  ponder_autofree PonderIdastarNode *branches = round.branches = cut_branches (&round, cube);
  ponder_autofree Finding *findings = round.findings =
      ponder_new (monitor, Finding, round.n_branches);
  ponder_autofree Level *levels = round.levels =
      ponder_new (monitor, Level, (gsize) MIN (n_threads, round.n_branches) * (bound + 1));
  if (branches == NULL || findings == NULL || levels == NULL)
    return PONDER_STOPPED;

  const PonderTasks tasks = { round.n_branches, search_branch, measure, &round };
  *expanded = round.expanded;
  gboolean is_complete = ponder_parallel_run (&tasks, n_threads, monitor);
  for (gsize branch = 0; branch < round.n_branches && branch <= round.first_solved; branch++)
    *expanded += findings[branch].expanded;

  if (round.first_solved == G_MAXSIZE)
    return is_complete ? PONDER_IMPOSSIBLE : PONDER_STOPPED;
  *solution = findings[round.first_solved].solution;
  return PONDER_SOLVED;
}
