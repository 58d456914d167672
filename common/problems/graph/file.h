/* A graph to search, as its file gives it. */
#pragma once

#include "common/base/name-table.h"
#include "common/base/statement.h"

#define PONDER_GRAPH_MAX_EDGES 5000000
#define PONDER_GRAPH_MAX_COST 1e15

/* `line` is the offset of a statement in the text, and -1 for none. */
typedef struct
{
  double h;
  gssize line; /* that gives h */
  gboolean is_goal, has_edge;
} PonderGraphNode;

typedef struct
{
  guint32 tail, head;
  double cost;
  gssize line;
  gboolean goes_both_ways;
} PonderGraphEdge;

typedef struct
{
  PonderNameTable *names;
  GArray *nodes, *edges;
  guint32 start; /* or PONDER_NO_NAME */
} PonderGraphFile;

/* A statement with a sign is an edge. */
extern const PonderSyntax ponder_graph_syntax;

/* The file need have no start and no goal, since options can give them. */
PonderGraphFile *ponder_graph_file_read (PonderReader *reader, GError **error);
void ponder_graph_file_free (PonderGraphFile *self);

static inline PonderGraphNode *
ponder_graph_file_node (const PonderGraphFile *self, guint32 node)
{
  return &g_array_index (self->nodes, PonderGraphNode, node);
}

static inline const PonderGraphEdge *
ponder_graph_file_edge (const PonderGraphFile *self, guint edge)
{
  return &g_array_index (self->edges, PonderGraphEdge, edge);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderGraphFile, ponder_graph_file_free)
