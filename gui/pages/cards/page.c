/* The Cards page: one table, which shows the deal, a game played by hand, or a run. */
#include "common/problems/cards/description.h"
#include "common/problems/cards/format.h"
#include "gui/pages/cards/editor.h"
#include "gui/pages/cards/picture.h"
#include "gui/pages/cards/play.h"
#include "gui/pages/cards/playout.h"

/* In pixels, on paper. */
#define PRINTED_COLUMN 130
#define PRINTED_ROW 44
#define PRINTED_BASE 210

typedef enum
{
  TOOL_PLAY,
  TOOL_EDIT,
} Tool;

#define PONDER_TYPE_CARDS_PAGE (ponder_cards_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderCardsPage, ponder_cards_page, PONDER, CARDS_PAGE, PonderPage)

struct _PonderCardsPage
{
  PonderPage parent;
  PonderDeal deal;
  PonderCardTable *table;
  PonderCardsPlay *play;
  PonderCardsEditor *editor;

  guint tool;
  GtkToggleButton *play_button;
  GtkCheckButton *shows_search;
  gboolean shows_check;
};

G_DEFINE_FINAL_TYPE (PonderCardsPage, ponder_cards_page, PONDER_TYPE_PAGE)

static void
show_position (PonderCardsPage *self, const PonderDeal *position, gboolean glides)
{
  ponder_cards_play_forget (self->play);
  ponder_card_table_show (self->table, position, glides);
}

static PonderCardsGoal
read_goal (JsonObject *params)
{
  return g_str_equal (ponder_json_string (params, "goal", ""), "whole") ? PONDER_CARDS_WHOLE
                                                                        : PONDER_CARDS_SPLIT;
}

static void
on_options_changed (PonderCardsPage *self)
{
  /* The forms are first filled before there is a deal. */
  g_autoptr (JsonObject) params =
      self->deal.n_columns > 0 ? ponder_page_make_params (PONDER_PAGE (self), NULL) : NULL;

  if (params != NULL)
    ponder_card_table_set_goal (self->table, read_goal (params));
}

/* A job of `generate` that is opened here hands over its deal, which also takes the run away. */
static gboolean
take_generated (gpointer page)
{
  PonderRun *run = ponder_page_get_run (page);
  PonderDeal deal;

  if (run != NULL
      && ponder_deal_from_json (&deal, ponder_json_array (ponder_run_result (run), "deal")))
    {
      g_autofree char *text = ponder_deal_write (&deal);
      ponder_page_take_text (page, _ ("Deal"), text);
    }
  return G_SOURCE_REMOVE;
}

static void
show_checked (PonderCardsPage *self, PonderRun *run)
{
  PonderCardsPlayout playout = ponder_cards_play_out (&self->deal, run);

  show_position (self, &playout.position, FALSE);
  if (playout.is_faulted)
    ponder_card_table_show_fault (self->table, playout.is_blocked ? &playout.move : NULL);
  if (playout.n_played > 0)
    ponder_card_table_say (
        self->table,
        ngettext ("After %u move of the answer", "After %u moves of the answer", playout.n_played),
        playout.n_played);
}

/* With no run the table stays as it is, so that a game can go on from any step; but the marks of
 * a check go. */
static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderCardsPage *self = PONDER_CARDS_PAGE (page);
  PonderDeal position = self->deal;

  if (run == NULL && self->shows_check)
    ponder_card_table_show (self->table, ponder_card_table_get_deal (self->table), FALSE);
  self->shows_check = ponder_run_is_check (run);
  if (run == NULL)
    return;
  if (ponder_json_array (ponder_run_result (run), "deal") != NULL)
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, take_generated, g_object_ref (self), g_object_unref);
  if (!ponder_json_boolean (ponder_run_params (run), "trace"))
    ponder_deal_from_json (&position, ponder_json_array (ponder_run_result (run), "goal"));
  gtk_toggle_button_set_active (self->play_button, TRUE);
  if (self->shows_check)
    show_checked (self, run);
  else
    show_position (self, &position, FALSE);
}

static void
show_view (PonderPage *page, JsonObject *view)
{
  PonderDeal position;

  if (ponder_deal_from_table (&position, ponder_json_string (view, "table", NULL)))
    show_position (PONDER_CARDS_PAGE (page), &position, FALSE);
}

static void
show_step (PonderPage *page, PonderStep step)
{
  PonderCardsPage *self = PONDER_CARDS_PAGE (page);
  gboolean is_move = ponder_step_is (step, "move");
  PonderDeal position;

  if (!ponder_deal_from_table (&position, ponder_step_string (step, "table")))
    return;
  show_position (self, &position, is_move || ponder_step_is (step, "deal"));
  if (is_move)
    ponder_card_table_say (
        self->table, _ ("Move %u: %s from %u to %u"), (guint) ponder_step_integer (step, "move"),
        ponder_step_string (step, "card"), (guint) ponder_step_integer (step, "from"),
        (guint) ponder_step_integer (step, "to"));
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  guint depth = (guint) ponder_json_integer (ponder_run_result (run), "depth", 0);

  return g_strdup_printf (ngettext ("Solved in %u move", "Solved in %u moves", depth), depth);
}

static gboolean
read_deal (PonderPage *page, PonderReader *reader, GError **error)
{
  PonderCardsPage *self = PONDER_CARDS_PAGE (page);

  if (!ponder_deal_read (&self->deal, reader, error))
    return FALSE;
  ponder_page_clear_run (page);
  show_position (self, &self->deal, TRUE);
  ponder_card_table_refit (self->table);
  return TRUE;
}

