#include "common/problems/gridworld/wording.h"

#include <math.h>

#include "common/base/words.h"

void
ponder_gridworld_tabulate (const double *values, gsize n_values, gsize columns, GString *lines)
{
  double largest = 0;

  for (gsize i = 0; i < n_values; i++)
    largest = fmax (largest, fabs (values[i]));

  int decimals = largest >= 100 ? 2 : 4;
  int width = (int) strlen (ponder_number_fixed (-largest, decimals).text) + 1;
  for (gsize i = 0; i < n_values; i++)
    {
      ponder_append_padded (
          lines, isnan (values[i]) ? "-" : ponder_number_fixed (values[i], decimals).text, width);
      if ((i + 1) % columns == 0)
        g_string_append_c (lines, '\n');
    }
}

void
ponder_gridworld_tabulate_policy (const char *letters, gsize columns, GString *lines)
{
  for (gsize i = 0; letters[i] != '\0'; i++)
    g_string_append_printf (lines, " %c%s", letters[i], (i + 1) % columns == 0 ? "\n" : "");
}

static PonderDigits
amount (PonderStep step, const char *key)
{
  return ponder_number_rounded (ponder_step_number (step, key), 4);
}

static PonderDigits
count (PonderStep step, const char *key)
{
  return ponder_number_grouped (ponder_step_integer (step, key));
}

static PonderDigits
place (PonderStep step, const char *key)
{
  return ponder_cell_name (ponder_step_cell (step, key));
}

static const char *
heading (PonderStep step, const char *key)
{
  static const char *const names[] = { N_ ("north"), N_ ("east"), N_ ("south"), N_ ("west"), "?" };

  return _ (names[ponder_heading_from_letter (*ponder_step_string (step, key))]);
}

static void
word_start (PonderStep step, GString *words)
{
  if (ponder_step_number (step, "floor") < 0)
    g_string_append_printf (
        words,
        _ ("Cells that can avoid every terminal start at 0. The others start at %s, the worst "
           "reward: with no discount and no living reward, values must rise to the optimum."),
        amount (step, "floor").text);
  else if (ponder_step_integer (step, "from_policy"))
    g_string_append (words, _ ("Cells start at what a first policy is worth: with no discount, and "
                               "circles that cost nothing, values must rise to the optimum."));
  else if (ponder_step_integer (step, "terminals_wait"))
    g_string_append (words,
                     _ ("All cells start at 0. Terminals take their values in the first sweep."));
  else
    g_string_append (words, _ ("Open cells start at 0, and terminals keep their values."));
}

static void
word_sweep (PonderStep step, GString *words)
{
  if (ponder_step_number (step, "residual") == 0)
    g_string_append_printf (words, _ ("Sweep %s changes no value."), count (step, "sweep").text);
  else
    g_string_append_printf (
        words,
        _ ("Sweep %s gives each open cell its best Q-value. The largest change is %s, at %s."),
        count (step, "sweep").text, amount (step, "residual").text, place (step, "cell").text);
}

static void
word_guess (PonderStep step, GString *words)
{
  g_string_append (
      words, ponder_step_number (step, "discount") < 1
                 ? _ ("The first policy is a guess: go north everywhere.")
                 : _ ("With no discount, the first policy must have finite values: it heads "
                      "for a terminal, or keeps clear of them all where that costs nothing."));
}

static void
word_evaluation (PonderStep step, GString *words)
{
  g_string_append_printf (words,
                          _ ("Round %s evaluates the policy: each cell gets what following the "
                             "arrows from there is worth."),
                          count (step, "round").text);
}

static void
word_improvement (PonderStep step, GString *words)
{
  gint64 changed = ponder_step_integer (step, "changed");

  if (changed == 0)
    g_string_append_printf (
        words, _ ("Round %s finds no better action in any cell, so the policy is optimal."),
        count (step, "round").text);
  else
    g_string_append_printf (
        words,
        ngettext ("Round %s improves the policy: %s arrow turns to an action of greater Q.",
                  "Round %s improves the policy: %s arrows turn to actions of greater Q.",
                  (gulong) changed),
        count (step, "round").text, count (step, "changed").text);
}

static void
word_episode (PonderStep step, GString *words)
{
  gint64 episode = ponder_step_integer (step, "episode");

  if (episode == 0)
    g_string_append (words, _ ("The agent knows nothing of the world: every Q-value is 0."));
  else
    g_string_append_printf (words,
                            ngettext ("After %s episode, no value is further than %s from V*.",
                                      "After %s episodes, no value is further than %s from V*.",
                                      (gulong) episode),
                            count (step, "episode").text, amount (step, "distance").text);
}

static void
word_travel (PonderStep step, GString *words)
{
  gboolean slips =
      !g_str_equal (ponder_step_string (step, "action"), ponder_step_string (step, "heading"));
  gboolean stays =
      ponder_cell_equal (ponder_step_cell (step, "cell"), ponder_step_cell (step, "to"));

  g_string_append_printf (words,
                          ponder_step_integer (step, "explores")
                              ? _ ("Episode %s: at %s the agent explores, and tries %s.")
                              : _ ("Episode %s: at %s the agent chooses %s."),
                          count (step, "episode").text, place (step, "cell").text,
                          heading (step, "action"));
  g_string_append_c (words, ' ');
  if (slips)
    g_string_append_printf (
        words, stays ? _ ("It slips %s, is blocked, and stays at %s.") : _ ("It slips %s, to %s."),
        heading (step, "heading"), place (step, "to").text);
  else
    g_string_append_printf (words,
                            stays ? _ ("It is blocked, and stays at %s.") : _ ("It reaches %s."),
                            place (step, "to").text);
  g_string_append_c (words, ' ');
}

static void
word_update (PonderStep step, GString *words)
{
  word_travel (step, words);
  g_string_append_printf (
      words, _ ("The sample is %s + %s × %s = %s, and Q moves %s of the way there: from %s to %s."),
      amount (step, "reward").text, amount (step, "discount").text, amount (step, "ahead").text,
      amount (step, "sample").text, amount (step, "rate").text, amount (step, "before").text,
      amount (step, "after").text);
}

static void
word_move (PonderStep step, GString *words)
{
  word_travel (step, words);
  g_string_append_printf (words,
                          ponder_step_integer (step, "ends")
                              ? _ ("The episode ends with a return of %s.")
                              : _ ("The return so far is %s."),
                          amount (step, "return").text);
}

void
ponder_gridworld_word_step (PonderStep step, GString *words)
{
  static const struct
  {
    const char *kind;
    void (*word) (PonderStep step, GString *words);
  } kinds[] = {
    { "start", word_start },         { "sweep", word_sweep },         { "guess", word_guess },
    { "evaluate", word_evaluation }, { "improve", word_improvement }, { "episode", word_episode },
    { "update", word_update },       { "move", word_move },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (ponder_step_is (step, kinds[i].kind))
      kinds[i].word (step, words);
}

void
ponder_gridworld_show_step (PonderStep step, GString *lines)
{
  guint n_values;
  const double *values = ponder_step_numbers (step, "values", &n_values);
  gsize columns = (gsize) MAX (1, ponder_step_integer (step, "columns"));

  if (ponder_step_integer (step, "stride") != 1)
    return;
  if (ponder_step_is (step, "guess") || ponder_step_is (step, "improve"))
    ponder_gridworld_tabulate_policy (ponder_step_string (step, "policy"), columns, lines);
  else
    ponder_gridworld_tabulate (values, n_values, columns, lines);
}
