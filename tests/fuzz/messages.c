/* What other programs send, and command lines. Nothing here runs a job or opens a file. */
#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/problems/lab/description.h"
#include "common/problems/lab/sweep.h"
#include "common/protocol/arguments.h"
#include "common/protocol/registry.h"
#include "daemon/pbrain/brain.h"
#include "daemon/service/connection.h"
#include "tests/fuzz/fuzz.h"

/* Checks a submission as the daemon would, and answers with its options. */
static gboolean
on_call (PonderConnection *connection, const char *method, JsonObject *params, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!g_str_has_prefix (method, "job."))
    return FALSE;

  g_autoptr (PonderRequest) request = ponder_request_new_from_json (params, &error);
  g_autofree char *json = request != NULL ? ponder_json_print_object (request->params) : NULL;
  if (request != NULL)
    ponder_connection_reply (connection, json);
  else
    ponder_connection_fail (connection, error);
  return TRUE;
}

static gboolean
is_awaited (PonderConnection *connection, gpointer data)
{
  return FALSE;
}

static void
on_closed (PonderConnection *connection, gpointer is_closed)
{
  *(gboolean *) is_closed = TRUE;
}

static void
drain (int descriptor, GString *replies)
{
  char chunk[4096];

  for (gssize length; (length = read (descriptor, chunk, sizeof chunk)) > 0;)
    g_string_append_len (replies, chunk, length);
}

/* A client sends the bytes and no more. It must be answered in lines of JSON, and let go. */
static gboolean
take_messages (char *bytes, gsize length, GError **error)
{
  static const PonderConnectionHandlers handlers = { on_call, is_awaited, on_closed };
  static PonderLane *lane;
  g_autoptr (GString) replies = g_string_new (NULL);
  gboolean is_closed = FALSE;
  int ends[2];

  lane = lane != NULL ? lane : ponder_lane_new ();
  g_assert_no_errno (socketpair (AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends));
  g_assert_cmpint (write (ends[0], bytes, length), ==, (gssize) length);
  shutdown (ends[0], SHUT_WR);
  ponder_connection_new (ends[1], lane, &handlers, &is_closed);
  while (!g_atomic_int_get (&is_closed))
    {
      g_main_context_iteration (NULL, TRUE);
      drain (ends[0], replies);
    }
  close (ends[0]);

  for (const char *line = replies->str, *end; *line != '\0'; line = end + 1)
    {
      g_assert_nonnull (end = strchr (line, '\n'));
      g_autoptr (JsonNode) reply = ponder_json_parse (line, end - line, NULL);
      g_assert_nonnull (reply);
    }
  return TRUE;
}

static JsonObject *
name_input (const char *word, JsonObject *given, gconstpointer data, GError **error)
{
  return ponder_arguments_path_input ("/", word, error);
}

/* The words are those after "ponder". */
static PonderRequest *
read_command (char **words, GError **error)
{
  static const PonderArgumentReader reader = { .open_input = name_input, .folder = "/" };
  const PonderModule *module = ponder_module_find (words[0] != NULL ? words[0] : "", error);
  const PonderAction *action =
      module != NULL ? ponder_module_find_action (module, words[1] != NULL ? words[1] : "", error)
                     : NULL;
  g_autoptr (JsonObject) given =
      action != NULL ? ponder_arguments_read (&reader, action, words + 2, error) : NULL;

  return given != NULL ? ponder_request_new (module, action, given, error) : NULL;
}

/* A word a line. A sweep is expanded too, unless it might match files. */
static gboolean
take_command (char *bytes, gsize length, GError **error)
{
  g_auto (GStrv) words = g_strsplit (g_strchomp (bytes), "\n", 0);
  g_autoptr (PonderRequest) request = read_command (words, error);
  if (request == NULL)
    return FALSE;

  g_autofree char *command = ponder_arguments_write (request);
  for (const char *at = command; *at != '\0'; at = g_utf8_next_char (at))
    g_assert_true (!g_unichar_iscntrl (g_utf8_get_char (at)) || *at == '\n' || *at == '\t');

  g_autoptr (PonderSweep) sweep = request->module == &ponder_lab_module && !strpbrk (bytes, "*?[")
                                      ? ponder_sweep_new (request->params, NULL)
                                      : NULL;
  G_GNUC_UNUSED g_autoptr (PonderRequest) run =
      sweep != NULL ? ponder_sweep_request (sweep, 0, NULL) : NULL;
  return TRUE;
}

static PonderCell
choose_first_empty (const PonderTictactoe *board, PonderEngineLimits limits)
{
  g_assert_cmpfloat (limits.seconds, >, 0);
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      if (board->marks[row][column] == PONDER_MARK_NONE)
        return (PonderCell){ row, column };
  g_assert_not_reached ();
}

static gboolean
take_gomocup (char *bytes, gsize length, GError **error)
{
  g_autoptr (PonderBrain) brain = ponder_brain_new (choose_first_empty);
  g_autoptr (GString) replies = g_string_new (NULL);
  g_auto (GStrv) lines = g_strsplit (bytes, "\n", 0);

  for (char **line = lines; *line != NULL && ponder_brain_answer (brain, *line, replies); line++)
    g_assert_true (replies->len == 0 || replies->str[replies->len - 1] == '\n');
  return TRUE;
}

const FuzzTarget fuzz_message_targets[] = {
  { "protocol", .take = take_messages },
  { "command-line", .take = take_command },
  { "gomocup", .take = take_gomocup },
  { 0 },
};
