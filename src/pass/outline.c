#include "outline.h"

#include "../shade/general.h"
#include "../shade/vertex.h"

/* Vertex `index` of the cluster, in clip space. */
SPN_OUT_OF_LINE static void find_point(spn_clip_point *point, const spn_batch *batch,
                                       unsigned index)
{
    const spn_point *stored =
        batch->surface->mesh->positions + batch->cluster->first_vertex + index;
    int32_t x = stored->x, y = stored->y, z = stored->z;
    if (batch->surface->shader->move) {
        spn_vertex vertex;
        spn_vertex_load(&vertex, batch, index);
        x = vertex.point[0], y = vertex.point[1], z = vertex.point[2];
    }
    *point = spn_to_clip(&batch->surface->placement, x, y, z);
}

/* Most faces that need clipping pass by the eye, wholly to one side of the window. This gives a bit
 * for each side that a point is beyond, by more than rounding can undo. */
SPN_INLINE unsigned sides_beyond(const spn_batch *batch, const spn_clip_point *point)
{
    const int32_t w = spn_w_at(&batch->surface->placement, point->distance) >> 10;
    const int32_t x = point->x >> 1, slack = 1024;
    return (unsigned)(x + slack < w * (batch->list.window.left - 2 - SPN_GUARD / 2)) |
           (unsigned)(x - slack > w * (batch->list.window.right + 2 - SPN_GUARD / 2)) << 1;
}

SPN_OUT_OF_LINE static int clip(spn_outline *shape, spn_batch *batch)
{
    const spn_placement *placement = &batch->surface->placement;
    spn_clip_corner cut[SPN_POLYGON_CORNERS];
    unsigned beyond = 3;
    for (int i = 0; i < shape->count; i++) {
        find_point(&cut[i].point, batch, shape->vertices[i]);
        beyond &= sides_beyond(batch, &cut[i].point);
        cut[i].weights[0] = cut[i].weights[1] = cut[i].weights[2] = 0;
        if (i)
            cut[i].weights[i - 1] = SPN_Q30_ONE;
    }
    const int count = beyond ? 0 : spn_clip(cut, shape->count, placement);
    for (int i = 0; i < count; i++) {
        spn_project(&shape->corners[i], placement, &cut[i].point);
        batch->cut[i].distance = cut[i].point.distance;
        SPN_UNROLLED
        for (int k = 0; k < 3; k++)
            batch->cut[i].weights[k] = cut[i].weights[k];
    }
    return count;
}

void spn_find_outline(spn_outline *shape, spn_batch *batch, unsigned face)
{
    const spn_face *stored = &batch->list.faces[face];
    const int count = spn_is_triangle(stored) ? 3 : 4;
    shape->face = (uint8_t)face;
    shape->count = (uint8_t)count;
    SPN_UNROLLED
    for (int k = 0; k < 4; k++)
        shape->vertices[k] = stored->corner[k];
    if (batch->list.reversed) {
        shape->vertices[1] = stored->corner[count - 1];
        shape->vertices[count - 1] = stored->corner[1];
    }
    const spn_screen_vertex *vertices = batch->list.vertices;
    int32_t marks = 0; /* negative once a depth is 0 */
    SPN_UNROLLED
    for (int k = 0; k < 4; k++) {
        const spn_word *from = (const spn_word *)(const void *)&vertices[shape->vertices[k]];
        spn_word *to = (spn_word *)(void *)&shape->corners[k];
        const uint32_t position = from[0], rest = from[1];
        to[0] = position;
        to[1] = rest;
        marks |= shape->corners[k].depth - 1;
    }
    shape->clipped = marks < 0;
    if (marks < 0)
        shape->count = (uint8_t)clip(shape, batch);
}

/* 1 / w, in which the least w gets 28 bits. */
SPN_OUT_OF_LINE static int32_t q_of(int32_t w, int32_t least_w)
{
    const spn_divisor divisor = spn_divisor_for(w);
    return (int32_t)((divisor.inverse << 5) >>
                     (spn_leading_zeros((uint32_t)least_w) - divisor.zeros));
}

