/* Times a map's scenarios on one thread, with their tables but without reading or writing:
 * bench-maze-search MAP SCENARIOS ALGORITHM. Prints the seconds, and fails on any mismatch. */
#include "common/base/files.h"
#include "common/problems/maze/file.h"
#include "daemon/modules/maze/batch.h"

static PonderReader *
open_file (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = ponder_file_read (path, 256 * PONDER_MIB, error);

  return contents != NULL ? ponder_reader_new (path, contents, NULL, error) : NULL;
}

static gboolean
measure (char **words, GError **error)
{
  g_autoptr (PonderReader) map_reader = open_file (words[0], error);
  g_autoptr (PonderMaze) maze =
      map_reader != NULL ? ponder_maze_read (map_reader, FALSE, error) : NULL;
  g_autoptr (PonderReader) reader = maze != NULL ? open_file (words[1], error) : NULL;
  g_autoptr (GArray) scenarios =
      reader != NULL ? ponder_maze_read_scenarios (reader, maze, error) : NULL;

  if (scenarios == NULL)
    return FALSE;

  g_autofree PonderMazeAnswer *answers = g_new0 (PonderMazeAnswer, scenarios->len);
  g_autoptr (JsonObject) params = json_object_new ();
  json_object_set_string_member (params, "algorithm", words[2]);
  json_object_set_string_member (params, "moves", "8");

  PonderMazeMethod method = ponder_maze_method_from_params (params);
  PonderMonitor monitor;
  ponder_monitor_init (&monitor);
  ponder_maze_answer_all (maze, &method, scenarios, answers, 1, &monitor);
  g_print ("%.6f\n", ponder_monitor_elapsed (&monitor));

  for (guint i = 0; i < scenarios->len; i++)
    if (!ponder_maze_scenario_agrees (&g_array_index (scenarios, PonderMazeScenario, i),
                                      answers[i].cost))
      return ponder_fail (error, PONDER_ERROR_INPUT, "scenario %u has another cost", i + 1);
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc == 4 && measure (argv + 1, &error))
    return 0;
  g_printerr ("%s\n", error != NULL ? error->message : "Give MAP SCENARIOS astar|jps");
  return 1;
}
