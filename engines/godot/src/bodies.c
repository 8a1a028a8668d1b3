/* VhBodies, which does a frame's work for all the nodes of a world in one call: it reads where they
 * are, and moves them as their ships' commands say. */
#include <stdlib.h>
#include <string.h>

#include "attachment.h"
#include "world.h"

/* Bodies and commands pass through buffers of this many, which stay in the processor's cache. */
enum { BATCH = 64 };

typedef struct turret {
    vh_id ship;
    uint32_t hardpoint;
    vhg_node node;
} turret;

typedef struct bodies {
    vh_world *world;
    bool is_3d;
    bool is_moving;        /* a node's script may be running, so the two lists must stay in place */
    uint64_t revision;     /* of the world, when the slots were last checked against it */
    vh_vec3 first_origin;  /* likewise */
    vhg_attachment *slots; /* by vh_id_index() */
    turret *turrets;
    vh_id *lost;
    uint32_t slot_count, turret_count, turret_room, lost_count, lost_room;
} bodies;

/* Gives a list room for the entry `index`, and zeroes what it adds. Returns null if it cannot. */
static void *grown(void *items, uint32_t *room, uint32_t index, size_t size)
{
    if (index < *room)
        return items;
    uint32_t new_room = index + index / 2 + BATCH;
    char *larger = realloc(items, new_room * size);
    if (larger) {
        memset(larger + *room * size, 0, (new_room - *room) * size);
        *room = new_room;
    }
    return larger;
}

static vhg_attachment *find(const bodies *all, vh_id id)
{
    uint32_t index = vh_id_index(id);
    return id && index < all->slot_count && all->slots[index].id == id ? &all->slots[index] : NULL;
}

static vh_status not_attached(vhg_call *call, vh_id id)
{
    return vhg_fail(call, VH_ERROR_ID, "the id %llu is attached to no node",
                    (unsigned long long)id);
}

static vh_status check_idle(vhg_call *call)
{
    const bodies *all = call->self;
    return all->is_moving
               ? vhg_fail(call, VH_ERROR_IN_USE, "nodes are being moved: use call_deferred()")
               : VH_OK;
}

static vh_status wrong_node(vhg_call *call)
{
    int dimensions = ((const bodies *)call->self)->is_3d ? 3 : 2;
    return vhg_fail(call, VH_ERROR_ARGUMENT, "node must be a Node%dD, since the world is %dD",
                    dimensions, dimensions);
}

/* `known` is the class in `def`, which ships in a row mostly share. */
static void copy_class(vh_world *world, vhg_attachment *slot, vh_id *known, vh_class_def *def)
{
    vh_ship_def ship;
    if (vh_id_kind(slot->id) != VH_ID_SHIP ||
        vh_ship_get(world, slot->id, &ship, sizeof ship) != VH_OK)
        return;
    if (ship.ship_class != *known)
        vh_class_get(world, *known = ship.ship_class, def, sizeof *def);
    slot->is_naval = def->flight == VH_FLIGHT_NAVAL;
    slot->drag = def->drag;
}

/* Catches up with removals, changes of class and shifts of the origin. */
static void follow_world(bodies *all)
{
    all->revision = vh_world_revision(all->world);
    vh_vec3 old_origin = all->first_origin;
    vh_world_get_first_origin(all->world, &all->first_origin);
    vh_class_def def = {0};
    vh_id known = 0;
    for (uint32_t i = 0; i < all->slot_count; i++) {
        vhg_attachment *slot = &all->slots[i];
        if (!slot->id || !vh_world_has(all->world, slot->id)) {
            slot->id = 0;
            continue;
        }
        slot->pose.position = vh_add(slot->pose.position, vh_sub(all->first_origin, old_origin));
        copy_class(all->world, slot, &known, &def);
    }
}

/* If the world refuses a batch, the sound bodies in it still go in. */
static vh_status set_bodies(vhg_call *call, const vh_body *batch, uint32_t count)
{
    bodies *all = call->self;
    vh_status status = vh_world_set_bodies(all->world, batch, count, sizeof *batch);
    for (uint32_t i = 0; status != VH_OK && i < count; i++) {
        if (vh_world_set_bodies(all->world, &batch[i], 1, sizeof *batch) == VH_OK)
            continue;
        find(all, batch[i].id)->was_read = false;
        vhg_fail(call, status, "the node of \"%s\" was passed over: %s",
                 vh_world_name(all->world, batch[i].id), vh_world_error(all->world));
    }
    return status;
}

static void lose(bodies *all, vhg_attachment *slot)
{
    vh_id *lost = grown(all->lost, &all->lost_room, all->lost_count, sizeof *lost);
    if (!lost)
        return;
    all->lost = lost;
    lost[all->lost_count++] = slot->id;
    slot->id = 0;
}

