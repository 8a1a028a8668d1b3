/* Adds up the worst that the shots at a prize could do to its hull. */
#include "core/sense/lethality.h"

#include "core/world/salvos.h"
#include "core/world/shield_sides.h"
#include "core/world/versus.h"

/* A host may report a hit this many ticks after the shot has struck. */
static const double REPORTING_TICKS = 3;

/* Some shots, in whatever order they may strike. */
typedef struct volley {
    double to_shield, to_hull; /* if all of them struck that */
    double hull_per_shield;    /* the most, among the shots */
} volley;

static void add_damage(volley *shots, double to_shield, double to_hull)
{
    shots->to_shield += to_shield;
    shots->to_hull += to_hull;
    shots->hull_per_shield = vh_max(shots->hull_per_shield, vh_ratio(to_hull, to_shield));
}

static const vh_weapon_def *def_of(const vh_world *world, vh_id weapon)
{
    return &world->weapons.at[vh_index_of(weapon)].def;
}

static void add_shot(const vh_world *world, volley *shots, vh_id weapon, const vh_entity *target)
{
    vh_versus factors = vh_versus_of(world, weapon, target);
    double damage = def_of(world, weapon)->damage;
    add_damage(shots, factors.shield * damage, factors.hull * damage);
}

static double hull_lost_to(volley shots, double shield)
{
    if (shield <= 0)
        return shots.to_hull;
    return vh_clamp((shots.to_shield - shield) * shots.hull_per_shield, 0, shots.to_hull);
}

static volley shots_in_flight(const vh_ship *ship, const vh_entity *target)
{
    const vh_world *world = ship->world;
    const vh_shot_at_prize *listed = world->shots_at_prizes.at;
    volley shots = {0};
    /* Guided shots may have been launched before it became a prize, or by a player. */
    double unlisted = vh_damage_in_flight(world, target->id, ship->self->faction);
    for (uint32_t i = vh_first_shot_at(world, target->id);
         i < world->shots_at_prizes.count && listed[i].target == target->id; i++) {
        add_shot(world, &shots, listed[i].weapon, target);
        if (def_of(world, listed[i].weapon)->kind == VH_WEAPON_GUIDED)
            unlisted -= vh_shot_damage(world, listed[i].weapon, target,
                                       vh_record_of(world, target)->shield);
    }
    if (unlisted > 0)
        add_damage(&shots, unlisted, unlisted);
    return shots;
}

bool vh_could_destroy(const vh_ship *ship, vh_id weapon, const vh_entity *target)
{
    if (target->flags & VH_IS_DISABLED)
        return true;
    volley shots = shots_in_flight(ship, target);
    add_shot(ship->world, &shots, weapon, target);
    return hull_lost_to(shots, vh_weakest_shield(ship->world, target)) >=
           vh_record_of(ship->world, target)->hull;
}

bool vh_can_weaken(const vh_world *world, vh_id weapon, const vh_entity *target)
{
    const vh_class_def *spec = &world->classes.at[target->ship_class].def;
    double shield = spec->shield_regen > 0 ? spec->shield / spec->shield_sides
                                           : vh_weakest_shield(world, target);
    volley shot = {0};
    add_shot(world, &shot, weapon, target);
    return shot.to_hull > 0 && hull_lost_to(shot, shield) < vh_record_of(world, target)->hull;
}

bool vh_settle_shots_at_prize(vh_world *world, const vh_ship *ship, uint32_t hardpoint)
{
    vh_mount *mount = &ship->mounts[hardpoint];
    const vh_entity *target = vh_entity_of(world, mount->target);
    vh_id weapon = ship->hardpoints[hardpoint].def.weapon;
    const vh_weapon_def *def = def_of(world, weapon);
    double flight = def->kind == VH_WEAPON_BEAM ? 0 : def->range / def->speed;
    vh_shot_at_prize shot = {target->id, ship->self->id, weapon,
                             ship->now + flight + REPORTING_TICKS * ship->dt};
    uint32_t granted = 0;
    while (granted < mount->shots && !vh_could_destroy(ship, weapon, target) &&
           vh_add_shot_at_prize(world, shot))
        granted++;
    mount->shots = granted;
    return granted > 0;
}
