#include "common/problems/tictactoe/players.h"

#include "common/base/words.h"

const PonderChoice ponder_tictactoe_algorithms[] = {
  [PONDER_TICTACTOE_ENGINE] = { "engine", N_ ("Engine"),
                                N_ ("The engine searches threats deeply and quiet moves less, for "
                                    "as long as it is given. It has no steps to show.") },
  [PONDER_TICTACTOE_ALPHA_BETA] = { "alpha-beta", N_ ("Alpha-beta"),
                                    N_ ("Alpha-beta finds minimax’s move, but skips those that "
                                        "cannot change it. Moves are tried in row order."),
                                    "alphabeta" },
  [PONDER_TICTACTOE_MINIMAX] = { "minimax", N_ ("Minimax"),
                                 N_ ("Minimax tries every way the game can go. At the depth limit "
                                     "it counts the windows in which each side could still win.") },
  { 0 },
};

gboolean
ponder_tictactoe_parse_player (PonderTictactoePlayer *self, const char *text, GError **error)
{
  const char *colon = strchrnul (text, ':');
  g_autofree char *name = g_strstrip (ponder_excerpt (text, colon - text));
  const PonderChoice *choice =
      ponder_option_find_choice (&(PonderOption){ .choices = ponder_tictactoe_algorithms }, name);
  gint64 depth = 0;

  if (choice == NULL && !ponder_names_match (name, "random"))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("a player is engine, alpha-beta, minimax or random, not “%s”"), name);
  if (*colon != '\0'
      && (!ponder_parse_integer (colon + 1, -1, &depth) || depth < 1
          || depth > PONDER_TICTACTOE_MAX_CELLS))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("the depth after the colon is from 1 to %d, as in alpha-beta:2"),
                        PONDER_TICTACTOE_MAX_CELLS);
  self->algorithm = choice != NULL
                        ? (PonderTictactoeAlgorithm) (choice - ponder_tictactoe_algorithms)
                        : PONDER_TICTACTOE_RANDOM;
  self->depth = (int) depth;
  return TRUE;
}

int
ponder_tictactoe_depth_within (const PonderTictactoe *board, double leaves)
{
  int depth = 0;

  for (int n_empty = ponder_tictactoe_n_empty (board); n_empty > 0 && n_empty <= leaves; n_empty--)
    {
      leaves /= n_empty;
      depth++;
    }
  return MAX (depth, 1);
}

PonderDigits
ponder_tictactoe_name_value (double value)
{
  int marks = ponder_tictactoe_marks_to_end (value);
  PonderDigits name = ponder_number (value);

  if (marks > 0)
    /* Translators: the number of marks of both sides until the game ends. Keep it very short. */
    g_snprintf (name.text, sizeof name.text, value > 0 ? _ ("win in %d") : _ ("loss in %d"), marks);
  return name;
}

PonderDigits
ponder_tictactoe_abbreviate_value (double value)
{
  int marks = ponder_tictactoe_marks_to_end (value);
  PonderDigits name = ponder_number (value);

  if (marks > 0)
    g_snprintf (name.text, sizeof name.text, "%c%d", value > 0 ? 'W' : 'L', marks);
  return name;
}
