/* Planes for a small face, across which perspective makes no visible difference.
 *
 * A quad (a, b, c, d) gets one plane, along both diagonals. Through a, that would miss b and d by
 * the quad's twist; through the middle of ab, it misses every corner by half as much. A triangle
 * repeats a as d, which makes the plane exact. */
#ifndef SPN_RASTER_AFFINE_H
#define SPN_RASTER_AFFINE_H

#include "edges.h"

/* In Q16: how much of the change along each diagonal belongs to the way to the centre of a's pixel,
 * to a step right and to a step down. They serve every attribute. */
typedef struct {
    struct {
        int32_t value, per_x, per_y;
    } a_to_c, d_to_b;
} spn_weights;

/* In sub-pixels. */
typedef struct {
    spn_pair a_to_c, d_to_b;
} spn_diagonals;

/* Whether perspective can be ignored, given a's depth and the changes along the diagonals. It bends
 * shade by a quarter of the relative change in depth, and moves texels by that much of the face's
 * size: here by about 1/4 pixel at most. Over the sizes that matter, 256 + square / 2048 is about
 * 3/4 of the square's root; and it is never so small that a tiny face escapes the test of shade.
 * A face of one colour only needs a depth that cannot wrap. */
SPN_INLINE bool spn_nearly_affine(int32_t depth, int32_t first, int32_t second, spn_diagonals d,
                                  bool shaded, bool textured)
{
    const uint32_t nearness = (uint32_t)(depth - SPN_DEPTH_FARTHEST);
    const uint32_t change = spn_rough_abs(first) + spn_rough_abs(second);
    if (!textured)
        return change < nearness >> (shaded ? 2 : 1);
    const uint32_t size =
        (uint32_t)spn_pair_square(d.a_to_c, spn_pair_square(d.d_to_b, 256 << 11)) >> 11;
    return change * size + size <= nearness * 64;
}

/* All but the `value`s. */
SPN_INLINE spn_weights spn_weights_for(spn_diagonals d)
{
    /* A sliver's area is raised, which flattens its planes but keeps them between its corners.
     * Weights then stay below 2^25, and a sum of 62 of them fits. */
    int32_t area = spn_pair_cross(d.a_to_c, d.d_to_b);
    if (SPN_UNLIKELY(area < 256)) {
        area = 256;
        SPN_SETTLE(area); /* a branch costs less than a conditional move */
    }
    const int up = spn_leading_zeros((uint32_t)area) - 7;
    const int32_t scale = (int32_t)(spn_reciprocals[((area << up) + 0x8000) >> 16] >> 10);
    spn_weights weights = {
        {0, spn_pair_y_times(d.d_to_b, scale, up), spn_pair_x_times(d.d_to_b, -scale, up)},
        {0, spn_pair_y_times(d.a_to_c, -scale, up), spn_pair_x_times(d.a_to_c, scale, up)}};
    SPN_SETTLE(weights.a_to_c.per_x);
    SPN_SETTLE(weights.a_to_c.per_y);
    SPN_SETTLE(weights.d_to_b.per_x);
    SPN_SETTLE(weights.d_to_b.per_y);
    return weights;
}

/* The weight of a way in sub-pixels. Along a sliver its two parts may wrap, but they cancel. */
SPN_INLINE int32_t spn_weight_of(spn_pair way, int32_t per_x, int32_t per_y)
{
    return (int32_t)((uint32_t)per_x * (uint32_t)spn_pair_x(way) +
                     (uint32_t)per_y * (uint32_t)spn_pair_y(way)) >>
           SPN_SUBPIXEL_BITS;
}

/* From the middle of ab to the centre of a's pixel, in half sub-pixels. */
SPN_INLINE spn_pair spn_way_to_origin(spn_position a, spn_position b)
{
    const uint32_t from_a = ~(a << 1) & 2 * SPN_PIXEL_CENTRE * 0x10001;
    return spn_pair_between(b, a + from_a);
}

/* Adds the weights of that way. */
SPN_INLINE void spn_weigh_origin(spn_weights *weights, spn_pair way)
{
    weights->a_to_c.value = spn_weight_of(way, weights->a_to_c.per_x, weights->a_to_c.per_y) >> 1;
    weights->d_to_b.value = spn_weight_of(way, weights->d_to_b.per_x, weights->d_to_b.per_y) >> 1;
    SPN_SETTLE(weights->a_to_c.value);
    SPN_SETTLE(weights->d_to_b.value);
}

#endif
