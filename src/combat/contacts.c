/* Every fighting ship measures its foe in every tick, so that is done for several at once. */
#include "base/wide_geometry.h"
#include "combat/bearing.h"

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
    uint32_t chief = ship->mind->arms.chief;
    if (!chief)
        return one;
    const vh_weapon_def *weapon = &vh_weapon_of(ship->world, &ship->hardpoints[chief - 1])->def;
    if (weapon->kind == VH_WEAPON_PROJECTILE && ship->settings->lead_targets) {
        one.shot_speed = weapon->speed;
        one.carried = weapon->inherits_velocity;
    }
    return one;
}

/* A shot that meets its mark covers the lead at its own speed, so the direction needs no root of
 * its own. Zero where the mark is faster than the shot. */
VH_INLINE vhw_vec3 line_of_fire(vhw_vec3 offset, vhw_vec3 relative, vhw_real speed)
{
    vhw_real opening = vhw_dot(offset, relative), squared = vhw_length_squared(offset);
    vhw_real spare = (speed * speed - vhw_length_squared(relative)) * squared, one = vhw_of(1);
    vhw_mask meets = spare > 1 / VH_ENDLESS;
    vhw_real per_second = (vhw_sqrt(opening * opening + vhw_max(spare, vhw_of(0))) - opening) *
                          vhw_divide(meets, one, squared);
    return vhw_scale(vhw_add_scaled(relative, offset, per_second),
                     vhw_pick(meets, vhw_divide(meets, one, speed), vhw_of(0)));
}

/* As vh_contact_with(), for round hulls that are apart. Returns a bit for each of the others. */
VH_INLINE uint32_t measure_group(const watch *some)
{
    vhw_vec3 offset = vhw_sub(VHW_GET3(some, foe->position), VHW_GET3(some, ship->self->position));
    vhw_vec3 own = VHW_GET3(some, ship->self->velocity), theirs = VHW_GET3(some, foe->velocity);
    vhw_real distance = vhw_length(offset);
    vhw_mask is_apart = distance > 1 / VH_ENDLESS;
    vhw_vec3 direction = vhw_scale(offset, vhw_divide(is_apart, vhw_of(1), distance));
    vhw_vec3 velocity = vhw_sub(own, theirs);
    VHW_PUT3(some, contact->direction, direction);
    VHW_PUT3(some, contact->velocity, velocity);
    VHW_PUT(some, contact->distance, distance);
    VHW_PUT(some, contact->range, distance - VHW_GET(some, foe->radius));
    VHW_PUT(some, contact->closing, vhw_dot(velocity, direction));

    vhw_real delay = vhw_max(VHW_GET(some, ship->settings->helm_response), vhw_of(some->ship->dt)) +
                     VHW_GET(some, ship->mind->helm.turn_lag);
    vhw_vec3 mark = vhw_add_scaled(offset, vhw_across(velocity, direction), -delay);
    vhw_vec3 relative = vhw_add_scaled(theirs, own, -VHW_GET(some, carried));
    VHW_PUT3(some, contact->aim, line_of_fire(mark, relative, VHW_GET(some, shot_speed)));
    return vhw_bits(vhw_not(is_apart) | (VHW_GET(some, foe->half_length) > 0));
}

void VH_TWIN(vh_contact_foes)(const vh_ship *ships, const vh_intent *intents, uint32_t count,
                              vh_contact *contacts)
{
    watch all[VH_BATCH];
    uint32_t listed = 0;
    for (uint32_t i = 0; i < count; i++) {
        contacts[i].entity = intents[i].foe;
        if (intents[i].foe)
            all[listed++] = watch_of(&ships[i], intents[i].foe, &contacts[i]);
    }
    VHW_FILL_UP(all, listed);
    for (const watch *some = all; some < all + listed; some += VHW_LANES)
        for (uint32_t odd = measure_group(some); odd; odd &= odd - 1) {
            const watch *one = &some[vh_lowest_bit(odd)];
            *one->contact = vh_contact_with(one->ship, one->foe);
        }
}
