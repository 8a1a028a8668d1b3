/* Turning and rolling, which every flight model does alike. It is worked out in the ship frame,
 * where x rolls, y pitches and z yaws. */
#include "core/helm/turn.h"

#include "core/base/simd_geometry.h"

/* Radians. Chasing a smaller error would end in denormal numbers. */
static const double NEGLIGIBLE_ANGLE = 1e-9;

/* Seconds. The cap keeps a ship that the host holds still from learning an endless lag. */
static const double LONGEST_LAG = 4;

/* A host that gives more than this share of the spin that was asked for has no lag. */
static const double PROMPT_SHARE = 0.9;

/* The estimate of the lag rises within this many seconds, since overshooting is the worse fault,
 * and falls within a second plus this many lags, so that it outlasts a turn. */
static const double LAG_RISE_TIME = 0.2, LAG_FALL_LAGS = 2;

/* A lag under this many seconds is dropped. One of just this much is only suspected. */
static const double NEGLIGIBLE_LAG = 1e-6;

/* The helm's response takes at least this share of the lag, or it would overcorrect. */
static const double LEAST_RESPONSE_SHARE = 0.5;

/* A change of spin under this share of the turn rate is too small to measure the lag by. */
static const double LEAST_SAMPLE = 0.05;

/* With its aim astern to within this sine, a ship has no nearer way round, and turns to port. */
static const double DEAD_ASTERN = 1e-6;

/* With the wanted up this near to the bow (the squared sine of the angle), any roll is as good as
 * another. */
static const double LEAST_UP_SQUARED = 0.04;

typedef struct turning {
    vhd_vec3 spin;
    vhd_real lag, response, turn_acceleration;
    vhd_mask has_inertia;
} turning;

static double time_since_answer(const vh_ship *ship)
{
    const vh_pace *pace = vh_pace_of(ship);
    return vh_span_or_tick(ship, pace ? ship->now - pace->decided_at - pace->steered_after : 0,
                           ship->world->previous_dt);
}

/* Moves the estimate toward the lag that this tick showed. `share` of the asked spin was given.
 * One slow answer proves nothing: a player may have had the helm, or the host have moved the ship.
 */
static double revised_lag(double lag, double share, double step)
{
    if (lag == 0)
        return share > PROMPT_SHARE ? 0 : NEGLIGIBLE_LAG;
    double seen =
        share > PROMPT_SHARE ? 0 : vh_min(vh_ratio(step, vh_max(share, 0)) - step, LONGEST_LAG);
    lag += (seen - lag) * vh_min(1, step / (seen > lag ? LAG_RISE_TIME : 1 + LAG_FALL_LAGS * lag));
    return lag < NEGLIGIBLE_LAG ? 0 : lag;
}

/* A host with angular inertia gives only part of the spin that was asked for. The helm takes that
 * as a lag. */
VH_INLINE vhd_real learn_lag(const vh_helm_input *helms, vhd_vec3 spin)
{
    vhd_vec3 before = VHD_GET3(helms, ship->mind->helm.last_spin);
    vhd_vec3 asked = vhd_sub(VHD_GET3(helms, ship->steering->spin), before);
    vhd_vec3 change = vhd_sub(spin, before);
    vhd_real squared = vhd_length_squared(asked), given = vhd_dot(change, asked);
    vhd_real least = LEAST_SAMPLE * VHD_GET(helms, ship->handling->turn_rate);
    vhd_real lag = VHD_GET(helms, ship->mind->helm.turn_lag);
    VHD_PUT3(helms, ship->mind->helm.last_spin, spin);
    vhd_mask is_measurable = squared > least * least;
    uint32_t lanes = vhd_bits((is_measurable & (given <= PROMPT_SHARE * squared)) | (lag > 0));
    if (!lanes)
        return lag;
    /* A host that lags gives less than was asked. A larger change, some other way, is a blow. */
    is_measurable &= (given > PROMPT_SHARE * squared) | (vhd_length_squared(change) <= squared);
    for (; lanes; lanes &= lanes - 1) {
        uint32_t lane = vh_lowest_bit(lanes);
        const vh_ship *ship = helms[lane].ship;
        double *estimate = &ship->mind->helm.turn_lag;
        bool was_flown = (ship->self->flags & (VH_HAS_THOUGHT | VH_IS_DOCKED)) == VH_HAS_THOUGHT;
        bool learns = ship->settings->learn_turn_lag && !(ship->self->flags & VH_HOST_STEERS);
        if (learns && was_flown && (vhd_bits(is_measurable) >> lane & 1))
            *estimate =
                revised_lag(vhd_lane(lag, lane), vhd_lane(given, lane) / vhd_lane(squared, lane),
                            time_since_answer(ship));
        else if (!learns || vhd_lane(lag, lane) == NEGLIGIBLE_LAG)
            *estimate = 0;
    }
    return VHD_GET(helms, ship->mind->helm.turn_lag);
}

/* The rate that closes an angle as fast as it can be stopped again. */
VH_INLINE vhd_real closing_rate(const vh_helm_input *helms, const turning *hull, vhd_real angle)
{
    vhd_real rate = angle * (1 / hull->response);
    if (!vhd_bits(hull->has_inertia))
        return rate;
    vhd_real braking = VHD_GET(helms, ship->settings->braking_share) * hull->turn_acceleration;
    vhd_real lost = braking * hull->response, room = 2 * braking * angle;
    return vhd_pick(hull->has_inertia, vhd_ratio(room, lost + vhd_sqrt(lost * lost + room)), rate);
}

