/* Edits to the text of a problem that is drawn as a diagram. All that they do not touch stays as it
 * was typed, and no comment is lost.
 *
 * Where the nodes stand is kept in comments of the form "# at KEY X Y", which solvers never read.
 */
#pragma once

#include "common/base/statement.h"
#include "gui/draw/diagram.h"

/* Places the nodes for which the text has such a comment. */
void ponder_diagram_text_place (const char *text, PonderDiagram *diagram);

/* How a format names nodes. */
typedef struct
{
  const PonderSyntax *(*get_syntax) (const char *text);
  gboolean (*names_node) (const PonderStatement *line, guint word);

  /* For a line that lists nodes, and can do without one: the fewest words that it must keep before
   * any sign. Otherwise 0. May be NULL. */
  guint (*count_needed) (const PonderStatement *line);
} PonderDiagramFormat;

typedef struct _PonderRewrite PonderRewrite;

/* Borrows all three. `diagram` is what `text` was read as. */
PonderRewrite *ponder_rewrite_new (const char *text, const PonderDiagram *diagram,
                                   const PonderDiagramFormat *format);
void ponder_rewrite_free (PonderRewrite *self);

/* Puts a statement in place of the one at the offset `line`, or with -1 after the others. An empty
 * one erases. A node that has been renamed is renamed in it too. */
void ponder_rewrite_set_line (PonderRewrite *self, gssize line, const char *typed);

/* For a node that has no owner. With NULL it is erased, with every line that needs it. */
void ponder_rewrite_rename (PonderRewrite *self, const char *name, const char *new_name);

/* For a node that the edit makes. */
void ponder_rewrite_place (PonderRewrite *self, const char *key, double x, double y);

/* The new text, which says where all the diagram's nodes stand, or else where none do. */
char *ponder_rewrite_finish (PonderRewrite *self, gboolean keeps_places);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderRewrite, ponder_rewrite_free)
