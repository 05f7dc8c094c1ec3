/* The band being drawn, and the queue of patches that wait to be painted on it. */
#ifndef SPN_RASTER_CANVAS_H
#define SPN_RASTER_CANVAS_H

#include <spanlet/span.h>

#include "../geometry/screen.h"

/* What the fast painters need of a surface. */
typedef struct {
    const uint16_t *ramp;
    const void *texels;
    uint32_t v_shift, u_shift; /* 32 - height_log2, and 16 - width_log2 */
    uint32_t ramp_stride;      /* in bytes */
} spn_brush;

typedef struct spn_canvas {
    spn_queue queue; /* first, so that a shader's `fill` can find the rest */
    spn_brush brush;
    spn_span *spans;              /* one a row, for the face being painted */
    int top, bottom, left, right; /* in the guard band */
    uint32_t probe;               /* see spn_rows_meet() */
    uintptr_t origins[2]; /* where the colour and the depth of the guard band's (-16, 0) would be */
    spn_patch *queue_limit; /* no patch may start past this */
    spn_rows plain_rows;    /* a face within these needs no cutting or reversing */
} spn_canvas;

/* More flags of a patch. */
#define SPN_PATCH_CUT 2     /* the face has rows outside the band */
#define SPN_PATCH_TRIM 0x80 /* or columns */

/* No span has more pixels, but for those of the flat, textured painter. */
#define SPN_NARROW_SPAN 97

/* Room to set up any one patch. */
#define SPN_LEAST_QUEUE (sizeof(spn_patch) + (1 + SPN_MAX_VARYINGS) * sizeof(spn_plane) + 8)

/* Moves a plane's origin by whole pixels. That is exact, so every band sees the same plane. */
SPN_INLINE void spn_plane_shift(spn_plane *plane, int columns, int rows)
{
    plane->value += plane->per_x * (uint32_t)columns + plane->per_y * (uint32_t)rows;
}

#endif
