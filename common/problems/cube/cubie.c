#include "common/problems/cube/cubie.h"

#include <string.h>

#define CORNERS PONDER_CUBIE_CORNERS
#define EDGES PONDER_CUBIE_EDGES
#define FACE_AREA 9

const PonderCubie ponder_cubie_solved = {
  .corners = { 0, 1, 2, 3, 4, 5, 6, 7 },
  .edges = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 },
};

const guint8 ponder_cubie_corner_facelets[CORNERS][3] = {
  { 8, 9, 20 },   { 6, 18, 38 },  { 0, 36, 47 },  { 2, 45, 11 },
  { 29, 26, 15 }, { 27, 44, 24 }, { 33, 53, 42 }, { 35, 17, 51 },
};

const guint8 ponder_cubie_edge_facelets[EDGES][2] = {
  { 5, 10 },  { 7, 19 },  { 3, 37 },  { 1, 46 },  { 32, 16 }, { 28, 25 },
  { 30, 43 }, { 34, 52 }, { 23, 12 }, { 21, 41 }, { 50, 39 }, { 48, 14 },
};

/* A clockwise quarter turn carries the piece in each of these places to the next. Every ring of
 * corners on a side face begins with one that the step twists by two thirds. */
static const guint8 corner_rings[6][4] = {
  { 0, 1, 2, 3 }, { 4, 0, 3, 7 }, { 0, 4, 5, 1 }, { 4, 7, 6, 5 }, { 1, 5, 6, 2 }, { 2, 6, 7, 3 },
};
static const guint8 edge_rings[6][4] = {
  { 0, 1, 2, 3 }, { 0, 11, 4, 8 }, { 1, 8, 5, 9 },
  { 4, 7, 6, 5 }, { 2, 9, 6, 10 }, { 3, 10, 7, 11 },
};

void
ponder_cubie_turn (PonderCubie *self, guint turn)
{
  const PonderCubie before = *self;
  guint face = turn / 3, quarters = turn % 3 + 1;
  gboolean twists = quarters != 2 && face % 3 != 0;
  gboolean flips = quarters != 2 && face % 3 == 2;

  for (guint i = 0; i < 4; i++)
    {
      guint from = corner_rings[face][i], to = corner_rings[face][(i + quarters) % 4];
      self->corners[to] = before.corners[from];
      self->twists[to] = (before.twists[from] + (twists ? 2 - i % 2 : 0)) % 3;

      from = edge_rings[face][i];
      to = edge_rings[face][(i + quarters) % 4];
      self->edges[to] = before.edges[from];
      self->flips[to] = before.flips[from] ^ flips;
    }
}

PonderCubie
ponder_cubie_product (const PonderCubie *first, const PonderCubie *second)
{
  PonderCubie product;

  for (guint place = 0; place < CORNERS; place++)
    {
      product.corners[place] = first->corners[second->corners[place]];
      product.twists[place] = (first->twists[second->corners[place]] + second->twists[place]) % 3;
    }
  for (guint place = 0; place < EDGES; place++)
    {
      product.edges[place] = first->edges[second->edges[place]];
      product.flips[place] = first->flips[second->edges[place]] ^ second->flips[place];
    }
  return product;
}

PonderCubie
ponder_cubie_inverse (const PonderCubie *self)
{
  PonderCubie inverse = ponder_cubie_solved;

  for (guint place = 0; place < CORNERS; place++)
    {
      inverse.corners[self->corners[place]] = place;
      inverse.twists[self->corners[place]] = (3 - self->twists[place]) % 3;
    }
  for (guint place = 0; place < EDGES; place++)
    {
      inverse.edges[self->edges[place]] = place;
      inverse.flips[self->edges[place]] = self->flips[place];
    }
  return inverse;
}

gboolean
ponder_cubie_is_solved (const PonderCubie *self)
{
  return memcmp (self, &ponder_cubie_solved, sizeof *self) == 0;
}

guint
ponder_cubie_parity (const guint8 *pieces, guint n_pieces)
{
  guint inversions = 0;

  for (guint i = 1; i < n_pieces; i++)
    for (guint k = 0; k < i; k++)
      inversions += pieces[k] > pieces[i];
  return inversions % 2;
}

static guint
sum (const guint8 *values, guint n_values)
{
  guint total = 0;

  for (guint i = 0; i < n_values; i++)
    total += values[i];
  return total;
}

