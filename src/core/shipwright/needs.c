/* Estimates, cheaply enough to try on every placement, how far a ship is from being able to travel,
 * turn and shoot. */
#include "core/shipwright/needs.h"

/* Enough thrust is what this share of the ship's mass would give as the catalogue's feeblest
 * engine. Enough torque is that thrust at this share of the radius of gyration. */
static const double ENGINE_SHARE = 0.1, LEVER_SHARE = 0.4;

/* An engine whose line passes within this many cells of the centre of mass gives no turn; the rest
 * is rounding. */
static const double NEGLIGIBLE_LEVER = 1e-9;

/* The lack of a ship with no weapon: a little under that of one that cannot travel, which comes
 * first. */
static const double UNARMED = 0.9;

/* Weapons may outnumber engines by this ratio plus a few spare, and the other way round. That
 * leaves room for a strategy, but rules out a ship of only one of them. */
static const double MOST_RATIO = 2, SPARE_WEAPONS = 2, SPARE_ENGINES = 4;

static double least_thrust_for_mass(const vh_slots *kinds, const vh_part *catalogue)
{
    double least = 0;
    for (uint32_t kind = 0; kind < kinds->slots.count; kind++) {
        const vh_part *part = &catalogue[kind];
        if (vh_slots_owner(kinds, kind) && part->role == VH_ROLE_ENGINE && part->thrust > 0 &&
            (least == 0 || part->thrust / part->mass < least))
            least = part->thrust / part->mass;
    }
    return least;
}

void vh_assess_needs(vh_needs *needs, const vh_slots *kinds, const vh_layout *layout)
{
    needs->layout = layout;
    needs->mass = needs->wheel = 0;
    needs->moment = VH_ZERO;
    needs->engine_count = needs->weapon_count = 0;
    double second_moment = 0;
    for (uint32_t i = 0; i < layout->count; i++) {
        vh_positioned_part placed = vh_positioned_part_at(layout, i);
        const vh_part *part = placed.part;
        vh_vec3 middle = vh_cells_middle(placed.cells);
        double own = (part->along * part->along + part->across * part->across) / 12.0;
        needs->mass += part->mass;
        needs->wheel += part->torque / layout->cell_size;
        needs->moment = vh_add_scaled(needs->moment, middle, part->mass);
        second_moment += part->mass * (vh_length_squared(middle) + own);
        needs->weapon_count += part->role == VH_ROLE_WEAPON;
        if (part->role == VH_ROLE_ENGINE)
            needs->engines[needs->engine_count++] = (uint16_t)i;
    }
    vh_vec3 centre = vh_scale(needs->moment, 1 / needs->mass);
    double gyration = sqrt(vh_max(second_moment / needs->mass - vh_length_squared(centre), 0));
    needs->thrust = ENGINE_SHARE * needs->mass * least_thrust_for_mass(kinds, layout->catalogue);
    needs->torque = LEVER_SHARE * gyration * needs->thrust;
}

/* The engines that face one way, by whether they turn the ship to port or to starboard. */
typedef struct bank {
    double thrust[2], torque[2];
    double straight; /* the thrust of those that do neither */
} bank;

static void add_engine(bank banks[4], const vh_positioned_part *engine, vh_vec3 centre)
{
    vh_vec3 arm = vh_sub(vh_cells_middle(engine->cells), centre);
    double lever = vh_cross(arm, vh_facing_vector(engine->side * 90)).z;
    bank *own = &banks[engine->side];
    if (fabs(lever) < NEGLIGIBLE_LEVER) {
        own->straight += engine->part->thrust;
        return;
    }
    own->thrust[lever < 0] += engine->part->thrust;
    own->torque[lever < 0] += engine->part->thrust * fabs(lever);
}

/* The thrust of two banks at right angles without a turn: the engines that turn the ship harder are
 * throttled back to match the others. */
static double steady_thrust(const bank *one, const bank *other, double wheel)
{
    double along = one->straight, across = other->straight;
    for (int way = 0; way < 2; way++) {
        double torque = one->torque[way] + other->torque[way];
        double against = one->torque[!way] + other->torque[!way] + wheel;
        double throttle = torque > against ? against / torque : 1;
        along += throttle * one->thrust[way];
        across += throttle * other->thrust[way];
    }
    return sqrt(along * along + across * across);
}

static double shortfall(double has, double enough)
{
    double share = has < enough ? 1 - has / enough : 0;
    return share * share;
}

double vh_lack_of_handling(const vh_needs *needs, const vh_positioned_part *added)
{
    static const bank NONE = {{0, 0}, {0, 0}, 0};
    double mass = needs->mass, wheel = needs->wheel;
    vh_vec3 moment = needs->moment;
    if (added) {
        mass += added->part->mass;
        wheel += added->part->torque / needs->layout->cell_size;
        moment = vh_add_scaled(moment, vh_cells_middle(added->cells), added->part->mass);
    }
    vh_vec3 centre = vh_scale(moment, 1 / mass);
    bank banks[4] = {NONE, NONE, NONE, NONE};
    for (uint32_t i = 0; i < needs->engine_count; i++) {
        vh_positioned_part engine = vh_positioned_part_at(needs->layout, needs->engines[i]);
        add_engine(banks, &engine, centre);
    }
    if (added && added->part->role == VH_ROLE_ENGINE)
        add_engine(banks, added, centre);

    double travel = 0, left = wheel, right = wheel;
    for (int side = 0; side < 4; side++) {
        travel = vh_max(travel, steady_thrust(&banks[side], &NONE, wheel));
        travel = vh_max(travel, steady_thrust(&banks[side], &banks[(side + 1) % 4], wheel));
        left += banks[side].torque[0];
        right += banks[side].torque[1];
    }
    return shortfall(travel, needs->thrust) + shortfall(left, needs->torque) +
           shortfall(right, needs->torque);
}

double vh_lack_of_arms(const vh_needs *needs, const vh_part *added)
{
    return needs->weapon_count || (added && added->role == VH_ROLE_WEAPON) ? 0 : UNARMED;
}

double vh_imbalance(const vh_needs *needs, const vh_part *added)
{
    double engines = needs->engine_count + (added && added->role == VH_ROLE_ENGINE);
    double weapons = needs->weapon_count + (added && added->role == VH_ROLE_WEAPON);
    return vh_max(0, vh_max(weapons - MOST_RATIO * engines - SPARE_WEAPONS,
                            engines - MOST_RATIO * weapons - SPARE_ENGINES));
}
