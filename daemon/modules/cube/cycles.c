#include "daemon/modules/cube/cycles.h"

/* The cycles are worked out on one small cube that has every kind of orbit, and then its layers are
 * mapped to those of the real one. */
#define MODEL 7
#define MODEL_FACELETS (PONDER_CUBE_N_FACES * MODEL * MODEL)
#define N_TURNS (3 * MODEL * 3)
#define PLACES PONDER_CUBE_ORBIT
#define LONGEST_WORD 22
#define NO_COST G_MAXUINT8
#define WIDEST_BEAM 96

/* The beam's width times the number of orbits, which sets the time that a cube takes. */
#define EFFORT 400

typedef enum
{
  WING,
  DIAGONAL,
  CROSS,
  OBLIQUE,
  N_KINDS,
} Kind;

static const struct
{
  int row, column;
} seeds[N_KINDS] = { { 0, 1 }, { 1, 1 }, { 1, MODEL / 2 }, { 1, 2 } };

/* A turn is 3 × (MODEL × axis + layer) + quarters - 1. */
typedef struct
{
  guint8 length;
  guint8 turns[LONGEST_WORD];
} Word;

/* It takes the piece in each of `places` to the next. */
typedef struct
{
  guint8 places[3];
  guint8 cost;   /* of the first `n_made` turns */
  guint8 n_made; /* the rest are turns of faces */
  Word word;
} Cycle;

typedef struct
{
  guint8 targets[N_TURNS][PLACES];
  gboolean is_useful[N_TURNS];
  Cycle cycles[PLACES * PLACES * PLACES / 3];
  guint n_cycles;
  gint16 index[PLACES][PLACES][PLACES];
} Table;

typedef struct _Node Node;

struct _Node
{
  PonderCubeFilling filling;
  int cost;
  const Node *parent;
  const Cycle *cycle;
};

/* The cheapest fillings found that have a certain number of places right. */
typedef struct
{
  Node nodes[WIDEST_BEAM];
  guint count, dearest;
} Level;

struct _PonderCubeCycles
{
  int size;
  PonderCubeMetric metric;
  guint width;
  guint16 targets[N_TURNS][MODEL_FACELETS];
  Table *tables[N_KINDS];
  Level levels[PLACES + 1];
};

static PonderCubeMove
move_of (int turn)
{
  return (PonderCubeMove){ turn / 3 / MODEL, turn / 3 % MODEL, turn / 3 % MODEL, turn % 3 + 1 };
}

static int
undo (int turn)
{
  return turn + 2 - 2 * (turn % 3);
}

static gboolean
is_outer (int turn)
{
  return turn / 3 % MODEL % (MODEL - 1) == 0;
}

static void
word_add (Word *word, int turn)
{
  if (word->length > 0 && word->turns[word->length - 1] / 3 == turn / 3)
    {
      int quarters = (word->turns[--word->length] % 3 + turn % 3 + 2) % 4;

      if (quarters == 0)
        return;
      turn += quarters - 1 - turn % 3;
    }
  word->turns[word->length++] = (guint8) turn;
}

/* Keeps the word if it is the cheapest yet for the cycle of `places`. */
static void
offer (const PonderCubeCycles *self, Table *table, const int places[3], const Word *word)
{
  Cycle *cycle = &table->cycles[table->index[places[0]][places[1]][places[2]]];
  int n_made = word->length, cost = 0;

  while (is_outer (word->turns[n_made - 1]))
    n_made--;
  for (int i = 0; i < n_made; i++)
    cost += self->metric != PONDER_CUBE_METRIC_FACE && word->turns[i] % 3 == 1 ? 2 : 1;
  if (cost > cycle->cost || (cost == cycle->cost && word->length >= cycle->word.length))
    return;
  cycle->cost = (guint8) cost;
  cycle->n_made = (guint8) n_made;
  cycle->word = *word;
}

static int
follow (const Table *table, const Word *word, int place)
{
  for (int i = 0; i < word->length; i++)
    place = table->targets[word->turns[i]][place];
  return place;
}

static void
offer_commutator (const PonderCubeCycles *self, Table *table, int slice, int face, int other)
{
  int turns[] = { slice, face, other, undo (face), undo (slice), face, undo (other), undo (face) };
  Word word = { 0 }, inverse = { 0 };
  int first = 0;

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      word_add (&word, turns[i]);
      word_add (&inverse, undo (turns[G_N_ELEMENTS (turns) - 1 - i]));
    }
  while (first < PLACES && follow (table, &word, first) == first)
    first++;

  /* The three pieces may be of another orbit. */
  if (first == PLACES)
    return;

  int second = follow (table, &word, first), third = follow (table, &word, second);
  offer (self, table, (int[]){ first, second, third }, &word);
  offer (self, table, (int[]){ third, second, first }, &inverse);
}

