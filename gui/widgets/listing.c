#include "gui/widgets/listing.h"

#include "common/base/numbers.h"

struct _PonderListing
{
  GtkBox parent;
  GtkWidget *title, *rest;
  GtkGrid *grid; /* with the headings in row 0, and further rows made as they are needed */
  const char *alignments;
  int n_rows;
};

G_DEFINE_FINAL_TYPE (PonderListing, ponder_listing, GTK_TYPE_BOX)

static GtkWidget *
get_cell (PonderListing *self, int row, int column)
{
  GtkWidget *cell = gtk_grid_get_child_at (self->grid, column, row);
  gboolean is_number = self->alignments[column] == '>';

  if (cell != NULL)
    return cell;
  cell = g_object_new (GTK_TYPE_LABEL, "xalign", is_number ? 1.0 : 0.0, "hexpand", !is_number,
                       "ellipsize", is_number ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (cell, row == 0 ? "note" : "numeric");
  gtk_grid_attach (self->grid, cell, column, row, 1, 1);
  return cell;
}

void
ponder_listing_begin (PonderListing *self, const char *title)
{
  gtk_label_set_text (GTK_LABEL (self->title), title);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  self->n_rows = 0;
}

void
ponder_listing_add (PonderListing *self, const char *const *cells, int first_bold)
{
  if (self->n_rows == PONDER_LISTING_MAX_ROWS)
    return;
  self->n_rows++;
  for (int column = 0; self->alignments[column] != '\0'; column++)
    {
      GtkWidget *cell = get_cell (self, self->n_rows, column);

      ponder_label_show (cell, cells[column]);
      (column >= first_bold ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (cell,
                                                                                       "heading");
    }
}

void
ponder_listing_end (PonderListing *self, gint64 n_rows)
{
  g_autofree char *rest =
      g_strdup_printf (_ ("and %s more"), ponder_number_grouped (n_rows - self->n_rows).text);

  for (int row = self->n_rows + 1; gtk_grid_get_child_at (self->grid, 0, row) != NULL; row++)
    for (int column = 0; self->alignments[column] != '\0'; column++)
      ponder_label_show (get_cell (self, row, column), NULL);
  ponder_label_show (self->rest, n_rows > self->n_rows ? rest : NULL);
}

static void
ponder_listing_class_init (PonderListingClass *class)
{
}

static void
ponder_listing_init (PonderListing *self)
{
  self->title = ponder_label_new (NULL, "heading");
  self->grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, NULL);
  self->rest = ponder_label_new (NULL, "note");
  gtk_box_append (GTK_BOX (self), self->title);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->grid));
  gtk_box_append (GTK_BOX (self), self->rest);
}

PonderListing *
ponder_listing_new (const char *const *headings, const char *alignments)
{
  PonderListing *self = g_object_new (
      PONDER_TYPE_LISTING, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "css-classes",
      (const char *[]){ "card", "padded", NULL }, "visible", FALSE, NULL);

  self->alignments = alignments;
  for (int column = 0; headings[column] != NULL; column++)
    gtk_label_set_text (GTK_LABEL (get_cell (self, 0, column)), _ (headings[column]));
  return self;
}
