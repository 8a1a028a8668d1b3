/* Layouts: what is unsound, their figures, and the throttles that fly them. */
#include "support/game.h"

#include <voidhelm/maths.h>

static vh_id add_part(vh_part_def def)
{
    vh_id part = 0;
    def.along += !def.along, def.across += !def.across;
    def.mass += def.mass == 0, def.hull = 10, def.arc = 20;
    ACCEPTED(vh_part_add(game.world, &def, sizeof def, &part));
    return part;
}

static struct {
    vh_id core, engine, gun, plate;
} kit;

static void open_kit(void)
{
    game_open_plain();
    kit.core =
        add_part((vh_part_def){.role = VH_ROLE_CORE, .mass = 2, .torque = 100, .name = "core"});
    kit.engine = add_part((vh_part_def){.role = VH_ROLE_ENGINE, .thrust = 40, .name = "engine"});
    kit.gun = add_part((vh_part_def){.role = VH_ROLE_WEAPON, .weapon = game.gun, .name = "gun"});
    kit.plate = add_part((vh_part_def){.role = VH_ROLE_ARMOUR, .name = "plate"});
}

Test(layouts, each_flaw_is_named)
{
    open_kit();
    const struct {
        vh_placement last;
        uint32_t kind;
        const char *words;
    } cases[] = {{{kit.plate, 0, 1, 0, 0}, 0, ""},
                 {{kit.plate, 1, 0, 0, 0},
                  VH_FLAW_OVERLAP,
                  "the plate at [1, 0] overlaps the gun at [1, 0]"},
                 {{kit.plate, 2, 1, 0, 0}, VH_FLAW_LOOSE, "is not joined"},
                 {{kit.plate, 2, 0, 0, 0}, VH_FLAW_IN_LINE_OF_FIRE, "line of fire of the gun"},
                 {{kit.plate, -2, 0, 0, 0}, VH_FLAW_IN_EXHAUST, "exhaust of the engine"},
                 {{kit.core, 0, 1, 0, 0}, VH_FLAW_SECOND_CORE, "second core"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        vh_placement layout[] = {{kit.core, 0, 0, 0, 0},
                                 {kit.gun, 1, 0, 0, 0},
                                 {kit.engine, -1, 0, 0, 0},
                                 cases[i].last};
        vh_flaw flaw = {0};
        uint32_t count = 9;
        ACCEPTED(
            vh_layout_check(game.world, layout, 4, sizeof *layout, &flaw, 1, sizeof flaw, &count));
        HOLDS(count == (cases[i].kind != 0) && flaw.kind == cases[i].kind &&
              strstr(flaw.text, cases[i].words));
        if (count)
            REFUSED(vh_class_set_layout(game.world, game.fighter, layout, 4, sizeof *layout),
                    VH_ERROR_ARGUMENT, cases[i].words);
    }
}

Test(layouts, figures_follow_from_the_parts)
{
    open_kit();
    vh_placement layout[] = {
        {kit.core, 0, 0, 0, 0}, {kit.gun, 0, -1, 270, 0}, {kit.engine, 0, 1, 270, 0}};
    vh_layout_figures figures;
    ACCEPTED(vh_layout_measure(game.world, layout, 3, sizeof *layout, &figures, sizeof figures));
    double inertia = 2 * 4 + 4 * 8.0 / 12;
    HOLDS(figures.mass == 4 && fabs(figures.inertia - inertia) < 1e-9 &&
          fabs(figures.radius - sqrt(10)) < 1e-9);
    HOLDS(fabs(figures.acceleration - 10) < 1e-9 && figures.best_direction == 270 &&
          figures.strafe == 0);
    HOLDS(fabs(vh_radians(figures.turn_left) - 100 / inertia) < 1e-9 &&
          figures.best_side == VH_DIRECTION_STARBOARD);
}

Test(layouts, a_ship_that_loses_a_part_keeps_its_heading_ammunition_and_settings)
{
    open_kit();
    vh_placement layout[] = {{kit.core, 0, 0, 0, 0},
                             {kit.gun, 1, 0, 0, 0},
                             {kit.gun, 0, -1, 0, 0},
                             {kit.engine, 0, 1, 270, 0}};
    ACCEPTED(vh_class_set_layout(game.world, game.fighter, layout, 4, sizeof *layout));
    ACCEPTED(vh_setting_set(game.world, game.fighter, "clearance", 3));
    vh_id ship = game_ship(game.blue, 0, 0), origin = 0;
    vh_hardpoint_state state = {.ship = ship, .hardpoint = 1, .ammo = 7};
    ACCEPTED(vh_world_set_hardpoints(game.world, &state, 1, sizeof state));
    layout[1] = layout[2];
    ACCEPTED(vh_ship_set_layout(game.world, ship, layout, 2, sizeof *layout));
    ACCEPTED(vh_world_get_hardpoint(game.world, ship, 0, &state, sizeof state));
    double clearance = 0;
    ACCEPTED(vh_setting_get(game.world, ship, "clearance", &clearance));
    HOLDS(state.ammo == 7 && clearance == 3 && game_body(ship).forward.x > 1 - 1e-12);
    vh_ship_def def;
    ACCEPTED(vh_ship_get(game.world, ship, &def, sizeof def));
    ACCEPTED(vh_class_get_origin(game.world, def.ship_class, &origin));
    HOLDS(origin == game.fighter && def.ship_class != origin);
    ACCEPTED(vh_ship_remove(game.world, ship));
    HOLDS(!vh_world_has(game.world, def.ship_class));
    ACCEPTED(vh_class_remove(game.world, game.fighter));
}

enum { MOST = 7 };

/* Each control's effect at full throttle, with its turn weighted as parts.h says. */
typedef struct controls {
    vh_vec3 effects[MOST];
    double lowest[MOST];
    uint32_t count;
} controls;

static vh_vec3 effect_of(const controls *all, const double *throttles)
{
    vh_vec3 sum = {0, 0, 0};
    for (uint32_t i = 0; i < all->count; i++)
        sum = vh_add_scaled(sum, all->effects[i], throttles[i]);
    return sum;
}

/* Least squares over the free controls by Gram-Schmidt; false if they are dependent or out of
 * bounds. */
static bool solve_free(const controls *all, const uint32_t *unset, uint32_t count, vh_vec3 wanted,
                       double *throttles)
{
    vh_vec3 axes[3];
    for (uint32_t i = 0; i < count; i++) {
        vh_vec3 axis = all->effects[unset[i]];
        for (uint32_t j = 0; j < i; j++)
            axis = vh_across(axis, axes[j]);
        if (vh_length(axis) < 1e-9 * vh_length(all->effects[unset[i]]))
            return false;
        axes[i] = vh_unit_or(axis, axis);
    }
    for (uint32_t i = count; i-- > 0;) {
        double *throttle = &throttles[unset[i]];
        *throttle = vh_dot(vh_sub(wanted, effect_of(all, throttles)), axes[i]) /
                    vh_dot(all->effects[unset[i]], axes[i]);
        if (*throttle < all->lowest[unset[i]] || *throttle > 1)
            return false;
    }
    return true;
}

/* Some best answer has at most three controls between their limits, so trying every combination
 * finds it. */
static vh_vec3 best_effect(const controls *all, vh_vec3 wanted)
{
    vh_vec3 best = {0, 0, 0};
    for (uint32_t pattern = 0; pattern < pow(3, all->count); pattern++) {
        double throttles[MOST];
        uint32_t unset[MOST], count = 0;
        for (uint32_t i = 0, digits = pattern; i < all->count; i++, digits /= 3) {
            throttles[i] = digits % 3 == 0 ? all->lowest[i] : digits % 3 == 1;
            if (digits % 3 == 2)
                unset[count++] = i;
        }
        if (count <= 3 && solve_free(all, unset, count, wanted, throttles) &&
            vh_distance(effect_of(all, throttles), wanted) < vh_distance(best, wanted))
            best = effect_of(all, throttles);
    }
    return best;
}

Test(layouts, throttles_come_within_two_percent_of_the_exact_answer)
{
    for (uint32_t seed = 0; seed < 400; seed++) {
        game_open_plain();
        game.random = vh_random_stream(seed, 6);
        double scale = pow(1000, game_between(-1, 1)),
               wheel = seed % 2 ? scale * game_between(10, 900) : 0, thrusts[MOST];
        uint32_t count = 2 + game_below(MOST - 1);
        vh_placement layout[MOST] = {
            {add_part((vh_part_def){.role = VH_ROLE_CORE, .mass = 4, .torque = wheel}), 0, 0, 0,
             0}};
        for (uint32_t i = 1; i < count; i++) {
            thrusts[i] = scale * game_between(20, 600);
            layout[i] = (vh_placement){
                add_part((vh_part_def){
                    .role = VH_ROLE_ENGINE, .mass = game_between(1, 5), .thrust = thrusts[i]}),
                (int32_t)game_below(9) - 4, (int32_t)game_below(9) - 4, 90 * game_below(4), 0};
        }
        vh_layout_figures body;
        ACCEPTED(vh_layout_measure(game.world, layout, count, sizeof *layout, &body, sizeof body));
        double lever = 3 * sqrt(body.inertia / body.mass);
        controls all = {{{0, 0, wheel * lever / body.inertia}}, {-1}, count};
        for (uint32_t i = 1; i < count; i++) {
            vh_vec3 force = vh_scale(
                vh_vec(cos(vh_radians(layout[i].facing)), sin(vh_radians(layout[i].facing)), 0),
                thrusts[i]);
            vh_vec3 arm = vh_sub(vh_vec(2 * layout[i].x, 2 * layout[i].y, 0), body.centre);
            all.effects[i] = vh_vec(force.x / body.mass, force.y / body.mass,
                                    vh_cross(arm, force).z * lever / body.inertia);
        }
        vh_vec3 wanted = vh_scale(game_point(1), scale * pow(100, game_between(0, 1)));
        vh_throttle throttles[MOST];
        ACCEPTED(vh_layout_steer(game.world, layout, count, sizeof *layout,
                                 &(vh_vec3){wanted.x, wanted.y, 0}, wanted.z / lever, throttles,
                                 sizeof *throttles));
        double given[MOST] = {throttles[0].torque};
        for (uint32_t i = 1; i < count; i++) {
            given[i] = throttles[i].thrust;
            HOLDS(given[i] >= 0 && given[i] <= 1);
        }
        double miss =
            vh_distance(effect_of(&all, given), best_effect(&all, wanted)) / vh_length(wanted);
        if (!(miss <= 0.02))
            cr_expect_fail("seed %u is off by %g", seed, miss);
        game_close();
    }
}
