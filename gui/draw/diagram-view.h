/* Where a diagram lies on a surface, and the shapes of its parts there, in pixels. */
#pragma once

#include "gui/draw/diagram.h"
#include "gui/draw/plot.h"

/* The sizes of smaller text, in ems. */
#define PONDER_DIAGRAM_SMALL 0.82
#define PONDER_DIAGRAM_CHIP 1.15

typedef struct
{
  PonderPoint centre;
  double width, height;
} PonderBox;

/* A cubic Bézier curve. */
typedef struct
{
  PonderPoint spots[4];
} PonderCurve;

typedef struct
{
  double width, height; /* of the surface */
  PonderPoint origin, scale;
  double room; /* the size of text for which the nodes leave room, however large or small */
} PonderDiagramView;

/* A node or an edge, with the other PONDER_DIAGRAM_NONE; or neither. */
typedef struct
{
  guint32 node, edge;
} PonderDiagramPart;

#define PONDER_DIAGRAM_NOTHING ((PonderDiagramPart){ PONDER_DIAGRAM_NONE, PONDER_DIAGRAM_NONE })

/* The whole diagram, with its text as large as leaves the boxes apart. */
PonderDiagramView ponder_diagram_view_fit (const PonderDiagram *diagram, double width,
                                           double height);

/* Keeps what is at `fixed` in place. */
void ponder_diagram_view_zoom (PonderDiagramView *self, double factor, PonderPoint fixed);

/* The size of a name. It is 0 where none could be read, and nodes are dots. */
double ponder_diagram_view_em (const PonderDiagramView *self);

/* From pixels to the diagram's own units. */
PonderPoint ponder_diagram_view_unproject (const PonderDiagramView *self, PonderPoint spot);

PonderBox ponder_diagram_view_box (const PonderDiagramView *self, const PonderDiagramNode *node);

/* From the rim of its tail to that of its head. */
PonderCurve ponder_diagram_view_curve (const PonderDiagramView *self, const PonderDiagram *diagram,
                                       const PonderDiagramEdge *edge);

/* Only edges that have a line can be found. */
PonderDiagramPart ponder_diagram_view_find (const PonderDiagramView *self,
                                            const PonderDiagram *diagram, PonderPoint spot);

/* The room that text gets, in ems of its own size. It is reckoned and not measured, so that shapes
 * need no font; text that is wider shrinks. */
double ponder_diagram_text_width (const char *text);
double ponder_diagram_chip_width (const PonderChip *chip);

/* The colour that a chip's word names, or 0. */
PonderColour ponder_diagram_chip_colour (const PonderChip *chip);

PonderBox ponder_diagram_view_label (const PonderDiagramView *self, const char *label,
                                     PonderPoint centre);

PonderPoint ponder_curve_at (const PonderCurve *self, double share);
gboolean ponder_boxes_meet (PonderBox one, PonderBox other, double gap);
