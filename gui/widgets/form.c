#include "gui/widgets/form.h"

#include <math.h>

#include "common/protocol/option-value.h"
#include "common/protocol/params.h"

typedef struct
{
  const PonderOption *option;
  GtkWidget *row;
  GtkWidget *control; /* a drop-down, a switch or an entry */
} Field;

struct _PonderForm
{
  GtkBox parent;
  const PonderSlider *sliders;
  GArray *fields;
  GtkWidget *explanation;
  GtkSizeGroup *slider_labels; /* so that the sliders line up */
};

G_DEFINE_FINAL_TYPE (PonderForm, ponder_form, GTK_TYPE_BOX)

static guint changed_signal, slid_signal;

static Field *
field_at (PonderForm *self, guint index)
{
  return index < self->fields->len ? &g_array_index (self->fields, Field, index) : NULL;
}

/* A choice with no default starts with an entry that leaves it unset. */
static guint
first_choice (const PonderOption *option)
{
  return option->fallback == NULL ? 1 : 0;
}

static const PonderChoice *
get_choice (const Field *field)
{
  guint selected = gtk_drop_down_get_selected (GTK_DROP_DOWN (field->control));

  return selected >= first_choice (field->option)
             ? &field->option->choices[selected - first_choice (field->option)]
             : NULL;
}

static const char *
get_typed (const Field *field)
{
  if (field->option->type == PONDER_OPTION_CHOICE)
    return get_choice (field) != NULL ? get_choice (field)->name : "";
  if (field->option->type == PONDER_OPTION_FLAG)
    return gtk_switch_get_active (GTK_SWITCH (field->control)) ? "true" : "false";
  return gtk_editable_get_text (GTK_EDITABLE (field->control));
}

static void
set_typed (const Field *field, const char *typed)
{
  const PonderOption *option = field->option;
  const PonderChoice *choice =
      option->type == PONDER_OPTION_CHOICE ? ponder_option_find_choice (option, typed) : NULL;

  if (option->type == PONDER_OPTION_CHOICE)
    gtk_drop_down_set_selected (
        GTK_DROP_DOWN (field->control),
        choice != NULL ? (guint) (choice - option->choices) + first_choice (option) : 0);
  else if (option->type == PONDER_OPTION_FLAG)
    gtk_switch_set_active (GTK_SWITCH (field->control), g_str_equal (typed, "true"));
  else
    gtk_editable_set_text (GTK_EDITABLE (field->control), typed);
}

/* Words are typed as in a shell. */
static JsonNode *
make_node (const PonderOption *option, const char *typed)
{
  g_auto (GStrv) words = NULL;

  if (option->type == PONDER_OPTION_INPUT)
    {
      g_autoptr (JsonObject) input = json_object_new ();
      g_autofree char *path = g_canonicalize_filename (typed, NULL);
      json_object_set_string_member (input, "path", path);
      return json_node_init_object (json_node_alloc (), input);
    }
  if (option->type != PONDER_OPTION_WORDS || !g_shell_parse_argv (typed, NULL, &words, NULL))
    return json_node_init_string (json_node_alloc (), typed);

  g_autoptr (JsonArray) array = json_array_new ();
  for (char **word = words; *word != NULL; word++)
    json_array_add_string_element (array, *word);
  return json_node_init_array (json_node_alloc (), array);
}

/* What would be typed for the option's value in `params`. */
static char *
type_value (const PonderOption *option, JsonObject *params)
{
  if (option->type == PONDER_OPTION_INPUT)
    return g_strdup (ponder_json_string (ponder_json_object (params, option->name), "path", ""));
  if (option->type != PONDER_OPTION_WORDS)
    return ponder_option_format (ponder_json_member (params, option->name));

  g_auto (GStrv) words = ponder_params_words (params, option->name);
  for (char **word = words; *word != NULL; word++)
    {
      g_autofree char *plain = *word;
      *word = g_shell_quote (plain);
    }
  return g_strjoinv (" ", words);
}

