/* What rollback and saved games cost, beside a tick of the same battle. */
#include "bench.h"

#include <stdlib.h>

enum { REPEATS = 21 };

typedef struct saved_game {
    vh_sim *sim, *copy_sim;
    vh_world *world, *copy;
    void *buffers[2]; /* the world's snapshot, and the simulator's */
    uint64_t lengths[2], hash;
} saved_game;

typedef void (*game_call)(saved_game *game);

static void step(saved_game *game)
{
    bench_check(vh_sim_step(game->sim), vh_sim_error(game->sim));
}

static void hash_world(saved_game *game)
{
    game->hash = vh_world_hash(game->world);
}

static void copy_world(saved_game *game)
{
    bench_check(vh_world_copy(game->copy, game->world), vh_world_error(game->copy));
}

static void save_world(saved_game *game)
{
    bench_check(vh_world_save(game->world, game->buffers[0], game->lengths[0], &game->lengths[0]),
                vh_world_error(game->world));
}

static void load_world(saved_game *game)
{
    bench_check(vh_world_load(game->copy, game->buffers[0], game->lengths[0]),
                vh_world_error(game->copy));
}

static void hash_sim(saved_game *game)
{
    game->hash = vh_sim_hash(game->sim);
}

static void copy_sim(saved_game *game)
{
    bench_check(vh_sim_copy(game->copy_sim, game->sim), vh_sim_error(game->copy_sim));
}

static void save_sim(saved_game *game)
{
    bench_check(vh_sim_save(game->sim, game->buffers[1], game->lengths[1], &game->lengths[1]),
                vh_sim_error(game->sim));
}

static void load_sim(saved_game *game)
{
    bench_check(vh_sim_load(game->copy_sim, game->buffers[1], game->lengths[1]),
                vh_sim_error(game->copy_sim));
}

/* In milliseconds. The first call is not timed: it alone touches fresh memory. */
static bench_spread time_calls(game_call call, saved_game *game)
{
    double times[REPEATS];
    call(game);
    for (int i = 0; i < REPEATS; i++) {
        double start = bench_processor_nanoseconds();
        call(game);
        times[i] = (bench_processor_nanoseconds() - start) / 1e6;
    }
    return bench_summarise(times, REPEATS);
}

static void print_call(const char *label, game_call on_world, game_call on_sim, saved_game *game,
                       double tick)
{
    double world = time_calls(on_world, game).median;
    printf("| %s | %.2f | %.2f |\n", label, world / tick, time_calls(on_sim, game).median / tick);
    fflush(stdout);
}

static void print_calls(saved_game *game, uint32_t ships)
{
    bench_print_heading("Saves and rollback", "In ticks | The world | With the simulator");
    double tick = time_calls(step, game).median;
    for (int i = 0; i < 2; i++) {
        bench_check(i ? vh_sim_save(game->sim, NULL, 0, &game->lengths[i])
                      : vh_world_save(game->world, NULL, 0, &game->lengths[i]),
                    "cannot size the snapshot");
        game->buffers[i] = bench_allocate(game->lengths[i], 1);
    }
    print_call("Hash", hash_world, hash_sim, game, tick);
    print_call("Copy", copy_world, copy_sim, game, tick);
    print_call("Save", save_world, save_sim, game, tick);
    print_call("Load", load_world, load_sim, game, tick);
    if (vh_sim_hash(game->copy_sim) != game->hash ||
        vh_world_hash(game->copy) != vh_world_hash(game->world))
        bench_check(VH_ERROR_FORMAT, "what was loaded differs from what was saved");
    printf("| Bytes of snapshot for a ship | %.0f | %.0f |\n", (double)game->lengths[0] / ships,
           (double)game->lengths[1] / ships);
    free(game->buffers[0]);
    free(game->buffers[1]);
}

void bench_snapshots(uint32_t ships)
{
    bench_scene scene;
    bench_open(&scene, 3);
    bench_add_melee(&scene, ships ? ships : BENCH_FLEET, (vh_vec3){0, 0, 0});
    saved_game game = {.sim = bench_start_sim(&scene, BENCH_TICK_RATE, 0), .world = scene.world};
    bench_check(vh_world_create(NULL, 0, &game.copy), "cannot make a second world");
    bench_scene empty = {.ships = 0};
    bench_check(vh_world_create(NULL, 0, &empty.world), "cannot make a third world");
    game.copy_sim = bench_start_sim(&empty, BENCH_TICK_RATE, 0);
    bench_play(game.sim, 4);
    print_calls(&game, scene.ships);
    vh_sim_destroy(game.copy_sim);
    vh_world_destroy(empty.world);
    vh_world_destroy(game.copy);
    vh_sim_destroy(game.sim);
    vh_world_destroy(scene.world);
}
