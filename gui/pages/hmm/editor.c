#include "gui/pages/hmm/editor.h"

#include "common/base/numbers.h"
#include "common/problems/hmm/model-file.h"
#include "gui/pages/hmm/edits.h"

#define MOST_ENTRIES 400
#define DIGITS 4

struct _PonderHmmEditor
{
  AdwBin parent;
  GtkWidget *states, *symbols, *has_end, *fault, *holder;
  GtkCssProvider *compact;
  PonderHmm *model;
  GPtrArray *entries; /* for each of the model's `chances`, or NULL */
  gboolean is_filling;

  /* Each keystroke in an entry starts again from the model as it was before the first, so that
   * typing "1" on the way to "1/6" does not wipe out the rest of the row. */
  GtkWidget *typed_in;
  PonderHmm *before_typing;
};

G_DEFINE_FINAL_TYPE (PonderHmmEditor, ponder_hmm_editor, ADW_TYPE_BIN)

static guint edited_signal;

/* Of every entry but `spared`. */
static void
fill_entries (PonderHmmEditor *self, GtkWidget *spared)
{
  self->is_filling = TRUE;
  for (guint i = 0; i < self->entries->len; i++)
    {
      GtkWidget *entry = self->entries->pdata[i];
      PonderDigits digits = ponder_number_rounded (self->model->chances[i], DIGITS);
      if (entry == NULL || entry == spared)
        continue;
      gtk_widget_remove_css_class (entry, "error");
      if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), digits.text))
        gtk_editable_set_text (GTK_EDITABLE (entry), digits.text);
    }
  self->is_filling = FALSE;
}

static void
on_typed (PonderHmmEditor *self, GtkWidget *entry)
{
  double chance;
  guint index;

  if (self->is_filling || !g_ptr_array_find (self->entries, entry, &index))
    return;
  if (!ponder_hmm_parse_chance (gtk_editable_get_text (GTK_EDITABLE (entry)), &chance))
    {
      gtk_widget_add_css_class (entry, "error");
      return;
    }
  if (self->typed_in != entry)
    {
      g_clear_pointer (&self->before_typing, ponder_hmm_free);
      self->before_typing = ponder_hmm_copy (self->model);
      self->typed_in = entry;
    }
  memcpy (self->model->chances, self->before_typing->chances,
          self->model->n_chances * sizeof (double));
  ponder_hmm_set_chance (self->model, index, chance);
  gtk_widget_remove_css_class (entry, "error");
  fill_entries (self, entry);
  g_signal_emit (self, edited_signal, 0);
}

/* Takes over `name`. */
static void
add_entry (PonderHmmEditor *self, GtkGrid *grid, guint row, guint column, const double *chance,
           char *name)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 6,
                                   "enable-undo", FALSE, "tooltip-text", name, NULL);

  gtk_style_context_add_provider (gtk_widget_get_style_context (entry),
                                  GTK_STYLE_PROVIDER (self->compact),
                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  ponder_set_accessible_name (entry, name);
  g_free (name);
  self->entries->pdata[chance - self->model->chances] = entry;
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_typed), self);
  gtk_grid_attach (grid, entry, (int) column, (int) row, 1, 1);
}

static void
add_heading (GtkGrid *grid, guint row, guint column, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 0.5 : 0.0,
                                   "margin-end", column > 0 ? 0 : 2, NULL);

  gtk_widget_add_css_class (label, row + column == 0 ? "heading" : "dim-label");
  gtk_grid_attach (grid, label, (int) column, (int) row, 1, 1);
}

static GtkGrid *
add_table (GtkWidget *flow, const char *title, GStrv rows, GStrv columns)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, NULL);

  add_heading (grid, 0, 0, title);
  for (guint i = 0; rows[i] != NULL; i++)
    add_heading (grid, i + 1, 0, rows[i]);
  for (guint k = 0; columns[k] != NULL; k++)
    add_heading (grid, 0, k + 1, columns[k]);
  gtk_flow_box_append (GTK_FLOW_BOX (flow), g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", grid,
                                                          "focusable", FALSE, NULL));
  return grid;
}

static GtkWidget *
make_tables (PonderHmmEditor *self)
{
  const PonderHmm *model = self->model;
  GtkWidget *flow =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "row-spacing", 6,
                    "column-spacing", 2, "max-children-per-line", 2, NULL);
  GtkGrid *moves = add_table (flow, _ ("Move"), model->states, model->states);
  GtkGrid *shows = add_table (flow, _ ("Show"), model->states, model->symbols);
  guint n = model->n_states;

  add_heading (moves, n + 1, 0, _ ("(start)"));
  if (model->has_end)
    add_heading (moves, 0, n + 1, _ ("(end)"));
  for (guint i = 0; i < n; i++)
    {
      const char *state = model->states[i];
      for (guint j = 0; j < n; j++)
        add_entry (self, moves, i + 1, j + 1, ponder_hmm_transitions (model, i) + j,
                   g_strdup_printf (_ ("From %s to %s"), state, model->states[j]));
      if (model->has_end)
        add_entry (self, moves, i + 1, n + 1, model->end + i,
                   g_strdup_printf (_ ("End after %s"), state));
      add_entry (self, moves, n + 1, i + 1, model->start + i,
                 g_strdup_printf (_ ("Start in %s"), state));
      for (guint k = 0; k < model->n_symbols; k++)
        add_entry (self, shows, i + 1, k + 1, ponder_hmm_emissions (model, i) + k,
                   g_strdup_printf (_ ("%s shows %s"), state, model->symbols[k]));
    }
  return flow;
}

