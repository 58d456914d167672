/* The cards on their table, fanned out as in patience: a column's bottom card lies farthest up. */
#pragma once

#include "common/base/cell.h"
#include "common/problems/cards/deal.h"
#include "gui/draw/plot.h"

/* Between places, in columns and rows, and the pixels of a card's top left corner. */
typedef struct
{
  double x, y;        /* of the first column's bottom card */
  double pitch, step; /* from one column to the next, and from one row */
  double card_width, card_height;
  double height; /* of the surface */
} PonderCardsLayout;

typedef struct
{
  PonderDeal deal;
  PonderCardsGoal goal;
  guint n_rows;                              /* to leave room for */
  PonderPoint places[PONDER_DEAL_MAX_CARDS]; /* where each card is now, which may be in flight */

  PonderCell held, cursor; /* either may be PONDER_NO_CELL */
  gboolean shows_targets;  /* the columns that may take the held card */
  gboolean has_hint;
  PonderCardMove hint;
  gboolean
      is_faulted; /* the hint is a checked answer's bad move, or else its misplaced cards are */
} PonderCardsScene;

/* A deal at rest, with no room to spare. */
PonderCardsScene ponder_cards_scene_new (const PonderDeal *deal, PonderCardsGoal goal);

PonderCardsLayout ponder_cards_lay_out (const PonderCardsScene *scene, double width, double height);

void ponder_cards_draw (const PonderCardsScene *scene, const PonderCardsLayout *layout,
                        const PonderPalette *palette, cairo_t *cr);
