#include "gui/pages/lab/chart.h"

#include <math.h>

#include "gui/draw/export.h"
#include "gui/draw/shapes.h"
#include "gui/pages/lab/picture.h"

#define EXPORTED_WIDTH 720
#define EXPORTED_HEIGHT 450

/* A column that spans this factor starts on a logarithmic axis. */
#define WIDE_SPAN 300

struct _PonderLabChart
{
  GtkBox parent;
  PonderPage *page;
  GtkWidget *area, *choosers, *export;
  GtkDropDown *kind, *x, *y, *series;
  GtkToggleButton *log_x, *log_y;

  const PonderLedger *ledger;
  PonderPivot *pivot;
  char *heading;   /* the names of the ledger's columns, a line each */
  gboolean is_set; /* by the user, and not by a guess */
  gboolean is_guessing;
};

G_DEFINE_FINAL_TYPE (PonderLabChart, ponder_lab_chart, GTK_TYPE_BOX)

static PonderLabPicture
get_picture (PonderLabChart *self)
{
  return (PonderLabPicture){ self->pivot, gtk_drop_down_get_selected (self->kind),
                             gtk_toggle_button_get_active (self->log_x),
                             gtk_toggle_button_get_active (self->log_y) };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PonderLabChart *self = data;
  PonderLabPicture picture = get_picture (self);
  const PonderPalette *palette = ponder_palette_current ();

  ponder_set_colour (cr, palette->surface);
  cairo_paint (cr);
  ponder_set_colour (cr, palette->faint_text);
  if (self->pivot == NULL)
    ponder_draw_text (cr, width / 2.0, height / 2.0, (PonderTextStyle){ 15, 0.5, width - 24 },
                      _ ("Run the experiment, or open a CSV file"));
  else if (self->pivot->is_cut)
    ponder_draw_text (cr, width - 8, height - 14, (PonderTextStyle){ 11, 1 },
                      _ ("Only the first values are shown"));
  if (self->pivot != NULL)
    ponder_lab_draw (cr, palette, width, height, &picture);
}

static void
refresh (PonderLabChart *self)
{
  g_clear_pointer (&self->pivot, ponder_pivot_free);
  if (self->ledger != NULL)
    self->pivot = ponder_pivot_new (self->ledger, gtk_drop_down_get_selected (self->x),
                                    gtk_drop_down_get_selected (self->y),
                                    (int) gtk_drop_down_get_selected (self->series) - 1);
  gtk_widget_set_visible (self->choosers, self->pivot != NULL);
  gtk_widget_set_sensitive (self->export, self->pivot != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->log_x),
                            self->pivot != NULL && self->pivot->x.numbers != NULL
                                && get_picture (self).kind == PONDER_CHART_LINES);
  gtk_widget_queue_draw (self->area);
}

static void
on_chosen (PonderLabChart *self)
{
  if (self->is_guessing)
    return;
  self->is_set = self->ledger != NULL;
  refresh (self);
}

static void
list_columns (PonderLabChart *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) optional = gtk_string_list_new ((const char *[]){ _ ("None"), NULL });

  for (guint i = 0; i < self->ledger->n_columns; i++)
    {
      gtk_string_list_append (names, ponder_ledger_name (self->ledger, i));
      gtk_string_list_append (optional, ponder_ledger_name (self->ledger, i));
    }
  gtk_drop_down_set_model (self->x, G_LIST_MODEL (names));
  gtk_drop_down_set_model (self->y, G_LIST_MODEL (names));
  gtk_drop_down_set_model (self->series, G_LIST_MODEL (optional));
}

static gboolean
is_wide (const PonderLedger *ledger, guint column)
{
  double least = INFINITY, greatest = 0;

  for (guint row = 0; row < ledger->n_rows; row++)
    {
      least = fmin (least, ponder_ledger_number (ledger, row, column));
      greatest = fmax (greatest, ponder_ledger_number (ledger, row, column));
    }
  return least > 0 && greatest > WIDE_SPAN * least;
}

/* In a sweep's table what was varied comes before `seed`. Of that, numbers go along the axis. */
static void
guess (PonderLabChart *self, const char *y_name)
{
  const PonderLedger *ledger = self->ledger;
  int seed = ponder_ledger_find (ledger, "seed"), y = ponder_ledger_find (ledger, y_name);
  guint n_varied = seed >= 0 ? (guint) seed : 1, x = MAX (n_varied, 1) - 1;

  for (guint i = 0; i < n_varied; i++)
    x = ponder_ledger_is_numeric (ledger, i) ? i : x;
  for (guint i = (guint) MAX (seed, 0) + 1; y < 0 && i < ledger->n_columns; i++)
    y = ponder_ledger_is_numeric (ledger, i) ? (int) i : y;

  gboolean is_numeric = ponder_ledger_is_numeric (ledger, x);
  gtk_drop_down_set_selected (self->x, x);
  gtk_drop_down_set_selected (self->y, (guint) MAX (y, 0));
  gtk_drop_down_set_selected (self->series, n_varied < 2 ? 0 : x == 0 ? 2 : 1);
  gtk_drop_down_set_selected (self->kind, is_numeric ? PONDER_CHART_LINES : PONDER_CHART_BARS);
  gtk_toggle_button_set_active (self->log_x, is_numeric && is_wide (ledger, x));
  gtk_toggle_button_set_active (self->log_y, is_wide (ledger, (guint) MAX (y, 0)));
}

