/* Avoids collisions by sampling velocities. Each sample is flown through a model of the helm, and
 * the one with the least risk plus deviation from the wanted velocity wins. */
#include "core/navigate/avoidance.h"

#include "core/navigate/arena.h"
#include "core/navigate/grazing.h"
#include "core/navigate/risk.h"
#include "core/world/spatial_index.h"

/* The samples are these turns (cosine, sine) at these multiples of the wanted speed. The mildest
 * come roughly first, so that most of the others can be rejected without a prediction. */
static const double TURNS[][2] = {
    {1, 0},           {0.9962, 0.0872}, {0.9816, 0.1908}, {0.9397, 0.3420},  {0.8387, 0.5446},
    {0.6428, 0.7660}, {0.3420, 0.9397}, {0, 1},           {-0.5736, 0.8192}, {-1, 0}};
static const double SPEEDS[] = {1, 0.6, 0.25, 1.6};

/* The burns (cosine, sine) of a swerve: 135 and 110 degrees from the ship's course. */
static const double SWERVES[][2] = {{-0.7071, 0.7071}, {-0.3420, 0.9397}};

/* The weights of a sample's deviation, where a change of speed weighs 1. Turning costs less than
 * slowing, and least to starboard, so that two ships pick opposite sides. A change from the last
 * choice costs a little, against dithering, and cutting across the threat's side costs a lot. */
static const double STARBOARD_COST = 0.3, VERTICAL_COST = 0.45, PORT_COST = 0.55,
                    SWITCH_COST = 0.12;
static const double WRONG_SIDE_COST = 4;

/* A ship keeps the avoidance velocity that it has chosen while its risk stays below this. */
static const double SAFE_RISK = 0.2;

/* The last of SPEEDS is tried only below this share of top speed, where there is speed to gain. */
static const double SPEED_UP_BELOW = 0.7;

/* A threat is passing close if it misses by at most this many margins. The miss is biased by this
 * share of the contact distance, so that ships which meet dead ahead both turn to starboard. */
static const double CLOSE_PASS_MARGINS = 2, STARBOARD_BIAS = 0.25;

/* Above this share of top speed a ship counts as travelling, whatever it is doing. */
static const double TRAVELLING_SHARE = 0.5;

/* The samples must spread widely enough to escape: by this share of the threat's speed for a
 * traveller, by this share of top speed for any other ship, and never by less than the last. */
static const double THREAT_SPREAD = 0.5, IDLE_SPREAD = 0.5, LEAST_SPREAD = 0.05;

/* A body that overlaps the goal by this share of the tolerance cannot be steered round. Nor can
 * one that herds the ship, and keeps up with this share of its speed. */
static const double GOAL_OVERLAP = 0.5, HERDING_PACE = 0.6;

/* Turns then cost this many times more, so that the ship slows instead. */
static const double FUTILE_TURN_COST = 8;

/* They cost this many times more for a naval hull that meets a third ship in a dogfight, since it
 * keeps its guns on if it only slows. */
static const double DOGFIGHT_TURN_COST = 4;

/* A collision on a fighting ship's present velocity is urgent if it comes within both this share of
 * the horizon and this multiple of the time to stop. */
static const double URGENT_HORIZONS = 0.7, URGENT_STOPS = 1.5;

/* A fighting ship holds its choice until the closest approach, if that is within this many
 * horizons. In a swarm that would keep it from braking, and it would sail past its target. */
static const double LONGEST_HOLD = 1.5;

/* The error of velocity, as a share of top speed, that is not worth turning the bow to correct, and
 * the same for a ship that avoids loosely. */
static const double VELOCITY_SLACK = 0.02, LOOSE_SLACK = 0.06;

/* In a swarm the samples spread by only this share of the speed at which the ship would close on
 * the threat, since a wide dodge would carry it out of range and into others. */
static const double SWARM_SPREAD = 0.5;

