/* Runs the attack orders, aim, bombard and sentry. */
#include "core/orders/fight.h"

#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/sense/sight.h"

/* A ship counts as stopped below this share of its top speed. */
static const double STOPPED_SPEED = 0.03;

/* Once a station is down to this share of its hull, its attacker finishes it off and ignores other
 * enemies. */
static const double FINISHING_HULL = 0.25;

/* attack_area flies to within this share of its sensor range of the centre, from where it sees well
 * past it, but keeps this many times the summed extents from it. */
static const double AREA_SENSOR_SHARE = 0.5;
static const double AREA_MIN_EXTENTS = 2;

/* The phases of attack_area. */
enum { APPROACHING, CLEARING };

static void engage(vh_intent *intent, vh_engagement how)
{
    intent->foe = intent->target;
    intent->engagement = how;
    intent->lock_reason = VH_REASON_ORDERED;
}

void vh_execute_attack(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)ship;
    (void)queued;
    engage(intent, VH_ENGAGE_CHASE);
}

void vh_execute_attack_station(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_record *station = vh_record_of(ship->world, intent->target);
    vh_execute_attack(ship, queued, intent);
    if (station->whole_hull > 0 && station->hull <= station->whole_hull * FINISHING_HULL)
        intent->when_attacked = VH_REACTION_NONE;
}

void vh_execute_attack_hold(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)ship;
    (void)queued;
    engage(intent, VH_ENGAGE_DETER);
}

void vh_execute_bombard(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_execute_attack_hold(ship, queued, intent);
    if (ship->handling->can_move &&
        vh_length(ship->self->velocity) > STOPPED_SPEED * ship->handling->max_speed)
        intent->withholds = VH_FIRES_MAINS;
}

void vh_execute_aim(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_execute_attack_hold(ship, queued, intent);
    intent->withholds = VH_FIRES_MAINS | VH_FIRES_SECONDARIES;
}

double vh_area_radius(const vh_ship *ship, const vh_queued_order *queued)
{
    return queued->order.radius > 0 ? queued->order.radius : ship->settings->area_radius;
}

bool vh_is_prey(const vh_ship *ship, const vh_entity *enemy)
{
    const vh_queued_order *queued = vh_current_order(ship);
    const vh_entity *centre = vh_entity_of(ship->world, queued->order.target);
    return !centre ||
           (vh_gap_to(ship->world, centre->position, enemy) <= vh_area_radius(ship, queued) &&
            vh_record_of(ship->world, enemy)->fired_at + ship->settings->hostile_memory >=
                ship->now);
}

static double cost_of_prey(const vh_ship *ship, vh_sighting enemy, const void *context)
{
    (void)context;
    return vh_is_prey(ship, enemy.entity) ? enemy.range : VH_ENDLESS;
}

/* Only checks that there is prey. The targeting stage picks among it, under the attacker cap, as
 * for a ship with no order. */
static bool is_prey_in_sight(const vh_ship *ship)
{
    vh_enemy_query query = {vh_enemy_categories(ship, VH_CATEGORY_MEMBER), VH_ENDLESS, cost_of_prey,
                            NULL, true};
    return vh_entity_in_play(ship->world, ship->mind->lock) || vh_find_enemy(ship, query).entity;
}

void vh_execute_attack_nearest(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_execute_wait(ship, queued, intent);
    intent->hunts = true;
    if (ship->scans && !is_prey_in_sight(ship))
        vh_complete_order(ship, VH_REASON_NONE_LEFT);
}

void vh_execute_attack_area(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{

    double radius = vh_area_radius(ship, queued);
    double distance = vh_distance(ship->self->position, intent->target->position);
    double close_enough =
        vh_max(vh_min(radius, ship->spec->sensor_range * AREA_SENSOR_SHARE),
               AREA_MIN_EXTENTS * (vh_extent(intent->target) + vh_extent(ship->self)));
    /* An area that it cannot see all of is not known to be clear until the ship has been there. */
    if (distance <= close_enough || distance + radius <= ship->spec->sensor_range ||
        !ship->handling->can_move || (ship->scans && is_prey_in_sight(ship)))
        queued->phase = CLEARING;
    if (queued->phase == CLEARING) {
        vh_execute_attack_nearest(ship, queued, intent);
        return;
    }
    intent->motion.arrives = intent->motion.must_arrive = true;
    intent->motion.goal = intent->target->position;
    intent->motion.tolerance = close_enough;
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_BOUND_FOR, intent->target->id));
}

void vh_execute_sentry(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_entity *watched = vh_entity_in_play(ship->world, queued->subject);
    vh_execute_wait(ship, queued, intent);
    if (ship->scans) {
        double range = watched ? vh_range_to(ship, watched) : VH_ENDLESS;
        bool keeps_watched = watched && range <= ship->settings->sentry_range &&
                             vh_is_enemy(ship, watched) && vh_sees(ship, watched, range);
        const vh_entity *nearer =
            vh_nearest_enemy(ship, keeps_watched ? vh_range_to_beat(ship, range)
                                                 : ship->settings->sentry_range)
                .entity;
        watched = nearer || !keeps_watched ? nearer : watched;
        queued->subject = watched ? watched->id : 0;
    }
    if (watched) {
        intent->foe = watched;
        intent->engagement = VH_ENGAGE_DETER;
        intent->lock_reason = VH_REASON_ON_WATCH;
    }
}
