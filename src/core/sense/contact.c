/* Every fighting ship measures its foe in every tick, so that is done for several at once. */
#include "core/sense/contact.h"
#include "core/base/simd_geometry.h"

typedef struct watch {
    const vh_ship *ship;
    const vh_entity *foe;
    vh_contact *contact;
    double shot_speed; /* of the chief weapon, if that has to lead; else 0 */
    double carried;    /* the share of the ship's velocity that its shots keep */
} watch;

static watch watch_of(const vh_ship *ship, const vh_entity *foe, vh_contact *contact)
{
    watch one = {ship, foe, contact, 0, 0};
    uint32_t aiming_gun = ship->mind->arms.aiming_gun;
    if (!aiming_gun)
        return one;
    const vh_weapon_def *weapon =
        &vh_weapon_of(ship->world, &ship->hardpoints[aiming_gun - 1])->def;
    if (weapon->kind == VH_WEAPON_PROJECTILE && ship->settings->lead_targets) {
        one.shot_speed = weapon->speed;
        one.carried = weapon->inherits_velocity;
    }
    return one;
}

/* A shot that meets its mark covers the lead at its own speed, so the direction needs no root of
 * its own. Zero where the mark is faster than the shot. */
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

/* As vh_contact_with(), for round hulls that are apart. Returns a bit for each of the others. */
VH_INLINE uint32_t measure_group(const watch *some)
{
    vhd_vec3 offset = vhd_sub(VHD_GET3(some, foe->position), VHD_GET3(some, ship->self->position));
    vhd_vec3 own = VHD_GET3(some, ship->self->velocity), theirs = VHD_GET3(some, foe->velocity);
    vhd_real distance = vhd_length(offset);
    vhd_mask is_apart = distance > 1 / VH_ENDLESS;
    vhd_vec3 direction = vhd_scale(offset, vhd_divide(is_apart, vhd_of(1), distance));
    vhd_vec3 velocity = vhd_sub(own, theirs);
    VHD_PUT3(some, contact->direction, direction);
    VHD_PUT3(some, contact->velocity, velocity);
    VHD_PUT(some, contact->distance, distance);
    VHD_PUT(some, contact->range, distance - VHD_HALF_WIDTH(some, foe));
    VHD_PUT(some, contact->closing, vhd_dot(velocity, direction));

    vhd_real delay = vhd_max(VHD_GET(some, ship->settings->helm_response), vhd_of(some->ship->dt)) +
                     VHD_GET(some, ship->mind->helm.turn_lag);
    vhd_vec3 mark = vhd_add_scaled(offset, vhd_across(velocity, direction), -delay);
    vhd_vec3 relative = vhd_add_scaled(theirs, own, -VHD_GET(some, carried));
    VHD_PUT3(some, contact->aim, line_of_fire(mark, relative, VHD_GET(some, shot_speed)));
    return vhd_bits(vhd_not(is_apart) | (VHD_OVERHANG(some, foe) > 0));
}

void VH_KERNEL(vh_contact_foes)(const vh_ship *ships, const vh_intent *intents, uint32_t count,
                                vh_contact *contacts)
{
    watch all[VH_BATCH];
    uint32_t listed = 0;
    for (uint32_t i = 0; i < count; i++) {
        contacts[i].entity = intents[i].foe;
        if (intents[i].foe)
            all[listed++] = watch_of(&ships[i], intents[i].foe, &contacts[i]);
    }
    VHD_FILL_UP(all, listed);
    for (const watch *some = all; some < all + listed; some += VHD_LANES)
        for (uint32_t odd = measure_group(some); odd; odd &= odd - 1) {
            const watch *one = &some[vh_lowest_bit(odd)];
            *one->contact = vh_contact_with(one->ship, one->foe);
        }
}
