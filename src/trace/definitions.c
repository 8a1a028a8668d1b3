/* What exists in the world: all of it in the header, and later changes in `defined` events. */
#include "trace/writer.h"

static void put_amount(vh_trace *trace, const char *before, double value)
{
    vht_number(&trace->out, before, value, AMOUNT_DECIMALS);
}

static void put_length(vh_trace *trace, const char *before, double value)
{
    vht_number(&trace->out, before, value, trace->length_decimals);
}

static void put_related(vh_trace *trace, const char *before, vh_id faction, uint32_t wanted)
{
    size_t count;
    const vh_id *others = vht_ids(trace, VH_ID_FACTION, &count);
    vht_text(&trace->out, before);
    for (size_t i = 0; i < count; i++) {
        uint32_t relation = VH_NEUTRAL;
        vh_faction_get_relation(trace->world, faction, others[i], &relation);
        if (relation == wanted && others[i] != faction) {
            vht_next_item(&trace->out);
            vht_name(trace, "", others[i]);
        }
    }
    vht_text(&trace->out, "]");
}

static void describe_faction(vh_trace *trace, vh_id id)
{
    put_related(trace, ",\"enemies\":[", id, VH_ENEMY);
    put_related(trace, ",\"friends\":[", id, VH_FRIEND);
}

static void describe_weapon(vh_trace *trace, vh_id id)
{
    vh_weapon_def def = {0};
    vh_weapon_get(trace->world, id, &def, sizeof def);
    vht_string(&trace->out, ",\"kind\":",
               def.kind == VH_WEAPON_BEAM     ? "beam"
               : def.kind == VH_WEAPON_GUIDED ? "guided"
                                              : "projectile");
    put_amount(trace, ",\"damage\":", def.damage);
    put_amount(trace, ",\"reload\":", def.reload);
    put_length(trace, ",\"range\":", def.range);
    put_length(trace, ",\"speed\":", def.speed);
    put_amount(trace, ",\"spread\":", def.spread);
    put_amount(trace, ",\"turn_rate\":", def.turn_rate);
    put_length(trace, ",\"blast_radius\":", def.blast_radius);
    if (def.ammo == VH_UNLIMITED_AMMO)
        vht_text(&trace->out, ",\"ammo\":null");
    else
        vht_integer(&trace->out, ",\"ammo\":", (uint64_t)def.ammo);
    vht_boolean(&trace->out, ",\"point_defence\":", def.point_defence);
}

static void describe_part(vh_trace *trace, vh_id id)
{
    vh_part_def def = {0};
    vh_part_get(trace->world, id, &def, sizeof def);
    vht_word(&trace->out, ",\"role\":", vh_role_name(def.role));
    vht_integer(&trace->out, ",\"size\":[", def.along);
    vht_integer(&trace->out, ",", def.across);
    put_amount(trace, "],\"mass\":", def.mass);
    put_amount(trace, ",\"hull\":", def.hull);
    put_length(trace, ",\"thrust\":", def.thrust);
    vht_number(&trace->out, ",\"torque\":", def.torque, TRACE_MAX_DECIMALS);
    vht_name(trace, ",\"weapon\":", def.weapon);
    put_amount(trace, ",\"arc\":", def.arc);
}

static void describe_hardpoint(vh_trace *trace, vh_id ship_class, uint32_t index)
{
    vh_hardpoint_def def = {0};
    vh_class_get_hardpoint(trace->world, ship_class, index, &def, sizeof def);
    vht_next_item(&trace->out);
    vht_name(trace, "{\"weapon\":", def.weapon);
    vht_triple(&trace->out, ",\"position\":", def.position, trace->length_decimals);
    put_amount(trace, ",\"facing\":", def.facing);
    put_amount(trace, ",\"elevation\":", def.elevation);
    put_amount(trace, ",\"arc\":", def.arc);
    vht_boolean(&trace->out, ",\"secondary\":", def.secondary);
    vht_text(&trace->out, "}");
}

