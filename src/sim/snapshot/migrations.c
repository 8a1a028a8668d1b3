/* Brings the simulators of older snapshots up to date. A member that is added with a constant
 * default, or renamed, needs nothing here. One that is dropped, changes its unit or type, or must
 * be worked out from others gets a row, which stays for ever: see vh_migration in shared/schema.h.
 */
#include "sim/snapshot/schema.h"

static const vh_migration migrations[] = {
    {.schema = NULL},
};

const vh_format vhs_sim_format = {&vhs_sim_schema, migrations};
