/* The table is filled by a breadth-first search in place. While it runs, an entry says that it is
 * unseen, next, on the frontier or done; and the search ends where those mean `top` or more, 1
 * less, 2 less, and less still. So the great many far entries are never expanded.
 *
 * Each row looks at the rows of its 18 neighbours, and writes only to itself. Threads then need no
 * locks, and the entries that a symmetry makes equal get equal values with no special care. */
#include "daemon/modules/cube/idastar-table.h"

#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/parallel.h"
#include "daemon/modules/cube/cubie-symmetry.h"
#include "daemon/modules/cube/cubie-turns.h"

#define VERSION 1
#define ROW_PLACES (PONDER_ROW_WORDS * 32)
#define LOW_BITS G_GUINT64_CONSTANT (0x5555555555555555)
#define LAST_WORD_ENTRIES ((G_GUINT64_CONSTANT (1) << PONDER_LEAST_SHIFT) - 1)

enum
{
  UNSEEN,
  NEXT,
  FRONTIER,
  DONE,
};

typedef struct
{
  PonderIdastarTable *table;
  PonderMonitor *monitor;
  guint16 slice_turns[PONDER_N_PAIRED_SLICES][PONDER_CUBIE_TURNS];
  guint16 flip_turns[PONDER_N_FLIPS][PONDER_CUBIE_TURNS];
  guint16 twist_turns[PONDER_N_TWISTS][PONDER_CUBIE_TURNS];
  guint16 class_slices[PONDER_N_PAIRED_CLASSES];

  /* For each row, whether it has entries of that kind. */
  guint8 has_frontier[PONDER_N_PAIRED_CLASSES * PONDER_N_FLIPS];
  guint8 has_next[PONDER_N_PAIRED_CLASSES * PONDER_N_FLIPS];
  int distance; /* of the frontier */
  _Atomic guint64 n_seen;
} Builder;

static void
tabulate_slices (Builder *self)
{
  const PonderCoordinate *coordinate = &ponder_coordinate_paired_slice;
  guint16 classified[PONDER_N_PAIRED_SLICES];
  g_autoptr (GArray) classes = ponder_coordinate_classify (coordinate, 16, classified);

  g_assert_cmpuint (classes->len, ==, PONDER_N_PAIRED_CLASSES);
  for (guint class = 0; class < classes->len; class ++)
    self->class_slices[class] = g_array_index (classes, PonderCoordinateClass, class).value;
  for (guint slice = 0; slice < PONDER_N_PAIRED_SLICES; slice++)
    {
      PonderCubie cube = ponder_coordinate_make (coordinate, slice);
      PonderCubie image = ponder_cubie_image (&cube, classified[slice] % 16);
      guint places = 0;

      for (guint place = 0; place < PONDER_CUBIE_EDGES; place++)
        places |= (guint) (cube.edges[place] >= PONDER_FIRST_SLICE_EDGE) << place;
      self->table->slices[places] = slice - slice % PONDER_N_PAIRINGS;
      self->table->classes[slice] =
          (PonderSliceClass){ classified[slice] / 16, classified[slice] % 16,
                              ponder_coordinate_flip.read (&image) };
    }
}

static void
tabulate (Builder *self)
{
  PonderIdastarTable *table = self->table;

  ponder_coordinate_tabulate_turns (&ponder_coordinate_paired_slice, PONDER_TURNS_ALL,
                                    (gpointer) self->slice_turns);
  ponder_coordinate_tabulate_turns (&ponder_coordinate_flip, PONDER_TURNS_ALL,
                                    (gpointer) self->flip_turns);
  ponder_coordinate_tabulate_turns (&ponder_coordinate_twist, PONDER_TURNS_ALL,
                                    (gpointer) self->twist_turns);
  ponder_coordinate_tabulate_images (&ponder_coordinate_flip, 16, (gpointer) table->flip_images);
  ponder_coordinate_tabulate_images (&ponder_coordinate_twist, 16, (gpointer) table->twist_places);
  for (guint twist = 0; twist < PONDER_N_TWISTS; twist++)
    for (guint symmetry = 0; symmetry < 16; symmetry++)
      {
        guint16 *place = &table->twist_places[twist][symmetry];
        *place =
            *place / PONDER_LINE_ENTRIES * PONDER_LINE_WORDS * 32 + *place % PONDER_LINE_ENTRIES;
      }
  tabulate_slices (self);
}

