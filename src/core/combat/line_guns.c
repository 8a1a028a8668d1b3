/* Compares a capital's guns with its foe's at each range, and finds where their arcs overlap. */
#include "core/combat/line_guns.h"

#include "core/sense/firepower.h"

/* A gun with less than this share of the strongest one's firepower does not narrow the field. */
static const double MINOR_GUN = 0.25;

/* A nearer range has to gain this share of the ship's firepower, since it is harder to leave and
 * brings more enemies within reach. */
static const double WORTH_CLOSING = 0.25;

/* The edge of its reach is hard to hold. So a ship fights at the first of these shares of its
 * reach, unless the foe's fire falls off between there and the second. */
static const double EASY_RANGE = 0.85, PAST_THE_EDGE = 1.1;

/* To stay out of a foe's arcs, a ship must get round it this many times as fast as it turns. The
 * foe is taken to make at least this share of its top speed meanwhile. */
static const double OUTTURNING = 1.25, FOES_WAY = 0.5;

/* The least range, in extents of the hull and in blast radii of its guns. */
static const double LEAST_EXTENTS = 4, LEAST_BLASTS = 1.5;

/* The angles from the bow between which one gun bears. */
typedef struct sector {
    double fore, aft, firepower;
} sector;

/* The bearing, from the ship's centre, of the point that the gun hits when it is laid at `angle`.
 */
static double seen_from_centre(const vh_hardpoint *gun, vh_vec3 side, double angle, double range)
{
    double sine, cosine;
    vh_sin_cos(angle, &sine, &cosine);
    double aside = vh_dot(gun->def.position, side) * cosine - gun->def.position.x * sine;
    return angle + (range > fabs(aside) ? aside / range : 0);
}

static sector sector_of(const vh_ship *ship, const vh_hardpoint *gun, vh_vec3 side, double range)
{
    if (gun->def.arc >= 360)
        return (sector){0, VH_PI, 0};
    double across = vh_dot(gun->axis, side), middle = vh_atan2(across, gun->axis.x);
    double in_plane = across * across + gun->axis.x * gun->axis.x;
    double half =
        vh_atan2(sqrt(vh_max(0, in_plane - gun->arc_cosine * gun->arc_cosine)), gun->arc_cosine) *
        (1 - ship->settings->arc_margin);
    middle += middle < -VH_PI / 2 ? 2 * VH_PI : 0;
    return (sector){seen_from_centre(gun, side, middle - half, range),
                    seen_from_centre(gun, side, middle + half, range), 0};
}

/* Toward the aiming gun's axis or its mirror image, so that raised guns are brought to bear too. */
static vh_vec3 side_for(const vh_ship *ship, int way)
{
    vh_vec3 level = vh_vec(0, way, 0);
    uint32_t index = ship->mind->arms.aiming_gun;
    if (!index || ship->hardpoints[index - 1].def.arc >= 360)
        return level;
    vh_vec3 axis = ship->hardpoints[index - 1].axis;
    return axis.z == 0 ? level : vh_unit_or(vh_vec(0, way * fabs(axis.y), axis.z), level);
}

static bool covers(sector gun, double bearing)
{
    return gun.firepower > 0 && gun.fore <= bearing && bearing <= gun.aft;
}

/* Sectors overlap most at the fore edge of one of them. */
static double best_bearing(const sector *sectors, uint32_t count, double *most)
{
    double best = VH_PI / 2;
    for (uint32_t i = 0; i < count; i++) {
        double bearing = vh_clamp(sectors[i].fore, 0, VH_PI), firepower = 0;
        for (uint32_t k = 0; k < count; k++)
            firepower += covers(sectors[k], bearing) ? sectors[k].firepower : 0;
        if (firepower > *most)
            *most = firepower, best = bearing;
    }
    return best;
}

static double reach_on(const vh_ship *ship, const vh_hardpoint *gun, vh_vec3 side, double bearing)
{
    double sine, cosine;
    vh_sin_cos(bearing, &sine, &cosine);
    return vh_reach_along(ship->world, gun, vh_add_scaled(vh_vec(cosine, 0, 0), side, sine));
}

vh_field_of_fire vh_field_of_fire_on(const vh_ship *ship, int way, double range)
{
    vh_battery guns = vh_battery_of(ship, ship->self);
    vh_field_of_fire field = {.side = side_for(ship, way), .aft = VH_PI};
    sector sectors[VH_MAX_HARDPOINTS];
    for (uint32_t i = 0; i < guns.count; i++) {
        const vh_hardpoint *gun = &guns.hardpoints[i];
        bool reaches = vh_reach_along(ship->world, gun, gun->axis) >= range;
        sectors[i] = reaches ? sector_of(ship, gun, field.side, range) : (sector){0};
        sectors[i].firepower = reaches ? vh_firepower_of_gun(&guns, i) : 0;
    }
    double bearing = best_bearing(sectors, guns.count, &field.firepower), strongest = 0;
    for (uint32_t i = 0; i < guns.count; i++)
        strongest = vh_max(strongest, covers(sectors[i], bearing) ? sectors[i].firepower : 0);
    uint64_t majors = 0;
    for (uint32_t i = 0; i < guns.count; i++) {
        if (!covers(sectors[i], bearing) || sectors[i].firepower < MINOR_GUN * strongest)
            continue;
        majors |= (uint64_t)1 << i;
        field.fore = vh_max(field.fore, sectors[i].fore);
        field.aft = vh_min(field.aft, sectors[i].aft);
    }
    field.reach = majors ? VH_ENDLESS : range;
    for (; majors; majors &= majors - 1) {
        const vh_hardpoint *gun = &guns.hardpoints[vh_lowest_bit(majors)];
        field.reach = vh_min(field.reach, vh_min(reach_on(ship, gun, field.side, field.fore),
                                                 reach_on(ship, gun, field.side, field.aft)));
    }
    return field;
}

