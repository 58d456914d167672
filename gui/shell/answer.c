#include "gui/shell/answer.h"

gboolean
ponder_run_is_check (PonderRun *run)
{
  return run != NULL && ponder_run_action (run)->checks != NULL;
}

static JsonObject *
get_check (PonderRun *run)
{
  return ponder_run_is_check (run) ? ponder_run_result (run) : NULL;
}

JsonObject *
ponder_run_answer (PonderRun *run)
{
  return run == NULL || ponder_run_is_check (run) ? ponder_json_object (get_check (run), "answer")
                                                  : ponder_run_result (run);
}

JsonObject *
ponder_run_fault (PonderRun *run)
{
  return ponder_json_object (get_check (run), "fault");
}

const char *
ponder_run_word_verdict (PonderRun *run)
{
  const char *verdict = ponder_json_string (get_check (run), "verdict", NULL);

  if (verdict == NULL)
    return NULL;
  return g_str_equal (verdict, "correct")      ? _ ("Correct")
         : g_str_equal (verdict, "suboptimal") ? _ ("Suboptimal")
                                               : _ ("Wrong");
}

char *
ponder_run_word_check (PonderRun *run)
{
  return ponder_run_word_verdict (run) != NULL
             ? g_strdup_printf (_ ("%s: %s"), ponder_run_word_verdict (run),
                                ponder_json_string (get_check (run), "explanation", ""))
             : NULL;
}

void
ponder_run_mark_cells (PonderRun *run, cairo_t *cr, const PonderViewport *viewport)
{
  JsonArray *cells = ponder_json_array (ponder_run_fault (run), "cells");

  for (guint i = 0; i < ponder_json_length (cells); i++)
    ponder_viewport_mark_fault (viewport, cr, ponder_node_cell (json_array_get_element (cells, i)));
}

void
ponder_run_mark_nodes (PonderRun *run, PonderDiagram *diagram)
{
  JsonArray *names = ponder_json_array (ponder_run_fault (run), "names");

  for (guint i = 0; !diagram->is_too_large && i < ponder_json_length (names); i++)
    {
      const char *name = ponder_node_string (json_array_get_element (names, i));
      guint32 node = name != NULL ? ponder_diagram_find_node (diagram, name) : PONDER_DIAGRAM_NONE;

      if (node == PONDER_DIAGRAM_NONE)
        continue;
      diagram->nodes[node].tone = PONDER_TONE_BAD;
      diagram->nodes[node].is_faulty = TRUE;
    }
}
