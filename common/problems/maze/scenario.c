#include "common/problems/maze/scenario.h"

#include <math.h>

#include "common/base/table.h"

#define MAX_SCENARIOS 1000000

/* A line is a bucket, the map's name, and these. It is read from its end, since a name may have
 * spaces. */
enum
{
  WIDTH,
  HEIGHT,
  START_X,
  START_Y,
  GOAL_X,
  GOAL_Y,
  LENGTH,
  N_FIELDS,
};

static void
skip_version (PonderReader *reader)
{
  PonderToken line, word;

  if (ponder_reader_peek_line (reader, &line) && ponder_token_next_word (&line, ",;\"", &word)
      && ponder_token_is (word, "version"))
    ponder_reader_next_line (reader, &line);
}

/* From two fields, of which x, the column, is the first. */
static gboolean
read_point (PonderReader *reader, const PonderToken *fields, const char *x_name, const char *y_name,
            PonderCell largest, PonderCell *point, GError **error)
{
  gint64 x, y;

  if (!ponder_reader_integer (reader, fields[0], x_name, 0, largest.column, &x, error)
      || !ponder_reader_integer (reader, fields[1], y_name, 0, largest.row, &y, error))
    return FALSE;
  *point = (PonderCell){ (int) y, (int) x };
  return TRUE;
}

static gboolean
read_scenario (PonderReader *reader, PonderTable *table, const PonderToken *fields,
               const PonderMaze *maze, PonderMazeScenario *scenario, GError **error)
{
  PonderCell size, last = { maze->rows - 1, maze->columns - 1 };

  if (!read_point (reader, fields + WIDTH, _ ("the width"), _ ("the height"),
                   (PonderCell){ G_MAXINT, G_MAXINT }, &size, error))
    return FALSE;
  if (size.row != maze->rows || size.column != maze->columns)
    return ponder_reader_fail (reader, fields[WIDTH].text, error,
                               _ ("this scenario is for a map of another size: width %d and height "
                                  "%d, where the map has width %d and height %d"),
                               size.column, size.row, maze->columns, maze->rows);
  return read_point (reader, fields + START_X, _ ("the start’s x"), _ ("the start’s y"), last,
                     &scenario->start, error)
         && read_point (reader, fields + GOAL_X, _ ("the goal’s x"), _ ("the goal’s y"), last,
                        &scenario->goal, error)
         && (ponder_table_number (table, fields[LENGTH], &scenario->length)
             || ponder_reader_fail (reader, fields[LENGTH].text, error,
                                    _ ("the length is a number, not “%s”"),
                                    ponder_reader_quote (reader, fields[LENGTH])));
}

GArray *
ponder_maze_read_scenarios (PonderReader *reader, const PonderMaze *maze, GError **error)
{
  static const PonderTableFormat format = {
    .is_cell = ponder_token_is_number, .ragged = TRUE, .max_rows = MAX_SCENARIOS, .max_columns = 64
  };
  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  g_autoptr (GArray) scenarios = g_array_new (FALSE, FALSE, sizeof (PonderMazeScenario));
  PonderMazeScenario scenario;
  guint n_cells;

  skip_version (reader);
  for (const PonderToken *row; (row = ponder_table_next_row (table, &n_cells)) != NULL;)
    {
      if (n_cells < 2 + N_FIELDS)
        {
          ponder_reader_set_error (reader, row->text, error,
                                   _ ("a scenario has nine fields: bucket, map, width, height, the "
                                      "start’s x and y, the goal’s x and y, and length"));
          return NULL;
        }
      if (!read_scenario (reader, table, row + n_cells - N_FIELDS, maze, &scenario, error))
        return NULL;
      g_array_append_val (scenarios, scenario);
    }
  return ponder_table_finish (table, error) ? g_steal_pointer (&scenarios) : NULL;
}

gboolean
ponder_maze_scenario_agrees (const PonderMazeScenario *self, double cost)
{
  /* A length that no path could have is how a file says that there is none. */
  if (isnan (cost))
    return self->length < 0 || (self->length == 0 && !ponder_cell_equal (self->start, self->goal));
  return fabs (cost - self->length) <= 1e-5 * self->length + 1e-4;
}
