/* The evasive roll: a broadside ship turns a battered flank away from the foe. */
#include "core/combat/broadside_roll.h"

#include "core/combat/bearing.h"
#include "core/combat/strong_side.h"
#include "core/flight/handling.h"
#include "core/sense/hits.h"

/* The last shot before coming about is fired this far out in the arc, as a share. It is worth a
 * pause of at most this share of a reload: with more to go, the gun has only just fired there. */
static const double LAST_SHOT_ARC = 0.9, LONGEST_PAUSE = 0.8;

/* A ship that cannot roll over reverses its way round the foe instead. */
static void change_flank(const vh_ship *ship)
{
    vh_plan *plan = &ship->mind->plan;
    plan->flank = (uint8_t)vh_other_flank(plan->flank);
    plan->has_rolled = true;
    if (!vh_can_roll_over(ship)) {
        plan->way = (int8_t)-plan->way;
        plan->direction = vh_scale(plan->direction, -1);
    }
}

static void roll(const vh_ship *ship, uint32_t fresh_flank, double extra_hits, vh_id foe)
{
    vh_memory *memory = ship->memory;
    change_flank(ship);
    memory->flank_hits[VH_SIDE_PORT] = memory->flank_hits[VH_SIDE_STARBOARD] = 0;
    ship->mind->rolled_at = ship->now;
    ship->mind->news |= VH_NEWS_ROLLED;
    vh_decide_anew(ship, VH_TOPIC_FLANK,
                   vh_because_of(VH_REASON_FLANK_BATTERED, foe, fresh_flank, extra_hits));
}

void vh_consider_roll(const vh_ship *ship, const vh_contact *foe)
{
    const vh_settings *settings = ship->settings;
    const vh_memory *memory = ship->memory;
    if (vh_knows_shield_sides(ship->world, ship->self)) {
        if (ship->scans && vh_rolls_for_shield(ship))
            change_flank(ship);
        return;
    }
    /* Between hits the counts only decay, so one check after the latest hit is enough. */
    if (!ship->mind->flanks_were_hit || !settings->evasive_roll)
        return;
    if (!vh_is_due(ship, ship->mind->rolled_at + settings->roll_cooldown))
        return;
    ship->mind->flanks_were_hit = false;
    /* Its guns are silent while it comes about, so a slow hull would hardly ever fire. */
    if (!vh_can_roll_over(ship) && vh_turn_time(ship, VH_PI) > settings->roll_cooldown)
        return;
    uint32_t shown = ship->mind->plan.flank, other = vh_other_flank(shown);
    double extra_hits = memory->flank_hits[shown] - memory->flank_hits[other];
    if (extra_hits < settings->roll_lead || !ship->mind->arms.flank_guns[other])
        return;
    extra_hits *= vh_hit_fade(memory, ship->now, settings->roll_half_life);
    if (extra_hits >= settings->roll_lead)
        roll(ship, other, extra_hits, foe->entity->id);
}

/* The angle from the middle of the gun's arc to where it would aim, counter-clockwise. */
static double angle_in_arc(const vh_ship *ship, const vh_hardpoint *gun, const vh_contact *foe)
{
    vh_vec3 muzzle = vh_out_of_ship_frame(ship->attitude, gun->def.position);
    vh_vec3 offset = vh_sub(vh_scale(foe->direction, foe->distance), muzzle);
    vh_lead lead =
        vh_lead_for(ship, &vh_weapon_of(ship->world, gun)->def, offset, foe->entity->velocity);
    vh_vec3 aim = vh_into_ship_frame(ship->attitude, lead.offset);
    return vh_atan2(vh_cross(gun->axis, aim).z, vh_dot(gun->axis, aim));
}

void vh_time_coming_about(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_mind *mind = ship->mind;
    uint32_t last_gun = mind->arms.flank_guns[vh_other_flank(mind->plan.flank)];
    if (!last_gun || vh_can_roll_over(ship) ||
        vh_is_due(ship, mind->rolled_at + ship->settings->roll_cooldown))
        return;
    const vh_hardpoint *gun = &ship->hardpoints[last_gun - 1];
    double angle = angle_in_arc(ship, gun, foe), half_arc = vh_radians(gun->def.arc) / 2;
    bool turns_to_port = vh_dot(motion->facing, vh_port_of(ship->attitude)) > 0;
    double to_edge = LAST_SHOT_ARC * half_arc + (turns_to_port ? angle : -angle);
    double reloading = ship->mounts[last_gun - 1].ready_at - ship->now;
    double pause = reloading - to_edge / ship->handling->turn_rate;
    if (fabs(angle) > half_arc || reloading < 0 || pause <= 0 ||
        pause > LONGEST_PAUSE * vh_weapon_of(ship->world, gun)->def.reload)
        return;
    double sine, cosine;
    vh_sin_cos(turns_to_port ? to_edge : -to_edge, &sine, &cosine);
    motion->facing = vh_out_of_ship_frame(ship->attitude, vh_vec(cosine, sine, 0));
    motion->velocity = ship->self->velocity;
    motion->slack = VH_ENDLESS;
}
