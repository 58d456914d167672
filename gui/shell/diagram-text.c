#include "gui/shell/diagram-text.h"

#include <math.h>

#include "common/base/numbers.h"

#define PLACE_PREFIX "# at "
#define FARTHEST 1e5

typedef struct
{
  gsize start, end;
  char *text;
} Splice;

struct _PonderRewrite
{
  const char *text;
  const PonderDiagram *diagram;
  const PonderDiagramFormat *format;
  GArray *splices;
  GString *added, *new_places;
  char *name, *new_name;
};

/* Takes a number off the end of `words`. */
static gboolean
take_coordinate (char *words, double *value)
{
  char *space = strrchr (g_strchomp (words), ' ');

  if (space == NULL || !ponder_parse_number (space + 1, -1, value) || fabs (*value) > FARTHEST)
    return FALSE;
  *space = '\0';
  return TRUE;
}

/* The node that the line at `start` places, if any. */
static guint32
read_place (const char *start, const PonderDiagram *diagram, double *x, double *y)
{
  if (strncmp (start, PLACE_PREFIX, strlen (PLACE_PREFIX)) != 0)
    return PONDER_DIAGRAM_NONE;

  start += strlen (PLACE_PREFIX);
  g_autofree char *words = g_strndup (start, strcspn (start, "\n"));
  return take_coordinate (words, y) && take_coordinate (words, x)
             ? ponder_diagram_find_node (diagram, g_strstrip (words))
             : PONDER_DIAGRAM_NONE;
}

static const char *
next_line (const char *at)
{
  at = strchrnul (at, '\n');
  return at + (*at == '\n');
}

void
ponder_diagram_text_place (const char *text, PonderDiagram *diagram)
{
  for (const char *at = text; *at != '\0'; at = next_line (at))
    {
      double x = 0, y = 0;
      guint32 node = read_place (at, diagram, &x, &y);

      if (node == PONDER_DIAGRAM_NONE)
        continue;
      diagram->nodes[node].x = x;
      diagram->nodes[node].y = y;
      diagram->nodes[node].is_placed = TRUE;
    }
}

static void
clear_splice (gpointer splice)
{
  g_free (((Splice *) splice)->text);
}

PonderRewrite *
ponder_rewrite_new (const char *text, const PonderDiagram *diagram,
                    const PonderDiagramFormat *format)
{
  PonderRewrite rewrite = { text,
                            diagram,
                            format,
                            g_array_new (FALSE, FALSE, sizeof (Splice)),
                            g_string_new (NULL),
                            g_string_new (NULL) };

  g_array_set_clear_func (rewrite.splices, clear_splice);
  return g_memdup2 (&rewrite, sizeof rewrite);
}

void
ponder_rewrite_free (PonderRewrite *self)
{
  g_array_unref (self->splices);
  g_string_free (self->added, TRUE);
  g_string_free (self->new_places, TRUE);
  g_free (self->name);
  g_free (self->new_name);
  g_free (self);
}

static void
splice (PonderRewrite *self, const char *start, const char *end, const char *text)
{
  Splice edit = { (gsize) (start - self->text), (gsize) (end - self->text), g_strdup (text) };

  g_array_append_val (self->splices, edit);
}

static gboolean
is_renamed (const PonderRewrite *self, const PonderStatement *line, guint index)
{
  PonderToken word = line->words[index];

  return word.length == strlen (self->name) && memcmp (word.text, self->name, word.length) == 0
         && self->format->names_node (line, index);
}

static void
rename_within (const PonderRewrite *self, GString *statement)
{
  g_autofree char *typed = g_strdup (statement->str);
  g_auto (PonderStatement) line =
      ponder_statement_begin (typed, self->format->get_syntax (self->text));

  for (guint i = ponder_statement_next (&line) ? line.n_words : 0; i-- > 0;)
    if (is_renamed (self, &line, i))
      {
        g_string_erase (statement, line.words[i].text - typed, (gssize) line.words[i].length);
        g_string_insert (statement, line.words[i].text - typed, self->new_name);
      }
}

