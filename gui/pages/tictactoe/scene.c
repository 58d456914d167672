#include "gui/pages/tictactoe/scene.h"

void
ponder_tictactoe_scene_reset (PonderTictactoeScene *self, const PonderTictactoe *board,
                              PonderCell latest)
{
  *self = (PonderTictactoeScene){ *board, latest, PONDER_NO_CELL };
}

static int
read_cells (const PonderTictactoe *board, JsonArray *array, PonderCell *cells)
{
  int count = 0;

  for (guint i = 0; i < MIN (ponder_json_length (array), PONDER_TICTACTOE_MAX_CELLS); i++)
    {
      cells[count] = ponder_node_cell (json_array_get_element (array, i));
      count += ponder_tictactoe_contains (board, cells[count]);
    }
  return count;
}

void
ponder_tictactoe_scene_add_move (PonderTictactoeScene *self, JsonObject *result, gboolean with_line)
{
  self->chosen = ponder_json_cell (result, "move");
  self->n_foreseen =
      with_line ? read_cells (&self->board, ponder_json_array (result, "line"), self->foreseen) : 0;
}

void
ponder_tictactoe_scene_add_values (PonderTictactoeScene *self, JsonObject *result)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));
  int columns = self->board.columns;

  if (ponder_json_member (result, "values") != NULL)
    ponder_json_flatten (ponder_json_member (result, "values"), values);
  if ((int) values->len != self->board.rows * columns)
    return;
  self->has_values = TRUE;
  for (int i = 0; i < (int) values->len; i++)
    self->values[i / columns][i % columns] = g_array_index (values, double, i);
}

void
ponder_tictactoe_scene_show_game (PonderTictactoeScene *self, JsonObject *game)
{
  PonderTictactoe board = ponder_tictactoe_new (self->board.rows, self->board.columns,
                                                self->board.win, self->board.exact);
  PonderCell moves[PONDER_TICTACTOE_MAX_CELLS];
  int n_moves = read_cells (&board, ponder_json_array (game, "moves"), moves);

  for (int i = 0; i < n_moves; i++)
    ponder_tictactoe_play (&board, moves[i]);
  if (n_moves > 0)
    ponder_tictactoe_scene_reset (self, &board, moves[n_moves - 1]);
}

/* A node's children are its empty cells, in row order. */
static PonderCell
find_empty (const PonderTictactoe *board, guint place)
{
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      if (board->marks[row][column] == PONDER_MARK_NONE && place-- == 0)
        return (PonderCell){ row, column };
  g_return_val_if_reached (((PonderCell){ 0, 0 }));
}

int
ponder_tictactoe_find_moves (const PonderTictactoe *root, const PonderGameTree *tree, guint node,
                             PonderCell *moves)
{
  const PonderGameNode *last = ponder_game_tree_node (tree, node);
  guint places[PONDER_TICTACTOE_MAX_CELLS] = { 0 };
  PonderTictactoe board = *root;

  for (const PonderGameNode *at = last; at->depth > 0;
       at = ponder_game_tree_node (tree, at->parent))
    places[at->depth - 1] = at->place;
  for (guint i = 0; i < last->depth; i++)
    {
      moves[i] = find_empty (&board, places[i]);
      ponder_tictactoe_play (&board, moves[i]);
    }
  return (int) last->depth;
}
