/* What the parts of the page's frame share: page.c lays it out, page-files.c keeps the problem,
 * page-runs.c runs it, page-outcome.c says how that went, page-check.c checks an answer to it, and
 * page-export.c makes files of what is shown. */
#pragma once

#include "gui/shell/document.h"
#include "gui/shell/page-rival.h"
#include "gui/widgets/charts.h"
#include "gui/widgets/check-pane.h"
#include "gui/widgets/form.h"
#include "gui/widgets/timeline.h"

typedef struct
{
  const PonderRivalHandlers *handlers; /* or NULL */
  PonderRun *run;                      /* or NULL */
} PonderRival;

typedef struct
{
  PonderDocument *document;
  void (*after_save) (GtkWindow *window);
  PonderRun *run;
  PonderRival rival;
  gboolean plays_trace; /* the run was started here, so its trace plays when it comes */
  PonderAsker *previewer;
  GPtrArray *earlier; /* ended runs, to compare */

  GPtrArray *actions; /* those offered */
  GPtrArray *forms;   /* one for each of them */
  guint chosen;

  AdwWindowTitle *title;
  GtkWidget *pause, *complaint, *tools, *view, *words;
  GtkWidget *steps; /* holds the words and the timeline */
  PonderTimeline *timeline;
  GtkWidget *action_chooser, *form_holder, *outcome, *headline, *details, *progress, *warnings,
      *cards, *comparison;
  PonderCharts *charts;

  GtkToggleButton *check_button; /* these two are NULL where the module has no check */
  PonderCheckPane *check_pane;

  GtkMenuButton *export_button;
  char *exported; /* the name of the exhibit whose file is being chosen */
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

/* Submits a job, and shows it. */
void ponder_page_start (PonderPage *self, const PonderAction *action, JsonObject *params);

void ponder_page_check_class_init (PonderPageClass *class);
void ponder_page_check_init (PonderPage *self);

/* NULL where the module has none. The next two need one. */
const PonderAction *ponder_page_check_action (PonderPage *self);

/* As ponder_page_make_params(), with the answer on screen. */
JsonObject *ponder_page_make_check_params (PonderPage *self);

/* Shows the answer that a job checked. */
void ponder_page_take_answer (PonderPage *self, JsonObject *params, const char *folder);

/* Opens the pane for a check, and closes it for any other run. */
void ponder_page_follow_checking (PonderPage *self);

void ponder_page_export_class_init (PonderPageClass *class);
GtkWidget *ponder_page_make_export_button (PonderPage *self);

/* The action "page.copy-command". */
void ponder_page_copy_command (GtkWidget *widget, const char *action, GVariant *parameter);

/* Brings the headline, the details and the bar up to date with the run. */
void ponder_page_show_outcome (PonderPage *self);

/* Adds the run to the earlier ones if it has ended, and shows those of the problem on screen. */
void ponder_page_note_run (PonderPage *self);
void ponder_page_show_earlier (PonderPage *self);

/* Gives the earlier runs of the text `before` to the text on screen. */
void ponder_page_carry_earlier (PonderPage *self, const char *before);
