#include "daemon/modules/cube/dataset.h"

#include "common/base/table.h"
#include "common/problems/cube/check.h"
#include "common/problems/cube/notation.h"
#include "daemon/modules/cube/features.h"
#include "daemon/modules/cube/finish.h"
#include "daemon/modules/cube/walks.h"

#define N_COLOURS PONDER_CUBE_N_FACES
#define COURSE_OUTPUTS 7 /* one of three slices, one of three axes, and whether clockwise */
#define MOST_COLUMNS 1000

static guint
count_inputs (guint size)
{
  return (guint) ponder_cube_n_facelets ((int) size) * N_COLOURS;
}

static void
write_header (guint size, GString *text)
{
  for (guint input = 0; input < count_inputs (size); input++)
    g_string_append_printf (
        text, "%c%u_%c,", PONDER_CUBE_FACE_LETTERS[input / N_COLOURS / (size * size)],
        input / N_COLOURS % (size * size) + 1, PONDER_CUBE_FACE_LETTERS[input % N_COLOURS]);
  g_string_append (text, "move\n");
}

static void
write_row (guint size, PonderPlaces cube, guint turn, GString *text)
{
  static const char cells[] = "0,0,0,0,0,1,0,0,0,0,0,";
  guint8 facelets[PONDER_CUBIE_FACELETS];

  ponder_places_to_facelets (cube, size, facelets);
  for (int facelet = 0; facelet < ponder_cube_n_facelets ((int) size); facelet++)
    g_string_append_len (text, &cells[(gsize) 2 * (N_COLOURS - 1 - facelets[facelet])],
                         (gssize) 2 * N_COLOURS);
  g_string_append_printf (
      text, "%s\n", ponder_cube_move_name ((int) size, ponder_turn_to_move (size, turn)).text);
}

void
ponder_cube_dataset_write (guint size, const GArray *lessons, GString *text)
{
  write_header (size, text);
  for (guint i = 0; i < lessons->len; i++)
    write_row (size, g_array_index (lessons, PonderLesson, i).cube,
               g_array_index (lessons, PonderLesson, i).turn, text);
}

typedef struct
{
  PonderReader *reader;
  PonderTable *table;
  GArray *cells; /* of this row, with those beside the bar apart */
  guint size;
  GArray *lessons;
} Reading;

static void
split_at_bar (Reading *self, const PonderToken *cells, guint n_cells)
{
  g_array_set_size (self->cells, 0);
  for (guint i = 0; i < n_cells; i++)
    for (PonderToken rest = cells[i], word; ponder_token_next_word (&rest, "|", &word);)
      g_array_append_val (self->cells, word);
}

static gboolean
read_bit (const Reading *self, PonderToken cell, gboolean *is_on)
{
  double value = *cell.text - '0';

  if ((cell.length > 1 && !ponder_table_number (self->table, cell, &value))
      || (fabs (value) != 1 && value != 0))
    return FALSE;
  *is_on = value == 1;
  return TRUE;
}

/* Which of `count` cells from `first` on is the 1. With `count` 1, whether that cell is not. */
static gboolean
read_choice (const Reading *self, guint first, guint count, guint8 *choice, GError **error)
{
  const PonderToken *cells = &g_array_index (self->cells, PonderToken, first);
  guint n_on = 0;

  *choice = (guint8) count;
  for (guint i = 0; i < count; i++)
    {
      gboolean is_on;
      if (!read_bit (self, cells[i], &is_on))
        return ponder_reader_fail (self->reader, cells[i].text, error,
                                   _ ("expected 1, 0 or -1, not %s"),
                                   ponder_reader_quote (self->reader, cells[i]));
      n_on += (guint) is_on;
      *choice = is_on ? (guint8) i : *choice;
    }
  return n_on == 1 || count == 1
         || ponder_reader_fail (self->reader, cells->text, error,
                                _ ("exactly one of the %u cells from here must be 1, and %u are"),
                                count, n_on);
}

/* The course has the faces in the order FBUDRL, and reads two opposite ones along the same axes. */
static int
place_course_facelet (int index)
{
  int depth = index / 9 % 2 == 0 ? 3 : -3, row = 2 * (index % 9 / 3) - 2,
      column = 2 * (index % 3) - 2;
  const PonderCubePoint points[] = {
    { { column, row, depth } },
    { { -row, depth, -column } },
    { { depth, row, -column } },
  };

  return ponder_cube_facelet_at (3, points[index / 18]);
}

static gboolean
read_course_move (const Reading *self, PonderCubeMove *move, GError **error)
{
  guint first = count_inputs (3);
  guint8 slice, axis, is_anticlockwise;

  if (!read_choice (self, first, 3, &slice, error)
      || !read_choice (self, first + 3, 3, &axis, error)
      || !read_choice (self, first + 6, 1, &is_anticlockwise, error))
    return FALSE;
  *move = (PonderCubeMove){ axis, 2 - slice, 2 - slice, is_anticlockwise ? 3 : 1 };
  return TRUE;
}

static gboolean
read_named_move (const Reading *self, PonderCubeMove *move, GError **error)
{
  PonderToken name = g_array_index (self->cells, PonderToken, self->cells->len - 1);
  g_autoptr (GArray) moves =
      ponder_cube_moves_parse ((int) self->size, name.text, (gssize) name.length, NULL, NULL);

  if (moves == NULL || moves->len != 1
      || ponder_cube_move_is_rotation ((int) self->size, ponder_cube_moves_get (moves, 0)))
    return ponder_reader_fail (self->reader, name.text, error,
                               _ ("expected one turn, such as R', not %s"),
                               ponder_reader_quote (self->reader, name));
  *move = ponder_cube_moves_get (moves, 0);
  return TRUE;
}

