#include "gui/widgets/timeline.h"

#include <math.h>

/* A trace plays for about this long, unless that would be slower than the least pace. */
#define USUAL_SECONDS 4.0
#define LEAST_USUAL_PACE 4.0

struct _PonderTimeline
{
  AdwBin parent;
  GtkWidget *play;
  GtkAdjustment *position;
  GtkAdjustment *speed; /* the power of ten of the steps a second */
  guint n_steps, shown;
  guint tick;
  gint64 last_frame;
  gboolean is_resetting, has_own_speed;
};

G_DEFINE_FINAL_TYPE (PonderTimeline, ponder_timeline, ADW_TYPE_BIN)

static guint moved_signal;

guint
ponder_timeline_get_position (PonderTimeline *self)
{
  return (guint) gtk_adjustment_get_value (self->position);
}

static gboolean
is_at_end (PonderTimeline *self)
{
  return ponder_timeline_get_position (self) + 1 >= self->n_steps;
}

static void set_playing (PonderTimeline *self, gboolean is_playing);

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PonderTimeline *self = PONDER_TIMELINE (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds =
      self->last_frame > 0 ? fmin ((double) (now - self->last_frame) / G_USEC_PER_SEC, 0.25) : 0;

  self->last_frame = now;
  gtk_adjustment_set_value (self->position,
                            gtk_adjustment_get_value (self->position)
                                + seconds * pow (10, gtk_adjustment_get_value (self->speed)));
  if (is_at_end (self))
    set_playing (self, FALSE);
  return G_SOURCE_CONTINUE;
}

static void
set_playing (PonderTimeline *self, gboolean is_playing)
{
  const char *name = is_playing ? _ ("Stop Playing") : _ ("Play");

  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick =
      is_playing ? gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL) : 0;
  self->last_frame = 0;
  gtk_button_set_icon_name (GTK_BUTTON (self->play), is_playing ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (self->play, name);
  ponder_set_accessible_name (self->play, name);
}

static void
on_position (PonderTimeline *self)
{
  guint before = self->shown;

  self->shown = ponder_timeline_get_position (self);
  if (self->shown != before && !self->is_resetting)
    g_signal_emit (self, moved_signal, 0);
}

static void
on_speed (PonderTimeline *self)
{
  self->has_own_speed |= !self->is_resetting;
}

static gboolean
on_scrubbed (PonderTimeline *self)
{
  set_playing (self, FALSE);
  return FALSE;
}

gboolean
ponder_timeline_step (PonderTimeline *self, int steps)
{
  set_playing (self, FALSE);
  gtk_adjustment_set_value (self->position, (double) ponder_timeline_get_position (self) + steps);
  return self->n_steps > 0;
}

static void
on_step_action (GtkWidget *widget, const char *name, GVariant *steps)
{
  ponder_timeline_step (PONDER_TIMELINE (widget), g_variant_get_int32 (steps));
}

static void
on_play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PonderTimeline *self = PONDER_TIMELINE (widget);

  if (self->tick == 0 && is_at_end (self))
    gtk_adjustment_set_value (self->position, 0);
  set_playing (self, self->tick == 0);
}

void
ponder_timeline_reset (PonderTimeline *self, guint n_steps, gboolean play)
{
  guint last = MAX (n_steps, 1) - 1;

  self->is_resetting = TRUE;
  self->n_steps = n_steps;
  gtk_adjustment_configure (self->position, play ? 0 : last, 0, last, 1, MAX (1, n_steps / 10), 0);
  if (!self->has_own_speed && n_steps > 0)
    gtk_adjustment_set_value (self->speed,
                              log10 (fmax (LEAST_USUAL_PACE, n_steps / USUAL_SECONDS)));
  self->is_resetting = FALSE;
  gtk_widget_set_sensitive (GTK_WIDGET (self), n_steps > 0);
  set_playing (self, play && n_steps > 1);
}

static void
ponder_timeline_class_init (PonderTimelineClass *class)
{
  moved_signal = g_signal_new ("moved", PONDER_TYPE_TIMELINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "timeline.step", "i", on_step_action);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "timeline.play", NULL, on_play_action);
}

static GtkWidget *
add_button (GtkWidget *box, const char *name, const char *icon, int steps)
{
  GtkWidget *button = ponder_button_new (name, icon, NULL);

  if (steps != 0)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", steps);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button),
                                  steps != 0 ? "timeline.step" : "timeline.play");
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

static GtkWidget *
add_scale (GtkWidget *box, const char *name, GtkAdjustment *adjustment)
{
  GtkWidget *scale = gtk_scale_new (GTK_ORIENTATION_HORIZONTAL, adjustment);

  ponder_set_accessible_name (scale, name);
  gtk_widget_set_direction (scale, GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (box), scale);
  return scale;
}

static void
ponder_timeline_init (PonderTimeline *self)
{
  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 0, 0);

  self->position = gtk_adjustment_new (0, 0, 0, 1, 1, 0);
  self->speed = gtk_adjustment_new (1, 0, 6, 0.1, 1, 0);
  g_signal_connect_swapped (self->position, "value-changed", G_CALLBACK (on_position), self);
  g_signal_connect_swapped (self->speed, "value-changed", G_CALLBACK (on_speed), self);

  /* Time runs to the right in every script. */
  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  add_button (box, _ ("First Step"), "media-skip-backward-symbolic", -G_MAXINT);
  add_button (box, _ ("Step Back"), "go-previous-symbolic", -1);
  self->play = add_button (box, _ ("Play"), "media-playback-start-symbolic", 0);
  add_button (box, _ ("Step Forward"), "go-next-symbolic", 1);
  add_button (box, _ ("Last Step"), "media-skip-forward-symbolic", G_MAXINT);

  GtkWidget *scrubber = add_scale (box, _ ("Step"), self->position);
  gtk_widget_set_hexpand (scrubber, TRUE);
  g_signal_connect_swapped (scrubber, "change-value", G_CALLBACK (on_scrubbed), self);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("Speed"), "css-classes",
                                (const char *[]){ "dim-label", "caption", NULL }, NULL));
  gtk_widget_set_size_request (add_scale (box, _ ("Speed"), self->speed), 100, -1);
  adw_bin_set_child (ADW_BIN (self), box);
  ponder_timeline_reset (self, 0, FALSE);
}
