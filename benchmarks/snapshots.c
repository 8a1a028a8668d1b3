/* What rollback and saved games cost, beside a tick of the same battle. */
#include "bench.h"

#include <stdlib.h>

enum { REPEATS = 21 };

typedef struct saved_game {
    vh_sim *sim;
    vh_world *world, *twin;
    void *buffer;
    uint64_t length, hash;
} saved_game;

static void step(saved_game *game)
{
    bench_check(vh_sim_step(game->sim), vh_sim_error(game->sim));
}

static void save(saved_game *game)
{
    bench_check(vh_world_save(game->world, game->buffer, game->length, &game->length),
                vh_world_error(game->world));
}

static void load(saved_game *game)
{
    bench_check(vh_world_load(game->twin, game->buffer, game->length), vh_world_error(game->twin));
}

static void copy(saved_game *game)
{
    bench_check(vh_world_copy(game->twin, game->world), vh_world_error(game->twin));
}

static void hash(saved_game *game)
{
    game->hash = vh_world_hash(game->world);
}

/* In milliseconds. The first call is not timed: it alone touches fresh memory. */
static bench_spread time_calls(void (*call)(saved_game *game), saved_game *game)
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

static void check_twin(const saved_game *game)
{
    if (vh_world_hash(game->twin) != game->hash)
        bench_check(VH_ERROR_FORMAT, "the second world differs from the first");
}

static void print_calls(saved_game *game)
{
    bench_spread tick = time_calls(step, game);
    print_call("a whole tick", tick, tick);
    bench_check(vh_world_save(game->world, NULL, 0, &game->length), vh_world_error(game->world));
    game->buffer = bench_allocate(game->length, 1);
    print_call("vh_world_hash", time_calls(hash, game), tick);
    print_call("vh_world_copy", time_calls(copy, game), tick);
    check_twin(game);
    print_call("vh_world_save", time_calls(save, game), tick);
    print_call("vh_world_load", time_calls(load, game), tick);
    check_twin(game);
    free(game->buffer);
}

void bench_snapshots(uint32_t ships)
{
    bench_stage stage;
    bench_open(&stage, 3);
    bench_add_melee(&stage, ships ? ships : BENCH_FLEET, (vh_vec3){0, 0, 0});
    saved_game game = {.sim = bench_start_sim(&stage, BENCH_TICK_RATE, 0), .world = stage.world};
    bench_check(vh_world_create(NULL, 0, &game.twin), "cannot make a second world");
    bench_play(game.sim, 4);
    printf("\nThe world of a melee of %lu ships, after 4 s\n%-18s%12s%12s%8s\n",
           (unsigned long)stage.ships, "", "median, ms", "worst, ms", "ticks");
    print_calls(&game);
    printf("The snapshot has %.0f bytes a ship\n", (double)game.length / stage.ships);
    vh_world_destroy(game.twin);
    vh_sim_destroy(game.sim);
    vh_world_destroy(stage.world);
}
