#include "daemon/modules/authors/corpus.h"

#include "common/base/files.h"
#include "common/problems/authors/names.h"
#include "common/problems/authors/text.h"
#include "common/protocol/input.h"
#include "daemon/modules/authors/work.h"

typedef struct
{
  PonderCorpus *corpus;
  PonderMonitor *monitor;
  gboolean normalises;
  guint author, document;
  gsize n_letters;
} Reading;

/* The input for one file of a folder, which keeps the user's path for messages. */
static JsonObject *
make_child (JsonObject *input, const char *name)
{
  JsonObject *child = json_object_new ();

  for (const char *const *key = (const char *const[]){ "path", "copy", NULL }; *key != NULL; key++)
    if (ponder_json_string (input, *key, NULL) != NULL)
      {
        g_autofree char *path = g_build_filename (ponder_json_string (input, *key, ""), name, NULL);
        json_object_set_string_member (child, *key, path);
      }
  return child;
}

gboolean
ponder_documents_read (PonderJob *job, JsonObject *input, PonderDocumentFunc take, gpointer data,
                       GError **error)
{
  g_autofree char *path = ponder_input_locate (input, ponder_job_folder (job));
  gboolean is_folder = path != NULL && g_file_test (path, G_FILE_TEST_IS_DIR);
  g_auto (GStrv) names = is_folder ? ponder_folder_list (path, error) : NULL;

  if (is_folder && names == NULL)
    return FALSE;
  if (is_folder && *names == NULL)
    return ponder_fail (error, PONDER_ERROR_INPUT, _ ("%s: the folder holds no files"),
                        ponder_input_title (input));
  for (guint i = 0; is_folder ? names[i] != NULL : i == 0; i++)
    {
      g_autoptr (JsonObject) file =
          is_folder ? make_child (input, names[i]) : json_object_ref (input);
      PonderReader *reader = ponder_job_open_input (job, file, error);
      if (reader == NULL || !take (reader, data, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_sentence (Reading *self, PonderToken source, GArray *letters)
{
  PonderCorpus *corpus = self->corpus;

  if (!ponder_reserve (self->monitor, corpus->sentences, corpus->n_sentences + 1)
      || !ponder_reserve (self->monitor, corpus->letters, self->n_letters + letters->len))
    return FALSE;
  corpus->sentences[corpus->n_sentences++] =
      (PonderSentence){ source, self->n_letters, letters->len, self->document,
                        (guint16) self->author };
  memcpy (corpus->letters + self->n_letters, letters->data, letters->len * sizeof (gunichar));
  self->n_letters += letters->len;
  return ponder_work_goes_on (self->monitor);
}

static gboolean
add_document (PonderReader *reader, gpointer data, GError **error)
{
  Reading *self = data;
  g_autoptr (GArray) letters = g_array_new (FALSE, FALSE, sizeof (gunichar));
  gsize before = self->corpus->n_sentences;
  PonderToken line, sentence;

  self->document++;
  while (ponder_reader_next_line (reader, &line))
    for (PonderSentences rest = ponder_sentences_new (line);
         ponder_sentences_next (&rest, &sentence);)
      {
        ponder_text_fold (sentence, self->normalises, letters);
        if (letters->len > 0 && !add_sentence (self, sentence, letters))
          return FALSE;
      }
  return self->corpus->n_sentences > before
         || ponder_reader_fail (reader, NULL, error, _ ("the file has no words"));
}

/* Neighbouring lines share names and topics, so a fold is a block of them, or whole documents.
 * Otherwise held-out lines would look easier than new ones are. */
static void
share_out (PonderCorpus *self)
{
  g_autofree PonderShare *passed = g_new0 (PonderShare, self->names->len);

  self->shares = g_new0 (PonderShare, self->names->len);
  for (gsize i = 0; i < self->n_sentences; i++)
    {
      PonderShare *share = &self->shares[self->sentences[i].author];
      share->lines++;
      share->words += ponder_letters_count_words (ponder_corpus_letters (self, i));
      share->documents += i == 0 || self->sentences[i].document != self->sentences[i - 1].document;
    }
  for (gsize i = 0; i < self->n_sentences; i++)
    {
      PonderSentence *sentence = &self->sentences[i];
      PonderShare *whole = &self->shares[sentence->author], *seen = &passed[sentence->author];
      seen->documents += i == 0 || sentence->document != sentence[-1].document;
      sentence->fold = (guint16) (whole->documents >= PONDER_N_FOLDS
                                      ? (seen->documents - 1) % PONDER_N_FOLDS
                                      : seen->lines++ * PONDER_N_FOLDS / whole->lines);
    }
}

/* Sets `authors` to the place in `names` of each input's. One name twice is one author. */
static gboolean
name_authors (PonderJob *job, GPtrArray *inputs, GPtrArray *names, guint *authors, GError **error)
{
  for (guint i = 0; i < inputs->len; i++)
    {
      g_autofree char *name = ponder_author_name (inputs->pdata[i]);
      if (*name == '\0')
        return ponder_fail (error, PONDER_ERROR_USAGE, _ ("The author of %s has an empty name"),
                            ponder_input_title (inputs->pdata[i]));
      if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, &authors[i]))
        {
          authors[i] = names->len;
          g_ptr_array_add (names, g_steal_pointer (&name));
        }
      else if (ponder_json_member (inputs->pdata[i], "name") == NULL)
        ponder_job_warn (job, _ ("%s is taken as more of the author “%s”. NAME=PATH names another"),
                         ponder_input_title (inputs->pdata[i]), name);
    }
  if (names->len < 2)
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("One author is too few: give two or more, each as NAME=PATH"));
  return names->len <= PONDER_MAX_AUTHORS
         || ponder_fail (error, PONDER_ERROR_INPUT, _ ("The limit is %d authors"),
                         PONDER_MAX_AUTHORS);
}

PonderCorpus *
ponder_corpus_read (PonderJob *job, const char *option, gboolean normalises, GError **error)
{
  g_autoptr (GPtrArray) inputs = ponder_params_inputs (ponder_job_params (job), option);
  g_autofree guint *authors = g_new0 (guint, inputs->len);
  g_autoptr (PonderCorpus) self = g_new0 (PonderCorpus, 1);
  Reading reading = { self, ponder_job_monitor (job), normalises };

  self->names = g_ptr_array_new_with_free_func (g_free);
  if (!name_authors (job, inputs, self->names, authors, error))
    return NULL;
  for (guint i = 0; i < inputs->len; i++)
    {
      reading.author = authors[i];
      if (!ponder_documents_read (job, inputs->pdata[i], add_document, &reading, error))
        return NULL;
    }
  share_out (self);
  return g_steal_pointer (&self);
}

PonderCorpus *
ponder_corpus_leave_out (const PonderCorpus *self, guint fold, PonderMonitor *monitor)
{
  PonderSentence *sentences = ponder_new (monitor, PonderSentence, self->n_sentences);
  if (sentences == NULL)
    return NULL;

  PonderCorpus *part = g_new (PonderCorpus, 1);
  *part = (PonderCorpus){ g_ptr_array_ref (self->names), NULL, sentences, 0, self->letters, TRUE };
  for (gsize i = 0; i < self->n_sentences; i++)
    if (self->sentences[i].fold != fold)
      sentences[part->n_sentences++] = self->sentences[i];
  share_out (part);
  return part;
}

void
ponder_corpus_free (PonderCorpus *self)
{
  g_ptr_array_unref (self->names);
  g_free (self->shares);
  ponder_memory_free (self->sentences);
  if (!self->is_part)
    ponder_memory_free (self->letters);
  g_free (self);
}

const char *
ponder_corpus_find_scant (const PonderCorpus *self, gsize count)
{
  for (guint i = 0; i < self->names->len; i++)
    if (self->shares[i].lines < count)
      return self->names->pdata[i];
  return NULL;
}
