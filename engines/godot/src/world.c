/* The hand-written methods of VhWorld. */
#include "world.h"

#include "values.h"

void vhg_use_godot_axes(vh_world_def *def)
{
    /* On the screen y points down, so x, y and the way to the viewer are left-handed. */
    def->up_axis = def->dimensions == 2 ? VH_UP_Z : VH_UP_Y;
    def->handedness = def->dimensions == 2 ? VH_LEFT_HANDED : VH_RIGHT_HANDED;
}

void vhg_init_world_def(vh_world_def *def)
{
    uint32_t dimensions = def->dimensions;
    vh_world_def_init(def, sizeof *def);
    if (dimensions)
        def->dimensions = dimensions;
    vhg_use_godot_axes(def);
}

vh_status vhg_check_world(vhg_call *call, const vh_world *world, vh_status status)
{
    return status == VH_OK ? status : vhg_fail(call, status, "%s", vh_world_error(world));
}

void *vhg_next_entry(vhg_call *call)
{
    if (call->count == call->capacity && !vhg_reserve(call, 2 * (uint64_t)call->count))
        return NULL;
    return (char *)call->out + call->count * vhg_size_of(&call->method->result);
}

static gd_object *thread_pool;
static const gd_method *wait_for_group;

static void parallel_for(void *context, vh_job_fn job, void *job_context, uint32_t count)
{
    const vhg_handle *world = context;
    if (!world->is_threaded || count < 2) {
        for (uint32_t i = 0; i < count; i++)
            job(job_context, i);
        return;
    }
    int64_t group = vhg_godot.worker_thread_pool_add_native_group_task(
        thread_pool, job, job_context, (int32_t)count, -1, true, &(gd_string){0});
    gd_call(wait_for_group, thread_pool, &group, NULL);
}

static vh_status set_threaded(vhg_call *call)
{
    thread_pool = gd_find_singleton("WorkerThreadPool");
    wait_for_group =
        gd_find_method("WorkerThreadPool", "wait_for_group_task_completion", 1286410249);
    call->handle->is_threaded = call->in[0].u32;
    return VH_OK;
}

static vh_status create(vhg_call *call)
{
    vh_world_def def = {0};
    vhg_init_world_def(&def);
    if (call->in[0].data)
        def = *(const vh_world_def *)call->in[0].data;
    vhg_handle *handle = vhg_give_handle(call, &vhg_world_class, NULL);
    if (!handle)
        return VH_ERROR_MEMORY;
    def.parallel_for = parallel_for;
    def.context = handle;
    vh_world *world = NULL;
    vh_status status = vh_world_create(&def, sizeof def, &world);
    handle->self = world;
    if (status != VH_OK)
        vh_world_def_check(&def, sizeof def, call->message, VHG_MAX_MESSAGE, &(uint32_t){0});
    return status;
}

static vh_status get_ship_class_def(vhg_call *call)
{
    vh_class_def *def = call->out;
    vh_status status = vh_class_get(call->self, call->in[0].u64, def, sizeof *def);
    if (status != VH_OK)
        return status;
    vh_hardpoint_def *hardpoints = vhg_allocate(call, def->hardpoint_count, sizeof *hardpoints);
    if (!hardpoints)
        return VH_ERROR_MEMORY;
    def->hardpoints = hardpoints;
    for (uint32_t i = 0; i < def->hardpoint_count && status == VH_OK; i++)
        status = vh_class_get_hardpoint(call->self, call->in[0].u64, i, &hardpoints[i],
                                        sizeof *hardpoints);
    return status;
}

/* The orders of a ship or a squad, each with its path. */
static vh_status read_orders(vhg_call *call, bool of_squad)
{
    vh_id owner = call->in[0].u64;
    vh_order *orders = call->out;
    vh_status status = (of_squad ? vh_squad_read_orders : vh_ship_read_orders)(
        call->self, owner, orders, call->capacity, sizeof *orders, &call->count);
    for (uint32_t i = 0; status == VH_OK && i < call->count; i++) {
        vh_order *order = &orders[i];
        if (order->path_count == 0)
            continue;
        vh_waypoint *path = vhg_allocate(call, order->path_count, sizeof *path);
        if (!path)
            return VH_ERROR_MEMORY;
        order->path = path;
        status = (of_squad ? vh_squad_read_path : vh_ship_read_path)(
            call->self, owner, i, path, order->path_count, sizeof *path, &order->path_count);
    }
    return status;
}

