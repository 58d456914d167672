/* The actions of `ponder maze`. */
#include "common/base/words.h"
#include "daemon/job/result.h"
#include "daemon/modules/maze/walk.h"

#define MAX_DRAWN_SIDE 160

/* Settles the option `name` from the file's `end`, and then sets `end` to the one to use. */
static gboolean
choose_end (PonderJob *job, const PonderMaze *maze, const char *name, PonderCell *end,
            GError **error)
{
  if (end->row >= 0)
    ponder_job_settle (job, name, "%d,%d", end->row, end->column);
  if (!ponder_job_has (job, name))
    return ponder_fail (
        error, PONDER_ERROR_USAGE,
        _ ("--%s is needed, since the maze has no first line “# from ROW,COLUMN to ROW,COLUMN”"),
        name);

  *end = ponder_job_cell (job, name);
  return ponder_cell_is_inside (*end, maze->rows, maze->columns)
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("--%s: %s is off the grid, whose last cell is %s"), name,
                         ponder_cell_name (*end).text,
                         ponder_cell_name ((PonderCell){ maze->rows - 1, maze->columns - 1 }).text);
}

static void
draw (const PonderMaze *maze, const PonderGraphSearch *search, GString *text)
{
  g_autofree char *picture = g_malloc ((gsize) maze->rows * (gsize) maze->columns);

  for (int i = 0; i < maze->rows * maze->columns; i++)
    picture[i] = maze->cells[i] == PONDER_MAZE_WALL         ? '#'
                 : search->marks[i] == PONDER_MARK_EXPANDED ? '.'
                                                            : ' ';
  for (gsize i = 0; i < search->path_length; i++)
    picture[search->path[i]] = '*';
  picture[ponder_maze_index (maze, maze->start)] = 'S';
  picture[ponder_maze_index (maze, maze->goal)] = 'G';

  g_string_append_c (text, '\n');
  for (int i = 0; i < maze->rows * maze->columns; i++)
    {
      g_string_append_printf (
          text, strchr ("SG*", picture[i]) != NULL ? "\033[1;32m%c\033[0m" : "%c", picture[i]);
      if ((i + 1) % maze->columns == 0)
        g_string_append_c (text, '\n');
    }
}

static void
report_path (PonderResult *result, const PonderMaze *maze, const PonderGraphSearch *search)
{
  ponder_write_boolean (&result->fields, "solved", TRUE);
  g_string_append_printf (result->text, "Cost: %s\n", ponder_number (search->cost).text);
  if (ponder_result_has_room (result, 2 * search->path_length))
    {
      ponder_write_begin_array (&result->fields, "path");
      g_string_append (result->text, "Path:");
      for (gsize i = 0; i < search->path_length; i++)
        {
          ponder_write_cell (&result->fields, NULL, ponder_maze_cell (maze, search->path[i]));
          ponder_append_wrapped (result->text,
                                 ponder_cell_name (ponder_maze_cell (maze, search->path[i])).text);
        }
      ponder_write_end (&result->fields);
      g_string_append_c (result->text, '\n');
    }

  GString *output = ponder_result_begin_output (result, "path.txt");
  for (gsize i = 0; output != NULL && i < search->path_length; i++)
    {
      PonderCell cell = ponder_maze_cell (maze, search->path[i]);
      ponder_append_integer (output, cell.row);
      ponder_append_integer (g_string_append_c (output, ','), cell.column);
      g_string_append_c (output, '\n');
    }
}

static void
report_counts (PonderResult *result, const PonderGraphSearch *search)
{
  ponder_write_number (&result->fields, "cost", search->path != NULL ? search->cost : NAN);
  ponder_write_integer (&result->fields, "expanded", (gint64) search->expanded);
  ponder_write_integer (&result->fields, "created", (gint64) search->created);
  ponder_write_integer (&result->fields, "max_frontier", (gint64) search->max_frontier);
  g_string_append_printf (result->text,
                          "Expanded: %" G_GUINT64_FORMAT "\nCreated: %" G_GUINT64_FORMAT
                          "\nLargest frontier: %" G_GUINT64_FORMAT "\n",
                          search->expanded, search->created, search->max_frontier);
}

static void
search_and_report (PonderJob *job, PonderResult *result, const PonderMaze *maze,
                   PonderGraphSearch *search)
{
  PonderOutcome outcome = ponder_maze_walk (maze, job, search);

  if (outcome == PONDER_SOLVED)
    report_path (result, maze, search);
  else if (outcome == PONDER_IMPOSSIBLE)
    ponder_result_say_no (result, TRUE, N_ ("No path: the goal cannot be reached from the start"));
  else
    ponder_result_say_stopped (result);
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);
  g_autoptr (PonderMaze) maze = reader != NULL ? ponder_maze_read (reader, error) : NULL;
  g_auto (PonderGraphSearch) search = { 0 };

  if (maze == NULL || !choose_end (job, maze, "from", &maze->start, error)
      || !choose_end (job, maze, "to", &maze->goal, error))
    return FALSE;
  ponder_job_close_inputs (job);

  g_string_append_printf (result->text, "Search: %s from %s to %s, pushing in the order %s\n",
                          ponder_job_text (job, "algorithm"), ponder_cell_name (maze->start).text,
                          ponder_cell_name (maze->goal).text, ponder_job_text (job, "order"));
  if (!ponder_maze_is_open (maze, maze->start))
    ponder_result_say_no (result, TRUE, N_ ("No path: the start, %s, is a wall"),
                          ponder_cell_name (maze->start).text);
  else if (!ponder_maze_is_open (maze, maze->goal))
    ponder_result_say_no (result, TRUE, N_ ("No path: the goal, %s, is a wall"),
                          ponder_cell_name (maze->goal).text);
  else
    search_and_report (job, result, maze, &search);

  report_counts (result, &search);
  if (search.marks != NULL && MAX (maze->rows, maze->columns) <= MAX_DRAWN_SIDE)
    draw (maze, &search, result->text);
  return TRUE;
}

const PonderRunner ponder_maze_runners[] = {
  { "solve", run_solve },
  { 0 },
};
