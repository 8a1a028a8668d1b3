/* Lays out a squad's slots, shares them among its members, and works out where they are. */
#include "core/orders/squad_formation.h"

#include "core/orders/formation.h"

/* Unless it is given, the spacing is this many times a hull's room, and at least the way that it
 * flies in so many seconds, at up to QUICKER times the slowest member's speed. A jet cannot brake,
 * and gets so many turning radii. */
static const double SPACING_ROOMS = 2.4, SPACING_SECONDS = 0.75, QUICKER = 3, JET_SPACING = 1;

/* A given spacing is raised to this many rooms, or avoidance would keep ships out of their slots.
 */
static const double LEAST_SPACING_ROOMS = 1.5;

/* The spacing grows by this factor in a fight. */
static const double LOOSENING = 1.5;

/* A narrowed squad widens only to this many times its files, since each change takes time. */
enum { WIDENING = 2 };

/* So many slots are compared with the others in a tick, which keeps the cost linear. A swap must
 * gain this share of the squared spacing, so that two ships do not swap to and fro. */
enum { UNCROSSED_PER_TICK = 32 };
static const double SWAP_GAIN = 0.2;

static const vh_entity *mobile_member(const vh_world *world, const vh_squad *squad, uint32_t index)
{
    const vh_entity *ship = vh_present_member(world, squad, index);
    return ship && (ship->flags & VH_IS_SHIP) && vh_handling_of(world, ship)->can_move ? ship
                                                                                       : NULL;
}

const vh_held_slot *vh_slot_held_by(const vh_world *world, const vh_squad *squad, vh_id ship)
{
    const vh_membership *membership = vh_membership_of(world, ship);
    const vh_held_slot *slots = vh_pool_at(&world->pool, squad->formation.slots);
    uint32_t index = membership ? membership->slot.number - 1 : VH_NO_INDEX;
    return index < squad->formation.slots.count && slots[index].ship == ship ? &slots[index] : NULL;
}

bool vh_are_slots_current(const vh_world *world, const vh_squad *squad)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < squad->member_count; i++) {
        const vh_entity *ship = mobile_member(world, squad, i);
        if (ship && !vh_slot_held_by(world, squad, ship->id))
            return false;
        count += ship != NULL;
    }
    return count == squad->formation.slots.count && squad->revision == squad->formation.revision;
}

static double spacing_for(const vh_world *world, const vh_squad *squad, const vh_entity *ship,
                          double slowest)
{
    const vh_handling *handling = vh_handling_of(world, ship);
    double room = vh_room_in_formation(world, ship);
    double natural =
        vh_max(vh_max(SPACING_ROOMS * room,
                      SPACING_SECONDS * vh_min(handling->max_speed, QUICKER * slowest)),
               JET_SPACING * handling->min_speed * handling->seconds_per_radian);
    double spacing =
        squad->spacing > 0 ? vh_max(squad->spacing, LEAST_SPACING_ROOMS * room) : natural;
    return vh_min(spacing, VH_MAX_MAGNITUDE) * (squad->formation.is_loose ? LOOSENING : 1);
}

/* Sorts the members into tiers, and sizes the shape for them. */
static vh_formation shape_for_members(const vh_world *world, vh_squad *squad)
{
    vh_formation shape = {.shape = squad->shape, .is_flat = world->def.dimensions == 2};
    bool has_tiers = squad->shape == VH_FORMATION_RANKS && squad->slots.count == 0;
    vh_tier_scale scale = {0};
    double slowest = VH_ENDLESS;
    squad->formation.clearance = 0;
    for (uint32_t i = 0; i < squad->member_count; i++) {
        const vh_entity *ship = mobile_member(world, squad, i);
        if (ship && has_tiers)
            vh_add_to_tier_scale(world, ship, &scale);
        slowest = ship ? vh_min(slowest, vh_handling_of(world, ship)->max_speed) : slowest;
    }
    for (uint32_t i = 0; i < squad->member_count; i++) {
        const vh_entity *ship = mobile_member(world, squad, i);
        if (!ship)
            continue;
        uint32_t tier = has_tiers ? vh_tier_of(world, ship, &scale) : 0;
        double spacing = spacing_for(world, squad, ship, slowest);
        vh_membership_of(world, ship->id)->slot.tier = tier;
        shape.count++;
        shape.tier_counts[tier]++;
        shape.tier_spacings[tier] = vh_max(shape.tier_spacings[tier], spacing);
        shape.distance = shape.spacing = vh_max(shape.spacing, spacing);
        shape.is_flat |= (ship->flags & VH_IS_BUILT) != 0;
        squad->formation.clearance =
            vh_max(squad->formation.clearance, vh_extent(ship) + vh_half_width(ship) / 2);
    }
    return shape;
}

static vh_footprint footprint_of(const vh_held_slot *slots, uint32_t count)
{
    vh_footprint footprint = {0};
    for (uint32_t i = 0; i < count; i++) {
        vh_vec3 offset = slots[i].offset;
        footprint.front = vh_max(footprint.front, offset.x);
        footprint.back = vh_max(footprint.back, -offset.x);
        footprint.side = vh_max(footprint.side, vh_length(vh_vec(0, offset.y, offset.z)));
        footprint.radius = vh_max(footprint.radius, vh_length(offset));
    }
    return footprint;
}

