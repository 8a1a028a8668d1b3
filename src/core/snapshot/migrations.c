/* Brings the worlds of older snapshots up to date. A member that is added with a constant default,
 * or renamed, needs nothing here. One that is dropped, changes its unit or type, or must be worked
 * out from others gets a row, which stays for ever: see vh_migration in shared/schema.h. */
#include "core/snapshot/schema.h"

/* The summary of a ship's weapons is worked out again before it is next read. */
static void forget_arms(void *record, const void *old_value)
{
    (void)old_value;
    ((vh_mind *)record)->arms.is_current = false;
}

/* Thrusters gave the same in every direction. */
static void spread_strafe(void *record, const void *old_value)
{
    (void)old_value;
    vh_handling *handling = &((vh_class *)record)->handling;
    handling->ahead = handling->reverse = handling->lateral = handling->strafe;
}

static const vh_migration migrations[] = {
    {.schema = "MIND", .key = "arms.main_reach", .apply = forget_arms},
    {.schema = "CLASS", .key = "handling.ahead", .apply = spread_strafe},
    {.schema = NULL},
};

const vh_format vh_world_format = {&vh_world_schema, migrations};
