#include "gui/widgets/size-button.h"

typedef struct
{
  PonderBoard *board;
  PonderResizeFunc resize;
  gpointer data;
  GtkSpinButton *rows, *columns;
} Asker;

static void
on_shown (Asker *self)
{
  gtk_spin_button_set_value (self->rows, ponder_board_get_size (self->board).row);
  gtk_spin_button_set_value (self->columns, ponder_board_get_size (self->board).column);
}

static void
on_chosen (GtkWidget *button, Asker *self)
{
  gtk_spin_button_update (self->rows);
  gtk_spin_button_update (self->columns);
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  self->resize (gtk_spin_button_get_value_as_int (self->rows),
                gtk_spin_button_get_value_as_int (self->columns), self->data);
}

static GtkSpinButton *
add_spin (GtkWidget *box, const char *name, int maximum)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (1, maximum, 1);

  ponder_set_accessible_name (spin, name);
  gtk_box_append (GTK_BOX (box), ponder_label_new (name, NULL));
  gtk_box_append (GTK_BOX (box), spin);
  return GTK_SPIN_BUTTON (spin);
}

GtkWidget *
ponder_size_popover_new (PonderBoard *board, int max_side, GtkWidget *more, const char *verb,
                         PonderResizeFunc resize, gpointer data)
{
  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_VERTICAL, 6, 6);
  GtkWidget *apply = ponder_button_new (verb, NULL, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  Asker *self = g_memdup2 (&(Asker){ board, resize, data }, sizeof (Asker));

  self->rows = add_spin (box, _ ("Rows"), max_side);
  self->columns = add_spin (box, _ ("Columns"), max_side);
  if (more != NULL)
    gtk_box_append (GTK_BOX (box), more);
  gtk_box_append (GTK_BOX (box), apply);
  g_object_set_data_full (G_OBJECT (popover), "asker", self, g_free);
  g_signal_connect_swapped (popover, "show", G_CALLBACK (on_shown), self);
  g_signal_connect (apply, "clicked", G_CALLBACK (on_chosen), self);
  return popover;
}

GtkWidget *
ponder_size_button_new (PonderBoard *board, int max_side, PonderResizeFunc resize, gpointer data)
{
  return ponder_menu_button_new (
      _ ("Size"), NULL,
      ponder_size_popover_new (board, max_side, NULL, _ ("Resize"), resize, data));
}
