#include "daemon/job/answer-lines.h"

#include <math.h>

#include "common/base/numbers.h"

#define LARGEST_WHOLE 1000000000

#define JOINERS                                                                                    \
  "to from then and is at go step move row col column array np.int64 np.int32 np.float64 np.str_"
#define UNITS "steps move moves nodes cells queens iterations sweeps generations seconds sec ms"

/* A line of its own, or the value of a label that asks for the answer. */
#define ALONE(words)                                                                               \
  "^(?:[^:=]*\\b(?:path|route|solution|result|answer|output|found|exists|solved|solvable|"         \
  "reachable)[\\s\"'?]*[:=?])?[\\s\"',;]*(?:" words ")[\\s\"',;.!]*$"

/* A numbered step, a round of iterative deepening, or a try that finds nothing is not the last
 * word.
 */
#define DENIAL                                                                                     \
  ALONE ("no|none|null|false|fail|failed|failure|unsat|-1|\\[\\]")                                 \
  "|^(?!\\d+\\. "                                                                                  \
  ")(?!.*\\b(?:depth|limit|bound|yet|again|re(?:start|try)\\w*|trying|backtracking)\\b).*\\b(?:"   \
  "no +(?:\\w+ +)?(?:solution|path|route|way|assignment|answer)s?|none +found|"                    \
  "not +(?:found|solvable|reachable|possible|finite)|does *n.t +exist|"                            \
  "(?:can *n.t|could *n.t|unable +to|failed +to) +(?:be +)?(?:solve|reach|find|found)\\w*|"        \
  "impossible|unsolvable|unreachable|unsatisfiable)\\b"

typedef enum
{
  CUT_AT_SPACES,
  TRIM_COMMA,
  CUT_INTO_CELLS, /* which may have decimal commas */
  CUT_AT_MARKS,
  TRIM_QUOTES,
  CUT_AT_DASHES,
  N_STAGES,
} Stage;

