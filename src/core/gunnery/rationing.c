/* Serves the guns in the order of their damage for what they use. A gun may have what the better
 * ones will not need, and whatever would be lost because the store is full. */
#include "core/gunnery/rationing.h"

#include "core/world/fire_control.h"
#include "core/world/salvos.h"
#include "core/world/versus.h"

/* What one gun wants of the stores. */
typedef struct demand {
    double merit;                /* damage for its price */
    double cost[VH_STORE_KINDS]; /* of a shot */
    double damage, period;       /* of a shot, and between two */
    double ready_in;
    double lasts; /* the hit points of its target */
    uint32_t index;
    bool is_engaged; /* it will fire as soon as it can; else one shot is kept for it */
} demand;

typedef struct ration {
    const vh_ship *ship;
    double level[VH_STORE_KINDS];
    demand guns[VH_MAX_HARDPOINTS]; /* the best first */
    uint32_t count;
} ration;

/* Point defence comes before any damage: while a guided shot is after the ship, it has a shot kept.
 */
static bool defends(const vh_gun *gun)
{
    const vh_ship *ship = gun->ship;
    return gun->mount->guided_shot ||
           (gun->weapon->def.point_defence && ship->settings->point_defence &&
            vh_record_of(ship->world, ship->self)->first_salvo != VH_NO_INDEX);
}

static bool bears_while_reloading(const vh_gun *gun, const vh_entity *target)
{
    if (vh_is_due(gun->ship, gun->mount->ready_at))
        return false;
    vh_solution solution;
    vh_solve_for(gun, target, &solution);
    return vh_can_fire(&solution);
}

/* Returns whether the gun has any use for the stores. */
static bool find_demand(const vh_ship *ship, const vh_intent *intent, uint32_t index,
                        demand *wanted)
{
    const vh_world *world = ship->world;
    vh_gun gun = vh_gun_at(ship, index);
    const vh_weapon_def *weapon = &gun.weapon->def;
    double price = gun.hardpoint->price;
    if (price == 0 || gun.mount->ammo == 0)
        return false;
    bool fires = vh_is_triggered(ship, index);
    /* A shot that is hotter than the limit is fired from cold, or it never could be. */
    *wanted = (demand){.merit = VH_ENDLESS,
                       .cost = {vh_cost_of_shot(ship->spec, weapon, VH_STORE_ENERGY),
                                vh_min(weapon->heat, ship->spec->heat_limit)},
                       .period = vh_time_per_shot(weapon),
                       .ready_in = vh_max(0, gun.mount->ready_at - ship->now),
                       .index = index,
                       .is_engaged = fires || gun.mount->guided_shot};
    if (gun.mount->guided_shot || (!fires && defends(&gun)))
        return true;
    const vh_entity *target = vh_entity_in_play(world, gun.mount->target);
    target = target ? target : intent->foe;
    if (!target)
        return false;
    wanted->damage = vh_shot_damage(world, gun.hardpoint->def.weapon, target,
                                    vh_record_of(world, target)->shield);
    wanted->merit = vh_min(vh_ratio(wanted->damage, price), VH_ENDLESS / 2);
    wanted->lasts = vh_hit_points_of(world, target);
    wanted->is_engaged = fires || bears_while_reloading(&gun, target);
    return true;
}

static void list_demands(ration *stores, const vh_intent *intent)
{
    for (uint32_t i = 0; i < stores->ship->mount_count; i++) {
        demand wanted;
        if (!find_demand(stores->ship, intent, i, &wanted))
            continue;
        uint32_t place = stores->count++;
        for (; place > 0 && stores->guns[place - 1].merit < wanted.merit; place--)
            stores->guns[place] = stores->guns[place - 1];
        stores->guns[place] = wanted;
    }
}

/* The gun's time between shots, as far as this store is not what holds it back. */
static double period_of(const ration *stores, const demand *gun, uint32_t kind)
{
    uint32_t other = VH_STORE_KINDS - 1 - kind;
    double supply = vh_supply_of(vh_store_of(stores->ship->spec, other));
    return gun->cost[other] > 0 ? vh_max(gun->period, vh_ratio(gun->cost[other], supply))
                                : gun->period;
}

/* What the first so many guns will have used after so many seconds. */
static double used_within(const ration *stores, uint32_t guns, uint32_t kind, double seconds)
{
    double used = 0;
    for (const demand *gun = stores->guns; gun < stores->guns + guns; gun++)
        if (gun->is_engaged && gun->ready_in <= seconds)
            used += gun->cost[kind] *
                    (1 + floor((seconds - gun->ready_in) / period_of(stores, gun, kind)));
    return used;
}

/* What a gun may take of one store, when the first so many guns are better. Each of those must find
 * its next shot there in time. If they drain the store, it must last until their target is dead. */
