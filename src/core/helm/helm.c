/* Runs the helm for a batch of ships: each one's flight model, and then the turn that all share. */
#include "core/helm/helm.h"

#include "core/helm/built.h"
#include "core/helm/forced.h"
#include "core/helm/inertial.h"
#include "core/helm/naval.h"
#include "core/helm/turn.h"

static bool is_built(const vh_ship *ship)
{
    return ship->self->flags & VH_IS_BUILT;
}

/* First the engines, which may need the bow; then the turn. */
void vh_work_helms(const vh_ship *ships, vh_course *courses, uint32_t count)
{
    vh_helm_input all[VH_BATCH], inertial[VH_BATCH], *built[VH_BATCH];
    uint32_t all_count = 0, inertial_count = 0, built_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const vh_ship *ship = &ships[i];
        if (!vh_has_helm(ship))
            continue;
        vh_helm_input helm = {ship, &courses[i], ship->handling->turn_rate};
        ship->steering->velocity = courses[i].velocity;
        if (is_built(ship)) {
            vh_level_course(ship, &courses[i]);
            built[built_count++] = &all[all_count];
        }
        if (ship->handling->is_naval)
            vh_drive_naval(ship, helm.course);
        else if (ship->forces)
            vh_drive_forced(ship, helm.course);
        else
            inertial[inertial_count++] = helm;
        all[all_count++] = helm;
    }
    if (all_count == 0)
        return;
    bool has_avx2 = ships->world->has_avx2;
    VH_DISPATCH(has_avx2, vh_drive_inertial)(inertial, inertial_count);
    for (uint32_t i = 0; i < built_count; i++) {
        vh_brake_built(built[i]->ship, built[i]->course);
        built[i]->turn_rate = vh_built_turn_rate(built[i]->ship, built[i]->course);
    }
    VH_DISPATCH(has_avx2, vh_turn)(all, all_count);
    for (uint32_t i = 0; i < built_count; i++)
        built[i]->ship->steering->effect = vh_effect_to_ask(built[i]->ship);
}
