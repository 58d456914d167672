/* The Sudoku page: filling cells by hand, and changing the size and the colours. */
#include "gui/shell/page.h"
#include "common/problems/sudoku/description.h"
#include "common/problems/sudoku/file.h"
#include "common/problems/sudoku/ordinary.h"
#include "gui/pages/sudoku/picker.h"
#include "gui/pages/sudoku/picture.h"
#include "gui/widgets/board.h"
#include "gui/widgets/spin-button.h"

/* A trace means backtracking, which seldom ends on a larger grid. */
#define LARGEST_TRACED 10

/* Keys that follow each other within this make one number, or one name. */
#define TYPING_PAUSE G_TIME_SPAN_SECOND

#define PONDER_TYPE_SUDOKU_PAGE (ponder_sudoku_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderSudokuPage, ponder_sudoku_page, PONDER, SUDOKU_PAGE, PonderPage)

struct _PonderSudokuPage
{
  PonderPage parent;
  PonderBoard *board;
  PonderSudokuPicker *picker;
  GtkSpinButton *size;
  GtkWidget *verdict;
  GtkWidget *colourful_tools;
  PonderAsker *generator;

  PonderSudoku *puzzle;
  PonderSudokuScene *scene;
  PonderCell selected;
  GString *typed;
  gint64 typed_at;
};

G_DEFINE_FINAL_TYPE (PonderSudokuPage, ponder_sudoku_page, PONDER_TYPE_PAGE)

/* A job that made a puzzle opens as that puzzle. That clears the run, so it waits for idleness. */
static gboolean
take_generated (gpointer page)
{
  PonderRun *run = ponder_page_get_run (page);
  const char *text =
      ponder_json_string (run != NULL ? ponder_run_result (run) : NULL, "puzzle", NULL);

  if (text != NULL)
    ponder_page_take_text (page, _ ("New puzzle"), text);
  return G_SOURCE_REMOVE;
}

static void
show_puzzle (PonderSudokuPage *self)
{
  int size = self->puzzle->size;

  if (!ponder_cell_is_inside (self->selected, size, size))
    self->selected = PONDER_NO_CELL;
  ponder_board_set_size (self->board, size, size);
  ponder_sudoku_picker_show (self->picker, self->puzzle);
  gtk_spin_button_set_value (self->size, size);
  gtk_widget_set_visible (self->colourful_tools, !ponder_sudoku_is_ordinary (self->puzzle));
}

static void
replace_puzzle (PonderSudokuPage *self, PonderSudoku *puzzle)
{
  g_autoptr (PonderSudoku) before = self->puzzle;
  gboolean is_traced = puzzle->size <= LARGEST_TRACED;

  self->puzzle = puzzle;
  if (is_traced != (before == NULL || before->size <= LARGEST_TRACED))
    ponder_page_set_option (PONDER_PAGE (self), "trace", is_traced ? "true" : "false");
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderSudokuPage *self = PONDER_SUDOKU_PAGE (page);

  if (run != NULL && ponder_json_member (ponder_run_result (run), "puzzle") != NULL)
    g_idle_add_full (G_PRIORITY_DEFAULT, take_generated, g_object_ref (page), g_object_unref);
  if (run != NULL)
    self->selected = PONDER_NO_CELL;
  g_clear_pointer (&self->scene, ponder_sudoku_scene_free);
  self->scene = ponder_sudoku_scene_new (self->puzzle, run);
  show_puzzle (self);

  g_autofree char *verdict = run == NULL ? ponder_sudoku_scene_judge (self->scene) : NULL;
  if (verdict == NULL && self->puzzle->others != NULL)
    verdict =
        g_strdup_printf (_ ("This is the first of the file’s %s puzzles. Run takes them all."),
                         ponder_number_grouped (ponder_sudoku_n_puzzles (self->puzzle)).text);
  ponder_label_show (self->verdict, verdict);
  gtk_widget_set_visible (GTK_WIDGET (self->picker), run == NULL);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  ponder_sudoku_scene_show_view (PONDER_SUDOKU_PAGE (page)->scene, view);
  ponder_board_redraw (PONDER_SUDOKU_PAGE (page)->board);
}

