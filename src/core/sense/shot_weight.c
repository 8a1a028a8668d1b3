/* Marks down the enemies at which a shot would be wasted or blocked. */
#include "core/sense/shot_weight.h"

#include "core/world/salvos.h"

/* Such an enemy is still better than one that is very far off, since a shot in flight may miss and
 * a blocker may move. */
static const double UNUSABLE_WEIGHT = 0.125;

/* A launcher has nothing to add to a target that is doomed. */
static bool needs_no_launch(const vh_ship *ship, const vh_entity *enemy)
{
    const vh_hardpoint *gun = &ship->hardpoints[ship->mind->arms.aiming_gun - 1];
    return ship->world->salvos.count > 0 && ship->settings->avoid_overkill &&
           vh_weapon_of(ship->world, gun)->def.kind == VH_WEAPON_GUIDED &&
           vh_is_doomed(ship->world, enemy, ship->self->faction);
}

/* A ship that stays where it is will get no line past what last blocked its guns. A turret finds
 * another target by itself. */
static bool is_screened(const vh_ship *ship, const vh_entity *enemy)
{
    if ((ship->handling->can_move && ship->mind->reaction != VH_REACTION_DETER) ||
        ship->hardpoints[ship->mind->arms.aiming_gun - 1].def.arc >= 360)
        return false;
    const vh_entity *blocker = vh_entity_in_play(ship->world, ship->memory->blocker);
    vh_vec3 from = ship->self->position;
    return blocker && blocker != ship->self &&
           vh_gap_along(ship->world, from, vh_sub(enemy->position, from), blocker) <
               ship->settings->line_margin * vh_half_width(blocker);
}

double vh_shot_weight(const vh_ship *ship, const vh_entity *enemy)
{
    bool is_unusable = ship->mind->arms.aiming_gun && ship->settings->switch_gun_targets &&
                       (needs_no_launch(ship, enemy) || is_screened(ship, enemy));
    return is_unusable ? UNUSABLE_WEIGHT : 1;
}
