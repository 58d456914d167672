/* A page whose problem is a file of statements, drawn as nodes and edges: Graph, CSP and MDP.
 *
 * The text is the problem. Every edit, by pointer, keys or typing, rewrites the text and reads it
 * again. A subclass says how the text is read and what an edit adds, and colours the diagram. */
#pragma once

#include "gui/shell/diagram-text.h"
#include "gui/shell/page.h"

#define PONDER_TYPE_DIAGRAM_PAGE (ponder_diagram_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (PonderDiagramPage, ponder_diagram_page, PONDER, DIAGRAM_PAGE, PonderPage)

struct _PonderDiagramPageClass
{
  PonderPageClass parent_class;

  PonderDiagramFormat format;

  /* Takes up the problem in `reader`, and gives its diagram, with no node placed. A failure must
   * leave the page as it was. */
  PonderDiagram *(*read) (PonderDiagramPage *self, PonderReader *reader, GError **error);

  /* Appends the statements that join `tail` to the node named `head`, which may be new; or that
   * make a new one alone, where `tail` is NULL. */
  void (*connect) (PonderDiagramPage *self, const PonderDiagramNode *tail, const char *head,
                   gboolean is_new, GString *lines);

  /* A statement to offer for a node that has no line of its own. May be NULL. */
  char *(*offer_line) (const PonderDiagramNode *node);

  /* Tools beside Move, Connect and Erase, in N_() and ended by NULL. Both may be NULL. */
  const char *const *tools;
  void (*use_tool) (PonderDiagramPage *self, guint tool, guint32 node, PonderRewrite *rewrite);
};

/* These last until the next edit. */
PonderDiagram *ponder_diagram_page_get_diagram (PonderDiagramPage *self);
const char *ponder_diagram_page_get_text (PonderDiagramPage *self);

void ponder_diagram_page_redraw (PonderDiagramPage *self);

/* For a subclass's `print_job`: places the nodes of what was read from `reader`, and draws them. */
gboolean ponder_diagram_print (PonderPaper *paper, PonderDiagram *diagram, PonderReader *reader,
                               GError **error);
