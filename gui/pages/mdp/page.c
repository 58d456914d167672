/* The MDP page. */
#include <math.h>

#include "common/problems/mdp/description.h"
#include "common/problems/mdp/file.h"
#include "gui/pages/mdp/picture.h"
#include "gui/shell/diagram-page.h"
#include "gui/widgets/listing.h"

#define PONDER_TYPE_MDP_PAGE (ponder_mdp_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderMdpPage, ponder_mdp_page, PONDER, MDP_PAGE, PonderDiagramPage)

struct _PonderMdpPage
{
  PonderDiagramPage parent;
  PonderMdp *mdp;
  PonderMdpScene scene;
  PonderListing *table;
};

G_DEFINE_FINAL_TYPE (PonderMdpPage, ponder_mdp_page, PONDER_TYPE_DIAGRAM_PAGE)

static void
drop_process (PonderMdpPage *self)
{
  ponder_mdp_scene_clear (&self->scene);
  g_clear_pointer (&self->mdp, ponder_mdp_free);
}

/* Chances that do not add up are only a warning here, since edits pass through such states. */
static PonderDiagram *
read_process (PonderDiagramPage *page, PonderReader *reader, GError **error)
{
  PonderMdpPage *self = PONDER_MDP_PAGE (page);
  PonderMdp *mdp = ponder_mdp_read (reader, error);
  g_autoptr (GError) fault = NULL;

  if (mdp == NULL)
    return NULL;
  if (!ponder_mdp_check (mdp, reader, &fault))
    g_ptr_array_add (ponder_reader_warnings (reader), g_strdup (fault->message));
  drop_process (self);
  ponder_mdp_scene_init (&self->scene, self->mdp = mdp);
  return ponder_mdp_diagram_new (mdp);
}

static gboolean
names_node (const PonderStatement *line, guint word)
{
  return word == 0 || word == 2;
}

/* From a state it makes an action, and from an action an outcome with the chance that it lacks. */
static void
connect_nodes (PonderDiagramPage *page, const PonderDiagramNode *tail, const char *head,
               gboolean is_new, GString *lines)
{
  const PonderDiagram *diagram = ponder_diagram_page_get_diagram (page);
  const PonderMdp *mdp = PONDER_MDP_PAGE (page)->mdp;
  const char *state = tail != NULL ? tail->name : head;

  if (tail != NULL && tail->is_minor)
    {
      const PonderMdpAction *action = &mdp->actions[tail - diagram->nodes - mdp->n_states];
      double lack = ponder_mdp_adds_up (action) ? 0 : MAX (0, 1 - action->total);

      g_string_printf (lines, "%s %s %s 0", tail->key, head, ponder_number_rounded (lack, 9).text);
      return;
    }
  for (guint i = 0; i == 0 || ponder_diagram_find_node (diagram, lines->str) != PONDER_DIAGRAM_NONE;
       i++)
    g_string_printf (lines, "%s go%.0u", state, i);
  g_string_append_printf (lines, " %s 1 0", head);
}

static PonderDigits
show_number (double value)
{
  return isnan (value) ? (PonderDigits){ "" } : ponder_number_rounded (value, 6);
}

static void
show_scene (PonderMdpPage *self)
{
  const PonderMdp *mdp = self->mdp;

  ponder_mdp_paint (ponder_diagram_page_get_diagram (&self->parent), &self->scene);
  ponder_run_mark_nodes (ponder_page_get_run (PONDER_PAGE (self)),
                         ponder_diagram_page_get_diagram (&self->parent));
  ponder_diagram_page_redraw (&self->parent);

  ponder_listing_begin (self->table, _ ("Values, with the policy in bold"));
  for (guint32 action = 0; action < MIN (mdp->n_actions, PONDER_LISTING_MAX_ROWS); action++)
    {
      guint32 state = mdp->actions[action].state;
      gboolean is_first = action == mdp->first_action[state];

      ponder_listing_add (
          self->table,
          (const char *[]){ is_first ? ponder_name_table_get (mdp->states, state) : "",
                            show_number (is_first ? self->scene.values[state] : NAN).text,
                            ponder_mdp_action_name (mdp, action),
                            show_number (self->scene.q[action]).text },
          self->scene.policy[state] == action ? 2 : PONDER_LISTING_NO_BOLD);
    }
  ponder_listing_end (self->table, mdp->n_actions);
  gtk_widget_set_visible (GTK_WIDGET (self->table), !isnan (self->scene.values[0]));
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  ponder_mdp_scene_from_result (&PONDER_MDP_PAGE (page)->scene, ponder_run_answer (run));
  show_scene (PONDER_MDP_PAGE (page));
}

