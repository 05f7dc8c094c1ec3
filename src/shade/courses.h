/* Cutting batch->polygon into blocks, a course of rows at a time. Courses count from its top and
 * blocks from its left, so that the pixels are the same however much of it is painted. */
#ifndef SPN_SHADE_COURSES_H
#define SPN_SHADE_COURSES_H

#include "../raster/blocks.h"
#include "queue.h"

/* Finishes a patch that has its rows, as the block whose middle is at (x, y) on the canvas. */
typedef void spn_block_function(spn_patch *patch, const spn_batch *batch, int x, int y, int width);

/* Rows of the band that are cut into blocks together. */
typedef struct {
    const spn_row_extent *first, *last;
    int middle;               /* of all the blocks' rows, whether or not those are in the band */
    int from, to;             /* the columns in which any row may show */
    int inner_from, inner_to; /* and those in which all may */
} spn_course;

/* Makes room for a patch, and gives it the rows from `y` on. */
SPN_INLINE spn_patch *spn_begin_block(spn_batch *batch, int y, int rows, int middle)
{
    spn_canvas *canvas = &batch->canvas;
    if (SPN_UNLIKELY((char *)canvas->queue_limit - (char *)canvas->queue.end <
                     (rows - 1) * (ptrdiff_t)sizeof(spn_span)))
        spn_flush(batch);
    spn_patch *patch = canvas->queue.end;
    patch->top = (int16_t)(canvas->top + y);
    patch->down = (int8_t)(y - middle);
    patch->bottom = (int16_t)(canvas->top + y + rows);
    return patch;
}

/* Returns the next span. `origin` is the block's middle column, in Q8.24. */
SPN_INLINE spn_span *spn_put_span(spn_span *span, int from, int to, uint32_t origin)
{
    volatile spn_span *out = span; /* or GCC pairs the stores, which takes longer */
    out->right = (int32_t)(((uint32_t)to << 24) - origin);
    out->left = (int32_t)(((uint32_t)from << 24) - origin);
    span++;
    SPN_SETTLE(span);
    return span;
}

/* A block whose rows are all alike takes a shorter way. */
SPN_INLINE void spn_queue_block(spn_batch *batch, spn_block_function *set_block,
                                const spn_course *course, int left, int right)
{
    const spn_row_extent *row = course->first, *last = course->last;
    const int even_from = spn_max(left, course->from), even_to = spn_min(right, course->to);
    const bool alike = even_from >= course->inner_from && even_to <= course->inner_to;
    if (!alike) {
        while (row->from >= right || row->to <= left)
            if (++row > last)
                return;
        while (last->from >= right || last->to <= left)
            last--;
    }
    spn_patch *patch = spn_begin_block(batch, (int)(row - spn_extents_of(&batch->canvas)),
                                       (int)(last - row) + 1, course->middle);
    const int x = (left + right) >> 1;
    uint32_t origin = (uint32_t)x << 24;
    SPN_SETTLE(origin);
    spn_span *span = spn_spans_of(patch, batch->plane_count);
    if (alike) {
        const spn_span *end = span + (last - row) + 1;
        do
            span = spn_put_span(span, even_from, even_to, origin);
        while (span != end);
    } else {
        do {
            const int to = spn_min(row->to, right);
            int from = spn_max(row->from, left);
            if (SPN_UNLIKELY(from > to)) {
                from = to;
                SPN_SETTLE(from); /* a branch costs less than a conditional move */
            }
            span = spn_put_span(span, from, to, origin);
        } while (++row <= last);
    }
    batch->canvas.queue.end = (spn_patch *)(void *)span;
    set_block(patch, batch, x, course->middle, right - left);
}

SPN_INLINE void spn_measure_course(spn_course *course)
{
    const spn_row_extent *row = course->first;
    spn_pair least = spn_pair_at((const uint16_t *)&row->from), most = least;
    while (row != course->last) {
        const spn_pair shown = spn_pair_at((const uint16_t *)&(++row)->from);
        least = spn_pair_min(least, shown);
        most = spn_pair_max(most, shown);
    }
    course->from = spn_pair_x(least);
    course->to = spn_pair_y(most);
    course->inner_from = spn_pair_x(most);
    course->inner_to = spn_pair_y(least);
}

/* Blocks of one row start from that row's own end, so that their middles are inside the polygon. */
SPN_INLINE void spn_queue_course(spn_batch *batch, spn_block_function *set_block,
                                 spn_course *course)
{
    const spn_polygon *polygon = &batch->polygon;
    const bool tall = polygon->block_height > 1;
    const int start = tall ? polygon->left : course->first->left,
              end = tall ? polygon->right : course->first->right;
    spn_measure_course(course);
    for (int right = start; course->to && right < course->to;) {
        const int left = right;
        right = spn_block_end(polygon, left, course->middle, end);
        if (right > course->from)
            spn_queue_block(batch, set_block, course, left, right);
    }
}

SPN_INLINE void spn_queue_courses(spn_batch *batch, spn_block_function *set_block)
{
    const spn_canvas *canvas = &batch->canvas;
    const spn_polygon *polygon = &batch->polygon;
    const int height = polygon->block_height;
    const size_t room = (size_t)((char *)canvas->queue_limit - (char *)canvas->queue.first);
    const int most_rows = 1 + (int)(room / sizeof(spn_span));
    int y = polygon->first_row;
    int start = y - (int)((unsigned)(y - polygon->top) % (unsigned)height);
    do {
        const int end = spn_min(spn_min(start + height, y + most_rows), polygon->end_row);
        spn_course course;
        course.first = spn_extents_of(canvas) + y;
        course.last = spn_extents_of(canvas) + end - 1;
        course.middle = start + (height >> 1);
        y = end;
        if (y == start + height)
            start = y;
        spn_queue_course(batch, set_block, &course);
    } while (y != polygon->end_row);
}

/* The quick way to the same result for blocks of one row and two planes. A floor has hundreds. */
SPN_INLINE void spn_queue_rows(spn_batch *batch, spn_block_function *set_block)
{
    for (int y = batch->polygon.first_row; y != batch->polygon.end_row; y++) {
        const spn_row_extent *row = spn_extents_of(&batch->canvas) + y;
        for (int right = row->left; row->to && right < row->to;) {
            const int left = right;
            right = spn_block_end(&batch->polygon, left, y, row->right);
            if (right <= row->from)
                continue;
            spn_patch *patch = spn_begin_block(batch, y, 1, y);
            const int x = (left + right) >> 1;
            batch->canvas.queue.end =
                (spn_patch *)(void *)spn_put_span(spn_spans_of(patch, 2), spn_max(left, row->from),
                                                  spn_min(right, row->to), (uint32_t)x << 24);
            set_block(patch, batch, x, y, right - left);
        }
    }
}

#endif
