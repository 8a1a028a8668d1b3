/* Turns the hull so that the aiming gun points at where its shot will meet the opponent. */
#include "core/combat/bearing.h"

#include "core/combat/shot_path.h"
#include "core/flight/handling.h"
#include "core/sense/arms.h"
#include "core/sense/tracking.h"
#include "core/world/stores.h"

/* Beyond this many times its reach a ship just faces the foe, since no shot is coming soon. */
static const double AIMING_REACHES = 1.5;

/* The hull is turned for a muzzle's offset once that takes up this share of half the gun's arc. */
static const double PARALLAX_SHARE = 0.5;

/* A foe is heading for the ship if the cosine between its course and the line is over this. */
static const double HEADING_FOR = 0.95;

bool vh_is_coming_for(const vh_ship *ship, const vh_contact *foe)
{
    if (!ship->pilot)
        return vh_is_locked_by(ship, foe);
    return -vh_dot(vh_unit_or(foe->entity->velocity, VH_ZERO), foe->direction) > HEADING_FOR;
}

static bool is_torpedo(const vh_weapon_def *weapon)
{
    return weapon->kind == VH_WEAPON_GUIDED && !weapon->point_defence;
}

/* The main gun that does most among those that are no torpedoes; or null. */
static const vh_hardpoint *strafing_gun(const vh_ship *ship)
{
    const vh_hardpoint *best = NULL;
    double most = 0;
    for (uint32_t i = 0; i < ship->mount_count; i++) {
        const vh_weapon_def *weapon = &vh_weapon_of(ship->world, &ship->hardpoints[i])->def;
        double rate = vh_damage_rate(ship->world, &ship->hardpoints[i]);
        if (ship->mounts[i].ammo != 0 && !is_torpedo(weapon) &&
            !ship->hardpoints[i].def.secondary && rate > most) {
            best = &ship->hardpoints[i];
            most = rate;
        }
    }
    return best;
}

bool vh_is_saved_from(const vh_ship *ship, const vh_weapon_def *weapon, const vh_entity *target)
{
    if (ship->spec->pursuit_class != VH_PURSUIT_BOMBER || !is_torpedo(weapon) ||
        !ship->settings->save_torpedoes ||
        (target->flags & (VH_IS_SHIP | VH_IS_LARGE_HULL)) != VH_IS_SHIP)
        return false;
    /* An order against small craft is carried out with torpedoes if there is nothing else. */
    return !vh_is_named_by_order(ship, target) || strafing_gun(ship);
}

/* The aiming gun; or, if that is abeam and both flanks are armed, the gun on the foe's side. */
static const vh_hardpoint *usual_gun(const vh_ship *ship, const vh_contact *contact)
{
    const vh_arms *arms = &ship->mind->arms;
    const uint8_t *flanks = arms->flank_guns;
    uint32_t aiming_gun = arms->aiming_gun;
    bool is_abeam = aiming_gun == flanks[VH_SIDE_PORT] || aiming_gun == flanks[VH_SIDE_STARBOARD];
    if (is_abeam && flanks[VH_SIDE_PORT] && flanks[VH_SIDE_STARBOARD]) {
        bool to_port = vh_dot(vh_port_of(ship->attitude), contact->direction) >= 0;
        aiming_gun = flanks[to_port ? VH_SIDE_PORT : VH_SIDE_STARBOARD];
    }
    return &ship->hardpoints[aiming_gun - 1];
}

const vh_hardpoint *vh_gun_to_aim(const vh_ship *ship, const vh_contact *contact)
{
    const vh_hardpoint *usual = usual_gun(ship, contact);
    bool is_saved = vh_is_saved_from(ship, &vh_weapon_of(ship->world, usual)->def, contact->entity);
    const vh_hardpoint *other = is_saved ? strafing_gun(ship) : NULL;
    return other ? other : usual;
}

/* From how far off a shot meets the contact at the very end of its flight. A shot that inherits the
 * ship's velocity loses nothing, since the ship keeps pace with its foe. */
static double reach_against(const vh_weapon_def *weapon, const vh_contact *contact)
{
    if (weapon->kind == VH_WEAPON_BEAM ||
        (weapon->kind == VH_WEAPON_PROJECTILE && weapon->inherits_velocity))
        return weapon->range;
    vh_vec3 velocity = contact->entity->velocity;
    double crossing = vh_ratio(vh_length(vh_across(velocity, contact->direction)), weapon->speed);
    double receding = vh_dot(velocity, contact->direction) / weapon->speed;
    return weapon->range * vh_clamp(vh_cos_from_sin(crossing) - receding, 0, 1);
}

double vh_range_within_reach(const vh_ship *ship, const vh_contact *contact, double range)
{
    if (!ship->mind->arms.aiming_gun)
        return range;
    const vh_hardpoint *gun = vh_gun_to_aim(ship, contact);
    const vh_weapon_def *weapon = &vh_weapon_of(ship->world, gun)->def;
    double reach = reach_against(weapon, contact);
    if (gun == usual_gun(ship, contact))
        return range <= weapon->range ? range * reach / weapon->range : range;
    return vh_min(range, reach * ship->settings->range_skilled);
}

void vh_align_hull(vh_vec3 own, vh_vec3 aim, vh_motion *motion)
{
    vh_attitude sight = {.forward = aim, .up = vh_cross(vh_right_of(aim), aim)};
    vh_vec3 own_right = vh_right_of(own), own_up = vh_cross(own_right, own);
    motion->facing = vh_out_of_ship_frame(&sight, vh_vec(own.x, -own_right.x, own_up.x));
    motion->up = vh_out_of_ship_frame(&sight, vh_vec(own.z, -own_right.z, own_up.z));
}

