/* The Game Tree page: typing a tree, and editing it a node at a time. */
#include "gui/shell/page.h"
#include "common/problems/tree/description.h"
#include "gui/pages/tree/scene.h"
#include "gui/widgets/game-tree-view.h"

/* A longer tree is sent as a file, and cannot be typed over. */
#define LONGEST_TYPED 8000
#define MOST_RANDOM_VALUE 20

/* In pixels, on paper. */
#define PRINTED_LEAF 64
#define PRINTED_ROW 120

#define PONDER_TYPE_TREE_PAGE (ponder_tree_page_get_type ())
G_DECLARE_FINAL_TYPE (PonderTreePage, ponder_tree_page, PONDER, TREE_PAGE, PonderPage)

struct _PonderTreePage
{
  PonderPage parent;
  PonderTree *tree;
  PonderLayers layers;
  PonderGameTreeView *view;
  GtkWidget *text, *value, *add, *remove;
  gboolean is_filling; /* the entries, which then tell of changes that are not the user's */
  gboolean is_typing;  /* in `value`, which must be left as it is */
};

G_DEFINE_FINAL_TYPE (PonderTreePage, ponder_tree_page, PONDER_TYPE_PAGE)

static void
fill (PonderTreePage *self, GtkWidget *entry, const char *text, gboolean is_sensitive)
{
  self->is_filling = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  gtk_widget_set_sensitive (entry, is_sensitive);
  gtk_widget_remove_css_class (entry, "error");
  self->is_filling = FALSE;
}

static guint
get_selected (PonderTreePage *self)
{
  return ponder_game_tree_view_picture (self->view)->selected;
}

static void
on_selected (PonderTreePage *self)
{
  guint node = get_selected (self);
  gboolean is_leaf = node != PONDER_NO_NODE && self->tree->nodes[node].n_children == 0;

  gtk_widget_set_sensitive (self->add, node != PONDER_NO_NODE);
  gtk_widget_set_sensitive (self->remove, node != PONDER_NO_NODE && node > 0);
  if (!self->is_typing)
    fill (self, self->value, is_leaf ? ponder_number (self->tree->nodes[node].value).text : "",
          is_leaf);
}

static void
show_run (PonderPage *page, PonderRun *run)
{
  PonderTreePage *self = PONDER_TREE_PAGE (page);
  PonderLayers layers = self->layers;

  if (run != NULL)
    ponder_layers_parse (&layers, ponder_json_string (ponder_run_params (run), "layers", ""), NULL);
  ponder_game_tree_view_set_tree (self->view, ponder_tree_scene_new (self->tree, &layers, run));
}

static void
show_step (PonderPage *page, PonderStep step)
{
  ponder_game_tree_view_show_step (PONDER_TREE_PAGE (page)->view, step.index);
}

static char *
summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  gint64 n_leaves = ponder_json_integer (result, "leaves", 0);
  PonderDigits value = ponder_tree_name_value (ponder_json_number (result, "value", 0));

  /* So long a list is left out of the record. */
  if (ponder_json_array (result, "pruned") == NULL)
    return g_strdup_printf (_ ("Worth %s"), value.text);
  return g_strdup_printf (
      ngettext ("Worth %s, with %s of %s leaf pruned", "Worth %s, with %s of %s leaves pruned",
                (gulong) n_leaves),
      value.text,
      ponder_number_grouped (ponder_json_length (ponder_json_array (result, "pruned"))).text,
      ponder_number_grouped (n_leaves).text);
}

static void
set_tree (PonderTreePage *self, PonderTree *tree)
{
  g_clear_pointer (&self->tree, ponder_tree_free);
  self->tree = tree;
  ponder_page_clear_run (PONDER_PAGE (self));
}

/* Takes over `tree`, if there is one, and writes it out. */
static gboolean
take_tree (PonderTreePage *self, PonderTree *tree)
{
  if (tree == NULL)
    return FALSE;

  g_autofree char *text = ponder_tree_write (tree, 0);
  gboolean is_short = strlen (text) <= LONGEST_TYPED;

  set_tree (self, tree);
  fill (self, self->text, is_short ? text : _ ("Too long to show here"), is_short);
  return TRUE;
}

static gboolean
read_tree (PonderPage *page, PonderReader *reader, GError **error)
{
  return take_tree (PONDER_TREE_PAGE (page), ponder_tree_read (reader, error));
}

static char *
write_tree (PonderPage *page)
{
  g_autofree char *text = ponder_tree_write (PONDER_TREE_PAGE (page)->tree, 0);

  return g_strconcat (text, "\n", NULL);
}

/* What is typed goes as it is, so that a run never answers for some earlier text. */
static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  GtkWidget *text = PONDER_TREE_PAGE (page)->text;

  if (gtk_widget_get_sensitive (text))
    json_object_set_string_member (params, "tree", gtk_editable_get_text (GTK_EDITABLE (text)));
  else
    PONDER_PAGE_CLASS (ponder_tree_page_parent_class)->to_params (page, action, params);
}

