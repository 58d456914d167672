#include "daemon/modules/authors/predictions.h"

#include "common/base/csv.h"
#include "common/base/numbers.h"
#include "common/problems/authors/names.h"
#include "daemon/modules/authors/blend.h"

/* The tables are single precision, so more would be noise. */
#define DIGITS 7

typedef struct
{
  PonderClassifier *classifier;
  PonderJob *job;
  PonderResult *result;
  guint n_authors;
  gboolean by_document, explains, fits_record;
  GString *csv;
  PonderEvidence evidence;
  gsize counts[PONDER_MAX_AUTHORS];
} Report;

/* What one prediction is of. */
typedef struct
{
  const char *file;
  guint line; /* from 1, or 0 for the whole file */
  PonderToken text;
} Subject;

static const char *
name_of (const Report *self, guint author)
{
  return self->classifier->names->pdata[author];
}

static void
append_heading (Report *self)
{
  g_string_append (self->csv, "file,line,text,author");
  for (guint i = 0; i < self->n_authors; i++)
    {
      g_autofree char *heading = g_strdup_printf ("P(%s)", name_of (self, i));
      ponder_csv_append (self->csv, heading, FALSE);
    }
  g_string_append_c (self->csv, '\n');
}

static void
append_row (Report *self, const Subject *subject, guint author, const double *chances)
{
  g_autofree char *text = g_strndup (subject->text.text, subject->text.length);

  ponder_csv_append (self->csv, subject->file, TRUE);
  g_string_append_c (self->csv, ',');
  if (subject->line > 0)
    ponder_append_integer (self->csv, subject->line);
  ponder_csv_append (self->csv, text, FALSE);
  ponder_csv_append (self->csv, name_of (self, author), FALSE);
  for (guint i = 0; i < self->n_authors; i++)
    g_string_append (g_string_append_c (self->csv, ','),
                     ponder_number_rounded (chances[i], DIGITS).text);
  g_string_append_c (self->csv, '\n');
}

static char *
copy_word (const Report *self, guint index)
{
  PonderToken word = g_array_index (self->evidence.words, PonderToken, index);

  return g_strndup (word.text, word.length);
}

static const double *
scores_of_word (const Report *self, guint index)
{
  return &g_array_index (self->evidence.scores, double, (gsize) index * self->n_authors);
}

/* The author who has the highest score, or NULL for a tie, and the lead over the next. */
static const char *
find_leader (const Report *self, const double *scores, double *lead)
{
  double chances[PONDER_MAX_AUTHORS];
  guint best = ponder_softmax (scores, self->n_authors, chances);

  *lead = INFINITY;
  for (guint i = 0; i < self->n_authors; i++)
    *lead = i == best ? *lead : fmin (*lead, scores[best] - scores[i]);
  return *lead > 0 ? name_of (self, best) : NULL;
}

static void
explain_word (Report *self, guint index)
{
  PonderWriter *fields = &self->result->fields;
  g_autofree char *word = copy_word (self, index);
  double lead;
  const char *leader = find_leader (self, scores_of_word (self, index), &lead);

  ponder_write_begin_object (fields, NULL);
  ponder_write_string (fields, "text", word);
  ponder_write_string (fields, "author", leader);
  ponder_write_rounded (fields, "weight", lead, 4);
  ponder_write_end (fields);
  g_string_append_printf (self->result->text, "  %s\t+%s\t%s\n", leader != NULL ? leader : "-",
                          ponder_number_fixed (lead, 2).text, word);
}

