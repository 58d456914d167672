/* `ponder maze solve`. */
#include "common/base/words.h"
#include "common/problems/maze/description.h"
#include "daemon/modules/maze/run.h"
#include "daemon/modules/maze/showing.h"

#define MAX_DRAWN_SIDE 160

static char
picture_of (const PonderMazeWalk *walk, guint32 index)
{
  PonderMazeMedium medium = ponder_maze_medium (walk->maze, ponder_maze_cell (walk->maze, index));

  if (medium == PONDER_MAZE_WALL)
    return '#';
  if (ponder_maze_price (walk->maze->cells[index]) > 1)
    return walk->maze->cells[index];
  if (walk->search.marks[index] == PONDER_MARK_EXPANDED)
    return '.';
  return medium == PONDER_MAZE_WATER ? '~' : ' ';
}

static void
draw (const PonderMazeWalk *walk, GArray *path, GString *text)
{
  const PonderMaze *maze = walk->maze;
  g_autofree char *picture = g_malloc0 (ponder_maze_n_cells (maze));

  for (guint i = 0; i < path->len; i++)
    picture[ponder_maze_index (maze, g_array_index (path, PonderCell, i))] = '*';
  picture[ponder_maze_index (maze, walk->start)] = 'S';
  picture[ponder_maze_index (maze, walk->goal)] = 'G';

  g_string_append_c (text, '\n');
  for (guint32 i = 0; i < ponder_maze_n_cells (maze); i++)
    {
      if (picture[i] != '\0')
        g_string_append_printf (text, "\033[1;32m%c\033[0m", picture[i]);
      else
        g_string_append_c (text, picture_of (walk, i));
      if ((i + 1) % (guint32) maze->columns == 0)
        g_string_append_c (text, '\n');
    }
}

static void
report_path (PonderResult *result, GArray *path, double cost)
{
  const PonderCell *cells = (const PonderCell *) (gconstpointer) path->data;

  ponder_write_boolean (&result->fields, "solved", TRUE);
  ponder_write_integer (&result->fields, "steps", path->len - 1);
  g_string_append_printf (result->text, "Cost: %s\n", ponder_number_rounded (cost, 10).text);
  if (ponder_result_has_room (result, 2 * (gsize) path->len))
    {
      ponder_write_begin_array (&result->fields, "path");
      g_string_append (result->text, "Path:");
      for (guint i = 0; i < path->len; i++)
        {
          ponder_write_cell (&result->fields, NULL, cells[i]);
          ponder_append_wrapped (result->text, ponder_cell_name (cells[i]).text);
        }
      ponder_write_end (&result->fields);
      g_string_append_c (result->text, '\n');
    }

  GString *output = ponder_result_begin_output (result, "path.txt");
  for (guint i = 0; output != NULL && i < path->len; i++)
    {
      ponder_append_integer (output, cells[i].row);
      ponder_append_integer (g_string_append_c (output, ','), cells[i].column);
      g_string_append_c (output, '\n');
    }
}

static void
report_search (PonderJob *job, PonderResult *result, const PonderMazeWalk *walk)
{
  const PonderGraphSearch *search = &walk->search;
  g_autoptr (GArray) path = ponder_maze_walk_path (walk);
  double cost = path->len > 0 ? ponder_maze_length ((guint64) search->cost) : NAN;

  if (path->len > 0)
    report_path (result, path, cost);
  ponder_write_number (&result->fields, "cost", cost);
  ponder_write_integer (&result->fields, "expanded", (gint64) search->expanded);
  ponder_write_integer (&result->fields, "created", (gint64) search->created);
  ponder_write_integer (&result->fields, "max_frontier", (gint64) search->max_frontier);
  g_string_append_printf (result->text,
                          "Expanded: %" G_GUINT64_FORMAT "\nCreated: %" G_GUINT64_FORMAT
                          "\nLargest frontier: %" G_GUINT64_FORMAT "\n",
                          search->expanded, search->created, search->max_frontier);
  if (search->marks == NULL)
    return;

  if (MAX (walk->maze->rows, walk->maze->columns) <= MAX_DRAWN_SIDE)
    draw (walk, path, result->text);
  if (ponder_job_flag (job, "view"))
    {
      ponder_write_begin_object (&result->fields, "view");
      ponder_maze_write_view (walk, PONDER_MAZE_MAX_PICTURED_SIDE, &result->fields);
      ponder_write_end (&result->fields);
    }
}

/* Says why, unless it finds a path. */
static void
search (PonderJob *job, PonderResult *result, PonderMazeWalk *walk)
{
  PonderOutcome outcome;

  if (!ponder_maze_is_open (walk->maze, walk->start))
    ponder_result_say_no (result, TRUE, N_ ("No path: the start, %s, is a wall"),
                          ponder_cell_name (walk->start).text);
  else if (!ponder_maze_is_open (walk->maze, walk->goal))
    ponder_result_say_no (result, TRUE, N_ ("No path: the goal, %s, is a wall"),
                          ponder_cell_name (walk->goal).text);
  else if (ponder_maze_medium (walk->maze, walk->start)
           != ponder_maze_medium (walk->maze, walk->goal))
    ponder_result_say_no (result, TRUE, N_ ("No path: one end is on water, and the other on land"));
  else if ((outcome = ponder_maze_walk_showing (walk, job)) == PONDER_IMPOSSIBLE)
    ponder_result_say_no (result, TRUE, N_ ("No path: the goal cannot be reached from the start"));
  else if (outcome != PONDER_SOLVED)
    ponder_result_say_stopped (result);
}

gboolean
ponder_maze_run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  PonderMazeMethod method;
  g_autoptr (PonderMaze) maze = ponder_maze_open_with_ends (job, &method, error);

  if (maze == NULL)
    return FALSE;

  g_auto (PonderMazeWalk) walk = { maze, &method, maze->start, maze->goal,
                                   ponder_job_monitor (job) };
  ponder_maze_append_method (g_string_append (result->text, "Search: "), &method);
  g_string_append_printf (result->text, " from %s to %s, pushing in the order %s\n",
                          ponder_cell_name (maze->start).text, ponder_cell_name (maze->goal).text,
                          ponder_job_text (job, "order"));
  search (job, result, &walk);
  report_search (job, result, &walk);
  return TRUE;
}
