/* A cube is possible exactly when every piece is there once, the corners' twists add up to whole
 * turns, and, if the size is odd, the middle edges' flips do too and their order has the parity of
 * the corners'. The other edges can stand in any order, since centres that look alike hide a swap.
 */
#include "common/problems/cube/check.h"

#include "common/problems/cube/cubie.h"
#include "common/problems/cube/pieces.h"

#define N_COLOURS PONDER_CUBE_N_FACES
#define HOME_CORNER 6 /* down, back, left */

/* The face to which each colour belongs. */
typedef struct
{
  guint8 face_of[N_COLOURS];
} Scheme;

/* The places of one kind of piece, and what lies in them. */
typedef struct
{
  int n_places, n_sides;
  gboolean can_turn; /* in its place. A wing edge cannot, and has a twin that is its mirror image */
  int at[PONDER_CUBE_ORBIT][3];
  guint8 pieces[PONDER_CUBE_ORBIT], turns[PONDER_CUBE_ORBIT];
} Kind;

typedef struct
{
  const PonderCube *cube;
  Scheme scheme;
  GArray *faulty;
  int shown[PONDER_CUBE_N_FACES][N_COLOURS]; /* how much of each colour each face has */
} Checker;

static int
face_at (const PonderCube *cube, int facelet)
{
  return facelet / (cube->size * cube->size);
}

static Kind
list_corners (int size)
{
  Kind kind = { PONDER_CUBIE_CORNERS, 3, TRUE };

  for (int place = 0; place < kind.n_places; place++)
    for (int side = 0; side < kind.n_sides; side++)
      kind.at[place][side] = ponder_cube_embed (size, ponder_cubie_corner_facelets[place][side]);
  return kind;
}

static Kind
list_middle_edges (int size)
{
  Kind kind = { PONDER_CUBIE_EDGES, 2, TRUE };

  for (int place = 0; place < kind.n_places; place++)
    for (int side = 0; side < kind.n_sides; side++)
      kind.at[place][side] = ponder_cube_embed (size, ponder_cubie_edge_facelets[place][side]);
  return kind;
}

static Kind
list_wings (int size, int depth)
{
  PonderCubeOrbit orbit = ponder_cube_orbit (size, 0, depth);
  Kind kind = { PONDER_CUBE_ORBIT, 2, FALSE };

  for (int place = 0; place < kind.n_places; place++)
    {
      kind.at[place][0] = orbit.at[place];
      kind.at[place][1] = ponder_cube_partner (size, orbit.at[place]);
    }
  return kind;
}

/* Finds which piece lies in `place`. FALSE if none has its colours. */
static gboolean
identify (Kind *kind, int place, const PonderCube *cube, const Scheme *scheme)
{
  for (int turn = 0; turn < (kind->can_turn ? kind->n_sides : 1); turn++)
    {
      int faces[3];

      for (int side = 0; side < kind->n_sides; side++)
        faces[side] =
            scheme->face_of[cube->facelets[kind->at[place][(side + turn) % kind->n_sides]]];
      for (int piece = 0; piece < kind->n_places; piece++)
        {
          int side = 0;

          while (side < kind->n_sides && faces[side] == face_at (cube, kind->at[piece][side]))
            side++;
          if (side < kind->n_sides)
            continue;
          kind->pieces[place] = (guint8) piece;
          kind->turns[place] = (guint8) turn;
          return TRUE;
        }
    }
  return FALSE;
}

static int
count_corners (const PonderCube *cube, const Scheme *scheme)
{
  Kind corners = list_corners (cube->size);
  guint found = 0;

  for (int place = 0; place < corners.n_places; place++)
    if (identify (&corners, place, cube, scheme))
      found |= 1u << corners.pieces[place];
  return __builtin_popcount (found);
}

