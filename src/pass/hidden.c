/* Clusters come nearest first, so a face that the model itself hides is mostly behind depths that
 * are there already. Looking at those costs less than setting the face up and painting nothing. */
#define SPN_HOT
#include "cluster.h"

/* Plane steps are rounded, which over a small face can add up to this much depth. */
#define DEPTH_ERROR 16

#define JOBS_A_SAMPLE 12

/* A depth that is nearer than a corner by less than 2^-this is likely its neighbour's. */
#define GAP_LOG2 4

/* Whether no depth is below the high half of `reach`, in the words from `word` to `end` and in
 * those under them, down to `last_row` bytes further on. */
SPN_INLINE bool all_reach(const uint8_t *word, const uint8_t *end, ptrdiff_t last_row,
                          ptrdiff_t stride, uint32_t reach)
{
    for (; word < end; word += sizeof(spn_word)) {
        ptrdiff_t row = last_row;
        do {
            const uint32_t pair = *(const spn_word *)(const void *)(word + row);
            if (SPN_UNLIKELY(pair < reach || pair << 16 < reach))
                return false;
            SPN_SETTLE(row);
        } while ((row -= stride) >= 0);
    }
    return true;
}

SPN_INLINE bool is_hidden(const spn_batch *batch, spn_job job)
{
    const spn_screen_vertex *vertices = batch->list.vertices;
    const spn_corners at = spn_corners_of(&batch->list.faces[job & SPN_JOB_FACE], false);
    spn_corners got = spn_words_at(&vertices->shade, 2, at);
    const spn_extremes depths = spn_extremes_of(got.a, got.b, got.c, got.d);
    /* A twisted quad's plane can pass its nearest corner, by as much as the corners differ. */
    const uint32_t spread = (uint32_t)(depths.high.most - depths.high.least);
    uint32_t reach = (uint32_t)depths.high.most + spread + (spread >> 6) + DEPTH_ERROR;
    if (SPN_UNLIKELY(reach >> 16))
        return false;

    got = spn_words_at(&vertices->x, 2, at);
    const spn_extremes box = spn_extremes_of(got.a, got.b, got.c, got.d);
    const spn_canvas *canvas = &batch->canvas;
    const ptrdiff_t stride = canvas->queue.depth_stride;
    const int top = spn_max(spn_rows_top(job), canvas->top);
    const int bottom = spn_min(spn_rows_bottom(job), canvas->bottom);
    const uint16_t *row = spn_row_at(canvas->queue.depths, stride, top - canvas->top);
    const int left = ((box.low.least >> SPN_SUBPIXEL_BITS) - canvas->left) & ~1;
    const int right = (box.low.most >> SPN_SUBPIXEL_BITS) - canvas->left;
    return all_reach((const uint8_t *)(row + left), (const uint8_t *)(row + right),
                     (bottom - 1 - top) * stride, stride, reach << 16);
}

SPN_OUT_OF_LINE static void mark_each(const spn_batch *batch, spn_job *job, const spn_job *end)
{
    do {
        if (spn_rows_meet(*job, batch->canvas.probe) && !(*job & (SPN_JOB_HARD | SPN_JOB_TRIM)) &&
            is_hidden(batch, *job))
            *job |= SPN_JOB_HIDDEN | SPN_JOB_HARD;
    } while (++job != end);
}

/* Most clusters have nothing in front of them, so a few corners decide whether to look closer. */
static void mark_hidden(const spn_batch *batch, spn_job *jobs, const spn_job *end)
{
    const spn_canvas *canvas = &batch->canvas;
    for (ptrdiff_t i = JOBS_A_SAMPLE / 3; i < end - jobs; i += JOBS_A_SAMPLE) {
        const spn_screen_vertex *corner =
            &batch->list.vertices[batch->list.faces[jobs[i] & SPN_JOB_FACE].corner[0]];
        const int row = (corner->y >> SPN_SUBPIXEL_BITS) - canvas->top;
        if ((unsigned)row >= (unsigned)(canvas->bottom - canvas->top))
            continue;
        const int column = (corner->x >> SPN_SUBPIXEL_BITS) - canvas->left;
        if ((unsigned)column < (unsigned)(canvas->right - canvas->left) &&
            SPN_UNLIKELY(spn_row_at(canvas->queue.depths, canvas->queue.depth_stride, row)[column] >
                         corner->depth + (corner->depth >> GAP_LOG2))) {
            mark_each(batch, jobs, end);
            return;
        }
    }
}

const spn_pruner spn_prune_faces = {mark_hidden};
