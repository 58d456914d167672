/* What this process may use of the machine, and where its fellow programs are. */
#pragma once

#include <glib.h>

/* Binds the message catalogue. Numbers stay in the C locale, so that answers never vary. */
void ponder_locale_init (void);

/* Cores and memory as far as affinity and the cgroup allow. */
guint ponder_machine_cores (void);
guint64 ponder_machine_memory (void);

/* A program of ours beside the running one, or else on PATH. NULL if there is none. */
char *ponder_find_program (const char *name);

/* A folder of data: `built`, where the running program is in a build folder that has it, and
 * otherwise `installed`. */
char *ponder_find_data (const char *built, const char *installed);
