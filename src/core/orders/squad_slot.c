/* Flies a member of a squad to its slot, and keeps it there. */
#include "core/flight/jet.h"
#include "core/orders/formation.h"
#include "core/orders/squad_formation.h"
#include "core/orders/squad_travel.h"

/* A member closes on its slot at no less than this share of the pace. */
static const double LEAST_FORMING_SPEED = 0.15;

/* One that is ahead of its slot waits for it at this share of the slot's speed. */
static const double WAITING_SPEED = 0.1;

/* Closes on the slot in step with the other members. A ship that is ahead of its slot lets that
 * catch up, if turning back would be slow or lead it into the ships behind. */
static void close_on_slot(const vh_ship *ship, const vh_squad_formation *formation,
                          const vh_held_slot *slot, vh_motion *motion)
{
    vh_vec3 way = vh_sub(slot->position, ship->self->position);
    double distance = vh_length(way), speed = vh_length(slot->velocity);
    double rate =
        vh_max(vh_ratio(distance, formation->closing_time), LEAST_FORMING_SPEED * formation->pace);
    vh_vec3 closing = vh_limit(vh_scale(way, 1 / vh_tracking_time(ship)),
                               vh_min(rate, vh_approach_speed(ship, distance)));
    vh_vec3 ahead = vh_unit_or(slot->velocity, formation->course);
    double astern = -vh_dot(closing, ahead);
    double most = vh_max(0, speed - vh_max(WAITING_SPEED * speed, ship->handling->min_speed));
    if (formation->is_under_way && astern > most && (ship->handling->is_naval || formation->bends))
        closing = vh_scale(closing, most / astern);
    /* Files merge like a zip: a ship whose slot has come abreast does not wait for the others. */
    if (formation->files && vh_dot(way, ahead) > -formation->spacing)
        closing = vh_add(vh_scale(ahead, vh_dot(closing, ahead)),
                         vh_limit(vh_scale(vh_across(way, ahead), 1 / vh_tracking_time(ship)),
                                  VH_FORMING_SPEED * formation->pace));
    motion->goal = slot->position;
    motion->velocity = vh_add(slot->velocity, closing);
    motion->facing = vh_unit_or(motion->velocity, formation->course);
    motion->tolerance = VH_HOLDING_ERROR * formation->spacing;
    motion->slack = ship->handling->is_naval ? 0 : VH_HOLDING_ERROR * vh_length(closing);
}

static vh_decision_record reason_for_slot(const vh_ship *ship, const vh_squad *squad,
                                          double distance)
{
    const vh_squad_formation *formation = &squad->formation;
    vh_id id = vh_id_of_squad(ship->world, squad);
    double number = vh_membership_of(ship->world, ship->self->id)->slot.number;
    if (formation->files)
        return vh_because_of(VH_REASON_NARROWING, id, formation->files, 2 * formation->room);
    return distance > formation->spacing
               ? vh_because_of(VH_REASON_FORMING_UP, id, number, distance)
               : vh_because_of(VH_REASON_IN_FORMATION, id, number, formation->pace);
}

void vh_keep_squad_slot(const vh_ship *ship, const vh_squad *squad, vh_intent *intent)
{
    const vh_squad_formation *formation = &squad->formation;
    const vh_held_slot *slot = vh_slot_held_by(ship->world, squad, ship->self->id);
    if (!slot)
        return;
    double distance = vh_distance(slot->position, ship->self->position);
    bool goes_alone = ship->mind->routing.way != VH_WAY_STRAIGHT ||
                      vh_must_overtake(ship, slot->velocity) ||
                      distance > 2 * (formation->present.radius + formation->spacing);
    bool is_near = distance <= (formation->is_under_way ? VH_FORMED_ERROR : 1) * formation->spacing;
    vh_moving_goal goal = {slot->position, slot->velocity, VH_ZERO};
    vh_vec3 heading = vh_unit_or(slot->velocity,
                                 formation->is_under_way ? formation->course : formation->heading);
    if (goes_alone || is_near)
        vh_hold_slot(ship, &goal, VH_HOLDING_ERROR * formation->spacing, heading, &intent->motion);
    else
        close_on_slot(ship, formation, slot, &intent->motion);
    vh_set_activity(ship, VH_ACTIVITY_FORMATION, reason_for_slot(ship, squad, distance));
}