/* Sets the member, unless the field is empty. */
static gboolean
read_field (const Field *field, JsonObject *params, GError **error)
{
  g_autofree char *typed = g_strstrip (g_strdup (get_typed (field)));

  if (*typed == '\0')
    return TRUE;

  g_autoptr (JsonNode) given = make_node (field->option, typed);
  JsonNode *value = ponder_option_convert (field->option, given, error);
  if (value != NULL)
    json_object_set_member (params, field->option->name, value);
  return value != NULL;
}

JsonObject *
ponder_form_read (PonderForm *self, GError **error)
{
  g_autoptr (JsonObject) params = json_object_new ();
  Field *field;

  for (guint i = 0; (field = field_at (self, i)) != NULL; i++)
    if (gtk_widget_get_visible (field->row) && !read_field (field, params, error))
      return NULL;
  return g_steal_pointer (&params);
}

static void
on_edited (PonderForm *self)
{
  g_autoptr (JsonObject) params = json_object_new ();
  const char *explanation = NULL;
  Field *field;

  for (guint i = 0; (field = field_at (self, i)) != NULL; i++)
    (read_field (field, params, NULL) ? gtk_widget_remove_css_class
                                      : gtk_widget_add_css_class) (field->control, "error");
  for (guint i = 0; (field = field_at (self, i)) != NULL; i++)
    {
      gtk_widget_set_visible (field->row, ponder_option_applies (field->option, params));
      if (explanation == NULL && field->option->type == PONDER_OPTION_CHOICE
          && get_choice (field) != NULL && get_choice (field)->help != NULL)
        explanation = _ (get_choice (field)->help);
    }
  ponder_label_show (self->explanation, explanation);
  g_signal_emit (self, changed_signal, 0);
}

void
ponder_form_set (PonderForm *self, const char *name, const char *typed)
{
  Field *field;

  for (guint i = 0; (field = field_at (self, i)) != NULL; i++)
    if (g_str_equal (field->option->name, name))
      set_typed (field, typed);
}

void
ponder_form_fill (PonderForm *self, JsonObject *params, gboolean resets)
{
  Field *field;

  for (guint i = 0; (field = field_at (self, i)) != NULL; i++)
    {
      JsonNode *value = ponder_json_member (params, field->option->name);
      g_autofree char *typed = type_value (field->option, params);
      if (value != NULL)
        set_typed (field, typed);
      else if (resets && !ponder_option_is_common (field->option))
        set_typed (field, field->option->fallback != NULL ? field->option->fallback : "");
    }
}

static GtkWidget *
make_drop_down (const PonderOption *option)
{
  GtkStringList *labels = gtk_string_list_new (
      option->fallback == NULL ? (const char *[]){ _ ("Automatic"), NULL } : NULL);

  /* The isolate keeps "A*" from turning round in right-to-left text. */
  for (const PonderChoice *choice = option->choices; choice->name != NULL; choice++)
    gtk_string_list_take (
        labels, g_strconcat ("\u2068", choice->label != NULL ? _ (choice->label) : choice->name,
                             "\u2069", NULL));
  return gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
}

static void
on_file_chosen (GtkWidget *entry, const char *path)
{
  gtk_editable_set_text (GTK_EDITABLE (entry), path);
}

static void
on_browse (GtkWidget *entry, GtkEntryIconPosition position, const PonderOption *option)
{
  ponder_choose_file (entry, option->type == PONDER_OPTION_OUTPUT ? "" : NULL, on_file_chosen);
}

