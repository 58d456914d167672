/* A diagram that zooms and pans, and is edited by pointer or keyboard. It moves nodes itself, and
 * leaves every other edit to its handlers.
 *
 * The wheel, + and - zoom, and 0 fits. Tab, Up or Down shows a cursor on a node. The arrows then
 * move the cursor, or with Shift the node. E goes through the node's edges. Space uses the tool,
 * Enter opens, Delete erases, and N or Insert adds a node. While no cursor shows, Left and Right
 * are the timeline's. */
#pragma once

#include "gui/draw/diagram-view.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_DIAGRAM_EDITOR (ponder_diagram_editor_get_type ())
G_DECLARE_FINAL_TYPE (PonderDiagramEditor, ponder_diagram_editor, PONDER, DIAGRAM_EDITOR, AdwBin)

typedef enum
{
  PONDER_DIAGRAM_MOVE,
  PONDER_DIAGRAM_CONNECT,
  PONDER_DIAGRAM_ERASE,
  PONDER_DIAGRAM_OWN_TOOL, /* and those after it: they are used on a node */
} PonderDiagramTool;

/* Any of them may set another diagram. */
typedef struct
{
  void (*moved) (gpointer data);

  /* With no `head`, to a new node at `place`; and with no `tail` either, only that node. */
  void (*connected) (guint32 tail, guint32 head, PonderPoint place, gpointer data);
  void (*erased) (PonderDiagramPart part, gpointer data);
  void (*opened) (PonderDiagramPart part, gpointer data);
  void (*used) (guint own_tool, guint32 node, gpointer data);
} PonderDiagramHandlers;

/* `*tool` is the tool in hand, and must outlive the editor. */
PonderDiagramEditor *ponder_diagram_editor_new (const char *name,
                                                const PonderDiagramHandlers *handlers,
                                                const guint *tool, gpointer data);

/* Borrows `diagram`. The one before must still exist, since the cursor stays with its node. */
void ponder_diagram_editor_set (PonderDiagramEditor *self, PonderDiagram *diagram,
                                gboolean keeps_view);
void ponder_diagram_editor_redraw (PonderDiagramEditor *self);

/* Puts the cursor on a part, and shows `content` in a popover until the next diagram. */
void ponder_diagram_editor_pop_up (PonderDiagramEditor *self, PonderDiagramPart part,
                                   GtkWidget *content);
