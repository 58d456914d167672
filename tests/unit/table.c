#include "common/base/table.h"
#include "common/base/numbers.h"

/* The numbers read, as "1 2/3 4/", or else the message. */
static char *
read_table (const char *text, guint *n_warnings)
{
  static const PonderTableFormat format = { .is_cell = ponder_token_is_number,
                                            .max_rows = 4,
                                            .max_columns = 4 };
  g_autoptr (GError) error = NULL;
  g_autoptr (PonderReader) reader = ponder_reader_new_for_text ("t", text, &error);
  if (reader == NULL)
    return g_strdup (error->message);

  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  g_autoptr (GString) numbers = g_string_new (NULL);
  guint n_cells;
  double value;

  for (const PonderToken *row; (row = ponder_table_next_row (table, &n_cells)) != NULL;)
    for (guint i = 0; i < n_cells; i++)
      g_string_append_printf (
          numbers, "%s%c",
          ponder_table_number (table, row[i], &value) ? ponder_number (value).text : "?",
          i + 1 < n_cells ? ' ' : '/');
  *n_warnings = ponder_reader_warnings (reader)->len;
  return g_strdup (ponder_table_finish (table, &error) ? numbers->str : error->message);
}

static void
test_forms (void)
{
  static const char *const forms[] = {
    "1,-2.5\n3,4\n",
    "1,-2.5\r\n3,4\r\n",
    "1,-2.5\r3,4",
    "\ufeff1,-2.5\n3,4",
    "\n\n  1   -2.5 \n\n3\u00a04\n",
    "1\t-2.5\n3\t4\n",
    "1;-2,5\n3;4\n",
    "1\t-2,5\n3\t4\n",
    "\"1\",\"-2,5\"\n\"3\",\"4\"\n",
    "1,-2.5,,\n3,4,,\n,,,\n",
    ",,\n,1,-2.5\n,3,4\n",
    "1, −2.5\n3, 4\n",
    "1 -2.5;\n3 4,\n",
    "1\t\t-2.5\n3\t4\n",
  };
  guint n_warnings = 0;

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *read = read_table (forms[i], &n_warnings);
      g_assert_cmpstr (read, ==, "1 -2.5/3 4/");
      g_assert_cmpuint (n_warnings, ==, 0);
    }
}

static void
test_titles (void)
{
  static const char *const titles[] = { "Exercise 3,,", "# 7", "2 rooms and a goal", "Q 1",
                                        "a,b,c" };
  static const char *const slips[] = { "O", "nan", "#", "#N/A", "Start", "-inf" };
  guint n_warnings = 0;

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *text = g_strconcat (titles[i], "\n1,2,3\n", NULL);
      g_autofree char *read = read_table (text, &n_warnings);
      g_assert_cmpstr (read, ==, "1 2 3/");
      g_assert_cmpuint (n_warnings, ==, 1);
    }

  /* A slip in the first row must never be skipped as a title. */
  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autofree char *text = g_strconcat (slips[i], ",0,1\n1,2,3\n", NULL);
      g_autofree char *read = read_table (text, &n_warnings);
      g_assert_cmpstr (read, ==, "? 0 1/1 2 3/");
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { " \n", "t: the file is empty" },
    { "1,2\n\n3\n", "t:3:1: this row has 1 cell" },
    { "1,2,3\r1,,3\r", "t:2:3: a cell is empty" },
    { ",1,2\n1,2,\n", "t:2:1: a cell is empty" },
    { "1\t2\t\t3\n1\t\t2\t3\n", "t:2:1: a cell is empty" },
    { "1 2 3 4 5", "t:1:1: the limit" },
    { "1\n2\n3\n4\n5", "t:5:1: the limit" },
    { "1,000\t2\n", "t:1:1: “1,000” may have decimals or thousands" },
    { "1 \xe9", "t: this is not UTF-8 text" },
  };
  guint n_warnings;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *message = read_table (cases[i][0], &n_warnings);
      g_autofree char *start = g_strndup (message, strlen (cases[i][1]));
      g_assert_cmpstr (start, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/forms", test_forms);
  g_test_add_func ("/table/titles", test_titles);
  g_test_add_func ("/table/refusals", test_refusals);
  return g_test_run ();
}
