#include "gui/pages/gridworld/inspector.h"

#define DIGITS 5

static void
add_action (GtkWidget *card, const PonderGrid *grid, const PonderGridRules *rules,
            const double *values, PonderCell cell, PonderHeading action)
{
  static const char *const names[] = { N_ ("↑ North"), N_ ("→ East"), N_ ("↓ South"),
                                       N_ ("← West") };
  gboolean is_best = action == ponder_grid_best_action (grid, rules, values, cell);
  g_autofree char *heading = g_strdup_printf (
      is_best ? _ ("%s: Q = %s, the best") : _ ("%s: Q = %s"), _ (names[action]),
      ponder_number_rounded (ponder_grid_q_value (grid, rules, values, cell, action), DIGITS).text);
  g_autoptr (GString) sum = g_string_new (NULL);
  const char *joint = "";

  g_string_printf (sum, "\u2066%s + %s × (", ponder_number_brief (rules->living_reward).text,
                   ponder_number_brief (rules->discount).text);
  for (guint outcome = 0; outcome < PONDER_N_HEADINGS; outcome++)
    if (rules->noise[outcome] > 0)
      {
        double value = values[ponder_grid_index (
            grid, ponder_grid_move (grid, cell, ponder_grid_slip (action, outcome)))];
        g_string_append_printf (sum, "%s%s\u00a0×\u00a0%s", joint,
                                ponder_number_rounded (rules->noise[outcome], DIGITS).text,
                                ponder_number_rounded (value, DIGITS).text);
        joint = " + ";
      }
  gtk_box_append (GTK_BOX (card), ponder_label_new (heading, is_best ? "heading" : NULL));
  gtk_box_append (GTK_BOX (card), ponder_label_new (g_string_append (sum, ")\u2069")->str, "note"));
}

static char *
word_cell (const PonderGrid *grid, const double *values, PonderCell cell)
{
  gsize at = ponder_grid_index (grid, cell);

  if (grid->kinds[at] == PONDER_GRID_WALL)
    return g_strdup_printf (_ ("%s is a wall"), ponder_cell_name (cell).text);
  if (grid->kinds[at] == PONDER_GRID_TERMINAL)
    return g_strdup_printf (_ ("%s is a terminal, and keeps its value of %s"),
                            ponder_cell_name (cell).text,
                            ponder_number_brief (grid->rewards[at]).text);
  if (values == NULL)
    return g_strdup_printf (_ ("%s is open. Its Q-values show after a run"),
                            ponder_cell_name (cell).text);
  return g_strdup_printf (_ ("%s has V = %s. One step ahead:"), ponder_cell_name (cell).text,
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
  g_autofree char *title =
      is_inside ? word_cell (grid, all, cell)
                : g_strdup (_ ("Click a cell with Inspect to see its four Q-values."));

  gtk_box_append (GTK_BOX (card), ponder_label_new (title, is_inside ? NULL : "note"));
  if (is_inside && all != NULL && grid->kinds[ponder_grid_index (grid, cell)] == PONDER_GRID_OPEN)
    for (PonderHeading action = 0; action < PONDER_N_HEADINGS; action++)
      add_action (card, grid, &values->rules, all, cell, action);
  adw_bin_set_child (holder, card);
}
