/* Turning and rolling, which every flight model does alike. It is worked out in the ship frame,
 * where x rolls, y pitches and z yaws. */
#include "base/wide_geometry.h"
#include "helm/models.h"

static const double NEGLIGIBLE_ANGLE = 1e-9;
static const double LONGEST_LAG = 4;

/* A host that gives more than this share of the spin that was asked for has no lag. */
static const double PROMPT = 0.9;

typedef struct turning {
    vhw_vec3 spin;
    vhw_real lag, response, turn_acceleration;
    vhw_mask has_inertia;
} turning;

/* Quick to believe, since overshooting is the worse fault, and slow to forget. */
static double revised_lag(double lag, double share, double step)
{
    double seen = share > PROMPT ? 0 : vh_min(vh_ratio(step, vh_max(share, 0)) - step, LONGEST_LAG);
    lag += (seen - lag) * vh_min(1, step / (seen > lag ? 0.2 : 1 + 2 * lag));
    return lag < 1e-6 ? 0 : lag;
}

/* A host with angular inertia gives only part of the spin that was asked for. The helm takes that
 * as a lag. */
VH_INLINE vhw_real learn_lag(const vh_helmsman *helms, vhw_vec3 spin)
{
    vhw_vec3 before = VHW_GET3(helms, ship->mind->helm.last_spin);
    vhw_vec3 asked = vhw_sub(VHW_GET3(helms, ship->steering->spin), before);
    vhw_real squared = vhw_length_squared(asked), given = vhw_dot(vhw_sub(spin, before), asked);
    vhw_real least = 0.05 * VHW_GET(helms, ship->handling->turn_rate);
    vhw_real lag = VHW_GET(helms, ship->mind->helm.turn_lag);
    VHW_PUT3(helms, ship->mind->helm.last_spin, spin);
    vhw_mask is_telling = squared > least * least;
    uint32_t lanes = vhw_bits((is_telling & (given <= PROMPT * squared)) | (lag > 0));
    if (!lanes)
        return lag;
    for (; lanes; lanes &= lanes - 1) {
        uint32_t lane = vh_lowest_bit(lanes);
        const vh_ship *ship = helms[lane].ship;
        if (!ship->settings->learn_turn_lag || (ship->self->flags & VH_HOST_STEERS))
            ship->mind->helm.turn_lag = 0;
        else if ((vhw_bits(is_telling) >> lane & 1) && (ship->self->flags & VH_HAS_THOUGHT))
            ship->mind->helm.turn_lag =
                revised_lag(vhw_lane(lag, lane), vhw_lane(given, lane) / vhw_lane(squared, lane),
                            ship->world->previous_dt);
    }
    return VHW_GET(helms, ship->mind->helm.turn_lag);
}

/* The rate that closes an angle as fast as it can be stopped again. */
VH_INLINE vhw_real closing_rate(const vh_helmsman *helms, const turning *hull, vhw_real angle)
{
    vhw_real rate = angle * (1 / hull->response);
    if (!vhw_bits(hull->has_inertia))
        return rate;
    vhw_real braking = VHW_GET(helms, ship->settings->braking_share) * hull->turn_acceleration;
    vhw_real lost = braking * hull->response, room = 2 * braking * angle;
    return vhw_pick(hull->has_inertia, vhw_ratio(room, lost + vhw_sqrt(lost * lost + room)), rate);
}

/* An angle of 0 to a half turn from its sine and cosine, both times `length`. It is exact when
 * small, a twentieth short at a right angle, and up to an eighth over beyond that. */
VH_INLINE vhw_real angle_of(vhw_real sine, vhw_real cosine, vhw_real length)
{
    return vhw_max(3 * sine / (2 * length + cosine), 1.5 - (VH_PI - 1.5) * cosine / length);
}

