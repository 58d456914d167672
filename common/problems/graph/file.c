#include "common/problems/graph/file.h"

#include <math.h>

#include "common/base/numbers.h"

enum
{
  ONE_WAY,
  BOTH_WAYS,
};

/* With what word processors make of the two. */
static const PonderSign signs[] = {
  { "-->", ONE_WAY },       { "->", ONE_WAY },        { "--", BOTH_WAYS },
  { "<->", BOTH_WAYS },     { "→", ONE_WAY },         { "↔", BOTH_WAYS },
  { "–", BOTH_WAYS, TRUE }, { "—", BOTH_WAYS, TRUE }, { 0 },
};

const PonderSyntax ponder_graph_syntax = { signs };

typedef struct
{
  PonderGraphFile *graph;
  PonderReader *reader;
  const PonderStatement *line;
  GError **error;
} Parser;

#define fail_at_word(self, index, ...)                                                             \
  ponder_reader_fail ((self)->reader, (self)->line->words[index].text, (self)->error, __VA_ARGS__)

static const char *
quote (Parser *self, guint index)
{
  return ponder_reader_quote (self->reader, self->line->words[index]);
}

static gboolean
read_node (Parser *self, guint index, guint32 *node)
{
  if (!ponder_name_table_add (self->graph->names, self->reader, self->line->words[index], node,
                              self->error))
    return FALSE;
  if (*node == self->graph->nodes->len)
    g_array_append_vals (self->graph->nodes, &(PonderGraphNode){ .line = -1 }, 1);
  return TRUE;
}

static gboolean
read_amount (Parser *self, guint index, const char *what, double *value)
{
  PonderToken word = self->line->words[index];

  return (ponder_parse_number (word.text, (gssize) word.length, value)
          && fabs (*value) <= PONDER_GRAPH_MAX_COST)
         || fail_at_word (self, index, _ ("%s must be a number of at most 1e15, not “%s”"), what,
                          quote (self, index));
}

static gboolean
refuse_form (Parser *self, const char *forms)
{
  return ponder_reader_fail (self->reader, self->line->text.text, self->error,
                             _ ("expected %s, not “%s”. A name is one word"), forms,
                             ponder_reader_quote (self->reader, self->line->text));
}

static gboolean
read_edge (Parser *self)
{
  const PonderStatement *line = self->line;
  PonderGraphEdge edge = { .cost = 1,
                           .line = (gssize) line->offset,
                           .goes_both_ways = line->sign->meaning == BOTH_WAYS };

  if (line->n_before != 1 || line->n_words < 2 || line->n_words > 3)
    return refuse_form (self, _ ("one edge, such as “A -> B” or “A -- B 2”"));
  if (self->graph->edges->len == PONDER_GRAPH_MAX_EDGES)
    return fail_at_word (self, 0, _ ("a graph may have at most %s edges"),
                         ponder_number_grouped (PONDER_GRAPH_MAX_EDGES).text);
  if (!read_node (self, 0, &edge.tail) || !read_node (self, 1, &edge.head)
      || (line->n_words == 3 && !read_amount (self, 2, _ ("a cost"), &edge.cost)))
    return FALSE;
  if (edge.cost < 0)
    return fail_at_word (self, 2, _ ("the edge from %s to %s has a negative cost, %s"),
                         quote (self, 0), quote (self, 1), quote (self, 2));

  ponder_graph_file_node (self->graph, edge.tail)->has_edge = TRUE;
  ponder_graph_file_node (self->graph, edge.head)->has_edge = TRUE;
  g_array_append_val (self->graph->edges, edge);
  return TRUE;
}

static gboolean
read_start (Parser *self)
{
  guint32 before = self->graph->start;

  if (self->line->n_words != 2)
    return refuse_form (self, _ ("one start, such as “start S”"));
  return read_node (self, 1, &self->graph->start)
         && (before == PONDER_NO_NAME || before == self->graph->start
             || fail_at_word (self, 1, _ ("the start is already %s"),
                              ponder_name_table_get (self->graph->names, before)));
}

static gboolean
read_goals (Parser *self)
{
  if (self->line->n_words < 2)
    return refuse_form (self, _ ("one goal or more, such as “goal G”"));
  for (guint32 i = 1, node; i < self->line->n_words; i++)
    {
      if (!read_node (self, i, &node))
        return FALSE;
      ponder_graph_file_node (self->graph, node)->is_goal = TRUE;
    }
  return TRUE;
}

static gboolean
read_estimate (Parser *self)
{
  guint32 number;
  double h;

  if (self->line->n_words != 3)
    return refuse_form (self, _ ("a node and its estimate, such as “h A 5”"));
  if (!read_node (self, 1, &number) || !read_amount (self, 2, "h", &h))
    return FALSE;

  PonderGraphNode *node = ponder_graph_file_node (self->graph, number);
  if (node->line >= 0 && node->h != h)
    return fail_at_word (self, 2, _ ("h of %s is already %s"), quote (self, 1),
                         ponder_number (node->h).text);
  node->h = h;
  node->line = (gssize) self->line->offset;
  return TRUE;
}

static gboolean
read_line (Parser *self)
{
  if (self->line->sign != NULL)
    return read_edge (self);
  if (ponder_statement_starts (self->line, "start"))
    return read_start (self);
  if (ponder_statement_starts (self->line, "goal"))
    return read_goals (self);
  if (ponder_statement_starts (self->line, "h"))
    return read_estimate (self);
  return refuse_form (self, _ ("“start S”, “goal G”, “A -> B COST”, “A -- B COST” or “h A VALUE”"));
}

PonderGraphFile *
ponder_graph_file_read (PonderReader *reader, GError **error)
{
  g_autoptr (PonderGraphFile) self = g_new (PonderGraphFile, 1);
  g_auto (PonderStatement) line =
      ponder_statement_begin (ponder_reader_text (reader).text, &ponder_graph_syntax);
  Parser parser = { self, reader, &line, error };

  *self = (PonderGraphFile){ ponder_name_table_new (),
                             g_array_new (FALSE, FALSE, sizeof (PonderGraphNode)),
                             g_array_new (FALSE, FALSE, sizeof (PonderGraphEdge)), PONDER_NO_NAME };
  while (ponder_statement_next (&line))
    if (!read_line (&parser))
      return NULL;
  if (self->nodes->len > 0)
    return g_steal_pointer (&self);
  ponder_reader_set_error (reader, NULL, error, _ ("the graph has no nodes"));
  return NULL;
}

void
ponder_graph_file_free (PonderGraphFile *self)
{
  ponder_name_table_free (self->names);
  g_array_unref (self->nodes);
  g_array_unref (self->edges);
  g_free (self);
}
