/* The renderer paints a small quad from one plane for each attribute, where two triangles would
 * have two. The difference is the attribute's twist: how far apart its values along the two
 * diagonals are, at the point where they cross. The plane misses each corner by half of that. */
#include "quad.h"

#include "mesh/pack.h"
#include "texture/contrast.h"
#include "texture/materials.h"

/* Angles are given as the distance between two unit vectors: 0.0175 for each degree. */
#define MAX_BEND ((double)SPN_MAX_BEND / SPN_DIRECTION_ONE)
#define MAX_FACETED_BEND ((double)SPN_MAX_FACETED_BEND / SPN_DIRECTION_ONE)
#define MAX_NORMAL_TWIST 0.11
#define MAX_GLOSSY_NORMAL_TWIST 0.04 /* a highlight shows it more */
#define MAX_COLOUR_TWIST 6.0         /* of 255 */

/* A corner may slip by most of a texel where the texture is plain, and hardly at all across a sharp
 * line. The error is the mean square over the quad, as if all of it slipped by the whole twist. */
#define MAX_TEXEL_TWIST 1.6
#define MAX_SLIP_ERROR 300.0
#define MOST_SAMPLES 16 /* along each side */

/* A planar quad may fill the screen, so it is allowed no more than rounding explains. */
#define PLANAR_STEPS 1.5
#define PLANAR_TEXEL_TWIST (1.0 / 32)
#define PLANAR_COLOUR_TWIST 1.0

/* A corner that is almost straight often turns concave on screen, which splits the quad again. */
#define LEAST_CROSSING 0.05

/* Where the diagonals cross, as a share of the way from corner 0 to 2, and from 1 to 3. */
typedef struct {
    double first, second;
} crossing;

typedef struct {
    vector points[4], normals[4], tangents[4], uvs[4], colours[4];
} quad_corners;

static quad_corners corners_of(const surface *object, const surface_face *face)
{
    quad_corners corners;
    for (int k = 0; k < 4; k++) {
        const surface_vertex *vertex = &object->vertices[face->corners[k]];
        const vector uv = {vertex->uv.u, vertex->uv.v, 0};
        corners.points[k] = VECTOR_OF(vertex->point);
        corners.normals[k] = vector_scale(VECTOR_OF(vertex->normal), 1.0 / 127);
        corners.tangents[k] = vector_scale(VECTOR_OF(vertex->tangent.direction), 1.0 / 127);
        corners.uvs[k] = vector_scale(uv, 1.0 / SPN_ONE);
        corners.colours[k] =
            (vector){vertex->colour.red, vertex->colour.green, vertex->colour.blue};
    }
    return corners;
}

/* False unless the quad is convex. */
static bool find_crossing(crossing *at, const vector p[4])
{
    const vector first = vector_sub(p[2], p[0]), second = vector_sub(p[3], p[1]);
    const vector across = vector_cross(first, second), between = vector_sub(p[1], p[0]);
    const double scale = vector_dot(across, across);
    if (scale == 0)
        return false;
    at->first = vector_dot(vector_cross(between, second), across) / scale;
    at->second = vector_dot(vector_cross(between, first), across) / scale;
    return fmin(at->first, at->second) >= LEAST_CROSSING &&
           fmax(at->first, at->second) <= 1 - LEAST_CROSSING;
}

static vector gap(const vector values[4], crossing at)
{
    return vector_sub(vector_mix(values[0], values[2], at.first),
                      vector_mix(values[1], values[3], at.second));
}

static double twist(const vector values[4], crossing at)
{
    return vector_length(gap(values, at));
}

static bool all_equal(const vector values[4])
{
    return vector_distance(values[0], values[1]) == 0 &&
           vector_distance(values[0], values[2]) == 0 && vector_distance(values[0], values[3]) == 0;
}

static bool is_planar(const surface *object, const quad_corners *corners, crossing at)
{
    return twist(corners->points, at) <= PLANAR_STEPS &&
           twist(corners->uvs, at) * object->texture_size <= PLANAR_TEXEL_TWIST &&
           twist(corners->colours, at) <= PLANAR_COLOUR_TWIST && all_equal(corners->normals) &&
           all_equal(corners->tangents);
}

static double mean_slip_error(const spn_texture *texture, const vector uvs[4], vector slip,
                              int samples)
{
    double sum = 0;
    for (int row = 0; row < samples; row++) {
        const vector from = vector_mix(uvs[0], uvs[3], (row + 0.5) / samples);
        const vector to = vector_mix(uvs[1], uvs[2], (row + 0.5) / samples);
        for (int column = 0; column < samples; column++) {
            const vector uv = vector_mix(from, to, (column + 0.5) / samples);
            sum += slip_error(texture, uv.x, uv.y, slip.x, slip.y);
        }
    }
    return sum / (samples * samples);
}

