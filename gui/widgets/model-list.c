#include "gui/widgets/model-list.h"

#include "common/protocol/paths.h"

#define MOST_SHOWN 6

struct _PonderModelList
{
  GtkBox parent_instance;

  const char *kind, *key;
  char *value;
  PonderModelWordsFunc words;
  GPtrArray *entries;
  GFileMonitor *watcher;
  GtkListBox *rows;
  GtkWidget *note;
};

G_DEFINE_FINAL_TYPE (PonderModelList, ponder_model_list, GTK_TYPE_BOX)

static guint chosen_signal;

static void
add_row (PonderModelList *self, const PonderLibraryEntry *entry, gboolean is_first)
{
  gboolean is_sound = entry->settings != NULL;
  g_autofree char *words = is_sound ? self->words (entry) : g_strdup (_ ("Damaged, or no model"));
  g_autofree char *title = g_strdup_printf (is_sound && is_first ? _ ("★ Best: %s") : "%s", words);
  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 4);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", is_sound,
                                 "tooltip-text", is_sound ? _ ("Use this model") : NULL, NULL);

  gtk_box_append (GTK_BOX (box), ponder_label_new (title, NULL));
  gtk_box_append (GTK_BOX (box), ponder_label_new (entry->name, "note"));
  ponder_set_accessible_name (row, entry->name);
  gtk_list_box_append (self->rows, row);
}

static void
refresh (PonderModelList *self)
{
  g_autofree char *folder = ponder_library_folder (self->kind);
  g_autofree char *shown = g_filename_display_name (folder);
  g_autofree char *note = NULL;

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->rows, 0)) != NULL;)
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  self->entries = ponder_library_list (self->kind, self->key, self->value);
  for (guint i = 0; i < MIN (self->entries->len, MOST_SHOWN); i++)
    add_row (self, self->entries->pdata[i], i == 0);

  if (self->entries->len == 0)
    note = g_strdup (_ ("None yet. Train one, and it is kept here."));
  else if (self->entries->len > MOST_SHOWN)
    note = g_strdup_printf (_ ("%u more in %s"), self->entries->len - MOST_SHOWN, shown);
  ponder_label_show (self->note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), self->entries->len > 0);
}

static void
on_folder_changed (PonderModelList *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  g_autofree char *name = g_file_get_basename (file);

  /* A hidden file is a model's draft, which is still being written. */
  if (name[0] != '.' && event != G_FILE_MONITOR_EVENT_CHANGED)
    refresh (self);
}

static void
on_row_activated (PonderModelList *self, GtkListBoxRow *row)
{
  const PonderLibraryEntry *entry = self->entries->pdata[gtk_list_box_row_get_index (row)];
  g_autofree char *path = g_strdup (entry->path);

  g_signal_emit (self, chosen_signal, 0, path);
}

static void
dispose (GObject *object)
{
  PonderModelList *self = PONDER_MODEL_LIST (object);

  g_clear_object (&self->watcher);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_clear_pointer (&self->value, g_free);
  G_OBJECT_CLASS (ponder_model_list_parent_class)->dispose (object);
}

static void
ponder_model_list_class_init (PonderModelListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  chosen_signal = g_signal_new ("chosen", PONDER_TYPE_MODEL_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ponder_model_list_init (PonderModelList *self)
{
  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  self->note = ponder_label_new (NULL, "note");
  ponder_set_accessible_name (self->rows, _ ("Trained models"));
  g_signal_connect_swapped (self->rows, "row-activated", G_CALLBACK (on_row_activated), self);

  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "padded");
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "navigation-sidebar");
  gtk_box_append (GTK_BOX (self), ponder_label_new (_ ("Trained models"), "heading"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows));
  gtk_box_append (GTK_BOX (self), self->note);
}

PonderModelList *
ponder_model_list_new (const char *kind, PonderModelWordsFunc words)
{
  PonderModelList *self = g_object_new (PONDER_TYPE_MODEL_LIST, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  g_autofree char *path = ponder_library_folder (kind);
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  self->kind = kind;
  self->words = words;
  self->watcher = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->watcher != NULL)
    g_signal_connect_object (self->watcher, "changed", G_CALLBACK (on_folder_changed), self,
                             G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}

void
ponder_model_list_match (PonderModelList *self, const char *key, const char *value)
{
  self->key = key;
  g_free (self->value);
  self->value = g_strdup (value);
  refresh (self);
}

gboolean
ponder_model_list_has_model (PonderModelList *self)
{
  return self->entries->len > 0
         && ((const PonderLibraryEntry *) self->entries->pdata[0])->settings != NULL;
}
