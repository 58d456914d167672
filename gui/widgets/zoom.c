#include "gui/widgets/zoom.h"

static const struct
{
  const char *action, *name, *icon;
  guint key;
} zooms[] = {
  { "view.zoom-out", N_ ("Zoom Out"), "zoom-out-symbolic", GDK_KEY_minus },
  { "view.zoom-fit", N_ ("Fit"), "zoom-fit-best-symbolic", GDK_KEY_0 },
  { "view.zoom-in", N_ ("Zoom In"), "zoom-in-symbolic", GDK_KEY_plus },
};

void
ponder_zoom_install (GtkWidgetClass *class, GtkWidgetActionActivateFunc activate)
{
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    {
      gtk_widget_class_install_action (class, zooms[i].action, NULL, activate);
      gtk_widget_class_add_binding_action (class, zooms[i].key, 0, zooms[i].action, NULL);
    }
  gtk_widget_class_add_binding_action (class, GDK_KEY_equal, 0, "view.zoom-in", NULL);
}

GtkWidget *
ponder_zoom_overlay_new (GtkWidget *picture)
{
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", picture, NULL);
  GtkWidget *buttons = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 0, 2);

  g_object_set (buttons, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class (buttons, "zooms");

  /* Pictures are not mirrored, and have their legends on the left. */
  gtk_widget_set_direction (buttons, GTK_TEXT_DIR_LTR);
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    gtk_box_append (GTK_BOX (buttons),
                    ponder_button_new (_ (zooms[i].name), zooms[i].icon, zooms[i].action));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), buttons);
  return overlay;
}
