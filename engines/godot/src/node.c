/* Reads and moves Godot's nodes, through method pointers that are looked up once. */
#include "node.h"

#include <stdio.h>

typedef enum method {
    GET_TRANSFORM,
    SET_TRANSFORM,
    GET_RID,
    IS_FROZEN,
    GET_RIGID_VELOCITY,
    SET_RIGID_VELOCITY,
    GET_SPIN,
    GET_CHARACTER_VELOCITY,
    SET_CHARACTER_VELOCITY,
    GET_REAL_VELOCITY,
    MOVE_AND_SLIDE,
    GET_STATE,
    GET_DAMPING,
    GET_SPIN_DAMPING,
    GET_INVERSE_MASS,
    GET_INVERSE_INERTIA,
    APPLY_FORCE,
    APPLY_TORQUE,
    SET_SPIN,
    METHOD_COUNT
} method;

/* Each method's class, less its "2D" or "3D", and its name and hash in 2D and in 3D. */
/* clang-format off */
static const struct {
    const char *owner, *name;
    int64_t hashes[2];
    const char *name_in_3d; /* if that differs */
} signatures[METHOD_COUNT] = {
    [GET_TRANSFORM] = {"Node", "get_global_transform", {3814499831, 3229777777}, NULL},
    [SET_TRANSFORM] = {"Node", "set_global_transform", {2761652528, 2952846383}, NULL},
    [GET_RID] = {"CollisionObject", "get_rid", {2944877500, 2944877500}, NULL},
    [IS_FROZEN] = {"RigidBody", "is_freeze_enabled", {36873697, 36873697}, NULL},
    [GET_RIGID_VELOCITY] = {"RigidBody", "get_linear_velocity", {3341600327, 3360562783}, NULL},
    [SET_RIGID_VELOCITY] = {"RigidBody", "set_linear_velocity", {743155724, 3460891852}, NULL},
    [GET_SPIN] = {"RigidBody", "get_angular_velocity", {1740695150, 3360562783}, NULL},
    [GET_CHARACTER_VELOCITY] = {"CharacterBody", "get_velocity", {3341600327, 3360562783}, NULL},
    [SET_CHARACTER_VELOCITY] = {"CharacterBody", "set_velocity", {743155724, 3460891852}, NULL},
    [GET_REAL_VELOCITY] = {"CharacterBody", "get_real_velocity", {3341600327, 3360562783}, NULL},
    [MOVE_AND_SLIDE] = {"CharacterBody", "move_and_slide", {2240911060, 2240911060}, NULL},
    [GET_STATE] = {"PhysicsServer", "body_get_direct_state", {1191931871, 3029727957}, NULL},
    [GET_DAMPING] = {"PhysicsDirectBodyState", "get_total_linear_damp", {1740695150, 1740695150}, NULL},
    [GET_SPIN_DAMPING] = {"PhysicsDirectBodyState", "get_total_angular_damp", {1740695150, 1740695150}, NULL},
    [GET_INVERSE_MASS] = {"PhysicsDirectBodyState", "get_inverse_mass", {1740695150, 1740695150}, NULL},
    [GET_INVERSE_INERTIA] = {"PhysicsDirectBodyState", "get_inverse_inertia", {1740695150, 2716978435}, "get_inverse_inertia_tensor"},
    [APPLY_FORCE] = {"PhysicsDirectBodyState", "apply_central_force", {3862383994, 2007698547}, NULL},
    [APPLY_TORQUE] = {"PhysicsDirectBodyState", "apply_torque", {373806689, 3460891852}, NULL},
    [SET_SPIN] = {"PhysicsDirectBodyState", "set_angular_velocity", {373806689, 3460891852}, NULL},
};
/* clang-format on */

/* Rounding would make a scale of 1 drift, frame by frame. One this near to 1 is taken for it. */
static const double unit_scale_tolerance = 1e-5;

/* Each of these has an entry for 2D and one for 3D. */
static const gd_method *methods[2][METHOD_COUNT];
static gd_object *physics_servers[2];

static const gd_method *is_inside_tree, *can_process;

void vhg_find_node_methods(void)
{
    is_inside_tree = gd_find_method("Node", "is_inside_tree", 36873697);
    can_process = gd_find_method("Node", "can_process", 36873697);
    for (int is_3d = 0; is_3d < 2; is_3d++)
        for (method i = 0; i < METHOD_COUNT; i++) {
            char owner[32];
            snprintf(owner, sizeof owner, "%s%dD", signatures[i].owner, 2 + is_3d);
            const char *name =
                is_3d && signatures[i].name_in_3d ? signatures[i].name_in_3d : signatures[i].name;
            /* An export template may be built without 3D, or without physics. */
            if (gd_find_class(owner))
                methods[is_3d][i] = gd_find_method(owner, name, signatures[i].hashes[is_3d]);
        }
}

