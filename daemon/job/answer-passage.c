#include "daemon/job/answer-passage.h"

/* Labels of other lists; of figures, which may also end a line of items; and of single things. */
#define OTHER_LISTS                                                                                \
  "initial original input scramble explored expanded expansion visited frontier open closed "      \
  "order policy pruned"
#define FIGURES                                                                                    \
  "cost total length depth distance time steps moves nodes count number conflicts iterations "     \
  "sweeps"
#define SINGLES "start goal end size queens seed best move restarts backtracks n"

#define MOST_FIGURES 4

typedef enum
{
  RANK_OTHER,
  RANK_PLAIN,
  RANK_TITLED,
} Rank;

/* A label and what follows it, as places among a line's words. A line may have several. */
typedef struct
{
  guint start, body, end, next;
  gboolean has_colon;
  guint n_items;
} Clause;

typedef struct
{
  GArray *words;
  guint n_lines;
  Rank rank;
  gboolean is_about_one; /* its label is that of a figure or a single thing */
  PonderToken label;     /* without a number that ends it; or none */
} Run;

typedef struct
{
  const PonderAnswerForm *form;
  const PonderAnswerLine *line;
  Run run, best;
  guint n_titled;
  Rank heading;      /* what the line before says of a run that begins with no label */
  PonderToken stray; /* a word alone on a line, which is in the run if that goes on */
  const char *denial;
} Search;

static gboolean
is_known (const Search *self, PonderToken word)
{
  return ponder_word_is_among (word, self->form->titles)
         || ponder_word_is_among (word, OTHER_LISTS " " FIGURES " " SINGLES);
}

static Clause
find_label (const PonderAnswerLine *line, guint start)
{
  Clause clause = { start, start, line->n_words };
  gboolean starts_with_item = ponder_answer_line_is_item (line, start);

  for (guint at = start; at < clause.end; at++)
    {
      guint first = at;

      if (!ponder_answer_line_has_colon (line, at))
        continue;
      if (clause.body == start && (!starts_with_item || at == start))
        clause.body = at + 1;
      else if (ponder_answer_line_is_item (line, at))
        *(ponder_answer_line_is_item (line, at + 1) ? &clause.body : &clause.end) = at + 1;
      else if (at == clause.body)
        clause.body++;
      else
        {
          while (first > clause.body && !ponder_answer_line_is_item (line, first - 1))
            first--;
          clause.end = first > clause.body ? first : at;
        }
    }
  clause.has_colon = clause.body > start;
  clause.next = clause.end;
  return clause;
}

/* Known words before the first item are a label even with no colon. */
static Clause
find_clause (const Search *self, guint start)
{
  const PonderAnswerLine *line = self->line;
  Clause clause = find_label (line, start);
  gboolean is_label = FALSE;
  guint at = clause.body;

  for (; at < clause.end && !ponder_answer_line_is_item (line, at); at++)
    is_label |= is_known (self, line->words[at]);
  clause.body = is_label ? at : clause.body;
  for (; at < clause.end; at++)
    if (ponder_answer_line_is_item (line, at))
      clause.n_items++;
    else if (ponder_word_is_among (line->words[at], OTHER_LISTS " " FIGURES " shortest"))
      clause.end = at;
  return clause;
}

/* The first word that tells decides. */
static Rank
rank_words (const Search *self, guint start, guint end)
{
  for (guint at = start; at < end; at++)
    if (ponder_word_is_among (self->line->words[at], self->form->titles))
      return RANK_TITLED;
    else if (ponder_word_is_among (self->line->words[at], OTHER_LISTS))
      return RANK_OTHER;
  return RANK_PLAIN;
}

static gboolean
is_single (const Search *self, const Run *run)
{
  return run->words->len <= MAX (self->form->group, 1);
}

