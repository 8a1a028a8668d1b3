/* Collisions between hulls. */
#include "sim/physics/contacts.h"

#include "shared/simd.h"
#include "sim/physics/bvh.h"
#include "sim/physics/damage.h"
#include "sim/physics/geometry.h"
#include "sim/physics/loose_parts.h"
#include "sim/physics/neighbours.h"
#include "sim/physics/own_handling.h"
#include "sim/physics/shape.h"
#include "sim/state/events.h"
#include "sim/state/parallel.h"

/* A contact ends at this gap, in radii of the thinner hull. Without it, a ship that scrapes along a
 * rock would collide anew every few ticks. */
static const double release_gap = 0.25;

/* Hulls that overlap, having started so or swung into each other, part over about this time. */
static const double parting_seconds = 0.5;

/* To save time, ships in a pile separate only once in this many ticks, by a step that much longer.
 */
enum { SIM_PILE_TICKS = 2 };

/* Closer than this share of their radii, two hulls have no direction in which to separate. */
static const double least_separation = 1e-9;

/* How many bodies ahead the loops over lists of neighbours, and over contacts, prefetch. */
enum { SIM_LIST_PREFETCH = 64, SIM_CONTACT_PREFETCH = 4 };

typedef struct sim_contact {
    uint32_t bodies[2];
    vh_vec3 normal; /* from the first to the second */
    double share;   /* of the tick that had passed */
    double parting; /* how far they are to move apart in it */
} sim_contact;

static bool is_close(const vh_sim *sim, uint32_t body, uint32_t neighbour)
{
    const sim_sweep *own = &sim->sweeps.at[body], *other = &sim->sweeps.at[neighbour];
    double reach = sim_bounding_distance(sim, body, neighbour, release_gap) +
                   vh_distance(own->step, other->step);
    return vh_length_squared(vh_sub(other->start, own->start)) <= reach * reach &&
           sim_is_solid(sim, body) && sim_is_solid(sim, neighbour) &&
           !sim_is(sim, body, SIM_DOCKED) && !sim_is(sim, neighbour, SIM_DOCKED);
}

static bool is_piled_with(const vh_sim *sim, uint32_t body, uint32_t neighbour)
{
    const sim_sweep *own = &sim->sweeps.at[body], *other = &sim->sweeps.at[neighbour];
    return sim_overlap_deeply(sim, body, neighbour,
                              vh_length_squared(vh_sub(other->start, own->start))) &&
           sim_is(sim, neighbour, SIM_SHIP) && sim_is(sim, body, SIM_SHIP);
}

static uint8_t find_piled(const vh_sim *sim, uint32_t body, const sim_neighbours *list)
{
    for (uint32_t i = 0; list->count == SIM_MAX_NEIGHBOURS && i < list->count; i++) {
        if (is_piled_with(sim, body, list->bodies[i]))
            return (uint8_t)(1U << i);
    }
    return 0;
}

/* In a pile a ship parts from one other at a time, and its other contacts with ships wait. */
static uint32_t find_waiting(const vh_sim *sim, uint32_t body, const sim_neighbours *list)
{
    uint32_t ships = 0;
    for (uint32_t i = 0; i < list->count; i++)
        ships |= (uint32_t)sim_is(sim, list->bodies[i], SIM_SHIP) << i;
    return (sim->tick + body) % SIM_PILE_TICKS == 0 ? ships & ~(uint32_t)list->piled : ships;
}

/* Lists the bodies that have a neighbour, and fetches what their tests will read. */
static uint32_t list_accompanied(const vh_sim *sim, uint32_t begin, uint32_t end, uint32_t *bodies)
{
    uint32_t count = 0;
    for (uint32_t body = begin; body < end; body++) {
        vh_fetch_ahead(&sim->neighbours.at[body], sizeof(sim_neighbours), SIM_LIST_PREFETCH);
        bodies[count] = body;
        count += sim->neighbours.at[body].count != 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        sim_fetch_sweep(sim, bodies[i]);
        sim_fetch_sweep(sim, sim->neighbours.at[bodies[i]].bodies[0]);
    }
    return count;
}

