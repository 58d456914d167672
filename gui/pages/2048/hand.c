#include "gui/pages/2048/hand.h"

#include "common/problems/2048/description.h"
#include "common/problems/2048/format.h"
#include "common/problems/2048/steps.h"
#include "common/protocol/registry.h"

/* A question has no Cancel. At this limit it answers from a lesser depth. */
#define ANSWER_SECONDS 5
#define MOST_WAITING_MOVES 8

typedef enum
{
  ROLE_PLAYER,
  ROLE_CHALLENGER, /* the player, against the adversary */
  ROLE_PLACER,
  ROLE_EDITOR,
} Role;

struct _Ponder2048Hand
{
  PonderPage *page;
  Ponder2048Stage *stage;
  guint role;
  Ponder2048Board board;
  guint score;
  gboolean lacks_tile; /* the board is as a move left it */
  gboolean is_aside, run_is_game;
  PonderRandom random;

  /* While the other side thinks, the stage is half a turn ahead, and the user's moves wait. */
  PonderAsker *opponent, *adviser;
  gboolean is_waiting;
  GQueue waiting_moves;

  GtkToggleButton *hints;
  GtkWidget *entry;
};

static Ponder2048Scene
get_scene (Ponder2048Hand *self)
{
  return *ponder_2048_stage_get_scene (self->stage);
}

/* Asks with the options of the form on screen if that has any for this side, or else with those of
 * the action's own form. */
static gboolean
ask (Ponder2048Hand *self, PonderAsker *asker, const char *name)
{
  const char *telling = g_str_equal (name, "move") ? "player" : "placer_depth";
  const PonderAction *action = ponder_module_find_action (&ponder_2048_module, name, NULL);
  g_autoptr (JsonObject) options = ponder_page_make_params (self->page, NULL);
  g_autoptr (JsonObject) params = json_object_new ();
  g_autofree char *typed = ponder_2048_type (&ponder_2048_stage_get_scene (self->stage)->board);

  if (options != NULL && !json_object_has_member (options, telling))
    {
      json_object_unref (options);
      options = ponder_page_make_params (self->page, name);
    }
  if (options == NULL)
    return FALSE;
  for (const PonderOption *option = action->options; option->name != NULL; option++)
    if (json_object_has_member (options, option->name))
      json_object_set_member (params, option->name, json_object_dup_member (options, option->name));
  json_object_set_string_member (params, "board", typed);
  json_object_set_int_member (params, "time_limit", ANSWER_SECONDS);
  json_object_set_int_member (params, "seed", ponder_random_below (&self->random, G_MAXINT32));
  ponder_asker_ask (asker, name, params);
  return TRUE;
}

static void
stop_asking (Ponder2048Hand *self)
{
  ponder_asker_forget (self->opponent);
  ponder_asker_forget (self->adviser);
  g_queue_clear (&self->waiting_moves);
  self->is_waiting = FALSE;
}

static void
ask_for_hint (Ponder2048Hand *self)
{
  ponder_asker_forget (self->adviser);
  if (gtk_toggle_button_get_active (self->hints) && !self->is_aside && !self->is_waiting)
    ask (self, self->adviser, self->lacks_tile ? "place" : "move");
}

static void
prompt (Ponder2048Hand *self)
{
  static const char *const prompts[] = {
    [ROLE_PLAYER] = N_ ("Click the board, and slide the tiles with the arrow keys"),
    [ROLE_CHALLENGER] = N_ ("Your move. The adversary places every new tile"),
    [ROLE_PLACER] =
        N_ ("Click an empty cell for a 2, or right-click for a 4. At the cursor, type 2 or 4"),
    [ROLE_EDITOR] =
        N_ ("Click or + doubles a tile, right-click or − halves it, and Delete clears it"),
  };
  guint largest = ponder_2048_max_rank (&self->board);

  if (self->role != ROLE_EDITOR && largest > 0 && !ponder_2048_can_move (&self->board))
    ponder_2048_stage_say (self->stage, _ ("Game over, with a score of %s"),
                           ponder_number_grouped (self->score).text);
  else if (self->role == ROLE_PLAYER && largest >= PONDER_2048_WINNING_RANK)
    ponder_2048_stage_say (self->stage, _ ("You have made %u. The game goes on"),
                           ponder_2048_value (largest));
  else
    ponder_2048_stage_say (self->stage, "%s", _ (prompts[self->role]));
}

