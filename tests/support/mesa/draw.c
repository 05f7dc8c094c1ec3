#include <string.h>

#include "mesa.h"
#include "program.h"
#include "support/real.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/textures.h"

static vector real_colour(spn_colour colour, spn_colour otherwise)
{
    const rgb bytes = rgb_of_colour(colour ? colour : otherwise);
    return times((vector){bytes.channel[0], bytes.channel[1], bytes.channel[2]}, 1 / 255.0);
}

static void set_vector(const char *name, int index, vector v, double w)
{
    program_set(name, index, v.x, v.y, v.z, w);
}

static vector to_eye_axes(const real_camera *camera, vector v)
{
    return (vector){dot(v, camera->right), dot(v, camera->up), -dot(v, camera->forward)};
}

static void set_camera(const real_camera *camera, double aspect)
{
    const double top = camera->half_height * (camera->orthographic ? 1 : camera->near);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    (camera->orthographic ? glOrtho : glFrustum)(-top * aspect, top * aspect, -top, top,
                                                 camera->near, camera->far);

    const vector r = camera->right, u = camera->up, f = camera->forward;
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixd(
        (double[16]){r.x, u.x, -f.x, 0, r.y, u.y, -f.y, 0, r.z, u.z, -f.z, 0, 0, 0, 0, 1});
    glTranslated(-camera->eye.x, -camera->eye.y, -camera->eye.z);
}

static void set_light(int index, const spn_light *light, const real_camera *camera)
{
    const bool has_place = light->kind != NULL, has_range = has_place && light->range;
    const vector direction = to_eye_axes(camera, real_vector(light->direction));
    const vector place = to_eye_axes(camera, minus(real_vector(light->position), camera->eye));
    const bool is_spot = has_place && length(direction) > 0;
    set_vector("light_colour[%d]", index, real_colour(light->colour, SPN_DEFAULT_LIGHT),
               has_range ? 1 / real(light->range) : 0);
    set_vector("light_place[%d]", index, has_place ? place : direction, has_place);
    set_vector("light_axis[%d]", index, is_spot ? times(unit(direction), -1) : direction, is_spot);
    program_set("light_cone[%d]", index, real(light->inner_cosine), real(light->outer_cosine), 0,
                0);
}

static void set_lights(const spn_scene *scene, const real_camera *camera)
{
    static const spn_light off = {.direction = {0, SPN_ONE, 0}, .colour = SPN_BLACK};
    assert_non_null(scene->lights);
    for (uint32_t i = 0; i < SPN_MAX_LIGHTS; i++)
        set_light(i, i < scene->light_count ? &scene->lights[i] : &off, camera);
    set_vector("ambient", 0, real_colour(scene->ambient, SPN_DEFAULT_AMBIENT), 0);
}

static void set_fog(const spn_fog *fog)
{
    set_vector("fog", 0, real_colour(fog ? fog->colour : 0, SPN_BLACK), fog != NULL);
    program_set("fog_range", 0, fog ? real(fog->start) : 0, fog ? real(fog->end) : 1, 0, 0);
}

static void load_image(int level, const spn_texture *texture)
{
    const int width = 1 << texture->width_log2, height = 1 << texture->height_log2;
    spn_colour *texels = scratch(sizeof *texels * width * height);
    for (int i = 0; i < width * height; i++)
        texels[i] = texel_at(texture, i % width, i / width);
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, width, height, 0, GL_BGRA,
                 GL_UNSIGNED_INT_8_8_8_8_REV, texels);
}

/* No texture is a white one. */
static void set_texture(int unit, const spn_texture *texture)
{
    static const uint16_t white_texel = 0xffff;
    static const spn_texture white = {&spn_texels_rgb565, .texels = &white_texel};
    texture = texture ? texture : &white;
    const bool smooth =
        texture->filter == &spn_bilinear || texture->filter == &spn_bilinear_mipmapped;
    const bool mipmapped = unit == UNIT_COLOUR && (texture->filter == &spn_mipmapped ||
                                                   texture->filter == &spn_bilinear_mipmapped);
    const GLint wrap = texture->wrap == SPN_CLAMP ? GL_CLAMP_TO_EDGE : GL_REPEAT;
    const GLint near = smooth ? GL_LINEAR : GL_NEAREST;
    const GLint far = !mipmapped ? near
                      : smooth   ? GL_LINEAR_MIPMAP_NEAREST
                                 : GL_NEAREST_MIPMAP_NEAREST;

    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, 1 + unit);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, far);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, near);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    spn_texture copy = *texture;
    int level = 0;
    do
        load_image(level++, &copy);
    while (mipmapped && next_mipmap(&copy));
}

