/* Goes through a squad's members, and sums up where they are and what they have met. */
#include "core/orders/squad_muster.h"

/* The squad keeps its foe unless another is within this share of the distance. */
static const double NEARER_FOE_SHARE = 0.6;

/* A squad is under fire for this many seconds after a hit. */
static const double UNDER_FIRE_SECONDS = 2;

static double cost_of_foe(const vh_squad *squad, const vh_entity *enemy)
{
    return vh_distance(squad->centre, enemy->position) *
           (enemy->id == squad->foe ? NEARER_FOE_SHARE : 1);
}

static void hear_member(const vh_world *world, const vh_squad *squad, const vh_entity *ship,
                        vh_muster *muster)
{
    const vh_mind *mind = &world->minds.at[vh_index_of(ship->id)];
    const vh_queued_order *share = vh_pool_at(&world->pool, mind->order);
    const vh_handling *handling = vh_handling_of(world, ship);
    muster->unfinished += vh_membership_of(world, ship->id)->outcome == VH_OUTCOME_NONE;
    muster->armed += mind->arms.has_mains && !mind->arms.is_spent;
    if (handling->can_move && (muster->slowest == 0 || handling->max_speed < muster->slowest))
        muster->slowest = handling->max_speed;
    if (!share)
        return;
    muster->engaged += share->is_engaged;
    const vh_entity *met = vh_entity_in_play(world, share->subject);
    if (!met)
        return;
    muster->is_under_fire |= world->time < vh_record_of(world, ship)->alarm_at + UNDER_FIRE_SECONDS;
    if (!muster->met ||
        (met != muster->met && cost_of_foe(squad, met) < cost_of_foe(squad, muster->met)))
        muster->met = met;
}

static void measure_spread(const vh_world *world, vh_squad *squad)
{
    double furthest = 0, widest = 0;
    for (uint32_t i = 0; i < squad->member_count; i++) {
        const vh_entity *ship = vh_present_member(world, squad, i);
        if (!ship)
            continue;
        furthest = vh_max(furthest, vh_length_squared(vh_sub(ship->position, squad->centre)));
        widest = vh_max(widest, vh_extent(ship));
    }
    squad->spread = sqrt(furthest) + widest;
}

void vh_muster_squad(const vh_world *world, vh_squad *squad, vh_muster *muster)
{
    vh_vec3 sum = VH_ZERO;
    *muster = (vh_muster){.count = 0};
    for (uint32_t i = 0; i < squad->member_count; i++) {
        const vh_entity *ship = vh_present_member(world, squad, i);
        if (!ship)
            continue;
        if (muster->count++ == 0)
            vh_ship_at(world, vh_index_of(ship->id), &muster->first);
        sum = vh_add(sum, vh_sub(ship->position, muster->first.self->position));
        hear_member(world, squad, ship, muster);
    }
    bool was_absent = squad->spread == 0;
    if (muster->count > 0)
        squad->centre = vh_add_scaled(muster->first.self->position, sum, 1.0 / muster->count);
    if (was_absent && muster->count > 0) {
        squad->post = squad->centre;
        squad->goal.is_new = true;
    }
    measure_spread(world, squad);
    if (!squad->foe)
        squad->formed_spread = squad->spread;
}