static void describe_class(vh_trace *trace, vh_id id)
{
    static const char *const pursuits[] = {"fighter", "bomber", "capital", "utility"};
    static const char *const flights[] = {"inertial", "naval", "built"};
    vh_class_def def = {0};
    vh_class_get(trace->world, id, &def, sizeof def);
    vht_word(&trace->out, ",\"pursuit_class\":",
             def.pursuit_class <= VH_PURSUIT_UTILITY ? pursuits[def.pursuit_class] : NULL);
    vht_word(&trace->out,
             ",\"flight\":", def.flight <= VH_FLIGHT_BUILT ? flights[def.flight] : NULL);
    vht_boolean(&trace->out, ",\"drone\":", def.drone);
    put_length(trace, ",\"radius\":", def.radius);
    put_length(trace, ",\"length\":", def.length);
    put_amount(trace, ",\"hull\":", def.hull);
    put_amount(trace, ",\"shield\":", def.shield);
    put_length(trace, ",\"max_speed\":", def.max_speed);
    put_length(trace, ",\"acceleration\":", def.acceleration);
    put_amount(trace, ",\"turn_rate\":", def.turn_rate);
    put_length(trace, ",\"sensor_range\":", def.sensor_range);
    put_amount(trace, ",\"cargo_space\":", def.cargo_space);
    vht_integer(&trace->out, ",\"ports\":", def.ports);
    vht_text(&trace->out, ",\"hardpoints\":[");
    for (uint32_t i = 0; i < def.hardpoint_count; i++)
        describe_hardpoint(trace, id, i);
    vht_text(&trace->out, "]");
    vht_put_layout(trace, id);
}

static void describe_ship(vh_trace *trace, vh_id id)
{
    vh_ship_def def = {0};
    vh_ship_get(trace->world, id, &def, sizeof def);
    vht_name(trace, ",\"class\":", vht_origin(trace, def.ship_class));
    vht_name(trace, ",\"faction\":", def.faction);
}

static void describe_object(vh_trace *trace, vh_id id)
{
    vh_object_def def = {0};
    vh_object_get(trace->world, id, &def, sizeof def);
    vht_word(&trace->out, ",\"kind\":", vh_object_kind_name(def.kind));
    vht_name(trace, ",\"faction\":", def.faction);
    vht_name(trace, ",\"armament\":", def.armament);
    if (def.kind == VH_OBJECT_SCRAP)
        vht_name(trace, ",\"part\":", def.part);
    put_length(trace, ",\"radius\":", def.radius);
    put_amount(trace, ",\"max_hull\":", def.hull);
}

/* Notes the digest of the text since `start`, and returns whether it is another than before. */
static bool differs(const vh_trace *trace, size_t start, uint64_t *noted)
{
    uint64_t before = *noted;
    *noted = vht_digest(&trace->out, start) | 1;
    return *noted != before;
}

bool vht_object_state(vh_trace *trace, vh_id object)
{
    vh_body body = {0};
    vh_condition condition = {0};
    vh_world_get_body(trace->world, object, &body, sizeof body);
    vh_world_get_condition(trace->world, object, &condition, sizeof condition);
    size_t start = trace->out.length;
    vht_vector(trace, ",\"position\":", body.position);
    vht_vector(trace, ",\"velocity\":", body.velocity);
    put_amount(trace, ",\"hull\":", condition.hull);
    put_amount(trace, ",\"cargo\":", condition.cargo);
    trace_label *label = vht_find_label(&trace->labels, object);
    return label && differs(trace, start, &label->state);
}

typedef struct section {
    uint32_t kind;
    const char *opening;
    void (*describe)(vh_trace *trace, vh_id id);
} section;

/* Each refers only to those before it. */
static const section sections[] = {{VH_ID_FACTION, ",\"factions\":[", describe_faction},
                                   {VH_ID_WEAPON, ",\"weapons\":[", describe_weapon},
                                   {VH_ID_PART, ",\"parts\":[", describe_part},
                                   {VH_ID_CLASS, ",\"classes\":[", describe_class},
                                   {VH_ID_SHIP, ",\"ships\":[", describe_ship},
                                   {VH_ID_OBJECT, ",\"objects\":[", describe_object}};

