#include "gui/pages/hmm/stage.h"

#include <math.h>

#include "gui/draw/plot.h"
#include "gui/pages/hmm/params.h"
#include "gui/pages/hmm/picture.h"

struct _PonderHmmStage
{
  GtkGrid parent;
  GtkWidget *diagram, *picture, *scrollbar, *holder;
  GtkWidget *lower; /* the picture and its scrollbar; a reference */
  GtkAdjustment *columns;

  const PonderHmm *model;
  PonderRun *training;     /* or NULL */
  PonderHmmReplay *replay; /* NULL where there is no sequence */
  PonderHmm *learnt;
};

G_DEFINE_FINAL_TYPE (PonderHmmStage, ponder_hmm_stage, GTK_TYPE_GRID)

static const PonderPalette *
paint_background (cairo_t *cr)
{
  ponder_set_colour (cr, ponder_palette_current ()->background);
  cairo_paint (cr);
  ponder_set_colour (cr, ponder_palette_current ()->faint_text);
  return ponder_palette_current ();
}

static void
draw_diagram (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PonderHmmStage *self = data;
  const PonderPalette *palette = paint_background (cr);
  const PonderHmmReplay *replay = self->replay;
  int lit = replay != NULL && self->training == NULL ? replay->state : -1;
  const PonderHmmCell *cell =
      lit >= 0 ? ponder_hmm_replay_cell (replay, (gsize) replay->position, (guint) lit) : NULL;

  if (self->learnt != NULL)
    ponder_draw_text (cr, 10, 14, (PonderTextStyle){ 13, .is_bold = TRUE }, _ ("Learnt"));
  ponder_hmm_draw_diagram (cr, palette, self->learnt != NULL ? self->learnt : self->model,
                           cell != NULL ? cell->from : -1, lit, width, height);
}

/* The best start's curve once there is one, and until then that of every start so far. */
static GArray *
make_curve (PonderRun *run)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (PonderPoint));
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (double));
  GArray *samples = ponder_run_samples (run);
  guint width = ponder_figures_count (ponder_run_action (run)->metrics);

  ponder_json_flatten (ponder_json_member (ponder_run_result (run), "log_likelihoods"), numbers);
  if (numbers->len > 0)
    ponder_json_flatten (ponder_json_member (ponder_run_result (run), "log_likelihood"), numbers);
  for (guint i = 0; i < numbers->len; i++)
    g_array_append_vals (points, &(PonderPoint){ i, g_array_index (numbers, double, i) }, 1);
  for (guint i = 0; numbers->len == 0 && i < samples->len; i += width)
    g_array_append_vals (points,
                         &(PonderPoint){ g_array_index (samples, double, i),
                                         g_array_index (samples, double, i + 1) },
                         1);
  return points;
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PonderHmmStage *self = data;
  const PonderPalette *palette = paint_background (cr);
  g_autoptr (GArray) curve = self->training != NULL ? make_curve (self->training) : NULL;

  if (curve != NULL && curve->len > 0)
    ponder_plot_draw (&(PonderPlot){ .x_label = _ ("Iteration"),
                                     .y_label = _ ("Log likelihood"),
                                     .points = (PonderPoint *) curve->data,
                                     .n_points = curve->len,
                                     .marked_x = NAN },
                      cr, palette, width, height);
  else if (self->replay != NULL)
    ponder_hmm_draw_trellis (cr, palette, self->replay,
                             (gsize) round (gtk_adjustment_get_value (self->columns)), width,
                             height);
  else
    ponder_draw_text (cr, width / 2.0, height / 2.0, (PonderTextStyle){ 15, 0.5, width - 20 },
                      _ ("Type a sequence of symbols below, or press Roll"));
}

static void
fit_scrollbar (PonderHmmStage *self, int width)
{
  double length =
      self->replay != NULL && self->training == NULL ? (double) self->replay->sequence.length : 0;
  double page = MIN (length, (double) ponder_hmm_count_columns (width));

  gtk_adjustment_configure (self->columns, gtk_adjustment_get_value (self->columns), 0, length, 1,
                            page, page);

  /* Hiding it would resize the picture while that is being laid out. */
  gtk_widget_set_opacity (self->scrollbar, page < length);
}

static void
redraw (PonderHmmStage *self)
{
  gtk_widget_queue_draw (self->diagram);
  gtk_widget_queue_draw (self->picture);
}

