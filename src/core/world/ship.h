/* The view of one ship that the rules get while it thinks: the world to read, and its own state to
 * write. Also the helpers with which a rule records a decision or asks the host for something. */
#ifndef VH_WORLD_SHIP_H
#define VH_WORLD_SHIP_H

#include "core/world/shape.h"
#include "shared/digest.h"

/* Ships go through each stage a few at a time. One ship's decision is a long chain of roots and
 * divisions that each wait for the last; the processor can overlap those of several. */
enum { VH_BATCH = 16 };

/* Summed ticks miss an exact time by rounding, so a moment this share of a tick away has come. */
#define VH_TICK_ROUNDING 1e-4

/* What a ship means to do this tick. Later stages may overrule earlier ones. */
typedef struct vh_activity_choice {
    uint32_t activity;
    vh_decision_record why; /* with no reason until a stage has spoken */
} vh_activity_choice;

typedef struct vh_ship {
    const vh_world *world;
    const vh_entity *self;
    const vh_attitude *attitude;
    const vh_class_def *spec;
    const vh_handling *handling;
    const vh_settings *settings;
    const vh_hardpoint *hardpoints;
    vh_mount *mounts;
    uint32_t mount_count;
    vh_mind *mind;
    vh_memory *memory;
    struct vh_pilot *pilot;   /* null for a basic pilot */
    struct vh_forces *forces; /* null unless more than an even thrust acts on it */
    vh_decision_log *decision_log;
    vh_steering *steering;
    uint64_t *triggers;
    vh_activity_choice *choice; /* only while it decides */
    double now;
    double dt;  /* for how long what it works out now has to serve: a tick, unless it skips some */
    bool scans; /* this is one of the ticks in which it searches */
} vh_ship;

/* The entity must have VH_THINKS, and its settings profile. */
static inline void vh_ship_at(const vh_world *world, uint32_t slot, vh_ship *ship)
{
    vh_mind *mind = &world->minds.at[slot];
    const vh_class *ship_class = &world->classes.at[world->entities.at[slot].ship_class];
    ship->world = world;
    ship->self = &world->entities.at[slot];
    ship->attitude = &world->attitudes.at[slot];
    ship->spec = &ship_class->def;
    ship->handling = vh_handling_of(world, ship->self);
    ship->settings = &world->profiles.at[mind->profile];
    ship->hardpoints = vh_pool_at(&world->pool, ship_class->hardpoints);
    ship->mounts = vh_pool_at(&world->pool, mind->mounts);
    ship->mount_count = mind->mounts.count;
    ship->mind = mind;
    ship->memory = &world->memories.at[slot];
    ship->pilot = vh_pool_at(&world->pool, mind->pilot);
    ship->decision_log = &world->decision_logs.at[slot];
    ship->steering = &world->steerings.at[slot];
    ship->triggers = &world->triggers.at[slot];
    ship->forces = NULL;
    ship->choice = NULL;
    ship->now = world->time;
    ship->dt = world->last_dt;
    ship->scans = false;
}

static inline bool vh_has_helm(const vh_ship *ship)
{
    return ship->self->flags & VH_IS_SHIP;
}

/* Whether a moment has come. */
static inline bool vh_is_due(const vh_ship *ship, double moment)
{
    return ship->now + VH_TICK_ROUNDING * ship->dt >= moment;
}

static inline vh_pace *vh_pace_of(const vh_ship *ship)
{
    return vh_pace_at(ship->world, vh_index_of(ship->self->id));
}

/* `seconds`, if that spans more than the last tick; else `tick`. */
static inline double vh_span_or_tick(const vh_ship *ship, double seconds, double tick)
{
    bool has_skipped = seconds > 1.5 * ship->world->previous_dt;
    return has_skipped && (ship->self->flags & VH_HAS_THOUGHT) ? seconds : tick;
}

/* The step for an order or a route that adds something up, or looks back along the ship's way. */
static inline double vh_time_since_decision(const vh_ship *ship)
{
    const vh_pace *pace = vh_pace_of(ship);
    return vh_span_or_tick(ship, pace ? ship->now - pace->decided_at : 0, ship->world->last_dt);
}

static inline double vh_draw_random(const vh_ship *ship)
{
    return vh_random(&ship->memory->random);
}

