/* The calls by which a player fires a hardpoint, tests a shot from it, and finds the lead. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/combat/bearing.h"
#include "core/gunnery/reload.h"
#include "core/world/entities.h"
#include "core/world/fire_control.h"
#include "core/world/magazines.h"
#include "core/world/missile_locks.h"
#include "core/world/profiles.h"

/* A hardpoint as a player points it, in the library's axes. */
typedef struct pointed_gun {
    const vh_entity *ship, *target;
    const vh_hardpoint *hardpoint;
    const vh_weapon_def *weapon;
    vh_mount *mount;
    vh_gun_state *state; /* or null */
    vh_vec3 muzzle, direction;
    double length; /* of the line that the shot flies */
    bool in_arc;
} pointed_gun;

static bool read_aim(vh_check *check, const vh_player_aim *given, uint32_t size, vh_player_aim *aim)
{
    *aim = (vh_player_aim){.ship = 0};
    if (!vh_check_struct(check, given, size))
        return false;
    vh_copy_in(aim, sizeof *aim, given, size);
    return vh_check_hardpoint(check, aim->ship, aim->hardpoint) &&
           vh_check_vector(check, "direction", aim->direction) &&
           (aim->target != aim->ship ||
            vh_fail(check, VH_ERROR_ARGUMENT, "a ship cannot be its own target"));
}

/* Points the gun as near to a direction as its arc allows, and says whether that is all the way. */
static bool point_along(const vh_world *world, pointed_gun *gun, vh_vec3 direction)
{
    const vh_attitude *attitude = vh_attitude_of(world, gun->ship);
    const vh_hardpoint *hardpoint = gun->hardpoint;
    vh_vec3 barrel = vh_unit_or(vh_into_ship_frame(attitude, direction), hardpoint->axis);
    bool in_arc = vh_dot(barrel, hardpoint->axis) >= hardpoint->arc_cosine - VH_AXES_ROUNDING;
    if (!in_arc)
        barrel =
            vh_turn_toward(hardpoint->axis, barrel, hardpoint->arc_cosine, hardpoint->arc_sine);
    gun->direction = vh_out_of_ship_frame(attitude, barrel);
    return in_arc;
}

/* From the muzzle to where the gun must aim. */
static vh_vec3 lead_on(const vh_world *world, const pointed_gun *gun, const vh_entity *target)
{
    /* The ship may not have thought yet, and so has no profile. */
    vh_settings settings;
    vh_resolve_settings(world, gun->ship->id, &settings);
    vh_ship shooter = {.world = world, .self = gun->ship, .settings = &settings};
    return vh_lead_for(&shooter, gun->weapon, vh_sub(target->position, gun->muzzle),
                       target->velocity)
        .offset;
}

static bool point_at_target(const vh_world *world, pointed_gun *gun)
{
    vh_vec3 lead = lead_on(world, gun, gun->target);
    if (!point_along(world, gun, lead))
        return false;
    gun->length = vh_clamp(vh_length(lead) - vh_half_width(gun->target), 0, gun->length);
    return true;
}

static pointed_gun point_gun(const vh_world *world, const vh_player_aim *aim)
{
    pointed_gun gun = {.ship = &world->entities.at[vh_index_of(aim->ship)],
                       .target = vh_entity_in_play(world, aim->target),
                       .hardpoint = vh_hardpoint_of(world, aim->ship, aim->hardpoint),
                       .mount = vh_mount_of(world, aim->ship, aim->hardpoint)};
    gun.weapon = &vh_weapon_of(world, gun.hardpoint)->def;
    gun.state = vh_gun_state_of(world, gun.ship, aim->hardpoint);
    gun.muzzle = vh_add(gun.ship->position, vh_out_of_ship_frame(vh_attitude_of(world, gun.ship),
                                                                 gun.hardpoint->def.position));
    gun.length = gun.weapon->range;
    gun.in_arc = gun.target && point_at_target(world, &gun);
    if (!gun.in_arc)
        gun.in_arc = point_along(world, &gun, vh_vector_in(world, aim->direction)) && !gun.target;
    return gun;
}

