#include "daemon/modules/lab/parts.h"

#include "common/base/words.h"
#include "common/protocol/input.h"

void
ponder_part_write (PonderExperiment *experiment, GString *text)
{
  g_autofree char *sweep = ponder_sweep_print (experiment->sweep);

  g_string_append_printf (text, "{\"shard\":\"%u/%u\",\"sweep\":%s}\n", experiment->shard.number,
                          experiment->shard.count, sweep);
  for (guint run = 0; run < experiment->sweep->n_runs; run++)
    {
      g_autoptr (JsonObject) row = ponder_journal_get (experiment->journal, run);
      g_autofree char *line = row != NULL ? ponder_json_print_object (row) : NULL;
      if (line != NULL)
        g_string_append_printf (text, "%s\n", line);
    }
}

static JsonObject *
read_line (PonderReader *reader)
{
  PonderToken line;

  return ponder_reader_next_line (reader, &line)
             ? ponder_json_parse_object (line.text, (gssize) line.length, NULL)
             : NULL;
}

PonderSweep *
ponder_part_read_heading (PonderReader *reader, PonderShard *shard, GError **error)
{
  g_autoptr (JsonObject) heading = read_line (reader);

  if (!ponder_shard_parse (ponder_json_string (heading, "shard", NULL), shard))
    {
      ponder_reader_fail (reader, NULL, error, _ ("this is not a part that --shard wrote"));
      return NULL;
    }

  PonderSweep *sweep = ponder_sweep_restore (ponder_json_object (heading, "sweep"), "/", error);
  if (sweep == NULL)
    g_prefix_error (error, "%s: ", ponder_reader_name (reader));
  return sweep;
}

gboolean
ponder_part_read_rows (PonderReader *reader, PonderShard shard, PonderExperiment *experiment,
                       GError **error)
{
  for (guint run = shard.number - 1; run < experiment->sweep->n_runs; run += shard.count)
    {
      g_autoptr (JsonObject) row = read_line (reader);

      if (ponder_json_integer (row, "run", -1) != run)
        return ponder_reader_fail (
            reader, NULL, error, _ ("this part is damaged, or cut short. Run --shard %u/%u again"),
            shard.number, shard.count);
      if (!ponder_journal_has (experiment->journal, run)
          && !ponder_journal_add (experiment->journal, row, error))
        return FALSE;
    }
  return TRUE;
}

char *
ponder_list_missing (const gboolean *has, guint count)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    if (!has[i] && (i == 0 || has[i - 1]))
      g_string_append_printf (list, "%s%u", list->len > 0 ? "," : "", i + 1);
    else if (!has[i] && (i + 1 == count || has[i + 1]))
      g_string_append_printf (list, "-%u", i + 1);
  return g_string_free (list, FALSE);
}

typedef struct
{
  PonderJob *job;
  PonderExperiment *experiment;

  /* Of the first part. */
  const char *first;
  char *printed;
  guint n_shards;

  gboolean *has; /* each shard */
} Merge;

static gboolean
take_part (Merge *self, JsonObject *input, GError **error)
{
  PonderReader *reader = ponder_job_open_input (self->job, input, error);
  PonderShard shard;
  g_autoptr (PonderSweep) sweep =
      reader != NULL ? ponder_part_read_heading (reader, &shard, error) : NULL;

  if (sweep == NULL)
    return FALSE;

  g_autofree char *printed = ponder_sweep_print (sweep);
  if (self->first == NULL)
    {
      self->first = ponder_input_title (input);
      self->printed = g_strdup (printed);
      self->n_shards = shard.count;
      self->has = g_new0 (gboolean, shard.count);
      if (!ponder_experiment_init (self->experiment, self->job, g_steal_pointer (&sweep), error))
        return FALSE;
    }
  if (!g_str_equal (printed, self->printed) || shard.count != self->n_shards)
    return ponder_fail (error, PONDER_ERROR_INPUT, _ ("%s is from another sweep than %s"),
                        ponder_input_title (input), self->first);
  if (self->has[shard.number - 1])
    return ponder_reader_fail (reader, NULL, error, _ ("shard %u/%u is given twice"), shard.number,
                               shard.count);
  self->has[shard.number - 1] = TRUE;
  return ponder_part_read_rows (reader, shard, self->experiment, error);
}

static gboolean
take_all (Merge *self, GError **error)
{
  g_autoptr (GPtrArray) inputs = ponder_params_inputs (ponder_job_params (self->job), "merge");

  for (guint i = 0; i < inputs->len; i++)
    {
      if (!take_part (self, inputs->pdata[i], error))
        return FALSE;
      ponder_job_close_inputs (self->job);
      if (!ponder_experiment_report (self->experiment))
        return TRUE;
    }

  g_autofree char *missing = ponder_list_missing (self->has, self->n_shards);
  g_autofree char *shown = ponder_excerpt (missing, -1);
  return *missing == '\0'
         || ponder_fail (error, PONDER_ERROR_INPUT, _ ("Of the %u shards, these have no part: %s"),
                         self->n_shards, shown);
}

gboolean
ponder_parts_merge (PonderJob *job, PonderExperiment *experiment, GError **error)
{
  Merge merge = { job, experiment };
  gboolean is_merged = take_all (&merge, error);

  g_free (merge.printed);
  g_free (merge.has);
  return is_merged;
}
