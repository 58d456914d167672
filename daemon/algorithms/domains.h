/* The values that each variable of a constraint problem may still take, with undo.
 *
 * Variables and values are numbered from 0. Every removal goes on a trail, so the trail's length
 * names a state to return to, and the entries after it say what has been pruned since. */
#pragma once

#include "daemon/algorithms/monitor.h"

#define PONDER_NO_VALUE G_MAXUINT32
#define PONDER_NO_VARIABLE G_MAXUINT32

typedef struct
{
  guint32 variable, value;
} PonderRemoval;

typedef struct
{
  guint32 n_variables;
  guint32 *sizes;
  PonderRemoval *trail;
  gsize trail_length;
  guint32 emptied; /* the first variable to lose its last value, or PONDER_NO_VARIABLE */

  /*< private >*/
  gsize n_words; /* of each variable's set of bits */
  guint64 *bits;
} PonderDomains;

/* Each variable starts with the values below its size. FALSE where memory has run out. */
gboolean ponder_domains_init (PonderDomains *self, guint32 n_variables, const guint32 *sizes,
                              PonderMonitor *monitor);
void ponder_domains_clear (PonderDomains *self);

static inline gboolean
ponder_domains_has (const PonderDomains *self, guint32 variable, guint32 value)
{
  return value / 64 < self->n_words
         && (self->bits[variable * self->n_words + value / 64] >> value % 64 & 1);
}

/* The least value from `from` up, and the greatest of all. PONDER_NO_VALUE where there is none. */
guint32 ponder_domains_next (const PonderDomains *self, guint32 variable, guint32 from);
guint32 ponder_domains_last (const PonderDomains *self, guint32 variable);

/* Moves `value` up to one that the variable has, for a loop over them. FALSE past the last. */
static inline gboolean
ponder_domains_seek (const PonderDomains *self, guint32 variable, guint32 *value)
{
  return (*value = ponder_domains_next (self, variable, *value)) != PONDER_NO_VALUE;
}

/* Takes any value, even one that the variable never had. */
void ponder_domains_remove (PonderDomains *self, guint32 variable, guint32 value);

/* Removes the values from `from` up to, but not, `end`. */
void ponder_domains_remove_range (PonderDomains *self, guint32 variable, guint32 from, guint32 end);

/* Puts back all that was removed since the trail had this length. */
void ponder_domains_restore (PonderDomains *self, gsize trail_length);
