/* Small faces, each queued as one patch. */
#define SPN_HOT
#include "small_planes.h"

/* With its corners counter-clockwise on the screen. */
SPN_INLINE const spn_face *reversed(notes *noted, const spn_face *face)
{
    SPN_UNROLLED
    for (int i = 0; i < 4; i++)
        noted->reversed.corner[i] = face->corner[-i & 3];
    return (const spn_face *)&noted->reversed;
}

SPN_INLINE bool is_skipped(notes *noted, spn_job job, uint32_t probe)
{
    if (!spn_rows_meet(job, probe))
        return true;
    if (!SPN_UNLIKELY(job & SPN_JOB_HARD))
        return false;
    noted->has_hard_jobs = true;
    return true;
}

SPN_INLINE bool finish(const notes *noted, spn_patch *end)
{
    noted->batch->canvas.queue.end = end;
    return noted->has_hard_jobs;
}

SPN_INLINE bool queue_faces(spn_batch *batch, spn_job *job, const spn_job *end, unsigned kind)
{
    notes noted;
    noted.batch = batch;
    noted.end = end;
    noted.has_hard_jobs = false;
    if (kind == (SPN_PAINT_SMOOTH | SPN_PAINT_TEXTURED)) {
        noted.in_second_pair = false;
        noted.reds_and_blues = (const uint32_t *)batch->varyings;
    }
    for (spn_patch *patch = batch->canvas.queue.end;;
         batch = noted.batch, job = noted.job, end = noted.end) {
        const volatile spn_batch *in_order = batch; /* single loads are quicker than double ones */
        const spn_canvas *canvas = &batch->canvas;
        const spn_patch *limit = in_order->canvas.queue_limit;
        const spn_face *face = in_order->list.faces;
        const spn_screen_vertex *vertices = in_order->list.vertices;
        const spn_rows plain_rows = in_order->canvas.plain_rows;
        if (SPN_UNLIKELY(job == end))
            return finish(&noted, patch);
        spn_job word = *job;
        if (SPN_UNLIKELY(patch > limit)) {
            noted.job = job;
            batch->canvas.queue.end = patch;
            spn_flush(batch);
            patch = noted.batch->canvas.queue.end;
            continue;
        }
        int top = spn_rows_top(word), bottom = spn_rows_bottom(word);
        if (SPN_UNLIKELY((word - plain_rows) & (SPN_ROWS_CARRIES | SPN_JOB_HARD | SPN_JOB_TRIM))) {
            const uint32_t probe = canvas->probe;
            while (is_skipped(&noted, word, probe)) {
                if (++job == end)
                    return finish(&noted, patch);
                word = *job;
            }
            top = spn_max(spn_rows_top(word), canvas->top);
            bottom = spn_min(spn_rows_bottom(word), canvas->bottom);
            patch->flags = (uint8_t)((word & SPN_JOB_TRIM) | SPN_PATCH_CUT);
            face += word & SPN_JOB_FACE;
            if (batch->list.reversed)
                face = reversed(&noted, face);
        } else {
            patch->flags = 0;
            face += word & SPN_JOB_FACE;
        }
        noted.job = job + 1;
        patch->top = (int16_t)top;
        patch->bottom = (int16_t)bottom;
        if (SPN_UNLIKELY(!set_planes(&patch, &noted, vertices, face, top, kind))) {
            noted.job[-1] |= SPN_JOB_HARD;
            noted.has_hard_jobs = true;
            continue;
        }
        if (kind & SPN_PAINT_GENERAL)
            patch = spn_patch_after(patch, noted.batch->plane_count, 1);
        else if (kind & SPN_PAINT_SMOOTH)
            patch = spn_patch_after(patch, kind & SPN_PAINT_TEXTURED ? 2 : 1, 1);
        else
            patch = set_paint(patch, noted.batch, noted.job[-1] & SPN_JOB_FACE, kind);
    }
}

#define QUEUE_FUNCTION(name, kind)                                                                 \
    bool name(spn_batch *batch, spn_job *jobs, const spn_job *end)                                 \
    {                                                                                              \
        return queue_faces(batch, jobs, end, kind);                                                \
    }

QUEUE_FUNCTION(spn_queue_flat, 0)
QUEUE_FUNCTION(spn_queue_smooth, SPN_PAINT_SMOOTH)
QUEUE_FUNCTION(spn_queue_flat_textured, SPN_PAINT_TEXTURED)
QUEUE_FUNCTION(spn_queue_smooth_textured, SPN_PAINT_SMOOTH | SPN_PAINT_TEXTURED)
QUEUE_FUNCTION(spn_queue_general, SPN_PAINT_GENERAL)
