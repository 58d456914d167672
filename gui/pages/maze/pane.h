/* A board on which the maze is edited and one search of it is shown, under a caption. */
#pragma once

#include "gui/pages/maze/editor.h"
#include "gui/pages/maze/replay.h"
#include "gui/shell/page.h"
#include "gui/widgets/board.h"

typedef struct _PonderMazePane PonderMazePane;

struct _PonderMazePane
{
  GtkWidget *widget;
  GtkWidget *caption; /* hidden until there are two panes */
  PonderBoard *board;
  PonderMazePane *other; /* which shows the same maze */

  /*< private >*/
  PonderPage *page;
  PonderMazeEditor *editor;
  PonderMazeReplay *replay;
};

void ponder_maze_pane_init (PonderMazePane *self, const char *name, PonderPage *page,
                            PonderMazeEditor *editor);
void ponder_maze_pane_clear (PonderMazePane *self);

/* As a page's. With no run, the caption is `idle`. */
void ponder_maze_pane_show_run (PonderMazePane *self, PonderRun *run, const char *idle);
void ponder_maze_pane_show_view (PonderMazePane *self, JsonObject *view);
void ponder_maze_pane_show_step (PonderMazePane *self, PonderStep step);
