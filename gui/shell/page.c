#include "gui/shell/page-private.h"

#include "common/protocol/registry.h"
#include "gui/widgets/wrap.h"

#define PANEL_WIDTH 320

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PonderPage, ponder_page, ADW_TYPE_BIN)

static guint options_changed_signal;

PonderPagePrivate *
ponder_page_private (PonderPage *self)
{
  return ponder_page_get_instance_private (self);
}

const PonderAction *
ponder_page_chosen_action (PonderPage *self)
{
  return ponder_page_private (self)->actions->pdata[ponder_page_private (self)->chosen];
}

void
ponder_page_set_view (PonderPage *self, GtkWidget *view)
{
  adw_bin_set_child (ADW_BIN (ponder_page_private (self)->view), view);
}

void
ponder_page_add_tool (PonderPage *self, GtkWidget *tool)
{
  gtk_box_append (GTK_BOX (ponder_page_private (self)->tools), tool);
}

void
ponder_page_add_card (PonderPage *self, GtkWidget *card)
{
  gtk_box_append (GTK_BOX (ponder_page_private (self)->cards), card);
  gtk_widget_set_visible (ponder_page_private (self)->cards, TRUE);
}

void
ponder_page_complain (PonderPage *self, const char *message)
{
  ponder_label_show (ponder_page_private (self)->complaint, message);
}

void
ponder_page_set_option (PonderPage *self, const char *name, const char *typed)
{
  GPtrArray *forms = ponder_page_private (self)->forms;

  for (guint i = 0; i < forms->len; i++)
    ponder_form_set (forms->pdata[i], name, typed);
}

JsonObject *
ponder_page_make_params (PonderPage *self, const char *action)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  g_autoptr (GError) error = NULL;
  guint index = priv->chosen;

  if (action != NULL
      && !g_ptr_array_find (
          priv->actions,
          ponder_module_find_action (PONDER_PAGE_GET_CLASS (self)->module, action, NULL), &index))
    g_return_val_if_reached (NULL);

  JsonObject *params = ponder_form_read (priv->forms->pdata[index], &error);
  ponder_page_complain (self, error != NULL ? error->message : NULL);
  if (params != NULL)
    PONDER_PAGE_GET_CLASS (self)->to_params (self, priv->actions->pdata[index], params);
  return params;
}

static void
on_options_changed (PonderPage *self)
{
  g_signal_emit (self, options_changed_signal, 0);
}

static void
on_action_chosen (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);

  priv->chosen = gtk_drop_down_get_selected (GTK_DROP_DOWN (priv->action_chooser));
  adw_bin_set_child (ADW_BIN (priv->form_holder), priv->forms->pdata[priv->chosen]);
  ponder_page_show_earlier (self);
  on_options_changed (self);
}

void
ponder_page_leave_training (PonderPage *self)
{
  if (ponder_page_chosen_action (self)->flags & PONDER_ACTION_TRAINS)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (ponder_page_private (self)->action_chooser), 0);
}

