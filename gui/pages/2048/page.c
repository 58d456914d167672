/* The 2048 page: one stage, which shows a game by hand, a run, or what many games came to. */
#include <math.h>

#include "common/problems/2048/description.h"
#include "common/problems/2048/format.h"
#include "common/problems/2048/steps.h"
#include "gui/pages/2048/hand.h"
#include "gui/pages/2048/picture.h"
#include "gui/pages/2048/replay.h"
#include "gui/pages/2048/tallies.h"
#include "gui/widgets/model-list.h"

/* Steps that come faster than this are not animated. */
#define QUICKEST_MOTION (70 * G_TIME_SPAN_MILLISECOND)

#define PRINTED_WIDTH 760
#define PRINTED_HEIGHT 500

#define PONDER_TYPE_2048_PAGE (ponder_2048_page_get_type ())
G_DECLARE_FINAL_TYPE (Ponder2048Page, ponder_2048_page, PONDER, 2048_PAGE, PonderPage)

struct _Ponder2048Page
{
  PonderPage parent;
  Ponder2048Stage *stage;
  Ponder2048Hand *hand;
  GtkCheckButton *starts_here;
  guint shown_step;
  gint64 shown_at;
};

G_DEFINE_FINAL_TYPE (Ponder2048Page, ponder_2048_page, PONDER_TYPE_PAGE)

static gboolean
is_of (PonderRun *run, const char *action)
{
  return g_str_equal (ponder_run_action (run)->name, action);
}

static gboolean
has_board (JsonObject *params)
{
  return ponder_json_member (params, "board") != NULL
         || ponder_json_member (params, "file") != NULL;
}

static gboolean
is_one_game (JsonObject *params)
{
  return ponder_json_integer (params, "games", 1) == 1;
}

/* The score of the board from which the run on screen began. */
static guint
get_first_score (Ponder2048Page *self)
{
  PonderRun *run = ponder_page_get_run (PONDER_PAGE (self));

  return has_board (ponder_run_params (run)) ? ponder_2048_hand_get_score (self->hand) : 0;
}

static gboolean
has_tallies (JsonObject *object)
{
  return ponder_json_length (ponder_json_array (ponder_json_object (object, "histogram"), "counts"))
         > 0;
}

static void
show_tallies (Ponder2048Page *self, JsonObject *tallies)
{
  ponder_2048_hand_step_aside (self->hand, FALSE);
  ponder_2048_stage_show_tallies (self->stage, tallies);
}

static Ponder2048Scene
make_answer (const Ponder2048Board *board, guint score, JsonObject *result)
{
  Ponder2048Scene scene = ponder_2048_scene_new (board, score);
  Ponder2048Tile tile;

  if (ponder_2048_tile_from_json (result, &tile))
    ponder_2048_scene_put (&scene, tile);
  ponder_2048_scene_take_values (&scene, result);
  return scene;
}

static void
show_answer (Ponder2048Page *self, JsonObject *result)
{
  Ponder2048Scene scene = make_answer (ponder_2048_hand_get_board (self->hand),
                                       ponder_2048_hand_get_score (self->hand), result);

  ponder_2048_stage_show (self->stage, &scene, FALSE);
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  Ponder2048Page *self = PONDER_2048_PAGE (page);

  ponder_2048_stage_yield_arrows (self->stage, run != NULL && ponder_run_trace (run) != NULL);
  if (run == NULL)
    {
      ponder_2048_hand_come_back (self->hand);
      return;
    }

  JsonObject *result = ponder_run_result (run);
  ponder_2048_hand_step_aside (self->hand, FALSE);
  ponder_2048_stage_say (self->stage, "%s",
                         is_of (run, "train") && ponder_run_is_live (run) ? _ (
                             "Training goes on if you close the window, and the curve will be here")
                                                                          : "");
  if (is_of (run, "train"))
    ponder_2048_stage_show_curve (self->stage, run);
  else if (!is_of (run, "play"))
    show_answer (self, result);
  else if (has_tallies (result)
           && !(is_one_game (ponder_run_params (run))
                && ponder_json_boolean (ponder_run_params (run), "trace")))
    show_tallies (self, result);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  Ponder2048Page *self = PONDER_2048_PAGE (page);
  Ponder2048Board board;

  if (has_tallies (view) && !is_one_game (ponder_run_params (ponder_page_get_run (page))))
    show_tallies (self, view);
  else if (ponder_2048_from_rows (&board, ponder_json_member (view, "board")))
    {
      Ponder2048Scene scene = ponder_2048_scene_new (
          &board, get_first_score (self) + (guint) ponder_json_integer (view, "score", 0));
      ponder_2048_stage_show (self->stage, &scene, FALSE);
    }
}

