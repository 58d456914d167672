/* The Networks page: the data and its editing, the layers, and which of three views shows. */
#include "gui/shell/page.h"

#include <math.h>

#include "common/base/numbers.h"
#include "common/problems/network/description.h"
#include "gui/pages/network/layers.h"
#include "gui/pages/network/picture.h"
#include "gui/pages/network/weights.h"

#define LONGEST_EDITED 100000 /* bytes of data */
#define PRINTED_WIDTH 880
#define PRINTED_HEIGHT 560

enum
{
  VIEW_PICTURE,
  VIEW_DATA,
  VIEW_WEIGHTS,
  N_VIEWS,
};

#define PONDER_TYPE_NETWORK_PAGE (ponder_network_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderNetworkPage, ponder_network_page, PONDER, NETWORK_PAGE, PonderPage)

struct _PonderNetworkPage
{
  PonderPage parent;
  GtkWidget *views[N_VIEWS], *drawing, *brush_box;
  guint view;
  GtkTextView *data;
  GtkDropDown *brush; /* the class of a new point */
  PonderLayers *layers;

  char *text;
  PonderSheet *sheet;
  PonderSheetFormat format; /* these two follow the form */
  GArray *hidden;
  PonderNetworkScene *scene;
  gboolean is_peeking, is_typing;
};

G_DEFINE_FINAL_TYPE (PonderNetworkPage, ponder_network_page, PONDER_TYPE_PAGE)

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderNetworkPage *self = PONDER_NETWORK_PAGE (page);

  g_clear_pointer (&self->scene, ponder_network_scene_free);
  self->scene = ponder_network_scene_new (self->sheet, self->hidden);
  if (run != NULL)
    {
      ponder_network_scene_show_view (self->scene, ponder_run_view (run));
      ponder_network_scene_show_result (self->scene, ponder_run_result (run));
    }
  ponder_weights_show (PONDER_WEIGHTS (self->views[VIEW_WEIGHTS]), run);
  gtk_widget_queue_draw (self->drawing);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  ponder_network_scene_show_view (PONDER_NETWORK_PAGE (page)->scene, view);
  gtk_widget_queue_draw (PONDER_NETWORK_PAGE (page)->drawing);
}

static void
show_step (PonderPage *page, PonderStep step)
{
  ponder_network_scene_show_step (PONDER_NETWORK_PAGE (page)->scene, step);
  gtk_widget_queue_draw (PONDER_NETWORK_PAGE (page)->drawing);
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  gboolean is_held_out = ponder_json_member (result, "validation_samples") != NULL;
  double accuracy =
      ponder_json_number (result, is_held_out ? "validation_accuracy" : "accuracy", NAN);
  double loss = ponder_json_number (result, is_held_out ? "validation_loss" : "loss", NAN);

  if (isnan (accuracy))
    return g_strdup_printf (is_held_out ? _ ("Loss %s on the validation rows")
                                        : _ ("Loss %s on the training rows"),
                            ponder_number_rounded (loss, 3).text);
  return g_strdup_printf (is_held_out ? _ ("%s%% of the validation rows right")
                                      : _ ("%s%% of the training rows right"),
                          ponder_number_rounded (100 * accuracy, 4).text);
}

static void
show_text (PonderNetworkPage *self)
{
  gsize length = strlen (self->text);
  const char *end = length > LONGEST_EDITED
                        ? g_utf8_find_prev_char (self->text, self->text + LONGEST_EDITED)
                        : self->text + length;
  g_autofree char *start = g_strndup (self->text, (gsize) (end - self->text));
  g_autofree char *shown =
      g_strconcat (start, *end != '\0' ? "…\n" : NULL,
                   _ ("This table is too long to show whole, or to edit here."), NULL);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->data), shown, -1);
  gtk_text_view_set_editable (self->data, *end == '\0');
}

/* A point is of the chosen class, or on a curve needs none. */
static void
show_brush (PonderNetworkPage *self)
{
  const GPtrArray *classes = ponder_sheet_classes (self->sheet);
  gboolean has_brush = classes != NULL && ponder_sheet_count_dimensions (self->sheet) == 2;
  guint chosen = gtk_drop_down_get_selected (self->brush);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; has_brush && i < classes->len; i++)
    gtk_string_list_append (names, classes->pdata[i]);
  gtk_drop_down_set_model (self->brush, G_LIST_MODEL (names));
  if (has_brush && chosen < classes->len)
    gtk_drop_down_set_selected (self->brush, chosen);
  gtk_widget_set_visible (self->brush_box, has_brush);
}

static gboolean
read_sheet (PonderPage *page, PonderReader *reader, GError **error)
{
  PonderNetworkPage *self = PONDER_NETWORK_PAGE (page);
  PonderSheet *sheet = ponder_sheet_read (reader, &self->format, error);

  if (sheet == NULL)
    return FALSE;
  g_clear_pointer (&self->scene, ponder_network_scene_free);
  g_clear_pointer (&self->sheet, ponder_sheet_free);
  g_free (self->text);
  self->sheet = sheet;
  self->text = g_strdup (ponder_reader_text (reader).text);
  ponder_page_clear_run (page);
  show_brush (self);
  if (!self->is_typing)
    show_text (self);
  return TRUE;
}

