#include "gui/pages/gridworld/inspector.h"

#define DIGITS 5

/* The Bellman sum. A lake's reward on entry is not discounted, so it stands outside the bracket. */
static char *
word_sum (const PonderGrid *grid, const PonderGridRules *rules, const double *values,
          PonderCell cell, PonderHeading action)
{
  GString *sum = g_string_new (NULL);
  const char *joint = "";
  double paid = 0;

  g_string_printf (
      sum, "\u2066%s + %s × (",
      ponder_number_brief (ponder_grid_pay (grid, rules, ponder_grid_index (grid, cell))).text,
      ponder_number_brief (rules->discount).text);
  for (guint slip = 0; slip < PONDER_GRID_N_SLIPS; slip++)
    if (rules->noise[slip] > 0)
      {
        gsize to = ponder_grid_index (
            grid, ponder_grid_move (grid, cell, ponder_grid_slip (action, slip)));
        g_string_append_printf (sum, "%s%s\u00a0×\u00a0%s", joint,
                                ponder_number_rounded (rules->noise[slip], DIGITS).text,
                                ponder_number_rounded (values[to], DIGITS).text);
        paid += rules->noise[slip] * ponder_grid_entry_reward (grid, to);
        joint = " + ";
      }
  g_string_append_c (sum, ')');
  if (paid > 0)
    g_string_append_printf (sum, " + %s\u00a0×\u00a01", ponder_number_rounded (paid, DIGITS).text);
  return g_string_free (g_string_append (sum, "\u2069"), FALSE);
}

static void
add_actions (GtkWidget *card, const PonderGrid *grid, const PonderGridValues *values,
             PonderCell cell)
{
  static const char *const names[] = { N_ ("↑ North"), N_ ("→ East"), N_ ("↓ South"),
                                       N_ ("← West") };
  double q[PONDER_N_HEADINGS];

  ponder_grid_values_q (values, grid, cell, q);
  for (PonderHeading action = 0; action < PONDER_N_HEADINGS; action++)
    {
      guint best = ponder_grid_best_actions (q);
      gboolean is_best = (best >> action & 1) != 0;
      g_autofree char *heading =
          g_strdup_printf (!is_best               ? _ ("%s: Q = %s")
                           : best == 1U << action ? _ ("%s: Q = %s, the best")
                                                  : _ ("%s: Q = %s, tied for the best"),
                           _ (names[action]), ponder_number_rounded (q[action], DIGITS).text);
      g_autofree char *sum =
          word_sum (grid, &values->rules, ponder_grid_values_all (values), cell, action);

      gtk_box_append (GTK_BOX (card), ponder_label_new (heading, is_best ? "heading" : NULL));
      if (values->q->len == 0)
        gtk_box_append (GTK_BOX (card), ponder_label_new (sum, "note"));
    }
}

static char *
word_cell (const PonderGrid *grid, const PonderGridValues *shown, PonderCell cell)
{
  const double *values = ponder_grid_values_all (shown);
  gsize at = ponder_grid_index (grid, cell);

  if (grid->kinds[at] == PONDER_GRID_WALL)
    return g_strdup_printf (_ ("%s is a wall"), ponder_cell_name (cell).text);
  if (grid->kinds[at] == PONDER_GRID_TERMINAL && grid->is_lake)
    return g_strdup_printf (grid->rewards[at] > 0
                                ? _ ("%s is a goal: it pays 1 on entry, and is then worth 0")
                                : _ ("%s is a hole: it ends the episode, and is worth 0"),
                            ponder_cell_name (cell).text);
  if (grid->kinds[at] == PONDER_GRID_TERMINAL)
    return g_strdup_printf (_ ("%s is a terminal, with a reward of %s"),
                            ponder_cell_name (cell).text,
                            ponder_number_brief (grid->rewards[at]).text);
  if (values == NULL)
    return g_strdup_printf (_ ("%s is open. Its Q-values show after a run"),
                            ponder_cell_name (cell).text);
  return g_strdup_printf (shown->q->len > 0 ? _ ("%s has V = %s. As learnt so far:")
                                            : _ ("%s has V = %s. One step ahead:"),
                          ponder_cell_name (cell).text,
                          ponder_number_rounded (values[at], DIGITS).text);
}

void
ponder_grid_inspect (AdwBin *holder, const PonderGrid *grid, const PonderGridValues *values,
                     PonderCell cell)
{
  GtkWidget *card =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                    "css-classes", (const char *[]){ "card", "padded", NULL }, NULL);
  const double *all = ponder_grid_values_all (values);
  gboolean is_inside = ponder_cell_is_inside (cell, grid->rows, grid->columns);
  g_autofree char *title = is_inside ? word_cell (grid, values, cell)
                                     : g_strdup (_ ("Inspect a cell to see its four Q-values."));

  gtk_box_append (GTK_BOX (card), ponder_label_new (title, is_inside ? NULL : "note"));
  if (is_inside && all != NULL && grid->kinds[ponder_grid_index (grid, cell)] == PONDER_GRID_OPEN)
    add_actions (card, grid, values, cell);
  adw_bin_set_child (holder, card);
}