static double texture_flaw(const surface *object, const vector uvs[4], crossing at)
{
    const double texels = twist(uvs, at) * object->texture_size;
    double flaw = texels / MAX_TEXEL_TWIST;
    if (texels <= PLANAR_TEXEL_TWIST || flaw > 1)
        return flaw;

    const double span = fmax(vector_distance(uvs[0], uvs[2]), vector_distance(uvs[1], uvs[3]));
    const int samples = (int)fmin(1 + span * object->texture_size, MOST_SAMPLES);
    for (int kind = 0; kind < MAP_KINDS; kind++) {
        const spn_texture *texture = map_of_kind(object->material, kind);
        if (texture)
            flaw =
                fmax(flaw, mean_slip_error(texture, uvs, gap(uvs, at), samples) / MAX_SLIP_ERROR);
    }
    return flaw;
}

static double worst_twist(const surface *object, const quad_corners *corners, crossing at)
{
    const double direction =
        fmax(twist(corners->normals, at), twist(corners->tangents, at)) /
        (object->material->specular ? MAX_GLOSSY_NORMAL_TWIST : MAX_NORMAL_TWIST);
    return fmax(direction, twist(corners->colours, at) / MAX_COLOUR_TWIST);
}

static double crease_between(const surface_face *a, const surface_face *b)
{
    return vector_distance(VECTOR_OF(a->normal), VECTOR_OF(b->normal)) / 127 / MAX_FACETED_BEND;
}

/* The renderer is quick to paint a quad in two plain colours, but in nothing else. */
static bool may_crease(const surface *object)
{
    const spn_material *material = object->material;
    return (material->shader == &spn_flat || material->shader == &spn_smooth) &&
           !material->texture && !material->blend && !object->has_colours;
}

static double worst_bend(const surface *object, const surface_face *a, const surface_face *b)
{
    const double bend = vector_distance(a->facing, b->facing) / MAX_BEND;
    return object->faceted && !may_crease(object) ? fmax(bend, crease_between(a, b)) : bend;
}

/* The shared edge becomes the diagonal, so the quad's two triangles are the ones it came from. */
static surface_face join(const surface_face *a, unsigned a_edge, const surface_face *b,
                         unsigned b_edge)
{
    surface_face face = {
        .facing = vector_unit(vector_add(a->facing, b->facing)),
        .normal = a->normal,
        .second_normal = b->normal,
    };
    if (crease_between(a, b) <= 1)
        face.normal = face.second_normal =
            stored_normal(vector_add(VECTOR_OF(a->normal), VECTOR_OF(b->normal)));
    unsigned flags = (a->flags >> a_edge | b->flags >> b_edge) & 1 ? SPN_FACE_DIAGONAL : 0;
    for (unsigned k = 0; k < 4; k++) {
        const surface_face *from = k < 2 ? a : b;
        const unsigned corner = ((k < 2 ? a_edge : b_edge) + 1 + k % 2) % 3;
        face.corners[k] = from->corners[corner];
        flags |= from->flags & SPN_FACE_EDGE(corner) ? SPN_FACE_EDGE(k) : 0;
    }
    face.flags = (uint8_t)flags;
    return face;
}

surface_face quad_across(const surface *object, uint32_t edge, uint32_t opposite)
{
    surface_face quad =
        join(&object->faces[edge / 3], edge % 3, &object->faces[opposite / 3], opposite % 3);
    const quad_corners corners = corners_of(object, &quad);
    crossing at;
    if (find_crossing(&at, corners.points) && is_planar(object, &corners, at) &&
        crease_between(&object->faces[edge / 3], &object->faces[opposite / 3]) <= 1)
        quad.flags |= SPN_FACE_PLANAR;
    return quad;
}

double quad_flaw(const surface *object, const surface_face *quad, uint32_t edge, uint32_t opposite)
{
    const quad_corners corners = corners_of(object, quad);
    crossing at;
    if (!find_crossing(&at, corners.points))
        return INFINITY;
    const double flaw =
        fmax(worst_bend(object, &object->faces[edge / 3], &object->faces[opposite / 3]),
             worst_twist(object, &corners, at));
    /* The texture is by far the slowest to judge. */
    return flaw > 1 ? flaw : fmax(flaw, texture_flaw(object, corners.uvs, at));
}
