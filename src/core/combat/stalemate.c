/* Times how long a pilot and the enemies in its sight have gone without firing. */
#include "core/combat/stalemate.h"

#include "core/sense/contact.h"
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
