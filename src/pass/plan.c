/* The plan lists the visible clusters once, so that a band only has to pick out its own. It takes
 * as much of the scene as fits; every band finds the rest again for itself, in the same order. */
#include "../shade/paired.h"
#include "pass.h"

/* An assignment would be a plain program's only call of memcpy(), which is 300 bytes. */
static void copy_surface(spn_surface *to, const spn_surface *from)
{
    for (size_t i = 0; i < sizeof *to / sizeof(spn_word); i++)
        ((volatile spn_word *)(void *)to)[i] = ((const spn_word *)(const void *)from)[i];
}

SPN_OUT_OF_LINE bool spn_take_in(spn_bounds *all, const spn_bounds *part, const spn_pass *pass)
{
    const spn_bounds within = spn_bounds_overlap(*part, pass->area);
    if (spn_bounds_empty(within))
        return false;
    *all = spn_bounds_union(*all, within);
    return true;
}

/* Tall on the screen, and so near; but no floor. That must not depend on the area being drawn. */
SPN_INLINE bool is_occluder(const spn_cluster *cluster, const spn_bounds *bounds,
                            const spn_pass *pass)
{
    const spn_bounds *viewport = &pass->view.viewport;
    return pass->drawer->layers & SPN_OCCLUDERS && cluster->box.low.y != cluster->box.high.y &&
           2 * (bounds->bottom - bounds->top) > viewport->bottom - viewport->top;
}

spn_entry spn_entry_for(const spn_cluster *cluster, const spn_footprint *footprint,
                        const spn_pass *pass)
{
    const spn_bounds *bounds = &footprint->bounds, *area = &pass->area;
    const uint32_t extent = footprint->crossing ? SPN_FACES_CROSSING
                            : bounds->left < area->left || bounds->right > area->right
                                ? SPN_FACES_OUTSIDE
                            : bounds->right - bounds->left < SPN_SMALL_COLUMNS - 1 &&
                                    bounds->bottom - bounds->top < SPN_SMALL_ROWS
                                ? SPN_FACES_SMALL
                                : SPN_FACES_INSIDE;
    return (spn_entry){cluster, spn_rows_from(spn_max(bounds->top, area->top),
                                              spn_min(bounds->bottom, area->bottom)) |
                                    extent << SPN_ENTRY_EXTENT_SHIFT |
                                    (is_occluder(cluster, bounds, pass) ? SPN_ENTRY_OCCLUDER : 0)};
}

/* Adds pass->surface to the plan, or returns false if it does not fit below `limit`. */
SPN_OUT_OF_LINE static bool add_to_plan(spn_pass *pass, const uint8_t *limit)
{
    const ptrdiff_t room = limit - pass->plan_end - (ptrdiff_t)sizeof(spn_planned) - 8;
    if (room < 0)
        return false;
    spn_planned *planned = (spn_planned *)(void *)pass->plan_end;
    const spn_surface *surface = &pass->surface;
    spn_bounds covered = SPN_NO_BOUNDS;
    uint32_t count = 0, flags = 0;

    spn_walk walk;
    spn_footprint footprint;
    spn_walk_begin(&walk, surface->mesh, &surface->placement, pass->area, !surface->back);
    for (const spn_cluster *cluster; (cluster = spn_walk_next(&walk, &footprint));) {
        if (count == (size_t)room / sizeof(spn_entry))
            return false;
        planned->entries[count] = spn_entry_for(cluster, &footprint, pass);
        flags |= planned->entries[count++].rows & SPN_ENTRY_OCCLUDER;
        covered = spn_bounds_union(covered, footprint.bounds);
    }
    const spn_bounds whole = covered;
    if (!spn_take_in(&pass->covered, &whole, pass))
        return true;

    copy_surface(&planned->surface, surface);
    planned->rows = spn_rows_from(covered.top, covered.bottom) | flags;
    pass->has_occluders |= flags != 0;
    planned->entry_count = count;
    pass->plan_end = (uint8_t *)spn_next_planned(planned);
    pass->useful_slots = (uint8_t)spn_min(pass->useful_slots + (int32_t)count, SPN_ENTRY_SLOT);
    return true;
}

