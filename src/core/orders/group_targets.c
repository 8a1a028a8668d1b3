/* Chooses the member of a squad or a group that an order deals with. */
#include "core/orders/group_targets.h"

#include "core/orders/fight.h"
#include "core/sense/sight.h"
#include "core/world/priorities.h"
#include "core/world/squad.h"

/* A ship compares this many members in one scan, so that two fleets cost linear time. */
enum { MEMBERS_COMPARED = 32 };

/* It leaves its target for a member that is within this share of the distance. */
static const double MUCH_NEARER_SHARE = 0.7;

static bool is_escorting(uint32_t kind)
{
    return kind == VH_ORDER_ESCORT || kind == VH_ORDER_FOLLOW;
}

static bool is_hostile_order(uint32_t kind)
{
    return kind == VH_ORDER_DISABLE || kind == VH_ORDER_BOARD ||
           ((vh_rules_of(kind)->traits & VH_NEEDS_WEAPONS) && kind != VH_ORDER_ATTACK_AREA);
}

/* Whether the other escorts this ship, or a group that it is in. They would chase each other. */
static bool escorts_back(const vh_ship *ship, const vh_entity *other)
{
    const vh_world *world = ship->world;
    const vh_queued_order *theirs =
        vh_pool_at(&world->pool, world->minds.at[vh_index_of(other->id)].order);
    if (!theirs || !is_escorting(theirs->order.kind))
        return false;
    const vh_squad *group = vh_squad_of(world, theirs->group);
    return theirs->order.target == ship->self->id ||
           (group && vh_has_member(world, group, ship->self->id));
}

static bool suits_order(const vh_ship *ship, const vh_queued_order *queued, const vh_entity *member)
{
    uint32_t kind = queued->order.kind;
    const vh_order_rules *rules = vh_rules_of(kind);
    if (!member || member == ship->self)
        return false;
    uint32_t object_kind = vh_record_of(ship->world, member)->object_kind;
    if (member->flags & VH_IS_SHIP ? !rules->info.targets_ships
                                   : !(rules->info.target_objects >> object_kind & 1) ||
                                         (object_kind == VH_OBJECT_WRECK && kind != VH_ORDER_LOOT))
        return false;
    if (is_escorting(kind))
        return !escorts_back(ship, member);
    if (rules->traits & VH_NEEDS_PORTS)
        return vh_ports_of(ship->world, member) > 0;
    /* Once it has fought the group as an enemy, it leaves those that have changed sides. */
    return !(kind == VH_ORDER_DISABLE && (member->flags & VH_IS_DISABLED)) &&
           !(is_hostile_order(kind) && queued->targets_enemy && !vh_is_enemy(ship, member));
}

/* A member of a lower tier comes first, however far away it is. */
typedef struct candidate {
    const vh_entity *member;
    uint32_t tier;
    double cost;
} candidate;

static bool is_under_attack(const vh_ship *ship, const vh_entity *member)
{
    const vh_record *record = vh_record_of(ship->world, member);
    return ship->now < record->alarm_at + ship->settings->grudge_time &&
           vh_entity_in_play(ship->world, record->alarm_foe);
}

static uint32_t tier_of(const vh_ship *ship, uint32_t kind, const vh_entity *member)
{
    enum { FIRST, SECOND, NOT_IN_PLAY };
    if (!(member->flags & VH_IN_PLAY))
        return NOT_IN_PLAY;
    if (is_hostile_order(kind))
        return vh_is_enemy(ship, member) && !vh_is_hidden(ship, member) ? FIRST : SECOND;
    return (vh_rules_of(kind)->traits & VH_HEARS_CALLS) && !is_under_attack(ship, member) ? SECOND
                                                                                          : FIRST;
}

static void consider_member(const vh_ship *ship, const vh_queued_order *queued, vh_id id,
                            candidate *best)
{
    const vh_entity *member = vh_entity_of(ship->world, id);
    if (!suits_order(ship, queued, member))
        return;
    candidate next = {member, tier_of(ship, queued->order.kind, member),
                      vh_distance(ship->self->position, member->position)};
    if (id == queued->order.target)
        next.cost *= MUCH_NEARER_SHARE;
    if (!best->member || next.tier < best->tier ||
        (next.tier == best->tier && next.cost < best->cost))
        *best = next;
}

/* It looks at more than its sample only while it has found none in play. */
static const vh_entity *best_member(const vh_ship *ship, const vh_queued_order *queued,
                                    const vh_squad *group, vh_id present)
{
    const vh_id *members = vh_members_of(ship->world, group);
    uint32_t count = group->member_count,
             first = count > MEMBERS_COMPARED ? vh_tick_hash(ship) % count : 0;
    candidate best = {NULL, 0, 0};
    consider_member(ship, queued, present, &best);
    for (uint32_t i = 0; i < count && (i < MEMBERS_COMPARED || !best.member); i++)
        consider_member(ship, queued, members[(first + i) % count], &best);
    return best.member;
}

