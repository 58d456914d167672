#include "daemon/job/model-private.h"

#include "common/base/numbers.h"
#include "daemon/job/events.h"

static void
clear_entry (gpointer data)
{
  PonderModelEntry *entry = data;

  g_free (entry->name);
  if (entry->release != NULL)
    entry->release ((gpointer) entry->tensor.data);
}

PonderModel *
ponder_model_new (const char *kind, guint version)
{
  PonderModel *self = g_new0 (PonderModel, 1);

  self->settings = json_object_new ();
  self->entries = g_array_new (FALSE, FALSE, sizeof (PonderModelEntry));
  g_array_set_clear_func (self->entries, clear_entry);
  ponder_model_set (self, "kind", kind);
  ponder_model_set (self, "version", ponder_number (version).text);
  return self;
}

void
ponder_model_free (PonderModel *self)
{
  json_object_unref (self->settings);
  g_array_unref (self->entries);
  g_clear_pointer (&self->file, g_mapped_file_unref);
  g_free (self->path);
  g_free (self);
}

void
ponder_model_set (PonderModel *self, const char *key, const char *value)
{
  g_return_if_fail (value != NULL);

  json_object_set_string_member (self->settings, key, value);
}

void
ponder_model_add (PonderModel *self, const char *name, PonderTensor tensor, GDestroyNotify release)
{
  PonderModelEntry entry = { g_strdup (name), tensor, 1, release };

  for (guint i = 0; i < tensor.rank; i++)
    entry.count *= tensor.shape[i];
  g_array_append_val (self->entries, entry);
}

const char *
ponder_model_get (const PonderModel *self, const char *key)
{
  return ponder_json_string (self->settings, key, NULL);
}

double
ponder_model_get_number (const PonderModel *self, const char *key)
{
  double value;

  return ponder_parse_number (ponder_json_string (self->settings, key, ""), -1, &value) ? value
                                                                                        : NAN;
}

guint
ponder_model_version (const PonderModel *self)
{
  return (guint) ponder_model_get_number (self, "version");
}

const char *
ponder_model_path (const PonderModel *self)
{
  return self->path;
}

static const PonderModelEntry *
find_entry (const PonderModel *self, const char *name)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (g_str_equal (g_array_index (self->entries, PonderModelEntry, i).name, name))
      return &g_array_index (self->entries, PonderModelEntry, i);
  return NULL;
}

gsize
ponder_model_count (const PonderModel *self, const char *name)
{
  const PonderModelEntry *entry = find_entry (self, name);

  return entry != NULL ? entry->count : 0;
}

gconstpointer
ponder_model_data (const PonderModel *self, const char *name, PonderTensorType type, gsize count)
{
  const PonderModelEntry *entry = find_entry (self, name);

  return entry != NULL && entry->tensor.type == type && entry->count == count ? entry->tensor.data
                                                                              : NULL;
}

gboolean
ponder_model_fail_damaged (const PonderModel *self, GError **error)
{
  return ponder_fail (error, PONDER_ERROR_INPUT,
                      _ ("The model %s is damaged. Copy it afresh, or train it again"),
                      self->path != NULL ? self->path : "");
}

void
ponder_model_begin_saving (void)
{
  ponder_event_send ("saving", "true");
}

void
ponder_model_end_saving (void)
{
  ponder_event_send ("saving", "false");
}

gboolean
ponder_model_deliver (const PonderModel *self, PonderResult *result, const char *path,
                      GError **error)
{
  ponder_model_begin_saving ();
  gboolean saved = ponder_model_save (self, path, error);
  ponder_model_end_saving ();

  if (saved)
    ponder_result_name_output (result, path);
  return saved;
}

PonderModel *
ponder_model_open_input (PonderJob *job, const char *option, const char *kind, guint version,
                         GError **error)
{
  const char *path =
      ponder_json_string (ponder_json_object (ponder_job_params (job), option), "path", NULL);

  if (path != NULL)
    return ponder_model_open (path, kind, version, error);
  ponder_fail (error, PONDER_ERROR_USAGE, _ ("--%s needs the path of a model file"), option);
  return NULL;
}
