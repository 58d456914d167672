#include "daemon/job/events.h"

#include <stdio.h>

void
ponder_event_send (const char *kind, const char *json)
{
  /* One call holds the stream's lock for the whole line. With nobody to listen, SIGPIPE ends us. */
  (void) printf ("{\"%s\":%s}\n", kind, json);
  (void) fflush (stdout);
}

void
ponder_event_send_written (const char *kind, PonderWriter *value)
{
  g_autofree char *json = ponder_writer_finish (value);

  ponder_event_send (kind, json);
}

void
ponder_event_send_string (const char *kind, const char *text)
{
  PonderWriter value = ponder_writer_new ();

  ponder_write_string (&value, NULL, text);
  ponder_event_send_written (kind, &value);
}
