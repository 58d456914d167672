#include "common/problems/cube/notation.h"

#include "common/base/words.h"

#define MOST_NESTED 16
#define HUGE_NUMBER 1000000
#define NO_NUMBER (-1)

typedef struct
{
  int size;
  const char *at, *end;
  const char *word; /* where the word that is being read began */
  GArray *moves;
  guint opened[MOST_NESTED]; /* how many moves came before each open bracket */
  guint depth;
} Parser;

static char
peek (const Parser *self)
{
  if (self->at == self->end)
    return '\0';
  return *self->at;
}

static gboolean
take (Parser *self, const char *text)
{
  gsize length = strlen (text);

  if ((gsize) (self->end - self->at) < length || g_ascii_strncasecmp (self->at, text, length) != 0)
    return FALSE;
  self->at += length;
  return TRUE;
}

static gboolean
take_prime (Parser *self)
{
  static const char *const primes[] = { "'", "’", "‘", "′", "ʹ", "ʼ", "´", "`" };

  for (guint i = 0; i < G_N_ELEMENTS (primes); i++)
    if (take (self, primes[i]))
      return TRUE;
  return FALSE;
}

static int
take_number (Parser *self)
{
  int number = NO_NUMBER;

  for (; g_ascii_isdigit (peek (self)); self->at++)
    number = MIN (HUGE_NUMBER, 10 * MAX (number, 0) + (*self->at - '0'));
  return number;
}

static gboolean
take_separators (Parser *self)
{
  const char *start = self->at;

  while (self->at < self->end)
    if (g_ascii_isspace (*self->at) || *self->at == ',' || *self->at == ';')
      self->at++;
    else if (!take (self, "\u00a0") && !take (self, "\u202f"))
      break;
  return self->at > start;
}

/* The word being read, for a message. */
static char *
quote (const Parser *self)
{
  gboolean is_slice = *self->word == '(' && self->at > self->word + 1;
  const char *end = self->word;

  while (end < self->end && (is_slice ? *end != ')' : !g_ascii_isspace (*end)))
    end++;
  return ponder_excerpt (self->word, end - self->word + (is_slice && end < self->end));
}

static gboolean
fail_not_a_move (const Parser *self, GError **error)
{
  g_autofree char *word = quote (self);

  return ponder_fail (error, PONDER_ERROR_INPUT,
                      _ ("“%s” is not a move. Moves are such as R, U', F2, Rw, 2R, M, x or "
                         "(0, X, CW)"),
                      word);
}

static gboolean
fail_no_layer (const Parser *self, GError **error)
{
  g_autofree char *word = quote (self);

  return ponder_fail (error, PONDER_ERROR_INPUT,
                      _ ("“%s” turns a layer that a cube of size %d does not have"), word,
                      self->size);
}

static gboolean
check_room (const Parser *self, guint64 n_more, GError **error)
{
  return self->moves->len + n_more <= PONDER_CUBE_MAX_MOVES
         || ponder_fail (error, PONDER_ERROR_INPUT, _ ("There are more than %s moves"),
                         ponder_number_grouped (PONDER_CUBE_MAX_MOVES).text);
}

/* `first` and `last` count from 1. */
static gboolean
add_move (Parser *self, int face, int first, int last, int quarters, GError **error)
{
  if (first < 1 || first > last || last > self->size)
    return fail_no_layer (self, error);
  if (quarters == 0)
    return TRUE;
  if (!check_room (self, 1, error))
    return FALSE;

  PonderCubeMove move = ponder_cube_block_move (self->size, face, first - 1, last - 1, quarters);
  g_array_append_val (self->moves, move);
  return TRUE;
}

/* Whether "(" is followed by a number that stands alone, and so is no layer of a move. */
static gboolean
is_at_slice (Parser probe)
{
  if (!take (&probe, "("))
    return FALSE;
  take_separators (&probe);
  return take_number (&probe) != NO_NUMBER && take_separators (&probe);
}

