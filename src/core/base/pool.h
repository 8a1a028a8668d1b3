/* The core uses the same pool type as the simulator. */
#include "shared/pool.h"
