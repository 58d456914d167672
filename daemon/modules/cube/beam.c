#include "daemon/modules/cube/beam.h"

#include "daemon/algorithms/frontier.h"
#include "daemon/algorithms/lockstep.h"
#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/state-set.h"
#include "daemon/modules/cube/features.h"
#include "daemon/modules/cube/walks.h"

#define PROPOSED_A_PLACE 3
#define MOST_STEPS 40
#define MOST_STEPS_ALONE 20

/* A move's surprise is -ln p. It is proposed by that plus its parent's distance, and the cube that
 * it makes is ranked by its own distance plus this share of it: the two heads err in different
 * ways. */
#define SURPRISE_SHARE 0.5

typedef struct
{
  PonderPlaces cube;
  guint32 node; /* in `seen`, where a note's depth is the last turn, and its link the parent */
  guint barred;
  float surprise, distance;
} Candidate;

struct _PonderBeam
{
  PonderBeamSettings settings;
  PonderMonitor *monitor;
  PonderLockstep *threads;
  PonderPass **passes; /* for each thread */
  gsize most_proposed;

  /* Those of this step and those of the step before, with the network's row for each of the first.
   */
  Candidate *candidates, *parents;
  PonderSamples samples;
  float *outputs;
  gsize n_candidates;

  guint32 *kept; /* the candidates in the beam, best first */
  PonderBeamStanding standing;
  PonderStateSet seen;
};

/* The passfuls are dealt out in turn, and are the same on any number of threads. */
static void
judge_share (guint share, gpointer data)
{
  PonderBeam *self = data;
  const PonderNetwork *network = self->settings.network;
  gsize stride = ponder_pass_capacity (self->passes[share]);

  for (gsize first = share * stride;
       first < self->n_candidates && !ponder_monitor_stopped (self->monitor);
       first += stride * self->settings.n_threads)
    {
      PonderSamples some =
          ponder_samples_slice (&self->samples, first, MIN (stride, self->n_candidates - first));
      for (gsize i = 0; i < some.count; i++)
        ponder_cube_features_write (self->candidates[first + i].cube, self->settings.size,
                                    some.ones + i * some.n_ones);
      ponder_pass_predict (self->passes[share], network->weights, &some,
                           self->outputs + first * network->n_outputs);
    }
}

static float *
outputs_of (const PonderBeam *self, gsize candidate)
{
  return self->outputs + candidate * self->settings.network->n_outputs;
}

/* FALSE if the monitor stopped. */
static gboolean
keep_best (PonderBeam *self)
{
  g_autoptr (PonderFrontier) ranking =
      ponder_frontier_new (PONDER_FRONTIER_PRIORITY, self->monitor);
  PonderNode best;

  ponder_lockstep_run (self->threads);
  self->standing.judged += self->n_candidates;
  for (guint32 i = 0; i < self->n_candidates; i++)
    {
      Candidate *candidate = &self->candidates[i];
      candidate->distance =
          ponder_cube_outputs_distance (outputs_of (self, i), self->settings.size);
      if (!ponder_frontier_push (ranking, (PonderNode){ i },
                                 candidate->distance + SURPRISE_SHARE * candidate->surprise))
        return FALSE;
    }
  for (self->standing.width = 0;
       self->standing.width < self->settings.width && ponder_frontier_pop (ranking, &best);)
    self->kept[self->standing.width++] = best.state;
  return !ponder_monitor_stopped (self->monitor);
}

/* Queues each move of each cube in the beam. FALSE at the memory limit. */
static gboolean
weigh_moves (PonderBeam *self, PonderFrontier *moves)
{
  guint n_turns = ponder_places_turns (self->settings.size);

  self->standing.expanded += self->standing.width;
  for (guint place = 0; place < self->standing.width; place++)
    {
      const Candidate *parent = &self->candidates[self->kept[place]];
      const float *outputs = outputs_of (self, self->kept[place]);
      float probabilities[PONDER_CUBIE_TURNS];
      float total = ponder_outputs_softmax (
          memcpy (probabilities, outputs, n_turns * sizeof (float)), n_turns);

      for (guint32 turn = 0; turn < n_turns; turn++)
        {
          double surprise = total - outputs[turn];
          if ((parent->barred >> turn / 3 & 1) == 0
              && !ponder_frontier_push (moves, (PonderNode){ turn, self->kept[place], surprise },
                                        parent->distance + surprise))
            return FALSE;
        }
    }
  return TRUE;
}

static void
retrace (const PonderBeam *self, guint32 node, GByteArray *turns)
{
  g_byte_array_set_size (turns, 0);
  for (; node != 0; node = ponder_state_set_note (&self->seen, node)->link)
    g_byte_array_prepend (
        turns, &(guint8){ (guint8) ponder_state_set_note (&self->seen, node)->depth }, 1);
}

/* Whether the way is clear from here, in which case it writes the whole solution. */
static gboolean
finishes (const PonderBeam *self, const Candidate *candidate, GByteArray *turns)
{
  const PonderFinish *finish = self->settings.finish;

  if (finish != NULL
          ? ponder_finish_distance (finish, candidate->cube) == PONDER_DEAD_END
          : !ponder_places_equal (candidate->cube, ponder_places_solved (self->settings.size)))
    return FALSE;
  retrace (self, candidate->node, turns);
  if (finish != NULL)
    ponder_finish_solve (finish, candidate->cube, turns);
  return TRUE;
}

