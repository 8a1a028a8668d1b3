/* One ship or object and the node to which it is attached: reading it, and carrying out commands.
 */
#ifndef VHG_ATTACHMENT_H
#define VHG_ATTACHMENT_H

#include "node.h"
#include "voidhelm/voidhelm.h"

typedef struct vhg_attachment {
    vh_id id; /* 0 in an empty slot */
    vhg_node node;
    bool is_driven;
    bool was_read;     /* at the latest read it was in the tree, so `pose` holds */
    bool is_frozen;    /* at the latest read */
    bool knows_motion; /* `motion` was set since then, so it need not come from differences */
    bool is_naval;     /* this and `drag` are its class's */
    double drag;
    vhg_pose pose;
    vhg_motion motion;
} vhg_attachment;

/* Fills `body` from the node, `dt` seconds after the read before. Returns false if the node is
 * outside the tree. */
bool vhg_read_node(vhg_attachment *attachment, gd_object *object, double dt, vh_body *body);

/* Moves the node for `dt` seconds. `pull` is the gravity on it. */
void vhg_drive_node(vhg_attachment *ship, const vh_command *command, vh_vec3 pull, double dt);

/* Points a turret's node along `direction`, as upright on its ship as that allows. */
void vhg_point_node(const vhg_node *turret, const vh_body *ship, vh_vec3 direction);

#endif
