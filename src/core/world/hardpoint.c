/* Works out the direction and the cone of a hardpoint from its definition. */
#include "core/world/hardpoint.h"

void vh_work_out_hardpoint(const vh_world *world, vh_hardpoint *hardpoint)
{
    vh_vec3 level = vh_heading(hardpoint->def.facing), half = vh_heading(hardpoint->def.arc / 2);
    vh_vec3 raised = vh_heading(world->def.dimensions == 2 ? 0 : hardpoint->def.elevation);
    hardpoint->axis = vh_vec(level.x * raised.x, level.y * raised.x, raised.y);
    /* No cosine is below -1, so a turret bears on everything in spite of rounding. */
    hardpoint->arc_cosine = hardpoint->def.arc < 360 ? half.x : -2;
    hardpoint->arc_sine = half.y;
    hardpoint->def.reserved = 0;
    if (world->def.dimensions == 2)
        hardpoint->def.position.z = 0;
}
