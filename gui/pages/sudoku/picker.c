#include "gui/pages/sudoku/picker.h"

#include "gui/pages/sudoku/colours.h"

#define BUTTONS_A_ROW 7

struct _PonderSudokuPicker
{
  GtkBox parent;
  AdwBin *numbers, *colours;
  GtkScrolledWindow *list;
  char *shown; /* the size and the names that the buttons were made for */
};

G_DEFINE_FINAL_TYPE (PonderSudokuPicker, ponder_sudoku_picker, GTK_TYPE_BOX)

static void
draw_chip (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer look)
{
  ponder_sudoku_draw_chip (cr, 0, 0, width, height, GPOINTER_TO_UINT (look),
                           g_object_get_data (G_OBJECT (area), "name"));
}

static GtkWidget *
make_chip (const char *name, PonderColour look)
{
  GtkWidget *chip = ponder_drawing_new (name, draw_chip, GUINT_TO_POINTER (look));

  g_object_set_data_full (G_OBJECT (chip), "name", g_strdup (name), g_free);
  g_object_set (chip, "content-width", (int) CLAMP (10 * g_utf8_strlen (name, -1), 24, 64),
                "content-height", 22, "valign", GTK_ALIGN_CENTER, NULL);
  return chip;
}

static GtkWidget *
make_button (const char *name, const char *icon, const char *action, int target)
{
  GtkWidget *button = ponder_button_new (name, icon, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_add_css_class (button, "flat");
  return button;
}

/* Icon buttons are the narrowest, so that is what each of these is dressed as. */
static void
add_key (GtkGrid *keys, int place, int across, GtkWidget *button)
{
  gtk_widget_remove_css_class (button, "text-button");
  gtk_widget_add_css_class (button, "image-button");
  gtk_grid_attach (keys, button, place % across, place / across, 1, 1);
}

static GtkWidget *
make_numbers (int size)
{
  GtkGrid *keys = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  for (int number = 1; number <= size; number++)
    add_key (keys, number - 1, BUTTONS_A_ROW,
             make_button (ponder_number (number).text, NULL, "sudoku.number", number));
  add_key (keys, size, BUTTONS_A_ROW,
           make_button (_ ("No Number"), "edit-clear-symbolic", "sudoku.number", 0));
  return GTK_WIDGET (keys);
}

static GtkWidget *
make_colours (const PonderSudoku *puzzle, const PonderColour *looks)
{
  GtkGrid *keys = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  int n_colours = ponder_sudoku_n_colours (puzzle), across = BUTTONS_A_ROW;

  for (int colour = 1; colour <= n_colours; colour++)
    if (g_utf8_strlen (ponder_sudoku_colour_name (puzzle, colour), -1) > 2)
      across = BUTTONS_A_ROW / 2;
  for (int colour = n_colours; colour > 0; colour--)
    {
      const char *name = ponder_sudoku_colour_name (puzzle, colour);
      GtkWidget *button = make_button (name, NULL, "sudoku.colour", colour);

      gtk_button_set_child (GTK_BUTTON (button), make_chip (name, looks[colour]));
      ponder_set_accessible_name (button, name);
      add_key (keys, n_colours - colour, across, button);
    }
  if (n_colours > 0)
    add_key (keys, n_colours, across,
             make_button (_ ("No Colour"), "edit-clear-symbolic", "sudoku.colour", 0));
  return GTK_WIDGET (keys);
}

static void
add_verb (GtkWidget *row, char *name, const char *icon, const char *action, int colour)
{
  gtk_box_append (GTK_BOX (row), make_button (name, icon, action, colour));
  g_free (name);
}

static GtkWidget *
make_list (const PonderSudoku *puzzle, const PonderColour *looks)
{
  GtkWidget *list = ponder_box_new (GTK_ORIENTATION_VERTICAL, 2, 4);

  gtk_box_append (GTK_BOX (list), gtk_label_new (_ ("Highest priority first")));
  for (int colour = ponder_sudoku_n_colours (puzzle); colour > 0; colour--)
    {
      const char *name = ponder_sudoku_colour_name (puzzle, colour);
      GtkWidget *row = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 4, 0);
      GtkWidget *chip = make_chip (name, looks[colour]);

      gtk_widget_set_hexpand (chip, TRUE);
      gtk_box_append (GTK_BOX (row), chip);
      add_verb (row, g_strdup_printf (_ ("Raise %s"), name), "go-up-symbolic", "sudoku.raise",
                colour);
      add_verb (row, g_strdup_printf (_ ("Lower %s"), name), "go-down-symbolic", "sudoku.lower",
                colour);
      add_verb (row, g_strdup_printf (_ ("Remove %s"), name), "list-remove-symbolic",
                "sudoku.remove", colour);
      gtk_box_append (GTK_BOX (list), row);
    }
  gtk_box_append (GTK_BOX (list), make_button (_ ("Add a Colour"), NULL, "sudoku.add", 0));
  return list;
}

void
ponder_sudoku_picker_show (PonderSudokuPicker *self, const PonderSudoku *puzzle)
{
  PonderColour looks[PONDER_SUDOKU_MAX_COLOURS + 1];
  GString *wanted = g_string_new (ponder_number (puzzle->size).text);
  g_autofree char *before = self->shown;

  for (guint i = 0; i < puzzle->names->len; i++)
    g_string_append (g_string_append_c (wanted, ' '), puzzle->names->pdata[i]);
  self->shown = g_string_free (wanted, FALSE);
  if (g_strcmp0 (before, self->shown) == 0)
    return;

  ponder_sudoku_find_looks (puzzle, looks);
  adw_bin_set_child (self->numbers, make_numbers (puzzle->size));
  adw_bin_set_child (self->colours, make_colours (puzzle, looks));
  gtk_scrolled_window_set_child (self->list, make_list (puzzle, looks));
}

GtkWidget *
ponder_sudoku_picker_get_list (PonderSudokuPicker *self)
{
  return GTK_WIDGET (self->list);
}

static void
finalize (GObject *object)
{
  g_object_unref (PONDER_SUDOKU_PICKER (object)->list);
  g_free (PONDER_SUDOKU_PICKER (object)->shown);
  G_OBJECT_CLASS (ponder_sudoku_picker_parent_class)->finalize (object);
}

static void
ponder_sudoku_picker_class_init (PonderSudokuPickerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
ponder_sudoku_picker_init (PonderSudokuPicker *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                (const char *[]){ "card", "padded", NULL }, NULL);
  self->numbers = ADW_BIN (adw_bin_new ());
  self->colours = ADW_BIN (adw_bin_new ());
  self->list = g_object_ref_sink (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                                "max-content-height", 400, NULL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->numbers));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->colours));
}
