#include "common/problems/cards/format.h"

#include "common/base/table.h"

#define EMPTY_COLUMN "#"

typedef struct
{
  PonderReader *reader;
  PonderToken header[3];
  gint64 n_columns, n_colours, n_each;
  PonderDeal deal;
  const char *places[PONDER_DEAL_MAX_CARDS]; /* of each card in the text */
} Reading;

gboolean
ponder_card_parse (PonderToken word, PonderCard *card)
{
  if (word.length == 0)
    return FALSE;

  const char *end = word.text + word.length, *last = g_utf8_prev_char (end);
  gboolean letter_leads = g_unichar_isalpha (g_utf8_get_char (word.text));
  gunichar colour = g_utf8_get_char (letter_leads ? word.text : last);
  const char *digits = letter_leads ? g_utf8_next_char (word.text) : word.text;
  const char *digits_end = letter_leads ? end : last;

  *card = (PonderCard){ 0, g_unichar_tolower (colour) };
  for (const char *at = digits; at < digits_end; at = g_utf8_next_char (at))
    {
      int digit = g_unichar_digit_value (g_utf8_get_char (at));
      if (digit < 0 || (card->number = 10 * card->number + (guint) digit) > PONDER_CARD_MAX_NUMBER)
        return FALSE;
    }
  return digits < digits_end && g_unichar_isalpha (colour);
}

static gboolean
is_cell (PonderToken word)
{
  return ponder_token_is_number (word) || ponder_card_parse (word, &(PonderCard){ 0 });
}

static gboolean
read_header (Reading *self, const PonderToken *row, guint n_cells, GError **error)
{
  if (n_cells != G_N_ELEMENTS (self->header) || !ponder_token_is_number (row[0]))
    return ponder_reader_fail (self->reader, row[0].text, error,
                               _ ("the first line should be three numbers: the columns, the "
                                  "colours, and the cards of each colour"));

  memcpy (self->header, row, sizeof self->header);
  return ponder_reader_integer (self->reader, row[0], _ ("the number of columns"), 1,
                                PONDER_DEAL_MAX_COLUMNS, &self->n_columns, error)
         && ponder_reader_integer (self->reader, row[1], _ ("the number of colours"), 0, G_MAXINT,
                                   &self->n_colours, error)
         && ponder_reader_integer (self->reader, row[2], _ ("the number of cards"), 0, G_MAXINT,
                                   &self->n_each, error);
}

static void
append_card (PonderDeal *deal, PonderCard card)
{
  ponder_deal_insert (deal, deal->n_columns - 1, ponder_deal_height (deal, deal->n_columns - 1),
                      card);
}

static gboolean
read_card (Reading *self, PonderToken word, GError **error)
{
  PonderCard card;

  if (!ponder_card_parse (word, &card))
    return ponder_reader_fail (self->reader, word.text, error,
                               _ ("“%s” is not a card. A card is a number up to %d and one letter, "
                                  "such as 5g, and an empty column is # alone"),
                               ponder_reader_quote (self->reader, word), PONDER_CARD_MAX_NUMBER);

  int twin = ponder_deal_find (&self->deal, card);
  if (twin >= 0)
    return ponder_reader_fail (
        self->reader, word.text, error, _ ("the card %s stands twice: here, and on line %u"),
        ponder_card_name (card).text, ponder_reader_line_number (self->reader, self->places[twin]));
  if (ponder_deal_count (&self->deal) == PONDER_DEAL_MAX_CARDS)
    return ponder_reader_fail (self->reader, word.text, error, _ ("a deal has at most %d cards"),
                               PONDER_DEAL_MAX_CARDS);

  self->places[ponder_deal_count (&self->deal)] = word.text;
  append_card (&self->deal, card);
  return TRUE;
}

static gboolean
read_column (Reading *self, const PonderToken *row, guint n_cells, GError **error)
{
  if (self->deal.n_columns == self->n_columns)
    return ponder_reader_fail (self->reader, row[0].text, error,
                               _ ("this is column %u, but the first line gives the columns as %u"),
                               self->deal.n_columns + 1, self->deal.n_columns);

  ponder_deal_add_column (&self->deal);
  if (n_cells == 1 && ponder_token_is (row[0], EMPTY_COLUMN))
    return TRUE;
  for (guint i = 0; i < n_cells; i++)
    if (!read_card (self, row[i], error))
      return FALSE;
  return TRUE;
}

static void
warn_of_miscounts (Reading *self)
{
  guint n_colours = ponder_deal_count_colours (&self->deal);

  if (n_colours != self->n_colours)
    ponder_reader_warn (self->reader, self->header[1].text,
                        _ ("the first line gives the colours as %u, but the deal has %u. The cards "
                           "are taken as listed"),
                        (guint) self->n_colours, n_colours);
  for (guint i = 0; i < ponder_deal_count (&self->deal); i++)
    {
      char colour[8] = { 0 };
      guint count = ponder_deal_count_of_colour (&self->deal, self->deal.cards[i].colour);
      if (count == self->n_each)
        continue;

      g_unichar_to_utf8 (self->deal.cards[i].colour, colour);
      ponder_reader_warn (
          self->reader, self->header[2].text,
          _ ("the first line gives the cards of each colour as %u, but “%s” has %u. "
             "The cards are taken as listed"),
          (guint) self->n_each, colour, count);
      return;
    }
}

