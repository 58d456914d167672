#include "gui/pages/tictactoe/rules-button.h"

#include "gui/widgets/size-button.h"

typedef struct
{
  const PonderTictactoe *current;
  PonderNewGameFunc start;
  gpointer data;
  GtkSpinButton *win; /* 0 stands for the usual length on the chosen size */
  GtkCheckButton *exact;
} Rules;

static gboolean
name_usual (GtkSpinButton *win)
{
  if (gtk_spin_button_get_value_as_int (win) > 0)
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (win), _ ("Usual"));
  return TRUE;
}

static void
on_shown (Rules *self)
{
  const PonderTictactoe *board = self->current;
  int usual = ponder_tictactoe_new (board->rows, board->columns, 0, FALSE).win;

  gtk_spin_button_set_value (self->win, board->win != usual ? board->win : 0);
  gtk_check_button_set_active (self->exact, board->exact);
}

static void
on_chosen (int rows, int columns, gpointer data)
{
  Rules *self = data;

  gtk_spin_button_update (self->win);

  PonderTictactoe empty =
      ponder_tictactoe_new (rows, columns, gtk_spin_button_get_value_as_int (self->win),
                            gtk_check_button_get_active (self->exact));
  self->start (&empty, self->data);
}

GtkWidget *
ponder_rules_button_new (PonderBoard *view, const PonderTictactoe *current, PonderNewGameFunc start,
                         gpointer data)
{
  Rules *self = g_memdup2 (&(Rules){ current, start, data }, sizeof (Rules));
  GtkWidget *more = ponder_box_new (GTK_ORIENTATION_VERTICAL, 6, 0);
  GtkWidget *popover =
      ponder_size_popover_new (view, PONDER_TICTACTOE_MAX_SIDE, more, _ ("Start"), on_chosen, self);

  self->win = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, PONDER_TICTACTOE_MAX_SIDE, 1));
  g_object_set (self->win, "numeric", FALSE, "tooltip-text",
                _ ("Usually 3, or 5 where both sides are at least 7"), NULL);
  ponder_set_accessible_name (self->win, _ ("In a row"));
  self->exact =
      GTK_CHECK_BUTTON (gtk_check_button_new_with_label (_ ("A longer row does not win")));
  ponder_set_accessible_name (self->exact, gtk_check_button_get_label (self->exact));
  gtk_box_append (GTK_BOX (more), ponder_label_new (_ ("In a row"), NULL));
  gtk_box_append (GTK_BOX (more), GTK_WIDGET (self->win));
  gtk_box_append (GTK_BOX (more), GTK_WIDGET (self->exact));

  g_object_set_data_full (G_OBJECT (popover), "rules", self, g_free);
  g_signal_connect (self->win, "output", G_CALLBACK (name_usual), NULL);
  g_signal_connect_swapped (popover, "show", G_CALLBACK (on_shown), self);
  return ponder_menu_button_new (_ ("Rules"), NULL, popover);
}