static gboolean
from_params (PonderPage *page, JsonObject *params, const char *folder, GError **error)
{
  const char *text = ponder_json_string (params, "tree", NULL);

  if (text != NULL)
    return take_tree (PONDER_TREE_PAGE (page), ponder_tree_parse ("--tree", text, error));
  return PONDER_PAGE_CLASS (ponder_tree_page_parent_class)
      ->from_params (page, params, folder, error);
}

static void
on_options_changed (PonderTreePage *self)
{
  g_autoptr (JsonObject) params =
      self->tree != NULL ? ponder_page_make_params (PONDER_PAGE (self), NULL) : NULL;
  PonderLayers layers;

  if (params == NULL
      || !ponder_layers_parse (&layers, ponder_json_string (params, "layers", "max,min"), NULL)
      || memcmp (&layers, &self->layers, sizeof layers) == 0)
    return;
  self->layers = layers;
  ponder_page_clear_run (PONDER_PAGE (self));
}

static void
on_text_changed (PonderTreePage *self)
{
  if (self->is_filling)
    return;

  g_autoptr (GError) error = NULL;
  PonderTree *tree =
      ponder_tree_parse (_ ("Tree"), gtk_editable_get_text (GTK_EDITABLE (self->text)), &error);

  (tree == NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->text, "error");
  if (tree != NULL)
    {
      set_tree (self, tree);
      ponder_page_edited (PONDER_PAGE (self));
    }
  ponder_page_complain (PONDER_PAGE (self), error != NULL ? error->message : NULL);
}

/* Puts `text` in the place of the selected node, and then selects `next`. */
static void
replace_selected (PonderTreePage *self, const char *text, guint next)
{
  g_autofree char *whole = ponder_tree_write_replacing (self->tree, get_selected (self), text);

  ponder_page_take_text (PONDER_PAGE (self), _ ("Tree"), whole);
  ponder_game_tree_view_select (self->view, MIN (next, self->tree->n_nodes - 1));
}

static void
focus_view (PonderTreePage *self)
{
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (self->view)));
}

/* A leaf gets its own value as its first child. */
static void
on_add (PonderTreePage *self)
{
  guint node = get_selected (self);
  g_autofree char *before = ponder_tree_write (self->tree, node);
  g_autofree char *after = self->tree->nodes[node].n_children == 0
                               ? g_strdup_printf ("[%s,0]", before)
                               : g_strdup_printf ("%.*s,0]", (int) strlen (before) - 1, before);

  focus_view (self);
  replace_selected (self, after,
                    self->tree->nodes[node].end + (self->tree->nodes[node].n_children == 0));
}

static void
on_remove (PonderTreePage *self)
{
  const PonderGameTree *scene = ponder_game_tree_view_picture (self->view)->tree;

  focus_view (self);
  replace_selected (self, "", ponder_game_tree_node (scene, get_selected (self))->parent);
}

static void
on_value_changed (PonderTreePage *self)
{
  if (self->is_filling)
    return;

  double value;
  gboolean is_number =
      ponder_parse_number (gtk_editable_get_text (GTK_EDITABLE (self->value)), -1, &value);

  (is_number ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (self->value, "error");
  self->is_typing = TRUE;
  if (is_number)
    replace_selected (self, ponder_number (value).text, get_selected (self));
  self->is_typing = FALSE;
}

static gboolean
on_key (PonderTreePage *self, guint keyval, guint keycode, GdkModifierType state)
{
  gunichar typed = gdk_keyval_to_unicode (keyval);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (keyval == GDK_KEY_Delete && gtk_widget_get_sensitive (self->remove))
    on_remove (self);
  else if ((keyval == GDK_KEY_Insert || typed == '+') && gtk_widget_get_sensitive (self->add))
    on_add (self);
  else if ((typed == '-' || (typed >= '0' && typed <= '9'))
           && gtk_widget_get_sensitive (self->value))
    {
      gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->value));
      gtk_editable_set_text (GTK_EDITABLE (self->value), (char[]){ (char) typed, '\0' });
      gtk_editable_set_position (GTK_EDITABLE (self->value), -1);
    }
  else
    return FALSE;
  return TRUE;
}

static void
on_shuffle (PonderTreePage *self)
{
  for (guint i = 0; i < self->tree->n_nodes; i++)
    self->tree->nodes[i].value = g_random_int_range (0, MOST_RANDOM_VALUE + 1);

  g_autofree char *text = ponder_tree_write (self->tree, 0);
  ponder_page_take_text (PONDER_PAGE (self), _ ("Tree"), text);
}

