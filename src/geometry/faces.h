/* Sorting a cluster's faces into those to skip and those to draw. It is done once, and the jobs
 * serve every band that the cluster crosses. */
#ifndef SPN_GEOMETRY_FACES_H
#define SPN_GEOMETRY_FACES_H

#include <spanlet/model.h>

#include "screen.h"

/* The rows of a face, with its index as the payload. */
typedef spn_rows spn_job;
#define SPN_JOB_FACE 0x3fu
/* The face is large, needs clipping, or is a quad that is not convex on the screen. */
#define SPN_JOB_HARD 0x40u
/* Part of it lies left or right of the window. */
#define SPN_JOB_TRIM 0x80u
_Static_assert(SPN_CLUSTER_FACES - 1 <= SPN_JOB_FACE, "a job must hold any face's index");

/* A small face has fewer rows and columns than these. */
#define SPN_SMALL_ROWS 63
#define SPN_SMALL_COLUMNS 96

/* What is known of all the faces of a cluster. */
enum {
    SPN_FACES_SMALL,
    SPN_FACES_INSIDE,  /* between the window's left and right */
    SPN_FACES_OUTSIDE, /* perhaps, but within the guard band */
    SPN_FACES_CROSSING /* some may need clipping */
};

typedef struct {
    const spn_screen_vertex *vertices;
    const spn_face *faces;
    bool reversed; /* the side being drawn runs clockwise, so corners 1 and 3 change places */
    uint8_t extent;
    spn_bounds window;
} spn_face_list;

/* A word for each of a face's corners. */
typedef struct {
    uint32_t a, b, c, d;
} spn_corners;

/* Indices of its vertices, counter-clockwise on the screen if it is to be drawn. */
SPN_INLINE spn_corners spn_corners_of(const spn_face *face, bool reversed)
{
    const uint8_t *corner = face->corner;
    spn_corners at = {corner[0], corner[reversed ? 3 : 1], corner[2], corner[reversed ? 1 : 3]};
    SPN_TOGETHER(at.a, at.b, at.c, at.d);
    return at;
}

/* Looks those up among words that are `stride` apart. */
SPN_INLINE spn_corners spn_words_at(const void *first, size_t stride, spn_corners at)
{
    const spn_word *words = first;
    spn_corners got = {words[stride * at.a], words[stride * at.b], words[stride * at.c],
                       words[stride * at.d]};
    SPN_TOGETHER(got.a, got.b, got.c, got.d);
    return got;
}

SPN_INLINE bool spn_is_triangle(const spn_face *face)
{
    return face->corner[3] == face->corner[0];
}

/* Returns the end of the jobs written. */
spn_job *spn_classify_faces(spn_job *jobs, const spn_face_list *list, unsigned count);

#endif
