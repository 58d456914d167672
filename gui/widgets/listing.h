/* A card with a title and a short table of words, cheap enough to fill at every step. */
#pragma once

#include "gui/widgets/controls.h"

#define PONDER_LISTING_MAX_ROWS 12
#define PONDER_LISTING_NO_BOLD G_MAXINT

#define PONDER_TYPE_LISTING (ponder_listing_get_type ())
G_DECLARE_FINAL_TYPE (PonderListing, ponder_listing, PONDER, LISTING, GtkBox)

/* The headings end with NULL, and are translated here. `alignments` has a "<" or a ">" for each. */
PonderListing *ponder_listing_new (const char *const *headings, const char *alignments);

/* Rows are added between these two. The listing then says how many of `n_rows` it left out. */
void ponder_listing_begin (PonderListing *self, const char *title);
void ponder_listing_end (PonderListing *self, gint64 n_rows);

/* The cells from the column `first_bold` on are bold. A row past the most is left out. */
void ponder_listing_add (PonderListing *self, const char *const *cells, int first_bold);
