/* Draws the ships, rocks and bolts, as seen from above the player. */
#include "draw.h"

cpVect on_screen(const Game *game, cpVect place)
{
    cpVect offset = cpvsub(place, game->state.things[THE_PLAYER].position);
    return cpv(WIDTH / 2.0 + offset.x * ZOOM, HEIGHT / 2.0 - offset.y * ZOOM);
}

/* A point in the thing's own frame, in radii. */
static cpVect on_thing(const Game *game, const Thing *thing, cpVect point)
{
    cpVect turned = cpvrotate(cpvmult(point, thing->radius), cpvforangle(thing->angle));
    return on_screen(game, cpvadd(thing->position, turned));
}

static double wrapped(double value, double span)
{
    return value - span * floor(value / span);
}

static void draw_sky(const Game *game)
{
    cpVect eye = game->state.things[THE_PLAYER].position;
    canvas_disc(cpv(860 - eye.x * 0.1, 140 + eye.y * 0.1), 520, 0x4a2c8050, 0x4a2c8000);
    canvas_disc(cpv(200 - eye.x * 0.1, 520 + eye.y * 0.1), 460, 0x14587850, 0x14587800);
    uint64_t random = vh_random_stream(0, 0);
    for (int i = 0; i < 240; i++) {
        double nearness = 0.15 + 0.6 * vh_random(&random);
        double x = wrapped(vh_random(&random) * WIDTH - eye.x * nearness, WIDTH);
        double y = wrapped(vh_random(&random) * HEIGHT + eye.y * nearness, HEIGHT);
        canvas_box(cpv(x, y), cpv(1 + nearness, 1 + nearness), faded(WHITE, nearness));
    }
}

static void draw_rock(const Game *game, const Thing *rock)
{
    enum { CORNERS = 13 };
    uint64_t random = vh_random_stream(rock->id, 0);
    cpVect rim[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        cpVect way = cpvforangle(2 * CP_PI * (i + 0.5 * vh_random(&random)) / CORNERS);
        rim[i] = on_thing(game, rock, cpvmult(way, 0.88 + 0.17 * vh_random(&random)));
    }
    double pixels = rock->radius * ZOOM;
    cpVect sunlit = cpvadd(on_screen(game, rock->position), cpv(-0.35 * pixels, -0.35 * pixels));
    canvas_fan(sunlit, rim, CORNERS, 0x565c6eff, 0x1d212eff);
    canvas_outline(rim, CORNERS, 1.2, 0x68718aff);
    for (int i = 0; i < 3; i++) {
        cpVect crater = cpvmult(cpvforangle(2.1 * i), 0.3 + 0.3 * vh_random(&random));
        canvas_disc(on_thing(game, rock, crater), pixels * (0.08 + 0.12 * vh_random(&random)),
                    0x10131c80, 0x10131c40);
    }
}

static void draw_station(const Game *game, const Thing *station)
{
    cpVect middle = on_screen(game, station->position);
    double pixels = station->radius * ZOOM, turn = 0.1 * vh_world_time(game->world);
    canvas_disc(middle, 1.9 * pixels, faded(CYAN, 0.25), faded(CYAN, 0));
    canvas_ring(middle, pixels - 5, 9, 0x28405cff);
    canvas_ring(middle, pixels, 1.5, CYAN);
    for (int i = 0; i < 6; i++) {
        cpVect end = on_thing(game, station, cpvmult(cpvforangle(turn + i * CP_PI / 3), 0.91));
        canvas_line(middle, end, 4, 0x28405cff);
        canvas_disc(end, 2.5, WHITE, AMBER);
    }
    canvas_disc(middle, 0.32 * pixels, 0x6c9cc8ff, 0x28405cff);
}

static void draw_gate(const Game *game, const Thing *gate)
{
    cpVect middle = on_screen(game, gate->position);
    double pixels = gate->radius * ZOOM;
    canvas_disc(middle, 1.8 * pixels, faded(VIOLET, 0.5), faded(VIOLET, 0));
    canvas_ring(middle, pixels, 3, VIOLET);
    for (int i = 0; i < 3; i++) {
        double share = wrapped(i / 3.0 - 0.3 * vh_world_time(game->world), 1);
        canvas_ring(middle, share * pixels, 1.5, faded(WHITE, 0.6 * share));
    }
}

static void draw_ship(const Game *game, const Thing *ship)
{
    enum { CORNERS = 6 };
    static const cpVect DART[] = {{1.4, 0}, {0, 0.45}, {-1, 1}, {-0.55, 0}, {-1, -1}, {0, -0.45}};
    static const cpVect CLAW[] = {{0.3, 0}, {1.3, 0.6}, {-0.4, 1},
                                  {-1, 0},  {-0.4, -1}, {1.3, -0.6}};
    cpVect flame[] = {on_thing(game, ship, cpv(-0.6, 0.45)), on_thing(game, ship, cpv(-0.6, -0.45)),
                      on_thing(game, ship, cpv(-0.6 - 3 * ship->throttle, 0))};
    canvas_fan(on_thing(game, ship, cpv(-0.8, 0)), flame, 3, WHITE, faded(AMBER, 0.5));

    cpVect middle = on_screen(game, ship->position), rim[CORNERS];
    Colour colour = colour_of(ship->kind);
    for (int i = 0; i < CORNERS; i++)
        rim[i] = on_thing(game, ship, ship->kind == PIRATE ? CLAW[i] : DART[i]);
    canvas_disc(middle, 26, faded(colour, 0.2), faded(colour, 0));
    canvas_fan(middle, rim, CORNERS, colour, faded(colour, 0.3));
    canvas_outline(rim, CORNERS, 1.3, colour);
}

static void draw_bolt(const Game *game, const Bolt *bolt)
{
    cpVect head = on_screen(game, bolt->position);
    cpVect tail = on_screen(game, cpvsub(bolt->position, cpvmult(bolt->velocity, 0.03)));
    canvas_line(tail, head, 4, faded(colour_of(game->state.things[bolt->shooter].kind), 0.55));
    canvas_line(tail, head, 1.3, WHITE);
}

static void draw_burst(const Game *game, const Burst *burst)
{
    double age = (vh_world_time(game->world) - burst->born) / (0.2 + 0.03 * burst->size);
    if (burst->size == 0 || age >= 1)
        return;
    cpVect middle = on_screen(game, burst->position);
    Colour colour = burst->jump ? VIOLET : AMBER;
    double pixels = burst->size * ZOOM * sqrt(age);
    canvas_disc(middle, pixels, faded(WHITE, 1 - age), faded(colour, 0));
    canvas_ring(middle, pixels, 2, faded(colour, 1 - age));
}

void draw_scene(const Game *game)
{
    static void (*const DRAW[])(const Game *, const Thing *) = {
        [PLAYER] = draw_ship, [WINGMAN] = draw_ship,    [MILITIA] = draw_ship, [PIRATE] = draw_ship,
        [ROCK] = draw_rock,   [STATION] = draw_station, [GATE] = draw_gate};
    const State *state = &game->state;
    draw_sky(game);
    for (int i = state->thing_count - 1; i >= 0; i--) { /* so that the player is on top */
        const Thing *thing = &state->things[i];
        if (thing->present &&
            cpvnear(thing->position, state->things[THE_PLAYER].position, 0.7 * WIDTH / ZOOM))
            DRAW[thing->kind](game, thing);
    }
    for (int i = 0; i < MAX_BOLTS; i++)
        if (state->bolts[i].life > 0)
            draw_bolt(game, &state->bolts[i]);
    for (int i = 0; i < MAX_BURSTS; i++)
        draw_burst(game, &state->bursts[i]);
}
