/* The cube's moves against its geometry, and its notation against itself. */
#include "common/base/random.h"
#include "common/problems/cube/check.h"
#include "common/problems/cube/notation.h"
#include "common/problems/cube/pieces.h"

static PonderCubeMove
random_move (int size, PonderRandom *random)
{
  guint32 one = ponder_random_below (random, (guint32) size);
  guint32 other = ponder_random_below (random, (guint32) size);

  return (PonderCubeMove){ ponder_random_below (random, 3), MIN (one, other), MAX (one, other),
                           1 + ponder_random_below (random, 3) };
}

static GArray *
random_moves (int size, int count, PonderRandom *random)
{
  GArray *moves = ponder_cube_moves_new ();

  for (int i = 0; i < count; i++)
    {
      PonderCubeMove move = random_move (size, random);
      g_array_append_val (moves, move);
    }
  return moves;
}

static char *
facelets_after (int size, const GArray *moves)
{
  g_autoptr (PonderCube) cube = ponder_cube_new (size);

  ponder_cube_apply (cube, moves);
  return ponder_cube_write (cube);
}

static int
rotate_facelet (int size, int facelet, PonderCubeMove move)
{
  PonderCubePoint point = ponder_cube_point (size, facelet);
  int layer = ponder_cube_layer (size, facelet, move.axis);
  int first = (move.axis + 1) % 3, second = (move.axis + 2) % 3;

  for (int i = 0; i < move.quarters && layer >= move.first && layer <= move.last; i++)
    {
      int held = point.along[first];

      point.along[first] = point.along[second];
      point.along[second] = -held;
    }
  return ponder_cube_facelet_at (size, point);
}

static void
test_a_move_rotates_points (void)
{
  PonderRandom random = ponder_random_new (1, 0);
  guint16 targets[PONDER_CUBE_MAX_FACELETS];

  for (int size = PONDER_CUBE_MIN_SIZE; size <= PONDER_CUBE_MAX_SIZE; size++)
    for (int trial = 0; trial < 10; trial++)
      {
        PonderCubeMove move = random_move (size, &random);

        ponder_cube_move_targets (size, move, targets);
        for (int i = 0; i < ponder_cube_n_facelets (size); i++)
          g_assert_cmpint (targets[i], ==, rotate_facelet (size, i, move));
      }
}

static void
test_what_is_written_reads_back (void)
{
  PonderRandom random = ponder_random_new (2, 0);

  for (int size = PONDER_CUBE_MIN_SIZE; size <= PONDER_CUBE_MAX_SIZE; size++)
    {
      g_autoptr (GArray) moves = random_moves (size, 60, &random);
      g_autofree char *signs = ponder_cube_moves_write (size, moves, PONDER_CUBE_NOTATION_WCA);
      g_autofree char *slices = ponder_cube_moves_write (size, moves, PONDER_CUBE_NOTATION_SLICE);
      g_autoptr (GArray) same = ponder_cube_moves_parse (size, signs, -1, NULL, NULL);
      g_autoptr (GArray) spelt = ponder_cube_moves_parse (size, slices, -1, NULL, NULL);
      g_autofree char *expected = facelets_after (size, moves), *got = facelets_after (size, spelt);

      g_assert_cmpmem (same->data, same->len * sizeof (PonderCubeMove), moves->data,
                       moves->len * sizeof (PonderCubeMove));
      g_assert_cmpstr (got, ==, expected);
    }
}

static void
test_tidying_keeps_the_cube_and_cancels_an_inverse (void)
{
  PonderRandom random = ponder_random_new (3, 0);

  for (int size = PONDER_CUBE_MIN_SIZE; size <= 9; size++)
    {
      g_autoptr (GArray) moves = random_moves (size, 80, &random);
      g_autoptr (GArray) tidy = g_array_copy (moves);

      ponder_cube_moves_tidy (size, tidy, size % 2 == 0);
      g_autofree char *expected = facelets_after (size, moves), *got = facelets_after (size, tidy);
      g_assert_cmpstr (got, ==, expected);

      ponder_cube_moves_invert (moves);
      g_array_append_vals (tidy, moves->data, moves->len);
      ponder_cube_moves_tidy (size, tidy, TRUE);
      g_assert_cmpuint (tidy->len, ==, 0);
    }
}

static void
test_the_faulty_piece_is_marked (void)
{
  PonderRandom random = ponder_random_new (4, 0);

  for (int size = 3; size <= 8; size++)
    for (int depth = 1; depth < size - 1; depth++)
      {
        g_autoptr (PonderCube) cube = ponder_cube_new (size);
        g_autoptr (GArray) faulty = g_array_new (FALSE, FALSE, sizeof (int));
        int one = ponder_cube_orbit (size, 0, depth).at[ponder_random_below (&random, 24)];
        int other = ponder_cube_partner (size, one), n_found = 0;
        guint8 held = cube->facelets[one];

        g_assert_true (ponder_cube_check (cube, faulty, NULL));
        cube->facelets[one] = cube->facelets[other];
        cube->facelets[other] = held;
        g_assert_false (ponder_cube_check (cube, faulty, NULL));
        for (guint i = 0; i < faulty->len; i++)
          n_found +=
              g_array_index (faulty, int, i) == one || g_array_index (faulty, int, i) == other;
        g_assert_cmpint (n_found, ==, 2);
        g_assert_cmpuint (faulty->len, <=, 4);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/a-move-rotates-points", test_a_move_rotates_points);
  g_test_add_func ("/cube/what-is-written-reads-back", test_what_is_written_reads_back);
  g_test_add_func ("/cube/tidying", test_tidying_keeps_the_cube_and_cancels_an_inverse);
  g_test_add_func ("/cube/the-faulty-piece-is-marked", test_the_faulty_piece_is_marked);
  return g_test_run ();
}
