/* The last resort: trying other velocities through a model of the helm, and taking the least bad.
 */
#include "core/navigate/risk.h"
#include "core/world/spatial_index.h"

/* A way to change the wanted velocity, as if that were one unit ahead: the cosine and the sine of a
 * turn. Roughly the mildest come first, so that most of the others need not be flown. */
static const double TURNS[][2] = {
    {1, 0},           {0.9962, 0.0872}, {0.9816, 0.1908}, {0.9397, 0.3420},  {0.8387, 0.5446},
    {0.6428, 0.7660}, {0.3420, 0.9397}, {0, 1},           {-0.5736, 0.8192}, {-1, 0}};
static const double SPEEDS[] = {1, 0.6, 0.25, 1.6};

/* Turning costs less than slowing, and least to starboard, so that two ships pass and never dance.
 */
static const double STARBOARD = 0.3, OVER = 0.45, PORT = 0.55, CHANGE_OF_MIND = 0.12;
static const double CROSSING_OVER = 4;

/* The risk below which a dodge that has begun is seen through. */
static const double SOUND = 0.2;

typedef struct choice {
    const vh_neighbourhood *nearby;
    vh_helm_model model;
    vh_vec3 wanted, ahead, right, over;
    vh_vec3 its_side; /* on which the threat is passing, if it is dodging too; else zero */
    vh_vec3 last;     /* that it steered for */
    double scale;     /* the change of velocity that is as bad as stopping */
    double turning;   /* what a turn costs, in multiples of the usual */
    double cost;
    vh_vec3 best;
    vh_colliders colliders;
} choice;

static double cost_of_straying(const choice *from, vh_vec3 velocity)
{
    vh_vec3 change = vh_sub(velocity, from->wanted);
    double right = vh_dot(change, from->right);
    double turn = right * (right > 0 ? STARBOARD : -PORT) + OVER * fabs(vh_dot(change, from->over));
    double cost = fabs(vh_dot(change, from->ahead)) + from->turning * turn;
    cost += CROSSING_OVER *
            vh_max(0, vh_dot(vh_sub(velocity, from->nearby->ship->self->velocity), from->its_side));
    return (cost + CHANGE_OF_MIND * vh_distance(velocity, from->last)) / from->scale;
}

static vh_risk risk_of(choice *from, const vh_trajectory *path, double enough)
{
    return VH_DISPATCH(from->nearby->ship->world->has_avx2, vh_risk_of)(&from->colliders, path,
                                                                        enough);
}

static double risk_of_velocity(choice *from, vh_vec3 velocity, double enough)
{
    vh_trajectory path;
    vh_predict(&from->model, &(vh_course){.velocity = velocity, .most_acceleration = VH_ENDLESS},
               &path);
    return risk_of(from, &path, enough).cost;
}

static void try_velocity(choice *from, vh_vec3 velocity)
{
    velocity = vh_limit(velocity, from->nearby->ship->handling->max_speed);
    double straying = cost_of_straying(from, velocity), spare = from->cost - straying;
    if (spare <= 0)
        return;
    double risk = risk_of_velocity(from, velocity, spare);
    if (risk < spare) {
        from->cost = straying + risk;
        from->best = velocity;
    }
}

static void try_turn(choice *from, uint32_t turn, double speed)
{
    double least = fabs(speed * TURNS[turn][0] - 1) + STARBOARD * speed * TURNS[turn][1];
    if (least >= from->cost)
        return;
    double aside = from->scale * speed * TURNS[turn][1];
    vh_vec3 base =
        vh_add_scaled(from->wanted, from->ahead, from->scale * (speed * TURNS[turn][0] - 1));
    try_velocity(from, vh_add_scaled(base, from->right, aside));
    if (aside == 0)
        return;
    try_velocity(from, vh_add_scaled(base, from->right, -aside));
    if (from->nearby->ship->world->def.dimensions == 3 &&
        !(from->nearby->ship->self->flags & VH_IS_BUILT) && turn % 2 == 1) {
        try_velocity(from, vh_add_scaled(base, from->over, aside));
        try_velocity(from, vh_add_scaled(base, from->over, -aside));
    }
}

static void try_all(choice *from)
{
    const vh_ship *ship = from->nearby->ship;
    try_velocity(from, from->last);
    try_velocity(from, vh_scale(vh_add(from->last, from->wanted), 0.5));
    uint32_t speeds = from->scale < 0.7 * ship->handling->max_speed ? 4 : 3;
    for (uint32_t turn = 0; turn < sizeof TURNS / sizeof *TURNS; turn++)
        for (uint32_t speed = 0; speed < speeds; speed++)
            try_turn(from, turn, SPEEDS[speed]);
    try_velocity(from, VH_ZERO);
    try_velocity(from, ship->self->velocity);
}

/* Two ships that both widen the miss that they have cannot mirror each other's dodge. */
static vh_vec3 side_of(const vh_ship *ship, const vh_neighbour *threat)
{
    vh_vec3 closing = vh_sub(ship->self->velocity, threat->velocity);
    if (!(threat->entity->flags & VH_IS_SHIP) ||
        vh_agility_of(ship->world, threat->entity) != ship->handling->agility ||
        vh_dot(closing, threat->offset) <= 0)
        return VH_ZERO;
    vh_vec3 way = vh_unit_or(closing, VH_ZERO), miss = vh_across(threat->offset, way);
    if (vh_length(miss) > threat->contact + 2 * threat->margin)
        return VH_ZERO;
    return vh_unit_or(vh_add_scaled(miss, vh_right_of(way), -0.25 * threat->contact), VH_ZERO);
}

