#include "patch.h"

#define CYCLES_A_CLUSTER 700.0
#define CYCLES_A_VERTEX 80.0
#define CYCLES_A_FACE 35.0

/* A larger patch is culled less often, crosses more bands and spoils the near-to-far order. One
 * as wide as its whole grid is taken to cost this much more. */
#define SPREAD_PENALTY 1.0

/* The coordinates of a cluster share 16 bits, which must resolve this share of a texel. */
#define TEXEL_STEP (1.0 / 16)

int patch_find(const patch *group, uint32_t vertex)
{
    for (int i = 0; i < group->vertex_count; i++)
        if (group->vertices[i] == vertex)
            return i;
    return -1;
}

int patch_missing_vertices(const patch *group, const surface_face *face)
{
    int missing = 0;
    for (int k = 0; k < corner_count(face); k++)
        missing += patch_find(group, face->corners[k]) < 0;
    return missing;
}

static bool is_near_in_texture(const patch *group, const surface *object, const surface_face *face)
{
    const double reach = 32768 * TEXEL_STEP / object->texture_size * SPN_ONE;
    const spn_texcoord first = object->vertices[group->vertices[0]].uv;
    for (int k = 0; k < 4; k++) {
        const spn_texcoord uv = object->vertices[face->corners[k]].uv;
        if (fabs((double)uv.u - first.u) > reach || fabs((double)uv.v - first.v) > reach)
            return false;
    }
    return true;
}

static bool has_room(const patch *group, const surface *object, const surface_face *face)
{
    return group->face_count < SPN_CLUSTER_FACES &&
           (group->vertex_count + 4 <= SPN_CLUSTER_VERTICES ||
            group->vertex_count + patch_missing_vertices(group, face) <= SPN_CLUSTER_VERTICES) &&
           (group->face_count == 0 || is_near_in_texture(group, object, face));
}

static inline void put_vertex(patch *group, const surface *object, uint32_t vertex)
{
    group->vertices[group->vertex_count++] = vertex;
    bounds_add(&group->box, surface_point(object, vertex));
}

static inline void put_face(patch *group, const surface *object, uint32_t face)
{
    group->faces[group->face_count++] = face;
    group->facing_sum = vector_add(group->facing_sum, object->faces[face].facing);
}

bool patch_add(patch *group, const surface *object, uint32_t face)
{
    const surface_face *added = &object->faces[face];
    if (!has_room(group, object, added))
        return false;
    for (int k = 0; k < corner_count(added); k++)
        if (patch_find(group, added->corners[k]) < 0)
            put_vertex(group, object, added->corners[k]);
    put_face(group, object, face);
    return true;
}

static bool has_corner(const surface_face *face, uint32_t vertex)
{
    const uint32_t *corners = face->corners;
    return (corners[0] == vertex) | (corners[1] == vertex) | (corners[2] == vertex) |
           (corners[3] == vertex);
}

static bool uses_vertex(const patch *group, const surface *object, uint32_t vertex)
{
    for (int i = group->face_count - 1; i >= 0; i--)
        if (has_corner(&object->faces[group->faces[i]], vertex))
            return true;
    return false;
}

patch patch_without(const patch *group, const surface *object, uint32_t face)
{
    patch rest = EMPTY_PATCH;
    for (int i = 0; i < group->face_count; i++)
        if (group->faces[i] != face)
            put_face(&rest, object, group->faces[i]);
    for (int i = 0; i < group->vertex_count; i++) {
        const uint32_t vertex = group->vertices[i];
        if (!has_corner(&object->faces[face], vertex) || uses_vertex(&rest, object, vertex))
            put_vertex(&rest, object, vertex);
    }
    return rest;
}

/* The share of distant eyes from which the patch's cone cannot cull it. */
static double share_seen(const patch *group, const surface *object)
{
    const vector axis = vector_unit(group->facing_sum);
    double cosine = 1;
    for (int i = 0; i < group->face_count; i++) {
        const double lean = vector_dot(axis, object->faces[group->faces[i]].facing);
        cosine = lean < cosine ? lean : cosine;
    }
    return cosine <= 0 ? 1 : (1 + sqrt(1 - cosine * cosine)) / 2;
}

double patch_cost(const patch *group, const surface *object)
{
    if (group->face_count == 0)
        return 0;
    const double work = CYCLES_A_VERTEX * group->vertex_count + CYCLES_A_FACE * group->face_count;
    const double spread = vector_distance(group->box.low, group->box.high) /
                          (vector_length(VECTOR_OF(object->grid->extent)) + 1);
    return CYCLES_A_CLUSTER + work * share_seen(group, object) * (1 + SPREAD_PENALTY * spread);
}
