#define SPN_HOT
#include "edges.h"

#include "../arch/rows.h"

/* From a member of one span to the same member of the next. */
SPN_INLINE int32_t *next_row(int32_t *end)
{
    return (int32_t *)(void *)((char *)end + sizeof(spn_span));
}

/* An edge of any size, over the canvas's rows from `row` to `end_row`. The first centre at or past
 * x is ((x + 1) * dy - 1) / (32 * dy), rounded down; stepping the remainder keeps that exact
 * (Bresenham, 1965). `side` is the offset of the member that it sets in each row. */
SPN_INLINE void scan_long_edge(const spn_canvas *canvas, size_t side, spn_position upper,
                               spn_position lower, int row, int end_row)
{
    const int32_t x = (int32_t)(upper & 0xffff), dx = (int32_t)(lower & 0xffff) - x;
    const int32_t y = (int32_t)(upper >> 16), dy = (int32_t)(lower >> 16) - y;
    const int32_t down = row * SPN_SUBPIXELS + SPN_PIXEL_CENTRE - y;
    const uint32_t start = (uint32_t)((x + 1) * dy - 1 + down * dx) >> SPN_SUBPIXEL_BITS;
    int32_t whole = dx / dy, part = dx % dy;
    if (part < 0) {
        whole--;
        part += dy;
    }
    int32_t column = (int32_t)(start / (uint32_t)dy) - canvas->left;
    int32_t excess = (int32_t)(start % (uint32_t)dy) - dy;
    char *out = (char *)(spn_extents_of(canvas) + (row - canvas->top)) + side;
    const char *end = out + (size_t)(end_row - row) * sizeof(spn_row_extent);
    do {
        *(int16_t *)(void *)out = (int16_t)column;
        out += sizeof(spn_row_extent);
        SPN_SETTLE(out); /* or GCC keeps its old value too */
        spn_step_exactly(&column, &excess, whole, part, dy);
    } while (out != end);
}

/* Around a counter-clockwise face, the edges that go down are on the left. */
void spn_scan_outline(const spn_canvas *canvas, const spn_screen_vertex *apex,
                      const spn_screen_vertex *next, const spn_screen_vertex *last)
{
    spn_position from = spn_position_of(last);
    for (const spn_screen_vertex *corner = apex;; corner = next++) {
        const spn_position to = spn_position_of(corner);
        const bool rises = to < from;
        const spn_position upper = rises ? to : from, lower = rises ? from : to;
        const int row = spn_max(spn_row_of(upper), canvas->top),
                  end_row = spn_min(spn_row_of(lower), canvas->bottom);
        if (row < end_row)
            scan_long_edge(canvas,
                           rises ? offsetof(spn_row_extent, right) : offsetof(spn_row_extent, left),
                           upper, lower, row, end_row);
        if (corner == last)
            return;
        from = to;
    }
}

/* An edge of a small face is stepped in Q8.24 and is still exact. At a pixel centre, its x is a
 * multiple of 1 / dy sub-pixels. An estimate that always falls short, but by less than that,
 * truncates to the right column, and gives a tie to the face on the right.
 *
 * With dy below 416, those multiples are at least 1,263 apart. The slope is off by -2.5 to 0.5 a
 * sub-pixel, so with a bias of 208 the estimate falls short by 1 to 1,246. */
#define SHORT_EDGE 416
#define SHORT_EDGE_BIAS 208

/* Up to a dy of 2,048 they are at least 256 apart. The step is off by -1.9 to 0.9, and the start
 * by up to -33, so over 64 rows a bias of 64 leaves the estimate short by 6 to 219. */
#define TALL_EDGE_BIAS 64

/* (value << 24) / dy modulo 2^32, by long division with a reciprocal that is good to 17 bits. */
SPN_INLINE uint32_t divide_tall(int32_t value, int32_t dy, int32_t inverse)
{
    const int32_t high = (value * inverse) >> 13; /* Q11 */
    const int32_t rest = value * 2048 - high * dy;
    return ((uint32_t)high << 13) + (uint32_t)((rest * inverse + 1024) >> 11);
}