/* With its target in reach, a ship in a swarm weighs any change of its present velocity by this
 * much, since the burn takes its guns off. */
static const double SWARM_SWITCH_COST = 0.6;

/* Samples wait until there are this many, since their trajectories are then predicted together. */
enum { MOST_WAITING = 4 };

/* A sample is flown with all of the ship's thrust, and no slack. */
static const vh_course EXACT_COURSE = {.most_acceleration = VH_ENDLESS};

typedef struct sample_cost {
    double deviation;
    double least; /* deviation that the sample's turn has to any side; 0 if it is no turn */
} sample_cost;

/* The state of one search for the best velocity. */
typedef struct sampler {
    const vh_neighbourhood *nearby;
    const vh_helm_model *model;
    vh_vec3 wanted;
    vh_vec3 ahead, right, up; /* the axes of the samples */
    vh_vec3 passing_side;     /* the side on which the threat passes, if it avoids too; else zero */
    vh_vec3 last;             /* the velocity that the ship last steered for */
    double scale;             /* the change of velocity that is as bad as stopping */
    double turn_cost;         /* what a turn costs, in multiples of the usual */
    double switch_cost;       /* the weight of a change from `last` */
    double cost;              /* of `best` */
    double best_least;        /* the `least` of `best` */
    vh_vec3 best;
    uint32_t waiting, most_waiting;
    sample_cost costs[MOST_WAITING];
    vh_trajectory paths[MOST_WAITING];
    vh_colliders colliders;
} sampler;

VH_INLINE double cost_of_deviation(const sampler *samples, vh_vec3 velocity)
{
    vh_vec3 change = vh_sub(velocity, samples->wanted);
    double right = vh_dot(change, samples->right);
    double turn = vh_max(STARBOARD_COST * right, -PORT_COST * right) +
                  VERTICAL_COST * fabs(vh_dot(change, samples->up));
    double cost = fabs(vh_dot(change, samples->ahead)) + samples->turn_cost * turn;
    cost +=
        WRONG_SIDE_COST * vh_max(0, vh_dot(vh_sub(velocity, samples->nearby->ship->self->velocity),
                                           samples->passing_side));
    return (cost + samples->switch_cost * vh_distance(velocity, samples->last)) / samples->scale;
}

static vh_risk risk_of(sampler *samples, const vh_trajectory *path, double enough)
{
    return VH_DISPATCH(samples->nearby->ship->world->has_avx2, vh_risk_of)(&samples->colliders,
                                                                           path, enough);
}

/* Takes the waiting samples in turn. One of them may raise the bar too high for the next; but a
 * turn that has just given the best sample is always tried to its other sides. */
static void judge_samples(sampler *samples)
{
    vh_predict_trajectories(samples->model, &EXACT_COURSE, samples->paths, samples->waiting);
    for (uint32_t i = 0; i < samples->waiting; i++) {
        const sample_cost *sample = &samples->costs[i];
        double spare = samples->cost - sample->deviation;
        if (spare <= 0 || (sample->least >= samples->cost && sample->least != samples->best_least))
            continue;
        double risk = risk_of(samples, &samples->paths[i], spare).cost;
        if (risk < spare) {
            samples->cost = sample->deviation + risk;
            samples->best_least = sample->least;
            samples->best = samples->paths[i].velocity;
        }
    }
    samples->waiting = 0;
}

/* The velocity joins the waiting samples, unless its deviation alone rules it out. */
VH_INLINE void try_sample(sampler *samples, vh_vec3 velocity, double least)
{
    const vh_ship *ship = samples->nearby->ship;
    velocity = vh_limit(velocity, ship->handling->max_speed);
    if (ship->world->arena.exists)
        velocity = vh_velocity_in_arena(ship, &samples->nearby->intent->motion, velocity);
    double deviation = cost_of_deviation(samples, velocity);
    samples->paths[samples->waiting].velocity = velocity;
    samples->costs[samples->waiting] = (sample_cost){deviation, least};
    samples->waiting += deviation < samples->cost;
    if (samples->waiting == samples->most_waiting)
        judge_samples(samples);
}

