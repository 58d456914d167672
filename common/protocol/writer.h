/* Writes JSON text a value at a time, without building a tree.
 *
 * Every function takes the member's `key`, which is NULL within an array and at the top. */
#pragma once

#include <json-glib/json-glib.h>

#include "common/base/cell.h"

typedef struct _PonderWriter PonderWriter;

struct _PonderWriter
{
  GString *text;

  /* Called when an array or object that is a member of the outermost object is closed: `start` is
   * where its value begins in `text`, and it holds `n_items` plain values. May be NULL. */
  void (*member_closed) (PonderWriter *self, const char *key, gsize start, gsize n_items);

  /*< private >*/
  guint depth;
  guint64 in_object; /* a bit for each open level, the innermost lowest */
  const char *member_key;
  gsize member_start, member_items;
};

/* Pair with ponder_writer_finish() or g_auto (PonderWriter). */
PonderWriter ponder_writer_new (void);

/* A writer with its outermost object already open. */
PonderWriter ponder_writer_new_object (void);

/* Closes all that is open, and gives up the text. */
char *ponder_writer_finish (PonderWriter *self);
void ponder_writer_clear (PonderWriter *self);

void ponder_write_begin_object (PonderWriter *self, const char *key);
void ponder_write_begin_array (PonderWriter *self, const char *key);
void ponder_write_end (PonderWriter *self);

void ponder_write_null (PonderWriter *self, const char *key);
void ponder_write_boolean (PonderWriter *self, const char *key, gboolean value);
void ponder_write_integer (PonderWriter *self, const char *key, gint64 value);
void ponder_write_cell (PonderWriter *self, const char *key, PonderCell cell);

/* What is not finite is written as null. */
void ponder_write_number (PonderWriter *self, const char *key, double value);
void ponder_write_numbers (PonderWriter *self, const char *key, const double *values, gsize count);

/* Rounded to `digits` significant digits: for traces and views, where size matters. */
void ponder_write_rounded (PonderWriter *self, const char *key, double value, int digits);

/* In each of these NULL is written as null. Bytes that are not UTF-8 become U+FFFD. */
void ponder_write_string (PonderWriter *self, const char *key, const char *value);
void ponder_write_node (PonderWriter *self, const char *key, JsonNode *node);
void ponder_write_object (PonderWriter *self, const char *key, JsonObject *object);

/* Text that is JSON already. */
void ponder_write_json (PonderWriter *self, const char *key, const char *json);

/* The members of `object`, into the object that is open. */
void ponder_write_members (PonderWriter *self, JsonObject *object);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderWriter, ponder_writer_clear)
