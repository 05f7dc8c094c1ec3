#define SPN_HOT
#include "paired.h"

#include "vertex.h"

enum { A, B, C, D };

/* A quad may be twisted by 1/16 of a Q13 unit, or else by as much as a step of one pixel. */
#define UNSEEN_TWIST 512u

SPN_INLINE const spn_paired_painter *painter_of(const spn_surface *surface)
{
    return (const spn_paired_painter *)(const void *)surface->painter;
}

static void work_out(uint32_t *pairs, const spn_vertex *vertex)
{
    const spn_surface *surface = vertex->batch->surface;
    painter_of(surface)->pairs(pairs, surface, vertex->index, &vertex->normal, 1);
}

SPN_COLD void spn_paired_vertex(const spn_vertex *vertex, spn_fixed *varyings)
{
    const spn_batch *batch = vertex->batch;
    const uint32_t *pairs = (const uint32_t *)varyings;
    if (batch->varyings)
        pairs = (const uint32_t *)batch->varyings +
                (size_t)(vertex->index - batch->cluster->first_vertex) * SPN_STORED_PAIRS;
    else
        work_out((uint32_t *)varyings, vertex);
    for (int i = SPN_STORED_PAIRS; i; i--) { /* from the end, since they may share the room */
        const uint32_t pair = pairs[i - 1];
        varyings[2 * i] = (spn_fixed)(pair & 0xffff) - 0x8000;
        varyings[2 * i + 1] = (spn_fixed)(pair >> 16) - 0x8000;
    }
    spn_put_uv(varyings, vertex);
}

void spn_paired_shade_vertices(const spn_batch *batch, uint32_t wanted)
{
    const spn_surface *surface = batch->surface;
    const uint32_t first = batch->cluster->first_vertex;
    painter_of(surface)->pairs((uint32_t *)batch->varyings, surface, first,
                               surface->mesh->normals + first, wanted);
}

/* In Q16, how much of the change along each diagonal something takes. */
typedef struct {
    uint32_t first, second;
} shares;

/* `volatile`, since these are quicker loaded as they are needed than spilt. */
typedef volatile struct {
    shares per_x, per_y;
    shares value; /* from the middle of ab to the patch's origin */
    shares to_b;  /* from a */
    uint32_t rows_down;
    const spn_word *words[4]; /* where the corners store the next plane's values */
} face_shape;

SPN_INLINE void set_shape(face_shape *shape, const spn_patch *patch, const spn_weights *weights)
{
    const spn_pair way = spn_pair_between(patch->corners[A], patch->corners[B]);
    const int32_t x1 = weights->a_to_c.per_x, y1 = weights->a_to_c.per_y,
                  x2 = weights->d_to_b.per_x, y2 = weights->d_to_b.per_y,
                  value1 = weights->a_to_c.value, value2 = weights->d_to_b.value;
    shape->per_x.first = (uint32_t)x1;
    shape->per_x.second = (uint32_t)x2;
    shape->per_y.first = (uint32_t)y1;
    shape->per_y.second = (uint32_t)y2;
    shape->value.first = (uint32_t)value1;
    shape->value.second = (uint32_t)value2;
    shape->to_b.first = (uint32_t)spn_weight_of(way, x1, y1);
    shape->to_b.second = (uint32_t)spn_weight_of(way, x2, y2);
}

/* Of both halves of a word, from a to c and from d to b. */
typedef struct {
    shares lower, upper;
} changes;

/* The plain sum of both halves' terms, each counted from a start in Q16. */
SPN_INLINE uint32_t term(const changes *by, const volatile shares *weights, uint32_t lower,
                         uint32_t upper)
{
    const uint32_t first = weights->first, second = weights->second;
    lower += by->lower.first * first;
    upper += by->upper.first * first;
    SPN_SETTLE(lower);
    SPN_SETTLE(upper);
    return spn_clear_low(upper + by->upper.second * second, 16) +
           (uint32_t)((int32_t)(lower + by->lower.second * second) >> 16);
}

/* Sets the plane of the corners' word `index`, with `up` more bits than that has. Returns both
 * halves' twists, as a plain sum. */
