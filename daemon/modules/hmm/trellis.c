#include "daemon/modules/hmm/trellis.h"

#include <fenv.h>

/* Narrow columns are quicker to work out again than to fetch from beyond the cache. */
#define MOST_NARROW_STRIDE 8
#define NARROW_SEGMENT_BYTES ((gsize) 512 << 10)
#define WIDE_SEGMENT_BYTES ((gsize) 64 << 20)

/* Scaling keeps a column in range, but not one state within it: where zeros keep states apart, one
 * can fall 1e-308 behind and still win in the end. The processor notes any such loss for free. */
#define OUT_OF_RANGE (FE_UNDERFLOW | FE_OVERFLOW)

/* One sequence's way through the trellis. PONDER_GAVE_UP means that it left the range of doubles.
 */
typedef struct Pass Pass;
struct Pass
{
  PonderHmmTrellis *trellis;
  const PonderHmmArithmetic *arithmetic;
  PonderHmmSequence sequence;

  /* Takes each block on the way back, with its first position. With NULL there is no way back. */
  void (*visit) (Pass *self, gsize first, PonderHmmBlock block);
  PonderHmmBackward backward;
  PonderHmmPath *path;
  double *posteriors;
  PonderHmm *counts;

  double logarithm; /* of the sequence, or of its best path */
};

static gsize
round_up (gsize count, gsize unit)
{
  return (count + unit - 1) / unit * unit;
}

/* Cuts the block into its rows, if there is one yet, and gives how many those are. */
static gsize
carve (PonderHmmTrellis *self, const PonderHmm *model, gsize longest)
{
  gsize n = model->n_states, m = model->n_symbols, used = 0;
  const struct
  {
    double **rows;
    gsize count;
  } parts[] = {
    { &self->chances.start, 1 },
    { &self->chances.end, 1 },
    { &self->chances.from, n },
    { &self->chances.into, n },
    { &self->chances.show, m },
    { &self->logarithms.start, 1 },
    { &self->logarithms.end, 1 },
    { &self->logarithms.from, n },
    { &self->logarithms.into, n },
    { &self->logarithms.show, m },
    { &self->moves, n },
    { &self->shown, m },
    { &self->carried, 2 },
    { &self->posteriors, PONDER_HMM_BLOCK },
    { &self->scratch, PONDER_HMM_BLOCK },
    { &self->marks, longest / self->segment + 1 },
    { &self->columns, self->segment },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); used += parts[i++].count)
    if (self->block != NULL)
      *parts[i].rows = self->block + used * self->chances.stride;
  return used;
}

PonderHmmTrellis *
ponder_hmm_trellis_new (const PonderHmm *model, gsize longest, gsize segment,
                        PonderMonitor *monitor)
{
  g_autoptr (PonderHmmTrellis) self = g_new0 (PonderHmmTrellis, 1);
  gsize stride = ponder_hmm_stride (model->n_states);
  gsize bytes = stride <= MOST_NARROW_STRIDE ? NARROW_SEGMENT_BYTES : WIDE_SEGMENT_BYTES;

  self->chances = self->logarithms = (PonderHmmTables){ model->n_states, stride };
  self->sums = &ponder_hmm_tuned_sums;
  self->maxima = ponder_hmm_tuned_maxima (model->n_states);
  self->segment =
      round_up (segment > 0 ? segment : CLAMP (longest, 1, bytes / sizeof (double) / stride),
                PONDER_HMM_BLOCK);
  self->monitor = monitor;
  self->block = ponder_new (monitor, double, carve (self, model, longest) * stride);
  if (self->block == NULL)
    return NULL;
  carve (self, model, longest);
  ponder_hmm_trellis_load (self, model);
  return g_steal_pointer (&self);
}

void
ponder_hmm_trellis_free (PonderHmmTrellis *self)
{
  ponder_memory_free (self->block);
  g_free (self);
}

