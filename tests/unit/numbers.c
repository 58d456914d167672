#include <math.h>

#include "common/base/numbers.h"
#include "common/base/random.h"

static void
test_round_trip (void)
{
  PonderRandom random = ponder_random_new (1, 0);

  for (int i = 0; i < 20000; i++)
    {
      double value = ldexp (ponder_random_unit (&random) - 0.5,
                            (int) ponder_random_below (&random, 600) - 300);
      g_assert_cmpfloat (g_ascii_strtod (ponder_number (value).text, NULL), ==, value);
    }
  g_assert_cmpstr (ponder_number (0.1).text, ==, "0.1");
  g_assert_cmpstr (ponder_number (1000).text, ==, "1000");
}

static void
test_forms (void)
{
  g_assert_cmpstr (ponder_number_fixed (-0.0001, 2).text, ==, "0.00");
  g_assert_cmpstr (ponder_number_grouped (-1234567).text, ==, "-1,234,567");
  g_assert_cmpstr (ponder_number_rounded (2.0 / 3, 3).text, ==, "0.667");
  g_assert_cmpstr (ponder_duration (3723).text, ==, "1:02:03");
}

/* Half of the fractions lie on a tie, or next to a power of ten. */
static void
test_rounding_is_that_of_printf (void)
{
  PonderRandom random = ponder_random_new (1, 0);

  for (int i = 0; i < 200000; i++)
    {
      int digits = 1 + (int) ponder_random_below (&random, 11);
      double unit = pow (10, -digits), near = ponder_random_unit (&random);
      double mantissas[] = { near, near, (floor (near / unit) + 0.5) * unit, 1 - near * unit };
      double value = mantissas[i % 4] * pow (10, 1.0 - ponder_random_below (&random, 16));
      g_autofree char *expected = g_strdup_printf ("%.*g", digits, value);

      g_assert_cmpstr (ponder_number_rounded (value, digits).text, ==, expected);
    }
}

static void
test_parsing (void)
{
  static const char *const refused[] = { "",     "-",  "nan", "inf",   "1e999",
                                         "0x10", "1 ", "1,5", "1.2.3", "e5" };
  double value;
  gint64 whole;

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (ponder_parse_number (refused[i], -1, &value));
  g_assert_true (ponder_parse_number ("−2.5e1", -1, &value) && value == -25);
  g_assert_true (ponder_parse_integer ("010", -1, &whole) && whole == 10);
  g_assert_true (ponder_parse_integer ("۱۲", -1, &whole) && whole == 12);
  g_assert_false (ponder_parse_integer ("1.5", -1, &whole));
}

static void
test_random_is_even (void)
{
  PonderRandom random = ponder_random_new (7, 0), other = ponder_random_new (7, 1);
  int counts[10] = { 0 };
  double chi_square = 0;

  g_assert_cmpuint (ponder_random_next (&random), !=, ponder_random_next (&other));
  for (int i = 0; i < 100000; i++)
    counts[ponder_random_below (&random, 10)]++;
  for (int i = 0; i < 10; i++)
    chi_square += pow (counts[i] - 10000, 2) / 10000;

  /* The 99.9th percentile, with nine degrees of freedom. */
  g_assert_cmpfloat (chi_square, <, 27.88);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/numbers/round-trip", test_round_trip);
  g_test_add_func ("/numbers/forms", test_forms);
  g_test_add_func ("/numbers/parsing", test_parsing);
  g_test_add_func ("/numbers/random-is-even", test_random_is_even);
  g_test_add_func ("/numbers/rounding-is-that-of-printf", test_rounding_is_that_of_printf);
  return g_test_run ();
}
