#include "daemon/modules/lab/summary.h"

#include <math.h>

#include "common/base/words.h"
#include "common/problems/lab/spread.h"
#include "common/protocol/record.h"

#define MOST_LINES 200
#define MEAN_DIGITS 5
#define INTERVAL_DIGITS 2

/* The runs of one combination. */
typedef struct
{
  PonderSpread *spreads; /* of each scalar, over the runs that are done */
  GPtrArray *outcomes;   /* each once, in the order met */
  GArray *tallies;       /* of each outcome */
} Group;

static gboolean
is_shown (const PonderFigure *scalars, guint index)
{
  gboolean has_headlines = FALSE;

  for (guint i = 0; i < ponder_figures_count (scalars); i++)
    has_headlines |= (scalars[i].flags & PONDER_FIGURE_COMPARED) != 0;
  return !has_headlines || (scalars[index].flags & PONDER_FIGURE_COMPARED);
}

static const char *
name_outcome (JsonObject *row)
{
  JsonObject *result = ponder_json_object (row, "result");

  if (ponder_record_state (row) != PONDER_STATE_DONE)
    return ponder_state_name (ponder_record_state (row));
  return ponder_json_string (result, "verdict",
                             ponder_record_exit (row) == PONDER_EXIT_DONE ? "done" : "unsolved");
}

static void
add_row (Group *self, const PonderFigure *scalars, JsonObject *row)
{
  guint index = self->outcomes->len;
  double value;

  if (!g_ptr_array_find_with_equal_func (self->outcomes, name_outcome (row), g_str_equal, &index))
    {
      g_ptr_array_add (self->outcomes, g_strdup (name_outcome (row)));
      g_array_set_size (self->tallies, self->outcomes->len);
    }
  g_array_index (self->tallies, guint, index)++;
  for (guint i = 0;
       ponder_record_state (row) == PONDER_STATE_DONE && i < ponder_figures_count (scalars); i++)
    if (ponder_node_number (
            ponder_json_member (ponder_json_object (row, "result"), scalars[i].name), &value))
      ponder_spread_add (&self->spreads[i], value);
}

static char *
word_outcomes (const Group *self, gboolean with_tallies)
{
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < self->outcomes->len; i++)
    {
      g_string_append (words, i > 0 ? ", " : "");
      if (with_tallies)
        g_string_append_printf (words, "%u ", g_array_index (self->tallies, guint, i));
      g_string_append (words, self->outcomes->pdata[i]);
    }
  return g_string_free (words, FALSE);
}

static PonderDigits
word_number (double value, int digits)
{
  return fabs (value) >= pow (10, digits - 1) && fabs (value) < 1e15
             ? ponder_number_fixed (value, 0)
             : ponder_number_rounded (value, digits);
}

static char *
word_spread (const PonderSpread *spread)
{
  if (spread->count < 2)
    return g_strdup (spread->count > 0 ? word_number (spread->mean, MEAN_DIGITS).text : "");
  return g_strdup_printf ("%s ± %s", word_number (spread->mean, MEAN_DIGITS).text,
                          word_number (ponder_spread_interval (spread), INTERVAL_DIGITS).text);
}

/* Adds nothing for a combination with no run that has ended. */
static void
add_line (const PonderSweep *sweep, PonderJournal *journal, guint first, GPtrArray *cells)
{
  const PonderFigure *scalars = sweep->action->scalars;
  guint n_seeds = ponder_sweep_seeds (sweep)->n_values;
  g_autofree PonderSpread *spreads = g_new0 (PonderSpread, ponder_figures_count (scalars) + 1);
  g_autoptr (GPtrArray) outcomes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) tallies = g_array_new (FALSE, TRUE, sizeof (guint));
  Group group = { spreads, outcomes, tallies };

  for (guint run = first; run < first + n_seeds; run++)
    {
      g_autoptr (JsonObject) row = ponder_journal_get (journal, run);
      if (row != NULL)
        add_row (&group, scalars, row);
    }
  if (outcomes->len == 0)
    return;
  for (guint i = 0; i + 1 < sweep->axes->len; i++)
    g_ptr_array_add (
        cells, ponder_printable (ponder_sweep_value (sweep, first, ponder_sweep_axis (sweep, i))));
  g_ptr_array_add (cells, word_outcomes (&group, n_seeds > 1));
  for (guint i = 0; i < ponder_figures_count (scalars); i++)
    if (is_shown (scalars, i))
      g_ptr_array_add (cells, word_spread (&spreads[i]));
}

/* Words stand to the left, and figures to the right. A column of no figures is left out. */
static void
lay_out (GPtrArray *cells, guint n_columns, guint n_worded, GString *text)
{
  g_autofree int *widths = g_new0 (int, n_columns);

  for (guint i = n_columns; i < cells->len; i++)
    widths[i % n_columns] = MAX (widths[i % n_columns], (int) g_utf8_strlen (cells->pdata[i], -1));
  for (guint i = 0; i < cells->len; i++)
    {
      guint column = i % n_columns;
      int width = MAX (widths[column], (int) g_utf8_strlen (cells->pdata[column], -1)) + 2;

      if (widths[column] > 0)
        ponder_append_padded (text, cells->pdata[i], column < n_worded ? -width : width);
      if (column + 1 < n_columns)
        continue;
      while (text->len > 0 && text->str[text->len - 1] == ' ')
        g_string_truncate (text, text->len - 1);
      g_string_append_c (text, '\n');
    }
}

void
ponder_summary_write (const PonderSweep *sweep, PonderJournal *journal, GString *text)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  guint n_seeds = ponder_sweep_seeds (sweep)->n_values, n_groups = sweep->n_runs / n_seeds;

  for (guint i = 0; i + 1 < sweep->axes->len; i++)
    g_ptr_array_add (cells, g_strdup (ponder_sweep_axis (sweep, i)->name));
  g_ptr_array_add (cells, g_strdup ("outcome"));
  for (guint i = 0; i < ponder_figures_count (sweep->action->scalars); i++)
    if (is_shown (sweep->action->scalars, i))
      g_ptr_array_add (cells, g_strdup (sweep->action->scalars[i].name));

  guint n_columns = cells->len;
  for (guint group = 0; group < MIN (n_groups, MOST_LINES); group++)
    add_line (sweep, journal, group * n_seeds, cells);
  lay_out (cells, n_columns, sweep->axes->len, text);
  if (n_groups > MOST_LINES)
    g_string_append_printf (text, "… and %u more combinations\n", n_groups - MOST_LINES);
  if (n_seeds > 1)
    g_string_append (text, "Figures are means over the runs that are done, with 95% intervals.\n");
}
