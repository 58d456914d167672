#include "gui/pages/cube/advice.h"

#include "common/problems/cube/description.h"
#include "gui/pages/cube/learning-bars.h"

#define N_SHOWN 4
#define ROW_HEIGHT 20

typedef struct
{
  PonderCubeAdvice *advice;
  GtkWidget *button;
  char move[4];
  double probability;
} Chance;

struct _PonderCubeAdvice
{
  GtkBox parent;
  PonderCubePage *page;
  PonderAsker *suggester, *solver;
  char *model;
  GtkWidget *words, *solve;
  Chance chances[N_SHOWN];
};

G_DEFINE_FINAL_TYPE (PonderCubeAdvice, ponder_cube_advice, GTK_TYPE_BOX)

/* `moves` may be NULL. */
static void
show (PonderCubeAdvice *self, const char *words, JsonArray *moves)
{
  gtk_label_set_text (GTK_LABEL (self->words), words);
  gtk_widget_set_visible (self->solve, moves != NULL);
  for (guint i = 0; i < N_SHOWN; i++)
    {
      Chance *chance = &self->chances[i];

      gtk_widget_set_visible (chance->button, i < ponder_json_length (moves));
      if (i >= ponder_json_length (moves))
        continue;

      JsonObject *move = ponder_node_object (json_array_get_element (moves, i));
      g_strlcpy (chance->move, ponder_json_string (move, "move", ""), sizeof chance->move);
      chance->probability = ponder_json_number (move, "probability", 0);

      g_autofree char *name =
          g_strdup_printf (_ ("Turn %s, with a probability of %s%%"), chance->move,
                           ponder_number_fixed (100 * chance->probability, 1).text);
      ponder_set_accessible_name (chance->button, name);
      gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (chance->button)));
    }
}

static const char *
get_failure (PonderRun *run)
{
  return ponder_json_string (ponder_json_object (ponder_run_record (run), "error"), "message",
                             ponder_json_string (ponder_run_result (run), "reason", ""));
}

static void
on_suggested (PonderRun *run, gpointer self)
{
  JsonObject *result = ponder_run_result (run);
  JsonArray *moves = ponder_json_array (result, "moves");
  g_autofree char *words = g_strdup_printf (
      _ ("It puts this cube %s moves from solved, and would turn:"),
      ponder_number_fixed (MAX (1, ponder_json_number (result, "distance", 0)), 1).text);

  show (self, moves != NULL ? words : get_failure (run), moves);
}

static JsonObject *
make_question (PonderCubeAdvice *self)
{
  JsonObject *params = json_object_new (), *model = json_object_new ();
  g_autofree char *facelets = ponder_cube_write (ponder_cube_page_get_cube (self->page));

  json_object_set_string_member (model, "path", self->model);
  json_object_set_object_member (params, "model", model);
  json_object_set_string_member (params, "facelets", facelets);
  return params;
}

static void
follow_cube (PonderCubeAdvice *self)
{
  if (self->solver == NULL)
    return;

  const PonderCube *cube = self->model != NULL ? ponder_cube_page_get_cube (self->page) : NULL;
  ponder_asker_forget (self->solver);
  gtk_widget_set_visible (GTK_WIDGET (self), self->model != NULL);
  if (cube == NULL || ponder_cube_is_solved (cube))
    {
      ponder_asker_forget (self->suggester);
      show (self, _ ("Scramble a cube, and the network suggests moves."), NULL);
      return;
    }

  g_autoptr (JsonObject) params = make_question (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    ponder_asker_ask (self->suggester, "suggest", params);
}

void
ponder_cube_advice_set_model (PonderCubeAdvice *self, const char *path)
{
  if (g_strcmp0 (path, self->model) == 0)
    return;
  g_free (self->model);
  self->model = g_strdup (path);
  follow_cube (self);
}

static void
on_solved (PonderRun *run, gpointer data)
{
  PonderCubeAdvice *self = data;
  JsonObject *result = ponder_run_result (run);

  if (!ponder_json_boolean (result, "solved"))
    {
      gtk_label_set_text (GTK_LABEL (self->words), get_failure (run));
      return;
    }

  JsonObject *solution =
      ponder_node_object (json_array_get_element (ponder_json_array (result, "solutions"), 0));
  gint64 length = ponder_json_integer (solution, "length", 0);
  g_autofree char *words = g_strdup_printf (
      ngettext ("It found a solution of %d move, listed under the cube.",
                "It found a solution of %d moves, listed under the cube.", (gulong) length),
      (int) length);

  ponder_cube_page_suggest (self->page, ponder_json_string (solution, "moves", ""));
  gtk_label_set_text (GTK_LABEL (self->words), words);
}

static void
on_solve (PonderCubeAdvice *self)
{
  g_autoptr (JsonObject) params = make_question (self);

  json_object_set_string_member (params, "algorithm", "network");
  gtk_label_set_text (GTK_LABEL (self->words), _ ("Searching…"));
  ponder_asker_ask (self->solver, "solve", params);
}

static void
on_chosen (Chance *chance)
{
  ponder_cube_page_turn (chance->advice->page, chance->move);
}

static void
draw_chance (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Chance *chance = data;

  ponder_cube_draw_chance (chance->move, chance->probability, cr, ponder_palette_current (), width,
                           height);
}

static void
dispose (GObject *object)
{
  PonderCubeAdvice *self = PONDER_CUBE_ADVICE (object);

  g_clear_pointer (&self->suggester, ponder_asker_free);
  g_clear_pointer (&self->solver, ponder_asker_free);
  g_clear_pointer (&self->model, g_free);
  G_OBJECT_CLASS (ponder_cube_advice_parent_class)->dispose (object);
}

static void
ponder_cube_advice_class_init (PonderCubeAdviceClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
ponder_cube_advice_init (PonderCubeAdvice *self)
{
  self->suggester = ponder_asker_new (&ponder_cube_module, on_suggested, self);
  self->solver = ponder_asker_new (&ponder_cube_module, on_solved, self);
  self->words = ponder_label_new (NULL, NULL);
  gtk_box_append (GTK_BOX (self), self->words);
  for (Chance *chance = self->chances; chance < self->chances + N_SHOWN; chance++)
    {
      GtkWidget *picture =
          ponder_drawing_new (C_ ("of a move", "Probability"), draw_chance, chance);

      g_object_set (picture, "content-height", ROW_HEIGHT, "vexpand", FALSE, NULL);
      chance->advice = self;
      chance->button = g_object_new (GTK_TYPE_BUTTON, "child", picture, "has-frame", FALSE,
                                     "visible", FALSE, "tooltip-text", _ ("Make this move"), NULL);
      g_signal_connect_swapped (chance->button, "clicked", G_CALLBACK (on_chosen), chance);
      gtk_box_append (GTK_BOX (self), chance->button);
    }
  self->solve = ponder_button_new (_ ("Solve by Network"), NULL, NULL);
  g_object_set (self->solve, "visible", FALSE, "margin-top", 4, NULL);
  g_signal_connect_swapped (self->solve, "clicked", G_CALLBACK (on_solve), self);
  gtk_box_append (GTK_BOX (self), self->solve);
}

PonderCubeAdvice *
ponder_cube_advice_new (PonderCubePage *page)
{
  PonderCubeAdvice *self = g_object_new (PONDER_TYPE_CUBE_ADVICE, "orientation",
                                         GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);

  self->page = page;
  g_signal_connect_after (self, "map", G_CALLBACK (follow_cube), NULL);
  g_signal_connect_object (page, "cube-changed", G_CALLBACK (follow_cube), self, G_CONNECT_SWAPPED);
  return self;
}
