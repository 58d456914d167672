/* A second run of the problem on screen, with other options, on the same timeline as the first.
 * Run starts both; Pause, Cancel and an edit act on both. */
#pragma once

#include "gui/shell/page.h"

/* As the members of PonderPageClass with these names, but for the rival. */
typedef struct
{
  void (*show_run) (PonderPage *page, PonderRun *run);
  void (*show_view) (PonderPage *page, JsonObject *view);
  void (*show_step) (PonderPage *page, PonderStep step);

  /* Turns a copy of the first run's parameters into the rival's. */
  void (*to_params) (PonderPage *page, JsonObject *params);
} PonderRivalHandlers;

/* From the next Run on there is a rival, or with NULL none. It clears the run on screen. */
void ponder_page_set_rival (PonderPage *self, const PonderRivalHandlers *handlers);