static void
show_names (GtkWidget *entry, GStrv names, gboolean is_editable)
{
  g_autofree char *joined = is_editable ? g_strjoinv (", ", names) : g_strdup ("…");

  gtk_editable_set_text (GTK_EDITABLE (entry), joined);
  gtk_widget_set_sensitive (entry, is_editable);
}

static gboolean
have_same_names (const PonderHmm *model, GStrv states, GStrv symbols, gboolean has_end)
{
  return model->has_end == has_end
         && g_strv_equal ((const char *const *) model->states, (const char *const *) states)
         && g_strv_equal ((const char *const *) model->symbols, (const char *const *) symbols);
}

void
ponder_hmm_editor_set_model (PonderHmmEditor *self, const PonderHmm *model)
{
  g_autoptr (PonderHmm) before = self->model;
  gboolean is_editable = model->n_chances <= MOST_ENTRIES;

  self->model = ponder_hmm_copy (model);
  self->typed_in = NULL;
  self->is_filling = TRUE;
  ponder_label_show (self->fault, NULL);
  show_names (self->states, model->states, is_editable);
  show_names (self->symbols, model->symbols, is_editable);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->has_end), model->has_end);
  gtk_widget_set_sensitive (self->has_end, is_editable);
  if (before == NULL || !have_same_names (before, model->states, model->symbols, model->has_end))
    {
      g_ptr_array_set_size (self->entries, 0);
      g_ptr_array_set_size (self->entries, is_editable ? (int) model->n_chances : 0);
      adw_bin_set_child (
          ADW_BIN (self->holder),
          is_editable
              ? make_tables (self)
              : ponder_label_new (
                  _ ("This model is too large to edit here. Edit its file, and open it again."),
                  "dim-label"));
    }
  fill_entries (self, NULL);
}

const PonderHmm *
ponder_hmm_editor_get_model (PonderHmmEditor *self)
{
  return self->model;
}

/* Divided by commas, or by spaces where there is no comma or a name cannot have one. */
static GStrv
read_names (GtkWidget *entry, gboolean allows_spaces)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (entry));
  g_auto (GStrv) words =
      g_strsplit_set (text, allows_spaces && strchr (text, ',') != NULL ? "," : ", ", -1);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (GStrv word = words; *word != NULL; word++)
    if (*g_strstrip (*word) != '\0')
      g_strv_builder_add (names, *word);
  return g_strv_builder_end (names);
}

static void
on_named (PonderHmmEditor *self)
{
  if (self->is_filling || self->entries->len == 0)
    return;

  g_auto (GStrv) states = read_names (self->states, TRUE);
  g_auto (GStrv) symbols = read_names (self->symbols, FALSE);
  gboolean has_end = gtk_check_button_get_active (GTK_CHECK_BUTTON (self->has_end));
  g_autofree char *fault = ponder_hmm_fault_in_names (states, symbols);

  ponder_label_show (self->fault, fault);
  if (fault != NULL || have_same_names (self->model, states, symbols, has_end))
    return;

  g_autoptr (PonderHmm) model = ponder_hmm_reshape (self->model, states, symbols, has_end);
  ponder_hmm_editor_set_model (self, model);
  g_signal_emit (self, edited_signal, 0);
}

static GtkWidget *
add_names (PonderHmmEditor *self, GtkWidget *box, const char *name)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 8, "tooltip-text",
                    _ ("Names, with commas between them. Press Enter to apply."), NULL);

  ponder_set_accessible_name (entry, name);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_named), self);
  gtk_box_append (GTK_BOX (box), gtk_label_new (name));
  gtk_box_append (GTK_BOX (box), entry);
  return entry;
}

static void
finalize (GObject *object)
{
  PonderHmmEditor *self = PONDER_HMM_EDITOR (object);

  g_clear_pointer (&self->model, ponder_hmm_free);
  g_clear_pointer (&self->before_typing, ponder_hmm_free);
  g_ptr_array_unref (self->entries);
  g_object_unref (self->compact);
  G_OBJECT_CLASS (ponder_hmm_editor_parent_class)->finalize (object);
}

static void
ponder_hmm_editor_class_init (PonderHmmEditorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  edited_signal = g_signal_new ("edited", PONDER_TYPE_HMM_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
ponder_hmm_editor_init (PonderHmmEditor *self)
{
  GtkWidget *whole = ponder_box_new (GTK_ORIENTATION_VERTICAL, 8, 10);
  GtkWidget *names = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);

  self->entries = g_ptr_array_new ();
  self->compact = gtk_css_provider_new ();
  gtk_css_provider_load_from_data (
      self->compact, "entry { min-height: 28px; padding: 0 0 0 4px; font-size: 0.9em; }", -1);
  self->states = add_names (self, names, _ ("States"));
  self->symbols = add_names (self, names, _ ("Symbols"));
  self->has_end = gtk_check_button_new_with_label (_ ("Ends"));
  self->fault = ponder_label_new (NULL, "error");
  self->holder = adw_bin_new ();
  ponder_set_accessible_name (self->has_end, _ ("Ends"));
  g_signal_connect_swapped (self->has_end, "toggled", G_CALLBACK (on_named), self);
  gtk_box_append (GTK_BOX (names), self->has_end);
  gtk_box_append (GTK_BOX (whole), names);
  gtk_box_append (GTK_BOX (whole), self->fault);
  gtk_box_append (GTK_BOX (whole), self->holder);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", whole, NULL));
}