static void call(const vhg_node *node, method which, gd_object *object, const void *argument,
                 void *result)
{
    gd_call(methods[node->is_3d][which], object, argument, result);
}

static double get_number(const vhg_node *node, method which, gd_object *object)
{
    double number = 0;
    call(node, which, object, NULL, &number);
    return number;
}

/* A Vector2 is the first two floats of a Vector3, so these two serve for both. */
static vh_vec3 get_vector(const vhg_node *node, method which, gd_object *object)
{
    float v[3] = {0};
    call(node, which, object, NULL, v);
    return vh_vec(v[0], v[1], v[2]);
}

static void set_vector(const vhg_node *node, method which, gd_object *object, vh_vec3 v)
{
    call(node, which, object, (float[]){(float)v.x, (float)v.y, (float)v.z}, NULL);
}

/* A spin or a torque, which is one number in 2D. */
static void set_turn(const vhg_node *node, method which, gd_object *object, vh_vec3 turn)
{
    if (node->is_3d)
        set_vector(node, which, object, turn);
    else
        call(node, which, object, &turn.z, NULL);
}

static bool is_a(const gd_object *object, const char *class_name)
{
    void *tag = gd_find_class(class_name);
    return tag && vhg_godot.object_cast_to(object, tag);
}

bool vhg_node_from(gd_object *object, bool is_3d, vhg_node *node)
{
    if (!object || !is_a(object, is_3d ? "Node3D" : "Node2D"))
        return false;
    *node = (vhg_node){.instance = vhg_godot.object_get_instance_id(object), .is_3d = is_3d};
    if (is_a(object, is_3d ? "CharacterBody3D" : "CharacterBody2D"))
        node->kind = VHG_CHARACTER;
    if (is_a(object, is_3d ? "RigidBody3D" : "RigidBody2D")) {
        node->kind = VHG_RIGID;
        call(node, GET_RID, object, NULL, &node->rid);
        /* The servers do not exist yet when the extension starts. */
        physics_servers[is_3d] = gd_find_singleton(is_3d ? "PhysicsServer3D" : "PhysicsServer2D");
    }
    return true;
}

/* A Transform3D has its basis by rows, and a Transform2D by columns. The origin comes last. */
static vhg_pose pose_of(const float *m, bool is_3d)
{
    if (!is_3d)
        return (vhg_pose){{m[4], m[5], 0}, {m[0], m[1], 0}, {m[2], m[3], 0}, {0, 0, 1}};
    return (vhg_pose){
        {m[9], m[10], m[11]}, {-m[2], -m[5], -m[8]}, {m[0], m[3], m[6]}, {m[1], m[4], m[7]}};
}

static double scale_of(vh_vec3 axis)
{
    double squared = vh_length_squared(axis);
    return fabs(squared - 1) < unit_scale_tolerance ? 1 : sqrt(squared);
}

vhg_pose vhg_pointed(const vhg_pose *pose, vh_vec3 forward, vh_vec3 up, bool is_3d)
{
    /* The side on which `right` lies is kept, so a mirrored node stays mirrored. */
    double side = vh_dot(vh_cross(pose->forward, pose->up), pose->right);
    return (vhg_pose){pose->position, vh_scale(forward, scale_of(pose->forward)),
                      vh_scale(vh_cross(forward, up), copysign(scale_of(pose->right), side)),
                      is_3d ? vh_scale(up, scale_of(pose->up)) : up};
}

bool vhg_is_in_tree(gd_object *object)
{
    bool is_inside = false;
    gd_call(is_inside_tree, object, NULL, &is_inside);
    return is_inside;
}

bool vhg_is_paused(gd_object *object)
{
    bool is_running = false;
    gd_call(can_process, object, NULL, &is_running);
    return !is_running;
}

bool vhg_is_frozen(const vhg_node *node, gd_object *object)
{
    bool is_frozen = false;
    if (node->kind == VHG_RIGID)
        call(node, IS_FROZEN, object, NULL, &is_frozen);
    return is_frozen;
}

vhg_pose vhg_get_pose(const vhg_node *node, gd_object *object)
{
    float matrix[12];
    call(node, GET_TRANSFORM, object, NULL, matrix);
    return pose_of(matrix, node->is_3d);
}

