/* Records a trail's samples where a ship's motion changes, and picks the one that a chaser steers
 * for. */
#include "core/navigate/trail.h"

/* Below this share of top speed a change of motion is noise, even if `rest_speed` is lower. */
static const double LEAST_MOVING_SHARE = 0.01;

/* Samples nearer together than so many extents, one hull's length, would only push useful ones
 * out. */
static const double SAMPLE_SPACING = 2;

static bool has_motion_changed(const vh_ship *ship, vh_vec3 before)
{
    vh_vec3 now = ship->self->velocity;
    double old_speed = vh_length(before), new_speed = vh_length(now),
           most = vh_max(old_speed, new_speed);
    if (most <= vh_max(LEAST_MOVING_SHARE, ship->settings->rest_speed) * ship->handling->max_speed)
        return false;
    return fabs(new_speed - old_speed) > ship->settings->trail_speed_change * most ||
           vh_rough_angle(vh_ratio(1, old_speed * new_speed) * vh_dot(before, now)) >
               vh_radians(ship->settings->trail_turn);
}

static bool is_beside_any(const vh_ship *ship, const vh_grid *grid, uint64_t categories, double gap)
{
    vh_search search;
    vh_search_begin(&search, grid, ship->self->position, VH_ZERO, vh_extent(ship->self) + gap,
                    categories, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *other = &ship->world->entities.at[index];
        if (other != ship->self && (other->flags & VH_IN_PLAY) &&
            vh_gap_between(ship->world, ship->self, other) < gap)
            return true;
    }
    return false;
}

/* Whether the ship has lost speed right beside a body. A chaser must not follow it into a crash. */
static bool has_crashed(const vh_ship *ship, vh_vec3 before)
{
    vh_vec3 now = ship->self->velocity;
    double gap = vh_half_width(ship->self) + vh_length(now) * ship->world->settings.scan_interval;
    return vh_dot(now, before) <=
               (1 - ship->settings->trail_speed_change) * vh_dot(before, before) &&
           (is_beside_any(ship, &ship->world->object_grid, VH_CATEGORY_SOLID, gap) ||
            is_beside_any(ship, &ship->world->ship_grid, VH_ALL_CATEGORIES, gap));
}

static void place_sample(vh_trail *trail, uint32_t number, vh_vec3 offset)
{
    float *kept = trail->offsets[number % VH_TRAIL_LENGTH];
    kept[0] = (float)offset.x;
    kept[1] = (float)offset.y;
    kept[2] = (float)offset.z;
}

void vh_sample_trail(const vh_ship *ship)
{
    vh_trail *trail = vh_pool_at(&ship->world->pool, ship->mind->routing.trail);
    vh_vec3 here = ship->self->position;
    if (trail->taken > 0 &&
        (!has_motion_changed(ship, trail->velocity) ||
         vh_distance(here, trail->position) < SAMPLE_SPACING * vh_extent(ship->self) ||
         has_crashed(ship, trail->velocity)))
        return;
    for (uint32_t number = vh_oldest_sample(trail); number < trail->taken; number++)
        place_sample(trail, number, vh_sub(vh_trail_sample(trail, number), here));
    place_sample(trail, trail->taken++, VH_ZERO);
    trail->position = here;
    trail->velocity = ship->self->velocity;
}

/* Both legs count: the tip of a hairpin is still ahead of a ship that lies beside the later one. */
static bool has_passed(vh_vec3 here, vh_vec3 earlier, vh_vec3 sample, vh_vec3 later)
{
    vh_vec3 beyond = vh_sub(here, sample);
    return vh_dot(beyond, vh_sub(later, sample)) > 0 &&
           vh_dot(beyond, vh_sub(sample, earlier)) >= 0;
}

/* A sample is worth steering for only if it lies ahead, and the hull can go on from there. */
static bool leads_on(const vh_ship *ship, vh_obstacles *obstacles, const vh_trail *trail,
                     uint32_t number, vh_vec3 later)
{
    vh_vec3 sample = vh_trail_sample(trail, number);
    vh_vec3 earlier =
        number > vh_oldest_sample(trail) ? vh_trail_sample(trail, number - 1) : sample;
    return !has_passed(ship->self->position, earlier, sample, later) &&
           !vh_first_blocker(obstacles, sample, later, vh_extent(ship->self), VH_END_ANYWHERE);
}

/* Returns the sample's number plus one, or 0 if none is in reach. Samples that would make a long
 * detour, as after a dogfight, are not even tried. */
static uint32_t newest_in_reach(const vh_ship *ship, vh_obstacles *obstacles, const vh_trail *trail,
                                const vh_entity *quarry)
{
    const vh_itinerary *itinerary = vh_itinerary_of(ship);
    vh_vec3 here = ship->self->position, later = quarry->position;
    double length_left = ship->settings->trail_detour * vh_distance(here, later);
    uint32_t oldest = vh_oldest_sample(trail);
    for (uint32_t number = trail->taken; number > oldest && number > itinerary->reached_sample;
         number--) {
        vh_vec3 sample = vh_trail_sample(trail, number - 1);
        length_left -= vh_distance(sample, later);
        if (vh_distance(here, sample) > length_left)
            break;
        double clearance =
            number == itinerary->aimed_sample ? vh_least_clearance(ship) : vh_tight_clearance(ship);
        if (!vh_first_blocker(obstacles, here, sample, clearance, VH_END_CLEAR))
            return leads_on(ship, obstacles, trail, number - 1, later) ? number : 0;
        later = sample;
    }
    return 0;
}

bool vh_take_trail(const vh_ship *ship, vh_obstacles *obstacles, const vh_entity *quarry)
{
    const vh_trail *trail = vh_trail_of(ship->world, quarry->id);
    vh_itinerary *itinerary = vh_itinerary_of(ship);
    uint32_t number = trail ? newest_in_reach(ship, obstacles, trail, quarry) : 0;
    if (number == 0)
        return false;
    vh_vec3 aim = vh_trail_sample(trail, number - 1);
    if (ship->mind->routing.way == VH_WAY_TRAIL &&
        (number == itinerary->aimed_sample ||
         (number > itinerary->aimed_sample &&
          !vh_can_turn_to(ship, obstacles, aim, vh_length(ship->self->velocity)) &&
          !vh_first_blocker(obstacles, ship->self->position, itinerary->near[1].position,
                            vh_least_clearance(ship), VH_END_CLEAR))))
        return true;
    itinerary->aimed_sample = number;
    vh_set_single_leg(ship, obstacles, aim,
                      number < trail->taken ? vh_trail_sample(trail, number) : quarry->position);
    return true;
}
