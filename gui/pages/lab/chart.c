#include "gui/pages/lab/chart.h"

#include "gui/draw/shapes.h"
#include "gui/pages/lab/guess.h"

struct _PonderLabChart
{
  GtkBox parent;
  GtkWidget *area, *tools, *choosers;
  GtkDropDown *kind, *x, *y, *series;
  GtkToggleButton *log_x, *log_y;

  /* For each varied column, a box with its name and a chooser of all its values or one. */
  GtkWidget *filter_bar;
  GPtrArray *filters;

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
  if (self->pivot != NULL)
    ponder_lab_draw (&picture, cr, palette, width, height);
  else
    ponder_draw_text (cr, width / 2.0, height / 2.0, (PonderTextStyle){ 15, 0.5, width - 24 },
                      _ ("Run the experiment, or open a CSV file"));
}

/* Offers a filter for each varied column that is on no axis, and fills `only` from them. */
static void
read_filters (PonderLabChart *self, const PonderPivotChoice *choice, const char **only)
{
  gboolean has_any = FALSE;

  for (guint i = 0; i < self->filters->len; i++)
    {
      GtkDropDown *filter = self->filters->pdata[i];
      gboolean is_free = i != choice->x && (int) i != choice->series;

      has_any |= is_free;
      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (filter)), is_free);
      if (is_free && gtk_drop_down_get_selected (filter) > 0)
        only[i] = gtk_string_object_get_string (gtk_drop_down_get_selected_item (filter));
    }
  gtk_widget_set_visible (self->filter_bar, has_any);
}

static void
refresh (PonderLabChart *self)
{
  g_clear_pointer (&self->pivot, ponder_pivot_free);
  if (self->ledger != NULL)
    {
      g_autofree const char **only = g_new0 (const char *, self->filters->len + 1);
      PonderPivotChoice choice = { gtk_drop_down_get_selected (self->x),
                                   gtk_drop_down_get_selected (self->y),
                                   (int) gtk_drop_down_get_selected (self->series) - 1,
                                   self->filters->len, only };

      read_filters (self, &choice, only);
      self->pivot = ponder_pivot_new (self->ledger, &choice);
    }
  gtk_widget_set_visible (self->choosers, self->pivot != NULL);
  gtk_widget_set_sensitive (self->tools, self->pivot != NULL);
  gtk_widget_queue_draw (self->area);
}

static void
offer_log_x (PonderLabChart *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->log_x),
                            self->pivot != NULL && self->pivot->x.numbers != NULL
                                && get_picture (self).kind == PONDER_CHART_LINES);
}

static void
on_chosen (PonderLabChart *self)
{
  if (self->is_guessing)
    return;
  self->is_set = self->ledger != NULL;
  refresh (self);
  offer_log_x (self);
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
add_chooser (PonderLabChart *self, GtkWidget *bar, const char *word, const char *name,
             const char *first)
{
  GtkDropDown *chooser = make_chooser (self, name, (const char *[]){ first, NULL });
  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);

  gtk_box_append (GTK_BOX (box), gtk_label_new (word));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (chooser));
  gtk_box_append (GTK_BOX (bar), box);
  return chooser;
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

static void
make_filters (PonderLabChart *self)
{
  for (GtkWidget *box; (box = gtk_widget_get_first_child (self->filter_bar)) != NULL;)
    gtk_box_remove (GTK_BOX (self->filter_bar), box);
  g_ptr_array_set_size (self->filters, 0);
  for (guint i = 0; i < ponder_lab_count_varied (self->ledger); i++)
    {
      const char *column = ponder_ledger_name (self->ledger, i);
      g_autofree char *word = g_strdup_printf (_ ("with %s"), column);
      g_autofree char *name = g_strdup_printf (_ ("Values of %s"), column);

      g_ptr_array_add (self->filters, add_chooser (self, self->filter_bar, word, name, _ ("All")));
    }
}

/* Values are only ever added, as rows come, so that what is chosen stays. */
static void
fill_filter (PonderLabChart *self, guint column)
{
  GtkStringList *values = GTK_STRING_LIST (gtk_drop_down_get_model (self->filters->pdata[column]));
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 1; gtk_string_list_get_string (values, i) != NULL; i++)
    g_hash_table_add (listed, (gpointer) gtk_string_list_get_string (values, i));
  for (guint row = 0;
       row < self->ledger->n_rows && g_hash_table_size (listed) < PONDER_PIVOT_MAX_SERIES; row++)
    {
      const char *value = ponder_ledger_text (self->ledger, row, column);
      if (!g_hash_table_contains (listed, value) && g_hash_table_add (listed, (gpointer) value))
        gtk_string_list_append (values, value);
    }
}

