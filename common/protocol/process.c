#include "common/protocol/process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/machine.h"
#include "common/protocol/channel.h"

#define GRACE_MILLISECONDS 2000

struct _PonderProcess
{
  pid_t id;
  pid_t target; /* of signals: its group if it leads one */
  PonderChannel *channel;
  const PonderProcessHandlers *handlers;
  gpointer data;

  PonderState
      stopping_as; /* PONDER_STATE_RUNNING until it is asked to stop, or says that it will */
  guint grace_timer;
  int n_saving; /* saves may nest */
  gboolean has_told_end;
  PonderEnding ending;
};

static gboolean
on_grace_over (gpointer data)
{
  PonderProcess *self = data;

  self->grace_timer = 0;
  self->ending.was_killed = !self->has_told_end;
  kill (self->target, SIGKILL);
  return G_SOURCE_REMOVE;
}

static void
update_grace (PonderProcess *self)
{
  if (self->n_saving > 0)
    g_clear_handle_id (&self->grace_timer, g_source_remove);
  else if (self->stopping_as != PONDER_STATE_RUNNING && self->grace_timer == 0)
    self->grace_timer = g_timeout_add (GRACE_MILLISECONDS, on_grace_over, self);
}

static void
note_stopping (PonderProcess *self, PonderState state)
{
  if (self->stopping_as == PONDER_STATE_RUNNING)
    self->stopping_as = state;
  update_grace (self);
}

static void
note_end (PonderProcess *self, JsonObject *end)
{
  JsonObject *error = ponder_json_object (end, "error");

  self->has_told_end = TRUE;
  self->ending.state = ponder_state_from_name (ponder_json_string (end, "state", NULL));
  if (self->ending.state == PONDER_STATE_CANCELLED && self->stopping_as != PONDER_STATE_RUNNING)
    self->ending.state = self->stopping_as;
  if (self->ending.state == PONDER_STATE_FAILED && self->ending.error == NULL)
    self->ending.error = g_error_new_literal (
        PONDER_ERROR, ponder_error_code_from_name (ponder_json_string (error, "code", NULL)),
        ponder_json_string (error, "message", ""));
}

static void
take_event (PonderProcess *self, const char *kind, char **json)
{
  gboolean is_read = g_str_equal (kind, "stopping") || g_str_equal (kind, "end");
  g_autoptr (JsonNode) value = is_read ? ponder_json_parse (*json, -1, NULL) : NULL;

  if (g_str_equal (kind, "result") && self->ending.result == NULL)
    self->ending.result = g_steal_pointer (json);
  else if (g_str_equal (kind, "saving"))
    {
      self->n_saving += g_str_equal (*json, "true") ? 1 : -1;
      update_grace (self);
    }
  else if (g_str_equal (kind, "stopping"))
    note_stopping (self, ponder_state_from_name (ponder_node_string (value)));
  else if (g_str_equal (kind, "end"))
    note_end (self, ponder_node_object (value));
  else
    self->handlers->event (kind, *json, self->data);
}

/* Peels {"KIND":VALUE}, without parsing the value. A killed worker may leave its last line torn. */
static void
on_line (const char *line, gsize length, gpointer data)
{
  PonderProcess *self = data;
  const char *colon = g_str_has_prefix (line, "{\"") ? strstr (line + 2, "\":") : NULL;

  if (colon == NULL || line[length - 1] != '}' || ponder_channel_is_torn (self->channel))
    return;

  g_autofree char *kind = g_strndup (line + 2, (gsize) (colon - line - 2));
  g_autofree char *json = g_strndup (colon + 2, (gsize) (line + length - colon - 3));
  take_event (self, kind, &json);
}

static void
explain_silence (PonderProcess *self, int status)
{
  self->ending.state =
      self->stopping_as != PONDER_STATE_RUNNING ? self->stopping_as : PONDER_STATE_FAILED;
  if (self->ending.state != PONDER_STATE_FAILED)
    return;
  if (WIFSIGNALED (status))
    ponder_fail (&self->ending.error, PONDER_ERROR_CRASH,
                 _ ("The job’s worker was ended by signal %d (%s)"), WTERMSIG (status),
                 g_strsignal (WTERMSIG (status)));
  else
    ponder_fail (&self->ending.error, PONDER_ERROR_CRASH,
                 _ ("The job’s worker exited with status %d, and gave no answer"),
                 WEXITSTATUS (status));
}

/* GLib's child watch cannot give the resources used, so this polls. The worker has closed its
 * output, and is a moment from its end. */
