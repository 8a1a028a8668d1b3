/* Turns a node's transform into a vh_body, and a vh_command into the node's motion. */
#include "attachment.h"

static const vh_vec3 zero = {0, 0, 0};

static bool has_own_velocity(const vhg_attachment *attachment)
{
    return attachment->node.kind != VHG_PLAIN && !attachment->is_frozen;
}

static vhg_motion motion_of(const vhg_attachment *attachment, gd_object *object, vh_vec3 position,
                            double dt)
{
    const vhg_node *node = &attachment->node;
    /* The library works a spin of zero out for itself. */
    vhg_motion motion = {attachment->motion.velocity,
                         attachment->knows_motion ? attachment->motion.spin : zero};
    if (has_own_velocity(attachment)) {
        motion.velocity = vhg_get_velocity(node, object);
        if (node->kind == VHG_RIGID)
            motion.spin = vhg_get_spin(node, object);
    } else if (attachment->was_read && !attachment->knows_motion && dt > 0) {
        motion.velocity = vh_scale(vh_sub(position, attachment->pose.position), 1 / dt);
    }
    return motion;
}

bool vhg_read_node(vhg_attachment *attachment, gd_object *object, double dt, vh_body *body)
{
    const vhg_node *node = &attachment->node;
    if (!vhg_is_in_tree(object)) {
        attachment->was_read = false;
        return false;
    }
    attachment->is_frozen = vhg_is_frozen(node, object);
    vhg_pose pose = vhg_get_pose(node, object);
    attachment->motion = motion_of(attachment, object, pose.position, dt);
    attachment->pose = pose;
    /* A pause leaves a driven ship with the motion that it had. */
    attachment->knows_motion = attachment->knows_motion && dt == 0;
    /* A node that is scaled to nothing, as it may be while it appears, points nowhere. */
    attachment->was_read = vh_length_squared(vh_cross(pose.forward, pose.up)) != 0;
    *body = (vh_body){attachment->id, pose.position, attachment->motion.velocity,
                      pose.forward,   pose.up,       attachment->motion.spin};
    return attachment->was_read;
}

/* Rotates by the angle |turn| about `turn`. Cayley's form needs no sine; the series makes up for
 * its taking the tangent of half the angle. */
static vh_vec3 rotated(vh_vec3 v, vh_vec3 turn)
{
    double squared = vh_length_squared(turn);
    vh_vec3 half = vh_scale(turn, 0.5 + squared * (1.0 / 24 + squared * (1.0 / 240)));
    vh_vec3 swing = vh_cross(half, vh_add(v, vh_cross(half, v)));
    return vh_add_scaled(v, swing, 2 / (1 + vh_length_squared(half)));
}

/* A command that gives no spin_acceleration reaches its spin at once. */
static vh_vec3 next_spin(const vhg_attachment *ship, const vh_command *command, double dt)
{
    double most = vh_length(command->spin_acceleration) * dt;
    vh_vec3 spin = ship->motion.spin;
    return most > 0 ? vh_add(spin, vh_limit(vh_sub(command->spin, spin), most)) : command->spin;
}

static vh_vec3 next_velocity(const vhg_attachment *ship, vh_vec3 acceleration, vh_vec3 pull,
                             vh_vec3 bow, vh_vec3 new_bow, double dt)
{
    vh_vec3 velocity = vh_add_scaled(ship->motion.velocity, acceleration, dt);
    if (ship->is_naval)
        return vh_scale(new_bow, vh_dot(velocity, bow));
    velocity = vh_add_scaled(velocity, ship->motion.velocity, -vh_min(1, ship->drag * dt));
    /* A rigid body has Godot's own gravity. */
    return ship->node.kind == VHG_RIGID ? velocity : vh_add_scaled(velocity, pull, dt);
}

/* Null if a script has freed the node, or taken it out of the tree. */
static gd_object *object_in_tree(const vhg_node *node)
{
    gd_object *object = vhg_godot.object_get_instance_from_id(node->instance);
    return object && vhg_is_in_tree(object) ? object : NULL;
}

/* For a node that no physics turns: it is set, and a plain one is put in its place too. */
static void move_node(vhg_attachment *ship, gd_object *object, vh_vec3 new_bow,
                      const vhg_motion *to, double dt)
{
    const vhg_node *node = &ship->node;
    vh_vec3 up = ship->pose.up;
    if (node->is_3d)
        up = vh_unit_or(vh_across(rotated(up, vh_scale(to->spin, dt)), new_bow), up);
    vhg_pose pose = vhg_pointed(&ship->pose, new_bow, up, node->is_3d);
    if (node->kind == VHG_PLAIN)
        pose.position =
            vh_add_scaled(pose.position, vh_add(ship->motion.velocity, to->velocity), dt / 2);
    ship->motion = *to;
    vhg_set_pose(node, object, &pose);
    if (node->kind == VHG_CHARACTER && (object = object_in_tree(node)))
        vhg_slide(node, object, to->velocity);
}

void vhg_drive_node(vhg_attachment *ship, const vh_command *command, vh_vec3 pull, double dt)
{
    gd_object *object = object_in_tree(&ship->node);
    ship->knows_motion = true;
    if (!object || vhg_is_paused(object))
        return;
    vhg_motion to = {.spin = next_spin(ship, command, dt)};
    if (!ship->node.is_3d)
        to.spin.x = to.spin.y = 0;
    vh_vec3 bow = vh_unit_or(ship->pose.forward, zero),
            new_bow = rotated(bow, vh_scale(to.spin, dt));
    to.velocity = next_velocity(ship, command->acceleration, pull, bow, new_bow, dt);
    if (ship->node.kind == VHG_RIGID)
        vhg_push(&ship->node, &ship->motion, &to, dt);
    else
        move_node(ship, object, new_bow, &to, dt);
}

void vhg_point_node(const vhg_node *turret, const vh_body *ship, vh_vec3 direction)
{
    gd_object *object = object_in_tree(turret);
    if (!object)
        return;
    vhg_pose pose = vhg_get_pose(turret, object);
    vh_vec3 astern = vh_scale(ship->forward, -1);
    pose = vhg_pointed(&pose, direction, vh_unit_or(vh_across(ship->up, direction), astern),
                       turret->is_3d);
    vhg_set_pose(turret, object, &pose);
}
