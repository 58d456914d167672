#include "daemon/modules/cube/idastar-nodes.h"

#include "daemon/modules/cube/cubie-symmetry.h"

#ifdef __x86_64__
#include <tmmintrin.h>
#endif

#define INLINED static inline __attribute__ ((always_inline))

/* The two operations for which there are vector instructions. */
typedef struct
{
  PonderBytes (*shuffle) (PonderBytes bytes, PonderBytes places); /* by the low 4 bits of each */
  guint (*gather) (PonderBytes bytes, int bit);                   /* that bit of each byte */
} Operations;

/* A child that the table has not yet refused. */
typedef struct
{
  const PonderIdastarNode *parent;
  guint32 entry;
  guint8 turn, axis;
  guint8 estimates[2][3];
} Candidate;

INLINED PonderBytes
shuffle_plainly (PonderBytes bytes, PonderBytes places)
{
  PonderBytes shuffled = { 0 };

  for (guint i = 0; i < sizeof bytes; i++)
    shuffled[i] = bytes[places[i] & 15];
  return shuffled;
}

INLINED guint
gather_plainly (PonderBytes bytes, int bit)
{
  guint bits = 0;

  for (guint i = 0; i < sizeof bytes; i++)
    bits |= (bytes[i] >> bit & 1u) << i;
  return bits;
}

static const Operations plain = { shuffle_plainly, gather_plainly };

static PonderPackedCubie
pack (const PonderCubie *cube)
{
  PonderPackedCubie packed = { 0 };

  for (guint place = 0; place < PONDER_CUBIE_EDGES; place++)
    packed.edges[place] = cube->edges[place] + 16 * cube->flips[place];
  for (guint place = 0; place < PONDER_CUBIE_CORNERS; place++)
    packed.corners[place] = cube->corners[place] + 16 * cube->twists[place];
  return packed;
}

/* The bytes past the pieces come to mean nothing. */
INLINED PonderPackedCubie
multiply (Operations operations, const PonderPackedCubie *first, const PonderPackedCubie *second)
{
  PonderBytes corners =
      operations.shuffle (first->corners, second->corners) + (second->corners & 0x30);

  return (PonderPackedCubie){
    operations.shuffle (first->edges, second->edges) ^ (second->edges & 0x10),
    corners - ((PonderBytes) (corners >= 0x30) & 0x30),
  };
}

/* Joins the digits in pairs, and has one product add the pairs up. */
INLINED guint
read_twist (PonderBytes corners)
{
  guint64 digits;

  memcpy (&digits, &corners, sizeof digits);
  digits = GUINT64_FROM_LE (digits) >> 4;

  guint64 pairs = (digits & 0x0003000300030003) + 3 * (digits >> 8 & 0x0000000300030003);
  return pairs * 0x00010009005102d9 >> 48;
}

INLINED guint32
locate (Operations operations, const PonderIdastarTable *table, PonderPackedCubie cube)
{
  /* Only the slice's edges have bit 3. */
  guint places = operations.gather (cube.edges, 3) & 0xfff;
  guint second = places & (places - 1), third = second & (second - 1);
  guint pairing = ponder_coordinate_pair (cube.edges[__builtin_ctz (places)],
                                          cube.edges[__builtin_ctz (second)],
                                          cube.edges[__builtin_ctz (third)]);

  return ponder_idastar_locate (table, table->slices[places] + pairing,
                                operations.gather (cube.edges, 4) % PONDER_N_FLIPS,
                                read_twist (cube.corners));
}

/* One view of a child. A turn after the cube is its opposite before the inverse. */
INLINED PonderPackedCubie
make_view (Operations operations, const PonderIdastarRules *rules, const Candidate *child,
           gboolean is_turned_end, guint axis)
{
  const PonderIdastarNode *parent = child->parent;

  if (is_turned_end)
    return multiply (operations, &parent->views[parent->end][axis],
                     &rules->turns[child->turn][axis]);
  return multiply (operations, &rules->turns[ponder_cubie_undo_turn (child->turn)][axis],
                   &parent->views[!parent->end][axis]);
}

