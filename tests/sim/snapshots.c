/* Saving, loading and copying: what only a host can set up, and refusals. */
#include "arena.h"

#include "voidhelm/state.h"

#include <stdlib.h>
#include <string.h>

static vh_sim *replica;
static char saved[1 << 16], edited[1 << 16];
static uint64_t saved_length;
static int64_t allocations_left = -1, bytes_held;

static void *allocate(void *context, void *block, uint64_t old_size, uint64_t new_size)
{
    (void)context;
    if (new_size && allocations_left-- == 0)
        return NULL;
    bytes_held += (int64_t)new_size - (int64_t)old_size;
    if (new_size)
        return realloc(block, (size_t)new_size);
    free(block);
    return NULL;
}

static void close_replica(void)
{
    vh_world *world = vh_sim_world(replica);
    vh_sim_destroy(replica);
    if (world)
        vh_world_destroy(world);
    replica = NULL;
    EQUAL(bytes_held, 0);
}

static void open_replica(void)
{
    close_replica();
    vh_world_def def = world_defaults();
    def.allocate = allocate;
    vh_world *world = NULL;
    OK(vh_world_create(&def, sizeof def, &world));
    OK(vh_sim_create(world, NULL, 0, &replica));
}

static void close_both(void)
{
    close_replica();
    close_arena();
}

TestSuite(snapshots, .init = open_replica, .fini = close_both);

static void save(void)
{
    OK(vh_sim_save(arena.sim, saved, sizeof saved, &saved_length));
}

/* In other axes than the replica's, with a stick held, a shot in flight and a trigger pulled. */
static vh_id set_up_a_player(void)
{
    vh_world_def def = world_defaults();
    def.up_axis = VH_UP_Y;
    def.handedness = VH_LEFT_HANDED;
    def.seed = 77;
    open_arena(&def);
    vh_weapon_def gun = weapon_def(VH_WEAPON_PROJECTILE, 10, 400, 200);
    gun.reload = 0.1;
    gun.spread = 1;
    vh_id player = add_player_ship(turret_class(&gun), arena.blue, ORIGIN, STILL);
    vh_id foe = add_player_ship(plain_class(), arena.red, vh_vec(100, 0, 0), STILL);
    OK(vh_sim_schedule_hit(arena.sim, 1, player, foe, 5));
    steer((vh_command){.ship = player, .throttle = 0.5, .yaw = 0.3});
    shoot(player, AHEAD, foe);
    play(0.2);
    shoot(player, AHEAD, foe);
    return foe;
}

static void expect_same_future(void)
{
    uint32_t events = 0;
    for (int tick = 0; tick < 90; tick++) {
        CHECK(vh_sim_hash(replica) == vh_sim_hash(arena.sim));
        OK(vh_sim_step(replica));
        OK(vh_sim_step(arena.sim));
    }
    for (vh_sim_event one, other; vh_sim_next_event(arena.sim, &one, sizeof one); events++) {
        CHECK(vh_sim_next_event(replica, &other, sizeof other));
        CHECK(one.kind == other.kind && one.time == other.time && one.ship == other.ship &&
              vh_distance(one.position, other.position) == 0);
    }
    CHECK(events > 0);
}

Test(snapshots, controls_axes_and_unread_events_are_saved_and_copied)
{
    for (int copies = 0; copies < 2; copies++) {
        open_replica();
        vh_id foe = set_up_a_player();
        OK(vh_sim_step(arena.sim));
        shoot(event_of(VH_SIM_EVENT_FIRED, 0)->ship, AHEAD, foe);
        save();
        OK(copies ? vh_sim_copy(replica, arena.sim) : vh_sim_load(replica, saved, saved_length));
        expect_same_future();
    }
}

Test(snapshots, changes_that_are_not_yet_synced_survive)
{
    vh_id foe = set_up_a_player();
    OK(vh_ship_remove(arena.world, foe));
    add_player_ship(plain_class(), arena.grey, vh_vec(80, 0, 0), STILL);
    add_rock(vh_vec(0, 0, 50), 10, AHEAD);
    uint64_t hash = vh_sim_hash(arena.sim);
    save();
    CHECK(vh_sim_hash(arena.sim) == hash);
    OK(vh_sim_load(replica, saved, saved_length));
    expect_same_future();
}

