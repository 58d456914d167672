/* A problem's own text, to be typed in. It emits "typed" when the typing pauses. */
#pragma once

#include "gui/widgets/controls.h"

#define PONDER_TYPE_TEXT_PANE (ponder_text_pane_get_type ())
G_DECLARE_FINAL_TYPE (PonderTextPane, ponder_text_pane, PONDER, TEXT_PANE, AdwBin)

/* A text too long to edit smoothly is not shown. */
void ponder_text_pane_set (PonderTextPane *self, const char *text);

/* What has been typed since the text was last set or accepted, or NULL. */
char *ponder_text_pane_get_draft (PonderTextPane *self);
void ponder_text_pane_accept (PonderTextPane *self);
