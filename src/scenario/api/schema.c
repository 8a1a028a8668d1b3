/* The JSON Schema of a scenario, made from the tables by which the reader goes. */
#include "scenario/populate/strategy.h"
#include "scenario/read/number.h"
#include "scenario/read/reader.h"

#include <stdlib.h>
#include <string.h>

/* YAML versions differ on whether 1e3 and 1_000 are numbers or text; the reader takes both. */
#define NUMERAL "^[-+]?([0-9][0-9_]*[.]?[0-9_]*|[.][0-9][0-9_]*)([eE][-+]?[0-9]+)?"

typedef struct writer {
    char *text;
    uint32_t length, capacity;
    char last;
} writer;

static void put_char(writer *w, char c)
{
    if (w->length + 1 < w->capacity)
        w->text[w->length] = c;
    w->length++;
    w->last = c;
}

/* An apostrophe in `json` stands for a double quote, which keeps this file legible. */
static void put(writer *w, const char *json)
{
    for (; *json; json++)
        put_char(w, (char)(*json == '\'' ? '"' : *json));
}

/* Starts an item or a member, after a comma unless it is the first. */
static void next(writer *w, const char *json)
{
    if (!strchr("{[:", w->last))
        put_char(w, ',');
    put(w, json);
}

static void put_escaped(writer *w, const char *text)
{
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            put_char(w, '\\');
        put_char(w, *text);
    }
}

static void next_text(writer *w, const char *text)
{
    next(w, "'");
    put_escaped(w, text);
    put(w, "'");
}

static void next_number(writer *w, const char *member, double value)
{
    next(w, member);
    put(w, vhr_numeral_of(value).text);
}

static void open_member(writer *w, const char *name)
{
    next_text(w, name);
    put(w, ":{");
}

static void describe(writer *w, const char *meaning, const char *unit)
{
    next(w, "'description':'");
    put_escaped(w, meaning);
    put(w, w->last == '.' ? "" : ".");
    put(w, *unit ? " Unit: " : "");
    put_escaped(w, unit);
    put(w, *unit ? ".'" : "'");
}

/* The defaults of the top level are the library's, for a world and a simulator. */
static double default_in_header(const vhr_key *key)
{
    vhr_header header;
    vhr_header_init(&header);
    const void *value = (const char *)&header + key->offset;
    switch (key->type) {
    case VHR_NUMBER:
        return *(const double *)value;
    case VHR_SEED:
        return (double)*(const uint64_t *)value;
    case VHR_WHOLE:
    case VHR_SWITCH:
        return *(const uint32_t *)value;
    default:
        return key->table_id == VHR_UNTIL_TABLE ? header.rules.until : 0;
    }
}

static double default_of(const vhr_table *table, const vhr_key *key)
{
    if (table->id == VHR_SHIPWRIGHT_TABLE && !strcmp(key->name, "max_parts"))
        return vhr_draw_strategy(NULL, 0, 0).max_parts;
    return table->id == VHR_SCENARIO_TABLE ? default_in_header(key) : key->default_value;
}

/* A number out of range stands for "not given", and is no default that a file could write. */
static void put_default(writer *w, const vhr_key *key, double value)
{
    vhr_type type = key->type;
    bool is_number = type <= VHR_SEED;
    if (key->flags & (VHR_REQUIRED | VHR_NO_DEFAULT) || key->only_for)
        return;
    if (type == VHR_AMMO && value == VH_UNLIMITED_AMMO) {
        next(w, "'default':'unlimited'");
    } else if (is_number && (key->flags & VHR_POSITIVE ? value > 0 : value >= key->minimum)) {
        next_number(w, "'default':", value);
    } else if (type == VHR_SWITCH) {
        next(w, value != 0 ? "'default':true" : "'default':false");
    } else if (type == VHR_CHOICE || key->table_id == VHR_UNTIL_TABLE) {
        next(w, "'default':");
        next_text(w, vhr_word_of(key, (uint32_t)value));
    } else if (type == VHR_VELOCITY || type == VHR_OFFSET) {
        next(w, "'default':[");
        for (int axis = 0; axis < 3; axis++)
            next_number(w, "", value);
        put(w, "]");
    }
}

