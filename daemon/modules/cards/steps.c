#include "daemon/modules/cards/steps.h"

#include "common/problems/cards/description.h"
#include "common/problems/cards/format.h"

typedef struct
{
  PonderJob *job;
  PonderCardsSpace *space;
  const PonderSearch *search;
} Watcher;

static void
write_state (const Watcher *self, const guint64 *state, PonderWriter *writer)
{
  PonderDeal position;

  ponder_cards_space_unpack (self->space, state, &position);
  ponder_deal_write_table (&position, writer);
}

static void
write_view (PonderWriter *view, gpointer data)
{
  const Watcher *self = data;

  write_state (self, self->search->current, view);
}

static void
observe (const PonderSearchStep *step, gpointer data)
{
  static const char *const kinds[] = { [PONDER_SEARCH_ROUND] = "round",
                                       [PONDER_SEARCH_EXPANDED] = "expand",
                                       [PONDER_SEARCH_GOAL] = "goal" };
  const Watcher *self = data;
  const PonderSearch *search = self->search;
  const PonderStateSpace *space = ponder_cards_space_get (self->space);

  if (!ponder_job_is_tracing (self->job))
    return;

  PonderWriter *writer = ponder_job_begin_step (self->job, kinds[step->event]);
  ponder_write_string (writer, "algorithm", ponder_job_text (self->job, "algorithm"));
  ponder_write_integer (writer, "expanded", (gint64) search->expanded);
  ponder_write_integer (writer, "bound", search->bound);
  ponder_write_integer (writer, "g", step->depth);
  if (search->algorithm == PONDER_SEARCH_ASTAR || search->algorithm == PONDER_SEARCH_IDASTAR)
    ponder_write_integer (writer, "h", space->estimate (step->state, space->data));
  if (step->event == PONDER_SEARCH_EXPANDED)
    ponder_write_integer (writer, "children", step->n_children);
  write_state (self, step->state, writer);
  ponder_job_end_step (self->job);
}

PonderOutcome
ponder_cards_search_in_view (PonderJob *job, PonderCardsSpace *space, PonderSearch *search)
{
  Watcher self = { job, space, search };

  if (ponder_job_is_tracing (job) && ponder_job_choice (job, "steps") == PONDER_CARDS_ALL_STEPS)
    search->observe = observe;
  search->data = &self;
  ponder_job_set_view (job, write_view, &self);

  PonderOutcome outcome =
      ponder_search_run (search, ponder_cards_space_get (space), ponder_job_monitor (job));
  ponder_job_set_view (job, NULL, NULL);
  search->data = NULL;
  return outcome;
}

void
ponder_cards_trace_solution (PonderJob *job, const PonderDeal *deal, GArray *moves)
{
  PonderDeal position = *deal;

  for (guint i = 0; i <= moves->len && ponder_job_is_tracing (job); i++)
    {
      PonderWriter *step = ponder_job_begin_step (job, i > 0 ? "move" : "deal");
      ponder_write_integer (step, "depth", moves->len);
      if (i > 0)
        {
          PonderCardMove move = g_array_index (moves, PonderCardMove, i - 1);
          ponder_write_integer (step, "move", i);
          ponder_write_integer (step, "from", move.from + 1);
          ponder_write_integer (step, "to", move.to + 1);
          ponder_write_string (step, "card",
                               ponder_card_name (ponder_deal_top (&position, move.from)).text);
          if (ponder_deal_height (&position, move.to) > 0)
            ponder_write_string (step, "onto",
                                 ponder_card_name (ponder_deal_top (&position, move.to)).text);
          ponder_deal_move (&position, move);
        }
      ponder_deal_write_table (&position, step);
      ponder_job_end_step (job);
    }
}

void
ponder_cards_trace_exhausted (PonderJob *job, const PonderDeal *deal, const PonderSearch *search)
{
  if (!ponder_job_is_tracing (job))
    return;

  PonderWriter *step = ponder_job_begin_step (job, "exhausted");
  ponder_write_integer (step, "expanded", (gint64) search->expanded);
  ponder_deal_write_table (deal, step);
  ponder_job_end_step (job);
}
