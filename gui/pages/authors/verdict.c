#include "gui/pages/authors/verdict.h"

#include <math.h>

#include "gui/pages/authors/bars.h"

#define MAX_BARS 8
#define MAX_WORDS 300

/* Past this many words the type is of ordinary size. */
#define MAX_LARGE_WORDS 24

/* A word with this lead, in nats, is half as dark as any can be. One with less than the least is
 * left plain. */
#define HALF_LEAD 1.2
#define LEAST_LEAD 0.1

/* `chances` may be NULL. Of many authors, the likeliest are shown. */
static GtkWidget *
make_verdict (GtkWidget *top, GPtrArray *names, const double *chances)
{
  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_VERTICAL, 4, 0);
  g_autoptr (GtkSizeGroup) column = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  g_object_set (top, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "height-request", 52, "vexpand",
                TRUE, NULL);
  gtk_box_append (GTK_BOX (box), top);
  for (guint author = 0; author < names->len; author++)
    {
      guint rank = chances != NULL ? 0 : author;
      for (guint other = 0; chances != NULL && other < names->len; other++)
        rank += chances[other] > chances[author]
                || (chances[other] == chances[author] && other < author);
      if (rank >= MAX_BARS)
        continue;

      GtkWidget *row =
          ponder_bar_row_new (names->pdata[author], chances != NULL ? chances[author] : NAN, author,
                              chances != NULL && rank == 0, column);
      gtk_box_prepend (GTK_BOX (row), ponder_author_badge_new (author));
      gtk_box_append (GTK_BOX (box), row);
    }
  return box;
}

static void
apply (PangoAttrList *attributes, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = (guint) start;
  attribute->end_index = (guint) end;
  pango_attr_list_insert (attributes, attribute);
}

gboolean
ponder_word_find_shade (JsonObject *word, GPtrArray *names, const PonderPalette *palette,
                        guint *author, PonderColour *shade)
{
  double lead = ponder_json_number (word, "weight", 0);

  if (lead < LEAST_LEAD
      || !g_ptr_array_find_with_equal_func (names, ponder_json_string (word, "author", ""),
                                            g_str_equal, author))
    return FALSE;
  *shade = ponder_colour_mix (palette->surface, ponder_author_colour (palette, *author),
                              0.1 + 0.55 * lead / (lead + HALF_LEAD));
  return TRUE;
}

/* The word is followed by its author's number, so that colour does not tell alone. */
static void
append_word (GString *text, PangoAttrList *attributes, JsonObject *word, GPtrArray *names)
{
  gsize start = text->len;
  PonderColour shade;
  guint author;

  g_string_append (text, ponder_json_string (word, "text", ""));
  if (!ponder_word_find_shade (word, names, ponder_palette_current (), &author, &shade))
    return;

  gsize end = text->len;
  g_string_append_printf (text, "\u202f%u", author + 1);
  apply (attributes,
         pango_attr_background_new ((shade >> 16) * 0x101, (shade >> 8 & 0xff) * 0x101,
                                    (shade & 0xff) * 0x101),
         start, end);
  apply (attributes, pango_attr_size_new (9 * PANGO_SCALE), end, text->len);
  apply (attributes, pango_attr_rise_new (8 * PANGO_SCALE), end, text->len);
}

/* Pango sets the line right to left where its script runs so. */
static GtkWidget *
make_words (JsonArray *words, GPtrArray *names)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  guint count = ponder_json_length (words);

  pango_attr_list_insert (attributes,
                          pango_attr_size_new ((count > MAX_LARGE_WORDS ? 12 : 18) * PANGO_SCALE));
  for (guint i = 0; i < MIN (count, MAX_WORDS); i++)
    append_word (g_string_append (text, i > 0 ? " " : ""), attributes,
                 ponder_node_object (json_array_get_element (words, i)), names);
  g_string_append (text, count > MAX_WORDS ? " …" : "");

  GtkWidget *label = ponder_label_new (text->str, NULL);
  gtk_label_set_attributes (GTK_LABEL (label), attributes);
  return label;
}

GtkWidget *
ponder_verdict_new (JsonObject *prediction)
{
  JsonObject *by_name = ponder_json_object (prediction, "probabilities");
  g_autoptr (GList) keys = json_object_get_members (by_name);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree double *chances = g_new0 (double, g_list_length (keys));

  for (GList *key = keys; key != NULL; key = key->next)
    {
      chances[names->len] = ponder_json_number (by_name, key->data, 0);
      g_ptr_array_add (names, key->data);
    }
  return make_verdict (make_words (ponder_json_array (prediction, "words"), names), names, chances);
}

GtkWidget *
ponder_verdict_new_blank (GPtrArray *names, const char *hint)
{
  return make_verdict (ponder_label_new (hint, "dim-label"), names, NULL);
}

static JsonArray *
list_words (PonderStep step)
{
  JsonArray *words = json_array_new ();
  PonderStep at = step;

  while (at.index > 0 && !ponder_step_is (at, "start"))
    at.index--;
  while (++at.index < ponder_trace_length (at.trace) && ponder_step_is (at, "word")
         && json_array_get_length (words) <= MAX_WORDS)
    {
      JsonObject *word = json_object_new ();
      json_object_set_string_member (word, "text", ponder_step_string (at, "text"));
      json_object_set_string_member (word, "author", ponder_step_string (at, "author"));
      json_object_set_double_member (
          word, "weight", at.index <= step.index ? ponder_step_number (at, "weight") : 0);
      json_array_add_object_element (words, word);
    }
  return words;
}

JsonObject *
ponder_prediction_at (PonderStep step)
{
  guint n_names, n_chances;
  const char *const *names = ponder_step_strings (step, "authors", &n_names);
  const double *chances = ponder_step_numbers (step, "probabilities", &n_chances);

  if (n_names == 0 || n_names != n_chances)
    return NULL;

  JsonObject *prediction = json_object_new (), *by_name = json_object_new ();
  for (guint i = 0; i < n_names; i++)
    json_object_set_double_member (by_name, names[i], chances[i]);
  json_object_set_object_member (prediction, "probabilities", by_name);
  json_object_set_array_member (prediction, "words", list_words (step));
  return prediction;
}