/* Like most rules here, it leaves `null` alone: a key that is `null` is left out. */
static void put_number(writer *w, const vhr_key *key)
{
    bool whole = key->type == VHR_WHOLE || key->type == VHR_PAIR || key->type == VHR_AMMO;
    next(w, whole ? "'type':['integer','string','null']" : "'type':['number','string','null']");
    next_number(w, key->flags & VHR_POSITIVE ? "'exclusiveMinimum':" : "'minimum':", key->minimum);
    next_number(
        w, key->flags & VHR_BELOW_MAXIMUM ? "'exclusiveMaximum':" : "'maximum':", key->maximum);
    next(w, "'pattern':'" NUMERAL);
    put(w, vhr_takes_light_seconds(key) ? "( *ls)?$" : "$");
    put(w, key->type == VHR_AMMO ? "|^unlimited$'" : "'");
}

static void put_words(writer *w, const vhr_key *key)
{
    next(w, "'enum':[");
    for (uint32_t i = (uint32_t)key->minimum; *vhr_word_of(key, i); i++)
        next_text(w, vhr_word_of(key, i));
    put(w, key->flags & VHR_REQUIRED ? "]" : ",null]");
}

/* Draft 7 ignores whatever stands beside a bare $ref, such as a description. */
static void put_reference(writer *w, const char *name)
{
    next(w, "'allOf':[{'$ref':'#/definitions/");
    put(w, name);
    put(w, "'}]");
}

/* One item may stand for a list of one, and nothing for an empty list. */
static void put_list(writer *w, const char *item)
{
    next(w, "'if':{'anyOf':[{'type':['array','null']},{'const':{}}]},'then':{'items':{");
    put_reference(w, item);
    put(w, "}},'else':{");
    put_reference(w, item);
    put(w, "}");
}

static void put_vector(writer *w, const vhr_key *key)
{
    next(w, "'type':['array','null'],'minItems':2,'maxItems':3,'items':{'not':{'type':'null'}");
    put_number(w, key);
    put(w, "}");
}

/* A bare number is refused as a name: it is far likelier a position that lacks its brackets. */
static void put_path(writer *w, const vhr_key *key)
{
    vhr_key point = *key;
    point.type = VHR_POSITION;
    next(w, "'type':['array','string','null'],'minItems':1");
    next_number(w, "'maxItems':", VH_MAX_WAYPOINTS);
    next(w, "'items':{'if':{'type':'array'},'then':{");
    put_vector(w, &point);
    put(w, "},'else':{'type':'string'}}");
}

static void put_place(writer *w, const vhr_key *key)
{
    vhr_key point = *key;
    point.type = VHR_POSITION;
    next(w, "'if':{'type':'array'},'then':{");
    put_vector(w, &point);
    put(w, "},'else':{");
    put_reference(w, "name");
    put(w, "}");
}

static void put_pair(writer *w, const vhr_key *key)
{
    next(w, "'type':['array','null'],'minItems':2,'maxItems':2,'items':{'not':{'type':'null'}");
    put_number(w, key);
    put(w, "}");
}

static void put_weight(writer *w, const vhr_key *key)
{
    next(w, "'if':{'type':'array'},'then':{");
    put_pair(w, key);
    put(w, "},'else':{");
    put_number(w, key);
    put(w, "}");
}

/* A mapping from any names to numbers. */
static void put_named_numbers(writer *w, vhr_key number)
{
    next(w, "'type':['object','null'],'additionalProperties':{");
    put_number(w, &number);
    put(w, "}");
}

static void put_entry(writer *w, const vhr_key *key)
{
    next(w, "'if':{'type':'object'},'then':{");
    put_reference(w, key->table->name);
    put(w, "},'else':{");
    if (key->type == VHR_SIDES) {
        next(w, "'type':['array','null'],'minItems':4,'maxItems':4,'items':{");
        put_weight(w, key->table->keys);
        put(w, "}");
    } else if (key->word) {
        put_words(w, key);
    } else if (key->maximum > 0) {
        vhr_key number = *key;
        number.type = VHR_NUMBER;
        put_number(w, &number);
    } else {
        next(w, "'type':'null'");
    }
    put(w, "}");
}

