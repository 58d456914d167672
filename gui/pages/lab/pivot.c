#include "gui/pages/lab/pivot.h"

#include <math.h>

#include "common/base/csv.h"
#include "common/base/numbers.h"

typedef struct
{
  const char *text;
  double number;
} Label;

static int
compare_labels (gconstpointer first, gconstpointer second)
{
  double one = ((const Label *) first)->number, other = ((const Label *) second)->number;

  return (one > other) - (one < other);
}

/* Fills the axis, and gives a table from each label to its place, from 1. */
static GHashTable *
list_values (PonderPivot *self, PonderPivotAxis *axis, const PonderLedger *ledger, int column,
             guint limit)
{
  GHashTable *places = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (Label));
  gboolean is_numeric = column >= 0 && ponder_ledger_is_numeric (ledger, (guint) column);

  for (guint row = 0; row < ledger->n_rows; row++)
    {
      Label label = { column >= 0 ? ponder_ledger_text (ledger, row, (guint) column) : "",
                      is_numeric ? ponder_ledger_number (ledger, row, (guint) column) : 0 };

      if (isnan (label.number) || g_hash_table_contains (places, label.text))
        continue;
      self->is_cut |= labels->len == limit;
      if (labels->len < limit && g_hash_table_add (places, (gpointer) label.text))
        g_array_append_val (labels, label);
    }
  g_array_sort (labels, compare_labels);

  *axis = (PonderPivotAxis){ column >= 0 ? ponder_ledger_name (ledger, (guint) column) : NULL,
                             g_ptr_array_new (), is_numeric ? g_new (double, labels->len) : NULL };
  for (guint i = 0; i < labels->len; i++)
    {
      Label label = g_array_index (labels, Label, i);

      g_ptr_array_add (axis->labels, (gpointer) label.text);
      g_hash_table_insert (places, (gpointer) label.text, GUINT_TO_POINTER (i + 1));
      if (is_numeric)
        axis->numbers[i] = label.number;
    }
  return places;
}

static gboolean
is_chosen (const PonderLedger *ledger, guint row, const PonderPivotChoice *choice)
{
  for (guint i = 0; choice->only != NULL && i < choice->n_varied; i++)
    if (choice->only[i] != NULL
        && !g_str_equal (choice->only[i], ponder_ledger_text (ledger, row, i)))
      return FALSE;
  return TRUE;
}

static char *
word_conditions (const PonderLedger *ledger, const PonderPivotChoice *choice)
{
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < choice->n_varied; i++)
    {
      if (i == choice->x || (int) i == choice->series)
        continue;
      g_string_append (words, words->len > 0 ? ", " : "");
      if (choice->only != NULL && choice->only[i] != NULL)
        g_string_append_printf (words, "%s = %s", ponder_ledger_name (ledger, i), choice->only[i]);
      else
        g_string_append_printf (words, _ ("over all values of %s"), ponder_ledger_name (ledger, i));
    }
  return g_string_free (words, FALSE);
}

PonderPivot *
ponder_pivot_new (const PonderLedger *ledger, const PonderPivotChoice *choice)
{
  guint x = choice->x, y = choice->y;
  int series = choice->series;
  PonderPivot *self = g_new0 (PonderPivot, 1);
  g_autoptr (GHashTable) places =
      list_values (self, &self->x, ledger, (int) x, PONDER_PIVOT_MAX_PLACES);
  g_autoptr (GHashTable) lines =
      list_values (self, &self->series, ledger, series, PONDER_PIVOT_MAX_SERIES);
  int state =
      ponder_ledger_find (ledger, "cpu_seconds") >= 0 ? ponder_ledger_find (ledger, "state") : -1;

  self->y_name = ponder_ledger_name (ledger, y);
  self->conditions = word_conditions (ledger, choice);
  self->spreads = g_new0 (PonderSpread, (gsize) self->x.labels->len * self->series.labels->len);
  for (guint row = 0; row < ledger->n_rows; row++)
    {
      guint place =
          GPOINTER_TO_UINT (g_hash_table_lookup (places, ponder_ledger_text (ledger, row, x)));
      guint line = GPOINTER_TO_UINT (g_hash_table_lookup (
          lines, series >= 0 ? ponder_ledger_text (ledger, row, (guint) series) : ""));
      double value = ponder_ledger_number (ledger, row, y);

      if (!is_chosen (ledger, row, choice))
        continue;
      if (state >= 0 && !g_str_equal (ponder_ledger_text (ledger, row, (guint) state), "done"))
        self->n_unfinished++;
      else if (place > 0 && line > 0 && !isnan (value))
        ponder_spread_add (&self->spreads[(line - 1) * self->x.labels->len + place - 1], value);
    }
  return self;
}

void
ponder_pivot_free (PonderPivot *self)
{
  g_ptr_array_unref (self->x.labels);
  g_ptr_array_unref (self->series.labels);
  g_free (self->x.numbers);
  g_free (self->series.numbers);
  g_free (self->spreads);
  g_free (self->conditions);
  g_free (self);
}

static void
add_line (const PonderPivot *self, const char *const cells[5], GString *csv)
{
  guint first = self->series.name != NULL ? 0 : 1;

  for (guint i = first; i < 5; i++)
    ponder_csv_append (csv, cells[i], i == first);
  g_string_append_c (csv, '\n');
}

char *
ponder_pivot_to_csv (const PonderPivot *self)
{
  GString *csv = g_string_new (NULL);

  add_line (self,
            (const char *[]){ self->series.name, self->x.name, self->y_name, "interval", "runs" },
            csv);
  for (guint series = 0; series < self->series.labels->len; series++)
    for (guint place = 0; place < self->x.labels->len; place++)
      {
        const PonderSpread *spread = ponder_pivot_at (self, series, place);
        if (spread->count > 0)
          add_line (
              self,
              (const char *[]){
                  self->series.labels->pdata[series], self->x.labels->pdata[place],
                  ponder_number (spread->mean).text,
                  spread->count > 1 ? ponder_number (ponder_spread_interval (spread)).text : NULL,
                  ponder_number (spread->count).text },
              csv);
      }
  return g_string_free (csv, FALSE);
}
