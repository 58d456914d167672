#include "common/problems/tree/tree.h"

#include <math.h>

#include "common/base/words.h"
#include "common/protocol/game-search.h"

#define N_LETTERS 26
#define LONGEST_TYPED_VALUE 16

void
ponder_tree_free (PonderTree *self)
{
  g_free (self->nodes);
  g_free (self);
}

static void
append_node (const PonderTree *self, guint index, guint replaced, const char *replacement,
             GString *text)
{
  const PonderTreeNode *node = &self->nodes[index];
  gsize start = text->len;

  if (index == replaced)
    g_string_append (text, replacement);
  else if (node->n_children == 0)
    g_string_append (text, ponder_number (node->value).text);
  else
    {
      for (guint child = index + 1; child < node->end; child = self->nodes[child].end)
        if (child != replaced || *replacement != '\0')
          append_node (self, child, replaced, replacement,
                       g_string_append_c (text, text->len == start ? '[' : ','));

      /* A node that has lost its only child is a leaf. */
      g_string_append_c (text, text->len == start ? '0' : ']');
    }
}

char *
ponder_tree_write (const PonderTree *self, guint node)
{
  GString *text = g_string_new (NULL);

  append_node (self, node, self->n_nodes, "", text);
  return g_string_free (text, FALSE);
}

char *
ponder_tree_write_replacing (const PonderTree *self, guint node, const char *text)
{
  GString *whole = g_string_new (NULL);

  append_node (self, 0, node, text, whole);
  return g_string_free (whole, FALSE);
}

PonderDigits
ponder_tree_name_node (const PonderTree *self, guint node)
{
  PonderDigits name = { "" };
  guint number = self->nodes[node].number, length = 0;

  if (self->nodes[node].n_children == 0)
    {
      g_snprintf (name.text, sizeof name.text, "#%u", number);
      return name;
    }
  for (number++; number > 0; number = (number - 1) / N_LETTERS)
    name.text[length++] = (char) ('A' + (number - 1) % N_LETTERS);
  g_strreverse (name.text);
  return name;
}

PonderDigits
ponder_tree_name_value (double value)
{
  PonderDigits whole = ponder_number (value);

  if (strlen (whole.text) <= LONGEST_TYPED_VALUE)
    return whole;
  return ponder_number_rounded (value, MIN (5 + (int) log10 (fmax (fabs (value), 1)), 16));
}

gboolean
ponder_layers_parse (PonderLayers *self, const char *text, GError **error)
{
  PonderToken rest = { text, strlen (text) }, word;
  PonderLayers layers = { 0 };

  while (ponder_token_next_word (&rest, ",", &word))
    {
      g_autofree char *name = ponder_excerpt (word.text, (gssize) word.length);

      if (layers.length == PONDER_TREE_MAX_DEPTH)
        return ponder_fail (error, PONDER_ERROR_USAGE, _ ("there are at most %d layers"),
                            PONDER_TREE_MAX_DEPTH);
      if (!ponder_turn_from_name (name, &layers.turns[layers.length++]))
        return ponder_fail (error, PONDER_ERROR_USAGE,
                            _ ("a layer is max, min or chance, not “%s”"), name);
    }
  if (layers.length == 0)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("name the layers, as in max,min"));
  *self = layers;
  return TRUE;
}
