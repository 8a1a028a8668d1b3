/* The calls that explain a run in words. */
#include "arena.h"

#include <string.h>

TestSuite(reports, .fini = close_arena);

Test(reports, give_their_length_and_change_nothing)
{
    open_arena(NULL);
    vh_ship_def def = ship_def(plain_class(), arena.blue, ORIGIN);
    def.name = "tender";
    add_ship(&def);
    vh_id foe = add_player_ship(plain_class(), arena.red, vh_vec(100, 0, 0), STILL);
    vh_sim_def ending = rules();
    ending.until = VH_UNTIL_VICTORY;
    set_rules(&ending);
    char text[512];
    uint32_t length = 1, measured = 0;
    OK(vh_sim_reason(arena.sim, text, sizeof text, &length));
    CHECK(length == 0 && !*text);
    OK(vh_sim_warnings(arena.sim, text, sizeof text, &length));
    CHECK(strstr(text, "Nobody will fire"));

    OK(vh_sim_schedule_destroy(arena.sim, 1, foe));
    play(5);
    uint64_t hash = vh_sim_hash(arena.sim);
    OK(vh_sim_notes(arena.sim, NULL, 0, &measured));
    REFUSED(VH_ERROR_CAPACITY, vh_sim_notes(arena.sim, text, measured, &length));
    OK(vh_sim_notes(arena.sim, text, measured + 1, &length));
    CHECK(length == measured && strlen(text) == length);
    CHECK(!strncmp(text, "tender", 6) && strstr(text, "never fired: it has no weapons.\n"));
    OK(vh_sim_reason(arena.sim, text, sizeof text, &length));
    CHECK(strstr(text, "was destroyed."));
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_reason(arena.sim, text, sizeof text, NULL));
    CHECK(vh_sim_hash(arena.sim) == hash);
}

Test(reports, a_side_whose_ships_the_game_removes_is_beaten)
{
    open_arena(NULL);
    add_player_ship(plain_class(), arena.blue, ORIGIN, STILL);
    vh_id foe = add_player_ship(plain_class(), arena.red, vh_vec(100, 0, 0), STILL);
    vh_sim_def ending = rules();
    ending.until = VH_UNTIL_VICTORY;
    set_rules(&ending);
    step();
    OK(vh_ship_remove(arena.world, foe));
    step();
    CHECK(vh_sim_winner(arena.sim) == arena.blue);
    char text[512];
    uint32_t length = 0;
    OK(vh_sim_reason(arena.sim, text, sizeof text, &length));
    CHECK(strstr(text, "removed"));
}
