#include "core/navigate/neighbours.h"

#include "core/navigate/candidates.h"
#include "core/world/spatial_index.h"

/* A ship that lies inside this many others has no way to find; in the worst throng, inside one. */
enum { MOST_OVERLAPS = 6 };

/* How many one look takes in before it is shortened, and at most. */
enum { MOST_CANDIDATES = 64, ALL = VH_SEARCH_ALLOWANCE };

/* A hull that cannot turn or stop in this long gains nothing by looking further. */
static const double LONGEST_HORIZON = 300;

double vh_avoidance_horizon(const vh_ship *ship, double speed)
{
    const vh_handling *handling = ship->handling;
    double room = 2 * vh_extent(ship->self) + ship->settings->clearance * vh_half_width(ship->self);
    double thrust = vh_forward_thrust(handling);
    double burn = vh_max(0.65 * speed / thrust, sqrt(2 * room / thrust));
    double seconds = vh_turn_time(ship, handling->is_naval ? VH_PI / 2 : 0.85 * VH_PI) + burn;
    if (handling->strafe > 0)
        seconds = vh_min(
            seconds, vh_max(0.65 * speed / handling->strafe, sqrt(2 * room / handling->strafe)));
    seconds = vh_max(seconds, 2 * room / handling->max_speed);
    /* The last part covers the time until the next look. */
    return vh_min(ship->settings->dodge_horizon * 1.15 * seconds + 3 * ship->dt, LONGEST_HORIZON);
}

/* `speed` is the most that those with the marks are taken to have. Returns how many the search
 * came upon; above `most` it has given up, and may have missed the very nearest. */
static uint32_t gather(vh_candidates *found, const vh_grid *grid, uint64_t categories, double speed,
                       double seconds, uint32_t most)
{
    const vh_ship *ship = found->nearby->ship;
    double room = vh_extent(ship->self) + 2 * ship->settings->clearance * vh_half_width(ship->self);
    double straying =
        vh_distance(found->velocity, ship->self->velocity) + 0.25 * vh_length(found->velocity);
    vh_vec3 span = vh_scale(found->velocity, seconds);
    vh_search search;
    vh_search_begin(&search, grid, vh_add_scaled(ship->self->position, span, 0.5), VH_ZERO,
                    room + vh_max(speed, straying) * seconds + vh_length(span) / 2, categories,
                    vh_tick_hash(ship));
    if (search.finds.count > most)
        return search.finds.count;
    if (search.finds.count == 0 && search.depth == 0)
        return 0;
    uint32_t count = VH_DISPATCH(ship->world->has_avx2, vh_take_in)(found, &search, most);
    return search.work > 0 ? count : ALL;
}

static double sight_in_crowd(const vh_candidates *found, uint32_t crowding)
{
    if (crowding < VH_BUSY_CROWDING)
        return vh_max(found->seconds / (1U << crowding),
                      vh_min(found->seconds, found->nearby->horizon));
    return vh_min(found->seconds, found->nearby->horizon) / (1U << (crowding - VH_BUSY_CROWDING));
}

/* A crowd hides what lies beyond it. So a ship shortens its look until it sees all within it, and
 * remembers that for the next. The long sight of the rules of the road goes first. */
static void gather_in_crowd(vh_candidates *found, uint64_t categories, double speed)
{
    const vh_ship *ship = found->nearby->ship;
    uint32_t least = found->seconds > found->nearby->horizon ? 0 : VH_BUSY_CROWDING;
    uint32_t crowding = ship->mind->crowding > least ? ship->mind->crowding : least, count;
    for (;; crowding++) {
        bool is_last = crowding == VH_MOST_CROWDING;
        found->count = found->overlaps = 0;
        found->most_overlaps = is_last ? 1 : MOST_OVERLAPS;
        count = gather(found, &ship->world->ship_grid, categories, speed,
                       sight_in_crowd(found, crowding), is_last ? ALL : MOST_CANDIDATES);
        if (count <= MOST_CANDIDATES || is_last)
            break;
    }
    bool has_thinned = count < MOST_CANDIDATES / 5 && !vh_overlaps_too_many(found);
    ship->mind->crowding = (uint8_t)(crowding - (crowding > 0 && has_thinned));
}

/* Others that heed look along their own way, so a ship need not look far for a faster one. In a
 * fight, where nobody holds a course for long, it looks half as far again. */
static void gather_ships(vh_candidates *found)
{
    const vh_neighbourhood *nearby = found->nearby;
    const vh_world *world = nearby->ship->world;
    bool fights = nearby->intent->engagement == VH_ENGAGE_CHASE;
    uint64_t categories = 0;
    double speed = 0;
    for (uint32_t rank = fights ? nearby->ship->handling->agility : VH_NIMBLE;
         rank < VH_NOT_AVOIDING; rank++) {
        categories |= vh_agility_category(rank);
        speed = vh_max(speed, world->fastest_of[rank]);
    }
    speed = vh_min(speed, nearby->ship->handling->max_speed * (fights ? 0.4 : 2));
    gather_in_crowd(found, categories, speed);
    gather(found, &world->ship_grid, vh_agility_category(VH_NOT_AVOIDING),
           world->fastest_of[VH_NOT_AVOIDING], found->seconds, ALL);
}

