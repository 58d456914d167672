/* The vector sweep of one row, written once for every width. sweep.c includes it for each, with
 * LANES, TARGET, WIDE() to make names, and the types and operations of that width. */

#define VECTOR_INLINE static inline __attribute__ ((target (TARGET), always_inline))

/* In the order of the plain sum, so that it rounds alike. */
VECTOR_INLINE
WIDE (Vector)
WIDE (expect)
(const double *noise, WIDE (Vector) ahead, WIDE (Vector) right, WIDE (Vector) left,
 WIDE (Vector) back)
{
  return (noise[0] * ahead + noise[1] * right) + (noise[2] * left + noise[3] * back);
}

/* It has no branch: it loads every neighbour, and the ways then choose between that and the cell
 * itself. The last cells overlap those before, which a synchronous sweep allows. */
VECTOR_INLINE double
WIDE (sweep_lanes) (const PonderSweeper *self, int row, gboolean follows_policy)
{
  typedef WIDE (Vector) Vector;
  const PonderGridRules rules = self->rules;
  const gsize width = (gsize) self->grid->columns, start = (gsize) row * width;
  const double *values = self->values;
  const guint8 *all_ways = self->ways, *policy = self->policy;
  double *next = self->next, largest = 0;
  Vector residual = { 0 }, value = { 0 };
  gsize at = start;

  for (gsize column = 0; column < width; column += LANES)
    {
      double *unstored = next + at;

      at = start + MIN (column, width - LANES);

      WIDE (Bits) ways = WIDE (spread) (all_ways + at);
      Vector here = LOAD (values + at);
      Vector north = WIDE (choose) (ways, PONDER_NORTH, LOAD (values + at - width), here);
      Vector east = WIDE (choose) (ways, PONDER_EAST, LOAD (values + at + 1), here);
      Vector south = WIDE (choose) (ways, PONDER_SOUTH, LOAD (values + at + width), here);
      Vector west = WIDE (choose) (ways, PONDER_WEST, LOAD (values + at - 1), here);

      /* The cells before are stored only now. Both arrays lie alike in their pages, so the
       * processor would take the load of the west for one of that store, and wait for it ("4K
       * aliasing"). */
      memcpy (unstored, &value, sizeof value);

      Vector going_north = WIDE (expect) (rules.noise, north, east, west, south);
      Vector going_east = WIDE (expect) (rules.noise, east, south, north, west);
      Vector going_south = WIDE (expect) (rules.noise, south, west, east, north);
      Vector going_west = WIDE (expect) (rules.noise, west, north, south, east);
      Vector expected;

      if (follows_policy)
        {
          WIDE (Bits) actions = WIDE (spread) (policy + at);
          expected = WIDE (choose) (actions, 1, WIDE (choose) (actions, 0, going_west, going_south),
                                    WIDE (choose) (actions, 0, going_east, going_north));
        }
      else
        expected = LARGER (LARGER (going_north, going_east), LARGER (going_south, going_west));

      value = WIDE (choose) (ways, OPEN_BIT, rules.living_reward + rules.discount * expected, here);
      residual = LARGER (residual, (Vector) ((WIDE (Bits)) (value - here) & G_MAXINT64));
    }
  memcpy (next + at, &value, sizeof value);
  for (int lane = 0; lane < LANES; lane++)
    largest = MAX (largest, residual[lane]);
  return largest;
}

static __attribute__ ((target (TARGET))) double
WIDE (sweep_row) (const PonderSweeper *self, int row)
{
  return self->policy != NULL ? WIDE (sweep_lanes) (self, row, TRUE)
                              : WIDE (sweep_lanes) (self, row, FALSE);
}

#undef VECTOR_INLINE
#undef LANES
#undef TARGET
#undef WIDE
#undef LOAD
#undef LARGER
