#include "gui/pages/gridworld/walker.h"

#include <math.h>

#define MOVE_SECONDS 0.25
#define REST_MOVES 3 /* at a terminal, before the next episode */
#define DIGITS 4

struct _PonderGridWalker
{
  PonderPage *page;
  PonderBoard *board;
  const PonderGridValues *values;
  GtkWidget *card;
  guint tick;
  gint64 last_frame;
  gboolean has_asked;

  const PonderGrid *grid;
  PonderCell start;
  PonderRandom random;
  PonderGridAgent agent;
  PonderGridTrail trail; /* empty between episodes */
  double clock;          /* in moves, since the last one began */
  gint64 episodes;
  double sum;
};

static void
show_tally (PonderGridWalker *self)
{
  g_autoptr (GString) words = g_string_new (NULL);

  g_string_printf (words, _ ("Move %s from %s, with a return of %s."),
                   ponder_number_grouped (self->agent.moves).text,
                   ponder_cell_name (self->start).text,
                   ponder_number_rounded (self->agent.total, DIGITS).text);
  if (self->episodes > 0)
    g_string_append_printf (
        g_string_append_c (words, ' '),
        ngettext ("%s episode has averaged %s, and V is %s.",
                  "%s episodes have averaged %s, and V is %s.", (gulong) self->episodes),
        ponder_number_grouped (self->episodes).text,
        ponder_number_rounded (self->sum / (double) self->episodes, DIGITS).text,
        ponder_number_rounded (ponder_grid_values_at (self->values, self->grid, self->start),
                               DIGITS)
            .text);
  ponder_label_show (self->card, words->str);
}

static void
move (PonderGridWalker *self)
{
  PonderHeading action = ponder_grid_values_preference (self->values, self->grid, self->agent.cell);

  if (action == PONDER_N_HEADINGS)
    action = ponder_random_below (&self->random, PONDER_N_HEADINGS);
  if (!ponder_grid_agent_act (&self->agent, self->grid, &self->values->rules, action,
                              &self->random))
    {
      self->episodes++;
      self->sum += self->agent.total;
    }
  ponder_grid_trail_add (&self->trail, self->agent.cell);
  self->trail.action = action;
  self->trail.heading = self->agent.heading;
}

static void
advance (PonderGridWalker *self, double seconds)
{
  gboolean rests = ponder_grid_kind (self->grid, self->agent.cell) != PONDER_GRID_OPEN;

  self->clock += seconds / MOVE_SECONDS;
  if (self->trail.length > 0 && self->clock < 1 + (rests ? REST_MOVES : 0))
    return;
  if (self->trail.length == 0 || rests)
    {
      self->agent = ponder_grid_agent_new (self->grid, self->start);
      self->trail = (PonderGridTrail){ { self->start }, 1 };
    }
  else
    move (self);
  self->clock = 0;
  show_tally (self);
}

static gboolean
on_frame (GtkWidget *board, GdkFrameClock *clock, gpointer data)
{
  PonderGridWalker *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (ponder_page_get_run (self->page) == NULL && !self->has_asked)
    {
      self->has_asked = TRUE;
      ponder_page_preview (self->page);
    }
  if (ponder_grid_values_all (self->values) != NULL
      && ponder_grid_kind (self->grid, self->start) == PONDER_GRID_OPEN)
    {
      advance (self, (double) (now - self->last_frame) / G_USEC_PER_SEC);
      self->trail.share = (1 - cos (G_PI * fmin (self->clock, 1))) / 2;
      ponder_board_redraw (self->board);
    }
  self->last_frame = now;
  return G_SOURCE_CONTINUE;
}

static void
restart (PonderGridWalker *self)
{
  self->trail.length = 0;
  self->episodes = 0;
  self->sum = 0;
  self->has_asked = FALSE;
  ponder_label_show (self->card, NULL);
  ponder_board_redraw (self->board);
}

static void
on_toggled (GtkToggleButton *button, PonderGridWalker *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->board), self->tick);
  self->tick = gtk_toggle_button_get_active (button)
                   ? gtk_widget_add_tick_callback (GTK_WIDGET (self->board), on_frame, self, NULL)
                   : 0;
  restart (self);
}

PonderGridWalker *
ponder_grid_walker_new (PonderPage *page, PonderBoard *board, const PonderGridValues *values)
{
  PonderGridWalker *self = g_new (PonderGridWalker, 1);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Walk"), "tooltip-text",
                    _ ("Let an agent follow the arrows, from the cell that you inspect"), NULL);

  *self = (PonderGridWalker){ page, board, values, ponder_label_new (NULL, "padded"),
                              .random = ponder_random_new (g_random_int (), 0) };
  g_object_set_data_full (G_OBJECT (page), "walker", self, g_free);
  gtk_widget_add_css_class (self->card, "card");
  gtk_widget_set_visible (self->card, FALSE);
  ponder_set_accessible_name (button, _ ("Walk"));
  g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), self);
  ponder_page_add_tool (page, button);
  ponder_page_add_card (page, self->card);
  return self;
}

void
ponder_grid_walker_place (PonderGridWalker *self, const PonderGrid *grid, PonderCell start)
{
  self->grid = grid;
  self->start =
      ponder_grid_kind (grid, start) == PONDER_GRID_OPEN ? start : ponder_grid_find_start (grid);
  restart (self);
}

const PonderGridTrail *
ponder_grid_walker_trail (PonderGridWalker *self)
{
  return self->tick != 0 ? &self->trail : NULL;
}
