/* The macros with which a schema is written. Only the files that define schemas include this.
 *
 *     #define OWNER vh_waypoint
 *     static const vh_member waypoint_members[] = {
 *         BITS("id", id, 0),
 *         BOUNDED("position", position, 0, SHIFTED),
 *     };
 *     static const vh_schema waypoint_schema = SCHEMA("WAYPOINT", waypoint_members);
 *     #undef OWNER
 *
 * A stored number has its key, its member, any limits, and its default. The key is part of the
 * format: it stays when the member is renamed or moved. The default is what the member gets from a
 * snapshot that lacks the key, so it should make the record behave as it did before the member
 * existed. A member may also be a vector or a fixed array of such numbers. */
#ifndef VH_SHARED_SCHEMA_ROWS_H
#define VH_SHARED_SCHEMA_ROWS_H

#include "shared/field_tables.h"
#include "shared/schema.h"

#include <float.h>

/* clang-format off */
/* A member's name cannot go in brackets, and a member may well be a pointer. */
/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression) */
#define SCHEMA_WITH(name, rows, ...) \
    {.key = name, .members = rows, .count = sizeof rows / sizeof *rows, .size = sizeof(OWNER), __VA_ARGS__}
#define SCHEMA(name, rows) SCHEMA_WITH(name, rows, .has_pointers = false)

#define MEMBER_SIZE(member) sizeof(((OWNER *)0)->member)
#define MEMBER_ROW(name, member, type) \
    .key = name, .kind = VH_MEMBER_##type, .offset = offsetof(OWNER, member), .size = MEMBER_SIZE(member)
#define NUMBER_ROW(name, member, type, bytes, low, high, ...) \
    {MEMBER_ROW(name, member, type), .width = bytes, .least = low, .most = high, .initial = __VA_ARGS__}
#define ARRAY_ROW(name, member) MEMBER_ROW(name, member, ARRAY), .width = sizeof *((OWNER *)0)->member.at

/* This may follow the last argument of any number, or of an array. */
#define UNHASHED .is_unhashed = true

/* Every row of vectors, but for a UNIT, ends with one of these. The first marks positions, which a
 * shift of the origin moves, and the second all else: velocities, offsets and so on. */
#define SHIFTED .is_shifted = true
#define UNSHIFTED .is_unshifted = true

/* This may stand for a default, to give each number its own. */
#define EACH(...) 0, .initial_values = (const double[]){__VA_ARGS__}

/* Ids, flags and other values that need no check. If it is wider than 8 bytes, each byte takes the default. */
#define BITS(key, member, ...) \
    NUMBER_ROW(key, member, BITS, MEMBER_SIZE(member) > 8 ? 1 : MEMBER_SIZE(member), 0, 0, __VA_ARGS__)

/* An unsigned integer, or an array of bytes, from 0 to `most`. */
#define WHOLE(key, member, most, ...) NUMBER_ROW(key, member, WHOLE, MEMBER_SIZE(member), 0, most, __VA_ARGS__)
#define BYTES(key, member, most, ...) NUMBER_ROW(key, member, WHOLE, 1, 0, most, __VA_ARGS__)

/* Finite floats. */
#define SINGLE(key, member, ...) NUMBER_ROW(key, member, SINGLE, sizeof(float), -FLT_MAX, FLT_MAX, __VA_ARGS__)

/* Doubles. The including file defines REAL_LIMIT, which bounds whatever its rules can compute. */
#define WITHIN(key, member, least, most, ...) NUMBER_ROW(key, member, REAL, sizeof(double), least, most, __VA_ARGS__)
#define REAL(key, member, ...) WITHIN(key, member, -REAL_LIMIT, REAL_LIMIT, __VA_ARGS__)
#define NON_NEGATIVE(key, member, ...) WITHIN(key, member, 0, REAL_LIMIT, __VA_ARGS__)
#define POSITIVE(key, member, ...) WITHIN(key, member, DBL_TRUE_MIN, REAL_LIMIT, __VA_ARGS__)

