/* Where an answer is typed or pasted, beside the verdict on it. It emits "edited". Its buttons
 * activate "page.check", "page.open-answer" and "page.toggle-check". */
#pragma once

#include "gui/widgets/controls.h"

#define PONDER_TYPE_CHECK_PANE (ponder_check_pane_get_type ())
G_DECLARE_FINAL_TYPE (PonderCheckPane, ponder_check_pane, PONDER, CHECK_PANE, GtkBox)

/* `hint`, on the form of an answer, shows while there is no verdict. It must outlive the pane. */
PonderCheckPane *ponder_check_pane_new (const char *hint);

/* This is no edit. A text too long to edit smoothly is held, and not shown. */
void ponder_check_pane_set_text (PonderCheckPane *self, const char *text);
char *ponder_check_pane_get_text (PonderCheckPane *self);

void ponder_check_pane_focus (PonderCheckPane *self);

/* `verdict` is a result's, or NULL where `headline` says why there is none. With no headline
 * either, the hint shows. */
void ponder_check_pane_show (PonderCheckPane *self, const char *verdict, const char *headline,
                             const char *explanation, const char *warnings);
