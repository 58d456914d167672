/* An action's options, as rows made from its description. It emits "changed" at each edit,
 * and then "slid" if a slider made it. */
#pragma once

#include "common/protocol/action.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_FORM (ponder_form_get_type ())
G_DECLARE_FINAL_TYPE (PonderForm, ponder_form, PONDER, FORM, GtkBox)

/* A slider beside the entry of a number, or under that of a list. An array of them ends with zeros.
 */
typedef struct
{
  const char *option;
  double minimum, maximum;
  int decimals;

  /* For a list, and otherwise NULL: where the slider stands for a checked list, and the text of the
   * list at `place`. `model` is the last list that did not come from the slider, or NULL. */
  double (*place_of) (JsonArray *list);
  char *(*type_at) (double place, JsonArray *model);
} PonderSlider;

/* It has no row for the positional input, nor for the names in `hidden`. Both arrays may be NULL.
 */
PonderForm *ponder_form_new (const PonderAction *action, const char *const *hidden,
                             const PonderSlider *sliders);

/* The options that are filled in, and that the chosen algorithm heeds. A bad one is marked. */
JsonObject *ponder_form_read (PonderForm *self, GError **error);

/* Shows the options in `params`. With `resets`, the others go back to their defaults. */
void ponder_form_fill (PonderForm *self, JsonObject *params, gboolean resets);

/* As it would be typed. It does nothing for an option with no row. */
void ponder_form_set (PonderForm *self, const char *name, const char *typed);
