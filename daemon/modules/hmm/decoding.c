#include "daemon/modules/hmm/decoding.h"

#include "daemon/job/answer-lines.h"
#include "daemon/job/answer-names.h"

#define TITLES "states state path viterbi dice decoded"
#define ECHOES "observations observation observed obs symbols rolls input emissions"
#define CHANCES "probability prob p pr likelihood log ln logp logprob log_probability score"
#define TOTALS ECHOES " total forward marginal evidence"
#define LONGEST_LABEL 8

/* Stands for the spaces within a name. */
#define JOINT "\037"

typedef struct
{
  PonderAnswerNames *names;
  gboolean are_letters; /* every name is one character, so that they need no separators */
  const PonderAnswerLine *line;
  GArray *decodings;
  PonderToken early; /* a probability that waits for its path */
  gboolean chances_come_first;
} Reading;

static gboolean
is_states (const Reading *self, PonderToken word)
{
  if (!self->are_letters)
    return ponder_answer_names_have (word, self->names);
  for (const char *at = word.text; at < word.text + word.length; at = g_utf8_next_char (at))
    if (!ponder_answer_names_have (ponder_character_at (at), self->names))
      return FALSE;
  return TRUE;
}

static gboolean
is_item (PonderToken word, gconstpointer self)
{
  return is_states (self, word)
         || (ponder_word_is_amount (word, NULL)
             && (memchr (word.text, ',', word.length) == NULL || *word.text == '-'
                 || (g_str_has_prefix (word.text, "0,") && word.length > 3)));
}

static gboolean
has_word (const Reading *self, guint start, guint end, const char *list)
{
  for (guint at = start; at < end; at++)
    if (ponder_word_is_among (self->line->words[at], list))
      return TRUE;
  return FALSE;
}

/* The first number there that has decimals, or follows a word such as "probability" and a colon. */
static PonderToken
find_chance (const Reading *self, guint start, guint end)
{
  for (guint at = start; at < end; at++)
    {
      PonderToken word = self->line->words[at];

      if (ponder_word_is_amount (word, NULL)
          && (!ponder_word_is_made_of (word, G_CSET_DIGITS)
              || (at > start && has_word (self, at - 1, at, CHANCES)
                  && ponder_answer_line_has_colon (self->line, at - 1))))
        return word;
    }
  return (PonderToken){ 0 };
}

/* Where the states begin: after the last colon that one follows, or else at the first. */
static guint
find_start (const Reading *self)
{
  const PonderAnswerLine *line = self->line;
  guint start = line->n_words;

  for (guint at = line->n_words; at-- > 0;)
    if (is_states (self, line->words[at]))
      {
        start = at;
        if (at > 0 && ponder_answer_line_has_colon (line, at - 1)
            && !has_word (self, at - 1, at, CHANCES))
          break;
      }
  return start;
}

static void
add_states (const Reading *self, PonderHmmDecoding *decoding, PonderToken word)
{
  if (!is_states (self, word) && decoding->unknown.length == 0)
    decoding->unknown = word;
  for (const char *at = word.text; decoding->unknown.length == 0 && at < word.text + word.length;)
    {
      PonderToken name = self->are_letters ? ponder_character_at (at) : word;
      PonderHmmIndex state = (PonderHmmIndex) ponder_answer_names_find (self->names, name);

      g_array_append_val (decoding->states, state);
      at += name.length;
    }
}

static PonderHmmDecoding *
add_decoding (Reading *self)
{
  PonderHmmDecoding decoding = { g_array_new (FALSE, FALSE, sizeof (PonderHmmIndex)),
                                 .stated = self->early };

  self->early.length = 0;
  g_array_append_val (self->decodings, decoding);
  return &g_array_index (self->decodings, PonderHmmDecoding, self->decodings->len - 1);
}

/* A state may be called "P", but then no "=" follows it. */
static gboolean
ends_path (const Reading *self, guint at)
{
  PonderToken word = self->line->words[at];

  if (is_states (self, word))
    return ponder_word_is_among (word, CHANCES) && ponder_answer_line_has_colon (self->line, at);
  return ponder_word_is_among (word, CHANCES " with length end")
         || ponder_word_is_amount (word, NULL);
}

/* A path is a line of mostly states, with a short label before it and a probability on either side.
 */
