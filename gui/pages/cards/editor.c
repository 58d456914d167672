#include "gui/pages/cards/editor.h"

#include "common/problems/cards/description.h"
#include "common/problems/cards/format.h"
#include "common/protocol/registry.h"

struct _PonderCardsEditor
{
  PonderPage *page;
  PonderCardTable *table;
  const PonderDeal *deal;
  GtkWidget *tools, *dealer;
  PonderForm *form; /* of `generate` */
  PonderAsker *deals;
};

static void
commit (PonderCardsEditor *self, const PonderDeal *deal)
{
  g_autofree char *text = ponder_deal_write (deal);

  ponder_page_take_text (self->page, _ ("Deal"), text);
}

static void
on_dropped (PonderCell from, PonderCell to, gpointer data)
{
  PonderDeal deal = *((PonderCardsEditor *) data)->deal;
  PonderCard card = ponder_deal_remove (&deal, (guint) from.column, (guint) from.row);

  ponder_deal_insert (&deal, (guint) to.column, (guint) to.row, card);
  commit (data, &deal);
}

static void
on_deleted (PonderCell place, gpointer data)
{
  PonderDeal deal = *((PonderCardsEditor *) data)->deal;

  ponder_deal_remove (&deal, (guint) place.column, (guint) place.row);
  commit (data, &deal);
}

static void
on_remove_card (PonderCardsEditor *self)
{
  if (ponder_card_table_get_held (self->table).row >= 0)
    on_deleted (ponder_card_table_get_held (self->table), self);
  else
    ponder_card_table_say (self->table, "%s", _ ("First click the card to remove"));
}

static void
put_on_shortest (PonderDeal *deal, PonderCard card)
{
  guint shortest = 0;

  for (guint column = 1; column < deal->n_columns; column++)
    if (ponder_deal_height (deal, column) < ponder_deal_height (deal, shortest))
      shortest = column;
  ponder_deal_insert (deal, shortest, ponder_deal_height (deal, shortest), card);
}

static void
on_card_typed (PonderCardsEditor *self, GtkEditable *entry)
{
  const char *typed = gtk_editable_get_text (entry);
  PonderDeal deal = *self->deal;
  PonderCard card;

  if (!ponder_card_parse (ponder_token_strip ((PonderToken){ typed, strlen (typed) }), &card))
    ponder_card_table_say (self->table, "%s", _ ("A card is a number and a letter, such as 5g"));
  else if (ponder_deal_find (&deal, card) >= 0)
    ponder_card_table_say (self->table, _ ("%s is on the table already"),
                           ponder_card_name (card).text);
  else if (ponder_deal_count (&deal) == PONDER_DEAL_MAX_CARDS)
    ponder_card_table_say (self->table, _ ("A deal has at most %d cards"), PONDER_DEAL_MAX_CARDS);
  else
    {
      put_on_shortest (&deal, card);
      gtk_editable_set_text (entry, "");
      commit (self, &deal);
    }
}

static void
on_add_column (PonderCardsEditor *self)
{
  PonderDeal deal = *self->deal;

  if (deal.n_columns < PONDER_DEAL_MAX_COLUMNS)
    ponder_deal_add_column (&deal);
  commit (self, &deal);
}

/* The last column goes, and its cards are shared among the others. */
static void
on_remove_column (PonderCardsEditor *self)
{
  PonderDeal deal = *self->deal;

  if (deal.n_columns == 1)
    return;

  guint last = --deal.n_columns;
  for (guint row = 0; row < ponder_deal_height (self->deal, last); row++)
    put_on_shortest (&deal, ponder_deal_card (self->deal, last, row));
  commit (self, &deal);
}

static void
on_deal_asked (PonderCardsEditor *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) params = ponder_form_read (self->form, &error);

  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->dealer));
  if (params != NULL)
    ponder_asker_ask (self->deals, "generate", params);
  else
    ponder_page_complain (self->page, error->message);
}

static void
on_dealt (PonderRun *run, gpointer data)
{
  JsonObject *error = ponder_json_object (ponder_run_record (run), "error");
  PonderDeal deal;

  if (ponder_deal_from_json (&deal, ponder_json_array (ponder_run_result (run), "deal")))
    commit (data, &deal);
  else
    ponder_page_complain (((PonderCardsEditor *) data)->page,
                          ponder_json_string (error, "message", NULL));
}

static GtkWidget *
make_dealer (PonderCardsEditor *self)
{
  static const char *const hidden[] = { "output",     "trace",        "threads", "encoding",
                                        "time_limit", "memory_limit", NULL };
  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_VERTICAL, 12, 6);
  GtkWidget *button = ponder_button_new (_ ("Deal"), NULL, NULL);

  self->form = ponder_form_new (ponder_module_find_action (&ponder_cards_module, "generate", NULL),
                                hidden, NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_deal_asked), self);
  gtk_widget_add_css_class (button, "suggested-action");
  gtk_widget_set_size_request (box, 300, -1);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->form));
  gtk_box_append (GTK_BOX (box), button);
  return ponder_menu_button_new (_ ("New Deal"), NULL,
                                 g_object_new (GTK_TYPE_POPOVER, "child", box, NULL));
}

static GtkWidget *
make_tools (PonderCardsEditor *self)
{
  static const struct
  {
    const char *name, *icon;
    void (*clicked) (PonderCardsEditor *self);
  } buttons[] = {
    { N_ ("Remove Card"), "user-trash-symbolic", on_remove_card },
    { N_ ("Remove Column"), "list-remove-symbolic", on_remove_column },
    { N_ ("Add Column"), "list-add-symbolic", on_add_column },
  };
  GtkWidget *tools = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Add, as 6r"),
                                   "width-chars", 9, "max-width-chars", 9, NULL);

  ponder_set_accessible_name (entry, _ ("Add a Card"));
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_card_typed), self);
  gtk_box_append (GTK_BOX (tools), entry);
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GtkWidget *button = ponder_button_new (_ (buttons[i].name), buttons[i].icon, NULL);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (buttons[i].clicked), self);
      gtk_box_append (GTK_BOX (tools), button);
    }
  return tools;
}

PonderCardsEditor *
ponder_cards_editor_new (PonderPage *page, PonderCardTable *table, const PonderDeal *deal)
{
  PonderCardsEditor *self = g_memdup2 (&(PonderCardsEditor){ page, table, deal }, sizeof *self);

  self->deals = ponder_asker_new (&ponder_cards_module, on_dealt, self);
  self->tools = make_tools (self);
  self->dealer = make_dealer (self);
  return self;
}

void
ponder_cards_editor_free (PonderCardsEditor *self)
{
  ponder_asker_free (self->deals);
  g_free (self);
}

GtkWidget *
ponder_cards_editor_get_tools (PonderCardsEditor *self)
{
  return self->tools;
}

GtkWidget *
ponder_cards_editor_get_dealer (PonderCardsEditor *self)
{
  return self->dealer;
}

void
ponder_cards_editor_take_table (PonderCardsEditor *self)
{
  static const PonderCardTableHandlers handlers = { on_dropped, on_deleted };

  ponder_card_table_set_handlers (self->table, &handlers, self);
}