static void
show_step (PonderPage *page, PonderStep step)
{
  ponder_sudoku_scene_show_step (PONDER_SUDOKU_PAGE (page)->scene, step);
  ponder_board_redraw (PONDER_SUDOKU_PAGE (page)->board);
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  gint64 count = ponder_json_integer (result, "count", -1);

  if (count < 0)
    return g_strdup (ponder_json_member (result, "puzzle") != NULL
                         ? _ ("A puzzle with one solution")
                         : _ ("Solved"));
  return g_strdup_printf (
      ponder_json_boolean (result, "complete")
          ? ngettext ("%s solution", "%s solutions", (gulong) count)
          : ngettext ("At least %s solution", "At least %s solutions", (gulong) count),
      ponder_number_grouped (count).text);
}

static gboolean
read_puzzle (PonderPage *page, PonderReader *reader, GError **error)
{
  PonderSudoku *puzzle = ponder_sudoku_read (reader, error);

  if (puzzle == NULL)
    return FALSE;
  replace_puzzle (PONDER_SUDOKU_PAGE (page), puzzle);
  ponder_page_clear_run (page);
  return TRUE;
}

static char *
write_puzzle (PonderPage *page)
{
  return ponder_sudoku_write (PONDER_SUDOKU_PAGE (page)->puzzle);
}

/* Of a file of several puzzles only the first is drawn. */
static void
mark_fault (PonderRun *run, cairo_t *cr, const PonderViewport *viewport)
{
  if (ponder_json_integer (ponder_run_fault (run), "sequence", 1) == 1)
    ponder_run_mark_cells (run, cr, viewport);
}

static void
draw (cairo_t *cr, const PonderViewport *viewport, gpointer data)
{
  ponder_sudoku_draw (cr, viewport, PONDER_SUDOKU_PAGE (data)->scene,
                      PONDER_SUDOKU_PAGE (data)->selected);
  mark_fault (ponder_page_get_run (data), cr, viewport);
}

static void
on_pressed (PonderCell cell, gpointer data)
{
  PonderSudokuPage *self = data;

  if (ponder_page_get_run (data) != NULL)
    ponder_page_clear_run (data);
  self->selected = cell;
  g_string_truncate (self->typed, 0);
}

/* Reads what has been typed as a cell, in which the colour's name may be only begun. */
static gboolean
apply_typed (PonderSudokuPage *self, PonderSudokuEntry *entry)
{
  PonderSudokuEntry parsed = *entry;
  const char *begun = self->typed->str + strspn (self->typed->str, "0123456789");

  if (ponder_sudoku_parse_entry (self->puzzle, self->typed->str, &parsed))
    {
      *entry = parsed;
      return TRUE;
    }
  for (int colour = ponder_sudoku_n_colours (self->puzzle); *begun != '\0' && colour > 0; colour--)
    if (g_ascii_strncasecmp (ponder_sudoku_colour_name (self->puzzle, colour), begun,
                             strlen (begun))
        == 0)
      {
        entry->colour = (guint16) colour;
        return TRUE;
      }
  return FALSE;
}

static gboolean
type_character (PonderSudokuPage *self, PonderCell cell, gunichar character)
{
  PonderSudokuEntry *entry = ponder_sudoku_at (self->puzzle, cell);
  gint64 now = g_get_monotonic_time ();

  if (!ponder_cell_equal (cell, self->selected) || now - self->typed_at > TYPING_PAUSE)
    g_string_truncate (self->typed, 0);
  self->typed_at = now;
  g_string_append_unichar (self->typed, character);
  if (apply_typed (self, entry))
    return TRUE;
  g_string_append_unichar (g_string_truncate (self->typed, 0), character);
  return apply_typed (self, entry);
}

static gboolean
on_typed (PonderCell cell, guint keyval, gpointer data)
{
  PonderSudokuPage *self = data;
  gunichar character = gdk_keyval_to_unicode (keyval);

  if (keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete
      || (ponder_sudoku_is_ordinary (self->puzzle) && (character == '0' || character == '.')))
    {
      *ponder_sudoku_at (self->puzzle, cell) = (PonderSudokuEntry){ 0 };
      g_string_truncate (self->typed, 0);
    }
  else if (!g_unichar_isgraph (character) || !type_character (self, cell, character))
    return FALSE;
  ponder_page_edited (data);
  self->selected = cell;
  return TRUE;
}