static vh_status read_ship_orders(vhg_call *call)
{
    return read_orders(call, false);
}

static vh_status read_squad_orders(vhg_call *call)
{
    return read_orders(call, true);
}

static vh_status steer_layout(vhg_call *call)
{
    call->count = call->in[0].count;
    if (call->count > call->capacity)
        return VH_ERROR_CAPACITY;
    return vh_layout_steer(call->self, call->in[0].data, call->count, sizeof(vh_placement),
                           call->in[1].data, call->in[2].number, call->out, sizeof(vh_throttle));
}

static vh_status take_events(vhg_call *call)
{
    for (vh_event *event; (event = vhg_next_entry(call)); call->count++)
        if (!vh_world_next_event(call->self, event, sizeof *event))
            return VH_OK;
    return VH_ERROR_MEMORY;
}

static vh_status report_triggers(vhg_call *call)
{
    uint32_t count = 0;
    vh_status status = vh_world_read_triggers(call->self, NULL, 0, sizeof(vh_aim), &count);
    if (count == 0)
        return status;
    vh_aim *aims = vhg_allocate(call, count, sizeof *aims);
    if (!aims)
        return VH_ERROR_MEMORY;
    vh_world_read_triggers(call->self, aims, count, sizeof *aims, &count);
    return vh_world_report_shots(call->self, (const vh_shot *)aims, count, sizeof *aims);
}

static const vhg_method methods[] = {
    VHG_METHOD("create", create, VHG_GIVES(VHG_HANDLE, .of = &vhg_world_class),
               VHG_TAKES(VHG_VALUE("def", VHG_STRUCT, .of = &vhg_world_def, .is_optional = true)),
               .is_static = true, .help = "Makes a world with Godot's axes; null if it cannot."),
    VHG_METHOD("set_threaded", set_threaded, VHG_TAKES(VHG_VALUE("on", VHG_SWITCH)),
               .help = "Shares the thinking out on the WorkerThreadPool. The result is the same."),
    VHG_METHOD("get_ship_class_def", get_ship_class_def,
               VHG_GIVES(VHG_STRUCT, .of = &vhg_class_def),
               VHG_TAKES(VHG_VALUE("ship_class", VHG_UINT64)),
               .help = "The definition of a class, with its hardpoints."),
    VHG_METHOD("read_ship_orders", read_ship_orders,
               VHG_GIVES(VHG_STRUCT, .of = &vhg_order, .form = VHG_LIST),
               VHG_TAKES(VHG_VALUE("ship", VHG_UINT64)),
               .help = "A ship's queue of orders, with their paths."),
    VHG_METHOD("read_squad_orders", read_squad_orders,
               VHG_GIVES(VHG_STRUCT, .of = &vhg_order, .form = VHG_LIST),
               VHG_TAKES(VHG_VALUE("squad", VHG_UINT64)),
               .help = "A squad's queue of orders, with their paths."),
    VHG_METHOD("steer_layout", steer_layout,
               VHG_GIVES(VHG_STRUCT, .of = &vhg_throttle, .form = VHG_LIST),
               VHG_TAKES(VHG_VALUE("layout", VHG_STRUCT, .of = &vhg_placement, .form = VHG_LIST),
                         VHG_VALUE("acceleration", VHG_VECTOR), VHG_VALUE("turn", VHG_DOUBLE)),
               .help = "The throttles that come nearest to an acceleration and a turn."),
    VHG_METHOD("take_events", take_events,
               VHG_GIVES(VHG_STRUCT, .of = &vhg_event, .form = VHG_LIST),
               .help = "Takes every unread event."),
    VHG_METHOD("take_events_packed", take_events,
               VHG_GIVES(VHG_STRUCT, .of = &vhg_event, .form = VHG_COLUMNS),
               .help = "Takes every unread event."),
    VHG_METHOD("report_triggers", report_triggers,
               .help = "Reports every trigger of the latest think as fired."),
    {0}};

static void destroy(vhg_handle *handle)
{
    vh_world_destroy(handle->self);
}

static const char *error(const vhg_handle *handle)
{
    return vh_world_error(handle->self);
}

const vhg_class vhg_world_class = {
    "VhWorld",         "Everything that the AI knows: the C library's vh_world.",
    vhg_world_methods, methods,
    destroy,           error};
