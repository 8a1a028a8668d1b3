/* Ships on a physics engine that is not ours: Chipmunk2D, with its damping, gravity and walls. */
#include <chipmunk/chipmunk.h>
#include <criterion/criterion.h>
#include <math.h>
#include <stdbool.h>
#include <voidhelm/vector.h>
#include <voidhelm/voidhelm.h>

#define ACCEPTED(call) cr_assert((call) == VH_OK, "%s", vh_world_error(host.world))

static const double STEP = 1.0 / 60, RADIUS = 2, TRIP = 800, ARRIVAL_RADIUS = 10, LONGEST = 90;

typedef struct trip {
    double thrust, turn_rate, top_speed;
    double drag, gravity;
    double step_height; /* of a wall that stands in the way, above the straight line */
    bool is_told;
} trip;

static struct {
    vh_world *world;
    cpSpace *space;
    cpBody *body;
    cpShape *shapes[8];
    uint32_t shape_count, crashes;
    vh_id ship;
    trip plan;
} host;

static cpBool count_crash(cpArbiter *contact, cpSpace *space, cpDataPointer data)
{
    (void)contact;
    (void)space;
    (void)data;
    host.crashes++;
    return cpTrue;
}

static void cap_speed(cpBody *body, cpVect gravity, cpFloat damping, cpFloat dt)
{
    cpBodyUpdateVelocity(body, gravity, damping, dt);
    cpBodySetVelocity(body, cpvclamp(cpBodyGetVelocity(body), host.plan.top_speed));
}

static void add_shape(cpShape *shape)
{
    host.shapes[host.shape_count++] = cpSpaceAddShape(host.space, shape);
}

static void add_wall(double left, double bottom, double right, double top)
{
    add_shape(
        cpBoxShapeNew2(cpSpaceGetStaticBody(host.space), cpBBNew(left, bottom, right, top), 0));
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = VH_OBJECT_WALL;
    def.position = vh_vec((left + right) / 2, (bottom + top) / 2, 0);
    def.size = vh_vec(right - left, top - bottom, 0);
    vh_id wall;
    ACCEPTED(vh_object_add(host.world, &def, sizeof def, &wall));
}

static void add_ship(void)
{
    vh_class_def hull;
    vh_class_def_init(&hull, sizeof hull);
    hull.radius = RADIUS;
    hull.max_speed = host.plan.top_speed;
    hull.acceleration = host.plan.thrust;
    hull.turn_rate = host.plan.turn_rate;
    hull.drag = host.plan.is_told ? host.plan.drag : 0;
    vh_ship_def def;
    vh_ship_def_init(&def, sizeof def);
    ACCEPTED(vh_class_add(host.world, &hull, sizeof hull, &def.ship_class));
    ACCEPTED(vh_faction_add(host.world, "blue", &def.faction));
    ACCEPTED(vh_ship_add(host.world, &def, sizeof def, &host.ship));
    vh_order order;
    vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
    order.position = vh_vec(TRIP, 0, 0);
    order.radius = ARRIVAL_RADIUS;
    ACCEPTED(vh_ship_give_orders(host.world, host.ship, VH_QUEUE_APPEND, &order, 1, sizeof order));

    host.body = cpSpaceAddBody(host.space, cpBodyNew(1, cpMomentForCircle(1, 0, RADIUS, cpvzero)));
    cpBodySetVelocityUpdateFunc(host.body, cap_speed);
    add_shape(cpCircleShapeNew(host.body, RADIUS, cpvzero));
}

/* A closed hall, with the ship near one end and its goal near the other. */
static void open_hall(trip plan)
{
    host.plan = plan;
    host.shape_count = host.crashes = 0;
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    def.dimensions = 2;
    ACCEPTED(vh_world_create(&def, sizeof def, &host.world));
    host.space = cpSpaceNew();
    cpSpaceSetGravity(host.space, cpv(0, -plan.gravity));
    /* Chipmunk's damping is the share of the velocity that is left after a second. */
    cpSpaceSetDamping(host.space, exp(-plan.drag));
    cpSpaceAddDefaultCollisionHandler(host.space)->beginFunc = count_crash;
    if (plan.is_told)
        ACCEPTED(vh_world_set_gravity(host.world, &(vh_vec3){0, -plan.gravity, 0}));
    add_wall(-70, -50, TRIP + 70, -40);
    add_wall(-70, 140, TRIP + 70, 150);
    add_wall(-70, -40, -60, 140);
    add_wall(TRIP + 60, -40, TRIP + 70, 140);
    if (plan.step_height > 0)
        add_wall(TRIP / 2 - 10, -40, TRIP / 2 + 10, plan.step_height);
    add_ship();
}

