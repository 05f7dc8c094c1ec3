#define SPN_HOT
#include "general.h"

#include "effects.h"
#include "vertex.h"

enum { A, B, C, D };

void spn_general_shade_vertices(const spn_batch *batch, const spn_job *job, const spn_job *end)
{
    _Static_assert(SPN_CLUSTER_VERTICES <= 32, "each vertex has a bit of a word");
    const spn_face *faces = batch->list.faces;
    const uint32_t probe = batch->canvas.probe;
    uint32_t wanted = 0;
    for (; job != end; job++) {
        if (!spn_rows_meet(*job, probe))
            continue;
        const uint8_t *corner = faces[*job & SPN_JOB_FACE].corner;
        unsigned a = corner[A], b = corner[B], c = corner[C], d = corner[D];
        SPN_SETTLE(d); /* loads are quicker side by side */
        wanted |= 1u << a | 1u << b | 1u << c | 1u << d;
    }
    if (wanted)
        spn_shader_painter_of(batch)->shade_vertices(batch, wanted);
}

static void shade_vertices(const spn_batch *batch, uint32_t wanted)
{
    void (*const shade)(const spn_vertex *, spn_fixed *) = batch->surface->shader->vertex;
    const size_t count = batch->surface->varying_count;
    spn_fixed *varyings = batch->varyings;
    spn_vertex vertex;
    const spn_streams from = spn_streams_of(&vertex, batch);
    for (uint32_t index = batch->cluster->first_vertex; wanted;
         index++, wanted >>= 1, varyings += count) {
        if (wanted & 1) {
            spn_vertex_fetch(&vertex, from, index);
            shade(&vertex, varyings);
        }
    }
}

SPN_COLD SPN_OUT_OF_LINE const spn_fixed *
spn_general_varyings(const spn_batch *batch, unsigned face, unsigned index, spn_fixed *room)
{
    if (batch->varyings && !(batch->kind & SPN_PAINT_PAIRED))
        return batch->varyings + (size_t)index * batch->surface->varying_count;
    spn_vertex vertex;
    spn_corner_load(&vertex, batch, face, index);
    batch->surface->shader->vertex(&vertex, room);
    return room;
}

SPN_INLINE void find_corners(const spn_fixed *corners[4], spn_batch *batch, unsigned face)
{
    const spn_corners at = spn_corners_of(&batch->list.faces[face], batch->list.reversed);
    const unsigned indices[4] = {at.a, at.b, at.c, at.d};
    if (batch->varyings) {
        SPN_UNROLLED
        for (int k = A; k <= D; k++)
            corners[k] = batch->varyings + (size_t)indices[k] * (batch->plane_count - 1u);
        return;
    }
    for (int k = A; k <= D; k++) {
        const unsigned own = batch->list.faces[face].corner[batch->list.reversed ? -k & 3 : k];
        corners[k] = k != A && own == at.a
                         ? corners[A]
                         : spn_general_varyings(batch, face, own, batch->corner_varyings[k]);
    }
}

/* For any varying, a shift of half a pixel does not show. */
SPN_OUT_OF_LINE static bool twist_is_unseen(spn_patch *patch, const spn_surface *surface,
                                            const spn_fixed *a, const spn_fixed *b)
{
    const spn_side side = spn_first_side(patch);
    const spn_plane *plane = spn_planes_of(patch) + 1;
    const spn_plane *end = plane + surface->varying_count,
                    *after_uvs = plane + (surface->has_uvs ? 2 : 0);
    for (; plane != end; plane++, a++, b++) {
        const uint32_t size = spn_rough_abs(spn_twist_of(plane, side, spn_difference(*b, *a)));
        if ((plane < after_uvs || size >> surface->twist_bits) &&
            size > spn_rough_abs((int32_t)plane->per_x) + spn_rough_abs((int32_t)plane->per_y) + 2)
            return false;
    }
    return true;
}

/* Where a long multiply is slow, it is bulky too, and kept for the few changes that need it. */
SPN_OUT_OF_LINE static uint32_t weigh_wide(int32_t first, int32_t first_weight, int32_t second,
                                           int32_t second_weight)
{
    return spn_weigh(first, first_weight, second, second_weight, true);
}

SPN_INLINE spn_plane plane_for(const spn_weights *weights, uint32_t narrow_limit, int32_t first,
                               int32_t second)
{
    if (!SPN_MUL64_IS_SLOW || spn_rough_abs(first) + spn_rough_abs(second) < narrow_limit)
        return spn_plane_for(weights, first, second, !SPN_MUL64_IS_SLOW);
    return (spn_plane){weigh_wide(first, weights->a_to_c.value, second, weights->d_to_b.value),
                       weigh_wide(first, weights->a_to_c.per_x, second, weights->d_to_b.per_x),
                       weigh_wide(first, weights->a_to_c.per_y, second, weights->d_to_b.per_y)};
}

static bool set_planes(spn_patch *patch, spn_batch *batch, unsigned face,
                       const spn_weights *weights, int rows_down)
{
    const spn_fixed *corners[4];
    find_corners(corners, batch, face);
    const uint32_t limit = SPN_MUL64_IS_SLOW ? spn_narrow_limit(weights) : 0;
    const spn_fixed *a = corners[A], *b = corners[B], *c = corners[C], *d = corners[D];
    for (spn_plane *plane = spn_planes_of(patch) + 1, *end = plane + batch->surface->varying_count;
         plane != end; plane++) {
        SPN_END_OF_STAGE(weights); /* they load no quicker from the stack */
        const spn_fixed at_a = *a++, at_b = *b++, at_c = *c++, at_d = *d++;
        const uint32_t middle = (uint32_t)at_a + (uint32_t)(spn_difference(at_b, at_a) >> 1);
        const spn_plane own =
            plane_for(weights, limit, spn_difference(at_c, at_a), spn_difference(at_b, at_d));
        plane->value = middle + own.value + own.per_y * (uint32_t)rows_down;
        plane->per_x = own.per_x;
        plane->per_y = own.per_y;
    }
    return corners[B] == corners[A] || corners[D] == corners[A] ||
           twist_is_unseen(patch, batch->surface, corners[A], corners[B]);
}

SPN_OUT_OF_LINE void spn_fill_after_mipmaps(spn_queue *queue)
{
    const spn_dither *dither = queue->material->dither;
    const spn_shader *shader = spn_batch_of(queue)->surface->shader;
    dither ? dither->fill(queue) : shader->fill(queue);
}

SPN_OUT_OF_LINE void spn_fill_after_blend(spn_queue *queue)
{
    const spn_texture *texture = queue->material->texture;
    if (texture && texture->filter && texture->filter->fill)
        texture->filter->fill(queue);
    else
        spn_fill_after_mipmaps(queue);
}

void spn_fill_general(const spn_canvas *canvas)
{
    spn_queue *queue = &spn_own_batch(&canvas->queue)->canvas.queue;
    if (queue->material->blend)
        queue->material->blend->fill(queue);
    else
        spn_fill_after_blend(queue);
}

const spn_shader_painter spn_general_painter = {
    {SPN_PAINT_GENERAL, spn_queue_general, spn_queue_polygon, spn_fill_general, NULL},
    shade_vertices,
    set_planes};

SPN_INLINE spn_pixel colour_pixel(const void *context, const spn_patch *patch,
                                  const uint32_t *words)
{
    (void)context, (void)patch;
    return spn_pixel_from((spn_fixed)words[1], (spn_fixed)words[2], (spn_fixed)words[3]);
}

void spn_fill_colours(const spn_queue *queue)
{
    spn_fill_queue(queue, NULL, (spn_span_style){colour_pixel, 4});
}
