/* A pattern is a pair of coordinates, each of which a move changes regardless of the other. So the
 * breadth-first search that fills a database needs only two small tables of moves. */
#include "daemon/modules/cube/patterns.h"

#include "daemon/job/table.h"

#define N_ORDERS 5040 /* of seven corners */
#define N_TWISTS 729
#define N_SLICES 495 /* the ways to choose four slots of twelve */
#define FLIP_BITS 11 /* the last flip follows from the others */
#define N_FLIPS (1 << FLIP_BITS)
#define FIRST_SLICE_EDGE 8
#define FIXED_PLACE (3 * PONDER_PLACES_FIXED_CORNER)
#define UNREACHED G_MAXUINT8
#define VERSION 1

typedef struct
{
  /* By the place of the DBL corner, and then for any place, after the rotation that takes DBL home:
   * the slot, of the seven that are left, and its twist's share of the coordinate. */
  guint8 slot[PONDER_PLACES][PONDER_PLACES];
  guint16 twist[PONDER_PLACES][PONDER_PLACES];
  guint16 slice_rank[1 << PONDER_CUBIE_EDGES];
} Ranks;

static void
fill_rotation (Ranks *self, const guint8 *stickers)
{
  static const guint16 weights[PONDER_CUBIE_CORNERS] = { 1, 3, 9, 27, 81, 243 };
  guint anchor = 0;

  while (stickers[anchor] != FIXED_PLACE)
    anchor++;
  for (guint place = 0; place < PONDER_PLACES; place++)
    {
      self->slot[anchor][place] = MIN (stickers[place] / 3, PONDER_PLACES_FIXED_CORNER);
      self->twist[anchor][place] = weights[stickers[place] / 3] * (stickers[place] % 3);
    }
}

static inline const Ranks *
get_ranks (void)
{
  static Ranks ranks;
  static gsize is_filled;

  if (g_once_init_enter (&is_filled))
    {
      const PonderSymmetry *symmetries = ponder_place_tables ()->symmetries;
      for (guint index = 0; index < PONDER_PLACES_SYMMETRIES; index++)
        if (!symmetries[index].is_mirror)
          fill_rotation (&ranks, symmetries[index].stickers[PONDER_CORNERS]);
      for (guint slots = 0, rank = 0; slots < G_N_ELEMENTS (ranks.slice_rank); slots++)
        if (__builtin_popcount (slots) == 4)
          ranks.slice_rank[slots] = (guint16) rank++;
      g_once_init_leave (&is_filled, 1);
    }
  return &ranks;
}

guint
ponder_corner_pattern (guint64 corners)
{
  const Ranks *ranks = get_ranks ();
  guint anchor = ponder_place_of (corners, PONDER_PLACES_FIXED_CORNER);
  guint order = 0, twist = ranks->twist[anchor][ponder_place_of (corners, 7)];

  /* Lehmer's code. Each four bits count the free slots below one slot. */
  guint32 free_below = 0x6543210;
  for (guint piece = 0; piece < PONDER_PLACES_FIXED_CORNER; piece++)
    {
      guint place = ponder_place_of (corners, piece), shift = 4 * ranks->slot[anchor][place];
      order = order * (7 - piece) + (free_below >> shift & 7);
      free_below -= 0x1111110U << shift;
      twist += ranks->twist[anchor][place];
    }
  return order * N_TWISTS + twist;
}

guint32
ponder_edge_code (guint piece, guint place)
{
  return (place % 2 << place / 2) % N_FLIPS
         | (guint32) (piece >= FIRST_SLICE_EDGE) << (FLIP_BITS + place / 2);
}

guint
ponder_edge_pattern (guint32 code)
{
  return get_ranks ()->slice_rank[code >> FLIP_BITS] * N_FLIPS + code % N_FLIPS;
}

static guint
edge_word_pattern (guint64 edges)
{
  guint32 code = 0;

  for (guint piece = 0; piece < PONDER_CUBIE_EDGES; piece++)
    code += ponder_edge_code (piece, ponder_place_of (edges, piece));
  return ponder_edge_pattern (code);
}

typedef struct
{
  PonderPieceKind kind;
  guint (*pattern) (guint64 word);
  guint n_rows, n_columns; /* the values of the two coordinates */
  PonderPlaceMoves moves;
} Database;

