/* The sentences to train on, folded, each with its author. */
#pragma once

#include "common/problems/authors/description.h"
#include "daemon/job/job.h"

/* What ponder_text_fold() gives. */
typedef struct
{
  const gunichar *letters;
  guint length;
} PonderLetters;

typedef struct
{
  PonderToken source; /* as typed; it lives as long as the job's inputs */
  gsize start;        /* in the corpus's letters */
  guint length;
  guint document;
  guint16 author;
  guint16 fold; /* from 0: which fifth of its author it is in */
} PonderSentence;

typedef struct
{
  gsize lines, words;
  guint documents;
} PonderShare;

typedef struct
{
  GPtrArray *names;
  PonderShare *shares; /* one for each author */
  PonderSentence *sentences;
  gsize n_sentences;
  gunichar *letters;
  gboolean is_part; /* its letters are another corpus's */
} PonderCorpus;

/* Calls `take` with each file of an input: itself, or those in its folder, in byte order. */
typedef gboolean (*PonderDocumentFunc) (PonderReader *reader, gpointer data, GError **error);
gboolean ponder_documents_read (PonderJob *job, JsonObject *input, PonderDocumentFunc take,
                                gpointer data, GError **error);

/* Reads the inputs of `option`. NULL with no error means that the monitor stopped it. */
PonderCorpus *ponder_corpus_read (PonderJob *job, const char *option, gboolean normalises,
                                  GError **error);

/* All but one fold, in folds of its own. It must not outlive `self`. */
PonderCorpus *ponder_corpus_leave_out (const PonderCorpus *self, guint fold,
                                       PonderMonitor *monitor);
void ponder_corpus_free (PonderCorpus *self);

/* The first author with fewer than `count` sentences, or NULL. */
const char *ponder_corpus_find_scant (const PonderCorpus *self, gsize count);

static inline PonderLetters
ponder_corpus_letters (const PonderCorpus *self, gsize sentence)
{
  return (PonderLetters){ self->letters + self->sentences[sentence].start,
                          self->sentences[sentence].length };
}

/* Takes the first word off `rest`. */
static inline gboolean
ponder_letters_next_word (PonderLetters *rest, PonderLetters *word)
{
  *word = (PonderLetters){ rest->letters, 0 };
  while (word->length < rest->length && word->letters[word->length] != ' ')
    word->length++;

  guint taken = MIN (word->length + 1, rest->length);
  *rest = (PonderLetters){ rest->letters + taken, rest->length - taken };
  return word->length > 0;
}

static inline guint
ponder_letters_count_words (PonderLetters self)
{
  guint count = self.length > 0;

  for (guint i = 0; i < self.length; i++)
    count += self.letters[i] == ' ';
  return count;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderCorpus, ponder_corpus_free)
