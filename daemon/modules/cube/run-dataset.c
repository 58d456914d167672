/* `ponder cube dataset`. */
#include "common/base/numbers.h"
#include "common/problems/cube/learning-actions.h"
#include "daemon/modules/cube/dataset.h"
#include "daemon/modules/cube/run-learning.h"
#include "daemon/modules/cube/search.h"
#include "daemon/modules/cube/walks.h"

/* Each further move takes A* about ten times as long on a 3×3×3. */
#define DEEPEST_SEARCHED 12

typedef struct
{
  guint size;
  PonderMonitor *monitor;
  PonderCubeSearcher *searcher; /* or NULL, to walk back */
  GArray *lessons;
  guint n_scrambles;
} Maker;

/* Replaces the turns of a scramble with those of a shortest solution. FALSE if it was stopped. */
static gboolean
search (const Maker *self, PonderPlaces places, GByteArray *turns)
{
  g_autoptr (PonderCube) cube = ponder_cube_new ((int) self->size);
  g_autoptr (GArray) moves = ponder_cube_moves_new ();

  ponder_places_to_facelets (places, self->size, cube->facelets);
  if (ponder_cube_searcher_solve (self->searcher, cube, &(PonderCubeSolution){ moves })
      != PONDER_SOLVED)
    return FALSE;

  g_byte_array_set_size (turns, 0);
  for (guint i = 0; i < moves->len; i++)
    {
      guint8 some[2];
      g_byte_array_append (
          turns, some, ponder_turns_from_move (self->size, ponder_cube_moves_get (moves, i), some));
    }
  return TRUE;
}

static void
walk_back (GByteArray *turns)
{
  g_autofree guint8 *made = g_memdup2 (turns->data, turns->len);

  for (guint i = 0; i < turns->len; i++)
    turns->data[i] = (guint8) ponder_cubie_undo_turn (made[turns->len - 1 - i]);
}

static void
add_scramble (Maker *self, guint depth, PonderRandom *random)
{
  g_autoptr (GByteArray) turns = g_byte_array_set_size (g_byte_array_new (), depth);
  PonderPlaces cube = ponder_walk (self->size, depth, random, turns->data);

  if (self->searcher == NULL)
    walk_back (turns);
  else if (!search (self, cube, turns))
    return;
  for (guint i = 0; i < turns->len; i++)
    {
      g_array_append_vals (self->lessons, &(PonderLesson){ cube, turns->data[i] }, 1);
      cube = ponder_places_turn (cube, self->size, turns->data[i]);
    }
  self->n_scrambles++;
}

static gboolean
check_amount (PonderJob *job, guint first, guint last, GError **error)
{
  gint64 n_rows = ponder_job_integer (job, "count") * (first + last) * (last - first + 1) / 2;

  if (ponder_job_choice (job, "source") == PONDER_CUBE_FROM_ASTAR
      && ponder_job_integer (job, "size") == 3 && last > DEEPEST_SEARCHED)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("--depth: A* goes to depth %d; for more, take --source walk"),
                        DEEPEST_SEARCHED);
  return n_rows <= PONDER_CUBE_DATASET_MAX_ROWS
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("--count and --depth would make up to %s rows, and the limit is %s"),
                         ponder_number_grouped (n_rows).text,
                         ponder_number_grouped (PONDER_CUBE_DATASET_MAX_ROWS).text);
}

static void
fill (Maker *self, PonderJob *job, guint first, guint last)
{
  guint count = (guint) ponder_job_integer (job, "count"), total = count * (last - first + 1);

  /* `evaluate` takes the streams from 2^32 on, so with one seed it still tries other scrambles. */
  PonderRandom random = ponder_random_new ((guint64) ponder_job_integer (job, "seed"), 0);

  while (self->n_scrambles < total && !ponder_monitor_stopped (self->monitor))
    {
      ponder_monitor_metric (self->monitor, "scrambles", self->n_scrambles);
      ponder_monitor_metric (self->monitor, "rows", self->lessons->len);
      if (ponder_monitor_due (self->monitor))
        ponder_monitor_report (self->monitor, (double) self->n_scrambles / total);
      add_scramble (self, first + self->n_scrambles / count, &random);
    }
}

gboolean
ponder_cube_run_dataset (PonderJob *job, PonderResult *result, GError **error)
{
  Maker self = { (guint) ponder_job_integer (job, "size"), ponder_job_monitor (job) };
  PonderCubeSettings settings = { NULL, self.monitor, (int) self.size, PONDER_CUBE_METRIC_FACE,
                                  PONDER_CUBE_ANY_LENGTH };
  guint first, last;

  ponder_cube_parse_depths (ponder_job_text (job, "depth"), &first, &last);
  if (!check_amount (job, first, last, error))
    return FALSE;

  g_autoptr (PonderCubeSearcher) searcher =
      ponder_job_choice (job, "source") == PONDER_CUBE_FROM_ASTAR
          ? ponder_cube_searcher_new (&settings, PONDER_SEARCH_ASTAR, PONDER_CUBE_PATTERN)
          : NULL;
  g_autoptr (GArray) lessons = g_array_new (FALSE, FALSE, sizeof (PonderLesson));

  self.searcher = searcher;
  self.lessons = lessons;
  fill (&self, job, first, last);

  /* The table is never in the record, however small it is. */
  ponder_result_has_room (result, G_MAXSIZE);
  if (lessons->len > 0)
    ponder_cube_dataset_write (self.size, lessons,
                               ponder_result_begin_output (result, "moves.csv"));
  ponder_write_integer (&result->fields, "scrambles", self.n_scrambles);
  ponder_write_integer (&result->fields, "rows", lessons->len);
  g_string_append_printf (result->text, "Scrambles: %u\nRows: %u\n", self.n_scrambles,
                          lessons->len);
  return TRUE;
}