/* Doubles that the API holds to VH_MAX_MAGNITUDE. An amount is never negative. */
#define BOUNDED(key, member, ...) WITHIN(key, member, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE, __VA_ARGS__)
#define AMOUNT(key, member, ...) WITHIN(key, member, 0, VH_MAX_MAGNITUDE, __VA_ARGS__)

/* From -1 to 1, with room for rounding. */
#define UNIT(key, member, ...) WITHIN(key, member, -1.001, 1.001, __VA_ARGS__)

/* Up to so many records of a schema. A snapshot that lacks the key gives none. */
#define SLICE(key, member, schema, ...) {MEMBER_ROW(key, member, SLICE), .element = schema, .most = __VA_ARGS__}
#define ARRAY(key, member, schema, ...) {ARRAY_ROW(key, member), .element = schema, .most = __VA_ARGS__}

/* One record for each of another array's. A snapshot that lacks the key gives each its defaults. */
#define PARALLEL(key, member, schema, other, ...) \
    ARRAY(key, member, schema, __VA_ARGS__, .count_offset = offsetof(OWNER, other.count))

/* Members that are not stored. A copy takes a derived array's elements, but only the capacity of a scratch array. */
#define DERIVED(member) {MEMBER_ROW(NULL, member, DERIVED)}
#define DERIVED_ARRAY(member) {ARRAY_ROW(NULL, member)}
#define SCRATCH_ARRAY(member) {ARRAY_ROW(NULL, member), .is_scratch = true}
#define PADDING(member) {MEMBER_ROW(NULL, member, PADDING)}

/* The members from `first` to `last` of a public struct: null pointers, and the counts that go with
 * them. The hash cuts them out, since their size depends on the platform. */
#define POINTERS(first, last) \
    {.kind = VH_MEMBER_DERIVED, .offset = offsetof(OWNER, first), UNHASHED, \
     .size = offsetof(OWNER, last) + MEMBER_SIZE(last) - offsetof(OWNER, first)}

/* The row for a field of field_tables.h. Its key is public, and so never changes. */
#define FIELD_TABLE_ROW(key, member, type, initial, least, most, flags) \
    ROW_FOR_##type(key, member, VH_STORED_MINIMUM(least, flags), VH_STORED_MAXIMUM(most, flags), \
                   initial, .is_from_table = true, .is_unhashed = ((flags) & VH_FIELD_UNHASHED) != 0),
#define ROW_FOR_COUNT(key, member, ...) NUMBER_ROW(key, member, WHOLE, sizeof(uint32_t), __VA_ARGS__)
#define ROW_FOR_SWITCH ROW_FOR_COUNT
#define ROW_FOR_CHOICE ROW_FOR_COUNT
#define ROW_FOR_INTEGER(key, member, ...) NUMBER_ROW(key, member, SIGNED, sizeof(int32_t), __VA_ARGS__)
#define ROW_FOR_NUMBER WITHIN
#define ROW_FOR_DISTANCE WITHIN
#define ROW_FOR_POSITION(...) WITHIN(__VA_ARGS__, SHIFTED)
#define ROW_FOR_VELOCITY(...) WITHIN(__VA_ARGS__, UNSHIFTED)
#define ROW_FOR_OFFSET ROW_FOR_VELOCITY
#define ROW_FOR_ID(key, member, least, most, ...) BITS(key, member, __VA_ARGS__)
#define ROW_FOR_TAG ROW_FOR_ID

/* Give these to VH_CLASS_FIELDS() and its like: the first if OWNER has the fields itself, and the
 * second if they are in its `def`. */
#define TABLE_ROW(field, type, initial, least, most, flags, ...) \
    FIELD_TABLE_ROW(#field, field, type, initial, least, most, flags)
#define DEF_TABLE_ROW(field, type, initial, least, most, flags, ...) \
    FIELD_TABLE_ROW("def." #field, def.field, type, initial, least, most, flags)
/* NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression) */
/* clang-format on */

#endif
