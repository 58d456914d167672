#include "daemon/modules/csp/watch.h"

/* A step spells out this many of the values that it prunes, and all that remain if the problem has
 * no more than that. */
#define MOST_PRUNED_SPELT 16
#define MOST_VALUES_SPELT 100

typedef struct
{
  PonderJob *job;
  const PonderCspModel *model;
  guint64 n_revisions;
} Watch;

static const char *
spell (const PonderCspModel *model, guint32 variable, guint32 place, PonderDigits *room)
{
  return ponder_csp_problem_spell (
      model->problem, ponder_csp_problem_domain (model->problem, variable)->values[place], room);
}

static const char *
name_of (const PonderCspModel *model, guint32 variable)
{
  return ponder_name_table_get (model->problem->variables, variable);
}

void
ponder_csp_append_domain (GString *text, const PonderCspModel *model, guint32 variable)
{
  gsize start = text->len;
  PonderDigits room;

  for (guint32 place = 0; ponder_domains_seek (&model->csp->domains, variable, &place); place++)
    g_string_append (g_string_append (text, text->len > start ? " " : ""),
                     spell (model, variable, place, &room));
}

static void
write_domains (const PonderCspModel *model, PonderWriter *step)
{
  const PonderDomains *domains = &model->csp->domains;
  g_autoptr (GString) text = g_string_new (NULL);
  gsize n_values = domains->trail_length;

  for (guint32 i = 0; i < domains->n_variables && n_values <= MOST_VALUES_SPELT; i++)
    n_values += domains->sizes[i];
  if (n_values > MOST_VALUES_SPELT)
    return;

  ponder_write_begin_array (step, "domains");
  for (guint32 variable = 0; variable < domains->n_variables; variable++)
    {
      gboolean is_open = model->csp->values[variable] == PONDER_NO_VALUE;

      g_string_printf (text, is_open ? "%s {" : "%s = ", name_of (model, variable));
      ponder_csp_append_domain (text, model, variable);
      ponder_write_string (step, NULL, g_string_append (text, is_open ? "}" : "")->str);
    }
  ponder_write_end (step);
}

/* What is on the trail from `before` on. */
static void
write_pruning (const PonderCspModel *model, PonderWriter *step, gsize before)
{
  const PonderDomains *domains = &model->csp->domains;
  const PonderRemoval *trail = domains->trail;
  PonderDigits room;

  ponder_write_begin_array (step, "pruned");
  for (gsize i = before; i < domains->trail_length; i++)
    ponder_write_cell (step, NULL, (PonderCell){ (int) trail[i].variable, (int) trail[i].value });
  ponder_write_end (step);

  ponder_write_begin_array (step, "pruned_names");
  for (gsize i = before; i < MIN (domains->trail_length, before + MOST_PRUNED_SPELT); i++)
    {
      ponder_write_begin_array (step, NULL);
      ponder_write_string (step, NULL, name_of (model, trail[i].variable));
      ponder_write_string (step, NULL, spell (model, trail[i].variable, trail[i].value, &room));
      ponder_write_end (step);
    }
  ponder_write_end (step);
  if (domains->emptied != PONDER_NO_VARIABLE)
    ponder_write_string (step, "emptied", name_of (model, domains->emptied));
}

static void
write_constraint (const PonderCspModel *model, PonderWriter *step,
                  const PonderConstraint *constraint)
{
  const PonderCspRule *rule = ponder_csp_model_rule (constraint);
  g_autofree char *text = ponder_csp_problem_spell_rule (model->problem, rule);

  ponder_write_string (step, "constraint", text);
  ponder_write_integer (step, "rule", rule - ponder_csp_problem_rule (model->problem, 0));
}

