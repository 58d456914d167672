/* What the parts of the page's frame share: page.c lays it out, page-files.c keeps the problem,
 * page-runs.c runs it, and page-outcome.c says how that went. */
#pragma once

#include "gui/shell/document.h"
#include "gui/shell/page.h"
#include "gui/widgets/charts.h"
#include "gui/widgets/form.h"
#include "gui/widgets/timeline.h"

typedef struct
{
  PonderDocument *document;
  void (*after_save) (GtkWindow *window);
  PonderRun *run;
  gboolean plays_trace; /* the run was started here, so its trace plays when it comes */
  PonderAsker *previewer;
  GPtrArray *earlier; /* ended runs, to compare */

  GPtrArray *actions; /* those offered */
  GPtrArray *forms;   /* one for each of them */
  guint chosen;

  AdwWindowTitle *title;
  GtkWidget *pause, *complaint, *tools, *view, *words;
  PonderTimeline *timeline;
  GtkWidget *action_chooser, *form_holder, *outcome, *headline, *details, *progress, *warnings,
      *cards, *comparison;
  PonderCharts *charts;
} PonderPagePrivate;

PonderPagePrivate *ponder_page_private (PonderPage *self);
const PonderAction *ponder_page_chosen_action (PonderPage *self);

void ponder_page_files_class_init (PonderPageClass *class);
void ponder_page_files_init (PonderPage *self);
void ponder_page_open_example (PonderPage *self, const PonderAction *action, const char *name);

/* Shows the problem and the options of a job or an example. */
gboolean ponder_page_open_params (PonderPage *self, const PonderAction *action, JsonObject *params,
                                  const char *folder, const char *name);

void ponder_page_runs_class_init (PonderPageClass *class);
void ponder_page_runs_init (PonderPage *self);

/* The action "page.copy-command". */
void ponder_page_copy_command (GtkWidget *widget, const char *action, GVariant *parameter);

/* Brings the headline, the details and the bar up to date with the run. */
void ponder_page_show_outcome (PonderPage *self);

/* Adds the run to the earlier ones if it has ended, and shows those of the problem on screen. */
void ponder_page_note_run (PonderPage *self);
void ponder_page_show_earlier (PonderPage *self);

/* Gives the earlier runs of the text `before` to the text on screen. */
void ponder_page_carry_earlier (PonderPage *self, const char *before);