static char *
describe (PonderCell cell, gpointer data)
{
  return ponder_sudoku_scene_describe (PONDER_SUDOKU_PAGE (data)->scene, cell);
}

static void
on_picked (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PonderSudokuPage *self = PONDER_SUDOKU_PAGE (widget);

  if (self->selected.row < 0)
    {
      ponder_toast (self, _ ("Click a cell first"));
      return;
    }

  PonderSudokuEntry *entry = ponder_sudoku_at (self->puzzle, self->selected);
  *(g_str_has_suffix (action, "number") ? &entry->number : &entry->colour) =
      (guint16) g_variant_get_int32 (parameter);
  ponder_page_edited (PONDER_PAGE (self));
}

static void
on_colours_changed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PonderSudoku *puzzle = PONDER_SUDOKU_PAGE (widget)->puzzle;
  int colour = g_variant_get_int32 (parameter), n_colours = ponder_sudoku_n_colours (puzzle);

  if (g_str_has_suffix (action, "raise") && colour < n_colours)
    ponder_sudoku_exchange_colours (puzzle, colour, colour + 1);
  else if (g_str_has_suffix (action, "lower") && colour > 1)
    ponder_sudoku_exchange_colours (puzzle, colour, colour - 1);
  else if (g_str_has_suffix (action, "remove") && n_colours > 1)
    ponder_sudoku_remove_colour (puzzle, colour);
  else if (g_str_has_suffix (action, "add") && n_colours < PONDER_SUDOKU_MAX_COLOURS)
    ponder_sudoku_add_colour (puzzle);
  ponder_page_edited (PONDER_PAGE (widget));
}

/* Keeps the colours, and the clues of the first `kept` rows and columns that still make sense. */
static void
remake (PonderSudokuPage *self, int size, int kept)
{
  PonderSudoku *puzzle = ponder_sudoku_new (size, 0);

  g_ptr_array_unref (puzzle->names);
  puzzle->names = g_ptr_array_ref (self->puzzle->names);
  puzzle->others = g_steal_pointer (&self->puzzle->others);
  for (int i = 0; i < kept * kept; i++)
    {
      PonderSudokuEntry entry = *ponder_sudoku_at (self->puzzle, ponder_sudoku_cell (kept, i));
      entry.number = entry.number <= size ? entry.number : 0;
      *ponder_sudoku_at (puzzle, ponder_sudoku_cell (kept, i)) = entry;
    }
  replace_puzzle (self, puzzle);
  ponder_page_edited (PONDER_PAGE (self));
}

static void
on_size_changed (PonderSudokuPage *self)
{
  int size = gtk_spin_button_get_value_as_int (self->size);

  if (size != self->puzzle->size)
    remake (self, size, MIN (size, self->puzzle->size));
}

static void
on_clear (PonderSudokuPage *self)
{
  remake (self, self->puzzle->size, 0);
}

static void
on_generated (PonderRun *run, gpointer page)
{
  const char *text = ponder_json_string (ponder_run_result (run), "puzzle", NULL);

  if (text != NULL)
    ponder_page_take_text (page, _ ("New puzzle"), text);
  else
    ponder_page_complain (page,
                          ponder_json_string (ponder_json_object (ponder_run_record (run), "error"),
                                              "message", NULL));
}

static void
on_generate (PonderSudokuPage *self)
{
  g_autoptr (JsonObject) params = json_object_new ();

  json_object_set_int_member (params, "size", self->puzzle->size);
  json_object_set_int_member (params, "colours", ponder_sudoku_n_colours (self->puzzle));
  ponder_asker_ask (self->generator, "generate", params);
  if (self->puzzle->size > LARGEST_TRACED)
    ponder_toast (self, _ ("Making a puzzle…"));
}

static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  g_autoptr (PonderReader) reader =
      ponder_still_open (job, ponder_json_string (job->answer, "puzzle", NULL), error);
  g_autoptr (PonderSudoku) puzzle = reader != NULL ? ponder_sudoku_read (reader, error) : NULL;

  if (puzzle == NULL)
    return FALSE;

  PonderViewport viewport = ponder_paper_begin_board (paper, puzzle->size, puzzle->size);
  PonderSudokuScene *scene = ponder_sudoku_scene_new (puzzle, job->run);
  if (job->asks_step)
    ponder_sudoku_scene_show_step (scene, job->step);
  ponder_sudoku_draw (paper->cr, &viewport, scene, PONDER_NO_CELL);
  mark_fault (job->run, paper->cr, &viewport);
  ponder_sudoku_scene_free (scene);
  return TRUE;
}

