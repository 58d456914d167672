#include "gui/pages/hmm/export.h"

#include "common/base/csv.h"
#include "gui/pages/hmm/params.h"
#include "gui/pages/hmm/picture.h"

#define DIAGRAM_HEIGHT 260
#define COLUMN_WIDTH 90
#define LEAST_WIDTH 720
#define MOST_WIDTH 1800
#define MOST_TRELLISES 4

typedef struct
{
  PonderHmm *model;
  PonderHmmObservations *observations; /* NULL where the picture is of the model alone */
} Subject;

static void
clear_subject (Subject *self)
{
  g_clear_pointer (&self->model, ponder_hmm_free);
  g_clear_pointer (&self->observations, ponder_hmm_observations_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Subject, clear_subject)

static gboolean
open_subject (Subject *self, const PonderStill *job, GError **error)
{
  g_autoptr (PonderReader) file = NULL;
  g_auto (PonderHmmProblem) problem = { 0 };

  if (ponder_run_action (job->run)->flags & PONDER_ACTION_TRAINS)
    return (self->model = ponder_hmm_read_learnt (job->answer)) != NULL;
  if (!ponder_hmm_params_open (job->params, job->folder, &file, &problem, error))
    return FALSE;
  self->model = g_steal_pointer (&problem.model);
  if (problem.lines != NULL)
    self->observations = ponder_hmm_observations_read (problem.lines, self->model->symbols, error);
  return problem.lines == NULL || self->observations != NULL;
}

static void
draw_sequence (const PonderPaper *paper, const Subject *subject, const PonderStill *job,
               guint index, double height)
{
  PonderHmmReplay *replay = ponder_hmm_replay_new (
      subject->model, subject->observations->sequences[index], index, job->run);

  if (job->asks_step)
    ponder_hmm_replay_show_step (replay, job->step);

  gssize focus = MAX (replay->position, (gssize) replay->faulty_at - 1);
  gssize first = focus - (gssize) ponder_hmm_count_columns (paper->width) / 2;
  ponder_hmm_draw_trellis (paper->cr, paper->palette, replay, (gsize) MAX (first, 0), paper->width,
                           height);
  ponder_hmm_replay_free (replay);
}

/* The diagram, and under it the first sequences, or else the one that a step or a fault is in. */
gboolean
ponder_hmm_print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  g_auto (Subject) subject = { 0 };

  if (!open_subject (&subject, job, error))
    return FALSE;

  guint count = subject.observations != NULL ? subject.observations->count : 0;
  gint64 number = job->asks_step ? ponder_step_integer (job->step, "sequence")
                                 : ponder_json_integer (ponder_run_fault (job->run), "sequence", 0);
  gboolean is_one = number > 0 && number <= count;
  guint first = is_one ? (guint) number - 1 : 0, n_shown = MIN (count, is_one ? 1 : MOST_TRELLISES);
  double width = LEAST_WIDTH, height = CLAMP (110 + 64 * subject.model->n_states, 240, 800);

  for (guint i = first; i < first + n_shown; i++)
    width = CLAMP (COLUMN_WIDTH * (double) subject.observations->sequences[i].length, width,
                   MOST_WIDTH);
  ponder_paper_begin (paper, width, DIAGRAM_HEIGHT + n_shown * height);
  ponder_hmm_draw_diagram (paper->cr, paper->palette, subject.model, -1, -1, width, DIAGRAM_HEIGHT);
  cairo_translate (paper->cr, 0, DIAGRAM_HEIGHT);
  for (guint i = first; i < first + n_shown; i++)
    {
      draw_sequence (paper, &subject, job, i, height);
      cairo_translate (paper->cr, 0, height);
    }
  return TRUE;
}

static void
tabulate_sequence (GString *csv, const PonderHmmReplay *replay, guint number)
{
  for (gsize t = 0; t < replay->sequence.length; t++)
    {
      int state = ponder_hmm_replay_path (replay, t);

      g_string_append_printf (csv, "%u,%" G_GSIZE_FORMAT, number, t + 1);
      ponder_csv_append (csv, replay->model->symbols[replay->sequence.symbols[t]], FALSE);
      if (replay->is_viterbi)
        ponder_csv_append (csv, state >= 0 ? replay->model->states[state] : NULL, FALSE);
      for (guint i = 0; !replay->is_viterbi && i < replay->model->n_states; i++)
        ponder_csv_append (csv,
                           replay->posteriors != NULL
                               ? ponder_number (ponder_hmm_replay_posterior (replay, t, i)).text
                               : NULL,
                           FALSE);
      g_string_append_c (csv, '\n');
    }
}

/* A row for each symbol, with its state or the states' posteriors. */
char *
ponder_hmm_tabulate_job (const PonderStill *job, GError **error)
{
  static const PonderCsvLayout layouts[] = { { "log_likelihoods", "iteration,log_likelihood", 0 },
                                             { "sequences", "sequence,symbols,states", 1 },
                                             { "transition", .beside = "states" },
                                             { 0 } };
  const char *action = ponder_run_action (job->run)->name;
  gboolean is_viterbi = g_str_equal (action, "decode") || ponder_run_is_check (job->run);
  g_auto (Subject) subject = { 0 };

  if (job->answer == NULL)
    return NULL;
  if (g_str_equal (action, "show"))
    return ponder_answer_to_csv (ponder_json_object (job->answer, "model"), action, layouts, error);
  if (!is_viterbi && !g_str_equal (action, "posterior"))
    return ponder_answer_to_csv (job->answer, action, layouts, error);
  if ((ponder_json_array (job->answer, "sequences") == NULL
       && ponder_answer_is_filed (job->answer, error))
      || !open_subject (&subject, job, error) || subject.observations == NULL)
    return NULL;

  GString *csv =
      g_string_new (is_viterbi ? "sequence,position,symbol,state" : "sequence,position,symbol");
  for (guint i = 0; !is_viterbi && i < subject.model->n_states; i++)
    ponder_csv_append (csv, subject.model->states[i], FALSE);
  g_string_append_c (csv, '\n');
  for (guint i = 0; i < subject.observations->count; i++)
    {
      PonderHmmReplay *replay =
          ponder_hmm_replay_new (subject.model, subject.observations->sequences[i], i, job->run);
      tabulate_sequence (csv, replay, i + 1);
      ponder_hmm_replay_free (replay);
    }
  return g_string_free (csv, FALSE);
}
