/* Setting faces up for their painter. Patches are queued and painted many at a time, so that
 * neither the set-up nor the pixel loop has to share its registers with the other. */
#ifndef SPN_SHADE_QUEUE_H
#define SPN_SHADE_QUEUE_H

#include "batch.h"
#include "general.h"

/* Everything drawn between these two belongs to the surface. */
void spn_begin_surface(spn_batch *batch, const spn_surface *surface);
void spn_flush(spn_batch *batch);

SPN_INLINE spn_brush spn_brush_of(const spn_texture *texture)
{
    return (spn_brush){texture->ramp, texture->texels, 32u - texture->height_log2,
                       16u - texture->width_log2, texture->palette_size * sizeof *texture->ramp};
}

/* small.c */
spn_queue_function spn_queue_flat, spn_queue_smooth, spn_queue_flat_textured,
    spn_queue_smooth_textured, spn_queue_general;

SPN_INLINE uint32_t spn_pack_depth_and_shade(uint32_t depth, int32_t shade)
{
    return spn_clear_low(depth, 12) + (uint32_t)shade;
}

/* large.c. The first serves every painter that packs no two varyings together. */
spn_polygon_function spn_queue_polygon, spn_queue_flat_textured_polygon,
    spn_queue_smooth_textured_polygon, spn_queue_coloured_polygon;

#endif
