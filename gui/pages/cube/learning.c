#include "gui/pages/cube/learning.h"

#include "common/problems/cube/description.h"
#include "common/protocol/paths.h"
#include "gui/pages/cube/advice.h"
#include "gui/pages/cube/learning-bars.h"
#include "gui/widgets/model-list.h"

#define CHART_HEIGHT 104

struct _PonderCubeLearning
{
  GtkBox parent;
  PonderCubePage *page;
  PonderCubeAdvice *advice;
  PonderModelList *library;
  GFileMonitor *watcher;
  GtkWidget *status, *caption, *chart, *data_words, *forget;

  int size;     /* 0 before there is a cube */
  char *chosen; /* the path of a model, or NULL for the library's best */
  char *data;   /* the path of a table, or NULL for random walks */
  GArray *rates;
  gboolean shows_run; /* the rates are a run's, and not those that the model carries */
};

G_DEFINE_FINAL_TYPE (PonderCubeLearning, ponder_cube_learning, GTK_TYPE_BOX)

static void
show_rates (PonderCubeLearning *self, const char *caption)
{
  ponder_label_show (self->caption, self->rates->len > 0 ? caption : NULL);
  gtk_widget_set_visible (self->chart, self->rates->len > 0);
  gtk_widget_queue_draw (self->chart);
}

static void
take_model_rates (PonderCubeLearning *self, const PonderLibraryEntry *entry)
{
  g_auto (GStrv) words = g_strsplit (
      ponder_json_string (entry != NULL ? entry->settings : NULL, "solved_rates", ""), ",", -1);
  PonderCubeRate rate = { 0 };

  g_array_set_size (self->rates, 0);
  while (words[rate.depth] != NULL && ponder_parse_number (words[rate.depth++], -1, &rate.rate))
    g_array_append_val (self->rates, rate);
  show_rates (self, _ ("Percent solved alone, by depth of scramble"));
}

static void
take_run_rates (PonderCubeLearning *self, PonderRun *run, JsonArray *depths)
{
  gint64 width = ponder_json_integer (ponder_run_params (run), "beam", 1);
  g_autofree char *caption = g_strdup_printf (_ ("Percent solved with a beam of %s, by depth"),
                                              ponder_number_grouped (width).text);

  g_array_set_size (self->rates, 0);
  ponder_cube_read_rates (self->rates, depths);
  show_rates (self, width > 1 ? caption : _ ("Percent solved alone in this run, by depth"));
}

/* Finds the model in use: the chosen one while the library has it, or else the best. */
static void
follow_library (PonderCubeLearning *self)
{
  g_autoptr (GPtrArray) entries =
      ponder_library_list (ponder_cube_module.name, "size", ponder_number (self->size).text);
  const PonderLibraryEntry *used = NULL;

  for (guint i = 0; i < entries->len; i++)
    {
      const PonderLibraryEntry *entry = entries->pdata[i];
      if (entry->settings != NULL && (used == NULL || g_strcmp0 (entry->path, self->chosen) == 0))
        used = entry;
    }

  g_autofree char *status =
      used != NULL
          ? g_strdup_printf (
              used == entries->pdata[0] ? _ ("The best model, %s") : _ ("The model %s"), used->name)
          : g_strdup (_ (
              "There is none for this size yet. Choose Train in place of Solve, and press Run."));
  gtk_label_set_text (GTK_LABEL (self->status), status);
  gtk_widget_set_visible (GTK_WIDGET (self->library), entries->len > 0);
  ponder_cube_advice_set_model (self->advice, used != NULL ? used->path : NULL);
  if (!self->shows_run)
    take_model_rates (self, used);
}

static void
on_model_chosen (PonderCubeLearning *self, const char *path)
{
  g_free (self->chosen);
  self->chosen = g_strdup (path);
  self->shows_run = FALSE;
  ponder_page_set_option (PONDER_PAGE (self->page), "model", path != NULL ? path : "");
  follow_library (self);
}

static void
set_data (PonderCubeLearning *self, const char *path, const char *words)
{
  g_free (self->data);
  self->data = g_strdup (path);
  gtk_label_set_text (GTK_LABEL (self->data_words), words);
  gtk_widget_set_visible (self->forget, path != NULL);
}

static void
on_forget_data (PonderCubeLearning *self)
{
  set_data (
      self, NULL,
      _ ("Train and Evolve learn from fresh random walks. Make Data gives them A*’s solutions."));
}

