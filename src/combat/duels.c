/* Inertial ships that fight bow first. They are most of a battle, so several go at once. */
#include "base/wide_geometry.h"
#include "combat/manoeuvre.h"
#include "flight/handling.h"

typedef struct fencers {
    vhw_vec3 direction, foe_velocity;
    vhw_real excess, tolerance; /* of the range */
    vhw_real thrust, half_turn; /* the second is a time */
    vhw_mask backs_away, coasts;
} fencers;

/* Sideways speed costs nothing as long as the bow can follow the target, and the engine, which
 * then points at it, can hold the circle. */
VH_INLINE vhw_vec3 bearable_drift(const vh_duel *duels, const fencers *all)
{
    vhw_real distance = VHW_GET(duels, foe->distance) - vhw_max(all->excess, vhw_of(0));
    vhw_real most = vhw_min(0.3 * VHW_GET(duels, ship->handling->turn_rate) * distance,
                            vhw_sqrt(0.3 * all->thrust * vhw_max(distance, vhw_of(0))));
    /* Under the speed cap, drift is taken from the speed with which the ship can close. */
    most = vhw_min(most, 0.4 * VHW_GET(duels, ship->handling->max_speed));
    /* Round a long hull no circle keeps the range. */
    vhw_mask is_long =
        VHW_GET(duels, foe->entity->half_length) > 0.5 * VHW_GET(duels, ship->mind->plan.range);
    return vhw_limit(vhw_across(VHW_GET3(duels, foe->velocity), all->direction),
                     vhw_pick(is_long, vhw_of(0), most));
}

/* An enemy that is coming on will cover part of the way while the ship stops. */
VH_INLINE vhw_real ground_given(const vh_duel *duels, const fencers *all, vhw_real oncoming)
{
    vhw_real own =
        vhw_max(vhw_of(0), vhw_dot(VHW_GET3(duels, ship->self->velocity), all->direction));
    vhw_real by_strafe = vhw_ratio(own, VHW_GET(duels, ship->handling->strafe));
    return oncoming * (vhw_min(all->half_turn, by_strafe) + own / all->thrust);
}

/* Far from its range a ship makes for it as for a goal; near it, it drifts as if on a spring. */
VH_INLINE void hold_range(const vh_duel *duels, const fencers *all)
{
    vhw_real none = vhw_of(0), excess = vhw_pick(all->coasts, none, all->excess);
    vhw_real tolerance = all->tolerance;
    vhw_real oncoming = vhw_pick(all->backs_away | all->coasts, none,
                                 vhw_max(none, 0 - vhw_dot(all->foe_velocity, all->direction)));
    excess =
        vhw_pick(excess > 0, vhw_max(none, excess - ground_given(duels, all, oncoming)), excess);
    vhw_mask arrives = (excess > 2 * tolerance) | (all->backs_away & (excess < -2 * tolerance));
    /* Slow enough that the range holds for some seconds and a turn to the burn and back. */
    vhw_real pace = 3 / (1 + vhw_min(all->half_turn, vhw_of(60))), drift = pace * tolerance;
    vhw_real spring = vhw_pick(arrives, none, 0.8 * pace * vhw_max(excess, -1.5 * tolerance));
    VHW_PUT3(duels, motion->velocity,
             vhw_add_scaled(vhw_add(all->foe_velocity, bearable_drift(duels, all)), all->direction,
                            oncoming + spring));
    VHW_PUT3(duels, motion->goal,
             vhw_add_scaled(VHW_GET3(duels, ship->self->position), all->direction,
                            vhw_pick(arrives, excess, all->excess)));
    vhw_real hurried = vhw_max(drift, 0.1 * vhw_abs(VHW_GET(duels, foe->closing)));
    VHW_PUT(duels, motion->slack, vhw_pick(arrives, hurried, drift));
    VHW_PUT(duels, motion->tolerance, tolerance);
    for (uint32_t lane = 0; lane < VHW_LANES; lane++)
        duels[lane].motion->arrives |= vhw_bits(arrives) >> lane & 1;
}

void VH_TWIN(vh_fight_duels)(vh_duel *duels, uint32_t count)
{
    VHW_FILL_UP(duels, count);
    for (const vh_duel *some = duels; some < duels + count; some += VHW_LANES) {
        double half_turns[VHW_LANES];
        for (uint32_t lane = 0; lane < VHW_LANES; lane++)
            half_turns[lane] = vh_turn_time(some[lane].ship, VH_PI);
        vhw_real range = VHW_GET(some, ship->mind->plan.range);
        fencers all = {.direction = VHW_GET3(some, foe->direction),
                       .foe_velocity = VHW_GET3(some, foe->entity->velocity),
                       .excess = VHW_GET(some, foe->range) - range,
                       .tolerance = VHW_GET(some, ship->settings->range_tolerance) * range,
                       .thrust = VHW_GET(some, ship->handling->acceleration) +
                                 VHW_GET(some, ship->handling->strafe),
                       .half_turn = vhw_at(half_turns),
                       .backs_away = VHW_WHERE(some, backs_away),
                       .coasts = VHW_WHERE(some, coasts)};
        hold_range(some, &all);
    }
    for (const vh_duel *duel = duels; duel < duels + count; duel++)
        if (duel->coasts)
            vh_come_on(duel->ship, duel->foe, duel->motion);
}