VH_INLINE vhw_vec3 swing_toward(const vh_helmsman *helms, const turning *hull, vhw_vec3 facing)
{
    vhw_real pitch = 0 - facing.z, yaw = facing.y, sine = vhw_sqrt(pitch * pitch + yaw * yaw);
    vhw_real angle = angle_of(sine, facing.x, vhw_of(1)), none = vhw_of(0), one = vhw_of(1);
    vhw_mask is_astern = (sine < 1e-6) & (facing.x < 0), lags = hull->lag > 0;
    if (vhw_bits(is_astern | lags)) {
        pitch = vhw_pick(is_astern, none, pitch);
        yaw = vhw_pick(is_astern, one, yaw);
        sine = vhw_pick(is_astern, one, sine);
        vhw_real stretch = vhw_ratio(angle, sine);
        pitch = vhw_pick(lags, pitch * stretch - hull->spin.y * hull->lag, pitch);
        yaw = vhw_pick(lags, yaw * stretch - hull->spin.z * hull->lag, yaw);
        sine = vhw_pick(lags, vhw_sqrt(pitch * pitch + yaw * yaw), sine);
        angle = vhw_pick(lags, sine, angle);
    }
    vhw_mask matters = angle >= NEGLIGIBLE_ANGLE;
    vhw_real rate = vhw_min(VHW_GET(helms, turn_rate), closing_rate(helms, hull, angle));
    vhw_real factor = vhw_pick(matters, rate * vhw_divide(matters, one, sine), none);
    return vhw_vec(none, pitch * factor + 0, yaw * factor + 0);
}

/* With the bow near the wanted up, any roll is as good as another. */
VH_INLINE vhw_real roll_toward(const vh_helmsman *helms, const turning *hull, vhw_vec3 up)
{
    const double least_squared = 0.04;
    vhw_real squared = up.y * up.y + up.z * up.z;
    vhw_real length = vhw_sqrt(vhw_max(squared, vhw_of(least_squared)));
    vhw_real angle =
        vhw_with_sign(angle_of(vhw_abs(up.y), up.z, length), 0 - up.y) - hull->lag * hull->spin.x;
    vhw_real rate = vhw_min(VHW_GET(helms, ship->handling->roll_rate),
                            closing_rate(helms, hull, vhw_abs(angle)));
    return vhw_pick((squared >= least_squared) & (vhw_abs(angle) >= NEGLIGIBLE_ANGLE),
                    vhw_with_sign(rate, angle) + 0, vhw_of(0));
}

VH_INLINE void turn_group(const vh_helmsman *helms)
{
    const vh_world *world = helms->ship->world;
    vhw_frame frame =
        vhw_frame_of(VHW_GET3(helms, ship->attitude->forward), VHW_GET3(helms, ship->attitude->up));
    turning hull = {.spin = vhw_into_frame(&frame, VHW_GET3(helms, ship->attitude->spin)),
                    .turn_acceleration = VHW_GET(helms, ship->handling->turn_acceleration)};
    vhw_vec3 facing = vhw_into_frame(&frame, VHW_GET3(helms, ship->steering->forward));
    vhw_vec3 up = vhw_of3(VH_SKYWARD);
    if (world->def.dimensions == 3) {
        vhw_vec3 wanted = VHW_GET3(helms, course->up);
        up = vhw_pick3(vhw_is_zero(wanted), up, wanted);
    }
    VHW_PUT3(helms, ship->steering->up, up);
    up = vhw_into_frame(&frame, up);
    hull.has_inertia = hull.turn_acceleration < VH_ENDLESS;
    hull.lag = learn_lag(helms, hull.spin);
    hull.response = vhw_max(VHW_GET(helms, ship->settings->helm_response), vhw_of(world->last_dt));
    hull.response = vhw_max(hull.response, hull.lag / 2);
    vhw_vec3 spin = swing_toward(helms, &hull, facing);
    if (world->def.dimensions == 3)
        spin.x = roll_toward(helms, &hull, up);
    if (vhw_bits(hull.has_inertia)) {
        vhw_vec3 gain =
            vhw_limit(vhw_sub(spin, hull.spin), hull.turn_acceleration * world->last_dt);
        spin = vhw_pick3(hull.has_inertia, vhw_add(hull.spin, gain), spin);
    }
    VHW_PUT3(helms, ship->steering->spin, spin);
}

void VH_TWIN(vh_turn)(vh_helmsman *helms, uint32_t count)
{
    VHW_FILL_UP(helms, count);
    for (uint32_t i = 0; i < count; i += VHW_LANES)
        turn_group(helms + i);
}
