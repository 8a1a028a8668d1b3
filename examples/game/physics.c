/* Chipmunk moves every body and settles every collision. The other files only apply forces. */
#include "game.h"

#define ROCK_TETHER 0.01 /* a weak spring, per second squared, that keeps the field together */
#define SAFE_CONTACT 8.0 /* the closing speed that does no damage */

static int index_of(const Game *game, const cpShape *shape)
{
    return (int)((const Thing *)cpShapeGetUserData(shape) - game->state.things);
}

static void crash(Game *game, int ship, int other, double speed)
{
    if (!is_ship(&game->state.things[ship]))
        return;
    report(game, "%s struck %s at %.1f", name_of(game, ship), name_of(game, other), speed);
    combat_hurt(game, ship, fmax(speed - SAFE_CONTACT, 0));
}

static cpBool begin_contact(cpArbiter *contact, cpSpace *space, cpDataPointer data)
{
    (void)space;
    Game *game = data;
    CP_ARBITER_GET_SHAPES(contact, a, b);
    cpVect closing =
        cpvsub(cpBodyGetVelocity(cpShapeGetBody(a)), cpBodyGetVelocity(cpShapeGetBody(b)));
    double speed = cpvdot(closing, cpArbiterGetNormal(contact));
    crash(game, index_of(game, a), index_of(game, b), speed);
    crash(game, index_of(game, b), index_of(game, a), speed);
    return cpTrue;
}

static void move_ship(cpBody *body, cpVect gravity, cpFloat damping, cpFloat dt)
{
    const Engine *engine = cpBodyGetUserData(body);
    cpBodyUpdateVelocity(body, gravity, damping * exp(-engine->drag * dt), dt);
    cpBodySetVelocity(body, cpvclamp(cpBodyGetVelocity(body), engine->max_speed));
}

void physics_add(Game *game, int index)
{
    Thing *thing = &game->state.things[index];
    double mass = thing->radius * thing->radius;
    cpBody *body = thing->kind == STATION
                       ? cpBodyNewKinematic()
                       : cpBodyNew(mass, cpMomentForCircle(mass, 0, thing->radius, cpvzero));
    cpBodySetPosition(body, thing->position);
    cpBodySetVelocity(body, thing->velocity);
    cpBodySetAngle(body, thing->angle);
    cpBodySetAngularVelocity(body, thing->spin);
    cpBodySetUserData(body, &thing->engine);
    if (is_ship(thing))
        cpBodySetVelocityUpdateFunc(body, move_ship);
    game->bodies[index] = cpSpaceAddBody(game->space, body);

    cpShape *shape = cpCircleShapeNew(body, thing->radius, cpvzero);
    cpShapeSetElasticity(shape, 0.7);
    cpShapeSetUserData(shape, thing);
    cpShapeSetFilter(shape,
                     cpShapeFilterNew((cpGroup)index + 1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
    cpSpaceAddShape(game->space, shape);
}

static void free_shape(cpBody *body, cpShape *shape, void *space)
{
    (void)body;
    cpSpaceRemoveShape(space, shape);
    cpShapeFree(shape);
}

void physics_remove(Game *game, int index)
{
    cpBody *body = game->bodies[index];
    cpBodyEachShape(body, free_shape, game->space);
    cpSpaceRemoveBody(game->space, body);
    cpBodyFree(body);
    game->bodies[index] = NULL;
}

void physics_free(Game *game)
{
    for (int i = 0; i < MAX_THINGS; i++)
        if (game->bodies[i])
            physics_remove(game, i);
    cpSpaceFree(game->space);
}

void physics_rebuild(Game *game)
{
    physics_free(game);
    game->space = cpSpaceNew();
    cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(game->space);
    handler->beginFunc = begin_contact;
    handler->userData = game;
    for (int i = 0; i < game->state.thing_count; i++)
        if (game->state.things[i].present && game->state.things[i].kind != GATE)
            physics_add(game, i);
}

void physics_push(Game *game, int index, cpVect acceleration, double spin_acceleration)
{
    cpBody *body = game->bodies[index];
    cpBodySetForce(body, cpvmult(acceleration, cpBodyGetMass(body)));
    cpBodySetTorque(body, spin_acceleration * cpBodyGetMoment(body));
}

void physics_step(Game *game)
{
    for (int i = 0; i < game->state.thing_count; i++) {
        const Thing *thing = &game->state.things[i];
        if (thing->kind == ROCK)
            physics_push(game, i, cpvmult(cpvsub(thing->home, thing->position), ROCK_TETHER), 0);
        else if (thing->present && thing->docked) /* the port's clamps */
            physics_push(game, i, cpvmult(thing->velocity, -10), thing->spin * -10);
    }
    cpSpaceStep(game->space, TICK);
    for (int i = 0; i < game->state.thing_count; i++) {
        Thing *thing = &game->state.things[i];
        const cpBody *body = game->bodies[i];
        if (!body)
            continue;
        thing->position = cpBodyGetPosition(body);
        thing->velocity = cpBodyGetVelocity(body);
        thing->angle = cpBodyGetAngle(body);
        thing->spin = cpBodyGetAngularVelocity(body);
    }
}

/* The first thing in the way, or NOBODY. `to` is cut short at it. */
int physics_sweep(const Game *game, int ignored, cpVect from, cpVect *to)
{
    cpSegmentQueryInfo hit;
    cpShapeFilter others =
        cpShapeFilterNew((cpGroup)ignored + 1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES);
    if (!cpSpaceSegmentQueryFirst(game->space, from, *to, 0, others, &hit))
        return NOBODY;
    *to = hit.point;
    return index_of(game, hit.shape);
}
