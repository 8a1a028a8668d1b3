/* The simulator's copies of the world's factions, weapons and classes. */
#include "sim/state/catalogue.h"

#include "sim/state/tallies.h"

bool vhs_list(vh_sim *sim, uint32_t kind)
{
    uint32_t count = 0;
    sim->ids.count = 0;
    vh_world_list(sim->world, kind, NULL, 0, &count);
    if (!VH_RESERVE(&sim->allocator, sim->ids, count))
        return false;
    vh_world_list(sim->world, kind, sim->ids.at, count, &sim->ids.count);
    return true;
}

static uint32_t listed_span(const vh_sim *sim)
{
    return sim->ids.count ? vh_id_index(sim->ids.at[sim->ids.count - 1]) + 1 : 0;
}

static void read_relations(vh_sim *sim)
{
    const sim_faction *factions = sim->factions.at;
    uint32_t count = sim->factions.count;
    for (uint32_t one = 0; one < count; one++) {
        for (uint32_t other = 0; other <= one; other++) {
            uint32_t relation = VH_NEUTRAL;
            if (factions[one].id && factions[other].id)
                vh_faction_get_relation(sim->world, factions[one].id, factions[other].id,
                                        &relation);
            sim->relations.at[one * count + other] = (uint8_t)relation;
            sim->relations.at[other * count + one] = (uint8_t)relation;
        }
    }
}

static bool read_factions(vh_sim *sim)
{
    if (!vhs_list(sim, VH_ID_FACTION))
        return false;
    uint32_t span = listed_span(sim);
    if (!VH_EXTEND(&sim->allocator, sim->relations, span * span) ||
        !VH_EXTEND(&sim->allocator, sim->factions, span))
        return false;
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        sim_faction *faction = &sim->factions.at[i];
        if (!vh_world_has(sim->world, faction->id))
            *faction = (sim_faction){.ships = faction->ships};
    }
    for (uint32_t i = 0; i < sim->ids.count; i++) {
        vh_id id = sim->ids.at[i];
        sim->factions.at[vh_id_index(id)].id = id;
        if (vhs_tally(sim, id, 0, 0) == SIM_NONE)
            return false;
    }
    read_relations(sim);
    return true;
}

static bool read_weapons(vh_sim *sim)
{
    if (!vhs_list(sim, VH_ID_WEAPON) || !VH_EXTEND(&sim->allocator, sim->weapons, listed_span(sim)))
        return false;
    for (uint32_t i = 0; i < sim->ids.count; i++) {
        vh_weapon_def def = {0};
        vh_weapon_get(sim->world, sim->ids.at[i], &def, sizeof def);
        sim->weapons.at[vh_id_index(sim->ids.at[i])] = (sim_weapon){
            .damage = def.damage,
            .range = def.range,
            .speed = def.speed,
            .blast_radius = def.blast_radius,
            .spread = vh_radians(def.spread),
            .turn_rate = vh_radians(def.turn_rate),
            .hull = def.hull,
            .has_versus = *vh_weapon_get_versus_name(sim->world, sim->ids.at[i], 0) != 0,
            .is_limited = def.energy > 0 || def.heat > 0 || def.magazine || def.lock_time > 0,
            .kind = def.kind,
            .inherits_velocity = def.inherits_velocity,
        };
    }
    return true;
}

/* The parts that a built ship has lost count as lost hull. */
static double disabled_hull_of(const vh_sim *sim, vh_id ship_class, const vh_class_def *def)
{
    vh_class_def original = {0};
    vh_id origin = 0;
    if (def->disabled_below > 0 && !vh_class_get_origin(sim->world, ship_class, &origin))
        vh_class_get(sim->world, origin, &original, sizeof original);
    return def->disabled_below * vh_max(def->hull, original.hull);
}

static bool read_classes(vh_sim *sim)
{
    if (!vhs_list(sim, VH_ID_CLASS) || !VH_EXTEND(&sim->allocator, sim->classes, listed_span(sim)))
        return false;
    for (uint32_t i = 0; i < sim->ids.count; i++) {
        vh_class_def def = {0};
        vh_class_get(sim->world, sim->ids.at[i], &def, sizeof def);
        sim->classes.at[vh_id_index(sim->ids.at[i])] = (sim_class){
            .max_speed = def.max_speed,
            .min_speed = def.min_speed,
            .boost_factor = def.boost_factor,
            .acceleration = def.acceleration,
            .strafe = def.strafe,
            .reverse = def.reverse < 0 ? def.strafe : def.reverse,
            .lateral = def.lateral < 0 ? def.strafe : def.lateral,
            .drag = def.drag,
            .has_forces = def.drag > 0 || def.reverse >= 0 || def.lateral >= 0,
            .turn_rate = vh_radians(def.turn_rate),
            .roll_rate = vh_radians(def.roll_rate),
            .turn_acceleration = vh_radians(def.turn_acceleration),
            .radius = def.radius,
            .half_length = def.length / 2,
            .mass = def.mass,
            .hull = def.hull,
            .shield = def.shield,
            .shield_regen = def.shield_regen,
            .shield_sides = def.shield_sides,
            .disabled_hull = disabled_hull_of(sim, sim->ids.at[i], &def),
            .cargo_space = def.cargo_space,
            .flight = def.flight,
            .hardpoint_count = def.hardpoint_count,
            .ports = (uint32_t)def.ports,
        };
    }
    return true;
}

bool vhs_read_catalogue(vh_sim *sim)
{
    return read_factions(sim) && read_weapons(sim) && read_classes(sim);
}
