#include "gui/shell/window.h"

#include "gui/shell/job-list.h"
#include "gui/shell/jobs-page.h"
#include "gui/shell/memory.h"
#include "gui/shell/pages.h"
#include "gui/shell/shortcuts.h"
#include "gui/widgets/direction.h"
#include "gui/widgets/tab-stop.h"

struct _PonderWindow
{
  AdwApplicationWindow parent;
  GtkListBox *sidebar;
  GtkWidget *holder, *banner, *banner_label;
  GListStore *jobs;
  GPtrArray *sleeves; /* by row, each with its page; NULL until first shown */
  guint n_settled;    /* while closing: the pages that have been asked about */
};

G_DEFINE_FINAL_TYPE (PonderWindow, ponder_window, ADW_TYPE_APPLICATION_WINDOW)

static gpointer
get_page (PonderWindow *self, guint index)
{
  return self->sleeves->pdata[index] != NULL ? adw_bin_get_child (self->sleeves->pdata[index])
                                             : NULL;
}

/* GTK 4.8 disables the buttons of a widget's own actions, for good, when the nearest ancestor with
 * actions changes. So a page stays in a sleeve that has some, and the sleeve is moved. */
static GtkWidget *
make_sleeve (GtkWidget *page)
{
  g_autoptr (GSimpleActionGroup) none = g_simple_action_group_new ();
  GtkWidget *sleeve = adw_bin_new ();

  gtk_widget_insert_action_group (sleeve, "sleeve", G_ACTION_GROUP (none));
  adw_bin_set_child (ADW_BIN (sleeve), page);
  return g_object_ref_sink (sleeve);
}

static GtkWidget *
show_page (PonderWindow *self, int index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->sidebar, index);

  gtk_list_box_select_row (self->sidebar, row);
  gtk_widget_grab_focus (GTK_WIDGET (row));
  return get_page (self, (guint) index);
}

/* Pages are swapped, since those that a GtkStack hides still look visible to screen readers. */
static void
on_row_selected (PonderWindow *self, GtkListBoxRow *row)
{
  if (row == NULL || self->sleeves == NULL)
    return;

  guint index = (guint) gtk_list_box_row_get_index (row);
  const PonderPageEntry *entry = ponder_pages_get (index);
  if (self->sleeves->pdata[index] == NULL)
    {
      self->sleeves->pdata[index] =
          make_sleeve (entry->type != 0 ? g_object_new (entry->type, NULL)
                                        : (gpointer) ponder_jobs_page_new (self->jobs));
      if (entry->type != 0)
        ponder_page_find_job (get_page (self, index));
    }
  adw_bin_set_child (ADW_BIN (self->holder), self->sleeves->pdata[index]);
  ponder_remember ("page", entry->name);
}

static void
on_job (gpointer owner, JsonObject *record, const GError *error)
{
  PonderWindow *self = owner;
  int index = ponder_pages_find (ponder_json_string (record, "module", NULL));

  if (index >= 0 && ponder_pages_get ((guint) index)->type != 0)
    ponder_page_open_job (PONDER_PAGE (show_page (self, index)), record);
  else
    ponder_toast (self->holder, error != NULL ? error->message : _ ("No page can show this job"));
}

void
ponder_window_open_job (PonderWindow *self, gint64 id)
{
  ponder_link_call_job ("job.get", id, self, on_job);
}

static gboolean
close_now (gpointer window)
{
  gtk_window_close (window);
  return G_SOURCE_REMOVE;
}

/* A dialog that is still answering must not see its parent go. */
static void
close_soon (GtkWindow *window)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, close_now, g_object_ref (window), g_object_unref);
}

static void
on_close_answered (PonderWindow *self, const char *response)
{
  PonderPage *page = get_page (self, self->n_settled);

  if (g_str_equal (response, "destroy"))
    {
      self->n_settled++;
      close_soon (GTK_WINDOW (self));
      return;
    }
  self->n_settled = 0;
  if (g_str_equal (response, "suggest"))
    ponder_page_save (page, close_soon);
}

