#include "daemon/service/series-reader.h"

#include <stdio.h>
#include <sys/stat.h>

#include "common/protocol/folder.h"
#include "common/protocol/writer.h"

#define MAX_PAGE_BYTES ((gsize) 2 << 20)
#define LINES_A_MARK 250

#define N_INDEXES 8

typedef struct
{
  struct stat status;
  GArray *marks; /* the offset of every LINES_A_MARK-th line */
  gint64 total;
  gboolean is_capped;
} Index;

/* The indexes of the files last read, since clients read them from end to end. */
struct _PonderSeriesReader
{
  Index indexes[N_INDEXES];
  guint oldest;
};

PonderSeriesReader *
ponder_series_reader_new (void)
{
  PonderSeriesReader *self = g_new0 (PonderSeriesReader, 1);

  for (guint i = 0; i < N_INDEXES; i++)
    self->indexes[i].marks = g_array_new (FALSE, FALSE, sizeof (off_t));
  return self;
}

void
ponder_series_reader_free (PonderSeriesReader *self)
{
  for (guint i = 0; i < N_INDEXES; i++)
    g_array_unref (self->indexes[i].marks);
  g_free (self);
}

/* Reads one item into `line`, less its newline. A torn line ends the series. */
static gboolean
read_item (FILE *stream, char **line, size_t *capacity)
{
  gssize length = getline (line, capacity, stream);

  if (length < 3 || **line != '{' || strlen (*line) != (gsize) length
      || !g_str_has_suffix (*line, "}\n"))
    return FALSE;
  (*line)[length - 1] = '\0';
  return TRUE;
}

static void
build_index (Index *self, FILE *stream, const struct stat *status)
{
  g_autofree char *line = NULL;
  size_t capacity = 0;

  *self = (Index){ .status = *status, .marks = g_array_set_size (self->marks, 0) };
  for (off_t offset = 0; read_item (stream, &line, &capacity); offset += (off_t) strlen (line) + 1)
    if (self->total++ % LINES_A_MARK == 0)
      g_array_append_val (self->marks, offset);
  self->is_capped = line != NULL && !feof (stream) && g_str_has_prefix (line, PONDER_SERIES_CAPPED);
}

static const Index *
find_index (PonderSeriesReader *self, FILE *stream)
{
  static const Index empty;
  struct stat status;
  Index *index = NULL;

  if (stream == NULL || fstat (fileno (stream), &status) != 0)
    return &empty;
  for (guint i = 0; i < N_INDEXES; i++)
    if (self->indexes[i].status.st_ino == status.st_ino)
      index = &self->indexes[i];
  if (index == NULL)
    index = &self->indexes[self->oldest++ % N_INDEXES];
  if (index->status.st_ino != status.st_ino || index->status.st_size != status.st_size
      || index->status.st_mtim.tv_sec != status.st_mtim.tv_sec
      || index->status.st_mtim.tv_nsec != status.st_mtim.tv_nsec)
    build_index (index, stream, &status);
  return index;
}

static void
write_items (const Index *self, FILE *stream, gint64 from, gint64 count, PonderWriter *page)
{
  g_autofree char *line = NULL;
  size_t capacity = 0;

  if (fseeko (stream, g_array_index (self->marks, off_t, from / LINES_A_MARK), SEEK_SET) != 0)
    return;
  for (gint64 at = from - from % LINES_A_MARK; at < from + count && page->text->len < MAX_PAGE_BYTES
                                               && read_item (stream, &line, &capacity);
       at++)
    if (at >= from)
      ponder_write_json (page, NULL, line);
}

char *
ponder_series_reader_page (PonderSeriesReader *self, const char *path, gint64 from, gint64 count)
{
  PonderWriter page = ponder_writer_new_object ();
  FILE *stream = fopen (path, "re");
  const Index *index = find_index (self, stream);

  ponder_write_integer (&page, "from", from);
  ponder_write_integer (&page, "total", index->total);
  ponder_write_boolean (&page, "capped", index->is_capped);
  ponder_write_begin_array (&page, "items");
  if (stream != NULL && from < index->total)
    write_items (index, stream, from, MIN (MIN (count, PONDER_PAGE_MAX_ITEMS), index->total - from),
                 &page);
  if (stream != NULL)
    (void) fclose (stream);
  return ponder_writer_finish (&page);
}

char *
ponder_text_page (const char *path, gint64 from)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  PonderWriter page = ponder_writer_new_object ();
  gsize total = file != NULL ? g_mapped_file_get_length (file) : 0;
  const char *text = total > 0 ? g_mapped_file_get_contents (file) : "";
  gsize start = MIN ((gsize) from, total), end = MIN (start + MAX_PAGE_BYTES, total);

  /* No page ends within a character. */
  for (int i = 0; i < 3 && end < total && ((guchar) text[end] & 0xc0) == 0x80; i++)
    end++;

  g_autofree char *piece = g_strndup (text + start, end - start);
  ponder_write_integer (&page, "from", (gint64) start);
  ponder_write_integer (&page, "next", (gint64) end);
  ponder_write_integer (&page, "total", (gint64) total);
  ponder_write_string (&page, "text", piece);
  return ponder_writer_finish (&page);
}
