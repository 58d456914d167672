#include "gui/pages/cards/play.h"

#include "common/problems/cards/description.h"
#include "common/problems/cards/format.h"

#define HINT_SECONDS 10

struct _PonderCardsPlay
{
  PonderPage *page;
  PonderCardTable *table;
  const PonderDeal *deal;
  GArray *moves;
  PonderAsker *hints;
  GtkWidget *tools, *take_back;
};

/* Shows the position that the moves so far have led to. */
static void
show_position (PonderCardsPlay *self, const PonderDeal *position)
{
  guint count = self->moves->len;

  ponder_asker_forget (self->hints);
  ponder_page_clear_run (self->page);
  ponder_card_table_show (self->table, position, TRUE);
  gtk_widget_set_sensitive (self->take_back, count > 0);
  if (count == 0)
    return;
  if (ponder_deal_count_misplaced (position, ponder_card_table_get_goal (self->table)) == 0)
    ponder_card_table_say (self->table, ngettext ("Sorted in %u move", "Sorted in %u moves", count),
                           count);
  else
    ponder_card_table_say (self->table, ngettext ("%u move played", "%u moves played", count),
                           count);
}

static void
on_dropped (PonderCell from, PonderCell to, gpointer data)
{
  PonderCardsPlay *self = data;
  PonderDeal position = *ponder_card_table_get_deal (self->table);
  PonderCardMove move = { (guint) from.column, (guint) to.column };

  if (!ponder_deal_allows (&position, move))
    {
      ponder_card_table_say (self->table, _ ("%s cannot go on %s, whose number is not greater"),
                             ponder_card_name (ponder_deal_top (&position, move.from)).text,
                             ponder_card_name (ponder_deal_top (&position, move.to)).text);
      return;
    }
  ponder_deal_move (&position, move);
  g_array_append_val (self->moves, move);
  show_position (self, &position);
}

static void
on_take_back (PonderCardsPlay *self)
{
  PonderDeal position = *ponder_card_table_get_deal (self->table);
  PonderCardMove last = g_array_index (self->moves, PonderCardMove, self->moves->len - 1);

  ponder_deal_move (&position, (PonderCardMove){ last.to, last.from });
  g_array_set_size (self->moves, self->moves->len - 1);
  show_position (self, &position);
}

static void
on_start_again (PonderCardsPlay *self)
{
  ponder_cards_play_forget (self);
  show_position (self, self->deal);
}

static void
on_hint_asked (PonderCardsPlay *self)
{
  const PonderOption *goal = ponder_action_find_option (ponder_cards_module.actions, "goal");
  g_autofree char *text = ponder_deal_write (ponder_card_table_get_deal (self->table));
  g_autoptr (JsonObject) params = json_object_new ();
  JsonObject *file = json_object_new ();

  json_object_set_string_member (file, "text", text);
  json_object_set_object_member (params, "file", file);
  json_object_set_string_member (params, "goal",
                                 goal->choices[ponder_card_table_get_goal (self->table)].name);
  json_object_set_int_member (params, "time_limit", HINT_SECONDS);
  ponder_card_table_say (self->table, "%s", _ ("Thinking…"));
  ponder_asker_ask (self->hints, "solve", params);
}

static void
show_hint (PonderCardsPlay *self, JsonObject *result)
{
  const PonderDeal *position = ponder_card_table_get_deal (self->table);
  guint depth = (guint) ponder_json_integer (result, "depth", 0);

  if (depth == 0)
    {
      ponder_card_table_say (self->table, "%s", _ ("The cards are sorted already"));
      return;
    }

  /* A move is a pair of numbers, as a cell is. */
  JsonArray *actions = ponder_json_array (result, "actions");
  PonderCell first =
      ponder_node_cell (actions != NULL ? json_array_get_element (actions, 0) : NULL);
  PonderCardMove move = { (guint) first.row - 1, (guint) first.column - 1 };
  if (!ponder_deal_allows (position, move))
    return;
  ponder_card_table_show_hint (self->table, move);
  ponder_card_table_say (self->table,
                         ngettext ("Move %s to column %u. The goal is %u move away",
                                   "Move %s to column %u. The goal is %u moves away", depth),
                         ponder_card_name (ponder_deal_top (position, move.from)).text, move.to + 1,
                         depth);
}

static void
on_hint (PonderRun *run, gpointer data)
{
  PonderCardsPlay *self = data;
  JsonObject *result = ponder_run_result (run);
  JsonObject *error = ponder_json_object (ponder_run_record (run), "error");

  if (ponder_json_boolean (result, "solved"))
    show_hint (self, result);
  else if (ponder_json_boolean (result, "proved"))
    ponder_card_table_say (self->table, "%s",
                           self->moves->len > 0
                               ? _ ("The cards cannot be sorted from here. Take a move back")
                               : _ ("The cards cannot be sorted from here"));
  else
    ponder_card_table_say (
        self->table, "%s",
        ponder_json_string (error, "message", _ ("This position is too hard for a quick hint")));
}

static GtkWidget *
add_tool (PonderCardsPlay *self, const char *name, const char *icon,
          void (*clicked) (PonderCardsPlay *self))
{
  GtkWidget *button = ponder_button_new (name, icon, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked), self);
  gtk_box_append (GTK_BOX (self->tools), button);
  return button;
}

PonderCardsPlay *
ponder_cards_play_new (PonderPage *page, PonderCardTable *table, const PonderDeal *deal)
{
  PonderCardsPlay *self = g_memdup2 (&(PonderCardsPlay){ page, table, deal }, sizeof *self);

  self->moves = g_array_new (FALSE, FALSE, sizeof (PonderCardMove));
  self->hints = ponder_asker_new (&ponder_cards_module, on_hint, self);
  self->tools = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);
  add_tool (self, _ ("Hint"), NULL, on_hint_asked);
  self->take_back = add_tool (self, _ ("Take Back"), NULL, on_take_back);
  add_tool (self, _ ("Start Again"), "view-refresh-symbolic", on_start_again);
  return self;
}

void
ponder_cards_play_free (PonderCardsPlay *self)
{
  ponder_asker_free (self->hints);
  g_array_unref (self->moves);
  g_free (self);
}

GtkWidget *
ponder_cards_play_get_tools (PonderCardsPlay *self)
{
  return self->tools;
}

void
ponder_cards_play_take_table (PonderCardsPlay *self)
{
  static const PonderCardTableHandlers handlers = { on_dropped };

  ponder_card_table_set_handlers (self->table, &handlers, self);
}

void
ponder_cards_play_forget (PonderCardsPlay *self)
{
  ponder_asker_forget (self->hints);
  g_array_set_size (self->moves, 0);
  gtk_widget_set_sensitive (self->take_back, FALSE);
}