static gboolean
read_slice (Parser *self, GError **error)
{
  self->word = self->at++;
  take_separators (self);
  int layer = self->size - take_number (self);
  take_separators (self);
  int axis = take (self, "X") ? 0 : take (self, "Y") ? 1 : take (self, "Z") ? 2 : -1;
  take_separators (self);
  int quarters = take (self, "CW") ? 1 : take (self, "CCW") ? 3 : 0;
  take_separators (self);

  if (axis < 0 || quarters == 0 || !take (self, ")"))
    return fail_not_a_move (self, error);
  return add_move (self, ponder_cube_axis_face (axis), layer, layer, quarters, error);
}

/* Reads what follows a move's letter or a bracket. It is negative for a prime. */
static int
take_amount (Parser *self)
{
  gboolean is_prime = take_prime (self);
  int amount = take (self, "²") ? 2 : take_number (self);

  is_prime = is_prime || take_prime (self);
  return (amount == NO_NUMBER ? 1 : amount) * (is_prime ? -1 : 1);
}

static gboolean
read_move (Parser *self, GError **error)
{
  static const char letters[] = "URFDLBurfdlbMESmesxyzXYZ";
  static const char follows[] = "URFDLBURFDLBLDFLDFRUFRUF";
  int size = self->size, low = NO_NUMBER, high = take_number (self);

  if (high != NO_NUMBER && (take (self, "-") || take (self, "–")))
    {
      low = high;
      high = take_number (self);
    }

  char letter = peek (self);
  int index = (int) strcspn (letters, (char[]){ letter, '\0' });
  if (letters[index] == '\0' || (low != NO_NUMBER && high == NO_NUMBER))
    return fail_not_a_move (self, error);

  self->at++;
  gboolean is_face = index < 12;
  gboolean is_wide = is_face && (g_ascii_islower (letter) || take (self, "w"));
  int face = (int) (strchr (letters, follows[index]) - letters);
  int amount = take_amount (self), quarters = (amount % 4 + 4) % 4;
  if ((high != NO_NUMBER && !is_face) || (low != NO_NUMBER && !is_wide)
      || ABS (amount) == HUGE_NUMBER)
    return fail_not_a_move (self, error);

  /* In "U3Rw" the 3 could belong to either move. */
  if (size > 3 && g_ascii_isalpha (peek (self)) && g_ascii_isdigit (self->at[-1])
      && (ABS (amount) != 2 || high != NO_NUMBER))
    {
      g_autofree char *word = quote (self);
      return ponder_fail (error, PONDER_ERROR_INPUT,
                          _ ("“%s” can be read in two ways: put spaces between its moves"), word);
    }

  if (is_wide)
    return add_move (self, face, low == NO_NUMBER ? 1 : low, high == NO_NUMBER ? 2 : high, quarters,
                     error);
  if (is_face)
    return add_move (self, face, ABS (high), ABS (high), quarters, error);
  if (strchr ("MES", letter) != NULL)
    return add_move (self, face, size / 2 + 1, (size + 1) / 2, quarters, error);
  if (strchr ("mes", letter) != NULL)
    return add_move (self, face, 2, size - 1, quarters, error);
  return add_move (self, face, 1, size, quarters, error);
}

static gboolean
open_group (Parser *self, GError **error)
{
  if (self->depth == MOST_NESTED)
    return ponder_fail (error, PONDER_ERROR_INPUT, _ ("Brackets are nested more than %d deep"),
                        MOST_NESTED);
  self->opened[self->depth++] = self->moves->len;
  self->word = self->at;
  return TRUE;
}

/* "(R U)3" repeats its moves, and "(R U)'" undoes them. */
static gboolean
close_group (Parser *self, GError **error)
{
  if (self->depth == 0)
    return ponder_fail (error, PONDER_ERROR_INPUT, _ ("A bracket is closed that was not opened"));

  guint start = self->opened[--self->depth];
  int amount = take_amount (self);
  g_autoptr (GArray) group = ponder_cube_moves_new ();

  if (start == self->moves->len || amount == 1)
    return TRUE;
  g_array_append_vals (group, &g_array_index (self->moves, PonderCubeMove, start),
                       self->moves->len - start);
  g_array_set_size (self->moves, start);
  if (!check_room (self, (guint64) group->len * (guint64) ABS (amount), error))
    return FALSE;
  if (amount < 0)
    ponder_cube_moves_invert (group);
  for (int i = 0; i < ABS (amount); i++)
    g_array_append_vals (self->moves, group->data, group->len);
  return TRUE;
}