/* The facelets that both `slice` and the sequence face, other, face⁻¹ would move. */
static int
count_shared (const PonderCubeCycles *self, int slice, int face, int other)
{
  int count = 0;

  for (int i = 0; i < MODEL_FACELETS; i++)
    count += self->targets[slice][i] != i
             && self->targets[other][self->targets[face][i]] != self->targets[face][i];
  return count;
}

/* The commutator of two sequences that share exactly one piece is a cycle of three. */
static void
add_commutators (const PonderCubeCycles *self, Table *table, int facelets_a_piece)
{
  for (int slice = 0; slice < N_TURNS; slice += 3)
    for (int face = 0; face < N_TURNS; face++)
      for (int other = 0; other < N_TURNS; other += 3)
        if (table->is_useful[slice] && !is_outer (slice) && is_outer (face)
            && table->is_useful[other] && is_outer (other) == (facelets_a_piece == 2)
            && count_shared (self, slice, face, other) == facelets_a_piece)
          for (int amounts = 0; amounts < 9; amounts++)
            offer_commutator (self, table, slice + amounts / 3, face, other + amounts % 3);
}

/* Offers the cycles that one more set-up turn makes of `cycle`. */
static void
add_conjugates (const PonderCubeCycles *self, Table *table, Cycle cycle)
{
  for (int turn = 0; turn < N_TURNS && cycle.word.length + 2 <= LONGEST_WORD; turn++)
    if (table->is_useful[turn])
      {
        const guint8 *sources = table->targets[undo (turn)];
        Word word = { 1, { turn } };

        for (int i = 0; i < cycle.word.length; i++)
          word_add (&word, cycle.word.turns[i]);
        word_add (&word, undo (turn));
        offer (
            self, table,
            (int[]){ sources[cycle.places[0]], sources[cycle.places[1]], sources[cycle.places[2]] },
            &word);
      }
}

static void
list_cycles (Table *table)
{
  for (int a = 0; a < PLACES; a++)
    for (int b = a + 1; b < PLACES; b++)
      for (int c = a + 1; c < PLACES; c++)
        if (b != c)
          {
            table->index[a][b][c] = table->index[b][c][a] = table->index[c][a][b] =
                (gint16) table->n_cycles;
            table->cycles[table->n_cycles++] = (Cycle){ { a, b, c }, NO_COST };
          }
}

static Table *
make_table (const PonderCubeCycles *self, Kind kind)
{
  PonderCubeOrbit orbit = ponder_cube_orbit (MODEL, seeds[kind].row, seeds[kind].column);
  Table *table = g_new0 (Table, 1);
  guint8 place_of[MODEL_FACELETS] = { 0 };

  for (int place = 0; place < PLACES; place++)
    place_of[orbit.at[place]] = (guint8) place;
  for (int turn = 0; turn < N_TURNS; turn++)
    for (int place = 0; place < PLACES; place++)
      {
        table->targets[turn][place] = place_of[self->targets[turn][orbit.at[place]]];
        table->is_useful[turn] |= table->targets[turn][place] != place;
      }
  list_cycles (table);
  add_commutators (self, table, kind == WING ? 2 : 1);
  for (int cost = 0; cost <= 2 * LONGEST_WORD; cost++)
    for (guint i = 0; i < table->n_cycles; i++)
      if (table->cycles[i].cost == cost)
        add_conjugates (self, table, table->cycles[i]);
  return table;
}

PonderCubeCycles *
ponder_cube_cycles_new (int size, PonderCubeMetric metric)
{
  PonderCubeCycles *self = g_new0 (PonderCubeCycles, 1);
  int n_orbits = MAX (1, (size / 2 - 1) * ((size + 1) / 2));

  self->size = size;
  self->metric = metric;
  self->width = (guint) CLAMP (EFFORT / n_orbits, 2, WIDEST_BEAM);
  for (int turn = 0; turn < N_TURNS; turn++)
    ponder_cube_move_targets (MODEL, move_of (turn), self->targets[turn]);
  return self;
}

void
ponder_cube_cycles_free (PonderCubeCycles *self)
{
  for (int kind = 0; kind < N_KINDS; kind++)
    g_free (self->tables[kind]);
  g_free (self);
}

