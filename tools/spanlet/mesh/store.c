#include "store.h"

#include <stdlib.h>

#include "allocate.h"
#include "mesh/pack.h"

/* Skipping hidden faces saves too little on fewer, or on flat ones, to pay for its code. */
#define LEAST_PRUNED_FACES 256

#define CONE_REFINEMENTS 48

static size_t total_faces(const spn_mesh *mesh)
{
    const spn_cluster *last = &mesh->clusters[mesh->cluster_count - 1];
    return last->first_face + last->face_count;
}

static size_t total_vertices(const spn_mesh *mesh)
{
    const spn_cluster *last = &mesh->clusters[mesh->cluster_count - 1];
    return last->first_vertex + last->vertex_count;
}

static void *stream_if(bool needed, size_t count, size_t item_size)
{
    return needed ? allocate(count, item_size) : NULL;
}

/* A large mesh that came as triangles has nothing to say of its edges, and a rare planar quad is
 * nearly as quick to draw in halves. */
static bool needs_flags(const surface *object)
{
    size_t planar = 0;
    for (const surface_face *face = object->faces; face < object->faces + object->face_count;
         face++) {
        const unsigned all = face->corners[3] == face->corners[0] ? 7 : SPN_FACE_ALL_EDGES;
        if ((face->flags & all) != all)
            return true;
        planar += (face->flags & SPN_FACE_PLANAR) != 0;
    }
    return object->face_count < 256 || planar > object->face_count / 32;
}

static spn_normal second_normal_of(const surface_face *face)
{
    return corner_count(face) == 4 ? face->second_normal : face->normal;
}

static bool has_creases(const surface *object)
{
    for (size_t i = 0; object->faceted && i < object->face_count; i++) {
        const surface_face *face = &object->faces[i];
        if (vector_distance(VECTOR_OF(face->normal), VECTOR_OF(second_normal_of(face))) > 0)
            return true;
    }
    return false;
}

static spn_streams allocate_streams(const surface *object, const patchwork *work)
{
    const size_t faces = object->face_count;
    size_t vertices = 0;
    for (size_t i = 0; i < work->count; i++)
        vertices += (size_t)work->patches[i].vertex_count;
    return (spn_streams){
        .faces = allocate(faces, sizeof(spn_face)),
        .face_flags = stream_if(needs_flags(object), faces, sizeof(uint8_t)),
        .face_normals = stream_if(object->faceted, faces, sizeof(spn_normal)),
        .second_normals = stream_if(has_creases(object), faces, sizeof(spn_normal)),
        .positions = allocate(vertices, sizeof(spn_point)),
        .normals = stream_if(!object->faceted, vertices, sizeof(spn_normal)),
        .uvs = stream_if(object->has_uvs, vertices, sizeof(spn_uv)),
        .colours = stream_if(object->has_colours, vertices, sizeof(spn_vertex_colour)),
        .tangents = stream_if(object->has_tangents, vertices, sizeof(spn_tangent)),
    };
}

static void store_vertices(spn_cluster *cluster, const spn_streams *to, const surface *object,
                           const patch *group)
{
    spn_texcoord uvs[SPN_CLUSTER_VERTICES];
    for (size_t i = 0; i < cluster->vertex_count; i++) {
        const surface_vertex *vertex = &object->vertices[group->vertices[i]];
        const size_t at = cluster->first_vertex + i;
        to->positions[at] = vertex->point;
        uvs[i] = vertex->uv;
        if (to->normals)
            to->normals[at] = vertex->normal;
        if (to->colours)
            to->colours[at] = vertex->colour;
        if (to->tangents)
            to->tangents[at] = vertex->tangent;
    }
    if (to->uvs)
        spn_cluster_pack_uvs(cluster, to, uvs);
}

static void store_faces(const spn_cluster *cluster, const spn_streams *to, const surface *object,
                        const patch *group)
{
    for (size_t i = 0; i < cluster->face_count; i++) {
        const surface_face *face = &object->faces[group->faces[i]];
        const size_t at = cluster->first_face + i;
        for (int k = 0; k < 4; k++)
            to->faces[at].corner[k] = (uint8_t)patch_find(group, face->corners[k]);
        if (to->face_flags)
            to->face_flags[at] = face->flags;
        if (to->face_normals)
            to->face_normals[at] = face->normal;
        if (to->second_normals)
            to->second_normals[at] = second_normal_of(face);
    }
}

static spn_point to_point(vector v)
{
    return (spn_point){(uint16_t)v.x, (uint16_t)v.y, (uint16_t)v.z};
}

spn_mesh mesh_store(const surface *object, const patchwork *work)
{
    /* The tree comes first, so that the streams can follow its order. Until then, a cluster's
     * first_face remembers its patch. */
    spn_cluster *clusters = allocate(work->count, sizeof *clusters);
    spn_node *nodes = stream_if(work->count > 1, work->count - 1, sizeof *nodes);
    for (uint32_t i = 0; i < work->count; i++) {
        const bounds box = work->patches[i].box;
        clusters[i].box = (spn_box){to_point(box.low), to_point(box.high)};
        clusters[i].first_face = i;
    }
    spn_tree_build(nodes, clusters, (uint32_t)work->count);

    const spn_streams streams = allocate_streams(object, work);
    uint32_t next_vertex = 0, next_face = 0;
    for (spn_cluster *cluster = clusters; cluster < clusters + work->count; cluster++) {
        const patch *group = &work->patches[cluster->first_face];
        cluster->first_vertex = next_vertex;
        cluster->first_face = next_face;
        next_vertex += cluster->vertex_count = (uint8_t)group->vertex_count;
        next_face += cluster->face_count = (uint8_t)group->face_count;
        store_vertices(cluster, &streams, object, group);
        store_faces(cluster, &streams, object, group);
        spn_cluster_fit_cone(cluster, &streams, CONE_REFINEMENTS);
    }
    spn_mesh mesh = spn_mesh_of(object->grid, clusters, nodes, (uint32_t)work->count, &streams);
    mesh.pruner =
        !object->faceted && object->face_count >= LEAST_PRUNED_FACES ? &spn_prune_faces : NULL;
    return mesh;
}

void mesh_free(spn_mesh *mesh)
{
    const void *arrays[] = {mesh->clusters,   mesh->nodes,        mesh->faces,
                            mesh->face_flags, mesh->face_normals, mesh->second_normals,
                            mesh->positions,  mesh->normals,      mesh->uvs,
                            mesh->colours,    mesh->tangents};
    for (size_t i = 0; i < sizeof arrays / sizeof arrays[0]; i++)
        free((void *)arrays[i]);
}

#define ITEM_BYTES(stream) ((stream) ? sizeof *(stream) : 0)

size_t mesh_bytes(const spn_mesh *mesh)
{
    const size_t a_face = ITEM_BYTES(mesh->faces) + ITEM_BYTES(mesh->face_flags) +
                          ITEM_BYTES(mesh->face_normals) + ITEM_BYTES(mesh->second_normals);
    const size_t a_vertex = ITEM_BYTES(mesh->positions) + ITEM_BYTES(mesh->normals) +
                            ITEM_BYTES(mesh->uvs) + ITEM_BYTES(mesh->colours) +
                            ITEM_BYTES(mesh->tangents);
    return mesh->cluster_count * sizeof(spn_cluster) +
           (mesh->cluster_count - 1) * sizeof(spn_node) + total_faces(mesh) * a_face +
           total_vertices(mesh) * a_vertex;
}