/* After any change to the position. */
static void
settle (Ponder2048Hand *self)
{
  g_autofree char *typed = ponder_2048_type (&self->board);

  gtk_editable_set_text (GTK_EDITABLE (self->entry), typed);
  prompt (self);
  ask_for_hint (self);
}

static void
show_position (Ponder2048Hand *self)
{
  Ponder2048Scene scene = ponder_2048_scene_new (&self->board, self->score);

  stop_asking (self);
  ponder_2048_stage_show (self->stage, &scene, FALSE);
  settle (self);
}

/* Shows a whole turn or edit, and makes it a step for undo. */
static void
commit (Ponder2048Hand *self, const Ponder2048Scene *scene, gboolean moves)
{
  self->board = scene->board;
  self->score = scene->score;
  self->lacks_tile = self->role == ROLE_PLACER && scene->move != PONDER_2048_N_MOVES;
  ponder_2048_stage_show (self->stage, scene, moves);
  ponder_page_edited (self->page);
  settle (self);
}

/* Shows half a turn, and asks for the other half. */
static void
await (Ponder2048Hand *self, const Ponder2048Scene *scene, const char *action)
{
  ponder_asker_forget (self->adviser);
  ponder_2048_stage_show (self->stage, scene, TRUE);
  self->is_waiting = ask (self, self->opponent, action);
  if (!self->is_waiting)
    show_position (self);
}

static void
take_run_away (Ponder2048Hand *self)
{
  if (!self->is_aside)
    return;

  Ponder2048Scene scene = get_scene (self);
  gboolean goes_on = self->run_is_game;
  ponder_page_clear_run (self->page);
  if (goes_on)
    {
      scene = ponder_2048_scene_new (&scene.board, scene.score);
      commit (self, &scene, FALSE);
    }
}

static void
on_moved (Ponder2048Move move, gpointer data)
{
  Ponder2048Hand *self = data;

  if (self->is_waiting)
    {
      if (self->waiting_moves.length < MOST_WAITING_MOVES)
        g_queue_push_tail (&self->waiting_moves, GUINT_TO_POINTER (move));
      return;
    }
  take_run_away (self);

  Ponder2048Scene scene = get_scene (self);
  if (!ponder_2048_slide (&scene.board, move).moved)
    return;
  ponder_2048_scene_slide (&scene, move);
  if (ponder_2048_max_rank (&scene.board) > PONDER_2048_MAX_RANK)
    ponder_2048_stage_say (self->stage, "%s", _ ("That would pass 131072, which no game can"));
  else if (self->role == ROLE_CHALLENGER)
    await (self, &scene, "place");
  else
    {
      ponder_2048_scene_put (&scene, ponder_2048_draw_tile (&scene.board, &self->random));
      commit (self, &scene, TRUE);
    }
}

/* The computer moves, where it can. */
static void
let_player_move (Ponder2048Hand *self, const Ponder2048Scene *scene)
{
  if (ponder_2048_can_move (&scene->board))
    await (self, scene, "move");
  else
    commit (self, scene, TRUE);
}

static void
on_pressed (guint cell, Ponder2048Press press, gpointer data)
{
  Ponder2048Hand *self = data;

  if (self->is_waiting)
    return;
  take_run_away (self);

  Ponder2048Scene scene = ponder_2048_scene_new (&self->board, self->score);
  guint8 *rank = &scene.board.ranks[cell];
  if (self->role == ROLE_EDITOR)
    {
      *rank = press == PONDER_2048_PRESS_FIRST    ? MIN (*rank + 1, PONDER_2048_MAX_RANK)
              : press == PONDER_2048_PRESS_SECOND ? MAX (*rank, 1) - 1
                                                  : 0;
      commit (self, &scene, FALSE);
    }
  else if (ponder_2048_count_empty (&scene.board) == 0)
    let_player_move (self, &scene);
  else if (*rank == 0 && press != PONDER_2048_PRESS_CLEAR)
    {
      ponder_2048_scene_put (
          &scene, (Ponder2048Tile){ (guint8) cell, press == PONDER_2048_PRESS_FIRST ? 1 : 2 });
      let_player_move (self, &scene);
    }
}

