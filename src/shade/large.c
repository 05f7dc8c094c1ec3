/* Large faces: the planes of a block, for each kind of painter. */
#define SPN_HOT
#include "courses.h"
#include "paired.h"

/* Sets all that the kinds share. */
SPN_INLINE void set_depth(spn_patch *patch, const spn_batch *batch, int x, int y)
{
    const spn_plane *depth = &batch->polygon.depth;
    patch->flags = SPN_PATCH_BLOCK;
    patch->paint = batch->polygon_paint;
    patch->corners[0] = (uint32_t)(batch->canvas.left + x) << SPN_SUBPIXEL_BITS;
    *spn_planes_of(patch) =
        (spn_plane){spn_plane_at(depth, x, y + patch->down), depth->per_x, depth->per_y};
}

/* A patch's planes start from its top row. They are rounded and packed before that, in the block's
 * middle row, which is the same in every band. */
SPN_INLINE spn_plane moved_down(spn_plane plane, int rows)
{
    spn_plane_shift(&plane, 0, rows);
    return plane;
}

SPN_OUT_OF_LINE static void add_shade(spn_patch *patch, const spn_plane *shade)
{
    const spn_plane depth = moved_down(*spn_planes_of(patch), -patch->down);
    *spn_planes_of(patch) =
        moved_down((spn_plane){spn_pack_depth_and_shade(depth.value, (int32_t)shade->value),
                               spn_pack_depth_and_shade(depth.per_x, (int32_t)shade->per_x),
                               spn_pack_depth_and_shade(depth.per_y, (int32_t)shade->per_y)},
                   patch->down);
}

/* What takes a quotient, or its slope, to its varying's own format. One of the shifts is 0. */
typedef struct {
    int down, up;
    int32_t half;
} scale;

SPN_INLINE scale scale_for(const spn_polygon *polygon, spn_perspective q)
{
    const int exponent = spn_quotient_exponent(polygon, q), down = spn_max(-exponent, 0);
    return (scale){down, exponent + down, 1 << down >> 1};
}

SPN_INLINE uint32_t scaled(int32_t quotient, scale by)
{
    return (uint32_t)((quotient + by.half) >> by.down) << by.up;
}

/* What all the varyings of a block share. */
typedef struct {
    int x, y; /* its middle */
    spn_perspective q;
    spn_bend across, down;
    int32_t lead;
    scale by;
} tangent;

SPN_INLINE tangent tangent_at(const spn_polygon *polygon, int x, int y, int width,
                              spn_perspective q)
{
    const spn_bend across = spn_bend_of(polygon, SPN_ACROSS, q);
    return (tangent){x,
                     y,
                     q,
                     across,
                     spn_bend_of(polygon, SPN_DOWN, q),
                     spn_lead_of(across, width, q),
                     scale_for(polygon, q)};
}

SPN_INLINE spn_plane varying_at(const spn_plane *plane, spn_fixed reference, const tangent *at)
{
    const int32_t quotient = spn_quotient_at(plane, at->x, at->y, at->q);
    const uint32_t per_y = scaled(spn_slope_of(plane->per_y, quotient, at->down, at->q), at->by);
    const int32_t step = spn_slope_of(plane->per_x, quotient, at->across, at->q);
    return (spn_plane){(uint32_t)reference +
                           scaled(spn_held_back(quotient, step, at->lead), at->by),
                       scaled(step, at->by), per_y};
}

/* Writes the planes of one or more varyings, for a row that is `rows` below the middle. */
SPN_OUT_OF_LINE static void set_planes(const spn_polygon *polygon, int x, int y, int width,
                                       spn_plane *out, int first, int count, int rows)
{
    const tangent at = tangent_at(polygon, x, y, width, spn_perspective_at(polygon, x, y));
    const spn_fixed *reference = polygon->references + first;
    const spn_plane *plane = polygon->varyings + first;
    do
        *out++ = moved_down(varying_at(plane++, *reference++, &at), rows);
    while (--count);
}

SPN_COLD static void set_block(spn_patch *patch, const spn_batch *batch, int x, int y, int width)
{
    set_depth(patch, batch, x, y);
    const int count = batch->surface->varying_count;
    if (batch->kind & SPN_PAINT_SMOOTH) {
        spn_plane shade;
        set_planes(&batch->polygon, x, y, width, &shade, 0, 1, 0);
        add_shade(patch, &shade);
    } else if (count) {
        set_planes(&batch->polygon, x, y, width, spn_planes_of(patch) + 1, 0, count, patch->down);
    }
}

static void set_paired_block(spn_patch *patch, const spn_batch *batch, int x, int y, int width)
{
    enum { COUNT = 2 + 2 * SPN_STORED_PAIRS };
    spn_plane planes[COUNT];
    set_depth(patch, batch, x, y);
    set_planes(&batch->polygon, x, y, width, planes, 0, COUNT, 0);
    spn_plane *word = spn_planes_of(patch) + 1;
    for (int i = 0; i < COUNT; i += 2)
        *word++ = moved_down(spn_paired_plane(&planes[i], &planes[i + 1]), patch->down);
}

