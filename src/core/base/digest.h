/* The core uses the same hashing as the simulator. */
#include "shared/digest.h"