static bool is_nimbler(const vh_ship *ship, const vh_entity *other)
{
    return (other->flags & VH_IS_SHIP) &&
           vh_agility_of(ship->world, other) < ship->handling->agility &&
           vh_handling_of(ship->world, other)->max_speed >= ship->handling->max_speed;
}

/* Objects keep their course, so they need less room than ships, which may brake or swerve; and in
 * a fight ships do that all the time. */
static double margin_for(const vh_neighbourhood *nearby, const vh_entity *other)
{
    const vh_ship *ship = nearby->ship;
    double room = ship->settings->clearance * vh_half_width(ship->self);
    if (other->id == nearby->intent->motion.alongside)
        return vh_min(0.4 * room, 0.25 * ship->settings->docking_range);
    bool is_ship = other->flags & VH_IS_SHIP;
    double speeds = vh_distance(other->velocity, ship->self->velocity) + vh_length(other->velocity);
    if (nearby->intent->engagement != VH_ENGAGE_CHASE)
        return is_ship ? room + vh_min(0.015 * speeds * nearby->horizon, 2 * room) : 0.4 * room;
    speeds += 0.5 * ship->handling->max_speed;
    return room + vh_min((is_ship ? 0.06 : 0.04) * speeds * nearby->horizon, 5 * room);
}

/* A ship that only wants to lie still gives one that heeds it the time to stop or turn away. */
static bool can_wait_for(const vh_neighbourhood *nearby, const vh_course *course,
                         const vh_neighbour *other)
{
    const vh_ship *ship = nearby->ship;
    if (!vh_is_zero(course->velocity) || !(other->entity->flags & VH_IS_SHIP) ||
        vh_dot(ship->self->velocity, other->offset) > 0)
        return false;
    double closing = -vh_dot(other->velocity, vh_unit_or(other->offset, VH_ZERO));
    return vh_agility_of(ship->world, other->entity) <= ship->handling->agility &&
           other->gap > other->margin + 0.3 * closing * nearby->horizon;
}

static void size_up(const vh_neighbourhood *nearby, const vh_course *course,
                    const vh_candidate *one, vh_neighbour *neighbour)
{
    const vh_ship *ship = nearby->ship;
    const vh_entity *other = neighbour->entity = one->entity;
    neighbour->offset = vh_sub(other->position, ship->self->position);
    neighbour->velocity = other->velocity;
    neighbour->gap = one->gap;
    double share = ship->mind->avoidance.remedy == VH_PRESSES_ON ? 0.4 : 1;
    neighbour->margin = vh_max(share * margin_for(nearby, other), 0.05 * vh_half_width(ship->self));
    neighbour->contact = vh_half_width(ship->self) + vh_half_width(other);
    if (!vh_is_round(ship->self) || !vh_is_round(other))
        neighbour->gap = vh_gap_between(ship->world, ship->self, other);
    neighbour->must_be_avoided =
        !is_nimbler(ship, other) && !can_wait_for(nearby, course, neighbour);
}

/* The rules are for ships on passage, not for those that fight, keep station or are stopping. */
static bool is_in_transit(const vh_ship *ship, const vh_intent *intent, const vh_course *course)
{
    const vh_motion *motion = &intent->motion;
    if (motion->arrives && (ship->mind->helm.is_braking || !vh_is_zero(motion->velocity)))
        return false;
    return ship->settings->give_way && intent->engagement != VH_ENGAGE_CHASE &&
           !vh_is_zero(course->velocity) && ship->mind->avoidance.remedy == VH_UNSTUCK;
}

void vh_find_neighbours(const vh_ship *ship, const vh_intent *intent, const vh_course *course,
                        vh_neighbourhood *nearby)
{
    double speed =
        sqrt(vh_max(vh_length_squared(course->velocity), vh_length_squared(ship->self->velocity)));
    nearby->ship = ship;
    nearby->intent = intent;
    nearby->horizon = vh_avoidance_horizon(ship, speed);
    nearby->keeps_rules = is_in_transit(ship, intent, course);
    if (nearby->keeps_rules)
        vh_prefetch_for_rules(ship);
    vh_candidates found;
    found.nearby = nearby;
    found.velocity = vh_scale(vh_add(course->velocity, ship->self->velocity), 0.5);
    found.seconds = nearby->horizon * (nearby->keeps_rules ? ship->settings->give_way_horizon : 1);
    found.spared = ship->choice->activity == VH_ACTIVITY_RAM ? intent->foe : NULL;
    gather_ships(&found);
    if (ship->world->object_grid.order.count > 0)
        gather(&found, &ship->world->object_grid, VH_CATEGORY_SOLID, ship->world->fastest_object,
               nearby->horizon, ALL);
    if (found.count > VH_MOST_NEIGHBOURS)
        VH_DISPATCH(ship->world->has_avx2, vh_thin_out)(&found);
    nearby->count = vh_overlaps_too_many(&found) ? 0 : found.count;
    for (uint32_t i = 0; i < nearby->count; i++)
        size_up(nearby, course, &found.at[i], &nearby->neighbours[i]);
}