static void
show_step (PonderPage *page, PonderStep step)
{
  Ponder2048Page *self = PONDER_2048_PAGE (page);
  PonderRun *run = ponder_page_get_run (page);
  Ponder2048Scene scene = ponder_2048_scene_at (step, get_first_score (self));
  gint64 now = g_get_monotonic_time ();

  if (ponder_step_is (step, "end") && !is_one_game (ponder_run_params (run))
      && has_tallies (ponder_run_result (run)))
    {
      show_tallies (self, ponder_run_result (run));
      return;
    }
  ponder_2048_hand_step_aside (self->hand, is_of (run, "play"));
  ponder_2048_stage_show (self->stage, &scene,
                          step.index == self->shown_step + 1
                              && now - self->shown_at > QUICKEST_MOTION);
  ponder_2048_stage_say (self->stage, "%s",
                         is_of (run, "play") && !ponder_step_is (step, "end")
                             ? _ ("To take over from here, move with W, A, S or D, or swipe")
                             : "");
  self->shown_step = step.index;
  self->shown_at = now;
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  PonderDigits mean =
      ponder_number_grouped (llround (ponder_json_number (result, "mean_score", 0)));
  gint64 played = ponder_json_integer (result, "played", 0);

  if (is_of (run, "move"))
    return g_strdup_printf (_ ("Best move: %s"),
                            ponder_2048_move_label (ponder_2048_move_from_name (
                                ponder_json_string (result, "move", NULL))));
  if (is_of (run, "place"))
    return g_strdup_printf (_ ("Worst tile: a %d at %s"),
                            (int) ponder_json_integer (result, "tile", 0),
                            ponder_cell_name (ponder_json_cell (result, "cell")).text);
  if (is_of (run, "train"))
    return g_strdup_printf (_ ("The model scores %s"),
                            ponder_number_grouped (ponder_json_integer (result, "score", 0)).text);
  if (is_of (run, "apply"))
    return g_strdup_printf (_ ("The move scores %s"),
                            ponder_number_grouped (ponder_json_integer (result, "score", 0)).text);
  if (played == 1)
    return g_strdup_printf (_ ("The game scored %s"), mean.text);
  return g_strdup_printf (_ ("Mean score %s in %s games"), mean.text,
                          ponder_number_grouped (played).text);
}

static gboolean
read_position (PonderPage *page, PonderReader *reader, GError **error)
{
  Ponder2048Board board;
  guint score;

  if (!ponder_2048_read (&board, &score, reader, error))
    return FALSE;
  ponder_page_clear_run (page);
  ponder_2048_hand_set_position (PONDER_2048_PAGE (page)->hand, &board, score);
  return TRUE;
}

static char *
write_position (PonderPage *page)
{
  Ponder2048Hand *hand = PONDER_2048_PAGE (page)->hand;

  return ponder_2048_write (ponder_2048_hand_get_board (hand), ponder_2048_hand_get_score (hand));
}

static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  Ponder2048Page *self = PONDER_2048_PAGE (page);
  gboolean plays = g_str_equal (action->name, "play");
  g_autofree char *typed = ponder_2048_type (ponder_2048_hand_get_board (self->hand));

  if (plays ? gtk_check_button_get_active (self->starts_here)
            : ponder_action_find_option (action, "board") != NULL)
    json_object_set_string_member (params, "board", typed);

  /* Many games are for their histogram, which a replay of the first would hide. */
  if (plays && !is_one_game (params))
    json_object_remove_member (params, "trace");
}

static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  Ponder2048Page *self = PONDER_2048_PAGE (page);
  const char *typed = ponder_json_string (params, "board", NULL);
  Ponder2048Board board;

  if (ponder_json_member (params, "placer") != NULL)
    gtk_check_button_set_active (self->starts_here, has_board (params));
  if (typed == NULL)
    return PONDER_PAGE_CLASS (ponder_2048_page_parent_class)
        ->from_params (page, params, folder, error);
  if (!ponder_2048_parse (&board, typed, error))
    return FALSE;
  ponder_page_clear_run (page);
  ponder_2048_hand_set_position (self->hand, &board, 0);
  return TRUE;
}

