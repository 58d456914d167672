#include "gui/pages/graph/picture.h"

#include <math.h>

#include "common/base/numbers.h"
#include "common/problems/graph/steps.h"

#define NONE PONDER_DIAGRAM_NONE
#define NOTE_WIDTH 2.5

/* Of a longer trace, the latest steps are enough to colour the picture. */
#define MOST_REPLAYED 60000

PonderDiagram *
ponder_graph_diagram_new (const PonderGraphFile *file)
{
  PonderDiagram *diagram = ponder_diagram_new (file->nodes->len, file->edges->len);
  gboolean has_costs = FALSE;

  if (diagram->is_too_large)
    return diagram;
  for (guint32 i = 0; i < file->nodes->len; i++)
    {
      PonderDiagramNode *node =
          ponder_diagram_add_node (diagram, NULL, ponder_name_table_get (file->names, i));

      node->line = ponder_graph_file_node (file, i)->line;
      node->is_start = i == file->start;
      node->note_width = NOTE_WIDTH;
    }
  for (guint i = 0; i < file->edges->len; i++)
    has_costs |= ponder_graph_file_edge (file, i)->cost != 1;
  for (guint i = 0; i < file->edges->len; i++)
    {
      const PonderGraphEdge *edge = ponder_graph_file_edge (file, i);
      PonderDigits cost = ponder_number_brief (edge->cost);

      ponder_diagram_add_edge (diagram,
                               (PonderDiagramEdge){ edge->tail, edge->head, !edge->goes_both_ways,
                                                    edge->line, has_costs ? cost.text : NULL });
    }
  return diagram;
}

static void
set_note (PonderDiagramNode *node, char letter, double value)
{
  g_snprintf (node->note, sizeof node->note, "%c %s", letter, ponder_number_brief (value).text);
}

static void
paint_problem (PonderDiagram *diagram, const PonderGraphFile *file, JsonObject *params)
{
  const char *from = ponder_json_string (params, "from", NULL);
  const char *to = ponder_json_string (params, "to", NULL);
  gboolean has_estimates = FALSE;

  ponder_diagram_wipe (diagram);
  for (guint32 i = 0; i < diagram->n_nodes; i++)
    has_estimates |= ponder_graph_file_node (file, i)->h != 0;
  for (guint32 i = 0; i < diagram->n_nodes; i++)
    {
      PonderDiagramNode *node = &diagram->nodes[i];

      node->is_start = from != NULL ? g_str_equal (from, node->name) : i == file->start;
      node->is_goal =
          to != NULL ? g_str_equal (to, node->name) : ponder_graph_file_node (file, i)->is_goal;
      if (has_estimates)
        set_note (node, 'h', ponder_graph_file_node (file, i)->h);
    }
}

/* Of parallel edges, the one whose cost is nearest to `cost`. */
static void
paint_edge (PonderDiagram *diagram, const PonderGraphFile *file, guint32 tail, guint32 head,
            double cost, PonderTone tone)
{
  double least = INFINITY;
  guint32 best = NONE;

  for (guint32 i = tail != NONE && head != NONE ? ponder_diagram_find_edge (diagram, tail, head)
                                                : NONE;
       i != NONE; i = diagram->edges[i].next_parallel)
    {
      const PonderGraphEdge *edge = ponder_graph_file_edge (file, i);

      if ((edge->goes_both_ways || edge->tail == tail) && fabs (edge->cost - cost) <= least)
        {
          least = fabs (edge->cost - cost);
          best = i;
        }
    }
  if (best != NONE)
    diagram->edges[best].tone = MAX (diagram->edges[best].tone, tone);
}

static guint32
paint_node (PonderDiagram *diagram, const char *name, PonderTone tone)
{
  guint32 node = name != NULL ? ponder_diagram_find_node (diagram, name) : NONE;

  if (node != NONE)
    diagram->nodes[node].tone = MAX (diagram->nodes[node].tone, tone);
  return node;
}

void
ponder_graph_paint_run (PonderDiagram *diagram, const PonderGraphFile *file, JsonObject *params,
                        JsonObject *result)
{
  JsonArray *order = ponder_json_array (result, "order"),
            *path = ponder_json_array (result, "path");

  paint_problem (diagram, file, params);
  for (guint i = 0; i < ponder_json_length (order); i++)
    paint_node (diagram, ponder_node_string (json_array_get_element (order, i)), PONDER_TONE_DONE);
  for (guint32 i = 0, tail = NONE; i < ponder_json_length (path); i++)
    {
      guint32 head = paint_node (diagram, ponder_node_string (json_array_get_element (path, i)),
                                 PONDER_TONE_GOOD);

      paint_edge (diagram, file, tail, head, 0, PONDER_TONE_GOOD);
      tail = head;
    }
}

