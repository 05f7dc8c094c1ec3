#define SPN_HOT
#include "cluster.h"

#include "../shade/ramp.h"

SPN_COLD spn_entry spn_entry_for(const spn_cluster *cluster, const spn_footprint *footprint,
                                 const spn_bounds *area)
{
    const spn_bounds *bounds = &footprint->bounds;
    const uint32_t extent = footprint->crossing ? SPN_FACES_CROSSING
                            : bounds->left < area->left || bounds->right > area->right
                                ? SPN_FACES_OUTSIDE
                            : bounds->right - bounds->left < SPN_SMALL_COLUMNS - 1 &&
                                    bounds->bottom - bounds->top < SPN_SMALL_ROWS
                                ? SPN_FACES_SMALL
                                : SPN_FACES_INSIDE;
    return (spn_entry){cluster, spn_rows_from(spn_max(bounds->top, area->top),
                                              spn_min(bounds->bottom, area->bottom)) |
                                    extent << SPN_ENTRY_EXTENT_SHIFT};
}

static void begin_batch(spn_batch *batch, const spn_cache *cache, const spn_entry *entry,
                        spn_slot *slot)
{
    const spn_surface *surface = batch->surface;
    const spn_mesh *mesh = surface->mesh;
    const uint32_t first_face = entry->cluster->first_face;
    batch->cluster = entry->cluster;
    batch->list.vertices = slot->vertices;
    batch->list.faces = mesh->faces + first_face;
    batch->list.extent = entry->rows >> SPN_ENTRY_EXTENT_SHIFT & 3;
    batch->face_normals = mesh->face_normals ? mesh->face_normals + first_face : NULL;
    batch->varyings = cache->varying_count && !surface->faceted ? spn_cache_varyings(cache) : NULL;
    if (batch->kind & SPN_PAINT_TEXTURED) {
        batch->uvs = mesh->uvs + entry->cluster->first_vertex;
        batch->uv_shift = (uint8_t)(16 - entry->cluster->uv_bits);
    }
}

SPN_OUT_OF_LINE static void project_moved(const spn_batch *batch, spn_screen_vertex *vertices)
{
    for (unsigned i = 0; i < batch->cluster->vertex_count; i++) {
        spn_vertex vertex;
        spn_vertex_load(&vertex, batch, i);
        spn_project_or_mark(&vertices[i], &batch->surface->placement, vertex.point[0],
                            vertex.point[1], vertex.point[2]);
    }
}

SPN_COLD SPN_OUT_OF_LINE static void transform(spn_batch *batch, const spn_entry *entry,
                                               spn_slot *slot)
{
    const spn_surface *surface = batch->surface;
    const spn_cluster *cluster = entry->cluster;
    if (surface->shader->move)
        project_moved(batch, slot->vertices);
    else
        spn_project_points(slot->vertices, &surface->placement,
                           surface->mesh->positions + cluster->first_vertex, cluster->vertex_count,
                           batch->list.extent == SPN_FACES_CROSSING);

    const spn_job *end = spn_classify_faces(slot->jobs, &batch->list, cluster->face_count);
    slot->job_count = (uint8_t)(end - slot->jobs);
    if (slot->job_count && surface->painter->set_shades)
        surface->painter->set_shades(batch, slot->vertices);
    for (spn_job *job = slot->jobs; surface->split_quads && job != end; job++)
        if (!spn_is_triangle(&batch->list.faces[*job & SPN_JOB_FACE]))
            *job |= SPN_JOB_HARD;
}

/* A box's rows are often far more than its faces cover. These two find the faces' own, but stop as
 * soon as the cluster is known to be needed in the next band. */
SPN_INLINE bool reaches_below(const spn_slot *slot, int row)
{
    const uint32_t rows_below = (uint32_t)(SPN_GUARD - row) << 22;
    for (const spn_job *job = slot->jobs; job != slot->jobs + slot->job_count; job++)
        if (*job << 12 < rows_below)
            return true;
    return false;
}

SPN_INLINE int first_row_from(const spn_slot *slot, int row)
{
    spn_job first = UINT32_MAX;
    const spn_job *job = slot->jobs, *end = job + slot->job_count;
    do {
        if (spn_rows_top(*job) <= row)
            return row;
        first = *job < first ? *job : first;
    } while (++job != end);
    return spn_rows_top(first);
}

static void paint(spn_batch *batch, spn_slot *slot)
{
    const spn_job *end = slot->jobs + slot->job_count;
    const spn_pruner *pruner = batch->surface->mesh->pruner;
    if (pruner)
        pruner->mark_hidden(batch, slot->jobs, end);
    if (batch->kind & SPN_PAINT_GENERAL && batch->varyings)
        spn_general_shade_vertices(batch, slot->jobs, end);
    if (!batch->surface->painter->queue_faces(batch, slot->jobs, end))
        return;
    for (spn_job *job = slot->jobs; job != end; job++) {
        if (!(*job & SPN_JOB_HARD))
            continue;
        const unsigned face = *job & SPN_JOB_FACE;
        if (*job & SPN_JOB_HIDDEN)
            *job -= SPN_JOB_HIDDEN | SPN_JOB_HARD; /* it may show in the next band */
        else if (spn_rows_meet(*job, batch->canvas.probe))
            *job = spn_draw_hard_face(batch, face) | SPN_JOB_HARD | face;
    }
}

void spn_draw_cluster(spn_batch *batch, spn_cache *cache, spn_entry *entry, bool may_keep)
{
    const int band_bottom = batch->canvas.bottom;
    unsigned index = entry->rows & SPN_ENTRY_SLOT;
    const bool ready = index;
    int top = spn_rows_top(entry->rows), bottom = spn_rows_bottom(entry->rows);
    if (!ready && may_keep && bottom > band_bottom && cache->first_free) {
        index = cache->first_free;
        cache->first_free = spn_slot_at(cache, index)->next_free;
    }
    spn_slot *slot = spn_slot_at(cache, index);
    begin_batch(batch, cache, entry, slot);
    if (!ready)
        transform(batch, entry, slot);
    paint(batch, slot);
    if (bottom > band_bottom && !reaches_below(slot, band_bottom))
        bottom = band_bottom;
    else if (bottom > band_bottom && !ready)
        top = spn_min(first_row_from(slot, band_bottom), bottom - 1);

    if (index && bottom <= band_bottom) {
        slot->next_free = cache->first_free;
        cache->first_free = (uint8_t)index;
    }
    const uint32_t flags = entry->rows & SPN_ROWS_PAYLOAD & ~SPN_ENTRY_SLOT;
    entry->rows = spn_rows_from(top, bottom) | flags | index;
}
