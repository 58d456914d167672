#include "common/problems/authors/text.h"
#include "daemon/modules/authors/blend.h"
#include "daemon/modules/authors/features.h"
#include "daemon/modules/authors/vocabulary.h"

static char *
fold (const char *text, gboolean normalises)
{
  g_autoptr (GArray) letters = g_array_new (TRUE, FALSE, sizeof (gunichar));

  ponder_text_fold ((PonderToken){ text, strlen (text) }, normalises, letters);
  return g_ucs4_to_utf8 ((gunichar *) (gpointer) letters->data, letters->len, NULL, NULL, NULL);
}

static void
test_folding (void)
{
  static const char *const cases[][3] = {
    { " Don't,  STOP! ", "don t stop", "Don't, STOP!" },
    { "Cafe\u0301 ﬁn", "café fin", "Café ﬁn" },
    { "ΟΔΟΣ οδος", "οδοσ οδοσ", "ΟΔΟΣ οδος" },
    { "كي\u200cبـَة أؤئ", "کی به اوی", "كي\u200cبـَة أؤئ" },
    { "\u1112\u1161\u11ab", "한", "한" },
    { "— …", "", "— …" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folded = fold (cases[i][0], TRUE), *raw = fold (cases[i][0], FALSE);
      g_assert_cmpstr (folded, ==, cases[i][1]);
      g_assert_cmpstr (raw, ==, cases[i][2]);
    }
}

/* Most lines skip g_utf8_normalize(). None that it would change may. */
static void
test_decomposing_changes_nothing (void)
{
  for (gunichar character = ' '; character < 0x10000; character += character < 0x3400 ? 1 : 17)
    {
      char text[8] = "a";
      if (!g_unichar_validate (character))
        continue;
      g_unichar_to_utf8 (character, text + 1);

      g_autofree char *apart = g_utf8_normalize (text, -1, G_NORMALIZE_NFKD);
      g_autofree char *first = fold (text, TRUE), *second = fold (apart, TRUE);
      g_assert_cmpstr (first, ==, second);
    }
}

static char *
cut (const char *line)
{
  GString *lengths = g_string_new (NULL);
  PonderToken sentence;

  for (PonderSentences rest = ponder_sentences_new ((PonderToken){ line, strlen (line) });
       ponder_sentences_next (&rest, &sentence);)
    g_string_append_printf (lengths, "%ld ",
                            g_utf8_strlen (sentence.text, (gssize) sentence.length));
  return g_string_free (lengths, FALSE);
}

static void
test_sentences (void)
{
  const char *start = "Mr. Hay paid 3.50 for it. \"Was that all he paid?\" ";
  g_autofree char *tail = g_strnfill (150, 'x'), *endless = g_strnfill (4500, 'x');
  g_autofree char *prose = g_strconcat (start, tail, NULL);
  g_autofree char *whole = cut (start), *parts = cut (prose), *forced = cut (endless);

  g_assert_cmpstr (whole, ==, "49 ");
  g_assert_cmpstr (parts, ==, "25 23 150 ");
  g_assert_cmpstr (forced, ==, "2000 2000 500 ");
}

/* Saved models hold these keys, so a change to them needs a new version of the model. */
static void
test_keys_are_stable (void)
{
  g_auto (PonderFeatures) features = { 0 };
  guint64 sum = 0;

  ponder_features_find (&features, (PonderLetters){ U"ab ab", 5 }, TRUE);
  for (guint i = 0; i < features.count; i++)
    sum += features.keys[i];

  /* Runs of 1 to 4 characters, words and their pairs, and positions from both ends. */
  g_assert_cmpuint (features.count, ==, (4 + 5 + 5 + 4) + (1 + 1) + 2 * (4 + 3));
  g_assert_cmphex (sum, ==, G_GUINT64_CONSTANT (0x677040305acc43e4));
}

/* Authors are drawn from the very model that is fitted, which has equal shares by symmetry. */
static void
test_blend_finds_the_weights (void)
{
  enum
  {
    COUNT = 20000
  };
  const double truth[] = { 1.5, 0.4, 0, 0, 0, 0, 0, 0 };
  g_autofree float *inputs = g_new (float, (gsize) COUNT * 6);
  g_autofree PonderScored *scored = g_new (PonderScored, COUNT);
  g_autofree double *weights = ponder_blend_new (3, TRUE);
  PonderRandom random = ponder_random_new (1, 0);
  PonderMonitor monitor;

  for (gsize i = 0; i < COUNT; i++)
    {
      double chances[3], draw = ponder_random_unit (&random);
      for (gsize k = 0; k < 6; k++)
        inputs[6 * i + k] = (float) (3 * ponder_random_unit (&random));
      scored[i] =
          (PonderScored){ &inputs[6 * i], &inputs[6 * i + 3], ponder_random_below (&random, 200) };
      ponder_blend_apply (truth, 3, &scored[i], chances);
      ponder_softmax (chances, 3, chances);
      scored[i].author = (draw > chances[0]) + (draw > chances[0] + chances[1]);

      /* What the second author's bias must undo. */
      inputs[6 * i + 1] += 1;
    }
  ponder_monitor_init (&monitor);
  g_assert_true (ponder_blend_fit (weights, 3, TRUE, scored, COUNT, &monitor));
  g_assert_cmpfloat_with_epsilon (weights[PONDER_BLEND_SVM], 1.5, 0.06);
  g_assert_cmpfloat_with_epsilon (weights[PONDER_BLEND_LM], 0.4, 0.06);
  g_assert_cmpfloat_with_epsilon (weights[4] - weights[2], -1.5, 0.15);
  g_assert_cmpfloat_with_epsilon (weights[5] - weights[3], 0, 0.15);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/authors/folding", test_folding);
  g_test_add_func ("/authors/decomposing-changes-nothing", test_decomposing_changes_nothing);
  g_test_add_func ("/authors/sentences", test_sentences);
  g_test_add_func ("/authors/keys-are-stable", test_keys_are_stable);
  g_test_add_func ("/authors/blend-finds-the-weights", test_blend_finds_the_weights);
  return g_test_run ();
}