static gboolean
read_item (Parser *self, GError **error)
{
  if (take_separators (self))
    {
      self->word = self->at;
      return TRUE;
    }
  if (is_at_slice (*self))
    return read_slice (self, error);
  if (take (self, "("))
    return open_group (self, error);
  if (take (self, ")"))
    return close_group (self, error);
  if (!take (self, "//") && !take (self, "#"))
    return read_move (self, error);

  while (self->at < self->end && *self->at != '\n')
    self->at++;
  return TRUE;
}

GArray *
ponder_cube_moves_parse (int size, const char *text, gssize length, const char **fault,
                         GError **error)
{
  g_autoptr (GArray) moves = ponder_cube_moves_new ();
  Parser parser = { size, text, text + (length < 0 ? (gssize) strlen (text) : length), text,
                    moves };
  gboolean is_good = TRUE;

  while (is_good && parser.at < parser.end)
    is_good = read_item (&parser, error);
  if (is_good && parser.depth > 0)
    is_good = ponder_fail (error, PONDER_ERROR_INPUT, _ ("A bracket is opened and never closed"));
  if (!is_good && fault != NULL)
    *fault = parser.word;
  return is_good ? g_steal_pointer (&moves) : NULL;
}

PonderDigits
ponder_cube_move_name (int size, PonderCubeMove move)
{
  static const char *const amounts[] = { "", "", "2", "'" };
  int face = ponder_cube_move_face (size, move);
  gboolean is_middle = move.first == move.last && 2 * move.first + 1 == size;
  PonderDigits name;

  /* Counting from the other side is its own inverse. */
  move = ponder_cube_block_move (size, face, move.first, move.last, move.quarters);

  char letter = PONDER_CUBE_FACE_LETTERS[face];
  const char *amount = amounts[move.quarters], *wide = move.last > move.first ? "w" : "";
  if (is_middle || ponder_cube_move_is_rotation (size, move))
    g_snprintf (name.text, sizeof name.text, "%c%s", (is_middle ? "MES" : "xyz")[move.axis],
                amount);
  else if (move.first == 0 && move.last <= 1)
    g_snprintf (name.text, sizeof name.text, "%c%s%s", letter, wide, amount);
  else if (move.first == 0 || move.first == move.last)
    g_snprintf (name.text, sizeof name.text, "%d%c%s%s", move.last + 1, letter, wide, amount);
  else
    g_snprintf (name.text, sizeof name.text, "%d-%d%cw%s", move.first + 1, move.last + 1, letter,
                amount);
  return name;
}

static void
append_slices (GString *text, int size, PonderCubeMove move)
{
  for (int layer = move.last; layer >= move.first; layer--)
    for (int i = 0; i < (move.quarters == 2 ? 2 : 1); i++)
      g_string_append_printf (text, "(%d, %c, %s) ", size - 1 - layer, "XYZ"[move.axis],
                              move.quarters == 3 ? "CCW" : "CW");
}

static char *
write_moves (int size, const PonderCubeMove *moves, guint count, PonderCubeNotation notation)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    if (notation == PONDER_CUBE_NOTATION_SLICE)
      append_slices (text, size, moves[i]);
    else
      g_string_append_printf (text, "%s ", ponder_cube_move_name (size, moves[i]).text);
  return g_strchomp (g_string_free (text, FALSE));
}

char *
ponder_cube_moves_write (int size, const GArray *moves, PonderCubeNotation notation)
{
  return write_moves (size, (gconstpointer) moves->data, moves->len, notation);
}

char *
ponder_cube_move_write (int size, PonderCubeMove move, PonderCubeNotation notation)
{
  return write_moves (size, &move, 1, notation);
}