/* Returns the layers in which every band must look for pass->surface. */
static unsigned plan_surface(spn_pass *pass, spn_surface_id from, const uint8_t *limit)
{
    const spn_surface *surface = &pass->surface;
    const unsigned layers = pass->drawer->layers;
    if (layers != SPN_OVERLAYS)
        spn_placement_measure(&pass->distances, &surface->placement);
    if (layers & (SPN_SOLIDS | SPN_BLENDED) && surface->painter->kind & SPN_PAINT_GENERAL &&
        !surface->faceted)
        pass->cache.varying_count = (uint8_t)spn_max(
            pass->cache.varying_count,
            surface->painter->kind & SPN_PAINT_PAIRED ? SPN_STORED_PAIRS : surface->varying_count);

    if (layers & SPN_SOLIDS && pass->unplanned.draw > from.draw) {
        if (add_to_plan(pass, limit))
            return layers & ~(unsigned)(SPN_OCCLUDERS | SPN_SOLIDS);
        pass->unplanned = from;
    }
    return layers;
}

static spn_status plan_draw(spn_pass *pass, uint32_t draw, const uint8_t *limit)
{
    spn_status status = spn_check_draw(&pass->scene->draws[draw]);
    spn_bounds unplanned = SPN_NO_BOUNDS;
    unsigned layers = 0;
    spn_cursor cursor;
    spn_start_cursor(&cursor, draw);
    for (spn_surface_id from = cursor.next; !status && spn_next_surface(pass, &cursor, &status);
         from = cursor.next) {
        const unsigned left_over = plan_surface(pass, from, limit);
        if (left_over && spn_take_in(&unplanned, &cursor.bounds, pass))
            layers |= left_over;
    }
    spn_take_in(&pass->covered, &unplanned, pass);
    pass->layers |= (uint8_t)layers;
    if (draw < pass->extent_count)
        spn_draw_extents(pass)[draw] = (spn_draw_extent){
            (uint8_t)(unplanned.top >> 2), (uint8_t)((unplanned.bottom - 1) >> 2), (uint8_t)layers};
    return status;
}

SPN_COLD spn_status spn_plan(spn_pass *pass)
{
    const spn_scene *scene = pass->scene;
    uint8_t *start = (uint8_t *)(pass + 1);
    const size_t spare = (size_t)(pass->work_end - start) - spn_least_band_bytes(pass);

    /* Extents take under a quarter of the spare memory, and the plan up to half. The more draws
     * will be left out of it anyway, the more good taller bands do them. */
    const size_t most_draws = spare / 16 & ~(size_t)7;
    pass->extent_count = scene->draw_count < most_draws ? scene->draw_count : (uint32_t)most_draws;
    pass->plan = pass->plan_end =
        start + ((pass->extent_count * sizeof(spn_draw_extent) + 7) & ~(size_t)7);
    const size_t fitting = spare / 2 / sizeof(spn_planned);
    const int share_log2 = scene->draw_count < fitting       ? 1
                           : scene->draw_count < 4 * fitting ? 2
                                                             : 5;
    const uint8_t *limit = pass->plan + (spare >> share_log2);

    pass->useful_slots = pass->cache.varying_count = pass->layers = 0;
    pass->has_occluders = false;
    pass->covered = SPN_NO_BOUNDS;
    pass->distances = (spn_distances){INT64_MAX, INT64_MIN};
    pass->unplanned = (spn_surface_id){.draw = scene->draw_count};
    for (uint32_t draw = 0; draw < scene->draw_count; draw++) {
        const spn_status status = plan_draw(pass, draw, limit);
        if (status)
            return status;
    }
    for (spn_planned *planned = (spn_planned *)(void *)pass->plan;
         (uint8_t *)planned != pass->plan_end; planned = spn_next_planned(planned))
        spn_placement_set_depth(&planned->surface.placement, &pass->distances);
    return SPN_OK;
}
