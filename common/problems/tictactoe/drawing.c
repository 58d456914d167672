#include "common/problems/tictactoe/drawing.h"

static gboolean
is_on_line (const PonderTictactoeLine *line, PonderCell cell)
{
  for (int i = 0; i < line->length; i++)
    if (ponder_cell_equal (line->cells[i], cell))
      return TRUE;
  return FALSE;
}

static void
end_line (GString *text)
{
  while (text->str[text->len - 1] == ' ')
    g_string_truncate (text, text->len - 1);
  g_string_append_c (text, '\n');
}

void
ponder_tictactoe_draw_text (const PonderTictactoe *board, PonderCell latest, GString *text)
{
  static const char *const marks[] = { ".", "\033[1;34mX\033[0m", "\033[1;33mO\033[0m" };
  PonderTictactoeLine shown;

  ponder_tictactoe_status (board, &shown);
  if (shown.length == 0)
    shown = (PonderTictactoeLine){ 1, { latest } };

  g_string_append (text, "   ");
  for (int column = 0; column < board->columns; column++)
    g_string_append_printf (text, "%2d ", column);
  end_line (text);
  for (int row = 0; row < board->rows; row++)
    {
      g_string_append_printf (text, "%2d ", row);
      for (int column = 0; column < board->columns; column++)
        g_string_append_printf (text,
                                is_on_line (&shown, (PonderCell){ row, column }) ? "[%s]" : " %s ",
                                marks[board->marks[row][column]]);
      end_line (text);
    }
}
