#define SPN_HOT
#include "project.h"

SPN_INLINE uint16_t depth_in_perspective(spn_divisor w, int32_t scale, int32_t shift)
{
    return (uint16_t)((((uint32_t)scale * (w.inverse >> 7)) >> 15 >> (shift - w.zeros)) +
                      SPN_DEPTH_FARTHEST);
}

void spn_project(spn_screen_vertex *vertex, const spn_placement *placement,
                 const spn_clip_point *point)
{
    const spn_divisor w = spn_divisor_for(spn_w_at(placement, point->distance));
    vertex->x = spn_to_screen(point->x, spn_magnifier_of(w), placement->centre_x);
    vertex->y = spn_to_screen(point->y, spn_magnifier_of(w), placement->centre_y);
    if (SPN_UNLIKELY(placement->constant_w)) {
        const int64_t behind =
            spn_mul64(point->distance - placement->nearest, placement->depth_scale);
        vertex->depth = (uint16_t)(placement->depth_base - (behind >> placement->depth_shift));
    } else {
        vertex->depth = depth_in_perspective(w, placement->depth_scale, placement->depth_shift);
    }
}

void spn_project_or_mark(spn_screen_vertex *vertex, const spn_placement *placement, int32_t x,
                         int32_t y, int32_t z)
{
    const spn_clip_point point = spn_to_clip(placement, x, y, z);
    const unsigned planes = spn_planes_crossed(placement, point);
    if (planes) {
        vertex->x = (uint16_t)planes;
        vertex->y = vertex->depth = 0;
    } else {
        spn_project(vertex, placement, &point);
    }
}

/* The common case takes two loops, because one would need twice the registers. No w in it is below
 * 2^15, so each pair of shifts in spn_project() can be made into one. The first loop leaves that
 * shift and the magnifier's inverse in each vertex's x and y. */
#define MOST_ZEROS 16

SPN_INLINE void set_depths(spn_screen_vertex *vertex, const spn_placement *placement,
                           const uint16_t *point, const uint16_t *end)
{
    const spn_triple row = spn_triple_of(placement->matrix[SPN_DISTANCE]);
    const int32_t offset = placement->matrix[SPN_DISTANCE][3];
    const uint32_t scale = (uint32_t)placement->depth_scale;
    const int depth_shift = placement->depth_shift + 15 - MOST_ZEROS;
    const uint32_t *table = spn_reciprocals;
    SPN_SETTLE(table);
    do {
        const spn_triple at = spn_triple_next(&point);
        const uint32_t distance = (uint32_t)spn_triple_dot(row, at, offset);
        const int zeros = spn_leading_zeros(distance);
        const spn_divisor w = {spn_reciprocal_from(table, distance << zeros), zeros};
        int shift = MOST_ZEROS - w.zeros;
        SPN_SETTLE(shift);
        vertex->y = (uint16_t)spn_magnifier_of(w).inverse;
        vertex->depth =
            (uint16_t)((scale * (w.inverse >> 7) >> (depth_shift + shift)) + SPN_DEPTH_FARTHEST);
        vertex++->x = (uint16_t)shift;
    } while (point != end);
}

SPN_OUT_OF_LINE static void set_positions(spn_screen_vertex *vertex, const spn_placement *placement,
                                          const uint16_t *point, const uint16_t *end)
{
    const spn_triples rows = spn_triples_of(placement->matrix[SPN_X], placement->matrix[SPN_Y]);
    const int32_t x_offset = placement->matrix[SPN_X][3], y_offset = placement->matrix[SPN_Y][3];
    const uint32_t centre_x = (uint32_t)placement->centre_x,
                   centre_y = (uint32_t)placement->centre_y;
    do {
        const spn_triple at = spn_triple_next(&point);
        int32_t x = spn_triples_dot(rows, SPN_X, at, x_offset),
                y = spn_triples_dot(rows, SPN_Y, at, y_offset);
        SPN_SETTLE(x);
        SPN_SETTLE(y);
        const uint32_t shift = vertex->x, inverse = vertex->y;
        *(spn_word *)(void *)vertex++ =
            spn_high_halves((uint32_t)(x >> shift) * inverse + centre_x,
                            (uint32_t)(y >> shift) * inverse + centre_y);
        SPN_SETTLE(vertex);
    } while (point != end);
}

void spn_project_points(spn_screen_vertex *vertices, const spn_placement *placement,
                        const spn_point *points, int count, bool crossing)
{
    if (crossing || placement->constant_w || placement->depth_shift > MOST_ZEROS || !count) {
        for (; count; count--, points++)
            spn_project_or_mark(vertices++, placement, points->x, points->y, points->z);
        return;
    }
    const uint16_t *first = (const uint16_t *)points, *end = (const uint16_t *)(points + count);
    set_depths(vertices, placement, first, end);
    set_positions(vertices, placement, first, end);
}