/* Whether a narrow arc would miss the contact if the hull were aimed as for a gun at its centre. */
static inline bool has_parallax(const vh_hardpoint *hardpoint, const vh_contact *contact)
{
    double room = PARALLAX_SHARE * hardpoint->arc_sine * contact->distance;
    if (vh_length_squared(hardpoint->def.position) <= room * room || hardpoint->arc_cosine <= 0)
        return false;
    double aside = vh_length_squared(vh_across(hardpoint->def.position, hardpoint->axis));
    return aside > room * room && aside < contact->distance * contact->distance;
}

/* Whether a launcher that faces its target needs no lead from the hull, because the shot can make
 * the turn. The ship's other guns then bear better. */
static bool turns_in_time(const vh_hardpoint *launcher, const vh_weapon_def *weapon,
                          vh_quarry quarry, vh_vec3 lead)
{
    vh_vec3 sight = vh_unit_or(quarry.offset, lead);
    if (vh_dot(sight, lead) >= launcher->arc_cosine)
        return true;
    vh_vec3 heading = vh_turn_toward(sight, lead, launcher->arc_cosine, launcher->arc_sine);
    vh_shot_path path;
    return vh_plot_guided_shot(weapon, heading, quarry, &path) &&
           path.seconds[path.count - 1] * weapon->speed <= weapon->range;
}

/* From the contact's centre to the point that the gun will aim at: the middle, unless the shot is
 * guided or would not get that far along a long hull. */
static vh_vec3 aim_offset(const vh_ship *ship, const vh_weapon_def *weapon,
                          const vh_contact *contact)
{
    const vh_entity *foe = contact->entity;
    if (vh_is_round(foe) && !(foe->flags & VH_IS_BUILT))
        return VH_ZERO;
    bool takes_nearest = weapon->kind == VH_WEAPON_GUIDED ||
                         contact->distance > reach_against(weapon, contact) + vh_hollow_depth(foe);
    vh_vec3 from = takes_nearest ? ship->self->position : foe->position;
    return vh_sub(vh_aim_point_near(ship->world, from, VH_ZERO, foe), foe->position);
}

/* The helm trails a moving target by its response time, so the aim is set that far ahead. */
static vh_vec3 line_of_fire(const vh_ship *ship, const vh_hardpoint *hardpoint,
                            const vh_contact *contact)
{
    const vh_entity *foe = contact->entity;
    const vh_weapon_def *weapon = &vh_weapon_of(ship->world, hardpoint)->def;
    double delay = vh_response_time(ship) + ship->mind->helm.turn_lag;
    vh_vec3 offset = vh_add_scaled(vh_scale(contact->direction, contact->distance),
                                   vh_across(contact->velocity, contact->direction), -delay);
    offset = vh_add(offset, aim_offset(ship, weapon, contact));
    if (has_parallax(hardpoint, contact)) {
        vh_vec3 aside = vh_across(hardpoint->def.position, hardpoint->axis);
        offset = vh_sub(offset, vh_out_of_ship_frame(ship->attitude, aside));
    }
    vh_vec3 lead =
        vh_unit_or(vh_lead_for(ship, weapon, offset, foe->velocity).offset, contact->direction);
    bool needs_lead =
        weapon->kind != VH_WEAPON_GUIDED ||
        !turns_in_time(hardpoint, weapon, (vh_quarry){offset, foe->velocity, 0}, lead);
    return needs_lead ? lead : vh_unit_or(offset, contact->direction);
}

/* A pilot that leads a foe's acceleration has to turn a narrow arc for that too. */
static vh_vec3 lead_swerve(const vh_ship *ship, const vh_hardpoint *hardpoint,
                           const vh_contact *contact, vh_vec3 aim)
{
    const vh_weapon_def *weapon = &vh_weapon_of(ship->world, hardpoint)->def;
    if (weapon->kind != VH_WEAPON_PROJECTILE || !ship->settings->lead_targets)
        return aim;
    vh_vec3 swerve =
        vh_expected_swerve(ship, contact->entity, vh_ratio(contact->distance, weapon->speed));
    return vh_unit_or(vh_add_scaled(swerve, aim, contact->distance), aim);
}

void vh_bring_to_bear(const vh_ship *ship, const vh_contact *contact, vh_motion *motion)
{
    const vh_arms *arms = &ship->mind->arms;
    if (!arms->aiming_gun || contact->range > AIMING_REACHES * arms->reach) {
        motion->facing = contact->direction;
        return;
    }
    /* Most ships have no other gun to aim, and the contact holds the line of fire for this one. */
    const vh_hardpoint *first = &ship->hardpoints[arms->aiming_gun - 1];
    bool has_choice =
        arms->flank_guns[VH_SIDE_PORT] || ship->spec->pursuit_class == VH_PURSUIT_BOMBER;
    const vh_hardpoint *hardpoint = has_choice ? vh_gun_to_aim(ship, contact) : first;
    bool is_known = hardpoint == first && !vh_is_zero(contact->aim) &&
                    !(contact->entity->flags & VH_IS_BUILT) && !has_parallax(hardpoint, contact);
    motion->facing = is_known ? contact->aim : line_of_fire(ship, hardpoint, contact);
    if (ship->pilot && ship->settings->lead_acceleration > 0)
        motion->facing = lead_swerve(ship, hardpoint, contact, motion->facing);
    vh_vec3 axis = vh_aiming_axis(hardpoint);
    if (axis.x < 1 && vh_needs_hull(ship->world, hardpoint))
        vh_align_hull(axis, motion->facing, motion);
}
