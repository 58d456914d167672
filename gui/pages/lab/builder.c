#include "gui/pages/lab/builder.h"

#include "common/problems/lab/description.h"
#include "common/problems/lab/sweep.h"
#include "common/protocol/registry.h"
#include "gui/widgets/spin-button.h"

struct _PonderLabBuilder
{
  GtkBox parent;
  PonderPage *page;
  PonderDesign *design;
  GtkDropDown *action;
  GtkSpinButton *repeat;
  AdwBin *settings;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (PonderLabBuilder, ponder_lab_builder, GTK_TYPE_BOX)

static void show_design (PonderLabBuilder *self);

/* The actions that a sweep can run, by their place in the list. FALSE past the last. */
static gboolean
find_action (guint index, const PonderModule **module, const PonderAction **action)
{
  for (const PonderModule *const *each = ponder_modules; (*module = *each) != NULL; each++)
    for (*action = (*each)->actions; *each != &ponder_lab_module && (*action)->name != NULL;
         ++*action)
      if ((*action)->converse == NULL && index-- == 0)
        return TRUE;
  return FALSE;
}

static guint
index_of (gpointer control)
{
  return GPOINTER_TO_UINT (g_object_get_data (control, "setting"));
}

static PonderSetting *
setting_of (PonderLabBuilder *self, gpointer control)
{
  return &g_array_index (self->design->settings, PonderSetting, index_of (control));
}

static void
on_typed (GtkEditable *entry, PonderLabBuilder *self)
{
  PonderSetting *setting = setting_of (self, entry);

  g_free (setting->typed);
  setting->typed = g_strdup (gtk_editable_get_text (entry));
  ponder_page_edited (self->page);
}

static void
on_varied (GtkCheckButton *button, PonderLabBuilder *self)
{
  setting_of (self, button)->is_varied = gtk_check_button_get_active (button);
  ponder_page_edited (self->page);
}

static void
explain (GtkWidget *entry, const PonderOption *option)
{
  gtk_widget_set_tooltip_text (entry, option != NULL ? _ (option->help) : NULL);
}

static void
on_option_chosen (GtkDropDown *chooser, GParamSpec *property, PonderLabBuilder *self)
{
  const PonderOption *option =
      ponder_action_option (self->design->action, gtk_drop_down_get_selected (chooser));
  GtkWidget *entry = gtk_widget_get_next_sibling (gtk_widget_get_parent (GTK_WIDGET (chooser)));

  if (option == NULL)
    return;
  ponder_design_set_option (self->design, index_of (chooser), option);

  g_autofree char *typed = g_strdup (setting_of (self, chooser)->typed);
  g_signal_handlers_block_by_func (entry, on_typed, self);
  gtk_editable_set_text (GTK_EDITABLE (entry), typed);
  g_signal_handlers_unblock_by_func (entry, on_typed, self);
  explain (entry, option);
  ponder_page_edited (self->page);
}

static void
finish_edit (PonderLabBuilder *self)
{
  show_design (self);
  ponder_page_edited (self->page);
}

static void
on_remove (GtkButton *button, PonderLabBuilder *self)
{
  g_array_remove_index (self->design->settings, index_of (button));
  finish_edit (self);
}

static void
on_add (PonderLabBuilder *self)
{
  ponder_design_add (self->design);
  finish_edit (self);
}

static void
on_action_chosen (PonderLabBuilder *self)
{
  const PonderModule *module;
  const PonderAction *action;

  if (self->is_showing
      || !find_action (gtk_drop_down_get_selected (self->action), &module, &action))
    return;
  ponder_design_set_action (self->design, module, action);
  finish_edit (self);
}

static void
on_repeat_changed (PonderLabBuilder *self)
{
  if (self->is_showing)
    return;
  self->design->repeat = gtk_spin_button_get_value_as_int (self->repeat);
  ponder_page_edited (self->page);
}

/* A name that is no option comes after the options. */
static GtkWidget *
make_option_chooser (const PonderAction *action, const char *name)
{
  const PonderOption *option, *own = ponder_action_find_option (action, name);
  GtkStringList *names = gtk_string_list_new (NULL);
  guint count = 0, selected = G_MAXUINT;

  for (; (option = ponder_action_option (action, count)) != NULL; count++)
    {
      gtk_string_list_take (names, g_strdelimit (g_strdup (option->name), "_", '-'));
      selected = option == own ? count : selected;
    }
  if (own == NULL)
    gtk_string_list_append (names, name);

  GtkWidget *chooser = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (chooser), MIN (selected, count));
  gtk_widget_set_hexpand (chooser, TRUE);
  return chooser;
}

