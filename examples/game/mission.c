/* Who is where at the start, when the pirates come, and how it ends. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>

enum { WAVES = 2, ROCKS = 80, MILITIA_SHIPS = 4, MILITIA_SPACING = 24 };

static const struct {
    const char *name, *personality;
    int wave;
    cpVect position;
} PIRATES[] = {
    {"Lookout", "coward", 1, {420, 120}},  {"Grim", "fearless", 1, {700, 160}},
    {"Shrike", "cautious", 1, {720, 120}}, {"Magpie", "cautious", 1, {740, 200}},
    {"Brand", "fearless", 2, {830, 250}},  {"Jackal", "cautious", 2, {830, 190}},
    {"Vesper", "cautious", 2, {870, 170}}, {"Fuse", "suicidal", 2, {870, 270}},
};

/* No call of this game should ever be refused, so one logger stands in for a check at each. */
static void log_problem(void *context, uint32_t level, const char *message)
{
    (void)context, (void)level;
    fprintf(stderr, "voidhelm: %s\n", message);
}

static vh_world *create_world(uint64_t seed)
{
    vh_world *world;
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    def.seed = seed;
    def.dimensions = 2;
    def.log = log_problem;
    if (vh_world_create(&def, sizeof def, &world) != VH_OK)
        exit(1);
    return world;
}

static Thing *add_ship(Game *game, Kind kind, vh_id ship_class, vh_id faction, const char *name,
                       cpVect position)
{
    Thing *ship = &game->state.things[game->state.thing_count];
    *ship = (Thing){.kind = kind, .position = position};
    ship->present = kind != PIRATE;
    ship->angle = kind == PIRATE ? CP_PI : 0;

    vh_ship_def def;
    vh_ship_def_init(&def, sizeof def);
    def.ship_class = ship_class;
    def.faction = faction;
    def.name = name;
    def.tag = (uint64_t)game->state.thing_count++;
    def.position = to_vh(position);
    def.forward = to_vh(cpvforangle(ship->angle));
    def.in_play = ship->present;
    def.host_control = kind == PLAYER ? VH_HOST_HELM | VH_HOST_TRIGGERS : 0;
    vh_ship_add(game->world, &def, sizeof def, &ship->id);
    ships_take_figures(game, ship);
    return ship;
}

static Thing *add_object(Game *game, Kind kind, vh_id faction, const char *name, cpVect position,
                         double radius)
{
    static const uint32_t KINDS[] = {
        [ROCK] = VH_OBJECT_ASTEROID, [STATION] = VH_OBJECT_STATION, [GATE] = VH_OBJECT_GATE};
    Thing *object = &game->state.things[game->state.thing_count];
    *object = (Thing){.kind = kind, .present = true, .radius = radius, .position = position};

    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = KINDS[kind];
    def.faction = faction;
    def.name = name;
    def.tag = (uint64_t)game->state.thing_count++;
    def.position = to_vh(position);
    def.radius = radius;
    vh_object_add(game->world, &def, sizeof def, &object->id);
    return object;
}

static bool has_room(const State *state, cpVect position, double radius)
{
    for (const Thing *other = state->things; other < state->things + state->thing_count; other++) {
        double room = other->kind == ROCK ? 22 : 60;
        if (cpvnear(position, other->position, radius + other->radius + room))
            return false;
    }
    return true;
}

static double between(uint64_t *random, double low, double high)
{
    return low + (high - low) * vh_random(random);
}

static void scatter_rocks(Game *game)
{
    uint64_t random = vh_random_stream(game->seed, 0);
    for (int made = 0; made < ROCKS;) {
        double x = between(&random, -150, 850), y = between(&random, -330, 450);
        double size = vh_random(&random), radius = 8 + 26 * size * size;
        if (!has_room(&game->state, cpv(x, y), radius))
            continue;
        char name[24];
        snprintf(name, sizeof name, "rock-%d", ++made);
        Thing *rock = add_object(game, ROCK, 0, name, cpv(x, y), radius);
        cpVect drift = cpvforangle(between(&random, 0, 2 * CP_PI));
        rock->home = rock->position;
        rock->velocity = cpvmult(drift, between(&random, 1, 4));
        rock->spin = between(&random, -0.3, 0.3);
    }
}

