/* The hand-written methods of VhScenario. Files are read through Godot's FileAccess, which also
 * finds those inside an exported game. */
#include <string.h>

#include "world.h"

/* Supplies a document. `context` is a gd_bytes, which holds it until the next is read. */
static vh_status read_file(void *context, const char *path, const void **bytes, uint64_t *length)
{
    gd_string name;
    bool exists = false;
    vhg_godot.string_new_with_utf8_chars(&name, path);
    gd_call(gd_find_method("FileAccess", "file_exists", 2323990056), NULL, &name, &exists);
    if (exists)
        gd_call(gd_find_method("FileAccess", "get_file_as_bytes", 659035735), NULL, &name, context);
    gd_free(GD_STRING, &name);
    if (!exists)
        return VH_ERROR_IO;
    gd_variant array = gd_wrap(GD_BYTES, context);
    *length = (uint64_t)gd_length(&array);
    vhg_godot.variant_destroy(&array);
    *bytes =
        *length ? vhg_godot.packed_byte_array_operator_index_const(context, 0) : (const void *)"";
    return VH_OK;
}

static vh_status check(vhg_call *call, vh_status status, const vh_scenario_error *error)
{
    return status == VH_OK ? status : vhg_fail(call, status, "%s", error->message);
}

static vh_status load(vhg_call *call, vh_scenario_source source, const vhg_argument *edits)
{
    vhg_handle *handle = vhg_give_handle(call, &vhg_scenario_class, NULL);
    if (!handle)
        return VH_ERROR_MEMORY;
    gd_bytes included = {0};
    source.include = read_file;
    source.context = &included;
    vh_scenario *scenario = NULL;
    vh_scenario_error error;
    vh_status status = vh_scenario_load_edited(&source, sizeof source, edits->data, edits->count,
                                               &scenario, &error, sizeof error);
    handle->self = scenario;
    gd_free(GD_BYTES, &included);
    return check(call, status, &error);
}

static vh_status load_file(vhg_call *call)
{
    gd_bytes file = {0};
    vh_scenario_source source = {.name = call->in[0].text};
    vh_status status = read_file(&file, source.name, &source.bytes, &source.length) == VH_OK
                           ? load(call, source, &call->in[1])
                           : vhg_fail(call, VH_ERROR_IO, "%s: there is no such file", source.name);
    gd_free(GD_BYTES, &file);
    return status;
}

static vh_status load_text(vhg_call *call)
{
    const char *text = call->in[0].text, *name = call->in[1].text;
    vh_scenario_source source = {
        .name = name && *name ? name : NULL, .bytes = text, .length = strlen(text)};
    return load(call, source, &call->in[2]);
}

static vh_status world_def(vhg_call *call)
{
    vh_world_def *def = call->out;
    vh_world_def_init(def, sizeof *def);
    vh_status status = vh_scenario_world_def(call->self, def, sizeof *def);
    vhg_use_godot_axes(def);
    return status;
}

static vh_status populate(vhg_call *call)
{
    vh_scenario_error error;
    return check(call, vh_scenario_populate(call->self, call->in[0].data, &error, sizeof error),
                 &error);
}

static vh_status reload(vhg_call *call)
{
    vh_scenario_error error;
    vh_status status =
        vh_scenario_reload(call->self, call->in[0].data, call->in[1].data, &error, sizeof error);
    return check(call, status, &error);
}

static vh_status create_sim(vhg_call *call)
{
    vhg_handle *handle = vhg_give_handle(call, &vhg_simulator_class, call->in[0].handle);
    if (!handle)
        return VH_ERROR_MEMORY;
    vh_sim *sim = NULL;
    vh_scenario_error error;
    vh_status status = vh_scenario_create_sim(call->self, call->in[0].data, call->in[1].number,
                                              &sim, &error, sizeof error);
    handle->self = sim;
    return check(call, status, &error);
}

static vh_status heaps(vhg_call *call)
{
    call->result = gd_empty(GD_DICTIONARY);
    const char *part = NULL;
    for (uint32_t i = 0, count = 0; (part = vh_scenario_heap(call->self, i, &count)); i++)
        gd_set_entry(&call->result, part, gd_int(count));
    return VH_OK;
}

#define GIVES_SCENARIO VHG_GIVES(VHG_HANDLE, .of = &vhg_scenario_class)
#define EDITS VHG_VALUE("edits", VHG_STRING, .form = VHG_LIST, .is_optional = true)

static const vhg_method methods[] = {
    VHG_METHOD(
        "load_file", load_file, GIVES_SCENARIO, VHG_TAKES(VHG_VALUE("path", VHG_STRING), EDITS),
        .is_static = true,
        .help =
            "Reads a file and those that it includes; null if it cannot. An edit is PATH=VALUE."),
    VHG_METHOD("load_text", load_text, GIVES_SCENARIO,
               VHG_TAKES(VHG_VALUE("text", VHG_STRING),
                         VHG_VALUE("name", VHG_STRING, .is_optional = true), EDITS),
               .is_static = true,
               .help = "Reads a text; null if it cannot. Includes are found relative to the name."),
    VHG_METHOD("world_def", world_def, VHG_GIVES(VHG_STRUCT, .of = &vhg_world_def),
               .help = "The definition to give to VhWorld.create()."),
    VHG_METHOD("populate", populate, VHG_TAKES(VHG_WORLD_PARAMETER),
               .help = "Adds the scenario's definitions, objects and ships to a world."),
    VHG_METHOD(
        "reload", reload,
        VHG_TAKES(VHG_WORLD_PARAMETER, VHG_VALUE("previous", VHG_HANDLE, .of = &vhg_scenario_class,
                                                 .is_optional = true)),
        .help = "Brings a running world's definitions up to date, where they differ from the "
                "previous."),
    VHG_METHOD(
        "create_sim", create_sim, VHG_GIVES(VHG_HANDLE, .of = &vhg_simulator_class),
        VHG_TAKES(VHG_WORLD_PARAMETER,
                  VHG_VALUE("duration", VHG_DOUBLE, .is_optional = true, .default_value = -1)),
        .help = "Makes a simulator over a populated world. A negative duration is the scenario's."),
    VHG_METHOD("heaps", heaps, VHG_GIVES(VHG_DICTIONARY),
               .help = "How many of each part the pile has."),
    {0}};

static void destroy(vhg_handle *handle)
{
    vh_scenario_destroy(handle->self);
}

const vhg_class vhg_scenario_class = {
    "VhScenario", "A checked YAML or JSON scenario.", vhg_scenario_methods, methods, destroy, NULL};