/* Shifting a quotient up by `up` makes it a 32-bit fraction of the texture. Steps are rounded. */
SPN_INLINE uint32_t uv_step(int32_t u, int32_t v, int up)
{
    return spn_clear_low(((uint32_t)v << up) + 0x8000, 16) +
           (uint32_t)((int32_t)(((uint32_t)u << up) + 0x8000) >> 16);
}

/* From this shift on, q changes so little along a row that the widest block leads by under 1/16
 * pixel. */
#define LEVEL_SHIFT 17

SPN_INLINE void set_uv(spn_patch *patch, const spn_polygon *polygon, int x, int y, int width,
                       bool tall)
{
    const spn_perspective q = spn_perspective_at(polygon, x, y);
    const spn_plane *u_plane = &polygon->varyings[0], *v_plane = &polygon->varyings[1];
    int32_t u = spn_quotient_at(u_plane, x, y, q), v = spn_quotient_at(v_plane, x, y, q);
    SPN_SETTLE(u);
    SPN_SETTLE(v);
    const int up = (spn_quotient_exponent(polygon, q) + 16) & 31;
    volatile spn_plane *word = spn_planes_of(patch) + 1;
    uint32_t step_down = 0;
    if (tall) {
        const spn_bend down = spn_bend_of(polygon, SPN_DOWN, q);
        step_down = uv_step(spn_slope_of(u_plane->per_y, u, down, q),
                            spn_slope_of(v_plane->per_y, v, down, q), up);
    }
    word->per_y = step_down;
    const int32_t rows = patch->down;
    uint32_t value = step_down * (uint32_t)rows;
    if (tall)
        SPN_SETTLE(value);

    const spn_bend across = spn_bend_of(polygon, SPN_ACROSS, q);
    const int32_t u_step = spn_slope_of(u_plane->per_x, u, across, q),
                  v_step = spn_slope_of(v_plane->per_x, v, across, q);
    if (tall || across.shift < LEVEL_SHIFT) {
        const int32_t lead = spn_lead_of(across, width, q);
        u = spn_held_back(u, u_step, lead);
        v = spn_held_back(v, v_step, lead);
    }
    const uint32_t u_value = ((uint32_t)u << up) + ((uint32_t)polygon->references[0] << 16),
                   v_value = ((uint32_t)v << up) + ((uint32_t)polygon->references[1] << 16);
    word->value = value + spn_clear_low(v_value, 16) + (u_value >> 16);
    word->per_x = uv_step(u_step, v_step, up);
}

SPN_INLINE void set_flat_textured_row(spn_patch *patch, const spn_batch *batch, int x, int y,
                                      int width)
{
    set_depth(patch, batch, x, y);
    set_uv(patch, &batch->polygon, x, y, width, false);
}

SPN_OUT_OF_LINE static void set_flat_textured_block(spn_patch *patch, const spn_batch *batch, int x,
                                                    int y, int width)
{
    set_depth(patch, batch, x, y);
    set_uv(patch, &batch->polygon, x, y, width, true);
}

SPN_OUT_OF_LINE static void set_smooth_textured_block(spn_patch *patch, const spn_batch *batch,
                                                      int x, int y, int width)
{
    set_flat_textured_block(patch, batch, x, y, width);
    spn_plane shade;
    set_planes(&batch->polygon, x, y, width, &shade, 2, 1, 0);
    add_shade(patch, &shade);
}

static void set_coloured_block(spn_patch *patch, const spn_batch *batch, int x, int y, int width)
{
    set_smooth_textured_block(patch, batch, x, y, width);
    spn_plane light[2];
    set_planes(&batch->polygon, x, y, width, light, 3, 2, 0);
    light[1].value += (uint32_t)((int32_t)light[0].value >> 16); /* blue may be just below 0 */
    spn_planes_of(patch)[2] = moved_down(spn_paired_plane(&light[0], &light[1]), patch->down);
}

SPN_OUT_OF_LINE static void queue_courses(spn_batch *batch, spn_block_function *set_any_block)
{
    spn_queue_courses(batch, set_any_block);
}

void spn_queue_polygon(spn_batch *batch)
{
    queue_courses(batch, set_block);
}

void spn_queue_paired_polygon(spn_batch *batch)
{
    queue_courses(batch, set_paired_block);
}

void spn_queue_smooth_textured_polygon(spn_batch *batch)
{
    queue_courses(batch, set_smooth_textured_block);
}

void spn_queue_coloured_polygon(spn_batch *batch)
{
    queue_courses(batch, set_coloured_block);
}

/* Floors make the most blocks by far, so this painter has a loop for them. */
SPN_OUT_OF_LINE static void queue_flat_textured_rows(spn_batch *batch)
{
    spn_queue_rows(batch, set_flat_textured_row);
}

void spn_queue_flat_textured_polygon(spn_batch *batch)
{
    if (batch->polygon.block_height == 1)
        queue_flat_textured_rows(batch);
    else
        queue_courses(batch, set_flat_textured_block);
}