/* Returns whether any neighbour is close. */
static bool mark_close_neighbours(vh_sim *sim, uint32_t body)
{
    sim_neighbours *list = &sim->neighbours.at[body];
    uint32_t close = 0;
    list->piled = find_piled(sim, body, list);
    uint32_t waiting = list->piled ? find_waiting(sim, body, list) : 0;
    for (uint32_t rest = ((1U << list->count) - 1) & ~waiting; rest; rest &= rest - 1) {
        uint32_t i = vh_lowest_bit(rest);
        close |= (uint32_t)is_close(sim, body, list->bodies[i]) << i;
    }
    list->close = (uint8_t)close;
    list->touching &= (uint8_t)(close | waiting);
    return close != 0;
}

static void mark_close_pairs(vh_sim *sim, uint32_t begin, uint32_t end)
{
    sim_chunk_summary *summary = &sim->summaries.at[begin / SIM_CHUNK];
    uint32_t bodies[SIM_CHUNK], count = list_accompanied(sim, begin, end, bodies);
    summary->close_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (mark_close_neighbours(sim, bodies[i]))
            summary->close[summary->close_count++] = (uint8_t)(bodies[i] - begin);
    }
}

static double top_speed(const vh_sim *sim, uint32_t body)
{
    if (sim_is(sim, body, SIM_SHIP))
        return sim_class_of(sim, body)->max_speed * vhs_factors_now(sim, body).max_speed;
    return sim_is(sim, body, SIM_LOOSE) ? VH_MAX_MAGNITUDE : 0;
}

static double mass_of(const vh_sim *sim, uint32_t body)
{
    return sim_is(sim, body, SIM_SHIP) ? sim_class_of(sim, body)->mass : vhs_scrap_mass(sim, body);
}

/* The second's share of the pair's mass. An object with no mass is taken to be as dense as the
 * ship. */
static double mass_share(const vh_sim *sim, uint32_t one, uint32_t other)
{
    bool weighed =
        sim_is(sim, one, SIM_SHIP | SIM_LOOSE) && sim_is(sim, other, SIM_SHIP | SIM_LOOSE);
    double first = weighed ? mass_of(sim, one) : vhs_relative_volume(sim, one);
    double second = weighed ? mass_of(sim, other) : vhs_relative_volume(sim, other);
    return first + second > 0 ? second / (first + second) : 0.5;
}

/* Changes two motions (velocities, or steps) along the normal so that they close by `excess` less.
 * What one hull's limit keeps it from taking is_destroyed to the other. */
static void share_out(vh_vec3 *motions[2], const double limits[2], vh_vec3 normal, double excess,
                      double first_share)
{
    const double signs[2] = {-1, 1};
    for (int turn = 0; turn < 3 && excess > 0; turn++) {
        int side = turn % 2;
        if (limits[side] == 0)
            continue;
        vh_vec3 before = *motions[side];
        double part = turn == 0 ? excess * first_share : excess;
        *motions[side] = vh_limit(vh_add_scaled(before, normal, signs[side] * part), limits[side]);
        excess -= signs[side] * vh_dot(vh_sub(*motions[side], before), normal);
    }
}

/* A shove can take a ship beyond the speed that the tree allowed for. */
static void check_speed_bound(vh_sim *sim, uint32_t ship, bool has_gained_speed)
{
    double *bound = &sim->roles.at[ship].speed_bound;
    double allowed = *bound * SIM_SPEED_TOLERANCE, longest = allowed * sim->dt;
    bool may_outgrow = *bound < top_speed(sim, ship) && has_gained_speed;
    double reachable = may_outgrow ? vhs_speed_bound(sim, ship) : 0;
    const vh_vec3 *step = &sim->sweeps.at[ship].step;
    if (reachable > allowed || vh_length_squared(*step) > longest * longest) {
        *bound = SIM_SPEED_HEADROOM * vh_max(reachable, vh_length(*step) / sim->dt);
        sim->bvh.is_stale = true;
    }
}

