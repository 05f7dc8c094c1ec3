#define SPN_HOT
#include "faces.h"

/* Writes the job of a face that needs no clipping, if it has one, and returns the end of the jobs.
 * `at` holds the positions of its corners. With a `window`, the face may be beside that. */
SPN_INLINE spn_job *classify(spn_job *jobs, unsigned face, spn_corners at, bool known_small,
                             const spn_bounds *window)
{
    const spn_pair to_b = spn_pair_between(at.a, at.b), to_c = spn_pair_between(at.a, at.c),
                   to_d = spn_pair_between(at.a, at.d);
    const int32_t first = spn_pair_cross(to_c, to_b), second = spn_pair_cross(to_d, to_c);
    if (first <= 0 && second <= 0)
        return jobs;

    /* Convex: both ways to cut the quad give two triangles that face the eye. */
    const int32_t third = spn_pair_cross(to_d, to_b);
    uint32_t faults = (uint32_t)first + (uint32_t)second - (uint32_t)third;
    faults |= (uint32_t)(first | second | third);
    SPN_SETTLE(faults);

    const spn_extremes box = spn_extremes_of(at.a, at.b, at.c, at.d);
    const int top = box.high.least >> SPN_SUBPIXEL_BITS,
              bottom = box.high.most >> SPN_SUBPIXEL_BITS;
    const int left = box.low.least >> SPN_SUBPIXEL_BITS, right = box.low.most >> SPN_SUBPIXEL_BITS;
    if (SPN_UNLIKELY(top == bottom ||
                     (!SPN_EXTREMES_ARE_SLOW && (box.low.least ^ box.low.most) < SPN_SUBPIXELS)))
        return jobs;
    spn_job job = face + (faults >> 31) * SPN_JOB_HARD;
    if (SPN_UNLIKELY(!known_small &&
                     (bottom - top >= SPN_SMALL_ROWS || right - left >= SPN_SMALL_COLUMNS)))
        job |= SPN_JOB_HARD;
    if (window) {
        if (left >= window->right || right <= window->left)
            return jobs;
        if (left < window->left || right > window->right)
            job |= SPN_JOB_TRIM;
    }
    *jobs = job + spn_rows_from(top, bottom);
    return jobs + 1;
}

SPN_INLINE spn_job *classify_inside(spn_job *jobs, const spn_face_list *list, unsigned count,
                                    bool known_small)
{
    const spn_screen_vertex *vertices = list->vertices;
    const spn_face *faces = list->faces;
    for (unsigned face = 0; face < count; face++)
        jobs = classify(jobs, face, spn_words_at(vertices, 2, spn_corners_of(faces + face, false)),
                        known_small, NULL);
    return jobs;
}

/* A marked vertex keeps the planes that it is beyond in x. */
SPN_INLINE unsigned planes_crossed(const spn_screen_vertex *vertex)
{
    return vertex->depth ? 0 : vertex->x;
}

/* Also for faces that are reversed, beside the window or in need of clipping. */
SPN_OUT_OF_LINE static spn_job *classify_any(spn_job *jobs, const spn_face_list *list,
                                             unsigned count)
{
    const spn_screen_vertex *vertices = list->vertices;
    for (unsigned face = 0; face < count; face++) {
        const spn_corners at = spn_corners_of(list->faces + face, list->reversed);
        const spn_screen_vertex *a = vertices + at.a, *b = vertices + at.b, *c = vertices + at.c,
                                *d = vertices + at.d;
        if (list->extent == SPN_FACES_CROSSING && !(a->depth && b->depth && c->depth && d->depth)) {
            if (!(planes_crossed(a) & planes_crossed(b) & planes_crossed(c) & planes_crossed(d)))
                *jobs++ =
                    spn_rows_from(list->window.top, list->window.bottom) | SPN_JOB_HARD | face;
            continue;
        }
        jobs = classify(jobs, face, spn_words_at(vertices, 2, at), false, &list->window);
    }
    return jobs;
}

spn_job *spn_classify_faces(spn_job *jobs, const spn_face_list *list, unsigned count)
{
    if (list->reversed || list->extent >= SPN_FACES_OUTSIDE)
        return classify_any(jobs, list, count);
    return list->extent == SPN_FACES_SMALL ? classify_inside(jobs, list, count, true)
                                           : classify_inside(jobs, list, count, false);
}