void
ponder_hmm_trellis_load (PonderHmmTrellis *self, const PonderHmm *model)
{
  PonderHmmTables *tables = &self->chances;
  gsize stride = tables->stride;

  for (guint i = 0; i < model->n_states; i++)
    {
      tables->start[i] = model->start[i];
      tables->end[i] = model->has_end ? model->end[i] : 1;
      for (guint j = 0; j < model->n_states; j++)
        tables->from[i * stride + j] = tables->into[j * stride + i] =
            ponder_hmm_transitions (model, i)[j];
      for (guint k = 0; k < model->n_symbols; k++)
        tables->show[k * stride + i] = ponder_hmm_emissions (model, i)[k];
    }

  /* The two sets of tables lie one after the other, in the same order. */
  for (gsize i = 0; tables->start + i < self->logarithms.start; i++)
    self->logarithms.start[i] = tables->start[i] > 0 ? log (tables->start[i]) : -INFINITY;
}

static const PonderHmmTables *
tables_of (const Pass *self)
{
  return self->arithmetic->in_logarithms ? &self->trellis->logarithms : &self->trellis->chances;
}

/* After each block. */
static PonderOutcome
check_in (const Pass *self)
{
  PonderHmmTrellis *trellis = self->trellis;

  if (!self->arithmetic->in_logarithms && fetestexcept (OUT_OF_RANGE))
    return PONDER_GAVE_UP;
  if (trellis->n_expected > 0 && ponder_monitor_due (trellis->monitor))
    {
      ponder_monitor_metric (trellis->monitor, "symbols", (double) trellis->n_done);
      ponder_monitor_report (trellis->monitor,
                             (double) trellis->n_done / (double) trellis->n_expected);
    }
  return ponder_monitor_stopped (trellis->monitor) ? PONDER_STOPPED : PONDER_SOLVED;
}

static gboolean
is_dead (const Pass *self, const double *column)
{
  double zero = self->arithmetic->in_logarithms ? -INFINITY : 0;

  for (gsize i = 0; i < tables_of (self)->n_states; i++)
    if (column[i] > zero)
      return FALSE;
  return TRUE;
}

static PonderHmmBlock
block_at (const Pass *self, gsize first)
{
  PonderHmmTrellis *trellis = self->trellis;

  return (PonderHmmBlock){ self->sequence.symbols + first,
                           MIN (PONDER_HMM_BLOCK, self->sequence.length - first),
                           trellis->columns + first % trellis->segment * trellis->chances.stride,
                           self->path != NULL ? self->path->states + first : NULL };
}

/* Fills the columns of the segment that begins at `first`, and leaves the last in `carried`. */
static PonderOutcome
fill_segment (Pass *self, gsize first, double *logarithm)
{
  PonderHmmTrellis *trellis = self->trellis;
  gsize stride = trellis->chances.stride,
        end = MIN (first + trellis->segment, self->sequence.length);
  const double *before = first > 0 ? trellis->marks + first / trellis->segment * stride : NULL;

  for (gsize at = first; at < end; at += PONDER_HMM_BLOCK)
    {
      PonderHmmBlock block = block_at (self, at);
      *logarithm += self->arithmetic->advance (tables_of (self), before, block);
      before = block.columns + (block.count - 1) * stride;

      PonderOutcome outcome = check_in (self);
      if (outcome != PONDER_SOLVED)
        return outcome;
      if (is_dead (self, before))
        {
          gsize alive = 0;
          while (!is_dead (self, block.columns + alive * stride))
            alive++;
          trellis->dead_end = (PonderHmmDeadEnd){ .position = at + alive + 1 };
          return PONDER_IMPOSSIBLE;
        }
    }
  if (before != NULL)
    memcpy (trellis->carried, before, stride * sizeof (double));
  return PONDER_SOLVED;
}

