/* The fields of weapons, parts, hardpoints, classes, objects and orders. These tables drive the
 * defaults, the API's checks, the scenario reader, the JSON schema, snapshots, the trace and the
 * reference pages. A new field needs its member in the public header and one row here:
 *
 *   X(member, VH_TYPE_* less its prefix, default, minimum, maximum, VH_FIELD_* flags,
 *     unit, meaning, any other members of vh_field_info)
 *
 * The member's name is also its key in scenarios, traces and snapshots, so it never changes. */
#ifndef VH_SHARED_FIELD_TABLES_H
#define VH_SHARED_FIELD_TABLES_H

#include "voidhelm/voidhelm.h"

#include <float.h>

/* The range that a snapshot may hold, from a row's own. A built ship's radius and hull are sums
 * over its parts. Its other figures are quotients, whose products must still not overflow. */
#define VH_STORED_MINIMUM(minimum, flags)                                                          \
    ((flags)&VH_FIELD_WORKED_OUT  ? ((minimum) > 0   ? DBL_TRUE_MIN                                \
                                     : (minimum) < 0 ? -1e90                                       \
                                                     : 0)                                          \
     : (flags)&VH_FIELD_AUTOMATIC ? -VH_MAX_MAGNITUDE                                              \
     : (flags)&VH_FIELD_UNLIMITED ? -1                                                             \
                                  : (minimum))
#define VH_STORED_MAXIMUM(maximum, flags)                                                          \
    ((flags)&VH_FIELD_WORKED_OUT      ? ((flags)&VH_FIELD_POSITIVE ? 1e20 : 1e90)                  \
     : (flags)&VH_FIELD_BELOW_MAXIMUM ? (maximum) * (1 - DBL_EPSILON / 2)                          \
                                      : (maximum))

#define VH_WORDS(...) .words = ((const char *const[]){__VA_ARGS__})

enum { VH_FIELD_FROM_PARTS = VH_FIELD_FROM_LAYOUT | VH_FIELD_WORKED_OUT };

/* clang-format off */
#define VH_WEAPON_FIELDS(X) \
    X(kind, CHOICE, VH_WEAPON_BEAM, 0, VH_WEAPON_GUIDED, VH_FIELD_REQUIRED, \
      "", "A beam strikes at once, a projectile flies straight, a guided shot steers", \
      VH_WORDS("beam", "projectile", "guided")) \
    X(damage, NUMBER, 0, 0, VH_MAX_MAGNITUDE, VH_FIELD_REQUIRED, \
      "hit points", "The damage of one shot") \
    X(reload, NUMBER, 1, 0.001, VH_MAX_MAGNITUDE, VH_FIELD_REQUIRED, \
      "s", "The time between shots") \
    X(range, DISTANCE, 0, VH_LEAST_POSITIVE, VH_MAX_MAGNITUDE, VH_FIELD_REQUIRED | VH_FIELD_POSITIVE, \
      "units", "How far a shot flies: from the muzzle to the target's surface") \
    X(speed, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "units/s", "The speed of a projectile or a guided shot", \
      .default_text = "required, and above 0, for all but a beam") \
    X(spread, NUMBER, 0, 0, 360, 0, \
      "degrees", "The whole width of the cone in which shots scatter") \
    X(inherits_velocity, SWITCH, 1, 0, UINT32_MAX, 0, \
      "", "Whether a projectile adds the shooter's velocity to its own") \
    X(turn_rate, NUMBER, 90, 0, VH_MAX_MAGNITUDE, 0, \
      "degrees/s", "How fast a guided shot turns") \
    X(ammo, INTEGER, VH_UNLIMITED_AMMO, 0, INT32_MAX, VH_FIELD_UNLIMITED, \
      "shots", "What each hardpoint carries") \
    X(blast_radius, DISTANCE, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "units", "It damages every hull this near to where it strikes") \
    X(point_defence, SWITCH, 0, 0, UINT32_MAX, 0, \
      "", "Whether it shoots guided shots down") \
    X(energy, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "", "What a shot takes from the ship's `energy`") \
    X(heat, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "", "What a shot adds to the heat of a ship that has a `heat_limit`") \
    X(magazine, COUNT, 0, 0, UINT32_MAX, 0, \
      "shots", "After so many it pauses for `magazine_reload`; 0 never pauses") \
    X(magazine_reload, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "s", "From the last shot of a magazine to the first of the next") \
    X(lock_time, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "s", "How long a guided weapon must keep its target in arc and range before it fires") \
    X(hull, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "hit points", "What it takes to shoot a guided shot down; at 0 any hit does")

