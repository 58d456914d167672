#include "daemon/modules/hmm/trace.h"

#define MOST_CELLS 1000000 /* a trace has no more steps */
#define MOST_TERMS 8       /* beyond this many states, a step does not list its terms */
#define DIGITS 12

typedef struct
{
  PonderJob *job;
  const PonderHmm *model;
  const PonderHmmTables *chances, *logarithms;
  PonderHmmSequence sequence;
  guint index;
  gboolean is_viterbi;
  gsize n_columns; /* that there is room for */
  double *columns; /* of δ or α, as logarithms, and one to spare */
} Tracer;

static gboolean
goes_on (const Tracer *self)
{
  return ponder_job_is_tracing (self->job)
         && !ponder_monitor_stopped (ponder_job_monitor (self->job));
}

static double *
column_at (const Tracer *self, gsize t)
{
  return self->columns + t * self->model->n_states;
}

/* `state` is negative for a step that is about none. */
static PonderWriter *
begin_step (const Tracer *self, const char *kind, gsize t, int state)
{
  PonderWriter *step = ponder_job_begin_step (self->job, kind);

  ponder_write_integer (step, "sequence", self->index + 1);
  ponder_write_integer (step, "position", (gint64) t + 1);
  if (state >= 0)
    {
      ponder_write_integer (step, "state", state);
      ponder_write_string (step, "name", self->model->states[state]);
    }
  return step;
}

static void
write_terms (const Tracer *self, PonderWriter *step, const char *key, const double *terms)
{
  if (self->model->n_states > MOST_TERMS)
    return;
  ponder_write_begin_array (step, key);
  for (guint i = 0; i < self->model->n_states; i++)
    ponder_write_rounded (step, NULL, terms[i], DIGITS);
  ponder_write_end (step);
}

/* The sum, or the best, of a column times some moves. It writes how that came about. */
static double
combine (const Tracer *self, PonderWriter *step, const double *column, const double *log_moves)
{
  guint n = self->model->n_states;
  double value =
      (self->is_viterbi ? ponder_hmm_log_max : ponder_hmm_log_sum) (column, log_moves, n);
  gboolean tied = FALSE;

  write_terms (self, step, "log_terms", column);
  if (self->is_viterbi && isfinite (value))
    {
      PonderHmmIndex from = ponder_hmm_choose (column, log_moves, n, &tied);
      ponder_write_integer (step, "from", from);
      ponder_write_string (step, "from_name", self->model->states[from]);
      ponder_write_boolean (step, "tied", tied);
    }
  return value;
}

static double
fill_cell (const Tracer *self, gsize t, guint state)
{
  gsize stride = self->chances->stride, shown = self->sequence.symbols[t] * stride + state;
  PonderWriter *step = begin_step (self, self->is_viterbi ? "viterbi" : "forward", t, (int) state);
  double value = self->logarithms->start[state];

  if (t == 0 && state == 0)
    ponder_write_boolean (step, "opens", TRUE);
  if (t == 0)
    ponder_write_rounded (step, "start", self->chances->start[state], DIGITS);
  else
    {
      value =
          combine (self, step, column_at (self, t - 1), self->logarithms->into + state * stride);
      write_terms (self, step, "transitions", self->chances->into + state * stride);
    }
  value += self->logarithms->show[shown];
  ponder_write_string (step, "symbol", self->model->symbols[self->sequence.symbols[t]]);
  ponder_write_rounded (step, "emission", self->chances->show[shown], DIGITS);
  ponder_write_rounded (step, "log_value", value, DIGITS);
  ponder_job_end_step (self->job);
  return value;
}

static double
say_impossible (const Tracer *self, gsize t)
{
  if (goes_on (self))
    {
      begin_step (self, "impossible", t, -1);
      ponder_job_end_step (self->job);
    }
  return -INFINITY;
}

