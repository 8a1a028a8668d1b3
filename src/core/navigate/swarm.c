/* Says what a ship expects of the others in its swarm, and how much room it leaves them. */
#include "core/navigate/swarm.h"

#include "core/world/locks.h"
#include "core/world/spatial_index.h"

/* A margin is one clearance, and grows by a share of the distance that the other covers in a
 * horizon, relative to the ship and to the target, up to a limit in clearances. So ships that keep
 * pace with their target may lie close, while those that rush at it keep well apart. */
static const double CLOSING_GROWTH = 0.04, RUSHING_GROWTH = 0.08, MOST_GROWTH = 5;

/* A ship is about to brake if it passes the target at over this share of its top speed, with its
 * bow within this cosine of dead astern. */
static const double RUSHING_SHARE = 0.2, BRAKING_COSINE = 0.5;

/* It is taken to have braked for this share of a horizon already, and to have lost at most this
 * share of its speed. The ship behind it then sees the danger in time to turn. */
static const double BRAKING_HORIZONS = 0.08, MOST_SPEED_LOST = 0.6;

/* Any body may come to close on the ship faster than now, by this share of the ship's top speed. */
static const double CLOSING_GAIN = 0.1;

bool vh_is_in_swarm(const vh_ship *ship, const vh_intent *intent)
{
    return intent->engagement == VH_ENGAGE_CHASE && intent->foe &&
           vh_is_swarmed(ship->world, intent->foe, ship->self->faction);
}

void vh_rank_in_swarm(vh_candidates *candidates)
{
    const vh_ship *ship = candidates->nearby->ship;
    for (vh_candidate *other = candidates->at; other < candidates->at + candidates->count;
         other++) {
        vh_vec3 bearing =
            vh_unit_or(vh_sub(other->entity->position, ship->self->position), VH_ZERO);
        double closing = vh_dot(vh_sub(ship->self->velocity, other->entity->velocity), bearing);
        other->rank = other->gap / (vh_max(0, closing) + CLOSING_GAIN * ship->handling->max_speed);
    }
}

static vh_vec3 expected_velocity(const vh_neighbourhood *nearby, const vh_entity *other,
                                 vh_vec3 rush)
{
    const vh_world *world = nearby->ship->world;
    const vh_handling *handling = vh_handling_of(world, other);
    double speed = vh_length(rush);
    if (handling->is_naval || speed <= RUSHING_SHARE * handling->max_speed ||
        vh_dot(vh_attitude_of(world, other)->forward, rush) > -BRAKING_COSINE * speed)
        return other->velocity;
    double lost = BRAKING_HORIZONS * nearby->horizon * handling->acceleration;
    return vh_add_scaled(other->velocity, rush, -vh_min(lost / speed, MOST_SPEED_LOST));
}

void vh_allow_for_swarm(const vh_neighbourhood *nearby, vh_neighbour *other)
{
    const vh_ship *ship = nearby->ship;
    const vh_entity *foe = nearby->intent->foe, *body = other->entity;
    if (vh_never_avoids(ship->world, body) || body->faction != ship->self->faction ||
        vh_record_of(ship->world, body)->counted_lock != foe->id)
        return;
    vh_vec3 rush = vh_sub(body->velocity, foe->velocity);
    /* A long hull swings as it aims and burns, so it needs the room of a round one that holds it.
     */
    double room = ship->settings->clearance * vh_extent(ship->self);
    double growth = CLOSING_GROWTH * vh_distance(body->velocity, ship->self->velocity) +
                    RUSHING_GROWTH * vh_length(rush);
    if (room > 0)
        other->margin = room + vh_min(growth * nearby->horizon, MOST_GROWTH * room);
    other->velocity = expected_velocity(nearby, body, rush);
}
