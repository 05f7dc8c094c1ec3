/* For small.c: the planes and the paint of one small face. The work goes in stages that each just
 * fit the registers: what a later stage needs is noted on the stack, or loaded again. */
#ifndef SPN_SHADE_SMALL_PLANES_H
#define SPN_SHADE_SMALL_PLANES_H

#include "coloured.h"
#include "facets.h"
#include "queue.h"
#include "ramp.h"

/* `volatile`, since GCC would rather spill what the next few instructions need. */
typedef volatile struct {
    spn_batch *batch;
    spn_job *job; /* the next */
    const spn_job *end;
    const spn_face *face;
    spn_face reversed;
    uint32_t rows_down; /* from a to the patch's top */
    uint32_t start;     /* the first word, in the middle of ab */
    uint32_t b_below_a; /* in shade, as Q6.26 */
    int32_t x_to_b, y_to_b;
    int32_t first_weight, second_weight; /* the two `value`s */
    bool has_hard_jobs;
    bool in_second_pair;
    const uint32_t *reds_and_blues; /* of the coloured painter, or NULL */
} notes;

/* Of one attribute, from a to c and from d to b. */
typedef struct {
    int32_t first, second;
} changes;

/* `sum` plus the changes times their Q16 weights. */
SPN_INLINE uint32_t weighed(changes change, int32_t first, int32_t second, uint32_t sum)
{
    sum += (uint32_t)change.first * (uint32_t)first;
    SPN_ACCUMULATED(sum);
    return sum + (uint32_t)change.second * (uint32_t)second;
}

#define STEP(weights, way, change, sum)                                                            \
    weighed(change, (weights)->a_to_c.way, (weights)->d_to_b.way, sum)

/* `volatile` keeps GCC from pairing stores into double ones, which take longer. */
SPN_INLINE volatile spn_plane *word_of(spn_patch *patch, int index)
{
    return spn_planes_of(patch) + index;
}

SPN_INLINE spn_diagonals set_corners(spn_patch *patch, notes *noted, spn_corners at, int top,
                                     unsigned kind)
{
    volatile uint32_t *corners = patch->corners;
    corners[0] = at.a;
    corners[1] = at.b;
    corners[2] = at.c;
    corners[3] = at.d;
    if (kind & SPN_PAINT_GENERAL)
        patch->down = (int8_t)(top - spn_row_of(at.a));
    noted->rows_down = (uint32_t)(top - spn_row_of(at.a));
    if (kind & SPN_PAINT_SMOOTH) {
        const spn_pair to_b = spn_pair_between(at.a, at.b);
        noted->x_to_b = spn_pair_x(to_b);
        noted->y_to_b = spn_pair_y(to_b);
    }
    return (spn_diagonals){spn_pair_between(at.a, at.c), spn_pair_between(at.d, at.b)};
}

SPN_INLINE void set_depth(spn_patch *patch, const notes *noted, const spn_weights *weights,
                          changes depth)
{
    word_of(patch, 0)->per_x = STEP(weights, per_x, depth, 0);
    const uint32_t per_y = word_of(patch, 0)->per_y = STEP(weights, per_y, depth, 0);
    word_of(patch, 0)->value = weighed(depth, weights->a_to_c.value, weights->d_to_b.value,
                                       noted->start + per_y * noted->rows_down);
}

/* Rounds a step of shade from Q6.21. */
SPN_INLINE uint32_t pack_step(uint32_t depth, uint32_t shade)
{
    return spn_pack_depth_and_shade(depth, (int32_t)(shade + 0x4000) >> 15);
}

