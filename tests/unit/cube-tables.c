/* The tables of the 3×3×3's own solvers, and the optimal search over a small one. */
#include <sys/mman.h>

#include "daemon/modules/cube/idastar-search.h"
#include "daemon/modules/cube/three-axes.h"

static PonderMonitor monitor;

/* Only the pages that the builder touches cost anything. */
static gpointer
build (PonderTableRecipe recipe)
{
  gpointer bytes =
      mmap (NULL, recipe.size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  g_assert_true (bytes != MAP_FAILED && recipe.build (bytes, &monitor, recipe.data));
  return bytes;
}

static PonderCubie
turned (PonderCubie cube, guint turn)
{
  ponder_cubie_turn (&cube, turn);
  return cube;
}

static PonderCubie
scramble (PonderRandom *random, guint32 turns, int depth)
{
  PonderCubie cube = ponder_cubie_solved;

  for (guint32 allowed = turns; depth > 0;)
    {
      guint turn = ponder_random_below (random, PONDER_CUBIE_TURNS);

      if (allowed >> turn & 1)
        {
          ponder_cubie_turn (&cube, turn);
          allowed = turns & ponder_turns_after (turn);
          depth--;
        }
    }
  return cube;
}

static PonderGuidePlaces
locate (PonderPhase phase, const PonderPhaseTables *tables, PonderCubie cube)
{
  return ponder_phase_locate (phase, tables, ponder_phase_read (phase, &cube));
}

/* Numbers are distances if the goal has 0, and each other has 1 more than its least neighbour. */
static void
check_guides (PonderPhase phase, const PonderPhaseTables *tables, PonderCubie cube, guint32 turns)
{
  PonderGuidePlaces own = locate (phase, tables, cube);
  PonderGuidePlaces goal = locate (phase, tables, ponder_cubie_solved);
  guint least[3] = { G_MAXUINT, G_MAXUINT, G_MAXUINT };

  while (turns != 0)
    {
      guint turn = ponder_turns_take (&turns);
      PonderGuidePlaces next = locate (phase, tables, turned (cube, turn));

      for (guint i = 0; i < 3; i++)
        least[i] = MIN (least[i], *next.entries[i] >> PONDER_GUIDE_DISTANCE_SHIFT);
      for (int left = 1; left < 16; left++)
        g_assert_cmpint (ponder_phase_advise (phase, tables, &own, left) >> turn & 1, ==,
                         ponder_guides_estimate (&next) < left
                             && ponder_guides_estimate (&own) <= left);
    }
  for (guint i = 0; i < 3; i++)
    g_assert_cmpuint (*own.entries[i] >> PONDER_GUIDE_DISTANCE_SHIFT, ==,
                      own.entries[i] == goal.entries[i] ? 0 : least[i] + 1);
}

static void
test_guides (void)
{
  const PonderPhaseTables *tables = build (ponder_phase_tables_recipe);
  PonderRandom random = ponder_random_new (1, 0);

  for (int i = 0; i < 2000; i++)
    {
      check_guides (PONDER_PHASE_1, tables, scramble (&random, PONDER_TURNS_ALL, i % 25),
                    PONDER_TURNS_ALL);
      check_guides (PONDER_PHASE_2, tables, scramble (&random, PONDER_TURNS_PHASE_2, i % 25),
                    PONDER_TURNS_PHASE_2);
    }
}

static int
estimate (const PonderIdastarTable *table, PonderCubie cube)
{
  return ponder_idastar_estimate (
      table, ponder_idastar_locate (table, ponder_coordinate_paired_slice.read (&cube),
                                    ponder_coordinate_flip.read (&cube),
                                    ponder_coordinate_twist.read (&cube)));
}

static guint64
key_of (const PonderCubie *cube)
{
  return (guint64) ponder_coordinate_paired_slice.read (cube) << 32
         | ponder_coordinate_flip.read (cube) << 16 | ponder_coordinate_twist.read (cube);
}

/* A shallow table of the full width, against a plain breadth-first search with no symmetry. */
static void
test_large_table (void)
{
  const PonderIdastarShape shape = { "shallow", PONDER_N_FLIPS, 5, 2 };
  const PonderIdastarTable *table = build (ponder_idastar_recipe (&shape));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (PonderCubie));
  guint64 key = key_of (&ponder_cubie_solved);

  g_array_append_val (queue, ponder_cubie_solved);
  g_hash_table_add (seen, g_memdup2 (&key, sizeof key));
  for (guint distance = 0, next = 0; distance <= 5; distance++)
    for (guint end = queue->len; next < end; next++)
      {
        PonderCubie cube = g_array_index (queue, PonderCubie, next);

        if (distance >= 3)
          g_assert_cmpint (estimate (table, cube), ==, distance);
        else
          g_assert_cmpint (estimate (table, cube), <=, distance);

        /* A sample of the last distance is enough. */
        for (guint turn = 0; turn < PONDER_CUBIE_TURNS && distance + (next % 16 != 0) < 5; turn++)
          {
            PonderCubie child = turned (cube, turn);

            key = key_of (&child);
            if (g_hash_table_add (seen, g_memdup2 (&key, sizeof key)))
              g_array_append_val (queue, child);
          }
      }
}

