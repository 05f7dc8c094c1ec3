/* What goes into a mesh's streams, besides positions. */
#include "../math/reciprocal.h"
#include "pack.h"

spn_mesh spn_mesh_of(const spn_grid *grid, const spn_cluster *clusters, const spn_node *nodes,
                     uint32_t cluster_count, const spn_streams *streams)
{
    return (spn_mesh){
        .grid = grid,
        .clusters = clusters,
        .nodes = cluster_count > 1 ? nodes : NULL,
        .cluster_count = cluster_count,
        .faces = streams->faces,
        .face_flags = streams->face_flags,
        .face_normals = streams->face_normals,
        .second_normals = streams->second_normals,
        .positions = streams->positions,
        .normals = streams->normals,
        .uvs = streams->uvs,
        .colours = streams->colours,
        .tangents = streams->tangents,
    };
}

/* Q16.16, but unsigned: the whole range of spn_fixed may lie between the two. */
static uint32_t above_base(spn_fixed coordinate, int16_t base)
{
    return (uint32_t)spn_difference(coordinate, base * SPN_ONE);
}

static uint16_t pack_coordinate(uint32_t offset, int shift)
{
    const uint32_t half = shift ? offset >> (shift - 1) & 1 : 0;
    return (uint16_t)spn_min((int32_t)((offset >> shift) + half), UINT16_MAX);
}

void spn_cluster_pack_uvs(spn_cluster *cluster, const spn_streams *streams, const spn_texcoord *uvs)
{
    spn_texcoord low = uvs[0], high = uvs[0];
    for (int i = 1; i < cluster->vertex_count; i++) {
        low = (spn_texcoord){spn_min(low.u, uvs[i].u), spn_min(low.v, uvs[i].v)};
        high = (spn_texcoord){spn_max(high.u, uvs[i].u), spn_max(high.v, uvs[i].v)};
    }
    cluster->u_base = (int16_t)(low.u >> 16);
    cluster->v_base = (int16_t)(low.v >> 16);

    const uint32_t spread =
        above_base(high.u, cluster->u_base) | above_base(high.v, cluster->v_base);
    const int shift = spn_bit_length(spread >> 16);
    cluster->uv_bits = (uint8_t)(16 - shift);

    spn_uv *packed = streams->uvs + cluster->first_vertex;
    for (int i = 0; i < cluster->vertex_count; i++)
        packed[i] = (spn_uv){pack_coordinate(above_base(uvs[i].u, cluster->u_base), shift),
                             pack_coordinate(above_base(uvs[i].v, cluster->v_base), shift)};
}

spn_direction spn_direction_of(int32_t x, int32_t y, int32_t z)
{
    int32_t unit[3] = {x, y, z};
    spn_unit14(unit);
    return (spn_direction){(int16_t)unit[0], (int16_t)unit[1], (int16_t)unit[2]};
}

_Static_assert(2LL * SPN_GRID_MAX * SPN_GRID_MAX <= INT32_MAX, "a cross product must fit 32 bits");

spn_direction spn_triangle_facing(spn_point a, spn_point b, spn_point c)
{
    const int32_t ux = b.x - a.x, uy = b.y - a.y, uz = b.z - a.z;
    const int32_t vx = c.x - a.x, vy = c.y - a.y, vz = c.z - a.z;
    return spn_direction_of(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx);
}

static int8_t times_127(int32_t q14)
{
    return (int8_t)((q14 * 127 + SPN_DIRECTION_ONE / 2) >> 14);
}

spn_normal spn_normal_of(spn_direction direction)
{
    return (spn_normal){times_127(direction.x), times_127(direction.y), times_127(direction.z)};
}
