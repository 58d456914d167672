/* Names from a user's file, numbered from 0 in the order in which they first appear. Case matters.
 */
#pragma once

#include "common/base/reader.h"

#define PONDER_NO_NAME G_MAXUINT32
#define PONDER_MAX_NAMES 1000000
#define PONDER_MAX_NAME_BYTES 200

typedef struct _PonderNameTable PonderNameTable;

PonderNameTable *ponder_name_table_new (void);
void ponder_name_table_free (PonderNameTable *self);

guint32 ponder_name_table_length (const PonderNameTable *self);
const char *ponder_name_table_get (const PonderNameTable *self, guint32 number);

/* These give PONDER_NO_NAME for a name that is not there. */
guint32 ponder_name_table_find (const PonderNameTable *self, const char *name);
guint32 ponder_name_table_find_word (const PonderNameTable *self, PonderToken word);

/* Numbers a word of `reader`, and adds it if it is new. It fails past either limit. */
gboolean ponder_name_table_add (PonderNameTable *self, PonderReader *reader, PonderToken word,
                                guint32 *number, GError **error);

/* What to add to a message about a name that is not there: a hint after a full stop, or "". */
char *ponder_name_table_hint (const PonderNameTable *self, const char *typed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderNameTable, ponder_name_table_free)