#define VH_PART_FIELDS(X) \
    X(role, CHOICE, VH_ROLE_ARMOUR, 0, VH_ROLE_WEAPON, VH_FIELD_REQUIRED, \
      "", "What it is for", VH_WORDS("armour", "core", "engine", "weapon")) \
    X(along, COUNT, 1, 1, VH_MAX_PART_SIDE, VH_FIELD_API_ONLY, \
      "cells", "Its size along its facing") \
    X(across, COUNT, 1, 1, VH_MAX_PART_SIDE, VH_FIELD_API_ONLY, \
      "cells", "Its size across its facing") \
    X(mass, NUMBER, 1, VH_LEAST_POSITIVE, VH_MAX_MAGNITUDE, VH_FIELD_POSITIVE, \
      "", "Spread evenly over its cells") \
    X(hull, NUMBER, 10, VH_LEAST_POSITIVE, VH_MAX_MAGNITUDE, VH_FIELD_POSITIVE, \
      "hit points", "What it takes to destroy") \
    X(thrust, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "mass x units/s^2", "The force of an engine, toward its facing", \
      .default_text = "required for an engine") \
    X(torque, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "mass x units^2/s^2", "The torque of a reaction wheel in it, either way round") \
    X(weapon, ID, 0, 0, 0, 0, \
      "", "What a weapon part fires", \
      .default_text = "required for a weapon", .id_kind = VH_ID_WEAPON) \
    X(arc, NUMBER, 30, 0, 360, 0, \
      "degrees", "The whole width of a weapon's cone of fire") \
    X(secondary, SWITCH, 0, 0, UINT32_MAX, 0, \
      "", "Whether a weapon picks its own targets, instead of firing at the lock")

#define VH_HARDPOINT_FIELDS(X) \
    X(weapon, ID, 0, 0, 0, VH_FIELD_REQUIRED, \
      "", "The weapon that is mounted", .id_kind = VH_ID_WEAPON) \
    X(position, OFFSET, 0, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, VH_FIELD_WORKED_OUT, \
      "units", "The muzzle: toward the bow, to port, and up") \
    X(facing, NUMBER, 0, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, 0, \
      "degrees", "The middle of its arc, from the bow: 90 is port, 270 starboard") \
    X(elevation, NUMBER, 0, -90, 90, 0, \
      "degrees", "The middle of its arc, above the ship's plane") \
    X(arc, NUMBER, 30, 0, 360, 0, \
      "degrees", "The whole width of its cone of fire; 360 is a turret") \
    X(traverse_rate, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "degrees/s", "How fast its aim moves; 0 aims at once") \
    X(secondary, SWITCH, 0, 0, UINT32_MAX, 0, \
      "", "Whether it picks its own targets, instead of firing at the lock")

