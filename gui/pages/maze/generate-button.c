#include "gui/pages/maze/generate-button.h"

#include "common/problems/maze/description.h"
#include "gui/widgets/size-button.h"

typedef struct
{
  PonderAsker *asker;
  guint style;
} Generator;

char *
ponder_maze_write_generated (PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  const char *grid = ponder_json_string (result, "grid", NULL);
  g_autoptr (PonderReader) output = grid == NULL ? ponder_run_open_output (run) : NULL;
  PonderCell start = ponder_json_cell (result, "from"), goal = ponder_json_cell (result, "to");

  if (grid == NULL && output == NULL)
    return NULL;
  return g_strdup_printf ("# from %d,%d to %d,%d\n%s", start.row, start.column, goal.row,
                          goal.column, grid != NULL ? grid : ponder_reader_text (output).text);
}

void
ponder_maze_take_generated (PonderPage *page, PonderRun *run)
{
  g_autofree char *text = ponder_maze_write_generated (run);

  if (text != NULL)
    ponder_page_take_text (page, _ ("Generated maze"), text);
  else
    ponder_page_complain (page,
                          ponder_json_string (ponder_json_object (ponder_run_record (run), "error"),
                                              "message", _ ("There is no generated maze to show")));
}

static void
on_answered (PonderRun *run, gpointer page)
{
  ponder_maze_take_generated (page, run);
}

static void
ask (int rows, int columns, gpointer data)
{
  Generator *self = data;
  g_autoptr (JsonObject) params = json_object_new ();

  json_object_set_int_member (params, "rows", rows);
  json_object_set_int_member (params, "columns", columns);
  json_object_set_string_member (params, "style", ponder_maze_styles[self->style].name);
  ponder_asker_ask (self->asker, "generate", params);
}

static void
free_generator (gpointer data)
{
  ponder_asker_free (((Generator *) data)->asker);
  g_free (data);
}

GtkWidget *
ponder_maze_generate_button_new (PonderPage *page, PonderBoard *board)
{
  const char *const styles[] = { ponder_maze_styles[PONDER_MAZE_PERFECT].label,
                                 ponder_maze_styles[PONDER_MAZE_ROOMS].label,
                                 ponder_maze_styles[PONDER_MAZE_RANDOM].label, NULL };
  Generator *self = g_new0 (Generator, 1);
  GtkWidget *button =
      ponder_menu_button_new (_ ("Generate"), NULL,
                              ponder_size_popover_new (board, PONDER_MAZE_MAX_PICTURED_SIDE,
                                                       ponder_tools_new (styles, &self->style),
                                                       _ ("Make a Maze"), ask, self));

  self->asker = ponder_asker_new (&ponder_maze_module, on_answered, page);
  g_object_set_data_full (G_OBJECT (button), "generator", self, free_generator);
  return button;
}
