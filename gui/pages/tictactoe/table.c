#include "gui/pages/tictactoe/table.h"

#include "common/problems/tictactoe/description.h"
#include "common/problems/tictactoe/players.h"

/* Before the computer's move, so that the last one can be seen. */
#define PAUSE_MS 300

#define ADVICE_MS 400

/* A textbook player with no depth looks as far as this many leaves allow. */
#define AFFORDABLE_LEAVES 2e7

/* The first choice of player. The others are the algorithms. */
#define PERSON 0

struct _PonderTictactoeTable
{
  GtkBox parent;
  PonderPage *page;
  PonderTictactoe *board;
  PonderCell latest;
  GtkDropDown *players[2];
  GtkWidget *standing, *rule, *go;

  PonderAsker *mover, *adviser;
  guint pause;
  gboolean is_waiting; /* the computer, to be told to go on */
  gboolean wants_hint, shows_heat;
  JsonObject *advice; /* for this board, or NULL */
};

G_DEFINE_FINAL_TYPE (PonderTictactoeTable, ponder_tictactoe_table, GTK_TYPE_BOX)

static guint changed_signal;

static guint
get_player (PonderTictactoeTable *self, PonderMark side)
{
  return gtk_drop_down_get_selected (self->players[side == PONDER_MARK_O]);
}

static gboolean
is_open (PonderTictactoeTable *self)
{
  return ponder_tictactoe_status (self->board, NULL) == PONDER_TICTACTOE_OPEN;
}

static gboolean
is_computers_turn (PonderTictactoeTable *self)
{
  return is_open (self) && get_player (self, ponder_tictactoe_turn (self->board)) != PERSON;
}

static gboolean
is_thinking (PonderTictactoeTable *self)
{
  return is_computers_turn (self) && !self->is_waiting;
}

static int
count_persons (PonderTictactoeTable *self)
{
  return (get_player (self, PONDER_MARK_X) == PERSON)
         + (get_player (self, PONDER_MARK_O) == PERSON);
}

static char *
word_standing (PonderTictactoeTable *self)
{
  PonderTictactoeStatus status = ponder_tictactoe_status (self->board, NULL);
  PonderMark side =
      status == PONDER_TICTACTOE_OPEN ? ponder_tictactoe_turn (self->board) : (PonderMark) status;

  if (status == PONDER_TICTACTOE_DRAWN)
    return g_strdup (_ ("Draw"));
  if (status == PONDER_TICTACTOE_OPEN)
    return g_strdup_printf (is_thinking (self) ? _ ("%c is thinking…") : _ ("%c to move"),
                            ponder_mark_letter (side));
  if (count_persons (self) == 1)
    return g_strdup (get_player (self, side) == PERSON ? _ ("You win!") : _ ("You lose"));
  return g_strdup_printf (_ ("%c wins"), ponder_mark_letter (side));
}

static void
show_standing (PonderTictactoeTable *self)
{
  g_autofree char *standing = word_standing (self);
  g_autofree char *rule = g_strdup_printf (
      self->board->exact ? _ ("Exactly %d in a row") : _ ("%d in a row"), self->board->win);
  const char *verb = self->is_waiting ? _ ("Continue") : _ ("Stop");

  gtk_label_set_text (GTK_LABEL (self->standing), standing);
  gtk_label_set_text (GTK_LABEL (self->rule), rule);
  gtk_widget_set_visible (self->go, is_computers_turn (self)
                                        && (self->is_waiting || count_persons (self) == 0));
  gtk_button_set_icon_name (GTK_BUTTON (self->go), self->is_waiting
                                                       ? "media-playback-start-symbolic"
                                                       : "media-playback-stop-symbolic");
  gtk_widget_set_tooltip_text (self->go, verb);
  ponder_set_accessible_name (self->go, verb);
  g_signal_emit (self, changed_signal, 0);
}

/* A question with the form's options. `algorithm` may be NULL, for the form's. NULL if an option is
 * bad, and the page then says so. */
static JsonObject *
make_question (PonderTictactoeTable *self, const char *algorithm)
{
  JsonObject *params = ponder_page_make_params (self->page, "move");

  if (params == NULL)
    return NULL;
  if (algorithm != NULL)
    json_object_set_string_member (params, "algorithm", algorithm);
  json_object_remove_member (params, "trace");
  json_object_remove_member (params, "output");
  json_object_remove_member (params, "values");
  if (ponder_json_member (params, "depth") == NULL
      && !g_str_equal (ponder_json_string (params, "algorithm", "engine"), "engine"))
    json_object_set_int_member (params, "depth",
                                ponder_tictactoe_depth_within (self->board, AFFORDABLE_LEAVES));
  return params;
}

