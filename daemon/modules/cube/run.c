/* The actions of `ponder cube`. */
#include "daemon/job/result.h"

const PonderRunner ponder_cube_runners[] = {
  { 0 },
};
