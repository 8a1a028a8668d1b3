/* Draws the outline that a strategy builds toward: one of a few hull forms, varied by the seed. */
#include "core/shipwright/outline.h"

#include "voidhelm/maths.h"

/* The number of this module's random stream, among those of a strategy's seed. */
enum { OUTLINE_STREAM = 1 };

/* Chance adds up to this to a form's appeal of 0 to 1, so that like strategies differ in form. */
static const double FORM_NOISE = 0.4;

/* For variety, the form's length is scaled at random within the first range, and each corner within
 * the second. */
static const double LEAST_SLIMNESS = 0.9, MOST_SLIMNESS = 1.3, LEAST_JITTER = 0.85,
                    MOST_JITTER = 1.15;

typedef struct hull_form {
    double corners[VH_OUTLINE_CORNERS][2]; /* of one half; it is star-shaped about the core */
    double speed, damage, range, defence;  /* its appeal to each weight of a strategy */
} hull_form;

static const hull_form FORMS[] = {
    /* A dart. */
    {{{6, 0}, {3, 1}, {0, 2}, {-3, 3.6}, {-2.6, 1}, {-2.6, 0}}, 0.7, 0.3, 0, 0},
    /* Swept wings on a slim body. */
    {{{6, 0}, {1.5, 1.2}, {-2.5, 5}, {-3.5, 4.6}, {-1.8, 1.2}, {-3.5, 0}}, 1, 0, 0, 0},
    /* A needle. */
    {{{8, 0}, {5, 1}, {0, 1.4}, {-3, 2.4}, {-4.5, 2}, {-4.5, 0}}, 0, 0, 1, 0},
    /* A cross, with a long tail. */
    {{{5.5, 0}, {1.4, 1.3}, {0.6, 4.5}, {-1.2, 4.5}, {-1.6, 1.4}, {-6, 0}}, 0.2, 0.3, 0.5, 0},
    /* A slab with a blunt bow. */
    {{{5, 0}, {3.5, 1.6}, {1, 2.5}, {-2, 2.6}, {-4, 2}, {-4, 0}}, 0, 0, 0, 1},
    /* A hammerhead. */
    {{{4, 0}, {3, 3.5}, {1.4, 3.5}, {0.6, 1.4}, {-5, 1.6}, {-5.5, 0}}, 0, 0.6, 0, 0.4},
    /* Pods that reach forward. */
    {{{5, 0}, {1.2, 1.2}, {2.5, 4}, {-2, 3.8}, {-1.8, 1.4}, {-4, 0}}, 0, 1, 0, 0},
};

static const hull_form *pick_form(const vh_strategy *strategy, uint64_t *stream)
{
    double sum = strategy->speed + strategy->damage + strategy->range + strategy->defence;
    const hull_form *best = FORMS;
    double most = 0;
    for (const hull_form *form = FORMS; form < FORMS + sizeof FORMS / sizeof *FORMS; form++) {
        double appeal = form->speed * strategy->speed + form->damage * strategy->damage +
                        form->range * strategy->range + form->defence * strategy->defence;
        appeal = (sum > 0 ? appeal / sum : 0) + FORM_NOISE * vh_random(stream);
        if (appeal > most) {
            most = appeal;
            best = form;
        }
    }
    return best;
}

/* The keel lies in the plane of symmetry, or the ship could not be both pointed and symmetric. */
static vh_vec3 keel_of(const vh_strategy *strategy)
{
    const double *liking = strategy->direction;
    if (strategy->preferred_symmetry == VH_SYMMETRY_Y_AXIS)
        return vh_vec(0, liking[VH_DIRECTION_PORT] >= liking[VH_DIRECTION_STARBOARD] ? 1 : -1, 0);
    if (strategy->preferred_symmetry == VH_SYMMETRY_BEND)
        return vh_vec(sqrt(0.5), sqrt(0.5), 0);
    return vh_vec(1, 0, 0);
}

static double area_of(const vh_outline *outline)
{
    double area = 0;
    for (int i = 1; i < VH_OUTLINE_CORNERS; i++)
        area += vh_cross(outline->corners[i - 1], outline->corners[i]).z;
    return area;
}

vh_outline vh_draw_outline(const vh_strategy *strategy, double cells)
{
    uint64_t stream = vh_random_stream(strategy->seed, OUTLINE_STREAM);
    const hull_form *form = pick_form(strategy, &stream);
    vh_outline outline = {.keel = keel_of(strategy),
                          .radius = sqrt(cells / VH_PI),
                          .is_double_ended = strategy->preferred_symmetry == VH_SYMMETRY_BOTH_AXIS};
    double slimness = vh_lerp(LEAST_SLIMNESS, MOST_SLIMNESS, vh_random(&stream));
    for (int i = 0; i < VH_OUTLINE_CORNERS; i++)
        outline.corners[i] =
            vh_scale(vh_vec(form->corners[i][0] * slimness, form->corners[i][1], 0),
                     vh_lerp(LEAST_JITTER, MOST_JITTER, vh_random(&stream)));
    double scale = sqrt(cells / area_of(&outline));
    for (int i = 0; i < VH_OUTLINE_CORNERS; i++)
        outline.corners[i] = vh_scale(outline.corners[i], scale);

    const double *liking = strategy->direction;
    double mean = (liking[0] + liking[1] + liking[2] + liking[3]) / 4;
    for (int side = 0; side < 4; side++)
        outline.stretch[side] = mean > 0 ? 0.5 + 0.5 * liking[side] / mean : 1;
    return outline;
}

double vh_remoteness(const vh_outline *outline, double x, double y)
{
    vh_vec3 place =
        vh_vec(x / outline->stretch[x > 0 ? VH_DIRECTION_FORE : VH_DIRECTION_AFT],
               y / outline->stretch[y > 0 ? VH_DIRECTION_PORT : VH_DIRECTION_STARBOARD], 0);
    double along = vh_dot(place, outline->keel);
    place = vh_vec(outline->is_double_ended ? fabs(along) : along,
                   fabs(vh_cross(outline->keel, place).z), 0);
    const vh_vec3 *corner = outline->corners + 1;
    while (corner < outline->corners + VH_OUTLINE_CORNERS - 1 && vh_cross(*corner, place).z > 0)
        corner++;
    return vh_cross(place, vh_sub(corner[0], corner[-1])).z / vh_cross(corner[-1], corner[0]).z;
}