static void
write_prediction (Report *self, const Subject *subject, guint author, const double *chances)
{
  PonderWriter *fields = &self->result->fields;
  PonderToken shown =
      subject->line > 0 ? subject->text : (PonderToken){ subject->file, strlen (subject->file) };

  g_string_append_printf (self->result->text, "%s\t%s\t%.*s\n", name_of (self, author),
                          ponder_number_fixed (chances[author], 4).text, (int) shown.length,
                          shown.text);
  ponder_write_begin_object (fields, NULL);
  ponder_write_string (fields, "author", name_of (self, author));
  ponder_write_begin_object (fields, "probabilities");
  for (guint i = 0; i < self->n_authors; i++)
    ponder_write_rounded (fields, name_of (self, i), chances[i], DIGITS);
  ponder_write_end (fields);
  if (self->explains)
    {
      ponder_write_begin_array (fields, "words");
      for (guint i = 0; i < self->evidence.words->len; i++)
        explain_word (self, i);
      ponder_write_end (fields);
    }
  ponder_write_end (fields);
}

/* `scores` are the step's own, and `so_far` the text's up to here. */
static void
trace_step (Report *self, const char *kind, const char *text, const double *scores,
            const double *so_far)
{
  if (!ponder_job_is_tracing (self->job))
    return;

  PonderWriter *step = ponder_job_begin_step (self->job, kind);
  double chances[PONDER_MAX_AUTHORS], lead;
  const char *leader = find_leader (self, scores, &lead);
  guint best = ponder_softmax (so_far, self->n_authors, chances);

  ponder_write_string (step, "author", leader != NULL ? leader : name_of (self, best));
  ponder_write_rounded (step, "weight", lead, 4);
  if (text != NULL)
    ponder_write_string (step, "text", text);
  ponder_write_begin_array (step, "authors");
  for (guint i = 0; i < self->n_authors; i++)
    ponder_write_string (step, NULL, name_of (self, i));
  ponder_write_end (step);
  ponder_write_numbers (step, "scores", scores, self->n_authors);
  ponder_write_numbers (step, "probabilities", chances, self->n_authors);
  ponder_job_end_step (self->job);
}

/* It starts from what no word accounts for: the priors, or the biases. */
static void
trace_words (Report *self, const double *scores)
{
  double so_far[PONDER_MAX_AUTHORS];

  memcpy (so_far, scores, self->n_authors * sizeof (double));
  for (guint i = 0; i < self->evidence.words->len; i++)
    for (guint author = 0; author < self->n_authors; author++)
      so_far[author] -= scores_of_word (self, i)[author];
  trace_step (self, "start", NULL, so_far, so_far);
  for (guint i = 0; i < self->evidence.words->len; i++)
    {
      g_autofree char *word = copy_word (self, i);
      for (guint author = 0; author < self->n_authors; author++)
        so_far[author] += scores_of_word (self, i)[author];
      trace_step (self, "word", word, scores_of_word (self, i), so_far);
    }
  trace_step (self, "verdict", NULL, scores, scores);
}

/* Reports a subject that has been read, and begins the next. */
static void
conclude (Report *self, const Subject *subject, double *scores)
{
  if (ponder_job_is_tracing (self->job))
    trace_words (self, scores);

  guint author = ponder_softmax (scores, self->n_authors, scores);
  self->counts[author]++;
  if (self->fits_record)
    write_prediction (self, subject, author, scores);
  if (self->csv != NULL)
    append_row (self, subject, author, scores);
  g_array_set_size (self->evidence.words, 0);
  g_array_set_size (self->evidence.scores, 0);
  ponder_classifier_begin (self->classifier, scores);
}

static gboolean
classify_file (Report *self, PonderReader *reader)
{
  g_autofree char *file = g_utf8_make_valid (ponder_reader_name (reader), -1);
  double scores[PONDER_MAX_AUTHORS];
  PonderToken line;

  ponder_classifier_expect (self->classifier, ponder_reader_text (reader).length,
                            ponder_job_monitor (self->job));
  ponder_classifier_begin (self->classifier, scores);
  for (guint number = 1; ponder_reader_next_raw_line (reader, &line); number++)
    {
      if ((line = ponder_token_strip (line)).length == 0)
        continue;
      if (!ponder_work_goes_on (ponder_job_monitor (self->job)))
        return FALSE;
      ponder_classifier_read (self->classifier, line, scores,
                              self->explains || ponder_job_is_tracing (self->job) ? &self->evidence
                                                                                  : NULL);
      if (!self->by_document)
        conclude (self, &(Subject){ file, number, line }, scores);
    }
  if (self->by_document)
    conclude (self, &(Subject){ file, 0, { "", 0 } }, scores);
  return TRUE;
}