/* Fails if the quad is too twisted. */
SPN_INLINE bool set_depth_and_shade(spn_patch *patch, const notes *noted,
                                    const spn_weights *weights, changes depth, changes shade)
{
    /* How far the plane passes above b and d, in Q6.26. */
    uint32_t step = STEP(weights, per_x, shade, 0);
    uint32_t twist = noted->b_below_a + step * (uint32_t)noted->x_to_b;
    word_of(patch, 0)->per_x = pack_step(STEP(weights, per_x, depth, 0), step);
    step = STEP(weights, per_y, shade, 0);
    twist += step * (uint32_t)noted->y_to_b;
    const uint32_t most_twist = SPN_MOST_SHADE_TWIST << 26;
    if (SPN_UNLIKELY(twist + most_twist > 2 * most_twist))
        return false;
    step = word_of(patch, 0)->per_y = pack_step(STEP(weights, per_y, depth, 0), step);
    uint32_t start = noted->start + step * noted->rows_down;
    const int32_t first = noted->first_weight, second = noted->second_weight;
    const uint32_t to_centre = weighed(shade, first, second, 0);
    word_of(patch, 0)->value = start + spn_pack_depth_and_shade(weighed(depth, first, second, 0),
                                                                (int32_t)to_centre >> 15);
    return true;
}

/* From fractions of the texture in 32 bits. */
SPN_INLINE uint32_t pack_uv(uint32_t u, uint32_t v)
{
    return spn_clear_low(v, 16) + (uint32_t)((int32_t)u >> 16);
}

SPN_INLINE changes scaled(changes change, unsigned shift)
{
    return (changes){(int32_t)((uint32_t)change.first << shift),
                     (int32_t)((uint32_t)change.second << shift)};
}

/* For u and v, or any other halves of the vertices' words. */
SPN_INLINE void set_pair(volatile spn_plane *word, const notes *noted, const spn_weights *weights,
                         const void *pairs, unsigned shift)
{
    const spn_corners at = spn_words_at(pairs, 1, spn_corners_of(noted->face, false));
    changes v = {(int32_t)((at.c >> 16) - (at.a >> 16)), (int32_t)((at.b >> 16) - (at.d >> 16))};
    changes u = {(int32_t)(at.c - at.a - ((uint32_t)v.first << 16)),
                 (int32_t)(at.b - at.d - ((uint32_t)v.second << 16))};
    uint32_t a = spn_mean_halves(at.a, at.b);
    if (SPN_UNLIKELY(shift)) {
        u = scaled(u, shift);
        v = scaled(v, shift);
        a <<= shift; /* whole repeats of u spill into v, but only below its stored bits */
    }
    uint32_t half = 0x8000;
    SPN_SETTLE(half); /* in a register, it is added for nothing */
    word->per_x = pack_uv(STEP(weights, per_x, u, half), STEP(weights, per_x, v, half));
    const uint32_t per_y = word->per_y =
        pack_uv(STEP(weights, per_y, u, half), STEP(weights, per_y, v, half));
    const int32_t first = noted->first_weight, second = noted->second_weight;
    a += per_y * noted->rows_down;
    word->value = a + pack_uv(weighed(u, first, second, 0), weighed(v, first, second, 0));
}

SPN_INLINE spn_patch *moved_by_planes(spn_patch *patch, int planes)
{
    return (spn_patch *)(void *)((spn_plane *)(void *)patch + planes);
}

/* One copy of the code serves the coloured painter's red and blue too, to save flash. For those it
 * goes round again with the patch moved on by a plane, and leaves it there unless it fails. */
SPN_INLINE bool set_pairs(spn_patch **patch, notes *noted, const spn_weights *weights, bool smooth)
{
    const spn_batch *batch = noted->batch;
    const uint32_t *pairs = (const uint32_t *)batch->uvs;
    for (unsigned shift = batch->uv_shift;; shift = 0) {
        set_pair(word_of(*patch, 1), noted, weights, pairs, shift);
        pairs = smooth ? noted->reds_and_blues : NULL;
        if (!SPN_UNLIKELY(pairs))
            return true;
        noted->in_second_pair = !noted->in_second_pair;
        if (!noted->in_second_pair)
            break;
        *patch = moved_by_planes(*patch, 1);
    }
    const uint8_t *corner = noted->face->corner;
    if (spn_red_and_blue_are_level(spn_planes_of(*patch) + 1, pairs[corner[1]] - pairs[corner[0]],
                                   noted->x_to_b, noted->y_to_b))
        return true;
    *patch = moved_by_planes(*patch, -1);
    return false;
}