/* Keeps the candidates that one estimate allows, on the axis that is `shift` past their turn's. All
 * the entries are sent for before any is read. Here `estimates[1]` are those of the turned end. */
INLINED guint
sift (Operations operations, const PonderIdastarRules *rules, Candidate *candidates,
      guint n_candidates, gboolean is_turned_end, guint shift, int left)
{
  static const guint8 axes[] = { 0, 1, 2, 0, 1 };
  const PonderIdastarTable *table = rules->table;
  guint n_kept = 0;

  for (Candidate *child = candidates; child < candidates + n_candidates; child++)
    {
      child->entry =
          locate (operations, table,
                  make_view (operations, rules, child, is_turned_end, axes[child->axis + shift]));
      __builtin_prefetch (&table->words[child->entry / 32]);
    }
  for (const Candidate *child = candidates; child < candidates + n_candidates; child++)
    {
      int estimate = ponder_idastar_estimate (table, child->entry);

      candidates[n_kept] = *child;
      candidates[n_kept].estimates[is_turned_end][axes[child->axis + shift]] = estimate;
      n_kept += estimate <= left;
    }
  return n_kept;
}

/* Settles where a node grows, which on a tie is where `end` says. */
static inline void
choose_end (PonderIdastarNode *node, int left)
{
  guint32 turns[2] = { node->followers[0], node->followers[1] };
  guint n_faces[2];

  for (guint end = 0; end < 2; end++)
    {
      for (guint axis = 0; axis < 3; axis++)
        turns[end] &= node->estimates[!end][axis] == left ? ~ponder_turns_of_axis (axis) : ~0u;
      n_faces[end] = (turns[end] & PONDER_TURNS_CLOCKWISE) % 7; /* the sum of its octal digits */
    }
  node->end ^= n_faces[!node->end] < n_faces[node->end];
  node->turns = turns[node->end];
}

INLINED void
make_node (Operations operations, const PonderIdastarRules *rules, const Candidate *child,
           int depth, PonderIdastarNode *node)
{
  const PonderIdastarNode *parent = child->parent;
  guint end = node->end = parent->end;

  for (guint axis = 0; axis < 3; axis++)
    {
      node->views[end][axis] = make_view (operations, rules, child, TRUE, axis);
      node->views[!end][axis] = make_view (operations, rules, child, FALSE, axis);
      node->estimates[end][axis] = child->estimates[TRUE][axis];
      node->estimates[!end][axis] = child->estimates[FALSE][axis];
    }

  /* The table does not see a turn of U or D that comes before the cube. */
  node->estimates[!end][child->axis] = parent->estimates[!end][child->axis];
  node->followers[end] = ponder_turns_after (child->turn);
  node->followers[!end] = parent->followers[!end];
  memcpy (node->path, parent->path, sizeof node->path);
  node->path[depth] = child->turn + PONDER_CUBIE_TURNS * end;
}

INLINED guint
expand (Operations operations, const PonderIdastarRules *rules, const PonderIdastarNode *parents,
        guint n_parents, int depth, int bound, PonderIdastarNode *children)
{
  Candidate candidates[PONDER_IDASTAR_BATCH * PONDER_CUBIE_TURNS];
  int left = bound - depth - 1;
  guint count = 0, n_children = 0;

  for (const PonderIdastarNode *parent = parents; parent < parents + n_parents; parent++)
    for (guint32 turns = parent->turns; turns != 0;)
      {
        guint turn = ponder_turns_take (&turns);
        candidates[count++] = (Candidate){ parent, .turn = turn, .axis = turn / 3 % 3 };
      }

  /* The other end's estimates come first: they owe nothing to the parent's, so they refuse more. */
  for (guint shift = 1; shift < 3; shift++)
    count = sift (operations, rules, candidates, count, FALSE, shift, left);
  for (guint shift = 0; shift < 3; shift++)
    count = sift (operations, rules, candidates, count, TRUE, shift, left);

  for (guint i = 0; i < count; i++)
    {
      make_node (operations, rules, &candidates[i], depth, &children[n_children]);
      choose_end (&children[n_children], left);
      n_children += left == 0 || children[n_children].turns != 0;
    }
  return n_children;
}

