#include "gui/draw/axis.h"

#include <math.h>

#define ROUNDING 1e-6

void
ponder_scale_choose_ticks (PonderScale *self, double spacing, double least_step)
{
  if (!(self->high > self->low))
    self->high = self->low + fmax (1, fabs (self->low));

  double rough = (self->high - self->low) / fmax (1, fabs (self->to - self->from) / spacing);
  double power = pow (10, floor (log10 (rough)));
  double multiple = rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10;

  /* A step that is lost in the values' rounding would give ticks without end. */
  self->step = fmax (fmax (least_step, power * multiple), fabs (self->high) * 1e-12);
}

void
ponder_scale_round_out (PonderScale *self, double unit)
{
  self->low = floor (self->low / unit) * unit;
  self->high = ceil (self->high / unit) * unit;
}

gboolean
ponder_scale_tick (const PonderScale *self, int index, double *value)
{
  *value = (floor (self->low / self->step + 1 - ROUNDING) + index) * self->step;
  return *value <= self->high + self->step * ROUNDING && isfinite (*value);
}

double
ponder_scale_place (const PonderScale *self, double value)
{
  return self->from + (value - self->low) / (self->high - self->low) * (self->to - self->from);
}

PonderDigits
ponder_name_tick (double value)
{
  static const char *const prefixes[] = { "", "k", "M", "G", "T" };
  guint scale = 0;
  PonderDigits name;

  for (; fabs (value) >= 1000 && scale + 1 < G_N_ELEMENTS (prefixes); scale++)
    value /= 1000;
  g_snprintf (name.text, sizeof name.text, "%.40s%s", ponder_number_rounded (value, 4).text,
              prefixes[scale]);
  return name;
}
