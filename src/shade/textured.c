/* The solid texel formats, each with its painters. */
#define SPN_HOT
#include "coloured.h"
#include "fast.h"
#include "mix.h"
#include "ramp.h"

/* Any light, at any texture coordinates. */
SPN_INLINE spn_pixel palette8_pixel(const void *context, const spn_patch *patch,
                                    const uint32_t *words)
{
    const spn_matte *with = context;
    (void)patch;
    return spn_matte_pixel(spn_matte_texel(with, words), words);
}

SPN_MATTE_FILL(palette8_fill_general, palette8_pixel)
static const spn_shader palette8_shader = SPN_MATTE_SHADER(palette8_fill_general);

/* The same for the other formats, which share a loop because it is rarely needed. */
SPN_INLINE spn_pixel any_format_pixel(const void *context, const spn_patch *patch,
                                      const uint32_t *words)
{
    const spn_matte *with = context;
    const uint32_t at = spn_matte_place(with, words);
    (void)patch;
    const void *texels = with->sampler.texels;
    const spn_colour texel =
        with->bits == 16
            ? spn_widen_rgb565(spn_stored_texel(texels, 16, at))
            : with->sampler.palette[spn_stored_texel(texels, with->bits == 8 ? 8 : 4, at)];
    return texel < with->least_solid ? SPN_DISCARD : spn_matte_pixel(texel, words);
}

SPN_MATTE_FILL(fill_any_format, any_format_pixel)
const spn_shader spn_any_format_shader = SPN_MATTE_SHADER(fill_any_format);

/* A colour times a light that is an RGB565 pixel. The offsets round to nearest, allowing for a
 * division by 256 in place of 255. */
SPN_INLINE spn_pixel tinted(spn_colour colour, uint32_t light)
{
    return (uint16_t)((spn_byte(colour, 0) * (light >> 11) + 135) >> 8 << 11 |
                      (spn_byte(colour, 1) * (light >> 5 & 63) + 143) >> 8 << 5 |
                      (spn_byte(colour, 2) * (light & 31) + 135) >> 8);
}

/* A tinted painter's light is the pixel that the surface would have without its texture: a flat
 * face's paint, or a level of the batch's ramp. */
typedef struct {
    spn_brush brush;
    const spn_colour *palette;
    const uint16_t *lights;
    uint32_t level_mask; /* 0 for a flat face, whose one light is then at every level */
} tinter;

SPN_INLINE spn_pixel tinted_pixel(const tinter *with, const uint32_t *words, unsigned bits)
{
    const uint32_t at = spn_brush_texel_at(&with->brush, words[1]);
    const uint32_t texel = spn_stored_texel(with->brush.texels, bits, at);
    const uint32_t light = with->lights[words[0] >> 6 & with->level_mask];
    if (bits != 16)
        return tinted(with->palette[texel], light);
    /* 33 / 1024 is nearly 1 / 31, and 65 / 4096 nearly 1 / 63. */
    return (uint16_t)(((texel >> 11) * (light >> 11) * 33 + 512) >> 10 << 11 |
                      ((texel >> 5 & 63) * (light >> 5 & 63) * 65 + 2048) >> 12 << 5 |
                      ((texel & 31) * (light & 31) * 33 + 512) >> 10);
}

SPN_INLINE void fill_tinted(const spn_canvas *canvas, spn_pixel_function *pixel)
{
    const spn_queue *queue = &canvas->queue;
    const spn_batch *batch = spn_batch_of(queue);
    const bool smooth = batch->kind & SPN_PAINT_SMOOTH;
    if (smooth)
        spn_prepare_ramp(spn_own_batch(queue));
    uint16_t light;
    const tinter with = {canvas->brush, queue->material->texture->palette,
                         smooth ? batch->ramp : &light, smooth ? SPN_RAMP_LEVELS - 1 : 0};
    for (spn_patch *patch = queue->first; patch != queue->end; patch = spn_next_patch(patch, 2)) {
        light = (uint16_t)patch->paint;
        spn_fill_patch(queue, patch, &with, (spn_span_style){pixel, 2});
    }
}