/* Escorts share the group out by their slots, which run on within one entry of ships. */
static const vh_entity *own_leader(const vh_ship *ship, const vh_queued_order *queued,
                                   const vh_squad *group)
{
    const vh_id *members = vh_members_of(ship->world, group);
    for (uint32_t i = 0; i < group->member_count && i < MEMBERS_COMPARED; i++) {
        const vh_entity *member = vh_entity_in_play(
            ship->world, members[(vh_index_of(ship->self->id) + i) % group->member_count]);
        if (suits_order(ship, queued, member))
            return member;
    }
    return NULL;
}

/* An escort goes to a member that is under attack, and back to its own once the fight is over. */
static const vh_entity *choose_leader(const vh_ship *ship, const vh_queued_order *queued,
                                      const vh_squad *group, const vh_entity *present)
{
    const vh_entity *best = best_member(ship, queued, group, present ? present->id : 0);
    if (best && queued->order.kind == VH_ORDER_ESCORT && is_under_attack(ship, best))
        return best;
    if (present && ship->mind->reaction)
        return present;
    const vh_entity *own = own_leader(ship, queued, group);
    return own ? own : best;
}

static const vh_entity *present_target(const vh_ship *ship, const vh_queued_order *queued,
                                       const vh_squad *group)
{
    const vh_entity *target = vh_entity_of(ship->world, queued->order.target);
    return suits_order(ship, queued, target) && vh_has_member(ship->world, group, target->id)
               ? target
               : NULL;
}

vh_id vh_choose_member(const vh_ship *ship, const vh_queued_order *queued)
{
    const vh_squad *group = vh_squad_of(ship->world, queued->group);
    uint32_t kind = queued->order.kind;
    if (!group)
        return queued->group;
    const vh_entity *chosen = present_target(ship, queued, group);
    bool may_change = is_hostile_order(kind) ? kind != VH_ORDER_BOARD
                                             : vh_rules_of(kind)->traits & VH_HEARS_CALLS;
    if (chosen && (!ship->scans || (!may_change && (chosen->flags & VH_IN_PLAY))))
        return chosen->id;
    chosen = is_escorting(kind) ? choose_leader(ship, queued, group, chosen)
                                : best_member(ship, queued, group, chosen ? chosen->id : 0);
    if (chosen)
        return chosen->id;
    /* The last target tells how the order ends: disabled, through a gate, or on another side. */
    bool has_left = vh_entity_of(ship->world, queued->order.target) &&
                    !vh_has_member(ship->world, group, queued->order.target);
    return has_left ? queued->group : queued->order.target;
}

bool vh_review_group(const vh_ship *ship, vh_queued_order *queued)
{
    queued->next_target = vh_choose_member(ship, queued);
    if (queued->next_target == queued->order.target)
        return true;
    ship->mind->news |= VH_NEWS_TARGET;
    const vh_squad *group = vh_squad_of(ship->world, queued->group);
    return group && present_target(ship, queued, group);
}

void vh_take_next_target(vh_world *world, const vh_entity *ship, vh_queued_order *queued)
{
    const vh_entity *target = vh_entity_of(world, queued->next_target);
    queued->order.target = queued->next_target;
    queued->targets_wreck = target && vh_is_object(world, target, VH_OBJECT_WRECK);
    vh_note_side(world, ship, target, queued);
    if (is_escorting(queued->order.kind)) {
        queued->place = (vh_formation_slot){.rank = 0};
        queued->step = 0;
        world->wings_stale = true;
    }
    /* The alarm that drew it to this member must still be heard. */
    if (target)
        queued->heard_at = vh_min(queued->heard_at, world->time - world->settings.grudge_time);
}

static bool picks_among_group(const vh_ship *ship, const vh_queued_order *queued,
                              const vh_entity *target)
{
    return queued->group && queued->order.kind == VH_ORDER_ATTACK && (target->flags & VH_IS_SHIP) &&
           !(target->flags & VH_IS_DISABLED) && vh_is_enemy(ship, target) &&
           !vh_spares(ship, target) && vh_sees(ship, target, vh_range_to(ship, target));
}

void vh_execute_on_target(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    if (!picks_among_group(ship, queued, intent->target)) {
        vh_rules_of(queued->order.kind)->execute(ship, queued, intent);
        return;
    }
    /* This motion is flown only until it has a lock. */
    intent->hunts = intent->motion.arrives = true;
    intent->motion.goal = intent->target->position;
    intent->motion.tolerance = ship->mind->arms.reach + vh_extent(intent->target);
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_BOUND_FOR, queued->group));
}
