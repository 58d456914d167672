/* The one file of common/ that is compiled for each program, so that the tests' programs can have
 * a module more. */
#include "common/protocol/registry.h"

#include "modules.h"

#define DECLARE(name) extern const PonderModule ponder_##name##_module;
PONDER_MODULES (DECLARE)

#define LIST(name) &ponder_##name##_module,
const PonderModule *const ponder_modules[] = { PONDER_MODULES (LIST) NULL };