/* The present, allowing for the rounding of summed ticks. */
static double latest_due(const vh_world *world)
{
    return world->time + VH_TICK_ROUNDING * world->last_dt;
}

/* The target's id, if it is in the arc and the range; else 0. */
static vh_id target_in_sights(const vh_world *world, const pointed_gun *gun)
{
    bool is_seen = gun->target && vh_is_in_sights(world, gun->ship, gun->hardpoint, gun->target);
    return is_seen ? gun->target->id : 0;
}

static double time_to_lock(const vh_world *world, const pointed_gun *gun)
{
    return gun->weapon->lock_time > 0
               ? vh_time_to_lock(world, gun->state, gun->weapon, target_in_sights(world, gun))
               : 0;
}

/* The shots that the magazine and the stores allow at once. A player may overheat: the shot that
 * passes the limit is the last. */
static double shots_allowed(const vh_world *world, const pointed_gun *gun)
{
    if (vh_is_overheated(world, gun->ship))
        return 0;
    const vh_class_def *spec = &world->classes.at[gun->ship->ship_class].def;
    double shots = vh_shots_loaded(gun->state, gun->weapon);
    for (uint32_t kind = 0; kind < VH_STORE_KINDS; kind++) {
        double cost = vh_cost_of_shot(spec, gun->weapon, kind);
        double level = vh_store_of(spec, kind).capacity - vh_store_used(world, gun->ship, kind);
        if (cost > 0)
            shots = vh_min(shots, floor(vh_ratio(vh_max(0, level), cost) + VH_STORE_ROUNDING) +
                                      (kind == VH_STORE_HEAT));
    }
    return shots;
}

static bool is_ready(const vh_world *world, const pointed_gun *gun)
{
    return (gun->ship->flags & (VH_IN_PLAY | VH_IS_DISABLED)) == VH_IN_PLAY &&
           gun->mount->ammo != 0 && gun->mount->ammo != VH_AMMO_AWAITED &&
           gun->mount->ready_at <= latest_due(world) && shots_allowed(world, gun) > 0 &&
           time_to_lock(world, gun) == 0;
}

/* A reload that ended during the last tick counts from then, as it does for any ship, so that the
 * rate of fire does not depend on the frame rate. Returns the number of shots. */
static uint32_t discharge(vh_world *world, const pointed_gun *gun, uint32_t hardpoint)
{
    vh_mount *mount = gun->mount;
    double since = mount->ready_at > world->time - world->last_dt ? mount->ready_at : world->time;
    uint32_t shots = 1 + (uint32_t)((latest_due(world) - since) / gun->weapon->reload);
    if (mount->ammo > 0 && shots > (uint32_t)mount->ammo)
        shots = (uint32_t)mount->ammo;
    shots = (uint32_t)vh_min(shots, shots_allowed(world, gun));
    vh_count_player_shots(world, &(vh_shot){gun->ship->id, hardpoint, shots}, since);
    return shots;
}

vh_status vh_ship_fire(vh_world *world, const vh_player_aim *wanted, uint32_t wanted_size,
                       vh_aim *aim, uint32_t size)
{
    vh_check check = vh_checking(world, "fire");
    vh_player_aim given;
    if (!vh_check_struct(&check, aim, size) || !read_aim(&check, wanted, wanted_size, &given))
        return check.status;
    if (!(vh_entity_of(world, given.ship)->flags & VH_HOST_FIRES))
        return vh_refuse(world, VH_ERROR_ARGUMENT, "fire: the ship does not have VH_HOST_TRIGGERS");
    const vh_hardpoint *hardpoint = vh_hardpoint_of(world, given.ship, given.hardpoint);
    if (vh_is_limited(&vh_weapon_of(world, hardpoint)->def) &&
        !vh_fit_fire_control(world, vh_index_of(given.ship)))
        return vh_refuse_memory(world);
    pointed_gun gun = point_gun(world, &given);
    if (gun.weapon->lock_time > 0)
        vh_hold(world, gun.state, target_in_sights(world, &gun));
    vh_aim whole = {.ship = given.ship,
                    .hardpoint = given.hardpoint,
                    .shots = is_ready(world, &gun) ? discharge(world, &gun, given.hardpoint) : 0,
                    .tag = world->tags.at[vh_index_of(given.ship)],
                    .weapon = gun.hardpoint->def.weapon,
                    .target = gun.target ? gun.target->id : 0,
                    .muzzle = vh_vector_out(world, gun.muzzle),
                    .direction = vh_vector_out(world, gun.direction),
                    .spread = gun.weapon->spread};
    vh_copy_out(aim, size, &whole, sizeof whole);
    return VH_OK;
}