/* An angle of 0 to a half turn from its sine and cosine, both times `length`. It is exact when
 * small, a twentieth short at a right angle, and up to an eighth over beyond that. */
VH_INLINE vhd_real angle_of(vhd_real sine, vhd_real cosine, vhd_real length)
{
    return vhd_max(3 * sine / (2 * length + cosine), 1.5 - (VH_PI - 1.5) * cosine / length);
}

VH_INLINE vhd_vec3 swing_toward(const vh_helm_input *helms, const turning *hull, vhd_vec3 facing)
{
    vhd_real pitch = 0 - facing.z, yaw = facing.y, sine = vhd_sqrt(pitch * pitch + yaw * yaw);
    vhd_real angle = angle_of(sine, facing.x, vhd_of(1)), none = vhd_of(0), one = vhd_of(1);
    vhd_mask is_astern = (sine < DEAD_ASTERN) & (facing.x < 0), lags = hull->lag > 0;
    if (vhd_bits(is_astern | lags)) {
        pitch = vhd_pick(is_astern, none, pitch);
        yaw = vhd_pick(is_astern, one, yaw);
        sine = vhd_pick(is_astern, one, sine);
        vhd_real stretch = vhd_ratio(angle, sine);
        pitch = vhd_pick(lags, pitch * stretch - hull->spin.y * hull->lag, pitch);
        yaw = vhd_pick(lags, yaw * stretch - hull->spin.z * hull->lag, yaw);
        sine = vhd_pick(lags, vhd_sqrt(pitch * pitch + yaw * yaw), sine);
        angle = vhd_pick(lags, sine, angle);
    }
    vhd_mask matters = angle >= NEGLIGIBLE_ANGLE;
    vhd_real rate = vhd_min(VHD_GET(helms, turn_rate), closing_rate(helms, hull, angle));
    vhd_real factor = vhd_pick(matters, rate * vhd_divide(matters, one, sine), none);
    return vhd_vec(none, pitch * factor + 0, yaw * factor + 0);
}

/* The roll rate that brings the ship's up toward `up`. */
VH_INLINE vhd_real roll_toward(const vh_helm_input *helms, const turning *hull, vhd_vec3 up)
{

    vhd_real squared = up.y * up.y + up.z * up.z;
    vhd_real length = vhd_sqrt(vhd_max(squared, vhd_of(LEAST_UP_SQUARED)));
    vhd_real angle =
        vhd_with_sign(angle_of(vhd_abs(up.y), up.z, length), 0 - up.y) - hull->lag * hull->spin.x;
    vhd_real rate = vhd_min(VHD_GET(helms, ship->handling->roll_rate),
                            closing_rate(helms, hull, vhd_abs(angle)));
    return vhd_pick((squared >= LEAST_UP_SQUARED) & (vhd_abs(angle) >= NEGLIGIBLE_ANGLE),
                    vhd_with_sign(rate, angle) + 0, vhd_of(0));
}

VH_INLINE void turn_group(const vh_helm_input *helms)
{
    const vh_world *world = helms->ship->world;
    vhd_frame frame =
        vhd_frame_of(VHD_GET3(helms, ship->attitude->forward), VHD_GET3(helms, ship->attitude->up));
    turning hull = {.spin = vhd_into_frame(&frame, VHD_GET3(helms, ship->attitude->spin)),
                    .turn_acceleration = VHD_GET(helms, ship->handling->turn_acceleration)};
    vhd_vec3 facing = vhd_into_frame(&frame, VHD_GET3(helms, ship->steering->forward));
    vhd_vec3 up = vhd_of3(VH_WORLD_UP);
    if (world->def.dimensions == 3) {
        vhd_vec3 wanted = VHD_GET3(helms, course->up);
        up = vhd_pick3(vhd_is_zero(wanted), up, wanted);
    }
    VHD_PUT3(helms, ship->steering->up, up);
    up = vhd_into_frame(&frame, up);
    vhd_real dt = VHD_GET(helms, ship->dt);
    hull.has_inertia = hull.turn_acceleration < VH_ENDLESS;
    hull.lag = learn_lag(helms, hull.spin);
    hull.response = vhd_max(VHD_GET(helms, ship->settings->helm_response), dt);
    hull.response = vhd_max(hull.response, LEAST_RESPONSE_SHARE * hull.lag);
    vhd_vec3 spin = swing_toward(helms, &hull, facing);
    if (world->def.dimensions == 3)
        spin.x = roll_toward(helms, &hull, up);
    if (vhd_bits(hull.has_inertia)) {
        vhd_vec3 gain = vhd_limit(vhd_sub(spin, hull.spin), hull.turn_acceleration * dt);
        spin = vhd_pick3(hull.has_inertia, vhd_add(hull.spin, gain), spin);
    }
    VHD_PUT3(helms, ship->steering->spin, spin);
}

void VH_KERNEL(vh_turn)(vh_helm_input *helms, uint32_t count)
{
    VHD_FILL_UP(helms, count);
    for (uint32_t i = 0; i < count; i += VHD_LANES)
        turn_group(helms + i);
}
