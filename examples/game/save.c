/* Quick-save and quick-load. The file is Voidhelm's chunk, and then one of the game's own. */
#include "game.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

#define TAG "ROCK"
enum { VERSION = 4 };

/* Through a second file, so that a failure leaves the last save whole. */
static bool write_file(const char *path, const void *bytes, size_t length)
{
    char draft[FILENAME_MAX];
    if (snprintf(draft, sizeof draft, "%s.part", path) >= (int)sizeof draft)
        return false;
    FILE *file = fopen(draft, "wb");
    if (!file)
        return false;
    bool written = fwrite(bytes, 1, length, file) == length;
    if (fclose(file) == 0 && written && rename(draft, path) == 0)
        return true;
    remove(draft);
    return false;
}

void save_write(Game *game)
{
    uint64_t world_length;
    vh_world_save(game->world, NULL, 0, &world_length);
    size_t length = (size_t)(world_length + vh_chunk_size(sizeof game->state));
    char *bytes = SDL_malloc(length);
    bool saved = bytes && vh_world_save(game->world, bytes, length, &world_length) == VH_OK;
    if (saved) {
        vh_chunk_write(bytes + world_length, TAG, VERSION, &game->state, sizeof game->state);
        saved = write_file(game->save_path, bytes, length);
    }
    SDL_free(bytes);
    /* Chipmunk's cached contacts cannot be saved. Without them, play goes on as after a load. */
    physics_rebuild(game);
    report_news(game, saved ? "Saved to %s" : "Cannot write %s", game->save_path);
}

/* Changes nothing unless all is well. */
static void restore(Game *game, const char *bytes, size_t length)
{
    vh_chunk chunk;
    if (vh_chunk_find(bytes, length, TAG, &chunk, sizeof chunk) != VH_OK) {
        report_news(game, "Cannot load: %s", chunk.cause);
    } else if (chunk.version != VERSION || chunk.length != sizeof game->state) {
        report_news(game, "Cannot load: another version of the game saved it");
    } else if (vh_world_load(game->world, bytes, length) != VH_OK) {
        report_news(game, "Cannot load: %s", vh_world_error(game->world));
    } else {
        memcpy(&game->state, bytes + chunk.offset, sizeof game->state);
        physics_rebuild(game);
        ships_define(game);
        report_news(game, "Loaded");
    }
}

void save_read(Game *game)
{
    size_t length;
    char *bytes = SDL_LoadFile(game->save_path, &length);
    if (bytes)
        restore(game, bytes, length);
    else
        report_news(game, "Cannot read %s", game->save_path);
    SDL_free(bytes);
}