/* `mass` has no maximum, since the mass that goes by a huge volume may be read back and given again. */
#define VH_CLASS_FIELDS(X) \
    X(pursuit_class, CHOICE, VH_PURSUIT_FIGHTER, 0, VH_PURSUIT_UTILITY, 0, \
      "", "What it locks on its own", VH_WORDS("fighter", "bomber", "capital", "utility")) \
    X(drone, SWITCH, 0, 0, UINT32_MAX, 0, \
      "", "Whether it rams a capital when out of ammunition") \
    X(flight, CHOICE, VH_FLIGHT_INERTIAL, 0, VH_FLIGHT_BUILT, VH_FIELD_FROM_LAYOUT, \
      "", "An inertial ship keeps its velocity; a naval one moves along its bow", \
      VH_WORDS("inertial", "naval", "built")) \
    X(radius, DISTANCE, 1, VH_LEAST_POSITIVE, VH_MAX_MAGNITUDE, VH_FIELD_REQUIRED | VH_FIELD_POSITIVE | VH_FIELD_FROM_PARTS, \
      "units", "The radius of its hull") \
    X(length, DISTANCE, 0, 0, VH_MAX_MAGNITUDE, VH_FIELD_FROM_LAYOUT, \
      "units", "Above 0, the hull is a capsule with a spine this long") \
    X(mass, NUMBER, 0, 0, DBL_MAX, VH_FIELD_FROM_PARTS, \
      "", "For collisions; 0 goes by its volume") \
    X(hull, NUMBER, 100, VH_LEAST_POSITIVE, VH_MAX_MAGNITUDE, VH_FIELD_REQUIRED | VH_FIELD_POSITIVE | VH_FIELD_FROM_PARTS, \
      "hit points", "What it takes to destroy") \
    X(shield, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "hit points", "Lost before the hull") \
    X(shield_regen, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "hit points/s", "How fast the shield comes back") \
    X(shield_sides, COUNT, 1, 1, 4, 0, \
      "", "2 splits the shield and its regeneration between port and starboard; 4 adds fore and aft") \
    X(disabled_below, NUMBER, 0, 0, 1, VH_FIELD_BELOW_MAXIMUM, \
      "of its hull", "Under this, it drifts, and neither thrusts nor fires") \
    X(energy, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "", "The store from which its weapons draw; at 0 their shots are free") \
    X(energy_regen, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "1/s", "How fast its energy comes back") \
    X(heat_limit, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "", "Past this heat its weapons are dead, until it is at half; 0 is no limit") \
    X(cooling, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "1/s", "How fast it sheds heat") \
    X(max_speed, NUMBER, 0, 0, VH_MAX_MAGNITUDE, VH_FIELD_REQUIRED, \
      "units/s", "Its top speed; 0 makes a fixed platform") \
    X(min_speed, NUMBER, 0, 0, VH_MAX_MAGNITUDE, VH_FIELD_FROM_LAYOUT, \
      "units/s", "A naval ship never flies slower") \
    X(boost_factor, NUMBER, 1, 1, VH_MAX_FACTOR, VH_FIELD_API_ONLY, \
      "", "What a boost multiplies acceleration and top speed by") \
    X(boost_duration, NUMBER, 0, 0, VH_MAX_MAGNITUDE, VH_FIELD_API_ONLY, \
      "s", "How long a full reserve of boost lasts") \
    X(boost_recharge, NUMBER, 0, 0, VH_MAX_MAGNITUDE, VH_FIELD_API_ONLY, \
      "s", "The rest in which the boost refills from empty") \
    X(acceleration, NUMBER, 0, 0, VH_MAX_MAGNITUDE, VH_FIELD_FROM_PARTS, \
      "units/s^2", "What its main engine gives", .default_text = "required if it moves") \
    X(strafe, NUMBER, 0, 0, VH_MAX_MAGNITUDE, VH_FIELD_FROM_PARTS, \
      "units/s^2", "Acceleration of an inertial ship in any direction") \
    X(reverse, NUMBER, -1, 0, VH_MAX_MAGNITUDE, VH_FIELD_AUTOMATIC | VH_FIELD_FROM_LAYOUT, \
      "units/s^2", "Acceleration of an inertial ship astern", .default_text = "its `strafe`") \
    X(lateral, NUMBER, -1, 0, VH_MAX_MAGNITUDE, VH_FIELD_AUTOMATIC | VH_FIELD_FROM_LAYOUT, \
      "units/s^2", "Acceleration of an inertial ship sideways or vertically", \
      .default_text = "its `strafe`") \
    X(drag, NUMBER, 0, 0, 1000, 0, \
      "1/s", "The share of its velocity that an inertial or built ship loses each second") \
    X(turn_rate, NUMBER, 0, 0, VH_MAX_MAGNITUDE, VH_FIELD_FROM_PARTS, \
      "degrees/s", "How fast its bow turns", .default_text = "required if it moves") \
    X(roll_rate, NUMBER, -1, 0, VH_MAX_MAGNITUDE, VH_FIELD_AUTOMATIC | VH_FIELD_FROM_PARTS, \
      "degrees/s", "How fast it rolls", .default_text = "its `turn_rate`") \
    X(turn_acceleration, NUMBER, 0, 0, VH_MAX_MAGNITUDE, VH_FIELD_FROM_PARTS, \
      "degrees/s^2", "How fast a turn builds up; 0 is unlimited") \
    X(sensor_range, DISTANCE, -1, 0, VH_MAX_MAGNITUDE, VH_FIELD_REQUIRED | VH_FIELD_AUTOMATIC, \
      "units", "How far it sees, from its centre to the other's surface") \
    X(cargo_space, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "", "The cargo that it can hold") \
    X(ports, COUNT, 0, 0, UINT32_MAX, 0, \
      "", "Ships that can dock with it at once") \
    X(cost, NUMBER, 0, 0, VH_MAX_MAGNITUDE, VH_FIELD_UNHASHED, \
      "", "What one ship is worth, for balancing; 0 is unpriced. It changes no battle")

