/* Each channel has a shade of its own, and takes its bits from that level of the texture's ramp. */
#define SPN_HOT
#include "coloured.h"

#include "fast.h"
#include "ramp.h"

/* Red and blue are Q8.8, which leaves room for them to overshoot. */
#define MORE_BITS (8 - SPN_SHADE_BITS)
#define MOST_TWIST (SPN_MOST_SHADE_TWIST << 8)

/* A directional lamp on a surface. Each part of its share adds the gains to the shades. */
typedef struct {
    int16_t towards[3];
    uint16_t gains[3];
} lamp;

/* Shades have SPN_SHARE_BITS more bits here. */
typedef struct {
    int32_t darkest[3];
    lamp lamps[SPN_MAX_LIGHTS];
} lights;

SPN_COLD SPN_OUT_OF_LINE static void set_lamps(lights *all, const spn_batch *batch)
{
    const spn_surface *surface = batch->surface;
    for (int channel = 0; channel < 3; channel++) {
        all->darkest[channel] = spn_shade_for(spn_darkest(surface, batch->lighting, channel))
                                << SPN_SHARE_BITS;
        const uint32_t albedo = spn_byte(surface->albedo, channel);
        for (int i = 0; i < surface->rule.count; i++) {
            const uint32_t both = albedo * spn_byte(batch->lighting->lamps[i].colour, channel);
            all->lamps[i].towards[channel] = surface->rule.lamps[i][channel];
            all->lamps[i].gains[channel] =
                (uint16_t)((both * (SPN_SHADE_RANGE * 65536u / (255 * 255)) + 0x8000) >> 16);
        }
    }
}

SPN_INLINE uint32_t shade_of(int32_t sum)
{
    return (uint32_t)spn_min(sum >> SPN_SHARE_BITS, SPN_SHADE_BRIGHTEST);
}

static void light_vertices(const spn_batch *batch, uint32_t wanted)
{
    const spn_surface *surface = batch->surface;
    lights all;
    set_lamps(&all, batch);
    const lamp *end = all.lamps + surface->rule.count;
    const spn_normal *normals = surface->mesh->normals + batch->cluster->first_vertex;
    for (unsigned i = 0; wanted; i++, wanted >>= 1) {
        if (!(wanted & 1))
            continue;
        int32_t red = all.darkest[0], green = all.darkest[1], blue = all.darkest[2];
        for (const lamp *each = all.lamps; each != end; each++) {
            const int32_t share = spn_lamp_shade(each->towards, normals + i);
            if (!share)
                continue;
            int32_t reds = each->gains[0], greens = each->gains[1], blues = each->gains[2];
            SPN_TOGETHER(reds, greens, blues, each);
            red += share * reds;
            green += share * greens;
            blue += share * blues;
        }
        ((spn_screen_vertex *)batch->list.vertices)[i].shade = (uint16_t)shade_of(green);
        batch->varyings[i] = (spn_fixed)((shade_of(red) << 16 | shade_of(blue)) << MORE_BITS);
    }
}

SPN_COLD bool spn_red_and_blue_are_level(const spn_plane *plane, uint32_t a_to_b, int32_t x_to_b,
                                         int32_t y_to_b)
{
    for (uint32_t per_x = plane->per_x, per_y = plane->per_y, half = 0; half < 2; half++) {
        const int32_t twist =
            (int16_t)per_x * x_to_b + (int16_t)per_y * y_to_b - (int16_t)a_to_b * SPN_SUBPIXELS;
        if (spn_rough_abs(twist) > MOST_TWIST * SPN_SUBPIXELS)
            return false;
        per_x >>= 16, per_y >>= 16, a_to_b >>= 16;
    }
    return true;
}

SPN_COLOURED_FILL(fill_coloured)

const spn_shader_painter spn_coloured_painter = {
    .painter = {SPN_PAINT_TEXTURED | SPN_PAINT_SMOOTH | SPN_PAINT_COLOURED,
                spn_queue_smooth_textured, spn_queue_coloured_polygon, fill_coloured, NULL},
    .shade_vertices = light_vertices};
