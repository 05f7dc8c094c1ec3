#include "stored.h"

#include "scratch.h"
#include "test.h"

#define AS_VECTOR(fields) ((vector){(fields).x, (fields).y, (fields).z})

static void assert_in_box(spn_point point, spn_box box)
{
    assert_in_range(point.x, box.low.x, box.high.x);
    assert_in_range(point.y, box.low.y, box.high.y);
    assert_in_range(point.z, box.low.z, box.high.z);
}

static int centre_along(spn_box box, int axis)
{
    const int sums[] = {box.low.x + box.high.x, box.low.y + box.high.y, box.low.z + box.high.z};
    return sums[axis] / 2;
}

/* Follows the splits from the root down to one cluster. */
static void check_path(const spn_mesh *mesh, uint32_t index)
{
    const spn_box box = mesh->clusters[index].box;
    for (uint32_t first = 0, end = mesh->cluster_count; end - first > 1;) {
        const uint32_t middle = (first + end) / 2;
        const spn_node *node = &mesh->nodes[middle - 1];
        assert_in_box(box.low, node->box);
        assert_in_box(box.high, node->box);
        assert_in_range(node->axis, 0, 2);
        if (index < middle) {
            assert_true(centre_along(box, node->axis) <= node->split_at);
            end = middle;
        } else {
            assert_true(centre_along(box, node->axis) >= node->split_at);
            first = middle;
        }
    }
}

/* With the apex 4 steps behind the plane and the whole cone 1.9 degrees clear of it, every eye
 * in the cone is behind the triangle. */
static void check_cone(const spn_cluster *cluster, vector a, vector b, vector c)
{
    const spn_cone cone = cluster->cone;
    const vector across = cross(minus(b, a), minus(c, a)), axis = AS_VECTOR(cone.axis);
    if (cone.cutoff == SPN_NO_CONE || length(across) == 0)
        return;
    const vector centre =
        times(plus(AS_VECTOR(cluster->box.low), AS_VECTOR(cluster->box.high)), 0.5);
    const vector apex = minus(centre, times(axis, cone.apex_depth / 64.0));
    assert_true(dot(minus(a, apex), unit(across)) >= 4 + sqrt(3));

    const double opening = acos(fmin(1, cone.cutoff / 2.0 / length(axis)));
    const double lean = acos(fmin(1, dot(unit(axis), unit(across))));
    assert_true(opening + lean <= (90 - 1.9) * M_PI / 180);
}

static void check_cluster(const spn_model *model, const spn_mesh *mesh, const spn_cluster *cluster)
{
    assert_in_range(cluster->vertex_count, 1, SPN_CLUSTER_VERTICES);
    assert_in_range(cluster->face_count, 1, SPN_CLUSTER_FACES);
    assert_in_range(cluster->uv_bits, 0, 16);
    assert_in_box(cluster->box.high, (spn_box){.high = mesh->grid->extent});

    const spn_point *points = mesh->positions + cluster->first_vertex;
    for (int i = 0; i < cluster->vertex_count; i++) {
        assert_in_box(points[i], cluster->box);
        const vector offset =
            minus(real_position(mesh->grid, points[i]), real_vector(model->centre));
        assert_true(length(offset) <= real(model->radius));
    }
    for (int i = 0; i < cluster->face_count; i++) {
        const uint8_t *corner = mesh->faces[cluster->first_face + i].corner;
        for (int k = 0; k < 4; k++)
            assert_true(corner[k] < cluster->vertex_count);
        for (int k = 1; k < 3; k++)
            check_cone(cluster, AS_VECTOR(points[corner[0]]), AS_VECTOR(points[corner[k]]),
                       AS_VECTOR(points[corner[k + 1]]));
    }
}

void assert_well_formed(const spn_model *model)
{
    for (uint32_t object = 0; object < model->object_count; object++) {
        const spn_mesh *mesh = model->objects[object].mesh;
        assert_true(mesh->cluster_count > 0);
        assert_true(!mesh->normals != !mesh->face_normals);
        assert_in_box(mesh->grid->extent,
                      (spn_box){.high = {SPN_GRID_MAX, SPN_GRID_MAX, SPN_GRID_MAX}});
        for (uint32_t i = 0; i < mesh->cluster_count; i++) {
            check_cluster(model, mesh, &mesh->clusters[i]);
            check_path(mesh, i);
        }
    }
}

const spn_normal *facet_normals(const spn_mesh *mesh, int half)
{
    return half && mesh->second_normals ? mesh->second_normals : mesh->face_normals;
}

static void read_corner(stored_triangle *to, int k, const spn_mesh *mesh,
                        const spn_cluster *cluster, uint32_t face, int half)
{
    const int corner = k ? k + half : 0;
    const uint32_t at = cluster->first_vertex + mesh->faces[face].corner[corner];
    const spn_normal normal = mesh->normals ? mesh->normals[at] : facet_normals(mesh, half)[face];
    to->positions[k] = real_position(mesh->grid, mesh->positions[at]);
    to->normals[k] = times(AS_VECTOR(normal), 1.0 / 127);
    if (mesh->uvs)
        to->uvs[k] = (vector){cluster->u_base + ldexp(mesh->uvs[at].u, -cluster->uv_bits),
                              cluster->v_base + ldexp(mesh->uvs[at].v, -cluster->uv_bits), 0};
    if (mesh->colours)
        to->colours[k] =
            (vector){mesh->colours[at].red, mesh->colours[at].green, mesh->colours[at].blue};
    if (mesh->tangents) {
        to->tangents[k] = times(AS_VECTOR(mesh->tangents[at].direction), 1.0 / 127);
        to->handedness[k] = mesh->tangents[at].handedness;
    }
}

static stored_triangle read_half(const spn_mesh *mesh, const spn_cluster *cluster, uint32_t face,
                                 int half)
{
    const unsigned flags = mesh->face_flags ? mesh->face_flags[face] : SPN_FACE_ALL_EDGES;
    const unsigned diagonal = !!(flags & SPN_FACE_DIAGONAL);
    stored_triangle triangle = {
        .in_quad = mesh->faces[face].corner[3] != mesh->faces[face].corner[0],
        .planar = flags & SPN_FACE_PLANAR,
        .real_edges = flags & 7,
    };
    if (triangle.in_quad)
        triangle.real_edges = half ? diagonal | (flags >> 1 & 6) : (flags & 3) | diagonal << 2;
    for (int k = 0; k < 3; k++)
        read_corner(&triangle, k, mesh, cluster, face, half);
    return triangle;
}

stored_triangle *stored_triangles(const spn_mesh *mesh, size_t *count)
{
    stored_triangle *all = scratch(sizeof *all * 2 * SPN_CLUSTER_FACES * mesh->cluster_count);
    *count = 0;
    for (uint32_t i = 0; i < mesh->cluster_count; i++) {
        const spn_cluster *cluster = &mesh->clusters[i];
        for (uint32_t face = 0; face < cluster->face_count; face++) {
            all[*count] = read_half(mesh, cluster, cluster->first_face + face, 0);
            if (all[(*count)++].in_quad)
                all[(*count)++] = read_half(mesh, cluster, cluster->first_face + face, 1);
        }
    }
    return all;
}

vector stored_area(const stored_triangle *triangle)
{
    const vector *at = triangle->positions;
    return times(cross(minus(at[1], at[0]), minus(at[2], at[0])), 0.5);
}
