/* Finds the bodies that a ship may have to avoid, and works out how much room to leave each. */
#include "core/navigate/neighbours.h"

#include "core/flight/jet.h"
#include "core/navigate/box_risk.h"
#include "core/navigate/candidates.h"
#include "core/navigate/jet.h"
#include "core/navigate/swarm.h"
#include "core/navigate/trajectory.h"
#include "core/world/boxes.h"
#include "core/world/spatial_index.h"
#include "core/world/spot.h"

/* A ship that lies inside this many others gives up avoiding, and leaves it to the physics. At the
 * highest crowding level, one is enough. */
enum { MOST_OVERLAPS = 6 };

/* A search that finds more than MOST_CANDIDATES is repeated with a shorter look-ahead. */
enum { MOST_CANDIDATES = 64, NO_LIMIT = VH_SEARCH_ALLOWANCE };

/* A hull that cannot turn or stop in this long gains nothing by looking further. */
static const double LONGEST_HORIZON = 300;

/* The look-ahead grows again when a search finds fewer than this. The gap prevents flicker. */
enum { FEW_CANDIDATES = MOST_CANDIDATES / 5 };

/* The horizon allows for turning through this share of a half circle and for changing this share of
 * the speed, as an escape seldom needs a full stop. A factor and some ticks cover the time until
 * the next check; and so does a multiple of any time that the ship skips between decisions. */
static const double ESCAPE_TURN = 0.85, ESCAPE_SPEED_CHANGE = 0.65, HORIZON_SAFETY = 1.15,
                    HORIZON_EXTRA_TICKS = 3, HORIZON_EXTRA_SKIPS = 2;

/* A search is widened by so many clearances, and by this share of the speed for changes of
 * course. */
static const double SEARCH_CLEARANCES = 2, COURSE_UNCERTAINTY = 0.25;

/* The search allows for other ships at up to these multiples of the ship's own top speed. A faster
 * one that avoids will see this ship first. In a fight nobody holds a course for long. */
static const double FIGHT_CLOSING_SPEED = 0.4, TRAVEL_CLOSING_SPEED = 2;

/* Margins as shares of the usual clearance. Objects keep their course, so they need less than
 * ships, which may brake or swerve. A stuck ship accepts less in order to squeeze through. */
static const double OBJECT_MARGIN = 0.4, STUCK_MARGIN = 0.4;

/* The margin to a body that the ship means to come alongside is at most these shares of the usual
 * clearance and of the docking range, so that it can get near enough. */
static const double ALONGSIDE_MARGIN = 0.4, ALONGSIDE_RANGE_SHARE = 0.25;

/* A margin grows by a share of the distance flown in a horizon, up to so many clearances. It grows
 * more in a fight, where ships swerve all the time and may gain a share of their top speed. */
static const double TRAVEL_GROWTH = 0.015, MOST_TRAVEL_GROWTH = 2, FIGHT_GROWTH = 0.06,
                    FIGHT_OBJECT_GROWTH = 0.04, MOST_FIGHT_GROWTH = 5, FIGHT_SPEED_GAIN = 0.5;

/* A jet cannot brake for a ship that turns toward it, so it keeps this share of its turning room.
 */
static const double JET_MARGIN = 0.2;

/* The least margin, in half widths. The risk divides by the margin, so that must not be zero. */
static const double LEAST_MARGIN = 0.05;

/* A ship at rest moves aside only when the other is within this share of a horizon of its
 * margin. */
static const double WAIT_HORIZONS = 0.3;

