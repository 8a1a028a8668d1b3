/* The evasive roll: a broadside ship turns a battered flank away from the foe. */
#include "core/combat/broadside_roll.h"

#include "core/flight/handling.h"
#include "core/sense/hits.h"

/* A ship that cannot roll over reverses its way round the foe instead. */
static bool must_come_about(const vh_ship *ship)
{
    return ship->world->def.dimensions == 2 || ship->handling->roll_rate == 0;
}

static void roll(const vh_ship *ship, uint32_t fresh_flank, double extra_hits, vh_id foe)
{
    vh_plan *plan = &ship->mind->plan;
    vh_memory *memory = ship->memory;
    plan->flank = (uint8_t)fresh_flank;
    plan->has_rolled = true;
    if (must_come_about(ship)) {
        plan->way = (int8_t)-plan->way;
        plan->direction = vh_scale(plan->direction, -1);
    }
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
    /* Between hits the counts only decay, so one check after the latest hit is enough. */
    if (!ship->mind->flanks_were_hit || !settings->evasive_roll)
        return;
    if (!vh_is_due(ship, ship->mind->rolled_at + settings->roll_cooldown))
        return;
    ship->mind->flanks_were_hit = false;
    /* Its guns are silent while it comes about, so a slow hull would hardly ever fire. */
    if (must_come_about(ship) && vh_turn_time(ship, VH_PI) > settings->roll_cooldown)
        return;
    uint32_t shown = ship->mind->plan.flank, other = VH_SIDE_PORT + VH_SIDE_STARBOARD - shown;
    double extra_hits = memory->flank_hits[shown] - memory->flank_hits[other];
    if (extra_hits < settings->roll_lead || !ship->mind->arms.flank_guns[other])
        return;
    extra_hits *= vh_hit_fade(memory, ship->now, settings->roll_half_life);
    if (extra_hits >= settings->roll_lead)
        roll(ship, other, extra_hits, foe->entity->id);
}