static void add_militia(Game *game, vh_id ship_class)
{
    for (int i = 0; i < MILITIA_SHIPS; i++) {
        char name[24];
        snprintf(name, sizeof name, "Pike-%d", i + 1);
        cpVect offset = cpv(0, MILITIA_SPACING * (i - (MILITIA_SHIPS - 1) / 2.0));
        add_ship(game, MILITIA, ship_class, game->state.guard, name, cpvadd(MILITIA_HOME, offset));
    }
    militia_form(game);
}

void mission_start(Game *game)
{
    vh_world_destroy(game->world);
    vh_world *world = game->world = create_world(game->seed);
    game->state = (State){.difficulty = game->state.difficulty, .target = NOBODY};

    ships_define(game);
    vh_id guard = game->state.guard = vh_world_find(world, VH_ID_FACTION, "guard");
    vh_id pirates = game->state.pirates = vh_world_find(world, VH_ID_FACTION, "pirates");
    difficulty_set(game, game->state.difficulty);

    vh_id leader = vh_world_find(world, VH_ID_CLASS, "leader");
    vh_id escort = vh_world_find(world, VH_ID_CLASS, "escort");
    vh_id raider = vh_world_find(world, VH_ID_CLASS, "raider");
    add_ship(game, PLAYER, leader, guard, "Leader", cpvzero);
    add_object(game, STATION, guard, "Haven", cpv(-110, -50), 28);
    add_object(game, GATE, 0, "Gate", cpv(900, 220), 24);
    game->selected = game->state.thing_count;
    add_ship(game, WINGMAN, escort, guard, "Kite", cpv(-30, 40));
    add_ship(game, WINGMAN, escort, guard, "Tern", cpv(-30, -40));
    for (size_t i = 0; i < sizeof PIRATES / sizeof *PIRATES; i++) {
        Thing *ship = add_ship(game, PIRATE, raider, pirates, PIRATES[i].name, PIRATES[i].position);
        ship->wave = PIRATES[i].wave;
        vh_setting_set_word(world, ship->id, "personality", PIRATES[i].personality);
    }
    scatter_rocks(game);
    add_militia(game, escort);
    physics_rebuild(game);
    wing_give_order(game, FORM_UP);
    report_news(game, "Drive the pirates out of the field");
}

int mission_pirates_left(const State *state)
{
    int count = 0;
    for (int i = 0; i < state->thing_count; i++)
        count += state->things[i].kind == PIRATE && state->things[i].present;
    return count;
}

static void send_wave(Game *game)
{
    State *state = &game->state;
    report_news(game, "Wave %d of %d is coming", ++state->wave, WAVES);
    for (int i = 0; i < state->thing_count; i++) {
        Thing *pirate = &state->things[i];
        if (pirate->wave != state->wave)
            continue;
        pirate->present = true;
        physics_add(game, i);
        vh_ship_set_in_play(game->world, pirate->id, 1);
        vh_ship_order(game->world, pirate->id, VH_ORDER_ATTACK, state->things[THE_PLAYER].id);
    }
}

void mission_update(Game *game)
{
    State *state = &game->state;
    if (state->outcome != PLAYING)
        return;
    if (!state->things[THE_PLAYER].present) {
        state->outcome = LOST;
        report_news(game, "You lose");
    } else if (mission_pirates_left(state) == 0 && state->wave < WAVES) {
        send_wave(game);
    } else if (mission_pirates_left(state) == 0) {
        state->outcome = WON;
        report_news(game, "You win");
    }
}
