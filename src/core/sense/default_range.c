#include "core/sense/default_range.h"

/* A ship sees an enemy that outranges it well before that one can fire,
 * has time to choose its course, and if it is large and slow still sees well past its own hull. */
static const double SENSOR_WEAPON_RANGES = 8, SENSOR_FLIGHT_TIME = 15, SENSOR_HULL_LENGTHS = 10;

void vh_fit_default_sensors(const vh_world *world, vh_class *ship_class)
{
    if (!ship_class->has_default_sensors)
        return;
    vh_class_def *def = &ship_class->def;
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, ship_class->hardpoints);
    double range = vh_max(SENSOR_FLIGHT_TIME * def->max_speed,
                          SENSOR_HULL_LENGTHS * (2 * def->radius + def->length));
    for (uint32_t i = 0; i < ship_class->hardpoints.count; i++)
        range =
            vh_max(range, SENSOR_WEAPON_RANGES * vh_weapon_of(world, &hardpoints[i])->def.range);
    def->sensor_range = vh_min(range, VH_MAX_MAGNITUDE);
}
