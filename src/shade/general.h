/* The painter that runs a shader's own functions. */
#ifndef SPN_SHADE_GENERAL_H
#define SPN_SHADE_GENERAL_H

#include "../raster/varying.h"
#include "batch.h"

/* Fills batch->varyings for the corners of the jobs that cross the
 * band. Slots do not keep them: few vertices serve two bands, and far more clusters then fit. */
void spn_general_shade_vertices(const spn_batch *batch, const spn_job *job, const spn_job *end);

/* The same, for the vertices whose bits are set. */
typedef void spn_vertices_function(const spn_batch *batch, uint32_t wanted);

/* A vertex's varyings: from batch->varyings, or else computed into `room`. */
const spn_fixed *spn_general_varyings(const spn_batch *batch, unsigned face, unsigned index,
                                      spn_fixed *room);

/* Sets the planes of a small face's varyings, in a patch that starts `rows_down` from its first
 * corner. Returns false if the face is too hard for that. */
typedef bool spn_planes_function(spn_patch *patch, spn_batch *batch, unsigned face,
                                 const spn_weights *weights, int rows_down);

/* Any painter whose kind has SPN_PAINT_GENERAL. The coloured one has all but `planes`. */
typedef struct {
    spn_painter painter;
    spn_vertices_function *shade_vertices;
    spn_planes_function *planes;
} spn_shader_painter;

SPN_INLINE const spn_shader_painter *spn_shader_painter_of(const spn_batch *batch)
{
    return (const spn_shader_painter *)(const void *)batch->surface->painter;
}

/* Runs surface->shader's vertex and fragment functions. It can draw anything. */
extern const spn_shader_painter spn_general_painter;

/* Its `fill`: the material's effects, around the shader's own loop. */
void spn_fill_general(const spn_canvas *canvas);

/* While it paints, a `fill` may borrow the queue's ends, the brush and the
 * ramp. */
SPN_INLINE spn_batch *spn_own_batch(const spn_queue *queue)
{
    return (spn_batch *)spn_batch_of(queue);
}

/* The value of a patch's plane of u, ready to be packed below v, into which its whole repeats would
 * carry. They are counted `down` rows higher, where every band finds the same number. */
SPN_INLINE uint32_t spn_less_whole_repeats(const spn_plane *u, int down)
{
    return u->value - ((u->value - u->per_y * (uint32_t)down) & 0xffff0000u);
}

/* The `fill` of any shader whose three varyings are the pixel's colour. */
void spn_fill_colours(const spn_queue *queue);

/* repacked.c: a ramped texture in white light, where the fast set-up will not do. */
extern const spn_shader spn_repacked_shader;

/* A byte under a light, in steps of a channel of so many bits. As in spn_pixel_from(). */
SPN_INLINE int32_t spn_lit_steps(uint32_t byte, uint32_t light, int bits)
{
    const uint32_t scaled = light - (uint32_t)((int32_t)light >> bits);
    return (int32_t)(byte * scaled + (9u << (20 - bits))) >> (24 - bits);
}

/* For a matte, textured surface, whose varyings are those of spn_textured_vertex(). */
SPN_INLINE spn_pixel spn_matte_pixel(spn_colour texel, const uint32_t *words)
{
    return spn_pixel_of_steps(spn_lit_steps(spn_byte(texel, 0), words[3], 5),
                              spn_lit_steps(spn_byte(texel, 1), words[4], 6),
                              spn_lit_steps(spn_byte(texel, 2), words[5], 5));
}

/* What such a surface's pixel function is handed. */
typedef struct {
    spn_sampler sampler;
    uint32_t outside;       /* the bits of a coordinate that call for clamping */
    spn_colour least_solid; /* any texel below it leaves a hole */
    unsigned bits;
    const spn_material *material;
    bool plain; /* a byte for each texel, and no alpha or filter */
} spn_matte;

SPN_INLINE spn_matte spn_matte_of(const spn_material *material)
{
    const spn_texture *texture = material->texture;
    return (spn_matte){spn_sampler_of(texture),
                       texture->wrap ? 0xffff0000u : 0,
                       spn_is_cut_out(material, 0) ? 0x80000000u : 0,
                       texture->format->bits,
                       material,
                       texture->format->bits == 8 && !texture->format->has_alpha &&
                           !texture->filter};
}

/* Where the nearest texel to the first two varyings is. */
SPN_INLINE uint32_t spn_matte_place(const spn_matte *with, const uint32_t *words)
{
    uint32_t u = words[1], v = words[2];
    if (SPN_UNLIKELY((u | v) & with->outside)) {
        u = spn_unit_range((spn_fixed)u);
        v = spn_unit_range((spn_fixed)v);
    }
    return spn_sampler_place(&with->sampler, u, v);
}

/* Its colour, if it is a byte. */
SPN_INLINE spn_colour spn_matte_texel(const spn_matte *with, const uint32_t *words)
{
    return with->sampler
        .palette[spn_stored_texel(with->sampler.texels, 8, spn_matte_place(with, words))];
}

/* The same in any format and through any filter; or 0 in a hole. */
SPN_INLINE spn_colour spn_matte_sample(const spn_matte *with, const uint32_t *words)
{
    if (!SPN_UNLIKELY(!with->plain))
        return spn_matte_texel(with, words) | SPN_BLACK;
    const spn_colour texel =
        spn_sample(with->material->texture, (spn_fixed)words[1], (spn_fixed)words[2]);
    return spn_is_cut_out(with->material, texel) ? 0 : texel | SPN_BLACK;
}

#define SPN_MATTE_FILL(name, pixel)                                                                \
    static void name(const spn_queue *queue)                                                       \
    {                                                                                              \
        const spn_matte with = spn_matte_of(queue->material);                                      \
        spn_fill_queue(queue, &with, (spn_span_style){pixel, 6});                                  \
    }

#define SPN_MATTE_SHADER(fill_function)                                                            \
    {                                                                                              \
        .vertex = spn_textured_vertex, .fill = (fill_function), .varying_count = 5                 \
    }

/* textured.c: for a texture without a filter. */
extern const spn_shader spn_any_format_shader;

/* Defines name_flat and name_smooth, a texture's pair of fast painters. */
#define SPN_TEXTURE_PAINTERS(name, fill_flat, fill_smooth)                                         \
    static const spn_painter name##_flat = {SPN_PAINT_TEXTURED, spn_queue_flat_textured,           \
                                            spn_queue_flat_textured_polygon, fill_flat, NULL};     \
    static const spn_painter name##_smooth = {                                                     \
        SPN_PAINT_TEXTURED | SPN_PAINT_SMOOTH, spn_queue_smooth_textured,                          \
        spn_queue_smooth_textured_polygon, fill_smooth, spn_shade_vertices}

#endif
