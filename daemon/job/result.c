#include "daemon/job/result.h"

#include "common/base/files.h"
#include "common/base/words.h"
#include "common/protocol/folder.h"
#include "daemon/job/events.h"
#include "daemon/job/job-private.h"

/* A result must fit in a message, however long its items are. */
#define LARGEST_MEMBER (8 * PONDER_MIB)

static void
move_if_large (PonderWriter *fields, const char *key, gsize start, gsize n_items)
{
  PonderResult *self = (PonderResult *) fields;

  if (n_items <= PONDER_RESULT_MAX_ITEMS && fields->text->len - start <= LARGEST_MEMBER)
    return;
  g_ptr_array_add (self->moved, g_strdup (key));
  g_ptr_array_add (self->moved, g_strconcat (fields->text->str + start, "\n", NULL));

  /* Back over `"key":`, and over the comma before it. */
  g_string_truncate (fields->text, start - strlen (key) - strlen ("\"\":"));
  if (fields->text->str[fields->text->len - 1] == ',')
    g_string_truncate (fields->text, fields->text->len - 1);
}

void
ponder_result_init (PonderResult *self, PonderJob *job)
{
  *self = (PonderResult){ .fields = ponder_writer_new_object (),
                          .text = g_string_new (NULL),
                          .job = job,
                          .moved = g_ptr_array_new_with_free_func (g_free) };
  self->fields.member_closed = move_if_large;
}

/* The daemon kills a stopped worker that dawdles, and a large answer takes seconds to write out. */
static void
begin_answer (PonderResult *self)
{
  if (!self->is_answering)
    ponder_event_send ("saving", "true");
  self->is_answering = TRUE;
}

void
ponder_result_say_no (PonderResult *self, gboolean proved, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *reason = g_strdup_vprintf (_ (format), arguments);
  va_end (arguments);
  va_start (arguments, format);
  g_string_append_vprintf (self->text, format, arguments);
  va_end (arguments);

  g_string_append_c (self->text, '\n');
  ponder_write_boolean (&self->fields, "solved", FALSE);
  ponder_write_boolean (&self->fields, "proved", proved);
  ponder_write_string (&self->fields, "reason", reason);
}

void
ponder_result_say_stopped (PonderResult *self)
{
  PonderStop cause = ponder_monitor_stopped (ponder_job_monitor (self->job));

  begin_answer (self);
  if (cause == PONDER_STOP_TIME)
    ponder_result_say_no (self, FALSE, N_ ("Stopped at the time limit"));
  else if (cause == PONDER_STOP_MEMORY)
    ponder_result_say_no (self, FALSE, N_ ("Stopped at the memory limit"));
  else
    ponder_result_say_no (self, FALSE, N_ ("Stopped before the end"));
}

gboolean
ponder_result_has_room (PonderResult *self, gsize n_items)
{
  begin_answer (self);
  self->output_is_needed |= n_items > PONDER_RESULT_MAX_ITEMS;
  return n_items <= PONDER_RESULT_MAX_ITEMS;
}

GString *
ponder_result_begin_output (PonderResult *self, const char *name)
{
  g_return_val_if_fail (self->output_name == NULL, NULL);

  begin_answer (self);
  self->output_name = name;
  if (self->output_is_needed || ponder_job_has (self->job, "output"))
    self->output = g_string_new (NULL);
  return self->output;
}

void
ponder_result_name_output (PonderResult *self, const char *path)
{
  self->output_name = "";
  ponder_write_string (&self->fields, "output", path);
}

/* Writes to `chosen`, or else to `name` in the job's folder, and names the file under `key`. */
static gboolean
save (PonderResult *self, const char *key, const char *chosen, const char *name,
      const char *contents, gsize length, GError **error)
{
  const char *folder = ponder_job_folder (self->job);

  if (chosen == NULL && folder == NULL)
    {
      ponder_job_warn (
          self->job,
          _ ("%s is too large for the result, and there is no folder or --output to put it in"),
          name);
      return TRUE;
    }

  g_autofree char *path =
      chosen != NULL ? g_strdup (chosen) : g_build_filename (folder, name, NULL);
  if (!ponder_file_write (path, contents, length, PONDER_WRITE_DURABLE, error))
    return FALSE;
  ponder_write_string (&self->fields, key, path);
  return TRUE;
}

static gboolean
save_moved (PonderResult *self, guint index, const char *key, const char *chosen, GError **error)
{
  g_autofree char *name = g_strconcat (self->moved->pdata[index], ".json", NULL);
  const char *json = self->moved->pdata[index + 1];

  return save (self, key, chosen, name, json, strlen (json), error);
}

static gboolean
save_files (PonderResult *self, gboolean is_done, GError **error)
{
  const char *chosen = ponder_job_text (self->job, "output");
  gboolean is_free =
      self->output == NULL && (self->output_name == NULL || *self->output_name != '\0');
  gboolean saved = TRUE;
  guint next = 0;

  if (self->output != NULL)
    saved = save (self, "output", chosen, self->output_name, self->output->str, self->output->len,
                  error);
  else if (is_free && self->moved->len > 0)
    {
      saved = save_moved (self, 0, "output", chosen, error);
      next = 2;
    }
  else if (is_free && is_done && chosen != NULL)
    {
      g_autofree char *plain = ponder_printable_answer (self->text->str, FALSE);
      saved = save (self, "output", chosen, PONDER_FILE_TEXT, plain, strlen (plain), error);
    }

  if (saved && next < self->moved->len)
    {
      ponder_write_begin_object (&self->fields, "files");
      for (; saved && next < self->moved->len; next += 2)
        saved = save_moved (self, next, self->moved->pdata[next], NULL, error);
      ponder_write_end (&self->fields);
    }
  return saved;
}

static gboolean
save_text (PonderResult *self, GError **error)
{
  const char *folder = ponder_job_folder (self->job);

  if (folder == NULL)
    {
      ponder_event_send_string ("text", self->text->str);
      return TRUE;
    }

  g_autofree char *path = g_build_filename (folder, PONDER_FILE_TEXT, NULL);
  return ponder_file_write (path, self->text->str, self->text->len,
                            self->job->is_scratch ? PONDER_WRITE_PLAIN : PONDER_WRITE_DURABLE,
                            error);
}

static void
show_controls (GString *text)
{
  g_autofree char *shown = ponder_printable (text->str);

  g_string_assign (text, shown);
}

gboolean
ponder_result_deliver (PonderResult *self, PonderState state, GError **error)
{
  gboolean is_done = state == PONDER_STATE_DONE;

  if (!is_done && state != PONDER_STATE_FAILED && g_str_equal (self->fields.text->str, "{"))
    ponder_result_say_stopped (self);
  begin_answer (self);
  if (!self->job->request->module->draws_in_colour && strchr (self->text->str, '\033') != NULL)
    show_controls (self->text);

  /* The user's file comes last, so that a job which fails has left it as it was. */
  gboolean saved = (self->text->len == 0 || save_text (self, error))
                   && (state == PONDER_STATE_FAILED || save_files (self, is_done, error));
  ponder_event_send ("saving", "false");

  g_autofree char *json = ponder_writer_finish (&self->fields);
  if (is_done || !g_str_equal (json, "{}"))
    ponder_event_send ("result", json);
  if (self->output != NULL)
    g_string_free (self->output, TRUE);
  g_string_free (self->text, TRUE);
  g_ptr_array_unref (self->moved);
  return saved;
}
