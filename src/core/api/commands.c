#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/api/layouts.h"
#include "core/api/parallel.h"
#include "core/combat/bearing.h"
#include "core/gunnery/gunnery.h"
#include "core/world/entities.h"
#include "core/world/profiles.h"

static inline void write_controls(const vh_world *world, uint32_t slot, vh_command *command)
{
    const vh_entity *entity = &world->entities.at[slot];
    const vh_steering *steering = &world->steerings.at[slot];
    const vh_handling *handling = vh_handling_of(world, entity);
    command->ship = entity->id;
    command->tag = world->tags.at[slot];
    command->throttle = steering->throttle;
    command->strafe = VH_ZERO;
    /* A hair short, or rounding would put every other full strafe over the limit. */
    if (handling->strafe > 0)
        command->strafe =
            vh_limit(vh_scale(steering->strafe, vh_ratio(1 - 1e-14, handling->strafe)), 1);
    /* A ship that was knocked into a fast spin asks for more than its class can give. */
    double pitch = (0 - steering->spin.y) * handling->seconds_per_radian;
    double yaw = steering->spin.z * handling->seconds_per_radian;
    double squared = pitch * pitch + yaw * yaw, share = squared > 1 + 1e-12 ? 1 / sqrt(squared) : 1;
    command->yaw = vh_clamp(yaw * share, -1, 1);
    command->pitch = vh_clamp(pitch * share, -1, 1);
    command->roll =
        handling->roll_rate > 0 ? vh_clamp(steering->spin.x / handling->roll_rate, -1, 1) : 0;
}

static inline void write_motion(const vh_world *world, uint32_t slot, vh_command *command)
{
    const vh_attitude *attitude = &world->attitudes.at[slot];
    const vh_steering *steering = &world->steerings.at[slot];
    const vh_handling *handling = vh_handling_of(world, &world->entities.at[slot]);
    vh_vec3 thrust = steering->strafe, spin = vh_out_of_ship_frame(attitude, steering->spin);
    thrust.x += steering->throttle * handling->acceleration;
    vh_vec3 torque = vh_scale(vh_sub(spin, attitude->spin), 1 / world->last_dt);
    command->acceleration = vh_vector_out(world, vh_out_of_ship_frame(attitude, thrust));
    command->spin = vh_spin_out(world, spin);
    command->spin_acceleration = vh_spin_out(world, torque);
    command->velocity = vh_vector_out(world, steering->velocity);
    command->forward = vh_vector_out(world, steering->forward);
    command->up = vh_vector_out(world, steering->up);
}

/* What a built ship gets from its engines may not be quite what it asked for. */
static void write_built_motion(const vh_world *world, uint32_t slot, vh_command *command)
{
    const vh_entity *entity = &world->entities.at[slot];
    const vh_attitude *attitude = &world->attitudes.at[slot];
    const vh_build *build = vh_build_of(world, entity);
    vh_drive drive = vh_drive_of(world, build);
    vh_vec3 effect = vh_skew(build, vh_effect_of(&drive, vh_trim_of_ship(world, slot)), -1);
    vh_vec3 turn = vh_vec(0, 0, effect.z / drive.lever);
    command->acceleration =
        vh_vector_out(world, vh_out_of_ship_frame(attitude, vh_vec(effect.x, effect.y, 0)));
    command->up = vh_vector_out(world, VH_SKYWARD);
    command->spin_acceleration = vh_spin_out(world, turn);
    command->spin = vh_spin_out(world, vh_add_scaled(attitude->spin, turn, world->last_dt));
    command->forward = vh_vector_out(world, vh_skew(build, world->steerings.at[slot].forward, -1));
}

/* A host that flies by the controls alone passes a size that ends with them, and pays no more. */
static inline void write_command(const vh_world *world, uint32_t slot, void *out, uint32_t size)
{
    const size_t controls = offsetof(vh_command, acceleration);
    if (size == controls) {
        write_controls(world, slot, out);
        return;
    }
    vh_command command;
    write_controls(world, slot, &command);
    write_motion(world, slot, &command);
    if (world->entities.at[slot].flags & VH_IS_BUILT)
        write_built_motion(world, slot, &command);
    vh_copy_out(out, size, &command, sizeof command);
}

typedef struct readout {
    const vh_world *world;
    char *commands;
    uint32_t capacity, size;
    vh_shares shares;
    uint32_t firsts[VH_MOST_SHARES + 1]; /* the entry at which each share begins */
} readout;

static inline bool has_command(const vh_world *world, uint32_t slot)
{
    const uint32_t wanted = VH_IS_SHIP | VH_HAS_THOUGHT;
    return (world->entities.at[slot].flags & (wanted | VH_HOST_STEERS)) == wanted;
}

static void count_share(void *context, uint32_t share)
{
    readout *out = context;
    uint32_t found = 0, end = vh_share_start(out->shares, share + 1);
    for (uint32_t slot = vh_share_start(out->shares, share); slot < end; slot++)
        found += has_command(out->world, slot);
    out->firsts[share + 1] = found;
}