void
ponder_hmm_stage_show_learnt (PonderHmmStage *self, JsonObject *holder)
{
  g_clear_pointer (&self->learnt, ponder_hmm_free);
  self->learnt = self->training != NULL ? ponder_hmm_read_learnt (holder) : NULL;
  redraw (self);
}

const PonderHmm *
ponder_hmm_stage_get_learnt (PonderHmmStage *self)
{
  return self->learnt;
}

void
ponder_hmm_stage_show (PonderHmmStage *self, const PonderHmm *model,
                       const PonderHmmObservations *observations, guint index, PonderRun *run)
{
  self->model = model;
  self->training =
      run != NULL && (ponder_run_action (run)->flags & PONDER_ACTION_TRAINS) ? run : NULL;
  g_clear_pointer (&self->replay, ponder_hmm_replay_free);
  if (index < observations->count)
    self->replay = ponder_hmm_replay_new (model, observations->sequences[index], index, run);
  fit_scrollbar (self, gtk_widget_get_width (self->picture));
  if (self->replay != NULL && self->replay->faulty_at > 0)
    gtk_adjustment_clamp_page (self->columns, (double) self->replay->faulty_at - 3,
                               (double) self->replay->faulty_at + 2);
  ponder_hmm_stage_show_learnt (self, run == NULL                ? NULL
                                      : ponder_run_is_live (run) ? ponder_run_view (run)
                                                                 : ponder_run_result (run));
}

void
ponder_hmm_stage_show_step (PonderHmmStage *self, PonderStep step)
{
  if (self->replay == NULL)
    return;
  ponder_hmm_replay_show_step (self->replay, step);

  /* With the neighbours that the step draws on. */
  double position = (double) self->replay->position;
  gtk_adjustment_clamp_page (self->columns, position - 1, position + 2);
  redraw (self);
}

void
ponder_hmm_stage_cover (PonderHmmStage *self, GtkWidget *cover)
{
  adw_bin_set_child (ADW_BIN (self->holder), cover != NULL ? cover : self->lower);
}

static gboolean
on_scrolled (GtkAdjustment *columns, double across, double down)
{
  gtk_adjustment_set_value (columns, gtk_adjustment_get_value (columns) + across + down);
  return TRUE;
}

static void
finalize (GObject *object)
{
  PonderHmmStage *self = PONDER_HMM_STAGE (object);

  g_clear_pointer (&self->replay, ponder_hmm_replay_free);
  g_clear_pointer (&self->learnt, ponder_hmm_free);
  g_object_unref (self->lower);
  G_OBJECT_CLASS (ponder_hmm_stage_parent_class)->finalize (object);
}

static void
ponder_hmm_stage_class_init (PonderHmmStageClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
ponder_hmm_stage_init (PonderHmmStage *self)
{
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  self->diagram = ponder_drawing_new (_ ("State diagram"), draw_diagram, self);
  self->picture = ponder_drawing_new (_ ("Trellis"), draw_picture, self);
  self->columns = gtk_adjustment_new (0, 0, 0, 1, 0, 0);
  self->scrollbar =
      g_object_new (GTK_TYPE_SCROLLBAR, "adjustment", self->columns, "valign", GTK_ALIGN_END, NULL);
  self->lower = g_object_ref_sink (g_object_new (GTK_TYPE_OVERLAY, "child", self->picture, NULL));
  self->holder = g_object_new (ADW_TYPE_BIN, "child", self->lower, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (self->lower), self->scrollbar);
  gtk_widget_set_direction (self->scrollbar, GTK_TEXT_DIR_LTR);
  gtk_widget_add_controller (self->picture, wheel);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scrolled), self->columns);
  g_signal_connect_swapped (self->picture, "resize", G_CALLBACK (fit_scrollbar), self);
  g_signal_connect_swapped (self->columns, "value-changed", G_CALLBACK (gtk_widget_queue_draw),
                            self->picture);

  g_object_set (self, "row-homogeneous", TRUE, "column-homogeneous", TRUE, "vexpand", TRUE, NULL);
  gtk_grid_attach (GTK_GRID (self), self->diagram, 0, 0, 1, 2);
  gtk_grid_attach (GTK_GRID (self), self->holder, 0, 2, 1, 3);
}