static const char *
word_failure (PonderRun *run)
{
  return ponder_json_string (ponder_json_object (ponder_run_record (run), "error"), "message",
                             NULL);
}

static void
on_reply (PonderRun *run, gpointer data)
{
  Ponder2048Hand *self = data;
  Ponder2048Scene scene = get_scene (self);
  Ponder2048Move move =
      ponder_2048_move_from_name (ponder_json_string (ponder_run_result (run), "move", NULL));
  Ponder2048Tile tile;

  self->is_waiting = FALSE;
  if (move != PONDER_2048_N_MOVES)
    {
      ponder_2048_scene_slide (&scene, move);
      commit (self, &scene, TRUE);
      ponder_2048_stage_say (self->stage, _ ("The player slid %s. Place a 2 or a 4"),
                             ponder_2048_move_label (move));
    }
  else if (ponder_2048_tile_from_json (ponder_run_result (run), &tile))
    {
      ponder_2048_scene_put (&scene, tile);
      commit (self, &scene, FALSE);
      if (ponder_2048_can_move (&self->board))
        ponder_2048_stage_say (self->stage, _ ("The adversary put a %u at %s. Your move"),
                               ponder_2048_value (tile.rank),
                               ponder_cell_name (ponder_2048_cell (tile.cell)).text);
    }
  else
    {
      show_position (self);
      ponder_page_complain (self->page, word_failure (run));
    }
  while (!self->is_waiting && self->waiting_moves.length > 0)
    on_moved (GPOINTER_TO_UINT (g_queue_pop_head (&self->waiting_moves)), self);
}

static void
on_hint (PonderRun *run, gpointer data)
{
  Ponder2048Hand *self = data;
  Ponder2048Scene scene = get_scene (self);
  Ponder2048Tile tile;

  ponder_2048_scene_take_values (&scene, ponder_run_result (run));
  ponder_2048_stage_show (self->stage, &scene, FALSE);
  if (scene.chosen != PONDER_2048_N_MOVES)
    ponder_2048_stage_say (self->stage, _ ("Hint: %s"), ponder_2048_move_label (scene.chosen));
  else if (ponder_2048_tile_from_json (ponder_run_result (run), &tile))
    ponder_2048_stage_say (self->stage, _ ("Hint: a %u at %s leaves the player least"),
                           ponder_2048_value (tile.rank),
                           ponder_cell_name (ponder_2048_cell (tile.cell)).text);
  else if (word_failure (run) != NULL)
    ponder_2048_stage_say (self->stage, "%s", word_failure (run));
}

static void
on_hints_toggled (Ponder2048Hand *self)
{
  take_run_away (self);
  if (!self->is_waiting)
    show_position (self);
  ponder_2048_stage_focus (self->stage);
}

/* The user's turn comes next, in whatever role. */
static void
begin_turn (Ponder2048Hand *self)
{
  Ponder2048Scene scene = ponder_2048_scene_new (&self->board, self->score);

  show_position (self);
  if (self->role == ROLE_PLACER && !self->lacks_tile)
    let_player_move (self, &scene);
  else if (self->role <= ROLE_CHALLENGER && self->lacks_tile)
    {
      ponder_2048_scene_put (&scene, ponder_2048_draw_tile (&scene.board, &self->random));
      commit (self, &scene, TRUE);
    }
  ponder_2048_stage_focus (self->stage);
}

static void
on_role_toggled (GtkToggleButton *button, Ponder2048Hand *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  gtk_widget_set_visible (self->entry, self->role == ROLE_EDITOR);
  ponder_2048_stage_use_cursor (self->stage, self->role >= ROLE_PLACER);
  take_run_away (self);
  begin_turn (self);
}

static void
start_from (Ponder2048Hand *self, const Ponder2048Board *board)
{
  Ponder2048Scene scene = ponder_2048_scene_new (board, 0);

  ponder_page_clear_run (self->page);
  commit (self, &scene, FALSE);
  begin_turn (self);
}

static void
on_new_game (Ponder2048Hand *self)
{
  Ponder2048Board board = ponder_2048_start (&self->random);

  start_from (self, &board);
}

