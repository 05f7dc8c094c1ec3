#include "../scratch.h"
#include "invented.h"
#include "stored/v1/sampler.h"

static void *perhaps(size_t count, size_t item_size)
{
    return sometimes(4) ? NULL : scratch(count * item_size);
}

static void invent_vertices(spn_arrays *arrays, uint32_t count)
{
    spn_vec3 *positions = scratch(count * sizeof *positions);
    spn_vec3 *normals = perhaps(count, sizeof *normals);
    spn_texcoord *uvs = wildly() ? NULL : scratch(count * sizeof *uvs);
    spn_tangent *tangents = wildly() ? NULL : scratch(count * sizeof *tangents);
    spn_colour *colours = sometimes(4) ? scratch(count * sizeof *colours) : NULL;
    const spn_fixed reach = SPN_ONE << choose(0, 4), tiles = SPN_ONE / 16 << choose(0, 9);
    for (uint32_t i = 0; i < count; i++) {
        positions[i] = choose_vector(reach);
        if (normals)
            normals[i] = choose_vector(100);
        if (uvs) {
            uvs[i].u = choose_number(-tiles, tiles);
            uvs[i].v = choose_number(-tiles, tiles);
        }
        if (tangents) {
            const spn_vec3 way = choose_vector(127);
            tangents[i] = (spn_tangent){{way.x, way.y, way.z}, sometimes(2) ? -1 : 1};
        }
        if (colours)
            colours[i] = choose_colour();
    }
    *arrays = (spn_arrays){positions, normals, uvs, colours, tangents, .vertex_count = count};
}

static void invent_faces(spn_arrays *arrays)
{
    arrays->quads = sometimes(2);
    const uint32_t corners = arrays->quads ? 4 : 3;
    if (sometimes(4)) {
        arrays->face_count = arrays->vertex_count / corners;
        return;
    }
    arrays->face_count = sometimes(8) ? choose(0, 60) : choose(1, 6);
    const size_t count = arrays->face_count * corners;
    uint16_t *narrow = scratch(count * sizeof *narrow);
    uint32_t *wide = scratch(count * sizeof *wide);
    for (size_t i = 0; i < count; i++)
        wide[i] = narrow[i] = choose(0, arrays->vertex_count - 1);
    if (count && wildly())
        wide[0] = narrow[0] = arrays->vertex_count;
    if (sometimes(2))
        arrays->wide_indices = wide;
    else
        arrays->indices = narrow;
}

static void make_mesh(const spn_model **model)
{
    spn_arrays arrays;
    invent_vertices(&arrays, sometimes(8) ? choose(1, 48) : choose(3, 8));
    invent_faces(&arrays);
    const size_t bytes = spn_mesh_bytes(&arrays);
    spn_make_mesh(model, scratch(bytes), bytes, &arrays);
}

/* Quads whose triangles have their own normals, which only the converter makes. */
static void make_creased_mesh(const spn_model **model)
{
    spn_arrays arrays;
    invent_vertices(&arrays, choose(4, 24));
    arrays.normals = NULL;
    arrays.quads = true;
    arrays.face_count = arrays.vertex_count / 4;
    spn_vec3 *corners = (spn_vec3 *)arrays.positions;
    for (uint32_t i = 0; i < 4 * arrays.face_count; i += 4)
        corners[i + 3] = spn_add(corners[i], spn_sub(corners[i + 2], corners[i + 1]));
    const size_t bytes = spn_mesh_bytes(&arrays);
    if (spn_make_mesh(model, scratch(bytes), bytes, &arrays))
        return;
    spn_mesh *mesh = (spn_mesh *)(*model)->objects->mesh;
    spn_normal *seconds = scratch(2 * arrays.face_count * sizeof *seconds);
    const spn_cluster *last = &mesh->clusters[mesh->cluster_count - 1];
    for (uint32_t i = 0; i < last->first_face + last->face_count; i++) {
        seconds[i] = mesh->face_normals[i];
        if (mesh->faces[i].corner[3] != mesh->faces[i].corner[0])
            seconds[i].x = (int8_t)(seconds[i].x * choose(0, 8) / 8);
    }
    mesh->second_normals = seconds;
}

static spn_fixed choose_size(spn_fixed most)
{
    return choose_number(most / 8, most);
}

static void make_box(const spn_model **model)
{
    spn_vec3 size;
    size.x = choose_size(4 * SPN_ONE);
    size.y = choose_size(4 * SPN_ONE);
    size.z = choose_size(4 * SPN_ONE);
    spn_make_box(model, scratch(SPN_BOX_BYTES), SPN_BOX_BYTES, size);
}

static void make_plane(const spn_model **model)
{
    const spn_fixed width = choose_size(4 * SPN_ONE << choose(0, 10));
    const spn_fixed depth = choose_size(40 * SPN_ONE);
    const spn_fixed tiles = choose_number(0, 20 * SPN_ONE);
    spn_make_plane(model, scratch(SPN_PLANE_BYTES), SPN_PLANE_BYTES, width, depth,
                   (spn_texcoord){tiles, tiles / 2});
}

static void make_sphere(const spn_model **model)
{
    const int segments = choose(3, 16), rings = segments / 2 + 1;
    const spn_fixed radius = choose_size(2 * SPN_ONE);
    const size_t bytes = SPN_SPHERE_BYTES(segments, rings);
    spn_make_sphere(model, scratch(bytes), bytes, radius, segments, rings);
}

static void keep_the_converted(const spn_model **model)
{
    (void)model;
}

static void take_the_billboard(const spn_model **model)
{
    *model = &spn_billboard;
}

const spn_model *invent_model(void)
{
    static void (*const makers[])(const spn_model **) = {
        make_box,   make_sphere,        make_mesh,         make_creased_mesh,
        make_plane, keep_the_converted, take_the_billboard};
    const spn_model *model = &sampler; /* stays if a maker refuses */
    CHOOSE_FROM(makers)(&model);
    return model;
}