static void
offer_action (PonderPage *self, const PonderAction *action, GtkStringList *summaries)
{
  PonderPageClass *class = PONDER_PAGE_GET_CLASS (self);
  PonderPagePrivate *priv = ponder_page_private (self);
  PonderForm *form =
      g_object_ref_sink (ponder_form_new (action, class->own_options, class->sliders));

  if (class->module->word_step != NULL && !(action->flags & PONDER_ACTION_TRAINS))
    ponder_form_set (form, "trace", "true");
  g_signal_connect_object (form, "changed", G_CALLBACK (on_options_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (form, "slid", G_CALLBACK (ponder_page_preview), self, G_CONNECT_SWAPPED);
  g_ptr_array_add (priv->actions, (gpointer) action);
  g_ptr_array_add (priv->forms, form);
  gtk_string_list_append (summaries, _ (action->title != NULL ? action->title : action->summary));
}

static void
offer_actions (PonderPage *self)
{
  PonderPageClass *class = PONDER_PAGE_GET_CLASS (self);
  PonderPagePrivate *priv = ponder_page_private (self);
  g_autoptr (GtkStringList) summaries = gtk_string_list_new (NULL);

  if (class->actions == NULL)
    offer_action (self, class->module->actions, summaries);
  for (const char *const *name = class->actions; name != NULL && *name != NULL; name++)
    offer_action (self, ponder_module_find_action (class->module, *name, NULL), summaries);

  gtk_drop_down_set_model (GTK_DROP_DOWN (priv->action_chooser), G_LIST_MODEL (summaries));
  gtk_widget_set_visible (priv->action_chooser, priv->actions->len > 1);
  adw_bin_set_child (ADW_BIN (priv->form_holder), priv->forms->pdata[0]);
  g_signal_connect_swapped (priv->action_chooser, "notify::selected", G_CALLBACK (on_action_chosen),
                            self);
}

static GtkWidget *
make_examples_button (PonderPage *self)
{
  GPtrArray *actions = ponder_page_private (self)->actions;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < actions->len; i++)
    {
      const PonderAction *action = actions->pdata[i];
      gboolean is_repeated =
          i > 0 && action->examples == ((const PonderAction *) actions->pdata[0])->examples;
      g_autoptr (GMenu) section = g_menu_new ();
      for (const PonderExample *example = action->examples;
           !is_repeated && example != NULL && example->name != NULL; example++)
        {
          g_autoptr (GMenuItem) item = g_menu_item_new (_ (example->title), NULL);
          g_menu_item_set_action_and_target (item, "page.example", "(us)", i, example->name);
          g_menu_append_item (section, item);
        }
      g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
    }
  return ponder_menu_button_new (_ ("Examples"), NULL,
                                 gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
}

static GtkWidget *
make_header (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  AdwHeaderBar *header =
      g_object_new (ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE, NULL);
  GtkWidget *run = ponder_button_new (_ ("Run"), NULL, "page.run");

  priv->title = ADW_WINDOW_TITLE (
      adw_window_title_new (_ (PONDER_PAGE_GET_CLASS (self)->module->title), NULL));
  adw_header_bar_set_title_widget (header, GTK_WIDGET (priv->title));
  adw_header_bar_pack_start (header,
                             ponder_button_new (_ ("Open"), "document-open-symbolic", "page.open"));
  adw_header_bar_pack_start (header,
                             ponder_button_new (_ ("Save"), "document-save-symbolic", "page.save"));
  adw_header_bar_pack_start (header,
                             ponder_button_new (_ ("Undo"), "edit-undo-symbolic", "page.undo"));
  adw_header_bar_pack_start (header,
                             ponder_button_new (_ ("Redo"), "edit-redo-symbolic", "page.redo"));
  adw_header_bar_pack_start (header, make_examples_button (self));

  gtk_widget_add_css_class (GTK_WIDGET (header), "tools");
  gtk_widget_add_css_class (run, "suggested-action");
  gtk_widget_set_size_request (run, 72, -1);
  adw_header_bar_pack_end (header, ponder_page_make_export_button (self));
  adw_header_bar_pack_end (header, ponder_button_new (_ ("Cancel"), NULL, "page.cancel"));
  adw_header_bar_pack_end (header,
                           priv->pause = ponder_button_new (_ ("Pause"), NULL, "page.pause"));
  adw_header_bar_pack_end (header, run);
  return GTK_WIDGET (header);
}

/* Appends `child` to `box`, and gives it back. */
static gpointer
add (GtkWidget *box, gpointer child)
{
  gtk_box_append (GTK_BOX (box), child);
  return child;
}

static GtkWidget *
make_stage (PonderPagePrivate *priv)
{
  GtkWidget *stage = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);

  priv->tools = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 6);
  gtk_widget_add_css_class (priv->tools, "tools");
  ponder_wrap_children (add (stage, priv->tools));

  add (stage, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  priv->complaint = add (stage, ponder_label_new (NULL, "complaint"));
  g_object_set (priv->complaint, "visible", FALSE, "selectable", TRUE, NULL);
  priv->view = add (stage, g_object_new (ADW_TYPE_BIN, "hexpand", TRUE, "vexpand", TRUE, NULL));
  add (stage, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));

  /* Of a fixed height, so that the picture holds still as the words change. */
  priv->steps = add (stage, ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0));
  priv->words = ponder_label_new (NULL, "words");
  gtk_label_set_yalign (GTK_LABEL (priv->words), 0);
  add (priv->steps,
       g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", priv->words, "hscrollbar-policy",
                     GTK_POLICY_NEVER, "height-request", 70, NULL));
  ponder_set_accessible_name (gtk_widget_get_first_child (priv->steps), _ ("What the step did"));
  priv->timeline = add (priv->steps, g_object_new (PONDER_TYPE_TIMELINE, "margin-start", 6,
                                                   "margin-end", 6, "margin-bottom", 6, NULL));
  return stage;
}

