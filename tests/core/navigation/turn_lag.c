/* The helm learns no lag from a turn that was not its own. */
#include "support/game.h"

#include <math.h>

typedef enum upset { HANDOVER, KNOCK, LONG_KNOCK } upset;

static const double TICK = 1.0 / 60, TURN_ACCELERATION = 1100, RADIANS = 3.141592653589793 / 180;

enum { UPSET_AT = 30 };

static vh_id add_turning_ship(void)
{
    vh_world_def world = game_world_def();
    world.dimensions = 2;
    game_open(world);
    vh_class_def def = game_fighter_def();
    def.name = "spinner";
    def.turn_rate = 200;
    def.turn_acceleration = TURN_ACCELERATION;
    vh_id ship = game_ship_of(game_class(def), game.blue, vh_vec(0, 0, 0));
    vh_order order = game_order(VH_ORDER_TURN_TO);
    order.heading = 120;
    game_give(ship, VH_QUEUE_REPLACE, order);
    return ship;
}

/* How often the spin's change reverses from one tick to the next, on a host that answers at once.
 */
static int flips_after(upset kind)
{
    vh_id ship = add_turning_ship();
    double heading = 0, spin = 0, last_gain = 0, most = TURN_ACCELERATION * RADIANS * TICK;
    int flips = 0;
    for (int tick = 0; tick < 180; tick++) {
        bool is_players = kind == HANDOVER && tick < UPSET_AT;
        ACCEPTED(vh_ship_set_host_control(game.world, ship, is_players ? VH_HOST_HELM : 0));
        vh_body body = game_body(ship);
        body.forward = vh_vec(cos(heading), sin(heading), 0);
        body.spin = vh_vec(0, 0, spin);
        ACCEPTED(vh_world_set_bodies(game.world, &body, 1, sizeof body));
        ACCEPTED(vh_world_think(game.world, TICK));
        vh_command command = {.ship = 0};
        uint32_t count;
        ACCEPTED(vh_world_read_commands(game.world, &command, 1, sizeof command, &count));
        double gain = count ? command.spin.z - spin : 0;
        flips += gain * last_gain < -most * most / 4;
        last_gain = gain;
        spin += gain;
        if (kind != HANDOVER && tick >= UPSET_AT && tick < UPSET_AT + (kind == KNOCK ? 1 : 4))
            spin -= copysign(3 * most, gain);
        heading += spin * TICK;
    }
    HOLDS(fabs(heading - 120 * RADIANS) < 0.1);
    return flips;
}

Test(turn_lag, a_ship_that_is_handed_back_turns_smoothly)
{
    HOLDS(flips_after(HANDOVER) == 0);
}

Test(turn_lag, a_ship_that_is_knocked_turns_smoothly)
{
    HOLDS(flips_after(KNOCK) <= 1);
}

Test(turn_lag, so_does_one_that_scrapes_along_another)
{
    HOLDS(flips_after(LONG_KNOCK) <= 1);
}