/* Makes the next candidates. PONDER_GAVE_UP where none of them finishes. */
static PonderOutcome
propose (PonderBeam *self, GByteArray *turns)
{
  g_autoptr (PonderFrontier) moves = ponder_frontier_new (PONDER_FRONTIER_PRIORITY, self->monitor);
  Candidate *parents = self->candidates;
  PonderNode move;

  if (!weigh_moves (self, moves))
    return PONDER_STOPPED;
  self->candidates = self->parents;
  self->parents = parents;
  for (self->n_candidates = 0;
       self->n_candidates < self->most_proposed && ponder_frontier_pop (moves, &move);)
    {
      const Candidate *parent = &parents[move.parent];
      PonderPlaces cube = ponder_places_turn (parent->cube, self->settings.size, move.state);
      guint32 n_seen = self->seen.count, node = ponder_state_set_add (&self->seen, cube.words);

      if (ponder_monitor_stopped (self->monitor))
        return PONDER_STOPPED;
      if (node < n_seen)
        continue;

      Candidate *child = &self->candidates[self->n_candidates++];
      *ponder_state_set_note (&self->seen, node) = (PonderStateNote){ move.state, parent->node };
      *child = (Candidate){ cube, node, ponder_walk_bar (parent->barred, move.state),
                            (float) move.cost };
      if (finishes (self, child, turns))
        return PONDER_SOLVED;
    }
  return PONDER_GAVE_UP;
}

static void
tell (PonderBeam *self, GByteArray *turns)
{
  const Candidate *first = &self->candidates[self->kept[0]];

  if (self->settings.stepped == NULL)
    return;
  retrace (self, first->node, turns);
  self->standing.turns = turns;
  self->standing.distance = first->distance;
  self->settings.stepped (&self->standing, self->settings.data);
}

static PonderOutcome
search (PonderBeam *self, PonderPlaces cube, guint max_length, GByteArray *turns)
{
  guint most_steps = self->settings.width > 1 ? MOST_STEPS : MOST_STEPS_ALONE;
  PonderOutcome outcome = PONDER_GAVE_UP;

  if (!ponder_state_set_init (&self->seen, ponder_places_kinds (self->settings.size),
                              self->monitor))
    return PONDER_STOPPED;
  self->candidates[0] = (Candidate){ cube, ponder_state_set_add (&self->seen, cube.words) };
  self->n_candidates = 1;
  if (finishes (self, &self->candidates[0], turns))
    return PONDER_SOLVED;

  for (; outcome == PONDER_GAVE_UP && self->n_candidates > 0
         && self->standing.step < MIN (max_length, most_steps);
       self->standing.step++)
    {
      if (!keep_best (self))
        return PONDER_STOPPED;
      tell (self, turns);
      outcome = propose (self, turns);
    }
  return outcome;
}

PonderOutcome
ponder_beam_solve (PonderBeam *self, PonderPlaces cube, guint max_length, GByteArray *turns,
                   guint64 *expanded)
{
  self->standing = (PonderBeamStanding){ 0 };

  PonderOutcome outcome = search (self, cube, max_length, turns);
  ponder_state_set_clear (&self->seen);
  if (expanded != NULL)
    *expanded = self->standing.expanded;
  return outcome == PONDER_SOLVED && turns->len > max_length ? PONDER_GAVE_UP : outcome;
}

PonderBeam *
ponder_beam_new (const PonderBeamSettings *settings, PonderMonitor *monitor)
{
  g_autoptr (PonderBeam) self = g_new (PonderBeam, 1);
  gsize most = settings->width > 1 ? (gsize) PROPOSED_A_PLACE * settings->width : 1;

  *self = (PonderBeam){
    .settings = *settings,
    .monitor = monitor,
    .passes = g_new0 (PonderPass *, settings->n_threads),
    .most_proposed = most,
    .candidates = ponder_new (monitor, Candidate, most),
    .parents = ponder_new (monitor, Candidate, most),
    .outputs = ponder_new (monitor, float, most * settings->network->n_outputs),
    .kept = ponder_new (monitor, guint32, settings->width),
  };
  if (self->candidates == NULL || self->parents == NULL || self->outputs == NULL
      || self->kept == NULL
      || !ponder_cube_samples_init (&self->samples, settings->size, most, monitor))
    return NULL;

  for (guint i = 0; i < self->settings.n_threads; i++)
    {
      if ((self->passes[i] =
               ponder_pass_new (settings->network, most, self->samples.n_ones, monitor))
          == NULL)
        return NULL;
      if ((gsize) (i + 1) * ponder_pass_capacity (self->passes[i]) >= most)
        self->settings.n_threads = i + 1;
    }
  self->threads =
      ponder_lockstep_new (self->settings.n_threads, self->settings.n_threads, judge_share, self);
  return g_steal_pointer (&self);
}

void
ponder_beam_free (PonderBeam *self)
{
  g_clear_pointer (&self->threads, ponder_lockstep_free);
  for (guint i = 0; i < self->settings.n_threads; i++)
    g_clear_pointer (&self->passes[i], ponder_pass_free);
  g_free (self->passes);
  ponder_memory_free (self->candidates);
  ponder_memory_free (self->parents);
  ponder_memory_free (self->outputs);
  ponder_memory_free (self->kept);
  ponder_samples_clear (&self->samples);
  g_free (self);
}
