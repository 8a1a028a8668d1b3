/* Samples the velocity of a pilot's targets, and predicts how they will swerve. */
#include "core/sense/tracking.h"

/* The seconds between samples: short beside a jink, and long enough to smooth a host's jitter. */
static const double SAMPLE_TIME = 0.09;

/* An acceleration is the same manoeuvre while it turns by less than this cosine in a sample. */
static const double STEADY_COSINE = 0.7;

/* A manoeuvre is expected to go on for as long again as it has lasted, and these seconds more. */
static const double LEAST_MANOEUVRE = 0.3;

static void sample(const vh_ship *ship, const vh_entity *target, vh_target_track *track)
{
    /* A collision or a jump changes a velocity by more than any engine does. */
    double most = VH_MAX_MAGNITUDE / 2;
    if (target->flags & VH_IS_SHIP) {
        const vh_handling *handling = vh_handling_of(ship->world, target);
        double turning = handling->is_naval ? handling->turn_rate * vh_length(target->velocity) : 0;
        most = vh_min(most, vh_forward_thrust(handling) + turning);
    }
    vh_vec3 change = vh_sub(target->velocity, track->velocity);
    double seconds = vh_max(ship->now - track->seen_at, SAMPLE_TIME);
    vh_vec3 acceleration = vh_limit(vh_scale(change, 1 / seconds), most);
    if (vh_dot(acceleration, track->acceleration) <=
        STEADY_COSINE * vh_length(acceleration) * vh_length(track->acceleration))
        track->steady_since = ship->now;
    if (vh_range_to(ship, target) > ship->mind->arms.reach)
        track->in_reach_since = ship->now;
    track->acceleration = acceleration;
    track->velocity = target->velocity;
    track->seen_at = ship->now;
}

static void follow(const vh_ship *ship, const vh_entity *target, vh_target_track *track)
{
    double now = ship->now;
    if (!target)
        track->target = 0;
    else if (track->target != target->id)
        *track = (vh_target_track){target->id, now, now, now, now, target->velocity, VH_ZERO};
    else if (vh_is_due(ship, track->seen_at + SAMPLE_TIME))
        sample(ship, target, track);
}

void vh_track_targets(const vh_ship *ship, const vh_entity *foe)
{
    vh_pilot *pilot = ship->pilot;
    if (foe && foe->id != pilot->foe_track.target && foe->id == pilot->nearest_track.target) {
        vh_target_track former = pilot->foe_track;
        pilot->foe_track = pilot->nearest_track;
        pilot->nearest_track = former;
    }
    follow(ship, foe, &pilot->foe_track);
    vh_target_track *track = &pilot->nearest_track;
    vh_id nearest = foe && foe->id == ship->mind->nearest ? 0 : ship->mind->nearest;
    if (nearest != track->target || (nearest && vh_is_due(ship, track->seen_at + SAMPLE_TIME)))
        follow(ship, vh_entity_in_play(ship->world, nearest), track);
}

vh_vec3 vh_expected_swerve(const vh_ship *ship, const vh_entity *target, double seconds)
{
    const vh_target_track *track = vh_track_of(ship, target);
    if (!track)
        return VH_ZERO;
    double lasts = vh_clamp(LEAST_MANOEUVRE + ship->now - track->steady_since, 0, seconds);
    vh_vec3 gain = vh_scale(track->acceleration, lasts * ship->settings->lead_acceleration);
    if (target->flags & VH_IS_SHIP) {
        double top =
            vh_max(vh_handling_of(ship->world, target)->max_speed, vh_length(target->velocity));
        gain = vh_sub(vh_limit(vh_add(target->velocity, gain), top), target->velocity);
    }
    return vh_scale(gain, seconds - lasts / 2);
}