static char *
write_sheet (PonderPage *page)
{
  return g_strdup (PONDER_NETWORK_PAGE (page)->text);
}

static void
on_typed (PonderNetworkPage *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  ponder_page_complain (PONDER_PAGE (self), NULL);
  self->is_typing = TRUE;
  ponder_page_take_text (PONDER_PAGE (self), _ ("Data"), text);
  self->is_typing = FALSE;
}

/* To a thousandth of the span, or finer. */
static PonderDigits
round_within (double value, const GArray *span, gsize axis)
{
  double extent = ponder_item (span, 2 * axis + 1) - ponder_item (span, 2 * axis);

  return ponder_number_fixed (value, (int) CLAMP (ceil (3 - log10 (extent)), 0, 15));
}

static void
on_clicked (PonderNetworkPage *self, int n_presses, double x, double y)
{
  const GPtrArray *classes = ponder_sheet_classes (self->sheet);
  const char *before_target = strchr (self->text, '|') != NULL ? " | " : ",";
  PonderPoint at;

  if (self->sheet->n_columns != (classes != NULL ? 3U : 2U)
      || !ponder_network_locate (self->scene, gtk_widget_get_width (self->drawing),
                                 gtk_widget_get_height (self->drawing), (PonderPoint){ x, y }, &at))
    return;

  g_autoptr (GString) text = g_string_new (self->text);
  g_string_append_printf (text, "%s%s%s%s", g_str_has_suffix (self->text, "\n") ? "" : "\n",
                          round_within (at.x, self->scene->span, 0).text,
                          classes != NULL ? "," : before_target,
                          round_within (at.y, self->scene->span, 1).text);
  if (classes != NULL)
    ponder_sheet_append_cell (g_string_append (text, before_target),
                              classes->pdata[gtk_drop_down_get_selected (self->brush)]);
  ponder_page_take_text (PONDER_PAGE (self), _ ("Data"), g_string_append_c (text, '\n')->str);
}

static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  if (!PONDER_NETWORK_PAGE (page)->is_peeking)
    PONDER_PAGE_CLASS (ponder_network_page_parent_class)->to_params (page, action, params);
}

static PonderSheetFormat
read_format (JsonObject *params)
{
  const char *header = ponder_json_string (params, "header", "");

  return (PonderSheetFormat){ g_str_equal (header, "yes")  ? PONDER_HEADER_YES
                              : g_str_equal (header, "no") ? PONDER_HEADER_NO
                                                           : PONDER_HEADER_AUTO,
                              (guint) ponder_json_integer (params, "targets", 0),
                              ponder_json_boolean (params, "classes") };
}

/* Other layers, or other columns, are no longer those of the run on screen. */
static void
on_options_changed (PonderNetworkPage *self)
{
  PonderPage *page = PONDER_PAGE (self);

  self->is_peeking = TRUE;
  g_autoptr (JsonObject) params = ponder_page_make_params (page, NULL);
  self->is_peeking = FALSE;
  if (ponder_json_array (params, "hidden") == NULL)
    return;

  g_autoptr (GArray) before = g_steal_pointer (&self->hidden);
  PonderSheetFormat format = read_format (params);
  gboolean has_new_format = format.header != self->format.header
                            || format.n_targets != self->format.n_targets
                            || format.has_classes != self->format.has_classes;

  self->format = format;
  self->hidden = g_array_new (FALSE, FALSE, sizeof (double));
  ponder_json_flatten (ponder_json_member (params, "hidden"), self->hidden);
  ponder_layers_show (self->layers, self->hidden);
  if (self->sheet != NULL && has_new_format)
    {
      g_autoptr (PonderReader) reader = ponder_reader_new_for_text (_ ("Data"), self->text, NULL);
      read_sheet (page, reader, NULL); /* where that fails, so will Run, and say why */
    }
  if (self->sheet != NULL
      && (before->len != self->hidden->len
          || memcmp (before->data, self->hidden->data, before->len * sizeof (double)) != 0))
    ponder_page_clear_run (page);
}

static void
on_layers_changed (PonderNetworkPage *self)
{
  g_autofree char *typed = ponder_layers_type (self->layers);

  ponder_page_set_option (PONDER_PAGE (self), "hidden", typed);
}

static void
on_view_chosen (PonderNetworkPage *self)
{
  ponder_page_set_view (PONDER_PAGE (self), self->views[self->view]);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  ponder_network_draw (cr, ponder_palette_current (), PONDER_NETWORK_PAGE (self)->scene, width,
                       height);
}

/* The trace is thin even for a long training, and the timeline replays it. */
static void
constructed (GObject *object)
{
  G_OBJECT_CLASS (ponder_network_page_parent_class)->constructed (object);
  ponder_page_set_option (PONDER_PAGE (object), "trace", "true");
}