static void
end_run (Search *self)
{
  Run *run = &self->run;

  if (run->words->len > 0 && run->rank != RANK_OTHER
      && !(run->is_about_one && is_single (self, run)))
    {
      self->n_titled += run->rank == RANK_TITLED && !is_single (self, run);
      if (run->rank == RANK_TITLED
          || (self->best.rank != RANK_TITLED && run->words->len >= self->best.words->len))
        {
          Run beaten = self->best;
          self->best = *run;
          *run = beaten;
        }
    }
  *run = (Run){ g_array_set_size (run->words, 0) };
  self->stray.length = 0;
}

static gboolean
is_numbered (const Search *self, const Clause *clause)
{
  return clause->body > clause->start
         && ponder_word_is_whole (self->line->words[clause->body - 1], NULL);
}

/* "Position" for "Position 3:". */
static PonderToken
name_label (const Search *self, const Clause *clause)
{
  const PonderToken *words = self->line->words;
  guint end = clause->body;

  while (end > clause->start && ponder_word_is_whole (words[end - 1], NULL))
    end--;
  if (end == clause->start)
    return (PonderToken){ "", 0 };
  return (PonderToken){ words[clause->start].text,
                        (gsize) (words[end - 1].text - words[clause->start].text)
                            + words[end - 1].length };
}

/* Lines such as "Step 3: …" go on with a run, and so do short ones that repeat its label. "Size: 8"
 * is followed by no more of its kind. */
static gboolean
goes_on (const Search *self, const Clause *clause)
{
  const Run *run = &self->run;

  if (run->n_lines == 0 || clause->start > 0)
    return FALSE;
  if (clause->body == 0)
    return run->label.length == 0 || run->n_lines > 1 || !is_single (self, run);

  PonderToken label = name_label (self, clause);
  if (label.length == 0)
    return TRUE;
  if (label.length != run->label.length || memcmp (label.text, run->label.text, label.length) != 0)
    return FALSE;
  return (is_numbered (self, clause) && !is_known (self, self->line->words[0]))
         || clause->n_items <= MAX (self->form->group, 1);
}

static void
begin_run (Search *self, const Clause *clause)
{
  const PonderToken *words = self->line->words;
  Run *run = &self->run;
  gboolean is_labelled = clause->body > clause->start;
  Rank rank = rank_words (self, clause->start, clause->body);

  /* A line such as "Solution 1" was a heading after all. */
  if (run->rank == RANK_TITLED && run->n_lines == 1 && is_single (self, run))
    self->heading = RANK_TITLED;
  end_run (self);
  run->rank =
      rank == RANK_PLAIN && clause->start == 0 && (!is_labelled || is_numbered (self, clause))
          ? self->heading
          : rank;
  run->label = name_label (self, clause);

  /* "Path cost" and "Cost of the path" are figures, but "Best value" is a title. */
  for (guint at = clause->start; at < clause->body; at++)
    run->is_about_one |= ponder_word_is_among (words[at], rank == RANK_TITLED ? FIGURES " size move"
                                                                              : FIGURES " " SINGLES)
                         && !ponder_word_is_among (words[at], self->form->titles);
}

static void
take_items (Search *self, const Clause *clause)
{
  if (!goes_on (self, clause))
    begin_run (self, clause);
  if (self->stray.length > 0)
    g_array_append_val (self->run.words, self->stray);
  g_array_append_vals (self->run.words, self->line->words + clause->body,
                       clause->end - clause->body);
  self->run.n_lines++;
  self->stray.length = 0;
  self->heading = RANK_PLAIN;
}

/* A sentence may announce the answer, but only a label says that something else follows. */
static void
take_prose (Search *self, const Clause *clause)
{
  const Run *run = &self->run;
  gboolean is_heading = clause->has_colon && clause->body == clause->next;
  Rank rank = rank_words (self, clause->start, clause->next);

  if (self->line->n_words == 1 && clause->body == 0 && run->n_lines > 0
      && run->n_lines == run->words->len && self->stray.length == 0)
    {
      self->stray = self->line->words[0];
      return;
    }
  end_run (self);
  self->heading = is_heading || (rank == RANK_TITLED && !clause->has_colon) ? rank : RANK_PLAIN;
}

