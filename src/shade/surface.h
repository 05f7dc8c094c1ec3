/* A surface is one side of one object in one draw: a mesh, where it stands, and how to paint it.
 * A two-sided object is two surfaces, so that each can be lit for itself. */
#ifndef SPN_SHADE_SURFACE_H
#define SPN_SHADE_SURFACE_H

#include "../geometry/placement.h"
#include "lighting.h"

typedef struct spn_painter spn_painter;
struct spn_canvas;

/* The fast painters reduce light to one number, a level of a ramp, in Q6.5. */
#define SPN_SHADE_BITS 5
#define SPN_SHADE_DARKEST ((2 * SPN_RAMP_SPARE + 1) << (SPN_SHADE_BITS - 1))
#define SPN_SHADE_RANGE (SPN_RAMP_STEPS << SPN_SHADE_BITS)
#define SPN_SHADE_BRIGHTEST (SPN_SHADE_DARKEST + SPN_SHADE_RANGE)

/* Of a quad's shade, in levels. Half of it must fit in the ramp's spare ones. */
#define SPN_MOST_SHADE_TWIST 3u

/* For a light from 0 to SPN_ONE, which is clamped. */
SPN_INLINE int32_t spn_shade_for(spn_fixed light)
{
    return SPN_SHADE_DARKEST + (int32_t)((spn_unit_range(light) * SPN_SHADE_RANGE + 0x8000) >> 16);
}

/* shade = base + the sum of weight * diffuse share, over the lamps. */
typedef struct {
    /* If set, it gives a vertex's shade, or a flat face's whole paint, in place of that sum. */
    int32_t (*own)(const spn_vertex *vertex);
    uint16_t base, weights[SPN_MAX_LIGHTS];
    /* Where `in_model_space`: each lamp's direction times its weight, for a stored normal. */
    int16_t lamps[SPN_MAX_LIGHTS][3];
    uint8_t count;
    bool in_model_space : 1;
    bool is_kept : 1;           /* by a general shader that uses shades too */
    bool one_lamp_on_faces : 1; /* that, with no `own`, and the mesh has face normals */
    /* Without a texture, in steps of RGB565: each channel at its darkest, in Q8 and with half added
     * to round it; and what it gains with each unit of shade, in Q16. */
    uint16_t dark[3], gain[3];
} spn_shade_rule;

struct spn_surface {
    spn_placement placement;
    const spn_mesh *mesh;
    const spn_material *material;
    const spn_shader *shader;
    const spn_painter *painter;
    spn_shade_rule rule;
    spn_colour albedo; /* the material's colour, tinted */
    uint8_t varying_count;
    unsigned twist_bits : 6; /* a varying may twist by 2^this over a quad that has one plane */
    bool has_uvs : 1;        /* as its first two varyings */
    bool repacked : 1;       /* and a shade as its third; see repacked.c */
    bool back;               /* the side that faces away from the normals */
    bool lit;
    bool faceted;     /* corners take their face's normal */
    bool flat;        /* and its centre as their position */
    bool split_quads; /* one plane will not do for a quad, however small */
    bool whole_quads; /* one plane will do for a planar quad, however large */
};

/* Sets everything after `albedo`, and may replace the shader with one that it chooses. */
spn_status spn_choose_painter(spn_surface *surface, const spn_lighting *lighting);

/* What a program links by naming a texel format. Of each pair, the first is flat and the second
 * smooth. A format may lack either pair. */
struct spn_texture_painters {
    const spn_shader *general;
    const spn_painter *ramped[2]; /* white light, through the texture's ramp */
    const spn_painter *tinted[2]; /* each texel times a colour of light */
    const spn_painter *coloured;  /* smooth, through the ramp, in coloured light */
    void (*fill_ramped)(const struct spn_canvas *canvas); /* the smooth one's, if it is solid */
};

#endif
