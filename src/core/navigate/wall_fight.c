/* A fighting style knows nothing of walls. This takes a ship round them until it has a line of
 * fire, and then keeps its style from leading it away behind one. */
#include "core/navigate/wall_fight.h"

#include "core/flight/handling.h"
#include "core/flight/thrust.h"
#include "core/navigate/follow.h"

/* A naval hull that meets a wall head-on turns along it at this share of its speed. */
static const double LEAST_SLIDE = 0.25;

/* A tactic that leaves the fight, or hides from it, is not overruled. */
static bool flies_style(const vh_ship *ship, const vh_intent *intent)
{
    const uint64_t styles = 1U << VH_ACTIVITY_HEAD_ON | 1U << VH_ACTIVITY_BROADSIDE |
                            1U << VH_ACTIVITY_FLYBY | 1U << VH_ACTIVITY_STAND_OFF |
                            1U << VH_ACTIVITY_CLEAR_SHOT | 1U << VH_ACTIVITY_DOGFIGHT |
                            1U << VH_ACTIVITY_LINE | 1U << VH_ACTIVITY_KITE;
    return intent->foe && intent->engagement == VH_ENGAGE_CHASE &&
           (styles >> ship->choice->activity & 1);
}

/* A ship keeps on until the line is as wide as its hull, or it would stop at the very edge of the
 * shadow. With no way to go, any line will do. */
static bool lacks_line(const vh_ship *ship, const vh_entity *foe)
{
    const vh_routing *routing = &ship->mind->routing;
    const vh_entity *blocker =
        ship->mind->line_is_blocked ? vh_entity_in_play(ship->world, ship->memory->blocker) : NULL;
    bool wants_room =
        (routing->seeks_line && routing->way != VH_WAY_NONE) || (blocker && vh_is_box(blocker));
    vh_obstacles boxes = {ship->world, &ship->world->object_grid, foe->id, 0, 0};
    return vh_first_box(&boxes, ship->self->position, foe->position,
                        wants_room ? vh_extent(ship->self) : 0) < VH_ENDLESS;
}

static void make_for_foe(const vh_ship *ship, vh_intent *intent)
{
    intent->motion = (vh_motion){.arrives = true,
                                 .goal = intent->foe->position,
                                 .tolerance = vh_extent(ship->self),
                                 .cruise = intent->motion.cruise};
    ship->mind->is_clearing_line = false;
    vh_set_activity(ship, VH_ACTIVITY_CLEAR_SHOT,
                    vh_because(VH_REASON_SEEKING_LINE, intent->foe->id));
}

static bool stop_at_wall(const vh_ship *ship, vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    vh_vec3 here = ship->self->position;
    vh_obstacles boxes = {ship->world, &ship->world->object_grid, intent->foe->id, 0, 0};
    double entry = vh_first_box(&boxes, here, motion->goal, vh_tight_clearance(ship));
    if (entry == VH_ENDLESS)
        return false;
    if (motion->arrives) {
        entry = vh_max(0, entry - vh_roomy_clearance(ship));
        motion->goal = vh_add(here, vh_limit(vh_sub(motion->goal, here), entry));
        motion->exit_speed = 0;
    }
    return true;
}

bool vh_fight_among_walls(const vh_ship *ship, vh_intent *intent)
{
    vh_routing *routing = &ship->mind->routing;
    if (!flies_style(ship, intent)) {
        routing->seeks_line = false;
        return false;
    }
    if (ship->scans) {
        bool seeks_line = ship->settings->move_for_clear_shot && lacks_line(ship, intent->foe);
        routing->must_check |= seeks_line != routing->seeks_line;
        routing->seeks_line = seeks_line;
    }
    if (routing->seeks_line) {
        make_for_foe(ship, intent);
        return false;
    }
    return vh_range_to(ship, intent->foe) < ship->mind->arms.main_reach &&
           stop_at_wall(ship, intent);
}

/* The speed toward the box that the ship could not shed before it came too near; or 0. */
static double excess_speed(const vh_ship *ship, const vh_box *box, vh_vec3 velocity)
{
    vh_vec3 here = ship->self->position;
    double clearance = vh_tight_clearance(ship), speed = vh_length(velocity);
    vh_vec3 inward = vh_scale(vh_box_outward(box, here), -1);
    if (vh_dot(velocity, inward) <= 0)
        return 0;
    double room = vh_max(0, vh_box_gap(box, here) - clearance);
    double excess =
        vh_dot(velocity, inward) - (ship->forces ? vh_speed_to_brake_in(ship, inward, room, 0)
                                                 : vh_approach_speed(ship, room));
    bool hits = excess > 0 && vh_box_entry(box, here, vh_scale(velocity, 1 / speed), VH_ENDLESS,
                                           clearance) < VH_ENDLESS;
    return hits ? excess : 0;
}

static void keep_off(const vh_ship *ship, const vh_entity *wall, vh_course *course)
{
    vh_box box = vh_box_of(ship->world, wall);
    vh_vec3 outward = vh_box_outward(&box, ship->self->position);
    vh_vec3 present = vh_sub(ship->self->velocity, wall->velocity);
    vh_vec3 wanted = vh_sub(course->velocity, wall->velocity);
    double excess = excess_speed(ship, &box, wanted);
    if (excess_speed(ship, &box, present) > vh_rest_speed(ship)) {
        /* An engine that also changed the speed along the wall would have less to brake with. */
        vh_vec3 along = vh_across(present, outward);
        /* A naval hull turns toward the velocity that it wants, so that needs a direction. */
        if (ship->handling->is_naval)
            along = vh_scale(vh_unit_or(along, vh_right_of(outward)),
                             vh_max(vh_length(along), LEAST_SLIDE * vh_length(present)));
        course->velocity = vh_add(wall->velocity, along);
        excess = 0;
        course->most_acceleration = VH_ENDLESS;
        course->slack = 0;
    }
    course->velocity = vh_add_scaled(course->velocity, outward, excess);
}

/* Such a ship turns or stops before the wall that lies ahead of it, at a speed set for that. A slot
 * in a formation moves too much for its route to be relied on. */
static bool keeps_to_lane(const vh_ship *ship, const vh_intent *intent)
{
    uint8_t way = ship->mind->routing.way;
    if (ship->choice->activity == VH_ACTIVITY_FORMATION)
        return false;
    return way == VH_WAY_ROUTE || way == VH_WAY_TRAIL ||
           (way == VH_WAY_DIRECT && intent->motion.must_arrive);
}

void vh_keep_off_walls(const vh_ship *ship, const vh_intent *intent, vh_course *course)
{
    const vh_world *world = ship->world;
    if (keeps_to_lane(ship, intent) || !ship->settings->dodge)
        return;
    double speed = vh_max(vh_length(ship->self->velocity), vh_length(course->velocity)) +
                   world->fastest_object;
    double run = speed * vh_longest_stop(ship, speed, ship->settings->braking_share);
    vh_search search;
    vh_search_begin(&search, &world->object_grid, ship->self->position, VH_ZERO,
                    run + vh_tight_clearance(ship), VH_CATEGORY_BOX, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *wall = &world->entities.at[index];
        bool is_rammed = wall == intent->foe && ship->choice->activity == VH_ACTIVITY_RAM;
        if ((wall->flags & VH_IN_PLAY) && vh_is_box(wall) && !is_rammed &&
            wall->id != intent->motion.alongside)
            keep_off(ship, wall, course);
    }
}
