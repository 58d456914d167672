#include "gui/widgets/spin-button.h"

GtkWidget *
ponder_labelled_spin_new (const char *name, int minimum, int maximum, GtkSpinButton **spin)
{
  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);

  *spin = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (minimum, maximum, 1));
  ponder_set_accessible_name (*spin, name);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "margin-start", 6, NULL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (*spin));
  return box;
}
