/* Positions on the screen.
 *
 * The pipeline works in the guard band: a square of 1024 pixels around the viewport's centre.
 * Only faces that leave it are clipped. A position has 5 bits of fraction and is stored 15/32
 * higher than it is, so that `position >> 5` is the first pixel whose centre is at or past it. */
#ifndef SPN_GEOMETRY_SCREEN_H
#define SPN_GEOMETRY_SCREEN_H

#include "../math/wide.h"

#define SPN_GUARD 1024
#define SPN_SUBPIXEL_BITS 5
#define SPN_SUBPIXELS (1 << SPN_SUBPIXEL_BITS)
#define SPN_PIXEL_CENTRE (SPN_SUBPIXELS - 1) /* as stored */

/* No two positions are further apart than this. */
#define SPN_MAX_DELTA 32767
_Static_assert(2LL * SPN_MAX_DELTA * SPN_MAX_DELTA <= INT32_MAX, "spn_area() must fit 32 bits");

/* Depth grows towards the eye, and the buffer is cleared to 0. The room left at both ends keeps
 * a plane that overshoots its corners from wrapping. */
#define SPN_DEPTH_FARTHEST 16
#define SPN_DEPTH_RANGE 52000

typedef struct {
    SPN_ALIGN_4 uint16_t x;
    uint16_t y;
    uint16_t shade; /* Q6.5: a level of a ramp */
    uint16_t depth; /* 0 if the vertex needs clipping; x then holds the planes that it is beyond */
} spn_screen_vertex;

/* Pixels of the guard band; `right` and `bottom` are just outside. */
typedef struct {
    int16_t left, top, right, bottom;
} spn_bounds;

#define SPN_NO_BOUNDS ((spn_bounds){SPN_GUARD, SPN_GUARD, 0, 0})

SPN_INLINE bool spn_bounds_empty(spn_bounds b)
{
    return b.left >= b.right || b.top >= b.bottom;
}

static inline spn_bounds spn_bounds_overlap(spn_bounds a, spn_bounds b)
{
    return (spn_bounds){(int16_t)spn_max(a.left, b.left), (int16_t)spn_max(a.top, b.top),
                        (int16_t)spn_min(a.right, b.right), (int16_t)spn_min(a.bottom, b.bottom)};
}

static inline spn_bounds spn_bounds_union(spn_bounds a, spn_bounds b)
{
    return (spn_bounds){(int16_t)spn_min(a.left, b.left), (int16_t)spn_min(a.top, b.top),
                        (int16_t)spn_max(a.right, b.right), (int16_t)spn_max(a.bottom, b.bottom)};
}

/* Twice the area of a triangle, which is positive if it runs counter-clockwise on the screen. */
SPN_INLINE int32_t spn_area(const spn_screen_vertex *a, const spn_screen_vertex *b,
                            const spn_screen_vertex *c)
{
    const spn_pair origin = spn_pair_at(&a->x);
    return spn_pair_cross(spn_pair_sub(spn_pair_at(&c->x), origin),
                          spn_pair_sub(spn_pair_at(&b->x), origin));
}

/* A range of rows and ten bits of payload in one word, laid out so that one addition tests both
 * ends against a band: bits 21-30 hold the first row, and bits 10-19 the rows left below. */
typedef uint32_t spn_rows;
#define SPN_ROWS_PAYLOAD 0x3ffu
/* After a subtraction, these are both 0 if the first range lies within the second. */
#define SPN_ROWS_CARRIES 0x80100000u
#define SPN_NO_ROWS 0x7feffc00u

SPN_INLINE spn_rows spn_rows_from(int top, int bottom)
{
    return ((uint32_t)top << 21) + ((uint32_t)(SPN_GUARD - bottom) << 10);
}

SPN_INLINE uint32_t spn_band_probe(int top, int bottom)
{
    return (uint32_t)(SPN_GUARD - bottom) << 21 | (uint32_t)top << 10;
}

SPN_INLINE bool spn_rows_meet(spn_rows rows, uint32_t band_probe)
{
    return !((rows + band_probe) & SPN_ROWS_CARRIES);
}

SPN_INLINE int spn_rows_top(spn_rows rows)
{
    return (int)(rows >> 21);
}

SPN_INLINE int spn_rows_bottom(spn_rows rows)
{
    return SPN_GUARD - (int)(rows >> 10 & 0x3ff);
}

#endif
