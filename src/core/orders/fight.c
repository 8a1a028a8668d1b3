/* The orders that say whom to fight. */
#include "core/orders/execute.h"
#include "core/orders/orders.h"
#include "core/sense/sight.h"

/* Of its top speed: the most at which a ship counts as stopped. */
static const double STOPPED = 0.03;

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
    if (station->whole_hull > 0 && station->hull <= station->whole_hull / 4)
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
        vh_length(ship->self->velocity) > STOPPED * ship->handling->max_speed)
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
    const vh_queued_order *queued = vh_present_order(ship);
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

/* The ship picks its targets as it would with no order, under the attacker cap. */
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
        vh_end_order(ship, VH_OUTCOME_DONE, VH_REASON_NONE_LEFT);
}

void vh_execute_attack_area(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    enum { APPROACHING, CLEARING };
    double radius = vh_area_radius(ship, queued);
    double distance = vh_distance(ship->self->position, intent->target->position);
    double near = vh_max(vh_min(radius, ship->spec->sensor_range / 2),
                         2 * (vh_extent(intent->target) + vh_extent(ship->self)));
    /* An area that it cannot see all of is not known to be clear until the ship has been there. */
    if (distance <= near || distance + radius <= ship->spec->sensor_range ||
        !ship->handling->can_move || (ship->scans && is_prey_in_sight(ship)))
        queued->phase = CLEARING;
    if (queued->phase == CLEARING) {
        vh_execute_attack_nearest(ship, queued, intent);
        return;
    }
    intent->motion.arrives = intent->motion.must_arrive = true;
    intent->motion.goal = intent->target->position;
    intent->motion.tolerance = near;
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_BOUND_FOR, intent->target->id));
}

void vh_execute_sentry(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_entity *watched = vh_entity_in_play(ship->world, queued->mark);
    vh_execute_wait(ship, queued, intent);
    if (ship->scans) {
        double range = watched ? vh_range_to(ship, watched) : VH_ENDLESS;
        bool holds = watched && range <= ship->settings->sentry_range &&
                     vh_is_enemy(ship, watched) && vh_sees(ship, watched, range);
        const vh_entity *nearer = vh_nearest_enemy(ship, holds ? vh_range_to_beat(ship, range)
                                                               : ship->settings->sentry_range)
                                      .entity;
        watched = nearer || !holds ? nearer : watched;
        queued->mark = watched ? watched->id : 0;
    }
    if (watched) {
        intent->foe = watched;
        intent->engagement = VH_ENGAGE_DETER;
        intent->lock_reason = VH_REASON_ON_WATCH;
    }
}
