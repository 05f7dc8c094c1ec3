/* The rectangle that a scene covers. It goes by vertices, since a box around them is much looser,
 * and each pixel saved is one that a panel need not be sent. */
#include "../geometry/project.h"
#include "begin.h"

static spn_bounds bounds_of_vertices(const spn_surface *surface, const spn_cluster *cluster)
{
    spn_screen_vertex vertices[SPN_CLUSTER_VERTICES];
    spn_project_points(vertices, &surface->placement,
                       surface->mesh->positions + cluster->first_vertex, cluster->vertex_count,
                       false);
    spn_bounds bounds = SPN_NO_BOUNDS;
    for (unsigned i = 0; i < cluster->vertex_count; i++) {
        const int16_t x = (int16_t)(vertices[i].x >> SPN_SUBPIXEL_BITS);
        const int16_t y = (int16_t)(vertices[i].y >> SPN_SUBPIXEL_BITS);
        bounds = spn_bounds_union(bounds, (spn_bounds){x, y, x, y});
    }
    return bounds;
}

SPN_OUT_OF_LINE static void take_in_mesh(spn_bounds *all, const spn_pass *pass)
{
    const spn_surface *surface = &pass->surface;
    const int slack = pass->drawer->layers & SPN_LINES ? SPN_WIRE_SLACK : 0;
    spn_walk walk;
    spn_footprint footprint;
    spn_walk_begin(&walk, surface->mesh, &surface->placement, spn_bounds_widened(pass->area, slack),
                   !surface->back && spn_is_only_solid(pass->drawer));
    for (const spn_cluster *cluster; (cluster = spn_walk_next(&walk, &footprint));) {
        const bool plain = !footprint.crossing && !surface->placement.margin;
        const spn_bounds part = spn_bounds_widened(
            plain ? bounds_of_vertices(surface, cluster) : footprint.bounds, slack);
        spn_take_in(all, &part, pass);
    }
}

spn_status spn_scene_rect(spn_rect *rect, const spn_scene *scene, const spn_target *target,
                          void *work, size_t work_bytes)
{
    spn_pass *pass;
    const spn_status status = spn_begin_query(&pass, rect, scene, target, work, work_bytes);
    if (status)
        return status;
    spn_bounds all = SPN_NO_BOUNDS;
    for (uint32_t draw = 0; draw < scene->draw_count; draw++) {
        for (spn_cursor cursor = {.next.draw = draw}; spn_next_surface(pass, &cursor, NULL);) {
            if (scene->draws[draw].shape) {
                spn_take_in(&all, &cursor.bounds, pass);
            } else {
                spn_placement_set_depth(&pass->surface.placement, &pass->distances);
                take_in_mesh(&all, pass);
            }
        }
    }

    const int zoom = pass->zoom;
    const int left = (all.left - pass->area.left) >> zoom, top = (all.top - pass->area.top) >> zoom;
    const int right = (all.right - pass->area.left + zoom) >> zoom;
    const int bottom = (all.bottom - pass->area.top + zoom) >> zoom;
    *rect = spn_bounds_empty(all) ? (spn_rect){0}
                                  : (spn_rect){pass->screen_x + left, pass->screen_y + top,
                                               right - left, bottom - top};
    return SPN_OK;
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

spn_rect spn_rect_union(spn_rect a, spn_rect b)
{
    if (a.width <= 0 || a.height <= 0)
        return b;
    if (b.width <= 0 || b.height <= 0)
        return a;
    const int x = spn_min(a.x, b.x), y = spn_min(a.y, b.y);
    return (spn_rect){x, y,
                      spn_saturate(larger((int64_t)a.x + a.width, (int64_t)b.x + b.width) - x),
                      spn_saturate(larger((int64_t)a.y + a.height, (int64_t)b.y + b.height) - y)};
}
