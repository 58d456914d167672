#include "gui/pages/authors/scoreboard.h"

#include <math.h>

#include "common/base/numbers.h"
#include "common/problems/authors/description.h"
#include "gui/draw/shapes.h"
#include "gui/pages/authors/bars.h"
#include "gui/pages/authors/picture.h"
#include "gui/shell/answer-csv.h"
#include "gui/shell/exhibit.h"

/* Of more authors, the matrix has those who are mistaken most. */
#define MAX_SIDE 10

struct _PonderScoreboard
{
  GtkBox parent;
  JsonObject *result;
  JsonObject *chosen; /* the part of it whose matrix shows, or NULL */
  GtkWidget *caption, *methods, *matrix;
};

typedef struct
{
  PonderScoreboard *board;
  JsonObject *evaluation; /* part of the board's result */
  const char *truth, *author;
  double count, share; /* of the row */
} Cell;

G_DEFINE_FINAL_TYPE (PonderScoreboard, ponder_scoreboard, GTK_TYPE_BOX)

static guint picked_signal;

static void
on_line_clicked (GtkButton *button, PonderScoreboard *self)
{
  gtk_popover_popdown (
      GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (button), GTK_TYPE_POPOVER)));
  g_signal_emit (self, picked_signal, 0,
                 gtk_label_get_text (GTK_LABEL (gtk_button_get_child (button))));
}

static char *
word_cell (const Cell *cell)
{
  return g_strdup_printf (_ ("By %s, given to %s: %s"), cell->truth, cell->author,
                          ponder_number_brief (cell->count).text);
}

static guint
append_lines (GtkWidget *list, const Cell *cell)
{
  JsonArray *samples = ponder_json_array (cell->evaluation, "samples");
  guint count = 0;

  for (guint i = 0; i < ponder_json_length (samples); i++)
    {
      JsonObject *sample = ponder_node_object (json_array_get_element (samples, i));
      const char *text = ponder_json_string (sample, "text", "");
      if (!g_str_equal (ponder_json_string (sample, "truth", ""), cell->truth)
          || !g_str_equal (ponder_json_string (sample, "author", ""), cell->author))
        continue;

      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", ponder_label_new (text, "body"),
                                        "has-frame", FALSE, NULL);
      ponder_set_accessible_name (button, text);
      g_signal_connect (button, "clicked", G_CALLBACK (on_line_clicked), cell->board);
      gtk_box_append (GTK_BOX (list), button);
      count++;
    }
  return count;
}

static void
make_popover (GtkMenuButton *button, gpointer data)
{
  const Cell *cell = data;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_VERTICAL, 6, 4);
  GtkWidget *list = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);
  guint count = append_lines (list, cell);
  g_autofree char *title = word_cell (cell);
  g_autofree char *note =
      count < cell->count ? g_strdup_printf (_ ("The first %u. Click one to try it above."), count)
                          : g_strdup (_ ("Click a line to try it above."));

  gtk_box_append (GTK_BOX (box), ponder_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                "max-content-height", 260, "width-request", 400, NULL));
  gtk_box_append (GTK_BOX (box), ponder_label_new (note, "note"));
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", box, NULL));
}

/* Mistakes are few, so their shade rises faster. */
static void
draw_cell (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Cell *cell = data;
  const PonderPalette *palette = ponder_palette_current ();
  PonderColour fill = cell->count == 0 ? ponder_colour_mix (palette->surface, palette->line, 0.4)
                                       : ponder_colour_heat (palette, cell->truth == cell->author
                                                                          ? cell->share
                                                                          : -sqrt (cell->share));

  ponder_set_colour (cr, fill);
  ponder_path_rounded (cr, 0, 0, width, height, 5);
  cairo_fill (cr);
  ponder_set_colour (cr, cell->count == 0 ? palette->faint_text : ponder_colour_ink (fill));
  ponder_draw_text (cr, width / 2.0, height / 2.0,
                    (PonderTextStyle){ 15, 0.5, width - 4, cell->count > 0 },
                    ponder_number_brief (cell->count).text);
}

