/* The schemas of the world and the simulator are complete, and the serializer opens snapshots that
 * were written with an older schema. Unlike the other tests, these read private headers. */
#include "arena.h"

#include "core/snapshot/schema.h"
#include "shared/digest.h"
#include "shared/schema_read.h"
#include "shared/schema_rows.h"
#include "shared/schema_write.h"
#include "sim/snapshot/schema.h"
#include "voidhelm/state.h"

#include <stdlib.h>

#define REAL_LIMIT 1e6

static const vh_format *const formats[] = {&vh_world_format, &vhs_sim_format};

static void for_each_schema(void (*check)(const vh_schema *schema, bool is_root))
{
    for (size_t i = 0; i < sizeof formats / sizeof formats[0]; i++) {
        vh_schema_list list = {.count = 0};
        vh_list_schemas(&list, formats[i]->root);
        uint32_t members = 0, migrations = 0;
        for (uint32_t k = 0; k < list.count; k++) {
            check(list.at[k], k == 0);
            members += list.at[k]->count;
        }
        while (formats[i]->migrations[migrations].schema)
            migrations++;
        cr_assert(list.count > 1 && list.count < VH_MAX_SCHEMAS);
        cr_assert(migrations <= VH_MAX_MIGRATIONS && members + migrations <= VH_MAX_DIRECTORY);
    }
}

static void expect_each_byte_listed_once(const vh_schema *schema, bool is_root)
{
    (void)is_root;
    uint8_t *rows = calloc(schema->size, 1);
    const char *previous = "the start";
    for (uint32_t i = 0; i < schema->count; i++)
        for (uint32_t at = 0; at < schema->members[i].size; at++)
            rows[schema->members[i].offset + at]++;
    for (uint32_t at = 0; at < schema->size; at++) {
        cr_assert(rows[at] == 1, "%s: byte %u has %d rows; the last stored member before it is %s",
                  schema->key, at, rows[at], previous);
        for (uint32_t i = 0; i < schema->count; i++)
            if (schema->members[i].offset == at && schema->members[i].key)
                previous = schema->members[i].key;
    }
    free(rows);
}

Test(schema, every_byte_of_the_state_is_listed)
{
    for_each_schema(expect_each_byte_listed_once);
}

static void expect_well_formed(const vh_schema *schema, bool is_root)
{
    cr_assert(schema->count <= VH_MAX_MEMBERS && (is_root || schema->size <= VH_MAX_RECORD_SIZE));
    uint32_t pointers = 0;
    for (uint32_t i = 0; i < schema->count; i++) {
        const vh_member *member = &schema->members[i];
        cr_assert(member->kind != VH_MEMBER_ARRAY ||
                      (is_root && (!member->element || member->element->size == member->width)),
                  "%s: row %u is an array of the wrong records, or not in the root", schema->key,
                  i);
        cr_assert(schema->has_pointers || !vh_is_masked(member) || i == 0 ||
                      vh_is_masked(member - 1),
                  "%s: row %u must come before the hashed numbers", schema->key, i);
        cr_assert(schema->has_pointers || !member->is_unhashed || vh_holds_numbers(member) ||
                      (member->kind == VH_MEMBER_DERIVED && ++pointers == 1),
                  "%s: the hash cannot leave out row %u", schema->key, i);
        for (const vh_member *other = schema->members; member->key && other < member; other++)
            cr_assert(!other->key || vh_name_code(other->key) != vh_name_code(member->key),
                      "%s: %s and %s have one code", schema->key, other->key, member->key);
    }
}

Test(schema, rows_keep_the_rules_that_the_serializer_counts_on)
{
    for_each_schema(expect_well_formed);
}

static void expect_vectors_marked(const vh_schema *schema, bool is_root)
{
    (void)is_root;
    for (const vh_member *member = schema->members; member < schema->members + schema->count;
         member++) {
        bool holds_vectors = member->kind == VH_MEMBER_REAL && member->size % sizeof(vh_vec3) == 0;
        bool is_unit = member->most < 2 && !member->is_unchecked;
        cr_expect(!holds_vectors || is_unit || member->is_shifted != member->is_unshifted,
                  "%s: mark %s SHIFTED if it is a position, or else UNSHIFTED", schema->key,
                  member->key);
        cr_expect(holds_vectors || !member->is_shifted, "%s: %s is no vector", schema->key,
                  member->key);
    }
}

Test(schema, every_vector_says_whether_it_moves_with_the_origin)
{
    for_each_schema(expect_vectors_marked);
}

