#include "daemon/worker/runners.h"

#include "modules.h"

#define DECLARE(name) extern const PonderRunner ponder_##name##_runners[];
PONDER_MODULES (DECLARE)

PonderRunFunc
ponder_runner_find (const PonderRequest *request)
{
#define LIST(name) { #name, ponder_##name##_runners },
  static const struct
  {
    const char *name;
    const PonderRunner *runners;
  } modules[] = { PONDER_MODULES (LIST) };

  for (guint i = 0; i < G_N_ELEMENTS (modules); i++)
    for (const PonderRunner *runner = modules[i].runners; runner->action != NULL; runner++)
      if (g_str_equal (modules[i].name, request->module->name)
          && g_str_equal (runner->action, request->action->name))
        return runner->run;
  return NULL;
}
