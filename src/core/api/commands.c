/* The calls that give a ship's command, which is its controls and the same as wanted motion: what
 * its helm decided, or would decide for a player. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/api/parallel.h"
#include "core/api/throttles.h"
#include "core/flight/thrust.h"
#include "core/helm/turn.h"
#include "core/world/built.h"
#include "core/world/profiles.h"

/* Allowances for rounding, so that a control at exactly its limit does not cost a square root to
 * scale back. */
static const double STRAFE_ROUNDING = 1e-14, TURN_ROUNDING = 1e-12;

/* Slots to prefetch ahead: enough to cover the wait for memory. */
enum { FETCH_AHEAD = 32 };

VH_INLINE void write_controls(const vh_world *world, uint32_t slot, const vh_steering *steering,
                              vh_command *command)
{
    const vh_entity *entity = &world->entities.at[slot];
    const vh_handling *handling = vh_handling_of(world, entity);
    command->ship = entity->id;
    command->tag = world->tags.at[slot];
    command->throttle = steering->throttle;
    command->strafe = VH_ZERO;

    if (handling->is_uneven)
        command->strafe = vh_limit(vh_thruster_shares(handling, steering->strafe), 1);
    else if (handling->strafe > 0)
        command->strafe = vh_limit(
            vh_scale(steering->strafe, vh_ratio(1 - STRAFE_ROUNDING, handling->strafe)), 1);
    /* A ship that was knocked into a fast spin asks for more than its class can give. */
    double pitch = (0 - steering->spin.y) * handling->seconds_per_radian;
    double yaw = steering->spin.z * handling->seconds_per_radian;
    double squared = pitch * pitch + yaw * yaw,
           share = squared > 1 + TURN_ROUNDING ? 1 / sqrt(squared) : 1;
    command->yaw = vh_clamp(yaw * share, -1, 1);
    command->pitch = vh_clamp(pitch * share, -1, 1);
    command->roll =
        handling->roll_rate > 0 ? vh_clamp(steering->spin.x / handling->roll_rate, -1, 1) : 0;
}

static inline void write_motion(const vh_world *world, uint32_t slot, const vh_steering *steering,
                                vh_command *command)
{
    const vh_attitude *attitude = &world->attitudes.at[slot];
    const vh_handling *handling = vh_handling_in_tick(world, &world->entities.at[slot]);
    vh_vec3 thrust = steering->strafe, spin = vh_out_of_ship_frame(attitude, steering->spin);
    thrust.x += steering->throttle * handling->acceleration;
    vh_vec3 torque = vh_scale(vh_sub(spin, attitude->spin), 1 / world->last_dt);
    command->acceleration = vh_vector_out(world, vh_out_of_ship_frame(attitude, thrust));
    command->spin = vh_spin_out(world, spin);
    command->spin_acceleration = vh_spin_out(world, torque);
    command->velocity = vh_vector_out(world, steering->velocity);
    command->forward = vh_vector_out(world, steering->forward);
    command->up = vh_vector_out(world, steering->up);
    command->boost = vh_ship_is_boosting(world, world->entities.at[slot].id);
    command->reserved = 0;
}

/* What a built ship gets from its engines may not be quite what it asked for. */
static void write_built_motion(const vh_world *world, uint32_t slot, vh_command *command)
{
    const vh_entity *entity = &world->entities.at[slot];
    const vh_attitude *attitude = &world->attitudes.at[slot];
    const vh_build *build = vh_build_of(world, entity);
    vh_drive drive = vh_drive_of(world, build);
    vh_vec3 effect = vh_rotate_by_thrust_axis(
        build, vh_effect_of(&drive, vh_throttles_of_ship(world, slot)), -1);
    const vh_own_flight *own = vh_own_flight_of(world, entity);
    if (own) {
        double force = vh_force_factor(own, &world->classes.at[entity->ship_class].def);
        effect = vh_vec(effect.x * force, effect.y * force, effect.z * own->turn_factor);
    }
    vh_vec3 turn = vh_vec(0, 0, effect.z / drive.lever);
    command->acceleration =
        vh_vector_out(world, vh_out_of_ship_frame(attitude, vh_vec(effect.x, effect.y, 0)));
    command->up = vh_vector_out(world, VH_WORLD_UP);
    command->spin_acceleration = vh_spin_out(world, turn);
    command->spin = vh_spin_out(world, vh_add_scaled(attitude->spin, turn, world->last_dt));
    command->forward = vh_vector_out(
        world, vh_rotate_by_thrust_axis(build, world->steerings.at[slot].forward, -1));
}

