#include "daemon/modules/lab/journal.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "common/protocol/record.h"

#define FILE_NAME "rows.jsonl"

struct _PonderJournal
{
  FILE *file;
  char *name;
  guint n_runs;
  off_t *places; /* of each run's row, plus one; 0 for none */
  off_t length;
  PonderJournalCounts counts;
};

void
ponder_journal_free (PonderJournal *self)
{
  if (self->file != NULL)
    (void) fclose (self->file);
  g_free (self->name);
  g_free (self->places);
  g_free (self);
}

static JsonObject *
read_row (PonderJournal *self, off_t place)
{
  g_autofree char *line = NULL;
  size_t capacity = 0;
  ssize_t length =
      fseeko (self->file, place, SEEK_SET) == 0 ? getline (&line, &capacity, self->file) : 0;

  return length > 0 && line[length - 1] == '\n' ? ponder_json_parse_object (line, length, NULL)
                                                : NULL;
}

static gboolean
is_awaited (const PonderJournal *self, JsonObject *row)
{
  gint64 run = ponder_json_integer (row, "run", -1);

  return run >= 0 && run < self->n_runs && !ponder_journal_has (self, (guint) run);
}

/* The file stands just after the row. */
static void
note_row (PonderJournal *self, JsonObject *row)
{
  self->places[ponder_json_integer (row, "run", 0)] = self->length + 1;
  self->length = ftello (self->file);
  self->counts.runs++;
  self->counts.done += ponder_record_state (row) == PONDER_STATE_DONE;
  self->counts.failed += ponder_record_state (row) == PONDER_STATE_FAILED;
}

PonderJournal *
ponder_journal_open (const char *folder, guint n_runs, GError **error)
{
  g_autoptr (PonderJournal) self = g_new (PonderJournal, 1);
  char *name = folder != NULL ? g_build_filename (folder, FILE_NAME, NULL) : g_strdup (P_tmpdir);

  *self = (PonderJournal){ folder != NULL ? fopen (name, "a+e") : tmpfile (), name, n_runs };
  if (self->file == NULL)
    {
      ponder_fail_errno (error, name);
      return NULL;
    }
  self->places = g_new0 (off_t, n_runs);
  for (;;)
    {
      g_autoptr (JsonObject) row = read_row (self, self->length);
      if (!is_awaited (self, row))
        break;
      note_row (self, row);
    }
  if (ftruncate (fileno (self->file), self->length) == 0)
    return g_steal_pointer (&self);
  ponder_fail_errno (error, name);
  return NULL;
}

gboolean
ponder_journal_add (PonderJournal *self, JsonObject *row, GError **error)
{
  g_autofree char *line = ponder_json_print_object (row);

  if (!is_awaited (self, row))
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("a run is there twice, or is of no such sweep"));
  if (fseeko (self->file, 0, SEEK_END) != 0 || fprintf (self->file, "%s\n", line) < 0
      || fflush (self->file) != 0)
    return ponder_fail_errno (error, self->name);
  note_row (self, row);
  return TRUE;
}

gboolean
ponder_journal_has (const PonderJournal *self, guint run)
{
  return self->places[run] != 0;
}

JsonObject *
ponder_journal_get (PonderJournal *self, guint run)
{
  return ponder_journal_has (self, run) ? read_row (self, self->places[run] - 1) : NULL;
}

PonderJournalCounts
ponder_journal_count (const PonderJournal *self)
{
  return self->counts;
}