static PonderCubeFilling
after_cycle (const Table *table, const PonderCubeFilling *before, const Cycle *cycle)
{
  PonderCubeFilling cycled = *before, after;

  for (int i = 0; i < 3; i++)
    cycled.has[cycle->places[(i + 1) % 3]] = before->has[cycle->places[i]];

  /* Each place holds what the turns that are left out would have taken away from it. */
  for (int place = 0; place < PLACES; place++)
    {
      int source = place;

      for (int i = cycle->n_made; i < cycle->word.length; i++)
        source = table->targets[cycle->word.turns[i]][source];
      after.has[place] = cycled.has[source];
      after.wants[place] = cycled.wants[source];
    }
  return after;
}

static void
admit (Level *level, guint width, const Node *node)
{
  guint slot = level->count < width ? level->count : level->dearest;

  for (guint i = 0; i < level->count; i++)
    if (memcmp (&level->nodes[i].filling, &node->filling, sizeof node->filling) == 0)
      slot = i;
  if (slot < level->count && level->nodes[slot].cost <= node->cost)
    return;
  level->nodes[slot] = *node;
  level->count = MAX (level->count, slot + 1);
  for (guint i = 0; i < level->count; i++)
    if (level->nodes[i].cost > level->nodes[level->dearest].cost)
      level->dearest = i;
}

static void
expand (PonderCubeCycles *self, const Table *table, const Node *node, int n_right)
{
  const guint8 *has = node->filling.has, *wants = node->filling.wants;
  gint8 gains[PLACES][PLACES];

  for (int from = 0; from < PLACES; from++)
    for (int to = 0; to < PLACES; to++)
      gains[from][to] = (gint8) ((has[from] == wants[to]) - (has[to] == wants[to]));
  for (const Cycle *cycle = table->cycles; cycle < table->cycles + table->n_cycles; cycle++)
    {
      const guint8 *at = cycle->places;
      int gain = gains[at[0]][at[1]] + gains[at[1]][at[2]] + gains[at[2]][at[0]];

      if (gain <= 0)
        continue;

      Level *level = &self->levels[n_right + gain];
      int cost = node->cost + cycle->cost;
      if (level->count < self->width || cost < level->nodes[level->dearest].cost)
        admit (level, self->width,
               &(Node){ after_cycle (table, &node->filling, cycle), cost, node, cycle });
    }
}

/* `depths` gives the real layer for each of the model's first four. */
static void
append_path (const PonderCubeCycles *self, const Node *node, const int *depths, GArray *moves)
{
  if (node->parent == NULL)
    return;
  append_path (self, node->parent, depths, moves);
  for (int i = 0; i < node->cycle->n_made; i++)
    {
      PonderCubeMove move = move_of (node->cycle->word.turns[i]);

      move.first = move.last = move.first <= MODEL / 2
                                   ? depths[move.first]
                                   : self->size - 1 - depths[MODEL - 1 - move.first];
      g_array_append_val (moves, move);
    }
}

gboolean
ponder_cube_cycles_solve (PonderCubeCycles *self, int row, int column,
                          const PonderCubeFilling *filling, GArray *moves, guint64 *expanded,
                          PonderMonitor *monitor)
{
  Kind kind = row == 0                       ? WING
              : row == column                ? DIAGONAL
              : 2 * column + 1 == self->size ? CROSS
                                             : OBLIQUE;
  int depths[] = { 0, row == 0 ? column : row, column, column }, n_right = 0;

  if (self->tables[kind] == NULL)
    self->tables[kind] = make_table (self, kind);
  for (int place = 0; place < PLACES; place++)
    n_right += filling->has[place] == filling->wants[place];
  for (int level = 0; level <= PLACES; level++)
    self->levels[level].count = self->levels[level].dearest = 0;
  admit (&self->levels[n_right], self->width, &(Node){ *filling });

  for (; n_right < PLACES; n_right++)
    for (guint i = 0; i < self->levels[n_right].count; i++, ++*expanded)
      {
        if (ponder_monitor_stopped (monitor))
          return FALSE;
        expand (self, self->tables[kind], &self->levels[n_right].nodes[i], n_right);
      }

  const Level *done = &self->levels[PLACES];
  const Node *best = done->nodes;
  for (guint i = 1; i < done->count; i++)
    best = done->nodes[i].cost < best->cost ? &done->nodes[i] : best;
  append_path (self, best, depths, moves);
  return TRUE;
}