static gboolean
open_position (const PonderStill *job, Ponder2048Board *board, guint *score, GError **error)
{
  g_autoptr (PonderReader) reader =
      ponder_still_open (job, ponder_json_string (job->params, "board", NULL), error);

  return reader != NULL && ponder_2048_read (board, score, reader, error);
}

/* A training has only its charts. */
static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  gboolean replays =
      job->asks_step
      || (job->step.trace != NULL && is_of (job->run, "play") && is_one_game (job->params));
  Ponder2048Layout layout = ponder_2048_lay_out (PRINTED_WIDTH, PRINTED_HEIGHT);
  Ponder2048Board board = { 0 };
  guint score = 0;

  if (has_board (job->params) ? !open_position (job, &board, &score, error)
                              : !replays && !has_tallies (job->answer))
    return FALSE;
  ponder_paper_begin (paper, PRINTED_WIDTH, PRINTED_HEIGHT);
  if (!replays && has_tallies (job->answer))
    {
      ponder_2048_draw_tallies (job->answer, paper->cr, paper->palette, paper->width,
                                paper->height);
      return TRUE;
    }
  if (is_of (job->run, "apply")
      && ponder_2048_from_rows (&board, ponder_json_member (job->answer, "board")))
    score += (guint) ponder_json_integer (job->answer, "score", 0);

  Ponder2048Scene scene =
      replays ? ponder_2048_scene_at (job->step, score) : make_answer (&board, score, job->answer);
  ponder_2048_draw (&scene, paper->cr, paper->palette, &layout, 1, PONDER_2048_NO_CELL);
  return TRUE;
}

static char *
word_model (const PonderLibraryEntry *entry)
{
  gint64 games;

  if (isnan (entry->score)
      || !ponder_parse_integer (ponder_json_string (entry->settings, "games", ""), -1, &games))
    return g_strdup (_ ("not scored"));
  return g_strdup_printf (_ ("%s, after %s games"), ponder_number_brief (entry->score).text,
                          ponder_number_grouped (games).text);
}

static void
on_model_chosen (PonderPage *page, const char *path)
{
  ponder_page_set_option (page, "player", "ntuple");
  ponder_page_set_option (page, "model", path);
  ponder_page_leave_training (page);
}

static void
dispose (GObject *object)
{
  g_clear_pointer (&PONDER_2048_PAGE (object)->hand, ponder_2048_hand_free);
  G_OBJECT_CLASS (ponder_2048_page_parent_class)->dispose (object);
}

static void
ponder_2048_page_class_init (Ponder2048PageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "games", "game,score,max_tile,moves", 1 },
    { "values", "move,value", .action = "move" },
    { "values", "cell,tile,value", PONDER_UNNUMBERED },
    { "board" },
    { 0 },
  };
  static const char *const actions[] = { "play", "move", "place", "train", NULL };
  static const char *const own_options[] = { "board", NULL };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  page->module = &ponder_2048_module;
  page->group = PONDER_GROUP_GAMES;
  page->introduction =
      N_ ("Slide all the tiles one way: two of a kind merge, and then a new 2 or 4 appears. Play "
          "by hand, or press Run to watch a player.");
  page->file_name = "board.txt";
  page->actions = actions;
  page->own_options = own_options;
  page->read = read_position;
  page->write = write_position;
  page->to_params = to_params;
  page->from_params = from_params;
  page->show_run = show_run;
  page->show_view = show_view;
  page->show_step = show_step;
  page->summarise = summarise;
  page->print_job = print_job;
  page->csv_layouts = csv_layouts;
}

static void
ponder_2048_page_init (Ponder2048Page *self)
{
  PonderPage *page = PONDER_PAGE (self);
  GtkWidget *starts_here = gtk_check_button_new_with_label (_ ("Start games from this board"));
  PonderModelList *models = ponder_model_list_new (ponder_2048_module.name, word_model);

  self->stage = g_object_new (PONDER_TYPE_2048_STAGE, NULL);
  self->hand = ponder_2048_hand_new (page, self->stage);
  self->starts_here = GTK_CHECK_BUTTON (starts_here);
  ponder_set_accessible_name (starts_here, gtk_check_button_get_label (self->starts_here));
  g_signal_connect_swapped (models, "chosen", G_CALLBACK (on_model_chosen), self);

  ponder_page_set_view (page, GTK_WIDGET (self->stage));
  ponder_page_add_card (page, starts_here);
  ponder_page_add_card (page, GTK_WIDGET (models));
}
