/* A board as text. */
#pragma once

#include "common/base/reader.h"
#include "common/problems/tiles/board.h"

/* A table, or one line as ponder_tiles_parse() takes it. A failure leaves `self` as it was. */
gboolean ponder_tiles_read (PonderTiles *self, PonderReader *reader, GError **error);

/* Such as "8,6,7/2,5,4/3,0,1". A square board needs no slashes. */
gboolean ponder_tiles_parse (PonderTiles *self, const char *typed, GError **error);

/* The form above. */
char *ponder_tiles_type (const PonderTiles *self);

/* Appends a table, with `indent` before each row. */
void ponder_tiles_show (const PonderTiles *self, const char *indent, GString *text);