/* A table's field that the host must give, such as a weapon's range, has no default to check. */
static void expect_valid_defaults(const vh_schema *schema, bool is_root)
{
    (void)is_root;
    void *record = calloc(schema->size, 1);
    vh_apply_defaults(schema, record);
    for (const vh_member *member = schema->members; member < schema->members + schema->count;
         member++)
        cr_assert(member->is_from_table || vh_is_in_range(member, record),
                  "%s: the default of %s is out of range", schema->key, member->key);
    free(record);
}

Test(schema, every_default_is_within_its_limits)
{
    for_each_schema(expect_valid_defaults);
}

/* A copy of a schema in which one key is not stored, as if that member had not been added yet. */
typedef struct older_schema {
    vh_schema schema;
    vh_member members[VH_MAX_MEMBERS];
} older_schema;

static vh_member *member_named(older_schema *older, const char *key)
{
    vh_member *member = older->members;
    while (!member->key || strcmp(member->key, key) != 0)
        member++;
    return member;
}

static void leave_out(older_schema *older, const vh_schema *schema, const char *key)
{
    older->schema = *schema;
    older->schema.members =
        memcpy(older->members, schema->members, schema->count * sizeof(vh_member));
    *member_named(older, key) = (vh_member){.kind = VH_MEMBER_DERIVED};
}

Test(schema, a_world_saved_before_a_field_existed_gets_its_default, .fini = close_arena)
{
    static older_schema world, weapon;
    static char snapshot[1 << 16];
    open_arena(NULL);
    vh_weapon_def def = weapon_def(VH_WEAPON_GUIDED, 10, 400, 200), fresh;

    def.turn_rate = 7;
    vh_id id = add_weapon(&def);
    vh_id ship = add_player_ship(plain_class(), arena.blue, ORIGIN, STILL);

    leave_out(&world, &vh_world_schema, "memories");
    leave_out(&weapon, &vh_weapon_schema, "def.turn_rate");
    member_named(&world, "weapons")->element = &weapon.schema;
    uint64_t length =
        vh_write_state(&world.schema, arena.world, &arena.world->pool, snapshot + VH_CHUNK_HEAD);
    vh_chunk_seal(snapshot, "VHWD", 1, length);
    OK(vh_world_load(arena.world, snapshot, vh_chunk_size(length)));

    vh_weapon_def_init(&fresh, sizeof fresh);
    OK(vh_weapon_get(arena.world, id, &def, sizeof def));
    CHECK(fresh.turn_rate != 0 && def.turn_rate == fresh.turn_rate && def.damage == 10);
    CHECK(arena.world->memories.at[vh_id_index(ship)].hit_at == -VH_ENDLESS);
}

static void expect_hash_to_see(const vh_member *member, void *record, bool is_hashed)
{
    uint64_t hash = vh_sim_hash(arena.sim);
    char *last_byte = (char *)record + member->offset + member->size - 1;
    *last_byte ^= 1;
    cr_expect((vh_sim_hash(arena.sim) != hash) == is_hashed, "%s", member->key ? member->key : "");
    *last_byte ^= 1;
}

static void expect_hash_to_see_numbers(const vh_schema *schema, void *record, bool is_hashed)
{
    for (const vh_member *row = schema->members; row < schema->members + schema->count; row++)
        if (vh_holds_numbers(row))
            expect_hash_to_see(row, record, is_hashed && !row->is_unhashed);
}

Test(schema, the_hash_sees_each_stored_number_unless_it_is_marked, .fini = close_arena)
{
    open_arena(NULL);
    vh_weapon_def gun = weapon_def(VH_WEAPON_PROJECTILE, 10, 400, 200);
    vh_id rock = add_rock(vh_vec(300, 0, 0), 5, STILL);
    shoot(add_player_ship(turret_class(&gun), arena.blue, ORIGIN, STILL), AHEAD, 0);
    step();
    CHECK(arena.sim->shots.count == 1);

    const vh_schema *root = &vhs_sim_schema;
    expect_hash_to_see_numbers(root, arena.sim, true);
    for (const vh_member *array = root->members; array < root->members + root->count; array++)
        if (array->element && vh_count_in_array(array, arena.sim) > 0)
            expect_hash_to_see_numbers(array->element, vh_array_at(arena.sim, array->offset).at,
                                       !array->is_unhashed);

    uint64_t hash = vh_world_hash(arena.world);
    vh_slice definition = arena.world->records.at[vh_id_index(rock)].definition;
    ((vh_object_def *)vh_pool_at(&arena.world->pool, definition))->cargo++;
    CHECK(vh_world_hash(arena.world) != hash);
}

/* Two versions of a small state. The second renames, widens, adds, converts and drops members. */
typedef struct old_gun {
    double arc_degrees, colour;
    uint8_t ammo;
} old_gun;

typedef struct old_ship {
    vh_slice guns;
    double hull;
} old_ship;