/* A ship that is going somewhere turns from its own way. Any other turns from its way as the threat
 * sees it, which is toward the threat. */
static void lay_out(choice *from, const vh_neighbour *threat)
{
    const vh_ship *ship = from->nearby->ship;
    const vh_motion *motion = &from->nearby->intent->motion;
    double speed = vh_length(from->wanted), top = ship->handling->max_speed;
    bool travels =
        speed > 0.5 * top ||
        (speed > 0 && from->nearby->intent->engagement != VH_ENGAGE_CHASE &&
         (!motion->arrives || vh_is_zero(motion->velocity)) && !ship->mind->helm.is_braking);
    vh_vec3 way = travels ? from->wanted : vh_sub(from->wanted, threat->velocity);
    from->ahead = vh_unit_or(way, vh_unit_or(threat->offset, ship->attitude->forward));
    from->right = vh_right_of(from->ahead);
    from->over = vh_cross(from->right, from->ahead);
    from->scale = travels ? vh_max(speed, 0.5 * vh_length(threat->velocity)) : 0.5 * top;
    from->scale = vh_clamp(from->scale, 0.05 * top, top);
    /* There is no getting round what lies on the goal, so the ship stops short and does not circle.
     */
    bool is_on_goal = motion->arrives && motion->exit_speed == 0 && vh_is_zero(threat->velocity) &&
                      vh_gap_to(ship->world, motion->goal, threat->entity) <
                          vh_half_width(ship->self) - 0.5 * motion->tolerance;
    from->turning = is_on_goal ? 8 : 1;
    from->its_side = side_of(ship, threat);
    from->last =
        ship->mind->avoidance.is_avoiding ? ship->mind->avoidance.velocity : ship->self->velocity;
}

/* A fighting ship may never get the velocity that it wants now, so the one that it has counts too,
 * for as long as it would take to change. */
static vh_risk risk_of_course(choice *from, const vh_course *course)
{
    const vh_neighbourhood *nearby = from->nearby;
    vh_trajectory path;
    vh_predict(&from->model, course, &path);
    vh_end_trajectory_at_goal(nearby, &from->model, &path);
    vh_risk as_wanted = risk_of(from, &path, VH_ENDLESS);
    if (as_wanted.threat || nearby->intent->engagement != VH_ENGAGE_CHASE)
        return as_wanted;
    vh_coast(&from->model, &path);
    vh_risk as_now = risk_of(from, &path, VH_ENDLESS);
    if (!as_now.threat)
        return as_wanted;
    vh_vec3 run = vh_stopping_run(nearby->ship, nearby->ship->self->velocity);
    double stopping = vh_ratio(vh_length(run), from->model.speed);
    return as_now.seconds < vh_min(0.7 * nearby->horizon, 1.5 * (stopping + from->model.step))
               ? as_now
               : as_wanted;
}

/* What a fighting ship wants changes from moment to moment, and would lead it back into the way. So
 * it sees a sound dodge through, and has its bow free for the guns meanwhile. */
static bool keeps_avoiding(choice *from)
{
    const vh_ship *ship = from->nearby->ship;
    if (!ship->mind->avoidance.is_avoiding || vh_is_due(ship, ship->memory->traffic.avoids_until))
        return false;
    return risk_of_velocity(from, ship->mind->avoidance.velocity, SOUND) < SOUND;
}

static void commit(const choice *from, const vh_neighbour *threat)
{
    const vh_neighbourhood *nearby = from->nearby;
    vh_traffic *traffic = &nearby->ship->memory->traffic;
    double seconds =
        vh_nearest_time(threat->offset, vh_sub(threat->velocity, from->best), VH_ENDLESS);
    bool holds = nearby->intent->engagement == VH_ENGAGE_CHASE && seconds < 1.5 * nearby->horizon;
    nearby->ship->mind->avoidance.velocity = from->best;
    traffic->avoided = threat->entity->id;
    traffic->avoids_until = nearby->ship->now + (holds ? seconds : 0);
}

vh_decision_record vh_consider_avoiding(const vh_neighbourhood *nearby, const vh_course *course)
{
    choice from;
    from.nearby = nearby;
    from.model = vh_model_helm(nearby);
    from.wanted = course->velocity;
    VH_DISPATCH(nearby->ship->world->has_avx2, vh_list_colliders)
    (nearby, &from.model, &from.colliders);
    if (keeps_avoiding(&from))
        return vh_because(VH_REASON_DODGING, nearby->ship->memory->traffic.avoided);
    vh_risk as_wanted = risk_of_course(&from, course);
    if (!as_wanted.threat)
        return vh_because(VH_REASON_NONE, 0);
    lay_out(&from, as_wanted.threat);
    from.cost = as_wanted.cost += cost_of_straying(&from, from.wanted);
    try_all(&from);
    if (from.cost >= as_wanted.cost)
        return vh_because(VH_REASON_NONE, 0);
    commit(&from, as_wanted.threat);
    return vh_because_of(VH_REASON_DODGING, as_wanted.threat->entity->id, as_wanted.seconds, 0);
}

void vh_avoid(const vh_ship *ship, vh_course *course)
{
    const vh_handling *handling = ship->handling;
    course->velocity = ship->mind->avoidance.velocity;
    course->most_acceleration = VH_ENDLESS;
    course->keeps_way = false;
    course->slack = handling->is_naval ? 0 : 0.02 * handling->max_speed;
    /* The dodge was judged for a hull that does not swing while it stops. */
    bool has_way = vh_length(ship->self->velocity) > vh_rest_speed(ship);
    if ((handling->is_naval && has_way) || !vh_is_round(ship->self))
        course->facing = VH_ZERO;
}