static void
add_control (PonderLabBuilder *self, GtkWidget *box, GtkWidget *control, guint index,
             const char *format, const char *signal, GCallback handler)
{
  g_autofree char *name = g_strdup_printf (format, index + 1);

  ponder_set_accessible_name (control, name);
  g_object_set_data (G_OBJECT (control), "setting", GUINT_TO_POINTER (index));
  g_signal_connect_object (control, signal, handler, self, 0);
  gtk_box_append (GTK_BOX (box), control);
}

static GtkWidget *
make_setting (PonderLabBuilder *self, guint index)
{
  const PonderSetting *setting = &g_array_index (self->design->settings, PonderSetting, index);
  GtkWidget *lines = ponder_box_new (GTK_ORIENTATION_VERTICAL, 3, 0);
  GtkWidget *line = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 4, 0);
  GtkWidget *remove = ponder_button_new (_ ("Remove"), "list-remove-symbolic", NULL);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", setting->typed, "placeholder-text",
                                   _ ("A value; or a list, a range or a glob"), NULL);

  gtk_widget_add_css_class (remove, "flat");
  explain (entry, ponder_action_find_option (self->design->action, setting->name));
  gtk_box_append (GTK_BOX (lines), line);
  add_control (self, line, make_option_chooser (self->design->action, setting->name), index,
               _ ("Option %u"), "notify::selected", G_CALLBACK (on_option_chosen));
  add_control (
      self, line,
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Vary"), "active", setting->is_varied, NULL),
      index, _ ("Vary option %u"), "toggled", G_CALLBACK (on_varied));
  add_control (self, line, remove, index, _ ("Remove option %u"), "clicked",
               G_CALLBACK (on_remove));
  add_control (self, lines, entry, index, _ ("Values of option %u"), "changed",
               G_CALLBACK (on_typed));
  return lines;
}

static void
show_design (PonderLabBuilder *self)
{
  GtkWidget *list = ponder_box_new (GTK_ORIENTATION_VERTICAL, 12, 0);
  const PonderModule *module;
  const PonderAction *action;

  self->is_showing = TRUE;
  for (guint i = 0; find_action (i, &module, &action); i++)
    if (action == self->design->action)
      gtk_drop_down_set_selected (self->action, i);
  gtk_spin_button_set_value (self->repeat, (double) self->design->repeat);
  for (guint i = 0; i < self->design->settings->len; i++)
    gtk_box_append (GTK_BOX (list), make_setting (self, i));
  adw_bin_set_child (self->settings, list);
  self->is_showing = FALSE;
}

void
ponder_lab_builder_take (PonderLabBuilder *self, PonderDesign *design)
{
  g_clear_pointer (&self->design, ponder_design_free);
  self->design = design;
  show_design (self);
}

const PonderDesign *
ponder_lab_builder_get (PonderLabBuilder *self)
{
  return self->design;
}

PonderLabBuilder *
ponder_lab_builder_new (PonderPage *page)
{
  PonderLabBuilder *self =
      g_object_new (PONDER_TYPE_LAB_BUILDER, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                    "css-classes", (const char *[]){ "card", "padded", NULL }, NULL);
  GtkStringList *names = gtk_string_list_new (NULL);
  GtkWidget *add = ponder_button_new (_ ("Add an Option"), NULL, NULL);
  const PonderModule *module;
  const PonderAction *action;

  for (guint i = 0; find_action (i, &module, &action); i++)
    gtk_string_list_take (names, g_strjoin (" ", module->name, action->name, NULL));
  self->page = page;
  self->action = GTK_DROP_DOWN (gtk_drop_down_new (
      G_LIST_MODEL (names), gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string")));
  gtk_drop_down_set_enable_search (self->action, TRUE);
  self->settings = ADW_BIN (adw_bin_new ());
  ponder_set_accessible_name (self->action, _ ("What each run does"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->action));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->settings));
  gtk_box_append (GTK_BOX (self), add);
  gtk_box_append (GTK_BOX (self),
                  ponder_labelled_spin_new (_ ("Seeds"), 1, PONDER_SWEEP_MAX_RUNS, &self->repeat));
  g_signal_connect_swapped (self->action, "notify::selected", G_CALLBACK (on_action_chosen), self);
  g_signal_connect_swapped (self->repeat, "value-changed", G_CALLBACK (on_repeat_changed), self);
  g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add), self);
  return self;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_LAB_BUILDER (object)->design, ponder_design_free);
  G_OBJECT_CLASS (ponder_lab_builder_parent_class)->finalize (object);
}

static void
ponder_lab_builder_class_init (PonderLabBuilderClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
ponder_lab_builder_init (PonderLabBuilder *self)
{
}
