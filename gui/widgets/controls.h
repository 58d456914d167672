/* Small widgets, each with the accessible name that GTK 4.8 would get wrong. */
#pragma once

#include <adwaita.h>
#include <glib/gi18n.h>

#include "gui/draw/palette.h"

void ponder_set_accessible_name (gpointer widget, const char *name);

/* It shows `icon`, with `name` as its tooltip, or else `name`. `action` may be NULL. */
GtkWidget *ponder_button_new (const char *name, const char *icon, const char *action);

/* The same for a button that opens `popover`. */
GtkWidget *ponder_menu_button_new (const char *name, const char *icon, GtkWidget *popover);

/* Wrapping plain text. `style` is a CSS class, or NULL. */
GtkWidget *ponder_label_new (const char *text, const char *style);

/* Sets a label's text, and hides it while that is NULL or empty. */
void ponder_label_show (GtkWidget *label, const char *text);

/* Keeps a label from breaking its line within a cell, such as "(3, 14)". Call it for each text. */
void ponder_label_keep_cells (GtkWidget *label);

GtkWidget *ponder_box_new (GtkOrientation orientation, int spacing, int margin);

/* A row of buttons of which one is down, at first the first. Their names end with NULL, and are
 * translated here. `*chosen` follows them, and must outlive them. */
GtkWidget *ponder_tools_new (const char *const *names, guint *chosen);

/* A drawing area that is drawn again when the style turns light or dark. */
GtkWidget *ponder_drawing_new (const char *name, GtkDrawingAreaDrawFunc draw, gpointer data);
const PonderPalette *ponder_palette_current (void);

/* Draws one of those elsewhere, at its size on screen. Meanwhile `palette` is the current one. */
void ponder_drawing_draw (GtkWidget *area, cairo_t *cr, const PonderPalette *palette);

/* Asks for a file to open, or with `suggested` for one to save. `chosen` is not called if the user
 * cancels, or if `parent` has gone. */
typedef void (*PonderChosenFunc) (GtkWidget *parent, const char *path);
void ponder_choose_file (GtkWidget *parent, const char *suggested, PonderChosenFunc chosen);

/* Shows a dialog over the widget's window. Its responses are "close", "destroy" and, unless that
 * label is NULL, "suggest". */
AdwMessageDialog *ponder_question_new (gpointer widget, const char *heading, const char *body,
                                       const char *close, const char *destroy, const char *suggest);

/* A passing message in the widget's window. */
void ponder_toast (gpointer widget, const char *text);