/* How many items the file's predictions put in the record. */
static gsize
count_items (const Report *self, PonderReader *reader)
{
  const char *at = ponder_reader_text (reader).text;
  gsize n_lines = 0, n_words = 0;

  for (const char *end; *at != '\0'; at = end + (*end != '\0'))
    {
      end = strchrnul (at, '\n');
      PonderToken rest = ponder_token_strip ((PonderToken){ at, (gsize) (end - at) }), word;
      n_lines += rest.length > 0;
      while (self->explains && ponder_token_next_word (&rest, NULL, &word))
        n_words++;
    }
  return (self->by_document ? 1 : n_lines) * (self->n_authors + 1) + 3 * n_words;
}

static gboolean
keep_reader (PonderReader *reader, gpointer readers, GError **error)
{
  g_ptr_array_add (readers, reader);
  return TRUE;
}

/* The job owns the readers. Files take the place of an example's line. */
static GPtrArray *
open_all (PonderJob *job, GError **error)
{
  g_autoptr (GPtrArray) inputs = ponder_params_inputs (ponder_job_params (job), "file");
  g_autoptr (GPtrArray) readers = g_ptr_array_new ();
  g_autoptr (JsonObject) line = json_object_new ();

  if (ponder_job_has (job, "line") && !(inputs->len > 0 && ponder_job_has (job, "example")))
    {
      json_object_set_string_member (line, "name", "--line");
      json_object_set_string_member (line, "text", ponder_job_text (job, "line"));
      g_ptr_array_add (inputs, line);
    }
  for (guint i = 0; i < inputs->len; i++)
    if (!ponder_documents_read (job, inputs->pdata[i], keep_reader, readers, error))
      return NULL;
  return g_steal_pointer (&readers);
}

static void
write_counts (Report *self)
{
  gsize total = 0;

  ponder_write_begin_object (&self->result->fields, "counts");
  for (guint i = 0; i < self->n_authors; i++)
    {
      total += self->counts[i];
      ponder_write_integer (&self->result->fields, name_of (self, i), (gint64) self->counts[i]);
      if (!self->fits_record)
        g_string_append_printf (self->result->text, "%s: %zu\n", name_of (self, i),
                                self->counts[i]);
    }
  ponder_write_end (&self->result->fields);
  ponder_write_integer (&self->result->fields, "total", (gint64) total);
}

gboolean
ponder_predictions_report (PonderClassifier *classifier, PonderJob *job, PonderResult *result,
                           GError **error)
{
  g_autoptr (GPtrArray) readers = open_all (job, error);
  g_autoptr (GArray) words = g_array_new (FALSE, FALSE, sizeof (PonderToken));
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (double));
  Report self = { classifier,
                  job,
                  result,
                  classifier->n_authors,
                  ponder_job_flag (job, "document"),
                  ponder_job_flag (job, "explain"),
                  .evidence = { words, scores } };
  gsize n_items = 0;

  if (readers == NULL)
    return FALSE;
  for (guint i = 0; i < readers->len; i++)
    n_items += count_items (&self, readers->pdata[i]);
  self.fits_record = ponder_result_has_room (result, n_items);
  if (self.explains && !self.fits_record)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("--explain: this is too much text to explain. Give it fewer lines"));
  if ((self.csv = ponder_result_begin_output (result, "predictions.csv")) != NULL)
    append_heading (&self);

  if (self.fits_record)
    ponder_write_begin_array (&result->fields, "predictions");
  for (guint i = 0; i < readers->len; i++)
    if (!classify_file (&self, readers->pdata[i]))
      break;
  if (self.fits_record)
    ponder_write_end (&result->fields);
  write_counts (&self);
  return TRUE;
}
