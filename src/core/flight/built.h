/* The handling of a built class, as it follows from the layout. */
#ifndef VH_FLIGHT_BUILT_H
#define VH_FLIGHT_BUILT_H

#include "core/world/built.h"

/* Sets the class's mass, size, handling and `build`, but none of its pool slices. The thrusters are
 * listed in the frame of the layout, and there must be room for them. */
vh_layout_figures vh_derive_built_class(const vh_layout *layout, vh_thruster *thrusters,
                                        vh_class *ship_class);

#endif
