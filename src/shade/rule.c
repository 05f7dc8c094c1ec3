/* What is worked out once for a surface: its rule for shades, and its ramp. */
#include "ramp.h"

static uint16_t to_shade(spn_fixed light)
{
    return (uint16_t)((light * SPN_SHADE_RANGE + SPN_ONE / 2) >> 16);
}

spn_fixed spn_darkest(const spn_surface *surface, const spn_lighting *lighting, int channel)
{
    const spn_fixed light = surface->lit ? spn_channel(lighting->ambient, channel) : SPN_ONE;
    return spn_filter(light, spn_channel(surface->albedo, channel)) +
           spn_channel(surface->material->emission, channel);
}

/* A texture's ramp is fixed, from black to the texel, so everything must be grey. */
static bool set_for_texture(spn_surface *surface, const spn_lighting *lighting)
{
    spn_shade_rule *rule = &surface->rule;
    if (!spn_is_grey(surface->albedo) || !spn_is_grey(surface->material->emission) ||
        (surface->lit && !(lighting->grey && spn_is_grey(lighting->ambient))))
        return false;
    rule->base = SPN_SHADE_DARKEST + to_shade(spn_min(spn_darkest(surface, lighting, 0), SPN_ONE));
    for (int i = 0; i < rule->count; i++)
        rule->weights[i] = to_shade(
            spn_filter(spn_channel(lighting->lamps[i].colour, 0), spn_channel(surface->albedo, 0)));
    return true;
}

/* Without a texture the ramp is made to measure, so only the lamps need to share a hue. */
static bool set_for_colour(spn_surface *surface, const spn_lighting *lighting)
{
    spn_shade_rule *rule = &surface->rule;
    if (rule->count > 1 && !lighting->grey)
        return false;
    spn_fixed total[3] = {0};
    for (int channel = 0; channel < 3; channel++) {
        for (int i = 0; i < rule->count; i++)
            total[channel] += spn_channel(lighting->lamps[i].colour, channel);
        const int32_t steps = channel == 1 ? 63 : 31;
        const spn_fixed gain = spn_filter(total[channel], spn_channel(surface->albedo, channel));
        rule->dark[channel] =
            (uint16_t)((spn_darkest(surface, lighting, channel) * steps >> 8) + 128);
        rule->gain[channel] =
            (uint16_t)(((gain * steps >> 6) * ((1 << 22) / SPN_SHADE_RANGE + 1) + 0x8000) >> 16);
    }
    rule->base = SPN_SHADE_DARKEST;
    rule->weights[0] = SPN_SHADE_RANGE;
    for (int i = 0; rule->count > 1 && i < rule->count; i++) {
        const uint32_t part = (uint32_t)spn_channel(lighting->lamps[i].colour, 0);
        rule->weights[i] = to_shade(spn_ratio30(part, (uint32_t)total[0] | 1) >> 14);
    }
    return true;
}

/* Turning each lamp into the model once saves turning every normal out of it. */
void spn_move_lamps_into_model(spn_surface *surface, const spn_lighting *lighting)
{
    spn_shade_rule *rule = &surface->rule;
    const spn_normal_matrix *matrix = &surface->placement.normals;
    rule->in_model_space = lighting->directional && matrix->rigid;
    for (int i = 0; rule->in_model_space && i < rule->count; i++) {
        const int16_t *world = lighting->lamps[i].direction;
        /* 2^11 / 127 undoes both the length of a stored normal and spn_lamp_shade()'s shift. */
        const int32_t weight = ((surface->back ? -16513 : 16513) * rule->weights[i]) >> 10;
        for (int axis = 0; axis < 3; axis++) {
            const int32_t along = (matrix->rows[0][axis] >> 16) * world[0] +
                                  (matrix->rows[1][axis] >> 16) * world[1] +
                                  (matrix->rows[2][axis] >> 16) * world[2];
            rule->lamps[i][axis] = (int16_t)(((along >> 14) * weight) >> 14);
        }
    }
}

bool spn_shade_rule_set(spn_surface *surface, const spn_lighting *lighting, bool texture_ramp)
{
    spn_shade_rule *rule = &surface->rule;
    rule->count = surface->lit ? lighting->count : 0;
    if (surface->mesh->colours ||
        !(texture_ramp ? set_for_texture(surface, lighting) : set_for_colour(surface, lighting)))
        return false;
    spn_move_lamps_into_model(surface, lighting);
    return true;
}

static int step_of(int level)
{
    return spn_clamp(level - SPN_RAMP_SPARE, 0, SPN_RAMP_STEPS);
}

void spn_prepare_ramp(spn_batch *batch)
{
    if (batch->ramp_owner == batch->surface)
        return;
    batch->ramp_owner = batch->surface;
    const spn_shade_rule *rule = &batch->surface->rule;
    uint16_t *level = batch->ramp + SPN_RAMP_SPARE;
    for (int32_t light = 0; light <= SPN_SHADE_RANGE; light += 1 << SPN_SHADE_BITS)
        *level++ = (uint16_t)spn_plain_paint(rule, light);
    for (int spare = 0; spare < SPN_RAMP_SPARE; spare++) {
        batch->ramp[spare] = batch->ramp[SPN_RAMP_SPARE];
        level[spare] = level[-1];
    }
}

void spn_ramp_fill(uint16_t *ramp, const spn_colour *palette, unsigned palette_size)
{
    for (int level = 0; level < SPN_RAMP_LEVELS; level++) {
        const spn_fixed light = step_of(level) * SPN_ONE / SPN_RAMP_STEPS;
        for (unsigned i = 0; i < palette_size; i++)
            *ramp++ = (uint16_t)spn_pixel_lit(palette[i], light, light, light);
    }
}
