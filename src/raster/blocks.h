/* The blocks that a polygon is painted in: their sizes, and their tangent planes. */
#ifndef SPN_RASTER_BLOCKS_H
#define SPN_RASTER_BLOCKS_H

#include "polygon.h"

#define SPN_TALLEST_BLOCK 31

/* How far a block may reach to each side of its middle, as a logarithm in sixteenths of an octave:
 * 124 columns, since a span's are signed bytes; or 48, which makes SPN_NARROW_SPAN, if its painter
 * rounds the steps of depth and shade. */
enum { SPN_FULL_REACH = 111, SPN_SHORT_REACH = 88 };

typedef struct {
    uint8_t reach_log;
    bool textured;      /* the first two varyings are u and v */
    bool finer;         /* halves the errors, for lighting that magnifies them */
    uint8_t shade_bits; /* if not 0, the last varying is a place in a ramp, of so many bits */
} spn_block_style;

/* For a polygon that has all its planes. */
void spn_size_blocks(spn_polygon *polygon, const spn_edge_weights *weights, spn_block_style style);

SPN_INLINE int spn_block_width_at(const spn_polygon *polygon, int x, int y)
{
    if (polygon->block_width)
        return polygon->block_width;
    const int32_t q =
        spn_clamp((int32_t)spn_plane_at(&polygon->q, x, y), polygon->least_q, polygon->most_q);
    return polygon->block_widths[spn_leading_zeros((uint32_t)q) - (31 - SPN_MOST_Q_LOG2)];
}

/* Where the block that begins at (x, y) ends. The last two before `right` share what is left, which
 * makes both more exact. */
SPN_INLINE int spn_block_end(const spn_polygon *polygon, int x, int y, int right)
{
    const int width = spn_block_width_at(polygon, x, y), rest = right - x;
    return rest <= width ? right : x + spn_min(width, (rest + 1) >> 1);
}

/* 1 / q in a block's middle, as inverse * 2^(zeros - 46). */
typedef struct {
    int32_t inverse; /* 15 bits */
    int zeros;
} spn_perspective;

/* The middle may be a little outside the polygon, but near a horizon q is only noise. */
SPN_INLINE spn_perspective spn_perspective_at(const spn_polygon *polygon, int x, int y)
{
    const spn_divisor q =
        spn_divisor_for(spn_max((int32_t)spn_plane_at(&polygon->q, x, y), polygon->least_q >> 1));
    return (spn_perspective){(int32_t)((q.inverse - 1) >> 8), q.zeros};
}

/* For a plane P, the varying's change is the quotient P / q. */
SPN_INLINE int32_t spn_quotient_at(const spn_plane *plane, int x, int y, spn_perspective q)
{
    return spn_mul_high16((int32_t)spn_plane_at(plane, x, y), q.inverse);
}

/* The power of two that takes a quotient to its varying's format. */
SPN_INLINE int spn_quotient_exponent(const spn_polygon *polygon, spn_perspective q)
{
    return polygon->exponent + q.zeros - 30;
}

/* A slope of q, divided by q, is digits * inverse / 2^(30 + shift). */
typedef struct {
    int32_t digits;
    int shift;
} spn_bend;

/* Where the shift would be negative, blocks are one pixel that way. */
SPN_INLINE spn_bend spn_bend_of(const spn_polygon *polygon, int way, spn_perspective q)
{
    return (spn_bend){polygon->q_digits[way], spn_max(polygon->q_zeros[way] - q.zeros, 0)};
}

/* The quotient's slope is (dP - P / q * dq) / q. */
SPN_INLINE int32_t spn_slope_of(uint32_t plane_slope, int32_t quotient, spn_bend bend,
                                spn_perspective q)
{
    const uint32_t from_q = (uint32_t)(spn_mul_high16(quotient, bend.digits) >> bend.shift) << 2;
    return spn_mul_high16((int32_t)(plane_slope - from_q), q.inverse);
}

/* A tangent is exact in a block's middle and leads the varying by up to width^2 * dq / 4q pixels at
 * its sides. Holding it back by 7/16 of that, here in Q16 pixels, about halves the error. */
SPN_INLINE int32_t spn_lead_of(spn_bend across, int width, spn_perspective q)
{
    return (int16_t)((((across.digits * q.inverse) >> 14) * ((width * width * 7) >> 6)) >>
                     across.shift);
}

SPN_INLINE int32_t spn_held_back(int32_t quotient, int32_t slope, int32_t lead)
{
    return quotient - spn_mul_high16(slope, lead);
}

#endif
