#include "gui/pages/hmm/replay.h"

#include <math.h>

#include "gui/shell/answer.h"

#define MOST_CELLS 2000000

static void
take_path (PonderHmmReplay *self, JsonArray *names)
{
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->model->n_states; i++)
    g_hash_table_insert (places, self->model->states[i], GUINT_TO_POINTER (i));
  self->path = g_new (PonderHmmIndex, self->sequence.length);
  for (guint t = 0; t < MIN (self->sequence.length, ponder_json_length (names)); t++)
    {
      const char *name = ponder_node_string (json_array_get_element (names, t));
      gpointer place;

      if (name == NULL || !g_hash_table_lookup_extended (places, name, NULL, &place))
        break;
      self->path[self->path_length++] = (PonderHmmIndex) GPOINTER_TO_UINT (place);
    }
}

static void
take_result (PonderHmmReplay *self, JsonObject *found)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (double));

  self->impossible_at = (gsize) ponder_json_integer (found, "impossible_at", 0);
  if (ponder_json_array (found, "states") != NULL)
    take_path (self, ponder_json_array (found, "states"));
  ponder_json_flatten (ponder_json_member (found, "posteriors"), numbers);
  if (numbers->len == self->sequence.length * self->model->n_states)
    self->posteriors = g_array_steal (numbers, NULL);
}

static void
take_step (PonderHmmReplay *self, PonderStep step)
{
  gsize position = (gsize) ponder_step_integer (step, "position") - 1;
  gsize state = (gsize) ponder_step_integer (step, "state");

  if (position >= self->sequence.length || state >= self->model->n_states)
    return;

  PonderHmmCell *cell = &self->cells[position * self->model->n_states + state];
  double value = ponder_step_number (step, "log_value"), from = ponder_step_number (step, "from");
  if (ponder_step_is (step, "viterbi") || ponder_step_is (step, "forward"))
    *cell = (PonderHmmCell){ value, NAN, isnan (from) || isnan (value) ? -1 : (int) from,
                             ponder_step_integer (step, "tied") != 0, step.index + 1 };
  else if (ponder_step_is (step, "backward"))
    {
      cell->log_beta = value;
      cell->returned_at = step.index + 1;
    }
}

/* The steps are in the order of their sequences. */
static void
take_trace (PonderHmmReplay *self, const PonderTrace *trace, guint number)
{
  guint first = 0, length = ponder_trace_length (trace);

  for (guint end = length; first < end;)
    if (ponder_step_integer (ponder_trace_step (trace, (first + end) / 2), "sequence") < number)
      first = (first + end) / 2 + 1;
    else
      end = (first + end) / 2;
  self->cells = g_new0 (PonderHmmCell, self->sequence.length * self->model->n_states);
  for (guint i = first;
       i < length && ponder_step_integer (ponder_trace_step (trace, i), "sequence") == number; i++)
    take_step (self, ponder_trace_step (trace, i));
}

PonderHmmReplay *
ponder_hmm_replay_new (const PonderHmm *model, PonderHmmSequence sequence, guint index,
                       PonderRun *run)
{
  PonderHmmReplay *self = g_new (PonderHmmReplay, 1);
  JsonArray *found = ponder_json_array (ponder_run_answer (run), "sequences");

  *self = (PonderHmmReplay){ model, sequence, .now = G_MAXUINT, .position = -1, .state = -1 };
  if (run == NULL || ponder_action_find_option (ponder_run_action (run), "file") == NULL)
    return self;
  self->is_viterbi =
      g_str_equal (ponder_run_action (run)->name, "decode") || ponder_run_is_check (run);
  if (ponder_json_integer (ponder_run_fault (run), "sequence", 0) == index + 1)
    self->faulty_at = (gsize) CLAMP (ponder_json_integer (ponder_run_fault (run), "position", 0), 0,
                                     (gint64) sequence.length);
  if (index < ponder_json_length (found))
    take_result (self, ponder_node_object (json_array_get_element (found, index)));
  if (ponder_run_trace (run) != NULL && sequence.length * model->n_states <= MOST_CELLS)
    take_trace (self, ponder_run_trace (run), index + 1);
  return self;
}

void
ponder_hmm_replay_free (PonderHmmReplay *self)
{
  g_free (self->cells);
  g_free (self->path);
  g_free (self->posteriors);
  g_free (self);
}

void
ponder_hmm_replay_show_step (PonderHmmReplay *self, PonderStep step)
{
  double state = ponder_step_number (step, ponder_step_is (step, "best") ? "from" : "state");

  self->now = step.index + 1;
  self->position =
      CLAMP (ponder_step_integer (step, "position"), 1, (gint64) self->sequence.length) - 1;
  self->state = state < self->model->n_states ? (int) state : -1;
  self->is_filling = ponder_step_is (step, "viterbi") || ponder_step_is (step, "forward");
  self->is_returning = ponder_step_is (step, "backward");
  self->known_from =
      self->is_filling || ponder_step_is (step, "total")
          ? self->sequence.length
          : (gsize) self->position
                + (self->is_returning && self->state + 1 < (int) self->model->n_states);
}

const PonderHmmCell *
ponder_hmm_replay_cell (const PonderHmmReplay *self, gsize position, guint state)
{
  const PonderHmmCell *cell =
      self->cells != NULL ? &self->cells[position * self->model->n_states + state] : NULL;

  return cell != NULL && cell->filled_at > 0 && cell->filled_at <= self->now ? cell : NULL;
}

double
ponder_hmm_replay_posterior (const PonderHmmReplay *self, gsize position, guint state)
{
  return self->posteriors != NULL && position >= self->known_from
             ? self->posteriors[position * self->model->n_states + state]
             : NAN;
}

int
ponder_hmm_replay_path (const PonderHmmReplay *self, gsize position)
{
  return self->path != NULL && position >= self->known_from && position < self->path_length
             ? self->path[position]
             : -1;
}