typedef struct new_gun {
    double arc_turns;
    vh_vec3 barrel;
    uint32_t rounds;
    float heat;
} new_gun;

typedef struct new_ship {
    vh_slice guns;
    double hull, armour;
} new_ship;

/* clang-format off */
#define OWNER old_gun
static const vh_member old_gun_members[] = {
    REAL("arc", arc_degrees, 0), REAL("colour", colour, 0), BITS("ammo", ammo, 0),
};
static const vh_schema old_gun_schema = SCHEMA("gun", old_gun_members);
#undef OWNER

#define OWNER old_ship
static const vh_member old_ship_members[] = {
    SLICE("guns", guns, &old_gun_schema, 4), REAL("hull", hull, 0),
};
static const vh_schema old_ship_schema = SCHEMA("ship", old_ship_members);
#undef OWNER

#define OWNER new_gun
static const vh_member new_gun_members[] = {
    SINGLE("heat", heat, 0.5), WITHIN("arc_turns", arc_turns, 0, 1, 1),
    BITS("ammo", rounds, 100000), UNIT("barrel", barrel, EACH(0, 1, 0)),
};
static const vh_schema new_gun_schema = SCHEMA("gun", new_gun_members);
#undef OWNER

#define OWNER new_ship
static const vh_member new_ship_members[] = {
    SLICE("guns", guns, &new_gun_schema, 4), REAL("hull", hull, 0), REAL("armour", armour, 0),
};
static const vh_schema new_ship_schema = SCHEMA("ship", new_ship_members);
#undef OWNER
/* clang-format on */

static void convert_arc(void *record, const void *old_value)
{
    double degrees;
    memcpy(&degrees, old_value, sizeof degrees);
    ((new_gun *)record)->arc_turns = degrees / 360;
}

static void derive_armour(void *record, const void *old_value)
{
    CHECK(!old_value);
    new_ship *ship = record;
    ship->armour = ship->hull / 10;
}

static const vh_migration migrations[] = {
    {"gun", "arc", sizeof(double), convert_arc},
    {"gun", "colour", sizeof(double), NULL},
    {"ship", "armour", 0, derive_armour},
    {.schema = NULL},
};

static const vh_allocator allocator = {NULL, NULL};
static vh_pool pool;
static char payload[1024];
static vh_load_fault fault;

static void free_pool(void)
{
    VH_RELEASE(&allocator, pool.words);
}

TestSuite(migration, .fini = free_pool);

static uint64_t save_old_ship(double second_arc)
{
    old_ship ship = {.hull = 50};
    CHECK(vh_pool_take(&pool, &allocator, 2, sizeof(old_gun), &ship.guns));
    old_gun *guns = vh_pool_at(&pool, ship.guns);
    guns[0] = (old_gun){90, 3, 12};
    guns[1] = (old_gun){second_arc, 4, 34};
    return vh_write_state(&old_ship_schema, &ship, &pool, payload);
}

static bool load_new_ship(uint64_t length, const vh_migration *rows, new_ship *ship)
{
    vh_format format = {&new_ship_schema, rows};
    vh_reader in = {.format = &format,
                    .state = ship,
                    .allocator = &allocator,
                    .pool = &pool,
                    .at = payload,
                    .left = length,
                    .fault = &fault};
    return vh_read_state(&in);
}

Test(migration, nested_records_take_defaults_and_are_converted)
{
    new_ship ship = {0};
    CHECK(load_new_ship(save_old_ship(180), migrations, &ship));
    const new_gun *guns = vh_pool_at(&pool, ship.guns);
    CHECK(ship.hull == 50 && ship.armour == 5 && ship.guns.count == 2);
    CHECK(guns[0].arc_turns == 0.25 && guns[1].arc_turns == 0.5);
    CHECK(guns[0].rounds == 12 && guns[1].rounds == 34);
    CHECK(guns[1].heat == 0.5F && guns[1].barrel.x == 0 && guns[1].barrel.y == 1);
}

Test(migration, none_runs_on_a_snapshot_that_is_up_to_date)
{
    new_ship saved = {.hull = 50, .armour = 9}, loaded = {0};
    CHECK(load_new_ship(vh_write_state(&new_ship_schema, &saved, &pool, payload), migrations,
                        &loaded));
    CHECK(loaded.armour == 9);
}

Test(migration, an_unknown_key_or_a_converted_value_out_of_range_is_refused)
{
    new_ship ship = {0};
    CHECK(!load_new_ship(save_old_ship(180), migrations + 1, &ship));
    CHECK(strstr(fault.cause, "newer library"));
    CHECK(!load_new_ship(save_old_ship(720), migrations, &ship));
    CHECK(strcmp(fault.place, "arc_turns") == 0);
}