static GtkWidget *
make_entry (const PonderOption *option)
{
  gboolean is_file = option->type == PONDER_OPTION_INPUT || option->type == PONDER_OPTION_OUTPUT;
  gboolean is_short = option->type == PONDER_OPTION_INTEGER || option->type == PONDER_OPTION_NUMBER
                      || option->type == PONDER_OPTION_CELL;
  int width = is_short ? 8 : 15;
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width,
                    "secondary-icon-name", is_file ? "document-open-symbolic" : NULL, NULL);

  gtk_entry_set_placeholder_text (GTK_ENTRY (entry),
                                  option->fallback != NULL ? option->fallback : "—");
  g_signal_connect (entry, "icon-press", G_CALLBACK (on_browse), (gpointer) option);
  return entry;
}

/* The entry is the truth, and the slider follows it. */
typedef struct
{
  const PonderSlider *slider;
  const PonderOption *option;
  GtkEditable *entry;
  GtkRange *scale;
  JsonNode *model; /* the last value that did not come from the slider */
  gboolean is_sliding;
} Coupling;

static void
free_coupling (gpointer data)
{
  g_clear_pointer (&((Coupling *) data)->model, json_node_unref);
  g_free (data);
}

static gboolean
on_slid (GtkRange *scale, GtkScrollType scroll, double value, Coupling *coupling)
{
  const PonderSlider *slider = coupling->slider;
  double steps = pow (10, slider->decimals);
  double place = round (CLAMP (value, slider->minimum, slider->maximum) * steps) / steps;
  g_autofree char *typed = slider->type_at != NULL
                               ? slider->type_at (place, ponder_node_array (coupling->model))
                               : g_strdup (ponder_number_fixed (place, slider->decimals).text);

  gtk_range_set_value (scale, place);
  if (!g_str_equal (typed, gtk_editable_get_text (coupling->entry)))
    {
      coupling->is_sliding = TRUE;
      gtk_editable_set_text (coupling->entry, typed);
      coupling->is_sliding = FALSE;
      g_signal_emit (gtk_widget_get_ancestor (GTK_WIDGET (scale), PONDER_TYPE_FORM), slid_signal,
                     0);
    }
  return TRUE;
}

static void
follow_entry (GtkEditable *entry, Coupling *coupling)
{
  JsonNode *value =
      coupling->is_sliding
          ? NULL
          : ponder_option_parse (coupling->option, gtk_editable_get_text (entry), NULL);

  if (value == NULL)
    return;
  g_clear_pointer (&coupling->model, json_node_unref);
  coupling->model = value;
  gtk_range_set_value (coupling->scale, coupling->slider->place_of != NULL
                                            ? coupling->slider->place_of (ponder_node_array (value))
                                            : json_node_get_double (value));
}

static void
add_slider (PonderForm *self, const Field *field, const PonderSlider *slider)
{
  GtkWidget *scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, slider->minimum,
                                               slider->maximum, pow (10, -slider->decimals));
  GtkWidget *line = gtk_widget_get_parent (field->control);
  GtkWidget *label = gtk_widget_get_prev_sibling (field->control);
  Coupling *coupling = g_new (Coupling, 1);

  *coupling = (Coupling){ slider, field->option, GTK_EDITABLE (field->control), GTK_RANGE (scale) };
  g_object_set_data_full (G_OBJECT (field->control), "coupling", coupling, free_coupling);
  gtk_widget_set_hexpand (scale, TRUE);
  ponder_set_accessible_name (scale, _ (field->option->label));
  g_signal_connect (scale, "change-value", G_CALLBACK (on_slid), coupling);
  g_signal_connect (field->control, "changed", G_CALLBACK (follow_entry), coupling);
  g_object_set (label, "hexpand", FALSE, "wrap", FALSE, NULL);
  if (slider->type_at == NULL)
    {
      gtk_size_group_add_widget (self->slider_labels, label);
      g_object_set (field->control, "width-chars", 5, "max-width-chars", 5, NULL);
      gtk_widget_insert_before (scale, line, field->control);
      return;
    }

  g_autoptr (GtkWidget) kept = g_object_ref (line);
  GtkWidget *lines = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);
  gtk_widget_set_hexpand (field->control, TRUE);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (field->row), lines);
  gtk_box_append (GTK_BOX (lines), kept);
  gtk_box_append (GTK_BOX (lines), scale);
}

