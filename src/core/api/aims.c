/* The calls that read where each hardpoint aims, and which of them fire. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/gunnery/gunnery.h"
#include "core/world/entities.h"

static vh_aim aim_of(const vh_world *world, uint32_t slot, uint32_t index)
{
    const vh_entity *entity = &world->entities.at[slot];
    const vh_attitude *attitude = &world->attitudes.at[slot];
    const vh_hardpoint *hardpoints =
        vh_pool_at(&world->pool, world->classes.at[entity->ship_class].hardpoints);
    const vh_mount *mounts = vh_pool_at(&world->pool, world->minds.at[slot].mounts);
    const vh_mount *mount = &mounts[index];
    bool fires = (world->triggers.at[slot] >> index) & 1;
    vh_vec3 barrel = fires ? mount->barrel : vh_barrel_at_rest(world, slot, index);
    vh_vec3 muzzle =
        vh_add(entity->position, vh_out_of_ship_frame(attitude, hardpoints[index].def.position));
    return (vh_aim){.ship = entity->id,
                    .hardpoint = index,
                    .shots = fires ? mount->shots : 0,
                    .tag = world->tags.at[slot],
                    .weapon = hardpoints[index].def.weapon,
                    .target = vh_entity_in_play(world, mount->target) ? mount->target : 0,
                    .guided_shot = fires ? mount->guided_shot : 0,
                    .muzzle = vh_vector_out(world, muzzle),
                    .direction = vh_vector_out(world, vh_out_of_ship_frame(attitude, barrel)),
                    .spread = vh_weapon_of(world, &hardpoints[index])->def.spread};
}

/* A bit for each of the entity's hardpoints, if it is in play. */
static uint64_t every_hardpoint(const vh_world *world, uint32_t slot)
{
    uint32_t count = world->minds.at[slot].mounts.count;
    return count > 0 && (world->entities.at[slot].flags & VH_IN_PLAY) ? UINT64_MAX >> (64 - count)
                                                                      : 0;
}

/* The few ships that fire in one tick lie far apart, so a few dozen are fetched at once. */
enum { FETCHED = 32 };

typedef struct shooters {
    uint32_t slots[FETCHED];
    uint64_t hardpoints[FETCHED];
    uint32_t count;
} shooters;

static uint32_t find_shooters(const vh_world *world, bool only_firing, uint32_t slot,
                              shooters *group)
{
    uint32_t count = 0;
    for (uint32_t end = vh_slot_count(world); slot < end && count < FETCHED; slot++) {
        group->slots[count] = slot;
        uint64_t chosen = only_firing ? world->triggers.at[slot] : every_hardpoint(world, slot);
        group->hardpoints[count] = chosen;
        count += chosen != 0;
    }
    group->count = count;
    return slot;
}

static const vh_mount *first_mount(const vh_world *world, const shooters *group, uint32_t i)
{
    const vh_mount *mounts = vh_pool_at(&world->pool, world->minds.at[group->slots[i]].mounts);
    return &mounts[vh_lowest_bit(group->hardpoints[i])];
}

/* In three rounds, since each says where the next one's data lie. */
static void fetch_shooters(const vh_world *world, const shooters *group)
{
    for (const uint32_t *slot = group->slots; slot < group->slots + group->count; slot++)
        VH_PREFETCH(&world->minds.at[*slot].mounts);
    for (uint32_t i = 0; i < group->count; i++) {
        VH_PREFETCH(&first_mount(world, group, i)->target);
        VH_PREFETCH(&first_mount(world, group, i)->shots);
    }
    for (uint32_t i = 0; i < group->count; i++) {
        uint32_t slot = group->slots[i], target = vh_index_of(first_mount(world, group, i)->target);
        vh_prefetch_entity(world, slot);
        VH_PREFETCH(&world->attitudes.at[slot].forward);
        VH_PREFETCH(&world->attitudes.at[slot].up.z);
        VH_PREFETCH(&world->tags.at[slot]);
        vh_prefetch_entity(world, target < vh_slot_count(world) ? target : slot);
    }
}

static vh_status read_hardpoints(vh_check check, bool only_firing, vh_aim *aims, uint32_t capacity,
                                 uint32_t size, uint32_t *count)
{
    const vh_world *world = check.world;
    if (!vh_check_list(&check, aims, size, count))
        return check.status;
    uint32_t found = 0;
    for (uint32_t slot = 0; slot < vh_slot_count(world);) {
        shooters group;
        slot = find_shooters(world, only_firing, slot, &group);
        fetch_shooters(world, &group);
        for (uint32_t i = 0; i < group.count; i++)
            for (uint64_t chosen = group.hardpoints[i], index = 0; chosen; index++, chosen >>= 1) {
                if ((chosen & 1) && found++ < capacity && aims) {
                    vh_aim aim = aim_of(world, group.slots[i], (uint32_t)index);
                    VH_WRITE_ENTRY(aims, found - 1, size, aim);
                }
            }
    }
    *count = found;
    return vh_finish_list(&check, aims, capacity, found);
}

vh_status vh_world_read_triggers(vh_world *world, vh_aim *aims, uint32_t capacity, uint32_t size,
                                 uint32_t *count)
{
    return read_hardpoints(vh_checking(world, "triggers"), true, aims, capacity, size, count);
}

vh_status vh_world_read_aims(vh_world *world, vh_aim *aims, uint32_t capacity, uint32_t size,
                             uint32_t *count)
{
    return read_hardpoints(vh_checking(world, "aims"), false, aims, capacity, size, count);
}

vh_status vh_ship_read_aims(vh_world *world, vh_id ship, vh_aim *aims, uint32_t capacity,
                            uint32_t size, uint32_t *count)
{
    vh_check check = vh_checking(world, "aims");
    if (!vh_check_list(&check, aims, size, count) ||
        !vh_check_id(&check, "the ship", ship, VH_ID_ENTITY))
        return check.status;
    uint32_t slot = vh_index_of(ship);
    *count = every_hardpoint(world, slot) ? world->minds.at[slot].mounts.count : 0;
    for (uint32_t index = 0; aims && index < *count && index < capacity; index++) {
        vh_aim aim = aim_of(world, slot, index);
        VH_WRITE_ENTRY(aims, index, size, aim);
    }
    return vh_finish_list(&check, aims, capacity, *count);
}