/* A column is centred between its outer files, and any other shape on the mean of its slots. */
static void draw_up_shape(const vh_formation *shape, vh_held_slot *slots)
{
    vh_vec3 mean = VH_ZERO, low = VH_ZERO, high = VH_ZERO;
    for (uint32_t i = 0; i < shape->count; i++) {
        vh_vec3 offset = slots[i].offset = vh_offset_of_slot(shape, i + 1);
        mean = vh_add_scaled(mean, offset, 1.0 / shape->count);
        low = vh_vec(0, vh_min(low.y, offset.y), vh_min(low.z, offset.z));
        high = vh_vec(0, vh_max(high.y, offset.y), vh_max(high.z, offset.z));
    }
    vh_vec3 centre =
        shape->files ? vh_vec(mean.x, (low.y + high.y) / 2, (low.z + high.z) / 2) : mean;
    for (uint32_t i = 0; i < shape->count; i++)
        slots[i].offset = vh_sub(slots[i].offset, centre);
}

/* Members for whom the host gave no slot follow in a line. */
static void draw_up_own_slots(const vh_world *world, const vh_squad *squad, vh_formation shape,
                              vh_held_slot *slots)
{
    const vh_vec3 *own = vh_pool_at(&world->pool, squad->slots);
    uint32_t count = shape.count, given = squad->slots.count < count ? squad->slots.count : count;
    for (uint32_t i = 0; i < given; i++)
        slots[i].offset = vh_vec(own[i].x, own[i].y, shape.is_flat ? 0 : own[i].z);
    vh_vec3 behind = vh_vec(-footprint_of(slots, given).back - shape.spacing, 0, 0);
    shape.shape = VH_FORMATION_LINE;
    shape.count -= given;
    for (uint32_t i = given; i < count; i++)
        slots[i].offset = vh_add(behind, vh_offset_of_slot(&shape, i - given + 1));
}

/* A member keeps its number while its tier has that slot. The others fill the gaps. */
static void share_out_slots(const vh_world *world, const vh_squad *squad, const vh_formation *shape,
                            vh_held_slot *slots)
{
    uint32_t vacant[VH_TIERS];
    for (uint32_t tier = 0; tier < VH_TIERS; tier++)
        vacant[tier] = vh_slots_before(shape, tier);
    for (uint32_t pass = 0; pass < 2; pass++)
        for (uint32_t i = 0; i < squad->member_count; i++) {
            const vh_entity *ship = mobile_member(world, squad, i);
            if (!ship || vh_slot_held_by(world, squad, ship->id))
                continue;
            vh_squad_slot *held = &vh_membership_of(world, ship->id)->slot;
            if (pass > 0) {
                while (slots[vacant[held->tier]].ship)
                    vacant[held->tier]++;
                held->number = vacant[held->tier] + 1;
            }
            if (!vh_is_in_tier(shape, held->number, held->tier) || slots[held->number - 1].ship)
                continue;
            slots[held->number - 1].ship = ship->id;
            slots[held->number - 1].ship_at = ship->position;
            slots[held->number - 1].tier = held->tier;
        }
}

void vh_lay_out_squad(vh_world *world, vh_squad *squad)
{
    vh_squad_formation *formation = &squad->formation;
    vh_formation shape = shape_for_members(world, squad);
    formation->revision = squad->revision;
    vh_pool_give_back(&world->pool, &formation->slots, sizeof(vh_held_slot));
    if (shape.count == 0 || !vh_pool_take(&world->pool, &world->allocator, shape.count,
                                          sizeof(vh_held_slot), &formation->slots))
        return;
    vh_held_slot *slots = vh_pool_at(&world->pool, formation->slots);
    if (squad->slots.count > 0)
        draw_up_own_slots(world, squad, shape, slots);
    else
        draw_up_shape(&shape, slots);
    formation->spacing = shape.spacing;
    formation->full = footprint_of(slots, shape.count);
    formation->is_flat = true;
    for (uint32_t i = 0; i < shape.count; i++)
        formation->is_flat &= slots[i].offset.z == 0;
    if (formation->files) {
        shape.files = formation->files;
        shape.layers = formation->is_flat ? 1 : shape.files;
        draw_up_shape(&shape, slots);
    }
    formation->present = footprint_of(slots, shape.count);
    share_out_slots(world, squad, &shape, slots);
}

static vh_vec3 turned_to(vh_vec3 offset, vh_vec3 ahead)
{
    vh_vec3 right = vh_right_of(ahead);
    return vh_add_scaled(vh_add_scaled(vh_scale(ahead, offset.x), right, -offset.y),
                         vh_cross(right, ahead), offset.z);
}

