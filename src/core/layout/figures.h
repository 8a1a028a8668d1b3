/* The figures of a layout: mass, size, firepower and handling. */
#ifndef VH_LAYOUT_FIGURES_H
#define VH_LAYOUT_FIGURES_H

#include "core/layout/drive.h"

/* Only the mass, hull, cells, centre, inertia and radius. */
vh_layout_figures vh_weigh_layout(const vh_layout *layout);

/* All the figures. It also lists the thrusters, for which there must be room. */
vh_layout_figures vh_measure_layout(const vh_layout *layout, vh_thruster *thrusters,
                                    vh_drive *drive);

#endif