static double spare_for(const ration *stores, const demand *own, uint32_t better, uint32_t kind)
{
    vh_store store = vh_store_of(stores->ship->spec, kind);
    double kept = 0, next_shots = 0, drain = -store.refill, soonest = VH_ENDLESS;
    double damage_rate = 0, hit_points = 0;
    for (const demand *gun = stores->guns; gun < stores->guns + better; gun++) {
        if (gun->cost[kind] == 0 || gun->ready_in >= VH_ENDLESS)
            continue;
        if (!gun->is_engaged) {
            kept += vh_max(0, gun->cost[kind] - store.refill * gun->ready_in);
            continue;
        }
        next_shots = vh_max(next_shots, used_within(stores, better, kind, gun->ready_in) -
                                            store.refill * gun->ready_in);
        drain += gun->cost[kind] / period_of(stores, gun, kind);
        damage_rate += gun->damage / period_of(stores, gun, kind);
        hit_points = vh_max(hit_points, gun->lasts);
        soonest = vh_min(soonest, gun->ready_in);
    }
    double level = stores->level[kind];
    double lasting = drain > 0 && damage_rate > 0 ? drain * vh_ratio(hit_points, damage_rate) : 0;
    double overflow = soonest < VH_ENDLESS ? level + store.refill * soonest - store.capacity
                      : level >= store.capacity && store.refill > 0 ? own->cost[kind]
                                                                    : 0;
    return vh_clamp(vh_max(level - kept - vh_max(next_shots, lasting), overflow), 0, level);
}

static vh_decision_record because_held(const ration *stores, const demand *gun, uint32_t kind)
{
    const vh_ship *ship = stores->ship;
    double level = stores->level[kind], limit = ship->spec->heat_limit;
    bool lacks = level < gun->cost[kind];
    vh_id target = ship->mounts[gun->index].target;
    if (kind == VH_STORE_ENERGY)
        return vh_because_of(lacks ? VH_REASON_LOW_ON_ENERGY : VH_REASON_SAVING_ENERGY, target,
                             level, gun->cost[kind]);
    return vh_because_of(lacks ? VH_REASON_TOO_HOT : VH_REASON_SAVING_HEAT, target, limit - level,
                         limit);
}

/* Until the stores hold a shot for the gun; VH_ENDLESS if they never will. */
static double time_to_afford(const ration *stores, const demand *gun)
{
    double seconds = 0;
    for (uint32_t kind = 0; kind < VH_STORE_KINDS; kind++) {
        vh_store store = vh_store_of(stores->ship->spec, kind);
        double lacking = gun->cost[kind] - stores->level[kind];
        if (lacking > 0 && (store.refill == 0 || gun->cost[kind] > store.capacity))
            return VH_ENDLESS;
        seconds = vh_max(seconds, lacking > 0 ? vh_ratio(lacking, store.refill) : 0);
    }
    return seconds;
}

/* `held` keeps the reason of the best gun that gets nothing. */
static void serve(ration *stores, demand *gun, uint32_t better, vh_decision_record *held)
{
    const vh_ship *ship = stores->ship;
    uint32_t *shots = &ship->mounts[gun->index].shots;
    for (uint32_t kind = 0; kind<VH_STORE_KINDS && * shots> 0; kind++) {
        if (gun->cost[kind] == 0)
            continue;
        double spare =
            spare_for(stores, gun, better, kind) +
            VH_STORE_ROUNDING * vh_min(gun->cost[kind], vh_store_of(ship->spec, kind).capacity);
        *shots = (uint32_t)vh_min(*shots, vh_ratio(spare, gun->cost[kind]));
        if (*shots == 0 && held->reason == VH_REASON_NONE)
            *held = because_held(stores, gun, kind);
    }
    for (uint32_t kind = 0; kind < VH_STORE_KINDS; kind++)
        stores->level[kind] = vh_max(0, stores->level[kind] - *shots * gun->cost[kind]);
    gun->ready_in = *shots * vh_gun_at(ship, gun->index).weapon->def.reload;
    if (*shots == 0)
        vh_release_trigger(ship, gun->index);
}

void vh_ration_shots(const vh_ship *ship, const vh_intent *intent, vh_decision_record *why)
{
    ration stores;
    stores.ship = ship;
    stores.count = 0;
    for (uint32_t kind = 0; kind < VH_STORE_KINDS; kind++)
        stores.level[kind] = vh_max(0, vh_store_of(ship->spec, kind).capacity -
                                           vh_store_used(ship->world, ship->self, kind));
    list_demands(&stores, intent);
    vh_decision_record held = vh_because(VH_REASON_NONE, 0);
    for (uint32_t i = 0, better = 0; i < stores.count; i++) {
        demand *gun = &stores.guns[i];
        better = gun->merit < stores.guns[better].merit ? i : better;
        if (vh_is_triggered(ship, gun->index))
            serve(&stores, gun, better, &held);
        gun->ready_in = vh_max(gun->ready_in, time_to_afford(&stores, gun));
    }
    if (held.reason != VH_REASON_NONE)
        *why = held;
}
