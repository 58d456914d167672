#include "gui/pages/network/weights.h"

#include "common/base/files.h"
#include "common/problems/network/description.h"
#include "gui/shell/asker.h"

#define MOST_SHOWN 20000 /* weights */
#define LARGEST_MODEL (1024 * PONDER_MIB)

struct _PonderWeights
{
  GtkBox parent;
  GtkTextView *view;
  GtkWidget *save;
  PonderAsker *asker;
  char *path;
};

G_DEFINE_FINAL_TYPE (PonderWeights, ponder_weights, GTK_TYPE_BOX)

GtkWidget *
ponder_columns_new (const char *name, GtkTextView **view)
{
  *view = g_object_new (GTK_TYPE_TEXT_VIEW, "monospace", TRUE, "accepts-tab", FALSE, "left-margin",
                        12, "right-margin", 12, "top-margin", 8, "bottom-margin", 8, NULL);
  gtk_text_buffer_set_enable_undo (gtk_text_view_get_buffer (*view), FALSE);
  ponder_set_accessible_name (*view, name);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", *view, "vexpand", TRUE, NULL);
}

static void
show_text (PonderWeights *self, const char *text)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), text, -1);
}

static void
on_exported (PonderRun *run, gpointer self)
{
  const char *message =
      ponder_json_string (ponder_json_object (ponder_run_record (run), "error"), "message", "");

  show_text (self, ponder_json_string (ponder_run_result (run), "text", message));
}

void
ponder_weights_show (PonderWeights *self, PonderRun *run)
{
  JsonObject *result = run != NULL && !ponder_run_is_live (run) ? ponder_run_result (run) : NULL;
  const char *path = ponder_json_string (result, "output", NULL);

  if (path != NULL && g_strcmp0 (path, self->path) == 0)
    return;
  g_free (self->path);
  self->path = g_strdup (path);
  ponder_asker_forget (self->asker);
  gtk_widget_set_sensitive (self->save, path != NULL);
  if (path == NULL)
    show_text (self, _ ("The weights are shown here once a run has ended."));
  else if (ponder_json_integer (result, "parameters", 0) > MOST_SHOWN)
    show_text (self,
               _ ("These weights are too many to show.\n“ponder network export” prints them."));
  else
    {
      g_autoptr (JsonObject) params = json_object_new ();
      JsonObject *model = json_object_new ();

      json_object_set_string_member (model, "path", path);
      json_object_set_object_member (params, "model", model);
      ponder_asker_ask (self->asker, "export", params);
    }
}

static void
on_place_chosen (GtkWidget *widget, const char *path)
{
  PonderWeights *self = PONDER_WEIGHTS (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) model =
      self->path != NULL ? ponder_file_read (self->path, LARGEST_MODEL, &error) : NULL;

  if (model != NULL
      && ponder_file_write (path, g_bytes_get_data (model, NULL), g_bytes_get_size (model),
                            PONDER_WRITE_PLAIN, &error))
    ponder_toast (self, _ ("The model is saved"));
  else if (error != NULL)
    ponder_toast (self, error->message);
}

static void
on_save (GtkWidget *self)
{
  ponder_choose_file (self, "network.safetensors", on_place_chosen);
}

static void
finalize (GObject *object)
{
  ponder_asker_free (PONDER_WEIGHTS (object)->asker);
  g_free (PONDER_WEIGHTS (object)->path);
  G_OBJECT_CLASS (ponder_weights_parent_class)->finalize (object);
}

static void
ponder_weights_class_init (PonderWeightsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
ponder_weights_init (PonderWeights *self)
{
  GtkWidget *bar = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 6);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->asker = ponder_asker_new (&ponder_network_module, on_exported, self);
  self->save = ponder_button_new (_ ("Save Model…"), NULL, NULL);
  gtk_box_append (GTK_BOX (bar), self->save);
  gtk_box_append (GTK_BOX (self), ponder_columns_new (_ ("The network’s weights"), &self->view));
  gtk_box_append (GTK_BOX (self), bar);
  gtk_text_view_set_editable (self->view, FALSE);
  g_signal_connect_swapped (self->save, "clicked", G_CALLBACK (on_save), self);
}
