#include "daemon/modules/cube/cubie-coordinates.h"

#include "daemon/modules/cube/cubie-symmetry.h"
#include "daemon/modules/cube/cubie-turns.h"

#define FIRST_DOWN_CORNER 4

/* The last piece's turn follows from the others'. */
static inline guint
read_digits (const guint8 *turns, guint n_pieces, guint base)
{
  guint value = 0;

  for (guint place = n_pieces - 1; place-- > 0;)
    value = value * base + turns[place];
  return value;
}

static void
write_digits (guint8 *turns, guint n_pieces, guint base, guint value)
{
  guint total = 0;

  for (guint place = 0; place < n_pieces - 1; place++, value /= base)
    total += turns[place] = value % base;
  turns[n_pieces - 1] = (base - total % base) % base;
}

/* The rank of an order of at most 8 pieces, numbered from `least`, in dictionary order. */
static inline guint
read_order (const guint8 *pieces, guint n_pieces, guint least)
{
  guint32 n_less = 0x76543210; /* for each piece, 4 bits: the lesser ones that are yet to come */
  guint value = 0;

  for (guint place = 0; place < n_pieces - 1; place++)
    {
      guint shift = 4 * (pieces[place] - least);

      value = value * (n_pieces - place) + (n_less >> shift & 15);
      n_less -= 0x11111110u << shift;
    }
  return value;
}

static void
write_order (guint8 *pieces, guint n_pieces, guint least, guint value)
{
  for (guint place = n_pieces; place-- > 0;)
    {
      pieces[place] = least + value % (n_pieces - place);
      value /= n_pieces - place;
      for (guint later = place + 1; later < n_pieces; later++)
        pieces[later] += pieces[later] >= pieces[place];
    }
}

/* Pascal's triangle: binomials[k][n] ways to choose k + 1 of n. */
static const guint16 binomials[5][PONDER_CUBIE_EDGES] = {
  { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 },
  { 0, 0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55 },
  { 0, 0, 0, 1, 4, 10, 20, 35, 56, 84, 120, 165 },
  { 0, 0, 0, 0, 1, 5, 15, 35, 70, 126, 210, 330 },
};

/* The rank of the places that hold the last four of the pieces. */
static inline guint
read_places (const guint8 *pieces, guint n_pieces)
{
  guint value = 0, n_seen = 0;

  for (guint place = 0; place < n_pieces; place++)
    {
      guint is_chosen = pieces[place] >= n_pieces - 4;

      value += is_chosen * binomials[n_seen][place];
      n_seen += is_chosen;
    }
  return value;
}

/* Puts the four pieces of `chosen` in those places, and the others in the rest. */
static void
write_places (guint8 *pieces, guint n_pieces, const guint8 *chosen, guint value)
{
  guint n_left = 4, other = n_pieces - 4;

  for (int place = (int) n_pieces - 1; place >= 0; place--)
    if (n_left > 0 && value >= binomials[n_left - 1][place])
      {
        value -= binomials[--n_left][place];
        pieces[place] = chosen[n_left];
      }
    else
      pieces[place] = --other;
}

static guint
read_twist (const PonderCubie *cube)
{
  return read_digits (cube->twists, PONDER_CUBIE_CORNERS, 3);
}

static void
write_twist (PonderCubie *cube, guint value)
{
  write_digits (cube->twists, PONDER_CUBIE_CORNERS, 3, value);
}

static guint
read_flip (const PonderCubie *cube)
{
  return read_digits (cube->flips, PONDER_CUBIE_EDGES, 2);
}

static void
write_flip (PonderCubie *cube, guint value)
{
  write_digits (cube->flips, PONDER_CUBIE_EDGES, 2, value);
}

static guint
read_slice (const PonderCubie *cube)
{
  return read_places (cube->edges, PONDER_CUBIE_EDGES);
}

static void
write_slice (PonderCubie *cube, guint value)
{
  write_places (cube->edges, PONDER_CUBIE_EDGES,
                ponder_cubie_solved.edges + PONDER_FIRST_SLICE_EDGE, value);
}

static guint
read_paired_slice (const PonderCubie *cube)
{
  guint8 chosen[PONDER_CUBIE_EDGES] = { 0 };
  guint n_seen = 0;

  for (guint place = 0; place < PONDER_CUBIE_EDGES; place++)
    if (cube->edges[place] >= PONDER_FIRST_SLICE_EDGE)
      chosen[n_seen++] = cube->edges[place];
  return read_slice (cube) * PONDER_N_PAIRINGS
         + ponder_coordinate_pair (chosen[0], chosen[1], chosen[2]);
}

static void
write_paired_slice (PonderCubie *cube, guint value)
{
  guint8 chosen[4];

  /* The pairings are numbered as the orders that begin with the least piece. */
  write_order (chosen, 4, PONDER_FIRST_SLICE_EDGE, value % PONDER_N_PAIRINGS);
  write_places (cube->edges, PONDER_CUBIE_EDGES, chosen, value / PONDER_N_PAIRINGS);
}