static GtkWidget *
make_panel (PonderPagePrivate *priv)
{
  GtkWidget *panel = ponder_box_new (GTK_ORIENTATION_VERTICAL, 12, 12);

  priv->action_chooser = add (panel, gtk_drop_down_new (NULL, NULL));
  ponder_set_accessible_name (priv->action_chooser, _ ("Action"));
  priv->form_holder = add (panel, adw_bin_new ());
  priv->outcome =
      add (panel, g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                "css-classes", (const char *[]){ "card", "padded", NULL }, NULL));
  priv->headline = add (priv->outcome, ponder_label_new (NULL, "heading"));
  priv->details = add (priv->outcome, ponder_label_new (NULL, "note"));
  priv->progress = add (priv->outcome, gtk_progress_bar_new ());
  priv->warnings = add (priv->outcome, ponder_label_new (NULL, "warning"));
  priv->cards = add (panel, g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                          "spacing", 12, "visible", FALSE, NULL));
  priv->charts = add (panel, g_object_new (PONDER_TYPE_CHARTS, NULL));
  priv->comparison = add (panel, adw_bin_new ());
  add (panel, ponder_button_new (_ ("Copy as Command"), NULL, "page.copy-command"));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", panel, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "width-request", PANEL_WIDTH, "hexpand", FALSE, NULL);
}

/* The class is known only now, after the subclass's init. */
static void
constructed (GObject *object)
{
  PonderPage *self = PONDER_PAGE (object);

  G_OBJECT_CLASS (ponder_page_parent_class)->constructed (object);
  offer_actions (self);
  gtk_widget_set_visible (GTK_WIDGET (ponder_page_private (self)->timeline),
                          PONDER_PAGE_GET_CLASS (self)->module->word_step != NULL);
  gtk_box_prepend (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), make_header (self));
  ponder_page_files_init (self);
  ponder_page_runs_init (self);
  ponder_page_check_init (self);
  ponder_page_open_example (self, ponder_page_chosen_action (self),
                            ponder_page_chosen_action (self)->examples->name);
}

static void
dispose (GObject *object)
{
  PonderPagePrivate *priv = ponder_page_private (PONDER_PAGE (object));

  if (priv->run != NULL)
    g_signal_handlers_disconnect_by_data (priv->run, object);
  g_clear_pointer (&priv->previewer, ponder_asker_free);
  G_OBJECT_CLASS (ponder_page_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  PonderPagePrivate *priv = ponder_page_private (PONDER_PAGE (object));

  g_clear_object (&priv->run);
  g_clear_object (&priv->rival.run);
  ponder_document_free (priv->document);
  g_clear_pointer (&priv->earlier, g_ptr_array_unref);
  g_ptr_array_unref (priv->actions);
  g_ptr_array_unref (priv->forms);
  g_free (priv->exported);
  G_OBJECT_CLASS (ponder_page_parent_class)->finalize (object);
}

static void
ponder_page_class_init (PonderPageClass *class)
{
  G_OBJECT_CLASS (class)->constructed = constructed;
  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  options_changed_signal = g_signal_new ("options-changed", PONDER_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  ponder_page_files_class_init (class);
  ponder_page_runs_class_init (class);
  ponder_page_check_class_init (class);
  ponder_page_export_class_init (class);
}

static void
ponder_page_init (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  GtkWidget *whole = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);
  GtkWidget *body = add (whole, ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 0, 0));

  priv->document = ponder_document_new ();
  priv->actions = g_ptr_array_new ();
  priv->forms = g_ptr_array_new_with_free_func (g_object_unref);
  add (body, make_stage (priv));
  add (body, gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  add (body, make_panel (priv));
  adw_bin_set_child (ADW_BIN (self), whole);
}
