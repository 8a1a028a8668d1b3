/* Prints a ship's or a squad's order queue for `voidhelm explain`. */
#ifndef VOIDHELM_CLI_COMMANDS_EXPLAIN_ORDERS_H
#define VOIDHELM_CLI_COMMANDS_EXPLAIN_ORDERS_H

#include "voidhelm/base.h"

#include <stdbool.h>

/* Prints an order a line, with the parameters that were given. False for want of memory. */
bool print_orders(vh_world *world, vh_id owner);

#endif
