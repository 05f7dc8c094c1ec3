/* What a band draws, and in which order. */
#include "../shade/fog.h"
#include "pass.h"

SPN_INLINE uint32_t entry_flag_for(unsigned layer)
{
    return (layer & SPN_OCCLUDERS) * SPN_ENTRY_OCCLUDER;
}

/* Whether the rows meet the band and have the flag, in one test. */
SPN_INLINE bool is_wanted(spn_rows rows, uint32_t probe, uint32_t occluder)
{
    return ((rows + probe) & (SPN_ROWS_CARRIES | SPN_ENTRY_OCCLUDER)) == occluder;
}

static void draw_planned(spn_pass *pass, unsigned layer)
{
    const uint32_t occluder = entry_flag_for(layer);
    const uint32_t probe = pass->batch.canvas.probe;
    for (spn_planned *planned = (spn_planned *)(void *)pass->plan;
         (uint8_t *)planned != pass->plan_end; planned = spn_next_planned(planned)) {
        if (!is_wanted(planned->rows & (occluder | ~SPN_ENTRY_OCCLUDER), probe, occluder))
            continue;
        spn_begin_surface(&pass->batch, &planned->surface);
        const spn_entry *end = planned->entries + planned->entry_count;
        spn_entry *entry = planned->entries;
        do {
            if (is_wanted(entry->rows, probe, occluder))
                spn_draw_cluster(&pass->batch, &pass->cache, entry, true);
        } while (++entry != end);
        spn_flush(&pass->batch);
    }
}

SPN_OUT_OF_LINE void spn_draw_solid(spn_pass *pass, unsigned layer)
{
    const spn_surface *surface = &pass->surface;
    spn_walk walk;
    spn_footprint footprint;
    spn_walk_begin(&walk, surface->mesh, &surface->placement, spn_band_bounds(pass),
                   !surface->back);
    const spn_cluster *cluster = spn_walk_next(&walk, &footprint);
    if (!cluster)
        return;
    pass->batch.ramp_owner = NULL;
    spn_begin_surface(&pass->batch, surface);
    for (; cluster; cluster = spn_walk_next(&walk, &footprint)) {
        spn_entry entry = spn_entry_for(cluster, &footprint, pass);
        if ((entry.rows & SPN_ENTRY_OCCLUDER) == entry_flag_for(layer))
            spn_draw_cluster(&pass->batch, &pass->cache, &entry, false);
    }
    spn_flush(&pass->batch);
}

static bool may_cross_band(spn_pass *pass, uint32_t draw, unsigned layers)
{
    const spn_canvas *canvas = &pass->batch.canvas;
    const spn_draw_extent *extents = spn_draw_extents(pass);
    return draw >= pass->extent_count ||
           (extents[draw].layers & layers && extents[draw].first * 4 < canvas->bottom &&
            extents[draw].last >= canvas->top >> 2);
}

bool spn_next_in_band(spn_pass *pass, spn_cursor *cursor, unsigned layers)
{
    for (uint32_t draw = cursor->next.draw; draw < pass->scene->draw_count; draw++) {
        if (!may_cross_band(pass, draw, layers))
            continue;
        if (draw != cursor->next.draw)
            spn_start_cursor(cursor, draw);
        while (spn_next_surface(pass, cursor, NULL)) {
            if (!(pass->drawer->layers & layers))
                continue;
            if (pass->drawer->layers != SPN_OVERLAYS)
                spn_placement_set_depth(&pass->surface.placement, &pass->distances);
            return true;
        }
    }
    return false;
}

static void draw_unplanned(spn_pass *pass, unsigned layer)
{
    spn_cursor cursor;
    spn_start_cursor(&cursor, 0);
    if (layer <= SPN_SOLIDS)
        cursor.next = pass->unplanned;
    while (spn_next_in_band(pass, &cursor, layer))
        if (layer <= SPN_SOLIDS)
            spn_draw_solid(pass, layer);
        else
            pass->drawer->draw(pass, &pass->scene->draws[cursor.next.draw]);
}

void spn_draw_layers(spn_pass *pass)
{
    const unsigned planned = spn_planned_layers(pass);
    const unsigned wanted = planned | pass->layers | (pass->scene->fog ? SPN_BLENDED : 0);
    for (unsigned layer = SPN_OCCLUDERS; layer <= wanted; layer <<= 1) {
        if (planned & layer)
            draw_planned(pass, layer);
        if (layer == SPN_BLENDED) /* those leave no depths, and so fog themselves */
            spn_fog_band(&pass->batch);
        if (pass->layers & layer & SPN_BLENDED)
            pass->sorter->draw_in_order(pass);
        else if (pass->layers & layer)
            draw_unplanned(pass, layer);
    }
}
