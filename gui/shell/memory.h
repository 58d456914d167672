/* What the window remembers from one start to the next: its page, and each page's live job. */
#pragma once

#include <glib.h>

/* NULL where nothing is remembered. */
char *ponder_recall (const char *key);

/* NULL forgets. */
void ponder_remember (const char *key, const char *value);
