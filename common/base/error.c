#include "common/base/error.h"

G_DEFINE_QUARK (ponder_error, ponder_error)

static const char *const names[] = {
  [PONDER_ERROR_USAGE] = "usage",       [PONDER_ERROR_INPUT] = "input",
  [PONDER_ERROR_DIVERGED] = "diverged", [PONDER_ERROR_SYSTEM] = "system",
  [PONDER_ERROR_CRASH] = "crash",       [PONDER_ERROR_UNKNOWN_JOB] = "usage",
};

const char *
ponder_error_name (const GError *error)
{
  return names[error->domain == PONDER_ERROR ? error->code : PONDER_ERROR_SYSTEM];
}

PonderErrorCode
ponder_error_code_from_name (const char *name)
{
  for (guint code = 0; code < G_N_ELEMENTS (names); code++)
    if (g_strcmp0 (names[code], name) == 0)
      return (PonderErrorCode) code;
  return PONDER_ERROR_SYSTEM;
}
