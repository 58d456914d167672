#include "daemon/job/check.h"

#include "common/base/files.h"
#include "common/base/words.h"
#include "common/protocol/record.h"
#include "daemon/job/job-private.h"

#define LARGEST_ANSWER_MIB 16
#define COST_DIGITS 12
#define COST_ROUNDING 1e-13

static void
check_clear (PonderCheck *self)
{
  g_string_free (self->text, TRUE);
  g_string_free (self->explanation, TRUE);
  g_string_free (self->untranslated, TRUE);
  g_ptr_array_unref (self->quotes);
  ponder_writer_clear (&self->answer);
  ponder_writer_clear (&self->fault);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderCheck, check_clear)

static gboolean
read_answer (PonderCheck *self, GError **error)
{
  PonderReader *reader = ponder_job_open (self->job, "answer", error);

  if (reader == NULL)
    return FALSE;
  if (ponder_reader_text (reader).length > LARGEST_ANSWER_MIB * PONDER_MIB)
    return ponder_reader_fail (reader, NULL, error, _ ("an answer may have at most %d MiB"),
                               LARGEST_ANSWER_MIB);

  g_autofree char *plain = ponder_printable_answer (ponder_reader_text (reader).text, FALSE);
  g_string_assign (self->text, plain);
  return TRUE;
}

/* One that is empty is left out, and so is one too large for a record. */
static void
write_part (PonderWriter *fields, const char *key, PonderWriter *part)
{
  g_autofree char *json = ponder_writer_finish (part);
  gsize n_commas = 0;

  for (const char *at = json; *at != '\0'; at++)
    n_commas += *at == ',';
  if (!g_str_equal (json, "{}") && n_commas < PONDER_RESULT_MAX_ITEMS)
    ponder_write_json (fields, key, json);
}

static void
report (PonderCheck *self, PonderResult *result)
{
  static const char *const names[] = {
    [PONDER_CORRECT] = "correct", [PONDER_SUBOPTIMAL] = "suboptimal", [PONDER_WRONG] = "wrong"
  };
  PonderWriter *fields = &result->fields;

  ponder_write_string (fields, "verdict", names[self->verdict]);
  ponder_write_string (fields, "explanation", self->explanation->str);
  if (self->slip != NULL)
    ponder_write_string (fields, "slip", self->slip);
  if (!isnan (self->cost))
    ponder_write_number (fields, "cost", self->cost);
  if (!isnan (self->best_cost))
    ponder_write_number (fields, "best_cost", self->best_cost);
  write_part (fields, "fault", &self->fault);
  write_part (fields, "answer", &self->answer);
  g_string_append_printf (result->text, "Verdict: %s\n%s\n", names[self->verdict],
                          self->untranslated->str);
}

gboolean
ponder_check_run (PonderJob *job, PonderResult *result, PonderJudgeFunc judge, GError **error)
{
  g_auto (PonderCheck) self = { .job = job,
                                .monitor = ponder_job_monitor (job),
                                .text = g_string_new (NULL),
                                .answer = ponder_writer_new_object (),
                                .fault = ponder_writer_new_object (),
                                .cost = NAN,
                                .best_cost = NAN,
                                .explanation = g_string_new (NULL),
                                .untranslated = g_string_new (NULL),
                                .quotes = g_ptr_array_new_with_free_func (g_free) };

  /* The steps would be those of the solvers that it consults. */
  job->wants_trace = FALSE;
  if (!read_answer (&self, error) || !judge (&self, error))
    return FALSE;
  if (ponder_monitor_stopped (self.monitor))
    ponder_result_say_stopped (result);
  else
    {
      g_return_val_if_fail (self.verdict != PONDER_UNJUDGED, TRUE);
      report (&self, result);
    }
  return TRUE;
}

PonderPassage
ponder_check_find (PonderCheck *self, const PonderAnswerForm *form)
{
  PonderPassage passage = ponder_passage_find (self->text->str, form);
  guint line = 1;

  if (passage.n_rivals == 0 || passage.n_words == 0)
    return passage;
  for (const char *at = self->text->str; at < passage.words[0].text; at++)
    line += *at == '\n';
  ponder_job_warn (self->job, _ ("There are several answers. The last, at line %u, is checked"),
                   line);
  return passage;
}

