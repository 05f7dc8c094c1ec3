#include <inttypes.h>

#include "c_parts.h"
#include "report.h"

static void write_point(FILE *out, const void *item)
{
    const spn_point *point = item;
    fprintf(out, "{%u, %u, %u}", point->x, point->y, point->z);
}

static void write_normal(FILE *out, const void *item)
{
    const spn_normal *normal = item;
    fprintf(out, "{%d, %d, %d}", normal->x, normal->y, normal->z);
}

static void write_tangent(FILE *out, const void *item)
{
    const spn_tangent *tangent = item;
    fputc('{', out);
    write_normal(out, &tangent->direction);
    fprintf(out, ", %d}", tangent->handedness);
}

static void write_uv(FILE *out, const void *item)
{
    const spn_uv *uv = item;
    fprintf(out, "{%u, %u}", uv->u, uv->v);
}

static void write_vertex_colour(FILE *out, const void *item)
{
    const spn_vertex_colour *colour = item;
    fprintf(out, "{%u, %u, %u}", colour->red, colour->green, colour->blue);
}

static void write_face(FILE *out, const void *item)
{
    const uint8_t *corner = ((const spn_face *)item)->corner;
    fprintf(out, "{{%u, %u, %u, %u}}", corner[0], corner[1], corner[2], corner[3]);
}

static void write_box_field(FILE *out, const spn_box *box)
{
    fputs(".box = {", out);
    write_point(out, &box->low);
    fputs(", ", out);
    write_point(out, &box->high);
    fputc('}', out);
}

static void write_cluster(FILE *out, const void *item)
{
    const spn_cluster *cluster = item;
    fputc('{', out);
    write_box_field(out, &cluster->box);
    fprintf(out,
            ",\n     .first_vertex = %" PRIu32 ", .first_face = %" PRIu32
            ", .vertex_count = %u, .face_count = %u,\n",
            cluster->first_vertex, cluster->first_face, cluster->vertex_count, cluster->face_count);
    fprintf(out, "     .uv_bits = %u, .u_base = %d, .v_base = %d,\n", cluster->uv_bits,
            cluster->u_base, cluster->v_base);
    fputs("     .cone = {.axis = ", out);
    write_normal(out, &cluster->cone.axis);
    fprintf(out, ", .cutoff = %u, .apex_depth = %u}}", cluster->cone.cutoff,
            cluster->cone.apex_depth);
}

static void write_node(FILE *out, const void *item)
{
    const spn_node *node = item;
    fputc('{', out);
    write_box_field(out, &node->box);
    fprintf(out, ", .split_at = %u, .axis = %u}", node->split_at, node->axis);
}

#define C_TYPE(type, items_a_line, write)                                                          \
    {                                                                                              \
#type, sizeof(type), items_a_line, write                                                   \
    }
static const c_type c_cluster = C_TYPE(spn_cluster, 1, write_cluster);
static const c_type c_node = C_TYPE(spn_node, 1, write_node);
static const c_type c_face = C_TYPE(spn_face, 4, write_face);
static const c_type c_point = C_TYPE(spn_point, 4, write_point);
static const c_type c_normal = C_TYPE(spn_normal, 4, write_normal);
static const c_type c_uv = C_TYPE(spn_uv, 6, write_uv);
static const c_type c_vertex_colour = C_TYPE(spn_vertex_colour, 4, write_vertex_colour);
static const c_type c_tangent = C_TYPE(spn_tangent, 3, write_tangent);

typedef struct {
    const char *field;
    const c_type *type;
    const void *items;
    size_t count;
} stream;

enum { MOST_STREAMS = 11 };

/* Those that the mesh has. Returns how many. */
static size_t list_streams(stream present[MOST_STREAMS], const spn_mesh *mesh)
{
    if (mesh->cluster_count == 0)
        return 0;
    const spn_cluster *last = &mesh->clusters[mesh->cluster_count - 1];
    const size_t faces = last->first_face + last->face_count;
    const size_t vertices = last->first_vertex + last->vertex_count;
    const stream all[MOST_STREAMS] = {
        {"clusters", &c_cluster, mesh->clusters, mesh->cluster_count},
        {"nodes", &c_node, mesh->nodes, mesh->cluster_count - 1},
        {"faces", &c_face, mesh->faces, faces},
        {"face_flags", &c_byte, mesh->face_flags, faces},
        {"face_normals", &c_normal, mesh->face_normals, faces},
        {"second_normals", &c_normal, mesh->second_normals, faces},
        {"positions", &c_point, mesh->positions, vertices},
        {"normals", &c_normal, mesh->normals, vertices},
        {"uvs", &c_uv, mesh->uvs, vertices},
        {"colours", &c_vertex_colour, mesh->colours, vertices},
        {"tangents", &c_tangent, mesh->tangents, vertices},
    };
    size_t count = 0;
    for (size_t i = 0; i < MOST_STREAMS; i++)
        if (all[i].items && all[i].count)
            present[count++] = all[i];
    return count;
}

static void write_grids(FILE *out, const baked_model *baked, const char *prefix)
{
    fprintf(out, "\nstatic const spn_grid %s_grids[] = {\n", prefix);
    for (size_t i = 0; i < baked->grid_count; i++) {
        fputs("    {.origin = ", out);
        write_vec3(out, baked->grids[i].origin);
        fputs(", .extent = ", out);
        write_point(out, &baked->grids[i].extent);
        fprintf(out, ", .step_log2 = %d},\n", baked->grids[i].step_log2);
    }
    fputs("};\n", out);
}

static void write_streams(FILE *out, const spn_mesh *mesh, size_t index, const char *prefix)
{
    stream streams[MOST_STREAMS];
    const size_t count = list_streams(streams, mesh);
    for (const stream *each = streams; each < streams + count; each++)
        write_array(out, each->type, prefix, each->field, index, each->items, each->count);
}

static void write_mesh(FILE *out, const baked_model *baked, size_t index, const char *prefix)
{
    const spn_mesh *mesh = &baked->meshes[index];
    fputs("    {\n", out);
    if (mesh->grid)
        fprintf(out, "        .grid = &%s_grids[%td],\n", prefix, mesh->grid - baked->grids);
    fprintf(out, "        .cluster_count = %" PRIu32 ",\n", mesh->cluster_count);
    stream streams[MOST_STREAMS];
    const size_t count = list_streams(streams, mesh);
    for (const stream *each = streams; each < streams + count; each++)
        fprintf(out, "        .%s = %s_%s_%zu,\n", each->field, prefix, each->field, index);
    if (mesh->pruner)
        fputs("        .pruner = &spn_prune_faces,\n", out);
    fputs("    },\n", out);
}

void write_meshes(FILE *out, const baked_model *baked, const char *prefix)
{
    const size_t count = baked->model.object_count;
    write_grids(out, baked, prefix);
    for (size_t i = 0; i < count; i++) {
        report_progress("Writing", i, count);
        write_streams(out, &baked->meshes[i], i, prefix);
    }
    fprintf(out, "\nstatic const spn_mesh %s_meshes[] = {\n", prefix);
    for (size_t i = 0; i < count; i++)
        write_mesh(out, baked, i, prefix);
    fputs("};\n", out);
}
