#include "gui/pages/authors/picture.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "gui/draw/confusion.h"
#include "gui/draw/shapes.h"
#include "gui/pages/authors/bars.h"
#include "gui/pages/authors/verdict.h"

#define WIDTH 640.0
#define NAME_WIDTH 150
#define FIGURE_WIDTH 70
#define ROW_HEIGHT 28
#define MOST_BARS 100
#define WORD_SIZE 20
#define WORD_GAP 9
#define LINE_HEIGHT 38
#define MOST_LINES 24
#define MOST_CONFUSED 60
#define MATRIX_MARGIN 130

static void
draw_bars (const PonderPaper *paper, double y, JsonObject *numbers, gboolean are_shares)
{
  g_autoptr (GList) names = json_object_get_members (numbers);
  double largest = 1, room = WIDTH - NAME_WIDTH - FIGURE_WIDTH;
  guint author = 0;

  for (GList *name = names; name != NULL; name = name->next)
    largest = fmax (largest, ponder_json_number (numbers, name->data, 0));
  for (GList *name = names; name != NULL && author < MOST_BARS; name = name->next, author++)
    {
      double value = ponder_json_number (numbers, name->data, 0);
      double middle = y + (author + 0.5) * ROW_HEIGHT;
      g_autofree char *label = g_strdup_printf ("%u. %s", author + 1, (const char *) name->data);
      g_autofree char *figure =
          are_shares ? g_strdup_printf (_ ("%s%%"), ponder_number_fixed (100 * value, 1).text)
                     : g_strdup (ponder_number_brief (value).text);

      ponder_set_colour_alpha (paper->cr, paper->palette->text, 0.07);
      cairo_rectangle (paper->cr, NAME_WIDTH, middle - 8, room, 16);
      cairo_fill (paper->cr);
      ponder_set_colour (paper->cr, ponder_author_colour (paper->palette, author));
      cairo_rectangle (paper->cr, NAME_WIDTH, middle - 8, room * value / largest, 16);
      cairo_fill (paper->cr);
      ponder_set_colour (paper->cr, paper->palette->text);
      ponder_draw_text (paper->cr, 0, middle, (PonderTextStyle){ 14, 0, NAME_WIDTH - 10 }, label);
      ponder_draw_text (paper->cr, WIDTH, middle, (PonderTextStyle){ 14, 1 }, figure);
    }
}

static gboolean
runs_leftward (cairo_t *cr, JsonArray *words)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < ponder_json_length (words); i++)
    g_string_append (line, ponder_json_string (
                               ponder_node_object (json_array_get_element (words, i)), "text", ""));
  pango_layout_set_text (layout, line->str, -1);
  return pango_layout_get_line_readonly (layout, 0)->resolved_dir == PANGO_DIRECTION_RTL;
}

/* As on the page, a word that speaks for an author has that author's shade and number. Gives the
 * height used. */
static double
draw_words (const PonderPaper *paper, JsonArray *words, GPtrArray *names)
{
  const PonderTextStyle style = { WORD_SIZE, 0, WIDTH - 2 * WORD_GAP };
  gboolean is_leftward = runs_leftward (paper->cr, words);
  double used = 0, y = LINE_HEIGHT / 2.0;

  for (guint i = 0; i < ponder_json_length (words); i++)
    {
      JsonObject *word = ponder_node_object (json_array_get_element (words, i));
      const char *text = ponder_json_string (word, "text", "");
      double width = ponder_measure_text (paper->cr, style, text) + 4;
      PonderColour shade;
      guint author;

      if (used + width > WIDTH && y > (MOST_LINES - 1) * LINE_HEIGHT)
        break;
      if (used + width > WIDTH)
        {
          used = 0;
          y += LINE_HEIGHT;
        }

      double x = is_leftward ? WIDTH - used - width : used;
      if (ponder_word_find_shade (word, names, paper->palette, &author, &shade))
        {
          ponder_set_colour (paper->cr, shade);
          ponder_path_rounded (paper->cr, x, y - 12, width, 25, 3);
          cairo_fill (paper->cr);
          ponder_set_colour (paper->cr, paper->palette->faint_text);
          ponder_draw_text (paper->cr, x + width / 2, y + 18, (PonderTextStyle){ 10, 0.5 },
                            ponder_number (author + 1).text);
        }
      ponder_set_colour (paper->cr, paper->palette->text);
      ponder_draw_text (paper->cr, x + 2, y, style, text);
      used += width + WORD_GAP / 2.0;
    }
  return words != NULL ? y + LINE_HEIGHT : 0;
}

gboolean
ponder_authors_print_prediction (PonderPaper *paper, JsonObject *prediction)
{
  JsonObject *chances = ponder_json_object (prediction, "probabilities");

  if (chances == NULL)
    return FALSE;

  g_autoptr (GList) keys = json_object_get_members (chances);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  for (GList *key = keys; key != NULL; key = key->next)
    g_ptr_array_add (names, key->data);
  ponder_paper_begin (paper, WIDTH,
                      (MOST_LINES + 1) * LINE_HEIGHT + MIN (names->len, MOST_BARS) * ROW_HEIGHT);
  draw_bars (paper, draw_words (paper, ponder_json_array (prediction, "words"), names), chances,
             TRUE);
  return TRUE;
}

gboolean
ponder_authors_print_counts (PonderPaper *paper, const char *title, JsonObject *numbers)
{
  if (numbers == NULL)
    return FALSE;
  ponder_paper_begin (paper, WIDTH,
                      LINE_HEIGHT + MIN (json_object_get_size (numbers), MOST_BARS) * ROW_HEIGHT);
  ponder_set_colour (paper->cr, paper->palette->text);
  ponder_draw_text (paper->cr, 0, LINE_HEIGHT / 2.0, (PonderTextStyle){ 15, 0, WIDTH, TRUE },
                    title);
  draw_bars (paper, LINE_HEIGHT, numbers, FALSE);
  return TRUE;
}

gboolean
ponder_authors_print_confusion (PonderPaper *paper, JsonArray *authors, JsonObject *evaluation)
{
  gsize count = ponder_json_length (authors);
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree const char **names = g_new (const char *, count);

  ponder_json_flatten (ponder_json_member (evaluation, "confusion"), counts);
  if (count == 0 || count > MOST_CONFUSED || counts->len != count * count)
    return FALSE;
  for (guint i = 0; i < count; i++)
    names[i] = json_array_get_string_element (authors, i);

  double side = CLAMP (84.0 * (double) count, 280, 2000);
  g_autofree char *title = g_strdup_printf (
      _ ("%s%% right"),
      ponder_number_fixed (100 * ponder_json_number (evaluation, "accuracy", 0), 1).text);
  ponder_paper_begin (paper, side + 2 * MATRIX_MARGIN, side + 2 * MATRIX_MARGIN);
  ponder_confusion_draw (
      &(PonderConfusion){ title, _ ("Rows are true authors; columns are answers"), names, count,
                          &g_array_index (counts, double, 0) },
      paper->cr, paper->palette, (cairo_rectangle_t){ MATRIX_MARGIN, MATRIX_MARGIN, side, side },
      MATRIX_MARGIN);
  return TRUE;
}