void vhg_set_pose(const vhg_node *node, gd_object *object, const vhg_pose *pose)
{
    vh_vec3 f = pose->forward, r = pose->right, u = pose->up, p = pose->position;
    const double flat[12] = {f.x, f.y, r.x, r.y, p.x, p.y};
    const double solid[12] = {r.x, u.x, -f.x, r.y, u.y, -f.y, r.z, u.z, -f.z, p.x, p.y, p.z};
    float matrix[12];
    for (int i = 0; i < 12; i++)
        matrix[i] = (float)(node->is_3d ? solid : flat)[i];
    call(node, SET_TRANSFORM, object, matrix, NULL);
}

vh_vec3 vhg_get_velocity(const vhg_node *node, gd_object *object)
{
    return get_vector(node, node->kind == VHG_RIGID ? GET_RIGID_VELOCITY : GET_CHARACTER_VELOCITY,
                      object);
}

void vhg_set_velocity(const vhg_node *node, gd_object *object, vh_vec3 velocity)
{
    set_vector(node, node->kind == VHG_RIGID ? SET_RIGID_VELOCITY : SET_CHARACTER_VELOCITY, object,
               velocity);
}

vh_vec3 vhg_get_spin(const vhg_node *node, gd_object *object)
{
    return node->is_3d ? get_vector(node, GET_SPIN, object)
                       : vh_vec(0, 0, get_number(node, GET_SPIN, object));
}

/* Returns false if the body has no inertia about some axis, as one without a shape may not. */
static bool find_torque(const vhg_node *node, gd_object *state, vh_vec3 wanted, vh_vec3 *torque)
{
    if (!node->is_3d) {
        double inverse = get_number(node, GET_INVERSE_INERTIA, state);
        *torque = vh_scale(wanted, inverse > 0 ? 1 / inverse : 0);
        return inverse > 0;
    }
    /* Godot gives the tensor's inverse, so this solves for the torque by Cramer's rule. */
    float m[9];
    call(node, GET_INVERSE_INERTIA, state, NULL, m);
    vh_vec3 x = {m[0], m[3], m[6]}, y = {m[1], m[4], m[7]}, z = {m[2], m[5], m[8]};
    vh_vec3 yz = vh_cross(y, z), zx = vh_cross(z, x), xy = vh_cross(x, y);
    double determinant = vh_dot(x, yz);
    *torque = vh_scale(vh_vec(vh_dot(wanted, yz), vh_dot(wanted, zx), vh_dot(wanted, xy)),
                       determinant > 0 ? 1 / determinant : 0);
    return determinant > 0;
}

/* Godot damps a velocity first, and then adds the acceleration. */
static vh_vec3 acceleration_to(vh_vec3 from, vh_vec3 to, double damping, double dt)
{
    return vh_scale(vh_add_scaled(to, from, -vh_max(0, 1 - damping * dt)), 1 / dt);
}

void vhg_push(const vhg_node *node, const vhg_motion *from, const vhg_motion *to, double dt)
{
    gd_object *state = NULL;
    call(node, GET_STATE, physics_servers[node->is_3d], &node->rid, &state);
    if (!state) /* it is disabled, and so in no physics space */
        return;
    vh_vec3 linear =
        acceleration_to(from->velocity, to->velocity, get_number(node, GET_DAMPING, state), dt);
    vh_vec3 angular =
        acceleration_to(from->spin, to->spin, get_number(node, GET_SPIN_DAMPING, state), dt);
    /* Any force wakes the body, so a ship at rest gets none, and may sleep. */
    double inverse_mass = get_number(node, GET_INVERSE_MASS, state);
    if (vh_length_squared(linear) > 0 && inverse_mass > 0)
        set_vector(node, APPLY_FORCE, state, vh_scale(linear, 1 / inverse_mass));
    if (vh_length_squared(angular) == 0)
        return;
    vh_vec3 torque;
    if (find_torque(node, state, angular, &torque))
        set_turn(node, APPLY_TORQUE, state, torque);
    else
        set_turn(node, SET_SPIN, state, to->spin);
}

void vhg_slide(const vhg_node *node, gd_object *object, vh_vec3 velocity)
{
    bool has_collided = false;
    vhg_set_velocity(node, object, velocity);
    call(node, MOVE_AND_SLIDE, object, NULL, &has_collided);
    /* A floating body keeps its velocity against a wall, and one that is pushed out of an overlap
     * seems to move very fast. */
    if (has_collided && vhg_godot.object_get_instance_from_id(node->instance))
        vhg_set_velocity(
            node, object,
            vh_limit(get_vector(node, GET_REAL_VELOCITY, object), vh_length(velocity)));
}