/* Of the 30 ways to colour a cube, the one that explains the most corners. */
static Scheme
scheme_of_corners (const PonderCube *cube)
{
  Scheme best = { { 0, 1, 2, 3, 4, 5 } };
  int most = count_corners (cube, &best);

  for (int code = 0; code < 5 * 3 * 2 && most < PONDER_CUBIE_CORNERS; code++)
    {
      static const PonderCubeFace faces[] = { PONDER_CUBE_UP,    PONDER_CUBE_DOWN,
                                              PONDER_CUBE_FRONT, PONDER_CUBE_BACK,
                                              PONDER_CUBE_RIGHT, PONDER_CUBE_LEFT };
      int picks[] = { 0, code % 5, 0, code / 5 % 3, code / 15, 0 };
      guint8 left[N_COLOURS + 1] = { 0, 1, 2, 3, 4, 5 };
      Scheme scheme;

      for (int i = 0; i < N_COLOURS; i++)
        {
          scheme.face_of[left[picks[i]]] = faces[i];
          memmove (&left[picks[i]], &left[picks[i] + 1], (gsize) (N_COLOURS - picks[i]));
        }

      int count = count_corners (cube, &scheme);
      best = count > most ? scheme : best;
      most = MAX (most, count);
    }
  return best;
}

static int
centre_of (const PonderCube *cube, int face)
{
  return ponder_cube_facelet (cube->size, face, cube->size / 2, cube->size / 2);
}

static Scheme
scheme_of_centres (const PonderCube *cube)
{
  Scheme scheme = { 0 };

  for (int face = 0; face < PONDER_CUBE_N_FACES; face++)
    scheme.face_of[cube->facelets[centre_of (cube, face)]] = (guint8) face;
  return scheme;
}

static const char *
face_name (int face)
{
  static const char *const names[] = { N_ ("up"),   N_ ("right"), N_ ("front"),
                                       N_ ("down"), N_ ("left"),  N_ ("back") };

  return _ (names[face]);
}

static void
mark (const Checker *self, int facelet)
{
  if (self->faulty != NULL)
    g_array_append_val (self->faulty, facelet);
}

/* Marks a piece, and describes it as "W-R-G at up-right-front". */
static char *
blame (const Checker *self, const Kind *kind, int place)
{
  g_autoptr (GString) colours = g_string_new (NULL);
  g_autoptr (GString) faces = g_string_new (NULL);
  const PonderCube *cube = self->cube;

  for (int side = 0; side < kind->n_sides; side++)
    {
      int facelet = kind->at[place][side];
      const char *dash = side > 0 ? "-" : "";

      mark (self, facelet);
      g_string_append_printf (colours, "%s%c", dash, cube->letters[cube->facelets[facelet]]);
      g_string_append_printf (faces, "%s%s", dash, face_name (face_at (cube, facelet)));
    }
  if (kind->can_turn)
    return g_strdup_printf (_ ("%s at %s"), colours->str, faces->str);

  int first = kind->at[place][0];
  return g_strdup_printf (_ ("%s at %s (row %d, column %d of the %s face)"), colours->str,
                          faces->str, first / cube->size % cube->size, first % cube->size,
                          face_name (face_at (cube, first)));
}

static gboolean
check_pieces (const Checker *self, Kind *kind, GError **error)
{
  gboolean is_corner = kind->n_sides == 3;

  for (int place = 0; place < kind->n_places; place++)
    if (!identify (kind, place, self->cube, &self->scheme))
      {
        g_autofree char *piece = blame (self, kind, place);
        return ponder_fail (error, PONDER_ERROR_INPUT,
                            is_corner ? _ ("The corner piece %s does not exist")
                                      : _ ("The edge piece %s does not exist"),
                            piece);
      }
  for (int place = 0; place < kind->n_places; place++)
    for (int other = 0; other < place; other++)
      if (kind->pieces[other] == kind->pieces[place])
        {
          g_autofree char *first = blame (self, kind, other), *second = blame (self, kind, place);
          return ponder_fail (error, PONDER_ERROR_INPUT,
                              is_corner ? _ ("One corner piece is there twice: %s, and %s")
                              : kind->can_turn
                                  ? _ ("One edge piece is there twice: %s, and %s")
                                  : _ ("An edge piece is flipped, or is there twice: %s, and %s"),
                              first, second);
        }
  return TRUE;
}

/* How much better the piece in `from`, turned, would match the faces in `to` than what is there. */
static int
gain (const Checker *self, const Kind *kind, int from, int to, int turn)
{
  const guint8 *facelets = self->cube->facelets;
  int total = 0;

  for (int side = 0; side < kind->n_sides; side++)
    {
      int target = kind->at[to][(side + turn) % kind->n_sides];
      const int *shown = self->shown[face_at (self->cube, target)];

      total += shown[facelets[kind->at[from][side]]] - shown[facelets[target]];
    }
  return total;
}

