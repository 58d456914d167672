#include "common/problems/hmm/model.h"

#include "common/base/numbers.h"
#include "common/base/words.h"

#define MAX_NAME_LENGTH 100

PonderHmm *
ponder_hmm_new (GStrv states, GStrv symbols, gboolean has_end)
{
  gsize n = g_strv_length (states), m = g_strv_length (symbols);
  PonderHmm *self = g_new (PonderHmm, 1);

  *self = (PonderHmm){ (guint) n, (guint) m, g_strdupv (states), g_strdupv (symbols), has_end };
  self->n_chances = n * (n + m + 2);
  self->start = self->chances = g_new0 (double, self->n_chances);
  self->transition = self->start + n;
  self->emission = self->transition + n * n;
  self->end = self->emission + n * m;
  return self;
}

PonderHmm *
ponder_hmm_new_casino (void)
{
  PonderHmm *self = ponder_hmm_new ((char *[]){ "D1", "D2", "D3", NULL },
                                    (char *[]){ "1", "2", "3", NULL }, TRUE);

  for (guint die = 0; die < self->n_states; die++)
    {
      self->start[die] = 1.0 / 3;
      self->end[die] = 0.25;
      for (guint other = 0; other < self->n_states; other++)
        {
          ponder_hmm_transitions (self, die)[other] = other == die ? 0.5 : 0.125;
          ponder_hmm_emissions (self, die)[other] = other == die ? 0.6 : 0.2;
        }
    }
  return self;
}

PonderHmm *
ponder_hmm_copy (const PonderHmm *self)
{
  PonderHmm *copy = ponder_hmm_new (self->states, self->symbols, self->has_end);

  memcpy (copy->chances, self->chances, self->n_chances * sizeof (double));
  if (self->prior != NULL)
    copy->prior = g_memdup2 (self->prior, self->n_states * sizeof (double));
  return copy;
}

void
ponder_hmm_free (PonderHmm *self)
{
  g_strfreev (self->states);
  g_strfreev (self->symbols);
  g_free (self->chances);
  g_free (self->prior);
  g_free (self);
}

gboolean
ponder_hmm_equal (const PonderHmm *self, const PonderHmm *other)
{
  return self->has_end == other->has_end
         && g_strv_equal ((const char *const *) self->states, (const char *const *) other->states)
         && g_strv_equal ((const char *const *) self->symbols, (const char *const *) other->symbols)
         && memcmp (self->chances, other->chances, self->n_chances * sizeof (double)) == 0;
}

double
ponder_hmm_sum (const double *row, guint count)
{
  double sum = 0;

  for (guint i = 0; i < count; i++)
    sum += row[i];
  return sum;
}

/* `extra` is one more member of the row, or NULL. */
static void
normalise_row (double *row, guint count, double *extra)
{
  double sum = ponder_hmm_sum (row, count) + (extra != NULL ? *extra : 0);

  for (guint i = 0; sum > 0 && i < count; i++)
    row[i] /= sum;
  if (sum > 0 && extra != NULL)
    *extra /= sum;
}

void
ponder_hmm_normalise (PonderHmm *self)
{
  normalise_row (self->start, self->n_states, NULL);
  for (guint i = 0; i < self->n_states; i++)
    {
      normalise_row (ponder_hmm_transitions (self, i), self->n_states, &self->end[i]);
      normalise_row (ponder_hmm_emissions (self, i), self->n_symbols, NULL);
    }
}

void
ponder_hmm_advance (const PonderHmm *self, const double *before, double *after)
{
  guint n = self->n_states;

  memset (after, 0, n * sizeof (double));
  for (guint i = 0; i < n; i++)
    for (guint j = 0; j < n; j++)
      after[j] += before[i] * ponder_hmm_transitions (self, i)[j];

  double sum = ponder_hmm_sum (after, n);
  for (guint j = 0; j < n; j++)
    after[j] /= sum;
}

gboolean
ponder_hmm_starts_from_prior (const PonderHmm *self)
{
  g_autofree double *start = g_new (double, self->n_states);

  if (self->prior == NULL)
    return FALSE;
  ponder_hmm_advance (self, self->prior, start);
  return memcmp (start, self->start, self->n_states * sizeof (double)) == 0;
}

void
ponder_hmm_drop_end (PonderHmm *self)
{
  self->has_end = FALSE;
  memset (self->end, 0, self->n_states * sizeof (double));
}

static gboolean
is_name (const char *name, gboolean is_symbol)
{
  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)) || *at == ','
        || (is_symbol && (g_unichar_isspace (g_utf8_get_char (at)) || *at == ';' || *at == '#')))
      return FALSE;
  return *name != '\0' && g_utf8_strlen (name, -1) <= MAX_NAME_LENGTH;
}

static char *
fault_in_list (GStrv names, gboolean are_symbols)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *shown = ponder_excerpt (*name, -1);
      if (!is_name (*name, are_symbols))
        return g_strdup_printf (are_symbols ? _ ("“%s” cannot name a symbol: give 1 to %d "
                                                 "characters, with no space, comma, semicolon or #")
                                            : _ ("“%s” cannot name a state: give 1 to %d "
                                                 "characters, with no comma"),
                                shown, MAX_NAME_LENGTH);
      if (!g_hash_table_add (seen, *name))
        return g_strdup_printf (are_symbols ? _ ("two symbols are called “%s”")
                                            : _ ("two states are called “%s”"),
                                shown);
    }
  return NULL;
}

char *
ponder_hmm_fault_in_names (GStrv states, GStrv symbols)
{
  gsize n = g_strv_length (states), m = g_strv_length (symbols);

  if (n == 0 || m == 0)
    return g_strdup (_ ("a model needs at least one state and one symbol"));
  if (n > PONDER_HMM_MAX_STATES || m > PONDER_HMM_MAX_SYMBOLS || n * m > PONDER_HMM_MAX_EMISSIONS)
    return g_strdup_printf (
        _ ("a model is limited to %s states, %s symbols, and %s for their product"),
        ponder_number_grouped (PONDER_HMM_MAX_STATES).text,
        ponder_number_grouped (PONDER_HMM_MAX_SYMBOLS).text,
        ponder_number_grouped (PONDER_HMM_MAX_EMISSIONS).text);

  char *fault = fault_in_list (states, FALSE);
  return fault != NULL ? fault : fault_in_list (symbols, TRUE);
}
