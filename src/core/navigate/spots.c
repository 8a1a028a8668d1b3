/* Gives each ship that nears a taken goal the free spot nearest to it. The ship tries a fan of
 * straight lanes into the gathering, each as far as the first place that is taken. So it never has
 * to pass between ships that came before it. */
#include "core/navigate/spots.h"

#include "core/navigate/follow.h"
#include "core/navigate/gathering.h"
#include "core/navigate/neighbours.h"
#include "core/world/capsule.h"

/* The most ships that are served in a tick, and the work after which no more are. */
enum { MOST_SERVED = 32, WORK_PER_TICK = 20000 };

/* The lanes. In 3D they spiral outward by the golden angle, which spreads them evenly. */
enum { LANES = 49 };
static const double GOLDEN_ANGLE = 137.508;

/* A free goal counts as taken if this many ships have gathered in front of it. Fewer can be flown
 * round. */
enum { FEWEST_TO_SHUT_IN = 3 };

/* Lanes aim at least this share of the way to the goal, so that they lead inward even for a ship
 * that is already among the others. */
static const double LEAST_AHEAD = 0.25;

/* A lane's cost is the distance from its end to the goal. It is raised by up to twice this share
 * on the far side of the group, so that ships do not cross each other's bows. */
static const double SIDE_WEIGHT = 0.3;

/* A spot that an obstacle parts from the goal may be out of reach, so its cost is multiplied. */
static const double HIDDEN_COST = 4;

/* A ship asks again after this share of its avoidance horizon; or, while it is far off, after this
 * share of the time that it needs to get near. */
static const double RECHECK_HORIZONS = 0.125, RECHECK_WAY = 0.25;

typedef struct lane {
    vh_vec3 direction;
    double length;
} lane;

static double distance_to_goal(const vh_gathering *gathering, vh_vec3 point)
{
    const vh_goal *goal = &gathering->goal;
    return goal->body ? vh_gap_to(gathering->ship->world, point, goal->body)
                      : vh_distance(point, goal->centre);
}

/* Where a lane passes the goal, in a disc of radius 1. A built ship cannot leave its plane. */
static vh_vec3 offset_of_lane(const vh_ship *ship, vh_vec3 ahead, uint32_t index)
{
    vh_vec3 right = vh_right_of(ahead);
    if (ship->world->def.dimensions == 2 || (ship->self->flags & VH_IS_BUILT))
        return vh_scale(right, (index % 2 ? index + 1.0 : 0.0 - index) / (LANES - 1));
    vh_vec3 turn = vh_scale(vh_heading(GOLDEN_ANGLE * index), sqrt(index / (LANES - 1.0)));
    return vh_add_scaled(vh_scale(right, turn.x), vh_cross(right, ahead), turn.y);
}

/* Each lane ends where it is nearest to the goal, or beside the goal's body. */
static void lay_lanes(const vh_gathering *gathering, lane *lanes)
{
    const vh_ship *ship = gathering->ship;
    const vh_entity *body = gathering->goal.body;
    vh_vec3 here = ship->self->position, offset = vh_sub(gathering->place, here);
    vh_vec3 ahead = vh_unit_or(offset, ship->attitude->forward);
    double width = gathering->radius + vh_extent(ship->self);
    double distance = vh_length(offset),
           along = sqrt(vh_max(0, distance * distance - width * width));
    for (uint32_t i = 0; i < LANES; i++) {
        vh_vec3 aside = vh_scale(offset_of_lane(ship, ahead, i), width);
        vh_vec3 direction =
            vh_unit_or(vh_add_scaled(aside, ahead, vh_max(along, LEAST_AHEAD * distance)), ahead);
        vh_vec3 centre =
            body ? vh_centre_passed(ship->world, here, direction, body) : gathering->goal.centre;
        double length = vh_dot(vh_sub(centre, here), direction);
        if (body)
            length = vh_min(
                length, vh_hull_entry(ship->world, here, direction, body,
                                      vh_extent(ship->self) + VH_GOAL_GAP * gathering->tolerance));
        lanes[i] = (lane){direction, vh_max(0, length)};
    }
}

static void shorten_lanes(vh_gathering *gathering, lane *lanes)
{
    const vh_ship *ship = gathering->ship;
    vh_occupants occupants;
    vh_list_occupants(gathering, &occupants);
    for (const vh_occupant *other; (other = vh_next_occupant(&occupants)); gathering->work += LANES)
        for (lane *way = lanes; way < lanes + LANES; way++) {
            double entry = vh_hull_entry(ship->world, ship->self->position, way->direction,
                                         &other->body, other->clearance);
            way->length = vh_clamp(entry, 0, way->length);
        }
}

/* The factor by which objects raise the cost of a spot: endless if the hull does not fit there. */
static double cost_of_obstacles(vh_gathering *gathering, vh_vec3 spot)
{
    const vh_ship *ship = gathering->ship;
    const vh_entity *body = gathering->goal.body;
    vh_obstacles objects = {ship->world, &ship->world->object_grid, body ? body->id : 0, 0, 0};
    double clearance = vh_tight_clearance(ship), factor = 1;
    if (vh_least_gap(&objects, spot, spot, clearance) < clearance)
        factor = VH_ENDLESS;
    else if (vh_first_blocker(&objects, spot, gathering->goal.centre, 0, VH_END_ANYWHERE))
        factor = HIDDEN_COST;
    gathering->work += objects.work;
    return factor;
}

