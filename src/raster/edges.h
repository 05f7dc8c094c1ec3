/* Which pixels a face covers: each edge writes one end of every row that it crosses. Coverage is
 * exact, so faces that share an edge neither overlap nor leave a gap. */
#ifndef SPN_RASTER_EDGES_H
#define SPN_RASTER_EDGES_H

#include "../geometry/faces.h"
#include "../math/reciprocal.h"
#include "canvas.h"

/* A stored position in one word: y << 16 | x. */
typedef uint32_t spn_position;

SPN_INLINE spn_position spn_position_of(const spn_screen_vertex *vertex)
{
    return (uint32_t)vertex->y << 16 | vertex->x;
}

SPN_INLINE int spn_row_of(spn_position position)
{
    return (int)(position >> (16 + SPN_SUBPIXEL_BITS));
}

/* The twin of spn_scan_patch(), where a CPU has its own. */
const spn_span *spn_portable_scan_patch(const spn_queue *queue, const spn_patch *patch);

/* Cuts a scanned patch's spans to the canvas. */
const spn_span *spn_trim_patch(const spn_canvas *canvas, const spn_patch *patch);

/* An edge of a small face whose dy is 416 or more. `x` is the upper end's, in the spans' format
 * and biased for a short edge; the first row's centre is `down` sub-pixels below that end. */
void spn_scan_tall_edge(int32_t *out, const int32_t *end, spn_position upper, spn_position lower,
                        uint32_t x, int down);

/* A row of a large face, in columns from the canvas's left. Its whole extent may reach beyond the
 * canvas. If none of it may show, `from` is SPN_GUARD and `to` is 0. */
typedef struct SPN_MAY_ALIAS {
    SPN_ALIGN_4 int16_t left;
    int16_t right;
    int16_t from, to; /* the part that may show */
} spn_row_extent;
_Static_assert(sizeof(spn_row_extent) == sizeof(spn_span), "it takes a span's place");

/* One for each row of the band. */
SPN_INLINE spn_row_extent *spn_extents_of(const spn_canvas *canvas)
{
    return (spn_row_extent *)(void *)canvas->spans;
}

/* Sets the rows' `left` and `right` for a counter-clockwise outline of any size: `apex`, and then
 * the corners from `next` to `last`. */
void spn_scan_outline(const spn_canvas *canvas, const spn_screen_vertex *apex,
                      const spn_screen_vertex *next, const spn_screen_vertex *last);

#endif
