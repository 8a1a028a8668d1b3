/* One tick with Voidhelm: tell it the facts, let it think, and act on what it decided. */
#include "game.h"

static void tell_facts(Game *game)
{
    vh_body bodies[MAX_THINGS];
    vh_condition conditions[MAX_THINGS];
    uint32_t body_count = 0, ship_count = 0;
    for (int i = 0; i < game->state.thing_count; i++) {
        const Thing *thing = &game->state.things[i];
        if (!thing->present)
            continue;
        bodies[body_count++] = (vh_body){.id = thing->id,
                                         .position = to_vh(thing->position),
                                         .velocity = to_vh(thing->velocity),
                                         .forward = to_vh(cpvforangle(thing->angle)),
                                         .spin = {0, 0, thing->spin}};
        if (is_ship(thing))
            conditions[ship_count++] = (vh_condition){.id = thing->id, .hull = thing->hull};
    }
    vh_world_set_bodies(game->world, bodies, body_count, sizeof *bodies);
    vh_world_set_conditions(game->world, conditions, ship_count, sizeof *conditions);
}

/* Pilots who dodge need to know of every bolt. */
static void tell_bolts(Game *game)
{
    const State *state = &game->state;
    vh_unguided_shot shots[MAX_BOLTS];
    uint32_t count = 0;
    for (const Bolt *bolt = state->bolts; bolt < state->bolts + MAX_BOLTS; bolt++)
        if (bolt->life > 0)
            shots[count++] = (vh_unguided_shot){
                .faction =
                    state->things[bolt->shooter].kind == PIRATE ? state->pirates : state->guard,
                .position = to_vh(bolt->position),
                .velocity = to_vh(bolt->velocity),
                .damage = bolt->damage,
                .life = bolt->life};
    vh_world_set_unguided_shots(game->world, shots, count, sizeof *shots);
}

static void steer(Game *game)
{
    vh_command commands[MAX_THINGS];
    uint32_t count;
    vh_world_read_commands(game->world, commands, MAX_THINGS, sizeof *commands, &count);
    for (const vh_command *command = commands; command < commands + count; command++) {
        int ship = (int)command->tag;
        physics_push(game, ship, to_cp(command->acceleration), command->spin_acceleration.z);
        game->state.things[ship].throttle = command->throttle;
    }
}

static void shoot(Game *game)
{
    vh_aim aims[MAX_THINGS];
    uint32_t count;
    vh_world_read_triggers(game->world, aims, MAX_THINGS, sizeof *aims, &count);
    for (uint32_t i = 0; i < count; i++)
        combat_fire(game, &aims[i]);
    vh_world_report_shots(game->world, (const vh_shot *)aims, count, sizeof *aims);
}

static void grant(Game *game, const vh_event *request)
{
    int ship = (int)request->tag, other = (int)vh_world_tag(game->world, request->other);
    bool possible = game->state.things[other].present;
    vh_ship_answer(game->world, request->ship, possible);
    if (!possible)
        return;
    if (request->detail == VH_REQUEST_JUMP) {
        combat_remove(game, ship, true);
    } else if (request->detail == VH_REQUEST_RAM) {
        report_news(game, "%s rammed %s", name_of(game, ship), name_of(game, other));
        combat_hurt(game, other, request->amount);
        combat_remove(game, ship, false);
    }
}

static void hear_events(Game *game)
{
    vh_event event;
    while (vh_world_next_event(game->world, &event, sizeof event)) {
        if (event.ship == game->state.militia) {
            militia_hear(game, &event);
            continue;
        }
        int ship = (int)event.tag;
        if (!game->state.things[ship].present)
            continue;
        if (event.kind == VH_EVENT_REQUEST) {
            grant(game, &event);
        } else if (event.kind == VH_EVENT_DOCKED || event.kind == VH_EVENT_UNDOCKED) {
            bool docked = game->state.things[ship].docked = event.kind == VH_EVENT_DOCKED;
            report_news(game, "%s %s", name_of(game, ship), docked ? "docked" : "undocked");
        }
    }
}

void ai_think(Game *game)
{
    tell_facts(game);
    tell_bolts(game);
    vh_world_think(game->world, TICK);
    steer(game);
    shoot(game);
    hear_events(game);
}
