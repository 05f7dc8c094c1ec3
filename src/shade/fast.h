/* The fast painters, written once. batch.h describes the words that they step. */
#ifndef SPN_SHADE_FAST_H
#define SPN_SHADE_FAST_H

#include "../arch/rows.h"
#include "queue.h"

/* Where in the texels the packed coordinates point. */
SPN_INLINE uint32_t spn_brush_texel_at(const spn_brush *brush, uint32_t uv)
{
    return spn_texel_place(uv, brush->v_shift, brush->u_shift);
}

/* `texel_bits` is 0 without a texture. */
SPN_INLINE spn_pixel spn_fast_pixel(const spn_brush *brush, uint32_t paint, const uint32_t *words,
                                    bool smooth, unsigned texel_bits)
{
    const uint32_t level = words[0] << 20 >> 26;
    if (!texel_bits)
        return smooth ? brush->ramp[level] : (uint16_t)paint;
    const uint32_t at = spn_brush_texel_at(brush, words[1]);
    const char *row = (const char *)brush->ramp + (smooth ? level * brush->ramp_stride : paint);
    return ((const uint16_t *)(const void *)row)[spn_stored_texel(brush->texels, texel_bits, at)];
}

/* Each channel comes from its own level of the ramp. */
SPN_INLINE spn_pixel spn_coloured_pixel(const void *context, const spn_patch *patch,
                                        const uint32_t *words)
{
    const spn_brush *brush = context;
    const uint32_t texel = spn_stored_texel(brush->texels, 8, spn_brush_texel_at(brush, words[1]));
    const char *column = (const char *)(brush->ramp + texel);
    uint32_t levels[3] = {words[2] >> 24, words[0] << 20 >> 26, words[2] << 16 >> 24}, pixels[3];
    if (SPN_UNLIKELY((levels[0] | levels[2]) >= SPN_RAMP_LEVELS)) {
        levels[0] = spn_up_to((int8_t)levels[0], SPN_RAMP_LEVELS - 1);
        levels[2] = spn_up_to((int8_t)levels[2], SPN_RAMP_LEVELS - 1);
    }
    (void)patch;
    SPN_UNROLLED
    for (int i = 0; i < 3; i++)
        pixels[i] = *(const uint16_t *)(const void *)(column + levels[i] * brush->ramp_stride);
    return (uint16_t)(pixels[0] >> 11 << 11 | pixels[1] << 21 >> 26 << 5 | (pixels[2] & 31));
}

SPN_INLINE void spn_fast_fill(const spn_canvas *canvas, spn_span_style style)
{
    const spn_brush brush = canvas->brush;
    spn_fill_queue(&canvas->queue, &brush, style);
}

/* Where `depths` is 0, a CPU's own loop may neither test nor store them. This one always does. */
#define SPN_PORTABLE_FILL(name, smooth, texel_bits, depths)                                        \
    SPN_INLINE spn_pixel name##_pixel(const void *brush, const spn_patch *patch,                   \
                                      const uint32_t *words)                                       \
    {                                                                                              \
        return spn_fast_pixel(brush, patch->paint, words, smooth, texel_bits);                     \
    }                                                                                              \
    static void name(const spn_canvas *canvas)                                                     \
    {                                                                                              \
        spn_fast_fill(canvas, (spn_span_style){name##_pixel, (texel_bits) ? 2 : 1});               \
    }

#define SPN_PORTABLE_COLOURED_FILL(name)                                                           \
    static void name(const spn_canvas *canvas)                                                     \
    {                                                                                              \
        spn_fast_fill(canvas, (spn_span_style){spn_coloured_pixel, 3});                            \
    }

#ifndef SPN_FILL
#define SPN_FILL SPN_PORTABLE_FILL
#endif
#ifndef SPN_COLOURED_FILL
#define SPN_COLOURED_FILL SPN_PORTABLE_COLOURED_FILL
#endif

#endif