static void
on_file_chosen (GtkWidget *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *words = g_strdup_printf (_ ("Train and Evolve learn from %s."), name);

  set_data (PONDER_CUBE_LEARNING (self), path, words);
}

static void
on_open_data (GtkWidget *self)
{
  ponder_choose_file (self, NULL, on_file_chosen);
}

static gboolean
is_learning (PonderRun *run)
{
  return !g_str_equal (ponder_run_action (run)->name, "count")
         && g_str_equal (ponder_json_string (ponder_run_params (run), "algorithm", "network"),
                         "network");
}

/* The cards stand above the charts, so they make way for a live run, and for any other search. */
static void
show_or_hide (PonderCubeLearning *self)
{
  PonderRun *run = ponder_page_get_run (PONDER_PAGE (self->page));
  gboolean makes_way = run != NULL && (ponder_run_is_live (run) || !is_learning (run));

  gtk_widget_set_visible (GTK_WIDGET (self), self->size <= 3 && !makes_way);
}

/* Models and data are each for one size. */
static void
on_cube_changed (PonderCubeLearning *self)
{
  const PonderCube *cube = ponder_cube_page_get_cube (self->page);

  if (cube == NULL || cube->size == self->size)
    return;
  self->size = cube->size;
  show_or_hide (self);
  ponder_model_list_match (self->library, "size", ponder_number (self->size).text);
  on_forget_data (self);
  if (self->chosen != NULL)
    on_model_chosen (self, NULL);
  else
    follow_library (self);
}

void
ponder_cube_learning_to_params (PonderCubeLearning *self, const PonderAction *action,
                                JsonObject *params)
{
  if ((action->flags & PONDER_ACTION_TRAINS) == 0 || self->data == NULL)
    return;

  JsonObject *input = json_object_new ();
  json_object_set_string_member (input, "path", self->data);
  json_object_set_object_member (params, "file", input);
}

void
ponder_cube_learning_show_run (PonderCubeLearning *self, PonderRun *run)
{
  JsonObject *result = run != NULL ? ponder_run_result (run) : NULL;
  JsonArray *depths = ponder_json_array (result, "depths");
  gint64 n_rows = ponder_json_integer (result, "rows", 0);
  gboolean showed_run = self->shows_run;

  show_or_hide (self);
  self->shows_run = depths != NULL;
  if (depths != NULL)
    take_run_rates (self, run, depths);
  if (self->shows_run || showed_run)
    follow_library (self);
  if (n_rows > 0)
    {
      g_autofree char *words = g_strdup_printf (
          ngettext ("Train and Evolve learn from the %s row just made.",
                    "Train and Evolve learn from the %s rows just made.", (gulong) n_rows),
          ponder_number_grouped (n_rows).text);
      set_data (self, ponder_json_string (result, "output", NULL), words);
    }
}

char *
ponder_cube_learning_summarise (PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  gint64 n_rows = ponder_json_integer (result, "rows", 0);
  double score = ponder_json_number (result, "score", NAN),
         rate = ponder_json_number (result, "solved_rate", NAN);

  if (n_rows > 0)
    return g_strdup_printf (ngettext ("Made %s row", "Made %s rows", (gulong) n_rows),
                            ponder_number_grouped (n_rows).text);
  if (!isnan (score))
    return g_strdup_printf (_ ("The model scores %s"), ponder_number_fixed (score, 3).text);
  if (!isnan (rate))
    return g_strdup_printf (_ ("Solved %s%% of the scrambles"),
                            ponder_number_fixed (100 * rate, 1).text);
  return g_strdup (_ ("Done"));
}

static char *
word_model (const PonderLibraryEntry *entry)
{
  const char *generations = ponder_json_string (entry->settings, "generations", NULL);
  gint64 amount = 0;

  ponder_parse_integer (
      ponder_json_string (entry->settings, "samples", generations != NULL ? generations : ""), -1,
      &amount);
  return g_strdup_printf (
      generations != NULL ? ngettext ("%s, %s generation", "%s, %s generations", (gulong) amount)
                          : ngettext ("%s, %s sample", "%s, %s samples", (gulong) amount),
      ponder_number_fixed (entry->score, 3).text, ponder_number_grouped (amount).text);
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GArray *rates = PONDER_CUBE_LEARNING (data)->rates;

  ponder_cube_draw_rates (&g_array_index (rates, PonderCubeRate, 0), rates->len, cr,
                          ponder_palette_current (), width, height);
}

static gboolean
print_rates (PonderPaper *paper, gconstpointer exhibit, GError **error)
{
  ponder_cube_print_rates (paper, ((const PonderExhibit *) exhibit)->detail);
  return TRUE;
}

