#include "gui/widgets/direction.h"

#include <gtk/gtk.h>

#define FIRST_STRONG_ISOLATE "\u2068"
#define POP_ISOLATE "\u2069"

static gboolean
on_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  gboolean is_number = GTK_IS_LABEL (widget) && gtk_widget_has_css_class (widget, "numeric");

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_LTR)
    return TRUE;
  if (is_number)
    gtk_label_set_xalign (GTK_LABEL (widget), 1 - gtk_label_get_xalign (GTK_LABEL (widget)));
  if (is_number || GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget))
    gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  return TRUE;
}

void
ponder_direction_keep_data (void)
{
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL,
                              NULL);
}

char *
ponder_direction_isolate (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);
  g_autofree char *joined = g_strjoinv (POP_ISOLATE "\n" FIRST_STRONG_ISOLATE, lines);

  return g_strconcat (FIRST_STRONG_ISOLATE, joined, POP_ISOLATE, NULL);
}