static inline void fetch_controls(const vh_world *world, uint32_t slot)
{
    VH_PREFETCH(&world->entities.at[slot].flags);
    VH_PREFETCH(&world->steerings.at[slot].spin);
    VH_PREFETCH(&world->steerings.at[slot].throttle);
}

static void write_share(void *context, uint32_t share)
{
    readout *out = context;
    const vh_world *world = out->world;
    uint32_t found = out->firsts[share], end = vh_share_start(out->shares, share + 1);
    for (uint32_t slot = vh_share_start(out->shares, share); slot < end; slot++) {
        fetch_controls(world, slot + 24 < end ? slot + 24 : slot);
        if (!has_command(world, slot))
            continue;
        if (found < out->capacity)
            write_command(world, slot, out->commands + (size_t)found * out->size, out->size);
        found++;
    }
    if (share + 1 == out->shares.count)
        out->firsts[share + 1] = found;
}

vh_status vh_world_read_commands(vh_world *world, vh_command *commands, uint32_t capacity,
                                 uint32_t size, uint32_t *count)
{
    vh_check check = vh_checking(world, "commands");
    if (!vh_check_list(&check, commands, size, count))
        return check.status;
    readout out = {.world = world,
                   .commands = (char *)commands,
                   .capacity = commands ? capacity : 0,
                   .size = size,
                   .shares = vh_share_out(world, vh_slot_count(world))};
    if (out.shares.count > 1)
        vh_run_shares(world, out.shares, count_share, &out);
    for (uint32_t share = 1; share < out.shares.count; share++)
        out.firsts[share] += out.firsts[share - 1];
    vh_run_shares(world, out.shares, write_share, &out);
    *count = out.firsts[out.shares.count];
    return vh_finish_list(&check, commands, capacity, *count);
}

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
                    .direction = vh_vector_out(world, vh_out_of_ship_frame(attitude, barrel))};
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
                              shooters *some)
{
    uint32_t count = 0;
    for (uint32_t end = vh_slot_count(world); slot < end && count < FETCHED; slot++) {
        some->slots[count] = slot;
        uint64_t chosen = only_firing ? world->triggers.at[slot] : every_hardpoint(world, slot);
        some->hardpoints[count] = chosen;
        count += chosen != 0;
    }
    some->count = count;
    return slot;
}

static void fetch_shooters(const vh_world *world, const shooters *some)
{
    for (const uint32_t *slot = some->slots; slot < some->slots + some->count; slot++) {
        vh_prefetch_entity(world, *slot);
        VH_PREFETCH(&world->attitudes.at[*slot].forward);
        VH_PREFETCH(&world->attitudes.at[*slot].up.z);
        VH_PREFETCH(&world->minds.at[*slot].mounts);
        VH_PREFETCH(&world->tags.at[*slot]);
    }
    for (const uint32_t *slot = some->slots; slot < some->slots + some->count; slot++) {
        const vh_mount *mounts = vh_pool_at(&world->pool, world->minds.at[*slot].mounts);
        VH_PREFETCH(&mounts->target);
        VH_PREFETCH(&mounts->shots);
        vh_prefetch_entity(world, vh_index_of(world->minds.at[*slot].lock));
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
        shooters some;
        slot = find_shooters(world, only_firing, slot, &some);
        fetch_shooters(world, &some);
        for (uint32_t i = 0; i < some.count; i++)
            for (uint64_t chosen = some.hardpoints[i], index = 0; chosen; index++, chosen >>= 1) {
                if ((chosen & 1) && found++ < capacity && aims) {
                    vh_aim aim = aim_of(world, some.slots[i], (uint32_t)index);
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

vh_status vh_ship_get_lead(vh_world *world, vh_id ship, uint32_t hardpoint, vh_id target,
                           vh_vec3 *point)
{
    vh_check check = vh_checking(world, "lead");
    if (!vh_check_pointer(&check, point) || !vh_check_id(&check, "the ship", ship, VH_ID_ENTITY) ||
        !vh_check_id(&check, "target", target, VH_ID_ENTITY))
        return check.status;
    vh_slice run = vh_hardpoints_of(world, vh_index_of(ship));
    if (hardpoint >= run.count)
        return vh_refuse(world, VH_ERROR_ARGUMENT, "lead: the ship has no hardpoint %u",
                         (unsigned)hardpoint);
    const vh_hardpoint *gun = (const vh_hardpoint *)vh_pool_at(&world->pool, run) + hardpoint;
    const vh_entity *self = vh_entity_of(world, ship), *mark = vh_entity_of(world, target);
    vh_vec3 muzzle = vh_add(self->position,
                            vh_out_of_ship_frame(vh_attitude_of(world, self), gun->def.position));
    /* It may not have thought yet, and so has no profile. */
    vh_settings settings;
    vh_resolve_settings(world, ship, &settings);
    vh_ship shooter = {.world = world, .self = self, .settings = &settings};
    vh_lead lead = vh_lead_for(&shooter, &vh_weapon_of(world, gun)->def,
                               vh_sub(mark->position, muzzle), mark->velocity);
    *point = vh_vector_out(world, vh_add(muzzle, lead.offset));
    return VH_OK;
}
