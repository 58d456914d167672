/* What a worker tells whoever started it: a line of standard output for each event, of the form
 * {"KIND":VALUE}. docs/architecture.md lists the kinds. From any thread. */
#pragma once

#include "common/protocol/writer.h"

/* `json` is the value's text. */
void ponder_event_send (const char *kind, const char *json);
void ponder_event_send_string (const char *kind, const char *text);

/* Finishes `value`, and sends it. */
void ponder_event_send_written (const char *kind, PonderWriter *value);
