/* A graph as a diagram, coloured by a search. Nodes and edges keep their numbers. */
#pragma once

#include "common/problems/graph/file.h"
#include "common/protocol/trace.h"
#include "gui/draw/diagram.h"

PonderDiagram *ponder_graph_diagram_new (const PonderGraphFile *file);

/* Each of these starts afresh. `params` and `result` are a job's, or NULL. */
void ponder_graph_paint_run (PonderDiagram *diagram, const PonderGraphFile *file,
                             JsonObject *params, JsonObject *result);
void ponder_graph_paint_step (PonderDiagram *diagram, const PonderGraphFile *file,
                              JsonObject *params, PonderStep step);
