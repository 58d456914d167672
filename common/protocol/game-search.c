#include "common/protocol/game-search.h"

#include <math.h>

const PonderChoice ponder_prune_choices[] = {
  [PONDER_PRUNE_EQUAL] = { "equal", N_ ("When α ≥ β"),
                           N_ ("Cuts as soon as α reaches β, as Russell and Norvig do.") },
  [PONDER_PRUNE_STRICT] = { "strict", N_ ("When α > β"),
                            N_ ("Cuts only once α has passed β, and so looks at every tie.") },
  { 0 },
};

static const char *const turn_names[] = { "max", "min", "chance" };

const char *
ponder_turn_name (PonderTurn turn)
{
  return turn_names[turn];
}

gboolean
ponder_turn_from_name (const char *name, PonderTurn *turn)
{
  for (guint i = 0; i < G_N_ELEMENTS (turn_names); i++)
    if (g_ascii_strcasecmp (name, turn_names[i]) == 0)
      {
        *turn = (PonderTurn) i;
        return TRUE;
      }
  return FALSE;
}

double
ponder_game_step_alpha (PonderStep step)
{
  return fmax (ponder_step_number (step, "alpha"), -INFINITY);
}

double
ponder_game_step_beta (PonderStep step)
{
  return fmin (ponder_step_number (step, "beta"), INFINITY);
}

PonderTurn
ponder_game_step_turn (PonderStep step)
{
  PonderTurn turn = PONDER_TURN_MAX;

  ponder_turn_from_name (ponder_step_string (step, "turn"), &turn);
  return turn;
}

/* A step, with what most sentences about it need. */
typedef struct
{
  PonderStep step;
  PonderTurn turn;
  const char *node;
  PonderDigits value, alpha, beta;
  GString *words;
} Telling;

static const char *
name_node (PonderStep step, const char *key)
{
  const char *name = ponder_step_string (step, key);

  return *name != '\0' ? name : _ ("the root");
}

static void
word_entry (const Telling *self)
{
  g_string_append_printf (self->words,
                          self->turn == PONDER_TURN_MAX   ? _ ("Enter %s, where Max chooses.")
                          : self->turn == PONDER_TURN_MIN ? _ ("Enter %s, where Min chooses.")
                                                          : _ ("Enter %s, where chance decides."),
                          self->node);
  if (ponder_step_integer (self->step, "prunes"))
    g_string_append_printf (self->words, _ (" α = %s, β = %s."), self->alpha.text, self->beta.text);
}

static void
word_worth (const Telling *self, PonderDigits worth)
{
  const char *bound = ponder_step_string (self->step, "bound");

  g_string_append_printf (self->words,
                          ponder_step_is (self->step, "leaf") ? _ ("Leaf %s is worth %s. ")
                          : g_str_equal (bound, "lower")      ? _ ("%s is worth at least %s. ")
                          : g_str_equal (bound, "upper")      ? _ ("%s is worth at most %s. ")
                                                              : _ ("%s is worth %s. "),
                          self->node, worth.text);
}

static void
word_update (const Telling *self)
{
  gboolean is_max = self->turn == PONDER_TURN_MAX;
  const char *parent = name_node (self->step, "parent");

  if (self->turn == PONDER_TURN_CHANCE)
    g_string_append_printf (self->words, _ ("The mean at %s is now %s."), parent, self->value.text);
  else if (ponder_step_integer (self->step, "best") != ponder_step_integer (self->step, "child"))
    g_string_append_printf (self->words,
                            is_max ? _ ("That is no higher, so Max keeps %s at %s.")
                                   : _ ("That is no lower, so Min keeps %s at %s."),
                            self->value.text, parent);
  else
    g_string_append_printf (self->words,
                            is_max ? _ ("That is Max’s best so far at %s.")
                                   : _ ("That is Min’s best so far at %s."),
                            parent);
  if (ponder_step_integer (self->step, "narrows"))
    g_string_append_printf (self->words, is_max ? _ (" α rises to %s.") : _ (" β falls to %s."),
                            self->value.text);
}

static void
word_cut (const Telling *self)
{
  gint64 n_skipped = ponder_step_integer (self->step, "skipped");
  const char *first = name_node (self->step, "first"), *last = name_node (self->step, "last");

  g_string_append_printf (self->words, _ ("Cut off at %s, since α = %s %s β = %s: "), self->node,
                          self->alpha.text, ponder_step_integer (self->step, "strict") ? ">" : "≥",
                          self->beta.text);
  if (self->turn == PONDER_TURN_MAX)
    g_string_append_printf (self->words,
                            _ ("Max gets at least %s here, and Min can hold it to %s elsewhere. "),
                            self->alpha.text, self->beta.text);
  else
    g_string_append_printf (self->words,
                            _ ("Min holds Max to at most %s here, and Max can get %s elsewhere. "),
                            self->beta.text, self->alpha.text);
  if (n_skipped == 1)
    g_string_append_printf (self->words, _ ("Skip %s."), first);
  else
    g_string_append_printf (
        self->words, n_skipped == 2 ? _ ("Skip %s and %s.") : _ ("Skip %s to %s."), first, last);
}

static void
word_end (const Telling *self)
{
  g_string_append_printf (self->words, _ ("The root is worth %s."), self->value.text);
  if (*ponder_step_string (self->step, "chosen") != '\0')
    g_string_append_printf (self->words,
                            self->turn == PONDER_TURN_MAX ? _ (" Max chooses %s.")
                                                          : _ (" Min chooses %s."),
                            ponder_step_string (self->step, "chosen"));
}

void
ponder_game_word_step (PonderStep step, PonderValueNamer name_value, GString *words)
{
  Telling self = { step,
                   ponder_game_step_turn (step),
                   name_node (step, "node"),
                   ponder_name_bound (ponder_step_number (step, "value"), name_value),
                   ponder_name_bound (ponder_game_step_alpha (step), name_value),
                   ponder_name_bound (ponder_game_step_beta (step), name_value),
                   words };

  if (ponder_step_is (step, "enter"))
    word_entry (&self);
  else if (ponder_step_is (step, "cut"))
    word_cut (&self);
  else if (ponder_step_is (step, "done"))
    word_end (&self);
  else
    {
      word_worth (&self, ponder_name_bound (ponder_step_number (step, "worth"), name_value));
      word_update (&self);
    }
}
