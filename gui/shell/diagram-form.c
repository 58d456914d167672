#include "gui/shell/diagram-form.h"

typedef struct
{
  GtkEditable *entry;
  gssize line;
  char *before;
} Field;

typedef struct
{
  GtkWidget *box, *complaint;
  GPtrArray *fields; /* the name's first, if it has one */
  gboolean has_name;
  PonderFormAppliedFunc applied;
  gpointer data;
} Form;

static Form *
get_form (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "form");
}

static void
free_field (gpointer field)
{
  g_free (((Field *) field)->before);
  g_free (field);
}

static void
free_form (gpointer form)
{
  g_ptr_array_unref (((Form *) form)->fields);
  g_free (form);
}

static void
on_activated (Form *self)
{
  g_autoptr (GtkWidget) box = g_object_ref (self->box);

  self->applied (box, self->data);
}

static void
add_field (Form *self, const char *label, gboolean shows_label, gssize line, char *text)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "width-chars", 26, NULL);

  ponder_set_accessible_name (entry, label);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_activated), self);
  if (shows_label)
    gtk_box_append (GTK_BOX (self->box), ponder_label_new (label, "note"));
  gtk_box_append (GTK_BOX (self->box), entry);
  gtk_box_reorder_child_after (GTK_BOX (self->box), self->complaint, entry);
  g_ptr_array_add (self->fields,
                   g_memdup2 (&(Field){ GTK_EDITABLE (entry), line, text }, sizeof (Field)));
}

GtkWidget *
ponder_diagram_form_new (const char *name, PonderFormAppliedFunc applied, gpointer data)
{
  Form *self = g_new (Form, 1);

  *self = (Form){ ponder_box_new (GTK_ORIENTATION_VERTICAL, 4, 4),
                  ponder_label_new (_ ("Enter applies, and Escape leaves it."), "note"),
                  g_ptr_array_new_with_free_func (free_field),
                  name != NULL,
                  applied,
                  data };
  g_object_set_data_full (G_OBJECT (self->box), "form", self, free_form);
  gtk_label_set_max_width_chars (GTK_LABEL (self->complaint), 34);
  gtk_box_append (GTK_BOX (self->box), self->complaint);
  if (name != NULL)
    add_field (self, _ ("Name"), TRUE, -1, g_strdup (name));
  return self->box;
}

void
ponder_diagram_form_add_line (GtkWidget *form, gssize line, PonderToken statement)
{
  Form *self = get_form (form);

  add_field (self, _ ("In the file"), self->fields->len == (self->has_name ? 1 : 0), line,
             g_strndup (statement.text, statement.length));
}

void
ponder_diagram_form_complain (GtkWidget *form, const char *message)
{
  gtk_label_set_text (GTK_LABEL (get_form (form)->complaint), message);
  gtk_widget_add_css_class (get_form (form)->complaint, "error");
}

static char *
read_field (const Form *self, guint index)
{
  return g_strstrip (
      g_strdup (gtk_editable_get_text (((Field *) self->fields->pdata[index])->entry)));
}

static gboolean
check_name (const PonderDiagram *diagram, const char *name, GError **error)
{
  if (*name == '\0' || strpbrk (name, " \t#") != NULL)
    return ponder_fail (error, PONDER_ERROR_INPUT, _ ("A name is one word, without “#”"));
  return ponder_diagram_find_node (diagram, name) == PONDER_DIAGRAM_NONE
         || ponder_fail (error, PONDER_ERROR_INPUT, _ ("The name “%s” is taken"), name);
}

gboolean
ponder_diagram_form_read (GtkWidget *form, const PonderDiagram *diagram, PonderRewrite *rewrite,
                          GError **error)
{
  const Form *self = get_form (form);

  for (guint i = 0; i < self->fields->len; i++)
    {
      const Field *field = self->fields->pdata[i];
      g_autofree char *typed = read_field (self, i);

      if (g_str_equal (typed, field->before))
        continue;
      if (i > 0 || !self->has_name)
        ponder_rewrite_set_line (rewrite, field->line, typed);
      else if (check_name (diagram, typed, error))
        ponder_rewrite_rename (rewrite, field->before, typed);
      else
        return FALSE;
    }
  return TRUE;
}
