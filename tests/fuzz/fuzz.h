/* The fuzz targets. Each takes any bytes, and aborts where a parser breaks a promise. */
#pragma once

#include "common/base/reader.h"

/* A target has one of the three functions. Each is FALSE, with `error` set, for what it refuses. */
typedef struct
{
  const char *name;

  /* For a file that people type. */
  gboolean (*read) (PonderReader *reader, GError **error);

  /* The same where there is a writer too: NULL, or the file as it would be saved. */
  char *(*rewrite) (PonderReader *reader, GError **error);

  /* For anything else. The bytes may be changed, and have a NUL after them. */
  gboolean (*take) (char *bytes, gsize length, GError **error);
} FuzzTarget;

/* Each ends with zeros. */
extern const FuzzTarget fuzz_problem_targets[], fuzz_stored_targets[], fuzz_message_targets[];
