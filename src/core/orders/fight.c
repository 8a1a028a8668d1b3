/* Runs the attack orders, aim, bombard and sentry. */
#include "core/orders/fight.h"

#include "core/orders/encounters.h"
#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/sense/sight.h"
#include "core/world/priorities.h"
#include "core/world/prizes.h"
#include "core/world/squad.h"

/* A ship counts as stopped below this share of its top speed. */
static const double STOPPED_SPEED = 0.03;

/* Once a station is down to this share of its hull, its attacker finishes it off and ignores other
 * enemies. */
static const double FINISHING_HULL = 0.25;

/* attack_area flies to within this share of its sensor range of the centre, from where it sees well
 * past it, but keeps this many times the summed extents from it. */
static const double AREA_SENSOR_SHARE = 0.5;
static const double AREA_MIN_EXTENTS = 2;

/* A search for a hidden target ends this many times the summed extents from where it was, since it
 * may still be there. */
static const double SEARCH_EXTENTS = 2;

/* The phases of attack_area. */
enum { APPROACHING, CLEARING };

static uint32_t relation_to(const vh_world *world, const vh_entity *ship, const vh_entity *other)
{
    return vh_is_blacklisted(world, other, ship->faction)
               ? VH_ENEMY
               : vh_relation(world, ship->faction, other->faction);
}

void vh_note_side(const vh_world *world, const vh_entity *ship, const vh_entity *target,
                  vh_queued_order *queued)
{
    uint32_t relation = target ? relation_to(world, ship, target) : VH_FRIEND;
    queued->targets_enemy = relation == VH_ENEMY;
    queued->targets_friend = relation == VH_FRIEND;
}

bool vh_has_changed_sides(const vh_ship *ship, const vh_entity *target, vh_queued_order *queued)
{
    uint32_t relation = relation_to(ship->world, ship->self, target);
    queued->targets_enemy |= relation == VH_ENEMY;
    queued->targets_friend &= relation == VH_FRIEND;
    return queued->targets_enemy ? relation != VH_ENEMY
                                 : relation == VH_FRIEND && !queued->targets_friend;
}

bool vh_is_hidden(const vh_ship *ship, const vh_entity *other)
{
    const vh_standing *standing = vh_standing_of(ship->world, other);
    return standing && standing->sight[ship->self->faction] == VH_SIGHT_HIDDEN;
}

/* The order stands, for the target may show itself again. A ship that was to chase it goes to where
 * it was last, and any other stays. */
static void await_hidden(const vh_ship *ship, const vh_queued_order *queued, vh_intent *intent,
                         vh_engagement how)
{
    double near = ship->settings->arrival_radius +
                  SEARCH_EXTENTS * (vh_extent(ship->self) + vh_extent(intent->target));
    if (how != VH_ENGAGE_CHASE || !ship->handling->can_move ||
        vh_distance(ship->self->position, queued->start) <= near) {
        vh_set_activity(ship, VH_ACTIVITY_IDLE,
                        vh_because(VH_REASON_TARGET_HIDDEN, intent->target->id));
        return;
    }
    intent->motion.arrives = true;
    intent->motion.goal = queued->start;
    intent->motion.tolerance = near / 2;
    vh_set_activity(ship, VH_ACTIVITY_SEARCH,
                    vh_because(VH_REASON_LOOKING_FOR, intent->target->id));
}

static void engage(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent,
                   vh_engagement how)
{
    if (vh_is_hidden(ship, intent->target)) {
        await_hidden(ship, queued, intent, how);
        return;
    }
    queued->start = intent->target->position;
    intent->foe = intent->target;
    intent->engagement = how;
    intent->lock_reason = VH_REASON_ORDERED;
}

static void attack(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent,
                   vh_engagement how)
{
    if (vh_has_changed_sides(ship, intent->target, queued))
        vh_fail_order(ship, VH_REASON_CHANGED_SIDES);
    else if ((intent->target->flags & VH_IS_DISABLED) && vh_must_not_destroy(ship, intent->target))
        vh_complete_order(ship, VH_REASON_TARGET_DISABLED);
    else
        engage(ship, queued, intent, how);
}

