#include "facets.h"

#include "../raster/edges.h"
#include "ramp.h"

/* Keeps the plane of depth, and drops a corner by repeating the first in its place. Returns the
 * patch again if that leaves it no rows. */
SPN_OUT_OF_LINE static spn_patch *drop_corner(spn_patch *patch, int corner)
{
    uint32_t *at = patch->corners;
    at[corner] = at[0];
    const spn_extremes box = spn_extremes_of(at[0], at[1], at[2], at[3]);
    const int top = spn_max(box.high.least >> SPN_SUBPIXEL_BITS, patch->top),
              bottom = spn_min(box.high.most >> SPN_SUBPIXEL_BITS, patch->bottom);
    spn_plane_shift(spn_planes_of(patch), 0, top - patch->top);
    patch->top = (int16_t)top;
    patch->bottom = (int16_t)bottom;
    return top < bottom ? spn_patch_after(patch, 1, 1) : patch;
}

SPN_OUT_OF_LINE static void copy_patch(spn_patch *to, const spn_patch *from)
{
    typedef struct SPN_MAY_ALIAS {
        spn_patch head;
        spn_plane depth;
    } whole;
    *(whole *)(void *)to = *(const whole *)(const void *)from;
}

spn_patch *spn_crease(spn_patch *patch, const spn_batch *batch, uint32_t second_paint)
{
    spn_patch *second = spn_patch_after(patch, 1, 1);
    if (second_paint == patch->paint)
        return second;
    copy_patch(second, patch);
    second->paint = second_paint;
    const int last = batch->list.reversed ? 1 : 3;
    patch = drop_corner(patch, last);
    if (patch != second)
        copy_patch(patch, second);
    return drop_corner(patch, 4 - last);
}

spn_patch *spn_paint_facets(spn_patch *patch, spn_batch *batch, unsigned face)
{
    const spn_normal *normals = batch->face_normals;
    patch->paint = spn_face_paint(batch, face);
    if (batch->second_normals == normals)
        return spn_patch_after(patch, 1, 1);
    batch->face_normals = batch->second_normals;
    const uint32_t second_paint = spn_face_paint(batch, face);
    batch->face_normals = normals;
    return spn_crease(patch, batch, second_paint);
}
