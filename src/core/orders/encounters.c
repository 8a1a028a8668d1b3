/* Decides which enemies are in a ship's way. Measuring from the way, and not from the ship, keeps
 * an enemy that runs from drawing it ever further off. */
#include "core/orders/encounters.h"

#include "core/orders/roles.h"
#include "core/sense/sight.h"
#include "core/world/priorities.h"
#include "core/world/squad.h"

/* A ship meets an enemy within its threat range, or this many times its weapons' reach. */
static const double MEETING_REACH = 1.5;

/* It keeps after an enemy for this many times as far from its way as it would have met one, so that
 * a dogfight has room. */
static const double PURSUIT_WIDTHS = 1.5;

bool vh_can_fight(const vh_ship *ship)
{
    const vh_arms *arms = &ship->mind->arms;
    return !vh_is_utility(ship) && !ship->settings->non_combatant &&
           ((arms->has_mains && !arms->is_spent) || vh_is_ramming_drone(ship) ||
            vh_is_suicidal(ship));
}

static const vh_squad *squad_served(const vh_ship *ship, const vh_queued_order *queued)
{
    return queued->duty == VH_DUTY_OWN ? NULL : vh_squad_of_ship(ship->world, ship->self->id);
}

/* A squad that was never told where to be hunts as its ships would without it. */
static bool is_unleashed(const vh_ship *ship, const vh_queued_order *queued, const vh_squad *squad)
{
    return queued->order.kind == VH_ORDER_ATTACK_NEAREST_TARGET ||
           (queued->duty == VH_DUTY_IDLE && !squad->was_moved &&
            ship->settings->stance == VH_STANCE_AGGRESSIVE);
}

static double leash_width(const vh_ship *ship)
{
    return vh_max(ship->settings->threat_range, MEETING_REACH * ship->mind->arms.reach);
}

static bool has_just_hit(const vh_ship *ship, const vh_entity *enemy)
{
    return ship->memory->attacker == enemy->id &&
           !vh_is_due(ship, ship->memory->hit_at + ship->settings->grudge_time);
}

/* Whether the ship itself has cause to fight the enemy. A squad that stands answers hits only from
 * near its post, or the fight that it was moved away from would draw it back. */
static bool gives_cause(const vh_ship *ship, const vh_queued_order *queued, const vh_entity *enemy)
{
    const vh_squad *squad = squad_served(ship, queued);
    bool travels = queued->order.kind == VH_ORDER_ATTACK_MOVE;
    if ((squad && is_unleashed(ship, queued, squad)) || (travels && has_just_hit(ship, enemy)))
        return true;
    vh_vec3 from = squad ? squad->post : ship->memory->anchor;
    vh_vec3 way = travels ? vh_sub(queued->order.position, from) : VH_ZERO;
    vh_vec3 nearest =
        vh_add_scaled(from, way, vh_nearest_share(way, vh_sub(enemy->position, from)));
    double width =
        leash_width(ship) *
        (enemy->id == queued->subject || enemy->id == ship->mind->lock ? PURSUIT_WIDTHS : 1);
    return vh_gap_to(ship->world, nearest, enemy) <= width + (squad ? squad->formed_spread : 0);
}

bool vh_is_in_the_way(const vh_ship *ship, const vh_entity *enemy)
{
    const vh_queued_order *queued = vh_current_order(ship);
    const vh_squad *squad = squad_served(ship, queued);
    if (squad && enemy->id == squad->foe)
        return true;
    /* One that lies further along the way has not been met yet. */
    const vh_entity *foe = vh_entity_in_play(ship->world, squad ? squad->foe : queued->subject);
    bool is_near = enemy->id == ship->mind->lock || vh_range_to(ship, enemy) <= leash_width(ship) ||
                   (foe && vh_distance(foe->position, enemy->position) <= leash_width(ship));
    return is_near && gives_cause(ship, queued, enemy);
}

static bool is_worth_meeting(const vh_ship *ship, const vh_entity *enemy)
{
    const vh_memory *memory = ship->memory;
    bool is_given_up = memory->given_up == enemy->id && ship->now < memory->given_up_until;
    return !is_given_up && !(enemy->flags & VH_IS_DISABLED) && !vh_spares(ship, enemy) &&
           gives_cause(ship, vh_current_order(ship), enemy);
}

static double cost_of_meeting(const vh_ship *ship, vh_sighting enemy, const void *context)
{
    (void)context;
    return is_worth_meeting(ship, enemy.entity) ? enemy.range : VH_ENDLESS;
}

static const vh_entity *still_worth_meeting(const vh_ship *ship, vh_id id)
{
    const vh_entity *enemy = vh_entity_in_play(ship->world, id);
    return enemy && (enemy->flags & VH_IS_SHIP) && vh_is_enemy(ship, enemy) &&
                   vh_sees(ship, enemy, vh_range_to(ship, enemy)) && is_worth_meeting(ship, enemy)
               ? enemy
               : NULL;
}

static double meeting_range(const vh_ship *ship, const vh_queued_order *queued)
{
    const vh_squad *squad = squad_served(ship, queued);
    if (squad && is_unleashed(ship, queued, squad))
        return VH_ENDLESS;
    return queued->duty == VH_DUTY_IDLE ? ship->mind->arms.reach : leash_width(ship);
}

/* While its squad fights a member hunts whichever enemy it has met, so the nearest is not needed.
 */
static const vh_entity *enemy_met_before(const vh_ship *ship, const vh_queued_order *queued)
{
    const vh_squad *squad = squad_served(ship, queued);
    const vh_entity *met =
        squad && squad->is_fighting ? still_worth_meeting(ship, queued->subject) : NULL;
    return met && vh_range_to(ship, met) <= meeting_range(ship, queued) ? met : NULL;
}

static const vh_entity *look_for_enemy(const vh_ship *ship, const vh_queued_order *queued)
{
    const vh_entity *enemy =
        ship->mind->lock_is_own ? still_worth_meeting(ship, ship->mind->lock) : NULL;
    if (!enemy)
        enemy = enemy_met_before(ship, queued);
    if (!enemy && vh_can_fight(ship))
        enemy = vh_find_enemy(ship, (vh_enemy_query){vh_enemy_categories(ship, VH_CATEGORY_MEMBER),
                                                     meeting_range(ship, queued), cost_of_meeting,
                                                     NULL, true})
                    .entity;
    if (enemy)
        return enemy;
    enemy = still_worth_meeting(ship, ship->memory->attacker);
    return enemy && has_just_hit(ship, enemy) ? enemy : NULL;
}

const vh_entity *vh_meet_enemy(const vh_ship *ship, vh_queued_order *queued)
{
    const vh_entity *met = vh_entity_in_play(ship->world, queued->subject);
    if (ship->scans || (queued->subject && !met))
        met = look_for_enemy(ship, queued);
    queued->subject = met ? met->id : 0;
    return met;
}
