/* The margin of victory. */
#include "arena.h"

TestSuite(margin, .fini = close_arena);

static vh_id class_of(double cost, double hull, double shield)
{
    vh_class_def def = hull_def();
    def.cost = cost;
    def.hull = hull;
    def.shield = shield;
    def.disabled_below = 0.1;
    return add_class(&def, 0, 0);
}

static vh_id launch(vh_id ship_class, vh_id faction, double x)
{
    return add_player_ship(ship_class, faction, vh_vec(x, 0, 0), STILL);
}

static void hit(vh_id ship, double damage)
{
    OK(vh_sim_schedule_hit(arena.sim, vh_sim_time(arena.sim), ship, 0, damage));
    play(0.1);
}

static double margin_of(vh_id faction)
{
    double margin = 2;
    OK(vh_sim_margin(arena.sim, faction, &margin));
    return margin;
}

Test(margin, goes_by_cost_and_the_hull_that_is_left)
{
    open_arena(NULL);
    vh_id cheap = class_of(1, 1000, 0), dear = class_of(3, 100, 0);
    launch(cheap, arena.blue, 0);
    vh_id decoy = launch(cheap, arena.red, 100), flagship = launch(dear, arena.red, 200);
    EQUAL(margin_of(arena.blue), 0);
    hit(decoy, 1000);
    NEAR(margin_of(arena.blue), 0.25, 1e-12);
    hit(flagship, 50);
    NEAR(margin_of(arena.blue), 0.625, 1e-12);
    EQUAL(margin_of(arena.red), -margin_of(arena.blue));
    hit(flagship, 45); /* which disables it */
    EQUAL(margin_of(arena.blue), 1);
}

Test(margin, goes_by_hit_points_if_any_ship_is_unpriced)
{
    open_arena(NULL);
    launch(class_of(0, 100, 0), arena.blue, 0);
    vh_id shielded = launch(class_of(1, 100, 200), arena.red, 100);
    launch(class_of(50, 100, 0), arena.red, 200);
    hit(shielded, 300);
    NEAR(margin_of(arena.blue), 0.75, 1e-12);
}

Test(margin, counts_an_escape_as_whole)
{
    open_arena(NULL);
    vh_id model = class_of(5, 100, 0);
    launch(model, arena.blue, 0);
    vh_id runner = launch(model, arena.red, 100);
    hit(launch(model, arena.red, 200), 100);
    OK(vh_ship_remove(arena.world, runner));
    NEAR(margin_of(arena.blue), 0.5, 1e-12);
}

Test(margin, pools_friends_and_enemies_and_leaves_out_neutrals)
{
    open_arena(NULL);
    vh_id model = class_of(5, 100, 0);
    launch(model, arena.blue, 0);
    hit(launch(model, arena.red, 100), 20);
    hit(launch(model, arena.grey, 200), 60);
    NEAR(margin_of(arena.blue), 0.2, 1e-12);
    EQUAL(margin_of(arena.grey), 0);
    OK(vh_faction_set_relation(arena.world, arena.blue, arena.grey, VH_ENEMY));
    NEAR(margin_of(arena.blue), 1 - 0.6, 1e-12);
    OK(vh_faction_set_relation(arena.world, arena.blue, arena.grey, VH_FRIEND));
    NEAR(margin_of(arena.blue), 0.7 - 0.8, 1e-12);
}

Test(margin, refuses_what_is_no_faction)
{
    open_arena(NULL);
    double margin;
    REFUSED(VH_ERROR_ID, vh_sim_margin(arena.sim, class_of(1, 1, 0), &margin));
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_margin(arena.sim, arena.blue, NULL));
    REFUSED(VH_ERROR_ARGUMENT, vh_sim_margin(NULL, arena.blue, &margin));
}
