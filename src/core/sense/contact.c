/* Measures each ship's foe. Every fighting ship does so in every tick, so this is a SIMD kernel. */
#include "core/sense/contact.h"
#include "core/base/simd_geometry.h"

/* The inputs and the output of one SIMD lane. */
typedef struct contact_job {
    const vh_ship *ship;
    const vh_entity *foe;
    vh_contact *contact;
    double shot_speed; /* of the aiming gun, if that has to lead; else 0 */
    double inherited;  /* the share of the ship's velocity that its shots keep */
} contact_job;

static contact_job job_for(const vh_ship *ship, const vh_entity *foe, vh_contact *contact)
{
    contact_job one = {ship, foe, contact, 0, 0};
    uint32_t aiming_gun = ship->mind->arms.aiming_gun;
    if (!aiming_gun)
        return one;
    const vh_weapon_def *weapon =
        &vh_weapon_of(ship->world, &ship->hardpoints[aiming_gun - 1])->def;
    if (weapon->kind == VH_WEAPON_PROJECTILE && ship->settings->lead_targets) {
        one.shot_speed = weapon->speed;
        one.inherited = weapon->inherits_velocity;
    }
    return one;
}

/* The unit direction in which to fire; zero where the target is faster than the shot. A shot that
 * hits flies the lead vector at its own speed, so dividing by that speed normalises the vector
 * without a second square root. */
VH_INLINE vhd_vec3 line_of_fire(vhd_vec3 offset, vhd_vec3 relative, vhd_real speed)
{
    vhd_real opening = vhd_dot(offset, relative), squared = vhd_length_squared(offset);
    vhd_real spare = (speed * speed - vhd_length_squared(relative)) * squared, one = vhd_of(1);
    vhd_mask meets = spare > 1 / VH_ENDLESS;
    vhd_real per_second = (vhd_sqrt(opening * opening + vhd_max(spare, vhd_of(0))) - opening) *
                          vhd_divide(meets, one, squared);
    return vhd_scale(vhd_add_scaled(relative, offset, per_second),
                     vhd_pick(meets, vhd_divide(meets, one, speed), vhd_of(0)));
}

/* As vh_contact_with(), for spheres at different points. Returns a bit for each lane that is not
 * such a case, and so needs the scalar code. */
VH_INLINE uint32_t measure_group(const contact_job *group)
{
    vhd_vec3 offset =
        vhd_sub(VHD_GET3(group, foe->position), VHD_GET3(group, ship->self->position));
    vhd_vec3 own = VHD_GET3(group, ship->self->velocity), theirs = VHD_GET3(group, foe->velocity);
    vhd_real distance = vhd_length(offset);
    vhd_mask is_apart = distance > 1 / VH_ENDLESS;
    vhd_vec3 direction = vhd_scale(offset, vhd_divide(is_apart, vhd_of(1), distance));
    vhd_vec3 velocity = vhd_sub(own, theirs);
    VHD_PUT3(group, contact->direction, direction);
    VHD_PUT3(group, contact->velocity, velocity);
    VHD_PUT(group, contact->distance, distance);
    VHD_PUT(group, contact->range, distance - VHD_HALF_WIDTH(group, foe));
    VHD_PUT(group, contact->closing, vhd_dot(velocity, direction));

    vhd_real delay =
        vhd_max(VHD_GET(group, ship->settings->helm_response), VHD_GET(group, ship->dt)) +
        VHD_GET(group, ship->mind->helm.turn_lag);
    vhd_vec3 aim_offset = vhd_add_scaled(offset, vhd_across(velocity, direction), -delay);
    vhd_vec3 relative = vhd_add_scaled(theirs, own, -VHD_GET(group, inherited));
    VHD_PUT3(group, contact->aim, line_of_fire(aim_offset, relative, VHD_GET(group, shot_speed)));
    return vhd_bits(vhd_not(is_apart) | (VHD_OVERHANG(group, foe) > 0));
}

void VH_KERNEL(vh_contact_foes)(const vh_ship *ships, const vh_intent *intents, uint32_t count,
                                vh_contact *contacts)
{
    contact_job all[VH_BATCH];
    uint32_t listed = 0;
    for (uint32_t i = 0; i < count; i++) {
        contacts[i].entity = intents[i].foe;
        if (intents[i].foe)
            all[listed++] = job_for(&ships[i], intents[i].foe, &contacts[i]);
    }
    VHD_FILL_UP(all, listed);
    for (const contact_job *group = all; group < all + listed; group += VHD_LANES)
        for (uint32_t special = measure_group(group); special; special &= special - 1) {
            const contact_job *one = &group[vh_lowest_bit(special)];
            *one->contact = vh_contact_with(one->ship, one->foe);
        }
}
