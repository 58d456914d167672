#include "gui/pages/authors/roll.h"

#include "common/problems/authors/names.h"
#include "common/protocol/input.h"
#include "gui/pages/authors/bars.h"

#define FORMAT 1

struct _PonderRoll
{
  AdwBin parent;
  JsonArray *inputs; /* each has a name, and a path or else a text */
  char *example;
};

G_DEFINE_FINAL_TYPE (PonderRoll, ponder_roll, ADW_TYPE_BIN)

static guint edited_signal;

/* After any change to the list. */
static void take_change (PonderRoll *self);

static const char *
member_at (PonderRoll *self, guint index, const char *key)
{
  return ponder_json_string (json_array_get_object_element (self->inputs, index), key, NULL);
}

GPtrArray *
ponder_roll_names (PonderRoll *self)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < json_array_get_length (self->inputs); i++)
    if (!g_ptr_array_find_with_equal_func (names, member_at (self, i, "name"), g_str_equal, NULL))
      g_ptr_array_add (names, g_strdup (member_at (self, i, "name")));
  return names;
}

static guint
place_of_chip (GtkWidget *part)
{
  return (guint) gtk_flow_box_child_get_index (
      GTK_FLOW_BOX_CHILD (gtk_widget_get_ancestor (part, GTK_TYPE_FLOW_BOX_CHILD)));
}

/* The chips are made anew, and a popover that goes while it is open keeps the keyboard. */
static void
finish_edit (PonderRoll *self, GtkWidget *part)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (part, GTK_TYPE_POPOVER)));
  take_change (self);
  g_signal_emit (self, edited_signal, 0);
}

static void
on_remove (GtkWidget *button, PonderRoll *self)
{
  json_array_remove_element (self->inputs, place_of_chip (button));
  finish_edit (self, button);
}

static void
on_renamed (GtkWidget *entry, PonderRoll *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));

  if (*name == '\0')
    return;
  json_object_set_string_member (
      json_array_get_object_element (self->inputs, place_of_chip (entry)), "name", name);
  finish_edit (self, entry);
}

static GtkWidget *
make_editor (PonderRoll *self, const char *name, const char *path)
{
  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_VERTICAL, 8, 4);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, NULL);
  GtkWidget *remove = ponder_button_new (_ ("Remove"), NULL, NULL);
  g_autofree char *shown = path != NULL ? g_filename_display_name (path) : NULL;
  GtkWidget *source =
      ponder_label_new (path != NULL ? shown : _ ("Bundled or pasted text"), "note");

  ponder_set_accessible_name (entry, _ ("Name"));
  gtk_label_set_max_width_chars (GTK_LABEL (source), 36);
  g_signal_connect (entry, "activate", G_CALLBACK (on_renamed), self);
  g_signal_connect (remove, "clicked", G_CALLBACK (on_remove), self);
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), source);
  gtk_box_append (GTK_BOX (box), remove);
  return g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
}

static GtkWidget *
make_chip (PonderRoll *self, guint index, GPtrArray *names)
{
  const char *name = member_at (self, index, "name");
  GtkWidget *face = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);
  GtkWidget *chip = ponder_face_button_new (name, face);
  guint author = 0;

  g_ptr_array_find_with_equal_func (names, name, g_str_equal, &author);
  gtk_box_append (GTK_BOX (face), ponder_author_badge_new (author));
  gtk_box_append (GTK_BOX (face), ponder_name_label_new (name, 16));
  g_object_set (chip, "popover", make_editor (self, name, member_at (self, index, "path")),
                "tooltip-text", _ ("Rename or remove"), NULL);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", chip, "focusable", FALSE, NULL);
}

static void
take_change (PonderRoll *self)
{
  g_autoptr (GPtrArray) names = ponder_roll_names (self);
  guint count = json_array_get_length (self->inputs);

  g_clear_pointer (&self->example, g_free);
  if (count == 0)
    {
      adw_bin_set_child (
          ADW_BIN (self),
          ponder_label_new (_ ("Drop a text file or a folder here for each author."), "note"));
      return;
    }

  GtkWidget *chips = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "max-children-per-line", MIN (count, 8), NULL);
  for (guint i = 0; i < count; i++)
    gtk_flow_box_append (GTK_FLOW_BOX (chips), make_chip (self, i, names));
  adw_bin_set_child (ADW_BIN (self), chips);
}

