/* libFuzzer's entry points. --target=NAME chooses the parser, and without it they are listed. */
#include <stdio.h>

#include "tests/fuzz/fuzz.h"

#define FLAG "--target="
#define FILE_NAME "fuzzed"

int LLVMFuzzerInitialize (const int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static const FuzzTarget *chosen;

int
LLVMFuzzerInitialize (const int *argc, char ***argv)
{
  static const FuzzTarget *const tables[] = { fuzz_problem_targets, fuzz_stored_targets,
                                              fuzz_message_targets };
  const char *word = *argc > 1 && g_str_has_prefix ((*argv)[1], FLAG) ? (*argv)[1] : NULL;

  /* No folder can be made there, so no model is noted as verified. */
  g_setenv ("XDG_CACHE_HOME", "/dev/null", TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const FuzzTarget *target = tables[i]; target->name != NULL; target++)
      if (word == NULL)
        (void) puts (target->name);
      else if (g_str_equal (word + strlen (FLAG), target->name))
        chosen = target;
  if (chosen != NULL)
    return 0;
  if (word != NULL)
    (void) fprintf (stderr, "There is no target “%s”\n", word + strlen (FLAG));
  exit (word != NULL ? EXIT_FAILURE : EXIT_SUCCESS);
}

/* What was saved must open, and be saved the same again. */
static gboolean
check_rewriting (PonderReader *reader, GError **error)
{
  g_autofree char *saved = chosen->rewrite (reader, error);
  if (saved == NULL)
    return FALSE;

  g_autoptr (GError) fault = NULL;
  g_autoptr (PonderReader) again = ponder_reader_new_for_text ("saved", saved, &fault);
  g_autofree char *resaved = again != NULL ? chosen->rewrite (again, &fault) : NULL;
  g_assert_no_error (fault);
  g_assert_cmpstr (saved, ==, resaved);
  return TRUE;
}

/* A refusal names the file. */
static gboolean
read_file (char *bytes, gsize length, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (bytes, length);
  g_autoptr (PonderReader) reader = ponder_reader_new (FILE_NAME, contents, NULL, error);
  gboolean is_read =
      reader != NULL && (chosen->read != NULL ? chosen->read : check_rewriting) (reader, error);

  if (*error != NULL && !g_str_has_prefix ((*error)->message, FILE_NAME))
    g_error ("No file is named in: %s", (*error)->message);
  return is_read;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autofree char *bytes = memcpy (g_malloc0 (size + 1), data, size);
  g_autoptr (GError) error = NULL;
  gboolean is_taken = (chosen->take != NULL ? chosen->take : read_file) (bytes, size, &error);

  g_assert_true (is_taken ? error == NULL : error != NULL);
  return 0;
}