static void put_values(writer *w, const vhr_key *key)
{
    switch (key->type) {
    case VHR_NUMBER:
    case VHR_DISTANCE:
    case VHR_WHOLE:
    case VHR_AMMO:
        put_number(w, key);
        break;
    case VHR_SEED:
        next(w, "'type':['integer','string','null'],'minimum':0,'pattern':'" NUMERAL "$'");
        break;
    case VHR_SWITCH:
        put_reference(w, "switch");
        break;
    case VHR_CHOICE:
        put_words(w, key);
        break;
    case VHR_POSITION:
    case VHR_VELOCITY:
    case VHR_OFFSET:
        put_vector(w, key);
        break;
    case VHR_OFFSETS:
        next(w, "'type':'array','items':{");
        put_vector(w, key);
        put(w, "}");
        break;
    case VHR_PLACE:
        put_place(w, key);
        break;
    case VHR_PATH:
        put_path(w, key);
        break;
    case VHR_REFERENCES:
        put_list(w, "name");
        break;
    case VHR_SETTINGS:
        put_reference(w, "settings");
        break;
    case VHR_ONE_SETTING:
        next(w, "'allOf':[{'$ref':'#/definitions/settings/properties/");
        put(w, key->name);
        put(w, "'}]");
        break;
    case VHR_PAIR:
        put_pair(w, key);
        break;
    case VHR_WEIGHT:
        put_weight(w, key);
        break;
    case VHR_PILE:
        put_named_numbers(w, (vhr_key){.type = VHR_WHOLE, .maximum = VHR_MAX_PILE_COUNT});
        break;
    case VHR_PRIORITIES:
        put_named_numbers(w, vhr_key_of_weight(""));
        break;
    case VHR_SIDES:
    case VHR_ENTRY:
        put_entry(w, key);
        break;
    case VHR_ENTRIES:
        put_list(w, key->table_id == VHR_ORDER_TABLE ? "order_or_word" : key->table->name);
        break;
    case VHR_DEFINITIONS:
        next(w, "'type':['object','null'],'additionalProperties':{");
        put_reference(w, key->table->name);
        put(w, "}");
        break;
    default:
        put_reference(w, "name");
    }
}

/* For the entries whose first key has this word: the keys that they need, and may not have. */
static void put_kind(writer *w, const vhr_table *table, uint32_t kind, const vh_order_info *info)
{
    uint32_t taken = info->parameters, needed = info->required;
    next(w, "{'if':{'required':[");
    next_text(w, table->keys[0].name);
    put(w, "],'properties':{");
    open_member(w, table->keys[0].name);
    put(w, "'const':");
    next_text(w, vhr_word_of(table->keys, kind));
    put(w, "}}},'then':{'required':[");
    for (const vhr_key *key = table->keys; key < table->keys + table->count; key++)
        if (key->only_for & (key->flags & VHR_REQUIRED ? taken : needed))
            next_text(w, key->name);
    put(w, "],'properties':{");
    open_member(w, table->keys[0].name);
    describe(w, info->meaning, "");
    put(w, "}");
    for (const vhr_key *key = table->keys; key < table->keys + table->count; key++) {
        if (key->only_for && !(key->only_for & taken)) {
            open_member(w, key->name);
            put(w, "'type':'null'}");
        }
    }
    put(w, "}}}");
}

static void put_kinds(writer *w, const vhr_table *table)
{
    next(w, "'allOf':[");
    for (uint32_t kind = (uint32_t)table->keys[0].minimum; *vhr_word_of(table->keys, kind);
         kind++) {
        vh_order_info info = {.meaning = table->keys[0].meaning};
        if (table->id == VHR_ORDER_TABLE)
            vh_order_describe(kind, &info, sizeof info);
        else
            info.parameters = 1U << kind;
        put_kind(w, table, kind, &info);
    }
    put(w, "]");
}

