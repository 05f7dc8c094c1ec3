/* A convex polygon of any size, in perspective.
 *
 * q = 1 / w is linear on the screen, and so is any varying times q. Dividing one plane by the other
 * gives the varying. The polygon is cut into blocks; that division, and the varying's slopes, are
 * worked out in the middle of each, and the block is painted with a plane close to that tangent. */
#ifndef SPN_RASTER_POLYGON_H
#define SPN_RASTER_POLYGON_H

#include "../geometry/project.h"
#include "edges.h"

/* The powers of two between which q lies at a polygon's corners. Planes are rounded to about 2^10
 * across the screen, so a smaller q would be noise. */
#define SPN_LEAST_Q_LOG2 11
#define SPN_MOST_Q_LOG2 28

enum { SPN_ACROSS, SPN_DOWN };

/* Columns and rows count from the canvas's top left, and so do the planes. */
typedef struct {
    int16_t left, top, right, bottom; /* of all of it */
    int16_t first_row, end_row;       /* of its part in the band */
    spn_plane depth, q;
    int32_t least_q, most_q;     /* at its corners */
    const spn_fixed *references; /* from which the varyings' changes count */
    int16_t q_digits[2];         /* q's slopes across and down are digits * 2^(16 - zeros) */
    uint8_t q_zeros[2];
    uint8_t exponent; /* a varying's plane holds its change * q / 2^this */
    uint8_t block_height;
    uint8_t block_width; /* of every block, or 0 if they go by the table */
    uint8_t block_widths[SPN_MOST_Q_LOG2 - SPN_LEAST_Q_LOG2 +
                         1]; /* for each octave of q, from the highest */
    spn_plane varyings[SPN_MAX_VARYINGS];
} spn_polygon;

/* What turns the changes along two edges of a triangle into a plane. */
typedef struct {
    int32_t per_x[2], per_y[2]; /* in Q32, after a shift right by `shift` */
    int32_t x, y;      /* from the first corner to the centre of its pixel, in sub-pixels */
    int columns, rows; /* from that pixel to the canvas's top left */
    int shift;
    int size_log2; /* of the triangle, in pixels, rounded up */
} spn_edge_weights;

/* The planes pass through three counter-clockwise corners, of which the first is the nearest. */
typedef struct {
    const spn_screen_vertex *screen[3];
    const spn_fixed *varyings[3];
    int32_t q[3];
    spn_edge_weights weights;
} spn_basis;

/* Needs only basis->screen, and sets basis->weights. */
void spn_polygon_set_depth(spn_polygon *polygon, spn_basis *basis, const spn_canvas *canvas);

/* Sets the other planes, given least_q and most_q, which is at least 2^27. If `textured`, the first
 * two varyings are u and v. */
void spn_polygon_set_varyings(spn_polygon *polygon, const spn_basis *basis, int count,
                              bool textured);

SPN_INLINE uint32_t spn_plane_at(const spn_plane *plane, int x, int y)
{
    uint32_t value = plane->value + plane->per_x * (uint32_t)x;
    SPN_ACCUMULATED(value);
    return value + plane->per_y * (uint32_t)y;
}

#endif
