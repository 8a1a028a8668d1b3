/* Reading the commands of a range of ships. */
#include "../support/game.h"

enum { SHIPS = 40, SPAN = 7 };

Test(command_range, ranges_add_up_to_the_whole_list, .fini = game_close)
{
    game_open_plain();
    for (int i = 0; i < SHIPS; i++) {
        game_ship(i % 2 ? game.blue : game.red, 30 * i, 0);
        if (i % 3 == 0)
            game_rock(vh_vec(30 * i, 500, 0), 5);
    }
    game_play(1);
    vh_command all[SHIPS], some[SPAN];
    uint32_t total = 0, seen = 0, count = 0;
    ACCEPTED(vh_world_read_commands(game.world, all, SHIPS, sizeof *all, &total));
    for (uint32_t begin = 0; begin < 2 * SHIPS; begin += SPAN, seen += count) {
        ACCEPTED(vh_world_read_command_range(game.world, begin, begin + SPAN, some, SPAN,
                                             sizeof *some, &count));
        for (uint32_t i = 0; i < count; i++)
            HOLDS(some[i].ship == all[seen + i].ship && some[i].yaw == all[seen + i].yaw &&
                  some[i].velocity.x == all[seen + i].velocity.x);
    }
    HOLDS(total > SHIPS / 2 && seen == total);
    REFUSED(vh_world_read_command_range(game.world, 2, 1, some, SPAN, sizeof *some, &count),
            VH_ERROR_ARGUMENT, "begin");
    HOLDS(vh_world_read_command_range(game.world, 0, UINT32_MAX, some, SPAN, sizeof *some,
                                      &count) == VH_ERROR_CAPACITY);
    HOLDS(count == total);
}
