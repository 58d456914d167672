/* Reads a typed tree. */
#include "common/problems/tree/tree.h"

#include <math.h>

#define SPACES " \t\n"
#define OPENERS "[({"
#define CLOSERS "])}"

typedef struct
{
  PonderReader *reader;
  const char *at;
  GArray *nodes;
  GError **error;
} Parser;

/* Gives the next character that is no space and no comment. */
static char
peek (Parser *self)
{
  for (self->at += strspn (self->at, SPACES); *self->at == '#';
       self->at += strspn (self->at, SPACES))
    self->at += strcspn (self->at, "\n");
  return *self->at;
}

static gboolean
is_one_of (char character, const char *set)
{
  return character != '\0' && strchr (set, character) != NULL;
}

static gboolean
read_leaf (Parser *self, double *value)
{
  PonderToken word = { self->at, strcspn (self->at, SPACES OPENERS CLOSERS ",#") };

  if (*self->at == '\0')
    return ponder_reader_fail (self->reader, NULL, self->error,
                               _ ("there is no tree. Type one as in [[3,12],[2,4]]"));
  if (word.length == 0)
    return ponder_reader_fail (self->reader, self->at, self->error,
                               _ ("a number or a list is missing before this “%c”"), *self->at);
  if (!ponder_parse_number (word.text, (gssize) word.length, value))
    return ponder_reader_fail (self->reader, self->at, self->error,
                               _ ("a leaf is a number, not “%s”"),
                               ponder_reader_quote (self->reader, word));
  if (fabs (*value) > PONDER_TREE_MAX_VALUE)
    return ponder_reader_fail (self->reader, self->at, self->error,
                               _ ("a leaf lies between −%1$s and %1$s"),
                               ponder_number_rounded (PONDER_TREE_MAX_VALUE, 1).text);
  self->at += word.length;
  return TRUE;
}

static gboolean read_node (Parser *self, guint depth);

static gboolean
read_list (Parser *self, PonderTreeNode *node)
{
  const char *opener = self->at++;
  char closer = CLOSERS[strchr (OPENERS, *opener) - OPENERS];

  if (node->depth == PONDER_TREE_MAX_DEPTH)
    return ponder_reader_fail (self->reader, opener, self->error,
                               _ ("a tree is at most %d lists deep"), PONDER_TREE_MAX_DEPTH);
  for (; peek (self) != '\0' && !is_one_of (*self->at, CLOSERS); node->n_children++)
    {
      if (!read_node (self, node->depth + 1))
        return FALSE;
      self->at += peek (self) == ',';
    }

  if (*self->at == '\0')
    return ponder_reader_fail (self->reader, opener, self->error, _ ("this “%c” is never closed"),
                               *opener);
  if (*self->at != closer)
    return ponder_reader_fail (self->reader, self->at, self->error,
                               _ ("this “%c” closes a list that began with “%c”"), *self->at,
                               *opener);
  self->at++;
  return node->n_children > 0
         || ponder_reader_fail (self->reader, opener, self->error,
                                _ ("this list is empty, and so has no value"));
}

static gboolean
read_node (Parser *self, guint depth)
{
  PonderTreeNode node = { .depth = depth };
  guint index = self->nodes->len;

  if (index == PONDER_TREE_MAX_NODES)
    return ponder_reader_fail (self->reader, self->at, self->error,
                               _ ("a tree has at most %s nodes"),
                               ponder_number_grouped (PONDER_TREE_MAX_NODES).text);
  g_array_set_size (self->nodes, index + 1);
  if (!(is_one_of (peek (self), OPENERS) ? read_list (self, &node) : read_leaf (self, &node.value)))
    return FALSE;
  node.end = self->nodes->len;
  g_array_index (self->nodes, PonderTreeNode, index) = node;
  return TRUE;
}

static void
number_nodes (PonderTree *self)
{
  guint next[PONDER_TREE_MAX_DEPTH + 1] = { 0 }; /* the number of each row's next inner node */

  for (const PonderTreeNode *node = self->nodes; node < self->nodes + self->n_nodes; node++)
    if (node->n_children > 0)
      next[node->depth + 1]++;
  for (guint depth = 1; depth <= PONDER_TREE_MAX_DEPTH; depth++)
    next[depth] += next[depth - 1];
  for (PonderTreeNode *node = self->nodes; node < self->nodes + self->n_nodes; node++)
    {
      node->number = node->n_children > 0 ? next[node->depth]++ : self->n_leaves++;
      self->depth = MAX (self->depth, node->depth);
      self->widest = MAX (self->widest, node->n_children);
    }
}

static gboolean
check_end (Parser *self)
{
  if (is_one_of (peek (self), CLOSERS))
    return ponder_reader_fail (self->reader, self->at, self->error, _ ("this “%c” closes no list"),
                               *self->at);
  return *self->at == '\0'
         || ponder_reader_fail (self->reader, self->at, self->error,
                                _ ("there is more after the root. Put brackets around the whole"));
}

PonderTree *
ponder_tree_read (PonderReader *reader, GError **error)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (PonderTreeNode));
  Parser parser = { reader, ponder_reader_text (reader).text, nodes, error };

  if (!read_node (&parser, 0) || !check_end (&parser))
    return NULL;

  PonderTree *self = g_new0 (PonderTree, 1);
  self->n_nodes = nodes->len;
  self->nodes = g_array_steal (nodes, NULL);
  number_nodes (self);
  return self;
}

PonderTree *
ponder_tree_parse (const char *name, const char *text, GError **error)
{
  g_autoptr (PonderReader) reader = ponder_reader_new_for_text (name, text, error);

  return reader != NULL ? ponder_tree_read (reader, error) : NULL;
}
