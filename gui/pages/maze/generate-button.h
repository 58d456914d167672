/* The button that has the daemon make a maze for the page. */
#pragma once

#include "gui/shell/page.h"
#include "gui/widgets/board.h"

GtkWidget *ponder_maze_generate_button_new (PonderPage *page, PonderBoard *board);

/* Puts on the page the maze of an ended run of `generate`, or else says why there is none. */
void ponder_maze_take_generated (PonderPage *page, PonderRun *run);

/* The text of that maze, or NULL. */
char *ponder_maze_write_generated (PonderRun *run);
