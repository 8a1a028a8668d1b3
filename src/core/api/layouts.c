/* Reads a caller's layout, and has the calls that check and measure one without giving it to a
 * class. */
#include "core/api/layouts.h"

#include "core/base/text.h"
#include "core/layout/figures.h"

static bool check_placement(vh_check *check, const vh_placement *placed)
{
    return vh_check_id(check, "part", placed->part, VH_ID_PART) &&
           vh_check_range(check, "x", placed->x, -VH_FURTHEST_CELL, VH_FURTHEST_CELL) &&
           vh_check_range(check, "y", placed->y, -VH_FURTHEST_CELL, VH_FURTHEST_CELL) &&
           ((placed->facing < 360 && placed->facing % 90 == 0) ||
            vh_fail(check, VH_ERROR_ARGUMENT, "facing is %u, not 0, 90, 180 or 270",
                    (unsigned)placed->facing));
}

bool vh_read_layout(vh_check *check, const vh_placement *given, uint32_t count, uint32_t size,
                    vh_layout_draft *draft)
{
    if (!vh_check_array(check, given, count, size) ||
        !vh_check_room(check, count, VH_MAX_PARTS, "parts"))
        return false;
    if (count == 0)
        return vh_fail(check, VH_ERROR_ARGUMENT, "it is empty: it needs at least a core");
    for (check->entry = 0; check->entry < count; check->entry++) {
        vh_placement *placed = &draft->placements[check->entry];
        *placed = (vh_placement){.part = 0};
        VH_READ_ENTRY(*placed, given, check->entry, size);
        placed->reserved = 0;
        if (!check_placement(check, placed))
            return false;
    }
    check->entry = VH_NO_INDEX;
    draft->layout =
        (vh_layout){check->world->parts.at, draft->placements, count, check->world->def.cell_size};
    return true;
}

static void write_part(const vh_world *world, const vh_layout *layout, uint32_t index,
                       vh_text *text)
{
    const vh_part *part = vh_part_at(layout, index);
    vh_write(text, "the ");
    vh_write(text, part->name.count ? vh_text_of(world, part->name) : vh_role_name(part->role));
    vh_write(text, " at [");
    vh_write_number(text, layout->at[index].x);
    vh_write(text, ", ");
    vh_write_number(text, layout->at[index].y);
    vh_write_char(text, ']');
}

static vh_flaw describe(const vh_world *world, const vh_layout *layout, uint32_t index,
                        vh_part_flaw found)
{
    static const char *const WORDS[] = {
        [VH_FLAW_NO_CORE] = " comes first, but that must be a core at [0, 0]",
        [VH_FLAW_SECOND_CORE] = " is a second core",
        [VH_FLAW_OVERLAP] = " overlaps ",
        [VH_FLAW_LOOSE] = " is not joined to the core edge to edge",
        [VH_FLAW_IN_LINE_OF_FIRE] = " is in the line of fire of ",
        [VH_FLAW_IN_EXHAUST] = " is in the exhaust of ",
        [VH_FLAW_TOO_MANY_WEAPONS] = " is over the limit of 64 weapons"};
    vh_flaw flaw = {.kind = found.kind, .part = index, .other = found.other};
    vh_text text = {flaw.text, sizeof flaw.text, 0};
    write_part(world, layout, index, &text);
    vh_write(&text, WORDS[found.kind]);
    if (found.kind == VH_FLAW_OVERLAP || found.kind == VH_FLAW_IN_LINE_OF_FIRE ||
        found.kind == VH_FLAW_IN_EXHAUST)
        write_part(world, layout, found.other, &text);
    vh_end_text(&text);
    return flaw;
}

bool vh_check_sound(vh_check *check, const vh_layout *layout)
{
    vh_part_flaw flaws[VH_MAX_PARTS];
    if (vh_find_flaws(layout, flaws) == 0)
        return true;
    uint32_t first = 0;
    while (first + 1 < layout->count && !flaws[first].kind)
        first++;
    vh_flaw flaw = describe(check->world, layout, first, flaws[first]);
    return vh_fail(check, VH_ERROR_ARGUMENT, "%s", flaw.text);
}

vh_status vh_layout_check(vh_world *world, const vh_placement *layout, uint32_t count,
                          uint32_t size, vh_flaw *flaws, uint32_t capacity, uint32_t flaw_size,
                          uint32_t *flaw_count)
{
    vh_check check = vh_checking(world, "layout");
    vh_layout_draft draft;
    if (!vh_check_list(&check, flaws, flaw_size, flaw_count) ||
        !vh_read_layout(&check, layout, count, size, &draft))
        return check.status;
    vh_part_flaw found[VH_MAX_PARTS];
    *flaw_count = vh_find_flaws(&draft.layout, found);
    for (uint32_t i = 0, listed = 0; flaws && i < count && listed < capacity; i++) {
        if (found[i].kind) {
            vh_flaw flaw = describe(world, &draft.layout, i, found[i]);
            VH_WRITE_ENTRY(flaws, listed, flaw_size, flaw);
            listed++;
        }
    }
    return vh_finish_list(&check, flaws, capacity, *flaw_count);
}

vh_status vh_layout_measure(vh_world *world, const vh_placement *layout, uint32_t count,
                            uint32_t size, vh_layout_figures *figures, uint32_t figures_size)
{
    vh_check check = vh_checking(world, "layout");
    vh_layout_draft draft;
    if (!vh_check_struct(&check, figures, figures_size) ||
        !vh_read_layout(&check, layout, count, size, &draft))
        return check.status;
    if (!VH_RESERVE(&world->allocator, world->thrusters, vh_count_thrusters(&draft.layout)))
        return vh_refuse_memory(world);
    vh_drive drive;
    vh_layout_figures whole = vh_measure_layout(&draft.layout, world->thrusters.at, &drive);
    vh_copy_out(figures, figures_size, &whole, sizeof whole);
    return VH_OK;
}
