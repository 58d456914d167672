#include "common/problems/2048/steps.h"

#include <math.h>

#include "common/problems/2048/format.h"

const char *
ponder_2048_move_label (Ponder2048Move move)
{
  static const char *const labels[] = { N_ ("Left"), N_ ("Right"), N_ ("Up"), N_ ("Down") };

  return move < PONDER_2048_N_MOVES ? _ (labels[move]) : "";
}

PonderDigits
ponder_2048_worth (double value, const char *lost)
{
  PonderDigits digits;

  if (isfinite (value))
    return fabs (value) < 100 ? ponder_number_rounded (value, 3)
                              : ponder_number_grouped (llround (value));
  g_strlcpy (digits.text, lost, sizeof digits.text);
  return digits;
}

static const char *
move_of (PonderStep step)
{
  return ponder_2048_move_label (ponder_2048_move_from_name (ponder_step_string (step, "move")));
}

static PonderDigits
count_of (PonderStep step, const char *key)
{
  return ponder_number_grouped (ponder_step_integer (step, key));
}

static void
word_value (PonderStep step, const char *format, GString *words)
{
  double value = ponder_step_number (step, "value");

  g_string_append_c (words, ' ');
  if (isfinite (value))
    g_string_append_printf (words, format, ponder_2048_worth (value, "").text);
  else
    g_string_append (words, _ ("The player cannot escape a loss."));
}

static void
word_tile (PonderStep step, const char *format, GString *words)
{
  g_string_append_printf (words, format, count_of (step, "tile").text,
                          ponder_cell_name (ponder_step_cell (step, "cell")).text);
}

static void
word_turn (PonderStep step, GString *words)
{
  g_string_append_printf (words, _ ("Move %s: %s"), count_of (step, "moves").text, move_of (step));
  if (ponder_step_integer (step, "gained") > 0)
    g_string_append_printf (words, _ (", for %s points"), count_of (step, "gained").text);
  g_string_append (words, ". ");
  word_tile (step, _ ("A %s appears at %s."), words);
  g_string_append_printf (words, _ (" The score is %s."), count_of (step, "score").text);
}

static void
word_search (PonderStep step, GString *words)
{
  double chance = ponder_step_number (step, "chance");

  if (ponder_step_is (step, "try"))
    g_string_append_printf (words, _ ("Try %s, which scores %s."), move_of (step),
                            count_of (step, "gained").text);
  else if (ponder_step_is (step, "tile"))
    {
      word_tile (step, _ ("Suppose a %s at %s"), words);
      if (!isnan (chance))
        g_string_append_printf (words, _ (", whose chance is %s%%"),
                                ponder_number_rounded (100 * chance, 3).text);
      g_string_append_c (words, '.');
      word_value (step, _ ("The player’s best from there is worth %s."), words);
    }
  else
    {
      const char *rule = ponder_step_string (step, "rule");
      g_string_append_printf (
          words,
          g_str_equal (rule, "mean")    ? _ ("For %s, weigh the tiles by their chances.")
          : g_str_equal (rule, "least") ? _ ("For %s, expect the worst tile.")
                                        : _ ("For %s, judge the board as it stands."),
          move_of (step));
      word_value (step, _ ("The move is worth %s."), words);
    }
}

void
ponder_2048_word_step (PonderStep step, GString *words)
{
  if (ponder_step_is (step, "start"))
    g_string_append (words, _ ("Start from this board."));
  else if (ponder_step_is (step, "turn"))
    word_turn (step, words);
  else if (ponder_step_is (step, "end"))
    g_string_append_printf (words, _ ("No move is left. The game ends with a score of %s."),
                            count_of (step, "score").text);
  else if (ponder_step_is (step, "choose"))
    g_string_append_printf (words, _ ("Choose %s: no move is worth more."), move_of (step));
  else if (ponder_step_is (step, "place"))
    word_tile (step, _ ("Place a %s at %s: no tile leaves the player less."), words);
  else
    word_search (step, words);
}

void
ponder_2048_show_step (PonderStep step, GString *lines)
{
  Ponder2048Board board;

  if (!ponder_step_is (step, "tile") && !ponder_step_is (step, "value")
      && !ponder_step_is (step, "end") && ponder_2048_from_step (&board, step))
    ponder_2048_show (&board, "    ", lines);
}