static gboolean
reap (gpointer data)
{
  PonderProcess *self = data;
  struct rusage usage = { 0 };
  int status = 0;

  if (wait4 (self->id, &status, WNOHANG, &usage) == 0)
    {
      g_timeout_add (1, reap, self);
      return G_SOURCE_REMOVE;
    }

  if (!self->has_told_end)
    explain_silence (self, status);
  self->ending.cpu_seconds =
      (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
      + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
  self->ending.peak_memory_mib = (usage.ru_maxrss + 1023) / 1024;
  g_clear_handle_id (&self->grace_timer, g_source_remove);
  self->handlers->ended (&self->ending, self->data);

  g_clear_error (&self->ending.error);
  g_free (self->ending.result);
  g_free (self);
  return G_SOURCE_REMOVE;
}

static void
on_event (PonderChannelEvent event, gpointer data)
{
  PonderProcess *self = data;

  if (event == PONDER_CHANNEL_FLUSHED)
    return;
  g_clear_pointer (&self->channel, ponder_channel_free);
  reap (self);
}

/* The literal /proc/self/exe is this very program, even after an upgrade has replaced its file. */
static int
spawn (PonderProcessKind kind, pid_t *id, int descriptor)
{
  g_autofree char *program =
      kind == PONDER_PROCESS_ALONE ? ponder_find_program ("ponderd") : g_strdup ("/proc/self/exe");
  char *arguments[] = { (char *) "ponderd", (char *) "--worker", NULL };
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  sigset_t held, every;

  if (program == NULL)
    return ENOENT;
  posix_spawn_file_actions_init (&actions);
  posix_spawn_file_actions_adddup2 (&actions, descriptor, STDIN_FILENO);
  posix_spawn_file_actions_adddup2 (&actions, descriptor, STDOUT_FILENO);
  posix_spawn_file_actions_addclosefrom_np (&actions, STDERR_FILENO + 1);

  /* A cancel that comes at once must wait for the worker to listen. */
  sigemptyset (&held);
  sigaddset (&held, SIGTERM);
  sigfillset (&every);
  posix_spawnattr_init (&attributes);
  posix_spawnattr_setsigmask (&attributes, &held);
  posix_spawnattr_setsigdefault (&attributes, &every);
  posix_spawnattr_setflags (&attributes,
                            POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF
                                | (kind != PONDER_PROCESS_CHILD ? POSIX_SPAWN_SETPGROUP : 0));

  int failure = posix_spawn (id, program, &actions, &attributes, arguments, environ);
  posix_spawnattr_destroy (&attributes);
  posix_spawn_file_actions_destroy (&actions);
  return failure;
}

PonderProcess *
ponder_process_start (PonderProcessKind kind, const char *request,
                      const PonderProcessHandlers *handlers, gpointer data, GError **error)
{
  static const PonderChannelHandlers channel_handlers = { on_line, on_event };
  int ends[2] = { -1, -1 };
  pid_t id = 0;
  int failure = socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0
                    ? spawn (kind, &id, ends[1])
                    : errno;

  close (ends[1]);
  if (failure != 0)
    {
      close (ends[0]);
      ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("Cannot start a worker: %s"),
                   g_strerror (failure));
      return NULL;
    }

  PonderProcess *self = g_new (PonderProcess, 1);
  fcntl (ends[0], F_SETFL, O_NONBLOCK);
  *self = (PonderProcess){ .id = id,
                           .target = kind == PONDER_PROCESS_CHILD ? id : -id,
                           .handlers = handlers,
                           .data = data,
                           .stopping_as = PONDER_STATE_RUNNING };
  self->channel = ponder_channel_new (ends[0], &channel_handlers, self);
  ponder_channel_send (self->channel, request);
  return self;
}

int
ponder_process_id (PonderProcess *self)
{
  return self->id;
}

gboolean
ponder_process_pause (PonderProcess *self)
{
  return self->stopping_as == PONDER_STATE_RUNNING && !self->has_told_end && self->channel != NULL
         && kill (self->target, SIGSTOP) == 0;
}

void
ponder_process_resume (PonderProcess *self)
{
  kill (self->target, SIGCONT);
}

void
ponder_process_stop (PonderProcess *self, PonderState state)
{
  note_stopping (self, state);
  kill (self->id, SIGTERM);
  ponder_process_resume (self);
}

void
ponder_process_kill (PonderProcess *self)
{
  note_stopping (self, PONDER_STATE_CANCELLED);
  kill (self->target, SIGKILL);
}
