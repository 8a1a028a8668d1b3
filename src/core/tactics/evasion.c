/* Lets a pilot decide now and then how to evade, and flies that in between. A sidestep comes before
 * a jink. */
#include "core/tactics/evasion.h"

#include "core/tactics/evasion_jink.h"
#include "core/tactics/evasion_sidestep.h"
#include "core/world/pilot.h"

/* A dodge is flown to within the speed that the engine gives in this share of a response time. */
static const double DODGE_SLACK = 0.25;

/* A ship that is told to stand still does so, and one that docks or rams has no room to swerve. One
 * that swerved while it locks on would never get to fire. */
static bool is_free_to_evade(const vh_ship *ship, const vh_intent *intent)
{
    const vh_motion *motion = &intent->motion;
    bool must_stand = vh_current_order(ship) && intent->engagement != VH_ENGAGE_CHASE &&
                      !motion->arrives && vh_is_zero(motion->velocity);
    return ship->handling->can_move && !(ship->self->flags & (VH_IS_DOCKED | VH_HOST_STEERS)) &&
           !intent->port && !motion->alongside && !must_stand &&
           ship->choice->why.reason != VH_REASON_HOLDING_LOCK;
}

static void steer_for(const vh_ship *ship, vh_vec3 velocity, bool burns, vh_course *course)
{
    const vh_handling *handling = ship->handling;
    course->velocity = velocity;
    course->most_acceleration = VH_ENDLESS;
    course->slack = DODGE_SLACK * vh_response_time(ship) * handling->acceleration;
    if (handling->is_naval) {
        course->keeps_way = true;
        course->facing = VH_ZERO;
    } else if (!burns) {
        course->slack += 2 * vh_distance(velocity, ship->self->velocity);
    }
}

/* A weave on strafe alone leaves the activity as it is, since the ship goes on with that. */
static void jink(const vh_ship *ship, vh_course *course)
{
    const vh_evasion *evasion = &ship->pilot->evasion;
    const vh_handling *handling = ship->handling;
    double speed = vh_jink_speed(ship, evasion->jink_burns);
    vh_vec3 velocity =
        vh_limit(vh_add_scaled(course->velocity, evasion->jink, speed), handling->max_speed);
    if (evasion->jink_burns) {
        steer_for(ship, velocity, true, course);
        vh_set_activity(ship, VH_ACTIVITY_EVADE, vh_because(VH_REASON_JINKING, evasion->gunner));
    } else {
        course->velocity = velocity;
        course->slack += 2 * speed;
    }
}

/* Time for which the guns are off for another cause counts neither way. */
static void count_guns_off(const vh_ship *ship, const vh_intent *intent)
{
    bool evades = ship->mind->activity == VH_ACTIVITY_EVADE;
    if (!evades && ship->pilot->evasion.guns_off == 0)
        return;
    bool is_off = vh_fire_lost(ship, intent, ship->attitude->forward, VH_LOOK_INTERVAL) > 0;
    if (evades || !is_off)
        vh_count_evading(ship, is_off, vh_max(VH_LOOK_INTERVAL, ship->dt));
}

void vh_evade(const vh_ship *ship, const vh_intent *intent, vh_course *course)
{
    vh_evasion *evasion = &ship->pilot->evasion;
    if (!is_free_to_evade(ship, intent)) {
        evasion->dodges_until = 0;
        evasion->jink = VH_ZERO;
        return;
    }
    bool swerves = vh_consider_jinking(ship, intent) && evasion->jink_burns;
    if (!vh_is_zero(evasion->jink))
        jink(ship, course);
    if (vh_is_due(ship, evasion->next_look)) {
        count_guns_off(ship, intent);
        swerves |= vh_consider_sidestep(ship, intent, course);
    }
    if (ship->now < evasion->dodges_until) {
        steer_for(ship, evasion->dodge, evasion->dodge_burns, course);
        uint32_t reason =
            evasion->dodges_missile ? VH_REASON_TURNING_ACROSS_MISSILE : VH_REASON_SIDESTEPPING;
        vh_set_activity(ship, VH_ACTIVITY_EVADE, vh_because(reason, 0));
    }
    /* The traffic was checked for another course. */
    if (swerves)
        ship->mind->avoidance.next_check = ship->now;
}
