/* One object on its way to being a mesh: rounded to its grid, with equal vertices merged. */
#ifndef SURFACE_H
#define SURFACE_H

#include "shape.h"

/* An attribute that is not stored is zero, so that it cannot keep two vertices apart. */
typedef struct {
    spn_point point;
    spn_normal normal;
    spn_vertex_colour colour;
    spn_tangent tangent;
    spn_texcoord uv;
} surface_vertex;

typedef struct {
    uint32_t corners[4]; /* as in spn_face */
    vector facing;       /* of unit length, from the rounded points; zero if they are in line */
    spn_normal normal;   /* what lights the face, in a faceted surface */
    spn_normal second_normal; /* or a quad's second triangle */
    uint8_t flags;
} surface_face;

typedef struct {
    const spn_grid *grid;
    const spn_material *material;
    bool faceted, has_uvs, has_colours, has_tangents;
    double texture_size; /* the longest side of its maps, in texels */

    surface_vertex *vertices;
    size_t vertex_count;
    surface_face *faces;
    size_t face_count;
    size_t triangle_count; /* that survived rounding */
} surface;

static inline vector surface_point(const surface *object, uint32_t vertex)
{
    return VECTOR_OF(object->vertices[vertex].point);
}

static inline int corner_count(const surface_face *face)
{
    return face->corners[3] == face->corners[0] ? 3 : 4;
}

spn_normal stored_normal(vector direction);

/* From the triangles [first, end), without those whose corners meet on the grid. */
surface surface_from_shape(const source_model *shape, size_t first, size_t end,
                           const spn_grid *grid, const spn_material *material);
void surface_free(surface *object);

/* Replaces pairs of triangles with quads, wherever that cannot be seen. */
void surface_pair_triangles(surface *object);

#endif