/* The last step is of the last network, and the result has the best. */
static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  PonderSheetFormat format = read_format (job->params);
  g_autoptr (PonderReader) reader = ponder_json_array (job->params, "hidden") != NULL
                                        ? ponder_still_open (job, NULL, error)
                                        : NULL;
  g_autoptr (PonderSheet) sheet =
      reader != NULL ? ponder_sheet_read (reader, &format, error) : NULL;
  g_autoptr (GArray) hidden = g_array_new (FALSE, FALSE, sizeof (double));

  if (sheet == NULL)
    return FALSE;
  ponder_json_flatten (ponder_json_member (job->params, "hidden"), hidden);

  PonderNetworkScene *scene = ponder_network_scene_new (sheet, hidden);
  if (job->asks_step)
    ponder_network_scene_show_step (scene, job->step);
  else
    ponder_network_scene_show_result (scene, job->answer);
  ponder_paper_begin (paper, PRINTED_WIDTH, PRINTED_HEIGHT);
  ponder_network_draw (paper->cr, paper->palette, scene, paper->width, paper->height);
  ponder_network_scene_free (scene);
  return TRUE;
}

static void
finalize (GObject *object)
{
  PonderNetworkPage *self = PONDER_NETWORK_PAGE (object);

  for (guint i = 0; i < N_VIEWS; i++)
    g_object_unref (self->views[i]);
  g_clear_pointer (&self->scene, ponder_network_scene_free);
  g_clear_pointer (&self->sheet, ponder_sheet_free);
  g_array_unref (self->hidden);
  g_free (self->text);
  G_OBJECT_CLASS (ponder_network_page_parent_class)->finalize (object);
}

static void
ponder_network_page_class_init (PonderNetworkPageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "confusion", .beside = "labels" },
    { "classes", "row,class", 1 },
    { "outputs" },
    { 0 },
  };
  static const char *const actions[] = { "train", "evolve", NULL };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->constructed = constructed;
  G_OBJECT_CLASS (class)->finalize = finalize;
  page->module = &ponder_network_module;
  page->group = PONDER_GROUP_LEARNING;
  page->introduction = N_ (
      "A network learns to give each row’s last column from the others. Open a table, or click to "
      "add points; build the layers; and press Run to watch it learn.");
  page->file_name = "data.csv";
  page->actions = actions;
  page->read = read_sheet;
  page->write = write_sheet;
  page->to_params = to_params;
  page->show_run = show_run;
  page->show_view = show_view;
  page->show_step = show_step;
  page->summarise = summarise;
  page->print_job = print_job;
  page->csv_layouts = csv_layouts;
}

static GtkWidget *
make_picture (PonderNetworkPage *self)
{
  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);
  GtkGesture *click = gtk_gesture_click_new ();

  self->drawing = ponder_drawing_new (_ ("The network and its data"), draw, self);
  self->layers = g_object_new (PONDER_TYPE_LAYERS, NULL);
  gtk_widget_set_vexpand (self->drawing, TRUE);
  gtk_widget_add_controller (self->drawing, GTK_EVENT_CONTROLLER (click));
  gtk_box_append (GTK_BOX (box), self->drawing);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->layers));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_clicked), self);
  g_signal_connect_swapped (self->layers, "changed", G_CALLBACK (on_layers_changed), self);
  return box;
}

static void
add_tools (PonderNetworkPage *self)
{
  static const char *const names[] = { N_ ("Picture"), N_ ("Data"), N_ ("Weights"), NULL };
  GtkWidget *tabs = ponder_tools_new (names, &self->view);

  for (GtkWidget *tab = gtk_widget_get_first_child (tabs); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    g_signal_connect_swapped (tab, "toggled", G_CALLBACK (on_view_chosen), self);
  self->brush = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  self->brush_box = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);
  ponder_set_accessible_name (self->brush, _ ("Class of a new point"));
  gtk_box_append (
      GTK_BOX (self->brush_box),
      g_object_new (GTK_TYPE_LABEL, "label", _ ("A click adds"), "margin-start", 6, NULL));
  gtk_box_append (GTK_BOX (self->brush_box), GTK_WIDGET (self->brush));
  ponder_page_add_tool (PONDER_PAGE (self), tabs);
  ponder_page_add_tool (PONDER_PAGE (self), self->brush_box);
}

static void
ponder_network_page_init (PonderNetworkPage *self)
{
  self->hidden = g_array_new (FALSE, FALSE, sizeof (double));
  self->views[VIEW_PICTURE] = make_picture (self);
  self->views[VIEW_DATA] = ponder_columns_new (_ ("The table"), &self->data);
  self->views[VIEW_WEIGHTS] = g_object_new (PONDER_TYPE_WEIGHTS, NULL);
  for (guint i = 0; i < N_VIEWS; i++)
    g_object_ref_sink (self->views[i]);
  add_tools (self);
  on_view_chosen (self);
  g_signal_connect_swapped (gtk_text_view_get_buffer (self->data), "end-user-action",
                            G_CALLBACK (on_typed), self);
  g_signal_connect (self, "options-changed", G_CALLBACK (on_options_changed), NULL);
}