typedef guint16 Successors[PONDER_CUBIE_TURNS];

/* What each move makes of each value of the coordinate `pattern / unit % count`, found by keeping
 * one cube that has the value. */
static Successors *
tabulate (const Database *self, guint unit, guint count)
{
  Successors *successors = g_new0 (Successors, count);
  g_autofree guint64 *cubes = g_new (guint64, count);
  g_autofree gboolean *is_met = g_new0 (gboolean, count);

  cubes[0] = ponder_places_solved (3).words[self->kind];
  is_met[self->pattern (cubes[0]) / unit % count] = TRUE;
  for (guint next = 0, n_met = 1; next < n_met; next++)
    {
      guint64 children[PONDER_CUBIE_TURNS];
      guint value = self->pattern (cubes[next]) / unit % count;

      ponder_place_moves_apply (&self->moves, self->kind, cubes[next], children);
      for (guint move = 0; move < self->moves.count; move++)
        {
          guint child = self->pattern (children[move]) / unit % count;
          successors[value][move] = (guint16) child;
          if (!is_met[child])
            cubes[n_met++] = children[move];
          is_met[child] = TRUE;
        }
    }
  return successors;
}

/* Marks what one move makes of the patterns in `row` that are at `depth`, and counts the new. */
static gsize
spread (const Database *self, const guint8 *row, guint8 depth, guint8 *distances,
        const guint16 *next_rows, Successors *next_columns)
{
  gsize n_new = 0;

  for (const guint8 *at = row; (at = memchr (at, depth, self->n_columns - (at - row))) != NULL;
       at++)
    for (guint move = 0; move < self->moves.count; move++)
      {
        guint8 *child =
            &distances[next_rows[move] * self->n_columns + next_columns[at - row][move]];
        n_new += *child == UNREACHED;
        *child = MIN (*child, depth + 1);
      }
  return n_new;
}

static gboolean
build (gpointer bytes, PonderMonitor *monitor, gconstpointer data)
{
  const Database *self = data;
  g_autofree Successors *next_rows = tabulate (self, self->n_columns, self->n_rows);
  g_autofree Successors *next_columns = tabulate (self, 1, self->n_columns);
  guint8 *distances = bytes;
  gsize n_patterns = (gsize) self->n_rows * self->n_columns, n_reached = 1;

  memset (distances, UNREACHED, n_patterns);
  distances[self->pattern (ponder_places_solved (3).words[self->kind])] = 0;
  for (guint8 depth = 0; n_reached < n_patterns; depth++)
    {
      for (gsize row = 0; row < self->n_rows; row++)
        n_reached += spread (self, distances + row * self->n_columns, depth, distances,
                             next_rows[row], next_columns);
      if (ponder_monitor_due (monitor)
          && !ponder_monitor_report (monitor, (double) n_reached / (double) n_patterns))
        return FALSE;
    }
  return TRUE;
}

static GBytes *
get (Database *self, int size, PonderCubeMetric metric, PonderMonitor *monitor)
{
  static const char *const metrics[] = { "face", "quarter", "slice" };
  g_autofree char *name = g_strdup_printf (
      "cube-%s-%s", self->kind == PONDER_CORNERS ? "corners" : "edges", metrics[metric]);

  ponder_place_moves_init (&self->moves, size, metric);
  return ponder_cached_table_get (
      &(PonderTableRecipe){ name, VERSION, (gsize) self->n_rows * self->n_columns, build, self },
      monitor);
}

GBytes *
ponder_corner_patterns_get (PonderCubeMetric metric, PonderMonitor *monitor)
{
  /* An inner layer holds no corner, so the slice metric is the quarter metric here. */
  return get (&(Database){ PONDER_CORNERS, ponder_corner_pattern, N_ORDERS, N_TWISTS }, 2,
              MIN (metric, PONDER_CUBE_METRIC_QUARTER), monitor);
}

GBytes *
ponder_edge_patterns_get (PonderCubeMetric metric, PonderMonitor *monitor)
{
  return get (&(Database){ PONDER_EDGES, edge_word_pattern, N_SLICES, N_FLIPS }, 3, metric,
              monitor);
}
