#include "gui/pages/hmm/edits.h"

#include "common/base/numbers.h"

#define NEW_CHANCE 0.1 /* before its row is scaled */

/* Twelve digits hide the dust of the arithmetic, and are well within a row's tolerance. */
static double
tidy (double chance)
{
  return g_ascii_strtod (ponder_number_rounded (chance, 12).text, NULL);
}

/* The probabilities that must add up to 1 with the one at `chance`, that one among them. */
static GPtrArray *
find_row (PonderHmm *model, const double *chance)
{
  GPtrArray *row = g_ptr_array_new ();
  double *first = model->start, *end = NULL;
  guint count = model->n_states;

  if (chance >= model->emission && chance < model->end)
    {
      count = model->n_symbols;
      first = ponder_hmm_emissions (model, (guint) (chance - model->emission) / count);
    }
  else if (chance >= model->transition)
    {
      guint state = (guint) (chance >= model->end ? chance - model->end
                                                  : (chance - model->transition) / count);
      first = ponder_hmm_transitions (model, state);
      end = model->has_end ? &model->end[state] : NULL;
    }
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (row, first + i);
  if (end != NULL)
    g_ptr_array_add (row, end);
  return row;
}

static double
sum_of (GPtrArray *row, guint from, guint to)
{
  double sum = 0;

  for (guint i = from; i < to; i++)
    sum += *(double *) row->pdata[i];
  return sum;
}

static void
share_out (GPtrArray *row, guint from, guint to, double total)
{
  double sum = sum_of (row, from, to);

  for (guint i = from; i < to; i++)
    *(double *) row->pdata[i] =
        tidy (sum > 0 ? *(double *) row->pdata[i] / sum * total : total / (to - from));
}

void
ponder_hmm_set_chance (PonderHmm *model, gsize index, double chance)
{
  g_autoptr (GPtrArray) row = find_row (model, &model->chances[index]);
  guint place = 0;

  g_ptr_array_find (row, &model->chances[index], &place);
  if (row->len == 1)
    return;

  double left = 1 - chance - sum_of (row, 0, place);
  left = ABS (left) < 1e-11 ? 0 : left;
  model->chances[index] = chance;
  share_out (row, place + 1, row->len, MAX (left, 0));
  if (left < 0 || (left > 0 && place + 1 == row->len))
    share_out (row, 0, place, 1 - chance);
}

/* For each of `names`, its place in `others`, or -1. */
static int *
match (GStrv names, GStrv others)
{
  guint count = g_strv_length (names), n_others = g_strv_length (others);
  int *places = g_new0 (int, count);

  for (guint i = 0; i < count; i++)
    {
      places[i] =
          i < n_others && !g_strv_contains ((const char *const *) names, others[i]) ? (int) i : -1;
      for (guint k = 0; k < n_others; k++)
        if (g_str_equal (names[i], others[k]))
          places[i] = (int) k;
    }
  return places;
}

/* `old` may be NULL. A row that would have nothing in it becomes even. */
static void
carry_row (double *row, guint count, const double *old, const int *places, gboolean may_be_empty)
{
  for (guint i = 0; i < count; i++)
    row[i] = old != NULL && places[i] >= 0 ? old[places[i]] : NEW_CHANCE;

  gboolean is_empty = !may_be_empty && ponder_hmm_sum (row, count) == 0;
  for (guint i = 0; is_empty && i < count; i++)
    row[i] = NEW_CHANCE;
}

PonderHmm *
ponder_hmm_reshape (const PonderHmm *old, GStrv states, GStrv symbols, gboolean has_end)
{
  PonderHmm *model = ponder_hmm_new (states, symbols, has_end);
  g_autofree int *old_states = match (states, old->states);
  g_autofree int *old_symbols = match (symbols, old->symbols);
  guint n = model->n_states;

  carry_row (model->start, n, old->start, old_states, FALSE);
  if (has_end)
    carry_row (model->end, n, old->has_end ? old->end : NULL, old_states, TRUE);
  for (guint i = 0; i < n; i++)
    {
      gboolean is_old = old_states[i] >= 0;
      carry_row (ponder_hmm_transitions (model, i), n,
                 is_old ? ponder_hmm_transitions (old, (guint) old_states[i]) : NULL, old_states,
                 model->end[i] > 0);
      carry_row (ponder_hmm_emissions (model, i), model->n_symbols,
                 is_old ? ponder_hmm_emissions (old, (guint) old_states[i]) : NULL, old_symbols,
                 FALSE);
    }
  ponder_hmm_normalise (model);
  for (gsize i = 0; i < model->n_chances; i++)
    model->chances[i] = tidy (model->chances[i]);
  return model;
}

char *
ponder_hmm_respell (const PonderHmmObservations *observations, GStrv old, GStrv symbols)
{
  g_autofree int *places = match (old, symbols);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < observations->count; i++)
    {
      gsize start = text->len;
      for (gsize t = 0; t < observations->sequences[i].length; t++)
        {
          int place = places[observations->sequences[i].symbols[t]];
          if (place >= 0)
            g_string_append (g_string_append (text, text->len > start ? " " : ""), symbols[place]);
        }
      g_string_append (text, text->len > start ? "\n" : "");
    }
  return g_strchomp (g_string_free (text, FALSE));
}