SPN_INLINE uint32_t set_plane(volatile spn_plane *plane, face_shape *shape, int index, int up,
                              uint32_t bias)
{
    const spn_word *at[4] = {shape->words[A], shape->words[B], shape->words[C], shape->words[D]};
    uint32_t a = at[A][index], b = at[B][index], c = at[C][index], d = at[D][index];
    SPN_SETTLE(d); /* loads are quicker side by side */
    const changes by = {{((c & 0xffff) - (a & 0xffff)) << up, ((b & 0xffff) - (d & 0xffff)) << up},
                        {((c >> 16) - (a >> 16)) << up, ((b >> 16) - (d >> 16)) << up}};
    uint32_t value = term(&by, &shape->value, ((a & 0xffff) + (b & 0xffff)) << up << 15,
                          ((a >> 16) + (b >> 16)) << up << 15),
             to_b = (b - a) << up;
    SPN_SETTLE(value);
    SPN_SETTLE(to_b);
    plane->per_x = term(&by, &shape->per_x, 0x8000, 0x8000);
    const uint32_t per_y = term(&by, &shape->per_y, 0x8000, 0x8000);
    plane->per_y = per_y;
    plane->value = value + per_y * shape->rows_down - bias;
    return term(&by, &shape->to_b, 0, 0) - to_b;
}

SPN_INLINE uint32_t size_of_half(uint32_t word, int shift)
{
    return spn_rough_abs((int16_t)(word >> shift));
}

/* Shared out, a twist of one step is a shift of half a pixel, which does not show. */
SPN_OUT_OF_LINE static bool is_unseen(uint32_t twists, const spn_plane *plane, uint32_t slack)
{
    SPN_UNROLLED
    for (int shift = 0; shift <= 16; shift += 16) {
        const uint32_t twist = size_of_half(twists, shift);
        if (twist > size_of_half(plane->per_x, shift) + size_of_half(plane->per_y, shift) + 2 &&
            twist >= slack)
            return false;
    }
    return true;
}

/* Where there is no room for a cluster's pairs, those of a face's corners are worked out side by
 * side. */
SPN_COLD SPN_OUT_OF_LINE static void work_out_corners(face_shape *shape, spn_batch *batch,
                                                      unsigned face)
{
    for (unsigned k = A; k <= D; k++) {
        spn_vertex vertex;
        spn_corner_load(&vertex, batch, face,
                        batch->list.faces[face].corner[batch->list.reversed ? -k & 3 : k]);
        work_out((uint32_t *)batch->corner_varyings[k], &vertex);
        shape->words[k] = (const spn_word *)batch->corner_varyings[k];
    }
}

SPN_INLINE void point_at(face_shape *shape, const void *words, size_t stride, spn_corners corners)
{
    shape->words[A] = (const spn_word *)words + corners.a * stride;
    shape->words[B] = (const spn_word *)words + corners.b * stride;
    shape->words[C] = (const spn_word *)words + corners.c * stride;
    shape->words[D] = (const spn_word *)words + corners.d * stride;
}

bool spn_paired_planes(spn_patch *patch, spn_batch *batch, unsigned face,
                       const spn_weights *weights, int rows_down)
{
    face_shape shape;
    shape.rows_down = (uint32_t)rows_down;
    set_shape(&shape, patch, weights);
    const spn_corners corners = spn_corners_of(&batch->list.faces[face], batch->list.reversed);
    const bool is_quad = corners.b != corners.a && corners.d != corners.a;
    spn_plane *plane = spn_planes_of(patch) + 1;
    const spn_uv *uvs = batch->surface->mesh->uvs;
    if (SPN_UNLIKELY(!uvs)) {
        plane->value = plane->per_x = plane->per_y = 0;
    } else {
        point_at(&shape, uvs + batch->cluster->first_vertex, 1, corners);
        const uint32_t twists = set_plane(plane, &shape, 0, 16 - batch->cluster->uv_bits, 0);
        if (is_quad && !is_unseen(twists, plane, 0))
            return false;
    }

    if (SPN_UNLIKELY(!batch->varyings))
        work_out_corners(&shape, batch, face);
    else
        point_at(&shape, batch->varyings, SPN_STORED_PAIRS, corners);
    for (int i = 0; i < SPN_STORED_PAIRS; i++) {
        const uint32_t twists = set_plane(++plane, &shape, i, 0, SPN_PAIR_BIAS);
        const uint32_t large =
            (twists + UNSEEN_TWIST * 0x10001) & ~((2 * UNSEEN_TWIST - 1) * 0x10001);
        if (SPN_UNLIKELY(large) && is_quad && !is_unseen(twists, plane, UNSEEN_TWIST))
            return false;
    }
    return true;
}