static void
observe (const PonderBacktracking *search, const PonderCspStep *event)
{
  const Watch *self = search->data;
  const PonderCspModel *model = self->model;
  guint32 variable = event->choice.variable;
  PonderDigits room;

  if (!ponder_job_is_tracing (self->job))
    return;

  PonderWriter *step = ponder_job_begin_csp_step (self->job, search, event);
  ponder_write_integer (step, "assignments", (gint64) search->assignments);
  if (variable != PONDER_NO_VARIABLE)
    {
      ponder_write_string (step, "variable", name_of (model, variable));
      ponder_write_string (step, "value", spell (model, variable, event->value, &room));
      ponder_write_integer (step, "place", event->value);
    }
  if (event->event == PONDER_CSP_REJECT)
    write_constraint (model, step, event->broken);
  if (event->event == PONDER_CSP_START)
    write_pruning (model, step, 0);
  if (event->event == PONDER_CSP_ASSIGN)
    write_pruning (model, step, model->csp->domains.trail_length - event->n_pruned);
  if (event->event != PONDER_CSP_REJECT && event->event != PONDER_CSP_BACKTRACK)
    write_domains (model, step);
  ponder_job_end_step (self->job);
}

static void
measure (const PonderBacktracking *search, PonderMonitor *monitor)
{
  ponder_monitor_metric (monitor, "assignments", (double) search->assignments);
  ponder_monitor_metric (monitor, "depth", search->depth);
  ponder_monitor_metric (monitor, "count", (double) search->solutions);
}

PonderOutcome
ponder_csp_watch_search (PonderJob *job, PonderCspModel *model, PonderBacktracking *search)
{
  Watch watch = { job, model };

  search->observe = ponder_job_is_tracing (job) ? observe : NULL;
  search->measure = measure;
  search->data = &watch;

  PonderOutcome outcome = ponder_backtrack (search, model->csp);
  search->data = NULL;
  return outcome;
}

static gboolean
report_propagation (const Watch *self)
{
  const PonderCsp *csp = self->model->csp;

  ponder_monitor_metric (csp->monitor, "revisions", (double) self->n_revisions);
  ponder_monitor_metric (csp->monitor, "pruned", (double) csp->domains.trail_length);
  return ponder_monitor_report (csp->monitor, NAN);
}

/* With no constraint, this is the start. */
static void
trace_revision (const Watch *self, const PonderConstraint *constraint, gsize before,
                guint32 n_waiting)
{
  if (!ponder_job_is_tracing (self->job))
    return;

  PonderWriter *step = ponder_job_begin_step (self->job, constraint != NULL ? "revise" : "start");
  ponder_write_integer (step, "revisions", (gint64) self->n_revisions);
  ponder_write_integer (step, "waiting", n_waiting);
  if (constraint != NULL)
    write_constraint (self->model, step, constraint);
  write_pruning (self->model, step, before);
  if (constraint == NULL || self->model->csp->domains.trail_length > before)
    write_domains (self->model, step);
  ponder_job_end_step (self->job);
}

static void
on_revised (const PonderConstraint *constraint, gsize before, guint32 n_waiting, gpointer data)
{
  Watch *self = data;

  self->n_revisions++;
  trace_revision (self, constraint, before, n_waiting);
  if (ponder_monitor_due (self->model->csp->monitor))
    report_propagation (self);
}

PonderOutcome
ponder_csp_watch_propagation (PonderJob *job, PonderCspModel *model, guint64 *n_revisions)
{
  Watch watch = { job, model };

  trace_revision (&watch, NULL, 0, model->csp->n_constraints);
  model->csp->revised = on_revised;
  model->csp->data = &watch;

  gboolean is_alive = ponder_csp_make_consistent (model->csp, PONDER_NO_VARIABLE);
  gboolean is_finished = report_propagation (&watch);
  model->csp->revised = NULL;
  model->csp->data = NULL;
  *n_revisions = watch.n_revisions;
  return !is_alive ? PONDER_IMPOSSIBLE : is_finished ? PONDER_SOLVED : PONDER_STOPPED;
}