/* What the search goes by: f, h, or else g. */
static guint
find_key (PonderStep step)
{
  const char *algorithm = ponder_step_string (step, "algorithm");

  return g_str_equal (algorithm, "astar") ? 2 : g_str_equal (algorithm, "greedy");
}

/* Paints the edge by which a step's node was reached, and moves to the step that pushed it. */
static gboolean
paint_arrival (PonderDiagram *diagram, const PonderGraphFile *file, PonderStep *step,
               PonderTone tone)
{
  double pushed_at = ponder_step_number (*step, "pushed_at");

  if (!(pushed_at >= 0 && pushed_at < step->index))
    return FALSE;

  PonderStep above = ponder_trace_step (step->trace, (guint) pushed_at);
  paint_edge (diagram, file, ponder_diagram_find_node (diagram, ponder_step_string (above, "node")),
              ponder_diagram_find_node (diagram, ponder_step_string (*step, "node")),
              ponder_step_number (*step, "g") - ponder_step_number (above, "g"), tone);
  *step = above;
  return TRUE;
}

static void
paint_taken (PonderDiagram *diagram, const PonderGraphFile *file, PonderStep step, guint key)
{
  static const char *const keys[] = { "g", "h", "f" };
  guint node = paint_node (diagram, ponder_step_string (step, "node"), PONDER_TONE_DONE), count;
  const char *const *pushed = ponder_step_strings (step, "pushed", &count);

  if (node != NONE)
    set_note (&diagram->nodes[node], *keys[key], ponder_step_number (step, keys[key]));
  for (guint i = 0; i < count; i++)
    paint_node (diagram, pushed[i], PONDER_TONE_WAITING);
  paint_arrival (diagram, file, &step, PONDER_TONE_DONE);
}

/* From the last, so that a node that waits twice shows the entry that leaves first. */
static void
paint_frontier (PonderDiagram *diagram, const PonderGraphFile *file, PonderStep step, guint key)
{
  PonderGraphWaiting waiting = ponder_graph_step_frontier (step);

  for (guint i = waiting.n_listed; i-- > 0;)
    {
      guint32 node = paint_node (diagram, waiting.nodes[i], PONDER_TONE_WAITING);

      if (node == NONE || diagram->nodes[node].tone != PONDER_TONE_WAITING)
        continue;
      set_note (&diagram->nodes[node], "ghf"[key], waiting.costs[3 * i + key]);
      paint_edge (diagram, file, ponder_diagram_find_node (diagram, waiting.parents[i]), node, 0,
                  PONDER_TONE_WAITING);
    }
}

void
ponder_graph_paint_step (PonderDiagram *diagram, const PonderGraphFile *file, JsonObject *params,
                         PonderStep step)
{
  guint first = step.index, key = find_key (step);

  paint_problem (diagram, file, params);
  if (diagram->is_too_large)
    return;
  while (first > 0 && step.index - first < MOST_REPLAYED
         && !ponder_step_is (ponder_trace_step (step.trace, first), "start"))
    first--;
  for (PonderStep past = { step.trace, first + 1 }; past.index <= step.index; past.index++)
    if (!ponder_step_is (past, "drop"))
      paint_taken (diagram, file, past, key);
  paint_frontier (diagram, file, step, key);
  if (ponder_step_is (step, "start"))
    return;

  PonderTone tone = ponder_step_is (step, "goal")   ? PONDER_TONE_GOOD
                    : ponder_step_is (step, "drop") ? PONDER_TONE_BAD
                                                    : PONDER_TONE_CURRENT;
  paint_node (diagram, ponder_step_string (step, "node"), tone);
  for (guint i = 0; i < MOST_REPLAYED && paint_arrival (diagram, file, &step, tone); i++)
    {
      tone = tone == PONDER_TONE_BAD ? PONDER_TONE_DONE : tone;
      if (tone == PONDER_TONE_GOOD)
        paint_node (diagram, ponder_step_string (step, "node"), tone);
    }
}
