#include "common/problems/cube/cubie.h"

#include "common/problems/cube/moves.h"
#include "daemon/modules/cube/cubie-coordinates.h"
#include "daemon/modules/cube/cubie-symmetry.h"
#include "daemon/modules/cube/cubie-turns.h"

#define assert_same(first, second)                                                                 \
  g_assert_cmpmem (&(first), sizeof (first), &(second), sizeof (second))

static PonderCubie
turned (PonderCubie cube, guint turn)
{
  ponder_cubie_turn (&cube, turn);
  return cube;
}

static void
test_turns_match_the_stickers (void)
{
  PonderRandom random = ponder_random_new (1, 0);
  g_autoptr (PonderCube) stickers = ponder_cube_new (3);
  PonderCubie cube = ponder_cubie_solved, read;
  guint8 facelets[PONDER_CUBIE_FACELETS];

  for (int i = 0; i < 300; i++)
    {
      int turn = (int) ponder_random_below (&random, PONDER_CUBIE_TURNS);

      ponder_cubie_turn (&cube, turn);
      ponder_cube_turn (stickers, ponder_cube_face_move (3, turn / 3, turn % 3 + 1));
      ponder_cubie_to_facelets (&cube, facelets);
      g_assert_cmpmem (facelets, sizeof facelets, stickers->facelets, sizeof facelets);

      for (guint k = 0; k < sizeof facelets; k++)
        facelets[k] = "WRGYOB"[facelets[k]];
      g_assert_true (ponder_cubie_from_facelets (&read, facelets));
      assert_same (read, cube);
      g_assert_true (ponder_cubie_is_solvable (&cube));
    }
}

static void
test_products_and_inverses (void)
{
  PonderRandom random = ponder_random_new (2, 0);
  PonderCubie start = ponder_cubie_random (&random), end = start, moves = ponder_cubie_solved;

  for (guint i = 0; i < 100; i++)
    {
      guint turn = ponder_random_below (&random, PONDER_CUBIE_TURNS);

      ponder_cubie_turn (&end, turn);
      ponder_cubie_turn (&moves, turn);

      PonderCubie product = ponder_cubie_product (&start, &moves);
      PonderCubie inverse = ponder_cubie_inverse (&moves);
      PonderCubie back = ponder_cubie_product (&end, &inverse);
      assert_same (product, end);
      assert_same (back, start);
    }
}

static void
test_faults (void)
{
  PonderCubie twisted = ponder_cubie_solved, flipped = twisted, swapped = twisted,
              doubled = twisted;
  guint8 facelets[PONDER_CUBIE_FACELETS];

  twisted.twists[3] = 1;
  flipped.flips[11] = 1;
  swapped.edges[0] = doubled.edges[0] = 1;
  swapped.edges[1] = 0;
  g_assert_false (ponder_cubie_is_solvable (&twisted));
  g_assert_false (ponder_cubie_is_solvable (&flipped));
  g_assert_false (ponder_cubie_is_solvable (&swapped));
  ponder_cubie_to_facelets (&doubled, facelets);
  g_assert_false (ponder_cubie_from_facelets (&doubled, facelets));
}

/* Each facelet but a centre shows each colour a sixth of the time, and half the cubes are odd. */
static void
test_random_cubes_are_uniform (void)
{
  PonderRandom random = ponder_random_new (3, 0);
  guint counts[PONDER_CUBIE_FACELETS][6] = { 0 }, n_odd = 0;
  guint8 facelets[PONDER_CUBIE_FACELETS];

  for (int i = 0; i < 12000; i++)
    {
      PonderCubie cube = ponder_cubie_random (&random);

      g_assert_true (ponder_cubie_is_solvable (&cube));
      n_odd += ponder_cubie_parity (cube.corners, PONDER_CUBIE_CORNERS);
      ponder_cubie_to_facelets (&cube, facelets);
      for (guint k = 0; k < sizeof facelets; k++)
        counts[k][facelets[k]]++;
    }
  g_assert_cmpfloat_with_epsilon (n_odd, 6000, 250);
  for (guint k = 0; k < sizeof facelets; k++)
    for (guint colour = 0; colour < 6 && k % 9 != 4; colour++)
      g_assert_cmpfloat_with_epsilon (counts[k][colour], 2000, 180);
}

