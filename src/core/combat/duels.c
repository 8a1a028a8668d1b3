/* Inertial ships that fight bow first. They are most of a battle, so several go at once. */
#include "core/base/simd_geometry.h"
#include "core/combat/manoeuvre.h"
#include "core/flight/handling.h"

typedef struct fencers {
    vhd_vec3 direction, foe_velocity;
    vhd_real excess, tolerance; /* of the range */
    vhd_real thrust, half_turn; /* the second is a time */
    vhd_mask backs_away, coasts;
} fencers;

/* Sideways speed costs nothing as long as the bow can follow the target, and the engine, which
 * then points at it, can hold the circle. */
VH_INLINE vhd_vec3 bearable_drift(const vh_duel *duels, const fencers *all)
{
    vhd_real distance = VHD_GET(duels, foe->distance) - vhd_max(all->excess, vhd_of(0));
    vhd_real most = vhd_min(0.3 * VHD_GET(duels, ship->handling->turn_rate) * distance,
                            vhd_sqrt(0.3 * all->thrust * vhd_max(distance, vhd_of(0))));
    /* Under the speed cap, drift is taken from the speed with which the ship can close. */
    most = vhd_min(most, 0.4 * VHD_GET(duels, ship->handling->max_speed));
    /* Round a long hull no circle keeps the range. */
    vhd_mask is_long =
        VHD_GET(duels, foe->entity->half_length) > 0.5 * VHD_GET(duels, ship->mind->plan.range);
    return vhd_limit(vhd_across(VHD_GET3(duels, foe->velocity), all->direction),
                     vhd_pick(is_long, vhd_of(0), most));
}

/* An enemy that is coming on will cover part of the way while the ship stops. */
VH_INLINE vhd_real ground_given(const vh_duel *duels, const fencers *all, vhd_real oncoming)
{
    vhd_real own =
        vhd_max(vhd_of(0), vhd_dot(VHD_GET3(duels, ship->self->velocity), all->direction));
    vhd_real by_strafe = vhd_ratio(own, VHD_GET(duels, ship->handling->strafe));
    return oncoming * (vhd_min(all->half_turn, by_strafe) + own / all->thrust);
}

/* Far from its range a ship makes for it as for a goal; near it, it drifts as if on a spring. */
VH_INLINE void hold_range(const vh_duel *duels, const fencers *all)
{
    vhd_real none = vhd_of(0), excess = vhd_pick(all->coasts, none, all->excess);
    vhd_real tolerance = all->tolerance;
    vhd_real oncoming = vhd_pick(all->backs_away | all->coasts, none,
                                 vhd_max(none, 0 - vhd_dot(all->foe_velocity, all->direction)));
    excess =
        vhd_pick(excess > 0, vhd_max(none, excess - ground_given(duels, all, oncoming)), excess);
    vhd_mask arrives = (excess > 2 * tolerance) | (all->backs_away & (excess < -2 * tolerance));
    /* Slow enough that the range holds for some seconds and a turn to the burn and back. */
    vhd_real pace = 3 / (1 + vhd_min(all->half_turn, vhd_of(60))), drift = pace * tolerance;
    vhd_real spring = vhd_pick(arrives, none, 0.8 * pace * vhd_max(excess, -1.5 * tolerance));
    VHD_PUT3(duels, motion->velocity,
             vhd_add_scaled(vhd_add(all->foe_velocity, bearable_drift(duels, all)), all->direction,
                            oncoming + spring));
    VHD_PUT3(duels, motion->goal,
             vhd_add_scaled(VHD_GET3(duels, ship->self->position), all->direction,
                            vhd_pick(arrives, excess, all->excess)));
    vhd_real hurried = vhd_max(drift, 0.1 * vhd_abs(VHD_GET(duels, foe->closing)));
    VHD_PUT(duels, motion->slack, vhd_pick(arrives, hurried, drift));
    VHD_PUT(duels, motion->tolerance, tolerance);
    for (uint32_t lane = 0; lane < VHD_LANES; lane++)
        duels[lane].motion->arrives |= vhd_bits(arrives) >> lane & 1;
}

void VH_KERNEL(vh_fight_duels)(vh_duel *duels, uint32_t count)
{
    VHD_FILL_UP(duels, count);
    for (const vh_duel *some = duels; some < duels + count; some += VHD_LANES) {
        double half_turns[VHD_LANES];
        for (uint32_t lane = 0; lane < VHD_LANES; lane++)
            half_turns[lane] = vh_turn_time(some[lane].ship, VH_PI);
        vhd_real range = VHD_GET(some, ship->mind->plan.range);
        fencers all = {.direction = VHD_GET3(some, foe->direction),
                       .foe_velocity = VHD_GET3(some, foe->entity->velocity),
                       .excess = VHD_GET(some, foe->range) - range,
                       .tolerance = VHD_GET(some, ship->settings->range_tolerance) * range,
                       .thrust = VHD_GET(some, ship->handling->acceleration) +
                                 VHD_GET(some, ship->handling->strafe),
                       .half_turn = vhd_at(half_turns),
                       .backs_away = VHD_WHERE(some, backs_away),
                       .coasts = VHD_WHERE(some, coasts)};
        hold_range(some, &all);
    }
    for (const vh_duel *duel = duels; duel < duels + count; duel++)
        if (duel->coasts)
            vh_come_on(duel->ship, duel->foe, duel->motion);
}
