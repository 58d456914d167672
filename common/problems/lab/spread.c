#include "common/problems/lab/spread.h"

#include <math.h>

/* Welford's update, which loses no digits to a large mean. */
void
ponder_spread_add (PonderSpread *self, double value)
{
  double gap = value - self->mean;

  self->mean += gap / ++self->count;
  self->squares += gap * (value - self->mean);
}

/* The 97.5th percentile of Student's t. Past the table, the Cornish-Fisher series around the normal
 * distribution's is right to four digits. */
static double
percentile (guint freedom)
{
  static const double exact[] = { NAN, 12.706205, 4.302653, 3.182446, 2.776445, 2.570582 };
  double inverse = 1.0 / MAX (freedom, 1);

  if (freedom < G_N_ELEMENTS (exact))
    return exact[freedom];
  return 1.959964
         + inverse * (2.372271 + inverse * (2.822499 + inverse * (2.555850 + inverse * 1.589534)));
}

double
ponder_spread_interval (const PonderSpread *self)
{
  if (self->count < 2)
    return NAN;
  return percentile (self->count - 1) * sqrt (self->squares / (self->count - 1) / self->count);
}