static void
ask_for_advice (PonderTictactoeTable *self)
{
  gboolean is_wanted =
      (self->wants_hint || self->shows_heat) && is_open (self) && !is_thinking (self);
  g_autoptr (JsonObject) params = is_wanted ? make_question (self, NULL) : NULL;

  ponder_asker_forget (self->adviser);
  if (params == NULL)
    return;
  json_object_set_boolean_member (params, "values", self->shows_heat);
  if (ponder_json_member (params, "think_ms") == NULL)
    json_object_set_int_member (params, "think_ms", ADVICE_MS);
  ponder_asker_ask (self->adviser, "move", params);
}

static void
wait_to_be_told (PonderTictactoeTable *self)
{
  self->is_waiting = TRUE;
  show_standing (self);
}

static void
ask_for_move (gpointer data)
{
  PonderTictactoeTable *self = data;
  guint player = get_player (self, ponder_tictactoe_turn (self->board));
  g_autoptr (JsonObject) params =
      make_question (self, ponder_tictactoe_algorithms[player - 1].name);

  self->pause = 0;
  if (params != NULL)
    ponder_asker_ask (self->mover, "move", params);
  else
    wait_to_be_told (self);
}

/* After any change to the board or to the players. */
static void
go_on (PonderTictactoeTable *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_pointer (&self->advice, json_object_unref);
  self->wants_hint = FALSE;
  ponder_asker_forget (self->mover);
  if (is_thinking (self))
    self->pause = g_timeout_add_once (PAUSE_MS, ask_for_move, self);
  ask_for_advice (self);
  show_standing (self);
}

static void
make_move (PonderTictactoeTable *self, PonderCell cell)
{
  ponder_tictactoe_play (self->board, cell);
  self->latest = cell;
  self->is_waiting = FALSE;
  ponder_page_edited (self->page);
  go_on (self);
}

/* NULL for a question that came to nothing, and the page then says why. */
static JsonObject *
get_answer (PonderTictactoeTable *self, PonderRun *run)
{
  JsonObject *record = ponder_run_record (run);

  if (ponder_tictactoe_contains (self->board, ponder_json_cell (ponder_run_result (run), "move")))
    return ponder_run_result (run);
  ponder_page_complain (self->page,
                        ponder_json_string (ponder_json_object (record, "error"), "message",
                                            ponder_state_label (ponder_record_state (record))));
  return NULL;
}

static void
on_moved (PonderRun *run, gpointer self)
{
  JsonObject *answer = get_answer (self, run);

  if (answer != NULL)
    make_move (self, ponder_json_cell (answer, "move"));
  else
    wait_to_be_told (self);
}

static void
on_advised (PonderRun *run, gpointer data)
{
  PonderTictactoeTable *self = data;
  JsonObject *answer = get_answer (self, run);

  g_clear_pointer (&self->advice, json_object_unref);
  self->advice = answer != NULL ? json_object_ref (answer) : NULL;
  show_standing (self);
  if (answer == NULL || !self->wants_hint)
    return;

  PonderCell move = ponder_json_cell (answer, "move");
  g_autofree char *hint = g_strdup_printf (_ ("Try %d,%d"), move.row, move.column);
  gtk_label_set_text (GTK_LABEL (self->standing), hint);
}

void
ponder_tictactoe_table_reset (PonderTictactoeTable *self, gboolean plays_on)
{
  self->latest = PONDER_NO_CELL;
  self->is_waiting = !plays_on;
  go_on (self);
}

void
ponder_tictactoe_table_play (PonderTictactoeTable *self, PonderCell cell)
{
  if (is_open (self) && !is_thinking (self)
      && ponder_tictactoe_at (self->board, cell) == PONDER_MARK_NONE)
    make_move (self, cell);
}

/* Undoes the last edit if that was a move, and not the opening of a file or a new game. */
static gboolean
undo_move (PonderTictactoeTable *self)
{
  PonderTictactoe after = *self->board;

  if (after.n_marks == 0)
    return FALSE;
  gtk_widget_activate_action (GTK_WIDGET (self->page), "page.undo", NULL);
  if (self->board->n_marks == after.n_marks - 1 && self->board->rows == after.rows
      && self->board->columns == after.columns)
    return TRUE;
  if (memcmp (self->board, &after, sizeof after) != 0)
    gtk_widget_activate_action (GTK_WIDGET (self->page), "page.redo", NULL);
  return FALSE;
}

