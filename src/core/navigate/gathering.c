/* Finds who has gathered at a ship's goal, and how far out they reach. */
#include "core/navigate/gathering.h"

#include "core/navigate/neighbours.h"
#include "core/orders/travel.h"
#include "core/world/capsule.h"
#include "core/world/spatial_index.h"

/* A ship is at rest if it moves with the goal to within this share of its top speed. */
static const double AT_REST_SHARE = 0.1;

/* A ship needs its spot this many avoidance horizons, plus this many spacings, before it reaches
 * the others. Ships that converged for longer would have to dodge each other. */
static const double LEAD_HORIZONS = 3, LEAD_SPACINGS = 8;

/* The ships that have spots are looked for within this many leads, as some are faster. */
static const double SEARCH_LEADS = 1.5;

/* Beyond this many leads a ship saves the search, and assumes a gathering that large, unless
 * traffic is holding it up. */
static const double FAR_LEADS = 3;

/* The gathering is measured in rings round its middle, each a spacing wide, up to this many. */
enum { MOST_RINGS = 512 };

static bool find_goal(const vh_world *world, const vh_queued_order *queued, vh_goal *goal)
{
    const vh_waypoint *path = vh_pool_at(&world->pool, queued->path);
    uint32_t kind = queued->order.kind;
    vh_waypoint end = {.id = queued->order.target, .position = queued->order.position};
    if (kind == VH_ORDER_NAV_PATH && path)
        end = path[queued->path.count - 1];
    else if (!vh_ends_at_goal(kind))
        return false;
    const vh_entity *body = vh_entity_in_play(world, end.id);
    *goal =
        body ? (vh_goal){body->position, body->velocity, body} : (vh_goal){.centre = end.position};
    if (body && kind == VH_ORDER_NAV_PATH && !(body->flags & VH_IS_SOLID))
        goal->body = NULL;
    return body || !queued->order.target;
}

static vh_vec3 place_when_alone(const vh_gathering *gathering)
{
    const vh_ship *ship = gathering->ship;
    const vh_entity *body = gathering->goal.body;
    if (!body)
        return gathering->goal.centre;
    vh_vec3 here = ship->self->position;
    double gap = vh_range_to(ship, body) - vh_extent(ship->self);
    return vh_add_scaled(here, vh_away_from(ship->world, body, here, ship->attitude->forward),
                         VH_GOAL_GAP * gathering->tolerance - gap);
}

static bool is_same_goal(const vh_gathering *gathering, const vh_goal *other)
{
    return other->body == gathering->goal.body &&
           vh_distance(other->centre, gathering->goal.centre) <=
               vh_half_width(gathering->ship->self);
}

/* A ship that is only setting off is at rest too, but has a goal of its own to leave for. */
static bool describe_occupant(const vh_gathering *gathering, const vh_entity *other,
                              vh_occupant *occupant)
{
    const vh_ship *ship = gathering->ship;
    const vh_mind *mind = &ship->world->minds.at[vh_index_of(other->id)];
    vh_queued_order *queued = vh_pool_at(&ship->world->pool, mind->order);
    /* A wider ship wants more room, unless it leaves the avoiding to this one. */
    bool minds = vh_agility_of(ship->world, other) <= ship->handling->agility;
    double room =
        vh_spot_room(ship, vh_max(vh_half_width(ship->self), minds ? vh_half_width(other) : 0));
    *occupant = (vh_occupant){*other, other, NULL, vh_extent(ship->self) + room};
    vh_goal goal;
    if (queued && find_goal(ship->world, queued, &goal)) {
        occupant->bound = queued;
        occupant->body.position = vh_add(goal.centre, queued->start);
        vh_set_capsule(&occupant->body, vh_extent(other), 0);
        return mind->has_begun_order && queued->phase != VH_SPOT_NONE &&
               is_same_goal(gathering, &goal);
    }
    if (!queued && !mind->lock && vh_is_zero(gathering->goal.velocity) &&
        !vh_never_avoids(ship->world, other)) {
        /* One that has just ended its order is still braking. */
        vh_ship idle;
        vh_ship_at(ship->world, vh_index_of(other->id), &idle);
        occupant->body.position =
            vh_add(other->position, vh_stopping_offset(&idle, other->velocity));
        return true;
    }
    return vh_distance(other->velocity, gathering->goal.velocity) <=
           AT_REST_SHARE * vh_handling_of(ship->world, other)->max_speed;
}

void vh_list_occupants(vh_gathering *gathering, vh_occupants *occupants)
{
    occupants->gathering = gathering;
    vh_search_begin(&occupants->search, &gathering->ship->world->ship_grid, gathering->place,
                    VH_ZERO, gathering->radius + SEARCH_LEADS * gathering->lead, VH_ALL_CATEGORIES,
                    0);
    vh_search_without_limit(&occupants->search);
}

