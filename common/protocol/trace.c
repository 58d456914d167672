#include "common/protocol/trace.h"

#include <math.h>

typedef struct
{
  const char *key;
  guint first; /* in `numbers`, or in `strings` */
  guint count : 31;
  guint is_text : 1;
} Member;

struct _PonderTrace
{
  GArray *starts; /* each step's first member, and one past the last step's last */
  GArray *members;
  GArray *numbers;
  GPtrArray *strings;
  GStringChunk *pool; /* each distinct key and string, once */
  gboolean capped;
};

PonderTrace *
ponder_trace_new (void)
{
  PonderTrace *self = g_new0 (PonderTrace, 1);

  self->starts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint)), 1);
  self->members = g_array_new (FALSE, FALSE, sizeof (Member));
  self->numbers = g_array_new (FALSE, FALSE, sizeof (double));
  self->strings = g_ptr_array_new ();
  self->pool = g_string_chunk_new (4096);
  return self;
}

void
ponder_trace_free (PonderTrace *self)
{
  g_array_unref (self->starts);
  g_array_unref (self->members);
  g_array_unref (self->numbers);
  g_ptr_array_unref (self->strings);
  g_string_chunk_free (self->pool);
  g_free (self);
}

static void
add_strings (PonderTrace *self, JsonNode *node)
{
  JsonArray *array = ponder_node_array (node);

  for (guint i = 0; i < ponder_json_length (array); i++)
    add_strings (self, json_array_get_element (array, i));
  if (ponder_node_string (node) != NULL)
    g_ptr_array_add (self->strings,
                     g_string_chunk_insert_const (self->pool, json_node_get_string (node)));
}

static void
add_member (JsonObject *step, const char *key, JsonNode *node, gpointer data)
{
  PonderTrace *self = data;
  Member member = { .key = g_string_chunk_insert_const (self->pool, key),
                    .first = self->strings->len };

  add_strings (self, node);
  member.count = self->strings->len - member.first;
  member.is_text = member.count > 0;
  if (!member.is_text)
    {
      member.first = self->numbers->len;
      ponder_json_flatten (node, self->numbers);
      member.count = self->numbers->len - member.first;
    }
  g_array_append_val (self->members, member);
}

void
ponder_trace_add_page (PonderTrace *self, JsonObject *page)
{
  JsonArray *items = ponder_json_array (page, "items");

  self->capped = ponder_json_boolean (page, "capped");
  for (guint i = 0; i < ponder_json_length (items); i++)
    {
      JsonObject *step = ponder_node_object (json_array_get_element (items, i));
      if (step != NULL)
        json_object_foreach_member (step, add_member, self);
      g_array_append_val (self->starts, self->members->len);
    }
}

guint
ponder_trace_length (const PonderTrace *self)
{
  return self->starts->len - 1;
}

gboolean
ponder_trace_is_capped (const PonderTrace *self)
{
  return self->capped;
}

/* Where the member's values start, and how many there are. */
static guint
find_member (PonderStep self, const char *key, gboolean is_text, guint *count)
{
  const guint *starts = &g_array_index (self.trace->starts, guint, self.index);

  for (guint i = starts[0]; i < starts[1]; i++)
    {
      const Member *member = &g_array_index (self.trace->members, Member, i);
      if (member->is_text == is_text && g_str_equal (member->key, key))
        {
          *count = member->count;
          return member->first;
        }
    }
  *count = 0;
  return 0;
}

const double *
ponder_step_numbers (PonderStep self, const char *key, guint *count)
{
  static const double none[1];
  guint first = find_member (self, key, FALSE, count);

  return *count > 0 ? &g_array_index (self.trace->numbers, double, first) : none;
}

const char *const *
ponder_step_strings (PonderStep self, const char *key, guint *count)
{
  static const char *const none[] = { "" };
  guint first = find_member (self, key, TRUE, count);

  return *count > 0 ? (const char *const *) self.trace->strings->pdata + first : none;
}

double
ponder_step_number (PonderStep self, const char *key)
{
  guint count;
  const double *numbers = ponder_step_numbers (self, key, &count);

  return count > 0 ? numbers[0] : NAN;
}

gint64
ponder_step_integer (PonderStep self, const char *key)
{
  double number = ponder_step_number (self, key);

  return fabs (number) < 0x1p63 ? (gint64) number : 0;
}

const char *
ponder_step_string (PonderStep self, const char *key)
{
  guint count;

  return ponder_step_strings (self, key, &count)[0];
}

PonderCell
ponder_step_cell (PonderStep self, const char *key)
{
  guint count;
  const double *numbers = ponder_step_numbers (self, key, &count);

  return count == 2 ? (PonderCell){ (int) numbers[0], (int) numbers[1] } : PONDER_NO_CELL;
}

gboolean
ponder_step_is (PonderStep self, const char *kind)
{
  return g_str_equal (ponder_step_string (self, "kind"), kind);
}
