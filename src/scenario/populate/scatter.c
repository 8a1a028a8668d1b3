/* Scattering fields of scrap. Each piece gets a random square of a lattice, and a random place
 * inside it, so no two overlap and none is compared with another. */
#include "scenario/populate/instance.h"
#include "scenario/read/number.h"

#include "shared/box.h"

#include <stdlib.h>

/* With so few of the squares taken, the lattice does not show. */
enum { SQUARES_A_PIECE = 4, SPARE_SQUARES = 16 };

typedef struct lattice {
    vh_vec3 centre;
    double pitch;
    int32_t half; /* squares on each side of the middle one */
    uint32_t side;
    uint32_t *squares; /* whether each is blocked; then the numbers of the free ones */
} lattice;

static vh_vec3 middle_of(const lattice *grid, uint32_t square)
{
    int32_t x = (int32_t)(square % grid->side), y = (int32_t)(square / grid->side);
    return vh_add_scaled(grid->centre, vh_vec(x - grid->half, y - grid->half, 0), grid->pitch);
}

/* Clamped to one column outside the lattice on either side. */
static int32_t column_at(const lattice *grid, double offset)
{
    double column = floor(offset / grid->pitch + 0.5) + grid->half;
    return (int32_t)vh_min(vh_max(column, -1), grid->side);
}

static void block(lattice *grid, vhr_sphere sphere, double piece_radius)
{
    vh_vec3 at = vh_sub(sphere.centre, grid->centre);
    if (fabs(at.z) >= sphere.radius + piece_radius)
        return;
    int32_t last_x = column_at(grid, at.x + sphere.radius), side = (int32_t)grid->side;
    int32_t last_y = column_at(grid, at.y + sphere.radius);
    for (int32_t y = column_at(grid, at.y - sphere.radius); y <= last_y; y++) {
        for (int32_t x = column_at(grid, at.x - sphere.radius); x <= last_x; x++) {
            double dx = vh_max(0, fabs((x - grid->half) * grid->pitch - at.x) - grid->pitch / 2);
            double dy = vh_max(0, fabs((y - grid->half) * grid->pitch - at.y) - grid->pitch / 2);
            if (x >= 0 && x < side && y >= 0 && y < side &&
                dx * dx + dy * dy < sphere.radius * sphere.radius)
                grid->squares[y * side + x] = 1;
        }
    }
}

static void block_box(lattice *grid, const vh_object_def *def, bool is_2d)
{
    vh_vec3 forward = {0, 0, 0};
    vh_sin_cos(vh_radians(fmod(def->heading, 360)), &forward.y, &forward.x);
    vh_box box = vh_box_at(def->position, forward, vh_vec(0, 0, 1), vh_box_half(def->size, is_2d));
    vh_vec3 at = vh_sub(box.centre, grid->centre), half = vh_box_bounds(&box, vh_length(box.half));
    int32_t last_x = column_at(grid, at.x + half.x), side = (int32_t)grid->side;
    int32_t last_y = column_at(grid, at.y + half.y);
    for (int32_t y = column_at(grid, at.y - half.y); y <= last_y; y++)
        for (int32_t x = column_at(grid, at.x - half.x); x <= last_x; x++)
            if (x >= 0 && x < side && y >= 0 && y < side &&
                vh_box_gap(&box, middle_of(grid, (uint32_t)(y * side + x))) <
                    grid->pitch * sqrt(0.5))
                grid->squares[y * side + x] = 1;
}

/* Lists the squares that lie inside the field and touch no body; returns their count. The pieces of
 * this field and of later ones have no place yet. */
static uint32_t list_free(const vh_scenario *scenario, uint32_t index, const vhr_sphere *spheres,
                          lattice *grid)
{
    const vhr_scrap_field *fields = scenario->scrap_fields.items, *field = &fields[index];
    for (uint32_t body = 0; body < scenario->objects.count + scenario->ship_count; body++) {
        if (index < scenario->scrap_fields.count && body == fields[index].pieces.first)
            body += fields[index++].pieces.count - 1;
        else if (body < scenario->objects.count && scenario->objects.items[body].def.size.x > 0)
            block_box(grid, &scenario->objects.items[body].def, scenario->header.dimensions == 2);
        else
            block(grid, spheres[body], field->radius);
    }
    uint32_t count = 0;
    double inside = vh_max(0, field->spread - grid->pitch * sqrt(0.5));
    for (uint32_t square = 0; square < grid->side * grid->side; square++)
        if (!grid->squares[square] &&
            vh_length(vh_sub(middle_of(grid, square), grid->centre)) <= inside)
            grid->squares[count++] = square;
    return count;
}

static void place_pieces(lattice *grid, uint32_t free_squares, vhr_sphere *pieces, uint32_t count,
                         uint64_t stream)
{
    for (vhr_sphere *piece = pieces; piece < pieces + count; piece++) {
        uint32_t pick = (uint32_t)(vh_random(&stream) * free_squares);
        double x = vh_random(&stream) - 0.5;
        double y = vh_random(&stream) - 0.5;
        piece->centre = vh_add_scaled(middle_of(grid, grid->squares[pick]), vh_vec(x, y, 0),
                                      grid->pitch - 2 * piece->radius);
        grid->squares[pick] = grid->squares[--free_squares];
    }
}

static bool scatter_field(vhr_instance *instance, uint32_t index, vhr_sphere *spheres)
{
    const vhr_scrap_field *field = &instance->scenario->scrap_fields.items[index];
    const vhr_object *first = &instance->scenario->objects.items[field->pieces.first];
    uint32_t count = field->pieces.count, free_squares = 0;
    double roomy = field->spread * sqrt(VH_PI / (SQUARES_A_PIECE * count + SPARE_SQUARES));
    lattice grid = {.centre = first->def.position, .pitch = vh_max(roomy, 2 * field->radius)};
    grid.half = (int32_t)(field->spread / grid.pitch);
    grid.side = 2 * (uint32_t)grid.half + 1;
    grid.squares = calloc((size_t)grid.side * grid.side, sizeof *grid.squares);
    if (!grid.squares)
        return VHR_NO_MEMORY(&instance->fault);
    free_squares = list_free(instance->scenario, index, spheres, &grid);
    if (free_squares >= count)
        place_pieces(&grid, free_squares, spheres + field->pieces.first, count,
                     vh_random_stream(instance->world_def.seed, VHR_SCATTER_STREAMS + index));
    free(grid.squares);
    return free_squares >= count ||
           VHR_MISTAKE(&instance->fault, first->place,
                       "a `spread` of %s has clear room for only %u of these %u pieces of scrap",
                       vhr_numeral_of(field->spread).text, (unsigned)free_squares, (unsigned)count);
}

bool vhr_scatter(vhr_instance *instance, vhr_sphere *spheres)
{
    for (uint32_t i = 0; i < instance->scenario->scrap_fields.count; i++)
        if (!scatter_field(instance, i, spheres))
            return false;
    return true;
}
