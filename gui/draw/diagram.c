#include "gui/draw/diagram.h"

PonderDiagram *
ponder_diagram_new (gsize most_nodes, gsize most_edges)
{
  PonderDiagram *self = g_new0 (PonderDiagram, 1);

  self->is_too_large =
      most_nodes > PONDER_DIAGRAM_MAX_NODES || most_edges > PONDER_DIAGRAM_MAX_EDGES;
  self->nodes = g_new (PonderDiagramNode, self->is_too_large ? 0 : most_nodes);
  self->edges = g_new (PonderDiagramEdge, self->is_too_large ? 0 : most_edges);
  self->strings = g_string_chunk_new (4096);
  self->keys = g_hash_table_new (g_str_hash, g_str_equal);
  self->pairs = g_hash_table_new (NULL, NULL);
  return self;
}

void
ponder_diagram_free (PonderDiagram *self)
{
  for (guint32 i = 0; i < self->n_nodes; i++)
    g_free (self->nodes[i].chips);
  g_free (self->nodes);
  g_free (self->edges);
  g_string_chunk_free (self->strings);
  g_hash_table_unref (self->keys);
  g_hash_table_unref (self->pairs);
  g_free (self);
}

const char *
ponder_diagram_keep (PonderDiagram *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert_const (self->strings, text) : NULL;
}

/* Both tables hold numbers from 1, so that what is absent comes out as PONDER_DIAGRAM_NONE. */
PonderDiagramNode *
ponder_diagram_add_node (PonderDiagram *self, const char *owner, const char *name)
{
  g_autofree char *key = owner != NULL ? g_strjoin (" ", owner, name, NULL) : g_strdup (name);
  PonderDiagramNode *node = &self->nodes[self->n_nodes++];

  *node = (PonderDiagramNode){ ponder_diagram_keep (self, name), ponder_diagram_keep (self, key),
                               owner != NULL, -1 };
  g_hash_table_insert (self->keys, (gpointer) node->key, GUINT_TO_POINTER (self->n_nodes));
  return node;
}

guint32
ponder_diagram_find_node (const PonderDiagram *self, const char *key)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->keys, key)) - 1;
}

static gpointer
pair_key (guint32 one, guint32 other)
{
  return GUINT_TO_POINTER (MIN (one, other) * PONDER_DIAGRAM_MAX_NODES + MAX (one, other));
}

guint32
ponder_diagram_find_edge (const PonderDiagram *self, guint32 one, guint32 other)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->pairs, pair_key (one, other))) - 1;
}

void
ponder_diagram_add_edge (PonderDiagram *self, PonderDiagramEdge edge)
{
  edge.label = ponder_diagram_keep (self, edge.label);
  edge.next_parallel = ponder_diagram_find_edge (self, edge.tail, edge.head);
  edge.rank =
      edge.next_parallel != PONDER_DIAGRAM_NONE ? self->edges[edge.next_parallel].rank + 1 : 0;
  self->edges[self->n_edges++] = edge;
  g_hash_table_insert (self->pairs, pair_key (edge.tail, edge.head),
                       GUINT_TO_POINTER (self->n_edges));
}

void
ponder_diagram_wipe (PonderDiagram *self)
{
  for (guint32 i = 0; i < self->n_nodes; i++)
    {
      self->nodes[i].tone = PONDER_TONE_PLAIN;
      self->nodes[i].is_faulty = FALSE;
      self->nodes[i].note[0] = '\0';
      for (guint k = 0; k < self->nodes[i].n_chips; k++)
        self->nodes[i].chips[k].state = PONDER_CHIP_OPEN;
    }
  for (guint32 i = 0; i < self->n_edges; i++)
    self->edges[i].tone = PONDER_TONE_PLAIN;
}
