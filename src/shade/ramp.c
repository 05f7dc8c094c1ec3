/* The shades of vertices and faces. */
#define SPN_HOT
#include "ramp.h"

SPN_OUT_OF_LINE static int32_t shade_in_world(const spn_vertex *vertex, const spn_shade_rule *rule)
{
    int32_t shade = rule->base, shares[SPN_MAX_LIGHTS];
    spn_lamp_shares(shares, vertex);
    for (int i = 0; i < rule->count; i++)
        shade += (rule->weights[i] * shares[i]) >> 14;
    return spn_min(shade, SPN_SHADE_BRIGHTEST);
}

SPN_OUT_OF_LINE int32_t spn_vertex_shade(const spn_vertex *vertex)
{
    const spn_shade_rule *rule = &vertex->batch->surface->rule;
    if (rule->own)
        return rule->own(vertex);
    if (!rule->in_model_space)
        return shade_in_world(vertex, rule);
    int32_t shade = rule->base;
    for (const int16_t(*lamp)[3] = rule->lamps + rule->count; lamp != rule->lamps;) {
        SPN_END_OF_STAGE(vertex); /* a normal that is loaded again needs no saved registers */
        shade += spn_lamp_shade(*--lamp, &vertex->normal);
    }
    return spn_min(shade, SPN_SHADE_BRIGHTEST);
}

SPN_OUT_OF_LINE uint32_t spn_plain_paint(const spn_shade_rule *rule, int32_t light)
{
    return spn_shade_pixel(rule, light);
}

uint32_t spn_face_paint(const spn_batch *batch, unsigned face)
{
    const spn_shade_rule *rule = &batch->surface->rule;
    int32_t shade = rule->base;
    if (rule->one_lamp_on_faces) {
        shade += spn_lamp_shade(rule->lamps[0], &batch->face_normals[face]);
    } else if (rule->count || rule->own) {
        spn_vertex vertex;
        spn_corner_load(&vertex, batch, face, batch->list.faces[face].corner[0]);
        shade = spn_vertex_shade(&vertex);
    }
    return rule->own ? (uint32_t)shade : spn_paint_for(batch, shade, batch->kind);
}

/* Adds one lamp, starting from `base` if that is not 0. */
SPN_INLINE void add_lamp(spn_screen_vertex *vertex, const spn_normal *normal, int count,
                         const int16_t from[3], int32_t base)
{
    int32_t x = from[0], y = from[1], z = from[2];
    SPN_SETTLE(x); /* or GCC narrows them */
    SPN_SETTLE(y);
    SPN_SETTLE(z);
    uint16_t *shade = &vertex->shade;
    for (const spn_normal *end = normal + count; normal != end;) {
        int32_t nz = normal->z, ny = normal->y, nx = normal++->x;
        SPN_TOGETHER(nx, ny, nz, normal);
        const int32_t along = nx * x + ny * y + nz * z;
        int32_t sum = (base ? base : *shade) + (spn_max(along, 0) >> 11);
        if (SPN_UNLIKELY(sum > SPN_SHADE_BRIGHTEST)) {
            sum = SPN_SHADE_BRIGHTEST;
            SPN_SETTLE(sum); /* a branch costs less than a conditional move */
        }
        *shade = (uint16_t)sum;
        shade += sizeof *vertex / sizeof *shade;
        SPN_SETTLE(shade);
    }
}

void spn_shade_vertices(const spn_batch *batch, spn_screen_vertex *vertices)
{
    const spn_shade_rule *rule = &batch->surface->rule;
    const int count = batch->cluster->vertex_count;
    if (!rule->in_model_space || rule->own) {
        for (int i = 0; i < count; i++) {
            spn_vertex vertex;
            spn_vertex_load(&vertex, batch, (unsigned)i);
            vertices[i].shade = (uint16_t)spn_vertex_shade(&vertex);
        }
        return;
    }
    const spn_normal *normals = batch->surface->mesh->normals + batch->cluster->first_vertex;
    if (rule->base)
        add_lamp(vertices, normals, count, rule->lamps[0], rule->base);
    for (int i = 1; i < rule->count; i++)
        add_lamp(vertices, normals, count, rule->lamps[i], 0);
}
