/* Keeps a hunting ship's leads, and flies it from one place to the next: where it last saw enemies,
 * then behind cover, then along the rings of its sweep. */
#include "core/tactics/hunt.h"

#include "core/flight/handling.h"
#include "core/flight/jet.h"
#include "core/sense/surroundings.h"
#include "core/tactics/hunt_places.h"
#include "core/world/arena.h"
#include "core/world/priorities.h"

/* It looks behind this many obstacles before it begins to sweep, and then one at each step. */
enum { FIRST_LOOKS = VH_COVERS_REMEMBERED, LATER_LOOKS = 1 };

/* A ship under way soon sees past a small obstacle. So once it sweeps, it turns aside only for one
 * whose radius is this share of its sight. */
static const double LARGE_COVER = 0.25;

/* It follows a quarry's course for this many times as far as it can see. */
static const double COURSE_SIGHTS = 2;

/* A place is given up after this many times as long as the way there should take. */
static const double PATIENCE = 2;

/* It passes a place in the open at up to this share of its cruising speed, from which it must be
 * able to stop in this many arrival radii. */
static const double PASSING_SPEED = 0.8, OVERRUN_RADII = 2;

/* Bounds the work of choosing one leg. */
enum { MOST_SKIPPED = 256 };

static bool is_lead(const vh_ship *ship, uint32_t index)
{
    const vh_entity *quarry = vh_entity_in_play(ship->world, ship->pilot->hunt.quarries[index]);
    return quarry && vh_is_enemy(ship, quarry) && !vh_spares(ship, quarry);
}

/* With no room, the older leads stay. `is_full` spares later calls the search for room. */
static void note_lead(const vh_ship *ship, const vh_entity *enemy, bool *is_full)
{
    vh_hunt *hunt = &ship->pilot->hunt;
    uint32_t place = 0;
    while (place < VH_MOST_LEADS && hunt->quarries[place] != enemy->id)
        place++;
    for (uint32_t i = 0; !*is_full && place == VH_MOST_LEADS && i < VH_MOST_LEADS; i++)
        place = is_lead(ship, i) ? place : i;
    *is_full |= place == VH_MOST_LEADS;
    if (place == VH_MOST_LEADS)
        return;
    hunt->quarries[place] = enemy->id;
    hunt->last_seen[place] = enemy->position;
    hunt->courses[place] = vh_unit_or(enemy->velocity, VH_ZERO);
    hunt->leg = VH_HUNT_NOWHERE;
    hunt->hunters = 0;
}

/* A hit gives away where the attacker is, even one that the ship cannot see. */
static void note_attacker(const vh_ship *ship)
{
    const vh_entity *attacker = vh_entity_in_play(ship->world, ship->memory->attacker);
    if (attacker && (attacker->flags & VH_IS_SHIP) && !vh_spares(ship, attacker) &&
        ship->now - ship->memory->hit_at <= ship->settings->scan_interval + ship->dt)
        note_lead(ship, attacker, &(bool){false});
}

static void note_enemies(const vh_ship *ship)
{
    vh_hunt *hunt = &ship->pilot->hunt;
    bool is_full = false;
    hunt->sees_enemy = false;
    for (uint32_t i = 0; i < ship->pilot->surroundings.enemy_count; i++) {
        const vh_entity *enemy = vh_tracked_enemy(ship, i);
        if (!enemy || vh_spares(ship, enemy))
            continue;
        hunt->sees_enemy = true;
        note_lead(ship, enemy, &is_full);
    }
    if (!hunt->sees_enemy)
        note_attacker(ship);
}

