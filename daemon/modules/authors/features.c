#include "daemon/modules/authors/features.h"

#include "daemon/modules/authors/vocabulary.h"

#define LONGEST_RUN 4
#define FARTHEST 64

/* Past Unicode, so that no character is taken for one. Stored models depend on these. */
enum
{
  START_MARK = 0x110000,
  END_MARK,
  KIND_RUN,
  KIND_WORD,
  KIND_POSITION,
};

static inline void
add (PonderFeatures *self, guint64 key, guint word)
{
  self->keys[self->count] = key;
  self->words[self->count++] = word;
}

static inline void
add_once (PonderFeatures *self, guint64 key, guint word)
{
  gsize at = key & self->met_mask;

  while (self->met[at] != 0 && self->met[at] != key)
    at = (at + 1) & self->met_mask;
  add (self, key, word);
  self->count -= self->met[at] == key;
  self->met[at] = key;
}

static void
add_runs (PonderFeatures *self, PonderLetters sentence)
{
  guint64 runs[LONGEST_RUN + 1] = { ponder_mix (KIND_RUN) }; /* that end here, by length */
  guint word = 0;

  runs[1] = ponder_key_extend (runs[0], START_MARK);
  for (guint i = 0; i <= sentence.length; i++)
    {
      gunichar letter = i < sentence.length ? sentence.letters[i] : END_MARK;
      for (guint length = MIN (LONGEST_RUN, i + 2); length > 0; length--)
        add_once (self, runs[length] = ponder_key_extend (runs[length - 1], letter), word);
      word += letter == ' ';
    }
}

static void
add_words (PonderFeatures *self, PonderLetters rest)
{
  guint64 previous = 0;
  PonderLetters letters;

  for (guint word = 0; ponder_letters_next_word (&rest, &letters); word++)
    {
      guint64 spelling = ponder_word_key (letters);
      if (word > 0)
        add_once (self, ponder_key_extend (previous, spelling), word);
      add_once (self, previous = ponder_key_extend (ponder_mix (KIND_WORD), spelling), word);
    }
}

/* Walks in from one end. No two of these can be the same. */
static void
add_positions (PonderFeatures *self, PonderLetters sentence, gboolean from_end)
{
  guint word = from_end ? ponder_letters_count_words (sentence) - 1 : 0;
  guint64 previous = 0;

  for (guint i = 0, distance = 0; i < sentence.length && distance <= FARTHEST; i++)
    {
      gunichar letter = sentence.letters[from_end ? sentence.length - 1 - i : i];
      if (letter == ' ')
        {
          word = from_end ? word - 1 : word + 1;
          continue;
        }
      if (distance > 0)
        add (self, ponder_key_extend (previous, letter), word);
      previous =
          ponder_key_extend ((guint64) (KIND_POSITION + 2 * distance + from_end) << 32, letter);
      if (distance++ < FARTHEST)
        add (self, previous, word);
    }
}

void
ponder_features_find (PonderFeatures *self, PonderLetters sentence, gboolean with_positions)
{
  /* A word, with its space, is two letters or more, and gives two features. */
  gsize n_repeatable = (LONGEST_RUN + 1) * ((gsize) sentence.length + 1);
  gsize n_slots = (gsize) 2 << g_bit_storage (n_repeatable);

  if (n_slots > self->capacity)
    {
      self->capacity = n_slots;
      self->keys = g_renew (guint64, self->keys, n_slots + (gsize) 4 * FARTHEST);
      self->words = g_renew (guint32, self->words, n_slots + (gsize) 4 * FARTHEST);
      self->numbers = g_renew (guint32, self->numbers, n_slots + (gsize) 4 * FARTHEST);
      self->met = g_renew (guint64, self->met, n_slots);
    }
  memset (self->met, 0, n_slots * sizeof *self->met);
  self->met_mask = n_slots - 1;
  self->count = 0;

  add_runs (self, sentence);
  add_words (self, sentence);
  if (with_positions)
    {
      add_positions (self, sentence, FALSE);
      add_positions (self, sentence, TRUE);
    }
}

void
ponder_features_clear (PonderFeatures *self)
{
  g_free (self->keys);
  g_free (self->words);
  g_free (self->numbers);
  g_free (self->met);
}
