#include "gui/pages/lab/rows.h"

#include "common/base/numbers.h"
#include "gui/widgets/tab-stop.h"

#define WIDEST_CELL 60
#define LONGEST_FRACTION 10
#define LONGEST_TOOLTIP 2000
#define DIGITS 6

struct _PonderLabRows
{
  AdwBin parent;
  GtkColumnView *view;
  GtkWidget *title, *open;
  GtkStringList *items; /* an empty one for each row */
  GHashTable *cells;    /* the list items that are on screen, each with its column */
  const PonderLedger *ledger;
};

G_DEFINE_FINAL_TYPE (PonderLabRows, ponder_lab_rows, ADW_TYPE_BIN)

static guint activated_signal;

/* Long fractions are rounded, and long texts cut short. */
static char *
shorten (const char *text)
{
  double number;

  if (strchr (text, '.') != NULL && strlen (text) > LONGEST_FRACTION
      && ponder_parse_number (text, -1, &number))
    return g_strdup (ponder_number_rounded (number, DIGITS).text);
  if (g_utf8_strlen (text, -1) <= WIDEST_CELL)
    return g_strdup (text);
  return g_strdup_printf ("%.*s…", (int) (g_utf8_offset_to_pointer (text, WIDEST_CELL) - text),
                          text);
}

static void
fill_cell (gpointer item, gpointer column, gpointer data)
{
  const PonderLedger *ledger = PONDER_LAB_ROWS (data)->ledger;
  guint row = gtk_list_item_get_position (item), index = GPOINTER_TO_UINT (column);
  gboolean is_inside = ledger != NULL && row < ledger->n_rows && index < ledger->n_columns;
  const char *text = is_inside ? ponder_ledger_text (ledger, row, index) : "";
  g_autofree char *shown = shorten (text);
  GtkWidget *cell = gtk_widget_get_parent (gtk_list_item_get_child (item));

  /* The focus goes to the row, which has no name of its own. */
  if (index == 0 && cell != NULL && gtk_widget_get_parent (cell) != NULL)
    ponder_set_accessible_name (gtk_widget_get_parent (cell), shown);
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), shown);
  gtk_widget_set_tooltip_text (
      gtk_list_item_get_child (item),
      !g_str_equal (shown, text) && strlen (text) <= LONGEST_TOOLTIP ? text : NULL);
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "single-line-mode", TRUE, NULL);

  gtk_widget_add_css_class (label, "numeric");
  gtk_list_item_set_child (item, label);
}

static void
on_bind (GObject *factory, GtkListItem *item, PonderLabRows *self)
{
  g_hash_table_insert (self->cells, item, g_object_get_data (factory, "column"));
  fill_cell (item, g_object_get_data (factory, "column"), self);
}

static void
on_unbind (GObject *factory, GtkListItem *item, PonderLabRows *self)
{
  g_hash_table_remove (self->cells, item);
}

static void
add_column (PonderLabRows *self, guint index)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_object_set_data (G_OBJECT (factory), "column", GUINT_TO_POINTER (index));
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, 0);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, 0);

  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (NULL, factory);
  gtk_column_view_column_set_resizable (column, TRUE);
  gtk_column_view_append_column (self->view, column);
}

/* Columns are only ever added, and those to spare are hidden. */
static void
show_columns (PonderLabRows *self, guint count)
{
  GListModel *columns = gtk_column_view_get_columns (self->view);

  for (guint i = 0; i < MAX (count, g_list_model_get_n_items (columns)); i++)
    {
      if (i == g_list_model_get_n_items (columns))
        add_column (self, i);

      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, i);
      gtk_column_view_column_set_visible (column, i < count);
      if (i < count)
        gtk_column_view_column_set_title (column, ponder_ledger_name (self->ledger, i));
    }
}

/* Rows stay in place as the table fills, so the user can scroll meanwhile. */
void
ponder_lab_rows_show (PonderLabRows *self, const PonderLedger *ledger, const char *file)
{
  guint had = g_list_model_get_n_items (G_LIST_MODEL (self->items)),
        count = ledger != NULL ? ledger->n_rows : 0;
  g_autofree const char **added = g_new0 (const char *, count - MIN (had, count) + 1);
  g_autofree char *amount =
      g_strdup_printf (ngettext ("%s row", "%s rows", count), ponder_number_grouped (count).text);
  g_autofree char *title =
      g_strjoin (" · ", file != NULL ? file : amount, file != NULL ? amount : NULL, NULL);

  gtk_label_set_text (GTK_LABEL (self->title), title);
  gtk_widget_set_visible (self->open, file == NULL && count > 0);
  self->ledger = ledger;
  for (guint i = had; i < count; i++)
    added[i - had] = "";
  show_columns (self, ledger != NULL ? ledger->n_columns : 0);
  gtk_string_list_splice (self->items, MIN (had, count), had - MIN (had, count), added);
  g_hash_table_foreach (self->cells, fill_cell, self);
  gtk_widget_set_visible (GTK_WIDGET (self), ledger != NULL);
}

static void
on_activate (PonderLabRows *self, guint row)
{
  g_signal_emit (self, activated_signal, 0, row);
}

static void
on_open (PonderLabRows *self)
{
  on_activate (self, gtk_single_selection_get_selected (
                         GTK_SINGLE_SELECTION (gtk_column_view_get_model (self->view))));
}

static GtkWidget *
make_bar (PonderLabRows *self)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-start", 10, "margin-end", 4,
                                 "height-request", 38, NULL);

  self->title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_MIDDLE, NULL);
  self->open = ponder_button_new (_ ("Open as a Run"), NULL, NULL);
  gtk_widget_add_css_class (self->title, "heading");
  gtk_widget_add_css_class (self->open, "flat");
  gtk_widget_set_tooltip_text (self->open, _ ("Run the selected row again, on its own page"));
  g_signal_connect_swapped (self->open, "clicked", G_CALLBACK (on_open), self);
  gtk_box_append (GTK_BOX (bar), self->title);
  gtk_box_append (GTK_BOX (bar), self->open);
  return bar;
}

static void
finalize (GObject *object)
{
  g_hash_table_unref (PONDER_LAB_ROWS (object)->cells);
  G_OBJECT_CLASS (ponder_lab_rows_parent_class)->finalize (object);
}

static void
ponder_lab_rows_class_init (PonderLabRowsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  activated_signal = g_signal_new ("activated", PONDER_TYPE_LAB_ROWS, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ponder_lab_rows_init (PonderLabRows *self)
{
  GtkWidget *whole = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);

  self->cells = g_hash_table_new (NULL, NULL);
  self->items = gtk_string_list_new (NULL);
  self->view = GTK_COLUMN_VIEW (gtk_column_view_new (
      GTK_SELECTION_MODEL (gtk_single_selection_new (G_LIST_MODEL (self->items)))));
  gtk_column_view_set_reorderable (self->view, FALSE);
  gtk_widget_set_direction (GTK_WIDGET (self->view), GTK_TEXT_DIR_LTR); /* as in its file */
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "data-table");
  ponder_set_accessible_name (self->view, _ ("Runs"));
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activate), self);
  gtk_box_append (GTK_BOX (whole), make_bar (self));
  gtk_box_append (GTK_BOX (whole),
                  ponder_tab_stop_new (GTK_WIDGET (self->view), GTK_POLICY_AUTOMATIC));
  gtk_widget_set_size_request (gtk_widget_get_last_child (whole), -1, 130);
  adw_bin_set_child (ADW_BIN (self), whole);
}
