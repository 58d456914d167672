/* The CSP page. */
#include "common/problems/csp/description.h"
#include "common/problems/csp/file.h"
#include "gui/pages/csp/picture.h"
#include "gui/shell/diagram-page.h"
#include "gui/widgets/listing.h"

#define PONDER_TYPE_CSP_PAGE (ponder_csp_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderCspPage, ponder_csp_page, PONDER, CSP_PAGE, PonderDiagramPage)

struct _PonderCspPage
{
  PonderDiagramPage parent;
  PonderCspProblem *problem;
  PonderCspScene scene;
  PonderListing *domains;
};

G_DEFINE_FINAL_TYPE (PonderCspPage, ponder_csp_page, PONDER_TYPE_DIAGRAM_PAGE)

static void
drop_problem (PonderCspPage *self)
{
  ponder_csp_scene_clear (&self->scene);
  g_clear_pointer (&self->problem, ponder_csp_problem_free);
}

static PonderDiagram *
read_problem (PonderDiagramPage *page, PonderReader *reader, GError **error)
{
  PonderCspPage *self = PONDER_CSP_PAGE (page);
  PonderCspProblem *problem = ponder_csp_problem_read (reader, error);

  if (problem == NULL)
    return NULL;
  drop_problem (self);
  ponder_csp_scene_init (&self->scene, self->problem = problem);
  return ponder_csp_diagram_new (problem);
}

static const PonderSyntax *
get_syntax (const char *text)
{
  return &ponder_csp_syntax;
}

static gboolean
names_node (const PonderStatement *line, guint word)
{
  return (line->sign != NULL && line->sign->meaning != PONDER_CSP_COLON)
         || (word > 0 && word < line->n_before);
}

static guint
count_needed (const PonderStatement *line)
{
  if (line->sign == NULL)
    return 3; /* alldiff */
  return line->sign->meaning == PONDER_CSP_COLON && ponder_statement_starts (line, "var") ? 2 : 0;
}

/* A new variable gets the values of the one that it is joined to, or else of the first. */
static void
connect_nodes (PonderDiagramPage *page, const PonderDiagramNode *tail, const char *head,
               gboolean is_new, GString *lines)
{
  const PonderCspProblem *problem = PONDER_CSP_PAGE (page)->problem;
  const PonderCspDomain *domain = ponder_csp_problem_domain (
      problem, tail != NULL ? ponder_name_table_find (problem->variables, tail->name) : 0);
  g_auto (PonderStatement) line = ponder_statement_begin (
      ponder_diagram_page_get_text (page) + domain->line, &ponder_csp_syntax);
  PonderDigits room;

  if (is_new && ponder_statement_next (&line))
    {
      const char *values = strchr (line.words[line.n_before - 1].text, ':');
      g_string_printf (lines, "var %s %.*s%s", head,
                       (int) (line.text.text + line.text.length - values), values,
                       tail != NULL ? "\n" : "");
    }
  if (tail != NULL)
    g_string_append_printf (lines, "%s != %s", tail->name,
                            g_str_equal (tail->name, head)
                                ? ponder_csp_problem_spell (problem, domain->values[0], &room)
                                : head);
}

static void
list_domains (PonderCspPage *self, const char *current)
{
  guint32 n_variables = self->problem->domains->len;

  ponder_listing_begin (self->domains, _ ("Domains"));
  for (guint32 variable = 0; variable < MIN (n_variables, PONDER_LISTING_MAX_ROWS); variable++)
    {
      const char *name = ponder_name_table_get (self->problem->variables, variable);
      g_autofree char *values = ponder_csp_scene_spell (&self->scene, variable);

      ponder_listing_add (self->domains, (const char *[]){ name, values },
                          g_str_equal (name, current) ? 0 : PONDER_LISTING_NO_BOLD);
    }
  ponder_listing_end (self->domains, n_variables);
  ponder_diagram_page_redraw (&self->parent);
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderCspPage *self = PONDER_CSP_PAGE (page);

  ponder_csp_scene_show_run (&self->scene, ponder_diagram_page_get_diagram (&self->parent),
                             ponder_run_answer (run));
  ponder_run_mark_nodes (run, ponder_diagram_page_get_diagram (&self->parent));
  list_domains (self, "");
}

static void
show_step (PonderPage *page, PonderStep step)
{
  PonderCspPage *self = PONDER_CSP_PAGE (page);

  ponder_csp_scene_show_step (&self->scene, ponder_diagram_page_get_diagram (&self->parent), step);
  list_domains (self, ponder_step_string (step, "variable"));
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  gint64 count = ponder_json_integer (result, "count", -1);
  gint64 pruned = ponder_json_integer (result, "pruned", -1);

  if (pruned >= 0)
    return g_strdup_printf (ngettext ("Arc consistent, with %s value pruned",
                                      "Arc consistent, with %s values pruned", (gulong) pruned),
                            ponder_number_grouped (pruned).text);
  if (count < 0)
    return g_strdup (_ ("Solution found"));
  return g_strdup_printf (
      ponder_json_boolean (result, "complete")
          ? ngettext ("%s solution", "%s solutions", (gulong) count)
          : ngettext ("At least %s solution", "At least %s solutions", (gulong) count),
      ponder_number_grouped (count).text);
}

static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  g_autoptr (PonderReader) reader = ponder_still_open (job, NULL, error);
  g_autoptr (PonderCspProblem) problem =
      reader != NULL ? ponder_csp_problem_read (reader, error) : NULL;
  PonderCspScene scene;

  if (problem == NULL)
    return FALSE;

  g_autoptr (PonderDiagram) diagram = ponder_csp_diagram_new (problem);
  ponder_csp_scene_init (&scene, problem);
  ponder_csp_scene_show_run (&scene, diagram, job->answer);
  if (job->asks_step)
    ponder_csp_scene_show_step (&scene, diagram, job->step);
  ponder_csp_scene_clear (&scene);
  ponder_run_mark_nodes (job->run, diagram);
  return ponder_diagram_print (paper, diagram, reader, error);
}

static void
finalize (GObject *object)
{
  drop_problem (PONDER_CSP_PAGE (object));
  G_OBJECT_CLASS (ponder_csp_page_parent_class)->finalize (object);
}

static void
ponder_csp_page_class_init (PonderCspPageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "assignment", "variable,value" },
    { "domains", "variable,values" },
    { 0 },
  };
  static const char *const actions[] = { "solve", "count", "propagate", NULL };
  PonderDiagramPageClass *diagram = PONDER_DIAGRAM_PAGE_CLASS (class);
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  page->module = &ponder_csp_module;
  page->group = PONDER_GROUP_CONSTRAINTS;
  page->introduction = N_ (
      "Give each variable one of its values, so that every constraint holds. Drag variables about, "
      "join them with Connect, and double-click a variable or a constraint to change it.");
  page->file_name = "csp.txt";
  page->answer_hint = N_ ("A variable and its value on each line.");
  page->actions = actions;
  page->show_run = show_run;
  page->show_step = show_step;
  page->summarise = summarise;
  page->print_job = print_job;
  page->csv_layouts = csv_layouts;
  diagram->format = (PonderDiagramFormat){ get_syntax, names_node, count_needed };
  diagram->read = read_problem;
  diagram->connect = connect_nodes;
}

static void
ponder_csp_page_init (PonderCspPage *self)
{
  static const char *const headings[] = { N_ ("Variable"), N_ ("Values left"), NULL };

  self->domains = ponder_listing_new (headings, "<<");
  ponder_page_add_card (PONDER_PAGE (self), GTK_WIDGET (self->domains));
}
