/* Picking draws an area of one pixel, surface by surface, and watches its depth. It uses the very
 * code that draws the picture, so the two cannot disagree. */
#include "../geometry/project.h"
#include "begin.h"
#include "locate.h"

/* The distance, in Q16.16, to which the placement gives a depth. */
SPN_OUT_OF_LINE static int64_t distance_at(const spn_placement *placement, uint16_t depth)
{
    int32_t near = placement->nearest, far = placement->farthest;
    while (near < far) {
        const spn_clip_point middle = {.distance =
                                           near + (int32_t)(((uint32_t)far - (uint32_t)near) / 2)};
        spn_screen_vertex projected;
        spn_project(&projected, placement, &middle);
        if (projected.depth > depth)
            near = middle.distance + 1;
        else
            far = middle.distance;
    }
    return spn_placement_distance(placement, near) >> 16;
}

/* A blended surface leaves no depth. Where it shows over black or white, it is drawn again as a
 * solid. */
static bool shows(spn_pass *pass, const spn_draw *draw, uint16_t under)
{
    uint16_t *pixel = pass->batch.canvas.queue.colours;
    *pixel = under;
    pass->drawer->draw(pass, draw);
    return *pixel != under;
}

/* Returns whether pass->surface is now in front. */
static bool comes_in_front(spn_pass *pass, const spn_draw *draw, unsigned layer)
{
    uint16_t *depth = pass->batch.canvas.queue.depths;
    if (layer == SPN_OVERLAYS)
        *depth = 0;
    const uint16_t before = *depth;
    if (layer == SPN_BLENDED) {
        if (!shows(pass, draw, 0) && !shows(pass, draw, UINT16_MAX))
            return false;
        spn_make_blank(&pass->surface);
    }
    if (layer <= SPN_SOLIDS)
        spn_draw_solid(pass, layer);
    else
        pass->drawer->draw(pass, draw);
    return *depth != before;
}

SPN_OUT_OF_LINE static void note_hit(spn_hit *hit, const spn_pass *pass, const spn_cursor *cursor)
{
    *hit = (spn_hit){true, cursor->next.draw, .object = spn_object_passed(cursor)};
    if (pass->drawer->layers != SPN_OVERLAYS)
        hit->point = spn_point_at_pixel(
            &pass->view, (spn_xy){pass->area.left, pass->area.top},
            distance_at(&pass->surface.placement, *pass->batch.canvas.queue.depths));
}

/* Begins a pass for one pixel. Beside the viewport, any other serves to check the scene. */
SPN_OUT_OF_LINE static spn_status begin_at(spn_pass **pass, const spn_scene *scene,
                                           const spn_target *target, spn_xy pixel, void *work,
                                           size_t work_bytes)
{
    spn_rect viewport;
    spn_xy size;
    spn_status status = spn_upright_viewport(&viewport, &size, target);
    if (status)
        return status;
    const bool inside = pixel.x >= 0 && pixel.x < size.x && pixel.y >= 0 && pixel.y < size.y;
    pixel = spn_turned_pixel(inside ? pixel : (spn_xy){0, 0}, size, target->rotation);
    const spn_target probe = {.width = target->width,
                              .height = target->height,
                              .rotation = target->rotation,
                              .viewport = viewport,
                              .area = {viewport.x + pixel.x, viewport.y + pixel.y, 1, 1}};
    status = spn_pass_begin(pass, scene, &probe, work, work_bytes);
    if (!status && (!inside || spn_bounds_empty((*pass)->covered)))
        *pass = NULL;
    return status;
}

spn_status spn_pick(spn_hit *hit, const spn_scene *scene, const spn_target *target, int x, int y,
                    void *work, size_t work_bytes)
{
    if (!hit || !target)
        return SPN_MISSING_ARGUMENT;
    *hit = (spn_hit){0};
    spn_pass *pass;
    const spn_status status = begin_at(&pass, scene, target, (spn_xy){x, y}, work, work_bytes);
    if (status || !pass)
        return status;

    uint16_t pixel = 0;
    const unsigned layers = pass->layers | spn_planned_layers(pass);
    pass->extent_count = 0; /* they leave out what is in the plan */
    spn_divide_memory(pass, 1);
    spn_clear_canvas(pass, &pixel, sizeof pixel, 1);
    for (unsigned layer = SPN_OCCLUDERS; layer <= layers; layer <<= 1)
        for (spn_cursor cursor = {0}; layers & layer && spn_next_in_band(pass, &cursor, layer);)
            if (comes_in_front(pass, &scene->draws[cursor.next.draw], layer))
                note_hit(hit, pass, &cursor);
    return SPN_OK;
}
