/* The hand-written methods of VhSimulator. */
#include "world.h"

static vh_status create(vhg_call *call)
{
    vhg_handle *handle = vhg_give_handle(call, &vhg_simulator_class, call->in[0].handle);
    if (!handle)
        return VH_ERROR_MEMORY;
    vh_sim *sim = NULL;
    vh_status status = vh_sim_create(call->in[0].data, call->in[1].data, sizeof(vh_sim_def), &sim);
    handle->self = sim;
    return vhg_check_world(call, call->in[0].data, status);
}

static vh_status world(vhg_call *call)
{
    vhg_godot.variant_new_copy(&call->result, &call->handle->world);
    return VH_OK;
}

static vh_status take_events(vhg_call *call)
{
    for (vh_sim_event *event; (event = vhg_next_entry(call)); call->count++)
        if (!vh_sim_next_event(call->self, event, sizeof *event))
            return VH_OK;
    return VH_ERROR_MEMORY;
}

static const vhg_method methods[] = {
    VHG_METHOD("create", create, VHG_GIVES(VHG_HANDLE, .of = &vhg_simulator_class),
               VHG_TAKES(VHG_WORLD_PARAMETER,
                         VHG_VALUE("def", VHG_STRUCT, .of = &vhg_sim_def, .is_optional = true)),
               .is_static = true, .help = "Makes a simulator; null if it cannot."),
    VHG_METHOD("world", world, VHG_GIVES(VHG_HANDLE, .of = &vhg_world_class),
               .help = "The world that it simulates."),
    VHG_METHOD("take_events", take_events,
               VHG_GIVES(VHG_STRUCT, .of = &vhg_sim_event, .form = VHG_LIST),
               .help = "Takes every unread event."),
    VHG_METHOD("take_events_packed", take_events,
               VHG_GIVES(VHG_STRUCT, .of = &vhg_sim_event, .form = VHG_COLUMNS),
               .help = "Takes every unread event."),
    {0}};

static void destroy(vhg_handle *handle)
{
    vh_sim_destroy(handle->self);
}

static const char *error(const vhg_handle *handle)
{
    return vh_sim_error(handle->self);
}

const vhg_class vhg_simulator_class = {
    "VhSimulator",
    "Flight, shots and damage for a VhWorld, in place of Godot's physics.",
    vhg_simulator_methods,
    methods,
    destroy,
    error};
