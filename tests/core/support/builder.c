/* Builds ships from a pile of parts, and checks their layouts. */
#include "support/builder.h"

struct builder builder;

vh_id builder_weapon(double damage, double range)
{
    vh_weapon_def def = game_gun_def();
    def.damage = damage;
    def.reload = 1;
    def.range = range;
    vh_id weapon;
    ACCEPTED(vh_weapon_add(game.world, &def, sizeof def, &weapon));
    return weapon;
}

vh_id builder_part(vh_part_def def)
{
    def.along += !def.along;
    def.across += !def.across;
    def.arc = 30;
    vh_id part;
    ACCEPTED(vh_part_add(game.world, &def, sizeof def, &part));
    return part;
}

void builder_open(double wheel)
{
    game_open_plain();
    builder.core =
        builder_part((vh_part_def){.role = VH_ROLE_CORE, .mass = 5, .hull = 50, .torque = wheel});
    vh_part_def engine = {.role = VH_ROLE_ENGINE, .mass = 2, .hull = 10, .thrust = 200};
    builder.engine = builder_part(engine);
    engine.along = 2, engine.mass = 4, engine.thrust = 500;
    builder.booster = builder_part(engine);
    vh_part_def gun = {.role = VH_ROLE_WEAPON, .mass = 2, .hull = 10};
    gun.weapon = builder_weapon(16, 100);
    builder.gun = builder_part(gun);
    gun.along = 2, gun.mass = 3, gun.weapon = builder_weapon(12, 300);
    builder.lance = builder_part(gun);
    builder.plate = builder_part((vh_part_def){.mass = 3, .hull = 70});
    builder.slab = builder_part((vh_part_def){.along = 2, .across = 2, .mass = 9, .hull = 280});
    builder_clear();
}

void builder_clear(void)
{
    builder.ship[0] = (vh_placement){.part = builder.core};
    builder.count = 1;
    builder.pile_count = 0;
}

void builder_add_to_pile(vh_id part, uint32_t count)
{
    while (count--)
        builder.pile[builder.pile_count++] = part;
}

void builder_add_mixed_pile(void)
{
    builder_add_to_pile(builder.engine, 24);
    builder_add_to_pile(builder.booster, 6);
    builder_add_to_pile(builder.gun, 24);
    builder_add_to_pile(builder.lance, 6);
    builder_add_to_pile(builder.plate, 28);
    builder_add_to_pile(builder.slab, 4);
}

vh_strategy builder_strategy(uint64_t seed)
{
    vh_strategy strategy;
    vh_strategy_init(&strategy, sizeof strategy, seed);
    return strategy;
}

vh_build_step builder_choose(const vh_strategy *strategy, const vh_id *offer, uint32_t count)
{
    vh_build_step step;
    ACCEPTED(vh_shipwright_choose(game.world, strategy, sizeof *strategy, builder.ship,
                                  builder.count, sizeof *builder.ship, offer, count, &step,
                                  sizeof step));
    return step;
}

void builder_build(vh_strategy strategy, uint32_t reach)
{
    uint64_t stream = vh_random_stream(strategy.seed, 99);
    for (uint32_t i = builder.pile_count; i > 1; i--) {
        uint32_t other = (uint32_t)(vh_random(&stream) * i);
        vh_id last = builder.pile[i - 1];
        builder.pile[i - 1] = builder.pile[other];
        builder.pile[other] = last;
    }
    for (;;) {
        uint32_t offered = reach < builder.pile_count ? reach : builder.pile_count;
        vh_build_step step = builder_choose(&strategy, builder.pile, offered);
        if (step.motive == VH_MOTIVE_NONE)
            return;
        HOLDS(step.offered < offered && builder.pile[step.offered] == step.part);
        HOLDS(isfinite(step.score) && builder.count < strategy.max_parts);
        builder.motives[builder.count] = step.motive;
        builder.ship[builder.count++] = (vh_placement){step.part, step.x, step.y, step.facing, 0};
        builder.pile[step.offered] = builder.pile[--builder.pile_count];
    }
}

