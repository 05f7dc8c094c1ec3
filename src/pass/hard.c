/* Faces that one affine plane cannot serve: large, steep, twisted or in need of clipping. Which way
 * each is drawn depends only on the view, never on the band. */
#include "../raster/blocks.h"
#include "../raster/visible.h"
#include "../shade/ramp.h"
#include "cluster.h"
#include "outline.h"

/* Gives batch->polygon the bounds of corner 0 and those from `first` to `last`, and the outline
 * their depths. Returns false if they are beside the canvas. */
SPN_OUT_OF_LINE static bool measure(spn_batch *batch, spn_outline *shape, int first, int last)
{
    const spn_screen_vertex *corner = shape->corners, *end = corner + last + 1;
    spn_pair least = spn_pair_at(&corner->x), most = least;
    int nearest = corner->depth, farthest = nearest;
    corner += first;
    do {
        const spn_pair at = spn_pair_at(&corner->x);
        int depth = corner->depth;
        SPN_SETTLE(depth); /* loads are quicker side by side */
        least = spn_pair_min(least, at);
        most = spn_pair_max(most, at);
        farthest = spn_min(farthest, depth);
        nearest = spn_max(nearest, depth);
    } while (++corner != end);
    shape->nearest = (uint16_t)nearest;
    shape->farthest = (uint16_t)farthest;

    const spn_canvas *canvas = &batch->canvas;
    const int left = ((uint16_t)spn_pair_x(least) >> SPN_SUBPIXEL_BITS) - canvas->left,
              right = ((uint16_t)spn_pair_x(most) >> SPN_SUBPIXEL_BITS) - canvas->left,
              top = ((uint16_t)spn_pair_y(least) >> SPN_SUBPIXEL_BITS) - canvas->top,
              bottom = ((uint16_t)spn_pair_y(most) >> SPN_SUBPIXEL_BITS) - canvas->top;
    spn_polygon *polygon = &batch->polygon;
    polygon->left = (int16_t)left;
    polygon->top = (int16_t)top;
    polygon->right = (int16_t)right;
    polygon->bottom = (int16_t)bottom;
    polygon->first_row = (int16_t)spn_max(top, 0);
    polygon->end_row = (int16_t)spn_min(bottom, canvas->bottom - canvas->top);
    shape->size = (int16_t)(spn_max(right - left, bottom - top) + 1);
    return spn_max(left, 0) < spn_min(right, canvas->right - canvas->left);
}

/* The triangles from corner 0 to each edge. */
typedef struct {
    int32_t area;   /* twice that of the largest */
    int16_t second; /* its second corner; 0 if none faces the eye */
    bool convex;
} fan;

SPN_OUT_OF_LINE static void find_fan(fan *found, const spn_outline *shape)
{
    const spn_screen_vertex *corners = shape->corners;
    const spn_pair apex = spn_pair_at(&corners->x);
    spn_pair next = spn_pair_sub(apex, apex), edge = spn_pair_sub(spn_pair_at(&corners[1].x), apex);
    int32_t turns = 0, most = 0;
    int second = 0;
    for (int i = shape->count; i--;) {
        const spn_pair corner = spn_pair_sub(spn_pair_at(&corners[i].x), apex);
        const spn_pair edge_before = spn_pair_sub(next, corner);
        const int32_t area = spn_pair_cross(next, corner);
        turns |= spn_pair_cross(edge, edge_before);
        if (area > most) {
            most = area;
            second = i;
        }
        next = corner;
        edge = edge_before;
    }
    *found = (fan){most, (int16_t)second, turns >= 0};
}

/* Whether the largest triangle's planes can serve the whole outline. They cannot if rounding made
 * it concave, or if it is so thin that they could stray from the other corners. */
