/* spn_unlit, spn_flat and spn_smooth: which painter serves each surface. */
#include "effects.h"
#include "fast.h"
#include "ramp.h"

SPN_FILL(fill_flat, 0, 0, 1)
SPN_FILL(fill_smooth, 1, 0, 1)
static const spn_painter flat_colour = {0, spn_queue_flat, spn_queue_polygon, fill_flat, NULL};
static const spn_painter smooth_colour = {SPN_PAINT_SMOOTH, spn_queue_smooth, spn_queue_polygon,
                                          fill_smooth, spn_shade_vertices};
static const spn_painter *const untextured[2] = {&flat_colour, &smooth_colour};

static const spn_shader any_colours = {
    .vertex = spn_matte_vertex, .fill = spn_fill_colours, .varying_count = 3};

/* The paint of a flat face under any lights. A bit above the pixel tells it from any place in a
 * ramp. */
static int32_t light_as_pixel(const spn_vertex *vertex)
{
    spn_fixed light[3];
    spn_matte_vertex(vertex, light);
    return 1 << 16 | spn_pixel_from(light[0], light[1], light[2]);
}

/* NULL if only the general painter will do. */
static const spn_painter *fast_painter(spn_surface *surface, const spn_lighting *lighting,
                                       bool smooth)
{
    const spn_texture *texture = surface->material->texture;
    if ((smooth && surface->faceted) || surface->mesh->colours ||
        spn_has_effects(surface->material) || (texture && texture->wrap != SPN_REPEAT))
        return NULL;
    const spn_painter *const *pair = texture ? texture->format->painters->ramped : untextured;
    if ((!texture || texture->ramp) && pair[smooth] &&
        spn_shade_rule_set(surface, lighting, texture))
        return pair[smooth];

    if (smooth && texture && texture->ramp && texture->format->painters->coloured &&
        lighting->directional && surface->placement.normals.rigid)
        return texture->format->painters->coloured;

    pair = texture ? texture->format->painters->tinted : untextured;
    if (smooth)
        return spn_shade_rule_set(surface, lighting, false) ? pair[smooth] : NULL;
    surface->rule.own = light_as_pixel;
    return pair[smooth];
}

static const spn_shader *general_shader(spn_surface *surface, const spn_lighting *lighting)
{
    const spn_material *material = surface->material;
    const spn_texture *texture = material->texture;
    if (!texture)
        return &any_colours;
    if (texture->filter && texture->filter->matte)
        return texture->filter->matte;
    const spn_shader *ramped = texture->filter ? texture->filter->ramped
                               : texture->wrap ? texture->wrap->ramped
                                               : NULL;
    const struct spn_texture_painters *painters = texture->format->painters;
    surface->rule.is_kept = ramped && texture->ramp && painters->fill_ramped && !material->dither &&
                            !material->blend && spn_shade_rule_set(surface, lighting, true);
    return surface->rule.is_kept ? ramped : painters->general;
}

static spn_status choose(spn_surface *surface, const spn_lighting *lighting)
{
    const spn_texture *texture = surface->material->texture;
    surface->lit = surface->shader != &spn_unlit;
    surface->flat = surface->shader == &spn_flat;
    surface->faceted = surface->lit && (surface->faceted || surface->flat);
    const bool uniform_light = !surface->lit || lighting->directional;
    surface->split_quads =
        surface->faceted && (!surface->mesh->face_normals || (surface->flat && !uniform_light));
    surface->whole_quads = uniform_light && !surface->mesh->colours;
    surface->has_uvs = texture;
    surface->shader = general_shader(surface, lighting);
    surface->varying_count = (uint8_t)surface->shader->varying_count;

    const bool smooth =
        surface->lit && lighting->count && !surface->flat && !(surface->faceted && uniform_light);
    const spn_painter *painter = fast_painter(surface, lighting, smooth);
    if (painter) {
        surface->painter = painter;
        surface->varying_count =
            painter->kind & SPN_PAINT_COLOURED ? 5 : (uint8_t)((texture ? 2 : 0) + smooth);
    } else if (texture && surface->varying_count == 3) {
        surface->repacked = true;
    }
    return SPN_OK;
}

const spn_shader spn_unlit = {.choose = choose};
const spn_shader spn_flat = {.choose = choose};
const spn_shader spn_smooth = {.choose = choose};
