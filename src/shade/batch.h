/* The cluster being drawn, and the painters that can draw it. */
#ifndef SPN_SHADE_BATCH_H
#define SPN_SHADE_BATCH_H

#include "../geometry/clip.h"
#include "../geometry/faces.h"
#include "../raster/polygon.h"
#include "surface.h"

typedef struct spn_batch {
    spn_canvas canvas;
    spn_face_list list;
    const spn_surface *surface;
    const spn_lighting *lighting;
    const spn_cluster *cluster;
    const spn_normal *face_normals;   /* of list.faces, or NULL */
    const spn_normal *second_normals; /* the same, unless the mesh has its own */
    const spn_uv *uvs;                /* of the cluster's vertices, for a fast painter */
    spn_fixed *varyings; /* of its vertices, or reds_and_blues; NULL if unused or without room */
    uint8_t uv_shift;    /* takes `uvs` to Q16 */
    uint8_t kind;        /* the painter's */
    uint8_t plane_count;
    bool alone; /* nothing can hide a face, and nothing will read its depths */

    const spn_surface *ramp_owner; /* for whom `ramp` was filled */
    union {
        spn_fixed corner_varyings[4][SPN_MAX_VARYINGS]; /* for the general painter */
        struct {
            spn_fixed fast_varyings[4][5];
            union {
                uint16_t ramp[SPN_RAMP_LEVELS];
                uint32_t reds_and_blues[SPN_CLUSTER_VERTICES]; /* for the coloured painter */
            };
        };
    };

    /* The hard face being drawn. */
    struct {
        int32_t distance;
        spn_q30 weights[3];
    } cut[SPN_POLYGON_CORNERS]; /* as in spn_clip_corner */
    uint32_t polygon_paint;
    spn_polygon polygon;
} spn_batch;

SPN_INLINE const spn_batch *spn_batch_of(const spn_queue *queue)
{
    return (const spn_batch *)(const void *)queue;
}

/* Which planes a painter takes. A fast one packs two attributes into each:
 *
 *     the first:  depth in Q16.4, then shade in Q6.6 if it is smooth
 *     the second: v, then u, each a 16-bit fraction of the texture, if it is textured
 *     the third:  the red and the blue of its light, if it is coloured; the shade is then the green
 *
 * A packed word is the plain sum of its shifted parts, so one addition steps both. The general
 * painter has a plane for the depth and one for each varying, or for each two if it is paired. */
enum {
    SPN_PAINT_SMOOTH = 1,
    SPN_PAINT_TEXTURED = 2,
    SPN_PAINT_GENERAL = 4,
    SPN_PAINT_PAIRED = 8,
    SPN_PAINT_COLOURED = 16
};

/* Queues the jobs that cross the band. Returns true if any of them is too hard for one affine
 * plane; those are left out, and marked. */
typedef bool spn_queue_function(spn_batch *batch, spn_job *jobs, const spn_job *end);

/* Queues the part of batch->polygon that may show. */
typedef void spn_polygon_function(spn_batch *batch);

/* Sets the shades of the cluster's vertices. */
typedef void spn_shades_function(const spn_batch *batch, spn_screen_vertex *vertices);

struct spn_painter {
    uint8_t kind;
    spn_queue_function *queue_faces;
    spn_polygon_function *queue_polygon;
    void (*fill)(const spn_canvas *canvas);
    spn_shades_function *set_shades; /* NULL if it uses none */
};

#endif
