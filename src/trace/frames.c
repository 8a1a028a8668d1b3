/* Frames: where everything is, and what each ship is doing. */
#include "trace/writer.h"

#include <math.h>

/* Seconds by which a sum of time steps may fall short of the multiple that it stands for. */
static const double TIME_ROUNDING = 1e-9;

static double frames_passed(const vh_trace *trace, double time)
{
    return (time + TIME_ROUNDING) * trace->frame_rate;
}

vh_switch vh_trace_frame_due(const vh_trace *trace, double time)
{
    return trace && frames_passed(trace, time) >= trace->next_frame;
}

static void put_ammo(vh_trace *trace, vh_id ship, vh_id ship_class)
{
    vh_class_def def = {0};
    vh_class_get(trace->world, ship_class, &def, sizeof def);
    size_t start = trace->out.length;
    bool limited = false;
    vht_text(&trace->out, ",\"ammo\":[");
    for (uint32_t i = 0; i < def.hardpoint_count; i++) {
        vh_hardpoint_state state = {.ammo = VH_UNLIMITED_AMMO};
        vh_world_get_hardpoint(trace->world, ship, i, &state, sizeof state);
        vht_next_item(&trace->out);
        if (state.ammo == VH_UNLIMITED_AMMO) {
            vht_text(&trace->out, "null");
        } else {
            vht_integer(&trace->out, "", (uint64_t)state.ammo);
            limited = true;
        }
    }
    vht_text(&trace->out, "]");
    if (!limited)
        trace->out.length = start;
}

static void put_ship_queue(vh_trace *trace, vh_id ship, const vh_ship_status *status)
{
    uint32_t count = status->order_count;
    vh_order *orders = count ? vht_room(&trace->orders, count * sizeof *orders) : NULL;
    if (orders &&
        vh_ship_read_orders(trace->world, ship, orders, count, sizeof *orders, &count) == VH_OK)
        vht_put_queue(trace, orders, count, status->repeats);
}

static void put_ship(vh_trace *trace, vh_id id, const vh_ship_def *ship, double throttle,
                     trace_throttles *engines)
{
    trace_buffer *out = &trace->out;
    vh_condition condition = {0};
    vh_ship_status status = {0};
    vh_world_get_condition(trace->world, id, &condition, sizeof condition);
    vh_ship_get_status(trace->world, id, &status, sizeof status);

    vht_name(trace, "{\"name\":", id);
    vht_position(trace, ",\"position\":", ship->position);
    vht_vector(trace, ",\"velocity\":", ship->velocity);
    vht_direction(trace, ",\"forward\":", ship->forward);
    vht_direction(trace, ",\"up\":", ship->up);
    vht_number(out, ",\"hull\":", condition.hull, AMOUNT_DECIMALS);
    vht_number(out, ",\"shield\":", condition.shield, AMOUNT_DECIMALS);
    vht_word(out, ",\"order\":", vh_order_name(status.order));
    vht_word(out, ",\"activity\":", vh_activity_name(status.activity));
    vht_name(trace, ",\"target\":", status.lock);
    vht_name(trace, ",\"docked\":", status.docked);
    vht_position(trace, ",\"goal\":", status.goal);
    vht_number(out, ",\"throttle\":", throttle, THROTTLE_DECIMALS);
    put_ammo(trace, id, ship->ship_class);
    vht_put_gauges(trace, id, ship->ship_class);
    put_ship_queue(trace, id, &status);
    vh_id squad = 0;
    if (vh_ship_get_squad(trace->world, id, &squad) == VH_OK && squad)
        vht_name(trace, ",\"squad\":", squad);
    vht_put_build(trace, id, ship->ship_class, engines);
    if (condition.cargo > 0)
        vht_number(out, ",\"cargo\":", condition.cargo, AMOUNT_DECIMALS);
    vht_text(out, "}");
}

static const vh_command *read_commands(vh_trace *trace, uint32_t *count)
{
    *count = 0;
    vh_world_read_commands(trace->world, NULL, 0, sizeof(vh_command), count);
    vh_command *commands = *count ? vht_room(&trace->commands, *count * sizeof *commands) : NULL;
    if (!commands ||
        vh_world_read_commands(trace->world, commands, *count, sizeof *commands, count) != VH_OK)
        *count = 0;
    return commands;
}

