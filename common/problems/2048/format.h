/* A board as it is typed, saved, shown and sent. */
#pragma once

#include "common/base/reader.h"
#include "common/problems/2048/board.h"
#include "common/protocol/trace.h"

/* "left", and so on. Never translated. */
const char *ponder_2048_move_name (Ponder2048Move move);

/* PONDER_2048_N_MOVES for any other name. */
Ponder2048Move ponder_2048_move_from_name (const char *name);

/* Sixteen values, as --board takes them. A failure leaves the board as it was. */
gboolean ponder_2048_parse (Ponder2048Board *self, const char *typed, GError **error);
char *ponder_2048_type (const Ponder2048Board *self);

/* A file: perhaps a line such as "score 120", and then a table or what --board takes. */
gboolean ponder_2048_read (Ponder2048Board *self, guint *score, PonderReader *reader,
                           GError **error);
char *ponder_2048_write (const Ponder2048Board *self, guint score);

/* Four lines for people, each after `indent`. */
void ponder_2048_show (const Ponder2048Board *self, const char *indent, GString *text);

/* As four rows of values. Reading gives FALSE for anything else. */
void ponder_2048_write_rows (PonderWriter *writer, const char *key, const Ponder2048Board *self);
gboolean ponder_2048_from_rows (Ponder2048Board *self, JsonNode *rows);

/* The step's member `board`. */
gboolean ponder_2048_from_step (Ponder2048Board *self, PonderStep step);
