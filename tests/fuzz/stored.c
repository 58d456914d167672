/* The files that Ponder writes. Checksums are put right first, so that what lies behind is reached.
 */
#include <sys/mman.h>
#include <unistd.h>

#include "common/problems/authors/names.h"
#include "common/problems/lab/sweep.h"
#include "common/protocol/arguments.h"
#include "daemon/job/pieces.h"
#include "daemon/modules/2048/network.h"
#include "daemon/modules/authors/classifier.h"
#include "daemon/modules/lab/parts.h"
#include "daemon/modules/network/store.h"
#include "daemon/service/record-file.h"
#include "tests/fuzz/fuzz.h"

#define CHECKSUM_KEY "\"checksum\":\""
#define MEMORY_LIMIT ((gsize) 16 << 20)

static void
seal (char *bytes, gsize length)
{
  char *key = memmem (bytes, length, CHECKSUM_KEY, strlen (CHECKSUM_KEY));

  if (key == NULL || key + strlen (CHECKSUM_KEY PONDER_BLANK_CHECKSUM) > bytes + length)
    return;
  memset (key + strlen (CHECKSUM_KEY), '0', PONDER_CHECKSUM_LENGTH);

  g_autofree char *checksum = ponder_pieces_checksum (&(PonderPiece){ bytes, length }, 1);
  memcpy (key + strlen (CHECKSUM_KEY), checksum, PONDER_CHECKSUM_LENGTH);
}

static void
use_authors (PonderModel *model)
{
  static const char line[] = "The wind will ease, and the cook adds salt. Then the fox slept.";
  g_autoptr (PonderClassifier) classifier = ponder_classifier_new (model, NULL);
  double scores[PONDER_MAX_AUTHORS];

  if (classifier == NULL)
    return;
  ponder_classifier_begin (classifier, scores);
  ponder_classifier_read (classifier, (PonderToken){ line, strlen (line) }, scores, NULL);
}

/* Each loader takes what it knows, so the cube's and the network's are given every model. */
static void
use_networks (const PonderModel *model)
{
  PonderMonitor monitor;
  Ponder2048Network tuples;

  ponder_monitor_init (&monitor);
  monitor.memory_limit = MEMORY_LIMIT;

  G_GNUC_UNUSED g_autoptr (PonderNetwork) network =
      ponder_model_get_network (model, &monitor, NULL);
  G_GNUC_UNUSED g_autoptr (PonderPredictor) predictor =
      ponder_predictor_from_model (model, &monitor, NULL);
  ponder_2048_network_from_model (&tuples, model, NULL);
}

static gboolean
take_model (char *bytes, gsize length, GError **error)
{
  static const char *const kinds[] = { "authors", "network", "cube", "2048" };
  int descriptor = memfd_create ("model", MFD_CLOEXEC);
  g_autofree char *path = g_strdup_printf ("/proc/self/fd/%d", descriptor);
  PonderModel *model = NULL;

  seal (bytes, length);
  g_assert_cmpint (write (descriptor, bytes, length), ==, (gssize) length);
  for (guint i = 0; model == NULL && i < G_N_ELEMENTS (kinds); i++)
    {
      g_clear_error (error);
      model = ponder_model_open (path, kinds[i], 1, error);
    }
  close (descriptor);
  if (model == NULL)
    return FALSE;
  use_networks (model);
  use_authors (model);
  return TRUE;
}

static JsonObject *
read_record (char *bytes, gsize length)
{
  FILE *stream = fmemopen (bytes, length + 1, "r");
  g_autofree char *result = NULL;
  gboolean is_newer;
  JsonObject *record = ponder_record_file_read (stream, &result, &is_newer);

  (void) fclose (stream);
  return record;
}

/* As it is; and then, if it is JSON, stored afresh and put to the uses of `jobs` and `show`. */
static gboolean
take_record (char *bytes, gsize length, GError **error)
{
  G_GNUC_UNUSED g_autoptr (JsonObject) raw = read_record (bytes, length);
  g_autoptr (JsonObject) parsed = ponder_json_parse_object (bytes, (gssize) length, error);
  if (parsed == NULL)
    return FALSE;

  g_autofree char *json = ponder_json_print_object (parsed);
  g_autofree char *file = ponder_record_file_print (json, "null");
  g_autoptr (JsonObject) record = read_record (file, strlen (file));
  g_assert_true (record != NULL || ponder_json_object (parsed, "params") == NULL
                 || ponder_json_integer (parsed, "format", 0) > PONDER_RECORD_FORMAT);

  g_autoptr (PonderRequest) request = ponder_request_new_from_json (record, NULL);
  g_free (request != NULL ? ponder_arguments_write (request) : NULL);
  g_free (ponder_record_subject (record));
  g_free (ponder_record_created (record));
  ponder_record_exit (record);
  return TRUE;
}

/* The heading of a shard's part, which holds a sweep's plan. */
static gboolean
read_sweep_part (PonderReader *reader, GError **error)
{
  PonderShard shard;
  g_autoptr (PonderSweep) sweep = ponder_part_read_heading (reader, &shard, error);
  if (sweep == NULL)
    return FALSE;

  G_GNUC_UNUSED g_autoptr (PonderRequest) request =
      ponder_sweep_request (sweep, sweep->n_runs - 1, NULL);
  g_free (ponder_sweep_print (sweep));
  return TRUE;
}

const FuzzTarget fuzz_stored_targets[] = {
  { "sweep-part", .read = read_sweep_part },
  { "record", .take = take_record },
  { "model", .take = take_model },
  { 0 },
};