#ifdef __x86_64__
#define WITH_VECTORS __attribute__ ((target ("ssse3")))

static inline WITH_VECTORS PonderBytes
shuffle_at_once (PonderBytes bytes, PonderBytes places)
{
  return (PonderBytes) _mm_shuffle_epi8 ((__m128i) bytes, (__m128i) places);
}

static inline WITH_VECTORS guint
gather_at_once (PonderBytes bytes, int bit)
{
  return _mm_movemask_epi8 (_mm_slli_epi16 ((__m128i) bytes, 7 - bit));
}

static WITH_VECTORS __attribute__ ((flatten)) guint
expand_with_vectors (const PonderIdastarRules *rules, const PonderIdastarNode *parents,
                     guint n_parents, int depth, int bound, PonderIdastarNode *children)
{
  return expand ((Operations){ shuffle_at_once, gather_at_once }, rules, parents, n_parents, depth,
                 bound, children);
}
#endif

guint
ponder_idastar_expand (const PonderIdastarRules *rules, const PonderIdastarNode *parents,
                       guint n_parents, int depth, int bound, PonderIdastarNode *children)
{
#ifdef __x86_64__
  if (rules->has_vectors)
    return expand_with_vectors (rules, parents, n_parents, depth, bound, children);
#endif
  return expand (plain, rules, parents, n_parents, depth, bound, children);
}

void
ponder_idastar_rules_init (PonderIdastarRules *self, const PonderIdastarTable *table)
{
  *self = (PonderIdastarRules){ table, .branch_moves = table->top + 1 };
#ifdef __x86_64__
  self->has_vectors = __builtin_cpu_supports ("ssse3") != 0;
#endif
  for (guint turn = 0; turn < PONDER_CUBIE_TURNS; turn++)
    for (guint axis = 0; axis < 3; axis++)
      {
        PonderCubie cube = ponder_cubie_solved;

        ponder_cubie_turn (&cube,
                           ponder_cubie_symmetry (ponder_cubie_stand_on (axis))->images[turn]);
        self->turns[turn][axis] = pack (&cube);
      }
}

PonderIdastarNode
ponder_idastar_root (const PonderIdastarRules *rules, const PonderCubie *cube, int bound)
{
  const PonderCubie ends[] = { *cube, ponder_cubie_inverse (cube) };
  PonderIdastarNode root = { .followers = { PONDER_TURNS_ALL, PONDER_TURNS_ALL } };

  for (guint end = 0; end < 2; end++)
    for (guint axis = 0; axis < 3; axis++)
      {
        PonderCubie image = ponder_cubie_image (&ends[end], ponder_cubie_stand_on (axis));

        root.views[end][axis] = pack (&image);
        root.estimates[end][axis] =
            ponder_idastar_estimate (rules->table, locate (plain, rules->table, pack (&image)));
        if (root.estimates[end][axis] > bound)
          root.followers[0] = root.followers[1] = 0;
      }
  choose_end (&root, bound);
  return root;
}

gboolean
ponder_idastar_read_solution (const PonderIdastarNode *node, int depth, PonderTurnList *solution)
{
  const PonderPackedCubie *cube = &node->views[0][0];

  /* A solved cube has no twists or flips, so its bytes are its pieces. */
  if (memcmp (&cube->edges, ponder_cubie_solved.edges, PONDER_CUBIE_EDGES) != 0
      || memcmp (&cube->corners, ponder_cubie_solved.corners, PONDER_CUBIE_CORNERS) != 0)
    return FALSE;

  solution->length = depth;
  for (int i = 0, front = 0, back = depth; i < depth; i++)
    if (node->path[i] < PONDER_CUBIE_TURNS)
      solution->turns[front++] = node->path[i];
    else
      solution->turns[--back] = ponder_cubie_undo_turn (node->path[i] - PONDER_CUBIE_TURNS);
  return TRUE;
}
