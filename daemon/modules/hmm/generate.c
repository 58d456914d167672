/* `generate`: sequences drawn from the model, as a file of observations. */
#include "common/base/files.h"
#include "common/base/numbers.h"
#include "common/protocol/input.h"
#include "common/protocol/record.h"
#include "daemon/modules/hmm/actions.h"
#include "daemon/modules/hmm/report.h"
#include "daemon/modules/hmm/sampler.h"

typedef struct
{
  PonderMonitor *monitor;
  const PonderHmm *model;
  PonderHmmSampler *sampler;
  GArray *states, *symbols; /* of the sequence at hand */
  gsize total;
  double fraction;
} Generator;

static gboolean
check_length (const PonderHmm *model, gsize count, gsize length, GError **error)
{
  int endless = length == 0 ? ponder_hmm_find_endless_state (model) : -1;

  if (length == 0 && !model->has_end)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("--length is needed, since the model has no “end”"));
  if (endless >= 0)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("--length is needed, since a sequence that reaches “%s” never ends"),
                        model->states[endless]);
  return count * length <= PONDER_HMM_MAX_OBSERVED
         || ponder_fail (error, PONDER_ERROR_USAGE, _ ("--count times --length is limited to %s"),
                         ponder_number_grouped (PONDER_HMM_MAX_OBSERVED).text);
}

/* It gives up at one symbol more than a file may have. */
static PonderOutcome
draw_sequence (Generator *self, PonderRandom random)
{
  g_array_set_size (self->states, 0);
  g_array_set_size (self->symbols, 0);
  for (guint state = 0;
       (state = ponder_hmm_sampler_move (self->sampler, self->states->len, state, &random))
       < self->model->n_states;)
    {
      PonderHmmIndex drawn[] = { (PonderHmmIndex) state, (PonderHmmIndex) ponder_hmm_sampler_show (
                                                             self->sampler, state, &random) };
      g_array_append_val (self->states, drawn[0]);
      g_array_append_val (self->symbols, drawn[1]);
      if (++self->total > PONDER_HMM_MAX_OBSERVED)
        return PONDER_GAVE_UP;
      if (!ponder_monitor_due (self->monitor))
        continue;
      ponder_monitor_metric (self->monitor, "symbols", (double) self->total);
      if (!ponder_monitor_report (self->monitor, self->fraction))
        return PONDER_STOPPED;
    }
  return PONDER_SOLVED;
}

/* As a line of the file, and as an item of `sequences` unless that is NULL. */
static void
write_sequence (const Generator *self, gboolean with_states, GString *file, PonderWriter *sequences)
{
  const PonderHmmIndex *states = (PonderHmmIndex *) self->states->data;
  const PonderHmmIndex *symbols = (PonderHmmIndex *) self->symbols->data;
  guint length = self->states->len;

  ponder_hmm_append_names (file, self->model->symbols, symbols, length);
  if (with_states)
    ponder_hmm_append_names (g_string_append (file, "  # "), self->model->states, states, length);
  g_string_append_c (file, '\n');
  if (sequences == NULL)
    return;
  ponder_write_begin_object (sequences, NULL);
  ponder_hmm_write_names (sequences, "symbols", self->model->symbols, symbols, length);
  ponder_hmm_write_names (sequences, "states", self->model->states, states, length);
  ponder_write_end (sequences);
}

static PonderOutcome
generate (Generator *self, PonderJob *job, PonderResult *result)
{
  guint count = (guint) ponder_job_integer (job, "count");
  guint64 seed = (guint64) ponder_job_integer (job, "seed");
  gboolean with_states = ponder_job_flag (job, "with_states");
  g_autoptr (GString) file = g_string_new (NULL);
  g_auto (PonderWriter) sequences = ponder_writer_new ();

  ponder_write_begin_array (&sequences, NULL);
  for (guint i = 0; i < count; i++)
    {
      self->fraction = (double) i / count;

      PonderOutcome outcome = draw_sequence (self, ponder_random_new (seed, i));
      if (outcome != PONDER_SOLVED)
        return outcome;
      write_sequence (self, with_states, file,
                      2 * self->total <= PONDER_RESULT_MAX_ITEMS ? &sequences : NULL);
      if (file->len > PONDER_INPUT_MAX_SIZE)
        return PONDER_GAVE_UP;
    }
  ponder_write_end (&sequences);

  gboolean has_room = ponder_result_has_room (result, 2 * self->total);
  ponder_write_boolean (&result->fields, "solved", TRUE);
  ponder_write_integer (&result->fields, "symbols", (gint64) self->total);
  ponder_write_number (&result->fields, "mean_length", (double) self->total / count);
  if (has_room)
    ponder_write_json (&result->fields, "sequences", sequences.text->str);

  /* The text is itself a file of observations. */
  g_string_append_printf (result->text,
                          "# Sequences: %u. Symbols: %zu. Seed: %" G_GUINT64_FORMAT ".\n", count,
                          self->total, seed);
  if (has_room && !ponder_job_has (job, "output"))
    g_string_append (result->text, file->str);
  ponder_hmm_report_file (result, "sequences.txt", file);
  return PONDER_SOLVED;
}

gboolean
ponder_hmm_run_generate (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderHmm) model = ponder_hmm_open_model (job, error);
  gsize length = (gsize) ponder_job_integer (job, "length");

  if (model == NULL
      || !check_length (model, (gsize) ponder_job_integer (job, "count"), length, error))
    return FALSE;

  g_autoptr (PonderHmmSampler) sampler = NULL;
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (PonderHmmIndex));
  g_autoptr (GArray) symbols = g_array_new (FALSE, FALSE, sizeof (PonderHmmIndex));
  PonderMonitor *monitor = ponder_job_monitor (job);
  PonderOutcome outcome = ponder_hmm_sampler_new (model, length, monitor, &sampler);

  if (outcome == PONDER_SOLVED)
    outcome = generate (&(Generator){ monitor, model, sampler, states, symbols }, job, result);
  if (outcome == PONDER_IMPOSSIBLE)
    ponder_result_say_no (result, TRUE, N_ ("The model has no sequence of length %zu"), length);
  else if (outcome == PONDER_GAVE_UP)
    ponder_result_say_no (
        result, FALSE,
        N_ ("The sequences grew past the limit of a file: give a smaller --count or a --length"));
  else if (outcome == PONDER_STOPPED)
    ponder_result_say_stopped (result);
  return TRUE;
}