/* The part of a row's word that is entries. */
static inline guint64
entries_of (guint word)
{
  return word % PONDER_LINE_WORDS == PONDER_LINE_WORDS - 1 ? LAST_WORD_ENTRIES : G_MAXUINT64;
}

/* The low bit of each entry on the frontier. The row's own thread may be marking others as next. */
static inline guint64
find_frontier (const guint64 *row, guint word)
{
  guint64 bits = __atomic_load_n (&row[word], __ATOMIC_RELAXED);

  return bits >> 1 & ~bits & LOW_BITS & entries_of (word);
}

/* Sets `reached` at the place that `sources` gives for each frontier entry of a neighbour. */
static void
gather (const guint64 *neighbour, const guint16 *sources, guint8 *reached)
{
  /* Two words at a time halve the mispredicted ends of the inner loop. */
  for (guint word = 0; word < PONDER_ROW_WORDS; word += 2)
    for (guint64 bits = find_frontier (neighbour, word) | find_frontier (neighbour, word + 1) << 1;
         bits != 0; bits &= bits - 1)
      reached[sources[32 * word + __builtin_ctzll (bits)]] = TRUE;
}

/* Where gather() looks up the entry at `place`. */
static guint
interleave (guint place)
{
  return place / 64 * 64 + place % 32 * 2 + place / 32 % 2;
}

/* Packs 32 flags into the low bits of as many entries. */
static inline guint64
pack (const guint8 *flags)
{
  guint64 word = 0;

  for (gsize i = 0; i < 8; i++)
    {
      guint32 four;

      memcpy (&four, flags + 4 * i, sizeof four);
      word |= (guint64) (GUINT32_FROM_LE (four) * 0x01041040 >> 24) << 8 * i;
    }
  return word;
}

/* Marks as next the unseen entries of a line that were reached, and counts them. */
static guint
mark_line (guint64 *line, const guint8 *reached, guint64 distance)
{
  guint64 had = 0;
  guint n_marked = 0;

  for (gsize word = 0; word < PONDER_LINE_WORDS; word++)
    {
      guint64 marks = pack (reached + 32 * word) & ~(line[word] | line[word] >> 1);

      had |= line[word];
      n_marked += marks != 0 ? __builtin_popcountll (marks) : 0;
      __atomic_store_n (&line[word], line[word] | marks, __ATOMIC_RELAXED);
    }
  if (had == 0 && n_marked > 0)
    __atomic_fetch_or (&line[PONDER_LINE_WORDS - 1], distance << PONDER_LEAST_SHIFT,
                       __ATOMIC_RELAXED);
  return n_marked;
}

/* The rows of one class have their neighbours in the same 18 classes. */
typedef struct
{
  PonderSliceClass classes[PONDER_CUBIE_TURNS];
  guint16 sources[PONDER_CUBIE_TURNS][ROW_PLACES]; /* our place, by the neighbour's */
} Neighbours;

static guint
spread_row (Builder *self, const Neighbours *neighbours, gsize row, guint flip)
{
  PonderIdastarTable *table = self->table;
  const guint64 *rows[PONDER_CUBIE_TURNS];
  guint32 turns = 0;
  guint n_marked = 0;

  for (guint turn = 0; turn < PONDER_CUBIE_TURNS; turn++)
    {
      gsize other =
          ponder_idastar_row (table, neighbours->classes[turn], self->flip_turns[flip][turn]);

      rows[turn] = table->words + other * PONDER_ROW_WORDS;
      turns |= (guint32) self->has_frontier[other] << turn;
    }
  if (turns == 0)
    return 0;

  guint8 reached[ROW_PLACES] = { 0 };
  while (turns != 0)
    {
      guint turn = ponder_turns_take (&turns);

      for (guint word = 0; turns != 0 && word < PONDER_ROW_WORDS; word += PONDER_LINE_WORDS)
        __builtin_prefetch (rows[__builtin_ctz (turns)] + word);
      gather (rows[turn], neighbours->sources[turn], reached);
    }
  for (gsize word = 0; word < PONDER_ROW_WORDS; word += PONDER_LINE_WORDS)
    n_marked += mark_line (table->words + row * PONDER_ROW_WORDS + word, reached + 32 * word,
                           self->distance + 1);
  self->has_next[row] = n_marked > 0;
  return n_marked;
}

