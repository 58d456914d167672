#include "daemon/modules/authors/evaluation.h"

#include "common/base/numbers.h"
#include "common/base/words.h"
#include "common/problems/authors/names.h"
#include "daemon/modules/authors/blend.h"

/* Of the lines that the result quotes: from one cell of the matrix, from all, and of each. */
#define MAX_SAMPLES_OF_CELL 50
#define MAX_SAMPLES 1000
#define MAX_QUOTED_CHARACTERS 500

typedef struct
{
  PonderToken text;
  guint truth, author;
  double probability;
} Verdict;

struct _PonderEvaluation
{
  PonderMethod method;
  GPtrArray *names;
  GArray *verdicts;
  gsize *confusion; /* a row a true author */
  gsize correct;
};

/* A spreadsheet puts some cells in quotes. */
static PonderToken
unquote (PonderToken cell)
{
  cell = ponder_token_strip (cell);
  if (cell.length >= 2 && cell.text[0] == '"' && cell.text[cell.length - 1] == '"')
    return ponder_token_strip ((PonderToken){ cell.text + 1, cell.length - 2 });
  return cell;
}

static gboolean
read_line (PonderReader *reader, GPtrArray *names, PonderToken line, PonderLabelled *labelled,
           GError **error)
{
  const char *tab = memchr (line.text, '\t', line.length);
  if (tab == NULL)
    return ponder_reader_fail (reader, line.text, error,
                               _ ("a line needs a label, a tab and then the text"));

  PonderToken label = unquote ((PonderToken){ line.text, (gsize) (tab - line.text) });
  int author = ponder_author_find (names, label);
  if (author < 0)
    {
      const char *typed = ponder_reader_quote (reader, label);
      g_autofree char *advice = ponder_suggest (typed, names);
      return ponder_reader_fail (
          reader, line.text, error,
          _ ("the label “%s” is neither an author’s name nor a number from 1 to %u. %s"), typed,
          names->len, advice);
    }
  *labelled =
      (PonderLabelled){ unquote ((PonderToken){ tab, line.length - (gsize) (tab - line.text) }),
                        (guint) author };
  tab = memchr (labelled->text.text, '\t', labelled->text.length);
  return tab == NULL
         || ponder_reader_fail (
             reader, tab, error,
             _ ("this is a third column, and a line has only a label and its text"));
}

GArray *
ponder_labelled_read (PonderReader *reader, GPtrArray *names, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (PonderLabelled));
  PonderLabelled labelled;

  for (PonderToken line; ponder_reader_next_line (reader, &line);)
    {
      if (!read_line (reader, names, line, &labelled, error))
        return NULL;
      g_array_append_val (lines, labelled);
    }
  return g_steal_pointer (&lines);
}

static void
write_verdict (const PonderEvaluation *self, const Verdict *verdict, PonderWriter *writer)
{
  g_autofree char *text = g_strndup (verdict->text.text, verdict->text.length);

  if (g_utf8_strlen (text, -1) > MAX_QUOTED_CHARACTERS)
    *g_utf8_offset_to_pointer (text, MAX_QUOTED_CHARACTERS) = '\0';
  ponder_write_string (writer, "text", text);
  ponder_write_string (writer, "truth", self->names->pdata[verdict->truth]);
  ponder_write_string (writer, "author", self->names->pdata[verdict->author]);
  ponder_write_rounded (writer, "probability", verdict->probability, 4);
}

PonderEvaluation *
ponder_evaluation_new (PonderClassifier *classifier, GArray *lines, PonderJob *job)
{
  PonderEvaluation *self = g_new (PonderEvaluation, 1);
  gsize n = classifier->n_authors;
  double scores[PONDER_MAX_AUTHORS];

  *self = (PonderEvaluation){ classifier->method, g_ptr_array_ref (classifier->names),
                              g_array_new (FALSE, FALSE, sizeof (Verdict)), g_new0 (gsize, n * n) };
  for (guint i = 0; i < lines->len && ponder_work_goes_on (ponder_job_monitor (job)); i++)
    {
      const PonderLabelled *line = &g_array_index (lines, PonderLabelled, i);
      Verdict verdict = { line->text, line->author };

      ponder_classifier_begin (classifier, scores);
      ponder_classifier_read (classifier, line->text, scores, NULL);
      verdict.author = ponder_softmax (scores, (guint) n, scores);
      verdict.probability = scores[verdict.author];
      g_array_append_val (self->verdicts, verdict);
      self->confusion[verdict.truth * n + verdict.author]++;
      self->correct += verdict.truth == verdict.author;
      if (ponder_job_is_tracing (job))
        {
          write_verdict (self, &verdict, ponder_job_begin_step (job, "judged"));
          ponder_job_end_step (job);
        }
    }
  return self;
}

