/* The fast painter for a ramped texture of bytes under directional lights of any colours.
 */
#ifndef SPN_SHADE_COLOURED_H
#define SPN_SHADE_COLOURED_H

#include "general.h"

extern const spn_shader_painter spn_coloured_painter;

/* Whether one plane will do for a quad's red and blue, given their change from a to b, and that way
 * in sub-pixels. */
bool spn_red_and_blue_are_level(const spn_plane *plane, uint32_t a_to_b, int32_t x_to_b,
                                int32_t y_to_b);

#endif