static vh_status read_nodes(vhg_call *call, double dt)
{
    bodies *all = call->self;
    if (all->revision != vh_world_revision(all->world))
        follow_world(all);
    vh_status status = VH_OK;
    for (uint32_t i = 0; i < all->slot_count;) {
        vh_body batch[BATCH];
        uint32_t count = 0;
        for (; i < all->slot_count && count < BATCH; i++) {
            vhg_attachment *slot = &all->slots[i];
            if (!slot->id)
                continue;
            gd_object *object = vhg_godot.object_get_instance_from_id(slot->node.instance);
            if (!object)
                lose(all, slot);
            else if (vhg_read_node(slot, object, dt, &batch[count]))
                count++;
        }
        vh_status refusal = set_bodies(call, batch, count);
        status = status == VH_OK ? refusal : status;
    }
    if (status == VH_ERROR_ID) /* a snapshot was loaded, which happens to have the same revision */
        follow_world(all);
    return status;
}

static void drive(bodies *all, vhg_attachment *ship, const vh_command *command, bool has_gravity,
                  double dt)
{
    if (!ship->was_read || ship->is_frozen)
        return;
    vh_vec3 pull = {0, 0, 0};
    if (has_gravity)
        vh_world_get_pull(all->world, &ship->pose.position, &pull);
    vhg_drive_node(ship, command, pull, dt);
}

static bool world_has_gravity(vh_world *world)
{
    vh_switch has_gravity = 0;
    vh_world_has_gravity(world, &has_gravity);
    return has_gravity;
}

/* Also drops the turrets whose ships or nodes are gone. */
static void point_turrets(bodies *all)
{
    vh_aim aims[VH_MAX_HARDPOINTS];
    vh_body ship = {0}; /* whose aims those are */
    uint32_t kept = 0, count = 0;
    for (uint32_t i = 0; i < all->turret_count; i++) {
        const turret gun = all->turrets[i];
        if (!vh_world_has(all->world, gun.ship) ||
            !vhg_godot.object_get_instance_from_id(gun.node.instance))
            continue;
        all->turrets[kept++] = gun;
        if (gun.ship != ship.id) {
            count = 0;
            vh_world_get_body(all->world, gun.ship, &ship, sizeof ship);
            vh_ship_read_aims(all->world, gun.ship, aims, VH_MAX_HARDPOINTS, sizeof *aims, &count);
        }
        if (gun.hardpoint < count)
            vhg_point_node(&gun.node, &ship, aims[gun.hardpoint].direction);
    }
    all->turret_count = kept;
}

static void apply_commands(bodies *all, double dt)
{
    if (dt == 0)
        return;
    bool has_gravity = world_has_gravity(all->world);
    all->is_moving = true;
    for (uint32_t first = 0; first < all->slot_count; first += BATCH) {
        vh_command commands[BATCH];
        uint32_t count = 0;
        vh_world_read_command_range(all->world, first, first + BATCH, commands, BATCH,
                                    sizeof *commands, &count);
        for (uint32_t i = 0; i < count; i++) {
            vhg_attachment *ship = find(all, commands[i].ship);
            if (ship && ship->is_driven)
                drive(all, ship, &commands[i], has_gravity, dt);
        }
    }
    point_turrets(all);
    all->is_moving = false;
}

static vh_status check_step(vhg_call *call, double dt)
{
    return dt >= 0 && dt <= 1
               ? check_idle(call)
               : vhg_fail(call, VH_ERROR_ARGUMENT, "delta must be from 0 to 1, not %g", dt);
}

static vh_status read_only(vhg_call *call)
{
    vh_status status = check_step(call, call->in[0].number);
    return status == VH_OK ? read_nodes(call, call->in[0].number) : status;
}

static vh_status apply_only(vhg_call *call)
{
    vh_status status = check_step(call, call->in[0].number);
    if (status == VH_OK)
        apply_commands(call->self, call->in[0].number);
    return status;
}

static vh_status step(vhg_call *call)
{
    bodies *all = call->self;
    double dt = call->in[0].number;
    vh_status status = check_step(call, dt);
    if (status != VH_OK)
        return status;
    vh_status reading = read_nodes(call, dt);
    status = vhg_check_world(call, all->world, vh_world_think(all->world, dt));
    if (status != VH_OK)
        return status;
    apply_commands(all, dt);
    return reading;
}