#define VH_OBJECT_FIELDS(X) \
    X(kind, CHOICE, VH_OBJECT_ASTEROID, 0, VH_OBJECT_WALL, VH_FIELD_REQUIRED, \
      "", "What it is", \
      VH_WORDS("asteroid", "planet", "station", "gate", "beacon", "wreck", "scrap", "wall")) \
    X(faction, ID, 0, 0, 0, 0, \
      "", "Its owner", .id_kind = VH_ID_FACTION) \
    X(armament, ID, 0, 0, 0, VH_FIELD_API_ONLY, \
      "", "The class whose hardpoints and sensor range a station uses", .id_kind = VH_ID_CLASS) \
    X(part, ID, 0, 0, 0, 0, \
      "", "What a piece of scrap is, to a ship that salvages it", .id_kind = VH_ID_PART) \
    X(tag, TAG, 0, 0, 0, VH_FIELD_API_ONLY, \
      "", "A number of the host's own") \
    X(position, POSITION, 0, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, VH_FIELD_REQUIRED, \
      "units", "Its centre") \
    X(velocity, VELOCITY, 0, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, 0, \
      "units/s", "Its drift") \
    X(radius, DISTANCE, 1, VH_LEAST_POSITIVE, VH_MAX_MAGNITUDE, VH_FIELD_POSITIVE, \
      "units", "Its size, if it is round") \
    X(size, OFFSET, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "units", "Makes it a box with these full edges; in 2D the third may be left out", \
      .default_text = "none: it is round") \
    X(heading, NUMBER, 0, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, 0, \
      "degrees", "Which way a box's first edge and a station's bow point, from +x") \
    X(forward, VELOCITY, 0, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, VH_FIELD_API_ONLY, \
      "", "The direction of a box's first edge, before `heading` turns it", .default_text = "+x") \
    X(up, VELOCITY, 0, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, VH_FIELD_API_ONLY, \
      "", "The same for its third edge", .default_text = "the world's up") \
    X(hull, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "hit points", "What it takes to destroy; 0 cannot be destroyed") \
    X(cargo, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "", "What it holds") \
    X(gravity, NUMBER, 0, 0, VH_MAX_MAGNITUDE, 0, \
      "units/s^2", "The pull at its radius, which falls with the square of the distance") \
    X(ports, INTEGER, -1, 0, INT32_MAX, VH_FIELD_AUTOMATIC, \
      "", "Ships that can dock with it at once", \
      .default_text = "4 on a station or a planet, 1 on a wreck, else 0")

/* A parameter's row ends with VH_PARAMETER_* less its prefix, and the orders that take it. Which
 * take a `target`, a `path` or `stops` is in the table of orders, with what those may name. */