/* VH_MOST_LEADS if it has none. */
static uint32_t nearest_lead(const vh_ship *ship)
{
    uint32_t nearest = VH_MOST_LEADS;
    double least = VH_ENDLESS;
    for (uint32_t i = 0; i < VH_MOST_LEADS; i++) {
        double distance = vh_distance(ship->self->position, ship->pilot->hunt.last_seen[i]);
        if (distance < least && is_lead(ship, i)) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

/* The quarry is not where the ship looked, so the lead moves on along its course, or ends. */
static void use_up_lead(const vh_ship *ship)
{
    vh_hunt *hunt = &ship->pilot->hunt;
    double onward = vh_min(COURSE_SIGHTS * vh_hunting_sight(ship), ship->settings->roam_range);
    for (uint32_t i = 0; i < VH_MOST_LEADS; i++) {
        if (hunt->quarries[i] != hunt->subject)
            continue;
        if (vh_is_zero(hunt->courses[i]))
            hunt->quarries[i] = 0;
        hunt->last_seen[i] = vh_add_scaled(hunt->last_seen[i], hunt->courses[i], onward);
        hunt->courses[i] = VH_ZERO;
    }
}

static void end_leg(const vh_ship *ship)
{
    vh_hunt *hunt = &ship->pilot->hunt;
    if (hunt->leg == VH_HUNT_LEAD) {
        use_up_lead(ship);
    } else if (hunt->leg == VH_HUNT_COVER) {
        memmove(hunt->covers + 1, hunt->covers, sizeof hunt->covers - sizeof *hunt->covers);
        hunt->covers[0] = hunt->subject;
        hunt->looks++;
    } else if (hunt->leg == VH_HUNT_RING) {
        vh_advance_sweep(ship);
        hunt->looks = FIRST_LOOKS - LATER_LOOKS;
    }
}

/* It has to fly round cover, so it keeps to the speed at which half its thrust bends its path by as
 * much. */
static double speed_for_leg(const vh_ship *ship)
{
    const vh_hunt *hunt = &ship->pilot->hunt;
    const vh_entity *cover =
        hunt->leg == VH_HUNT_COVER ? vh_entity_of(ship->world, hunt->subject) : NULL;
    double speed = ship->handling->max_speed;
    if (!cover || ship->handling->is_naval)
        return speed;
    return vh_min(speed, sqrt(vh_forward_thrust(ship->handling) / 2 *
                              vh_distance(hunt->place, cover->position)));
}

static void set_out(const vh_ship *ship, uint32_t leg, vh_id subject, vh_vec3 place)
{
    vh_hunt *hunt = &ship->pilot->hunt;
    hunt->leg = leg;
    hunt->subject = subject;
    place = hunt->place = vh_place_in_arena(
        ship->world, place,
        OVERRUN_RADII * (vh_hunting_arrival_radius(ship) + vh_least_turning_room(ship)));
    double distance = vh_distance(place, ship->self->position);
    double speed = speed_for_leg(ship), thrust = vh_forward_thrust(ship->handling);
    double stopping = vh_ratio(vh_length(ship->self->velocity), thrust);
    double flying = vh_ratio(distance, speed) + 2 * sqrt(vh_ratio(distance, thrust));
    hunt->until = ship->now + PATIENCE * (vh_reversal_time(ship) + stopping + flying);
}

/* Passes over places from which it would see nothing of the arena. */
static vh_vec3 next_place_in_sweep(const vh_ship *ship)
{
    vh_vec3 place = vh_place_in_sweep(ship);
    for (uint32_t i = 0;
         i < MOST_SKIPPED &&
         vh_distance(place, vh_place_in_arena(ship->world, place, 0)) > vh_hunting_sight(ship);
         i++) {
        vh_advance_sweep(ship);
        place = vh_place_in_sweep(ship);
    }
    return place;
}

static void choose_leg(const vh_ship *ship)
{
    vh_hunt *hunt = &ship->pilot->hunt;
    uint32_t lead = nearest_lead(ship);
    if (lead < VH_MOST_LEADS) {
        set_out(ship, VH_HUNT_LEAD, hunt->quarries[lead], hunt->last_seen[lead]);
        return;
    }
    if (hunt->hunters == 0)
        vh_begin_sweep(ship);
    double least_radius = hunt->leg == VH_HUNT_RING ? LARGE_COVER * vh_hunting_sight(ship)
                                                    : vh_half_width(ship->self);
    const vh_entity *cover =
        hunt->looks < FIRST_LOOKS ? vh_largest_cover(ship, least_radius) : NULL;
    if (cover)
        set_out(ship, VH_HUNT_COVER, cover->id, vh_place_behind(ship, cover));
    else
        set_out(ship, VH_HUNT_RING, 0, next_place_in_sweep(ship));
}

static vh_decision_record reason_for_leg(const vh_ship *ship)
{
    const vh_hunt *hunt = &ship->pilot->hunt;
    if (hunt->leg == VH_HUNT_LEAD)
        return vh_because(VH_REASON_HUNTING_QUARRY, hunt->subject);
    if (hunt->leg == VH_HUNT_COVER)
        return vh_because(VH_REASON_LOOKING_BEHIND, hunt->subject);
    return vh_because_of(hunt->passes < hunt->hunters ? VH_REASON_SWEEPING
                                                      : VH_REASON_SWEEPING_AGAIN,
                         0, vh_hunting_range(ship), 0);
}

static bool is_leg_over(const vh_ship *ship)
{
    const vh_hunt *hunt = &ship->pilot->hunt;
    return hunt->leg == VH_HUNT_NOWHERE || vh_is_due(ship, hunt->until) ||
           vh_distance(ship->self->position, hunt->place) <= vh_hunting_arrival_radius(ship) ||
           (ship->scans && ship->mind->routing.way == VH_WAY_NONE);
}

static bool has_places_left(const vh_ship *ship)
{
    return ship->settings->hunt || nearest_lead(ship) < VH_MOST_LEADS;
}

/* Only a ship that would attack what it finds goes looking, and only when it has nothing else to
 * do. */
static bool is_free_to_hunt(const vh_ship *ship, const vh_intent *intent)
{
    const vh_mind *mind = ship->mind;
    return intent->is_free && intent->hunts && ship->handling->can_move && !intent->foe &&
           ship->choice->activity == VH_ACTIVITY_IDLE && !(mind->news & VH_NEWS_LOCK_PROPOSED) &&
           !mind->arms.is_spent && !mind->is_rearming && !ship->pilot->hunt.sees_enemy &&
           has_places_left(ship);
}

void vh_hunt_for_enemies(const vh_ship *ship, vh_intent *intent)
{
    vh_hunt *hunt = &ship->pilot->hunt;
    if (ship->scans)
        note_enemies(ship);
    if (!is_free_to_hunt(ship, intent)) {
        hunt->leg = VH_HUNT_NOWHERE;
        hunt->hunters = 0;
        return;
    }
    /* It looks round before it sets out. */
    if (hunt->leg == VH_HUNT_NOWHERE && !ship->scans)
        return;
    if (is_leg_over(ship)) {
        end_leg(ship);
        if (!has_places_left(ship))
            return;
        choose_leg(ship);
    }
    vh_motion *motion = &intent->motion;
    double radius = vh_hunting_arrival_radius(ship);
    motion->cruise = vh_min(motion->cruise, speed_for_leg(ship));
    motion->arrives = true;
    motion->goal = hunt->place;
    motion->tolerance = radius / 2;
    if (vh_is_in_the_open(ship, hunt->place, (OVERRUN_RADII + 1) * radius))
        motion->exit_speed =
            vh_min(PASSING_SPEED * motion->cruise, vh_approach_speed(ship, OVERRUN_RADII * radius));
    intent->leaves_port = intent->keeps_from_stations = true;
    vh_set_activity(ship, VH_ACTIVITY_HUNT, reason_for_leg(ship));
}