/* If the hull fits at the end of no lane, the ship makes for the goal and tries again later. */
static vh_vec3 choose_spot(vh_gathering *gathering)
{
    const vh_ship *ship = gathering->ship;
    lane lanes[LANES];
    lay_lanes(gathering, lanes);
    shorten_lanes(gathering, lanes);
    vh_vec3 here = ship->self->position;
    vh_vec3 side = vh_unit_or(vh_across(gathering->side, lanes[0].direction), VH_ZERO);
    vh_vec3 run = vh_stopping_offset(ship, vh_sub(ship->self->velocity, gathering->goal.velocity));
    vh_vec3 spot = gathering->place;
    double least = VH_MAX_MAGNITUDE;
    for (const lane *way = lanes; way < lanes + LANES; way++) {
        vh_vec3 end = vh_add_scaled(here, way->direction, way->length),
                out = vh_sub(end, gathering->place);
        double overrun = vh_max(0, vh_length(run) - way->length);
        double cost = distance_to_goal(gathering, end) + overrun +
                      SIDE_WEIGHT * (vh_length(out) - vh_dot(out, side));
        if (cost < least && (cost *= cost_of_obstacles(gathering, end)) < least) {
            least = cost;
            spot = end;
        }
    }
    return spot;
}

/* Whether at least `company` ships have gathered, and those at rest leave no room at the spot or on
 * the straight way to it. */
static bool is_shut_in(vh_gathering *gathering, vh_vec3 spot, uint32_t company)
{
    const vh_ship *ship = gathering->ship;
    vh_vec3 here = ship->self->position;
    bool is_blocked = false;
    uint32_t count = 0;
    vh_occupants occupants;
    vh_list_occupants(gathering, &occupants);
    for (const vh_occupant *other; (other = vh_next_occupant(&occupants)); count++) {
        const vh_entity *body = &other->body;
        double at_spot = vh_lerp(vh_extent(ship->self), other->clearance, VH_KEPT_ROOM);
        double on_way = vh_min(vh_half_width(ship->self), vh_range_to(ship, body));
        if (!other->bound)
            is_blocked |= vh_gap_to(ship->world, spot, body) < at_spot ||
                          vh_gap_along(ship->world, here, vh_sub(spot, here), body) < on_way;
    }
    return is_blocked && count >= company;
}

static void assign_spot(vh_gathering *gathering)
{
    const vh_ship *ship = gathering->ship;
    vh_queued_order *queued = vh_current_order(ship);
    vh_vec3 here = ship->self->position, centre = gathering->goal.centre;
    double distance = vh_distance(here, gathering->place);
    double early = distance - gathering->radius - gathering->lead;
    double speed = ship->handling->max_speed;
    queued->retry_at = ship->now + vh_max(RECHECK_HORIZONS * vh_avoidance_horizon(ship, speed),
                                          RECHECK_WAY * early / speed);
    if (early > 0) {
        queued->phase = VH_SPOT_NONE;
        queued->bearing.y = vh_distance(here, centre) - early;
        return;
    }
    vh_vec3 spot = vh_add(centre, queued->start);
    bool was_shared = queued->phase == VH_SPOT_SHARED;
    bool is_taken =
        gathering->is_taken ||
        (gathering->expects_crowd && is_shut_in(gathering, gathering->place, FEWEST_TO_SHUT_IN));
    bool is_stuck = ship->mind->avoidance.remedy != VH_NOT_STUCK;
    if (!is_taken)
        spot = gathering->place;
    else if (is_stuck && distance < gathering->radius + vh_spot_spacing(ship))
        spot = here;
    else if (!was_shared || is_shut_in(gathering, spot, 1))
        spot = choose_spot(gathering);
    queued->start = vh_sub(spot, centre);
    queued->phase =
        was_shared || is_taken || gathering->has_company ? VH_SPOT_SHARED : VH_SPOT_ALONE;
}

typedef struct asker {
    double seconds;
    uint32_t slot;
} asker;

/* Keeps the askers that will arrive first, in order, so that the innermost spots go to them. One
 * that wants its spot checked moves up for as long as it waits. */
static uint32_t insert_asker(const vh_world *world, uint32_t slot, asker *askers, uint32_t count)
{
    const vh_entity *ship = &world->entities.at[slot];
    const vh_queued_order *queued = vh_pool_at(&world->pool, world->minds.at[slot].order);
    if (!queued || !(ship->flags & VH_IN_PLAY))
        return count;
    double way = vh_distance(ship->position, world->steerings.at[slot].goal);
    double seconds = vh_ratio(way, vh_handling_of(world, ship)->max_speed);
    if (queued->phase != VH_SPOT_NONE)
        seconds += queued->retry_at - world->time;
    uint32_t at = count;
    for (; at > 0 && seconds < askers[at - 1].seconds; at--)
        askers[at] = askers[at - 1];
    askers[at] = (asker){seconds, slot};
    return count + (count < MOST_SERVED);
}

void vh_assign_spots(vh_world *world)
{
    asker askers[MOST_SERVED + 1];
    uint32_t count = 0;
    for (uint32_t chunk = 0; chunk * VH_CHUNK < vh_slot_count(world); chunk++) {
        const vh_outbox *outbox = &world->outboxes.at[chunk];
        for (uint32_t i = 0; i < outbox->count; i++) {
            uint32_t slot = chunk * VH_CHUNK + outbox->offsets[i];
            if (world->minds.at[slot].news & VH_NEWS_SPOT)
                count = insert_asker(world, slot, askers, count);
        }
    }
    uint64_t work = 0;
    for (uint32_t i = 0; i < count && work < WORK_PER_TICK; i++) {
        vh_ship ship;
        vh_gathering gathering;
        vh_ship_at(world, askers[i].slot, &ship);
        if (vh_survey_gathering(&ship, &gathering))
            assign_spot(&gathering);
        work += gathering.work;
    }
}