/* From its first cell to its last. */
typedef struct block {
    int x, y, last_x, last_y;
    uint32_t role;
} block;

static block blocks[VH_MAX_PARTS];

static void find_blocks(void)
{
    for (uint32_t i = 0; i < builder.count; i++) {
        vh_placement at = builder.ship[i];
        vh_part_def def;
        ACCEPTED(vh_part_get(game.world, at.part, &def, sizeof def));
        int length = (int)(at.facing % 180 ? def.across : def.along);
        int width = (int)(at.facing % 180 ? def.along : def.across);
        blocks[i] = (block){at.x, at.y, at.x + length - 1, at.y + width - 1, def.role};
    }
}

uint32_t builder_count(uint32_t role)
{
    find_blocks();
    uint32_t count = 0;
    for (uint32_t i = 0; i < builder.count; i++)
        count += blocks[i].role == role;
    return count;
}

/* Whether `a` meets `b` as it slides that far toward a facing. */
static bool runs_into(block a, block b, uint32_t facing, int cells)
{
    return a.x - (facing == 180) * cells <= b.last_x && b.x <= a.last_x + (facing == 0) * cells &&
           a.y - (facing == 270) * cells <= b.last_y && b.y <= a.last_y + (facing == 90) * cells;
}

static bool is_sound_at(uint32_t index)
{
    block own = blocks[index];
    int lane = own.role == VH_ROLE_WEAPON ? 100000 : own.role == VH_ROLE_ENGINE ? 3 : 0;
    uint32_t way = (builder.ship[index].facing + (own.role == VH_ROLE_ENGINE ? 180 : 0)) % 360;
    bool is_joined = index == 0;
    for (uint32_t other = 0; other < builder.count; other++) {
        if (other != index && runs_into(own, blocks[other], way, lane))
            return false;
        for (uint32_t facing = 0; other < index && facing < 360; facing += 90)
            is_joined |= runs_into(own, blocks[other], facing, 1);
    }
    return is_joined && (own.role == VH_ROLE_CORE) == (index == 0);
}

bool builder_is_sound(void)
{
    if (builder_count(VH_ROLE_WEAPON) > VH_MAX_HARDPOINTS)
        return false;
    for (uint32_t i = 0; i < builder.count; i++)
        if (!is_sound_at(i))
            return false;
    return true;
}

static bool holds_image(uint32_t index, int x, int y, uint32_t facing)
{
    for (uint32_t i = 0; i < builder.count; i++)
        if (runs_into((block){x, y, x, y, 0}, blocks[i], 0, 0))
            return builder.ship[i].part == builder.ship[index].part &&
                   (i == index || blocks[i].role == VH_ROLE_ARMOUR ||
                    builder.ship[i].facing == facing % 360);
    return false;
}

static bool is_mirrored(uint32_t symmetry, uint32_t index, int x, int y)
{
    uint32_t facing = builder.ship[index].facing;
    if (symmetry == VH_SYMMETRY_BEND)
        return holds_image(index, y, x, 450 - facing);
    return (symmetry == VH_SYMMETRY_Y_AXIS || holds_image(index, x, -y, 360 - facing)) &&
           (symmetry == VH_SYMMETRY_X_AXIS || holds_image(index, -x, y, 540 - facing));
}

double builder_mirrored(uint32_t symmetry)
{
    find_blocks();
    double cells = 0, mirrored = 0;
    for (uint32_t i = 0; i < builder.count; i++) {
        for (int x = blocks[i].x; x <= blocks[i].last_x; x++) {
            for (int y = blocks[i].y; y <= blocks[i].last_y; y++) {
                cells++;
                mirrored += is_mirrored(symmetry, i, x, y);
            }
        }
    }
    return mirrored / cells;
}