void vh_execute_attack(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    attack(ship, queued, intent, VH_ENGAGE_CHASE);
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
    attack(ship, queued, intent, VH_ENGAGE_DETER);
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
    engage(ship, queued, intent, VH_ENGAGE_DETER);
    intent->withholds = VH_FIRES_MAINS | VH_FIRES_SECONDARIES;
}

double vh_area_radius(const vh_ship *ship, const vh_queued_order *queued)
{
    return queued->order.radius > 0 ? queued->order.radius : ship->settings->area_radius;
}

bool vh_is_prey(const vh_ship *ship, const vh_entity *enemy)
{
    const vh_queued_order *queued = vh_current_order(ship);
    if (queued->order.kind == VH_ORDER_ATTACK) {
        const vh_squad *group = vh_squad_of(ship->world, queued->group);
        return group && vh_has_member(ship->world, group, enemy->id);
    }
    if (queued->order.kind == VH_ORDER_ATTACK_MOVE || queued->duty == VH_DUTY_IDLE)
        return vh_is_in_the_way(ship, enemy);
    const vh_entity *centre = vh_entity_of(ship->world, queued->order.target);
    return !centre ||
           (vh_gap_to(ship->world, centre->position, enemy) <= vh_area_radius(ship, queued) &&
            vh_record_of(ship->world, enemy)->fired_at + ship->settings->hostile_memory >=
                ship->now);
}

bool vh_joins_full_fights(const vh_ship *ship)
{
    const vh_queued_order *queued = ship->mind->hunts_by_order ? vh_current_order(ship) : NULL;
    return ship->settings->when_all_full == VH_FULL_JOIN ||
           (queued &&
            (queued->order.kind == VH_ORDER_ATTACK || queued->order.kind == VH_ORDER_ATTACK_MOVE));
}

static double cost_of_prey(const vh_ship *ship, vh_sighting enemy, const void *context)
{
    (void)context;
    return vh_is_prey(ship, enemy.entity) && !vh_spares(ship, enemy.entity) ? enemy.range
                                                                            : VH_ENDLESS;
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

static double cost_of_watching(const vh_ship *ship, vh_sighting enemy, const void *context)
{
    const double *to_beat = context;
    double cost = vh_weighted_range(enemy.range, vh_priority_share(ship, enemy.entity));
    return cost <= *to_beat ? cost : VH_ENDLESS;
}

/* `watched` may be null. */
static const vh_entity *choose_watched(const vh_ship *ship, const vh_entity *watched)
{
    double to_beat = VH_ENDLESS;
    if (watched)
        to_beat = vh_range_to_beat(
            ship, vh_weighted_range(vh_range_to(ship, watched), vh_priority_share(ship, watched)));
    vh_enemy_query query = {vh_enemy_categories(ship, VH_CATEGORY_MEMBER),
                            vh_min(to_beat, ship->settings->sentry_range), cost_of_watching,
                            &to_beat, true};
    const vh_entity *better = vh_find_enemy(ship, query).entity;
    return better ? better : watched;
}

void vh_execute_sentry(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_entity *watched = vh_entity_in_play(ship->world, queued->subject);
    vh_execute_wait(ship, queued, intent);
    if (ship->scans) {
        double range = watched ? vh_range_to(ship, watched) : VH_ENDLESS;
        bool keeps_watched = watched && range <= ship->settings->sentry_range &&
                             vh_is_enemy(ship, watched) && !vh_spares(ship, watched) &&
                             vh_sees(ship, watched, range);
        watched = choose_watched(ship, keeps_watched ? watched : NULL);
        queued->subject = watched ? watched->id : 0;
    }
    if (watched) {
        intent->foe = watched;
        intent->engagement = VH_ENGAGE_DETER;
        intent->lock_reason = VH_REASON_ON_WATCH;
    }
}