static void
ask_to_save (PonderWindow *self, const char *name)
{
  g_autofree char *body = g_strdup_printf (_ ("“%s” has edits that are not saved."), name);
  AdwMessageDialog *dialog = ponder_question_new (
      self, _ ("Save Changes?"), body, _ ("Keep Editing"), _ ("Discard"), _ ("Save and Close"));

  g_signal_connect_object (dialog, "response", G_CALLBACK (on_close_answered), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
close_request (GtkWindow *window)
{
  PonderWindow *self = PONDER_WINDOW (window);

  for (; self->n_settled < self->sleeves->len; self->n_settled++)
    {
      gpointer page = get_page (self, self->n_settled);
      const char *name = PONDER_IS_PAGE (page) ? ponder_page_show_unsaved (page) : NULL;
      if (name != NULL)
        {
          show_page (self, (int) self->n_settled);
          ask_to_save (self, name);
          return TRUE;
        }
    }
  return GTK_WINDOW_CLASS (ponder_window_parent_class)->close_request (window);
}

static void
on_lost (PonderWindow *self, const char *why)
{
  gtk_label_set_text (GTK_LABEL (self->banner_label), why);
  gtk_widget_set_visible (self->banner, why != NULL);
}

static void
on_connected (PonderWindow *self)
{
  on_lost (self, NULL);
}

/* Goes round at either end. */
static void
turn_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PonderWindow *self = PONDER_WINDOW (widget);
  int index = gtk_list_box_row_get_index (gtk_list_box_get_selected_row (self->sidebar)),
      count = (int) self->sleeves->len;

  show_page (self, (index + (g_str_equal (action, "window.next-page") ? 1 : count - 1)) % count);
}

static gboolean
reveal_row (gpointer sidebar)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (sidebar);
  GtkAdjustment *scroll = gtk_list_box_get_adjustment (sidebar);
  graphene_rect_t at;

  if (row != NULL && scroll != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), sidebar, &at))
    gtk_adjustment_clamp_page (scroll, at.origin.y, at.origin.y + at.size.height);
  return G_SOURCE_REMOVE;
}

/* The first page is chosen before its row has a place, so the focus cannot bring that into view. */
static void
on_sidebar_resized (GtkListBox *sidebar)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, reveal_row, g_object_ref (sidebar), g_object_unref);
}

static void
head_group (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  guint index = (guint) gtk_list_box_row_get_index (row);
  PonderGroup group = ponder_pages_get (index)->group;

  if (gtk_list_box_row_get_header (row) == NULL
      && (index == 0 || ponder_pages_get (index - 1)->group != group))
    gtk_list_box_row_set_header (row, ponder_label_new (ponder_group_title (group), "group"));
}

static GtkWidget *
make_sidebar (PonderWindow *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "width-request", 150, NULL);
  AdwHeaderBar *header = g_object_new (ADW_TYPE_HEADER_BAR, "show-end-title-buttons", FALSE, NULL);
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("Keyboard Shortcuts"), "app.shortcuts");
  g_menu_append (menu, _ ("About Ponder"), "app.about");
  adw_header_bar_pack_end (
      header, ponder_menu_button_new (_ ("Main Menu"), "open-menu-symbolic",
                                      gtk_popover_menu_new_from_model (G_MENU_MODEL (menu))));

  self->sidebar =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, "css-classes",
                    (const char *[]){ "navigation-sidebar", NULL }, NULL);
  for (const PonderPageEntry *entry; (entry = ponder_pages_get (self->sleeves->len)) != NULL;
       g_ptr_array_add (self->sleeves, NULL))
    {
      GtkWidget *row = g_object_new (
          GTK_TYPE_LIST_BOX_ROW, "child",
          g_object_new (GTK_TYPE_LABEL, "label", entry->title, "xalign", 0.0, NULL), NULL);
      ponder_set_accessible_name (row, entry->title);
      gtk_list_box_append (self->sidebar, row);
    }
  gtk_list_box_set_header_func (self->sidebar, head_group, NULL, NULL);
  g_signal_connect_swapped (self->sidebar, "row-selected", G_CALLBACK (on_row_selected), self);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (header));
  gtk_box_append (GTK_BOX (box),
                  ponder_tab_stop_new (GTK_WIDGET (self->sidebar), GTK_POLICY_NEVER));
  g_signal_connect_object (gtk_list_box_get_adjustment (self->sidebar), "changed",
                           G_CALLBACK (on_sidebar_resized), self->sidebar, G_CONNECT_SWAPPED);
  return box;
}