static void stop_closing(vh_sim *sim, const sim_contact *contact)
{
    vh_vec3 *velocities[2], *steps[2];
    double speeds[2], squares[2], lengths[2];
    for (int side = 0; side < 2; side++) {
        uint32_t body = contact->bodies[side], other = contact->bodies[1 - side];
        velocities[side] = &sim->bodies.at[body].velocity;
        steps[side] = &sim->sweeps.at[body].step;
        speeds[side] = top_speed(sim, body);
        squares[side] = vh_length_squared(*velocities[side]);
        lengths[side] = speeds[side] * sim->dt;
        /* A moving object shoves a ship along, however slow that is by itself. */
        if (speeds[side] > 0 && !sim_is(sim, other, SIM_SHIP | SIM_LOOSE))
            lengths[side] += vh_length(sim->sweeps.at[other].step);
    }
    vh_vec3 normal = contact->normal;
    double share = mass_share(sim, contact->bodies[0], contact->bodies[1]);
    double closing = vh_dot(vh_sub(*velocities[0], *velocities[1]), normal);
    double intrusion = vh_dot(vh_sub(*steps[0], *steps[1]), normal) * (1 - contact->share);
    intrusion += contact->parting;
    share_out(velocities, speeds, normal, closing, share);
    share_out(steps, lengths, normal, intrusion, share);
    for (int side = 0; side < 2; side++) {
        uint32_t body = contact->bodies[side];
        if (speeds[side] == 0)
            continue;
        sim->roles.at[body].flags |= SIM_MOVES;
        sim->bodies.at[body].position =
            sim_within_bounds(vh_add(sim->sweeps.at[body].start, *steps[side]));
        check_speed_bound(sim, body, vh_length_squared(*velocities[side]) > squares[side]);
    }
}

static void begin_contact(vh_sim *sim, const sim_contact *contact)
{
    uint32_t one = contact->bodies[0], other = contact->bodies[1];
    const vh_body *bodies = sim->bodies.at;
    double closing =
        vh_max(0, vh_dot(vh_sub(bodies[one].velocity, bodies[other].velocity), contact->normal));
    vh_sim_event *event = vhs_emit(sim, VH_SIM_REPORT_BODIES, VH_SIM_EVENT_COLLIDED, one);
    if (event) {
        event->other = bodies[other].id;
        event->amount = closing;
        event->position = vhs_contact_point(sim, one, other, contact->share, contact->normal);
        event->vector = contact->normal;
    }
    double total = 2 * sim->def.collision_damage * closing / sim->host.length_scale;
    vhs_collision_damage(sim, one, other, total * mass_share(sim, one, other));
    vhs_collision_damage(sim, other, one, total * mass_share(sim, other, one));
}

static bool touch_box(vh_sim *sim, uint32_t ship, uint32_t box, bool were_touching)
{
    const sim_sweep *own = &sim->sweeps.at[ship], *theirs = &sim->sweeps.at[box];
    vh_vec3 step = vh_sub(own->step, theirs->step), offset = vh_sub(theirs->start, own->start);
    vh_vec3 half_axis = sim_half_axis(sim, ship);
    double share = vhs_sweep_box(sim, box, offset, half_axis, own->radius, step);
    if (share > 1 && !were_touching)
        return false;
    sim_box_gap gap =
        vhs_gap_to_box(sim, box, vh_add_scaled(offset, step, -vh_min(share, 1)), half_axis);
    if (share > 1)
        return gap.distance <= (1 + release_gap) * own->radius;
    double depth = vh_max(0, own->radius - gap.distance);
    sim_contact contact = {
        {ship, box}, gap.inward, share, depth * vh_min(1, sim->dt / parting_seconds)};
    if (!were_touching)
        begin_contact(sim, &contact);
    stop_closing(sim, &contact);
    return true;
}

