/* Something that can be exported: a picture or a chart, and its data. */
#pragma once

#include "gui/draw/paper.h"
#include "gui/shell/run.h"

#define PONDER_EXHIBIT_PICTURE "picture"

typedef struct _PonderExhibit PonderExhibit;

struct _PonderExhibit
{
  const char *name; /* a word, for its file */
  const char *title;

  /* Each is given the exhibit itself, and either may be NULL. */
  PonderPrintFunc print;
  char *(*tabulate) (const PonderExhibit *self, GError **error);
  gpointer owner;
  gconstpointer detail;
};

/* Appends an exhibit for each of the run's charts. They borrow `run`, which may be NULL. */
void ponder_exhibits_add_charts (GArray *exhibits, PonderRun *run);

/* NULL where there is none. */
PonderExhibit *ponder_exhibits_find (GArray *exhibits, const char *name);

/* Fails unless the name ends in .svg, .pdf, .png or .csv. */
gboolean ponder_exhibit_check_path (const char *path, GError **error);

/* Writes the file that the name's ending asks for, whole or not at all. A picture gets any
 * `caption`. FALSE with no error where the exhibit has nothing of that kind. */
gboolean ponder_exhibit_save (const PonderExhibit *self, const char *path, const char *caption,
                              GError **error);
