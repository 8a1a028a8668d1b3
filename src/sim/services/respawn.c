/* Adds a replacement for a ship that was destroyed or has left, and schedules its arrival. */
#include "sim/services/respawn.h"

#include "sim/physics/shape.h"
#include "sim/state/cues.h"
#include "sim/state/errors.h"

#include <float.h>

/* A return is put off by this many seconds at a time, and only so often, since the spot may never
 * be clear. */
static const double RETURN_DELAY = 2;
enum { MOST_WAITS = 15 };

/* A ship that passes within this many times the distance at which the two would touch is too near.
 */
static const double PASSING_ROOM = 2;

vh_id vhs_replacement_of(const vh_sim *sim, vh_id id)
{
    uint32_t index = id ? vh_id_index(id) : SIM_NONE;
    uint32_t respawn =
        index < sim->respawn_by_original.count ? sim->respawn_by_original.at[index] : 0;
    return respawn && sim->respawns.at[respawn - 1].start.id == id
               ? sim->respawns.at[respawn - 1].latest
               : id;
}

/* The API does not say which settings were set on the ship itself, so copy all that differ. */
static void copy_settings(vh_sim *sim, vh_id from, vh_id to)
{
    vh_setting_info info;
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        double own = 0, inherited = 0;
        vh_setting_describe(i, &info, sizeof info);
        vh_setting_get(sim->world, from, info.name, &own);
        vh_setting_get(sim->world, to, info.name, &inherited);
        if (own != inherited)
            vhs_expect(sim, vh_setting_set(sim->world, to, info.name, own));
    }
}

static void copy_tags_and_priorities(vh_sim *sim, vh_id from, vh_id to)
{
    const char *tag;
    for (uint32_t i = 0; *(tag = vh_world_own_tag(sim->world, from, i)); i++)
        vhs_expect(sim, vh_world_add_tag(sim->world, to, tag));
    for (uint32_t i = 0; *(tag = vh_priority_get_tag(sim->world, from, i)); i++) {
        double weight = 1;
        vh_priority_get(sim->world, from, tag, &weight);
        vhs_expect(sim, vh_priority_set(sim->world, to, tag, weight));
    }
}

static void copy_repeat_and_blacklists(vh_sim *sim, vh_id from, vh_id to)
{
    vh_ship_status status = {0};
    vh_ship_get_status(sim->world, from, &status, sizeof status);
    vhs_expect(sim, vh_ship_set_repeat(sim->world, to, status.repeats));
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        vh_id faction = sim->factions.at[i].id;
        uint32_t is_listed = 0;
        if (faction && !vh_ship_get_blacklisted(sim->world, from, faction, &is_listed) && is_listed)
            vhs_expect(sim, vh_ship_set_blacklisted(sim->world, to, faction, 1));
    }
}

void vhs_add_replacement(vh_sim *sim, uint32_t ship)
{
    uint32_t number = sim->records.at[ship].respawn;
    sim_respawn *respawn = &sim->respawns.at[number - 1];
    vh_id old = respawn->latest, replacement = 0;
    vh_ship_def def = {0};
    vh_ship_get(sim->world, old, &def, sizeof def);
    vh_class_get_origin(sim->world, def.ship_class, &def.ship_class);
    def.position = respawn->start.position;
    def.velocity = respawn->start.velocity;
    def.forward = respawn->start.forward;
    def.up = respawn->start.up;
    def.in_play = 0;
    vh_status status = vh_ship_add(sim->world, &def, sizeof def, &replacement);
    if (status == VH_ERROR_LIMIT || !vhs_expect(sim, status))
        return;
    respawn->latest = replacement;
    const sim_class *ship_class = &sim->classes.at[vh_id_index(def.ship_class)];
    vh_condition fresh = {replacement, ship_class->hull, ship_class->shield, respawn->cargo};
    vhs_expect(sim, vh_world_set_conditions(sim->world, &fresh, 1, sizeof fresh));
    copy_settings(sim, old, replacement);
    copy_tags_and_priorities(sim, old, replacement);
    copy_repeat_and_blacklists(sim, old, replacement);
    vhs_expect(sim, vh_ship_copy_squads(sim->world, old, replacement));
    vhs_add_cue(sim, (sim_cue){.time = sim->now + respawn->delay,
                               .subject = replacement,
                               .action = SIM_DO_RESPAWN,
                               .first_order = respawn->first_order,
                               .order_count = respawn->order_count,
                               .how = VH_QUEUE_REPLACE,
                               .respawn = number});
}

static bool is_passing(const vh_sim *sim, uint32_t other, uint32_t ship)
{
    const vh_body *body = &sim->bodies.at[other];
    const sim_class *passer = sim_class_of(sim, other), *own = sim_class_of(sim, ship);
    double speed = vh_length(body->velocity);
    /* It needs the time to stop, and to turn aside. */
    double seconds = vh_min(speed / vh_max(passer->acceleration, DBL_MIN) +
                                VH_PI / 2 / vh_max(passer->turn_rate, DBL_MIN),
                            MOST_WAITS * RETURN_DELAY);
    vh_vec3 course = vh_unit_or(body->velocity, body->forward);
    vh_vec3 offset = vh_sub(sim->bodies.at[ship].position, body->position);
    double along = vh_clamp(vh_dot(offset, course), 0, speed * seconds);
    double touching = passer->radius + passer->half_length + own->radius + own->half_length;
    return vh_distance(offset, vh_scale(course, along)) < (speed > 0 ? PASSING_ROOM : 1) * touching;
}

/* A wreck may lie on the spot for longer than the ship can wait, so the ship returns beside it. */
static void move_clear_of_wrecks(vh_sim *sim, uint32_t ship)
{
    vh_body *body = &sim->bodies.at[ship];
    const sim_class *own = sim_class_of(sim, ship);
    for (uint32_t i = 0; i < sim->wrecks.count; i++) {
        uint32_t wreck = sim_find(sim, sim->wrecks.at[i].id);
        if (wreck == SIM_NONE || !sim_is_solid(sim, wreck))
            continue;
        vh_vec3 centre = sim->bodies.at[wreck].position, offset = vh_sub(body->position, centre);
        double room =
            sim_bounding_radius(sim, wreck) + own->half_length + PASSING_ROOM * own->radius;
        if (vh_length(offset) >= room)
            continue;
        body->position =
            sim_within_bounds(vh_add_scaled(centre, vh_unit_or(offset, body->forward), room));
        vhs_expect(sim, vh_world_set_bodies(sim->world, body, 1, sizeof *body));
    }
}

bool vhs_put_off_return(vh_sim *sim, const sim_cue *cue, uint32_t ship)
{
    if (!sim->def.collisions || sim->respawns.at[cue->respawn - 1].host)
        return false;
    move_clear_of_wrecks(sim, ship);
    for (uint32_t other = 0; cue->waits < MOST_WAITS && other < sim->bodies.count; other++) {
        if (!sim_is(sim, other, SIM_SHIP) || !sim_is(sim, other, SIM_IN_PLAY) ||
            !is_passing(sim, other, ship))
            continue;
        sim_cue later = *cue;
        later.time = sim->now + RETURN_DELAY;
        later.waits++;
        vhs_add_cue(sim, later);
        return true;
    }
    return false;
}
