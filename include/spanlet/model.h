/* The stored form of a model: what `spanlet convert` writes, and what the renderer reads. */
#ifndef SPANLET_MODEL_H
#define SPANLET_MODEL_H

#include <stdbool.h>
#include <stdint.h>

#include "compiler.h"
#include "material.h"
#include "math.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Generated files name their version, and fail to compile against an older library. */
#define SPN_FORMAT_VERSION 1

#define SPN_GRID_MAX 32767
#define SPN_CLUSTER_VERTICES 32
#define SPN_CLUSTER_FACES 40

/* A position in grid steps, from 0 to SPN_GRID_MAX. */
typedef struct {
    uint16_t x, y, z;
} spn_point;

typedef struct {
    spn_point low, high;
} spn_box;

/* A point stands for origin + point * 2^step_log2, in the model's units. Meshes that touch
 * share one grid, so that their common points land on the same spot of the screen. */
typedef struct {
    spn_vec3 origin;
    spn_point extent; /* no point on this grid has a larger x, y or z */
    int8_t step_log2;
} spn_grid;

/* A unit vector, times 127. */
typedef struct {
    int8_t x, y, z;
} spn_normal;

/* The way in which u grows. Up in the image is handedness * cross(normal, direction). */
typedef struct {
    spn_normal direction;
    int8_t handedness; /* 1 or -1 */
} spn_tangent;

/* A texture coordinate is the cluster's base + this / 2^uv_bits. */
typedef struct {
    SPN_ALIGN_4 uint16_t u;
    uint16_t v;
} spn_uv;

typedef struct {
    uint8_t red, green, blue;
} spn_vertex_colour;

/* Vertices of the cluster, counter-clockwise. A quad is the triangles (0, 1, 2) and (0, 2, 3);
 * a triangle repeats corner 0 as corner 3. */
typedef struct {
    uint8_t corner[4];
} spn_face;

/* Bits 0 to 3 of a face's flags: the edge from that corner to the next is an edge of the
 * artist's polygon, not one made by cutting it into triangles. */
#define SPN_FACE_EDGE(corner) (1u << (corner))
#define SPN_FACE_DIAGONAL 0x10u /* so is a quad's edge from corner 0 to corner 2 */
#define SPN_FACE_ALL_EDGES 0x1fu
/* The quad is convex and flat, its texture coordinates are linear across it and its corners have
 * one normal, so it can be drawn in one piece at any size. */
#define SPN_FACE_PLANAR 0x20u

/* Every face of a cluster points away from an eye for which
 *     dot(apex - eye, axis) >= |apex - eye| * cutoff / 2,
 * where apex = (box.low + box.high) / 2 - axis * apex_depth / 64, rounded down, and `axis` is
 * taken as it is stored (about 127 long). */
typedef struct {
    spn_normal axis;
    uint8_t cutoff; /* SPN_NO_CONE where no such cone exists */
    uint16_t apex_depth;
} spn_cone;
#define SPN_NO_CONE 255

/* Skips the faces of a fine mesh that nearer ones have hidden. */
typedef struct spn_pruner spn_pruner;
extern const spn_pruner spn_prune_faces;

/* A patch of surface that is culled, transformed and cached as one. */
typedef struct {
    spn_box box;
    uint32_t first_vertex, first_face; /* in the mesh's streams */
    uint8_t vertex_count, face_count;
    uint8_t uv_bits; /* 0 to 16 */
    int16_t u_base, v_base;
    spn_cone cone;
} spn_cluster;

/* Clusters [first, end) are split at middle = (first + end) / 2, by nodes[middle - 1]. */
typedef struct {
    spn_box box;       /* around both halves */
    uint16_t split_at; /* the first half lies mostly below this coordinate */
    uint8_t axis;      /* 0, 1, 2: x, y, z */
} spn_node;

/* A stream that a mesh does not need is NULL. */
typedef struct {
    const spn_grid *grid;
    const spn_cluster *clusters;
    const spn_node *nodes; /* cluster_count - 1 of them */
    uint32_t cluster_count;

    const spn_face *faces;
    const uint8_t *face_flags; /* default: SPN_FACE_ALL_EDGES */
    const spn_normal *face_normals;
    const spn_normal *second_normals; /* of each quad's triangle (0, 2, 3); default: the same */

    const spn_point *positions;
    const spn_normal *normals; /* NULL in a faceted mesh, which has face_normals */
    const spn_uv *uvs;
    const spn_vertex_colour *colours;
    const spn_tangent *tangents;

    const spn_pruner *pruner; /* optional: it only saves time */
} spn_mesh;

typedef struct {
    const spn_mesh *mesh;
    const spn_material *material; /* default: white and smooth */
} spn_object;

/* A coarser form of a model, with as many objects in the same order. */
typedef struct {
    const spn_object *objects;
    uint16_t below_radius; /* it serves while the model's radius on the screen is fewer pixels */
} spn_level;

typedef struct spn_level_chooser spn_level_chooser;
extern const spn_level_chooser spn_by_size_on_screen;

typedef struct {
    const spn_level_chooser *chooser;
    const spn_level *levels; /* the last that serves is drawn */
    uint32_t level_count;
} spn_detail;

typedef struct {
    const spn_object *objects;
    uint32_t object_count;
    spn_vec3 centre; /* of a sphere around the model, in its own units */
    spn_fixed radius;
    bool convex;              /* no front face can hide another, from anywhere */
    const spn_detail *detail; /* default: `objects` at every size */
} spn_model;

#ifdef __cplusplus
}
#endif

#endif
