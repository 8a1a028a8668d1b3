/* The core uses the same arrays as the simulator. */
#include "shared/array.h"