Test(snapshots, a_small_buffer_gets_the_size)
{
    set_up_a_player();
    uint64_t asked = 0, needed = 0;
    OK(vh_sim_save(arena.sim, NULL, 0, &asked));
    REFUSED(VH_ERROR_CAPACITY, vh_sim_save(arena.sim, saved, asked - 1, &needed));
    EQUAL(needed, asked);
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_save(arena.sim, saved, sizeof saved, NULL));
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_load(arena.sim, NULL, 1));
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_copy(arena.sim, NULL));
}

static void expect_refusal(const char *snapshot, uint64_t length, const char *cause)
{
    uint64_t hash = vh_sim_hash(arena.sim);
    REFUSED(VH_ERROR_FORMAT, vh_sim_load(arena.sim, snapshot, length));
    CHECK(strstr(vh_sim_error(arena.sim), cause) && vh_sim_hash(arena.sim) == hash);
}

/* Puts the snapshot in `edited`, and returns the simulator's chunk there. */
static char *begin_editing(vh_chunk *chunk)
{
    memcpy(edited, saved, (size_t)saved_length);
    OK(vh_chunk_find(edited, saved_length, "VHSM", chunk, sizeof *chunk));
    return edited + chunk->offset - VH_CHUNK_HEAD;
}

Test(snapshots, a_refusal_has_a_cause_and_changes_nothing)
{
    set_up_a_player();
    save();
    play(0.5);
    vh_chunk chunk;
    char *own = begin_editing(&chunk);
    expect_refusal(saved, 0, "empty");
    expect_refusal(saved, saved_length - 1, "cut short");
    expect_refusal(saved, (uint64_t)(own - edited), "no chunk 'VHSM'");
    expect_refusal(own, vh_chunk_size(chunk.length), "no chunk 'VHWD'");
    vh_chunk_seal(own, "VHSM", chunk.version + 1, chunk.length);
    expect_refusal(edited, saved_length, "newer library");
    own[VH_CHUNK_HEAD + sizeof(uint32_t)] ^= 1; /* in the key of the first schema */
    expect_refusal(edited, saved_length, "checksum");
    vh_chunk_seal(own, "VHSM", chunk.version, chunk.length);
    expect_refusal(edited, saved_length, "newer library (a kind of record)");
}

Test(snapshots, any_bit_behind_the_checksum_is_refused_or_can_be_played)
{
    set_up_a_player();
    save();
    vh_chunk chunk;
    uint32_t refused = 0;
    begin_editing(&chunk);
    for (uint64_t at = 0; at < chunk.length; at += 3) {
        char *own = begin_editing(&chunk);
        own[VH_CHUNK_HEAD + at] = (char)(own[VH_CHUNK_HEAD + at] ^ 1 << at % 8);
        vh_chunk_seal(own, "VHSM", chunk.version, chunk.length);
        vh_status status = vh_sim_load(replica, edited, saved_length);
        CHECK(status == VH_OK || status == VH_ERROR_FORMAT);
        refused += status != VH_OK;
        for (int tick = 0; !status && tick < 3; tick++)
            status = vh_sim_step(replica);
    }
    CHECK(refused > 0 && refused < chunk.length / 3);
}

Test(snapshots, running_out_of_memory_changes_nothing_and_leaks_nothing)
{
    for (int copies = 0; copies < 2; copies++) {
        set_up_a_player();
        save();
        for (int64_t allowed = 0;; allowed++) {
            open_replica();
            uint64_t hash = vh_sim_hash(replica);
            allocations_left = allowed;
            vh_status status = copies ? vh_sim_copy(replica, arena.sim)
                                      : vh_sim_load(replica, saved, saved_length);
            allocations_left = -1;
            if (status == VH_OK)
                break;
            CHECK(status == VH_ERROR_MEMORY && vh_sim_hash(replica) == hash);
            OK(vh_sim_step(replica));
        }
        expect_same_future();
    }
}
