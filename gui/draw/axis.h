/* A chart's axis: where its values and its ticks lie. */
#pragma once

#include "common/base/numbers.h"

typedef struct
{
  double low, high, step; /* in powers of ten, on a logarithmic axis */
  double from, to;        /* in pixels */
} PonderScale;

/* Ticks about `spacing` pixels apart, at 1, 2 or 5 times a power of ten. An axis of no length gets
 * one. */
void ponder_scale_choose_ticks (PonderScale *self, double spacing, double least_step);

/* Widens it to whole multiples of `unit`. */
void ponder_scale_round_out (PonderScale *self, double unit);

/* Sets `value` to a tick, from 0. FALSE past the last. */
gboolean ponder_scale_tick (const PonderScale *self, int index, double *value);

/* In pixels. */
double ponder_scale_place (const PonderScale *self, double value);

/* Such as "2.5k". */
PonderDigits ponder_name_tick (double value);
