/* `ponder tree check`. */
#include "daemon/job/answer-numbers.h"
#include "daemon/job/check.h"
#include "daemon/modules/tree/run.h"
#include "daemon/modules/tree/walk.h"

typedef struct
{
  PonderCheck *check;
  PonderTreeWalk *walk;
  GArray *listed; /* of int: the leaves that the answer says are pruned */
} Marking;

static PonderToken
drop_hash (PonderToken word)
{
  return *word.text == '#' ? (PonderToken){ word.text + 1, word.length - 1 } : word;
}

static gboolean
is_leaf (PonderToken word, gconstpointer data)
{
  return ponder_word_is_whole (drop_hash (word), NULL);
}

static gboolean
read_leaves (Marking *self, const PonderPassage *pruned)
{
  for (guint i = 0; pruned->is_titled && i < pruned->n_words; i++)
    {
      if (!is_leaf (pruned->words[i], NULL))
        return ponder_check_refuse (self->check, N_ ("“%s” is not the number of a leaf"),
                                    ponder_check_quote (self->check, pruned->words[i]));
      g_array_append_vals (self->listed,
                           &(int){ ponder_word_to_whole (drop_hash (pruned->words[i])) }, 1);
    }
  ponder_write_begin_array (&self->check->answer, "pruned");
  for (guint i = 0; i < self->listed->len; i++)
    ponder_write_integer (&self->check->answer, NULL, g_array_index (self->listed, int, i));
  ponder_write_end (&self->check->answer);
  return TRUE;
}

/* Lists the leaves on which the answer, if it counts from `first`, and the latest search differ. */
static GArray *
list_differences (const Marking *self, int first)
{
  int n_leaves = (int) self->walk->tree->n_leaves;
  g_autofree guint8 *is_listed = g_new0 (guint8, (gsize) n_leaves);
  GArray *leaves = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < self->listed->len; i++)
    {
      int leaf = g_array_index (self->listed, int, i) - first;

      if (leaf >= 0 && leaf < n_leaves)
        is_listed[leaf] = TRUE;
      else
        g_array_append_val (leaves, leaf);
    }
  for (int leaf = 0; leaf < n_leaves; leaf++)
    if (is_listed[leaf] == self->walk->is_seen[leaf])
      g_array_append_val (leaves, leaf);
  return leaves;
}

static gboolean
agrees (const Marking *self, int first)
{
  g_autoptr (GArray) leaves = list_differences (self, first);

  return leaves->len == 0;
}

static gboolean
lists_values (const Marking *self)
{
  const PonderTree *tree = self->walk->tree;
  guint count = 0;

  for (const PonderTreeNode *node = tree->nodes; node < tree->nodes + tree->n_nodes; node++)
    if (node->n_children == 0 && !self->walk->is_seen[node->number]
        && (count == self->listed->len
            || g_array_index (self->listed, int, count++) != node->value))
      return FALSE;
  return count == self->listed->len;
}

static void
name_slip (const Marking *self)
{
  PonderPruning pruning = self->walk->pruning;
  gboolean is_strict = pruning == PONDER_PRUNE_STRICT;
  PonderMinimax search;

  if (agrees (self, 1))
    ponder_check_name_slip (self->check, "from-one", N_ ("It counts from 1, and not from 0"));
  else if (lists_values (self))
    ponder_check_name_slip (self->check, "leaf-values",
                            N_ ("It gives the pruned leaves’ values, and not their numbers"));
  else if (pruning != PONDER_PRUNE_NEVER
           && ponder_tree_walk_search (self->walk, self->check->job,
                                       is_strict ? PONDER_PRUNE_EQUAL : PONDER_PRUNE_STRICT,
                                       &search)
                  == PONDER_SOLVED
           && agrees (self, 0))
    ponder_check_name_slip (self->check, "ties",
                            is_strict ? N_ ("It cuts on a tie") : N_ ("It does not cut on a tie"));
}

static void
judge_leaves (const Marking *self)
{
  g_autoptr (GArray) leaves = list_differences (self, 0);
  PonderCheck *check = self->check;

  if (leaves->len == 0)
    {
      ponder_check_say (check, PONDER_CORRECT, N_ ("The value and the pruned leaves are right"));
      return;
    }
  ponder_write_begin_array (&check->fault, "leaves");
  for (guint i = 0; i < leaves->len; i++)
    ponder_write_integer (&check->fault, NULL, g_array_index (leaves, int, i));
  ponder_write_end (&check->fault);

  int leaf = g_array_index (leaves, int, 0);
  ponder_check_say (check, PONDER_WRONG,
                    leaf < 0 || leaf >= (int) self->walk->tree->n_leaves
                        ? N_ ("The value is right, but there is no leaf #%d")
                    : self->walk->is_seen[leaf]
                        ? N_ ("The value is right, but leaf #%d is not pruned")
                        : N_ ("The value is right, but leaf #%d is missing after “pruned:”"),
                    leaf);
  name_slip (self);
}

static gboolean
judge (PonderCheck *check, GError **error)
{
  g_auto (PonderTreeWalk) walk = { 0 };
  g_autoptr (GArray) listed = g_array_new (FALSE, FALSE, sizeof (int));
  g_auto (PonderPassage) value = ponder_check_find (
      check, &(PonderAnswerForm){ ponder_word_is_amount, NULL, "value score utility answer" });
  g_auto (PonderPassage) pruned =
      ponder_check_find (check, &(PonderAnswerForm){ is_leaf, NULL, "pruned" });
  Marking self = { check, &walk, listed };
  PonderMinimax search;
  PonderShown shown;

  if (!ponder_tree_walk_open (&walk, check->job, error))
    return FALSE;
  if (value.n_words != 1 || !ponder_shown_parse (value.words[0], &shown))
    {
      ponder_check_say (check, PONDER_WRONG,
                        N_ ("The answer must have one value, and any leaves after “pruned:”"));
      return TRUE;
    }
  ponder_write_number (&check->answer, "value", shown.value);
  if (!read_leaves (&self, &pruned)
      || ponder_tree_walk_search (&walk, check->job, walk.pruning, &search) != PONDER_SOLVED)
    return TRUE;

  /* Only a mean may be rounded, and not to a whole number. */
  PonderMargin margin = { walk.has_chance && shown.place < 0 ? NAN : 0, 0, G_MAXINT };
  if (ponder_margin_allows (&margin, shown, search.value)
      || ponder_token_is (value.words[0], ponder_tree_name_value (search.value).text))
    judge_leaves (&self);
  else
    ponder_check_say (check, PONDER_WRONG, N_ ("The value is %s, and not %s"),
                      ponder_tree_name_value (search.value).text,
                      ponder_check_quote (check, value.words[0]));
  return TRUE;
}

gboolean
ponder_tree_run_check (PonderJob *job, PonderResult *result, GError **error)
{
  return ponder_check_run (job, result, judge, error);
}