static PonderTree *
open_tree (const PonderStill *job, GError **error)
{
  g_autoptr (PonderReader) reader =
      ponder_still_open (job, ponder_json_string (job->params, "tree", NULL), error);

  return reader != NULL ? ponder_tree_read (reader, error) : NULL;
}

static gboolean
print_job (PonderPaper *paper, const PonderStill *job, GError **error)
{
  g_autoptr (PonderTree) tree = open_tree (job, error);
  PonderLayers layers;

  if (tree == NULL
      || !ponder_layers_parse (&layers, ponder_json_string (job->params, "layers", "max,min"),
                               error))
    return FALSE;

  g_autoptr (PonderGameTree) scene = ponder_tree_scene_new (tree, &layers, job->run);
  ponder_paper_begin (paper, CLAMP (PRINTED_LEAF * (tree->n_leaves + 2.0), 560, 2400),
                      MIN (PRINTED_ROW * (tree->depth + 1.0), 1200));
  ponder_tree_picture_print (&(PonderTreePicture){ scene, ponder_tree_scene_style (&tree),
                                                   job->step.index, PONDER_NO_NODE },
                             paper);
  return TRUE;
}

static char *
tabulate_job (const PonderStill *job, GError **error)
{
  if (ponder_json_member (job->answer, "pruned") == NULL
      && (job->answer == NULL || ponder_answer_is_filed (job->answer, error)))
    return NULL;

  g_autoptr (PonderTree) tree = open_tree (job, error);
  return tree != NULL ? ponder_tree_tabulate (tree, job->answer) : NULL;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_TREE_PAGE (object)->tree, ponder_tree_free);
  G_OBJECT_CLASS (ponder_tree_page_parent_class)->finalize (object);
}

static void
ponder_tree_page_class_init (PonderTreePageClass *class)
{
  static const char *const own_options[] = { "tree", NULL };
  PonderPageClass *page = PONDER_PAGE_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  page->module = &ponder_tree_module;
  page->group = PONDER_GROUP_GAMES;
  page->introduction =
      N_ ("Max wants a high leaf, and Min a low one. Type a tree above, or click a "
          "leaf and type its value. Press Run to watch the search.");
  page->file_name = "tree.txt";
  page->answer_hint = N_ ("The root’s value, and after “pruned:” the numbers of the leaves.");
  page->own_options = own_options;
  page->show_run = show_run;
  page->show_step = show_step;
  page->summarise = summarise;
  page->print_job = print_job;
  page->tabulate_job = tabulate_job;
  page->read = read_tree;
  page->write = write_tree;
  page->from_params = from_params;
  page->to_params = to_params;
}

static GtkWidget *
add_button (PonderTreePage *self, GtkWidget *bar, const char *name,
            void (*clicked) (PonderTreePage *self))
{
  GtkWidget *button = ponder_button_new (name, NULL, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked), self);
  gtk_box_append (GTK_BOX (bar), button);
  return button;
}

static GtkWidget *
make_bar (PonderTreePage *self)
{
  GtkWidget *bar = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 6);

  self->value = g_object_new (GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 6,
                              "placeholder-text", _ ("Value"), NULL);
  ponder_set_accessible_name (self->value, _ ("Value"));
  g_signal_connect_swapped (self->value, "changed", G_CALLBACK (on_value_changed), self);
  g_signal_connect_swapped (self->value, "activate", G_CALLBACK (focus_view), self);
  gtk_widget_add_css_class (bar, "tools");
  gtk_box_append (GTK_BOX (bar), self->value);
  self->add = add_button (self, bar, _ ("Add Child"), on_add);
  self->remove = add_button (self, bar, _ ("Remove"), on_remove);
  g_object_set (add_button (self, bar, _ ("Random Values"), on_shuffle), "hexpand", TRUE, "halign",
                GTK_ALIGN_END, NULL);
  return bar;
}

static void
ponder_tree_page_init (PonderTreePage *self)
{
  GtkWidget *whole = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->layers = (PonderLayers){ 2, { PONDER_TURN_MAX, PONDER_TURN_MIN } };
  self->view = ponder_game_tree_view_new (ponder_tree_scene_style (&self->tree));
  self->text = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "max-length", LONGEST_TYPED, NULL);
  gtk_widget_add_css_class (self->text, "monospace");
  ponder_set_accessible_name (self->text, _ ("Tree"));
  ponder_page_add_tool (PONDER_PAGE (self), self->text);
  gtk_box_append (GTK_BOX (whole), GTK_WIDGET (self->view));
  gtk_box_append (GTK_BOX (whole), make_bar (self));
  ponder_page_set_view (PONDER_PAGE (self), whole);
  on_selected (self);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), keys);
  g_signal_connect_swapped (self->view, "selected", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->text, "changed", G_CALLBACK (on_text_changed), self);
  g_signal_connect (self, "options-changed", G_CALLBACK (on_options_changed), NULL);
}