static void
on_typed (Ponder2048Hand *self)
{
  g_autoptr (GError) error = NULL;
  Ponder2048Board board;

  if (!ponder_2048_parse (&board, gtk_editable_get_text (GTK_EDITABLE (self->entry)), &error))
    {
      g_prefix_error (&error, "%s: ", _ ("Position"));
      ponder_page_complain (self->page, error->message);
      return;
    }
  ponder_page_complain (self->page, NULL);
  start_from (self, &board);
}

static void
add_tools (Ponder2048Hand *self)
{
  static const char *const roles[] = { [ROLE_PLAYER] = N_ ("By Hand"),
                                       [ROLE_CHALLENGER] = N_ ("Against Placer"),
                                       [ROLE_PLACER] = N_ ("As Placer"),
                                       [ROLE_EDITOR] = N_ ("Edit"),
                                       NULL };
  GtkWidget *tools = ponder_tools_new (roles, &self->role);
  GtkWidget *new_game = ponder_button_new (_ ("New Game"), "view-refresh-symbolic", NULL);

  for (GtkWidget *tool = gtk_widget_get_first_child (tools); tool != NULL;
       tool = gtk_widget_get_next_sibling (tool))
    g_signal_connect (tool, "toggled", G_CALLBACK (on_role_toggled), self);
  self->hints = GTK_TOGGLE_BUTTON (gtk_toggle_button_new_with_label (_ ("Hints")));
  ponder_set_accessible_name (self->hints, _ ("Hints"));
  g_signal_connect_swapped (self->hints, "toggled", G_CALLBACK (on_hints_toggled), self);
  g_signal_connect_swapped (new_game, "clicked", G_CALLBACK (on_new_game), self);
  ponder_page_add_tool (self->page, tools);
  ponder_page_add_tool (self->page, GTK_WIDGET (self->hints));
  ponder_page_add_tool (self->page, new_game);

  self->entry = g_object_new (GTK_TYPE_ENTRY, "visible", FALSE, "margin-start", 12, "margin-end",
                              12, "margin-bottom", 8, "tooltip-text",
                              _ ("Type sixteen values, and press Enter"), NULL);
  ponder_set_accessible_name (self->entry, _ ("Position"));
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_typed), self);
  gtk_box_append (GTK_BOX (self->stage), self->entry);
}

Ponder2048Hand *
ponder_2048_hand_new (PonderPage *page, Ponder2048Stage *stage)
{
  static const Ponder2048StageHandlers handlers = { on_moved, on_pressed };
  Ponder2048Hand *self = g_memdup2 (&(Ponder2048Hand){ page, stage }, sizeof *self);

  self->random = ponder_random_new (g_random_int (), 0);
  self->board = ponder_2048_start (&self->random);
  self->opponent = ponder_asker_new (&ponder_2048_module, on_reply, self);
  self->adviser = ponder_asker_new (&ponder_2048_module, on_hint, self);
  add_tools (self);
  ponder_2048_stage_set_handlers (stage, &handlers, self);
  g_signal_connect_swapped (page, "options-changed", G_CALLBACK (ask_for_hint), self);
  show_position (self);
  return self;
}

void
ponder_2048_hand_free (Ponder2048Hand *self)
{
  g_signal_handlers_disconnect_by_data (self->page, self);
  ponder_asker_free (self->opponent);
  ponder_asker_free (self->adviser);
  g_queue_clear (&self->waiting_moves);
  g_free (self);
}

const Ponder2048Board *
ponder_2048_hand_get_board (Ponder2048Hand *self)
{
  return &self->board;
}

guint
ponder_2048_hand_get_score (Ponder2048Hand *self)
{
  return self->score;
}

void
ponder_2048_hand_set_position (Ponder2048Hand *self, const Ponder2048Board *board, guint score)
{
  self->board = *board;
  self->score = score;
  self->lacks_tile = self->role == ROLE_PLACER && ponder_2048_count_empty (board) > 0;
  show_position (self);
}

void
ponder_2048_hand_step_aside (Ponder2048Hand *self, gboolean is_game)
{
  stop_asking (self);
  self->is_aside = TRUE;
  self->run_is_game = is_game;
}

void
ponder_2048_hand_come_back (Ponder2048Hand *self)
{
  if (!self->is_aside)
    return;
  self->is_aside = FALSE;
  show_position (self);
}