static void set_effects(const spn_material *material)
{
    const bool adds = material->blend == &spn_additive_blend,
               mirrors = material->shader == &spn_reflective;
    const bool has_alpha = material->texture && material->texture->format == &spn_texels_alpha8;
    program_set("effects", 0, 1 - material->transparency / 255.0,
                has_alpha ? 1 + !!material->blend : 0, adds, mirrors);
    set_texture(UNIT_REFLECTION, material->reflection_map);
    if (mirrors)
        set_vector("specular", 0, real_colour(material->specular, SPN_WHITE), 0);
    (material->blend ? glEnable : glDisable)(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, adds ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(!material->blend);
}

static void set_maps(const spn_material *material)
{
    const int normals = material->normal_space == SPN_TANGENT_SPACE ? 1 : 2;
    program_set("mapped", 0, material->normal_map ? normals : 0, material->gloss_map != NULL,
                material->metalness_map != NULL, 0);
    set_texture(UNIT_NORMAL, material->normal_map);
    set_texture(UNIT_SPECULAR, material->specular_map);
    set_texture(UNIT_GLOSS, material->gloss_map);
    set_texture(UNIT_METALNESS, material->metalness_map);
}

static void set_material(const spn_material *material, spn_colour tint)
{
    const bool per_pixel = material->shader == &spn_per_pixel;
    const bool shines = per_pixel || material->shader == &spn_glossy;
    const vector own = real_colour(material->colour, SPN_WHITE), by = real_colour(tint, SPN_WHITE);
    program_set("colour", 0, own.x * by.x, own.y * by.y, own.z * by.z, 0);
    set_vector("emission", 0, real_colour(material->emission, SPN_BLACK), 0);
    set_vector("specular", 0, real_colour(shines ? material->specular : 0, SPN_BLACK), 0);
    program_set("shading", 0, material->shader != &spn_unlit, per_pixel,
                material->gloss ? material->gloss : 32, material->metalness / 255.0);
    set_texture(UNIT_COLOUR, material->texture);
    set_maps(per_pixel ? material : &(spn_material){0});
    set_effects(material);

    (material->cull == SPN_CULL_NONE ? glDisable : glEnable)(GL_CULL_FACE);
    glCullFace(material->cull == SPN_CULL_FRONT ? GL_FRONT : GL_BACK);
}

static void send_vertex(const spn_mesh *mesh, const spn_cluster *cluster, uint32_t vertex,
                        vector normal)
{
    const double uv_step = exp2(-cluster->uv_bits);
    const spn_uv uv = mesh->uvs ? mesh->uvs[vertex] : (spn_uv){0};
    const spn_tangent t = mesh->tangents ? mesh->tangents[vertex] : (spn_tangent){{1, 1, 1}, 1};
    const spn_vertex_colour colour =
        mesh->colours ? mesh->colours[vertex] : (spn_vertex_colour){255, 255, 255};
    const vector position = real_position(mesh->grid, mesh->positions[vertex]);
    glTexCoord2d(cluster->u_base + uv.u * uv_step, cluster->v_base + uv.v * uv_step);
    glMultiTexCoord4d(GL_TEXTURE1, t.direction.x, t.direction.y, t.direction.z, t.handedness);
    glColor3ub(colour.red, colour.green, colour.blue);
    glNormal3d(normal.x, normal.y, normal.z);
    glVertex3d(position.x, position.y, position.z);
}

static vector real_normal(spn_normal stored)
{
    return (vector){stored.x, stored.y, stored.z};
}

static void send_triangle(const spn_mesh *mesh, const spn_cluster *cluster, uint32_t face,
                          int second, bool flat)
{
    const uint8_t *corner = mesh->faces[face].corner;
    uint32_t vertices[3];
    vector at[3];
    for (int i = 0; i < 3; i++) {
        vertices[i] = cluster->first_vertex + corner[i ? second + i - 1 : 0];
        at[i] = real_position(mesh->grid, mesh->positions[vertices[i]]);
    }
    const vector facing = mesh->face_normals ? real_normal(facet_normals(mesh, second - 1)[face])
                                             : cross(minus(at[1], at[0]), minus(at[2], at[0]));
    const vector centroid = times(plus(at[0], plus(at[1], at[2])), 1 / 3.0);
    for (int i = 0; i < 3; i++) {
        const vector lit_at = flat ? centroid : at[i];
        glMultiTexCoord3d(GL_TEXTURE2, lit_at.x, lit_at.y, lit_at.z);
        send_vertex(mesh, cluster, vertices[i],
                    mesh->normals && !flat ? real_normal(mesh->normals[vertices[i]]) : facing);
    }
}

static void send_mesh(const spn_mesh *mesh, bool flat)
{
    glBegin(GL_TRIANGLES);
    for (uint32_t i = 0; i < mesh->cluster_count; i++) {
        const spn_cluster *cluster = &mesh->clusters[i];
        /* A triangle's second half has no area. */
        for (int half = 0; half < 2 * cluster->face_count; half++)
            send_triangle(mesh, cluster, cluster->first_face + half / 2, 1 + half % 2, flat);
    }
    glEnd();
}

static void apply_matrix(const spn_matrix *matrix)
{
    double rows[16] = {[15] = 1};
    for (int i = 0; i < 12; i++)
        rows[i] = real(matrix->m[i / 4][i % 4]);
    glMultTransposeMatrixd(rows);
}

static void apply_placement(const spn_draw *draw)
{
    const vector position = real_vector(draw->position), scale = real_vector(draw->scale);
    const vector axis = {draw->rotation.x, draw->rotation.y, draw->rotation.z};
    glTranslated(position.x, position.y, position.z);
    if (length(axis) > 0)
        glRotated(atan2(length(axis), draw->rotation.w) * 360 / M_PI, axis.x, axis.y, axis.z);
    if (length(scale) > 0)
        glScaled(scale.x, scale.y, scale.z);
}

/* Unlike OpenGL, Spanlet keeps the outside of a mirrored model as its front. */
static void set_winding(void)
{
    double m[4][4];
    glGetDoublev(GL_MODELVIEW_MATRIX, &m[0][0]);
    vector axes[3];
    for (int i = 0; i < 3; i++)
        memcpy(&axes[i], m[i], sizeof axes[i]);
    glFrontFace(dot(axes[0], cross(axes[1], axes[2])) < 0 ? GL_CW : GL_CCW);
}

static spn_material material_of(const spn_draw *draw, const spn_object *object,
                                const spn_override *change)
{
    const spn_material *chosen = change->material ? change->material
                                 : draw->material ? draw->material
                                                  : object->material;
    spn_material material = chosen ? *chosen : (spn_material){0};
    material.shader = draw->shader ? draw->shader : material.shader;
    material.cull = draw->cull ? draw->cull : material.cull;
    return material;
}

static void draw_object(const spn_draw *draw, const spn_object *object, const spn_override *change)
{
    const spn_material material = material_of(draw, object, change);
    glPushMatrix();
    if (draw->matrix)
        apply_matrix(draw->matrix);
    else
        apply_placement(draw);
    if (change->matrix)
        apply_matrix(change->matrix);
    set_winding();
    set_material(&material, draw->tint);
    send_mesh(object->mesh, material.shader == &spn_flat);
    glPopMatrix();
}

static void draw_objects(const spn_draw *draw)
{
    static const spn_override unchanged;
    const spn_object *objects = draw->model ? draw->model->objects : draw->object;
    for (uint32_t i = 0; i < (draw->model ? draw->model->object_count : 1); i++) {
        const spn_override *change = i < draw->override_count ? &draw->overrides[i] : &unchanged;
        if (!change->hidden)
            draw_object(draw, &objects[i], change);
    }
}

rgb *mesa_draw(const spn_scene *scene, int width, int height)
{
    const real_camera camera = real_camera_of(&scene->camera);
    const vector background = real_colour(scene->background, SPN_BLACK);
    /* Mesa may write to its last buffer when it is given the next, so this one lasts. */
    static uint8_t rgba[SPN_MAX_SCREEN * SPN_MAX_SCREEN][4];

    program_begin(rgba, width, height);
    glClearColor(background.x, background.y, background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    set_camera(&camera, (double)width / height);
    set_lights(scene, &camera);
    set_fog(scene->fog);
    for (uint32_t i = 0; i < scene->draw_count; i++)
        draw_objects(&scene->draws[i]);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glFinish();
    assert_int_equal(glGetError(), GL_NO_ERROR);

    rgb *pixels = scratch(sizeof *pixels * width * height);
    for (int i = 0; i < width * height; i++)
        memcpy(&pixels[i], rgba[i], sizeof pixels[i]);
    return pixels;
}