/* Defines name(), a `fill` for flat or smooth faces. */
#define TINTED_FILL(name, bits)                                                                    \
    SPN_INLINE spn_pixel name##_pixel(const void *with, const spn_patch *patch,                    \
                                      const uint32_t *words)                                       \
    {                                                                                              \
        (void)patch;                                                                               \
        return tinted_pixel(with, words, bits);                                                    \
    }                                                                                              \
    SPN_OUT_OF_LINE static void name(const spn_canvas *canvas)                                     \
    {                                                                                              \
        fill_tinted(canvas, name##_pixel);                                                         \
    }

/* For a large flat face, tinting a small palette is less work than tinting the pixels. The result
 * is a ramp of one level, from which the ramp's own painter can go on. Having no other use here,
 * the brush's stride remembers which paint that level is for. */
static bool tint_palette(spn_batch *batch, spn_patch *patch)
{
    const spn_texture *texture = batch->canvas.queue.material->texture;
    spn_brush *brush = &batch->canvas.brush;
    if (!(patch->flags & SPN_PATCH_BLOCK) || texture->palette_size > SPN_RAMP_LEVELS)
        return false;
    if (brush->ramp_stride != patch->paint) {
        for (unsigned i = 0; i < texture->palette_size; i++)
            batch->ramp[i] = (uint16_t)tinted(texture->palette[i], patch->paint & 0xffff);
        batch->ramp_owner = NULL;
        brush->ramp = batch->ramp;
        brush->ramp_stride = patch->paint;
    }
    patch->paint = 0;
    return true;
}

SPN_INLINE void fill_tinted_flat(spn_batch *batch, void (*fill_ramped)(const spn_canvas *),
                                 void (*fill_pixels)(const spn_canvas *))
{
    spn_queue *queue = &batch->canvas.queue;
    spn_patch *first = queue->first, *end = queue->end;
    for (; queue->first != end; queue->first = queue->end) {
        queue->end = spn_next_patch(queue->first, 2);
        if (tint_palette(batch, queue->first))
            fill_ramped(&batch->canvas);
        else
            fill_pixels(&batch->canvas);
    }
    queue->first = first;
}

/* At 4 bits, a loop without depths is left out, to save its kilobyte. */
#define PALETTE_FORMAT(name, bits, general, coloured)                                              \
    SPN_FILL(name##_fill_tested, 0, bits, 1)                                                       \
    SPN_FILL(name##_fill_alone, 0, bits, 0)                                                        \
    static void name##_fill_flat(const spn_canvas *canvas)                                         \
    {                                                                                              \
        if ((bits) == 8 && spn_batch_of(&canvas->queue)->alone)                                    \
            name##_fill_alone(canvas);                                                             \
        else                                                                                       \
            name##_fill_tested(canvas);                                                            \
    }                                                                                              \
    SPN_FILL(name##_fill_smooth, 1, bits, 1)                                                       \
    TINTED_FILL(name##_tinted, bits)                                                               \
    static void name##_tinted_fill_flat(const spn_canvas *canvas)                                  \
    {                                                                                              \
        fill_tinted_flat(spn_own_batch(&canvas->queue), name##_fill_flat, name##_tinted);          \
    }                                                                                              \
    SPN_TEXTURE_PAINTERS(name, name##_fill_flat, name##_fill_smooth);                              \
    SPN_TEXTURE_PAINTERS(name##_tinted, name##_tinted_fill_flat, name##_tinted);                   \
    static const struct spn_texture_painters name##_painters = {                                   \
        &(general),                                                                                \
        {&name##_flat, &name##_smooth},                                                            \
        {&name##_tinted_flat, &name##_tinted_smooth},                                              \
        coloured,                                                                                  \
        name##_fill_smooth};                                                                       \
    const spn_texel_format spn_texels_##name = {bits, false, &name##_painters}

PALETTE_FORMAT(palette8, 8, palette8_shader, &spn_coloured_painter.painter);
PALETTE_FORMAT(palette4, 4, spn_any_format_shader, NULL);

TINTED_FILL(rgb565_tinted, 16)

/* White light needs one multiply for all three channels. */
typedef struct {
    spn_brush brush;
    uint32_t weight;
} dimmer;

SPN_INLINE spn_pixel dimmed_pixel(const void *context, const spn_patch *patch,
                                  const uint32_t *words)
{
    const dimmer *with = context;
    const uint32_t texel =
        spn_stored_texel(with->brush.texels, 16, spn_brush_texel_at(&with->brush, words[1]));
    (void)patch;
    return spn_gather(spn_spread(texel) * with->weight + SPN_SPREAD_HALVES);
}

SPN_INLINE dimmer dimmer_for(const spn_canvas *canvas, const spn_patch *patch)
{
    return (dimmer){canvas->brush,
                    ((patch->paint >> 5 & 63) * 130 + 128) >> 8}; /* 63 is SPN_MIX_WHOLE */
}

#define HOISTING SPN_OPTIMISED("move-loop-invariants") /* it has registers to spare */

HOISTING SPN_OUT_OF_LINE static void paint_dimmed(const spn_canvas *canvas, spn_patch *patch)
{
    const dimmer with = dimmer_for(canvas, patch);
    spn_fill_patch(&canvas->queue, patch, &with, (spn_span_style){dimmed_pixel, 2});
}

/* The same without depths, for a batch that is alone. */
HOISTING SPN_OUT_OF_LINE static void paint_dimmed_alone(const spn_canvas *canvas, spn_patch *patch)
{
    const spn_queue *queue = &canvas->queue;
    const spn_span *span = spn_patch_spans(queue, patch, 2);
    const dimmer with = dimmer_for(canvas, patch);
    const spn_plane *uv = spn_planes_of(patch) + 1;
    for (int down = 0; down < patch->bottom - patch->top; down++, span++) {
        uint16_t *row =
            spn_row_at(queue->colours, queue->colour_stride, patch->top + down - queue->top) +
            spn_patch_column(queue, patch);
        uint32_t words[2] = {0, spn_plane_at(uv, span->left >> 24, down)}, step = uv->per_x;
        for (uint16_t *colour = row + (span->left >> 24), *end = row + (span->right >> 24);
             colour != end; words[1] += step)
            *colour++ = (uint16_t)dimmed_pixel(&with, patch, words);
    }
}

SPN_INLINE bool is_grey_paint(uint32_t paint)
{
    const uint32_t red = paint >> 11 & 31, green = paint >> 5 & 63, blue = paint & 31;
    return red == blue && green + 1 - 2 * red <= 3;
}

static void rgb565_fill_flat(const spn_canvas *canvas)
{
    spn_batch *batch = spn_own_batch(&canvas->queue);
    spn_queue *queue = &batch->canvas.queue;
    spn_patch *first = queue->first, *end = queue->end;
    for (; queue->first != end; queue->first = queue->end) {
        queue->end = spn_next_patch(queue->first, 2);
        if (!is_grey_paint(queue->first->paint))
            rgb565_tinted(canvas);
        else if (batch->alone)
            paint_dimmed_alone(canvas, queue->first);
        else
            paint_dimmed(canvas, queue->first);
    }
    queue->first = first;
}

SPN_TEXTURE_PAINTERS(rgb565, rgb565_fill_flat, rgb565_tinted);
static const struct spn_texture_painters rgb565_painters = {
    .general = &spn_any_format_shader, .tinted = {&rgb565_flat, &rgb565_smooth}};
const spn_texel_format spn_texels_rgb565 = {16, false, &rgb565_painters};
