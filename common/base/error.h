/* The one error domain. Every message is a sentence for the user, already translated. */
#pragma once

#include <glib.h>
#include <glib/gi18n.h>

#define PONDER_ERROR (ponder_error_quark ())

typedef enum
{
  PONDER_ERROR_USAGE,       /* a bad command or option */
  PONDER_ERROR_INPUT,       /* a bad file */
  PONDER_ERROR_DIVERGED,    /* training left the finite numbers */
  PONDER_ERROR_SYSTEM,      /* the disk, the daemon or the machine failed */
  PONDER_ERROR_CRASH,       /* a worker died */
  PONDER_ERROR_UNKNOWN_JOB, /* no job has that id */
} PonderErrorCode;

GQuark ponder_error_quark (void);

/* The `code` of a job record's error. An error of another domain is "system". */
const char *ponder_error_name (const GError *error);
PonderErrorCode ponder_error_code_from_name (const char *name);

/* Being inline, this shows static analysis that the macros which end in it are FALSE. */
static inline gboolean
ponder_false (void)
{
  return FALSE;
}

/* Sets `error` and is FALSE: `return ponder_fail (error, PONDER_ERROR_USAGE, _ ("…"));` */
#define ponder_fail(error, code, ...)                                                              \
  (g_set_error ((error), PONDER_ERROR, (code), __VA_ARGS__), ponder_false ())

/* A system error that reads "`subject`: what errno says". */
#define ponder_fail_errno(error, subject)                                                          \
  ponder_fail ((error), PONDER_ERROR_SYSTEM, "%s: %s", (subject), g_strerror (errno))