/* Returns whether the two touch after this tick. `one` is a ship. */
static bool touch(vh_sim *sim, uint32_t one, uint32_t other, bool were_touching, bool is_piled)
{
    if (sim_is_box(sim, other))
        return touch_box(sim, one, other, were_touching);
    const sim_sweep *first = &sim->sweeps.at[one], *second = &sim->sweeps.at[other];
    vh_vec3 step = vh_sub(first->step, second->step);
    sim_pair pair = sim_pair_of(sim, one, other, vh_sub(second->start, first->start));
    bool are_round = sim_are_round(sim, one, other);
    double share =
        are_round ? sim_sweep_sphere(step, pair.offset, pair.radii) : vhs_sweep_pair(&pair, step);
    if (share > 1 && !were_touching)
        return false;
    pair.offset = vh_add_scaled(pair.offset, step, -vh_min(share, 1));
    vh_vec3 between = are_round ? pair.offset : vhs_between_axes(&pair);
    double distance = vh_length(between);
    if (share > 1)
        return distance <= sim_contact_distance(sim, one, other, release_gap);

    const vh_body *body = &sim->bodies.at[one];
    double pace = vh_min(1, (is_piled ? SIM_PILE_TICKS : 1) * sim->dt / parting_seconds);
    sim_contact contact = {{one, other}, between, share, vh_max(0, pair.radii - distance) * pace};
    contact.normal = distance > least_separation * pair.radii
                         ? vh_scale(between, 1 / distance)
                         : vh_scale(vh_cross(body->up, body->forward), sim->handedness);
    /* A part that was shed, or that a growing ship has come to enclose, is only eased out. */
    if (!were_touching && !(share == 0 && sim_is(sim, other, SIM_LOOSE)))
        begin_contact(sim, &contact);
    stop_closing(sim, &contact);
    return true;
}

static void fetch_close_neighbour(const vh_sim *sim, uint32_t body)
{
    const sim_neighbours *list = &sim->neighbours.at[body];
    uint32_t other = list->bodies[vh_lowest_bit(list->close)];
    sim_fetch_body(sim, body);
    sim_fetch_body(sim, other);
    sim_fetch_sweep(sim, other);
}

/* Handles the body's close pairs in which both give way, or else the rest. Returns whether any are
 * left. */
static bool touch_neighbours(vh_sim *sim, uint32_t body, bool both_give_way)
{
    sim_neighbours *list = &sim->neighbours.at[body];
    bool some_left = false;
    for (uint32_t rest = list->close; rest; rest &= rest - 1) {
        uint32_t other = list->bodies[vh_lowest_bit(rest)], bit = 1U << vh_lowest_bit(rest);
        if ((top_speed(sim, body) > 0 && top_speed(sim, other) > 0) != both_give_way) {
            some_left = true;
            continue;
        }
        bool was = (list->touching & bit) != 0;
        bool is = sim_is(sim, body, SIM_SHIP) ? touch(sim, body, other, was, list->piled == bit)
                                              : touch(sim, other, body, was, false);
        list->touching = (uint8_t)(is ? list->touching | bit : list->touching & ~bit);
    }
    return some_left;
}

/* The same for every body. */
static bool touch_close_pairs(vh_sim *sim, bool both_give_way)
{
    bool some_left = false;
    for (uint32_t begin = 0; begin < sim->neighbours.count; begin += SIM_CHUNK) {
        const sim_chunk_summary *summary = &sim->summaries.at[begin / SIM_CHUNK];
        for (uint32_t i = 0; i < summary->close_count; i++) {
            if (i + SIM_CONTACT_PREFETCH < summary->close_count)
                fetch_close_neighbour(sim, begin + summary->close[i + SIM_CONTACT_PREFETCH]);
            some_left |= touch_neighbours(sim, begin + summary->close[i], both_give_way);
        }
    }
    return some_left;
}

void vhs_collide(vh_sim *sim)
{
    vhs_for_chunks(sim, sim->neighbours.count, mark_close_pairs);
    /* Contacts with fixed bodies are solved last, or one ship could press another into a rock. */
    if (touch_close_pairs(sim, true))
        touch_close_pairs(sim, false);
}
