/* The packed space and its heuristics, against the plain rules and exact distances. */
#include "daemon/algorithms/distance-table.h"
#include "daemon/algorithms/state-search.h"
#include "daemon/modules/cards/dealer.h"
#include "daemon/modules/cards/forecast.h"
#include "daemon/modules/cards/space.h"

/* Some of a deck, dealt anyhow onto all the columns but one. */
static PonderDeal
shuffle (PonderRandom *random, guint n_columns, guint n_colours, guint n_each)
{
  PonderDeal deal = { .n_columns = n_columns };

  for (guint i = 0; i < n_colours * n_each; i++)
    {
      guint column = ponder_random_below (random, n_columns - 1);
      guint row = ponder_random_below (random, ponder_deal_height (&deal, column) + 1);
      if (ponder_random_below (random, 8) > 0)
        ponder_deal_insert (&deal, column, row, (PonderCard){ 3 * (i % n_each), 'a' + i / n_each });
    }
  return deal;
}

/* Leaves out the moves that only change the order of the columns. */
static guint
count_moves (const PonderDeal *position)
{
  guint count = 0;

  for (guint from = 0; from < position->n_columns; from++)
    {
      gboolean may_go_alone = FALSE;
      for (guint to = 0; to < position->n_columns; to++)
        if (ponder_deal_height (position, to) == 0)
          may_go_alone = ponder_deal_height (position, from) > 1;
        else
          count += (guint) ponder_deal_allows (position, (PonderCardMove){ from, to });
      count += (guint) may_go_alone;
    }
  return count;
}

static void
test_packing_follows_the_rules (void)
{
  PonderRandom random = ponder_random_new (1, 0);

  for (guint turn = 0; turn < 40; turn++)
    {
      PonderCardsGoal goal = turn % 2;
      PonderDeal played = shuffle (&random, 3 + turn * 3 / 4, 1 + turn / 4, 1 + turn * 5 / 8);
      g_autoptr (PonderCardsSpace) cards = ponder_cards_space_new (&played, goal);
      const PonderStateSpace *space = ponder_cards_space_get (cards);
      g_autofree guint64 *state = g_memdup2 (space->start, space->n_words * sizeof *state);
      g_autofree guint64 *children = g_new (guint64, (gsize) space->max_children * space->n_words);

      for (guint step = 0, count = 1; step < 30 && count > 0; step++)
        {
          PonderDeal unpacked;
          guint misplaced = ponder_deal_count_misplaced (&played, goal);
          ponder_cards_space_unpack (cards, state, &unpacked);
          count = space->successors (state, children, cards);
          g_assert_cmpuint (count, ==, count_moves (&played));
          g_assert_cmpuint (count, ==, count_moves (&unpacked));
          g_assert_cmpuint (ponder_deal_count (&unpacked), ==, ponder_deal_count (&played));
          g_assert_cmpuint (ponder_deal_count_misplaced (&unpacked, goal), ==, misplaced);
          g_assert_cmpuint (space->estimate (state, cards), ==, misplaced);
          g_assert_cmpint (space->is_goal (state, cards), ==, misplaced == 0);
          if (count == 0)
            break;

          ponder_state_copy (
              state, children + (gsize) ponder_random_below (&random, count) * space->n_words,
              space->n_words);
          ponder_deal_move (&played, ponder_cards_space_find_move (cards, &played, state));
        }
    }
}

static guint32
search_breadth_first (const PonderStateSpace *space, PonderMonitor *monitor)
{
  g_auto (PonderSearch) search = { .algorithm = PONDER_SEARCH_BFS };

  return ponder_search_run (&search, space, monitor) == PONDER_SOLVED ? search.depth
                                                                      : PONDER_DEAD_END;
}

