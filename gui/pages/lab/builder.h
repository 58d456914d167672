/* The card on which a design is edited. */
#pragma once

#include "gui/pages/lab/design.h"
#include "gui/shell/page.h"

#define PONDER_TYPE_LAB_BUILDER (ponder_lab_builder_get_type ())
G_DECLARE_FINAL_TYPE (PonderLabBuilder, ponder_lab_builder, PONDER, LAB_BUILDER, GtkBox)

/* It tells `page` of each edit. */
PonderLabBuilder *ponder_lab_builder_new (PonderPage *page);

/* Takes over `design`. */
void ponder_lab_builder_take (PonderLabBuilder *self, PonderDesign *design);
const PonderDesign *ponder_lab_builder_get (PonderLabBuilder *self);