static void
take_line (Search *self)
{
  for (Clause clause = { 0 }; clause.next < self->line->n_words;)
    {
      clause = find_clause (self, clause.next);

      gboolean is_titled = rank_words (self, clause.start, clause.body) == RANK_TITLED;
      if (clause.n_items > 0 && clause.n_items % MAX (self->form->group, 1) == 0
          && 2 * clause.n_items + (is_titled ? 1 : 0) > clause.end - clause.body)
        take_items (self, &clause);
      else
        take_prose (self, &clause);
    }
}

PonderPassage
ponder_passage_find (const char *text, const PonderAnswerForm *form)
{
  g_auto (PonderAnswerLine) line = ponder_answer_line_begin (text, form);
  g_autoptr (GArray) scratch = g_array_new (FALSE, FALSE, sizeof (PonderToken));
  g_autoptr (GArray) other = g_array_new (FALSE, FALSE, sizeof (PonderToken));
  Search search = { form, &line, { scratch }, { other }, .heading = RANK_PLAIN };
  PonderPassage self = { 0 };

  while (ponder_answer_line_next (&line))
    if (form->can_be_denied && ponder_answer_line_denies (&line))
      {
        end_run (&search);
        search.heading = RANK_PLAIN;
        search.denial = line.text.text;
      }
    else
      {
        self.is_affirmed |= form->can_be_denied && ponder_answer_line_affirms (&line);
        take_line (&search);
      }
  end_run (&search);

  self.room = g_array_ref (search.best.words);
  self.words = (const PonderToken *) (gconstpointer) self.room->data;
  self.is_titled = search.best.rank == RANK_TITLED;
  self.is_denied = search.denial != NULL && !(self.is_titled && self.words[0].text > search.denial);
  self.n_words = self.is_denied ? 0 : self.room->len;
  self.n_lines = self.is_denied ? 0 : search.best.n_lines;
  self.n_rivals = MAX (search.n_titled, 1) - 1;
  return self;
}

void
ponder_passage_clear (PonderPassage *self)
{
  g_clear_pointer (&self->room, g_array_unref);
}

void
ponder_passage_list_pairs (const PonderPassage *self, GArray *pairs)
{
  int pair[2];

  for (guint i = 0, count = 0; i < self->n_words; i++)
    if (ponder_word_is_whole (self->words[i], NULL))
      {
        pair[count++ % 2] = ponder_word_to_whole (self->words[i]);
        if (count % 2 == 0)
          g_array_append_vals (pairs, pair, 1);
      }
}

static gboolean
are_on_one_line (PonderToken word, PonderToken later)
{
  return memchr (word.text, '\n', (gsize) (later.text - word.text)) == NULL;
}

static gsize
measure_longest_line (const PonderPassage *self)
{
  gsize longest = 0;

  for (guint i = 0, first = 0; i < self->n_words; i++)
    {
      first = i > 0 && are_on_one_line (self->words[i - 1], self->words[i]) ? first : i;
      longest = MAX (longest, (gsize) (self->words[i].text - self->words[first].text)
                                  + self->words[i].length);
    }
  return longest;
}

void
ponder_passage_shed_figures (PonderPassage *self,
                             gboolean (*fits) (const PonderPassage *passage, gconstpointer data),
                             gconstpointer data)
{
  gsize longest = measure_longest_line (self);
  PonderPassage rest = *self;

  for (int n_shed = 0; !fits (&rest, data); n_shed++, rest.n_words--)
    {
      if (rest.n_words < 2 || n_shed == MOST_FIGURES)
        return;

      const PonderToken *first = rest.words, *last = first + rest.n_words - 1;
      if (2 * first->length < longest && !are_on_one_line (first[0], first[1]))
        rest.words++;
      else if (2 * last->length >= longest || are_on_one_line (last[-1], last[0]))
        return;
    }
  *self = rest;
}
