#include "daemon/modules/lab/table.h"

#include "common/base/csv.h"
#include "common/protocol/option-value.h"

/* The members of a row that end each line. */
static const char *const last_columns[] = { "error", "cpu_seconds", "peak_memory_mib", NULL };

static void
add_key (GPtrArray *keys, const char *key)
{
  if (!g_ptr_array_find_with_equal_func (keys, key, g_str_equal, NULL))
    g_ptr_array_add (keys, g_strdup (key));
}

static void
add_if_scalar (JsonObject *result, const char *key, JsonNode *value, gpointer keys)
{
  if (JSON_NODE_HOLDS_VALUE (value))
    add_key (keys, key);
}

/* The scalars that the action declares, any others as the runs first give them, and those asked
 * for. None of this depends on the order in which the runs ended. */
static GPtrArray *
list_keys (const PonderSweep *sweep, PonderJournal *journal)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < ponder_figures_count (sweep->action->scalars); i++)
    add_key (keys, sweep->action->scalars[i].name);
  for (guint run = 0; run < sweep->n_runs; run++)
    {
      g_autoptr (JsonObject) row = ponder_journal_get (journal, run);
      if (ponder_json_object (row, "result") != NULL)
        json_object_foreach_member (ponder_json_object (row, "result"), add_if_scalar, keys);
    }
  for (char **key = sweep->columns; *key != NULL; key++)
    add_key (keys, *key);
  return keys;
}

static void
write_heading (const PonderSweep *sweep, GPtrArray *keys, GString *csv)
{
  for (guint i = 0; i < sweep->axes->len; i++)
    ponder_csv_append (csv, ponder_sweep_axis (sweep, i)->name, i == 0);
  ponder_csv_append (csv, "state", FALSE);
  for (guint i = 0; i < keys->len; i++)
    {
      const char *key = keys->pdata[i];
      gboolean is_taken = ponder_sweep_find_axis (sweep, key) != NULL || g_str_equal (key, "state")
                          || g_strv_contains (last_columns, key);
      g_autofree char *name = g_strconcat (is_taken ? "result." : "", key, NULL);
      ponder_csv_append (csv, name, FALSE);
    }
  for (const char *const *name = last_columns; *name != NULL; name++)
    ponder_csv_append (csv, *name, FALSE);
  g_string_append_c (csv, '\n');
}

static void
write_member (JsonObject *object, const char *key, GString *csv)
{
  JsonNode *value = ponder_json_member (object, key);
  g_autofree char *text = value == NULL || JSON_NODE_HOLDS_VALUE (value)
                              ? ponder_option_format (value)
                              : ponder_json_print (value);

  ponder_csv_append (csv, text, FALSE);
}

void
ponder_sweep_tabulate (const PonderSweep *sweep, PonderJournal *journal, GString *csv)
{
  g_autoptr (GPtrArray) keys = list_keys (sweep, journal);

  write_heading (sweep, keys, csv);
  for (guint run = 0; run < sweep->n_runs; run++)
    {
      g_autoptr (JsonObject) row = ponder_journal_get (journal, run);
      if (row == NULL)
        continue;

      for (guint i = 0; i < sweep->axes->len; i++)
        ponder_csv_append (csv, ponder_sweep_value (sweep, run, ponder_sweep_axis (sweep, i)),
                           i == 0);
      write_member (row, "state", csv);
      for (guint i = 0; i < keys->len; i++)
        write_member (ponder_json_object (row, "result"), keys->pdata[i], csv);
      for (const char *const *name = last_columns; *name != NULL; name++)
        write_member (row, *name, csv);
      g_string_append_c (csv, '\n');
    }
}
