/* Times how long a pilot and the enemies in its sight have gone without firing, and says when a
 * ship that waits for large hulls should stop waiting. */
#include "core/combat/stalemate.h"

#include "core/sense/contact.h"
#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"

/* Two ships that close at this share of the pilot's top speed are not waiting. */
static const double LEAST_APPROACH = 0.25;

/* The clock stands still while the sides approach, or the ship has a shield to refill. */
static bool is_getting_on(const vh_ship *ship, const vh_entity *nearest)
{
    return ship->mind->activity == VH_ACTIVITY_RECHARGE ||
           vh_contact_with(ship, nearest).closing >
               LEAST_APPROACH * vh_min(ship->handling->max_speed, ship->world->fastest);
}

void vh_watch_for_stalemate(const vh_ship *ship)
{
    vh_finishing *state = &ship->pilot->finishing;
    const vh_entity *nearest = NULL;
    double last_shot = vh_record_of(ship->world, ship->self)->fired_at;
    for (uint32_t i = 0; i < ship->pilot->surroundings.enemy_count; i++) {
        const vh_entity *enemy = vh_tracked_enemy(ship, i);
        if (!enemy)
            continue;
        nearest = nearest ? nearest : enemy;
        last_shot = vh_max(last_shot, vh_record_of(ship->world, enemy)->fired_at);
    }
    /* A pilot that has only just been seated, or has nobody in sight, has waited for nothing. */
    if (!nearest || state->quiet_since == 0)
        state->quiet_since = ship->now;
    else if (!vh_is_pressing(ship) && is_getting_on(ship, nearest))
        state->quiet_since += vh_max(ship->settings->scan_interval, ship->dt);
    state->quiet_since = vh_min(ship->now, vh_max(state->quiet_since, last_shot));
    double patience = ship->settings->stalemate_time;
    if (nearest && vh_is_due(ship, state->quiet_since + patience))
        state->presses_until = ship->now + vh_max(patience, 2 * ship->settings->scan_interval);
}

static bool has_unguided_main_gun(const vh_ship *ship)
{
    vh_battery guns = vh_battery_of(ship, ship->self);
    for (uint32_t i = 0; i < guns.count; i++)
        if (!guns.hardpoints[i].def.secondary && vh_firepower_of_gun(&guns, i) > 0 &&
            vh_weapon_of(ship->world, &guns.hardpoints[i])->def.kind != VH_WEAPON_GUIDED)
            return true;
    return false;
}

/* A capital would only be led about, so it waits for a stalemate. A bomber with a gun does not sit
 * and watch, once it has been hit or the enemies are few. */
bool vh_turns_on_small_craft(const vh_ship *ship)
{
    if (!ship->pilot || !ship->settings->finishing)
        return false;
    if (vh_is_pressing(ship) || (ship->self->flags & VH_IS_LARGE_HULL))
        return vh_is_pressing(ship);
    uint32_t count = ship->pilot->surroundings.enemy_count;
    for (uint32_t i = 0; i < count; i++) {
        const vh_entity *enemy = vh_tracked_enemy(ship, i);
        if (enemy && (enemy->flags & VH_IS_LARGE_HULL))
            return false;
    }
    bool was_hit = ship->memory->attacker &&
                   !vh_is_due(ship, ship->memory->hit_at + ship->settings->deter_time);
    return (was_hit || count < VH_MOST_ENEMIES_TRACKED) && has_unguided_main_gun(ship);
}
