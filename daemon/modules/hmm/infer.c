/* `decode` and `posterior`: one walk through the sequences, with what each does to a sequence. */
#include "common/base/csv.h"
#include "common/base/words.h"
#include "common/problems/hmm/steps.h"
#include "daemon/modules/hmm/actions.h"
#include "daemon/modules/hmm/filtering.h"
#include "daemon/modules/hmm/report.h"
#include "daemon/modules/hmm/trace.h"

#define FIGURES_A_SEQUENCE 7
#define MOST_SUMMARISED 100 /* sequences in the text of an answer that has no room */
#define MOST_SYMBOLS_ECHOED 40
#define DIGITS 7
#define DECIMALS 6
#define CSV_UNIT 1000000000

typedef struct
{
  PonderJob *job;
  PonderResult *result;
  PonderHmmInputs inputs;
  PonderHmmTrellis *trellis;
  gboolean has_room; /* for the paths or posteriors, in the record and the text */
  GString *output;   /* or NULL */

  /* Of the sequence at hand. */
  guint index;
  PonderHmmSequence sequence;
  PonderHmmPath path;
  double *posteriors, *filtered; /* the second only where it is wanted */
  double *last_forward, *predicted;
  double log_likelihood;
} Inference;

typedef struct
{
  gboolean finds_paths;
  const char *output_name;
  PonderOutcome (*solve) (Inference *self);
  void (*report) (Inference *self, GString *text); /* `text` may be NULL */
} Method;