static gboolean
check_turns (const Checker *self, const Kind *kind, GError **error)
{
  int sum = 0, likeliest = 0;

  for (int place = 0; place < kind->n_places; place++)
    sum += kind->turns[place];
  if (sum % kind->n_sides == 0)
    return TRUE;

  int mend = kind->n_sides - sum % kind->n_sides;
  for (int place = 1; place < kind->n_places; place++)
    if (gain (self, kind, place, place, mend) > gain (self, kind, likeliest, likeliest, mend))
      likeliest = place;

  g_autofree char *piece = blame (self, kind, likeliest);
  return ponder_fail (
      error, PONDER_ERROR_INPUT,
      kind->n_sides == 2 ? _ ("An edge is flipped. Flipping any one, such as %s, mends the cube")
      : mend == 1
          ? _ ("A corner is twisted. Twisting any one clockwise, such as %s, mends the cube")
          : _ ("A corner is twisted. Twisting any one anticlockwise, such as %s, mends the "
               "cube"),
      piece);
}

static gboolean
check_parity (const Checker *self, const Kind *corners, const Kind *edges, GError **error)
{
  const Kind *kinds[] = { edges, corners }, *kind = edges;
  int most = G_MININT, pair[2] = { 0, 1 };

  if (ponder_cubie_parity (corners->pieces, PONDER_CUBIE_CORNERS)
      == ponder_cubie_parity (edges->pieces, PONDER_CUBIE_EDGES))
    return TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (int one = 0; one < kinds[i]->n_places; one++)
      for (int other = 0; other < one; other++)
        for (int turn = 0; turn < kinds[i]->n_sides; turn++)
          {
            int total = gain (self, kinds[i], one, other, turn)
                        + gain (self, kinds[i], other, one, kinds[i]->n_sides - turn);
            if (total <= most)
              continue;
            most = total;
            kind = kinds[i];
            pair[0] = other;
            pair[1] = one;
          }

  g_autofree char *first = blame (self, kind, pair[0]), *second = blame (self, kind, pair[1]);
  return ponder_fail (error, PONDER_ERROR_INPUT,
                      _ ("Two pieces are swapped. Exchanging any two edges or corners, such as %s "
                         "and %s, mends the cube"),
                      first, second);
}

/* Also settles the scheme. */
static gboolean
check_fixed_centres (Checker *self, GError **error)
{
  const PonderCube *cube = self->cube;

  for (int face = 0; face < PONDER_CUBE_N_FACES; face++)
    for (int other = 0; other < face; other++)
      if (cube->facelets[centre_of (cube, face)] == cube->facelets[centre_of (cube, other)])
        {
          mark (self, centre_of (cube, other));
          mark (self, centre_of (cube, face));
          return ponder_fail (error, PONDER_ERROR_INPUT,
                              _ ("The centre pieces of the %s and %s faces are both %c"),
                              face_name (other), face_name (face),
                              cube->letters[cube->facelets[centre_of (cube, face)]]);
        }

  self->scheme = scheme_of_centres (cube);
  if (count_corners (cube, &self->scheme) == PONDER_CUBIE_CORNERS)
    return TRUE;

  Scheme other = scheme_of_corners (cube);
  if (count_corners (cube, &other) < PONDER_CUBIE_CORNERS)
    return TRUE;
  for (int face = 0; face < PONDER_CUBE_N_FACES; face++)
    mark (self, centre_of (cube, face));
  return ponder_fail (error, PONDER_ERROR_INPUT,
                      _ ("The centre pieces do not lie as the corners say: some are swapped, or "
                         "the faces are not in the order up, right, front, down, left, back"));
}