SPN_INLINE bool serves_whole(const fan *triangles, const spn_outline *shape, bool shaded)
{
    /* area / size is its thickness. A corner may be a quarter of a pixel off the plane; over that
     * way, depth must not wrap, and shade must stay within a ramp's spare levels. */
    const int32_t quarter = shape->size * SPN_SUBPIXELS * (SPN_SUBPIXELS / 4);
    return triangles->convex && triangles->area > (shaded ? 8 : 4) * quarter &&
           spn_mul64(shape->nearest - shape->farthest, quarter) <
               spn_mul64(shape->farthest, triangles->area);
}

SPN_INLINE spn_block_style style_of(const spn_batch *batch)
{
    const spn_surface *surface = batch->surface;
    const int count = surface->varying_count;
    return (spn_block_style){
        .reach_log = batch->kind == SPN_PAINT_TEXTURED ? SPN_FULL_REACH : SPN_SHORT_REACH,
        .textured = count >= 2 && surface->material->texture,
        .finer = count > 3,
        .shade_bits = batch->kind & SPN_PAINT_SMOOTH ? 12 : 16 * surface->repacked};
}

/* Gives the scanned polygon the planes through corners 0, `second` and the one after. Returns false
 * if none of it can show. */
SPN_OUT_OF_LINE static bool set_planes(spn_batch *batch, const spn_outline *shape, int second)
{
    const spn_screen_vertex *corners = shape->corners;
    const uint8_t twice_round[5] = {0, (uint8_t)second, (uint8_t)(second + 1), 0, (uint8_t)second};
    const uint8_t *picks = twice_round + (corners[second].depth > corners[0].depth);
    if (corners[second + 1].depth > corners[picks[0]].depth)
        picks = twice_round + 2;
    spn_basis basis;
    SPN_UNROLLED
    for (int k = 0; k < 3; k++)
        basis.screen[k] = corners + picks[k];

    spn_polygon *polygon = &batch->polygon;
    spn_polygon_set_depth(polygon, &basis, &batch->canvas);
    if (!spn_find_visible(&batch->canvas, polygon))
        return false;
    batch->polygon_paint = batch->kind & (SPN_PAINT_SMOOTH | SPN_PAINT_GENERAL)
                               ? 0
                               : spn_face_paint(batch, shape->face);
    polygon->block_height = SPN_TALLEST_BLOCK;
    polygon->block_width = SPN_NARROW_SPAN;
    const int count = batch->surface->varying_count;
    if (count) {
        spn_load_corners(&basis, batch, shape, picks);
        const spn_block_style style = style_of(batch);
        spn_polygon_set_varyings(polygon, &basis, count, style.textured);
        spn_size_blocks(polygon, &basis.weights, style);
    }
    return true;
}

enum { NOTHING = -1, IN_TRIANGLES };

/* Sets the rows that the outline covers. Returns the second corner of a triangle whose planes serve
 * all of it, or one of the above. */
SPN_INLINE int examine(spn_rows *rows, spn_batch *batch, spn_outline *shape)
{
    const spn_polygon *polygon = &batch->polygon;
    fan triangles;
    if (shape->count < 3 || !measure(batch, shape, 1, shape->count - 1))
        return NOTHING;
    if (shape->clipped) { /* only now is it known which way it faces */
        find_fan(&triangles, shape);
        if (!triangles.second)
            return NOTHING;
    }
    if (polygon->top < polygon->bottom)
        *rows =
            spn_rows_from(batch->canvas.top + polygon->top, batch->canvas.top + polygon->bottom);
    if (polygon->first_row >= polygon->end_row)
        return NOTHING;

    spn_flush(batch); /* its patches may hide this one, and they need the spans */
    /* A plane through three of more corners can pass beyond the others. */
    const int reach =
        shape->nearest + (shape->count > 3 ? shape->nearest - shape->farthest : 0) + 6;
    if (spn_all_hidden(&batch->canvas, polygon, (uint32_t)reach))
        return NOTHING;
    if (shape->count == 3)
        return 1;
    find_fan(&triangles, shape);
    return serves_whole(&triangles, shape, batch->kind & (SPN_PAINT_SMOOTH | SPN_PAINT_GENERAL))
               ? triangles.second
               : IN_TRIANGLES;
}