void
ponder_check_say (PonderCheck *self, PonderVerdict verdict, const char *format, ...)
{
  va_list arguments;

  if (self->verdict == PONDER_SUBOPTIMAL)
    {
      ponder_writer_clear (&self->fault);
      self->fault = ponder_writer_new_object ();
    }
  self->verdict = verdict;
  self->slip = NULL;
  va_start (arguments, format);
  g_string_vprintf (self->explanation, _ (format), arguments);
  va_end (arguments);
  va_start (arguments, format);
  g_string_vprintf (self->untranslated, format, arguments);
  va_end (arguments);
  g_string_append_c (self->explanation, '.');
  g_string_append_c (self->untranslated, '.');
}

void
ponder_check_name_slip (PonderCheck *self, const char *name, const char *sentence)
{
  self->slip = name;
  g_string_append_printf (self->explanation, " %s.", _ (sentence));
  g_string_append_printf (self->untranslated, " %s.", sentence);
}

void
ponder_check_judge_denial (PonderCheck *self, PonderOutcome outcome)
{
  ponder_write_boolean (&self->answer, "solved", FALSE);
  if (outcome == PONDER_IMPOSSIBLE)
    ponder_check_say (self, PONDER_CORRECT, N_ ("There is indeed no solution"));
  else
    ponder_check_say (self, PONDER_WRONG,
                      N_ ("The answer says that there is no solution, but there is one"));
}

void
ponder_check_judge_path (PonderCheck *self, PonderPromise promise, guint n_steps, guint fewest)
{
  PonderDigits cost = ponder_number_rounded (self->cost, COST_DIGITS);
  PonderDigits best = ponder_number_rounded (self->best_cost, COST_DIGITS);

  if (self->cost <= self->best_cost * (1 + COST_ROUNDING))
    ponder_check_say (self, PONDER_CORRECT, N_ ("The path costs %s, and none is cheaper"),
                      cost.text);
  else if (promise == PONDER_PROMISES_NOTHING)
    ponder_check_say (self, PONDER_CORRECT,
                      N_ ("The path costs %s. The cheapest costs %s, but this algorithm need not "
                          "find that"),
                      cost.text, best.text);
  else if (promise == PONDER_PROMISES_CHEAPEST)
    ponder_check_say (self, PONDER_SUBOPTIMAL,
                      N_ ("The path is legal and costs %s, but the cheapest costs %s"), cost.text,
                      best.text);
  else if (n_steps == fewest)
    ponder_check_say (self, PONDER_CORRECT, N_ ("The path has the fewest steps, %u"), n_steps);
  else
    ponder_check_say (self, PONDER_SUBOPTIMAL,
                      N_ ("The path is legal and has %u steps, but the fewest are %u. It costs %s, "
                          "and the cheapest %s"),
                      n_steps, fewest, cost.text, best.text);
}

const char *
ponder_check_quote (PonderCheck *self, PonderToken word)
{
  char *quote = ponder_excerpt (word.text, (gssize) word.length);

  g_ptr_array_add (self->quotes, quote);
  return quote;
}

void
ponder_check_blame_step (PonderCheck *self, gsize step)
{
  ponder_write_integer (&self->fault, "step", (gint64) step);
}

void
ponder_check_blame_cells (PonderCheck *self, const PonderCell *cells, guint count)
{
  ponder_write_begin_array (&self->fault, "cells");
  for (guint i = 0; i < count; i++)
    ponder_write_cell (&self->fault, NULL, cells[i]);
  ponder_write_end (&self->fault);
}

void
ponder_check_blame_names (PonderCheck *self, const char *first, const char *second_or_null)
{
  ponder_write_begin_array (&self->fault, "names");
  ponder_write_string (&self->fault, NULL, first);
  if (second_or_null != NULL)
    ponder_write_string (&self->fault, NULL, second_or_null);
  ponder_write_end (&self->fault);
}

void
ponder_check_blame_sequence (PonderCheck *self, const char *format, guint number)
{
  g_autofree char *translated = g_strdup_printf (_ (format), number);
  g_autofree char *untranslated = g_strdup_printf (format, number);

  g_string_prepend (g_string_prepend (self->explanation, ": "), translated);
  g_string_prepend (g_string_prepend (self->untranslated, ": "), untranslated);
  ponder_write_integer (&self->fault, "sequence", number);
}
