/* Finds the flaws of a layout: overlaps, loose parts, and parts in a line of fire or an exhaust. */
#include "core/layout/layout.h"

/* The cells that must stay empty beyond one face. */
static vh_cells lane_from(vh_cells own, uint32_t facing, int32_t length)
{
    if (facing % 180 == 0)
        return facing == 0 ? (vh_cells){own.end_x, own.y, own.end_x + length, own.end_y}
                           : (vh_cells){own.x - length, own.y, own.x, own.end_y};
    return facing == 90 ? (vh_cells){own.x, own.end_y, own.end_x, own.end_y + length}
                        : (vh_cells){own.x, own.y - length, own.end_x, own.y};
}

static vh_cells cells_at(const vh_layout *layout, uint32_t index)
{
    return vh_cells_of(vh_part_at(layout, index), &layout->at[index]);
}

static void note(vh_part_flaw *flaw, uint32_t kind, uint32_t other)
{
    if (!flaw->kind)
        *flaw = (vh_part_flaw){(uint16_t)kind, (uint16_t)other};
}

static void find_clashes(const vh_layout *layout, uint32_t index, vh_part_flaw *flaws)
{
    uint32_t role = vh_part_at(layout, index)->role, facing = layout->at[index].facing;
    vh_cells own = cells_at(layout, index);
    vh_cells lane = role == VH_ROLE_WEAPON
                        ? lane_from(own, facing, VH_ALL_THE_WAY)
                        : lane_from(own, (facing + 180) % 360, VH_EXHAUST_LENGTH);
    for (uint32_t other = 0; other < layout->count; other++) {
        vh_cells theirs = cells_at(layout, other);
        if (vh_cells_meet(own, theirs)) {
            if (other > index)
                note(&flaws[other], VH_FLAW_OVERLAP, index);
        } else if ((role == VH_ROLE_WEAPON || role == VH_ROLE_ENGINE) &&
                   vh_cells_meet(lane, theirs)) {
            note(&flaws[other],
                 role == VH_ROLE_WEAPON ? VH_FLAW_IN_LINE_OF_FIRE : VH_FLAW_IN_EXHAUST, index);
        }
    }
}

/* A flood fill from the core. The parts that it has reached gather at the front of the list. */
static void find_loose(const vh_layout *layout, vh_part_flaw *flaws)
{
    uint16_t list[VH_MAX_PARTS];
    uint32_t joined = 1;
    for (uint32_t i = 0; i < layout->count; i++)
        list[i] = (uint16_t)i;
    for (uint32_t next = 0; next < joined && joined < layout->count; next++) {
        vh_cells own = cells_at(layout, list[next]);
        for (uint32_t i = joined; i < layout->count; i++) {
            uint16_t candidate = list[i];
            if (vh_cells_touch(own, cells_at(layout, candidate))) {
                list[i] = list[joined];
                list[joined++] = candidate;
            }
        }
    }
    for (uint32_t i = joined; i < layout->count; i++)
        note(&flaws[list[i]], VH_FLAW_LOOSE, 0);
}

uint32_t vh_find_flaws(const vh_layout *layout, vh_part_flaw flaws[VH_MAX_PARTS])
{
    uint32_t weapons = 0, found = 0;
    for (uint32_t i = 0; i < layout->count; i++) {
        uint32_t role = vh_part_at(layout, i)->role;
        flaws[i] = (vh_part_flaw){0, 0};
        if (i == 0 && (role != VH_ROLE_CORE || layout->at[0].x != 0 || layout->at[0].y != 0))
            note(&flaws[i], VH_FLAW_NO_CORE, 0);
        else if (i > 0 && role == VH_ROLE_CORE && !flaws[0].kind)
            note(&flaws[i], VH_FLAW_SECOND_CORE, 0);
        else if (role == VH_ROLE_WEAPON && ++weapons > VH_MAX_HARDPOINTS)
            note(&flaws[i], VH_FLAW_TOO_MANY_WEAPONS, 0);
    }
    for (uint32_t i = 0; i < layout->count; i++)
        find_clashes(layout, i, flaws);
    find_loose(layout, flaws);
    for (uint32_t i = 0; i < layout->count; i++)
        found += flaws[i].kind != 0;
    return found;
}