static inline bool vh_is_enemy(const vh_ship *ship, const vh_entity *other)
{
    return vh_relation(ship->world, ship->self->faction, other->faction) == VH_ENEMY ||
           (vh_is_blacklisted(ship->world, other, ship->self->faction) && other != ship->self);
}

/* The distance that ranges go by: from the ship's centre to the other's surface. */
static inline double vh_range_to(const vh_ship *ship, const vh_entity *other)
{
    return vh_gap_to(ship->world, ship->self->position, other);
}

/* Differs from ship to ship and from tick to tick, without drawing on the random stream. */
static inline uint32_t vh_tick_hash(const vh_ship *ship)
{
    return (uint32_t)(vh_digest(ship->self->id, &ship->now, sizeof ship->now) >> 32);
}

static inline uint32_t vh_digest_decision(const vh_decision_record *decision)
{
    uint64_t digest = decision->subject * 31 + decision->other * 1021 + decision->reason;
    return (uint32_t)((digest * VH_GOLDEN_STEP) >> 32);
}

/* Copies all but the time, field by field, because reading a whole struct just after its fields
 * were written stalls the processor. */
static inline void vh_copy_decision(vh_decision_record *to, const vh_decision_record *from)
{
    to->subject = from->subject;
    to->other = from->other;
    to->values[0] = from->values[0];
    to->values[1] = from->values[1];
    to->values[2] = from->values[2];
    to->reason = from->reason;
}

/* Records a decision, even if it repeats the last one on the topic. */
static inline void vh_decide_anew(const vh_ship *ship, uint32_t topic, vh_decision_record decision)
{
    vh_copy_decision(&ship->decision_log->latest[topic], &decision);
    ship->decision_log->latest[topic].time = ship->now;
    ship->mind->last_decisions[topic] = vh_digest_decision(&decision);
    ship->mind->news |= (uint32_t)VH_NEWS_DECISION << topic;
}

/* Records a decision, unless it only repeats the last one on the topic. */
static inline void vh_decide(const vh_ship *ship, uint32_t topic, vh_decision_record decision)
{
    if (ship->mind->last_decisions[topic] != vh_digest_decision(&decision))
        vh_decide_anew(ship, topic, decision);
}

static inline vh_decision_record vh_because(uint32_t reason, vh_id subject)
{
    return (vh_decision_record){.reason = reason, .subject = subject};
}

static inline vh_decision_record vh_because_of(uint32_t reason, vh_id subject, double first,
                                               double second)
{
    return (vh_decision_record){
        .reason = reason, .subject = subject, .values = {(float)first, (float)second, 0}};
}

static inline void vh_set_activity(const vh_ship *ship, uint32_t activity, vh_decision_record why)
{
    ship->choice->activity = activity;
    vh_copy_decision(&ship->choice->why, &why);
}

/* Asks the host for something, unless the ship is still waiting or was just refused. */
static inline void vh_request(const vh_ship *ship, uint32_t request, vh_id target, double amount)
{
    vh_memory *memory = ship->memory;
    if (!vh_is_due(ship, memory->request_until))
        return;
    memory->request = (uint16_t)request;
    memory->answer = VH_ANSWER_AWAITED;
    memory->request_target = target;
    memory->request_amount = amount;
    memory->request_until = ship->now + ship->settings->request_timeout;
    ship->mind->news |= VH_NEWS_REQUEST;
}

/* As vh_request(), for a ship that needs the answer. Returns VH_ANSWER_AWAITED until there is
 * another VH_ANSWER_*, and returns that once. */
static inline uint32_t vh_ask(const vh_ship *ship, uint32_t request, vh_id target, double amount)
{
    vh_memory *memory = ship->memory;
    if (memory->request != request || memory->request_target != target) {
        vh_request(ship, request, target, amount);
        return VH_ANSWER_AWAITED;
    }
    if (memory->answer == VH_ANSWER_AWAITED && !vh_is_due(ship, memory->request_until))
        return VH_ANSWER_AWAITED;
    memory->request = 0;
    return memory->answer == VH_ANSWER_AWAITED ? VH_ANSWER_NEVER_CAME : memory->answer;
}

static inline vh_queued_order *vh_current_order(const vh_ship *ship)
{
    return vh_pool_at(&ship->world->pool, ship->mind->order);
}

#endif
