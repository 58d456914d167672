/* The small form in which a part of a diagram is edited: its name, and the lines that give it. */
#pragma once

#include "gui/shell/diagram-text.h"
#include "gui/widgets/controls.h"

typedef void (*PonderFormAppliedFunc) (GtkWidget *form, gpointer data);

/* `name` is that of a node which may be renamed, or NULL. Enter in any entry calls `applied`. */
GtkWidget *ponder_diagram_form_new (const char *name, PonderFormAppliedFunc applied, gpointer data);

/* For the statement at the offset `line`; or with -1, one that is added if it is changed. */
void ponder_diagram_form_add_line (GtkWidget *form, gssize line, PonderToken statement);

/* Makes the edits that were typed. */
gboolean ponder_diagram_form_read (GtkWidget *form, const PonderDiagram *diagram,
                                   PonderRewrite *rewrite, GError **error);

/* Keeps the form open, with the reason. */
void ponder_diagram_form_complain (GtkWidget *form, const char *message);