static bool next_in_reach(vh_occupants *occupants)
{
    vh_gathering *gathering = occupants->gathering;
    for (uint32_t index; vh_search_next(&occupants->search, &index);) {
        const vh_entity *other = &gathering->ship->world->entities.at[index];
        if (other != gathering->ship->self && other != gathering->goal.body &&
            (other->flags & VH_IN_PLAY) && (other->flags & VH_HAS_THOUGHT) &&
            (other->flags & VH_IS_SOLID) && describe_occupant(gathering, other, &occupants->found))
            return true;
    }
    gathering->work += vh_search_work_done(&occupants->search);
    return false;
}

static double gap_from_place(const vh_gathering *gathering, const vh_occupant *occupant)
{
    return vh_gap_to(gathering->ship->world, gathering->place, &occupant->body);
}

const vh_occupant *vh_next_occupant(vh_occupants *occupants)
{
    while (next_in_reach(occupants))
        if (gap_from_place(occupants->gathering, &occupants->found) < occupants->gathering->radius)
            return &occupants->found;
    return NULL;
}

static bool expects_crowd(const vh_ship *ship)
{
    const vh_traffic *traffic = &ship->memory->traffic;
    return vh_current_order(ship)->phase == VH_SPOT_SHARED ||
           (ship->mind->avoidance.is_timing_stuck &&
            (traffic->times_stuck > 0 || traffic->held_for > ship->settings->stuck_time));
}

/* A host may send ships to points that are close together, so a ship at rest takes the place only
 * by lying on it, unless there is a crowd. */
static bool takes_place(const vh_gathering *gathering, const vh_occupant *occupant, double gap)
{
    const vh_ship *ship = gathering->ship;
    double extent = vh_extent(ship->self);
    return gap < (occupant->bound || gathering->expects_crowd
                      ? vh_lerp(extent, occupant->clearance, VH_KEPT_ROOM)
                      : extent);
}

/* The gathering ends at the first ring beyond the order's radius that holds nobody. */
static double measure_radius(vh_gathering *gathering)
{
    bool is_held[MOST_RINGS] = {false};
    double width = vh_spot_spacing(gathering->ship);
    vh_occupants occupants;
    gathering->side = VH_ZERO;
    for (vh_list_occupants(gathering, &occupants); next_in_reach(&occupants);) {
        const vh_occupant *occupant = &occupants.found;
        double gap = gap_from_place(gathering, occupant);
        double outer = gap + 2 * vh_half_width(&occupant->body) + occupant->clearance;
        uint32_t last = (uint32_t)vh_clamp(outer / width, 0, MOST_RINGS - 1);
        for (uint32_t ring = (uint32_t)vh_clamp(gap / width, 0, MOST_RINGS); ring <= last; ring++)
            is_held[ring] = true;
        gathering->is_taken |= takes_place(gathering, occupant, gap);
        if (!occupant->bound)
            continue;
        occupant->bound->phase = VH_SPOT_SHARED;
        gathering->has_company = true;
        gathering->side = vh_add(gathering->side,
                                 vh_sub(gathering->ship->self->position, occupant->ship->position));
    }
    uint32_t rings = (uint32_t)vh_clamp(gathering->tolerance / width, 1, MOST_RINGS);
    while (rings < MOST_RINGS && is_held[rings])
        rings++;
    return rings * width;
}

bool vh_survey_gathering(const vh_ship *ship, vh_gathering *gathering)
{
    const vh_queued_order *queued = vh_current_order(ship);
    *gathering = (vh_gathering){.ship = ship};
    if (!queued || !ship->mind->has_begun_order ||
        !find_goal(ship->world, queued, &gathering->goal))
        return false;
    double speed = vh_min(ship->handling->max_speed,
                          queued->order.speed > 0 ? queued->order.speed : VH_ENDLESS);
    gathering->tolerance = vh_arrival_radius(ship, queued->order.radius);
    gathering->place = vh_nearest_in_plane(ship, place_when_alone(gathering));
    gathering->expects_crowd = expects_crowd(ship);
    gathering->lead = LEAD_HORIZONS * vh_avoidance_horizon(ship, speed) * speed +
                      LEAD_SPACINGS * vh_spot_spacing(ship);
    if (vh_distance(ship->self->position, gathering->place) > FAR_LEADS * gathering->lead &&
        !ship->mind->avoidance.is_timing_stuck) {
        gathering->radius = (FAR_LEADS - 1) * gathering->lead;
        return true;
    }
    /* A gathering that reaches far into the search may go on beyond it. */
    for (double searched = -VH_ENDLESS; gathering->radius > searched + gathering->lead;) {
        searched = gathering->radius;
        gathering->radius = measure_radius(gathering);
    }
    return true;
}
