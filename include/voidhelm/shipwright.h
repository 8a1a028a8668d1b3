/* The shipwright, an AI that builds a ship: it adds one part at a time, chosen from those on
 * offer. */
#ifndef VOIDHELM_SHIPWRIGHT_H
#define VOIDHELM_SHIPWRIGHT_H

#include "voidhelm/parts.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    VH_SYMMETRY_X_AXIS = 0, /* y to -y */
    VH_SYMMETRY_Y_AXIS = 1, /* x to -x */
    VH_SYMMETRY_BOTH_AXIS = 2,
    VH_SYMMETRY_BEND = 3 /* x and y swap */
};

/* A builder's preferences. Each weight is 0 or more, and 1 is average. */
typedef struct vh_strategy {
    uint64_t seed; /* of its random noise: equal strategies make equal choices */
    double speed, damage, range, defence;
    double size; /* more and larger parts */
    double symmetry;
    double direction[4]; /* by VH_DIRECTION_*: where the ship grows and points its weapons */
    double random_part;  /* noise in the score */
    uint32_t preferred_symmetry; /* VH_SYMMETRY_* */
    uint32_t max_parts;          /* the core included; default 24 */
} vh_strategy;

/* Draws each weight from 0.5 to 1.5, and the symmetry as x_axis three times in four. */
VH_API void vh_strategy_init(vh_strategy *strategy, uint32_t size, uint64_t seed);

/* The same within the ranges of a playstyle: "raider", "fortress", "sniper" and so on. */
VH_API vh_status vh_strategy_init_playstyle(vh_strategy *strategy, uint32_t size, uint64_t seed,
                                            const char *playstyle);

/* From index 0 up; "" past the last. */
VH_API const char *vh_playstyle_name(uint32_t index);
VH_API const char *vh_playstyle_meaning(uint32_t index);
VH_API const char *vh_symmetry_name(uint32_t symmetry);

/* The main reason for a choice of part. */
enum {
    VH_MOTIVE_NONE = 0, /* nothing was chosen: the ship is full, or nothing on offer fits */
    VH_MOTIVE_SPEED = 1,
    VH_MOTIVE_DAMAGE = 2,
    VH_MOTIVE_RANGE = 3,
    VH_MOTIVE_DEFENCE = 4,
    VH_MOTIVE_SIZE = 5,
    VH_MOTIVE_SYMMETRY = 6,
    VH_MOTIVE_HANDLING = 7, /* it could not yet travel, or turn both ways */
    VH_MOTIVE_UNARMED = 8
};

typedef struct vh_build_step {
    /* Its first fields are a vh_placement. */
    vh_id part;
    int32_t x, y;
    uint32_t facing;
    uint32_t reserved;
    uint32_t offered; /* the part's index in the offer */
    uint32_t motive;  /* VH_MOTIVE_* */
    double score;
} vh_build_step;

/* The best next part, place and facing for a layout without flaws (see vh_layout_check()); the step
 * adds none. `offer` lists part ids, and may repeat them. It changes nothing in the world. */
VH_API vh_status vh_shipwright_choose(vh_world *world, const vh_strategy *strategy,
                                      uint32_t strategy_size, const vh_placement *layout,
                                      uint32_t count, uint32_t size, const vh_id *offer,
                                      uint32_t offer_count, vh_build_step *step,
                                      uint32_t step_size);

/* "handling", and "it could not yet travel or turn both ways"; "" for a value that is not listed.
 */
VH_API const char *vh_motive_name(uint32_t motive);
VH_API const char *vh_motive_text(uint32_t motive);

/* How a built ship builds under the order salvage. Until it is set, the ship uses a random
 * strategy. */
VH_API vh_status vh_ship_set_strategy(vh_world *world, vh_id ship, const vh_strategy *strategy,
                                      uint32_t size);
VH_API vh_status vh_ship_get_strategy(vh_world *world, vh_id ship, vh_strategy *strategy,
                                      uint32_t size);

/* What the ship's open VH_REQUEST_FIT_PART would add to its layout. */
VH_API vh_status vh_ship_get_build_step(vh_world *world, vh_id ship, vh_build_step *step,
                                        uint32_t size);

#ifdef __cplusplus
}
#endif
#endif