static GtkWidget *
make_banner (PonderWindow *self)
{
  GtkWidget *start = ponder_button_new (_ ("Start the Daemon"), NULL, NULL);

  self->banner = g_object_new (GTK_TYPE_BOX, "spacing", 12, "visible", FALSE, "css-classes",
                               (const char *[]){ "complaint", NULL }, NULL);
  self->banner_label = ponder_label_new (NULL, NULL);
  gtk_widget_set_hexpand (self->banner_label, TRUE);
  g_signal_connect (start, "clicked", G_CALLBACK (ponder_link_connect), NULL);
  gtk_box_append (GTK_BOX (self->banner), self->banner_label);
  gtk_box_append (GTK_BOX (self->banner), start);
  return self->banner;
}

static void
release_sleeve (gpointer sleeve)
{
  if (sleeve != NULL)
    g_object_unref (sleeve);
}

static void
dispose (GObject *object)
{
  g_clear_pointer (&PONDER_WINDOW (object)->sleeves, g_ptr_array_unref);
  g_clear_object (&PONDER_WINDOW (object)->jobs);
  G_OBJECT_CLASS (ponder_window_parent_class)->dispose (object);
}

static void
ponder_window_class_init (PonderWindowClass *class)
{
  ponder_direction_keep_data ();
  G_OBJECT_CLASS (class)->dispose = dispose;
  GTK_WINDOW_CLASS (class)->close_request = close_request;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "window.next-page", NULL, turn_page);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "window.previous-page", NULL,
                                   turn_page);
}

static void
ponder_window_init (PonderWindow *self)
{
  GtkWidget *whole = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);
  GtkWidget *columns = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 0, 0);

  self->jobs = ponder_job_list_new ();
  self->sleeves = g_ptr_array_new_with_free_func (release_sleeve);
  self->holder = adw_bin_new ();
  gtk_box_append (GTK_BOX (columns), make_sidebar (self));
  gtk_box_append (GTK_BOX (columns), gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  gtk_box_append (GTK_BOX (columns), g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self->holder,
                                                   "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (whole), columns);
  gtk_box_append (GTK_BOX (whole), make_banner (self));
  g_object_set (self, "content", whole, "title", "Ponder", "icon-name", "org.ponder.Workbench",
                "default-width", 1280, "default-height", 820, NULL);

  ponder_shortcuts_install (GTK_WIDGET (self), self->holder);
  g_signal_connect_object (ponder_link_get (), "lost", G_CALLBACK (on_lost), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ponder_link_get (), "connected", G_CALLBACK (on_connected), self,
                           G_CONNECT_SWAPPED);
}

/* A file with no page named goes to one that claims it, or to the first that can read it, or else
 * to `usual`. */
static int
find_page_for (const char *path, int usual)
{
  const PonderPageEntry *entry;

  for (guint i = 0; (entry = ponder_pages_get (i)) != NULL; i++)
    {
      const PonderPageClass *class = entry->type != 0 ? g_type_class_peek (entry->type) : NULL;
      if (class != NULL && class->claims_path != NULL && class->claims_path (path))
        return (int) i;
    }
  for (guint i = 0; (entry = ponder_pages_get (i)) != NULL; i++)
    if (entry->type != 0 && ponder_page_type_can_open (entry->type, path))
      return (int) i;
  return ponder_pages_get ((guint) usual)->type != 0 ? usual : 0;
}

PonderWindow *
ponder_window_new (GtkApplication *application, const char *page, const char *path)
{
  PonderWindow *self = g_object_new (PONDER_TYPE_WINDOW, "application", application, NULL);
  g_autofree char *last = ponder_recall ("page");
  int index = MAX (ponder_pages_find (page != NULL ? page : last), 0);

  ponder_remember_size (GTK_WINDOW (self));
  ponder_link_connect ();
  index = page == NULL && path != NULL ? find_page_for (path, index) : index;

  GtkWidget *shown = show_page (self, index);
  if (path != NULL && PONDER_IS_PAGE (shown))
    ponder_page_open_file (PONDER_PAGE (shown), path);
  return self;
}