/* Gives the logarithm for the whole sequence, or -INFINITY where there is no way back to trace. */
static double
go_forward (const Tracer *self)
{
  gsize last = self->sequence.length - 1;

  for (gsize t = 0; t <= last; t++)
    {
      gboolean is_alive = FALSE;
      for (guint j = 0; j < self->model->n_states; j++)
        {
          if (t == self->n_columns || !goes_on (self))
            return -INFINITY;
          column_at (self, t)[j] = fill_cell (self, t, j);
          is_alive |= isfinite (column_at (self, t)[j]) != 0;
        }
      if (!is_alive)
        return say_impossible (self, t);
    }
  if (!goes_on (self))
    return -INFINITY;

  PonderWriter *step = begin_step (self, self->is_viterbi ? "best" : "total", last, -1);
  double total = combine (self, step, column_at (self, last), self->logarithms->end);
  if (self->model->has_end)
    write_terms (self, step, "transitions", self->chances->end);
  ponder_write_rounded (step, "log_value", total, DIGITS);
  ponder_job_end_step (self->job);
  return isfinite (total) ? total : say_impossible (self, last);
}

static void
follow_pointers (const Tracer *self)
{
  const double *moves = self->logarithms->end;
  gboolean tied = FALSE;

  for (gsize t = self->sequence.length; t-- > 0 && goes_on (self);)
    {
      PonderHmmIndex state =
          ponder_hmm_choose (column_at (self, t), moves, self->model->n_states, &tied);
      moves = self->logarithms->into + state * self->logarithms->stride;
      if (t + 1 == self->sequence.length)
        continue;
      begin_step (self, "follow", t, state);
      ponder_job_end_step (self->job);
    }
}

/* `later` is β of the next position, and `ahead` that times the chances of its symbol. */
static double
fill_beta (const Tracer *self, gsize t, guint state, const double *later, const double *ahead,
           double total)
{
  gsize stride = self->chances->stride;
  PonderWriter *step = begin_step (self, "backward", t, (int) state);
  double value = self->logarithms->end[state];

  if (t + 1 == self->sequence.length)
    ponder_write_boolean (step, "last", TRUE);
  else
    {
      value = ponder_hmm_log_sum (self->logarithms->from + state * stride, ahead,
                                  self->model->n_states);
      write_terms (self, step, "log_terms", later);
      write_terms (self, step, "transitions", self->chances->from + state * stride);
      write_terms (self, step, "emissions",
                   self->chances->show + self->sequence.symbols[t + 1] * stride);
    }
  ponder_write_rounded (step, "log_value", value, DIGITS);
  ponder_write_rounded (step, "posterior", exp (column_at (self, t)[state] + value - total),
                        DIGITS);
  ponder_job_end_step (self->job);
  return value;
}

/* Each cell's β takes the place of its α, once the posterior is known. */
static void
go_backward (const Tracer *self, double total)
{
  guint n = self->model->n_states;
  double *ahead = column_at (self, self->n_columns);

  for (gsize t = self->sequence.length; t-- > 0 && goes_on (self);)
    {
      double *column = column_at (self, t);
      for (guint i = 0; i < n && goes_on (self); i++)
        column[i] = fill_beta (self, t, i, column + n, ahead, total);
      for (guint i = 0; i < n; i++)
        ahead[i] = column[i]
                   + self->logarithms->show[self->sequence.symbols[t] * self->chances->stride + i];
    }
}

static void
trace (PonderJob *job, const PonderHmmInputs *inputs, const PonderHmmTrellis *trellis, guint index,
       gboolean is_viterbi)
{
  PonderHmmSequence sequence = inputs->observations->sequences[index];
  gsize n = inputs->model->n_states, n_columns = MIN (sequence.length, MOST_CELLS / n + 1);

  if (!ponder_job_is_tracing (job))
    return;

  g_autofree double *columns = g_new0 (double, (n_columns + 1) * n);
  Tracer tracer = { job,      inputs->model, &trellis->chances, &trellis->logarithms,
                    sequence, index,         is_viterbi,        n_columns,
                    columns };
  double total = go_forward (&tracer);
  if (isfinite (total) && is_viterbi)
    follow_pointers (&tracer);
  else if (isfinite (total))
    go_backward (&tracer, total);
}

void
ponder_hmm_trace_viterbi (PonderJob *job, const PonderHmmInputs *inputs,
                          const PonderHmmTrellis *trellis, guint index)
{
  trace (job, inputs, trellis, index, TRUE);
}

void
ponder_hmm_trace_forward_backward (PonderJob *job, const PonderHmmInputs *inputs,
                                   const PonderHmmTrellis *trellis, guint index)
{
  trace (job, inputs, trellis, index, FALSE);
}
