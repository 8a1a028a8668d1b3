#include "shipwright_yard.h"

struct yard yard;

vh_id yard_weapon(double damage, double range)
{
    vh_weapon_def def = game_gun_def();
    def.damage = damage;
    def.reload = 1;
    def.range = range;
    vh_id weapon;
    ACCEPTED(vh_weapon_add(game.world, &def, sizeof def, &weapon));
    return weapon;
}

vh_id yard_part(vh_part_def def)
{
    def.along += !def.along;
    def.across += !def.across;
    def.arc = 30;
    vh_id part;
    ACCEPTED(vh_part_add(game.world, &def, sizeof def, &part));
    return part;
}

void yard_open(double wheel)
{
    game_open_plain();
    yard.core =
        yard_part((vh_part_def){.role = VH_ROLE_CORE, .mass = 5, .hull = 50, .torque = wheel});
    vh_part_def engine = {.role = VH_ROLE_ENGINE, .mass = 2, .hull = 10, .thrust = 200};
    yard.engine = yard_part(engine);
    engine.along = 2, engine.mass = 4, engine.thrust = 500;
    yard.booster = yard_part(engine);
    vh_part_def gun = {.role = VH_ROLE_WEAPON, .mass = 2, .hull = 10};
    gun.weapon = yard_weapon(16, 100);
    yard.gun = yard_part(gun);
    gun.along = 2, gun.mass = 3, gun.weapon = yard_weapon(12, 300);
    yard.lance = yard_part(gun);
    yard.plate = yard_part((vh_part_def){.mass = 3, .hull = 70});
    yard.slab = yard_part((vh_part_def){.along = 2, .across = 2, .mass = 9, .hull = 280});
    yard_clear();
}

void yard_clear(void)
{
    yard.ship[0] = (vh_placement){.part = yard.core};
    yard.count = 1;
    yard.pile_count = 0;
}

void yard_heap(vh_id part, uint32_t count)
{
    while (count--)
        yard.pile[yard.pile_count++] = part;
}

void yard_heap_mixed(void)
{
    yard_heap(yard.engine, 24);
    yard_heap(yard.booster, 6);
    yard_heap(yard.gun, 24);
    yard_heap(yard.lance, 6);
    yard_heap(yard.plate, 28);
    yard_heap(yard.slab, 4);
}

vh_strategy yard_strategy(uint64_t seed)
{
    vh_strategy strategy;
    vh_strategy_init(&strategy, sizeof strategy, seed);
    return strategy;
}

vh_build_step yard_choose(const vh_strategy *strategy, const vh_id *offer, uint32_t count)
{
    vh_build_step step;
    ACCEPTED(vh_shipwright_choose(game.world, strategy, sizeof *strategy, yard.ship, yard.count,
                                  sizeof *yard.ship, offer, count, &step, sizeof step));
    return step;
}

void yard_build(vh_strategy strategy, uint32_t reach)
{
    uint64_t stream = vh_random_stream(strategy.seed, 99);
    for (uint32_t i = yard.pile_count; i > 1; i--) {
        uint32_t other = (uint32_t)(vh_random(&stream) * i);
        vh_id last = yard.pile[i - 1];
        yard.pile[i - 1] = yard.pile[other];
        yard.pile[other] = last;
    }
    for (;;) {
        uint32_t offered = reach < yard.pile_count ? reach : yard.pile_count;
        vh_build_step step = yard_choose(&strategy, yard.pile, offered);
        if (step.motive == VH_MOTIVE_NONE)
            return;
        HOLDS(step.offered < offered && yard.pile[step.offered] == step.part);
        HOLDS(isfinite(step.score) && yard.count < strategy.max_parts);
        yard.motives[yard.count] = step.motive;
        yard.ship[yard.count++] = (vh_placement){step.part, step.x, step.y, step.facing, 0};
        yard.pile[step.offered] = yard.pile[--yard.pile_count];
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
    for (uint32_t i = 0; i < yard.count; i++) {
        vh_placement at = yard.ship[i];
        vh_part_def def;
        ACCEPTED(vh_part_get(game.world, at.part, &def, sizeof def));
        int length = (int)(at.facing % 180 ? def.across : def.along);
        int width = (int)(at.facing % 180 ? def.along : def.across);
        blocks[i] = (block){at.x, at.y, at.x + length - 1, at.y + width - 1, def.role};
    }
}

uint32_t yard_count(uint32_t role)
{
    find_blocks();
    uint32_t count = 0;
    for (uint32_t i = 0; i < yard.count; i++)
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
    uint32_t way = (yard.ship[index].facing + (own.role == VH_ROLE_ENGINE ? 180 : 0)) % 360;
    bool is_joined = index == 0;
    for (uint32_t other = 0; other < yard.count; other++) {
        if (other != index && runs_into(own, blocks[other], way, lane))
            return false;
        for (uint32_t facing = 0; other < index && facing < 360; facing += 90)
            is_joined |= runs_into(own, blocks[other], facing, 1);
    }
    return is_joined && (own.role == VH_ROLE_CORE) == (index == 0);
}

bool yard_is_sound(void)
{
    if (yard_count(VH_ROLE_WEAPON) > VH_MAX_HARDPOINTS)
        return false;
    for (uint32_t i = 0; i < yard.count; i++)
        if (!is_sound_at(i))
            return false;
    return true;
}

static bool holds_image(uint32_t index, int x, int y, uint32_t facing)
{
    for (uint32_t i = 0; i < yard.count; i++)
        if (runs_into((block){x, y, x, y, 0}, blocks[i], 0, 0))
            return yard.ship[i].part == yard.ship[index].part &&
                   (i == index || blocks[i].role == VH_ROLE_ARMOUR ||
                    yard.ship[i].facing == facing % 360);
    return false;
}

static bool is_mirrored(uint32_t symmetry, uint32_t index, int x, int y)
{
    uint32_t facing = yard.ship[index].facing;
    if (symmetry == VH_SYMMETRY_BEND)
        return holds_image(index, y, x, 450 - facing);
    return (symmetry == VH_SYMMETRY_Y_AXIS || holds_image(index, x, -y, 360 - facing)) &&
           (symmetry == VH_SYMMETRY_X_AXIS || holds_image(index, -x, y, 540 - facing));
}

double yard_mirrored(uint32_t symmetry)
{
    find_blocks();
    double cells = 0, mirrored = 0;
    for (uint32_t i = 0; i < yard.count; i++) {
        for (int x = blocks[i].x; x <= blocks[i].last_x; x++) {
            for (int y = blocks[i].y; y <= blocks[i].last_y; y++) {
                cells++;
                mirrored += is_mirrored(symmetry, i, x, y);
            }
        }
    }
    return mirrored / cells;
}
