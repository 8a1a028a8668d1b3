/* A ship's queue of orders, in words. */
#ifndef VOIDHELM_CLI_QUEUE_H
#define VOIDHELM_CLI_QUEUE_H

#include "voidhelm/base.h"

#include <stdbool.h>

/* Prints an order a line, with the parameters that were given. False for want of memory. */
bool print_queue(vh_world *world, vh_id ship);

#endif
