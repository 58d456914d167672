/* The page's picture: a scene that moves, the tallies of many games, or a learning curve. It turns
 * keys, swipes and clicks into moves and presses of cells. */
#pragma once

#include "gui/pages/2048/scene.h"
#include "gui/shell/run.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_2048_STAGE (ponder_2048_stage_get_type ())
G_DECLARE_FINAL_TYPE (Ponder2048Stage, ponder_2048_stage, PONDER, 2048_STAGE, GtkBox)

typedef enum
{
  PONDER_2048_PRESS_FIRST,  /* a click, Space, 2 or + */
  PONDER_2048_PRESS_SECOND, /* a right click, 4 or − */
  PONDER_2048_PRESS_CLEAR,  /* Delete or 0 */
} Ponder2048Press;

typedef struct
{
  void (*moved) (Ponder2048Move move, gpointer data);
  void (*pressed) (guint cell, Ponder2048Press press, gpointer data);
} Ponder2048StageHandlers;

void ponder_2048_stage_set_handlers (Ponder2048Stage *self, const Ponder2048StageHandlers *handlers,
                                     gpointer data);

/* With a cursor, the arrows move it and cells are pressed; without, they are moves. */
void ponder_2048_stage_use_cursor (Ponder2048Stage *self, gboolean uses_cursor);

/* While it does, Left and Right are the timeline's. */
void ponder_2048_stage_yield_arrows (Ponder2048Stage *self, gboolean yields);

/* Shows a scene. Unless it `moves`, any motion under way goes on in it. */
void ponder_2048_stage_show (Ponder2048Stage *self, const Ponder2048Scene *scene, gboolean moves);
const Ponder2048Scene *ponder_2048_stage_get_scene (Ponder2048Stage *self);

/* Each of these stands in for the scene until the next one is shown. */
void ponder_2048_stage_show_tallies (Ponder2048Stage *self, JsonObject *tallies);
void ponder_2048_stage_show_curve (Ponder2048Stage *self, PonderRun *training);

/* A line under the picture. */
void ponder_2048_stage_say (Ponder2048Stage *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

void ponder_2048_stage_focus (Ponder2048Stage *self);