static void list_ids(vh_trace *trace, uint32_t kind)
{
    trace_buffer *list = &trace->ids[kind];
    uint32_t count = 0;
    vh_world_list(trace->world, kind, NULL, 0, &count);
    list->length = 0;
    vh_id *ids = count ? vht_room(list, count * sizeof *ids) : NULL;
    if (ids && vh_world_list(trace->world, kind, ids, count, &count) == VH_OK)
        list->length = count * sizeof *ids;
}

/* The world does not say what changed, so the entry is composed, and taken back if it is old. */
static bool put_if_changed(vh_trace *trace, const section *part, vh_id id)
{
    if (part->kind == VH_ID_CLASS && vht_origin(trace, id) != id)
        return false;
    size_t before = trace->out.length;
    vht_next_item(&trace->out);
    size_t start = trace->out.length;
    vht_name(trace, "{\"name\":", id);
    part->describe(trace, id);
    trace_label *label = vht_find_label(&trace->labels, id);
    if (!label || !differs(trace, start, &label->definition)) {
        trace->out.length = before;
        return false;
    }
    if (part->kind == VH_ID_OBJECT)
        vht_object_state(trace, id);
    vht_text(&trace->out, "}");
    return true;
}

/* Ends a line with the six lists, and returns whether any has an entry. */
static bool put_changes(vh_trace *trace)
{
    bool any = false;
    trace->revision = vh_world_revision(trace->world);
    for (size_t s = 0; s < sizeof sections / sizeof *sections; s++) {
        size_t count;
        list_ids(trace, sections[s].kind);
        const vh_id *ids = vht_ids(trace, sections[s].kind, &count);
        vht_text(&trace->out, sections[s].opening);
        for (size_t i = 0; i < count; i++)
            any |= put_if_changed(trace, &sections[s], ids[i]);
        vht_text(&trace->out, "]");
    }
    vht_text(&trace->out, "}\n");
    return any;
}

void vht_write_header(vh_trace *trace, const char *name)
{
    trace_buffer *out = &trace->out;
    vht_integer(out, "{\"type\":\"header\",\"format\":", VH_TRACE_FORMAT);
    vht_string(out, ",\"version\":", vh_version());
    vht_integer(out, ",\"behaviour_version\":", vh_behaviour_version());
    vht_word(out, ",\"name\":", name);
    /* As a string, since many readers hold only 53 bits of a number. */
    vht_integer(out, ",\"seed\":\"", trace->world_def.seed);
    vht_integer(out, "\",\"dimensions\":", trace->world_def.dimensions);
    vht_number(out, ",\"length_scale\":", trace->world_def.length_scale, TRACE_MAX_DECIMALS);
    put_length(trace, ",\"light_second\":", trace->world_def.light_second);
    vht_number(out, ",\"cell_size\":", trace->world_def.cell_size, TRACE_MAX_DECIMALS);
    vht_number(out, ",\"frame_rate\":", trace->frame_rate, TRACE_MAX_DECIMALS);
    put_changes(trace);
}

/* Frames list every ship but only changed objects, so an object's going has to be said. */
static void write_removals(vh_trace *trace, double time)
{
    size_t count;
    const vh_id *objects = vht_ids(trace, VH_ID_OBJECT, &count);
    for (size_t i = 0; i < count; i++) {
        const trace_label *label = vht_find_label(&trace->labels, objects[i]);
        if (label && !label->destroyed && !vh_world_has(trace->world, objects[i])) {
            vht_begin_event(trace, "removed", time, objects[i]);
            vht_text(&trace->out, "}\n");
        }
    }
}

void vht_catch_up(vh_trace *trace, double time)
{
    if (trace->revision == vh_world_revision(trace->world))
        return;
    write_removals(trace, time);
    size_t start = trace->out.length;
    vht_begin_event(trace, "defined", time, 0);
    if (!put_changes(trace))
        trace->out.length = start;
}