void vh_centre_on_members(const vh_world *world, vh_squad *squad)
{
    vh_squad_formation *formation = &squad->formation;
    const vh_held_slot *slots = vh_pool_at(&world->pool, formation->slots);
    vh_vec3 centre = VH_ZERO, offset = VH_ZERO, velocity = VH_ZERO, bow = VH_ZERO;
    double share = 1.0 / formation->slots.count;
    for (uint32_t i = 0; i < formation->slots.count; i++) {
        const vh_entity *ship = vh_entity_of(world, slots[i].ship);
        centre = vh_add_scaled(centre, ship->position, share);
        offset = vh_add_scaled(offset, slots[i].offset, share);
        velocity = vh_add_scaled(velocity, ship->velocity, share);
        bow = vh_add(bow, vh_attitude_of(world, ship)->forward);
    }
    formation->course = vh_unit_or(velocity, vh_unit_or(bow, vh_vec(1, 0, 0)));
    formation->speed = vh_length(velocity);
    vh_vec3 way = squad->goal.kind == VH_GOAL_STAND ? squad->goal.facing
                                                    : vh_sub(squad->goal.position, centre);
    way = vh_unit_or(way, formation->course);
    formation->heading = vh_unit_or(vh_vec(way.x, way.y, 0), vh_vec(1, 0, 0));
    formation->position = vh_sub(centre, turned_to(offset, formation->heading));
    formation->spin = 0;
}

vh_vec3 vh_route_direction(const vh_world *world, const vh_squad_formation *formation,
                           double distance)
{
    const vh_route_point *points = vh_pool_at(&world->pool, formation->route);
    double span = formation->spacing + 2 * formation->present.side;
    return vh_unit_or(vh_sub(vh_along_route(points, formation->route.count, distance + span),
                             vh_along_route(points, formation->route.count, distance - span)),
                      formation->heading);
}

void vh_fit_squad_to_room(vh_world *world, vh_squad *squad)
{
    vh_squad_formation *formation = &squad->formation;
    double room = formation->route.count > 1 ? formation->room : VH_ENDLESS;
    uint32_t before = formation->files;
    uint32_t files =
        room < formation->full.side + formation->clearance ? vh_files_in(formation, room) : 0;
    formation->bends =
        formation->route.count > 1 && room < formation->full.radius + formation->clearance;
    if (files == before || (before && files > before && files < WIDENING * before))
        return;
    double front = formation->present.front;
    formation->files = files;
    vh_lay_out_squad(world, squad);
    /* The head of a longer column stays where it is, and the rest fall in behind. */
    if (formation->bends && files && (!before || files < before))
        formation->progress -= vh_max(0, formation->present.front - front);
}

static vh_vec3 position_beside_route(const vh_world *world, const vh_squad_formation *formation,
                                     vh_vec3 offset, double further)
{
    double distance = formation->progress + offset.x + further;
    return vh_add(
        vh_along_route(vh_pool_at(&world->pool, formation->route), formation->route.count,
                       distance),
        turned_to(vh_vec(0, offset.y, offset.z), vh_route_direction(world, formation, distance)));
}

static void place_slot(const vh_world *world, const vh_squad_formation *formation,
                       vh_held_slot *slot)
{
    if (formation->bends) {
        vh_vec3 next = position_beside_route(world, formation, slot->offset, formation->spacing);
        slot->position = position_beside_route(world, formation, slot->offset, 0);
        slot->velocity =
            vh_scale(vh_sub(next, slot->position), vh_ratio(formation->speed, formation->spacing));
        return;
    }
    vh_vec3 offset = turned_to(slot->offset, formation->heading);
    slot->position = vh_add(formation->position, offset);
    slot->velocity = vh_add_scaled(vh_cross(vh_vec(0, 0, formation->spin), offset),
                                   formation->course, formation->speed);
}

void vh_carry_slots(const vh_world *world, vh_squad *squad)
{
    vh_held_slot *slots = vh_pool_at(&world->pool, squad->formation.slots);
    for (uint32_t i = 0; i < squad->formation.slots.count; i++)
        slots[i].position = vh_add_scaled(slots[i].position, slots[i].velocity, world->previous_dt);
}

void vh_place_slots(const vh_world *world, vh_squad *squad)
{
    vh_squad_formation *formation = &squad->formation;
    vh_held_slot *slots = vh_pool_at(&world->pool, formation->slots);
    uint32_t count = formation->slots.count;
    double margin = SWAP_GAIN * formation->spacing * formation->spacing;
    bool may_cross = false, has_swapped = false;
    for (uint32_t i = 0; i < count; i++) {
        place_slot(world, formation, &slots[i]);
        slots[i].ship_at = vh_entity_of(world, slots[i].ship)->position;
        may_cross |= vh_length_squared(vh_sub(slots[i].ship_at, slots[i].position)) > margin;
    }
    /* In a fight few members fly to their slots, and all are shared out again after it. */
    may_cross &= !formation->is_loose;
    for (uint32_t i = 0; may_cross && i < count && i < UNCROSSED_PER_TICK; i++) {
        formation->next_to_uncross = (formation->next_to_uncross + 1) % count;
        has_swapped |= vh_uncross_paths(slots, count, formation->next_to_uncross, margin);
    }
    for (uint32_t i = 0; has_swapped && i < count; i++)
        vh_membership_of(world, slots[i].ship)->slot.number = i + 1;
}
