#include "daemon/service/record-file.h"

#define RESULT_CHECKSUM "result_md5"
#define RESULT_START "\"result\":"
#define RESULT_END "}\n"

/* The first line's last member, which is the checksum of all before it. */
#define LINE_CHECKSUM "record_md5"
#define LINE_END(checksum) "\"" LINE_CHECKSUM "\":\"" checksum "\",\n"
#define LINE_END_LENGTH (strlen (LINE_END ("")) + 32)

char *
ponder_record_file_print (const char *record, const char *result)
{
  g_autofree char *of_result = g_compute_checksum_for_string (G_CHECKSUM_MD5, result, -1);
  g_autofree char *line = g_strdup_printf ("%.*s,\"" RESULT_CHECKSUM "\":\"%s\",",
                                           (int) strlen (record) - 1, record, of_result);
  g_autofree char *of_line = g_compute_checksum_for_string (G_CHECKSUM_MD5, line, -1);

  return g_strdup_printf ("%s" LINE_END ("%s") RESULT_START "%s" RESULT_END, line, of_line, result);
}

static gboolean
has_checksum (const char *text, gsize length, JsonObject *record, const char *key)
{
  g_autofree char *found = g_compute_checksum_for_string (G_CHECKSUM_MD5, text, (gssize) length);

  return g_str_equal (found, ponder_json_string (record, key, ""));
}

static JsonObject *
read_first_line (FILE *stream, gboolean *is_newer)
{
  g_autofree char *line = NULL;
  size_t capacity = 0;
  gssize length = getline (&line, &capacity, stream);

  if (length < 2)
    return NULL;
  if (line[length - 2] == ',')
    line[length - 2] = '}';

  /* A newer format may have another checksum. */
  g_autoptr (JsonObject) record = ponder_json_parse_object (line, length, NULL);
  *is_newer = ponder_json_integer (record, "format", 0) > PONDER_RECORD_FORMAT;
  return !*is_newer && (gsize) length > LINE_END_LENGTH
                 && has_checksum (line, (gsize) length - LINE_END_LENGTH, record, LINE_CHECKSUM)
             ? g_steal_pointer (&record)
             : NULL;
}

static char *
read_result (FILE *stream, JsonObject *record)
{
  g_autofree char *line = NULL;
  size_t capacity = 0;

  if (getline (&line, &capacity, stream) <= 0 || !g_str_has_prefix (line, RESULT_START)
      || !g_str_has_suffix (line, RESULT_END))
    return NULL;

  const char *result = line + strlen (RESULT_START);
  gsize length = strlen (result) - strlen (RESULT_END);
  return has_checksum (result, length, record, RESULT_CHECKSUM) ? g_strndup (result, length) : NULL;
}

JsonObject *
ponder_record_file_read (FILE *stream, char **result, gboolean *is_newer)
{
  g_autoptr (JsonObject) record = read_first_line (stream, is_newer);

  if (ponder_json_object (record, "params") == NULL
      || (result != NULL && (*result = read_result (stream, record)) == NULL))
    return NULL;
  json_object_remove_member (record, LINE_CHECKSUM);
  json_object_remove_member (record, RESULT_CHECKSUM);
  return g_steal_pointer (&record);
}
