/* What rollback and saved games cost, beside a tick of the same battle. */
#include "bench.h"

#include <stdlib.h>

enum { REPEATS = 21 };

typedef struct saved_game {
    vh_sim *sim, *copy_sim;
    vh_world *world, *copy;
    void *buffer;
    uint64_t capacity, length, hash;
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
    bench_check(vh_world_save(game->world, game->buffer, game->capacity, &game->length),
                vh_world_error(game->world));
}

static void load_world(saved_game *game)
{
    bench_check(vh_world_load(game->copy, game->buffer, game->length), vh_world_error(game->copy));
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
    bench_check(vh_sim_save(game->sim, game->buffer, game->capacity, &game->length),
                vh_sim_error(game->sim));
}

static void load_sim(saved_game *game)
{
    bench_check(vh_sim_load(game->copy_sim, game->buffer, game->length),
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

static void print_call(const char *label, bench_spread cost, bench_spread tick)
{
    printf("%-18s%12.2f%12.2f%8.2f\n", label, cost.median, cost.worst, cost.median / tick.median);
    fflush(stdout);
}

/* Follows the calls of one kind, of which the last was a load. */
static void check_and_print_size(const saved_game *game, uint64_t copy_hash, uint32_t ships)
{
    if (copy_hash != game->hash)
        bench_check(VH_ERROR_FORMAT, "what was loaded differs from what was saved");
    printf("  %.0f bytes a ship in that snapshot\n", (double)game->length / ships);
}

static void print_world_calls(saved_game *game, bench_spread tick, uint32_t ships)
{
    print_call("vh_world_hash", time_calls(hash_world, game), tick);
    print_call("vh_world_copy", time_calls(copy_world, game), tick);
    print_call("vh_world_save", time_calls(save_world, game), tick);
    print_call("vh_world_load", time_calls(load_world, game), tick);
    check_and_print_size(game, vh_world_hash(game->copy), ships);
}

static void print_sim_calls(saved_game *game, bench_spread tick, uint32_t ships)
{
    bench_check(vh_sim_create(game->copy, NULL, 0, &game->copy_sim),
                "cannot make a second simulator");
    print_call("vh_sim_hash", time_calls(hash_sim, game), tick);
    print_call("vh_sim_copy", time_calls(copy_sim, game), tick);
    print_call("vh_sim_save", time_calls(save_sim, game), tick);
    print_call("vh_sim_load", time_calls(load_sim, game), tick);
    check_and_print_size(game, vh_sim_hash(game->copy_sim), ships);
    vh_sim_destroy(game->copy_sim);
}

static void print_calls(saved_game *game, uint32_t ships)
{
    printf("\nSnapshots of a melee of %lu ships, after 4 s\n%-18s%12s%12s%8s\n",
           (unsigned long)ships, "", "median, ms", "worst, ms", "ticks");
    bench_spread tick = time_calls(step, game);
    print_call("a whole tick", tick, tick);
    /* The simulator's snapshot holds the world's, so one buffer serves both. */
    bench_check(vh_sim_save(game->sim, NULL, 0, &game->capacity), vh_sim_error(game->sim));
    game->buffer = bench_allocate(game->capacity, 1);
    print_world_calls(game, tick, ships);
    print_sim_calls(game, tick, ships);
    free(game->buffer);
}

void bench_snapshots(uint32_t ships)
{
    bench_scene scene;
    bench_open(&scene, 3);
    bench_add_melee(&scene, ships ? ships : BENCH_FLEET, (vh_vec3){0, 0, 0});
    saved_game game = {.sim = bench_start_sim(&scene, BENCH_TICK_RATE, 0), .world = scene.world};
    bench_check(vh_world_create(NULL, 0, &game.copy), "cannot make a second world");
    bench_play(game.sim, 4);
    print_calls(&game, scene.ships);
    vh_world_destroy(game.copy);
    vh_sim_destroy(game.sim);
    vh_world_destroy(scene.world);
}
