/* Symmetry: which mirror images a ship still lacks, and whether a new part fills one or adds
 * more. */
#ifndef VH_SHIPWRIGHT_MIRROR_H
#define VH_SHIPWRIGHT_MIRROR_H

#include "core/shipwright/site.h"

typedef struct vh_mirrors {
    const vh_layout *layout;
    uint32_t symmetry;
    uint32_t missing_count;
    uint32_t room;                  /* for parts, after the next one and the missing images */
    uint32_t missing[VH_MAX_PARTS]; /* the catalogue index of each missing image */
} vh_mirrors;

/* Also fills the site's layers VH_SITE_IMAGE and VH_SITE_RESERVED. */
void vh_find_missing_images(vh_mirrors *mirrors, vh_site *site, const vh_layout *layout,
                            const vh_strategy *strategy);
uint32_t vh_missing_of_kind(const vh_mirrors *mirrors, uint32_t kind);

/* 1 for a part that fills a missing image, about 0 for one that is its own image or can get one,
 * and less for one that spoils the symmetry. `counterparts` more of its kind are on offer and not
 * needed for other images. */
double vh_mirror_merit(const vh_mirrors *mirrors, const vh_site *site,
                       const vh_positioned_part *placed, uint32_t counterparts);

#endif
