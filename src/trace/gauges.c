/* What a frame says of a ship's energy, heat, boost, shield sides and magazines. */
#include "trace/writer.h"

static void put_gauge(vh_trace *trace, const char *before, double value)
{
    vht_number(&trace->out, before, value, AMOUNT_DECIMALS);
}

static void put_shield_sides(vh_trace *trace, const vh_gauges *gauges, uint32_t sides)
{
    put_gauge(trace, ",\"shield_sides\":[", gauges->shield_port);
    put_gauge(trace, ",", gauges->shield_starboard);
    if (sides > 2) {
        put_gauge(trace, ",", gauges->shield_fore);
        put_gauge(trace, ",", gauges->shield_aft);
    }
    vht_text(&trace->out, "]");
}

static bool has_magazine(const vh_trace *trace, vh_id ship_class, uint32_t index)
{
    vh_hardpoint_def hardpoint = {0};
    vh_weapon_def weapon = {0};
    vh_class_get_hardpoint(trace->world, ship_class, index, &hardpoint, sizeof hardpoint);
    vh_weapon_get(trace->world, hardpoint.weapon, &weapon, sizeof weapon);
    return weapon.magazine > 0;
}

static void put_magazines(vh_trace *trace, vh_id ship, vh_id ship_class, uint32_t hardpoints)
{
    size_t start = trace->out.length;
    bool has_any = false;
    vht_text(&trace->out, ",\"loaded\":[");
    for (uint32_t i = 0; i < hardpoints; i++) {
        vh_player_aim aim = {.ship = ship, .hardpoint = i};
        vh_shot_check check;
        vht_next_item(&trace->out);
        if (has_magazine(trace, ship_class, i) &&
            vh_ship_check_shot(trace->world, &aim, sizeof aim, &check, sizeof check) == VH_OK) {
            vht_integer(&trace->out, "", check.loaded);
            has_any = true;
        } else {
            vht_text(&trace->out, "null");
        }
    }
    vht_text(&trace->out, "]");
    if (!has_any)
        trace->out.length = start;
}

void vht_put_gauges(vh_trace *trace, vh_id ship, vh_id ship_class)
{
    vh_class_def def = {0};
    vh_gauges gauges = {0};
    vh_class_get(trace->world, ship_class, &def, sizeof def);
    vh_world_get_gauges(trace->world, ship, &gauges, sizeof gauges);
    if (gauges.given & VH_GAUGE_ENERGY)
        put_gauge(trace, ",\"energy\":", gauges.energy);
    if (gauges.given & VH_GAUGE_HEAT)
        put_gauge(trace, ",\"heat\":", gauges.heat);
    if (gauges.given & VH_GAUGE_BOOST)
        put_gauge(trace, ",\"boost\":", gauges.boost);
    if (gauges.given & VH_GAUGE_SHIELD_SIDES)
        put_shield_sides(trace, &gauges, def.shield_sides);
    put_magazines(trace, ship, ship_class, def.hardpoint_count);
    if (gauges.is_overheated)
        vht_text(&trace->out, ",\"overheated\":true");
    if (vh_ship_is_boosting(trace->world, ship))
        vht_text(&trace->out, ",\"boosting\":true");
}