void
ponder_lab_chart_show (PonderLabChart *self, const PonderLedger *ledger, const char *y)
{
  g_autoptr (GString) heading = g_string_new (NULL);

  for (guint i = 0; ledger != NULL && i < ledger->n_columns; i++)
    g_string_append_printf (heading, "%s\n", ponder_ledger_name (ledger, i));
  self->ledger = ledger;
  self->is_guessing = TRUE;
  if (ledger != NULL && g_strcmp0 (heading->str, self->heading) != 0)
    {
      g_free (self->heading);
      self->heading = g_strdup (heading->str);
      self->is_set = FALSE;
      list_columns (self);
    }
  if (ledger != NULL && !self->is_set)
    guess (self, y);
  self->is_guessing = FALSE;
  refresh (self);
}

static void
export_to (GtkWidget *widget, const char *path)
{
  PonderLabChart *self = PONDER_LAB_CHART (widget);
  PonderLabPicture picture = get_picture (self);
  g_autoptr (GError) error = NULL;

  if (self->pivot == NULL)
    return;

  g_autofree char *csv = ponder_pivot_to_csv (self->pivot);
  ponder_export (path, EXPORTED_WIDTH, EXPORTED_HEIGHT, ponder_lab_draw, &picture, csv, &error);
  ponder_page_complain (self->page, error != NULL ? error->message : NULL);
}

static void
on_export (GtkWidget *widget)
{
  ponder_choose_file (widget, "chart.svg", export_to);
}

static GtkDropDown *
make_chooser (PonderLabChart *self, const char *name, const char *const *choices)
{
  GtkWidget *chooser = gtk_drop_down_new_from_strings (choices);

  ponder_set_accessible_name (chooser, name);
  gtk_widget_set_tooltip_text (chooser, name);
  g_signal_connect_object (chooser, "notify::selected", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);
  return GTK_DROP_DOWN (chooser);
}

static GtkDropDown *
add_column_chooser (PonderLabChart *self, GtkWidget *bar, const char *word, const char *name)
{
  GtkDropDown *chooser = make_chooser (self, name, (const char *[]){ NULL });

  gtk_box_append (GTK_BOX (bar), gtk_label_new (word));
  gtk_box_append (GTK_BOX (bar), GTK_WIDGET (chooser));
  return chooser;
}

static GtkToggleButton *
add_toggle (PonderLabChart *self, const char *name)
{
  GtkWidget *toggle = gtk_toggle_button_new_with_label (name);

  ponder_set_accessible_name (toggle, name);
  g_signal_connect_object (toggle, "toggled", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  ponder_page_add_tool (self->page, toggle);
  return GTK_TOGGLE_BUTTON (toggle);
}

PonderLabChart *
ponder_lab_chart_new (PonderPage *page)
{
  PonderLabChart *self =
      g_object_new (PONDER_TYPE_LAB_CHART, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *bar = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 6);

  self->page = page;
  self->kind =
      make_chooser (self, _ ("Kind of chart"),
                    (const char *[]){ C_ ("chart", "Lines"), _ ("Bars"), _ ("Heat map"), NULL });
  ponder_page_add_tool (page, GTK_WIDGET (self->kind));
  self->log_x = add_toggle (self, _ ("Log X"));
  self->log_y = add_toggle (self, _ ("Log Y"));
  self->export = ponder_button_new (_ ("Export"), NULL, NULL);
  gtk_widget_set_tooltip_text (self->export,
                               _ ("Save the chart as SVG, PDF or PNG, or its points as CSV"));
  g_signal_connect_object (self->export, "clicked", G_CALLBACK (on_export), self,
                           G_CONNECT_SWAPPED);
  ponder_page_add_tool (page, self->export);

  self->y = add_column_chooser (self, bar, _ ("Show"), _ ("What is measured"));
  self->x = add_column_chooser (self, bar, _ ("by"), _ ("Along the axis"));
  self->series = add_column_chooser (self, bar, _ ("and"), _ ("Series"));
  self->choosers = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", bar, "vscrollbar-policy",
                                 GTK_POLICY_NEVER, NULL);
  self->area = ponder_drawing_new (_ ("Chart"), draw, self);
  g_object_set (self->area, "vexpand", TRUE, "content-height", 200, NULL);
  gtk_box_append (GTK_BOX (self), self->choosers);
  gtk_box_append (GTK_BOX (self), self->area);
  refresh (self);
  return self;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_LAB_CHART (object)->pivot, ponder_pivot_free);
  g_free (PONDER_LAB_CHART (object)->heading);
  G_OBJECT_CLASS (ponder_lab_chart_parent_class)->finalize (object);
}

static void
ponder_lab_chart_class_init (PonderLabChartClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
ponder_lab_chart_init (PonderLabChart *self)
{
}