typedef struct
{
  PonderTurnList turns;
  guint64 expanded;
} Answer;

static Answer
solve (const PonderIdastarRules *rules, PonderCubie cube, guint n_threads)
{
  Answer answer = { 0 };
  int bound = 0;

  while (ponder_idastar_search (rules, &cube, bound, n_threads, &monitor, &answer.turns,
                                &answer.expanded)
         == PONDER_IMPOSSIBLE)
    g_assert_cmpint (++bound, <=, PONDER_GODS_NUMBER);
  for (int i = 0; i < answer.turns.length; i++)
    ponder_cubie_turn (&cube, answer.turns.turns[i]);
  g_assert_true (ponder_cubie_is_solved (&cube));
  return answer;
}

static void
assert_same (Answer first, Answer second)
{
  g_assert_cmpmem (first.turns.turns, first.turns.length, second.turns.turns, second.turns.length);
  g_assert_cmpuint (first.expanded, ==, second.expanded);
}

static void
test_optimal_search (void)
{
  const PonderPhaseTables *tables = build (ponder_phase_tables_recipe);
  const PonderIdastarShape shape = { "narrow", 1, 9, 2 };
  PonderRandom random = ponder_random_new (2, 0);
  PonderIdastarRules rules, plain;

  ponder_idastar_rules_init (&rules, build (ponder_idastar_recipe (&shape)));
  plain = rules;
  plain.has_vectors = FALSE;
  for (int i = 0; i < 120; i++)
    {
      /* Turns of few faces make cubes with shorter solutions, and with several. */
      const guint32 sets[] = { PONDER_TURNS_ALL, PONDER_TURNS_PHASE_2, 0027077, 0222222 };
      PonderCubie cube = scramble (&random, sets[i % 4], i / 4 % (i % 4 == 0 ? 11 : 9));
      Answer answer = solve (&rules, cube, 1), other = { 0 };

      g_assert_cmpint (ponder_three_axes_solve (tables, &cube, 10, FALSE, &monitor, &other.turns,
                                                &other.expanded),
                       ==, PONDER_SOLVED);
      g_assert_cmpint (answer.turns.length, ==, other.turns.length);
      if (i % 3 == 0)
        assert_same (answer, solve (&plain, cube, 1));
    }
}

/* Turns of opposite faces together leave a symmetric cube, with solutions in several branches. */
static void
test_threads (void)
{
  const PonderIdastarShape shape = { "narrow", 1, 9, 1 };
  const guint8 turns[] = { 3, 12, 6, 15, 3, 12, 0, 9, 6, 15 };
  PonderCubie cube = ponder_cubie_solved;
  PonderIdastarRules rules;

  ponder_idastar_rules_init (&rules, build (ponder_idastar_recipe (&shape)));
  for (guint i = 0; i < sizeof turns; i++)
    ponder_cubie_turn (&cube, turns[i]);
  rules.branch_moves = 8;

  Answer alone = solve (&rules, cube, 1);
  for (guint n_threads = 2; n_threads < 9; n_threads += 3)
    assert_same (alone, solve (&rules, cube, n_threads));
  rules.branch_moves = PONDER_GODS_NUMBER;
  g_assert_cmpint (alone.turns.length, ==, solve (&rules, cube, 1).turns.length);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ponder_monitor_init (&monitor);
  g_test_add_func ("/cube-tables/guides", test_guides);
  g_test_add_func ("/cube-tables/large-table", test_large_table);
  g_test_add_func ("/cube-tables/optimal-search", test_optimal_search);
  g_test_add_func ("/cube-tables/threads", test_threads);
  return g_test_run ();
}
