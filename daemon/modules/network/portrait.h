/* What the workbench draws of a network, as common/problems/network/description.h lays it down. */
#pragma once

#include "daemon/modules/network/predictor.h"

typedef struct _PonderPortrait PonderPortrait;

/* `predictor` has its network, and must outlive it. The grid spans the rows of `sheet`. */
PonderPortrait *ponder_portrait_new (const PonderPredictor *predictor, const PonderSheet *sheet,
                                     PonderMonitor *monitor);
void ponder_portrait_free (PonderPortrait *self);

/* The members of a picture of the network as its weights stand. A PonderViewFunc. */
void ponder_portrait_write (PonderWriter *writer, gpointer self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderPortrait, ponder_portrait_free)