static void
dispose (GObject *object)
{
  g_clear_pointer (&PONDER_SUDOKU_PAGE (object)->generator, ponder_asker_free);
  G_OBJECT_CLASS (ponder_sudoku_page_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  PonderSudokuPage *self = PONDER_SUDOKU_PAGE (object);

  g_clear_pointer (&self->puzzle, ponder_sudoku_free);
  g_clear_pointer (&self->scene, ponder_sudoku_scene_free);
  g_string_free (self->typed, TRUE);
  G_OBJECT_CLASS (ponder_sudoku_page_parent_class)->finalize (object);
}

static void
ponder_sudoku_page_class_init (PonderSudokuPageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "grid" },
    { "counts", "puzzle,count", 1 },
    { 0 },
  };
  static const char *const actions[] = { "solve", "count", NULL };
  static const char *const list_actions[] = { "sudoku.raise", "sudoku.lower", "sudoku.remove",
                                              "sudoku.add" };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_install_action (widget, "sudoku.number", "i", on_picked);
  gtk_widget_class_install_action (widget, "sudoku.colour", "i", on_picked);
  for (gsize i = 0; i < G_N_ELEMENTS (list_actions); i++)
    gtk_widget_class_install_action (widget, list_actions[i], "i", on_colours_changed);

  page->module = &ponder_sudoku_module;
  page->group = PONDER_GROUP_CONSTRAINTS;
  page->introduction =
      N_ ("Each number stands once in each row and column, and of two neighbours the greater has "
          "the colour of higher priority; an ordinary sudoku has boxes instead. Click a cell and "
          "type, as in 3g, or press Run.");
  page->file_name = "sudoku.txt";
  page->answer_hint = N_ ("The filled grid, with a line for each row.");
  page->actions = actions;
  page->read = read_puzzle;
  page->write = write_puzzle;
  page->summarise = summarise;
  page->print_job = print_job;
  page->csv_layouts = csv_layouts;
  page->show_run = show_run;
  page->show_view = show_view;
  page->show_step = show_step;
}

static GtkWidget *
make_button (PonderSudokuPage *self, const char *name, void (*clicked) (PonderSudokuPage *self))
{
  GtkWidget *button = ponder_button_new (name, NULL, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked), self);
  return button;
}

static void
ponder_sudoku_page_init (PonderSudokuPage *self)
{
  static const PonderBoardHandlers handlers = {
    .draw = draw, .pressed = on_pressed, .typed = on_typed, .describe = describe
  };
  PonderPage *page = PONDER_PAGE (self);

  self->selected = PONDER_NO_CELL;
  self->typed = g_string_new (NULL);
  self->generator = ponder_asker_new (&ponder_sudoku_module, on_generated, self);
  self->board = ponder_board_new (_ ("Grid"), &handlers, self);
  self->picker = g_object_new (PONDER_TYPE_SUDOKU_PICKER, NULL);
  self->verdict = ponder_label_new (NULL, "card");
  gtk_widget_add_css_class (self->verdict, "padded");
  ponder_page_set_view (page, GTK_WIDGET (self->board));
  ponder_page_add_card (page, GTK_WIDGET (self->picker));
  ponder_page_add_card (page, self->verdict);

  GtkBox *tools =
      GTK_BOX (self->colourful_tools = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0));
  gtk_box_append (tools,
                  ponder_labelled_spin_new (_ ("Size"), 1, PONDER_SUDOKU_MAX_SIZE, &self->size));
  g_signal_connect_swapped (self->size, "value-changed", G_CALLBACK (on_size_changed), self);
  gtk_box_append (tools, ponder_menu_button_new (
                             _ ("Colours"), NULL,
                             g_object_new (GTK_TYPE_POPOVER, "child",
                                           ponder_sudoku_picker_get_list (self->picker), NULL)));
  gtk_box_append (tools, make_button (self, _ ("New Puzzle"), on_generate));
  ponder_page_add_tool (page, self->colourful_tools);
  ponder_page_add_tool (page, make_button (self, _ ("Clear"), on_clear));
}
