#include "gui/shell/jobs-page.h"

#include <math.h>

#include "common/protocol/registry.h"
#include "gui/shell/job-list.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/tab-stop.h"

#define IN(state) (1U << PONDER_STATE_##state)
#define LIVE (IN (QUEUED) | IN (RUNNING) | IN (PAUSED))

/* Removing a job that took longer than this is confirmed first. */
#define CHEAP_SECONDS 10

/* Each has a place of its own, so that a job that ends moves nothing under the pointer. */
static const struct
{
  const char *name, *icon, *method;
  guint states; /* in which it is offered */
} verbs[] = {
  { N_ ("Pause"), "media-playback-pause-symbolic", "job.pause", IN (QUEUED) | IN (RUNNING) },
  { N_ ("Resume"), "media-playback-start-symbolic", "job.resume",
    ~(IN (QUEUED) | IN (RUNNING) | IN (DONE) | IN (FAILED)) },
  { N_ ("Cancel"), "media-playback-stop-symbolic", "job.cancel", LIVE },
  { N_ ("Rerun"), "view-refresh-symbolic", "job.rerun", ~LIVE },
  { N_ ("Remove"), "user-trash-symbolic", "job.remove", ~LIVE },
};

#define PONDER_TYPE_JOB_ROW (ponder_job_row_get_type ())
G_DECLARE_FINAL_TYPE (PonderJobRow, ponder_job_row, PONDER, JOB_ROW, GtkBox)

struct _PonderJobRow
{
  GtkBox parent;
  PonderJobItem *item; /* while it is bound */
  GtkWidget *id, *module, *subject, *state, *details, *progress, *open;
  GtkWidget *buttons[G_N_ELEMENTS (verbs)];
};

G_DEFINE_FINAL_TYPE (PonderJobRow, ponder_job_row, GTK_TYPE_BOX)

static char *
word_details (PonderJobItem *item)
{
  JsonObject *record = ponder_job_item_record (item), *progress = ponder_job_item_progress (item);
  const PonderAction *action = ponder_record_action (record);
  const char *failure = ponder_json_string (ponder_json_object (record, "error"), "message", NULL);
  g_autofree char *metrics = ponder_figures_summarise (action != NULL ? action->metrics : NULL,
                                                       ponder_json_object (progress, "metrics"));

  if (failure != NULL)
    return g_strdup (failure);
  return g_strjoin (
      " · ",
      ponder_duration (
          ponder_json_number (progress, "elapsed", ponder_json_number (record, "wall_seconds", 0)))
          .text,
      *metrics != '\0' ? metrics : NULL, NULL);
}

/* The arrows give the focus to the list's own row, which has no name. */
static void
name_row (PonderJobRow *self)
{
  g_autofree char *name = g_strjoin (", ", gtk_label_get_text (GTK_LABEL (self->id)),
                                     gtk_label_get_text (GTK_LABEL (self->module)),
                                     gtk_label_get_text (GTK_LABEL (self->state)), NULL);

  ponder_set_accessible_name (gtk_widget_get_parent (GTK_WIDGET (self)), name);
}

static void
show_job (PonderJobRow *self)
{
  JsonObject *record = ponder_job_item_record (self->item);
  PonderState state = ponder_record_state (record);
  double fraction = ponder_json_number (ponder_job_item_progress (self->item), "fraction", NAN);
  g_autofree char *input = ponder_record_subject (record);
  g_autofree char *created = ponder_record_created (record);
  g_autofree char *subject = g_strjoin (" · ", created, ponder_json_string (record, "action", ""),
                                        *input != '\0' ? input : NULL, NULL);
  g_autofree char *details = word_details (self->item);
  const char *tone = state == PONDER_STATE_FAILED   ? "error"
                     : state == PONDER_STATE_DONE   ? "success"
                     : ponder_state_is_live (state) ? "accent"
                                                    : "warning";

  gtk_label_set_text (GTK_LABEL (self->id),
                      ponder_number ((double) ponder_record_id (record)).text);
  gtk_label_set_text (GTK_LABEL (self->module),
                      ponder_module_title (ponder_json_string (record, "module", "?")));
  gtk_label_set_text (GTK_LABEL (self->subject), subject);
  gtk_label_set_text (GTK_LABEL (self->state), ponder_state_label (state));
  gtk_widget_set_css_classes (self->state, (const char *[]){ "heading", tone, NULL });
  gtk_label_set_text (GTK_LABEL (self->details), details);
  name_row (self);
  gtk_widget_set_tooltip_text (self->details, state == PONDER_STATE_FAILED ? details : NULL);
  gtk_widget_set_visible (self->progress, fraction >= 0);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), fmax (fraction, 0));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->open), "x", ponder_record_id (record));
  for (guint i = 0; i < G_N_ELEMENTS (verbs); i++)
    gtk_widget_set_sensitive (self->buttons[i], (verbs[i].states >> state & 1) != 0);
}

static void
on_answer (gpointer window, JsonObject *record, const GError *error)
{
  if (error != NULL)
    ponder_toast (window, error->message);
}

static void
on_removal_answered (GtkWidget *dialog, const char *response, JsonObject *params)
{
  if (g_str_equal (response, "destroy"))
    ponder_link_call ("job.remove", params, NULL, NULL);
}

static void
ask_to_remove (PonderJobRow *self, JsonObject *params)
{
  g_autofree char *heading =
      g_strdup_printf (_ ("Remove Job %s?"), gtk_label_get_text (GTK_LABEL (self->id)));
  AdwMessageDialog *dialog =
      ponder_question_new (self, heading, _ ("Its result and any checkpoint are deleted."),
                           _ ("Keep"), _ ("Remove Job"), NULL);

  g_object_set_data_full (G_OBJECT (dialog), "params", json_object_ref (params),
                          (GDestroyNotify) json_object_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (on_removal_answered), params);
}

