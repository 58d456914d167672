/* The mean of some measurements, and how sure it is. */
#pragma once

#include <glib.h>

/* It starts as zeros. */
typedef struct
{
  guint count;
  double mean, squares;
} PonderSpread;

void ponder_spread_add (PonderSpread *self, double value);

/* Half the width of Student's 95% interval around the mean. NAN with fewer than two values. */
double ponder_spread_interval (const PonderSpread *self);