static void
inference_clear (Inference *self)
{
  g_clear_pointer (&self->trellis, ponder_hmm_trellis_free);
  ponder_memory_free (self->path.states);
  ponder_memory_free (self->posteriors);
  ponder_memory_free (self->filtered);
  g_free (self->last_forward);
  g_free (self->predicted);
  ponder_hmm_inputs_clear (&self->inputs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Inference, inference_clear)

static void
print_probability (GString *text, const char *label, double logarithm)
{
  g_string_append_printf (text, "%s: %s (ln %s)\n", label,
                          ponder_hmm_probability (logarithm, DIGITS).text,
                          ponder_number_fixed (logarithm, DECIMALS).text);
}

static PonderOutcome
find_path (Inference *self)
{
  PonderOutcome outcome = ponder_hmm_viterbi (self->trellis, self->sequence, &self->path);

  ponder_hmm_trace_viterbi (self->job, &self->inputs, self->trellis, self->index);
  return outcome == PONDER_SOLVED ? ponder_hmm_forward_backward (self->trellis, self->sequence,
                                                                 NULL, &self->log_likelihood)
                                  : outcome;
}

static void
report_path (Inference *self, GString *text)
{
  PonderWriter *fields = &self->result->fields;
  GStrv names = self->inputs.model->states;
  double log_posterior = MIN (0, self->path.log_probability - self->log_likelihood);

  if (self->has_room)
    ponder_hmm_write_names (fields, "states", names, self->path.states, self->sequence.length);
  ponder_write_number (fields, "log_probability", self->path.log_probability);
  ponder_write_number (fields, "path_posterior", exp (log_posterior));
  ponder_write_boolean (fields, "tied", self->path.tied);
  if (self->output != NULL)
    {
      ponder_hmm_append_names (self->output, names, self->path.states, self->sequence.length);
      g_string_append_c (self->output, '\n');
    }
  if (text == NULL)
    return;
  if (self->has_room)
    {
      ponder_hmm_append_names (g_string_append (text, "States: "), names, self->path.states,
                               self->sequence.length);
      g_string_append_c (text, '\n');
    }
  if (self->path.tied)
    g_string_append (text, "Tied: this is one of several equally probable paths\n");
  print_probability (text, "Probability of the path and the symbols", self->path.log_probability);
  print_probability (text, "Probability of the symbols", self->log_likelihood);
  print_probability (text, "Probability of the path, given the symbols", log_posterior);
}

static PonderOutcome
find_posteriors (Inference *self)
{
  PonderOutcome outcome = ponder_hmm_forward_backward (self->trellis, self->sequence,
                                                       self->posteriors, &self->log_likelihood);

  ponder_hmm_trace_forward_backward (self->job, &self->inputs, self->trellis, self->index);
  if (outcome != PONDER_SOLVED)
    return outcome;
  if (self->filtered != NULL)
    ponder_hmm_filter (self->inputs.model, self->filtered, self->sequence.length);
  return ponder_hmm_predict (self->inputs.model, self->last_forward,
                             ponder_job_integer (self->job, "ahead"), self->predicted,
                             ponder_job_monitor (self->job))
             ? PONDER_SOLVED
             : PONDER_STOPPED;
}

static PonderDigits
word_chance (double chance)
{
  return isnan (chance) ? (PonderDigits){ "-" } : ponder_number_fixed (chance, DECIMALS);
}

static void
print_prediction (const Inference *self, GString *text)
{
  const PonderHmm *model = self->inputs.model;

  g_string_append_printf (text, "Predicted for position %" G_GINT64_FORMAT ":",
                          (gint64) self->sequence.length + ponder_job_integer (self->job, "ahead"));
  for (guint i = 0; i < model->n_states; i++)
    g_string_append_printf (text, "%s %s %s", i > 0 ? "," : "", model->states[i],
                            word_chance (self->predicted[i]).text);
  g_string_append_c (text, '\n');
}

static void
print_rows (const Inference *self, const char *title, const double *rows, GString *text)
{
  const PonderHmm *model = self->inputs.model;
  int symbol_width = 2 + ponder_hmm_width_of (model->symbols, (int) strlen ("Symbol"));
  int width = 2 + ponder_hmm_width_of (model->states, 2 + DECIMALS);

  g_string_append_printf (text, "%s:\n", title);
  ponder_append_padded (g_string_append (text, "Position"), "Symbol", symbol_width);
  for (guint i = 0; i < model->n_states; i++)
    ponder_append_padded (text, model->states[i], width);
  for (gsize t = 0; t < self->sequence.length; t++)
    {
      g_string_append_printf (text, "\n%8zu", t + 1);
      ponder_append_padded (text, model->symbols[self->sequence.symbols[t]], symbol_width);
      for (guint i = 0; i < model->n_states; i++)
        ponder_append_padded (text, word_chance (rows[t * model->n_states + i]).text, width);
    }
  g_string_append_c (text, '\n');
}

/* With nine decimals, by way of an integer: printf would take most of the job's time. */
static void
append_csv_chance (GString *csv, double chance)
{
  if (isnan (chance))
    {
      g_string_append_c (csv, ',');
      return;
    }

  gint64 units = llround (chance * CSV_UNIT);
  g_string_append (csv, units < CSV_UNIT ? ",0" : ",1");

  gsize point = csv->len;
  ponder_append_integer (csv, CSV_UNIT + units % CSV_UNIT);
  csv->str[point] = '.';
}

static void
append_csv (const Inference *self, GString *csv)
{
  const PonderHmm *model = self->inputs.model;
  PonderMonitor *monitor = ponder_job_monitor (self->job);
  const double *rows = ponder_job_flag (self->job, "filtered") ? self->filtered : self->posteriors;

  if (csv->len == 0)
    {
      g_string_append (csv, "sequence,position,symbol");
      for (guint i = 0; i < model->n_states; i++)
        ponder_csv_append (csv, model->states[i], FALSE);
      g_string_append_c (csv, '\n');
    }
  for (gsize t = 0; t < self->sequence.length && !ponder_monitor_stopped (monitor); t++)
    {
      ponder_append_integer (csv, self->index + 1);
      ponder_append_integer (g_string_append_c (csv, ','), (gint64) t + 1);
      ponder_csv_append (csv, model->symbols[self->sequence.symbols[t]], FALSE);
      for (guint i = 0; i < model->n_states; i++)
        append_csv_chance (csv, rows[t * model->n_states + i]);
      g_string_append_c (csv, '\n');
      if (csv->len > ponder_memory_left (monitor))
        ponder_monitor_stop (monitor, PONDER_STOP_MEMORY);
    }
}

static void
write_rows (const Inference *self, const char *key, const double *rows)
{
  gsize n = self->inputs.model->n_states;

  ponder_write_begin_array (&self->result->fields, key);
  for (gsize t = 0; t < self->sequence.length; t++)
    ponder_write_numbers (&self->result->fields, NULL, rows + t * n, n);
  ponder_write_end (&self->result->fields);
}

static void
report_posteriors (Inference *self, GString *text)
{
  if (self->has_room)
    {
      write_rows (self, "posteriors", self->posteriors);
      write_rows (self, "filtered", self->filtered);
    }
  ponder_write_numbers (&self->result->fields, "predicted", self->predicted,
                        self->inputs.model->n_states);
  if (self->output != NULL)
    append_csv (self, self->output);
  if (text == NULL)
    return;
  print_probability (text, "Probability of the symbols", self->log_likelihood);
  if (self->has_room)
    {
      print_rows (self, "Given the whole sequence", self->posteriors, text);
      print_rows (self, "Filtered, given the symbols so far", self->filtered, text);
    }
  print_prediction (self, text);
}

static void
print_heading (const Inference *self, GString *text)
{
  g_string_append_printf (text, "%sSequence %u: ", self->index > 0 ? "\n" : "", self->index + 1);
  ponder_hmm_append_names (text, self->inputs.model->symbols, self->sequence.symbols,
                           MIN (self->sequence.length, MOST_SYMBOLS_ECHOED));
  if (self->sequence.length > MOST_SYMBOLS_ECHOED)
    g_string_append_printf (text, " … (%s symbols)",
                            ponder_number_grouped ((gint64) self->sequence.length).text);
  g_string_append_c (text, '\n');
}

static void
report_sequence (Inference *self, const Method *method, gboolean is_possible)
{
  PonderWriter *fields = &self->result->fields;
  GString *text = self->has_room || self->index < MOST_SUMMARISED ? self->result->text : NULL;

  if (text != NULL)
    print_heading (self, text);
  else if (self->index == MOST_SUMMARISED)
    g_string_append (self->result->text, "\n…\n");
  ponder_write_begin_object (fields, NULL);
  ponder_write_integer (fields, "length", (gint64) self->sequence.length);
  ponder_write_number (fields, "log_likelihood", is_possible ? self->log_likelihood : NAN);
  if (is_possible)
    method->report (self, text);
  else
    {
      ponder_write_integer (fields, "impossible_at", (gint64) self->trellis->dead_end.position);
      if (text != NULL)
        g_string_append_printf (text, "Impossible at position %zu\n",
                                self->trellis->dead_end.position);
      if (self->output != NULL && method->finds_paths)
        g_string_append_printf (self->output, "# impossible at position %zu\n",
                                self->trellis->dead_end.position);
    }
  ponder_write_end (fields);
}

static void
prepare_posteriors (Inference *self)
{
  PonderMonitor *monitor = ponder_job_monitor (self->job);
  gsize n = self->inputs.model->n_states, n_chances = self->inputs.observations->longest * n;

  self->posteriors = ponder_new (monitor, double, n_chances);
  if (self->has_room || ponder_job_flag (self->job, "filtered"))
    self->trellis->forward = self->filtered = ponder_new (monitor, double, n_chances);
  self->trellis->last_forward = self->last_forward = g_new (double, n);
  self->predicted = g_new (double, n);
}

static gboolean
prepare (Inference *self, const Method *method)
{
  const PonderHmmObservations *all = self->inputs.observations;
  PonderMonitor *monitor = ponder_job_monitor (self->job);
  gsize n_items = method->finds_paths
                      ? all->total
                      : (2 * all->total + all->count) * self->inputs.model->n_states;

  self->trellis = ponder_hmm_trellis_new (self->inputs.model, all->longest, 0, monitor);
  if (self->trellis == NULL)
    return FALSE;
  self->trellis->n_expected = all->total;
  self->has_room =
      ponder_result_has_room (self->result, n_items + (gsize) all->count * FIGURES_A_SEQUENCE);
  if (method->finds_paths)
    self->path.states = ponder_new (monitor, PonderHmmIndex, all->longest);
  else
    prepare_posteriors (self);
  return !ponder_monitor_stopped (monitor);
}

typedef struct
{
  double log_probability, log_likelihood;
  PonderHmmDeadEnd first_dead_end; /* at position 0 where there is none */
} Totals;

static gboolean
solve_all (Inference *self, const Method *method, Totals *totals)
{
  PonderOutcome outcome = PONDER_SOLVED;

  ponder_write_begin_array (&self->result->fields, "sequences");
  for (; self->index < self->inputs.observations->count; self->index++)
    {
      self->sequence = self->inputs.observations->sequences[self->index];
      outcome = method->solve (self);
      if (outcome == PONDER_STOPPED)
        break;
      report_sequence (self, method, outcome == PONDER_SOLVED);
      totals->log_probability += outcome == PONDER_SOLVED ? self->path.log_probability : -INFINITY;
      totals->log_likelihood += outcome == PONDER_SOLVED ? self->log_likelihood : -INFINITY;
      if (outcome == PONDER_IMPOSSIBLE && totals->first_dead_end.position == 0)
        {
          totals->first_dead_end = self->trellis->dead_end;
          totals->first_dead_end.sequence = self->index;
        }
    }
  ponder_write_end (&self->result->fields);
  return !ponder_monitor_stopped (ponder_job_monitor (self->job));
}

static gboolean
run (PonderJob *job, PonderResult *result, const Method *method, GError **error)
{
  g_auto (Inference) self = { job, result };
  g_autoptr (GString) output = g_string_new (NULL);
  Totals totals = { 0 };

  if (!ponder_hmm_inputs_open (&self.inputs, job, 0, error))
    return FALSE;

  gboolean is_ready = prepare (&self, method);
  self.output = ponder_job_has (job, "output") || !self.has_room ? output : NULL;
  if (!is_ready || !solve_all (&self, method, &totals))
    {
      ponder_result_say_stopped (result);
      return TRUE;
    }

  ponder_hmm_report_file (result, method->output_name, output);
  if (method->finds_paths)
    ponder_write_number (&result->fields, "log_probability", totals.log_probability);
  ponder_write_number (&result->fields, "log_likelihood", totals.log_likelihood);
  if (totals.first_dead_end.position == 0)
    ponder_write_boolean (&result->fields, "solved", TRUE);
  else
    {
      g_string_append_c (result->text, '\n');
      ponder_hmm_report_dead_end (result, &self.inputs, totals.first_dead_end);
    }
  return TRUE;
}

gboolean
ponder_hmm_run_decode (PonderJob *job, PonderResult *result, GError **error)
{
  return run (job, result, &(Method){ TRUE, "paths.txt", find_path, report_path }, error);
}

gboolean
ponder_hmm_run_posterior (PonderJob *job, PonderResult *result, GError **error)
{
  return run (job, result, &(Method){ FALSE, "posteriors.csv", find_posteriors, report_posteriors },
              error);
}