double vh_least_range(const vh_ship *ship)
{
    double blast = 0;
    for (uint32_t i = 0; i < ship->mount_count; i++)
        blast = vh_max(blast, vh_weapon_of(ship->world, &ship->hardpoints[i])->def.blast_radius);
    return LEAST_EXTENTS * vh_extent(ship->self) + LEAST_BLASTS * blast;
}

double vh_fighting_speed(const vh_ship *ship)
{
    const vh_handling *handling = ship->handling;
    double range = vh_max(ship->mind->plan.range, vh_extent(ship->self));
    return handling->is_naval
               ? handling->max_speed
               : vh_min(handling->max_speed, sqrt(vh_forward_thrust(handling) * range / 2));
}

/* A range from the ship's centre to the foe's surface, as the foe measures it. */
static double foes_range(const vh_ship *ship, const vh_entity *foe, double range)
{
    return range + vh_half_width(foe) - vh_half_width(ship->self);
}

static double fire_taken(const vh_ship *ship, const vh_entity *foe, double range)
{
    return vh_best_firepower(ship, foe, foes_range(ship, foe, range));
}

/* With the guns that reach as far as this one. */
static vh_exchange exchange_for(const vh_ship *ship, const vh_entity *foe, const vh_hardpoint *gun)
{
    double nominal = vh_reach_along(ship->world, gun, gun->axis) - vh_length(gun->def.position);
    nominal = vh_max(nominal, vh_half_width(ship->self));
    vh_field_of_fire port = vh_field_of_fire_on(ship, 1, nominal),
                     starboard = vh_field_of_fire_on(ship, -1, nominal);
    vh_field_of_fire field = starboard.firepower > port.firepower ? starboard : port;
    double share = 1 - ship->settings->reach_margin;
    if (fire_taken(ship, foe, EASY_RANGE * field.reach) ==
        fire_taken(ship, foe, PAST_THE_EDGE * field.reach))
        share = vh_min(share, EASY_RANGE);
    double range = vh_max(share * field.reach, vh_min(vh_least_range(ship), field.reach));
    return (vh_exchange){range, field.firepower, fire_taken(ship, foe, range)};
}

/* From how far off the ship can circle faster than the foe turns; 0 if it cannot. */
static double raking_range(const vh_ship *ship, const vh_entity *foe)
{
    if (!(foe->flags & VH_IS_SHIP))
        return VH_ENDLESS;
    const vh_handling *own = ship->handling, *theirs = vh_handling_of(ship->world, foe);
    double rate = OUTTURNING * theirs->turn_rate;
    double spare = own->max_speed - vh_max(vh_length(foe->velocity), FOES_WAY * theirs->max_speed);
    if (own->turn_rate < OUTTURNING * rate || spare <= 0)
        return 0;
    double range = vh_ratio(spare, rate);
    return own->is_naval ? range : vh_min(range, vh_ratio(own->strafe, rate * rate));
}

/* The foe's firepower on its weakest side. */
static double fire_taken_raking(const vh_ship *ship, const vh_entity *foe, double range)
{
    static const vh_vec3 SIDES[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    vh_battery guns = vh_battery_of(ship, foe);
    double least = VH_ENDLESS;
    for (uint32_t i = 0; i < sizeof SIDES / sizeof *SIDES; i++)
        least = vh_min(least, vh_firepower_along(&guns, SIDES[i], foes_range(ship, foe, range)));
    return least;
}

static bool is_better(vh_exchange one, vh_exchange other)
{
    double gain = (one.given - one.taken) - (other.given - other.taken);
    return one.range < other.range ? gain > WORTH_CLOSING * other.given
                                   : gain >= -WORTH_CLOSING * one.given;
}

static bool is_first_of_its_weapon(const vh_battery *guns, uint32_t index)
{
    for (uint32_t i = 0; i < index; i++)
        if (guns->hardpoints[i].def.weapon == guns->hardpoints[index].def.weapon &&
            vh_firepower_of_gun(guns, i) > 0)
            return false;
    return vh_firepower_of_gun(guns, index) > 0;
}

vh_exchange vh_best_exchange(const vh_ship *ship, const vh_entity *foe)
{
    vh_battery guns = vh_battery_of(ship, ship->self);
    vh_exchange best = {.range = vh_least_range(ship)};
    for (uint32_t i = 0; i < guns.count; i++) {
        if (!is_first_of_its_weapon(&guns, i))
            continue;
        vh_exchange exchange = exchange_for(ship, foe, &guns.hardpoints[i]);
        if (best.given == 0 || (exchange.given > 0 && is_better(exchange, best)))
            best = exchange;
    }
    vh_exchange raking = {.range = vh_min(raking_range(ship, foe), best.range)};
    if (raking.range < vh_least_range(ship))
        return best;
    raking.given = vh_field_of_fire_on(ship, 1, raking.range).firepower;
    raking.taken = fire_taken_raking(ship, foe, raking.range);
    return raking.taken < best.taken && is_better(raking, best) ? raking : best;
}