static void
show_step (PonderPage *page, PonderStep step)
{
  ponder_mdp_scene_from_step (&PONDER_MDP_PAGE (page)->scene, step);
  show_scene (PONDER_MDP_PAGE (page));
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *params = ponder_run_params (run);
  gulong count = (gulong) ponder_json_integer (ponder_run_result (run), "iterations", 0);
  PonderDigits digits = ponder_number_grouped ((gint64) count);
  g_autofree char *effort = g_strdup_printf (
      g_str_equal (ponder_json_string (params, "algorithm", ""), "policy-iteration")
          ? ngettext ("%s round", "%s rounds", count)
          : ngettext ("%s sweep", "%s sweeps", count),
      digits.text);

  return g_strdup_printf (ponder_json_member (params, "iterations") != NULL
                              ? _ ("The values after %s")
                              : _ ("Converged in %s"),
                          effort);
}

static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  g_autoptr (PonderReader) reader = ponder_still_open (job, NULL, error);
  g_autoptr (PonderMdp) mdp = reader != NULL ? ponder_mdp_read (reader, error) : NULL;
  PonderMdpScene scene;

  if (mdp == NULL)
    return FALSE;

  g_autoptr (PonderDiagram) diagram = ponder_mdp_diagram_new (mdp);
  ponder_mdp_scene_init (&scene, mdp);
  if (job->asks_step)
    ponder_mdp_scene_from_step (&scene, job->step);
  else
    ponder_mdp_scene_from_result (&scene, job->answer);
  ponder_mdp_paint (diagram, &scene);
  ponder_mdp_scene_clear (&scene);
  ponder_run_mark_nodes (job->run, diagram);
  return ponder_diagram_print (paper, diagram, reader, error);
}

static void
finalize (GObject *object)
{
  drop_process (PONDER_MDP_PAGE (object));
  G_OBJECT_CLASS (ponder_mdp_page_parent_class)->finalize (object);
}

static void
ponder_mdp_page_class_init (PonderMdpPageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "values", "state,value,action", .beside = "policy" },
    { "policy", "state,action" },
    { 0 },
  };
  static const PonderSlider sliders[] = { { "discount", 0, 1, 2 }, { 0 } };
  PonderDiagramPageClass *diagram = PONDER_DIAGRAM_PAGE_CLASS (class);
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  page->module = &ponder_mdp_module;
  page->group = PONDER_GROUP_PROBABILITY;
  page->introduction = N_ ("Rounded states lead to square actions, and those to their outcomes, "
                           "marked with chance and reward. Connect adds an action to a state, or "
                           "an outcome to an action. Double-click anything to change it.");
  page->file_name = "mdp.txt";
  page->answer_hint = N_ ("A state and its value on each line.");
  page->sliders = sliders;
  page->show_run = show_run;
  page->show_step = show_step;
  page->summarise = summarise;
  page->print_job = print_job;
  page->csv_layouts = csv_layouts;
  diagram->format = (PonderDiagramFormat){ ponder_mdp_syntax, names_node };
  diagram->read = read_process;
  diagram->connect = connect_nodes;
}

static void
ponder_mdp_page_init (PonderMdpPage *self)
{
  static const char *const headings[] = { N_ ("State"), "V", N_ ("Action"), "Q", NULL };

  self->table = ponder_listing_new (headings, "<><>");
  ponder_page_add_card (PONDER_PAGE (self), GTK_WIDGET (self->table));
}