static void put_ships(vh_trace *trace)
{
    size_t count, written = 0;
    uint32_t command_count, next = 0;
    const vh_id *ships = vht_ids(trace, VH_ID_SHIP, &count);
    const vh_command *commands = read_commands(trace, &command_count);
    trace_throttles engines = vht_read_throttles(trace);
    vht_text(&trace->out, ",\"ships\":[");
    for (size_t i = 0; i < count; i++) {
        vh_ship_def ship = {0};
        vh_ship_get(trace->world, ships[i], &ship, sizeof ship);
        if (!ship.in_play)
            continue;
        /* Both lists rise by index, and not every ship has a command. */
        while (next < command_count && vh_id_index(commands[next].ship) < vh_id_index(ships[i]))
            next++;
        bool commanded = next < command_count && commands[next].ship == ships[i];
        vht_text(&trace->out, written++ ? "," : "");
        put_ship(trace, ships[i], &ship, commanded ? commands[next].throttle : 0, &engines);
        if (vht_drain(trace, TRACE_BLOCK) != VH_OK)
            return;
    }
    vht_text(&trace->out, "]");
}

static void put_objects(vh_trace *trace)
{
    size_t count, written = 0;
    const vh_id *objects = vht_ids(trace, VH_ID_OBJECT, &count);
    for (size_t i = 0; i < count; i++) {
        size_t start = trace->out.length;
        vht_name(trace, written ? "},{\"name\":" : ",\"objects\":[{\"name\":", objects[i]);
        if (vht_object_state(trace, objects[i]))
            written++;
        else
            trace->out.length = start;
    }
    vht_text(&trace->out, written ? "}]" : "");
}

static vh_trace_shot shot_at(const vh_trace_shot *shots, uint32_t index, uint32_t size)
{
    vh_trace_shot shot = {0};
    vht_read_struct(&shot, sizeof shot, (const char *)shots + (size_t)index * size, size);
    return shot;
}

static void put_shots(vh_trace *trace, const vh_trace_shot *shots, uint32_t count, uint32_t size)
{
    size_t written = 0;
    for (uint32_t i = 0; i < count; i++) {
        vh_trace_shot shot = shot_at(shots, i, size);
        if (vht_weapon_is(trace, shot.weapon, VH_WEAPON_PROJECTILE))
            continue;
        vht_integer(&trace->out, written++ ? "},{\"shot\":" : ",\"shots\":[{\"shot\":", shot.key);
        vht_name(trace, ",\"ship\":", shot.ship);
        vht_name(trace, ",\"faction\":", shot.faction);
        vht_name(trace, ",\"weapon\":", shot.weapon);
        vht_name(trace, ",\"target\":", shot.target);
        vht_position(trace, ",\"position\":", shot.position);
        vht_vector(trace, ",\"velocity\":", shot.velocity);
    }
    vht_text(&trace->out, written ? "}]" : "");
}

vh_status vh_trace_write_frame(vh_trace *trace, double time, const vh_trace_shot *shots,
                               uint32_t count, uint32_t size)
{
    vh_status status = vht_check_open(trace);
    if (status != VH_OK)
        return status;
    if (!vht_is_time(time))
        return vht_refuse(trace, "a frame's time must be from 0 to 1e12");
    if (count && (!shots || size < offsetof(vh_trace_shot, velocity)))
        return vht_refuse(trace, "the shots are null, or their size is too small");
    for (uint32_t i = 0; i < count; i++) {
        vh_trace_shot shot = shot_at(shots, i, size);
        if (!vht_is_finite(shot.position) || !vht_is_finite(shot.velocity))
            return vht_refuse(trace, "a shot's position or velocity is not finite");
    }

    vht_catch_up(trace, time);
    vht_write_commander_decisions(trace, time);
    vht_write_squad_decisions(trace, time);
    vht_begin_line(trace, "frame", time);
    vht_put_space(trace);
    vht_put_objectives(trace);
    put_ships(trace);
    vht_put_squads(trace);
    vht_put_tasks(trace);
    put_objects(trace);
    put_shots(trace, shots, count, size);
    vht_put_shapes(trace);
    vht_text(&trace->out, "}\n");
    trace->next_frame = floor(frames_passed(trace, trace->time)) + 1;
    return vht_drain(trace, TRACE_BLOCK);
}
