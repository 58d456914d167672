/* `ponder 2048 train`: rounds of learning, with checkpoints between them, and then a model. */
#include "daemon/algorithms/memory.h"
#include "daemon/job/checkpoint.h"
#include "daemon/job/model-library.h"
#include "daemon/modules/2048/learner.h"
#include "daemon/modules/2048/run.h"

#define CHECKPOINT_VERSION 1
#define USUAL_SECONDS 60
#define ROUND_SECONDS 0.05

/* Most weights of a large network are never touched. So after the standing, a checkpoint has a bit
 * for each block of this many, set if any of them was; then those blocks' weights; and then their
 * coherence. */
#define BLOCK 8

static gboolean
is_touched (const Ponder2048Learner *learner, gsize block)
{
  float size = 0;

  for (gsize i = block * BLOCK; i < (block + 1) * BLOCK; i++)
    size += learner->coherence[i].size;
  return size != 0;
}

static gboolean
has_block (const guint8 *bits, gsize block)
{
  return bits[block / 8] >> block % 8 & 1;
}

/* A piece for each run of blocks, so that nothing is copied. */
static void
add_runs (GArray *pieces, const guint8 *bits, gsize n_blocks, gconstpointer items, gsize item_size)
{
  gsize block_size = BLOCK * item_size;

  for (gsize block = 0; block < n_blocks; block++)
    if (has_block (bits, block) && block > 0 && has_block (bits, block - 1))
      g_array_index (pieces, PonderPiece, pieces->len - 1).length += block_size;
    else if (has_block (bits, block))
      g_array_append_vals (
          pieces, &(PonderPiece){ (const char *) items + block * block_size, block_size }, 1);
}

static gboolean
save (PonderJob *job, const Ponder2048Learner *learner, GError **error)
{
  gsize n_blocks = ponder_2048_count_weights (learner->lessons.size) / BLOCK;
  g_autofree guint8 *bits = g_malloc0 (n_blocks / 8);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (PonderPiece));
  const PonderPiece head[] = { { &learner->standing, sizeof learner->standing },
                               { bits, n_blocks / 8 } };

  for (gsize block = 0; block < n_blocks; block++)
    bits[block / 8] |= (guint8) (is_touched (learner, block) << block % 8);
  g_array_append_vals (pieces, head, G_N_ELEMENTS (head));
  add_runs (pieces, bits, n_blocks, learner->weights, sizeof *learner->weights);
  add_runs (pieces, bits, n_blocks, learner->coherence, sizeof *learner->coherence);
  return ponder_checkpoint_save (job, CHECKPOINT_VERSION, (const PonderPiece *) pieces->data,
                                 pieces->len, error);
}

/* Gives the end of what it has read. */
static const guint8 *
spread_blocks (const guint8 *from, const guint8 *bits, gsize n_blocks, gpointer items,
               gsize item_size)
{
  gsize block_size = BLOCK * item_size;

  for (gsize block = 0; block < n_blocks; block++)
    if (has_block (bits, block))
      {
        memcpy ((char *) items + block * block_size, from, block_size);
        from += block_size;
      }
  return from;
}

static gboolean
resume (PonderJob *job, Ponder2048Learner *learner, GError **error)
{
  gsize n_blocks = ponder_2048_count_weights (learner->lessons.size) / BLOCK;
  gsize size, head_size = sizeof learner->standing + n_blocks / 8, expected = head_size;
  g_autoptr (GBytes) saved = NULL;
  guint version = CHECKPOINT_VERSION;

  if (!ponder_checkpoint_load (job, &version, &saved, error))
    return FALSE;
  if (saved == NULL)
    return TRUE;

  const guint8 *bytes = g_bytes_get_data (saved, &size), *bits = bytes + sizeof learner->standing;
  for (gsize block = 0; size >= head_size && block < n_blocks; block++)
    if (has_block (bits, block))
      expected += BLOCK * (sizeof *learner->weights + sizeof *learner->coherence);
  if (size != expected)
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("The checkpoint is not of this model. Rerun the job to start afresh"));

  memcpy (&learner->standing, bytes, sizeof learner->standing);
  bytes =
      spread_blocks (bytes + head_size, bits, n_blocks, learner->weights, sizeof *learner->weights);
  spread_blocks (bytes, bits, n_blocks, learner->coherence, sizeof *learner->coherence);
  return TRUE;
}

static gboolean
report_progress (PonderMonitor *monitor, const Ponder2048Learner *learner, double seconds)
{
  double games = (double) learner->standing.games, mean_score, win_rate;

  ponder_2048_learner_sum_up (learner, &mean_score, &win_rate);
  if (games > 0)
    {
      ponder_monitor_metric (monitor, "games", games);
      ponder_monitor_metric (monitor, "mean_score", round (mean_score));
      ponder_monitor_metric (monitor, "win_rate", win_rate);
      ponder_monitor_metric (monitor, "moves", (double) learner->standing.moves);
    }
  return ponder_monitor_report (monitor, fmax (ponder_monitor_elapsed (monitor) / seconds,
                                               games / (double) learner->lessons.max_games));
}

