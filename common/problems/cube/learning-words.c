#include "common/problems/cube/learning-words.h"

#include "common/base/error.h"
#include "common/base/numbers.h"

static void
word_beam (PonderStep step, GString *words)
{
  PonderDigits distance = ponder_number_fixed (ponder_step_number (step, "distance"), 1);
  const char *path = ponder_step_string (step, "path");
  gint64 width = ponder_step_integer (step, "width");

  if (*path == '\0')
    g_string_append_printf (words, _ ("The network puts the scrambled cube %s moves from solved."),
                            distance.text);
  else if (width == 1)
    g_string_append_printf (words, _ ("After %s, the network puts the cube %s moves from solved."),
                            path, distance.text);
  else
    g_string_append_printf (
        words,
        _ ("Keep the best %s cubes; the network puts the first, after %s, %s moves from solved."),
        ponder_number_grouped (width).text, path, distance.text);
}

gboolean
ponder_cube_word_learning_step (PonderStep step, GString *words)
{
  if (ponder_step_is (step, "beam"))
    word_beam (step, words);
  else if (ponder_step_is (step, "judge"))
    g_string_append_printf (
        words,
        _ ("After %s samples the loss is %s, and %s%% of first choices are the move taught."),
        ponder_number_grouped (ponder_step_integer (step, "samples")).text,
        ponder_number_fixed (ponder_step_number (step, "loss"), 4).text,
        ponder_number_fixed (100 * ponder_step_number (step, "accuracy"), 1).text);
  else if (ponder_step_is (step, "generation"))
    g_string_append_printf (words, _ ("In generation %s the best loss is %s, and the mean %s."),
                            ponder_number_grouped (ponder_step_integer (step, "generation")).text,
                            ponder_number_fixed (ponder_step_number (step, "best"), 4).text,
                            ponder_number_fixed (ponder_step_number (step, "mean"), 4).text);
  else
    return FALSE;
  return TRUE;
}
