#include "pass.h"

/* A queue longer than this saves no more calls worth having. */
#define AMPLE_QUEUE 512

/* Rows start on a word, so that they can be filled a word at a time. */
static size_t row_bytes(int pixels)
{
    return (size_t)((pixels + 1) & ~1) * sizeof(uint16_t);
}

SPN_COLD static size_t colour_row_bytes(const spn_pass *pass)
{
    return pass->in_place ? 0 : row_bytes(pass->area.right - pass->area.left);
}

SPN_COLD size_t spn_least_band_bytes(const spn_pass *pass)
{
    return sizeof(spn_slot) + 7 + SPN_LEAST_QUEUE + sizeof(spn_span) +
           row_bytes(pass->area.right - pass->area.left) + colour_row_bytes(pass);
}

/* Aligning the pass and the queue, and rounding up two rows can each waste a few bytes. */
_Static_assert(sizeof(spn_pass) + sizeof(spn_slot) + SPN_LEAST_QUEUE + sizeof(spn_span) + 2 * 7 +
                       4 <=
                   SPN_WORK_MIN(0),
               "SPN_WORK_MIN must hold a pass, a slot and a row");

static void free_all_slots(spn_pass *pass, uint32_t count)
{
    pass->cache.first_free = (uint8_t)count;
    for (uint32_t i = 1; i <= count; i++)
        spn_slot_at(&pass->cache, i)->next_free = (uint8_t)(i - 1);
}

SPN_COLD void spn_divide_memory(spn_pass *pass, int strip_rows)
{
    const int height = spn_max(pass->covered.bottom - pass->covered.top, 1);
    const size_t depth_bytes = row_bytes(spn_max(pass->covered.right - pass->covered.left, 0));
    const size_t per_row = sizeof(spn_span) + depth_bytes + colour_row_bytes(pass);
    size_t spare = (size_t)(pass->work_end - pass->plan_end) - sizeof(spn_slot) - 7 -
                   SPN_LEAST_QUEUE - per_row;
    const size_t queue_extra = spare / 32 < AMPLE_QUEUE ? spare / 32 & ~(size_t)3 : AMPLE_QUEUE;
    spare -= queue_extra;

    /* Without room for varyings, the vertex function runs again for every face. */
    size_t varying_bytes =
        (size_t)pass->cache.varying_count * SPN_CLUSTER_VERTICES * sizeof(spn_fixed);
    if (varying_bytes > spare)
        varying_bytes = pass->cache.varying_count = 0;
    spare -= varying_bytes;
    const size_t slot_bytes = sizeof(spn_slot);

    /* A taller band cuts fewer faces, and a slot saves transforming a cluster again. Rows get
     * what is left when slots have had their quarter. */
    const size_t useful = pass->useful_slots * slot_bytes;
    size_t extra_rows = (size_t)spn_min(strip_rows, height) - 1;
    if (extra_rows * per_row > spare || strip_rows < height) {
        const size_t fitting = (spare - (useful < spare / 4 ? useful : spare / 4)) / per_row;
        extra_rows = fitting < extra_rows ? fitting : extra_rows;
    }
    spare -= extra_rows * per_row;
    const size_t kept = (useful < spare ? useful : spare) / slot_bytes;

    pass->band_rows = (int16_t)(extra_rows + 1);
    pass->cache.slots = (spn_slot *)(void *)(pass->plan_end + varying_bytes);
    free_all_slots(pass, (uint32_t)kept);

    spn_canvas *canvas = &pass->batch.canvas;
    uint8_t *queue = (uint8_t *)pass->cache.slots + (((kept + 1) * slot_bytes + 7) & ~(size_t)7);
    canvas->queue.first = (spn_patch *)(void *)queue;
    canvas->spans = (spn_span *)(void *)(queue + SPN_LEAST_QUEUE + queue_extra);
    canvas->queue.depths = (uint16_t *)(void *)(canvas->spans + pass->band_rows);
    canvas->queue.depth_stride = (ptrdiff_t)depth_bytes;
    canvas->left = pass->covered.left;
    canvas->right = pass->covered.right;
    pass->band_colours =
        colour_row_bytes(pass)
            ? spn_row_at(canvas->queue.depths, canvas->queue.depth_stride, pass->band_rows)
            : NULL;
}