static GtkWidget *
add_field (PonderForm *self, const PonderOption *option)
{
  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 8, 0);
  GtkWidget *label = ponder_label_new (_ (option->label), NULL);
  gboolean is_choice = option->type == PONDER_OPTION_CHOICE,
           is_flag = option->type == PONDER_OPTION_FLAG;
  Field field = { option,
                  g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                "focusable", FALSE, "tooltip-text", _ (option->help), NULL),
                  is_choice ? make_drop_down (option)
                  : is_flag ? gtk_switch_new ()
                            : make_entry (option) };

  gtk_widget_add_css_class (box, "field");
  gtk_widget_set_hexpand (label, TRUE);
  gtk_label_set_wrap_mode (GTK_LABEL (label), PANGO_WRAP_WORD);
  gtk_widget_set_valign (field.control, GTK_ALIGN_CENTER);
  ponder_set_accessible_name (field.control, _ (option->label));
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), field.control);
  for (const PonderSlider *slider = self->sliders; slider != NULL && slider->option != NULL;
       slider++)
    if (g_str_equal (slider->option, option->name))
      add_slider (self, &field, slider);

  /* An empty seed lets an action draw one. */
  set_typed (&field,
             option->fallback != NULL && !ponder_option_is_common (option) ? option->fallback : "");
  g_signal_connect_swapped (field.control,
                            is_choice ? "notify::selected"
                            : is_flag ? "notify::active"
                                      : "changed",
                            G_CALLBACK (on_edited), self);
  g_array_append_val (self->fields, field);
  return field.row;
}

static gboolean
has_row (const PonderAction *action, const PonderOption *option, const char *const *hidden)
{
  if (ponder_option_is_positional (option) || g_str_equal (option->name, "example")
      || (hidden != NULL && g_strv_contains (hidden, option->name)))
    return FALSE;
  return !g_str_equal (option->name, "threads") || (action->flags & PONDER_ACTION_PARALLEL);
}

PonderForm *
ponder_form_new (const PonderAction *action, const char *const *hidden, const PonderSlider *sliders)
{
  PonderForm *self =
      g_object_new (PONDER_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkWidget *more = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("More Options"), NULL);
  const PonderOption *option;

  self->sliders = sliders;
  for (guint i = 0; (option = ponder_action_option (action, i)) != NULL; i++)
    {
      gboolean is_needed =
          option->type == PONDER_OPTION_OUTPUT && (action->flags & PONDER_ACTION_NEEDS_OUTPUT);
      if (!has_row (action, option, hidden))
        continue;
      if (!is_needed
          && (ponder_option_is_common (option) || (option->flags & PONDER_OPTION_ADVANCED)))
        adw_expander_row_add_row (ADW_EXPANDER_ROW (more), add_field (self, option));
      else
        gtk_list_box_append (GTK_LIST_BOX (list), add_field (self, option));
    }
  gtk_list_box_append (GTK_LIST_BOX (list), more);
  gtk_widget_add_css_class (list, "boxed-list");
  gtk_widget_add_css_class (list, "form");
  gtk_box_append (GTK_BOX (self), list);
  gtk_box_append (GTK_BOX (self), self->explanation = ponder_label_new (NULL, "note"));
  on_edited (self);
  return self;
}

static void
finalize (GObject *object)
{
  g_array_unref (PONDER_FORM (object)->fields);
  g_object_unref (PONDER_FORM (object)->slider_labels);
  G_OBJECT_CLASS (ponder_form_parent_class)->finalize (object);
}

static void
ponder_form_class_init (PonderFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  slid_signal = g_signal_new ("slid", PONDER_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", PONDER_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ponder_form_init (PonderForm *self)
{
  self->fields = g_array_new (FALSE, FALSE, sizeof (Field));
  self->slider_labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
}
