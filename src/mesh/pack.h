/* The arithmetic of the stored format, shared by the converter and by meshes made on the device. */
#ifndef SPN_MESH_PACK_H
#define SPN_MESH_PACK_H

#include <spanlet/mesh.h>

/* Q32.32, within the range of spn_fixed. A grid can be finer than Q16.16. */
typedef struct {
    int64_t at[3];
} spn_fine_position;

spn_fine_position spn_fine_of(spn_vec3 position);

/* The finest grid that holds both corners. */
spn_grid spn_grid_around(const spn_fine_position *low, const spn_fine_position *high);

/* The point nearest to a position between the grid's corners. */
spn_point spn_grid_point(const spn_grid *grid, const spn_fine_position *position);

/* A mesh's streams, while they can still be written. */
typedef struct {
    spn_face *faces;
    uint8_t *face_flags;
    spn_normal *face_normals, *second_normals;
    spn_point *positions;
    spn_normal *normals;
    spn_uv *uvs;
    spn_vertex_colour *colours;
    spn_tangent *tangents;
} spn_streams;

spn_mesh spn_mesh_of(const spn_grid *grid, const spn_cluster *clusters, const spn_node *nodes,
                     uint32_t cluster_count, const spn_streams *streams);

#define SPN_EMPTY_BOX ((spn_box){{SPN_GRID_MAX, SPN_GRID_MAX, SPN_GRID_MAX}, {0, 0, 0}})
void spn_box_add(spn_box *box, spn_point point);

/* Stores one coordinate pair for each of the cluster's vertices, as precisely as their spread
 * allows. */
void spn_cluster_pack_uvs(spn_cluster *cluster, const spn_streams *streams,
                          const spn_texcoord *uvs);

/* A unit vector in Q14, to 1 part in 2,000 in length and 1 in 3,500 in direction. */
typedef struct {
    int16_t x, y, z;
} spn_direction;
#define SPN_DIRECTION_ONE (1 << 14)

/* How far apart the directions of a quad's two triangles may be: 12 degrees, or 2 where one normal
 * must light both. */
#define SPN_MAX_BEND 3425
#define SPN_MAX_FACETED_BEND 572

/* Zero stays zero, and so does a triangle whose corners are in line. */
spn_direction spn_direction_of(int32_t x, int32_t y, int32_t z);
spn_direction spn_triangle_facing(spn_point a, spn_point b, spn_point c);
spn_normal spn_normal_of(spn_direction direction);

/* Needs the cluster's box, positions and faces. Each refinement may narrow the cone a little; it
 * is safe with none. */
void spn_cluster_fit_cone(spn_cluster *cluster, const spn_streams *streams, int refinements);

/* Reorders the clusters by their boxes, and writes count - 1 nodes. */
void spn_tree_build(spn_node *nodes, spn_cluster *clusters, uint32_t count);

#endif