void spn_scan_tall_edge(int32_t *out, const int32_t *end, spn_position upper, spn_position lower,
                        uint32_t x, int down)
{
    const int32_t dy = (int32_t)((lower >> 16) - (upper >> 16)), dx = (int16_t)(lower - upper);
    const int zeros = spn_leading_zeros((uint32_t)dy);
    const int32_t inverse =
        (int32_t)(spn_reciprocal((uint32_t)dy << zeros) >> (30 - zeros)); /* Q24 */
    const uint32_t step = divide_tall(dx, dy, inverse);
    /* `down` sub-pixels are some whole steps and a part of one. */
    x += SHORT_EDGE_BIAS - TALL_EDGE_BIAS + step * (uint32_t)(down >> SPN_SUBPIXEL_BITS) +
         (uint32_t)((int32_t)step >> SPN_SUBPIXEL_BITS) * (uint32_t)(down & SPN_PIXEL_CENTRE);
    do {
        *out = (int32_t)x;
        out = next_row(out);
        x += step;
    } while (out != end);
}

typedef struct {
    spn_span *spans; /* of row `top` */
    int top, bottom;
    uint32_t origin; /* what takes a position << 19 to a biased column of the patch */
} scan;

SPN_INLINE void scan_edge(int32_t *out, const int32_t *end, spn_position upper, spn_position lower,
                          int row, uint32_t origin)
{
    const uint32_t dy = (lower >> 16) - (upper >> 16);
    const int down = row * SPN_SUBPIXELS + SPN_PIXEL_CENTRE - (int)(upper >> 16);
    uint32_t x = origin + (upper << 19);
    if (SPN_UNLIKELY(dy >= SHORT_EDGE)) {
        spn_scan_tall_edge(out, end, upper, lower, x, down);
        return;
    }
    const uint32_t slope =
        2 * (uint32_t)spn_mul_high32((int32_t)((lower - upper) << 19), spn_reciprocals[dy]);
    x += (uint32_t)down * slope;
    do {
        *out = (int32_t)x;
        out = next_row(out);
        x += slope * SPN_SUBPIXELS;
    } while (out != end);
}

SPN_COLD const spn_span *spn_trim_patch(const spn_canvas *canvas, const spn_patch *patch)
{
    const int column = (int)(patch->corners[0] & 0xffff) >> SPN_SUBPIXEL_BITS;
    const int32_t low = spn_max(canvas->left - column, -127) * (1 << 24);
    const int32_t high = spn_min(canvas->right - column, 127) * (1 << 24);
    for (spn_span *span = canvas->spans; span != canvas->spans + (patch->bottom - patch->top);
         span++)
        *span = (spn_span){spn_clamp(span->left, low, high), spn_clamp(span->right, low, high)};
    return canvas->spans;
}

const spn_span *spn_portable_scan_patch(const spn_queue *queue, const spn_patch *patch)
{
    const spn_canvas *canvas = (const spn_canvas *)(const void *)queue;
    const int top = patch->top, rows = patch->bottom - top;
    spn_position from = patch->corners[3];
    int from_row = spn_clamp(spn_row_of(from) - top, 0, rows);
    const uint32_t origin =
        (1u << 19) - SHORT_EDGE_BIAS - (patch->corners[0] >> SPN_SUBPIXEL_BITS << 24);
    for (int i = 0; i < 4; i++) {
        const spn_position to = patch->corners[i];
        const int to_row = spn_clamp(spn_row_of(to) - top, 0, rows);
        spn_span *from_span = canvas->spans + from_row, *to_span = canvas->spans + to_row;
        if (from_row < to_row)
            scan_edge(&from_span->left, &to_span->left, from, to, top + from_row, origin);
        else if (from_row > to_row)
            scan_edge(&to_span->right, &from_span->right, to, from, top + to_row, origin);
        from = to;
        from_row = to_row;
    }
    return patch->flags & SPN_PATCH_TRIM ? spn_trim_patch(canvas, patch) : canvas->spans;
}

#ifndef SPN_FILL
const spn_span *spn_scan_patch(const spn_queue *queue, const spn_patch *patch)
{
    return spn_portable_scan_patch(queue, patch);
}
#endif