static void try_velocity(sampler *samples, vh_vec3 velocity)
{
    try_sample(samples, velocity, 0);
}

static void try_turn(sampler *samples, uint32_t turn, double speed)
{
    double least = fabs(speed * TURNS[turn][0] - 1) + STARBOARD_COST * speed * TURNS[turn][1];
    if (least >= samples->cost)
        return;
    double aside = samples->scale * speed * TURNS[turn][1];
    vh_vec3 base = vh_add_scaled(samples->wanted, samples->ahead,
                                 samples->scale * (speed * TURNS[turn][0] - 1));
    try_sample(samples, vh_add_scaled(base, samples->right, aside), least);
    if (aside == 0)
        return;
    try_sample(samples, vh_add_scaled(base, samples->right, -aside), least);
    /* Only every other turn is also tried upward and downward, which saves predictions. */
    if (samples->nearby->ship->world->def.dimensions == 3 &&
        !(samples->nearby->ship->self->flags & VH_IS_BUILT) && turn % 2 == 1) {
        try_sample(samples, vh_add_scaled(base, samples->up, aside), least);
        try_sample(samples, vh_add_scaled(base, samples->up, -aside), least);
    }
}

static void try_all(sampler *samples)
{
    const vh_ship *ship = samples->nearby->ship;
    try_velocity(samples, samples->last);
    try_velocity(samples, vh_scale(vh_add(samples->last, samples->wanted), 0.5));
    const uint32_t all_speeds = sizeof SPEEDS / sizeof *SPEEDS;
    uint32_t speeds =
        samples->scale < SPEED_UP_BELOW * ship->handling->max_speed ? all_speeds : all_speeds - 1;
    for (uint32_t turn = 0; turn < sizeof TURNS / sizeof *TURNS; turn++)
        for (uint32_t speed = 0; speed < speeds; speed++)
            try_turn(samples, turn, SPEEDS[speed]);
    try_velocity(samples, VH_ZERO);
    try_velocity(samples, ship->self->velocity);
}

/* The other samples lie round the wanted velocity. A ship that is too fast to stop is far from
 * that, and they would all have it brake; these burn sideways from the velocity that it has. */
static void try_swerves(sampler *samples, const vh_neighbour *threat)
{
    const vh_ship *ship = samples->nearby->ship;
    vh_vec3 closing = vh_sub(ship->self->velocity, threat->velocity);
    if (vh_length(vh_stopping_offset(ship, closing)) <= threat->gap)
        return;
    vh_vec3 ahead = vh_unit_or(closing, samples->ahead), miss = vh_across(threat->offset, ahead);
    if (ship->self->flags & VH_IS_BUILT)
        miss.z = 0;
    vh_vec3 away = vh_unit_or(vh_scale(miss, -1), vh_right_of(ahead));
    double burn =
        vh_min(vh_length(closing), vh_forward_thrust(ship->handling) * samples->nearby->horizon);
    for (uint32_t i = 0; i < sizeof SWERVES / sizeof *SWERVES; i++)
        try_velocity(samples, vh_add_scaled(
                                  ship->self->velocity,
                                  vh_turn_toward(ahead, away, SWERVES[i][0], SWERVES[i][1]), burn));
}

/* The side on which an equally agile ship is going to pass. If both widen the miss that they
 * already have, they cannot swerve into each other. */