static gboolean
read_path (Reading *self)
{
  const PonderAnswerLine *line = self->line;
  guint start = find_start (self), end = start, n_states = 0;

  for (; end < line->n_words && !ends_path (self, end); end++)
    n_states += is_states (self, line->words[end]) ? 1 : 0;

  gboolean is_titled = has_word (self, 0, start, TITLES);
  gboolean is_labelled = is_titled || start == 0 || has_word (self, start - 1, start, "start begin")
                         || ponder_answer_line_has_colon (line, start - 1)
                         || find_chance (self, 0, start).length > 0;
  gboolean is_chance = n_states == 1 && ponder_word_is_amount (line->words[start], NULL)
                       && has_word (self, 0, start, CHANCES);
  if (is_chance || 2 * n_states < MAX (end - start, 1) || start > LONGEST_LABEL || !is_labelled
      || (!is_titled && has_word (self, 0, start, ECHOES)))
    return FALSE;

  PonderHmmDecoding *decoding = add_decoding (self);
  PonderToken chance = find_chance (self, end, line->n_words);
  if (chance.length == 0)
    chance = find_chance (self, 0, start);
  if (chance.length > 0)
    decoding->stated = chance;
  decoding->is_titled = is_titled;
  for (guint at = start; at < end; at++)
    add_states (self, decoding, line->words[at]);
  return TRUE;
}

/* On a line of its own. That of the symbols alone is passed over, and so is a numbered step. */
static void
read_chance (Reading *self)
{
  guint n_words = self->line->n_words, count = self->decodings->len;
  PonderToken chance = find_chance (self, 0, n_words);

  if (chance.length == 0 || (n_words > 1 && !has_word (self, 0, n_words, CHANCES))
      || (has_word (self, 0, n_words, TOTALS) && !has_word (self, 0, n_words, TITLES))
      || (g_ascii_isdigit (*self->line->text.text)
          && self->line->words[0].text > self->line->text.text))
    return;

  self->chances_come_first |= count == 0;
  PonderToken *place = self->chances_come_first
                           ? &self->early
                           : &g_array_index (self->decodings, PonderHmmDecoding, count - 1).stated;
  if (place->length == 0)
    *place = chance;
}

static void
clear_decoding (gpointer decoding)
{
  g_clear_pointer (&((PonderHmmDecoding *) decoding)->states, g_array_unref);
}

/* Where some paths have a title, the others are something else. A last word on impossible
 * sequences is none either. */
static void
drop_extras (GArray *decodings, guint n_sequences)
{
  PonderHmmDecoding *all = (PonderHmmDecoding *) (gpointer) decodings->data;
  gboolean has_titles = FALSE;
  guint n_kept = 0;

  for (guint i = 0; i < decodings->len; i++)
    has_titles |= all[i].is_titled;
  for (guint i = 0; i < decodings->len; i++)
    if (all[i].states->len > 0 ? all[i].is_titled || !has_titles : n_kept < n_sequences)
      {
        PonderHmmDecoding dropped = all[n_kept];
        all[n_kept++] = all[i];
        all[i] = dropped;
      }
  g_array_set_size (decodings, n_kept);
}

/* The states of a lone sequence may have a line each. */
static void
join_lines (GArray *decodings)
{
  PonderHmmDecoding *all = (PonderHmmDecoding *) (gpointer) decodings->data;

  for (guint i = 0; i < decodings->len; i++)
    if (all[i].states->len != 1)
      return;
  for (guint i = 1; i < decodings->len; i++)
    {
      g_array_append_vals (all->states, all[i].states->data, 1);
      all->stated = all[i].stated.length > 0 ? all[i].stated : all->stated;
    }
  g_array_set_size (decodings, MIN (decodings->len, 1));
}

GArray *
ponder_hmm_decodings_read (GString *text, const PonderHmm *model, guint n_sequences)
{
  g_autoptr (PonderAnswerNames) names = ponder_answer_names_new (NULL);
  Reading self = { names, TRUE,
                   .decodings = g_array_new (FALSE, FALSE, sizeof (PonderHmmDecoding)) };
  PonderAnswerForm form = { is_item, &self };

  g_array_set_clear_func (self.decodings, clear_decoding);
  for (GStrv name = model->states; *name != NULL; name++)
    {
      g_autofree char *joined = g_strdelimit (g_strdup (*name), " ", *JOINT);

      if (!g_str_equal (joined, *name))
        g_string_replace (text, *name, joined, 0);
      ponder_answer_names_add (names, joined);
      self.are_letters &= g_utf8_strlen (*name, -1) == 1;
    }

  g_auto (PonderAnswerLine) line = ponder_answer_line_begin (text->str, &form);
  for (self.line = &line; ponder_answer_line_next (&line);)
    if (ponder_answer_line_denies (&line))
      add_decoding (&self);
    else if (!read_path (&self))
      read_chance (&self);
  drop_extras (self.decodings, n_sequences);
  if (n_sequences == 1)
    join_lines (self.decodings);
  return self.decodings;
}