gboolean
ponder_word_is_among (PonderToken word, const char *list)
{
  for (const char *at = list;
       word.length > 0 && (at = strchr (at, g_ascii_tolower (*word.text))) != NULL; at++)
    if ((at == list || at[-1] == ' ') && strcspn (at, " ") == word.length
        && g_ascii_strncasecmp (at, word.text, word.length) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_one_of (const char *at, const char *characters)
{
  return (guchar) *at < 0x80 ? strchr (characters, *at) != NULL
                             : g_utf8_strchr (characters, -1, g_utf8_get_char (at)) != NULL;
}

gboolean
ponder_word_is_made_of (PonderToken word, const char *characters)
{
  for (const char *at = word.text; at < word.text + word.length; at = g_utf8_next_char (at))
    if (!is_one_of (at, characters))
      return FALSE;
  return TRUE;
}

gboolean
ponder_word_is_whole (PonderToken word, gconstpointer unused)
{
  double value;

  return ponder_parse_number (word.text, (gssize) word.length, &value) && value == floor (value)
         && word.text[word.length - 1] != '.';
}

int
ponder_word_to_whole (PonderToken word)
{
  double value = 0;

  ponder_parse_number (word.text, (gssize) word.length, &value);
  return (int) CLAMP (value, -LARGEST_WHOLE, LARGEST_WHOLE);
}

static gboolean
has_letter_or_digit (PonderToken word)
{
  for (const char *at = word.text; at < word.text + word.length; at = g_utf8_next_char (at))
    if (g_unichar_isalnum (g_utf8_get_char (at)))
      return TRUE;
  return FALSE;
}

static void
add_other_word (PonderAnswerLine *self, PonderToken word)
{
  GArray *words = self->room;

  if (words->len > 0 && ponder_word_is_among (word, UNITS))
    {
      PonderToken count = g_array_index (words, PonderToken, words->len - 1);
      const char *end = count.text + count.length;

      if (end + strspn (end, " ") == word.text && ponder_word_is_made_of (count, "(.0123456789"))
        g_array_set_size (words, words->len - 1);
    }

  const char *after = word.text + word.length + strspn (word.text + word.length, " \"");
  gboolean is_label = ponder_token_is (word, "move") && (*after == ':' || *after == '=');
  if (is_label || (has_letter_or_digit (word) && !ponder_word_is_among (word, JOINERS)))
    g_array_append_val (words, word);
}

static PonderToken
trim (PonderToken word, Stage stage)
{
  if (word.length > 1 && strchr (stage == TRIM_COMMA ? ",:" : ".!", word.text[word.length - 1]))
    word.length--;
  if (stage == TRIM_QUOTES && word.length > 2 && *word.text == '\''
      && word.text[word.length - 1] == '\'')
    word = (PonderToken){ word.text + 1, word.length - 2 };
  return word;
}

/* A piece that is as long as its `parent` is known to be no item. */
static void
cut (PonderAnswerLine *self, PonderToken piece, gsize parent, Stage stage)
{
  static const char *const marks[N_STAGES] = { [CUT_AT_SPACES] = " \t\f\v",
                                               [CUT_INTO_CELLS] = ";\"|│“”",
                                               [CUT_AT_MARKS] = ",()[]{}:=<>→⇒",
                                               [CUT_AT_DASHES] = "-–—" };
  const char *end = piece.text + piece.length;

  if (piece.length == 0)
    return;
  if (piece.length != parent && self->form->is_item (piece, self->form->data))
    g_array_append_val (self->room, piece);
  else if (stage == N_STAGES)
    add_other_word (self, piece);
  else if (marks[stage] == NULL)
    cut (self, trim (piece, stage), piece.length, stage + 1);
  else
    for (const char *start = piece.text, *at = start; at <= end; at = g_utf8_next_char (at))
      if (at == end || is_one_of (at, marks[stage]))
        {
          cut (self, (PonderToken){ start, (gsize) (at - start) },
               stage > CUT_AT_SPACES ? piece.length : 0, stage + 1);
          start = g_utf8_next_char (at);
        }
}

/* The length of "3." or "3)" before the first word, or 0. */
static gsize
measure_numbering (const PonderAnswerLine *self)
{
  const char *text = self->text.text;
  gsize length = strspn (text, "0123456789") + 1;

  return length > 1 && length < self->text.length && strchr (".)", text[length - 1]) != NULL
                 && text[length] == ' '
                 && !self->form->is_item ((PonderToken){ text, length }, self->form->data)
             ? length
             : 0;
}

PonderAnswerLine
ponder_answer_line_begin (const char *text, const PonderAnswerForm *form)
{
  return (PonderAnswerLine){ .form = form,
                             .next = text,
                             .room = g_array_new (FALSE, FALSE, sizeof (PonderToken)) };
}

void
ponder_answer_line_clear (PonderAnswerLine *self)
{
  g_clear_pointer (&self->room, g_array_unref);
}

gboolean
ponder_answer_line_next (PonderAnswerLine *self)
{
  const char *start = self->next + strspn (self->next, " \t\f\v\n");

  self->next = strchrnul (start, '\n');
  self->text = ponder_token_strip ((PonderToken){ start, (gsize) (self->next - start) });

  gsize skipped = measure_numbering (self);
  g_array_set_size (self->room, 0);
  cut (self, (PonderToken){ start + skipped, self->text.length - skipped },
       self->text.length - skipped, CUT_AT_SPACES);
  self->words = (const PonderToken *) (gconstpointer) self->room->data;
  self->n_words = self->room->len;
  self->n_items = 0;
  for (guint i = 0; i < self->n_words; i++)
    self->n_items += ponder_answer_line_is_item (self, i) ? 1 : 0;
  return *start != '\0';
}

PonderToken
ponder_answer_line_gap (const PonderAnswerLine *self, guint index)
{
  const char *start = self->words[index].text + self->words[index].length;
  const char *end =
      index + 1 < self->n_words ? self->words[index + 1].text : self->text.text + self->text.length;

  return (PonderToken){ start, (gsize) (end - start) };
}

gboolean
ponder_answer_line_has_colon (const PonderAnswerLine *self, guint index)
{
  PonderToken gap = ponder_answer_line_gap (self, index);

  for (const char *at = gap.text; at < gap.text + gap.length; at++)
    if (*at == ':' || (*at == '=' && at[1] != '>' && at[1] != '=' && at[-1] != '='))
      return TRUE;
  return FALSE;
}

guint
ponder_answer_line_find_body (const PonderAnswerLine *self)
{
  guint body = self->n_words;

  while (body > 0 && !ponder_answer_line_has_colon (self, body - 1))
    body--;
  return body;
}

static gboolean
matches (const PonderAnswerLine *self, GRegex **regex, const char *pattern)
{
  if (*regex == NULL)
    *regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  return g_regex_match_full (*regex, self->text.text, (gssize) self->text.length, 0, 0, NULL, NULL);
}

gboolean
ponder_answer_line_denies (const PonderAnswerLine *self)
{
  static GRegex *regex;

  return (self->n_items < MAX (self->n_words, 1) || ponder_token_is (self->text, "-1"))
         && matches (self, &regex, DENIAL);
}

gboolean
ponder_answer_line_affirms (const PonderAnswerLine *self)
{
  static GRegex *regex;

  return self->n_items < self->n_words && matches (self, &regex, ALONE ("yes|true"));
}

gboolean
ponder_answer_read_lines (const char *text, const PonderAnswerForm *form,
                          gboolean (*read) (const PonderAnswerLine *line, gconstpointer data))
{
  g_auto (PonderAnswerLine) line = ponder_answer_line_begin (text, form);
  gboolean is_denied = FALSE;

  while (ponder_answer_line_next (&line))
    if (ponder_answer_line_denies (&line))
      is_denied = TRUE;
    else if (read (&line, form->data))
      is_denied = FALSE;
  return is_denied;
}
