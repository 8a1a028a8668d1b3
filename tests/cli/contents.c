/* Reads ships, orders, settings and statistics into JSON, for comparison with a record. */
#include "contents.h"

#include "voidhelm/voidhelm.h"

/* More than any list of any fixture holds. */
enum { MAX_ITEMS = 256 };

static json_t *vector_json(vh_vec3 vector)
{
    return json_pack("[fff]", vector.x, vector.y, vector.z);
}

static json_t *whole_json(uint64_t number)
{
    return json_integer((json_int_t)number);
}

#define JSON_OF(value)                                                                             \
    _Generic(value, vh_vec3                                                                        \
             : vector_json, double                                                                 \
             : json_real, int32_t                                                                  \
             : json_integer, default                                                               \
             : whole_json)(value)
#define PUT(object, record, member) json_object_set_new(object, #member, JSON_OF((record).member))

static json_t *settings_of(vh_world *world, vh_id scope)
{
    json_t *out = json_object();
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        vh_setting_info info;
        double value;
        vh_setting_describe(i, &info, sizeof info);
        if (vh_setting_get(world, scope, info.name, &value) == VH_OK)
            json_object_set_new(out, info.name, json_real(value));
    }
    return out;
}

static json_t *waypoints_json(const vh_waypoint *points, uint32_t count)
{
    json_t *out = json_array();
    for (uint32_t i = 0; i < count && i < MAX_ITEMS; i++)
        json_array_append_new(
            out, json_pack("[Io]", (json_int_t)points[i].id, vector_json(points[i].position)));
    return out;
}

static json_t *order_json(vh_world *world, vh_id ship, uint32_t index, vh_order order)
{
    json_t *out = json_object();
    PUT(out, order, kind);
    PUT(out, order, code);
    PUT(out, order, duration);
    PUT(out, order, speed);
    PUT(out, order, target);
    PUT(out, order, position);
    PUT(out, order, radius);
    PUT(out, order, heading);
    PUT(out, order, distance);
    PUT(out, order, angle);
    PUT(out, order, period);
    PUT(out, order, eccentricity);
    PUT(out, order, periapsis);
    PUT(out, order, inclination);
    PUT(out, order, leave_chance);
    vh_waypoint path[MAX_ITEMS];
    uint32_t count = 0;
    vh_ship_read_path(world, ship, index, path, MAX_ITEMS, sizeof *path, &count);
    json_object_set_new(out, "path", waypoints_json(path, count));
    return out;
}

static json_t *orders_of(vh_world *world, vh_id ship)
{
    json_t *out = json_array();
    vh_order orders[MAX_ITEMS];
    uint32_t count = 0;
    vh_ship_read_orders(world, ship, orders, MAX_ITEMS, sizeof *orders, &count);
    for (uint32_t i = 0; i < count && i < MAX_ITEMS; i++)
        json_array_append_new(out, order_json(world, ship, i, orders[i]));
    return out;
}

static json_t *decisions_of(vh_world *world, vh_id ship)
{
    json_t *out = json_object();
    for (uint32_t topic = 0; topic < vh_topic_count(); topic++) {
        vh_decision made = {0};
        if (vh_ship_get_decision(world, ship, topic, &made, sizeof made) == VH_OK && made.reason)
            json_object_set_new(out, vh_topic_name(topic),
                                json_pack("[ifIIfff]", (int)made.reason, made.time,
                                          (json_int_t)made.subject, (json_int_t)made.other,
                                          made.values[0], made.values[1], made.values[2]));
    }
    return out;
}

static json_t *hardpoints_of(vh_world *world, vh_id ship)
{
    json_t *out = json_array();
    vh_hardpoint_state state;
    for (uint32_t i = 0; vh_world_get_hardpoint(world, ship, i, &state, sizeof state) == VH_OK; i++)
        json_array_append_new(out, json_pack("[if]", state.ammo, state.ready_in));
    return out;
}

static json_t *layout_of(vh_world *world, vh_id ship)
{
    json_t *out = json_array();
    vh_placement parts[MAX_ITEMS];
    uint32_t count = 0;
    vh_world_read_layout(world, ship, parts, MAX_ITEMS, sizeof *parts, &count);
    for (uint32_t i = 0; i < count && i < MAX_ITEMS; i++)
        json_array_append_new(out, json_pack("[Iiii]", (json_int_t)parts[i].part, parts[i].x,
                                             parts[i].y, (int)parts[i].facing));
    return out;
}

static void put_navigation(json_t *out, vh_world *world, vh_id ship)
{
    vh_waypoint points[MAX_ITEMS];
    uint32_t count = 0;
    vh_ship_read_route(world, ship, points, MAX_ITEMS, sizeof *points, &count);
    json_object_set_new(out, "route", waypoints_json(points, count));
    vh_ship_read_trail(world, ship, points, MAX_ITEMS, sizeof *points, &count);
    json_object_set_new(out, "trail", waypoints_json(points, count));
}

