#include "daemon/cli/listing.h"

#include "common/base/words.h"
#include "daemon/cli/terminal.h"

/* A long history comes in several replies. */
JsonArray *
ponder_listing_fetch (PonderCommand *command, GError **error)
{
  g_autoptr (JsonArray) jobs = json_array_new ();
  g_autoptr (JsonObject) params = json_object_new ();

  for (gboolean has_more = TRUE; has_more;)
    {
      g_autoptr (JsonObject) reply = ponder_command_call (command, "job.list", params, error);
      JsonArray *page = ponder_json_array (reply, "jobs");
      if (reply == NULL)
        return NULL;

      for (guint i = 0; i < ponder_json_length (page); i++)
        {
          json_array_add_element (jobs, json_array_dup_element (page, i));
          json_object_set_int_member (
              params, "before",
              ponder_record_id (ponder_node_object (json_array_get_element (page, i))));
        }
      has_more = ponder_json_boolean (reply, "more");
    }
  return g_steal_pointer (&jobs);
}

static void
append_row (GString *table, const char *const cells[6])
{
  static const int widths[] = { 6, -13, 8, -16, -18, 0 };

  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    ponder_append_padded (g_string_append (table, i > 0 ? "  " : ""), cells[i], widths[i]);
  g_string_truncate (table, strlen (g_strchomp (table->str)));
  g_string_append_c (table, '\n');
}

static void
append_job (JsonArray *jobs, guint index, JsonNode *node, gpointer table)
{
  JsonObject *job = ponder_node_object (node);
  g_autofree char *what = g_strjoin (" ", ponder_json_string (job, "module", "?"),
                                     ponder_json_string (job, "action", NULL), NULL);
  g_autofree char *created = ponder_record_created (job);
  g_autofree char *subject = ponder_record_subject (job);

  append_row (table,
              (const char *[]){ ponder_number ((double) ponder_record_id (job)).text,
                                ponder_state_label (ponder_record_state (job)),
                                ponder_duration (ponder_json_number (job, "wall_seconds", 0)).text,
                                created, what, subject });
}

PonderExit
ponder_listing_print (PonderCommand *command)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonArray) jobs = ponder_listing_fetch (command, &error);
  g_autoptr (JsonObject) reply = json_object_new ();
  g_autoptr (GString) table = g_string_new (PONDER_BOLD);

  if (jobs == NULL)
    return ponder_command_fail (command, error);
  if (command->wants_json)
    {
      json_object_set_array_member (reply, "jobs", json_array_ref (jobs));
      ponder_print_json (reply);
    }
  else if (json_array_get_length (jobs) == 0)
    ponder_tell ("%s", _ ("There are no jobs"));
  else
    {
      append_row (table, (const char *[]){ _ ("Id"), _ ("State"), _ ("Time"), _ ("Submitted"),
                                           _ ("Action"), _ ("Input") });
      json_array_foreach_element (jobs, append_job, g_string_append (table, PONDER_PLAIN));
      ponder_print ("%s", table->str);
    }
  return PONDER_EXIT_DONE;
}
