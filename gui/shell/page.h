/* The frame that every problem's page shares: files, undo, options, running, the timeline, charts,
 * earlier runs, export and the checking of answers. A page adds its drawing and its editing.
 *
 * A module NAME has a subclass whose type is ponder_NAME_page_get_type(). The frame knows the
 * problem only as the text of its file, so all that `write` gives, `read` must take. */
#pragma once

#include "gui/shell/answer-csv.h"
#include "gui/shell/asker.h"
#include "gui/shell/exhibit.h"
#include "gui/shell/still.h"
#include "gui/widgets/form.h"

#define PONDER_TYPE_PAGE (ponder_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (PonderPage, ponder_page, PONDER, PAGE, AdwBin)

typedef enum
{
  PONDER_GROUP_SEARCH,
  PONDER_GROUP_CONSTRAINTS,
  PONDER_GROUP_GAMES,
  PONDER_GROUP_PROBABILITY,
  PONDER_GROUP_LEARNING,
  PONDER_GROUP_LAB,
} PonderGroup;

struct _PonderPageClass
{
  AdwBinClass parent_class;

  const PonderModule *module;
  PonderGroup group;
  const char *introduction; /* a sentence or two on the problem and on editing it, in N_() */
  const char *file_name;    /* to suggest for a problem that has none */
  const char *answer_hint;  /* what an answer to check looks like, in N_() */

  /* Both end with NULL. Run can start any of `actions`, by default the module's first. The page
   * opens on the first example of the first. `own_options` get no row in the form. */
  const char *const *actions;
  const char *const *own_options;

  /* Options that get a slider, which solves again as it moves. May be NULL. */
  const PonderSlider *sliders;

  /* Shows the problem in `reader`. A failure must leave the page as it was. */
  gboolean (*read) (PonderPage *self, PonderReader *reader, GError **error);
  char *(*write) (PonderPage *self);

  /* For a problem that is made of many files, and whose own text only lists them. Each file or
   * folder that is opened or dropped goes to `add_path`, as an edit, unless it has the extension of
   * `file_name`. Text that is pasted or dropped goes to `add_text`. Either may be NULL. */
  gboolean (*add_path) (PonderPage *self, const char *path, GError **error);
  void (*add_text) (PonderPage *self, const char *text);

  /* Whether a file that is opened with no page named is surely this page's. May be NULL. */
  gboolean (*claims_path) (const char *path);

  /* The problem to and from a job's parameters: by default, as the input `file`. Override them to
   * deal with `own_options`. `folder` is the job's, or NULL for an example. */
  void (*to_params) (PonderPage *self, const PonderAction *action, JsonObject *params);
  gboolean (*from_params) (PonderPage *self, JsonObject *params, const char *folder,
                           GError **error);

  /* Draws a run of the problem on screen, from scratch, or with NULL none. It is called again with
   * each new state, and when the trace has come. The run stays until the next call. It may be a
   * check: answer.h gives its answer and its fault. */
  void (*show_run) (PonderPage *self, PonderRun *run);

  /* Draws a live run's newest view. May be NULL. */
  void (*show_view) (PonderPage *self, JsonObject *view);

  /* Draws how things stand after this step of the run's trace. May be NULL. */
  void (*show_step) (PonderPage *self, PonderStep step);

  /* The headline of a run that is done, is no check, and whose answer is not no. */
  char *(*summarise) (PonderPage *self, PonderRun *run);

  /* Draws a job where there is no display, and so no page. One that has no picture gives FALSE with
   * no error. In a window, the frame exports the view's own drawings. */
  gboolean (*print_job) (PonderPaper *paper, const PonderStill *job, GError **error);
  gboolean names_own_charts; /* it heeds the job's `chart`, which is then no metric */

  /* A job's data as CSV: by these layouts, unless there is a function. Both may be NULL. */
  const PonderCsvLayout *csv_layouts;
  char *(*tabulate_job) (const PonderStill *job, GError **error);

  /* Changes what Export offers besides the run's charts, which is at first one PonderExhibit, the
   * picture. May be NULL. */
  void (*list_exhibits) (PonderPage *self, GArray *exhibits);
};

/* NULL with no error where the job has no data. */
char *ponder_page_class_tabulate (const PonderPageClass *class, const PonderStill *job,
                                  GError **error);

/* For a subclass's init: its picture, the controls in the bar above, and any card for the side. */
void ponder_page_set_view (PonderPage *self, GtkWidget *view);
void ponder_page_add_tool (PonderPage *self, GtkWidget *tool);
void ponder_page_add_card (PonderPage *self, GtkWidget *card);

/* Call it after each whole edit, such as a stroke. It makes a step for undo, and clears the run. */
void ponder_page_edited (PonderPage *self);

/* The same for an edit that changes the text and not the problem, such as where a node is drawn.
 * The run stays, and so do the earlier ones. */
void ponder_page_rearranged (PonderPage *self);

/* Takes the run off the screen, as an edit begins. A job that is live goes on, on the Jobs page. */
void ponder_page_clear_run (PonderPage *self);

/* The problem and the options of the form, for any action that the page offers, or for NULL the
 * chosen one. With a bad option it says so on the page, and gives NULL. */
JsonObject *ponder_page_make_params (PonderPage *self, const char *action);

/* Sets an option, as it would be typed, in every form that has it. The page emits "options-changed"
 * for this, and for the user's own edits. */
void ponder_page_set_option (PonderPage *self, const char *name, const char *typed);

/* Where Run would train, chooses the page's first action instead, so that a model can be used. */
void ponder_page_leave_training (PonderPage *self);

/* What the form names for files, or NULL for UTF-8. */
char *ponder_page_get_encoding (PonderPage *self);

/* Runs without history, and shows the outcome when it comes: for sliders. */
void ponder_page_preview (PonderPage *self);

/* The run on screen, or NULL. */
PonderRun *ponder_page_get_run (PonderPage *self);

/* Stops the timeline at that step of the run's trace. */
void ponder_page_seek (PonderPage *self, guint index);

/* Shows a problem given as text, such as a generator's, as an edit. */
void ponder_page_take_text (PonderPage *self, const char *name, const char *text);

/* Says what went wrong above the picture, until the next edit or run. NULL takes it away. */
void ponder_page_complain (PonderPage *self, const char *message);

/* The rest is for the window. */
gboolean ponder_page_open_file (PonderPage *self, const char *path);
void ponder_page_open_job (PonderPage *self, JsonObject *record);

/* Opens the job that was live on this page when the window was last closed, if any. */
void ponder_page_find_job (PonderPage *self);

/* Shows a problem whose edits are not saved, even one that another has since replaced, and gives
 * its name. NULL where there is none. */
const char *ponder_page_show_unsaved (PonderPage *self);

/* Asks for a name if it needs one. If it succeeds it calls `then`, if any, with its window. */
void ponder_page_save (PonderPage *self, void (*then) (GtkWindow *window));

gboolean ponder_page_type_can_open (GType type, const char *path);