void
ponder_evaluation_free (PonderEvaluation *self)
{
  g_ptr_array_unref (self->names);
  g_array_unref (self->verdicts);
  g_free (self->confusion);
  g_free (self);
}

double
ponder_evaluation_accuracy (const PonderEvaluation *self)
{
  return self->verdicts->len > 0 ? (double) self->correct / self->verdicts->len : NAN;
}

/* The diagonal's share of the author's row, which is recall, or of the column, which is precision.
 */
static double
share_right (const PonderEvaluation *self, gsize author, gboolean of_row)
{
  gsize n = self->names->len, total = 0;

  for (gsize other = 0; other < n; other++)
    total += self->confusion[of_row ? author * n + other : other * n + author];
  return total > 0 ? (double) self->confusion[author * n + author] / (double) total : NAN;
}

/* The first lines of each cell: as many from each as keeps them all within bounds. */
static void
write_samples (const PonderEvaluation *self, PonderWriter *fields)
{
  gsize n = self->names->len, n_filled = 0;
  g_autofree gsize *taken = g_new0 (gsize, n * n);

  for (gsize cell = 0; cell < n * n; cell++)
    n_filled += self->confusion[cell] > 0;

  gsize most = CLAMP (MAX_SAMPLES / MAX (n_filled, 1), 1, MAX_SAMPLES_OF_CELL);
  ponder_write_begin_array (fields, "samples");
  for (guint i = 0; i < self->verdicts->len; i++)
    {
      const Verdict *verdict = &g_array_index (self->verdicts, Verdict, i);
      if (taken[verdict->truth * n + verdict->author]++ >= most)
        continue;
      ponder_write_begin_object (fields, NULL);
      write_verdict (self, verdict, fields);
      ponder_write_end (fields);
    }
  ponder_write_end (fields);
}

void
ponder_evaluation_write (const PonderEvaluation *self, PonderWriter *fields)
{
  gsize n = self->names->len;

  ponder_write_string (fields, "method", ponder_authors_methods[self->method].name);
  ponder_write_number (fields, "accuracy", ponder_evaluation_accuracy (self));
  ponder_write_integer (fields, "correct", (gint64) self->correct);
  ponder_write_integer (fields, "total", self->verdicts->len);
  ponder_write_begin_array (fields, "confusion");
  for (gsize truth = 0; truth < n; truth++)
    {
      ponder_write_begin_array (fields, NULL);
      for (gsize author = 0; author < n; author++)
        ponder_write_integer (fields, NULL, (gint64) self->confusion[truth * n + author]);
      ponder_write_end (fields);
    }
  ponder_write_end (fields);
  for (gboolean of_row = FALSE; of_row <= TRUE; of_row++)
    {
      ponder_write_begin_object (fields, of_row ? "recall" : "precision");
      for (gsize author = 0; author < n; author++)
        ponder_write_number (fields, self->names->pdata[author],
                             share_right (self, author, of_row));
      ponder_write_end (fields);
    }
  write_samples (self, fields);
}

static PonderDigits
word_share (double share)
{
  return isnan (share) ? (PonderDigits){ "-" } : ponder_number_fixed (share, 4);
}

void
ponder_evaluation_print (const PonderEvaluation *self, GString *text)
{
  gsize n = self->names->len;
  int width = (int) strlen ("Precision");

  for (gsize i = 0; i < n; i++)
    width = MAX (width, (int) g_utf8_strlen (self->names->pdata[i], -1));
  g_string_append_printf (
      text, "Accuracy: %s (%zu of %u)\n\nA row is a true author, and a column the author named.\n",
      word_share (ponder_evaluation_accuracy (self)).text, self->correct, self->verdicts->len);
  ponder_append_padded (text, "", width);
  for (gsize author = 0; author <= n; author++)
    ponder_append_padded (text, author < n ? self->names->pdata[author] : "Recall", width + 2);
  for (gsize truth = 0; truth < n; truth++)
    {
      ponder_append_padded (g_string_append_c (text, '\n'), self->names->pdata[truth], -width);
      for (gsize author = 0; author < n; author++)
        ponder_append_padded (
            text, ponder_number ((double) self->confusion[truth * n + author]).text, width + 2);
      ponder_append_padded (text, word_share (share_right (self, truth, TRUE)).text, width + 2);
    }
  ponder_append_padded (g_string_append_c (text, '\n'), "Precision", -width);
  for (gsize author = 0; author < n; author++)
    ponder_append_padded (text, word_share (share_right (self, author, FALSE)).text, width + 2);
  g_string_append_c (text, '\n');
}