static void
on_clicked (GtkWidget *button, PonderJobRow *self)
{
  JsonObject *record = ponder_job_item_record (self->item);
  g_autoptr (JsonObject) params = ponder_params_for_job (ponder_record_id (record));
  guint index = 0;

  json_object_set_boolean_member (params, "background", ponder_json_boolean (record, "background"));
  while (self->buttons[index] != button)
    index++;
  if (g_str_equal (verbs[index].method, "job.remove")
      && ponder_json_number (record, "wall_seconds", 0) > CHEAP_SECONDS)
    ask_to_remove (self, params);
  else
    ponder_link_call (verbs[index].method, params,
                      gtk_widget_get_ancestor (button, GTK_TYPE_LIST_VIEW), on_answer);
}

static GtkWidget *
add_label (GtkWidget *box, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static GtkWidget *
add_column (PonderJobRow *self, GtkOrientation orientation)
{
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", orientation, "spacing", 2,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (self), column);
  return column;
}

static void
ponder_job_row_init (PonderJobRow *self)
{
  g_object_set (self, "spacing", 16, "margin-top", 6, "margin-bottom", 6, "margin-start", 6,
                "margin-end", 10, NULL);
  self->id = g_object_new (GTK_TYPE_LABEL, "width-chars", 5, "xalign", 1.0, "css-classes",
                           (const char *[]){ "dim-label", "numeric", NULL }, NULL);
  gtk_box_append (GTK_BOX (self), self->id);

  GtkWidget *what = add_column (self, GTK_ORIENTATION_VERTICAL),
            *how = add_column (self, GTK_ORIENTATION_VERTICAL),
            *buttons = add_column (self, GTK_ORIENTATION_HORIZONTAL);
  self->module = add_label (what, "heading");
  self->subject = add_label (what, "note");
  self->state = add_label (how, "heading");
  self->details = add_label (how, "note");
  gtk_box_append (GTK_BOX (how), self->progress = gtk_progress_bar_new ());

  /* Wider than the bar, so that the columns line up with it or without. */
  gtk_widget_set_size_request (what, 220, -1);
  gtk_widget_set_size_request (how, 220, -1);

  gtk_box_append (GTK_BOX (buttons), self->open = ponder_button_new (_ ("Open"), NULL, NULL));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (self->open), "app.open-job(int64 0)");
  for (guint i = 0; i < G_N_ELEMENTS (verbs); i++)
    {
      self->buttons[i] = ponder_button_new (_ (verbs[i].name), verbs[i].icon, NULL);
      gtk_widget_add_css_class (self->buttons[i], "flat");
      g_signal_connect (self->buttons[i], "clicked", G_CALLBACK (on_clicked), self);
      gtk_box_append (GTK_BOX (buttons), self->buttons[i]);
    }
}

static void
ponder_job_row_class_init (PonderJobRowClass *class)
{
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *slot)
{
  gtk_list_item_set_child (slot, g_object_new (PONDER_TYPE_JOB_ROW, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *slot)
{
  PonderJobRow *row = PONDER_JOB_ROW (gtk_list_item_get_child (slot));

  row->item = gtk_list_item_get_item (slot);
  g_signal_connect_swapped (row->item, "changed", G_CALLBACK (show_job), row);
  show_job (row);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *slot)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (slot),
                                        gtk_list_item_get_child (slot));
}

static void
on_activate (GtkWidget *view, guint position, GListModel *jobs)
{
  g_autoptr (PonderJobItem) item = g_list_model_get_item (jobs, position);

  gtk_widget_activate_action (view, "app.open-job", "x",
                              ponder_record_id (ponder_job_item_record (item)));
}

static void
on_jobs_changed (GListModel *jobs, guint position, guint n_removed, guint n_added, GtkWidget *view)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (view, ADW_TYPE_BIN);

  gtk_widget_set_visible (scroller, g_list_model_get_n_items (jobs) > 0);

  /* The list holds its top row in place, which would hide a new job above it. */
  if (position == 0 && n_added > 0
      && gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view))) == 0)
    gtk_widget_activate_action (view, "list.scroll-to-item", "u", 0);
}

GtkWidget *
ponder_jobs_page_new (GListStore *jobs)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *page = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);
  GtkWidget *empty = g_object_new (
      ADW_TYPE_STATUS_PAGE, "icon-name", "view-list-symbolic", "title", _ ("No Jobs Yet"),
      "description", _ ("Every run shows here, from this window, the command line or a script."),
      "vexpand", TRUE, NULL);

  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), NULL);

  GtkWidget *view = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (g_object_ref (G_LIST_MODEL (jobs)))), factory);
  GtkWidget *scroller = ponder_tab_stop_new (view, GTK_POLICY_NEVER);
  gtk_list_view_set_show_separators (GTK_LIST_VIEW (view), TRUE);
  g_signal_connect (view, "activate", G_CALLBACK (on_activate), jobs);
  g_signal_connect_object (jobs, "items-changed", G_CALLBACK (on_jobs_changed), view,
                           G_CONNECT_AFTER);
  on_jobs_changed (G_LIST_MODEL (jobs), 0, 0, 0, view);
  g_object_bind_property (scroller, "visible", empty, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);

  gtk_box_append (GTK_BOX (page), g_object_new (ADW_TYPE_HEADER_BAR, "title-widget",
                                                adw_window_title_new (_ ("Jobs"), NULL),
                                                "show-start-title-buttons", FALSE, NULL));
  gtk_box_append (GTK_BOX (page), scroller);
  gtk_box_append (GTK_BOX (page), empty);
  return page;
}
