#include "common/problems/sudoku/sudoku.h"

/* Those that are the initials of colours come first. */
#define NAME_LETTERS "rgbypocmtlvwkadefhijnqsuxz"

PonderSudoku *
ponder_sudoku_new (int size, int n_colours)
{
  PonderSudoku *self = g_new (PonderSudoku, 1);

  *self = (PonderSudoku){ size, g_ptr_array_new_with_free_func (g_free),
                          g_new0 (PonderSudokuEntry, (gsize) size * (gsize) size) };
  while (ponder_sudoku_n_colours (self) < n_colours)
    ponder_sudoku_add_colour (self);
  return self;
}

PonderSudoku *
ponder_sudoku_copy (const PonderSudoku *self)
{
  PonderSudoku *copy = ponder_sudoku_new (self->size, 0);

  for (guint i = 0; i < self->names->len; i++)
    g_ptr_array_add (copy->names, g_strdup (self->names->pdata[i]));
  memcpy (copy->entries, self->entries,
          (gsize) self->size * (gsize) self->size * sizeof (PonderSudokuEntry));
  return copy;
}

void
ponder_sudoku_free (PonderSudoku *self)
{
  g_ptr_array_unref (self->names);
  g_clear_pointer (&self->others, g_bytes_unref);
  g_free (self->entries);
  g_free (self);
}

int
ponder_sudoku_find_colour (const PonderSudoku *self, const char *name)
{
  guint index;
  int found = 0;

  if (g_ptr_array_find_with_equal_func (self->names, name, g_str_equal, &index))
    return (int) index + 1;

  g_autofree char *folded = g_utf8_casefold (name, -1);
  for (int colour = 1; colour <= ponder_sudoku_n_colours (self); colour++)
    {
      g_autofree char *its = g_utf8_casefold (ponder_sudoku_colour_name (self, colour), -1);
      if (g_str_equal (its, folded))
        found = found == 0 ? colour : -1;
    }
  return MAX (found, 0);
}

void
ponder_sudoku_add_colour (PonderSudoku *self)
{
  const int n_letters = sizeof NAME_LETTERS - 1;
  char name[3] = "";

  for (int i = 0; i == 0 || ponder_sudoku_find_colour (self, name) > 0; i++)
    {
      name[0] = NAME_LETTERS[i % n_letters];
      name[1] = (char) (i < n_letters ? '\0' : 'a' + i / n_letters - 1);
    }
  g_ptr_array_insert (self->names, 0, g_strdup (name));
  for (int i = 0; i < self->size * self->size; i++)
    self->entries[i].colour += self->entries[i].colour > 0;
}

void
ponder_sudoku_remove_colour (PonderSudoku *self, int colour)
{
  g_ptr_array_remove_index (self->names, (guint) colour - 1);
  for (int i = 0; i < self->size * self->size; i++)
    {
      guint16 *its = &self->entries[i].colour;
      *its = *its == colour ? 0 : *its - (*its > colour);
    }
}

void
ponder_sudoku_exchange_colours (PonderSudoku *self, int first, int second)
{
  gpointer name = self->names->pdata[first - 1];

  self->names->pdata[first - 1] = self->names->pdata[second - 1];
  self->names->pdata[second - 1] = name;
  for (int i = 0; i < self->size * self->size; i++)
    if (self->entries[i].colour == first || self->entries[i].colour == second)
      self->entries[i].colour = (guint16) (first + second - self->entries[i].colour);
}

int
ponder_sudoku_later_peers (const PonderSudoku *self, int index, int peers[PONDER_SUDOKU_MAX_PEERS])
{
  int size = self->size, count = 0;

  for (int other = index + 1; other % size > 0; other++)
    peers[count++] = other;
  for (int other = index + size; other < size * size; other += size)
    peers[count++] = other;
  for (int place = 0; ponder_sudoku_is_ordinary (self) && place < size; place++)
    {
      int other = ponder_sudoku_in_box (ponder_sudoku_box_of (index), place);
      if (other / size > index / size && other % size != index % size)
        peers[count++] = other;
    }
  return count;
}

static void
compare (const PonderSudoku *self, PonderCell cell, PonderCell other, GArray *clashes)
{
  PonderSudokuEntry one = *ponder_sudoku_at (self, cell), two = *ponder_sudoku_at (self, other);

  if (one.number != 0 && one.number == two.number)
    g_array_append_vals (clashes, &(PonderClash){ PONDER_CLASH_NUMBER, cell, other }, 1);
  if (other.row + other.column - cell.row - cell.column > 1 || one.colour == 0 || two.colour == 0)
    return;
  if (one.colour == two.colour)
    g_array_append_vals (clashes, &(PonderClash){ PONDER_CLASH_COLOUR, cell, other }, 1);
  else if (one.number != 0 && two.number != 0
           && (one.number - two.number) * (one.colour - two.colour) < 0)
    g_array_append_vals (clashes,
                         &(PonderClash){ PONDER_CLASH_ORDER, one.number > two.number ? cell : other,
                                         one.number > two.number ? other : cell },
                         1);
}

GArray *
ponder_sudoku_find_clashes (const PonderSudoku *self)
{
  GArray *clashes = g_array_new (FALSE, FALSE, sizeof (PonderClash));

  for (int i = 0; i < self->size * self->size; i++)
    {
      int peers[PONDER_SUDOKU_MAX_PEERS];
      gboolean is_blank = self->entries[i].number == 0 && self->entries[i].colour == 0;

      for (int k = 0, count = is_blank ? 0 : ponder_sudoku_later_peers (self, i, peers); k < count;
           k++)
        compare (self, ponder_sudoku_cell (self->size, i),
                 ponder_sudoku_cell (self->size, peers[k]), clashes);
    }
  return clashes;
}

const char *
ponder_clash_format (PonderClash clash)
{
  if (clash.kind == PONDER_CLASH_COLOUR)
    return N_ ("The neighbours %s and %s have the same colour");
  if (clash.kind == PONDER_CLASH_ORDER)
    return N_ ("%s has a greater number than its neighbour %s, but a colour of lower priority");
  if (clash.first.row != clash.second.row && clash.first.column != clash.second.column)
    return N_ ("%s and %s have the same number in one box");
  return clash.first.row == clash.second.row ? N_ ("%s and %s have the same number in one row")
                                             : N_ ("%s and %s have the same number in one column");
}
