/* Finds the enemy that is attacking a ship in a dogfight. Every pilot knows who has just hit it,
 * and one that anticipates also sees who is pointing at it. */
#include "core/combat/dogfight_defence.h"

#include "core/flight/handling.h"
#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"
#include "core/world/salvos.h"

/* Seconds. A ship counts as being hit for this long after each hit. */
static const double HIT_MEMORY = 1;

/* Radians. An enemy that is this far off is still aiming at the ship, since it has to lead. */
static const double LEAD_MARGIN = 0.1;

/* A pilot with full anticipation sees an attack coming this share of its range before the guns
 * reach. */
static const double EARLY_WARNING = 0.3;

/* An attacker is on the tail when the cosine of its bearing from the bow is under this. */
static const double ASTERN = -0.2;

/* A break is followed by this many times its length without one, so that the ship also fights. */
static const double REST_AFTER_BREAK = 2;

/* A foe is in the sights when the cosine of its bearing from the bow is over this. */
static const double IN_THE_SIGHTS = 0.9;

/* The last chance to break is this share of a reversal time before the ship would be destroyed. */
static const double LAST_CHANCE = 0.6;

bool vh_is_being_hit(const vh_ship *ship)
{
    return ship->memory->attacker && !vh_is_due(ship, ship->memory->hit_at + HIT_MEMORY);
}

static bool is_aiming_at(const vh_ship *ship, const vh_entity *enemy)
{
    double nearer = EARLY_WARNING * ship->settings->anticipation;
    vh_vec3 place =
        vh_add_scaled(ship->self->position, vh_sub(enemy->position, ship->self->position), nearer);
    return vh_is_pointing_at(ship, enemy, place, vh_half_width(ship->self), LEAD_MARGIN);
}

void vh_watch_for_attackers(const vh_ship *ship)
{
    vh_dogfight *fight = &ship->pilot->dogfight;
    uint32_t watched = ship->settings->anticipation > 0 ? ship->pilot->surroundings.enemy_count : 0;
    vh_id attacker = 0;
    fight->guns_on_it = 0;
    for (uint32_t i = 0; i < watched; i++) {
        const vh_entity *enemy = vh_tracked_enemy(ship, i);
        if (enemy && is_aiming_at(ship, enemy) && fight->guns_on_it++ == 0)
            attacker = enemy->id;
    }
    if (!attacker && vh_is_being_hit(ship))
        attacker = ship->memory->attacker;
    if (!fight->attacker)
        fight->attacked_since = ship->now;
    fight->attacker = attacker;
}

const vh_entity *vh_noticed_attacker(const vh_ship *ship)
{
    const vh_dogfight *fight = &ship->pilot->dogfight;
    if (!fight->attacker || !vh_is_due(ship, fight->attacked_since + ship->settings->reaction_time))
        return NULL;
    return vh_entity_in_play(ship->world, fight->attacker);
}

/* A pilot that anticipates knows that a break costs it more shots than it saves, so it stays on a
 * foe that is in its sights. */
bool vh_should_break(const vh_ship *ship, const vh_contact *foe, const vh_entity *attacker)
{
    if (!attacker || !vh_is_due(ship, ship->pilot->dogfight.next_break))
        return false;
    vh_vec3 bow = ship->attitude->forward;
    bool is_firing =
        foe->range < ship->mind->arms.main_reach && vh_dot(bow, foe->direction) > IN_THE_SIGHTS;
    if (is_firing && ship->settings->anticipation > 0)
        return false;
    return vh_dot(bow, vh_unit_or(vh_sub(attacker->position, ship->self->position), bow)) < ASTERN;
}

static double seconds_left(const vh_ship *ship, const vh_entity *victim, const vh_entity *shooter)
{
    return vh_ratio(vh_hit_points_of(ship->world, victim),
                    vh_firepower_at(ship, shooter, victim->position, vh_extent(victim)));
}

bool vh_is_losing_exchange(const vh_ship *ship, const vh_contact *foe)
{
    const vh_dogfight *fight = &ship->pilot->dogfight;
    if (!ship->scans || fight->guns_on_it != 1 || !vh_is_due(ship, fight->next_break) ||
        ship->pilot->surroundings.friend_count > 0)
        return false;
    double own = seconds_left(ship, ship->self, foe->entity);
    return own < vh_reversal_time(ship) * LAST_CHANCE &&
           own <= seconds_left(ship, foe->entity, ship->self);
}

void vh_begin_break(const vh_ship *ship, vh_vec3 side, double seconds)
{
    vh_begin_move(ship, VH_MOVE_BREAK, side, seconds);
    ship->pilot->dogfight.next_break = ship->now + (1 + REST_AFTER_BREAK) * seconds;
}
