/* Begins and ends each squad's orders, and gives every member that is with it a share of the
 * present one. The queue is the squad's, so that no order is lost with a member. */
#include "core/orders/squad_orders.h"

#include "core/orders/group_targets.h"
#include "core/orders/outcome.h"
#include "core/orders/queue.h"
#include "core/orders/squad_goals.h"
#include "core/orders/squad_queue.h"
#include "core/orders/squad_travel.h"
#include "core/world/fields.h"

/* In a fight the members fly by themselves, so the squad is reviewed only this often, in seconds.
 * Squads take their turns at this many different moments, to keep the ticks even. */
static const double FIGHT_REVIEW = 0.25;
enum { REVIEW_PHASES = 15 };

/* The seconds that one review of the squad stands for. */
static double review_interval(const vh_world *world, const vh_squad *squad)
{
    return squad->is_fighting ? vh_max(FIGHT_REVIEW, world->last_dt) : world->last_dt;
}

static bool is_due_for_review(const vh_world *world, const vh_squad *squad)
{
    if (!squad->is_fighting || squad->goal.is_new ||
        (squad->order.count && !squad->has_begun_order) ||
        squad->revision != squad->formation.revision || !vh_entity_in_play(world, squad->foe))
        return true;
    double phase = (double)((squad - world->squads.at) % REVIEW_PHASES) / REVIEW_PHASES;
    double reviews = world->time / FIGHT_REVIEW + phase;
    return floor(reviews) != floor(reviews - world->last_dt / FIGHT_REVIEW);
}

/* The squad times its own order, and follows a path for all. */
static vh_order share_of(const vh_world *world, const vh_queued_order *queued)
{
    vh_order share = queued->order;
    share.target = vh_given_target(queued);
    share.duration = -1;
    share.angle = VH_ANY_ANGLE;
    if (share.kind == VH_ORDER_NAV_PATH) {
        const vh_waypoint *path = vh_pool_at(&world->pool, queued->path);
        share.kind = VH_ORDER_GOTO_POS;
        share.position = path[queued->path.count - 1].position;
    }
    return share;
}

static bool give_share(vh_world *world, const vh_squad *squad, vh_id ship)
{
    if (!vh_pool_reserve(&world->pool, &world->allocator, 1, 1, sizeof(vh_queued_order)))
        return false;
    const vh_queued_order *queued = vh_pool_at(&world->pool, squad->order);
    bool is_idle = !squad->has_begun_order ||
                   vh_membership_of(world, ship)->outcome != VH_OUTCOME_NONE ||
                   queued->order.target == ship;
    vh_order share;
    if (is_idle) {
        vh_set_defaults(VH_TABLE_ORDER, &share);
        share.kind = VH_ORDER_WAIT;
    } else {
        share = share_of(world, queued);
    }
    vh_append_order(world, vh_index_of(ship), &share, (vh_slice){0, 0});
    vh_queued_order *given = vh_pool_at(&world->pool, world->minds.at[vh_index_of(ship)].order);
    given->duty = is_idle ? VH_DUTY_IDLE : VH_DUTY_SQUAD;
    return true;
}

static bool give_shares(vh_world *world, const vh_squad *squad)
{
    for (uint32_t i = 0; i < squad->member_count; i++) {
        vh_id id = vh_members_of(world, squad)[i];
        if (!world->minds.at[vh_index_of(id)].order.count && vh_present_member(world, squad, i) &&
            !give_share(world, squad, id))
            return false;
    }
    return true;
}

/* The first member chooses for the squad, and looks for a better one once a second. */
static void choose_target_in_group(vh_world *world, vh_queued_order *queued, vh_ship first,
                                   double dt)
{
    first.scans = floor(world->time) != floor(world->time - dt);
    queued->next_target = vh_choose_member(&first, queued);
    if (queued->next_target != queued->order.target)
        vh_take_next_target(world, first.self, queued);
}

/* Its last members may have jumped. Else its orders wait for those that are still to come. */
static vh_order_end wait_for_members(vh_world *world, vh_squad *squad)
{
    squad->foe = 0;
    squad->is_fighting = false;
    vh_decide_for_squad(world, squad, vh_because(VH_REASON_SQUAD_ABSENT, 0));
    bool is_done = squad->share_outcome == VH_OUTCOME_DONE;
    return (vh_order_end){is_done ? VH_OUTCOME_DONE : VH_OUTCOME_NONE, squad->share_reason};
}

static vh_order_end run_order(vh_world *world, vh_squad *squad, const vh_muster *muster)
{
    vh_queued_order *queued = vh_pool_at(&world->pool, squad->order);
    if (muster->count == 0)
        return wait_for_members(world, squad);
    if (!queued)
        return vh_steer_squad(world, squad, NULL, muster);
    uint32_t traits = vh_rules_of(queued->order.kind)->traits;
    if (queued->group)
        choose_target_in_group(world, queued, muster->first, review_interval(world, squad));
    if (vh_has_lost_target(world, queued) && !(traits & VH_OUTLIVES_TARGET))
        return (vh_order_end){traits & VH_DONE_WHEN_GONE ? VH_OUTCOME_DONE : VH_OUTCOME_FAILED,
                              VH_REASON_TARGET_GONE};
    if (queued->order.duration >= 0 &&
        vh_is_due(&muster->first, queued->began_at + queued->order.duration))
        return (vh_order_end){VH_OUTCOME_DONE, VH_REASON_TIME_UP};
    return vh_steer_squad(world, squad, queued, muster);
}

static vh_order_end begin_and_run(vh_world *world, vh_squad *squad, vh_muster *muster)
{
    vh_muster_squad(world, squad, muster);
    if (squad->order.count && !squad->has_begun_order && muster->count > 0) {
        vh_begin_squad_order(world, squad);
        vh_muster_squad(world, squad, muster);
    }
    return run_order(world, squad, muster);
}

/* The next order begins in the tick in which one ends, so that the members are never between the
 * two. If that is over at once as well, it ends in the next tick. */
static bool update_squad(vh_world *world, vh_squad *squad)
{
    if (!is_due_for_review(world, squad)) {
        vh_coast_squad(world, squad);
        return give_shares(world, squad);
    }
    vh_muster muster;
    vh_order_end ending = begin_and_run(world, squad, &muster);
    if (ending.outcome && squad->has_begun_order) {
        vh_end_squad_order(world, squad, ending.outcome, ending.reason);
        begin_and_run(world, squad, &muster);
    }
    if (muster.count == 0)
        return true;
    if (!give_shares(world, squad))
        return false;
    vh_move_squad(world, squad, review_interval(world, squad));
    squad->goal.is_new = false;
    return true;
}

bool vh_update_squads(vh_world *world)
{
    for (uint32_t i = 0; i < world->squads.count; i++)
        vh_drop_removed_members(world, &world->squads.at[i]);
    for (uint32_t i = 0; i < world->squads.count; i++) {
        vh_squad *squad = &world->squads.at[i];
        if (vh_slots_owner(&world->squad_ids, i) && !squad->is_group && !update_squad(world, squad))
            return false;
    }
    return true;
}
