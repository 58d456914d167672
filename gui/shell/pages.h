/* The pages that this build has, in the order of the sidebar. */
#pragma once

#include "gui/shell/page.h"

#define PONDER_JOBS_PAGE "jobs"

typedef struct
{
  const char *name; /* its module's */
  const char *title;
  PonderGroup group;
  GType type; /* 0 for the Jobs page */
} PonderPageEntry;

/* NULL past the last. */
const PonderPageEntry *ponder_pages_get (guint index);

/* -1 where there is none. */
int ponder_pages_find (const char *name);

const char *ponder_group_title (PonderGroup group);
