/* A band is drawn in layers. Only solid surfaces are planned; the other layers are reached through
 * pointers, so that a program links just those that it names. */
#ifndef SPN_PASS_LAYERS_H
#define SPN_PASS_LAYERS_H

#include <spanlet/shader.h>

/* In the order of drawing. Occluders are the clusters of solid surfaces that are drawn ahead of the
 * rest, because they are likely to hide those of other objects. */
enum { SPN_OCCLUDERS = 1, SPN_SOLIDS = 2, SPN_LINES = 4, SPN_BLENDED = 8, SPN_OVERLAYS = 16 };

/* How a surface is drawn. A shader's `choose` or a shape's `take` may replace the default. */
typedef struct {
    uint8_t layers; /* at most one after SPN_SOLIDS */
    /* Draws the band's part of pass->surface, in that other layer. */
    void (*draw)(spn_pass *pass, const spn_draw *draw);
} spn_drawer;

static inline bool spn_is_only_solid(const spn_drawer *drawer)
{
    return !drawer->draw;
}

/* For a shader's `choose`: the surface is to be drawn after all that is opaque, from far to near.
 */
void spn_draw_blended(spn_surface *surface);

#endif