#define VH_ORDER_FIELDS(X) \
    X(duration, NUMBER, -1, 0, VH_MAX_MAGNITUDE, VH_FIELD_AUTOMATIC, \
      "s", "The time after which it is done", .default_text = "never", \
      VH_TAKEN_BY(DURATION, VH_EVERY_ORDER)) \
    X(speed, NUMBER, -1, VH_LEAST_POSITIVE, VH_MAX_MAGNITUDE, VH_FIELD_AUTOMATIC | VH_FIELD_POSITIVE, \
      "units/s", "A cap on cruising", .default_text = "none", \
      VH_TAKEN_BY(SPEED, VH_EVERY_ORDER)) \
    X(target, ID, 0, 0, 0, 0, \
      "", "The ship, object, squad or group that it concerns", .default_text = "by the order", \
      VH_TAKEN_BY(TARGET, 0)) \
    X(position, POSITION, 0, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, VH_FIELD_REQUIRED, \
      "units", "Where to go", \
      VH_TAKEN_BY(POSITION, VH_BY(GOTO_POS) | VH_BY(ATTACK_MOVE))) \
    X(radius, DISTANCE, -1, VH_LEAST_POSITIVE, VH_MAX_MAGNITUDE, VH_FIELD_AUTOMATIC | VH_FIELD_POSITIVE, \
      "units", "How near is near enough; or the size of an orbit or an area", \
      .default_text = "by the order", \
      VH_TAKEN_BY(RADIUS, VH_BY(APPROACH) | VH_BY(ATTACK_AREA) | VH_BY(GOTO) | VH_BY(GOTO_POS) | \
                  VH_BY(ATTACK_MOVE) | VH_BY(NAV_PATH) | VH_BY(ORBIT) | VH_BY(PATROL) | VH_BY(WAIT_FOR_TARGET) | VH_KEPLER_ORDERS)) \
    X(heading, NUMBER, 0, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, VH_FIELD_REQUIRED, \
      "degrees", "Which way, from +x", \
      VH_TAKEN_BY(HEADING, VH_BY(HOLD_COURSE) | VH_BY(TURN_TO))) \
    X(distance, DISTANCE, -1, 0, VH_MAX_MAGNITUDE, VH_FIELD_AUTOMATIC, \
      "units", "How far", .default_text = "by the order", \
      VH_TAKEN_BY(DISTANCE, VH_BY(ESCORT) | VH_BY(FOLLOW) | VH_BY(HOLD_COURSE))) \
    X(angle, NUMBER, VH_ANY_ANGLE, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, 0, \
      "degrees", "An escort's bearing from its leader's bow, or an orbit's mean anomaly", \
      .default_text = "by the order", \
      VH_TAKEN_BY(ANGLE, VH_BY(ESCORT) | VH_BY(FOLLOW) | VH_KEPLER_ORDERS)) \
    X(period, NUMBER, -1, VH_LEAST_POSITIVE, VH_MAX_MAGNITUDE, VH_FIELD_AUTOMATIC | VH_FIELD_POSITIVE, \
      "s", "The time for one orbit", .default_text = "what suits the ship", \
      VH_TAKEN_BY(PERIOD, VH_KEPLER_ORDERS)) \
    X(eccentricity, NUMBER, 0, 0, 1, VH_FIELD_BELOW_MAXIMUM, \
      "", "How drawn out the orbit is; 0 is a circle", \
      VH_TAKEN_BY(ECCENTRICITY, VH_KEPLER_ORDERS)) \
    X(periapsis, NUMBER, 0, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, 0, \
      "degrees", "The heading from the target to the orbit's nearest point", \
      VH_TAKEN_BY(PERIAPSIS, VH_KEPLER_ORDERS)) \
    X(inclination, NUMBER, 0, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, 0, \
      "degrees", "The tilt of the orbit about its long axis, in 3D", \
      VH_TAKEN_BY(INCLINATION, VH_KEPLER_ORDERS)) \
    X(leave_chance, NUMBER, 0, 0, 1, 0, \
      "", "The chance of leaving by a gate after each stop", \
      VH_TAKEN_BY(LEAVE_CHANCE, VH_BY(TRADE_ROUTE))) \
    X(code, COUNT, 0, 0, UINT32_MAX, 0, \
      "", "A game's own number for a custom order", \
      VH_TAKEN_BY(CODE, VH_BY(CUSTOM)))
/* clang-format on */

#define VH_TAKEN_BY(flag, kinds) .parameter = VH_PARAMETER_##flag, .orders = (kinds)
#define VH_BY(kind) (UINT64_C(1) << VH_ORDER_##kind)
#define VH_KEPLER_ORDERS (VH_BY(ORBIT_EXACT) | VH_BY(ORBIT_PATROL))
#define VH_EVERY_ORDER UINT64_MAX

#endif