/* A host that flies by the controls alone passes a size that ends with them, and pays no more. */
static inline void write_command(const vh_world *world, uint32_t slot, void *out, uint32_t size)
{
    const vh_steering *steering = &world->steerings.at[slot];
    const size_t controls = offsetof(vh_command, acceleration);
    if (size == controls) {
        write_controls(world, slot, steering, out);
        return;
    }
    vh_command command;
    write_controls(world, slot, steering, &command);
    write_motion(world, slot, steering, &command);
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
    vh_prefetch_entity(world, slot);
    VH_PREFETCH(&world->steerings.at[slot].spin);
    VH_PREFETCH(&world->steerings.at[slot].throttle);
}

/* Writes from the entry `found` on, and returns the entry after its last. */
static uint32_t write_range(const readout *out, uint32_t begin, uint32_t end, uint32_t found)
{
    const vh_world *world = out->world;
    uint32_t slots = vh_slot_count(world);
    for (uint32_t slot = begin; slot < end && slot < slots; slot++) {
        fetch_controls(world, slot + FETCH_AHEAD < slots ? slot + FETCH_AHEAD : slot);
        if (!has_command(world, slot))
            continue;
        if (found < out->capacity)
            write_command(world, slot, out->commands + (size_t)found * out->size, out->size);
        found++;
    }
    return found;
}

static void write_share(void *context, uint32_t share)
{
    readout *out = context;
    uint32_t found = write_range(out, vh_share_start(out->shares, share),
                                 vh_share_start(out->shares, share + 1), out->firsts[share]);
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

vh_status vh_world_read_command_range(vh_world *world, uint32_t begin_index, uint32_t end_index,
                                      vh_command *commands, uint32_t capacity, uint32_t size,
                                      uint32_t *count)
{
    vh_check check = vh_checking(world, "commands");
    if (!vh_check_list(&check, commands, size, count) ||
        !vh_check_range(&check, "begin_index", begin_index, 0, end_index))
        return check.status;
    readout out = {.world = world,
                   .commands = (char *)commands,
                   .capacity = commands ? capacity : 0,
                   .size = size};
    *count = write_range(&out, begin_index, end_index, 0);
    return vh_finish_list(&check, commands, capacity, *count);
}

/* Runs the helm's turn on copies of the ship's state. */
static vh_steering steering_toward(const vh_world *world, uint32_t slot, vh_vec3 forward)
{
    const vh_entity *entity = &world->entities.at[slot];
    vh_settings settings;
    vh_resolve_settings(world, entity->id, &settings);
    vh_mind mind = {.lock = 0};
    vh_steering steering = {.forward = forward, .velocity = entity->velocity};
    vh_course course = {.facing = forward};
    /* With only one call to go by, there is no lag of the host's to be learnt. */
    settings.learn_turn_lag = false;
    vh_ship ship = {.world = world,
                    .self = entity,
                    .attitude = &world->attitudes.at[slot],
                    .handling = vh_handling_of(world, entity),
                    .settings = &settings,
                    .mind = &mind,
                    .steering = &steering,
                    .dt = world->last_dt};
    vh_helm_input helms[VH_BATCH] = {
        {.ship = &ship, .course = &course, .turn_rate = ship.handling->turn_rate}};
    vh_turn(helms, 1);
    return steering;
}

vh_status vh_ship_turn_toward(vh_world *world, vh_id ship, const vh_vec3 *forward, double dt,
                              vh_command *command, uint32_t size)
{
    vh_check check = vh_checking(world, "turn");
    if (!vh_check_struct(&check, command, size) || !vh_check_pointer(&check, forward) ||
        !vh_check_id(&check, "the ship", ship, VH_ID_SHIP) ||
        !vh_check_vector(&check, "forward", *forward) ||
        !vh_check_range(&check, "dt", dt, VH_LEAST_POSITIVE, 1))
        return check.status;
    uint32_t slot = vh_index_of(ship);
    const vh_entity *entity = &world->entities.at[slot];
    vh_vec3 bow = vh_vector_in(world, *forward);
    bow.z = entity->flags & VH_IS_BUILT ? 0 : bow.z;
    /* The helm and the command take the length of the step from the world. */
    vh_world stepped = *world;
    stepped.last_dt = dt;
    vh_steering steering = steering_toward(
        &stepped, slot,
        vh_unit_or(vh_forward_for_bow(world, entity, bow), world->attitudes.at[slot].forward));
    steering.forward = vh_bow_for_forward(world, entity, steering.forward);
    vh_command whole;
    write_controls(&stepped, slot, &steering, &whole);
    write_motion(&stepped, slot, &steering, &whole);
    vh_copy_out(command, size, &whole, sizeof whole);
    return VH_OK;
}
