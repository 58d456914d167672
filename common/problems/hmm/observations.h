/* Sequences of symbols, one to a line. */
#pragma once

#include "common/base/reader.h"

#define PONDER_HMM_MAX_OBSERVED 100000000 /* symbols in all */
#define PONDER_HMM_MAX_SEQUENCES 1000000

/* A place in a model's list of symbols, or of states. */
typedef guint16 PonderHmmIndex;

typedef struct
{
  const PonderHmmIndex *symbols;
  gsize length; /* at least 1 */
  guint line;
} PonderHmmSequence;

typedef struct
{
  PonderHmmSequence *sequences;
  guint count;
  PonderHmmIndex *symbols; /* of all the sequences, end to end */
  gsize total, longest;
} PonderHmmObservations;

/* Reads from where `reader` stands. Comments alone give no sequence, and no error. */
PonderHmmObservations *ponder_hmm_observations_read (PonderReader *reader, GStrv symbols,
                                                     GError **error);

/* The same from a string, which may be blank. */
PonderHmmObservations *ponder_hmm_observations_parse (const char *name, const char *text,
                                                      GStrv symbols, GError **error);
gboolean ponder_hmm_observations_fit (const char *text, GStrv symbols);
void ponder_hmm_observations_free (PonderHmmObservations *self);

/* The symbols that `text` uses, in order of name: its words, or its characters where no line has
 * two words. It stops at one more than a model can have. */
GStrv ponder_hmm_observations_find_symbols (PonderToken text);

/* Appends the names of these states or symbols, with spaces between them, and also commas if a
 * name has a space. */
void ponder_hmm_append_names (GString *text, GStrv names, const PonderHmmIndex *indices,
                              gsize count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderHmmObservations, ponder_hmm_observations_free)