gboolean
ponder_deal_read (PonderDeal *self, PonderReader *reader, GError **error)
{
  /* Its limits are past the deal's own, which have better words. */
  static const PonderTableFormat format = { .is_cell = is_cell,
                                            .ragged = TRUE,
                                            .max_rows = 2 * PONDER_DEAL_MAX_COLUMNS,
                                            .max_columns = 2 * PONDER_DEAL_MAX_CARDS };
  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  Reading reading = { reader };
  guint n_cells;

  for (const PonderToken *row; (row = ponder_table_next_row (table, &n_cells)) != NULL;)
    if (!(reading.n_columns == 0 ? read_header : read_column) (&reading, row, n_cells, error))
      return FALSE;
  if (!ponder_table_finish (table, error))
    return FALSE;
  if (reading.deal.n_columns < reading.n_columns)
    return ponder_reader_fail (reader, reading.header[0].text, error,
                               _ ("the first line gives the columns as %u, but the file lists %u. "
                                  "Write # for an empty column"),
                               (guint) reading.n_columns, reading.deal.n_columns);

  warn_of_miscounts (&reading);
  *self = reading.deal;
  return TRUE;
}

void
ponder_deal_append_columns (const PonderDeal *self, const char *separator, GString *text)
{
  for (guint column = 0; column < self->n_columns; column++)
    {
      g_string_append (text, column > 0 ? separator : "");
      if (ponder_deal_height (self, column) == 0)
        g_string_append (text, EMPTY_COLUMN);
      for (guint row = 0; row < ponder_deal_height (self, column); row++)
        {
          g_string_append (text, row > 0 ? " " : "");
          g_string_append (text, ponder_card_name (ponder_deal_card (self, column, row)).text);
        }
    }
}

char *
ponder_deal_write (const PonderDeal *self)
{
  GString *text = g_string_new (NULL);
  guint n_each = 0;

  for (guint i = 0; i < ponder_deal_count (self); i++)
    n_each = MAX (n_each, ponder_deal_count_of_colour (self, self->cards[i].colour));
  g_string_printf (text, "%u %u %u\n", self->n_columns, ponder_deal_count_colours (self), n_each);
  ponder_deal_append_columns (self, "\n", text);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

void
ponder_deal_write_json (const PonderDeal *self, PonderWriter *writer, const char *key)
{
  ponder_write_begin_array (writer, key);
  for (guint column = 0; column < self->n_columns; column++)
    {
      ponder_write_begin_array (writer, NULL);
      for (guint row = 0; row < ponder_deal_height (self, column); row++)
        ponder_write_string (writer, NULL,
                             ponder_card_name (ponder_deal_card (self, column, row)).text);
      ponder_write_end (writer);
    }
  ponder_write_end (writer);
}

void
ponder_deal_write_table (const PonderDeal *self, PonderWriter *writer)
{
  g_autoptr (GString) table = g_string_new (NULL);

  ponder_deal_append_columns (self, " | ", table);
  ponder_write_string (writer, "table", table->str);
}

static gboolean
append_named (PonderDeal *deal, PonderToken name)
{
  PonderCard card;

  if (!ponder_card_parse (name, &card) || ponder_deal_find (deal, card) >= 0
      || ponder_deal_count (deal) == PONDER_DEAL_MAX_CARDS)
    return FALSE;
  append_card (deal, card);
  return TRUE;
}

gboolean
ponder_deal_from_json (PonderDeal *self, JsonArray *columns)
{
  PonderDeal deal = { 0 };

  if (ponder_json_length (columns) == 0 || ponder_json_length (columns) > PONDER_DEAL_MAX_COLUMNS)
    return FALSE;
  while (deal.n_columns < ponder_json_length (columns))
    {
      JsonArray *names = ponder_node_array (json_array_get_element (columns, deal.n_columns));
      ponder_deal_add_column (&deal);
      for (guint row = 0; row < ponder_json_length (names); row++)
        {
          const char *name = ponder_node_string (json_array_get_element (names, row));
          if (name == NULL || !append_named (&deal, (PonderToken){ name, strlen (name) }))
            return FALSE;
        }
    }
  *self = deal;
  return TRUE;
}

gboolean
ponder_deal_from_table (PonderDeal *self, const char *table)
{
  PonderDeal deal = { .n_columns = 1 };

  if (table == NULL || *table == '\0')
    return FALSE;
  for (PonderToken rest = { table, strlen (table) }, word;
       ponder_token_next_word (&rest, EMPTY_COLUMN, &word);)
    if (ponder_token_is (word, "|") && deal.n_columns < PONDER_DEAL_MAX_COLUMNS)
      ponder_deal_add_column (&deal);
    else if (!append_named (&deal, word))
      return FALSE;
  *self = deal;
  return TRUE;
}