static void
spread_class (gsize class, guint thread, gpointer data)
{
  Builder *self = data;
  const PonderIdastarTable *table = self->table;
  g_autofree Neighbours *neighbours = g_new (Neighbours, 1);
  guint64 n_marked = 0;

  for (guint turn = 0; turn < PONDER_CUBIE_TURNS; turn++)
    {
      PonderSliceClass other = table->classes[self->slice_turns[self->class_slices[class]][turn]];

      neighbours->classes[turn] = other;
      for (guint twist = 0; twist < PONDER_N_TWISTS; twist++)
        {
          guint place = table->twist_places[self->twist_turns[twist][turn]][other.symmetry];
          neighbours->sources[turn][interleave (place)] = table->twist_places[twist][0];
        }
    }
  for (guint flip = 0; flip < table->n_flips && !ponder_monitor_stopped (self->monitor); flip++)
    n_marked += spread_row (self, neighbours, class * table->n_flips + flip, flip);
  self->n_seen += n_marked;
}

/* Makes the frontier done, and the next entries the frontier. */
static void
advance (Builder *self)
{
  gsize n_rows = (gsize) PONDER_N_PAIRED_CLASSES * self->table->n_flips;

  for (gsize row = 0; row < n_rows && !ponder_monitor_stopped (self->monitor); row++)
    {
      guint64 *words = self->table->words + row * PONDER_ROW_WORDS;

      if (self->has_frontier[row] || self->has_next[row])
        for (guint word = 0; word < PONDER_ROW_WORDS; word++)
          {
            guint64 low = words[word] & LOW_BITS, high = words[word] >> 1 & LOW_BITS;

            words[word] = (((high | low) << 1 | high) & entries_of (word))
                          | (words[word] & ~entries_of (word));
          }
      self->has_frontier[row] = self->has_next[row];
      self->has_next[row] = FALSE;
    }
  self->distance++;
}

static void
measure (PonderMonitor *monitor, gpointer data)
{
  Builder *self = data;

  ponder_monitor_metric (monitor, "table_entries", (double) self->n_seen);
}

static gboolean
build (gpointer bytes, PonderMonitor *monitor, gconstpointer data)
{
  const PonderIdastarShape *shape = data;
  PonderIdastarTable *table = bytes;
  ponder_autofree Builder *self = ponder_new (monitor, Builder, 1);
  if (self == NULL)
    return FALSE;

  table->n_flips = shape->n_flips;
  table->top = shape->top;
  self->table = table;
  self->monitor = monitor;
  tabulate (self);

  guint32 goal = ponder_idastar_locate (
      table, ponder_coordinate_paired_slice.read (&ponder_cubie_solved), 0, 0);
  table->words[goal / 32] = (guint64) FRONTIER << goal % 32 * 2;
  self->has_frontier[goal / ROW_PLACES] = TRUE;

  const PonderTasks tasks = { PONDER_N_PAIRED_CLASSES, spread_class, measure, self };
  while (ponder_parallel_run (&tasks, shape->n_threads, monitor))
    {
      if (self->distance == table->top - FRONTIER)
        return TRUE;
      advance (self);
    }
  return FALSE;
}

PonderTableRecipe
ponder_idastar_recipe (const PonderIdastarShape *shape)
{
  gsize n_words = (gsize) PONDER_N_PAIRED_CLASSES * shape->n_flips * PONDER_ROW_WORDS;

  return (PonderTableRecipe){ shape->name, VERSION,
                              sizeof (PonderIdastarTable) + n_words * sizeof (guint64), build,
                              shape };
}
