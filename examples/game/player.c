/* The player's ship. The keys have its helm and its trigger; Voidhelm still counts its reloads and
 * works out where to aim. */
#include "game.h"

#define REPAIR_RANGE 60.0 /* from the middle of the station */

static void fly(Game *game, Thing *ship)
{
    const Controls *keys = &game->controls;
    const Engine *engine = &ship->engine;
    ship->throttle = keys->thrust;
    cpVect push = cpvmult(cpvforangle(ship->angle), ship->throttle * engine->acceleration);
    if (keys->brake)
        push = cpvadd(push, cpvclamp(cpvmult(ship->velocity, -TICK_RATE), engine->acceleration));
    double wanted_spin = (keys->left - keys->right) * engine->turn_rate;
    double most = engine->turn_acceleration > 0 ? engine->turn_acceleration : HUGE_VAL;
    physics_push(game, THE_PLAYER, push, cpfclamp((wanted_spin - ship->spin) / TICK, -most, most));
}

/* The gun leads the target if that is within its narrow arc, and otherwise fires dead ahead. */
static void fire(Game *game, const Thing *ship)
{
    const State *state = &game->state;
    vh_player_aim wanted = {
        .ship = ship->id, .target = state->target == NOBODY ? 0 : state->things[state->target].id};
    vh_aim aim;
    if (vh_ship_fire(game->world, &wanted, sizeof wanted, &aim, sizeof aim) == VH_OK &&
        aim.shots > 0)
        combat_fire(game, &aim);
}

bool player_lead(const Game *game, cpVect *point)
{
    const State *state = &game->state;
    vh_vec3 lead;
    if (state->target == NOBODY || !state->things[THE_PLAYER].present ||
        vh_ship_get_lead(game->world, state->things[THE_PLAYER].id, 0,
                         state->things[state->target].id, &lead) != VH_OK)
        return false;
    *point = to_cp(lead);
    return true;
}

static bool is_foe(const Thing *thing)
{
    return thing->kind == PIRATE && thing->present;
}

void player_next_target(Game *game)
{
    State *state = &game->state;
    for (int step = 1; step <= state->thing_count; step++) {
        int next = (state->target + step) % state->thing_count;
        if (is_foe(&state->things[next])) {
            state->target = next;
            report_news(game, "Target: %s", name_of(game, next));
            return;
        }
    }
}

static int nearest_foe(const State *state)
{
    int nearest = NOBODY;
    double least = INFINITY;
    for (int i = 0; i < state->thing_count; i++) {
        double distance = cpvdist(state->things[i].position, state->things[THE_PLAYER].position);
        if (is_foe(&state->things[i]) && distance < least)
            nearest = i, least = distance;
    }
    return nearest;
}

void player_update(Game *game)
{
    State *state = &game->state;
    Thing *ship = &state->things[THE_PLAYER];
    if (state->target == NOBODY)
        state->target = nearest_foe(state);
    if (!ship->present)
        return;
    fly(game, ship);
    if (game->controls.fire)
        fire(game, ship);
    if (ship->hull > 0 &&
        cpvnear(ship->position, state->things[THE_STATION].position, REPAIR_RANGE))
        combat_repair(ship);
}