/* Makes one triangle of the fan the polygon. Returns false if it misses the band. */
SPN_INLINE bool begin_triangle(spn_batch *batch, spn_outline *shape, int second)
{
    const spn_screen_vertex *corners = shape->corners;
    return spn_area(corners, corners + second, corners + second + 1) > 0 &&
           measure(batch, shape, second, second + 1) &&
           batch->polygon.first_row < batch->polygon.end_row;
}

/* The painters run from here, so every stage before them has given its stack back. */
static spn_rows draw_polygon(spn_batch *batch, unsigned face)
{
    spn_outline shape;
    spn_find_outline(&shape, batch, face);
    spn_rows rows = SPN_NO_ROWS;
    const int whole = examine(&rows, batch, &shape);
    for (int first = 1, last; whole != NOTHING && first + 1 < shape.count; first = last) {
        last = whole ? shape.count - 1 : first + 1;
        if (!whole && !begin_triangle(batch, &shape, first))
            continue;
        spn_scan_outline(&batch->canvas, shape.corners, shape.corners + first,
                         shape.corners + last);
        if (set_planes(batch, &shape, whole ? whole : first))
            batch->surface->painter->queue_polygon(batch);
    }
    return rows;
}

/* Both ends of a range are stored so that less reaches further. */
SPN_INLINE spn_rows rows_of_both(spn_rows a, spn_rows b)
{
    const uint32_t bottom_bits = 0x3ffu << 10;
    return (uint32_t)spn_min((int32_t)(a >> 21), (int32_t)(b >> 21)) << 21 |
           (uint32_t)spn_min((int32_t)(a & bottom_bits), (int32_t)(b & bottom_bits));
}

/* The halves are tried the easy way first, as the only faces of the batch's list. */
SPN_OUT_OF_LINE static spn_rows draw_halves(spn_batch *batch, unsigned face)
{
    spn_rows rows = SPN_NO_ROWS;
    const spn_face *faces = batch->list.faces;
    const spn_normal *normals = batch->face_normals, *second_normals = batch->second_normals;
    const uint8_t *corner = faces[face].corner;
    const spn_face halves[2] = {{{corner[0], corner[1], corner[2], corner[0]}},
                                {{corner[0], corner[2], corner[3], corner[0]}}};
    spn_normal both_normals[2];
    if (normals) {
        both_normals[0] = normals[face];
        both_normals[1] = second_normals[face];
        batch->face_normals = batch->second_normals = both_normals;
    }
    batch->list.faces = halves;
    spn_job jobs[2];
    const spn_job *end = spn_classify_faces(jobs, &batch->list, 2);
    batch->surface->painter->queue_faces(batch, jobs, end);
    for (const spn_job *job = jobs; job != end; job++)
        rows = rows_of_both(rows, *job & SPN_JOB_HARD && spn_rows_meet(*job, batch->canvas.probe)
                                      ? draw_polygon(batch, *job & SPN_JOB_FACE)
                                      : *job);
    batch->list.faces = faces;
    batch->face_normals = normals;
    batch->second_normals = second_normals;
    return rows;
}

static bool stays_whole(const spn_batch *batch, unsigned face)
{
    const spn_surface *surface = batch->surface;
    const uint8_t *flags = surface->mesh->face_flags;
    return spn_is_triangle(&batch->list.faces[face]) ||
           (surface->whole_quads && flags &&
            flags[batch->cluster->first_face + face] & SPN_FACE_PLANAR);
}

spn_rows spn_draw_hard_face(spn_batch *batch, unsigned face)
{
    return stays_whole(batch, face) ? draw_polygon(batch, face) : draw_halves(batch, face);
}
