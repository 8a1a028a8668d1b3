/* Reads and moves Godot's nodes. A 2D node is treated as a 3D one in the plane z = 0. */
#ifndef VHG_NODE_H
#define VHG_NODE_H

#include "engine.h"
#include "voidhelm/vector.h"

typedef enum vhg_node_kind { VHG_PLAIN, VHG_RIGID, VHG_CHARACTER } vhg_node_kind;

typedef struct vhg_node {
    uint64_t instance; /* its id, which is safe to keep after it is freed */
    uint64_t rid;      /* of a rigid body */
    vhg_node_kind kind;
    bool is_3d;
} vhg_node;

/* A transform, by the directions that matter to a ship. They are as long as the node's scale. */
typedef struct vhg_pose {
    vh_vec3 position;
    vh_vec3 forward, right, up; /* -z, x and y in 3D; x, y and z in 2D */
} vhg_pose;

typedef struct vhg_motion {
    vh_vec3 velocity, spin;
} vhg_motion;

void vhg_find_node_methods(void);

/* Returns false if the object is no Node3D, or no Node2D. */
bool vhg_node_from(gd_object *object, bool is_3d, vhg_node *node);

/* The same position and scale, pointed another way. `forward` and `up` are unit and perpendicular.
 */
vhg_pose vhg_pointed(const vhg_pose *pose, vh_vec3 forward, vh_vec3 up, bool is_3d);

/* In all of these, `object` is the node's, looked up since any script last ran. */
bool vhg_is_in_tree(gd_object *object);
bool vhg_is_paused(gd_object *object); /* only inside the tree */
bool vhg_is_frozen(const vhg_node *node, gd_object *object);
vhg_pose vhg_get_pose(const vhg_node *node, gd_object *object);

/* It may run the node's script, which may free any node. */
void vhg_set_pose(const vhg_node *node, gd_object *object, const vhg_pose *pose);

/* Of a rigid body or a character body. */
vh_vec3 vhg_get_velocity(const vhg_node *node, gd_object *object);
void vhg_set_velocity(const vhg_node *node, gd_object *object, vh_vec3 velocity);

/* Of a rigid body. */
vh_vec3 vhg_get_spin(const vhg_node *node, gd_object *object);

/* Applies the force and torque that take a rigid body from one motion to the other in `dt`. */
void vhg_push(const vhg_node *node, const vhg_motion *from, const vhg_motion *to, double dt);

/* Moves a character body at this velocity, and leaves it with what its collisions allow. */
void vhg_slide(const vhg_node *node, gd_object *object, vh_vec3 velocity);

#endif
