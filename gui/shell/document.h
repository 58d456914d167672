/* A page's problem as the text of its file: where it came from, and the versions for undo. */
#pragma once

#include <glib.h>

typedef struct
{
  char *name;      /* for people */
  char *path;      /* or NULL */
  char *example;   /* or NULL */
  gint64 modified; /* of the file, when it was read or written here */
} PonderOrigin;

typedef struct _PonderDocument PonderDocument;

PonderDocument *ponder_document_new (void);
void ponder_document_free (PonderDocument *self);

/* Each of these is a step that can be undone. An edit that changed nothing is none, and FALSE. */
void ponder_document_open (PonderDocument *self, const char *text, const char *name,
                           const char *path, const char *example);
gboolean ponder_document_edit (PonderDocument *self, const char *text);

void ponder_document_mark_saved (PonderDocument *self, const char *path);

/* `step` is -1 to undo, and 1 to redo. */
gboolean ponder_document_can_move (PonderDocument *self, int step);
void ponder_document_move (PonderDocument *self, int step);

/* These need a first version. The text is a GRefString. */
char *ponder_document_text (PonderDocument *self);
const PonderOrigin *ponder_document_origin (PonderDocument *self);

gboolean ponder_document_is_edited (PonderDocument *self);

/* Whether something else has changed its file since. */
gboolean ponder_document_is_outdated (PonderDocument *self);

/* Goes back to the latest problem that was left with unsaved edits, which may be the current one.
 */
gboolean ponder_document_return_to_edits (PonderDocument *self);