static gboolean
has_swap (const PonderCubie *self)
{
  return ponder_cubie_parity (self->corners, CORNERS) != ponder_cubie_parity (self->edges, EDGES);
}

gboolean
ponder_cubie_is_solvable (const PonderCubie *self)
{
  return sum (self->twists, CORNERS) % 3 == 0 && sum (self->flips, EDGES) % 2 == 0
         && !has_swap (self);
}

void
ponder_cubie_to_facelets (const PonderCubie *self, guint8 facelets[PONDER_CUBIE_FACELETS])
{
  for (guint face = 0; face < 6; face++)
    facelets[face * FACE_AREA + FACE_AREA / 2] = face;
  for (guint place = 0; place < CORNERS; place++)
    for (guint k = 0; k < 3; k++)
      facelets[ponder_cubie_corner_facelets[place][(k + self->twists[place]) % 3]] =
          ponder_cubie_corner_facelets[self->corners[place]][k] / FACE_AREA;
  for (guint place = 0; place < EDGES; place++)
    for (guint k = 0; k < 2; k++)
      facelets[ponder_cubie_edge_facelets[place][k ^ self->flips[place]]] =
          ponder_cubie_edge_facelets[self->edges[place]][k] / FACE_AREA;
}

/* Whether the piece that belongs at `home` lies at `place`, turned by `turned` of its `n_sides`. */
static gboolean
lies_at (const guint8 *facelets, const guint8 *home, const guint8 *place, guint n_sides,
         guint turned)
{
  for (guint k = 0; k < n_sides; k++)
    if (facelets[place[(k + turned) % n_sides]]
        != facelets[home[k] / FACE_AREA * FACE_AREA + FACE_AREA / 2])
      return FALSE;
  return TRUE;
}

/* Names the corners or the edges, whose facelets are `n_sides` at a time in `places`. */
static gboolean
find_pieces (const guint8 *facelets, const guint8 *places, gsize n_places, guint n_sides,
             guint8 *pieces, guint8 *turns)
{
  guint found = 0, n_found = 0;

  for (gsize place = 0; place < n_places; place++)
    for (gsize piece = 0; piece < n_places; piece++)
      for (guint turned = 0; turned < n_sides; turned++)
        if (lies_at (facelets, places + piece * n_sides, places + place * n_sides, n_sides, turned))
          {
            pieces[place] = piece;
            turns[place] = turned;
            found |= 1u << piece;
            n_found++;
          }
  return n_found == n_places && found == (1u << n_places) - 1;
}

gboolean
ponder_cubie_from_facelets (PonderCubie *self, const guint8 facelets[PONDER_CUBIE_FACELETS])
{
  for (guint centre = FACE_AREA / 2; centre < PONDER_CUBIE_FACELETS; centre += FACE_AREA)
    for (guint other = FACE_AREA / 2; other < centre; other += FACE_AREA)
      if (facelets[centre] == facelets[other])
        return FALSE;

  return find_pieces (facelets, (const guint8 *) ponder_cubie_corner_facelets, CORNERS, 3,
                      self->corners, self->twists)
         && find_pieces (facelets, (const guint8 *) ponder_cubie_edge_facelets, EDGES, 2,
                         self->edges, self->flips);
}

static void
swap (guint8 *pieces, guint one, guint other)
{
  guint8 kept = pieces[one];

  pieces[one] = pieces[other];
  pieces[other] = kept;
}

/* Shuffles the pieces, and turns them so that their turns add up to whole ones. */
static void
scatter (guint8 *pieces, guint8 *turns, guint n_pieces, guint n_sides, PonderRandom *random)
{
  for (guint place = 1; place < n_pieces; place++)
    {
      swap (pieces, place, ponder_random_below (random, place + 1));
      turns[place] = ponder_random_below (random, n_sides);
    }
  turns[0] = (n_sides - sum (turns + 1, n_pieces - 1) % n_sides) % n_sides;
}

PonderCubie
ponder_cubie_random (PonderRandom *random)
{
  PonderCubie cube = ponder_cubie_solved;

  scatter (cube.corners, cube.twists, CORNERS, 3, random);
  scatter (cube.edges, cube.flips, EDGES, 2, random);
  if (has_swap (&cube))
    swap (cube.edges, 0, 1);
  return cube;
}
