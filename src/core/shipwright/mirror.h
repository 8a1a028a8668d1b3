/* Symmetry: what a ship owes to its mirrors, and what a new part would pay or add. */
#ifndef VH_SHIPWRIGHT_MIRROR_H
#define VH_SHIPWRIGHT_MIRROR_H

#include "core/shipwright/site.h"

typedef struct vh_mirrors {
    const vh_layout *layout;
    uint32_t symmetry;
    uint32_t debt_count;
    uint32_t room;                /* for parts, after the next one and those that are owed */
    uint32_t debts[VH_MAX_PARTS]; /* the catalogue index of each part that is owed */
} vh_mirrors;

/* Also fills the site's layers VH_SITE_OWED and VH_SITE_PROMISED. */
void vh_find_debts(vh_mirrors *mirrors, vh_site *site, const vh_layout *layout,
                   const vh_strategy *strategy);
uint32_t vh_debts_of_kind(const vh_mirrors *mirrors, uint32_t kind);

/* 1 for a part that pays a debt, about 0 for one that is its own image or can get one, and less for
 * one that spoils the symmetry. `counterparts` more of it are on offer and not yet spoken for. */
double vh_mirror_merit(const vh_mirrors *mirrors, const vh_site *site,
                       const vh_positioned_part *placed, uint32_t counterparts);

#endif
