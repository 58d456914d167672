/* The Graph page. */
#include "common/problems/graph/description.h"
#include "common/problems/graph/steps.h"
#include "gui/pages/graph/picture.h"
#include "gui/shell/diagram-page.h"
#include "gui/widgets/listing.h"

#define MOST_NAMED 8

enum
{
  TOOL_START,
  TOOL_GOAL,
};

#define PONDER_TYPE_GRAPH_PAGE (ponder_graph_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderGraphPage, ponder_graph_page, PONDER, GRAPH_PAGE, PonderDiagramPage)

struct _PonderGraphPage
{
  PonderDiagramPage parent;
  PonderGraphFile *file;
  PonderListing *frontier;
};

G_DEFINE_FINAL_TYPE (PonderGraphPage, ponder_graph_page, PONDER_TYPE_DIAGRAM_PAGE)

static PonderDiagram *
read_graph (PonderDiagramPage *page, PonderReader *reader, GError **error)
{
  PonderGraphPage *self = PONDER_GRAPH_PAGE (page);
  PonderGraphFile *file = ponder_graph_file_read (reader, error);

  if (file == NULL)
    return NULL;
  g_clear_pointer (&self->file, ponder_graph_file_free);
  return ponder_graph_diagram_new (self->file = file);
}

static const PonderSyntax *
get_syntax (const char *text)
{
  return &ponder_graph_syntax;
}

static guint
count_needed (const PonderStatement *line)
{
  return line->sign == NULL && ponder_statement_starts (line, "goal") ? 2 : 0;
}

static gboolean
names_node (const PonderStatement *line, guint word)
{
  return line->sign != NULL ? word < 2 : word == 1 || (word > 1 && count_needed (line) > 0);
}

static char *
offer_line (const PonderDiagramNode *node)
{
  return g_strdup_printf ("h %s 0", node->name);
}

/* A new edge goes both ways if the last one does. */
static void
connect_nodes (PonderDiagramPage *page, const PonderDiagramNode *tail, const char *head,
               gboolean is_new, GString *lines)
{
  const PonderGraphFile *file = PONDER_GRAPH_PAGE (page)->file;
  gboolean goes_both_ways =
      file->edges->len > 0 && ponder_graph_file_edge (file, file->edges->len - 1)->goes_both_ways;

  if (tail == NULL)
    g_string_printf (lines, "h %s 0", head);
  else
    g_string_printf (lines, "%s %s %s 1", tail->name, goes_both_ways ? "--" : "->", head);
}

/* Takes `name` off a line of goals. */
static void
drop_goal (const PonderStatement *line, const char *name, PonderRewrite *rewrite)
{
  g_autoptr (GString) kept = g_string_new ("goal");
  guint n_kept = 0;

  for (guint i = 1; i < line->n_words; i++)
    if (line->words[i].length != strlen (name) || !g_str_has_prefix (line->words[i].text, name))
      {
        g_string_append_len (g_string_append_c (kept, ' '), line->words[i].text,
                             (gssize) line->words[i].length);
        n_kept++;
      }
  if (n_kept + 1 < line->n_words)
    ponder_rewrite_set_line (rewrite, (gssize) line->offset, n_kept > 0 ? kept->str : "");
}

static void
use_tool (PonderDiagramPage *page, guint tool, guint32 node, PonderRewrite *rewrite)
{
  const PonderGraphFile *file = PONDER_GRAPH_PAGE (page)->file;
  const char *name = ponder_name_table_get (file->names, node);
  const char *keyword = tool == TOOL_START ? "start" : "goal";
  g_autofree char *statement = g_strjoin (" ", keyword, name, NULL);
  g_auto (PonderStatement) line =
      ponder_statement_begin (ponder_diagram_page_get_text (page), &ponder_graph_syntax);

  if (tool == TOOL_START ? file->start == PONDER_NO_NAME
                         : !ponder_graph_file_node (file, node)->is_goal)
    ponder_rewrite_set_line (rewrite, -1, statement);
  while (ponder_statement_next (&line))
    {
      if (line.sign != NULL || !ponder_statement_starts (&line, keyword))
        continue;
      if (tool == TOOL_START)
        ponder_rewrite_set_line (rewrite, (gssize) line.offset, statement);
      else
        drop_goal (&line, name, rewrite);
    }
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderGraphPage *self = PONDER_GRAPH_PAGE (page);

  ponder_graph_paint_run (ponder_diagram_page_get_diagram (&self->parent), self->file,
                          run != NULL ? ponder_run_params (run) : NULL, ponder_run_answer (run));
  ponder_run_mark_nodes (run, ponder_diagram_page_get_diagram (&self->parent));
  gtk_widget_set_visible (GTK_WIDGET (self->frontier), FALSE);
  ponder_diagram_page_redraw (&self->parent);
}

