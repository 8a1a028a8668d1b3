/* The hand-written methods of Voidhelm, the class of static calls and constants. */
#include <string.h>

#include "values.h"

static vh_status last_error(vhg_call *call)
{
    *(const char **)call->out = vhg_last_error();
    return VH_OK;
}

static vh_status set_printing_errors(vhg_call *call)
{
    vhg_set_printing_errors(call->in[0].u32);
    return VH_OK;
}

static vh_status words(vhg_call *call)
{
    const vhg_enum *const *found = vhg_enums;
    while (*found && strcmp((*found)->name, call->in[0].text) != 0)
        found++;
    if (!*found)
        return vhg_fail(call, VH_ERROR_ARGUMENT, "there is no enum \"%s\"", call->in[0].text);
    call->result = gd_empty(GD_DICTIONARY);
    for (const vhg_enum *group = *found; group; group = group->includes)
        for (const vhg_member *member = group->members; member->name; member++)
            gd_set_entry(&call->result, member->word, gd_int(member->value));
    return VH_OK;
}

static vh_status defaults(vhg_call *call)
{
    const vhg_struct *const *found = vhg_structs;
    while (*found && strcmp((*found)->name, call->in[0].text) != 0)
        found++;
    if (!*found)
        return vhg_fail(call, VH_ERROR_ARGUMENT, "there is no struct \"%s\"", call->in[0].text);
    void *item = vhg_allocate(call, 1, (*found)->size);
    if (!item)
        return VH_ERROR_MEMORY;
    if ((*found)->init)
        (*found)->init(item);
    call->result = vhg_to_variant(&(vhg_value){.type = VHG_STRUCT, .of = *found}, item, 1);
    return VH_OK;
}

static vh_status scenario_schema(vhg_call *call)
{
    call->count = vh_scenario_schema(call->out, call->capacity);
    return call->count == 0               ? VH_ERROR_MEMORY
           : call->count < call->capacity ? VH_OK
                                          : VH_ERROR_CAPACITY;
}

static vh_status draw_strategy(vhg_call *call)
{
    const char *playstyle = call->in[1].text;
    vh_strategy_init(call->out, sizeof(vh_strategy), call->in[0].u64);
    if (!playstyle || !*playstyle ||
        vh_strategy_init_playstyle(call->out, sizeof(vh_strategy), call->in[0].u64, playstyle) ==
            VH_OK)
        return VH_OK;
    return vhg_fail(call, VH_ERROR_ARGUMENT, "there is no playstyle \"%s\"", playstyle);
}

static const vhg_method methods[] = {
    VHG_METHOD("last_error", last_error, VHG_GIVES(VHG_STRING), .is_static = true,
               .help = "Why the latest call on this thread failed; empty if it succeeded."),
    VHG_METHOD("set_printing_errors", set_printing_errors, VHG_TAKES(VHG_VALUE("on", VHG_SWITCH)),
               .is_static = true,
               .help = "Whether a failure on this thread is printed too. It is by default."),
    VHG_METHOD("words", words, VHG_GIVES(VHG_DICTIONARY), VHG_TAKES(VHG_VALUE("name", VHG_STRING)),
               .is_static = true,
               .help = "The words of an enum, such as OrderKind, with their values."),
    VHG_METHOD("defaults", defaults, VHG_GIVES(VHG_DICTIONARY),
               VHG_TAKES(VHG_VALUE("name", VHG_STRING)), .is_static = true,
               .help = "The defaults of a struct, such as class_def."),
    VHG_METHOD("scenario_schema", scenario_schema, VHG_GIVES(VHG_CHARS), .is_static = true,
               .help = "The JSON Schema of a scenario."),
    VHG_METHOD("draw_strategy", draw_strategy, VHG_GIVES(VHG_STRUCT, .of = &vhg_strategy),
               VHG_TAKES(VHG_VALUE("seed", VHG_UINT64),
                         VHG_VALUE("playstyle", VHG_STRING, .is_optional = true)),
               .is_static = true,
               .help =
                   "A shipwright's strategy, drawn from the seed within a playstyle or freely."),
    {0}};

const vhg_class vhg_library_class = {
    "Voidhelm",
    "The library's static calls and constants. In all its classes a struct is a Dictionary, whose "
    "missing keys take their defaults, and an enum is a constant or its word. A call that fails "
    "prints why, and gives an Error or an empty value.",
    vhg_library_methods,
    methods,
    NULL,
    NULL};