static vh_vec3 passing_side_of(const vh_ship *ship, const vh_neighbour *threat)
{
    vh_vec3 closing = vh_sub(ship->self->velocity, threat->velocity);
    if (!(threat->entity->flags & VH_IS_SHIP) ||
        vh_agility_of(ship->world, threat->entity) != ship->handling->agility ||
        vh_dot(closing, threat->offset) <= 0)
        return VH_ZERO;
    vh_vec3 direction = vh_unit_or(closing, VH_ZERO), miss = vh_across(threat->offset, direction);
    if (vh_length(miss) > threat->contact + CLOSE_PASS_MARGINS * threat->margin)
        return VH_ZERO;
    return vh_unit_or(
        vh_add_scaled(miss, vh_right_of(direction), -STARBOARD_BIAS * threat->contact), VH_ZERO);
}

/* Whether dodging has turned a traveller toward the course of a body that converges on it, and will
 * not make way. Turning further would only keep the two side by side. */
static bool is_herded_by(const sampler *samples, const vh_neighbour *threat)
{
    const vh_ship *ship = samples->nearby->ship;
    vh_vec3 pushed = vh_across(ship->self->velocity, samples->ahead);
    return samples->nearby->intent->engagement != VH_ENGAGE_CHASE &&
           ship->memory->traffic.avoided == threat->entity->id &&
           (vh_never_avoids(ship->world, threat->entity) ||
            vh_agility_of(ship->world, threat->entity) > ship->handling->agility) &&
           vh_dot(threat->velocity, ship->self->velocity) >
               HERDING_PACE * vh_length_squared(ship->self->velocity) &&
           vh_dot(pushed, threat->velocity) > 0 && vh_dot(pushed, threat->offset) < 0 &&
           vh_order_toward(ship, threat->entity) == VH_ORDER_NONE;
}

/* The spread is at least enough to step aside in a horizon. A ship that is far from its wanted
 * velocity keeps the usual one, as it may have to swerve hard. */
static double spread_in_swarm(const sampler *samples, const vh_neighbour *threat)
{
    if (vh_distance(samples->nearby->ship->self->velocity, samples->wanted) >= samples->scale)
        return samples->scale;
    double spread = vh_max(SWARM_SPREAD * vh_distance(samples->wanted, threat->velocity),
                           (threat->contact + threat->margin) / samples->nearby->horizon);
    return vh_min(spread, samples->scale);
}

/* Sets the axes and scale of the samples. A traveller's are centred on its wanted velocity; any
 * other ship's on its velocity relative to the threat, which points at the threat. */
static void aim_samples(sampler *samples, const vh_neighbour *threat)
{
    const vh_ship *ship = samples->nearby->ship;
    const vh_motion *motion = &samples->nearby->intent->motion;
    double speed = vh_length(samples->wanted), top = vh_working_speed(ship);
    bool travels = speed > TRAVELLING_SHARE * top ||
                   (speed > 0 && samples->nearby->intent->engagement != VH_ENGAGE_CHASE &&
                    (!motion->arrives || vh_is_zero(motion->velocity)) && !ship->mind->is_braking);
    vh_vec3 direction = travels ? samples->wanted : vh_sub(samples->wanted, threat->velocity);
    samples->ahead = vh_unit_or(direction, vh_unit_or(threat->offset, ship->attitude->forward));
    samples->right = vh_right_of(samples->ahead);
    samples->up = vh_cross(samples->right, samples->ahead);
    samples->scale =
        travels ? vh_max(speed, THREAT_SPREAD * vh_length(threat->velocity)) : IDLE_SPREAD * top;
    if (samples->nearby->is_in_swarm && !travels)
        samples->scale = spread_in_swarm(samples, threat);
    samples->scale = vh_clamp(samples->scale, LEAST_SPREAD * top, top);
    bool is_on_goal = motion->arrives && motion->exit_speed == 0 && vh_is_zero(threat->velocity) &&
                      vh_gap_to(ship->world, motion->goal, threat->entity) <
                          vh_half_width(ship->self) - GOAL_OVERLAP * motion->tolerance;
    samples->turn_cost =
        is_on_goal || (travels && is_herded_by(samples, threat)) ? FUTILE_TURN_COST : 1;
    if (ship->handling->is_naval && ship->choice->activity == VH_ACTIVITY_DOGFIGHT &&
        threat->entity != samples->nearby->intent->foe && (threat->entity->flags & VH_IS_SHIP))
        samples->turn_cost = DOGFIGHT_TURN_COST;
    samples->passing_side = passing_side_of(ship, threat);
    bool is_firing = samples->nearby->is_in_swarm &&
                     vh_range_to(ship, samples->nearby->intent->foe) < ship->mind->arms.main_reach;
    samples->switch_cost = is_firing ? SWARM_SWITCH_COST : SWITCH_COST;
    samples->last = ship->mind->avoidance.is_avoiding && !is_firing ? ship->mind->avoidance.velocity
                                                                    : ship->self->velocity;
}

