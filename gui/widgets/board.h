/* A grid of cells that zooms and pans, and is edited by pointer or keyboard.
 *
 * The wheel, + and - zoom, and 0 fits. The right or middle button pans. Tab, Up or Down shows a
 * cursor, which the arrows then move and Space presses. While none shows, Left and Right are the
 * timeline's. */
#pragma once

#include "gui/draw/viewport.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_BOARD (ponder_board_get_type ())
G_DECLARE_FINAL_TYPE (PonderBoard, ponder_board, PONDER, BOARD, AdwBin)

/* All but `draw` may be NULL. */
typedef struct
{
  void (*draw) (cairo_t *cr, const PonderViewport *viewport, gpointer data);

  /* A stroke: one press, each further cell that it crosses, and one release. */
  void (*pressed) (PonderCell cell, gpointer data);
  void (*dragged) (PonderCell cell, gpointer data);
  void (*released) (gpointer data);

  /* A key at the cursor. TRUE if it was used. */
  gboolean (*typed) (PonderCell cell, guint keyval, gpointer data);

  /* The tooltip of a cell, or NULL. */
  char *(*describe) (PonderCell cell, gpointer data);
} PonderBoardHandlers;

PonderBoard *ponder_board_new (const char *name, const PonderBoardHandlers *handlers,
                               gpointer data);

/* A new size also fits the view. */
void ponder_board_set_size (PonderBoard *self, int rows, int columns);
PonderCell ponder_board_get_size (PonderBoard *self);
void ponder_board_redraw (PonderBoard *self);

/* Two boards that are kept of one size then zoom and pan together. */
void ponder_board_link (PonderBoard *self, PonderBoard *other);