static guint
read_corners (const PonderCubie *cube)
{
  return read_order (cube->corners, PONDER_CUBIE_CORNERS, 0);
}

static void
write_corners (PonderCubie *cube, guint value)
{
  write_order (cube->corners, PONDER_CUBIE_CORNERS, 0, value);
}

static guint
read_split (const PonderCubie *cube)
{
  return 2 * read_places (cube->corners, PONDER_CUBIE_CORNERS)
         + ponder_cubie_parity (cube->corners, PONDER_CUBIE_CORNERS);
}

static void
write_split (PonderCubie *cube, guint value)
{
  guint8 chosen[4];

  /* The first two orders differ in parity. */
  for (guint order = 0; read_split (cube) != value; order++)
    {
      write_order (chosen, 4, FIRST_DOWN_CORNER, order);
      write_places (cube->corners, PONDER_CUBIE_CORNERS, chosen, value / 2);
    }
}

static guint
read_edges (const PonderCubie *cube)
{
  return read_order (cube->edges, PONDER_FIRST_SLICE_EDGE, 0);
}

static void
write_edges (PonderCubie *cube, guint value)
{
  write_order (cube->edges, PONDER_FIRST_SLICE_EDGE, 0, value);
}

static guint
read_slice_order (const PonderCubie *cube)
{
  return read_order (cube->edges + PONDER_FIRST_SLICE_EDGE, 4, PONDER_FIRST_SLICE_EDGE);
}

static void
write_slice_order (PonderCubie *cube, guint value)
{
  write_order (cube->edges + PONDER_FIRST_SLICE_EDGE, 4, PONDER_FIRST_SLICE_EDGE, value);
}

const PonderCoordinate ponder_coordinate_twist = { PONDER_N_TWISTS, read_twist, write_twist };
const PonderCoordinate ponder_coordinate_flip = { PONDER_N_FLIPS, read_flip, write_flip };
const PonderCoordinate ponder_coordinate_slice = { PONDER_N_SLICES, read_slice, write_slice };
const PonderCoordinate ponder_coordinate_paired_slice = { PONDER_N_SLICES * PONDER_N_PAIRINGS,
                                                          read_paired_slice, write_paired_slice };
const PonderCoordinate ponder_coordinate_corners = { PONDER_N_ORDERS, read_corners, write_corners };
const PonderCoordinate ponder_coordinate_split = { PONDER_N_SPLITS, read_split, write_split };
const PonderCoordinate ponder_coordinate_edges = { PONDER_N_ORDERS, read_edges, write_edges };
const PonderCoordinate ponder_coordinate_slice_order = { PONDER_N_SLICE_ORDERS, read_slice_order,
                                                         write_slice_order };

PonderCubie
ponder_coordinate_make (const PonderCoordinate *self, guint value)
{
  PonderCubie cube = ponder_cubie_solved;

  self->write (&cube, value);
  return cube;
}

void
ponder_coordinate_tabulate_turns (const PonderCoordinate *self, guint32 turns, guint16 *table)
{
  for (guint value = 0; value < self->size; value++)
    {
      const PonderCubie cube = ponder_coordinate_make (self, value);

      for (guint32 left = turns; left != 0;)
        {
          PonderCubie turned = cube;

          ponder_cubie_turn (&turned, ponder_turns_take (&left));
          *table++ = self->read (&turned);
        }
    }
}

static void
find_images (const PonderCoordinate *self, guint value, guint n_symmetries, guint16 *images)
{
  const PonderCubie cube = ponder_coordinate_make (self, value);

  for (guint symmetry = 0; symmetry < n_symmetries; symmetry++)
    {
      PonderCubie image = ponder_cubie_image (&cube, symmetry);
      images[symmetry] = self->read (&image);
    }
}

void
ponder_coordinate_tabulate_images (const PonderCoordinate *self, guint n_symmetries, guint16 *table)
{
  for (gsize value = 0; value < self->size; value++)
    find_images (self, value, n_symmetries, table + value * n_symmetries);
}

/* Among the first 16, only an exchange of axes after reversing just one of them is not undone by
 * itself. */
static guint
undo_symmetry (guint symmetry)
{
  return symmetry >= 8 && (symmetry >> 1 & 1) != (symmetry >> 2 & 1) ? symmetry ^ 6 : symmetry;
}

GArray *
ponder_coordinate_classify (const PonderCoordinate *self, guint n_symmetries, guint16 *table)
{
  GArray *classes = g_array_new (FALSE, FALSE, sizeof (PonderCoordinateClass));

  memset (table, 0xff, self->size * sizeof *table);
  for (guint value = 0; value < self->size; value++)
    if (table[value] == G_MAXUINT16)
      {
        PonderCoordinateClass class = { .value = value };
        guint16 images[16];

        find_images (self, value, n_symmetries, images);
        for (guint symmetry = n_symmetries; symmetry-- > 0;)
          {
            table[images[symmetry]] = 16 * classes->len + undo_symmetry (symmetry);
            class.fixers |= (images[symmetry] == value) << symmetry;
          }
        g_array_append_val (classes, class);
      }
  return classes;
}