/* Ends the sequence after the column in `carried`. */
static PonderOutcome
finish (Pass *self)
{
  PonderHmmTrellis *trellis = self->trellis;
  gsize n = trellis->chances.n_states;

  for (gsize i = 0; !self->arithmetic->in_logarithms && i < n; i++)
    trellis->carried[i] = log (trellis->carried[i]);
  self->logarithm += (self->path != NULL ? ponder_hmm_log_max : ponder_hmm_log_sum) (
      trellis->carried, trellis->logarithms.end, n);
  if (isfinite (self->logarithm))
    return PONDER_SOLVED;
  trellis->dead_end = (PonderHmmDeadEnd){ .position = self->sequence.length, .is_at_end = TRUE };
  return PONDER_IMPOSSIBLE;
}

static PonderOutcome
go_forward (Pass *self)
{
  PonderHmmTrellis *trellis = self->trellis;
  gsize stride = trellis->chances.stride;

  self->logarithm = 0;
  for (gsize first = 0; first < self->sequence.length; first += trellis->segment)
    {
      memcpy (trellis->marks + first / trellis->segment * stride, trellis->carried,
              stride * sizeof (double));

      double logarithm = 0;
      PonderOutcome outcome = fill_segment (self, first, &logarithm);
      if (outcome != PONDER_SOLVED)
        return outcome;
      self->logarithm += logarithm;
      if (self->path == NULL)
        trellis->n_done += MIN (trellis->segment, self->sequence.length - first);
    }
  return finish (self);
}

static PonderOutcome
go_back (Pass *self)
{
  PonderHmmTrellis *trellis = self->trellis;
  PonderOutcome outcome = PONDER_SOLVED;
  double unused = 0;

  self->backward =
      (PonderHmmBackward){ TRUE, trellis->carried + trellis->chances.stride, trellis->posteriors,
                           trellis->scratch, self->counts != NULL ? trellis->moves : NULL };
  for (gsize end = round_up (self->sequence.length, PONDER_HMM_BLOCK);
       end > 0 && outcome == PONDER_SOLVED; end -= PONDER_HMM_BLOCK)
    {
      if (end % trellis->segment == 0 && end < self->sequence.length
          && !self->arithmetic->keeps_pointers)
        outcome = fill_segment (self, end - trellis->segment, &unused);
      if (outcome != PONDER_SOLVED)
        break;
      self->visit (self, end - PONDER_HMM_BLOCK, block_at (self, end - PONDER_HMM_BLOCK));
      outcome = check_in (self);
    }
  return outcome;
}

static PonderOutcome
run (Pass *self)
{
  if (fetestexcept (OUT_OF_RANGE))
    feclearexcept (OUT_OF_RANGE);

  PonderOutcome outcome = go_forward (self);
  return outcome == PONDER_SOLVED && self->visit != NULL ? go_back (self) : outcome;
}

static void
follow_pointers (Pass *self, gsize first, PonderHmmBlock block)
{
  const PonderHmmTables *tables = tables_of (self);

  if (first + block.count == self->sequence.length)
    {
      block.count--;
      block.states[block.count] =
          ponder_hmm_choose (block.columns + block.count * tables->stride, tables->end,
                             tables->n_states, &self->path->tied);
    }
  self->path->tied |= self->arithmetic->follow (tables, block);
}

PonderOutcome
ponder_hmm_viterbi (PonderHmmTrellis *self, PonderHmmSequence sequence, PonderHmmPath *path)
{
  Pass pass = { self, self->maxima, sequence, follow_pointers, .path = path };

  path->tied = FALSE;

  PonderOutcome outcome = run (&pass);
  path->log_probability = pass.logarithm;
  return outcome;
}

static void
keep_forward (const Pass *self, const double *column, double *row)
{
  for (gsize i = 0; i < tables_of (self)->n_states; i++)
    row[i] = self->arithmetic->in_logarithms ? column[i] : log (column[i]);
}