static char *
tabulate_rates (const PonderExhibit *exhibit, GError **error)
{
  const GArray *rates = exhibit->detail;
  GString *csv = g_string_new ("depth,solved_rate\n");

  for (guint i = 0; i < rates->len; i++)
    g_string_append_printf (csv, "%d,%s\n", g_array_index (rates, PonderCubeRate, i).depth,
                            ponder_number (g_array_index (rates, PonderCubeRate, i).rate).text);
  return g_string_free (csv, FALSE);
}

void
ponder_cube_learning_list_exhibits (PonderCubeLearning *self, GArray *exhibits)
{
  g_array_append_vals (exhibits,
                       &(PonderExhibit){ "rates", _ ("Solve rate by depth"), print_rates,
                                         tabulate_rates, self, self->rates },
                       gtk_widget_get_mapped (self->chart));
}

static void
dispose (GObject *object)
{
  g_clear_object (&PONDER_CUBE_LEARNING (object)->watcher);
  G_OBJECT_CLASS (ponder_cube_learning_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  PonderCubeLearning *self = PONDER_CUBE_LEARNING (object);

  g_free (self->chosen);
  g_free (self->data);
  g_array_unref (self->rates);
  G_OBJECT_CLASS (ponder_cube_learning_parent_class)->finalize (object);
}

static void
ponder_cube_learning_class_init (PonderCubeLearningClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
ponder_cube_learning_init (PonderCubeLearning *self)
{
  self->rates = g_array_new (FALSE, FALSE, sizeof (PonderCubeRate));
}

static GtkBox *
add_card (PonderCubeLearning *self, const char *title)
{
  GtkWidget *card = ponder_box_new (GTK_ORIENTATION_VERTICAL, 6, 0);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "padded");
  gtk_box_append (GTK_BOX (card), ponder_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (self), card);
  return GTK_BOX (card);
}

static void
add_network_card (PonderCubeLearning *self)
{
  GtkBox *card = add_card (self, _ ("Neural network"));

  self->status = ponder_label_new (NULL, "note");
  self->advice = ponder_cube_advice_new (self->page);
  self->caption = ponder_label_new (NULL, "note");
  self->chart = ponder_drawing_new (_ ("Solve rate by depth"), draw_chart, self);
  g_object_set (self->chart, "content-height", CHART_HEIGHT, "vexpand", FALSE, NULL);
  gtk_box_append (card, self->status);
  gtk_box_append (card, GTK_WIDGET (self->advice));
  gtk_box_append (card, self->caption);
  gtk_box_append (card, self->chart);
}

static void
add_data_card (PonderCubeLearning *self)
{
  GtkBox *card = add_card (self, _ ("Training data"));
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  GtkWidget *open = ponder_button_new (_ ("Open Data…"), NULL, NULL);

  self->data_words = ponder_label_new (NULL, "note");
  self->forget = ponder_button_new (_ ("Use Walks"), NULL, NULL);
  g_signal_connect_swapped (open, "clicked", G_CALLBACK (on_open_data), self);
  g_signal_connect_swapped (self->forget, "clicked", G_CALLBACK (on_forget_data), self);
  gtk_box_append (GTK_BOX (buttons), open);
  gtk_box_append (GTK_BOX (buttons), self->forget);
  gtk_box_append (card, self->data_words);
  gtk_box_append (card, buttons);
}

static void
watch_library (PonderCubeLearning *self)
{
  g_autofree char *path = ponder_library_folder (ponder_cube_module.name);
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  self->watcher = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->watcher != NULL)
    g_signal_connect_object (self->watcher, "changed", G_CALLBACK (follow_library), self,
                             G_CONNECT_SWAPPED);
}

PonderCubeLearning *
ponder_cube_learning_new (PonderCubePage *page)
{
  PonderCubeLearning *self = g_object_new (PONDER_TYPE_CUBE_LEARNING, "orientation",
                                           GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);

  self->page = page;

  /* Before the advice connects, so that it never asks a model of another size. */
  g_signal_connect_object (page, "cube-changed", G_CALLBACK (on_cube_changed), self,
                           G_CONNECT_SWAPPED);
  add_network_card (self);
  self->library = ponder_model_list_new (ponder_cube_module.name, word_model);
  g_signal_connect_swapped (self->library, "chosen", G_CALLBACK (on_model_chosen), self);
  watch_library (self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->library));
  add_data_card (self);
  return self;
}