double vh_avoidance_horizon(const vh_ship *ship, double speed)
{
    const vh_handling *handling = ship->handling;
    double room = 2 * vh_extent(ship->self) + ship->settings->clearance * vh_half_width(ship->self);
    double thrust = vh_forward_thrust(handling);
    double burn = vh_max(ESCAPE_SPEED_CHANGE * speed / thrust, sqrt(2 * room / thrust));
    double seconds =
        vh_turn_time(ship, handling->is_naval ? VH_PI / 2 : ESCAPE_TURN * VH_PI) + burn;
    if (handling->strafe > 0)
        seconds = vh_min(seconds, vh_max(ESCAPE_SPEED_CHANGE * speed / handling->strafe,
                                         sqrt(2 * room / handling->strafe)));
    seconds = vh_max(seconds, 2 * room / handling->max_speed);
    return vh_min(ship->settings->dodge_horizon * HORIZON_SAFETY * seconds +
                      HORIZON_EXTRA_TICKS * ship->world->last_dt +
                      HORIZON_EXTRA_SKIPS * (ship->dt - ship->world->last_dt),
                  LONGEST_HORIZON);
}

/* Adds the bodies in `categories`, which are taken to move at no more than `speed`. Returns how
 * many the search found; above `most` it has given up, and may have missed the very nearest. */
static uint32_t gather(vh_candidates *found, const vh_grid *grid, uint64_t categories, double speed,
                       double seconds, uint32_t most)
{
    const vh_ship *ship = found->nearby->ship;
    double room = vh_extent(ship->self) +
                  SEARCH_CLEARANCES * ship->settings->clearance * vh_half_width(ship->self);
    double uncertainty = vh_distance(found->velocity, ship->self->velocity) +
                         COURSE_UNCERTAINTY * vh_length(found->velocity);
    vh_vec3 span = vh_scale(found->velocity, seconds);
    vh_search search;
    vh_search_begin(&search, grid, vh_add_scaled(ship->self->position, span, 0.5), VH_ZERO,
                    room + vh_max(speed, uncertainty) * seconds + vh_length(span) / 2, categories,
                    vh_tick_hash(ship));
    if (search.row_results.count > most)
        return search.row_results.count;
    if (search.row_results.count == 0 && search.depth == 0)
        return 0;
    if (grid->halves.count) {
        vh_add_candidates_among_boxes(found, &search);
        return NO_LIMIT;
    }
    uint32_t count = VH_DISPATCH(ship->world->has_avx2, vh_add_candidates)(found, &search, most);
    return search.work > 0 ? count : NO_LIMIT;
}

static double look_ahead_in_crowd(const vh_candidates *found, uint32_t crowding)
{
    if (crowding < VH_BUSY_CROWDING)
        return vh_max(found->seconds / (1U << crowding),
                      vh_min(found->seconds, found->nearby->horizon));
    return vh_min(found->seconds, found->nearby->horizon) / (1U << (crowding - VH_BUSY_CROWDING));
}

/* A search that overflows may miss the nearest ships. So the look-ahead is halved until all fit,
 * and the ship remembers that crowding level. The longer sight of the rules of the road goes
 * first. */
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
                       look_ahead_in_crowd(found, crowding), is_last ? NO_LIMIT : MOST_CANDIDATES);
        if (count <= MOST_CANDIDATES || is_last)
            break;
    }
    bool has_thinned = count < FEW_CANDIDATES && !vh_overlaps_too_many(found);
    ship->mind->crowding = (uint8_t)(crowding - (crowding > 0 && has_thinned));
}

/* Ships that do not avoid are searched for apart, at their full speed and whatever the crowding. */
static void gather_ships(vh_candidates *found)
{
    const vh_neighbourhood *nearby = found->nearby;
    const vh_world *world = nearby->ship->world;
    bool fights = nearby->intent->engagement == VH_ENGAGE_CHASE;
    uint64_t categories = 0;
    double speed = 0;
    for (uint32_t agility = fights ? nearby->ship->handling->agility : VH_NIMBLE;
         agility < VH_NOT_AVOIDING; agility++) {
        categories |= vh_agility_category(agility);
        speed = vh_max(speed, world->fastest_of[agility]);
    }
    speed = vh_min(speed, nearby->ship->handling->max_speed *
                              (fights ? FIGHT_CLOSING_SPEED : TRAVEL_CLOSING_SPEED));
    gather_in_crowd(found, categories, speed);
    gather(found, &world->ship_grid, vh_agility_category(VH_NOT_AVOIDING),
           world->fastest_of[VH_NOT_AVOIDING], found->seconds, NO_LIMIT);
}