/* In every position that each deal can reach. */
static void
test_heuristics_are_admissible (void)
{
  static const guint shapes[][3] = {
    { 3, 2, 4 }, { 4, 3, 3 }, { 4, 2, 5 }, { 5, 4, 2 }, { 5, 2, 4 }
  };
  PonderRandom random = ponder_random_new (2, 0);
  guint n_stronger = 0, n_dead_ends = 0;

  for (guint turn = 0; turn < 60; turn++)
    {
      const guint *shape = shapes[turn % G_N_ELEMENTS (shapes)];
      PonderMonitor monitor;
      PonderDeal deal = shuffle (&random, shape[0], shape[1], shape[2]);
      g_autoptr (PonderCardsSpace) plain = ponder_cards_space_new (&deal, turn % 2);
      g_autoptr (PonderCardsSpace) best = ponder_cards_space_new (&deal, turn % 2);
      const PonderStateSpace *space = ponder_cards_space_get (plain);
      g_auto (PonderDistanceTable) exact = { 0 };

      ponder_monitor_init (&monitor);
      g_assert_true (ponder_cards_space_add_patterns (best, &monitor));
      g_assert_cmpuint (ponder_cards_space_count_patterns (best), >, 0);
      g_assert_cmpint (ponder_distance_table_build (&exact, space, G_MAXSIZE, &monitor), ==,
                       PONDER_SOLVED);
      g_assert_cmpuint (search_breadth_first (space, &monitor), ==,
                        ponder_distance_table_get (&exact, space->start));
      for (guint32 i = 0; i < exact.states.count; i++)
        {
          const guint64 *state = ponder_state_set_get (&exact.states, i);
          guint32 weak = space->estimate (state, plain);
          guint32 strong = ponder_cards_space_get (best)->estimate (state, best);
          g_assert_cmpuint (weak, <=, strong);
          g_assert_cmpuint (strong, <=, ponder_distance_table_get (&exact, state));
          n_stronger += strong > weak && strong != PONDER_DEAD_END;
          n_dead_ends += strong == PONDER_DEAD_END;
        }
    }
  g_assert_cmpuint (n_stronger, >, 1000);
  g_assert_cmpuint (n_dead_ends, >, 0);
}

/* With two empty columns and few numbers, nearly every position that it counts can be reached. */
static void
test_forecast_is_near (void)
{
  PonderRandom random = ponder_random_new (4, 0);

  for (guint turn = 0; turn < 10; turn++)
    {
      PonderMonitor monitor;
      PonderDeal deal = shuffle (&random, 4, 3, 4);
      ponder_deal_add_column (&deal);
      ponder_monitor_init (&monitor);

      g_autoptr (PonderCardsSpace) cards = ponder_cards_space_new (&deal, PONDER_CARDS_SPLIT);
      g_assert_true (ponder_cards_space_add_patterns (cards, &monitor));
      g_assert_cmpfloat_with_epsilon (
          log2 (ponder_card_patterns_forecast (&deal) / ponder_cards_space_count_patterns (cards)),
          0, 1);
    }
}

static void
test_generated_deals_can_be_solved (void)
{
  PonderRandom random = ponder_random_new (3, 0);

  for (guint n_columns = 1; n_columns <= 4; n_columns++)
    for (guint n_colours = 1; n_colours <= n_columns; n_colours++)
      for (guint n_each = 1; n_each * n_colours <= 9; n_each++)
        {
          PonderMonitor monitor;
          PonderDeal deal;
          ponder_monitor_init (&monitor);
          ponder_deal_generate (&deal, n_columns, n_colours, n_each, &random);
          g_assert_cmpuint (ponder_deal_count (&deal), ==, (gsize) n_colours * n_each);
          g_assert_cmpuint (ponder_deal_count_colours (&deal), ==, n_colours);
          if (n_columns > 1 && n_colours * n_each > 1)
            g_assert_cmpuint (ponder_deal_count_misplaced (&deal, PONDER_CARDS_SPLIT), >, 0);

          g_autoptr (PonderCardsSpace) cards = ponder_cards_space_new (&deal, PONDER_CARDS_WHOLE);
          g_assert_cmpuint (search_breadth_first (ponder_cards_space_get (cards), &monitor), !=,
                            PONDER_DEAD_END);
        }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cards/packing-follows-the-rules", test_packing_follows_the_rules);
  g_test_add_func ("/cards/heuristics-are-admissible", test_heuristics_are_admissible);
  g_test_add_func ("/cards/forecast-is-near", test_forecast_is_near);
  g_test_add_func ("/cards/generated-deals-can-be-solved", test_generated_deals_can_be_solved);
  return g_test_run ();
}