static void
guess (PonderLabChart *self, const char *y)
{
  PonderPivotChoice choice = ponder_lab_guess_columns (self->ledger, y);

  gtk_drop_down_set_selected (self->x, choice.x);
  gtk_drop_down_set_selected (self->y, choice.y);
  gtk_drop_down_set_selected (self->series, (guint) (choice.series + 1));
  refresh (self);

  PonderLabPicture picture = ponder_lab_guess_picture (self->pivot);
  gtk_drop_down_set_selected (self->kind, picture.kind);
  gtk_toggle_button_set_active (self->log_x, picture.is_log_x);
  gtk_toggle_button_set_active (self->log_y, picture.is_log_y);
}

void
ponder_lab_chart_show (PonderLabChart *self, const PonderLedger *ledger, const char *y)
{
  g_autoptr (GString) heading = g_string_new (NULL);
  gboolean goes_on = self->ledger != NULL;

  for (guint i = 0; ledger != NULL && i < ledger->n_columns; i++)
    g_string_append_printf (heading, "%s\n", ponder_ledger_name (ledger, i));
  self->ledger = ledger;
  self->is_guessing = TRUE;
  if (ledger != NULL && g_strcmp0 (heading->str, self->heading) != 0)
    {
      g_free (self->heading);
      self->heading = g_strdup (heading->str);
      self->is_set = goes_on = FALSE;
      list_columns (self);
    }
  if (ledger != NULL && !goes_on)
    make_filters (self);
  for (guint i = 0; ledger != NULL && i < self->filters->len; i++)
    fill_filter (self, i);
  if (ledger != NULL && !self->is_set)
    guess (self, y);
  else
    refresh (self);
  self->is_guessing = FALSE;
  offer_log_x (self);
}

static gboolean
print_chart (PonderPaper *paper, gconstpointer exhibit, GError **error)
{
  PonderLabPicture picture = get_picture (((const PonderExhibit *) exhibit)->owner);

  ponder_lab_print (&picture, paper);
  return TRUE;
}

static char *
tabulate_chart (const PonderExhibit *exhibit, GError **error)
{
  return ponder_pivot_to_csv (PONDER_LAB_CHART (exhibit->owner)->pivot);
}

void
ponder_lab_chart_list_exhibits (PonderLabChart *self, GArray *exhibits)
{
  g_array_append_vals (exhibits,
                       &(PonderExhibit){ "chart", _ ("Chart"), print_chart, tabulate_chart, self },
                       self->pivot != NULL);
}

static GtkToggleButton *
add_toggle (PonderLabChart *self, const char *name)
{
  GtkWidget *toggle = gtk_toggle_button_new_with_label (name);

  ponder_set_accessible_name (toggle, name);
  g_signal_connect_object (toggle, "toggled", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->tools), toggle);
  return GTK_TOGGLE_BUTTON (toggle);
}

static GtkWidget *
make_choosers (PonderLabChart *self)
{
  GtkWidget *bars = ponder_box_new (GTK_ORIENTATION_VERTICAL, 6, 6);
  GtkWidget *bar = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);

  self->y = add_chooser (self, bar, _ ("Show"), _ ("What is measured"), NULL);
  self->x = add_chooser (self, bar, _ ("by"), _ ("Along the axis"), NULL);
  self->series = add_chooser (self, bar, _ ("and"), _ ("Series"), NULL);
  self->filter_bar = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);
  gtk_box_append (GTK_BOX (bars), bar);
  gtk_box_append (GTK_BOX (bars), self->filter_bar);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", bars, "vscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}

PonderLabChart *
ponder_lab_chart_new (PonderPage *page)
{
  PonderLabChart *self =
      g_object_new (PONDER_TYPE_LAB_CHART, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->tools = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);
  self->kind =
      make_chooser (self, _ ("Kind of chart"),
                    (const char *[]){ C_ ("chart", "Lines"), _ ("Bars"), _ ("Heat map"), NULL });
  gtk_box_append (GTK_BOX (self->tools), GTK_WIDGET (self->kind));
  self->log_x = add_toggle (self, _ ("Log X"));
  self->log_y = add_toggle (self, _ ("Log Y"));
  ponder_page_add_tool (page, self->tools);

  self->choosers = make_choosers (self);
  self->area = ponder_drawing_new (_ ("Chart"), draw, self);
  g_object_set (self->area, "vexpand", TRUE, "content-height", 180, NULL);
  gtk_box_append (GTK_BOX (self), self->choosers);
  gtk_box_append (GTK_BOX (self), self->area);
  refresh (self);
  return self;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_LAB_CHART (object)->pivot, ponder_pivot_free);
  g_ptr_array_unref (PONDER_LAB_CHART (object)->filters);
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
  self->filters = g_ptr_array_new ();
}