/* A definition may inherit a required key, or leave it to those that extend it. */
static bool is_definition(const vhr_table *table)
{
    const vhr_table *top = &vhr_written_tables[VHR_SCENARIO_TABLE];
    for (const vhr_key *key = top->keys; key < top->keys + top->count; key++)
        if (key->type == VHR_DEFINITIONS && key->table_id == table->id)
            return true;
    return false;
}

static void put_table(writer *w, const vhr_table *table)
{

    next(w, is_definition(table) ? "'type':['object','null']" : "'type':'object'");
    next(w, "'additionalProperties':false,'required':[");
    for (const vhr_key *key = table->keys; key < table->keys + table->count; key++)
        if (key->flags & VHR_REQUIRED && !key->only_for && !is_definition(table))
            next_text(w, key->name);
    put(w, "],'properties':{");
    for (const vhr_key *key = table->keys; key < table->keys + table->count; key++) {
        open_member(w, key->name);
        describe(w, key->meaning, key->unit);
        put_default(w, key, default_of(table, key));
        put_values(w, key);
        put(w, "}");
    }
    put(w, "}");
    if (table->id == VHR_UNTIL_TABLE)
        next(w, "'minProperties':1,'maxProperties':1");
    if (table->id == VHR_SHIP_TABLE)
        next(w, "'anyOf':[{'required':['position']},{'required':['docked']}]");
    if (table->id == VHR_ORDER_TABLE || table->id == VHR_STEP_TABLE)
        put_kinds(w, table);
}

static void put_setting(writer *w, const vh_setting_info *info)
{
    vhr_key key = vhr_key_of_setting(info);
    describe(w, key.meaning, key.unit);
    if (info->type == VH_SETTING_LIGHT_SECONDS) {
        next_number(w, "'default':'", key.default_value);
        put(w, " ls'");
    } else {
        put_default(w, &key, key.default_value);
    }
    put_values(w, &key);
}

static void put_settings(writer *w)
{
    next(w, "'settings':{'type':['object','null'],'additionalProperties':false,'properties':{");
    vh_setting_info info;
    for (uint32_t i = 0; vh_setting_describe(i, &info, sizeof info) == VH_OK; i++) {
        open_member(w, info.name);
        put_setting(w, &info);
        put(w, "}");
    }
    open_member(w, vhr_priorities_key.name);
    describe(w, vhr_priorities_key.meaning, "");
    put_values(w, &vhr_priorities_key);
    put(w, "}}}");
}

/* An order without required parameters may be written as a bare word. */
static void put_order_or_word(writer *w)
{
    next(w, "'order_or_word':{'if':{'type':'string'},'then':{'anyOf':[");
    vh_order_info info;
    for (uint32_t kind = 1; vh_order_describe(kind, &info, sizeof info) == VH_OK; kind++) {
        if (info.required)
            continue;
        next(w, "{'const':");
        next_text(w, info.name);
        describe(w, info.meaning, "");
        put(w, "}");
    }
    put(w, "]},'else':{'$ref':'#/definitions/order'}}");
}

uint32_t vh_scenario_schema(char *text, uint32_t capacity)
{
    vhr_table *tables = vhr_create_tables();
    if (!tables)
        return 0;
    writer w = {.text = text, .capacity = text ? capacity : 0};
    put(&w, "{'$schema':'http://json-schema.org/draft-07/schema#','title':'Voidhelm scenario'");
    put_table(&w, &tables[VHR_SCENARIO_TABLE]);
    next(&w, "'definitions':{'switch':{'enum':[true,false,'yes','no','on','off',1,0,null]},"
             "'name':{'type':['string','number','boolean','null']}");
    for (uint32_t i = VHR_SCENARIO_TABLE + 1; i < VHR_TABLE_COUNT; i++) {
        open_member(&w, tables[i].name);
        put_table(&w, &tables[i]);
        put(&w, "}");
    }
    put_order_or_word(&w);
    put_settings(&w);
    put(&w, "}}");
    free(tables);
    if (w.capacity)
        text[w.length < capacity ? w.length : capacity - 1] = 0;
    return w.length;
}
