/* From a point of a grid, through clip space, to the screen. */
#ifndef SPN_GEOMETRY_PROJECT_H
#define SPN_GEOMETRY_PROJECT_H

#include "../math/reciprocal.h"
#include "placement.h"

typedef struct {
    int32_t x, y, distance;
} spn_clip_point;

enum {
    SPN_PLANE_NEAR,
    SPN_PLANE_FAR,
    SPN_PLANE_LEFT,
    SPN_PLANE_RIGHT,
    SPN_PLANE_TOP,
    SPN_PLANE_BOTTOM,
    SPN_PLANES
};

/* The sum is in range, but its parts need not be: they wrap. */
SPN_INLINE int32_t spn_apply_row(const int32_t row[4], int32_t x, int32_t y, int32_t z)
{
    return (int32_t)((uint32_t)row[0] * (uint32_t)x + (uint32_t)row[1] * (uint32_t)y +
                     (uint32_t)row[2] * (uint32_t)z + (uint32_t)row[3]);
}

SPN_INLINE spn_clip_point spn_to_clip(const spn_placement *placement, int32_t x, int32_t y,
                                      int32_t z)
{
    return (spn_clip_point){spn_apply_row(placement->matrix[SPN_X], x, y, z),
                            spn_apply_row(placement->matrix[SPN_Y], x, y, z),
                            spn_apply_row(placement->matrix[SPN_DISTANCE], x, y, z)};
}

SPN_INLINE int32_t spn_w_at(const spn_placement *placement, int32_t distance)
{
    return placement->constant_w ? placement->constant_w : distance;
}

/* The largest x or y in the guard band. It stops a quarter of a pixel short of the rim: past the
 * last pixel's centre, yet near enough for SPN_MAX_DELTA. */
SPN_INLINE int32_t spn_guard_limit(int32_t w)
{
    return w - (w >> 11) - 1;
}

/* A bit for each plane that the point is beyond. */
SPN_INLINE unsigned spn_planes_crossed(const spn_placement *placement, spn_clip_point point)
{
    const int32_t limit = spn_guard_limit(spn_w_at(placement, point.distance));
    unsigned planes = 0;
    if (point.distance < placement->near_plane)
        planes |= 1 << SPN_PLANE_NEAR;
    if (point.distance > placement->far_plane)
        planes |= 1 << SPN_PLANE_FAR;
    if (point.x < -limit)
        planes |= 1 << SPN_PLANE_LEFT;
    if (point.x > limit)
        planes |= 1 << SPN_PLANE_RIGHT;
    if (point.y < -limit)
        planes |= 1 << SPN_PLANE_TOP;
    if (point.y > limit)
        planes |= 1 << SPN_PLANE_BOTTOM;
    return planes;
}

/* 1 / w, as inverse * 2^(zeros - 54). */
typedef struct {
    uint32_t inverse;
    int zeros;
} spn_divisor;

SPN_INLINE spn_divisor spn_divisor_for(int32_t w)
{
    const int zeros = spn_leading_zeros((uint32_t)w);
    return (spn_divisor){spn_reciprocal((uint32_t)w << zeros), zeros};
}

/* All that placing a point on the screen needs of its w. */
typedef struct {
    uint32_t inverse; /* 15 bits */
    uint32_t shift;
} spn_magnifier;

SPN_INLINE spn_magnifier spn_magnifier_of(spn_divisor w)
{
    return (spn_magnifier){(w.inverse + 128) >> 8, (uint32_t)w.zeros - 1};
}

/* The stored position of an x or y within the guard band. */
SPN_INLINE uint16_t spn_to_screen(int32_t coordinate, spn_magnifier by, int32_t centre)
{
    const int32_t scaled = (int32_t)((uint32_t)coordinate << by.shift) >> 15; /* 17 bits */
    return (uint16_t)(((uint32_t)scaled * by.inverse + (uint32_t)centre) >> 16);
}

/* For a point that crosses no plane. Leaves `shade` alone. */
void spn_project(spn_screen_vertex *vertex, const spn_placement *placement,
                 const spn_clip_point *point);

/* As spn_project(), but marks a point that crosses a plane as in need of clipping. */
void spn_project_or_mark(spn_screen_vertex *vertex, const spn_placement *placement, int32_t x,
                         int32_t y, int32_t z);

/* Without `crossing`, every point is known to be within the planes. */
void spn_project_points(spn_screen_vertex *vertices, const spn_placement *placement,
                        const spn_point *points, int count, bool crossing);

#endif