/* Each orbit of centres has four of each colour. */
static gboolean
check_centres (const Checker *self, int row, int column, GError **error)
{
  const PonderCube *cube = self->cube;
  PonderCubeOrbit orbit = ponder_cube_orbit (cube->size, row, column);
  int counts[N_COLOURS] = { 0 }, most = 0;

  for (int place = 0; place < PONDER_CUBE_ORBIT; place++)
    counts[cube->facelets[orbit.at[place]]]++;
  for (int colour = 0; colour < N_COLOURS; colour++)
    most = counts[colour] > counts[most] ? colour : most;
  if (counts[most] == 4)
    return TRUE;
  for (int place = 0; place < PONDER_CUBE_ORBIT; place++)
    if (cube->facelets[orbit.at[place]] == most)
      mark (self, orbit.at[place]);
  return ponder_fail (error, PONDER_ERROR_INPUT,
                      _ ("%d of the centre pieces that can reach row %d, column %d of a face are "
                         "%c, where a cube has 4"),
                      counts[most], row, column, cube->letters[most]);
}

static gboolean
check_all_pieces (Checker *self, GError **error)
{
  int size = self->cube->size;
  gboolean is_odd = size % 2 == 1;
  Kind corners = list_corners (size), edges = list_middle_edges (size);

  if (!is_odd)
    self->scheme = scheme_of_corners (self->cube);
  if ((is_odd && !check_fixed_centres (self, error)) || !check_pieces (self, &corners, error)
      || (is_odd && !check_pieces (self, &edges, error)))
    return FALSE;
  for (int row = 1; row < size / 2; row++)
    {
      Kind wings = list_wings (size, row);

      if (!check_pieces (self, &wings, error))
        return FALSE;
      for (int column = 1; column < (size + 1) / 2; column++)
        if (!check_centres (self, row, column, error))
          return FALSE;
    }
  return check_turns (self, &corners, error)
         && (!is_odd
             || (check_turns (self, &edges, error)
                 && check_parity (self, &corners, &edges, error)));
}

/* Such as "8 of U, 10 of F". Empty where all is well. */
static GString *
list_miscounts (const Checker *self)
{
  GString *list = g_string_new (NULL);

  for (int colour = 0; colour < N_COLOURS; colour++)
    {
      int count = 0;

      for (int face = 0; face < PONDER_CUBE_N_FACES; face++)
        count += self->shown[face][colour];
      if (count == self->cube->size * self->cube->size)
        continue;
      g_string_append (list, list->len > 0 ? ", " : "");
      g_string_append_printf (list, _ ("%d of %c"), count, self->cube->letters[colour]);
    }
  return list;
}

gboolean
ponder_cube_check (const PonderCube *self, GArray *faulty, GError **error)
{
  Checker checker = { self, .faulty = faulty };

  for (int i = 0; i < ponder_cube_n_facelets (self->size); i++)
    checker.shown[face_at (self, i)][self->facelets[i]]++;
  if (check_all_pieces (&checker, error))
    return TRUE;

  /* A miscount always spoils some piece, which shows where to look. */
  g_autoptr (GString) miscounts = list_miscounts (&checker);
  if (miscounts->len > 0)
    g_prefix_error (error, _ ("Each colour needs %d facelets, but there are %s. "),
                    self->size * self->size, miscounts->str);
  return FALSE;
}

/* The colours of the home corner go to its faces, and their opposites to the opposite faces. */
static Scheme
scheme_of_home_corner (const PonderCube *cube)
{
  Scheme any = scheme_of_corners (cube), scheme;
  guint8 becomes[PONDER_CUBE_N_FACES] = { 0 };

  for (int side = 0; side < 3; side++)
    {
      int facelet = ponder_cube_embed (cube->size, ponder_cubie_corner_facelets[HOME_CORNER][side]);
      int face = any.face_of[cube->facelets[facelet]];

      becomes[face] = (guint8) face_at (cube, facelet);
      becomes[ponder_cube_opposite (face)] = ponder_cube_opposite (face_at (cube, facelet));
    }
  for (int colour = 0; colour < N_COLOURS; colour++)
    scheme.face_of[colour] = becomes[any.face_of[colour]];
  return scheme;
}

PonderCube *
ponder_cube_normalise (const PonderCube *self)
{
  Scheme scheme = self->size % 2 == 1 ? scheme_of_centres (self) : scheme_of_home_corner (self);
  PonderCube *renamed = ponder_cube_copy (self);

  for (int colour = 0; colour < N_COLOURS; colour++)
    renamed->letters[scheme.face_of[colour]] = self->letters[colour];
  for (int i = 0; i < ponder_cube_n_facelets (self->size); i++)
    renamed->facelets[i] = scheme.face_of[self->facelets[i]];
  return renamed;
}
