#define SPN_HOT
#include "cluster.h"

#include "../shade/ramp.h"

static void begin_batch(spn_batch *batch, const spn_cache *cache, const spn_entry *entry,
                        spn_slot *slot)
{
    const spn_surface *surface = batch->surface;
    const spn_mesh *mesh = surface->mesh;
    const spn_cluster *cluster = entry->cluster;
    const uint32_t first_face = cluster->first_face;
    const unsigned kind = batch->kind;
    batch->cluster = cluster;
    batch->list.vertices = slot->vertices;
    batch->list.faces = mesh->faces + first_face;
    batch->list.extent = entry->rows >> SPN_ENTRY_EXTENT_SHIFT & 3;
    if (mesh->face_normals) {
        batch->face_normals = mesh->face_normals + first_face;
        batch->second_normals =
            mesh->second_normals ? mesh->second_normals + first_face : batch->face_normals;
    }
    if (kind & SPN_PAINT_GENERAL && cache->varying_count && !surface->faceted)
        batch->varyings = spn_cache_varyings(cache);
    if (kind & SPN_PAINT_TEXTURED) {
        batch->uvs = mesh->uvs + cluster->first_vertex;
        batch->uv_shift = (uint8_t)(16 - cluster->uv_bits);
    }
}

SPN_COLD SPN_OUT_OF_LINE static void project_moved(const spn_batch *batch,
                                                   spn_screen_vertex *vertices)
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
    if (batch->varyings)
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
    const bool ready = entry->rows & SPN_ENTRY_SLOT;
    if (!ready && may_keep && spn_rows_bottom(entry->rows) > batch->canvas.bottom &&
        cache->first_free) {
        entry->rows |= cache->first_free;
        cache->first_free = spn_slot_at(cache, cache->first_free)->next_free;
    }
    spn_slot *slot = spn_slot_at(cache, entry->rows & SPN_ENTRY_SLOT);
    begin_batch(batch, cache, entry, slot);
    if (!ready)
        transform(batch, entry, slot);
    paint(batch, slot);

    const int band_bottom = batch->canvas.bottom, bottom = spn_rows_bottom(entry->rows);
    if (bottom > band_bottom && reaches_below(slot, band_bottom)) {
        if (!ready)
            entry->rows =
                spn_rows_from(spn_min(first_row_from(slot, band_bottom), bottom - 1), bottom) |
                (entry->rows & SPN_ROWS_PAYLOAD);
        return;
    }
    if (entry->rows & SPN_ENTRY_SLOT) {
        slot->next_free = cache->first_free;
        cache->first_free = entry->rows & SPN_ENTRY_SLOT;
    }
    entry->rows = SPN_NO_ROWS;
}
