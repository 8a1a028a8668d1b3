/* Adds up the declared and measured forces on a ship, and weakens the handling that it plans by. */
#include "core/flight/forces.h"

#include "core/flight/handling.h"

/* However strong the pull, a ship plans on this share of its thrust, so that times stay finite. */
static const double LEAST_SPARE = 0.1;

/* A ship goes no deeper than where gravity takes this share of its thrust. The rest lets it brake
 * and steer there. */
static const double SAFE_PULL = 0.8;

/* An explanation is given anew when its first figure has changed by this share. */
static const double STALE_SHARE = 0.25;

vh_vec3 vh_gravity_on(const vh_ship *ship, vh_vec3 position)
{
    vh_vec3 pull = vh_limit(vh_gravity_at(ship->world, position), VH_MAX_MAGNITUDE);
    if (ship->self->flags & VH_IS_BUILT)
        pull.z = 0;
    return pull;
}

const vh_force_estimate *vh_measured_forces(const vh_ship *ship)
{
    uint32_t slot = vh_index_of(ship->self->id);
    if (slot >= ship->world->force_estimates.count || !ship->settings->learn_forces)
        return NULL;
    const vh_force_estimate *estimate = &ship->world->force_estimates.at[slot];
    const vh_handling *handling = ship->forces ? ship->forces->full : ship->handling;
    double most = vh_length(estimate->push) + estimate->drag * handling->max_speed;
    bool counts = most > VH_LEAST_FORCE * vh_forward_thrust(handling);
    return estimate->sample.ship == ship->self->id && counts ? estimate : NULL;
}

/* A well pulls harder as the ship nears it, so two places on its stopping run are tried too. */
static vh_vec3 strongest_pull_ahead(const vh_ship *ship, vh_vec3 pull, vh_vec3 push)
{
    vh_vec3 velocity = ship->self->velocity;
    double seconds = vh_longest_stop(ship, vh_length(velocity), 1);
    for (int half = 1; half <= 2 && ship->world->gravity.wells.count > 0; half++) {
        vh_vec3 place = vh_add_scaled(ship->self->position, velocity,
                                      vh_min(seconds, VH_MAX_MAGNITUDE) * half / 2);
        vh_vec3 there = vh_add(vh_gravity_on(ship, place), push);
        if (vh_length_squared(there) > vh_length_squared(pull))
            pull = there;
    }
    return pull;
}

static vh_handling spare_handling(const vh_forces *forces)
{
    vh_handling spare = *forces->full;
    double thrust = vh_forward_thrust(&spare), pull = vh_length(forces->pull_ahead);
    double left = vh_max(thrust - pull, LEAST_SPARE * thrust);
    spare.strafe = vh_max(0, spare.strafe - pull);
    spare.reverse = vh_max(0, spare.reverse - pull);
    spare.lateral = vh_max(0, spare.lateral - pull);
    spare.ahead = vh_max(0, spare.ahead - pull);
    spare.acceleration = left - spare.ahead;
    spare.drag = forces->drag;
    spare.max_speed = vh_min(spare.max_speed, vh_ratio(thrust, forces->drag));
    return spare;
}

void vh_feel_forces(vh_ship *ship, vh_forces *forces)
{
    const vh_handling *handling = ship->handling;
    if (!vh_has_helm(ship) || handling->is_naval || !handling->can_move)
        return;
    const vh_force_estimate *measured = vh_measured_forces(ship);
    if (!measured && !handling->has_forces && !vh_has_gravity(ship->world))
        return;
    vh_vec3 push = measured ? measured->push : VH_ZERO, here = ship->self->position;
    /* The middle of the tick's flight gives the mean pull over the tick. */
    vh_vec3 middle = vh_add_scaled(here, ship->self->velocity, ship->dt / 2);
    *forces = (vh_forces){.full = handling,
                          .pull = vh_add(vh_gravity_on(ship, middle), push),
                          .drag = handling->drag + (measured ? measured->drag : 0)};
    forces->pull_ahead = strongest_pull_ahead(ship, forces->pull, push);
    forces->spare = spare_handling(forces);
    ship->forces = forces;
    ship->handling = &forces->spare;
}

double vh_strongest_safe_pull(const vh_ship *ship)
{
    double thrust = vh_forward_thrust(ship->forces->full);
    return vh_max(SAFE_PULL * thrust - vh_length(ship->world->gravity.uniform),
                  LEAST_SPARE * thrust);
}

static vh_decision_record reason_for_course(const vh_ship *ship)
{
    const vh_forces *forces = ship->forces;
    const vh_force_estimate *measured = vh_measured_forces(ship);
    double pull = vh_length(forces->pull), share = pull / vh_forward_thrust(forces->full);
    if (forces->well.object)
        return vh_because_of(VH_REASON_KEEPING_FROM_WELL, forces->well.object->id,
                             forces->well.radius, 0);
    if (measured)
        return vh_because_of(VH_REASON_MEASURED_FORCE, 0, vh_length(measured->push),
                             measured->drag);
    if (share > VH_LEAST_FORCE)
        return vh_because_of(VH_REASON_AGAINST_GRAVITY, 0, pull, vh_min(100 * share, 1e9));
    return forces->drag > 0 ? vh_because_of(VH_REASON_AGAINST_DRAG, 0, forces->spare.max_speed, 0)
                            : vh_because(VH_REASON_WAY_CLEAR, 0);
}

vh_decision_record vh_explain_forces(const vh_ship *ship)
{
    vh_decision_record why = reason_for_course(ship);
    const vh_decision_record *said = &ship->decision_log->latest[VH_TOPIC_COURSE];
    /* A repeated reason is not recorded, so its figures would stay as they first were. */
    double change = fabs((double)why.values[0] - (double)said->values[0]);
    if (said->reason == why.reason &&
        change > STALE_SHARE * (double)said->values[0] +
                     VH_LEAST_FORCE * vh_forward_thrust(ship->forces->full))
        vh_decide_anew(ship, VH_TOPIC_COURSE, why);
    return why;
}