void
ponder_tictactoe_table_take_back (PonderTictactoeTable *self)
{
  if (undo_move (self) && count_persons (self) == 1 && is_computers_turn (self))
    undo_move (self);
}

void
ponder_tictactoe_table_hint (PonderTictactoeTable *self)
{
  self->wants_hint = TRUE;
  ask_for_advice (self);
}

void
ponder_tictactoe_table_set_heat (PonderTictactoeTable *self, gboolean shows_heat)
{
  self->shows_heat = shows_heat;
  ask_for_advice (self);
  show_standing (self);
}

void
ponder_tictactoe_table_fill_scene (PonderTictactoeTable *self, PonderTictactoeScene *scene)
{
  ponder_tictactoe_scene_reset (scene, self->board, self->latest);
  if (self->wants_hint)
    ponder_tictactoe_scene_add_move (scene, self->advice, FALSE);
  if (self->shows_heat)
    ponder_tictactoe_scene_add_values (scene, self->advice);
}

static void
on_player_chosen (PonderTictactoeTable *self)
{
  self->is_waiting = FALSE;
  go_on (self);
}

static void
on_go (PonderTictactoeTable *self)
{
  self->is_waiting = !self->is_waiting;
  go_on (self);
}

static void
dispose (GObject *object)
{
  PonderTictactoeTable *self = PONDER_TICTACTOE_TABLE (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_pointer (&self->mover, ponder_asker_free);
  g_clear_pointer (&self->adviser, ponder_asker_free);
  g_clear_pointer (&self->advice, json_object_unref);
  G_OBJECT_CLASS (ponder_tictactoe_table_parent_class)->dispose (object);
}

static void
ponder_tictactoe_table_class_init (PonderTictactoeTableClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  changed_signal = g_signal_new ("changed", PONDER_TYPE_TICTACTOE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
add_player (PonderTictactoeTable *self, PonderMark side, const char *name, guint player)
{
  GtkStringList *labels = gtk_string_list_new ((const char *[]){ _ ("Person"), NULL });
  GtkWidget *chooser = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);

  for (const PonderChoice *choice = ponder_tictactoe_algorithms; choice->name != NULL; choice++)
    gtk_string_list_append (labels, _ (choice->label));
  self->players[side == PONDER_MARK_O] = GTK_DROP_DOWN (chooser);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (chooser), player);
  ponder_set_accessible_name (chooser, name);
  gtk_widget_set_valign (chooser, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (on_player_chosen), self);
  gtk_box_append (GTK_BOX (self),
                  ponder_label_new ((char[]){ ponder_mark_letter (side), '\0' }, "heading"));
  gtk_box_append (GTK_BOX (self), chooser);
}

static void
ponder_tictactoe_table_init (PonderTictactoeTable *self)
{
  GtkWidget *middle = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);

  self->mover = ponder_asker_new (&ponder_tictactoe_module, on_moved, self);
  self->adviser = ponder_asker_new (&ponder_tictactoe_module, on_advised, self);
  self->standing = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                 "css-classes", (const char *[]){ "title-3", NULL }, NULL);
  self->rule = g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "note", NULL }, NULL);
  gtk_box_append (GTK_BOX (middle), self->standing);
  gtk_box_append (GTK_BOX (middle), self->rule);
  self->go = ponder_button_new (_ ("Continue"), "media-playback-start-symbolic", NULL);
  g_signal_connect_swapped (self->go, "clicked", G_CALLBACK (on_go), self);

  add_player (self, PONDER_MARK_X, _ ("Player of X"), PERSON);
  gtk_box_append (GTK_BOX (self), middle);
  gtk_box_append (GTK_BOX (self), self->go);
  add_player (self, PONDER_MARK_O, _ ("Player of O"), 1 + PONDER_TICTACTOE_ENGINE);
}

PonderTictactoeTable *
ponder_tictactoe_table_new (PonderPage *page, PonderTictactoe *board)
{
  PonderTictactoeTable *self =
      g_object_new (PONDER_TYPE_TICTACTOE_TABLE, "spacing", 6, "margin-start", 12, "margin-end", 6,
                    "margin-top", 2, "margin-bottom", 2, NULL);

  self->page = page;
  self->board = board;
  g_signal_connect_object (page, "options-changed", G_CALLBACK (ask_for_advice), self,
                           G_CONNECT_SWAPPED);
  return self;
}
