#include "common/problems/cube/steps.h"

#include "common/problems/cube/learning-words.h"
#include "common/problems/cube/search-words.h"

void
ponder_cube_word_layers (int size, PonderCubeMove move, GString *words)
{
  static const char *const faces[] = { N_ ("the up face"),    N_ ("the right face"),
                                       N_ ("the front face"), N_ ("the down face"),
                                       N_ ("the left face"),  N_ ("the back face") };
  static const char *const ways[] = { NULL, N_ ("clockwise"), N_ ("a half turn"),
                                      N_ ("anticlockwise") };
  int face = ponder_cube_move_face (size, move);

  move = ponder_cube_block_move (size, face, move.first, move.last, move.quarters);
  if (move.last == 0)
    g_string_append_printf (words, _ ("turn %s %s."), _ (faces[face]), _ (ways[move.quarters]));
  else if (move.first == move.last)
    g_string_append_printf (words, _ ("turn layer %d from %s %s."), move.first + 1, _ (faces[face]),
                            _ (ways[move.quarters]));
  else
    g_string_append_printf (words, _ ("turn layers %d to %d from %s %s."), move.first + 1,
                            move.last + 1, _ (faces[face]), _ (ways[move.quarters]));
}

static void
word_move (PonderStep step, GString *words)
{
  int size =
      (int) CLAMP (ponder_step_integer (step, "size"), PONDER_CUBE_MIN_SIZE, PONDER_CUBE_MAX_SIZE);
  const char *name = ponder_step_string (step, "move");
  g_autoptr (GArray) moves = ponder_cube_moves_parse (size, name, -1, NULL, NULL);

  g_string_append_printf (words, _ ("Move %d of %d is %s: "),
                          (int) ponder_step_integer (step, "number"),
                          (int) ponder_step_integer (step, "count"), name);
  if (moves != NULL && moves->len > 0)
    ponder_cube_word_layers (size, ponder_cube_moves_get (moves, 0), words);
}

static void
word_stage (PonderStep step, GString *words)
{
  static const struct
  {
    const char *name, *words;
  } stages[] = {
    { "parity", N_ ("Turn a slice for each orbit of edges that is in odd order") },
    { "rows", N_ ("Exchange whole rows of centres while that gains enough") },
    { "centres", N_ ("Finish each orbit of centres, three pieces at a time") },
    { "edges", N_ ("Join up each orbit of edges, three pieces at a time") },
    { "core", N_ ("Solve the 3×3×3 that is left") },
  };
  int count = (int) ponder_step_integer (step, "count");

  for (guint i = 0; i < G_N_ELEMENTS (stages); i++)
    if (g_str_equal (stages[i].name, ponder_step_string (step, "stage")))
      g_string_append_printf (words, ngettext ("%s: %d move.", "%s: %d moves.", (gulong) count),
                              _ (stages[i].words), count);
}

void
ponder_cube_word_step (PonderStep step, GString *words)
{
  int count = (int) ponder_step_integer (step, "count");

  if (ponder_step_is (step, "move"))
    word_move (step, words);
  else if (ponder_step_is (step, "stage"))
    word_stage (step, words);
  else if (ponder_step_is (step, "solution"))
    g_string_append_printf (words,
                            ngettext ("Cube %d is solved by the next %d move.",
                                      "Cube %d is solved by the next %d moves.", (gulong) count),
                            (int) ponder_step_integer (step, "cube"), count);
  else if (!ponder_cube_word_learning_step (step, words))
    ponder_cube_word_search_step (step, words);
}
