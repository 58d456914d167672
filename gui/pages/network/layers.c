#include "gui/pages/network/layers.h"

#include "common/base/learning.h"

#define FIRST_WIDTH 8

struct _PonderLayers
{
  GtkBox parent;
  GtkWidget *spins, *remove, *add;
  guint count;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (PonderLayers, ponder_layers, GTK_TYPE_BOX)

static guint changed_signal;

static void
on_edited (PonderLayers *self)
{
  gtk_widget_set_sensitive (self->remove, self->count > 0);
  gtk_widget_set_sensitive (self->add, self->count < PONDER_NETWORK_MAX_LAYERS - 1);
  if (!self->is_showing)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_add (PonderLayers *self)
{
  GtkWidget *last = gtk_widget_get_last_child (self->spins);
  GtkWidget *spin = gtk_spin_button_new_with_range (1, PONDER_NETWORK_MAX_WIDTH, 1);
  g_autofree char *name = g_strdup_printf (_ ("Units of layer %u"), ++self->count);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin),
                             last != NULL ? gtk_spin_button_get_value (GTK_SPIN_BUTTON (last))
                                          : FIRST_WIDTH);
  g_object_set (spin, "width-chars", 3, "max-width-chars", 3, "tooltip-text", name, NULL);
  ponder_set_accessible_name (spin, name);
  gtk_box_append (GTK_BOX (self->spins), spin);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_edited), self);
  on_edited (self);
}

static void
on_remove (PonderLayers *self)
{
  gtk_box_remove (GTK_BOX (self->spins), gtk_widget_get_last_child (self->spins));
  self->count--;
  on_edited (self);
}

void
ponder_layers_show (PonderLayers *self, const GArray *widths)
{
  guint count = widths->len > 0 && g_array_index (widths, double, 0) > 0 ? widths->len : 0, i = 0;

  self->is_showing = TRUE;
  while (self->count != count)
    (self->count < count ? on_add : on_remove) (self);
  for (GtkWidget *spin = gtk_widget_get_first_child (self->spins); spin != NULL;
       spin = gtk_widget_get_next_sibling (spin))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), g_array_index (widths, double, i++));
  on_edited (self);
  self->is_showing = FALSE;
}

char *
ponder_layers_type (PonderLayers *self)
{
  GString *text = g_string_new (self->count == 0 ? "0" : "");

  for (GtkWidget *spin = gtk_widget_get_first_child (self->spins); spin != NULL;
       spin = gtk_widget_get_next_sibling (spin))
    g_string_append_printf (text, "%s%d", text->len > 0 ? "," : "",
                            gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin)));
  return g_string_free (text, FALSE);
}

static void
ponder_layers_class_init (PonderLayersClass *class)
{
  changed_signal = g_signal_new ("changed", PONDER_TYPE_LAYERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ponder_layers_init (PonderLayers *self)
{
  GtkWidget *buttons = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 0, 0);

  g_object_set (self, "spacing", 6, "margin-start", 12, "margin-end", 6, "margin-top", 6,
                "margin-bottom", 6, NULL);
  self->spins = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);
  self->remove = ponder_button_new (_ ("Remove Layer"), "list-remove-symbolic", NULL);
  self->add = ponder_button_new (_ ("Add Layer"), "list-add-symbolic", NULL);
  gtk_widget_add_css_class (buttons, "linked");
  gtk_box_append (GTK_BOX (buttons), self->remove);
  gtk_box_append (GTK_BOX (buttons), self->add);
  gtk_box_append (GTK_BOX (self), gtk_label_new (_ ("Layers")));
  gtk_box_append (GTK_BOX (self), buttons);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("Units"), "margin-start", 6, NULL));
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->spins, "hexpand", TRUE,
                                "vscrollbar-policy", GTK_POLICY_NEVER, NULL));
  g_signal_connect_swapped (self->remove, "clicked", G_CALLBACK (on_remove), self);
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (on_add), self);
}
