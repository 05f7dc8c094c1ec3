#define SPN_HOT
#include "queue.h"

#include "paired.h"
#include "ramp.h"

SPN_COLD void spn_begin_surface(spn_batch *batch, const spn_surface *surface)
{
    spn_canvas *canvas = &batch->canvas;
    const uint8_t kind = surface->painter->kind;
    batch->surface = surface;
    batch->kind = kind;
    batch->face_normals = batch->second_normals = NULL;
    batch->varyings = kind & SPN_PAINT_COLOURED ? (spn_fixed *)batch->reds_and_blues : NULL;
    batch->list.reversed = surface->back != surface->placement.normals.mirrored;
    batch->plane_count = kind & SPN_PAINT_PAIRED     ? 2 + SPN_STORED_PAIRS
                         : kind & SPN_PAINT_GENERAL  ? 1 + surface->varying_count
                         : kind & SPN_PAINT_COLOURED ? 3
                         : kind & SPN_PAINT_TEXTURED ? 2
                                                     : 1;
    canvas->plain_rows =
        batch->list.reversed ? SPN_NO_ROWS : spn_rows_from(canvas->top, canvas->bottom);
    canvas->queue.material = surface->material;
    canvas->queue.top = canvas->top;
    canvas->queue.left = canvas->left;
    const uintptr_t beside = (uintptr_t)(canvas->left + 16) * sizeof(uint16_t);
    canvas->origins[0] = (uintptr_t)canvas->queue.colours -
                         (uintptr_t)(canvas->top * canvas->queue.colour_stride) - beside;
    canvas->origins[1] = (uintptr_t)canvas->queue.depths -
                         (uintptr_t)(canvas->top * canvas->queue.depth_stride) - beside;
    canvas->queue.end = canvas->queue.first;
    /* The queue's memory ends where the spans begin. A creased face takes two patches. */
    const size_t most_bytes =
        (sizeof(spn_patch) + batch->plane_count * sizeof(spn_plane) + sizeof(spn_span)) << !kind;
    canvas->queue_limit = (spn_patch *)(void *)((char *)canvas->spans - most_bytes);

    canvas->brush.ramp = NULL;
    if (kind & (SPN_PAINT_GENERAL | SPN_PAINT_COLOURED))
        batch->ramp_owner = NULL;
    if (kind & SPN_PAINT_TEXTURED) {
        canvas->brush = spn_brush_of(surface->material->texture);
    } else if (kind & SPN_PAINT_SMOOTH) {
        spn_prepare_ramp(batch);
        canvas->brush.ramp = batch->ramp;
    }
}

void spn_flush(spn_batch *batch)
{
    spn_canvas *canvas = &batch->canvas;
    if (canvas->queue.end != canvas->queue.first)
        batch->surface->painter->fill(canvas);
    canvas->queue.end = canvas->queue.first;
}