static void
append_input (JsonArray *inputs, JsonObject *origin, const char *key, const char *value)
{
  JsonObject *input = json_object_new ();
  g_autofree char *name = ponder_author_name (origin);

  json_object_set_string_member (input, "name", name);
  json_object_set_string_member (input, key, value);
  json_array_add_object_element (inputs, input);
}

gboolean
ponder_roll_set (PonderRoll *self, JsonArray *inputs, const char *folder, const char *example,
                 GError **error)
{
  g_autoptr (JsonArray) own = json_array_new ();

  for (guint i = 0; i < ponder_json_length (inputs); i++)
    {
      JsonObject *input = ponder_node_object (json_array_get_element (inputs, i));
      const char *path = ponder_json_string (input, "path", NULL);
      g_autoptr (PonderReader) reader =
          path == NULL ? ponder_input_open (input, folder, NULL, error) : NULL;
      if (path == NULL && reader == NULL)
        return FALSE;
      append_input (own, input, path != NULL ? "path" : "text",
                    path != NULL ? path : ponder_reader_text (reader).text);
    }
  json_array_unref (self->inputs);
  self->inputs = g_steal_pointer (&own);
  take_change (self);
  self->example = g_strdup (example);
  return TRUE;
}

const char *
ponder_roll_example (PonderRoll *self)
{
  return self->example;
}

gboolean
ponder_roll_read (PonderRoll *self, PonderReader *reader, GError **error)
{
  g_autoptr (JsonObject) saved =
      ponder_json_parse_object (ponder_reader_text (reader).text, -1, NULL);

  if (ponder_json_integer (saved, "format", 0) > FORMAT)
    return ponder_reader_fail (reader, NULL, error,
                               _ ("it was written by a newer version of Ponder"));
  if (ponder_json_array (saved, "authors") == NULL)
    return ponder_reader_fail (reader, NULL, error,
                               _ ("this is not a list of authors that Ponder saved"));
  return ponder_roll_set (self, ponder_json_array (saved, "authors"), NULL, NULL, error);
}

char *
ponder_roll_write (PonderRoll *self)
{
  PonderWriter saved = ponder_writer_new_object ();

  ponder_write_integer (&saved, "format", FORMAT);
  ponder_write_begin_array (&saved, "authors");
  for (guint i = 0; i < json_array_get_length (self->inputs); i++)
    ponder_write_node (&saved, NULL, json_array_get_element (self->inputs, i));
  return ponder_writer_finish (&saved);
}

JsonArray *
ponder_roll_inputs (PonderRoll *self)
{
  JsonArray *inputs = json_array_new ();

  for (guint i = 0; i < json_array_get_length (self->inputs); i++)
    json_array_add_object_element (
        inputs, ponder_json_copy (json_array_get_object_element (self->inputs, i)));
  return inputs;
}

void
ponder_roll_add (PonderRoll *self, const char *path)
{
  g_autoptr (JsonObject) input = json_object_new ();
  gboolean has_own = FALSE;

  for (guint i = 0; i < json_array_get_length (self->inputs); i++)
    {
      if (g_strcmp0 (member_at (self, i, "path"), path) == 0)
        return;
      has_own |= member_at (self, i, "path") != NULL;
    }
  while (!has_own && json_array_get_length (self->inputs) > 0)
    json_array_remove_element (self->inputs, 0);
  json_object_set_string_member (input, "path", path);
  append_input (self->inputs, input, "path", path);
  take_change (self);
}

static void
finalize (GObject *object)
{
  json_array_unref (PONDER_ROLL (object)->inputs);
  g_free (PONDER_ROLL (object)->example);
  G_OBJECT_CLASS (ponder_roll_parent_class)->finalize (object);
}

static void
ponder_roll_class_init (PonderRollClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  edited_signal = g_signal_new ("edited", PONDER_TYPE_ROLL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
ponder_roll_init (PonderRoll *self)
{
  self->inputs = json_array_new ();
}