static vh_status apply_command(vhg_call *call)
{
    bodies *all = call->self;
    const vh_command *command = call->in[0].data;
    double dt = call->in[1].number;
    vh_status status = check_step(call, dt);
    if (status != VH_OK || dt == 0)
        return status;
    vhg_attachment *ship = find(all, command->ship);
    if (!ship)
        return not_attached(call, command->ship);
    if (!isfinite(vh_length(command->acceleration) + vh_length(command->spin)))
        return vhg_fail(call, VH_ERROR_ARGUMENT,
                        "the command's acceleration and spin must be finite");
    /* The node may have moved since the latest read. */
    gd_object *object = vhg_godot.object_get_instance_from_id(ship->node.instance);
    if (!object || !vhg_read_node(ship, object, 0, &(vh_body){0}))
        return VH_OK;
    all->is_moving = true;
    drive(all, ship, command, world_has_gravity(all->world), dt);
    all->is_moving = false;
    return VH_OK;
}

static vh_status attach(vhg_call *call)
{
    bodies *all = call->self;
    vh_id id = call->in[0].u64;
    gd_object *object = gd_live_object(call->in[1].data);
    vhg_attachment fresh = {.id = id, .is_driven = call->in[2].u32};
    vh_body body;
    vh_status status = check_idle(call);
    if (status == VH_OK)
        status = vh_world_get_body(all->world, id, &body, sizeof body);
    if (status != VH_OK)
        return status;
    if (!vhg_node_from(object, all->is_3d, &fresh.node))
        return wrong_node(call);
    vhg_attachment *slots = grown(all->slots, &all->slot_count, vh_id_index(id), sizeof *slots);
    if (!slots)
        return vhg_fail(call, VH_ERROR_MEMORY, "%s", vh_status_text(VH_ERROR_MEMORY));
    all->slots = slots;
    fresh.motion = (vhg_motion){body.velocity, body.spin};
    fresh.knows_motion = true;
    copy_class(all->world, &fresh, &(vh_id){0}, &(vh_class_def){0});
    vhg_attachment *slot = &slots[vh_id_index(id)];
    *slot = fresh;
    return vhg_read_node(slot, object, 0, &body) ? set_bodies(call, &body, 1) : VH_OK;
}

static vh_status attach_turret(vhg_call *call)
{
    bodies *all = call->self;
    turret gun = {.ship = call->in[0].u64, .hardpoint = call->in[1].u32};
    vh_status status = check_idle(call);
    if (status == VH_OK)
        status = vh_world_get_hardpoint(all->world, gun.ship, gun.hardpoint,
                                        &(vh_hardpoint_state){0}, sizeof(vh_hardpoint_state));
    if (status != VH_OK)
        return status;
    if (call->in[2].data && !vhg_node_from(gd_live_object(call->in[2].data), all->is_3d, &gun.node))
        return wrong_node(call);
    uint32_t index = 0;
    while (index < all->turret_count &&
           (all->turrets[index].ship != gun.ship || all->turrets[index].hardpoint != gun.hardpoint))
        index++;
    turret *turrets = grown(all->turrets, &all->turret_room, index, sizeof gun);
    if (!turrets)
        return vhg_fail(call, VH_ERROR_MEMORY, "%s", vh_status_text(VH_ERROR_MEMORY));
    all->turrets = turrets;
    turrets[index] = gun;
    all->turret_count += index == all->turret_count;
    return VH_OK;
}

static vh_status detach(vhg_call *call)
{
    bodies *all = call->self;
    vhg_attachment *slot = find(all, call->in[0].u64);
    if (slot)
        slot->id = 0;
    for (uint32_t i = 0; i < all->turret_count; i++)
        if (all->turrets[i].ship == call->in[0].u64)
            all->turrets[i].ship = 0;
    return VH_OK;
}

static vh_status node_of(vhg_call *call)
{
    const vhg_attachment *slot = find(call->self, call->in[0].u64);
    gd_object *object = slot ? vhg_godot.object_get_instance_from_id(slot->node.instance) : NULL;
    if (object)
        call->result = gd_wrap(GD_OBJECT, &object);
    return VH_OK;
}

static vh_status set_driven(vhg_call *call)
{
    vhg_attachment *slot = find(call->self, call->in[0].u64);
    if (!slot)
        return not_attached(call, call->in[0].u64);
    slot->is_driven = call->in[1].u32;
    return VH_OK;
}

static vh_status set_velocity(vhg_call *call)
{
    vhg_attachment *slot = find(call->self, call->in[0].u64);
    if (!slot)
        return not_attached(call, call->in[0].u64);
    slot->motion.velocity = *(const vh_vec3 *)call->in[1].data;
    slot->knows_motion = true;
    gd_object *object = vhg_godot.object_get_instance_from_id(slot->node.instance);
    if (object && slot->node.kind != VHG_PLAIN)
        vhg_set_velocity(&slot->node, object, slot->motion.velocity);
    return VH_OK;
}