static bool is_nimbler(const vh_ship *ship, const vh_entity *other)
{
    return (other->flags & VH_IS_SHIP) &&
           vh_agility_of(ship->world, other) < ship->handling->agility &&
           vh_handling_of(ship->world, other)->max_speed >= ship->handling->max_speed;
}

/* A jet that lands has to fly by the ships that lie docked before its own port. */
static bool passes_close(const vh_neighbourhood *nearby, const vh_entity *other)
{
    return other->id == nearby->intent->motion.alongside ||
           ((other->flags & VH_IS_DOCKED) && vh_is_on_final(nearby->ship));
}

static double usual_margin(const vh_neighbourhood *nearby, const vh_entity *other)
{
    const vh_ship *ship = nearby->ship;
    double room = ship->settings->clearance * vh_half_width(ship->self);
    if (passes_close(nearby, other))
        return ALONGSIDE_MARGIN * room;
    bool is_ship = other->flags & VH_IS_SHIP;
    double speeds = vh_distance(other->velocity, ship->self->velocity) + vh_length(other->velocity);
    /* A fight's wide margin would keep a ship out of the door that its route leads through. */
    if (nearby->intent->engagement != VH_ENGAGE_CHASE ||
        (ship->mind->routing.way != VH_WAY_STRAIGHT && vh_is_box(other)))
        return is_ship ? room + vh_min(TRAVEL_GROWTH * speeds * nearby->horizon,
                                       MOST_TRAVEL_GROWTH * room)
                       : OBJECT_MARGIN * room;
    speeds += FIGHT_SPEED_GAIN * vh_working_speed(ship);
    return room + vh_min((is_ship ? FIGHT_GROWTH : FIGHT_OBJECT_GROWTH) * speeds * nearby->horizon,
                         MOST_FIGHT_GROWTH * room);
}

/* Whether the ship is too fast to stop short of a body that will not make way, and is heading into
 * it or already swerving round it. */
static bool must_swerve_round(const vh_ship *ship, const vh_neighbour *other)
{
    const vh_entity *body = other->entity;
    if (!vh_never_avoids(ship->world, body))
        return false;
    vh_vec3 closing = vh_sub(ship->self->velocity, other->velocity);
    if (vh_dot(closing, other->offset) <= 0)
        return false;
    vh_vec3 run = vh_stopping_offset(ship, closing);
    return vh_length(run) > other->gap &&
           (ship->memory->traffic.avoided == body->id ||
            vh_gap_along(ship->world, ship->self->position, run, body) < vh_half_width(ship->self));
}

/* A trajectory is predicted in straight steps, so a long burn may stray from it by as much as the
 * engine moves the ship in one. */
static double error_of_prediction(const vh_neighbourhood *nearby)
{
    double step = nearby->horizon / VH_TRAJECTORY_STEPS;
    return vh_min(vh_forward_thrust(nearby->ship->handling) * step,
                  vh_length(nearby->ship->self->velocity)) *
           step / 2;
}

/* A long inertial hull swings its ends about as it aims and burns, which no trajectory foresees. A
 * basic pilot allows for that only among walls, which press ships together. */
static double room_to_swing(const vh_neighbourhood *nearby, const vh_entity *other)
{
    const vh_ship *ship = nearby->ship;
    if (nearby->intent->engagement != VH_ENGAGE_CHASE || !(other->flags & VH_IS_SHIP) ||
        !(ship->pilot || vh_has_boxes(ship->world)))
        return 0;
    return (ship->handling->is_naval ? 0 : vh_overhang(ship->self)) +
           (vh_handling_of(ship->world, other)->is_naval ? 0 : vh_overhang(other));
}

