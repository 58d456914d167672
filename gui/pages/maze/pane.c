#include "gui/pages/maze/pane.h"

#include "common/problems/maze/steps.h"
#include "gui/pages/maze/picture.h"

static void
draw (cairo_t *cr, const PonderViewport *viewport, gpointer data)
{
  PonderMazePane *self = data;

  ponder_maze_draw (cr, viewport, self->editor->maze, self->replay);
}

static void
on_pressed (PonderCell cell, gpointer data)
{
  PonderMazePane *self = data;

  ponder_page_clear_run (self->page);
  ponder_maze_editor_press (self->editor, cell);
}

static void
on_dragged (PonderCell cell, gpointer data)
{
  PonderMazePane *self = data;

  ponder_maze_editor_drag (self->editor, cell);
  ponder_board_redraw (self->other->board);
}

static void
on_released (gpointer data)
{
  ponder_page_edited (((PonderMazePane *) data)->page);
}

static gboolean
on_typed (PonderCell cell, guint keyval, gpointer data)
{
  PonderMazePane *self = data;

  if (!ponder_maze_editor_type (self->editor, cell, gdk_keyval_to_unicode (keyval)))
    return FALSE;
  ponder_page_edited (self->page);
  return TRUE;
}

static char *
describe (PonderCell cell, gpointer data)
{
  PonderMazePane *self = data;
  const PonderMaze *maze = self->editor->maze;
  const PonderMazeMethod *method = &self->replay->method;
  guint price = ponder_maze_price (maze->cells[ponder_maze_index (maze, cell)]);
  GString *words = g_string_new (ponder_cell_name (cell).text);
  double g, h;

  if (price > 1)
    g_string_append_printf (words, _ (", costs %u to enter"), price);
  if (ponder_maze_replay_costs (self->replay, cell, &g, &h))
    {
      g_autofree char *costs = ponder_maze_word_costs (method->algorithm, method->weight, g, h);
      g_string_append_printf (words, ": %s", costs);
    }
  return g_string_free (words, FALSE);
}

void
ponder_maze_pane_init (PonderMazePane *self, const char *name, PonderPage *page,
                       PonderMazeEditor *editor)
{
  static const PonderBoardHandlers handlers = { draw,        on_pressed, on_dragged,
                                                on_released, on_typed,   describe };

  self->page = page;
  self->editor = editor;
  self->widget = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);
  self->board = ponder_board_new (name, &handlers, self);

  /* Always of two lines, so that both boards are of one height. */
  self->caption =
      g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "justify",
                    GTK_JUSTIFY_CENTER, "margin-top", 4, "margin-bottom", 4, "css-classes",
                    (const char *[]){ "heading", "printed", NULL }, NULL);
  gtk_box_append (GTK_BOX (self->widget), self->caption);
  gtk_box_append (GTK_BOX (self->widget), GTK_WIDGET (self->board));
}

void
ponder_maze_pane_clear (PonderMazePane *self)
{
  g_clear_pointer (&self->replay, ponder_maze_replay_free);
}

static char *
word_outcome (PonderRun *run)
{
  JsonObject *record = ponder_run_record (run), *result = ponder_run_result (run);
  PonderDigits expanded = ponder_number_grouped (ponder_json_integer (result, "expanded", 0));

  if (ponder_record_state (record) != PONDER_STATE_DONE)
    return g_strdup (ponder_json_string (ponder_json_object (record, "error"), "message",
                                         ponder_state_label (ponder_record_state (record))));
  if (ponder_run_is_check (run))
    return g_strdup (ponder_run_word_verdict (run));
  if (!ponder_json_boolean (result, "solved"))
    return g_strdup_printf (_ ("No path · %s expanded"), expanded.text);
  return g_strdup_printf (_ ("Cost %s · %s expanded"),
                          ponder_number_brief (ponder_json_number (result, "cost", 0)).text,
                          expanded.text);
}

static char *
word_caption (const PonderMazeMethod *method, PonderRun *run)
{
  g_autofree char *outcome = word_outcome (run);
  g_autofree char *weight =
      g_strdup_printf (_ (", weight %s"), ponder_number (method->weight).text);

  if (ponder_run_is_check (run))
    return g_strjoin ("\n", _ ("The answer"), outcome, NULL);
  return g_strdup_printf ("\u2068%s\u2069%s\n%s",
                          _ (ponder_maze_algorithms[method->algorithm].label),
                          method->weight != 1 ? weight : "", outcome);
}

void
ponder_maze_pane_show_run (PonderMazePane *self, PonderRun *run, const char *idle)
{
  ponder_maze_pane_clear (self);
  self->replay = ponder_maze_replay_new (self->editor->maze, run);

  g_autofree char *caption = run != NULL ? word_caption (&self->replay->method, run)
                                         : g_strdup_printf ("\u2068%s\u2069\n ", idle);
  gtk_label_set_text (GTK_LABEL (self->caption), caption);
  gtk_widget_set_tooltip_text (self->caption, run != NULL ? caption : NULL);
  ponder_board_redraw (self->board);
}

void
ponder_maze_pane_show_view (PonderMazePane *self, JsonObject *view)
{
  ponder_maze_replay_show_view (self->replay, view);
  ponder_board_redraw (self->board);
}

void
ponder_maze_pane_show_step (PonderMazePane *self, PonderStep step)
{
  ponder_maze_replay_show_step (self->replay, step);
  ponder_board_redraw (self->board);
}
