/* Which painter serves a surface. */
#include "effects.h"
#include "ramp.h"

void spn_weigh_lamps_equally(spn_surface *surface, const spn_lighting *lighting)
{
    surface->rule.count = lighting->count;
    for (int i = 0; i < lighting->count; i++)
        surface->rule.weights[i] = 1 << SPN_SHARE_BITS;
    spn_move_lamps_into_model(surface, lighting);
}

spn_status spn_choose_painter(spn_surface *surface, const spn_lighting *lighting)
{
    const spn_shader *shader = surface->shader;
    const spn_material *material = surface->material;
    surface->painter = &spn_general_painter.painter;
    surface->varying_count = (uint8_t)shader->varying_count;
    surface->repacked = false;
    surface->has_uvs = material->texture || material->normal_map;
    /* A user's shader may well have thresholds, which show any step: 1/256 for it, else 1/32. */
    surface->twist_bits = shader->choose ? 11 : 8;
    surface->rule.own = NULL;
    surface->rule.in_model_space = surface->rule.is_kept = false;
    surface->lit = true;
    surface->flat = surface->whole_quads = false;
    surface->faceted = !surface->mesh->normals;
    surface->split_quads = shader->move || (surface->faceted && !surface->mesh->face_normals);

    const spn_status status = shader->choose ? shader->choose(surface, lighting) : SPN_OK;
    if ((surface->painter->kind & (SPN_PAINT_GENERAL | SPN_PAINT_COLOURED) &&
         !surface->rule.is_kept) ||
        surface->rule.own)
        spn_weigh_lamps_equally(surface, lighting);
    /* Only the painter of plain colours can give a quad two. */
    if (surface->mesh->second_normals && surface->faceted && surface->painter->kind)
        surface->split_quads = true;
    spn_shade_rule *rule = &surface->rule;
    rule->one_lamp_on_faces =
        rule->in_model_space && rule->count == 1 && !rule->own && surface->mesh->face_normals;
    if (material->blend && surface->shader->fill) /* a wireframe has no faces to blend */
        material->blend->begin(surface);
    return status;
}
