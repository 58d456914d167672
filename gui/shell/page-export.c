/* The part of a page's frame that exports what is on screen. */
#include "gui/shell/page-private.h"

#include "gui/widgets/print.h"

static const char *const formats[] = { "SVG", "PDF", "PNG", "CSV" };

char *
ponder_page_class_tabulate (const PonderPageClass *class, const PonderStill *job, GError **error)
{
  if (class->tabulate_job != NULL)
    return class->tabulate_job (job, error);
  return job->answer != NULL ? ponder_answer_to_csv (
             job->answer, ponder_run_action (job->run)->name, class->csv_layouts, error)
                             : NULL;
}

static gboolean
print_view (PonderPaper *paper, gconstpointer exhibit, GError **error)
{
  ponder_widget_print (ponder_page_private (((const PonderExhibit *) exhibit)->owner)->view, paper);
  return TRUE;
}

static char *
tabulate_run (const PonderExhibit *exhibit, GError **error)
{
  PonderStill job = ponder_still_of (ponder_page_get_run (exhibit->owner));

  return ponder_page_class_tabulate (PONDER_PAGE_GET_CLASS (exhibit->owner), &job, error);
}

static GArray *
list_exhibits (PonderPage *self)
{
  PonderRun *run = ponder_page_get_run (self);
  GArray *exhibits = g_array_new (FALSE, FALSE, sizeof (PonderExhibit));

  g_array_append_vals (
      exhibits,
      &(PonderExhibit){ PONDER_EXHIBIT_PICTURE, _ ("Picture"),
                        ponder_widget_has_drawing (ponder_page_private (self)->view) ? print_view
                                                                                     : NULL,
                        ponder_run_answer (run) != NULL ? tabulate_run : NULL, self },
      1);
  if (PONDER_PAGE_GET_CLASS (self)->list_exhibits != NULL)
    PONDER_PAGE_GET_CLASS (self)->list_exhibits (self, exhibits);
  ponder_exhibits_add_charts (exhibits, run);
  return exhibits;
}

/* The exhibit is looked for again, since a run may have ended while the file was being named. */
static void
export_to (GtkWidget *widget, const char *chosen)
{
  PonderPage *self = PONDER_PAGE (widget);
  PonderPagePrivate *priv = ponder_page_private (self);
  g_autoptr (GArray) exhibits = list_exhibits (self);
  const PonderExhibit *exhibit = ponder_exhibits_find (exhibits, priv->exported);
  g_autofree char *caption = ponder_run_word_check (priv->run);
  g_autoptr (GError) error = NULL;

  if (exhibit == NULL
      || !ponder_exhibit_save (exhibit, chosen, exhibit->print == print_view ? caption : NULL,
                               &error))
    {
      ponder_page_complain (self, error != NULL ? error->message
                                                : _ ("There is nothing to export in that format"));
      return;
    }

  g_autofree char *name = g_filename_display_basename (chosen);
  g_autofree char *words = g_strdup_printf (_ ("Exported %s"), name);
  ponder_page_complain (self, NULL);
  ponder_toast (self, words);
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PonderPagePrivate *priv = ponder_page_private (PONDER_PAGE (widget));
  const char *format;

  g_free (priv->exported);
  g_variant_get (parameter, "(s&s)", &priv->exported, &format);

  gboolean is_picture = g_str_equal (priv->exported, PONDER_EXHIBIT_PICTURE);
  g_autofree char *extension = g_ascii_strdown (format, -1);
  g_autofree char *name =
      g_strdup_printf ("%s%s%s.%s", PONDER_PAGE_GET_CLASS (widget)->module->name,
                       is_picture ? "" : "-", is_picture ? "" : priv->exported, extension);

  gtk_menu_button_popdown (priv->export_button);
  ponder_choose_file (widget, name, export_to);
}

static void
add_row (GtkGrid *grid, int row, const PonderExhibit *exhibit)
{
  GtkWidget *buttons = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 0, 0);

  gtk_widget_add_css_class (buttons, "linked");
  gtk_widget_set_halign (buttons, exhibit->print == NULL ? GTK_ALIGN_END : GTK_ALIGN_START);
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      if (i + 1 < G_N_ELEMENTS (formats) ? exhibit->print == NULL : exhibit->tabulate == NULL)
        continue;

      GtkWidget *button = gtk_button_new_with_label (formats[i]);
      g_autofree char *name = g_strdup_printf (_ ("%s as %s"), exhibit->title, formats[i]);

      ponder_set_accessible_name (button, name);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ss)", exhibit->name, formats[i]);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "page.export");
      gtk_box_append (GTK_BOX (buttons), button);
    }
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", exhibit->title, "xalign", 0.0, NULL), 0,
                   row, 1, 1);
  gtk_grid_attach (grid, buttons, 1, row, 1, 1);
}

/* The timeline stops, so that the step on screen is the one exported. */
static void
fill_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GArray) exhibits = list_exhibits (self);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 18,
                                "css-classes", (const char *[]){ "padded", NULL }, NULL);
  int n_rows = 0;

  ponder_timeline_step (ponder_page_private (self)->timeline, 0);
  for (guint i = 0; i < exhibits->len; i++)
    {
      const PonderExhibit *exhibit = &g_array_index (exhibits, PonderExhibit, i);
      if (exhibit->print != NULL || exhibit->tabulate != NULL)
        add_row (grid, n_rows++, exhibit);
    }
  if (n_rows == 0)
    gtk_grid_attach (grid, gtk_label_new (_ ("There is nothing to export yet")), 0, 0, 1, 1);
  gtk_popover_set_child (gtk_menu_button_get_popover (button), GTK_WIDGET (grid));
}

GtkWidget *
ponder_page_make_export_button (PonderPage *self)
{
  /* In its usual role, a screen reader could not reach what is in its popover. */
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "child",
                    gtk_label_new (_ ("Export")), "popover", gtk_popover_new (), NULL);

  ponder_set_accessible_name (gtk_widget_get_first_child (button), _ ("Export"));
  ponder_page_private (self)->export_button = GTK_MENU_BUTTON (button);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill_menu, self, NULL);
  return button;
}

static void
on_export_menu (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_menu_button_popup (ponder_page_private (PONDER_PAGE (widget))->export_button);
}

void
ponder_page_export_class_init (PonderPageClass *class)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "page.export", "(ss)", on_export);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "page.export-menu", NULL,
                                   on_export_menu);
}