/* Until the budget is spent or the monitor stops. It fails only if a checkpoint does. */
static gboolean
train (PonderJob *job, Ponder2048Learner *learner, double seconds, GError **error)
{
  PonderMonitor *monitor = ponder_job_monitor (job);

  while (report_progress (monitor, learner, seconds) && ponder_monitor_elapsed (monitor) < seconds
         && learner->standing.games < learner->lessons.max_games)
    {
      if (ponder_checkpoint_is_due (job) && !save (job, learner, error))
        return FALSE;
      ponder_2048_learner_run (learner,
                               fmin (ponder_monitor_elapsed (monitor) + ROUND_SECONDS, seconds));
    }
  return TRUE;
}

static gboolean
deliver (PonderResult *result, const Ponder2048Learner *learner, const char *path, GError **error)
{
  const Ponder2048Standing *standing = &learner->standing;
  g_autoptr (PonderModel) model = ponder_2048_network_to_model (
      &(Ponder2048Network){ learner->lessons.size, learner->weights });
  double score = ponder_2048_learner_score (learner), mean_score, win_rate;

  ponder_2048_learner_sum_up (learner, &mean_score, &win_rate);
  ponder_2048_report_count (result, "games", "Games", standing->games);
  ponder_2048_report_count (result, "moves", "Moves", standing->moves);
  ponder_write_number (&result->fields, "mean_score", mean_score);
  ponder_write_number (&result->fields, "win_rate", win_rate);
  if (standing->games > 0)
    g_string_append_printf (
        result->text, "Mean score of the last %s games: %s\n",
        ponder_number_grouped ((gint64) MIN (standing->games, PONDER_2048_RECENT_GAMES)).text,
        ponder_number_grouped (llround (mean_score)).text);
  ponder_2048_report_count (result, "score", "Score of the model", (guint64) llround (score));

  ponder_model_set (model, "score", ponder_number (round (score)).text);
  ponder_model_set (model, "games", ponder_number ((double) standing->games).text);
  ponder_model_set (model, "moves", ponder_number ((double) standing->moves).text);
  if (path == NULL)
    return TRUE;
  if (!ponder_model_deliver (model, result, path, error))
    return FALSE;
  g_string_append_printf (result->text, "Model: %s\n", path);
  return TRUE;
}

static Ponder2048Lessons
read_lessons (PonderJob *job)
{
  if (!ponder_job_has (job, "games"))
    ponder_job_settle (job, "seconds", "%d", USUAL_SECONDS);
  return (Ponder2048Lessons){
    .size = ponder_job_choice (job, "network"),
    .learning_rate = (float) ponder_job_number (job, "learning_rate"),
    .lambda = (float) ponder_job_number (job, "lambda"),
    .seed = (guint64) ponder_job_integer (job, "seed"),
    .max_games =
        ponder_job_has (job, "games") ? (guint64) ponder_job_integer (job, "games") : G_MAXUINT64,
    .n_threads = ponder_job_has (job, "seconds") ? ponder_job_threads (job) : 1,
  };
}

gboolean
ponder_2048_run_train (PonderJob *job, PonderResult *result, GError **error)
{
  PonderMonitor *monitor = ponder_job_monitor (job);
  Ponder2048Lessons lessons = read_lessons (job);
  double seconds = ponder_job_has (job, "seconds") ? ponder_job_number (job, "seconds") : INFINITY;
  g_autofree char *path = NULL;

  if (!ponder_model_find_place (job, PONDER_2048_MODEL_KIND, &path, error))
    return FALSE;

  g_autoptr (Ponder2048Learner) learner = ponder_2048_learner_new (&lessons, monitor);
  if (learner == NULL)
    {
      ponder_job_warn (job, _ ("The large network needs 770 MiB, and --network small 6 MiB"));
      ponder_result_say_stopped (result);
      return TRUE;
    }
  if (!resume (job, learner, error))
    return FALSE;

  /* Whichever of the checkpoint and the model cannot be written, the other may still be. */
  gboolean saved = train (job, learner, seconds, error);
  gboolean is_untrained = ponder_monitor_stopped (monitor) && learner->standing.games == 0;
  if (is_untrained)
    {
      ponder_result_say_stopped (result);
      return saved;
    }
  ponder_model_begin_saving ();
  gboolean delivered = deliver (result, learner, path, saved ? error : NULL);
  if (saved && (ponder_monitor_stopped (monitor) || !delivered))
    saved = save (job, learner, delivered ? error : NULL);
  ponder_model_end_saving ();
  return saved && delivered;
}