/* A fighting ship may never get the velocity that it wants now, so the one that it has counts too,
 * for as long as it would take to change. */
static vh_risk risk_of_course(sampler *samples, const vh_course *course)
{
    const vh_neighbourhood *nearby = samples->nearby;
    vh_trajectory path;
    vh_predict_trajectory(samples->model, course, &path);
    vh_end_trajectory_at_goal(nearby, samples->model, &path);
    vh_risk as_wanted = risk_of(samples, &path, VH_ENDLESS);
    if (as_wanted.threat || nearby->intent->engagement != VH_ENGAGE_CHASE)
        return as_wanted;
    vh_coast(samples->model, &path);
    vh_risk as_now = risk_of(samples, &path, VH_ENDLESS);
    if (!as_now.threat)
        return as_wanted;
    vh_vec3 stopping_run = vh_stopping_offset(nearby->ship, nearby->ship->self->velocity);
    double stopping = vh_ratio(vh_length(stopping_run), samples->model->speed);
    return as_now.seconds < vh_min(URGENT_HORIZONS * nearby->horizon,
                                   URGENT_STOPS * (stopping + samples->model->step))
               ? as_now
               : as_wanted;
}

VH_INLINE double risk_of_velocity(sampler *samples, vh_vec3 velocity, double enough)
{
    samples->paths->velocity = velocity;
    vh_predict_trajectories(samples->model, &EXACT_COURSE, samples->paths, 1);
    return risk_of(samples, samples->paths, enough).cost;
}

/* A fighting ship's wanted velocity changes constantly, and would lead it back into danger. So it
 * completes a safe avoidance manoeuvre, which also leaves its bow free for the guns. */
static bool keeps_avoiding(sampler *samples)
{
    const vh_ship *ship = samples->nearby->ship;
    return ship->mind->avoidance.is_avoiding &&
           !vh_is_due(ship, ship->memory->traffic.avoids_until) &&
           risk_of_velocity(samples, ship->mind->avoidance.velocity, SAFE_RISK) < SAFE_RISK;
}

/* Makes the best velocity back off from an obstacle that it would graze, unless that is riskier.
 * Returns the obstacle if so. */
static const vh_neighbour *stop_grazing(sampler *samples)
{
    const vh_neighbour *obstacle = vh_grazed_obstacle(samples->nearby, samples->best);
    if (!obstacle)
        return NULL;
    vh_vec3 backing = vh_back_off(samples->nearby, obstacle, samples->best);
    double bearable = risk_of_velocity(samples, samples->best, VH_ENDLESS) + SAFE_RISK;
    if (risk_of_velocity(samples, backing, bearable) >= bearable)
        return NULL;
    samples->best = backing;
    return obstacle;
}