/* The room that the ship would like to keep between its hull and the other's. */
static double margin_for(const vh_neighbourhood *nearby, const vh_neighbour *other)
{
    const vh_ship *ship = nearby->ship;
    bool is_close = passes_close(nearby, other->entity);
    double share = ship->mind->avoidance.remedy == VH_PRESSES_ON ? STUCK_MARGIN : 1;
    double margin =
        vh_max(usual_margin(nearby, other->entity), LEAST_MARGIN * vh_half_width(ship->self));
    if (is_close && ship->settings->docking_range > 0)
        margin = vh_min(margin, ALONGSIDE_RANGE_SHARE * ship->settings->docking_range);
    if (vh_is_jet(ship) && is_close)
        return margin;
    if (vh_is_jet(ship) && (other->entity->flags & VH_IS_SHIP))
        margin = vh_max(margin, JET_MARGIN * vh_least_turning_room(ship));
    return vh_max(share * margin, must_swerve_round(ship, other) ? error_of_prediction(nearby) : 0);
}

/* Whether the other is bound for a goal, is ready to brake, and has the room to. */
static bool is_stopping_in_time(const vh_world *world, const vh_neighbour *other, double closing)
{
    const vh_handling *handling = vh_handling_of(world, other->entity);
    const vh_order *order = vh_order_of(world, other->entity);
    if (!order || !vh_ends_at_goal(order->kind))
        return false;
    bool has_turned = vh_dot(vh_attitude_of(world, other->entity)->forward, other->velocity) < 0;
    double thrust =
        handling->is_naval || has_turned ? vh_forward_thrust(handling) : handling->strafe;
    return closing * closing < 2 * thrust * (other->gap - other->margin / 2);
}

/* A ship that wants to stay at rest gives one that avoids it the time to stop or turn away. */
static bool can_wait_for(const vh_neighbourhood *nearby, const vh_course *course,
                         const vh_neighbour *other)
{
    const vh_ship *ship = nearby->ship;
    /* One that lies alongside something has no room to dodge, and stays put as a docked ship does.
     */
    bool is_moored =
        nearby->intent->motion.alongside && ship->choice->activity == VH_ACTIVITY_MINING;
    if (is_moored && (other->entity->flags & VH_IS_SHIP) &&
        vh_agility_of(ship->world, other->entity) <= ship->handling->agility)
        return true;
    if (!vh_is_zero(course->velocity) || !(other->entity->flags & VH_IS_SHIP) ||
        vh_dot(ship->self->velocity, other->offset) > 0)
        return false;
    double closing = -vh_dot(other->velocity, vh_unit_or(other->offset, VH_ZERO));
    return vh_agility_of(ship->world, other->entity) <= ship->handling->agility &&
           (other->gap > other->margin + WAIT_HORIZONS * closing * nearby->horizon ||
            is_stopping_in_time(ship->world, other, closing));
}

/* A ship that moved aside for one that comes to lie beside it would be chased about. */
static bool is_coming_alongside(const vh_neighbourhood *nearby, const vh_neighbour *other)
{
    const vh_ship *ship = nearby->ship;
    if (nearby->intent->engagement == VH_ENGAGE_CHASE ||
        nearby->intent->motion.alongside == other->entity->id ||
        vh_never_avoids(ship->world, other->entity) ||
        vh_dot(ship->self->velocity, other->offset) > 0)
        return false;
    uint32_t order = vh_order_toward(ship, other->entity);
    return order == VH_ORDER_APPROACH || order == VH_ORDER_GOTO;
}

/* The centre of a long wall says nothing of where the danger lies. So a box stands in as the sphere
 * within it that is nearest to the ship. */
static void measure_long_body(const vh_ship *ship, vh_neighbour *neighbour)
{
    const vh_entity *other = neighbour->entity;
    neighbour->gap = vh_gap_between(ship->world, ship->self, other);
    if (vh_is_box(other))
        neighbour->offset = vh_scale(vh_away_from_box(ship->world, ship->self->position, other),
                                     -(vh_range_to(ship, other) + vh_half_width(other)));
}