static GtkWidget *
make_cell (Cell contents)
{
  Cell *cell = g_memdup2 (&contents, sizeof contents);
  g_autofree char *name = word_cell (cell);
  GtkWidget *picture = ponder_drawing_new (name, draw_cell, cell), *widget = picture;

  g_object_set (picture, "content-width", 26, "content-height", 26, "hexpand", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (picture), "cell", cell, g_free);
  if (cell->count > 0)
    {
      widget = ponder_face_button_new (name, picture);
      g_object_set (widget, "has-frame", FALSE, "tooltip-text", name, NULL);
      gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (widget), make_popover, cell, NULL);
    }
  g_object_set (widget, "hexpand", TRUE, "vexpand", TRUE, NULL);
  return widget;
}

/* Sets `shown` to the authors to show, in order, and `totals` to each row's. Gives their number. */
static guint
choose_authors (const double *counts, gsize n, double *totals, guint *shown)
{
  guint n_shown = 0;

  for (gsize i = 0; i < n * n; i++)
    totals[i / n] += counts[i];
  for (gsize author = 0; author < n; author++)
    {
      double wrong = totals[author] - counts[author * (n + 1)];
      guint rank = 0;
      for (gsize other = 0; other < n; other++)
        rank += totals[other] - counts[other * (n + 1)] + (other < author ? 0.5 : 0) > wrong;
      if (rank < MAX_SIDE)
        shown[n_shown++] = (guint) author;
    }
  return n_shown;
}

static GtkWidget *
make_matrix (PonderScoreboard *self, JsonObject *evaluation)
{
  JsonArray *names = ponder_json_array (self->result, "authors");
  gsize n = ponder_json_length (names);
  g_autoptr (GArray) counts = g_array_new (FALSE, TRUE, sizeof (double));
  g_autofree double *totals = g_new0 (double, n);
  guint shown[MAX_SIDE];
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, "css-classes",
                                (const char *[]){ "matrix", NULL }, NULL);

  ponder_json_flatten (ponder_json_member (evaluation, "confusion"), counts);
  g_array_set_size (counts, (guint) (n * n));

  int side = (int) choose_authors (&g_array_index (counts, double, 0), n, totals, shown);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", _ ("by ↓  given to →"), "css-classes",
                                 (const char *[]){ "caption", "dim-label", NULL }, NULL),
                   0, 0, 2, 1);
  for (int row = 0; row < side; row++)
    {
      const char *truth = json_array_get_string_element (names, shown[row]);
      GtkWidget *label = ponder_name_label_new (truth, 12);

      gtk_grid_attach (grid, label, 0, row + 1, 1, 1);
      gtk_grid_attach (grid, ponder_author_badge_new (shown[row]), 1, row + 1, 1, 1);
      gtk_grid_attach (grid, ponder_author_badge_new (shown[row]), row + 2, 0, 1, 1);
      for (int column = 0; column < side; column++)
        {
          double count = g_array_index (counts, double, shown[row] * n + shown[column]);
          gtk_grid_attach (grid,
                           make_cell ((Cell){ self, evaluation, truth,
                                              json_array_get_string_element (names, shown[column]),
                                              count, count / fmax (totals[shown[row]], 1) }),
                           column + 2, row + 1, 1, 1);
        }
    }
  return GTK_WIDGET (grid);
}

/* The method's part of the result, or NULL. */
static JsonObject *
find_evaluation (PonderScoreboard *self, PonderMethod method)
{
  JsonArray *methods = ponder_json_array (self->result, "methods");

  if (g_str_equal (ponder_json_string (self->result, "method", ""),
                   ponder_authors_methods[method].name))
    return self->result;
  return method < ponder_json_length (methods)
             ? ponder_node_object (json_array_get_element (methods, method))
             : NULL;
}

static void
on_method_toggled (GtkToggleButton *button, PonderScoreboard *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->chosen = g_object_get_data (G_OBJECT (button), "evaluation");
  adw_bin_set_child (ADW_BIN (self->matrix), make_matrix (self, self->chosen));
}

