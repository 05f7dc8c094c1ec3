/* The fast painter for a ramped texture of bytes under lights of several hues, or vertex colours.
 */
#ifndef SPN_SHADE_COLOURED_H
#define SPN_SHADE_COLOURED_H

#include "general.h"

extern const spn_shader_painter spn_coloured_painter;

#endif