static gboolean
read_size (Reading *self, const char *row, GError **error)
{
  guint n_cells = self->cells->len, size = n_cells == count_inputs (2) + 1 ? 2 : 3;

  if (size == 3 && n_cells != count_inputs (3) + 1 && n_cells != count_inputs (3) + COURSE_OUTPUTS)
    return ponder_reader_fail (
        self->reader, row, error,
        _ ("a row has 144 or 324 inputs and then a move, or 324 inputs and the "
           "course’s 7 outputs, but this has %u cells"),
        n_cells);
  if (self->size != 0 && self->size != size)
    return ponder_reader_fail (self->reader, row, error, _ ("this is a cube of size %u, not %u"),
                               size, self->size);
  self->size = size;
  return TRUE;
}

static gboolean
read_row (Reading *self, const char *row, GError **error)
{
  gboolean is_course = self->cells->len == count_inputs (3) + COURSE_OUTPUTS;
  g_autoptr (PonderCube) cube = ponder_cube_new ((int) self->size);
  g_autoptr (GError) fault = NULL;
  PonderCubeMove move;
  guint8 turns[2];

  for (int i = 0; i < ponder_cube_n_facelets (cube->size); i++)
    if (!read_choice (self, (guint) i * N_COLOURS, N_COLOURS,
                      &cube->facelets[is_course ? place_course_facelet (i) : i], error))
      return FALSE;
  if (!ponder_cube_check (cube, NULL, &fault))
    return ponder_reader_fail (self->reader, row, error, "%s", fault->message);
  if (!(is_course ? read_course_move : read_named_move) (self, &move, error))
    return FALSE;

  g_autoptr (PonderCube) named = ponder_cube_normalise (cube);
  PonderLesson lesson = { ponder_places_from_facelets (self->size, named->facelets) };
  for (guint i = 0, n_turns = ponder_turns_from_move (self->size, move, turns); i < n_turns; i++)
    {
      lesson.turn = turns[i];
      g_array_append_val (self->lessons, lesson);
      lesson.cube = ponder_places_turn (lesson.cube, self->size, lesson.turn);
    }
  return TRUE;
}

static gboolean
read_rows (Reading *self, PonderMonitor *monitor, GError **error)
{
  const PonderToken *cells;

  for (guint n_cells, n_rows = 0; (cells = ponder_table_next_row (self->table, &n_cells)) != NULL;
       n_rows++)
    {
      if (ponder_monitor_stopped (monitor))
        return TRUE;
      if (n_rows == 0 && !ponder_token_is_number (cells[0]))
        continue;
      split_at_bar (self, cells, n_cells);
      if (!read_size (self, cells->text, error) || !read_row (self, cells->text, error))
        return FALSE;
    }
  return ponder_table_finish (self->table, error)
         && (self->lessons->len > 0
             || ponder_reader_fail (self->reader, NULL, error,
                                    _ ("there is no row under the header")));
}

/* The course makes a half turn as two quarters, which the beam never does. */
static guint
complete_turn (const PonderFinish *finish, guint size, PonderLesson lesson, guint32 distance)
{
  guint half = lesson.turn - lesson.turn % 3 + 1;
  guint32 after_half =
      ponder_finish_distance (finish, ponder_places_turn (lesson.cube, size, half));

  return after_half < distance
                 && after_half < ponder_finish_distance (
                        finish, ponder_places_turn (lesson.cube, size, lesson.turn))
             ? half
             : lesson.turn;
}

/* A table has no distances. One within the finishing table is exact, one whose move leads to the
 * next row is one more than that row's, and of any other only a least value is known. */
static void
make_samples (const Reading *self, PonderSamples *samples, PonderMonitor *monitor)
{
  g_autoptr (PonderFinish) finish = ponder_finish_new (self->size, monitor);
  const PonderLesson *lessons = &g_array_index (self->lessons, PonderLesson, 0);

  if (finish == NULL
      || !ponder_cube_samples_init (samples, self->size, self->lessons->len, monitor))
    return;
  for (guint i = self->lessons->len, distance = 0; i-- > 0 && !ponder_monitor_stopped (monitor);)
    {
      guint32 exact = ponder_finish_distance (finish, lessons[i].cube);
      gboolean leads_on =
          i + 1 < self->lessons->len
          && ponder_places_equal (ponder_places_turn (lessons[i].cube, self->size, lessons[i].turn),
                                  lessons[i + 1].cube);

      distance = exact != PONDER_DEAD_END ? exact
                 : leads_on               ? distance + 1
                                          : PONDER_FINISH_RADIUS + 1;
      ponder_cube_samples_set (samples, i, self->size, lessons[i].cube,
                               complete_turn (finish, self->size, lessons[i], exact), distance);
    }
}

/* A header's names are cells too, so a title is a line that has no digit. */
static gboolean
has_digit (PonderToken word)
{
  for (gsize i = 0; i < word.length; i++)
    if (g_ascii_isdigit (word.text[i]))
      return TRUE;
  return FALSE;
}

gboolean
ponder_cube_dataset_read (PonderReader *reader, guint *size, PonderSamples *samples,
                          PonderMonitor *monitor, GError **error)
{
  static const PonderTableFormat format = {
    .is_cell = has_digit,
    .max_rows = PONDER_CUBE_DATASET_MAX_ROWS + 1,
    .max_columns = MOST_COLUMNS,
  };
  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (PonderToken));
  g_autoptr (GArray) lessons = g_array_new (FALSE, FALSE, sizeof (PonderLesson));
  Reading self = { reader, table, cells, *size, lessons };

  if (!read_rows (&self, monitor, error))
    return FALSE;
  *size = self.size;
  if (!ponder_monitor_stopped (monitor))
    make_samples (&self, samples, monitor);
  return TRUE;
}
