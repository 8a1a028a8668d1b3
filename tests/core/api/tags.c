/* Tags and priorities through the API: layers, refusals, snapshots and transfers. */
#include "support/game.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

TestSuite(api_tags, .init = game_open_plain, .fini = game_close);

static double weight_of(vh_world *world, vh_id scope, vh_id target)
{
    double weight = -1;
    ACCEPTED(vh_world_weigh_target(world, scope, target, &weight));
    return weight;
}

static void reload(void)
{
    uint64_t length = 0, hash = vh_world_hash(game.world);
    ACCEPTED(vh_world_save(game.world, NULL, 0, &length));
    void *bytes = malloc(length);
    ACCEPTED(vh_world_save(game.world, bytes, length, &length));
    ACCEPTED(vh_world_load(game.world, bytes, length));
    HOLDS(vh_world_hash(game.world) == hash);
    free(bytes);
}

enum { TAGS = 4, LAYERS = 4, STEPS = 600 };

/* What the calls so far should add up to. A weight below 0 is not set. */
typedef struct model {
    double weights[LAYERS][TAGS];
    bool carries[2][TAGS];
} model;

static double expected_weight(const model *known)
{
    double product = 1;
    for (int tag = 0; tag < TAGS; tag++) {
        double weight = 1;
        for (int layer = 0; layer < LAYERS; layer++)
            weight = known->weights[layer][tag] < 0 ? weight : known->weights[layer][tag];
        product *= known->carries[0][tag] || known->carries[1][tag] ? weight : 1;
    }
    return product;
}

Test(api_tags, any_run_of_changes_gives_the_product_of_the_narrowest_weights)
{
    static const char *const NAMES[TAGS] = {"a", "A", "a long tag, with spaces", "\xc3\xa9"};
    vh_id ship = game_ship(game.blue, 0, 0), target = game_ship(game.red, 900, 0);
    const vh_id scopes[LAYERS] = {0, game.blue, game.fighter, ship};
    const vh_id owners[2] = {game.fighter, target};
    model known = {0};
    for (int i = 0; i < LAYERS * TAGS; i++)
        known.weights[i / TAGS][i % TAGS] = -1;
    for (int step = 0; step < STEPS; step++) {
        uint32_t tag = game_below(TAGS), layer = game_below(LAYERS), owner = game_below(2);
        double weight = known.weights[layer][tag] = game_below(3) ? game_below(9) / 2.0 : -1;
        ACCEPTED(weight < 0 ? vh_priority_clear(game.world, scopes[layer], NAMES[tag])
                            : vh_priority_set(game.world, scopes[layer], NAMES[tag], weight));
        tag = game_below(TAGS);
        known.carries[owner][tag] = game_below(3) == 0;
        ACCEPTED((known.carries[owner][tag] ? vh_world_add_tag : vh_world_remove_tag)(
            game.world, owners[owner], NAMES[tag]));
        if (step % 50 == 0)
            reload();
        if (step % 7 == 0)
            game_ponder(0.1);
        HOLDS(weight_of(game.world, ship, target) == expected_weight(&known));
    }
}

Test(api_tags, bad_input_is_refused_and_changes_nothing)
{
    vh_id ship = game_ship(game.blue, 0, 0), rock = game_rock(vh_vec(99, 0, 0), 1);
    REFUSED(vh_world_add_tag(game.world, ship, ""), VH_ERROR_ARGUMENT, "empty");
    REFUSED(vh_world_add_tag(game.world, ship, NULL), VH_ERROR_ARGUMENT, "null");
    REFUSED(vh_world_add_tag(game.world, game.blue, "a"), VH_ERROR_ID, "owner");
    REFUSED(vh_priority_set(game.world, rock, "a", 1), VH_ERROR_ID, "scope");
    REFUSED(vh_priority_set(game.world, ship, "a", -1), VH_ERROR_ARGUMENT, "weight");
    REFUSED(vh_priority_set(game.world, ship, "a", NAN), VH_ERROR_ARGUMENT, "weight");
    for (int i = 0; i < VH_MAX_TAGS; i++) {
        char tag[16];
        snprintf(tag, sizeof tag, "%d", i);
        ACCEPTED(vh_world_add_tag(game.world, ship, tag));
        ACCEPTED(vh_priority_set(game.world, 0, tag, VH_MAX_WEIGHT));
    }
    REFUSED(vh_world_add_tag(game.world, ship, "more"), VH_ERROR_LIMIT, "tags");
    ACCEPTED(vh_world_add_tag(game.world, ship, "0"));
    HOLDS(isfinite(weight_of(game.world, 0, ship)));
}

Test(api_tags, they_go_with_a_ship_to_another_world_and_not_to_the_heir_of_its_slot)
{
    struct game far = game;
    game = (struct game){0};
    game_open_plain();
    vh_id ship = game_ship(game.blue, 0, 0), arrival = 0;
    ACCEPTED(vh_world_add_tag(game.world, ship, "hero"));
    ACCEPTED(vh_priority_set(game.world, ship, "hero", 3));
    ACCEPTED(vh_priority_set(game.world, ship, "fighter", 2));
    ACCEPTED(vh_ship_transfer(game.world, ship, far.world, NULL, 0, &arrival));
    HOLDS(weight_of(far.world, arrival, arrival) == 6);
    HOLDS(!strcmp(vh_world_own_tag(far.world, arrival, 0), "hero"));
    HOLDS(!*vh_priority_get_tag(game.world, game_ship(game.blue, 0, 0), 0));
    HOLDS(!vh_world_has_tag(game.world, 0, "hero"));
    vh_world_destroy(far.world);
}
