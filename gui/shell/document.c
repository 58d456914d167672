#include "gui/shell/document.h"

#include "common/protocol/input.h"

/* The oldest versions are let go beyond either of these. */
#define MAX_VERSIONS 500
#define MAX_BYTES ((gsize) 256 << 20)

typedef struct
{
  PonderOrigin origin;
  char *clean_text; /* as opened, or last saved */
} Source;

typedef struct
{
  char *text;
  Source *source; /* counted, and shared by the versions of one file */
} Version;

struct _PonderDocument
{
  GArray *versions;
  guint n_done; /* the current one is the last of these */
};

static void
clear_source (gpointer data)
{
  Source *source = data;

  g_free (source->origin.name);
  g_free (source->origin.path);
  g_free (source->origin.example);
  g_ref_string_release (source->clean_text);
}

static void
clear_version (gpointer data)
{
  Version *version = data;

  g_ref_string_release (version->text);
  g_rc_box_release_full (version->source, clear_source);
}

static Version *
current (PonderDocument *self)
{
  return &g_array_index (self->versions, Version, self->n_done - 1);
}

/* 0 where there is no such file. */
static gint64
modified_time (const char *path)
{
  gint64 size, modified;

  return path != NULL && ponder_input_measure (path, &size, &modified, NULL) ? modified : 0;
}

PonderDocument *
ponder_document_new (void)
{
  PonderDocument *self = g_new0 (PonderDocument, 1);

  self->versions = g_array_new (FALSE, FALSE, sizeof (Version));
  g_array_set_clear_func (self->versions, clear_version);
  return self;
}

void
ponder_document_free (PonderDocument *self)
{
  g_array_unref (self->versions);
  g_free (self);
}

static void
push (PonderDocument *self, Version version)
{
  guint n_kept = 0;

  g_array_append_val (g_array_set_size (self->versions, self->n_done), version);
  for (gsize n_bytes = 0; n_kept < MIN (self->versions->len, MAX_VERSIONS) && n_bytes <= MAX_BYTES;)
    n_bytes += g_ref_string_length (
        g_array_index (self->versions, Version, self->versions->len - ++n_kept).text);
  g_array_remove_range (self->versions, 0, self->versions->len - n_kept);
  self->n_done = n_kept;
}

void
ponder_document_open (PonderDocument *self, const char *text, const char *name, const char *path,
                      const char *example)
{
  Source *source = g_rc_box_new (Source);

  *source =
      (Source){ { g_strdup (name), g_strdup (path), g_strdup (example), modified_time (path) },
                g_ref_string_new (text) };
  push (self, (Version){ g_ref_string_acquire (source->clean_text), source });
}

gboolean
ponder_document_edit (PonderDocument *self, const char *text)
{
  if (g_str_equal (text, current (self)->text))
    return FALSE;
  push (self, (Version){ g_ref_string_new (text), g_rc_box_acquire (current (self)->source) });
  return TRUE;
}

void
ponder_document_mark_saved (PonderDocument *self, const char *path)
{
  Source saved = { { g_filename_display_basename (path), g_strdup (path), NULL,
                     modified_time (path) },
                   g_ref_string_acquire (current (self)->text) };

  clear_source (current (self)->source);
  *current (self)->source = saved;
}

gboolean
ponder_document_can_move (PonderDocument *self, int step)
{
  return step < 0 ? self->n_done > 1 : self->n_done < self->versions->len;
}

void
ponder_document_move (PonderDocument *self, int step)
{
  g_return_if_fail (ponder_document_can_move (self, step));

  self->n_done += (guint) step;
}

char *
ponder_document_text (PonderDocument *self)
{
  return current (self)->text;
}

const PonderOrigin *
ponder_document_origin (PonderDocument *self)
{
  return &current (self)->source->origin;
}

gboolean
ponder_document_is_edited (PonderDocument *self)
{
  return self->n_done > 0
         && !g_str_equal (current (self)->text, current (self)->source->clean_text);
}

gboolean
ponder_document_is_outdated (PonderDocument *self)
{
  gint64 modified = modified_time (ponder_document_origin (self)->path);

  return modified != 0 && modified != ponder_document_origin (self)->modified;
}

gboolean
ponder_document_return_to_edits (PonderDocument *self)
{
  const Source *later = NULL;

  for (guint n_done = self->n_done; n_done > 0; n_done--)
    {
      const Version *version = &g_array_index (self->versions, Version, n_done - 1);
      if (version->source != later && !g_str_equal (version->text, version->source->clean_text))
        {
          self->n_done = n_done;
          return TRUE;
        }
      later = version->source;
    }
  return FALSE;
}
