/* What exists in the world: all of it in the header, and later changes in `defined` events. */
#include "trace/writer.h"

/* As many as the least useful weight, the inverse of VH_MAX_WEIGHT, needs. */
enum { WEIGHT_DECIMALS = 6 };

static void put_amount(vh_trace *trace, const char *before, double value)
{
    vht_number(&trace->out, before, value, AMOUNT_DECIMALS);
}

static void put_length(vh_trace *trace, const char *before, double value)
{
    vht_number(&trace->out, before, value, trace->length_decimals);
}

static void put_field_value(vh_trace *trace, const vh_field_info *field, const void *member)
{
    trace_buffer *out = &trace->out;
    /* A length has as many decimals as the world's scale needs, and its square more. */
    int decimals = strstr(field->unit, "units^")  ? TRACE_MAX_DECIMALS
                   : strstr(field->unit, "units") ? trace->length_decimals
                                                  : AMOUNT_DECIMALS;
    if (field->type == VH_TYPE_SWITCH)
        vht_boolean(out, ":", *(const vh_switch *)member);
    else if (field->type == VH_TYPE_CHOICE)
        vht_word(out, ":", field->words[*(const uint32_t *)member]);
    else if (field->type == VH_TYPE_COUNT)
        vht_integer(out, ":", *(const uint32_t *)member);
    else if (field->flags & VH_FIELD_UNLIMITED && *(const int32_t *)member < 0)
        vht_text(out, ":null");
    else if (field->type == VH_TYPE_INTEGER)
        vht_number(out, ":", *(const int32_t *)member, 0);
    else if (field->type == VH_TYPE_NUMBER || field->type == VH_TYPE_DISTANCE)
        vht_number(out, ":", *(const double *)member, decimals);
    else if (field->type == VH_TYPE_OFFSET)
        vht_triple(out, ":", *(const vh_vec3 *)member, decimals);
    else if (field->type == VH_TYPE_ID)
        vht_name(trace, ":", *(const vh_id *)member);
    else if (field->type == VH_TYPE_TAG)
        vht_integer(out, ":", *(const uint64_t *)member);
    else
        vht_vector(trace, ":", *(const vh_vec3 *)member);
}

static void put_field(vh_trace *trace, const vh_field_info *field, const void *def)
{
    vht_next_item(&trace->out);
    vht_string(&trace->out, "", field->name);
    put_field_value(trace, field, (const char *)def + field->offset);
}

/* Writes each field that a scenario could give. */
static void put_fields(vh_trace *trace, uint32_t table, const void *def)
{
    vh_field_info field;
    for (uint32_t i = 0; vh_field_describe(table, i, &field, sizeof field) == VH_OK; i++)
        if (!(field.flags & VH_FIELD_API_ONLY))
            put_field(trace, &field, def);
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
    put_fields(trace, VH_TABLE_WEAPON, &def);
    const char *what;
    uint32_t count = 0;
    for (; *(what = vh_weapon_get_versus_name(trace->world, id, count)); count++) {
        double factor = 1;
        vh_weapon_get_versus(trace->world, id, what, &factor);
        vht_string(&trace->out, count ? "," : ",\"versus\":{", what);
        vht_number(&trace->out, ":", factor, WEIGHT_DECIMALS);
    }
    vht_text(&trace->out, count ? "}" : "");
}

static void describe_part(vh_trace *trace, vh_id id)
{
    vh_part_def def = {0};
    vh_part_get(trace->world, id, &def, sizeof def);
    put_fields(trace, VH_TABLE_PART, &def);
    vht_integer(&trace->out, ",\"size\":[", def.along);
    vht_integer(&trace->out, ",", def.across);
    vht_text(&trace->out, "]");
}

static void describe_hardpoint(vh_trace *trace, vh_id ship_class, uint32_t index)
{
    vh_hardpoint_def def = {0};
    vh_class_get_hardpoint(trace->world, ship_class, index, &def, sizeof def);
    vht_next_item(&trace->out);
    vht_text(&trace->out, "{");
    put_fields(trace, VH_TABLE_HARDPOINT, &def);
    vht_text(&trace->out, "}");
}

static void describe_class(vh_trace *trace, vh_id id)
{
    vh_class_def def = {0};
    vh_class_get(trace->world, id, &def, sizeof def);
    put_fields(trace, VH_TABLE_CLASS, &def);
    if (def.boost_duration > 0) {
        put_amount(trace, ",\"boost\":{\"factor\":", def.boost_factor);
        put_amount(trace, ",\"duration\":", def.boost_duration);
        put_amount(trace, ",\"recharge\":", def.boost_recharge);
        vht_text(&trace->out, "}");
    }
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

/* Fields that are added to vh_object_def come after `spare`. Each is written only where it is not
 * the default, since objects are many, and so that adding one changes no battle's events. */
static void put_added_object_fields(vh_trace *trace, const vh_object_def *def)
{
    vh_object_def defaults;
    vh_object_def_init(&defaults, sizeof defaults);
    vh_field_info field;
    for (uint32_t i = 0; vh_field_describe(VH_TABLE_OBJECT, i, &field, sizeof field) == VH_OK;
         i++) {
        if (field.offset < offsetof(vh_object_def, spare) || field.flags & VH_FIELD_API_ONLY)
            continue;
        size_t start = trace->out.length;
        put_field(trace, &field, &defaults);
        uint64_t if_default = vht_digest(&trace->out, start);
        trace->out.length = start;
        put_field(trace, &field, def);
        if (vht_digest(&trace->out, start) == if_default)
            trace->out.length = start;
    }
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
    put_added_object_fields(trace, &def);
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
    vh_object_def def = {0};
    vh_object_get(trace->world, object, &def, sizeof def);
    vh_world_get_body(trace->world, object, &body, sizeof body);
    vh_world_get_condition(trace->world, object, &condition, sizeof condition);
    size_t start = trace->out.length;
    vht_position(trace, ",\"position\":", body.position);
    vht_vector(trace, ",\"velocity\":", body.velocity);
    if (def.size.x > 0) {
        vht_direction(trace, ",\"forward\":", body.forward);
        vht_direction(trace, ",\"up\":", body.up);
    }
    put_amount(trace, ",\"hull\":", condition.hull);
    put_amount(trace, ",\"cargo\":", condition.cargo);
    trace_label *label = vht_find_label(&trace->labels, object);
    return label && differs(trace, start, &label->state);
}

/* These two write nothing for an owner that has none of its own. */
static void put_tags(vh_trace *trace, vh_id owner)
{
    const char *tag;
    uint32_t count = 0;
    for (; *(tag = vh_world_own_tag(trace->world, owner, count)); count++)
        vht_string(&trace->out, count ? "," : ",\"tags\":[", tag);
    vht_text(&trace->out, count ? "]" : "");
}

static void put_priorities(vh_trace *trace, vh_id scope)
{
    const char *tag;
    uint32_t count = 0;
    for (; *(tag = vh_priority_get_tag(trace->world, scope, count)); count++) {
        double weight = 1;
        vh_priority_get(trace->world, scope, tag, &weight);
        vht_string(&trace->out, count ? "," : ",\"priorities\":{", tag);
        vht_number(&trace->out, ":", weight, WEIGHT_DECIMALS);
    }
    vht_text(&trace->out, count ? "}" : "");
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
    put_tags(trace, id);
    put_priorities(trace, id);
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
    vht_put_space(trace);
    vht_put_objectives(trace);
    put_priorities(trace, 0);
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