static void
keep_posteriors (Pass *self, gsize first, PonderHmmBlock block)
{
  const PonderHmmTables *tables = tables_of (self);
  double *out = self->posteriors + first * tables->n_states;
  const PonderHmmTrellis *trellis = self->trellis;

  for (gsize t = 0; trellis->forward != NULL && t < block.count; t++)
    keep_forward (self, block.columns + t * tables->stride,
                  trellis->forward + (first + t) * tables->n_states);
  if (trellis->last_forward != NULL && first + block.count == self->sequence.length)
    keep_forward (self, block.columns + (block.count - 1) * tables->stride, trellis->last_forward);
  self->arithmetic->retreat (tables, &self->backward, block);
  for (gsize t = 0; t < block.count; t++)
    for (gsize i = 0; i < tables->n_states; i++)
      *out++ = MIN (self->backward.posteriors[t * tables->stride + i], 1);
}

PonderOutcome
ponder_hmm_forward_backward (PonderHmmTrellis *self, PonderHmmSequence sequence, double *posteriors,
                             double *log_likelihood)
{
  Pass pass = { self, self->sums, sequence, posteriors != NULL ? keep_posteriors : NULL,
                .posteriors = posteriors };
  gsize n_done = self->n_done;
  PonderOutcome outcome = run (&pass);

  if (outcome == PONDER_GAVE_UP)
    {
      self->n_done = n_done;
      pass.arithmetic = &ponder_hmm_plain_sums;
      outcome = run (&pass);
    }
  *log_likelihood = pass.logarithm;
  return outcome;
}

static void
add_row (double *restrict sums, const double *restrict row, gsize count)
{
  for (gsize i = 0; i < count; i++)
    sums[i] += row[i];
}

static void
count_posteriors (Pass *self, gsize first, PonderHmmBlock block)
{
  const PonderHmmTables *tables = tables_of (self);
  const double *posteriors = self->backward.posteriors;
  gsize n = tables->n_states, stride = tables->stride;

  self->arithmetic->retreat (tables, &self->backward, block);
  for (gsize t = 0; t < block.count; t++)
    add_row (self->trellis->shown + block.symbols[t] * stride, posteriors + t * stride, n);
  if (first == 0)
    add_row (self->counts->start, posteriors, n);
  if (first + block.count == self->sequence.length && self->counts->has_end)
    add_row (self->counts->end, posteriors + (block.count - 1) * stride, n);
}

static PonderOutcome
count_all (Pass *pass, const PonderHmmObservations *observations, double *log_likelihood)
{
  PonderHmmTrellis *self = pass->trellis;
  PonderHmm *counts = pass->counts;
  gsize row_bytes = self->chances.stride * sizeof (double);

  memset (counts->chances, 0, counts->n_chances * sizeof (double));
  memset (self->moves, 0, counts->n_states * row_bytes);
  memset (self->shown, 0, counts->n_symbols * row_bytes);
  *log_likelihood = 0;
  for (guint i = 0; i < observations->count; i++)
    {
      pass->sequence = observations->sequences[i];

      PonderOutcome outcome = run (pass);
      self->dead_end.sequence = i;
      if (outcome != PONDER_SOLVED)
        return outcome;
      *log_likelihood += pass->logarithm;
    }
  return PONDER_SOLVED;
}

PonderOutcome
ponder_hmm_expect (PonderHmmTrellis *self, const PonderHmmObservations *observations,
                   PonderHmm *counts, double *log_likelihood)
{
  Pass pass = { self, self->sums, .visit = count_posteriors, .counts = counts };
  PonderOutcome outcome = count_all (&pass, observations, log_likelihood);
  gsize stride = self->chances.stride;

  if (outcome == PONDER_GAVE_UP)
    {
      pass.arithmetic = &ponder_hmm_plain_sums;
      outcome = count_all (&pass, observations, log_likelihood);
    }
  for (guint i = 0; i < counts->n_states; i++)
    {
      add_row (ponder_hmm_transitions (counts, i), self->moves + i * stride, counts->n_states);
      for (guint k = 0; k < counts->n_symbols; k++)
        ponder_hmm_emissions (counts, i)[k] = self->shown[k * stride + i];
    }
  return outcome;
}
