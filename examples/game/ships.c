/* Reads ships.yaml, and reloads it into the running world whenever it is saved. */
#include "game.h"

#include <SDL.h>
#include <stdio.h>

/* 0 if it cannot be read, as happens for a moment while some editors save. */
static uint32_t checksum_of(const char *path)
{
    size_t length;
    void *bytes = SDL_LoadFile(path, &length);
    uint32_t checksum = bytes ? SDL_crc32(0, bytes, length) : 0;
    SDL_free(bytes);
    return checksum;
}

/* The mission looks these up by name. Gives null if the file has them all. */
static const char *missing_name(const vh_scenario *ships)
{
    static const struct {
        uint32_t kind;
        const char *name;
    } NEEDED[] = {{VH_ID_CLASS, "leader"},
                  {VH_ID_CLASS, "escort"},
                  {VH_ID_CLASS, "raider"},
                  {VH_ID_FACTION, "guard"},
                  {VH_ID_FACTION, "pirates"}};
    const char *missing = NULL;
    vh_world *trial = NULL;
    vh_world_create(NULL, 0, &trial);
    vh_scenario_reload(ships, trial, NULL, NULL, 0);
    for (size_t i = 0; i < sizeof NEEDED / sizeof *NEEDED; i++)
        if (!vh_world_find(trial, NEEDED[i].kind, NEEDED[i].name))
            missing = NEEDED[i].name;
    vh_world_destroy(trial);
    return missing;
}

static void note_mistake(Game *game, const vh_scenario_error *error)
{
    if (error->line)
        snprintf(game->mistake, sizeof game->mistake, "line %u: %.400s", error->line, error->cause);
    else
        snprintf(game->mistake, sizeof game->mistake, "%.400s", error->message);
}

/* Null, with the cause in `mistake`, unless the game can use it. */
static vh_scenario *read_file(Game *game)
{
    static const char *const EASY[] = {"classes.leader.hull=1200", "classes.escort.hull=480"};
    vh_scenario *ships;
    vh_scenario_error error;
    game->checksum_seen = checksum_of(game->ships_path);
    if (vh_scenario_load_file_edited(game->ships_path, EASY, game->easy ? 2 : 0, &ships, &error,
                                     sizeof error) != VH_OK) {
        note_mistake(game, &error);
        return NULL;
    }
    const char *missing = missing_name(ships);
    if (!missing)
        return ships;
    snprintf(game->mistake, sizeof game->mistake, "the game needs `%s`", missing);
    vh_scenario_destroy(ships);
    return NULL;
}

bool ships_open(Game *game)
{
    game->ships = read_file(game);
    game->checksum_in_use = game->checksum_seen;
    return game->ships != NULL;
}

void ships_take_figures(const Game *game, Thing *ship)
{
    vh_ship_def own;
    vh_class_def def;
    vh_ship_get(game->world, ship->id, &own, sizeof own);
    vh_class_get(game->world, own.ship_class, &def, sizeof def);
    if (def.hull != ship->full_hull)
        ship->hull = ship->full_hull > 0 ? ship->hull / ship->full_hull * def.hull : def.hull;
    ship->full_hull = def.hull;
    ship->radius = def.radius;
    ship->engine = (Engine){def.max_speed, def.acceleration, vh_radians(def.turn_rate),
                            vh_radians(def.turn_acceleration), def.drag};
}

/* A refusal leaves the world as it was, so the game plays on. */
static bool put_in_world(Game *game, const vh_scenario *ships, const vh_scenario *previous)
{
    vh_scenario_error error;
    if (vh_scenario_reload(ships, game->world, previous, &error, sizeof error) != VH_OK) {
        note_mistake(game, &error);
        return false;
    }
    for (int i = 0; i < game->state.thing_count; i++) {
        Thing *thing = &game->state.things[i];
        if (is_ship(thing) && vh_world_has(game->world, thing->id))
            ships_take_figures(game, thing);
    }
    physics_rebuild(game);
    return true;
}

void ships_define(Game *game)
{
    if (game->state.ships_checksum != game->checksum_in_use &&
        put_in_world(game, game->ships, NULL))
        game->state.ships_checksum = game->checksum_in_use;
}

void ships_watch(Game *game)
{
    uint32_t checksum = checksum_of(game->ships_path);
    if (checksum == 0 || checksum == game->checksum_seen)
        return;
    vh_scenario *edited = read_file(game);
    if (!edited || !put_in_world(game, edited, game->ships)) {
        vh_scenario_destroy(edited);
        report(game, "Not reloaded: %s", game->mistake);
        return;
    }
    vh_scenario_destroy(game->ships);
    game->ships = edited;
    game->state.ships_checksum = game->checksum_in_use = game->checksum_seen;
    game->mistake[0] = '\0';
    report_news(game, "Reloaded the ships");
}
