/* The small pictures that the page's parts share: an author's badge, and a labelled bar. */
#pragma once

#include "gui/widgets/controls.h"

/* An author is known by a colour, and by a number since colours repeat. Both go by the author's
 * place in the order of training, from 0. */
PonderColour ponder_author_colour (const PonderPalette *palette, guint author);
GtkWidget *ponder_author_badge_new (guint author);

/* For a bar that is no author's. */
#define PONDER_NO_AUTHOR G_MAXUINT

/* A name, a bar that is `share` full in the colour of `author`, and a percentage. The names of one
 * `column` are equally wide. A share of NAN leaves the bar empty. */
GtkWidget *ponder_bar_row_new (const char *name, double share, guint author, gboolean is_bold,
                               GtkSizeGroup *column);

/* One line of plain text, shortened where it must be. */
GtkWidget *ponder_name_label_new (const char *text, int max_characters);

/* A menu button that `face` fills. A screen reader can reach what is in its popover. */
GtkWidget *ponder_face_button_new (const char *name, GtkWidget *face);