static GtkWidget *
make_methods (PonderScoreboard *self)
{
  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);
  g_autoptr (GtkSizeGroup) column = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  gtk_widget_add_css_class (box, "methods");
  for (PonderMethod method = 0; method < PONDER_N_METHODS; method++)
    {
      JsonObject *evaluation = find_evaluation (self, method);
      const char *name = _ (ponder_authors_methods[method].label);
      GtkWidget *row = ponder_bar_row_new (
          name, ponder_json_number (evaluation, "accuracy", NAN), PONDER_NO_AUTHOR,
          evaluation != NULL && evaluation == self->result, column);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", row, "has-frame", FALSE,
                                        "group", gtk_widget_get_first_child (box), "sensitive",
                                        evaluation != NULL, "vexpand", TRUE, NULL);

      ponder_set_accessible_name (button, name);
      g_object_set_data (G_OBJECT (button), "evaluation", evaluation);
      g_signal_connect (button, "toggled", G_CALLBACK (on_method_toggled), self);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                    evaluation != NULL && evaluation == self->result);
      gtk_box_append (GTK_BOX (box), button);
    }
  return box;
}

void
ponder_scoreboard_show (PonderScoreboard *self, JsonObject *result, const char *caption)
{
  g_autoptr (JsonObject) before = self->result;

  self->result = result != NULL ? json_object_ref (result) : NULL;
  self->chosen = NULL;
  gtk_label_set_text (GTK_LABEL (self->caption), caption);
  adw_bin_set_child (ADW_BIN (self->matrix), NULL);
  adw_bin_set_child (ADW_BIN (self->methods), make_methods (self));
  gtk_widget_set_visible (self->matrix, result != NULL);
}

static gboolean
print_matrix (PonderPaper *paper, gconstpointer exhibit, GError **error)
{
  const PonderScoreboard *self = ((const PonderExhibit *) exhibit)->owner;

  return ponder_authors_print_confusion (paper, ponder_json_array (self->result, "authors"),
                                         self->chosen);
}

static char *
tabulate_matrix (const PonderExhibit *exhibit, GError **error)
{
  static const PonderCsvLayout layouts[] = { { "confusion", .beside = "authors" }, { 0 } };
  const PonderScoreboard *self = exhibit->owner;
  g_autoptr (JsonObject) named = ponder_json_copy (self->chosen);

  json_object_set_array_member (named, "authors",
                                json_array_ref (ponder_json_array (self->result, "authors")));
  return ponder_answer_to_csv (named, "evaluate", layouts, error);
}

void
ponder_scoreboard_list_exhibits (PonderScoreboard *self, GArray *exhibits)
{
  g_array_append_vals (
      exhibits,
      &(PonderExhibit){ "confusion", _ ("Confusion matrix"), print_matrix, tabulate_matrix, self },
      self->chosen != NULL);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_SCOREBOARD (object)->result, json_object_unref);
  G_OBJECT_CLASS (ponder_scoreboard_parent_class)->finalize (object);
}

static void
ponder_scoreboard_class_init (PonderScoreboardClass *class)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (
      style,
      ".matrix menubutton > button { padding: 0; min-width: 0; }"
      ".methods > button { padding: 0 6px; min-height: 24px; font-weight: normal; }",
      -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  G_OBJECT_CLASS (class)->finalize = finalize;
  picked_signal = g_signal_new ("picked", PONDER_TYPE_SCOREBOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ponder_scoreboard_init (PonderScoreboard *self)
{
  GtkWidget *halves = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 14, 0);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "css-classes",
                (const char *[]){ "card", "padded", NULL }, NULL);
  gtk_box_append (GTK_BOX (self), self->caption = ponder_label_new (NULL, "note"));
  gtk_box_append (GTK_BOX (self), halves);
  gtk_box_append (GTK_BOX (halves), self->methods = adw_bin_new ());
  gtk_box_append (GTK_BOX (halves), self->matrix = adw_bin_new ());
}