/* It looks at every body, since the grids are only brought up to date by a think. Each is tested in
 * its own frame, so one that will have moved off the line does not count. */
static vh_id first_in_the_way(const vh_world *world, const pointed_gun *gun)
{
    double seconds = gun->weapon->kind == VH_WEAPON_BEAM ? 0 : gun->length / gun->weapon->speed;
    vh_vec3 flight = vh_scale(gun->direction, gun->length);
    if (gun->weapon->kind == VH_WEAPON_PROJECTILE && gun->weapon->inherits_velocity)
        flight = vh_add_scaled(flight, gun->ship->velocity, seconds);
    vh_id first = 0;
    double least = VH_ENDLESS;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        const vh_entity *other = &world->entities.at[slot];
        if (!(other->flags & VH_IN_PLAY) || !(other->flags & VH_IS_SOLID) || other == gun->ship ||
            other == gun->target)
            continue;
        vh_vec3 span = vh_add_scaled(flight, other->velocity, -seconds);
        if (vh_gap_along(world, gun->muzzle, span, other) >= 0)
            continue;
        double share = vh_ratio(vh_gap_to(world, gun->muzzle, other), vh_length(span));
        if (!first || share < least) {
            first = other->id;
            least = share;
        }
    }
    return first;
}

vh_status vh_ship_check_shot(vh_world *world, const vh_player_aim *wanted, uint32_t wanted_size,
                             vh_shot_check *result, uint32_t size)
{
    vh_check check = vh_checking(world, "shot");
    vh_player_aim given;
    if (!vh_check_struct(&check, result, size) || !read_aim(&check, wanted, wanted_size, &given))
        return check.status;
    pointed_gun gun = point_gun(world, &given);
    vh_shot_check whole = {
        .is_ready = is_ready(world, &gun),
        .in_arc = gun.in_arc,
        .in_reach = gun.target && vh_gap_to(world, gun.muzzle, gun.target) <= gun.weapon->range,
        .in_the_way = first_in_the_way(world, &gun),
        .muzzle = vh_vector_out(world, gun.muzzle),
        .direction = vh_vector_out(world, gun.direction),
        .lock_in = time_to_lock(world, &gun),
        .loaded = gun.weapon->magazine ? vh_shots_loaded(gun.state, gun.weapon) : 0};
    vh_copy_out(result, size, &whole, sizeof whole);
    return VH_OK;
}

vh_status vh_ship_get_lead(vh_world *world, vh_id ship, uint32_t hardpoint, vh_id target,
                           vh_vec3 *point)
{
    vh_check check = vh_checking(world, "lead");
    if (!vh_check_pointer(&check, point) || !vh_check_hardpoint(&check, ship, hardpoint) ||
        !vh_check_id(&check, "target", target, VH_ID_ENTITY))
        return check.status;
    pointed_gun gun = point_gun(world, &(vh_player_aim){.ship = ship, .hardpoint = hardpoint});
    *point = vh_vector_out(
        world, vh_add(gun.muzzle, lead_on(world, &gun, &world->entities.at[vh_index_of(target)])));
    return VH_OK;
}