static void commit(const sampler *samples, const vh_neighbour *threat)
{
    const vh_neighbourhood *nearby = samples->nearby;
    vh_traffic *traffic = &nearby->ship->memory->traffic;
    double seconds =
        vh_nearest_time(threat->offset, vh_sub(threat->velocity, samples->best), VH_ENDLESS);
    bool holds = nearby->intent->engagement == VH_ENGAGE_CHASE && !nearby->is_in_swarm &&
                 seconds < LONGEST_HOLD * nearby->horizon;
    /* In a line of battle or a dogfight, a held dodge would keep the guns off for too long. A
     * long inertial hull dogfights too clumsily to do without. */
    uint32_t activity = nearby->ship->choice->activity;
    bool swings = !vh_is_round(nearby->ship->self) && !nearby->ship->handling->is_naval;
    holds = holds && activity != VH_ACTIVITY_LINE && (activity != VH_ACTIVITY_DOGFIGHT || swings);
    nearby->ship->mind->avoidance.velocity = samples->best;
    traffic->avoided = threat->entity->id;
    traffic->avoids_until = nearby->ship->now + (holds ? seconds : 0);
}

/* Looks for a velocity that costs less than the wanted one, and returns whether there is one. */
static bool find_better_velocity(sampler *samples, const vh_neighbour *threat, double risk)
{
    const vh_ship *ship = samples->nearby->ship;
    aim_samples(samples, threat);
    double cost = risk + cost_of_deviation(samples, samples->wanted);
    samples->cost = cost;
    samples->best_least = 0;
    samples->waiting = 0;
    /* Forces and a long hull's swing are predicted one path at a time, so waiting gains nothing. */
    samples->most_waiting = ship->forces || !vh_is_round(ship->self) ? 1 : MOST_WAITING;
    try_all(samples);
    if (vh_never_avoids(ship->world, threat->entity))
        try_swerves(samples, threat);
    judge_samples(samples);
    return samples->cost < cost;
}

vh_decision_record vh_consider_avoiding(const vh_neighbourhood *nearby, const vh_course *course)
{
    const vh_helm_model model = vh_model_helm(nearby);
    sampler samples;
    samples.nearby = nearby;
    samples.model = &model;
    samples.wanted = samples.best = course->velocity;
    VH_DISPATCH(nearby->ship->world->has_avx2, vh_list_colliders)
    (nearby, &model, &samples.colliders);
    if (keeps_avoiding(&samples))
        return vh_because(VH_REASON_DODGING, nearby->ship->memory->traffic.avoided);
    vh_risk as_wanted = risk_of_course(&samples, course);
    const vh_neighbour *threat = as_wanted.threat;
    if (threat && !find_better_velocity(&samples, threat, as_wanted.cost))
        threat = NULL;
    if (nearby->ship->world->object_grid.order.count > 0 &&
        nearby->intent->engagement == VH_ENGAGE_CHASE) {
        const vh_neighbour *grazed = stop_grazing(&samples);
        threat = threat ? threat : grazed;
    }
    if (!threat)
        return vh_because(VH_REASON_NONE, 0);
    commit(&samples, threat);
    return vh_because_of(VH_REASON_DODGING, threat->entity->id, as_wanted.seconds, 0);
}

void vh_avoid(const vh_ship *ship, const vh_intent *intent, vh_course *course)
{
    const vh_handling *handling = ship->handling;
    course->velocity = ship->mind->avoidance.velocity;
    course->most_acceleration = VH_ENDLESS;
    course->keeps_way = false;
    double slack =
        ship->mind->avoidance.is_avoiding == VH_AVOIDS_LOOSELY ? LOOSE_SLACK : VELOCITY_SLACK;
    course->slack = handling->is_naval ? 0 : slack * vh_working_speed(ship);
    /* The risk was predicted for a hull that does not rotate while it stops. A fight's wider
     * margins leave an inertial hull the room to aim. */
    bool may_aim = !handling->is_naval && intent->engagement == VH_ENGAGE_CHASE;
    bool is_under_way = handling->is_naval && vh_length(ship->self->velocity) > vh_rest_speed(ship);
    if (is_under_way || (!vh_is_round(ship->self) && !may_aim))
        course->facing = VH_ZERO;
}
