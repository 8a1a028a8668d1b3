#include "navigate/navigate.h"

#include "flight/arrival.h"
#include "world/census.h"

static double berth_of(const vh_ship *ship)
{
    return vh_extent(ship->self) + ship->settings->clearance * ship->self->radius;
}

/* The nearest solid object on the stretch that the ship needs in order to get round one. */
static vh_id first_obstacle(const vh_ship *ship, vh_vec3 velocity, double most,
                            const vh_entity *foe)
{
    const vh_world *world = ship->world;
    vh_vec3 start = ship->self->position;
    double ahead = 3 * vh_length(vh_stopping_run(ship, velocity)) + 4 * berth_of(ship);
    vh_vec3 span = vh_scale(vh_unit_or(velocity, VH_ZERO), vh_min(ahead, most));
    vh_id first = 0;
    double least = VH_ENDLESS;
    vh_search search;
    vh_search_begin(&search, &world->object_grid, start, span, berth_of(ship), VH_MARK_SOLID, 0);
    for (const vh_grid_item *item; (item = vh_search_next(&search));) {
        const vh_entity *rock = &world->entities.at[item->index];
        double range = vh_range_to(ship, rock);
        if (rock != foe && range < least && vh_dot(span, vh_sub(rock->position, start)) > 0 &&
            vh_gap_along(world, start, span, rock) < berth_of(ship)) {
            first = rock->id;
            least = range;
        }
    }
    return first;
}

/* Swings the course out to the tangent of the obstacle, on the side to which it already leans. */
static void go_round(const vh_ship *ship, const vh_entity *rock, vh_course *course)
{
    vh_vec3 offset = vh_sub(rock->position, ship->self->position);
    vh_vec3 toward = vh_unit_or(offset, ship->attitude->forward);
    vh_vec3 way = vh_unit_or(course->velocity, toward);
    double sine = vh_min(1, vh_ratio(rock->radius + 1.5 * berth_of(ship), vh_length(offset)));
    if (vh_dot(way, toward) <= vh_other_leg(sine))
        return;
    double speed = vh_length(course->velocity);
    course->velocity = vh_scale(vh_turn_toward(toward, way, vh_other_leg(sine), sine), speed);
    course->slack = vh_min(course->slack, 0.02 * speed);
}

void vh_navigate(const vh_ship *ship, const vh_intent *intent, vh_course *course)
{
    *course = vh_course_for(ship, &intent->motion);
    ship->steering->goal = intent->motion.goal;
    if (!ship->settings->avoid_collisions || ship->world->object_grid.items.count == 0)
        return;
    if (ship->scans) {
        double most = intent->motion.arrives
                          ? vh_distance(intent->motion.goal, ship->self->position)
                          : VH_ENDLESS;
        vh_id rock = first_obstacle(ship, course->velocity, most, intent->foe);
        ship->memory->detour = rock;
        vh_decide(ship, VH_TOPIC_COURSE,
                  vh_because(rock ? VH_REASON_GOING_ROUND : VH_REASON_WAY_CLEAR, rock));
    }
    const vh_entity *rock = vh_entity_in_play(ship->world, ship->memory->detour);
    if (rock)
        go_round(ship, rock, course);
}
