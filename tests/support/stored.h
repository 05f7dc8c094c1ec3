/* Checks a model against everything that spanlet/model.h promises the renderer. */
#ifndef TESTS_STORED_H
#define TESTS_STORED_H

#include "real.h"

void assert_well_formed(const spn_model *model);

/* A stored triangle, in the model's units. Attributes that the mesh lacks are zero. */
typedef struct {
    vector positions[3], normals[3], uvs[3], colours[3], tangents[3];
    int handedness[3];
    unsigned real_edges; /* bit k: from corner k to the next */
    bool in_quad, planar;
} stored_triangle;

/* The normals of each face's first triangle, or of its second. */
const spn_normal *facet_normals(const spn_mesh *mesh, int half);

/* Both triangles of each quad, in scratch memory. */
stored_triangle *stored_triangles(const spn_mesh *mesh, size_t *count);

/* Points to the front, and is as long as the area. */
vector stored_area(const stored_triangle *triangle);

#endif
