/* Finds the least turn that clears a group of zones. Each zone blocks a range of bearings in one
 * plane, and zones that overlap are passed as one, so a ship never stalls in the corner between. */
#include "core/orders/zones.h"

/* A path crosses a zone only if it comes within this share of the radius, so that a tangent does
 * not count. */
static const double CROSSING_SHARE = 0.99;

/* Inside a zone the way round leads outward, and straight out from this share of the radius in. */
static const double DEEP_INSIDE = 1.0 / 3;

/* How much a turn from the present course counts against a way round, beside the turn from the
 * goal. It keeps a ship to the side that it has chosen. */
static const double COURSE_WEIGHT = 0.5;

/* The bearings that a zone blocks, in radians from the way. */
typedef struct sector {
    double middle, half_width;
} sector;

bool vh_crosses_zone(vh_zone zone, vh_vec3 way)
{
    return vh_distance(vh_scale(way, vh_nearest_share(way, zone.offset)), zone.offset) <
           vh_min(CROSSING_SHARE * zone.radius, vh_length(zone.offset));
}

static sector sector_of(vh_zone zone, vh_vec3 ahead, vh_vec3 aside)
{
    double x = vh_dot(zone.offset, ahead), y = vh_dot(zone.offset, aside);
    double distance = sqrt(x * x + y * y);
    double off_plane = vh_length_squared(zone.offset) - distance * distance;
    double radius = sqrt(vh_max(0, zone.radius * zone.radius - off_plane));
    sector blocked = {vh_atan2(y, x), 0};
    if (distance < radius)
        blocked.half_width = VH_PI / 2 * (1 + vh_min(1, (1 - distance / radius) / DEEP_INSIDE));
    else if (radius > 0)
        blocked.half_width = vh_atan2(radius, sqrt(distance * distance - radius * radius));
    return blocked;
}

/* Turns past one sector after another, toward `aside` if `sign` is 1 and away if it is -1. A ship
 * that is hemmed in gets more than a full circle. */
static double turn_to_clear(const sector *sectors, uint32_t count, double sign)
{
    double turn = 0;
    uint32_t passed = 0;
    for (uint32_t round = 0; round < count; round++)
        for (uint32_t i = 0; i < count; i++) {
            double to_middle = sign * sectors[i].middle - turn;
            to_middle -= 2 * VH_PI * floor(to_middle / (2 * VH_PI) + 0.5);
            if (!(passed >> i & 1) && fabs(to_middle) < sectors[i].half_width) {
                turn += to_middle + sectors[i].half_width;
                passed |= 1U << i;
            }
        }
    return turn;
}

vh_vec3 vh_way_round_zones(const vh_ship *ship, const vh_zone *zones, uint32_t count, vh_vec3 way)
{
    const vh_zone *first = NULL;
    for (const vh_zone *zone = zones; zone < zones + count; zone++)
        if (vh_crosses_zone(*zone, way) &&
            (!first || vh_length_squared(zone->offset) < vh_length_squared(first->offset)))
            first = zone;
    if (!first)
        return VH_ZERO;
    vh_vec3 ahead = vh_unit_or(way, VH_ZERO), aside = vh_right_of(ahead), best = ahead;
    if (!(ship->self->flags & VH_IS_BUILT))
        aside = vh_unit_or(vh_across(first->offset, ahead), aside);
    sector sectors[VH_MOST_ZONES];
    uint32_t near = 0;
    for (const vh_zone *zone = zones; zone < zones + count; zone++)
        if (vh_length(zone->offset) - zone->radius < vh_length(way))
            sectors[near++] = sector_of(*zone, ahead, aside);
    vh_vec3 course = vh_unit_or(ship->self->velocity, ahead);
    double least = VH_ENDLESS;
    for (int sign = -1; sign <= 1; sign += 2) {
        double turn = turn_to_clear(sectors, near, sign), sine, cosine;
        vh_sin_cos(sign * turn, &sine, &cosine);
        vh_vec3 direction = vh_add_scaled(vh_scale(ahead, cosine), aside, sine);
        double cost = turn + COURSE_WEIGHT * vh_rough_angle(vh_dot(direction, course));
        if (cost < least) {
            least = cost;
            best = direction;
        }
    }
    return best;
}
