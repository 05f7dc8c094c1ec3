#define SPN_HOT
#include "visible.h"

/* A smooth painter cuts a block's steps of depth short, which can bring a corner this much nearer.
 */
#define DEPTH_SLACK (5 << 16)

/* Up to this limit, a depth that falls short of it leaves its top bit set when it is subtracted. */
#define MOST_FOR_PAIRS 0x8000
#define TOP_BITS 0x80008000u

/* Whether four depths are known to reach a limit, which `limits` holds in both halves. */
SPN_INLINE bool four_reach(const uint16_t *depths, uint32_t limits)
{
    const spn_word *words = (const spn_word *)(const void *)depths;
    return !(((words[0] - limits) | (words[1] - limits)) & TOP_BITS);
}

/* The whole word at or before a depth. Rows start on a word. */
SPN_INLINE const uint16_t *word_of(const uint16_t *depth)
{
    return (const uint16_t *)((uintptr_t)depth & ~(uintptr_t)3);
}

/* How many of the depths in a range can be tested four at a time. */
SPN_INLINE size_t fours_in(const uint16_t *first, const uint16_t *end, uint32_t nearest)
{
    return nearest <= MOST_FOR_PAIRS ? (size_t)(end - first) & ~(size_t)3 : 0;
}

/* The first depth before `end` that is less than `nearest`, or `end`. That at `first` is not. */
SPN_INLINE const uint16_t *first_behind(const uint16_t *first, const uint16_t *end,
                                        uint32_t nearest)
{
    first = word_of(first + 1);
    const uint16_t *stop = first + fours_in(first, end, nearest);
    while (first != stop && four_reach(first, nearest * 0x10001u))
        first += 4;
    while (first != end && *first >= nearest)
        first++;
    return first;
}

/* Just past the last depth that is less than `nearest`. That at `first` is, and end[-1] is not. */
SPN_INLINE const uint16_t *end_of_behind(const uint16_t *first, const uint16_t *end,
                                         uint32_t nearest)
{
    end = word_of(end);
    const uint16_t *stop = end - fours_in(first, end, nearest);
    while (end != stop && four_reach(end - 4, nearest * 0x10001u))
        end -= 4;
    while (end[-1] >= nearest)
        end--;
    return end;
}

/* Whether the depths of some words are known to reach a limit. They go two words at a time, and an
 * odd one with the first. */
SPN_INLINE bool words_reach(const spn_word *word, const spn_word *end, uint32_t limits)
{
    uint32_t borrows = *word - limits;
    word += (end - word) & 1;
    for (; word != end; word += 2)
        borrows |= (word[0] - limits) | (word[1] - limits);
    return !(borrows & TOP_BITS);
}

bool spn_all_hidden(const spn_canvas *canvas, const spn_polygon *polygon, uint32_t nearest)
{
    const int left = spn_max(polygon->left, 0) >> 1,
              count = ((spn_min(polygon->right, canvas->right - canvas->left) + 1) >> 1) - left;
    const ptrdiff_t stride = (ptrdiff_t)((size_t)canvas->queue.depth_stride / sizeof(spn_word));
    const spn_word *row = (const spn_word *)(const void *)canvas->queue.depths +
                          polygon->first_row * stride + left,
                   *end = row + (polygon->end_row - polygon->first_row) * stride;
    const uint32_t limits = nearest * 0x10001u;
    /* A look at the last corner spares most boxes that are hidden only in part. */
    if (nearest > MOST_FOR_PAIRS || (end[count - 1 - stride] - limits) & TOP_BITS)
        return false;
    do
        if (!words_reach(row, row + count, limits))
            return false;
    while ((row += stride) != end);
    return true;
}

bool spn_find_visible(const spn_canvas *canvas, const spn_polygon *polygon)
{
    const int width = canvas->right - canvas->left;
    const uint32_t step = polygon->depth.per_x;
    /* A row is nearest at one of its ends. */
    const bool at_right = (int32_t)step >= 0;
    uint32_t depth = spn_plane_at(&polygon->depth, -at_right, polygon->first_row) + DEPTH_SLACK;
    uint16_t *depths =
        spn_row_at(canvas->queue.depths, canvas->queue.depth_stride, polygon->first_row);
    spn_row_extent *row = spn_extents_of(canvas) + polygon->first_row;
    const spn_row_extent *end = spn_extents_of(canvas) + polygon->end_row;
    int shown_rows = polygon->end_row - polygon->first_row;
    do {
        int from = spn_max(row->left, 0), to = spn_clamp(row->right, 0, width);
        const uint32_t nearest = (depth + step * (uint32_t)((int32_t)step >= 0 ? to : from)) >> 16;
        const uint16_t *past = depths + to;
        SPN_SETTLE(past);
        if (SPN_UNLIKELY(from >= to || depths[from] >= nearest || past[-1] >= nearest)) {
            if (from < to && depths[from] >= nearest)
                from = (int)(first_behind(depths + from, past, nearest) - depths);
            if (from >= to) {
                from = SPN_GUARD;
                to = 0;
                shown_rows--;
            } else if (depths[to - 1] >= nearest) {
                to = (int)(end_of_behind(depths + from, depths + to, nearest) - depths);
            }
        }
        SPN_SETTLE(from);
        SPN_SETTLE(to);
        row->from = (int16_t)from;
        SPN_END_OF_STAGE(row); /* or GCC spends time merging the stores */
        row->to = (int16_t)to;
        depth += polygon->depth.per_y;
        depths = spn_row_at(depths, canvas->queue.depth_stride, 1);
    } while (++row != end);
    return shown_rows;
}
