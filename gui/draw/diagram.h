/* A picture of nodes and edges: what it holds. diagram-layout.h places its nodes, diagram-view.h
 * puts it on a surface, and diagram-picture.h draws it. */
#pragma once

#include "gui/draw/palette.h"

#define PONDER_DIAGRAM_NONE G_MAXUINT32
#define PONDER_DIAGRAM_MAX_NODES 10000
#define PONDER_DIAGRAM_MAX_EDGES 30000

/* Each has its own weight or dashes, so none is told by colour alone. */
typedef enum
{
  PONDER_TONE_PLAIN,
  PONDER_TONE_WAITING,
  PONDER_TONE_DONE,
  PONDER_TONE_CURRENT,
  PONDER_TONE_GOOD,
  PONDER_TONE_BAD,
} PonderTone;

typedef enum
{
  PONDER_CHIP_OPEN,
  PONDER_CHIP_STRUCK,
  PONDER_CHIP_JUST_STRUCK,
  PONDER_CHIP_CHOSEN,
} PonderChipState;

/* One of a row of words under a node's name. The name of a colour is drawn as that colour. */
typedef struct
{
  const char *text;
  PonderChipState state;
} PonderChip;

/* A `line` is the offset of the statement that gives this part in the problem's text, or -1. */
typedef struct
{
  const char *name;
  const char *key;   /* unique: the name, after that of any owner and a space */
  gboolean is_minor; /* it has an owner, as an action has its state, and is drawn smaller */
  gssize line;
  double x, y;
  gboolean is_placed;

  gboolean is_start, is_goal;
  gboolean is_faulty; /* in a checked answer */
  PonderTone tone;
  char note[64];     /* under the name */
  double note_width; /* the room kept for any note, in ems, so that the box holds still */
  PonderChip *chips; /* in place of a note; the diagram frees them */
  guint n_chips;
} PonderDiagramNode;

typedef struct
{
  guint32 tail, head;
  gboolean is_directed;
  gssize line;
  const char *label; /* or NULL */
  gboolean is_sign;  /* the label is one character, drawn large; if directed, as < is, it turns with
                        the edge */
  PonderTone tone;

  /* Of the edges between the same two nodes, in either direction. */
  guint32 rank;          /* how many were added before it */
  guint32 next_parallel; /* the last of those, or PONDER_DIAGRAM_NONE */
} PonderDiagramEdge;

typedef struct
{
  PonderDiagramNode *nodes;
  PonderDiagramEdge *edges;
  guint32 n_nodes, n_edges;
  gboolean is_too_large; /* and so empty */

  /*< private >*/
  GStringChunk *strings;
  GHashTable *keys, *pairs;
} PonderDiagram;

/* With room for so many, unless that is too large. Add nothing to one that is. */
PonderDiagram *ponder_diagram_new (gsize most_nodes, gsize most_edges);
void ponder_diagram_free (PonderDiagram *self);

/* A copy that lives as long as the diagram. */
const char *ponder_diagram_keep (PonderDiagram *self, const char *text);

/* Both copy their strings. `owner` may be NULL. */
PonderDiagramNode *ponder_diagram_add_node (PonderDiagram *self, const char *owner,
                                            const char *name);
void ponder_diagram_add_edge (PonderDiagram *self, PonderDiagramEdge edge);

/* Either may give PONDER_DIAGRAM_NONE. The edge is the last added of those that are parallel. */
guint32 ponder_diagram_find_node (const PonderDiagram *self, const char *key);
guint32 ponder_diagram_find_edge (const PonderDiagram *self, guint32 one, guint32 other);

/* Makes every tone plain, every note empty and every chip open, and no node faulty. */
void ponder_diagram_wipe (PonderDiagram *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderDiagram, ponder_diagram_free)