static void
test_images_follow_turns (void)
{
  PonderRandom random = ponder_random_new (4, 0);

  for (guint symmetry = 0; symmetry < PONDER_CUBIE_SYMMETRIES; symmetry++)
    for (guint turn = 0; turn < PONDER_CUBIE_TURNS; turn++)
      {
        PonderCubie cube = ponder_cubie_random (&random), after = turned (cube, turn);
        PonderCubie image_first = turned (ponder_cubie_image (&cube, symmetry),
                                          ponder_cubie_symmetry (symmetry)->images[turn]);
        PonderCubie turn_first = ponder_cubie_image (&after, symmetry);

        assert_same (image_first, turn_first);
      }
  for (gsize axis = 0; axis < 3; axis++)
    g_assert_cmpuint (ponder_cubie_symmetry (ponder_cubie_stand_on (axis))->images[3 * axis], ==,
                      0);
}

/* The counts of classes are Kociemba's and min2phase's. */
static void
test_coordinates (void)
{
  const struct
  {
    const PonderCoordinate *coordinate;
    guint n_symmetries, n_classes;
  } cases[] = {
    { &ponder_coordinate_twist, 16, 168 },    { &ponder_coordinate_twist, 8, 324 },
    { &ponder_coordinate_flip, 8, 336 },      { &ponder_coordinate_slice, 16, 45 },
    { &ponder_coordinate_corners, 16, 2768 }, { &ponder_coordinate_edges, 16, 2768 },
    { &ponder_coordinate_paired_slice, 16 },  { &ponder_coordinate_split, 16 },
    { &ponder_coordinate_slice_order, 16 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const PonderCoordinate *coordinate = cases[i].coordinate;
      g_autofree guint16 *table = g_new (guint16, coordinate->size);
      g_autoptr (GArray) classes =
          ponder_coordinate_classify (coordinate, cases[i].n_symmetries, table);

      if (cases[i].n_classes > 0)
        g_assert_cmpuint (classes->len, ==, cases[i].n_classes);
      for (guint value = 0; value < coordinate->size; value++)
        {
          PonderCubie cube = ponder_coordinate_make (coordinate, value);
          PonderCubie image = ponder_cubie_image (&cube, table[value] % 16);

          g_assert_cmpuint (coordinate->read (&cube), ==, value);
          g_assert_cmpuint (
              coordinate->read (&image), ==,
              g_array_index (classes, PonderCoordinateClass, table[value] / 16).value);
        }
    }
}

static void
test_lists_merge_turns (void)
{
  PonderRandom random = ponder_random_new (5, 0);

  for (int i = 0; i < 500; i++)
    {
      PonderCubie cube = ponder_cubie_solved;
      PonderTurnList list = { 0 };

      for (int k = 0; k < PONDER_MAX_TURNS; k++)
        {
          guint turn = ponder_random_below (&random, 6) + 9 * ponder_random_below (&random, 2);

          ponder_cubie_turn (&cube, turn);
          ponder_turn_list_add (&list, turn);
        }
      for (int k = list.length - 1; k >= 0; k--)
        {
          ponder_cubie_turn (&cube, ponder_cubie_undo_turn (list.turns[k]));
          g_assert_true (k == 0 || list.turns[k] / 3 != list.turns[k - 1] / 3);
        }
      g_assert_true (ponder_cubie_is_solved (&cube));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cubie/turns-match-the-stickers", test_turns_match_the_stickers);
  g_test_add_func ("/cubie/products-and-inverses", test_products_and_inverses);
  g_test_add_func ("/cubie/faults", test_faults);
  g_test_add_func ("/cubie/random-cubes-are-uniform", test_random_cubes_are_uniform);
  g_test_add_func ("/cubie/images-follow-turns", test_images_follow_turns);
  g_test_add_func ("/cubie/coordinates", test_coordinates);
  g_test_add_func ("/cubie/lists-merge-turns", test_lists_merge_turns);
  return g_test_run ();
}
