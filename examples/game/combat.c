/* Bolts, damage and repair. These rules are the game's; Voidhelm only hears of the results. */
#include "game.h"

#define REPAIR_RATE 12.0 /* hit points a second */

static void add_burst(Game *game, cpVect position, double size, bool jump)
{
    State *state = &game->state;
    state->bursts[state->bursts_made++ % MAX_BURSTS] =
        (Burst){position, size, vh_world_time(game->world), jump};
}

void combat_fire(Game *game, const vh_aim *aim)
{
    State *state = &game->state;
    int shooter = (int)aim->tag;
    vh_weapon_def gun;
    vh_weapon_get(game->world, aim->weapon, &gun, sizeof gun);
    double speed = gun.kind == VH_WEAPON_BEAM ? gun.range / TICK : gun.speed;
    cpVect launch = cpvmult(to_cp(aim->direction), speed);
    state->bolts[state->bolts_fired++ % MAX_BOLTS] =
        (Bolt){.shooter = shooter,
               .damage = gun.damage,
               .life = gun.range / speed,
               .position = to_cp(aim->muzzle),
               .velocity = cpvadd(launch, state->things[shooter].velocity)};
    report(game, "%s fired", name_of(game, shooter));
}

void combat_hurt(Game *game, int victim, double damage)
{
    Thing *ship = &game->state.things[victim];
    ship->hull = fmax(ship->hull - damage, 0);
}

void combat_repair(Thing *ship)
{
    ship->hull = fmin(ship->hull + REPAIR_RATE * TICK, ship->full_hull);
}

void combat_remove(Game *game, int index, bool jumped)
{
    Thing *ship = &game->state.things[index];
    report_news(game, "%s %s", name_of(game, index),
                jumped ? "fled through the gate" : "was destroyed");
    add_burst(game, ship->position, 26, jumped);
    ship->present = false;
    if (game->state.target == index)
        game->state.target = NOBODY;
    physics_remove(game, index);
    vh_ship_remove(game->world, ship->id);
}

static void strike(Game *game, const Bolt *bolt, int victim)
{
    const Thing *things = game->state.things;
    add_burst(game, bolt->position, 4, false);
    if (!is_ship(&things[victim]))
        return;
    combat_hurt(game, victim, bolt->damage);
    vh_hit hit = {.victim = things[victim].id,
                  .attacker = things[bolt->shooter].id,
                  .damage = bolt->damage,
                  .direction = to_vh(bolt->velocity),
                  .offset = to_vh(cpvsub(bolt->position, things[victim].position))};
    vh_world_report_hit(game->world, &hit, sizeof hit);
    report(game, "%s hit %s", name_of(game, bolt->shooter), name_of(game, victim));
}

static void fly(Game *game, Bolt *bolt)
{
    cpVect from = bolt->position;
    bolt->position = cpvadd(from, cpvmult(bolt->velocity, TICK));
    int victim = physics_sweep(game, bolt->shooter, from, &bolt->position);
    bolt->life = victim == NOBODY ? fmax(bolt->life - TICK, 0) : 0;
    if (victim != NOBODY)
        strike(game, bolt, victim);
}

void combat_update(Game *game)
{
    State *state = &game->state;
    for (Bolt *bolt = state->bolts; bolt < state->bolts + MAX_BOLTS; bolt++)
        if (bolt->life > 0)
            fly(game, bolt);
    for (int i = 0; i < state->thing_count; i++) {
        Thing *ship = &state->things[i];
        if (ship->present && is_ship(ship) && ship->hull <= 0)
            combat_remove(game, i, false);
        else if (ship->present && ship->docked)
            combat_repair(ship);
    }
}
