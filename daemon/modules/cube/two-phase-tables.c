#include "daemon/modules/cube/two-phase-tables.h"

#define UNSEEN G_MAXUINT8

/* A coordinate, with the places of its tables. It has classes or images, or both. */
typedef struct
{
  const PonderCoordinate *coordinate;
  guint32 turn_set;
  guint n_symmetries;
  guint16 *turns, *class_table, *images;
  GArray *classes;
} Axis;

/* A breadth-first search that fills a guide, a row for each class of `rows`. */
typedef struct
{
  const Axis *rows, *columns;
  PonderGuideEntry *entries;
  guint8 *distances;
} Survey;

static void
tabulate_turn_sets (PonderPhaseTables *self)
{
  for (guint set = 0; set < 64; set++)
    for (guint bit = 0; bit < 6; bit++)
      if (set >> bit & 1)
        {
          self->turns_of_faces[set] |= ponder_turns_of_face (bit);
          for (guint symmetry = 0; symmetry < PONDER_CUBIE_SYMMETRIES; symmetry++)
            for (guint third = 0; third < 3; third++)
              self->original_turns[symmetry][third][set] |=
                  1u << ponder_cubie_symmetry (symmetry)->originals[6 * third + bit];
        }
  for (guint turn = 0; turn < PONDER_CUBIE_TURNS; turn++)
    self->phase_2_columns[turn] = __builtin_popcount (PONDER_TURNS_PHASE_2 & ((1u << turn) - 1));
}

static void
tabulate_axis (Axis *self)
{
  ponder_coordinate_tabulate_turns (self->coordinate, self->turn_set, self->turns);
  if (self->images != NULL)
    ponder_coordinate_tabulate_images (self->coordinate, self->n_symmetries, self->images);
  if (self->class_table != NULL)
    self->classes =
        ponder_coordinate_classify (self->coordinate, self->n_symmetries, self->class_table);
}

/* Gives an entry its distance, and with it each entry of the row that is its image. */
static void
reach (const Survey *self, gsize row, gsize column, guint distance)
{
  const guint16 *images = self->columns->images + column * self->columns->n_symmetries;
  guint8 *distances = self->distances + row * self->columns->coordinate->size;

  for (guint32 fixers = g_array_index (self->rows->classes, PonderCoordinateClass, row).fixers;
       fixers != 0; fixers &= fixers - 1)
    distances[images[__builtin_ctz (fixers)]] = distance;
}

/* Makes one turn from the columns of a row that are at `distance`, and notes where it leads. */
static void
try_turn (const Survey *self, gsize row, const guint16 *frontier, guint n_frontier, guint distance,
          guint turn, guint32 *closer, guint32 *level)
{
  const Axis *rows = self->rows, *columns = self->columns;
  guint32 earlier = (1u << turn) - 1;
  gsize value = g_array_index (rows->classes, PonderCoordinateClass, row).value;
  gsize next = rows->class_table[rows->turns[value * __builtin_popcount (rows->turn_set)
                                             + __builtin_popcount (rows->turn_set & earlier)]];
  const guint8 *distances = self->distances + next / 16 * columns->coordinate->size;
  const guint16 *turns = columns->turns + __builtin_popcount (columns->turn_set & earlier);
  const guint16 *images = columns->images + next % 16;
  gsize n_turns = __builtin_popcount (columns->turn_set), n_symmetries = columns->n_symmetries;

  for (guint i = 0; i < n_frontier; i++)
    {
      guint column = images[turns[frontier[i] * n_turns] * n_symmetries];
      guint found = distances[column];

      closer[i] |= (guint32) (found < distance) << turn;
      level[i] |= (guint32) (found == distance) << turn;
      if (found == UNSEEN)
        reach (self, next / 16, column, distance + 1);
    }
}

static PonderGuideEntry
make_entry (guint distance, guint32 closer, guint32 level)
{
  PonderGuideEntry entry = distance << PONDER_GUIDE_DISTANCE_SHIFT | closer;

  for (guint face = 0; face < 6; face++)
    entry |= closer & ponder_turns_of_face (face) ? 1u << (PONDER_CUBIE_TURNS + face)
                                                  : level & ponder_turns_of_face (face);
  return entry;
}

/* Fills the entries of a row that are at `distance`, and counts them. */
static guint
expand_row (const Survey *self, gsize row, guint distance)
{
  guint width = self->columns->coordinate->size, n_frontier = 0;
  const guint8 *distances = self->distances + row * width;
  guint16 frontier[PONDER_N_FLIPS] = { 0 };
  guint32 closer[PONDER_N_FLIPS] = { 0 }, level[PONDER_N_FLIPS] = { 0 };

  for (guint column = 0; column < width; column++)
    {
      frontier[n_frontier] = column;
      n_frontier += distances[column] == distance;
    }
  for (guint32 turns = self->columns->turn_set; n_frontier > 0 && turns != 0;)
    try_turn (self, row, frontier, n_frontier, distance, ponder_turns_take (&turns), closer, level);
  for (guint i = 0; i < n_frontier; i++)
    self->entries[row * width + frontier[i]] = make_entry (distance, closer[i], level[i]);
  return n_frontier;
}