static void q_from_distances(spn_basis *basis, spn_batch *batch, const spn_outline *shape,
                             const uint8_t picks[3])
{
    int32_t w[SPN_POLYGON_CORNERS], least = INT32_MAX, most = 0;
    for (int i = 0; i < shape->count; i++) {
        spn_clip_point point;
        if (shape->clipped)
            point.distance = batch->cut[i].distance;
        else
            find_point(&point, batch, shape->vertices[i]);
        w[i] = spn_w_at(&batch->surface->placement, point.distance);
        least = spn_min(least, w[i]);
        most = spn_max(most, w[i]);
    }
    batch->polygon.least_q = q_of(most, least);
    batch->polygon.most_q = q_of(least, least);
    for (int k = 0; k < 3; k++)
        basis->q[k] = q_of(w[picks[k]], least);
}

/* In perspective a depth is q too, rounded down. That moves a varying by up to size / 4q pixels, so
 * it serves if that is under 1/32. */
SPN_INLINE bool q_from_depths(spn_basis *basis, spn_batch *batch, const spn_outline *shape)
{
    if (batch->surface->placement.constant_w ||
        shape->farthest - SPN_DEPTH_FARTHEST < 8 * shape->size + 64)
        return false;
    const int up = spn_leading_zeros(shape->nearest - (uint32_t)SPN_DEPTH_FARTHEST) - 4;
    const int32_t offset = (1 << up >> 1) - (SPN_DEPTH_FARTHEST << up);
    batch->polygon.least_q = (shape->farthest << up) + offset;
    batch->polygon.most_q = (shape->nearest << up) + offset;
    SPN_UNROLLED
    for (int k = 0; k < 3; k++)
        basis->q[k] = (basis->screen[k]->depth << up) + offset;
    return true;
}

/* For a fast painter: u and v in Q16 if there is a texture, then the shade in Q6.6, then any blue
 * and red. */
SPN_INLINE const spn_fixed *varyings_of(spn_batch *batch, const spn_outline *shape, int vertex)
{
    const unsigned index = shape->vertices[vertex];
    if (batch->kind & SPN_PAINT_GENERAL)
        return spn_general_varyings(batch, shape->face, index, batch->corner_varyings[vertex]);
    spn_fixed *room = batch->fast_varyings[vertex];
    room[0] = room[2] = 2 * batch->list.vertices[index].shade;
    if (batch->kind & SPN_PAINT_TEXTURED) {
        const spn_uv *uv = &batch->uvs[index];
        room[0] = (spn_fixed)((uint32_t)uv->u << batch->uv_shift);
        room[1] = (spn_fixed)((uint32_t)uv->v << batch->uv_shift);
    }
    if (batch->kind & SPN_PAINT_COLOURED) {
        room[3] = (uint16_t)batch->reds_and_blues[index];
        room[4] = (spn_fixed)(batch->reds_and_blues[index] >> 16);
    }
    return room;
}

/* Gives three corners of a clipped outline their varyings, in place of those of the vertices. */
static void blend_varyings(spn_basis *basis, spn_batch *batch, const spn_fixed *const from[4],
                           const uint8_t picks[3])
{
    for (int i = 0; i < batch->surface->varying_count; i++) {
        const spn_fixed first = from[0][i];
        const int32_t changes[3] = {spn_difference(from[1][i], first),
                                    spn_difference(from[2][i], first),
                                    spn_difference(from[3][i], first)};
        for (int k = 0; k < 3; k++) {
            spn_fixed *to = batch->kind & SPN_PAINT_GENERAL ? batch->corner_varyings[k]
                                                            : batch->fast_varyings[k];
            const int64_t change = spn_dot64(changes, batch->cut[picks[k]].weights) + (1 << 29);
            to[i] = (spn_fixed)((uint32_t)first + (uint32_t)(change >> 30));
            basis->varyings[k] = to;
        }
    }
}

void spn_load_corners(spn_basis *basis, spn_batch *batch, const spn_outline *shape,
                      const uint8_t picks[3])
{
    if (!q_from_depths(basis, batch, shape))
        q_from_distances(basis, batch, shape, picks);

    /* Any vertex may have a share in a clipped corner. A triangle's fourth repeats its first. */
    static const uint8_t all[4] = {0, 1, 2, 3};
    const bool clipped = shape->clipped;
    const spn_fixed *of_vertices[4];
    const spn_fixed **found = clipped ? of_vertices : basis->varyings;
    const uint8_t *wanted = clipped ? all : picks;
    for (int k = 0; k < (clipped ? 4 : 3); k++)
        found[k] = varyings_of(batch, shape, wanted[k]);
    if (clipped)
        blend_varyings(basis, batch, of_vertices, picks);
}
