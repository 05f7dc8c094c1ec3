/* The plane of a varying across a small face, from its changes along the diagonals. */
#ifndef SPN_RASTER_VARYING_H
#define SPN_RASTER_VARYING_H

#include "affine.h"

/* The changes times their Q16 weights, to nearest. Unless it is `wide`, the result has only 16
 * bits. */
SPN_INLINE uint32_t spn_weigh(int32_t first, int32_t first_weight, int32_t second,
                              int32_t second_weight, bool wide)
{
    if (wide)
        return (uint32_t)((spn_mul64(first, first_weight) + spn_mul64(second, second_weight) +
                           0x8000) >>
                          16);
    return (uint32_t)((int32_t)((uint32_t)first * (uint32_t)first_weight +
                                (uint32_t)second * (uint32_t)second_weight + 0x8000) >>
                      16);
}

/* `first` is the change from a to c, and `second` that from d to b. */
SPN_INLINE spn_plane spn_plane_for(const spn_weights *weights, int32_t first, int32_t second,
                                   bool wide)
{
    return (spn_plane){
        spn_weigh(first, weights->a_to_c.value, second, weights->d_to_b.value, wide),
        spn_weigh(first, weights->a_to_c.per_x, second, weights->d_to_b.per_x, wide),
        spn_weigh(first, weights->a_to_c.per_y, second, weights->d_to_b.per_y, wide)};
}

/* Changes whose spn_rough_abs() add up to less than this need no `wide` plane. */
SPN_INLINE uint32_t spn_narrow_limit(const spn_weights *weights)
{
    const uint32_t sizes =
        spn_rough_abs(weights->a_to_c.per_x) | spn_rough_abs(weights->a_to_c.per_y) |
        spn_rough_abs(weights->d_to_b.per_x) | spn_rough_abs(weights->d_to_b.per_y) |
        spn_rough_abs(weights->a_to_c.value) | spn_rough_abs(weights->d_to_b.value) | 1;
    const uint32_t most = 1u << (spn_leading_zeros(sizes) - 1);
    return most - (most >> 8) - 2; /* leaves room for rounding */
}

/* From a to b, in sub-pixels. */
typedef struct {
    uint32_t right, down;
} spn_side;

SPN_INLINE spn_side spn_first_side(const spn_patch *patch)
{
    const uint32_t a = patch->corners[0], b = patch->corners[1];
    return (spn_side){(b & 0xffff) - (a & 0xffff), (b >> 16) - (a >> 16)};
}

/* How far a quad's plane would pass above b and d, if it met a and c. */
SPN_INLINE int32_t spn_twist_of(const spn_plane *plane, spn_side side, int32_t a_to_b)
{
    return spn_difference((int32_t)(plane->per_x * side.right + plane->per_y * side.down) >>
                              SPN_SUBPIXEL_BITS,
                          a_to_b);
}

#endif
