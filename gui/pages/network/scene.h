/* What the Networks page shows: the data, and a network as planned or as a run pictured it. */
#pragma once

#include "common/problems/network/sheet.h"
#include "common/protocol/trace.h"

typedef struct
{
  const PonderSheet *sheet;
  GPtrArray *input_names, *output_names;

  /* Each of doubles, as in common/problems/network/description.h. Only a run has weights. */
  GArray *layers, *shown, *weights, *span;
  GByteArray *levels, *regions; /* empty where there are none */
  GArray *confusion;            /* of doubles, and empty until a run has ended */
  gboolean confuses_held_out;
} PonderNetworkScene;

/* Of a network that has yet to be trained, with `hidden` widths. The sheet must outlive it. */
PonderNetworkScene *ponder_network_scene_new (const PonderSheet *sheet, const GArray *hidden);
void ponder_network_scene_free (PonderNetworkScene *self);

/* The first two take NULL. */
void ponder_network_scene_show_view (PonderNetworkScene *self, JsonObject *view);
void ponder_network_scene_show_result (PonderNetworkScene *self, JsonObject *result);
void ponder_network_scene_show_step (PonderNetworkScene *self, PonderStep step);

static inline double
ponder_item (const GArray *numbers, gsize index)
{
  return index < numbers->len ? g_array_index (numbers, double, index) : 0;
}