static void
show_step (PonderPage *page, PonderStep step)
{
  PonderGraphPage *self = PONDER_GRAPH_PAGE (page);
  PonderGraphWaiting waiting = ponder_graph_step_frontier (step);

  ponder_graph_paint_step (ponder_diagram_page_get_diagram (&self->parent), self->file,
                           ponder_run_params (ponder_page_get_run (page)), step);
  ponder_diagram_page_redraw (&self->parent);

  ponder_listing_begin (self->frontier, _ ("The frontier, in order of leaving"));
  for (gsize i = 0; i < waiting.n_listed; i++)
    ponder_listing_add (self->frontier,
                        (const char *[]){ waiting.nodes[i], waiting.parents[i],
                                          ponder_number_brief (waiting.costs[3 * i]).text,
                                          ponder_number_brief (waiting.costs[3 * i + 1]).text,
                                          ponder_number_brief (waiting.costs[3 * i + 2]).text },
                        i == 0 ? 0 : PONDER_LISTING_NO_BOLD);
  ponder_listing_end (self->frontier, waiting.n_waiting);
}

static const char *
get_name (JsonArray *names, guint index)
{
  const char *name = index < ponder_json_length (names)
                         ? ponder_node_string (json_array_get_element (names, index))
                         : NULL;

  return name != NULL ? name : "";
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  JsonArray *path = ponder_json_array (result, "path");
  JsonArray *edge = ponder_json_array (result, "inconsistent_edge");
  const char *node = ponder_json_string (result, "inadmissible_node", NULL);
  guint length = ponder_json_length (path);
  GString *words = g_string_new (length > 0 ? NULL : _ ("Path found"));

  for (guint i = 0; i < length; i++)
    if (i < MOST_NAMED || i + 1 == length)
      g_string_append_printf (words, "%s%s",
                              i == 0           ? ""
                              : i > MOST_NAMED ? " → … → "
                                               : " → ",
                              get_name (path, i));
  if (node != NULL)
    g_string_append_printf (words, _ ("\nh is not admissible at %s"), node);
  else if (edge != NULL)
    g_string_append_printf (words, _ ("\nh is admissible, but not consistent on %s → %s"),
                            get_name (edge, 0), get_name (edge, 1));
  return g_string_free (words, FALSE);
}

static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  g_autoptr (PonderReader) reader = ponder_still_open (job, NULL, error);
  g_autoptr (PonderGraphFile) file = reader != NULL ? ponder_graph_file_read (reader, error) : NULL;

  if (file == NULL)
    return FALSE;

  g_autoptr (PonderDiagram) diagram = ponder_graph_diagram_new (file);
  if (job->step.trace != NULL)
    ponder_graph_paint_step (diagram, file, job->params, job->step);
  else
    ponder_graph_paint_run (diagram, file, job->params, job->answer);
  ponder_run_mark_nodes (job->run, diagram);
  return ponder_diagram_print (paper, diagram, reader, error);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_GRAPH_PAGE (object)->file, ponder_graph_file_free);
  G_OBJECT_CLASS (ponder_graph_page_parent_class)->finalize (object);
}

static void
ponder_graph_page_class_init (PonderGraphPageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "path", "step,node", 0 },
    { "order", "expansion,node", 1 },
    { 0 },
  };
  static const char *const tools[] = { N_ ("Start"), N_ ("Goal"), NULL };
  PonderDiagramPageClass *diagram = PONDER_DIAGRAM_PAGE_CLASS (class);
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  page->module = &ponder_graph_module;
  page->group = PONDER_GROUP_SEARCH;
  page->introduction = N_ ("Find a path from the start, at the arrowhead, to a goal, which has two "
                           "rims. Drag nodes about, join them with Connect, and double-click a "
                           "node or an edge to change it.");
  page->file_name = "graph.txt";
  page->answer_hint = N_ ("A path, such as S A G; or after “order:” the nodes expanded.");
  page->show_run = show_run;
  page->show_step = show_step;
  page->summarise = summarise;
  page->print_job = print_job;
  page->csv_layouts = csv_layouts;
  diagram->format = (PonderDiagramFormat){ get_syntax, names_node, count_needed };
  diagram->read = read_graph;
  diagram->connect = connect_nodes;
  diagram->offer_line = offer_line;
  diagram->tools = tools;
  diagram->use_tool = use_tool;
}

static void
ponder_graph_page_init (PonderGraphPage *self)
{
  static const char *const headings[] = { N_ ("Node"), N_ ("From"), "g", "h", "f", NULL };

  self->frontier = ponder_listing_new (headings, "<<>>>");
  ponder_page_add_card (PONDER_PAGE (self), GTK_WIDGET (self->frontier));
}
