#include "common/problems/tiles/format.h"

#include <math.h>

#include "common/base/table.h"
#include "common/base/words.h"

/* A board as its tiles come. */
typedef struct
{
  PonderTiles board;
  int n_tiles;
  guint64 seen; /* a bit for each tile */
} Draft;

static gboolean
is_gap (PonderToken word)
{
  return ponder_token_is (word, "_") || ponder_token_is (word, ".") || ponder_token_is (word, "-");
}

static gboolean
is_cell (PonderToken word)
{
  return is_gap (word) || ponder_token_is_number (word);
}

static gboolean
add_tile (Draft *draft, PonderToken word, GError **error)
{
  g_autofree char *shown = ponder_excerpt (word.text, (gssize) word.length);
  double tile = 0;

  if ((!is_gap (word) && !ponder_parse_number (word.text, (gssize) word.length, &tile))
      || tile != floor (tile) || tile < 0 || tile >= PONDER_TILES_MAX_CELLS)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("“%s” is no tile: tiles are 1 to %d, divided by commas or spaces, and "
                           "the gap is 0"),
                        shown, PONDER_TILES_MAX_CELLS - 1);

  guint64 bit = G_GUINT64_CONSTANT (1) << (int) tile;
  if (draft->seen & bit)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("“%s” is on the board twice"), shown);
  draft->seen |= bit;
  draft->board.tiles[draft->n_tiles++] = (guint8) tile;
  return TRUE;
}

static gboolean
end_row (Draft *draft, GError **error)
{
  PonderTiles *board = &draft->board;
  int length = draft->n_tiles - ponder_tiles_count (board);

  if (length == 0)
    return TRUE;
  if (board->rows > 0 && length != board->columns)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("rows must be of one length, but row 1 has %d and row %d has %d"),
                        board->columns, board->rows + 1, length);
  board->columns = length;
  board->rows++;
  return TRUE;
}

static gboolean
finish (Draft *draft, PonderTiles *self, GError **error)
{
  PonderTiles *board = &draft->board;
  int side = (int) lround (sqrt (draft->n_tiles));

  if (board->rows == 1 && side * side == draft->n_tiles)
    board->rows = board->columns = side;
  if (MIN (board->rows, board->columns) < 2
      || MAX (board->rows, board->columns) > PONDER_TILES_MAX_SIDE)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("a board has 2 to %d rows and columns, but this is %d by %d"),
                        PONDER_TILES_MAX_SIDE, board->rows, board->columns);
  for (int tile = 0; tile < draft->n_tiles; tile++)
    if (!(draft->seen >> tile & 1))
      return ponder_fail (error, PONDER_ERROR_USAGE,
                          _ ("this board needs the tiles 1 to %d and 0 for the gap, but has no %d"),
                          draft->n_tiles - 1, tile);
  *self = *board;
  return TRUE;
}

gboolean
ponder_tiles_parse (PonderTiles *self, const char *typed, GError **error)
{
  g_auto (GStrv) rows = g_strsplit_set (typed, "/]\r\n", 0);
  Draft draft = { 0 };

  for (char **row = rows; *row != NULL; row++)
    {
      for (PonderToken rest = { *row, strlen (*row) }, word;
           ponder_token_next_word (&rest, ",;[", &word);)
        if (!add_tile (&draft, word, error))
          return FALSE;
      if (!end_row (&draft, error))
        return FALSE;
    }
  return finish (&draft, self, error);
}

gboolean
ponder_tiles_read (PonderTiles *self, PonderReader *reader, GError **error)
{
  static const PonderTableFormat format = { .is_cell = is_cell,
                                            .ragged = TRUE,
                                            .max_rows = PONDER_TILES_MAX_SIDE,
                                            .max_columns = PONDER_TILES_MAX_CELLS };
  g_autoptr (GError) cause = NULL;
  const PonderToken *cells;
  Draft draft = { 0 };
  PonderToken line;

  if (ponder_table_is_typed (reader, &format, &line))
    return ponder_tiles_parse (self, line.text, &cause)
           || ponder_reader_fail (reader, line.text, error, "%s", cause->message);

  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  for (guint length; (cells = ponder_table_next_row (table, &length)) != NULL;)
    {
      for (guint i = 0; i < length; i++)
        if (!add_tile (&draft, cells[i], &cause))
          return ponder_reader_fail (reader, cells[i].text, error, "%s", cause->message);
      if (!end_row (&draft, &cause))
        return ponder_reader_fail (reader, cells[0].text, error, "%s", cause->message);
    }
  return ponder_table_finish (table, error)
         && (finish (&draft, self, &cause)
             || ponder_reader_fail (reader, NULL, error, "%s", cause->message));
}

char *
ponder_tiles_type (const PonderTiles *self)
{
  GString *text = g_string_new (NULL);

  for (int place = 0; place < ponder_tiles_count (self); place++)
    {
      if (place > 0)
        g_string_append_c (text, place % self->columns == 0 ? '/' : ',');
      ponder_append_integer (text, self->tiles[place]);
    }
  return g_string_free (text, FALSE);
}

void
ponder_tiles_show (const PonderTiles *self, const char *indent, GString *text)
{
  int width = ponder_tiles_count (self) > 10 ? 2 : 1;

  for (int place = 0; place < ponder_tiles_count (self); place++)
    g_string_append_printf (text, "%s%*s%s", place % self->columns == 0 ? indent : " ", width,
                            self->tiles[place] > 0 ? ponder_number (self->tiles[place]).text : "_",
                            (place + 1) % self->columns == 0 ? "\n" : "");
}
