/* Counting goes through the scene by itself, so that drawing pays nothing for it. */
#include "../geometry/project.h"
#include "begin.h"

/* The count to which a triangle belongs. */
static uint32_t *fate_of(spn_counts *counts, const spn_pass *pass,
                         const spn_screen_vertex *const corners[3])
{
    unsigned beyond = UINT16_MAX;
    bool whole = true;
    spn_bounds bounds = SPN_NO_BOUNDS;
    for (int i = 0; i < 3; i++) {
        const int16_t x = (int16_t)(corners[i]->x >> SPN_SUBPIXEL_BITS);
        const int16_t y = (int16_t)(corners[i]->y >> SPN_SUBPIXEL_BITS);
        bounds = spn_bounds_union(bounds, (spn_bounds){x, y, x, y});
        beyond &= corners[i]->depth ? 0 : corners[i]->x;
        whole &= corners[i]->depth != 0;
    }
    if (!whole)
        return beyond ? &counts->triangles.outside : &counts->triangles.clipped;
    if (bounds.right <= pass->area.left || bounds.left >= pass->area.right ||
        bounds.bottom <= pass->area.top || bounds.top >= pass->area.bottom)
        return &counts->triangles.outside;
    const int32_t area = spn_area(corners[0], corners[1], corners[2]);
    if (pass->surface.back != pass->surface.placement.normals.mirrored ? area > 0 : area < 0)
        return &counts->triangles.facing_away;
    return !area || spn_bounds_empty(bounds) ? &counts->triangles.too_small
                                             : &counts->triangles.drawn;
}

static void count_triangles(spn_counts *counts, const spn_pass *pass, const spn_cluster *cluster)
{
    const spn_mesh *mesh = pass->surface.mesh;
    spn_screen_vertex vertices[SPN_CLUSTER_VERTICES];
    spn_project_points(vertices, &pass->surface.placement, mesh->positions + cluster->first_vertex,
                       cluster->vertex_count, true);
    for (unsigned i = 0; i < cluster->face_count; i++) {
        const spn_face *face = &mesh->faces[cluster->first_face + i];
        for (int second = 1; second <= (spn_is_triangle(face) ? 1 : 2); second++) {
            const spn_screen_vertex *const corners[3] = {&vertices[face->corner[0]],
                                                         &vertices[face->corner[second]],
                                                         &vertices[face->corner[second + 1]]};
            ++*fate_of(counts, pass, corners);
            counts->triangles.total++;
        }
    }
}

/* One walk without the cones and one with them tell the two reasons for culling apart. */
SPN_OUT_OF_LINE static void count_clusters(spn_counts *counts, spn_pass *pass)
{
    spn_surface *surface = &pass->surface;
    spn_placement_set_depth(&surface->placement, &pass->distances);
    uint32_t inside = 0, kept = 0;
    spn_walk walk;
    spn_footprint footprint;
    spn_walk_begin(&walk, surface->mesh, &surface->placement, pass->area, false);
    while (spn_walk_next(&walk, &footprint))
        inside++;
    spn_walk_begin(&walk, surface->mesh, &surface->placement, pass->area,
                   !surface->back && spn_is_only_solid(pass->drawer));
    for (const spn_cluster *cluster; (cluster = spn_walk_next(&walk, &footprint)); kept++)
        count_triangles(counts, pass, cluster);

    counts->clusters.total += surface->mesh->cluster_count;
    counts->clusters.outside += surface->mesh->cluster_count - inside;
    counts->clusters.facing_away += inside - kept;
    counts->clusters.kept += kept;
}

static void count_draw(spn_counts *counts, spn_pass *pass, uint32_t index)
{
    const spn_draw *draw = &pass->scene->draws[index];
    counts->objects.total += draw->model ? draw->model->object_count : 1;
    for (uint32_t i = 0; i < draw->override_count && !draw->shape; i++)
        counts->objects.hidden += draw->overrides[i].hidden;
    for (spn_cursor cursor = {.next.draw = index}; spn_next_surface(pass, &cursor, NULL);) {
        counts->objects.kept += !cursor.next.back; /* once its last side has passed */
        if (!draw->shape)
            count_clusters(counts, pass);
    }
}

spn_status spn_count(spn_counts *counts, const spn_scene *scene, const spn_target *target,
                     void *work, size_t work_bytes)
{
    spn_pass *pass;
    const spn_status status = spn_begin_query(&pass, counts, scene, target, work, work_bytes);
    if (status)
        return status;
    *counts = (spn_counts){0};
    for (uint32_t draw = 0; draw < scene->draw_count; draw++)
        count_draw(counts, pass, draw);
    counts->objects.outside = counts->objects.total - counts->objects.hidden - counts->objects.kept;
    return SPN_OK;
}