static json_t *ship_json(vh_world *world, vh_id id)
{
    vh_ship_def def = {0};
    vh_body body = {0};
    vh_condition condition = {0};
    vh_ship_status status = {0};
    vh_ship_get(world, id, &def, sizeof def);
    vh_world_get_body(world, id, &body, sizeof body);
    vh_world_get_condition(world, id, &condition, sizeof condition);
    vh_ship_get_status(world, id, &status, sizeof status);
    json_t *out = json_pack("{so so so so so}", "settings", settings_of(world, id), "orders",
                            orders_of(world, id), "decisions", decisions_of(world, id),
                            "hardpoints", hardpoints_of(world, id), "layout", layout_of(world, id));
    PUT(out, def, ship_class);
    PUT(out, def, faction);
    PUT(out, def, in_play);
    PUT(out, body, id);
    PUT(out, body, position);
    PUT(out, body, velocity);
    PUT(out, body, forward);
    PUT(out, body, up);
    PUT(out, body, spin);
    PUT(out, condition, hull);
    PUT(out, condition, shield);
    PUT(out, condition, cargo);
    PUT(out, status, lock);
    PUT(out, status, activity);
    PUT(out, status, flank);
    PUT(out, status, goal);
    PUT(out, status, docked);
    PUT(out, status, carrier);
    PUT(out, status, reaction);
    PUT(out, status, repeats);
    put_navigation(out, world, id);
    return out;
}

static json_t *class_json(vh_world *world, vh_id id)
{
    vh_class_def def = {0};
    vh_class_get(world, id, &def, sizeof def);
    json_t *out = json_pack("{so}", "settings", settings_of(world, id));
    PUT(out, def, pursuit_class);
    PUT(out, def, flight);
    PUT(out, def, drone);
    PUT(out, def, ports);
    PUT(out, def, radius);
    PUT(out, def, length);
    PUT(out, def, mass);
    PUT(out, def, hull);
    PUT(out, def, shield);
    PUT(out, def, shield_regen);
    PUT(out, def, max_speed);
    PUT(out, def, acceleration);
    PUT(out, def, strafe);
    PUT(out, def, turn_rate);
    PUT(out, def, roll_rate);
    PUT(out, def, turn_acceleration);
    PUT(out, def, sensor_range);
    PUT(out, def, cargo_space);
    PUT(out, def, hardpoint_count);
    return out;
}

static json_t *object_json(vh_world *world, vh_id id)
{
    vh_object_def def = {0};
    vh_object_get(world, id, &def, sizeof def);
    json_t *out = json_object();
    PUT(out, def, kind);
    PUT(out, def, ports);
    PUT(out, def, faction);
    PUT(out, def, armament);
    PUT(out, def, part);
    PUT(out, def, position);
    PUT(out, def, velocity);
    PUT(out, def, radius);
    PUT(out, def, hull);
    PUT(out, def, cargo);
    return out;
}

static json_t *by_name(vh_world *world, uint32_t kind, json_t *(*describe)(vh_world *, vh_id))
{
    json_t *out = json_object();
    vh_id ids[MAX_ITEMS];
    uint32_t count = 0;
    vh_world_list(world, kind, ids, MAX_ITEMS, &count);
    for (uint32_t i = 0; i < count && i < MAX_ITEMS; i++)
        json_object_set_new(out, vh_world_name(world, ids[i]), describe(world, ids[i]));
    return out;
}

static json_t *stats_of(vh_sim *sim, uint32_t by)
{
    json_t *out = json_array();
    vh_sim_stats rows[MAX_ITEMS];
    uint32_t count = 0;
    vh_sim_read_stats(sim, by, rows, MAX_ITEMS, sizeof *rows, &count);
    for (uint32_t i = 0; i < count && i < MAX_ITEMS; i++) {
        json_t *row = json_object();
        PUT(row, rows[i], faction);
        PUT(row, rows[i], ship_class);
        PUT(row, rows[i], weapon);
        PUT(row, rows[i], ships);
        PUT(row, rows[i], survivors);
        PUT(row, rows[i], escaped);
        PUT(row, rows[i], losses);
        PUT(row, rows[i], kills);
        PUT(row, rows[i], shots);
        PUT(row, rows[i], hits);
        PUT(row, rows[i], friendly_hits);
        PUT(row, rows[i], damage_dealt);
        PUT(row, rows[i], damage_taken);
        json_array_append_new(out, row);
    }
    return out;
}

static json_t *rules_of(vh_sim *sim)
{
    vh_sim_def rules = {0};
    vh_sim_get(sim, &rules, sizeof rules);
    json_t *out = json_object();
    PUT(out, rules, tick_rate);
    PUT(out, rules, duration);
    PUT(out, rules, stalemate);
    PUT(out, rules, collision_damage);
    PUT(out, rules, until);
    PUT(out, rules, collisions);
    PUT(out, rules, until_target);
    PUT(out, rules, repair_rate);
    PUT(out, rules, rearm_time);
    PUT(out, rules, wreck_time);
    return out;
}

json_t *contents_of(vh_sim *sim)
{
    vh_world *world = vh_sim_world(sim);
    return json_pack(
        "{sf so so so so so so s[ooo]}", "time", vh_sim_time(sim), "rules", rules_of(sim),
        "settings", settings_of(world, 0), "factions", by_name(world, VH_ID_FACTION, settings_of),
        "classes", by_name(world, VH_ID_CLASS, class_json), "objects",
        by_name(world, VH_ID_OBJECT, object_json), "ships", by_name(world, VH_ID_SHIP, ship_json),
        "stats", stats_of(sim, VH_STATS_BY_FACTION), stats_of(sim, VH_STATS_BY_CLASS),
        stats_of(sim, VH_STATS_BY_WEAPON));
}
