/* Light as one number: the level of a ramp of ready-made pixels. */
#ifndef SPN_SHADE_RAMP_H
#define SPN_SHADE_RAMP_H

#include "vertex.h"

/* Sets surface->rule, and returns false if one number cannot describe the surface's light. It
 * is a level of the texture's own ramp if `texture_ramp`, and otherwise of spn_prepare_ramp()'s. */
bool spn_shade_rule_set(spn_surface *surface, const spn_lighting *lighting, bool texture_ramp);

/* What the surface shows where no lamp reaches it. */
spn_fixed spn_darkest(const spn_surface *surface, const spn_lighting *lighting, int channel);

/* Sets rule.lamps from rule.weights, if the lights and the pose allow: see rule.in_model_space. */
void spn_move_lamps_into_model(spn_surface *surface, const spn_lighting *lighting);

/* Sets the rule that a shader's vertex function needs. */
void spn_weigh_lamps_equally(spn_surface *surface, const spn_lighting *lighting);

int32_t spn_vertex_shade(const spn_vertex *vertex);

spn_shades_function spn_shade_vertices;

SPN_INLINE int32_t spn_lamp_shade(const int16_t lamp[3], const spn_normal *normal)
{
    int32_t x = normal->x, y = normal->y, z = normal->z, to_x = lamp[0], to_y = lamp[1],
            to_z = lamp[2];
    SPN_LOADED(x, y, z, to_x, to_y, to_z);
    return spn_max(x * to_x + y * to_y + z * to_z, 0) >> 11;
}

/* The pixel of an untextured surface, for a shade that is counted from SPN_SHADE_DARKEST. */
SPN_INLINE uint32_t spn_shade_pixel(const spn_shade_rule *rule, int32_t light)
{
    int32_t red = rule->dark[0], green = rule->dark[1], blue = rule->dark[2];
    int32_t red_gain = rule->gain[0], green_gain = rule->gain[1], blue_gain = rule->gain[2];
    SPN_LOADED(red, green, blue, red_gain, green_gain, blue_gain);
    return (uint32_t)spn_pixel_of_steps((red * 256 + red_gain * light) >> 16,
                                        (green * 256 + green_gain * light) >> 16,
                                        (blue * 256 + blue_gain * light) >> 16);
}

/* The same, out of line. */
uint32_t spn_plain_paint(const spn_shade_rule *rule, int32_t light);

SPN_INLINE uint32_t spn_paint_for(const spn_batch *batch, int32_t shade, unsigned kind)
{
    if (!(kind & SPN_PAINT_TEXTURED))
        return spn_plain_paint(&batch->surface->rule, shade - SPN_SHADE_DARKEST);
    shade = spn_min(shade, SPN_SHADE_BRIGHTEST);
    return (uint32_t)(shade >> SPN_SHADE_BITS) * batch->canvas.brush.ramp_stride;
}

/* For a flat painter: the face's pixel, or where its row of the texture's ramp begins. */
uint32_t spn_face_paint(const spn_batch *batch, unsigned face);

/* Makes batch->ramp that of the batch's untextured surface. */
void spn_prepare_ramp(spn_batch *batch);

#endif