static char *
write_deal (PonderPage *page)
{
  return ponder_deal_write (&PONDER_CARDS_PAGE (page)->deal);
}

static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  gboolean shows_search = gtk_check_button_get_active (PONDER_CARDS_PAGE (page)->shows_search);

  PONDER_PAGE_CLASS (ponder_cards_page_parent_class)->to_params (page, action, params);
  json_object_set_string_member (params, "steps", shows_search ? "all" : "moves");
}

static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  if (ponder_json_boolean (params, "trace"))
    gtk_check_button_set_active (PONDER_CARDS_PAGE (page)->shows_search,
                                 g_str_equal (ponder_json_string (params, "steps", ""), "all"));
  return PONDER_PAGE_CLASS (ponder_cards_page_parent_class)
      ->from_params (page, params, folder, error);
}

static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  g_autoptr (PonderReader) reader = ponder_still_open (job, NULL, error);
  PonderDeal deal = { 0 };

  if (reader != NULL ? !ponder_deal_read (&deal, reader, error)
                     : !ponder_deal_from_json (&deal, ponder_json_array (job->answer, "deal")))
    return FALSE;

  PonderCardsPlayout playout = ponder_cards_play_out (&deal, job->run);
  if (job->asks_step)
    ponder_deal_from_table (&playout.position, ponder_step_string (job->step, "table"));

  PonderCardsScene scene = ponder_cards_scene_new (&playout.position, read_goal (job->params));
  scene.is_faulted = playout.is_faulted;
  scene.has_hint = playout.is_blocked;
  scene.hint = playout.move;
  scene.n_rows += playout.is_blocked ? 1 : 0;
  ponder_paper_begin (paper, PRINTED_COLUMN * (deal.n_columns + 0.5),
                      PRINTED_BASE + PRINTED_ROW * MIN (scene.n_rows, 40));

  PonderCardsLayout layout = ponder_cards_lay_out (&scene, paper->width, paper->height);
  ponder_cards_draw (&scene, &layout, paper->palette, paper->cr);
  return TRUE;
}

static void
on_tool_changed (PonderCardsPage *self)
{
  gboolean plays = gtk_toggle_button_get_active (self->play_button);

  gtk_widget_set_visible (ponder_cards_play_get_tools (self->play), plays);
  gtk_widget_set_visible (ponder_cards_editor_get_tools (self->editor), !plays);
  if (plays)
    ponder_cards_play_take_table (self->play);
  else
    {
      ponder_page_clear_run (PONDER_PAGE (self));
      ponder_cards_editor_take_table (self->editor);
    }
  show_position (self, &self->deal, TRUE);
  if (!plays)
    ponder_card_table_say (self->table, "%s", _ ("Drag any card to any place"));
}

static void
dispose (GObject *object)
{
  g_clear_pointer (&PONDER_CARDS_PAGE (object)->play, ponder_cards_play_free);
  g_clear_pointer (&PONDER_CARDS_PAGE (object)->editor, ponder_cards_editor_free);
  G_OBJECT_CLASS (ponder_cards_page_parent_class)->dispose (object);
}

static void
ponder_cards_page_class_init (PonderCardsPageClass *class)
{
  static const PonderCsvLayout csv_layouts[] = {
    { "actions", "move,from,to", 1 },
    { "deal", "column,cards", 1 },
    { 0 },
  };
  static const char *const own_options[] = { "steps", NULL };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  page->module = &ponder_cards_module;
  page->group = PONDER_GROUP_SEARCH;
  page->introduction =
      N_ ("Sort the cards so that each column is of one colour, and descends. Drag an uncovered "
          "card to an empty column or onto a greater number, or press Run for the fewest moves.");
  page->file_name = "deal.txt";
  page->answer_hint = N_ ("A move on each line, such as 3 => 2, with columns counted from 1.");
  page->own_options = own_options;
  page->read = read_deal;
  page->write = write_deal;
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
ponder_cards_page_init (PonderCardsPage *self)
{
  static const char *const names[] = {
    [TOOL_PLAY] = N_ ("By Hand"), [TOOL_EDIT] = N_ ("Edit"), NULL
  };
  PonderPage *page = PONDER_PAGE (self);
  GtkWidget *tools = ponder_tools_new (names, &self->tool);
  GtkWidget *shows_search = gtk_check_button_new_with_label (_ ("Step through the search too"));

  self->table = g_object_new (PONDER_TYPE_CARD_TABLE, NULL);
  self->play = ponder_cards_play_new (page, self->table, &self->deal);
  self->editor = ponder_cards_editor_new (page, self->table, &self->deal);
  self->play_button = GTK_TOGGLE_BUTTON (gtk_widget_get_first_child (tools));
  self->shows_search = GTK_CHECK_BUTTON (shows_search);
  ponder_set_accessible_name (shows_search, gtk_check_button_get_label (self->shows_search));

  ponder_page_set_view (page, GTK_WIDGET (self->table));
  ponder_page_add_tool (page, tools);
  ponder_page_add_tool (page, ponder_cards_editor_get_dealer (self->editor));
  ponder_page_add_tool (page, ponder_cards_play_get_tools (self->play));
  ponder_page_add_tool (page, ponder_cards_editor_get_tools (self->editor));
  ponder_page_add_card (page, shows_search);
  g_signal_connect_swapped (self->play_button, "toggled", G_CALLBACK (on_tool_changed), self);
  g_signal_connect (self, "options-changed", G_CALLBACK (on_options_changed), NULL);
  on_tool_changed (self);
}