static void close_hall(void)
{
    for (uint32_t i = 0; i < host.shape_count; i++) {
        cpSpaceRemoveShape(host.space, host.shapes[i]);
        cpShapeFree(host.shapes[i]);
    }
    cpSpaceRemoveBody(host.space, host.body);
    cpBodyFree(host.body);
    cpSpaceFree(host.space);
    vh_world_destroy(host.world);
}

static vh_vec3 in_3d(cpVect v)
{
    return vh_vec(v.x, v.y, 0);
}

static void step(void)
{
    vh_body body = {.id = host.ship,
                    .position = in_3d(cpBodyGetPosition(host.body)),
                    .velocity = in_3d(cpBodyGetVelocity(host.body)),
                    .forward = in_3d(cpBodyGetRotation(host.body))};
    vh_command command;
    uint32_t count;
    if (vh_world_set_bodies(host.world, &body, 1, sizeof body) ||
        vh_world_think(host.world, STEP) ||
        vh_world_read_commands(host.world, &command, 1, sizeof command, &count))
        cr_assert_fail("%s", vh_world_error(host.world));
    cpBodySetForce(host.body, cpv(command.acceleration.x, command.acceleration.y));
    cpBodySetAngularVelocity(host.body, command.spin.z);
    cpSpaceStep(host.space, STEP);
}

static bool is_at_goal(void)
{
    return cpvdist(cpBodyGetPosition(host.body), cpv(TRIP, 0)) <= ARRIVAL_RADIUS &&
           cpvlength(cpBodyGetVelocity(host.body)) < 0.05 * host.plan.top_speed;
}

/* Returns the time at which the ship had all but stopped at its goal. It must then stay near. */
static double fly(trip plan)
{
    open_hall(plan);
    uint32_t steps = 0;
    for (; !is_at_goal() && steps * STEP < LONGEST; steps++)
        step();
    for (uint32_t i = 0; i * STEP < 10; i++)
        step();
    cr_expect(cpvdist(cpBodyGetPosition(host.body), cpv(TRIP, 0)) < 2 * ARRIVAL_RADIUS);
    cr_expect(host.crashes == 0, "it crashed with thrust %g, drag %g and gravity %g", plan.thrust,
              plan.drag, plan.gravity);
    close_hall();
    return steps * STEP;
}

/* No ship can beat this: a point that turns at once and meets no wall, and that spends all the
 * thrust that hovering leaves on speeding up and then on braking. */
static double least_time(trip plan)
{
    double thrust = sqrt(plan.thrust * plan.thrust - plan.gravity * plan.gravity), k = plan.drag;
    double seconds = 0, speed = 0, flown = 0, braking = 0;
    while (flown + (speed - thrust * braking) / k < TRIP - ARRIVAL_RADIUS) {
        speed = fmin(plan.top_speed, speed + (thrust - k * speed) * STEP);
        flown += speed * STEP;
        seconds += STEP;
        braking = log(1 + k * speed / thrust) / k;
    }
    return seconds + braking;
}

/* Every mix of two hulls, three drags, three gravities, and a wall in the way or none. */
enum { TRIPS = 36 };

static trip trip_number(uint32_t i, double most_gravity, bool is_told)
{
    static const trip HULLS[] = {{.thrust = 60, .turn_rate = 220, .top_speed = 60},
                                 {.thrust = 25, .turn_rate = 120, .top_speed = 50}};
    static const double DRAGS[] = {0.05, 0.3, 0.8};
    trip plan = HULLS[i % 2];
    plan.drag = DRAGS[i / 2 % 3];
    uint32_t halves = i / 6 % 3;
    plan.gravity = most_gravity * plan.thrust * halves / 2;
    plan.step_height = i < TRIPS / 2 ? 0 : 30;
    plan.is_told = is_told;
    return plan;
}

Test(chipmunk, a_ship_that_is_told_of_the_forces_takes_near_the_least_time)
{
    for (uint32_t i = 0; i < TRIPS; i++) {
        trip plan = trip_number(i, 0.4, true);
        double ratio = fly(plan) / least_time(plan);
        cr_log_info("trip %u: %.2f times the least", i, ratio);
        cr_expect(ratio > 0.98 && ratio <= 1.3, "trip %u took %.2f times the least time", i, ratio);
    }
}

Test(chipmunk, a_ship_that_is_not_told_still_arrives_without_a_crash)
{
    for (uint32_t i = 0; i < TRIPS; i++) {
        trip plan = trip_number(i, 0.25, false);
        double ratio = fly(plan) / least_time(plan);
        cr_log_info("trip %u: %.2f times the least", i, ratio);
        cr_expect(ratio <= 1.5, "trip %u took %.2f times the least time", i, ratio);
    }
}