static vh_status take_lost(vhg_call *call)
{
    bodies *all = call->self;
    call->count = all->lost_count;
    if (call->count > call->capacity)
        return VH_ERROR_CAPACITY;
    if (call->count)
        memcpy(call->out, all->lost, call->count * sizeof *all->lost);
    all->lost_count = 0;
    return VH_OK;
}

static vh_status create(vhg_call *call)
{
    vh_world_def def;
    vh_world_get(call->in[0].data, &def, sizeof def);
    if (def.dimensions == 2 && def.up_axis != VH_UP_Z)
        return vhg_fail(call, VH_ERROR_ARGUMENT,
                        "a 2D world's up_axis must be z, for its nodes lie in x and y");
    vhg_handle *handle = vhg_give_handle(call, &vhg_bodies_class, call->in[0].handle);
    bodies *all = handle ? calloc(1, sizeof *all) : NULL;
    if (!all)
        return VH_ERROR_MEMORY;
    handle->self = all;
    all->world = call->in[0].data;
    all->is_3d = def.dimensions == 3;
    return vh_world_get_first_origin(all->world, &all->first_origin);
}

#define ID VHG_VALUE("id", VHG_UINT64)
#define DELTA VHG_VALUE("delta", VHG_DOUBLE)

/* A node is declared as a variant, since only then can a freed one be told from a live one. */
static const vhg_method methods[] = {
    VHG_METHOD("create", create, VHG_GIVES(VHG_HANDLE, .of = &vhg_bodies_class),
               VHG_TAKES(VHG_WORLD_PARAMETER), .is_static = true,
               .help = "Makes an empty set for a world."),
    VHG_METHOD("attach", attach,
               VHG_TAKES(ID, VHG_VALUE("node", VHG_VARIANT),
                         VHG_VALUE("driven", VHG_SWITCH, .is_optional = true, .default_value = 1)),
               .help = "From now on the ship or object is where the node is. A driven ship moves "
                       "its node: a rigid body by force and torque, a character body by "
                       "move_and_slide(), and any other by its transform."),
    VHG_METHOD("attach_turret", attach_turret,
               VHG_TAKES(ID, VHG_VALUE("hardpoint", VHG_UINT32),
                         VHG_VALUE("node", VHG_VARIANT, .is_optional = true)),
               .help = "From now on the node points where the hardpoint aims. Null stops that."),
    VHG_METHOD("detach", detach, VHG_TAKES(ID),
               .help = "Lets go of the node and the turrets of a ship or an object."),
    VHG_METHOD("node_of", node_of, VHG_GIVES(VHG_VARIANT), VHG_TAKES(ID),
               .help = "The attached node, or null."),
    VHG_METHOD("set_driven", set_driven, VHG_TAKES(ID, VHG_VALUE("on", VHG_SWITCH)),
               .help = "Whether the ship moves its node, or only follows it."),
    VHG_METHOD("set_velocity", set_velocity, VHG_TAKES(ID, VHG_VALUE("velocity", VHG_VECTOR)),
               .help = "Sets the velocity of any kind of node. Call it after a teleport, too."),
    VHG_METHOD("step", step, VHG_TAKES(DELTA),
               .help = "One physics frame: read(), the world's think(), and apply()."),
    VHG_METHOD("read", read_only, VHG_TAKES(DELTA), .help = "Tells the world where the nodes are."),
    VHG_METHOD("apply", apply_only, VHG_TAKES(DELTA),
               .help = "Moves the driven nodes, and points the turrets."),
    VHG_METHOD("apply_command", apply_command,
               VHG_TAKES(VHG_VALUE("command", VHG_STRUCT, .of = &vhg_command), DELTA),
               .help =
                   "Moves one ship's node by a command's acceleration and spin, as for a player."),
    VHG_METHOD("take_lost", take_lost, VHG_GIVES(VHG_UINT64, .form = VHG_LIST),
               .help = "Takes the ids whose nodes have been freed. They are still in the world."),
    {0}};

static void destroy(vhg_handle *handle)
{
    bodies *all = handle->self;
    free(all->slots);
    free(all->turrets);
    free(all->lost);
    free(all);
}

static const char *error(const vhg_handle *handle)
{
    return vh_world_error(((const bodies *)handle->self)->world);
}

const vhg_class vhg_bodies_class = {
    "VhBodies", "Reads and moves the nodes of all a VhWorld's ships and objects in one call.",
    NULL,       methods,
    destroy,    error};
