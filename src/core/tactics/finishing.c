/* Flies straight for where a foe can be met, until it is in reach and the ship's style takes over.
 * Letting a fast runner go, and bringing in reserves, are matters of targeting: see chase.c and
 * attacker_cap.c. */
#include "core/tactics/finishing.h"

#include "core/combat/bearing.h"
#include "core/combat/chase.h"
#include "core/combat/stalemate.h"
#include "core/flight/handling.h"
#include "core/tactics/hunt.h"
#include "core/world/salvos.h"

/* An enemy is beaten with this share of its hit points, or when its side is this share of the
 * pilot's. */
static const double BEATEN = 0.5;

/* The error of velocity that the ship accepts to keep its guns on, as a share of its speed. */
static const double PURSUIT_SLACK = 0.1;

static bool is_beaten(const vh_ship *ship, const vh_entity *foe)
{
    const vh_class_def *whole = &ship->world->classes.at[foe->ship_class].def;
    const vh_surroundings *near = &ship->pilot->surroundings;
    return vh_hit_points_of(ship->world, foe) <= BEATEN * (whole->hull + whole->shield) ||
           near->enemy_count <= BEATEN * (near->friend_count + 1);
}

/* It closes no faster than it can match the foe's speed by the time that it is at half its reach.
 */
static void intercept(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_vec3 offset = vh_scale(foe->direction, foe->distance), drift = foe->entity->velocity;
    double seconds = vh_max(0, vh_intercept_time(offset, drift, motion->cruise));
    double room = foe->range - ship->mind->arms.main_reach / 2;
    offset = vh_add_scaled(offset, drift, seconds);
    double speed = vh_min(motion->cruise, vh_length(drift) + vh_approach_speed(ship, room));
    motion->arrives = motion->halts = false;
    motion->goal = vh_add(ship->self->position, offset);
    motion->facing = vh_unit_or(offset, foe->direction);
    motion->velocity = vh_scale(motion->facing, speed);
    motion->slack = PURSUIT_SLACK * speed;
}

void vh_finish(const vh_ship *ship, const vh_contact *foe, vh_intent *intent)
{
    /* An enemy that it has seen, and then lost, is unfinished business. */
    if (!ship->settings->hunt && ship->settings->search_time > 0)
        vh_hunt_for_enemies(ship, intent);
    if (intent->engagement != VH_ENGAGE_CHASE || !ship->handling->can_move ||
        !ship->mind->arms.has_mains || foe->range <= ship->mind->arms.reach ||
        !(foe->entity->flags & VH_IS_SHIP) || ship->choice->activity == VH_ACTIVITY_RAM)
        return;
    /* A ship that kites is already closing as fast as the foe's friends allow. */
    if (ship->choice->activity == VH_ACTIVITY_KITE)
        return;
    bool runs_down = vh_is_running(ship, foe->entity) && is_beaten(ship, foe->entity) &&
                     vh_length(foe->entity->velocity) < intent->motion.cruise;
    if (!runs_down && !vh_is_pressing(ship))
        return;
    intercept(ship, foe, &intent->motion);
    vh_set_activity(ship, ship->choice->activity,
                    vh_because_of(runs_down ? VH_REASON_RUNNING_DOWN : VH_REASON_ENDING_STALEMATE,
                                  foe->entity->id, foe->range, 0));
}