/* Adds the entries that it fills to `n_filled`, of `n_entries` in all guides. */
static gboolean
fill_guide (Survey self, gsize *n_filled, gsize n_entries, PonderMonitor *monitor)
{
  gsize n_rows = self.rows->classes->len, size = n_rows * self.columns->coordinate->size;
  g_autofree guint8 *distances = g_malloc (size);

  self.distances = memset (distances, UNSEEN, size);
  reach (&self, self.rows->class_table[self.rows->coordinate->read (&ponder_cubie_solved)] / 16,
         self.columns->coordinate->read (&ponder_cubie_solved), 0);
  for (gsize distance = 0, end = *n_filled + size; *n_filled < end; distance++)
    {
      for (gsize row = 0; row < n_rows && !ponder_monitor_stopped (monitor); row++)
        *n_filled += expand_row (&self, row, distance);
      ponder_monitor_metric (monitor, "table_entries", (double) *n_filled);
      if (!ponder_monitor_report (monitor, (double) *n_filled / (double) n_entries))
        return FALSE;
    }
  return TRUE;
}

static void
measure_corners (PonderPhaseTables *self)
{
  guint16 queue[PONDER_N_ORDERS] = { 0 };

  memset (self->corner_distances + 1, UNSEEN, PONDER_N_ORDERS - 1);
  for (guint next = 0, n_queued = 1; next < n_queued; next++)
    for (guint turn = 0; turn < PONDER_CUBIE_TURNS; turn++)
      {
        guint turned = self->corner_turns[queue[next]][turn];
        if (self->corner_distances[turned] == UNSEEN)
          {
            self->corner_distances[turned] = self->corner_distances[queue[next]] + 1;
            queue[n_queued++] = turned;
          }
      }
}

#define FLAT(table) ((gpointer) (table))

static gboolean
build (gpointer bytes, PonderMonitor *monitor, gconstpointer data)
{
  PonderPhaseTables *self = bytes;
  Axis twist = { &ponder_coordinate_twist, PONDER_TURNS_ALL, 8, FLAT (self->twist_turns),
                 self->twist_classes };
  Axis flip = { &ponder_coordinate_flip, PONDER_TURNS_ALL,   8,
                FLAT (self->flip_turns), self->flip_classes, FLAT (self->flip_images) };
  Axis slice = { &ponder_coordinate_slice, PONDER_TURNS_ALL, 8, FLAT (self->slice_turns),
                 .images = FLAT (self->slice_images) };
  Axis corners = { &ponder_coordinate_corners, PONDER_TURNS_ALL, 16, FLAT (self->corner_turns),
                   self->corner_classes };
  Axis edges = { &ponder_coordinate_edges, PONDER_TURNS_PHASE_2, 16, FLAT (self->edge_turns),
                 self->edge_classes };
  Axis slice_order = { &ponder_coordinate_slice_order, PONDER_TURNS_PHASE_2, 16,
                       FLAT (self->slice_order_turns), .images = FLAT (self->slice_order_images) };
  Axis split = { &ponder_coordinate_split, PONDER_TURNS_PHASE_2, 16, FLAT (self->split_turns),
                 .images = FLAT (self->split_images) };
  Axis *axes[] = { &twist, &flip, &slice, &corners, &edges, &slice_order, &split };
  const Survey surveys[] = {
    { &twist, &flip, FLAT (self->twist_flip) },
    { &twist, &slice, FLAT (self->twist_slice) },
    { &flip, &slice, FLAT (self->flip_slice) },
    { &corners, &slice_order, FLAT (self->corners_slice_order) },
    { &edges, &split, FLAT (self->edges_split) },
  };
  gsize n_filled = 0;
  gsize n_entries = (sizeof self->twist_flip + sizeof self->twist_slice + sizeof self->flip_slice
                     + sizeof self->corners_slice_order + sizeof self->edges_split)
                    / sizeof (PonderGuideEntry);
  gboolean goes_on = TRUE;

  g_return_val_if_fail (self != NULL, FALSE);

  tabulate_turn_sets (self);
  for (guint i = 0; goes_on && i < G_N_ELEMENTS (axes); i++)
    {
      tabulate_axis (axes[i]);
      goes_on = !ponder_monitor_stopped (monitor);
    }
  measure_corners (self);
  for (guint i = 0; goes_on && i < G_N_ELEMENTS (surveys); i++)
    goes_on = fill_guide (surveys[i], &n_filled, n_entries, monitor);
  for (guint i = 0; i < G_N_ELEMENTS (axes); i++)
    g_clear_pointer (&axes[i]->classes, g_array_unref);
  return goes_on;
}

const PonderTableRecipe ponder_phase_tables_recipe = {
  .name = "cube-two-phase",
  .version = 1,
  .size = sizeof (PonderPhaseTables),
  .build = build,
};
