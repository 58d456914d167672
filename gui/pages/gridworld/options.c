#include "gui/pages/gridworld/options.h"

#include <math.h>

#include "common/problems/gridworld/description.h"
#include "common/problems/gridworld/rules.h"
#include "common/protocol/option-value.h"

#define THOUSANDTHS 1000.0

/* The slider of the noise is the chance of not going ahead. */
static double
chance_to_slip (JsonArray *noise)
{
  return 1 - json_array_get_double_element (noise, 0);
}

/* Shares that chance out as `model` does, or between right and left if that never slips. */
static char *
type_noise (double chance, JsonArray *model)
{
  double shares[PONDER_GRID_N_SLIPS] = { 0, 0.5, 0.5, 0 }, sum = 0, given = 0;
  GString *typed = g_string_new (ponder_number_rounded (1 - chance, 3).text);

  for (guint slip = 1; model != NULL && chance_to_slip (model) > 1e-6 && slip < PONDER_GRID_N_SLIPS;
       slip++)
    shares[slip] = json_array_get_double_element (model, slip) / chance_to_slip (model);

  /* It is the running sum that is rounded, so the whole stays 1. */
  for (guint slip = 1; slip < PONDER_GRID_N_SLIPS; slip++)
    {
      sum += shares[slip] * chance;

      double part = round (sum * THOUSANDTHS) - given;
      g_string_append_printf (typed, ",%s", ponder_number_rounded (part / THOUSANDTHS, 3).text);
      given += part;
    }
  return g_string_free (typed, FALSE);
}

const PonderSlider ponder_grid_sliders[] = {
  { "discount", 0, 1, 2 },
  { "living_reward", -2, 0.5, 2 },
  { "noise", 0, 1, 2, chance_to_slip, type_noise },
  { 0 },
};

/* A value that equals the default is typed like it, so that a third stays 1/3. */
static void
show_option (PonderPage *page, const char *name, const char *fallback, JsonObject *params)
{
  g_autoptr (JsonNode) usual = ponder_option_parse (
      ponder_action_find_option (ponder_gridworld_module.actions, name), fallback, NULL);
  g_autofree char *usual_text = ponder_option_format (usual);
  g_autofree char *given = ponder_option_format (ponder_json_member (params, name));

  ponder_page_set_option (page, name,
                          *given == '\0' || g_str_equal (given, usual_text) ? fallback : given);
}

void
ponder_grid_options_show (PonderPage *page, const PonderGrid *grid, JsonObject *params)
{
  show_option (page, "living_reward", ponder_grid_default_living_reward (grid), params);
  show_option (page, "noise", ponder_grid_default_noise (grid), params);
}
