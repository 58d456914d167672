#include <math.h>

#include "common/protocol/json.h"
#include "common/protocol/trace.h"

static void
test_writer (void)
{
  PonderWriter writer = ponder_writer_new_object ();

  ponder_write_numbers (&writer, "n", (double[]){ 1e-8, NAN, -INFINITY, 3, 0.1 }, 5);
  ponder_write_string (&writer, "s", "\x1f\"\\\n\xff");
  ponder_write_begin_array (&writer, "a");
  ponder_write_cell (&writer, NULL, (PonderCell){ 1, 2 });
  ponder_write_begin_object (&writer, NULL);

  g_autofree char *json = ponder_writer_finish (&writer);
  g_assert_cmpstr (
      json, ==,
      "{\"n\":[1e-08,null,null,3,0.1],\"s\":\"\\u001f\\\"\\\\\\n\ufffd\",\"a\":[[1,2],{}]}");
}

static void
test_refusals (void)
{
  g_autofree char *deep = g_strnfill (80000, '[');
  const char *const refused[] = { "", " ", "{} {}", "{'a': 1}", "[1] // why", "[1,", deep };

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;
      g_assert_null (ponder_json_parse (refused[i], -1, &error));
      g_assert_error (error, PONDER_ERROR, PONDER_ERROR_INPUT);
    }
}

static void
test_wrong_types (void)
{
  g_autoptr (JsonObject) object = ponder_json_parse_object (
      "{\"huge\": 1e999, \"text\": \"7\", \"half\": \"\\ud800x\", \"number\": 7}", -1, NULL);

  g_assert_cmpfloat (ponder_json_number (object, "huge", -1), ==, -1);
  g_assert_cmpint (ponder_json_integer (object, "text", -1), ==, -1);
  g_assert_cmpint (ponder_json_integer (object, "number", -1), ==, 7);
  g_assert_null (ponder_json_string (object, "half", NULL));
  g_assert_null (ponder_json_string (object, "number", NULL));
}

static void
test_trace (void)
{
  g_autoptr (JsonObject) page = ponder_json_parse_object (
      "{\"capped\": true, \"items\": [{\"kind\": \"a\", \"rows\": [[1, null], [3]]}, {\"kind\": "
      "\"b\", \"cell\": [4, 5], \"names\": [\"x\", \"y\"]}]}",
      -1, NULL);
  g_autoptr (PonderTrace) trace = ponder_trace_new ();
  guint count;

  ponder_trace_add_page (trace, page);
  ponder_trace_add_page (trace, page);
  g_assert_true (ponder_trace_length (trace) == 4 && ponder_trace_is_capped (trace));

  const double *rows = ponder_step_numbers (ponder_trace_step (trace, 2), "rows", &count);
  g_assert_true (count == 3 && rows[0] == 1 && isnan (rows[1]) && rows[2] == 3);

  PonderStep last = ponder_trace_step (trace, 3);
  g_assert_true (ponder_step_is (last, "b") && isnan (ponder_step_number (last, "rows")));
  g_assert_cmpint (ponder_step_cell (last, "cell").column, ==, 5);
  g_assert_cmpstr (ponder_step_strings (last, "names", &count)[1], ==, "y");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/writer", test_writer);
  g_test_add_func ("/json/refusals", test_refusals);
  g_test_add_func ("/json/wrong-types", test_wrong_types);
  g_test_add_func ("/json/trace", test_trace);
  return g_test_run ();
}