void
ponder_rewrite_set_line (PonderRewrite *self, gssize line, const char *typed)
{
  g_autoptr (GString) renamed = g_string_new (typed);

  if (self->new_name != NULL)
    rename_within (self, renamed);

  const char *statement = renamed->str;
  if (line < 0)
    {
      g_string_append_printf (self->added, *statement != '\0' ? "%s\n" : "%s", statement);
      return;
    }

  PonderToken old = ponder_statement_at (self->text, (gsize) line);
  const char *comment = old.text + strcspn (old.text, "#\n");
  const char *newline = memrchr (self->text, '\n', (gsize) line);
  if (*statement != '\0')
    splice (self, old.text, old.text + old.length, statement);
  else if (*comment == '#')
    splice (self, old.text, comment, "");
  else
    splice (self, newline != NULL ? newline + 1 : self->text, next_line (comment), "");
}

/* From a list, with what divides it from its neighbour; or else the whole line. */
static void
erase_word (PonderRewrite *self, const PonderStatement *line, guint index)
{
  guint needed = self->format->count_needed != NULL ? self->format->count_needed (line) : 0;
  const PonderToken *word = &line->words[index];

  if (needed == 0 || line->n_before <= needed)
    ponder_rewrite_set_line (self, (gssize) line->offset, "");
  else if (index + 1 < line->n_before)
    splice (self, word->text, word[1].text, "");
  else
    splice (self, word[-1].text + word[-1].length, word->text + word->length, "");
}

void
ponder_rewrite_rename (PonderRewrite *self, const char *name, const char *new_name)
{
  g_auto (PonderStatement) line =
      ponder_statement_begin (self->text, self->format->get_syntax (self->text));

  g_return_if_fail (self->name == NULL);

  self->name = g_strdup (name);
  self->new_name = g_strdup (new_name);
  while (ponder_statement_next (&line))
    for (guint i = 0; i < line.n_words; i++)
      {
        PonderToken word = line.words[i];

        if (!is_renamed (self, &line, i))
          continue;
        if (new_name != NULL)
          splice (self, word.text, word.text + word.length, new_name);
        else
          erase_word (self, &line, i);
      }
}

static void
append_place (GString *text, const char *owner, const char *rest, double x, double y)
{
  g_string_append_printf (text, PLACE_PREFIX "%s%s %s %s\n", owner, rest,
                          ponder_number (round (100 * x) / 100).text,
                          ponder_number (round (100 * y) / 100).text);
}

void
ponder_rewrite_place (PonderRewrite *self, const char *key, double x, double y)
{
  append_place (self->new_places, "", key, x, y);
}

static void
append_places (const PonderRewrite *self, GString *text)
{
  g_string_append_c (text, '\n');
  for (guint32 i = 0; i < self->diagram->n_nodes; i++)
    {
      const PonderDiagramNode *node = &self->diagram->nodes[i];
      gsize length = strcspn (node->key, " ");

      if (self->name == NULL || length != strlen (self->name)
          || !g_str_has_prefix (node->key, self->name))
        append_place (text, "", node->key, node->x, node->y);
      else if (self->new_name != NULL)
        append_place (text, self->new_name, node->key + length, node->x, node->y);
    }
  g_string_append (text, self->new_places->str);
}

static int
compare_splices (gconstpointer first, gconstpointer second)
{
  const Splice *one = first, *other = second;

  if (one->start != other->start)
    return one->start < other->start ? -1 : 1;
  return (one->end < other->end) - (one->end > other->end);
}

char *
ponder_rewrite_finish (PonderRewrite *self, gboolean keeps_places)
{
  GString *text = g_string_new (NULL);
  gsize done = 0;
  double x, y;

  for (const char *at = self->text; *at != '\0'; at = next_line (at))
    if (read_place (at, self->diagram, &x, &y) != PONDER_DIAGRAM_NONE)
      splice (self, at, next_line (at), "");
  g_array_sort (self->splices, compare_splices);
  for (guint i = 0; i < self->splices->len; i++)
    {
      const Splice *edit = &g_array_index (self->splices, Splice, i);

      if (edit->start < done)
        continue;
      g_string_append_len (text, self->text + done, (gssize) (edit->start - done));
      g_string_append (text, edit->text);
      done = edit->end;
    }
  g_string_append (text, self->text + done);

  g_string_truncate (text, strlen (g_strchomp (text->str)));
  g_string_append (g_string_append_c (text, '\n'), self->added->str);
  if (keeps_places)
    append_places (self, text);
  return g_string_free (text, FALSE);
}