/* A hull is seldom swung right round, so half of that room counts as hull and half as margin. */
static void allow_for_swing(const vh_neighbourhood *nearby, vh_neighbour *neighbour)
{
    double half = room_to_swing(nearby, neighbour->entity) / 2;
    neighbour->contact += half;
    neighbour->gap -= half;
    neighbour->margin += half;
}

static void describe_neighbour(const vh_neighbourhood *nearby, const vh_course *course,
                               const vh_candidate *candidate, vh_neighbour *neighbour)
{
    const vh_ship *ship = nearby->ship;
    const vh_entity *other = neighbour->entity = candidate->entity;
    neighbour->offset = vh_sub(other->position, ship->self->position);
    neighbour->velocity = other->velocity;
    neighbour->gap = candidate->gap;
    neighbour->contact = vh_half_width(ship->self) + vh_half_width(other);
    if (!vh_is_round(ship->self) || !vh_is_round(other))
        measure_long_body(ship, neighbour);
    neighbour->margin = margin_for(nearby, neighbour);
    if (nearby->is_in_swarm)
        vh_allow_for_swarm(nearby, neighbour);
    if (!vh_is_round(ship->self) || !vh_is_round(other))
        allow_for_swing(nearby, neighbour);
    neighbour->must_be_avoided = !is_nimbler(ship, other) &&
                                 !can_wait_for(nearby, course, neighbour) &&
                                 !is_coming_alongside(nearby, neighbour);
}

/* Starts loading what give_way.c will read, so that it arrives during the search. */
static void prefetch_for_rules(const vh_ship *ship)
{
    VH_PREFETCH(&vh_record_of(ship->world, ship->self)->wing.first);
    VH_PREFETCH(&ship->memory->traffic.crowded_until);
    VH_PREFETCH(&ship->decision_log->latest[VH_TOPIC_COURSE]);
}

/* The rules of the road bind travelling ships, not those that fight, keep station or are
 * stopping. */
static bool is_in_transit(const vh_ship *ship, const vh_intent *intent, const vh_course *course)
{
    const vh_motion *motion = &intent->motion;
    if (motion->arrives && (ship->mind->is_braking || !vh_is_zero(motion->velocity)))
        return false;
    return ship->settings->give_way && intent->engagement != VH_ENGAGE_CHASE &&
           !vh_is_zero(course->velocity) && ship->mind->avoidance.remedy == VH_NOT_STUCK;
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
        prefetch_for_rules(ship);
    vh_candidates found;
    found.nearby = nearby;
    found.velocity = vh_scale(vh_add(course->velocity, ship->self->velocity), 0.5);
    found.seconds = nearby->horizon * (nearby->keeps_rules ? ship->settings->give_way_horizon : 1);
    found.ignored = ship->choice->activity == VH_ACTIVITY_RAM || vh_is_running_in(ship, intent->foe)
                        ? intent->foe
                        : NULL;
    gather_ships(&found);
    if (ship->world->object_grid.order.count > 0)
        gather(&found, &ship->world->object_grid, VH_CATEGORY_SOLID, ship->world->fastest_object,
               nearby->horizon, NO_LIMIT);
    nearby->is_in_swarm = found.count > 0 && vh_is_in_swarm(ship, intent);
    if (found.count > VH_MOST_NEIGHBOURS && nearby->is_in_swarm)
        vh_rank_in_swarm(&found);
    if (found.count > VH_MOST_NEIGHBOURS)
        VH_DISPATCH(ship->world->has_avx2, vh_keep_most_urgent)(&found);
    nearby->count = vh_overlaps_too_many(&found) ? 0 : found.count;
    for (uint32_t i = 0; nearby->is_in_swarm && i < nearby->count; i++)
        VH_PREFETCH(&vh_record_of(ship->world, found.at[i].entity)->counted_lock);

    for (uint32_t i = 0; i < nearby->count; i++)
        describe_neighbour(nearby, course, &found.at[i], &nearby->neighbours[i]);
}
