#include "gui/pages/cube/job.h"

#include <math.h>

#include "common/problems/cube/file.h"
#include "common/problems/cube/notation.h"
#include "common/problems/cube/random-moves.h"
#include "gui/draw/plot.h"
#include "gui/pages/cube/learning-bars.h"
#include "gui/pages/cube/picture.h"
#include "gui/pages/cube/strip.h"

#define WIDTH 800
#define CUBE_HEIGHT 400
#define STRIP_HEIGHT 30 /* for each 16 moves */
#define MOST_STRIPS 40

GPtrArray *
ponder_cube_open_params (JsonObject *params, const char *folder, GError **error)
{
  int size = (int) CLAMP (ponder_json_integer (params, "size", 0), 0, PONDER_CUBE_MAX_SIZE);
  const char *facelets = ponder_json_string (params, "facelets", NULL);

  /* The file of an action that trains holds no cubes. */
  if (ponder_json_object (params, "file") != NULL
      && (ponder_json_member (params, "algorithm") != NULL
          || ponder_json_member (params, "answer") != NULL
          || ponder_json_member (params, "example") != NULL))
    {
      g_autoptr (PonderReader) reader = ponder_params_open_input (params, "file", folder, error);
      return reader != NULL ? ponder_cube_read_all (reader, &(PonderCubeReading){ size }, error)
                            : NULL;
    }

  PonderCube *cube = facelets != NULL ? ponder_cube_parse (size, facelets, -1, error)
                     : ponder_json_integer (params, "random_moves", 0) > 0
                         ? ponder_cube_scramble_by_params (params)
                         : ponder_cube_parse_scramble (
                             size, ponder_json_string (params, "scramble", ""), -1, NULL, error);
  if (cube == NULL)
    return NULL;

  GPtrArray *cubes = g_ptr_array_new_with_free_func ((GDestroyNotify) ponder_cube_free);
  g_ptr_array_add (cubes, cube);
  return cubes;
}

JsonObject *
ponder_cube_find_solution (PonderRun *run, guint index)
{
  JsonArray *solutions = ponder_json_array (ponder_run_answer (run), "solutions");

  index = ponder_json_object (ponder_run_params (run), "file") != NULL ? index : 0;
  return index < ponder_json_length (solutions)
             ? ponder_node_object (json_array_get_element (solutions, index))
             : ponder_run_answer (run);
}

static void
draw_moves (const PonderPaper *paper, int size, const GArray *moves, guint n_made)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  PonderCubeStrip strip = { names, 0, n_made, paper->width, paper->height - CUBE_HEIGHT };

  for (guint i = 0; i < moves->len; i++)
    {
      g_ptr_array_add (names, ponder_cube_move_write (size, ponder_cube_moves_get (moves, i),
                                                      PONDER_CUBE_NOTATION_WCA));
      strip.longest = MAX (strip.longest, (guint) strlen (names->pdata[i]));
    }
  cairo_translate (paper->cr, 0, CUBE_HEIGHT);
  ponder_cube_strip_draw (&strip, paper->cr, paper->palette);
}

/* A cube over its solution: as it was given, or after a step or a checked answer. */
static void
print_cube (PonderPaper *paper, const PonderStill *job, PonderCube *cube, guint index)
{
  gboolean is_searching = job->asks_step && *ponder_step_string (job->step, "path") != '\0';
  gboolean is_turned = ponder_json_member (job->answer, "facelets") != NULL;
  const char *typed =
      is_searching ? ponder_step_string (job->step, "path")
                   : ponder_json_string (ponder_cube_find_solution (job->run, index), "moves", "");
  g_autoptr (GArray) moves = ponder_cube_moves_parse (cube->size, typed, -1, NULL, NULL);
  g_autoptr (GArray) strays = g_array_new (FALSE, FALSE, sizeof (int));
  guint n_moves = moves != NULL ? moves->len : 0;
  guint n_made = is_searching || is_turned || ponder_run_is_check (job->run) ? n_moves
                 : job->asks_step ? MIN ((guint) ponder_step_integer (job->step, "number"), n_moves)
                                  : 0;

  for (guint i = 0; moves != NULL && !is_turned && i < n_made; i++)
    ponder_cube_turn (cube, ponder_cube_moves_get (moves, i));
  if (ponder_run_is_check (job->run))
    ponder_cube_find_strays (cube, strays);
  if (g_str_equal (cube->letters, PONDER_CUBE_FACE_LETTERS))
    g_strlcpy (cube->letters, PONDER_CUBE_COLOUR_LETTERS, sizeof cube->letters);

  PonderCubeScene scene = { cube, PONDER_CUBE_USUAL_YAW, PONDER_CUBE_USUAL_PITCH, .faulty = strays,
                            .cursor = PONDER_CUBE_NO_FACELET };
  guint n_strips = MIN (n_moves / 16 + 1, MOST_STRIPS);

  ponder_paper_begin (paper, WIDTH, CUBE_HEIGHT + STRIP_HEIGHT * n_strips);
  ponder_cube_draw (paper->cr, paper->palette, &scene, WIDTH, CUBE_HEIGHT);
  if (n_moves > 0)
    draw_moves (paper, cube->size, moves, n_made);
}

static void
print_counts (PonderPaper *paper, JsonArray *counts)
{
  g_autofree PonderPoint *points = g_new (PonderPoint, ponder_json_length (counts));

  for (guint i = 0; i < ponder_json_length (counts); i++)
    points[i] = (PonderPoint){ i, json_array_get_double_element (counts, i) };
  ponder_plot_print (
      &(PonderPlot){ _ ("Distance"), _ ("States"), TRUE, points, ponder_json_length (counts), NAN },
      paper);
}

gboolean
ponder_cube_print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  const char *turned = ponder_json_string (job->answer, "facelets", NULL);
  g_autoptr (GArray) rates = g_array_new (FALSE, FALSE, sizeof (PonderCubeRate));

  ponder_cube_read_rates (rates, ponder_json_array (job->answer, "depths"));
  if (rates->len > 0)
    {
      ponder_cube_print_rates (paper, rates);
      return TRUE;
    }
  if (ponder_json_array (job->answer, "counts") != NULL)
    {
      print_counts (paper, ponder_json_array (job->answer, "counts"));
      return TRUE;
    }
  if (turned != NULL)
    {
      g_autoptr (PonderCube) cube = ponder_cube_parse (0, turned, -1, error);
      if (cube != NULL)
        print_cube (paper, job, cube, 0);
      return cube != NULL;
    }
  if (ponder_action_find_option (ponder_run_action (job->run), "facelets") == NULL)
    return FALSE;

  g_autoptr (GPtrArray) cubes = ponder_cube_open_params (job->params, job->folder, error);
  if (cubes == NULL)
    return FALSE;

  gint64 number = job->asks_step ? ponder_step_integer (job->step, "cube")
                                 : ponder_json_integer (ponder_run_fault (job->run), "sequence", 1);
  guint index = (guint) CLAMP (number, 1, cubes->len) - 1;
  print_cube (paper, job, cubes->pdata[index], index);
  return TRUE;
}