/* Fails if the face is too hard after all. */
SPN_INLINE bool set_planes(spn_patch **next, notes *noted, const spn_screen_vertex *vertices,
                           const spn_face *face, int top, unsigned kind)
{
    spn_patch *patch = *next;
    if (kind & SPN_PAINT_TEXTURED)
        noted->face = face;
    const spn_corners at = spn_corners_of(face, false);
    const spn_diagonals diagonals =
        set_corners(patch, noted, spn_words_at(&vertices->x, 2, at), top, kind);

    const uint16_t *shades = &vertices->shade;
    SPN_SETTLE(shades);
    const spn_corners own = spn_words_at(shades, 2, at);
    const spn_pair first = spn_pair_between(own.a, own.c), second = spn_pair_between(own.d, own.b);
    changes shade = {spn_pair_x(first), spn_pair_x(second)},
            depth = {spn_pair_y(first), spn_pair_y(second)};
    if (kind & SPN_PAINT_SMOOTH)
        SPN_TOGETHER(shade.first, shade.second, depth.first, depth.second);
    /* Shade gains a bit of fraction. Depth goes half a step up, so that a level face's is not on
     * the brink of the next. */
    const uint32_t middle = spn_mean_halves(own.a, own.b);
    noted->start =
        (kind & SPN_PAINT_SMOOTH ? middle + (uint16_t)middle : spn_clear_low(middle, 16)) + 0x8000;
    if (kind & SPN_PAINT_SMOOTH)
        noted->b_below_a = (own.a - own.b) << 21;
    if (SPN_UNLIKELY(!spn_nearly_affine((int32_t)(own.a >> 16), depth.first, depth.second,
                                        diagonals, kind, kind >= SPN_PAINT_TEXTURED)))
        return false;

    spn_weights weights = spn_weights_for(diagonals);
    const volatile uint32_t *corners = patch->corners;
    spn_weigh_origin(&weights, spn_way_to_origin(corners[0], corners[1]));
    if (kind & (SPN_PAINT_SMOOTH | SPN_PAINT_TEXTURED)) {
        noted->first_weight = weights.a_to_c.value;
        noted->second_weight = weights.d_to_b.value;
    }
    if (!(kind & SPN_PAINT_SMOOTH))
        set_depth(patch, noted, &weights, depth);
    else if (!set_depth_and_shade(patch, noted, &weights, depth, shade))
        return false;
    if (kind & SPN_PAINT_TEXTURED)
        return set_pairs(next, noted, &weights, kind & SPN_PAINT_SMOOTH);

    return !(kind & SPN_PAINT_GENERAL) ||
           spn_shader_painter_of(noted->batch)
               ->planes(patch, noted->batch, noted->job[-1] & SPN_JOB_FACE, &weights,
                        (int)noted->rows_down);
}

/* Gives a flat face its paint. Returns the end of the queue. */
SPN_INLINE spn_patch *set_paint(spn_patch *patch, spn_batch *batch, unsigned face, unsigned kind)
{
    if (kind & SPN_PAINT_TEXTURED) {
        patch->paint = spn_face_paint(batch, face);
        return spn_patch_after(patch, 2, 1);
    }
    const spn_shade_rule *rule = &batch->surface->rule;
    const spn_normal *normal = batch->face_normals, *second = batch->second_normals;
    if (SPN_UNLIKELY(!rule->one_lamp_on_faces))
        return spn_paint_facets(patch, batch, face);
    const int32_t light = spn_lamp_shade(rule->lamps[0], normal + face);
    const int32_t step = spn_lamp_shade(rule->lamps[0], second + face) - light;
    if (SPN_UNLIKELY((uint32_t)(step + SPN_UNSEEN_CREASE) > 2 * SPN_UNSEEN_CREASE)) {
        patch->paint = spn_plain_paint(rule, light);
        return spn_crease(patch, batch, spn_plain_paint(rule, light + step));
    }
    patch->paint = spn_shade_pixel(rule, light + (step >> 1));
    return spn_patch_after(patch, 1, 1);
}

#endif
