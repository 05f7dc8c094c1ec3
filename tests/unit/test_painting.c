/* Colours that must be exact: constants, full light and none, and texels at 1:1. */
#include <stdlib.h>

#include "support/frame.h"
#include "support/patch.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/shapes.h"
#include "support/stage.h"
#include "support/test.h"
#include "support/textures.h"

enum { SIDE = 64 };

static const spn_shader *const shaders[] = {&spn_unlit, &spn_flat, &spn_smooth, &spn_glossy,
                                            &spn_per_pixel};
enum { FIRST_LIT = 1 };

static const spn_light head_on = {.direction = SPN_VEC3(0, 0, 1), .colour = SPN_WHITE};
static const spn_light from_behind = {.direction = SPN_VEC3(0, 0, -1), .colour = SPN_WHITE};

/* What a screen shows of a texture at 1:1, with the given texel at its top left. */
static frame texels_from(const spn_texture *texture, int left, int top, int width, int height)
{
    const frame wanted = frame_of_junk(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            *pixel_at(wanted, x, y) = spn_to_rgb565(texel_at(texture, left + x, top + y));
    return wanted;
}

static patch *textured_screen(const spn_texture *texture, int width, int height)
{
    patch *shown = patch_rectangle((spn_rect){0, 0, width, height}, 0, width, height);
    shown->material.texture = texture;
    return shown;
}

TEST(a_quad_at_one_to_one_reproduces_its_texture)
{
    static const int sizes[][2] = {{0, 0}, {1, 0}, {0, 3}, {3, 3},  {4, 5}, {6, 6},
                                   {8, 8}, {9, 2}, {2, 9}, {10, 4}, {4, 10}};
    random_rounds(1);
    for (size_t i = 0; i < COUNT(sizes); i++)
        for (int kind = 0; kind < TEXEL_KINDS; kind++) {
            const int width = 1 << sizes[i][0], height = 1 << sizes[i][1];
            const spn_texture *texture = noise_texture(kind, sizes[i][0], sizes[i][1]);
            const int zoom = width == 1024 || height == 1024 ? 2 : 1; /* a patch is not so large */
            const spn_scene scene = patch_scene(
                textured_screen(texture, width / zoom, height / zoom), pixel_camera(height / zoom));
            assert_same_frame(frame_draw(&scene, width, height),
                              texels_from(texture, 0, 0, width, height), "%dx%d %s", width, height,
                              texel_kind_names[kind]);
        }
}

static void check_wrapping(spn_wrap wrap)
{
    for (int rounds = random_rounds(200); rounds > 0; rounds--) {
        const size_t mark = scratch_mark();
        const int size_log2 = random_int(3, 5), size = 1 << size_log2;
        const texel_kind kind = random_int(0, TEXEL_KINDS - 1);
        spn_texture *texture = noise_texture(kind, size_log2, size_log2);
        texture->wrap = wrap;

        patch *shown = textured_screen(texture, SIDE, SIDE);
        const int skipped = random_int(0, size - 1), farthest = rounds % 4 ? 3 : 30000;
        shown->cluster.u_base = random_int(-farthest, farthest);
        shown->cluster.v_base = random_int(-farthest, farthest);
        for (int i = 0; i < 4; i++) {
            shown->uvs[i].u = (shown->uvs[i].u * SIDE + skipped * PATCH_UV_ONE) / size;
            shown->uvs[i].v = shown->uvs[i].v * SIDE / size;
        }
        const spn_scene scene = patch_scene(shown, pixel_camera(SIDE));
        const int left = shown->cluster.u_base * size + skipped, top = shown->cluster.v_base * size;
        assert_same_frame(frame_draw(&scene, SIDE, SIDE),
                          texels_from(texture, left, top, SIDE, SIDE), "%dx%d %s from (%d, %d)",
                          size, size, texel_kind_names[kind], left, top);
        scratch_free_since(mark);
    }
}

TEST(textures_repeat_on_both_sides_of_zero)
{
    check_wrapping(SPN_REPEAT);
}

TEST(clamped_textures_stretch_their_edges)
{
    check_wrapping(SPN_CLAMP);
}

/* With a ramp, a patch that seems to stay inside the texture is painted without clamping. */
TEST(no_small_face_wraps_round_a_clamped_edge)
{
    for (int rounds = random_rounds(100); rounds > 0; rounds--) {
        const size_t mark = scratch_mark();
        spn_texture *texture = noise_texture(rounds % 2 ? TEXELS_RAMP8 : TEXELS_RAMP4, 4, 4);
        texture->wrap = SPN_CLAMP;
        const double beyond = rounds % 3 * 0.25;
        const spn_draw floor = {
            .object =
                object_of(floor_mesh(3, random_int(1, 12), -beyond, 1 + beyond),
                          (spn_material){&spn_unlit, .texture = texture, .cull = SPN_CULL_NONE})};
        spn_scene scene = {random_camera(2), &floor, .draw_count = 1};
        scene.camera.view_height = 4 * SPN_ONE; /* in perspective, the two cut different blocks */
        const frame packed = frame_draw(&scene, SIDE, SIDE);
        texture->ramp = NULL;
        assert_same_frame(packed, frame_draw(&scene, SIDE, SIDE), "%d rounds left", rounds);
        scratch_free_since(mark);
    }
}

/* Each lit shader, on each kind of texel, shows either the texture itself or nothing. */
static void check_light(const spn_light *light, spn_colour ambient, bool full)
{
    random_rounds(1);
    for (size_t shader = FIRST_LIT; shader < COUNT(shaders); shader++)
        for (int kind = 0; kind < TEXEL_KINDS; kind++) {
            const spn_texture *texture = noise_texture(kind, 6, 6);
            patch *shown = textured_screen(texture, SIDE, SIDE);
            shown->material.shader = shaders[shader];
            spn_scene scene = patch_scene(shown, pixel_camera(SIDE));
            scene.lights = light;
            scene.light_count = 1;
            scene.ambient = ambient;
            scene.background = SPN_WHITE;
            const frame black = frame_black(SIDE, SIDE);
            assert_same_frame(frame_draw(&scene, SIDE, SIDE),
                              full ? texels_from(texture, 0, 0, SIDE, SIDE) : black,
                              "shader %zu on %s", shader, texel_kind_names[kind]);
        }
}

TEST(full_directional_light_gives_the_texel)
{
    check_light(&head_on, SPN_BLACK, true);
}

TEST(full_ambient_light_gives_the_texel)
{
    check_light(&from_behind, SPN_WHITE, true);
}

TEST(more_than_full_light_gives_the_texel)
{
    check_light(&head_on, SPN_WHITE, true);
}

TEST(no_light_gives_black)
{
    check_light(&from_behind, SPN_BLACK, false);
}

/* Slivers, specks and faces that reach behind the eye, all with the same value at each corner. */
static patch *random_constant_triangle(void)
{
    steps corners[3];
    const double size = random_magnitude(100, PATCH_REACH);
    for (int i = 0; i < 3; i++) {
        const vector place = times(random_direction(), size);
        corners[i] = (steps){place.x, place.y, place.z};
    }
    if (random_int(0, 2) == 0)
        corners[2] = (steps){(corners[0].x + corners[1].x) / 2 + 20,
                             (corners[0].y + corners[1].y) / 2, (corners[0].z + corners[1].z) / 2};
    patch *shown = patch_polygon(corners, 3);
    const spn_uv uv = {random_int(0, 63) * 256 + 128, random_int(0, 63) * 256 + 128};
    const rgb paint = rgb_of_colour(random_colour(128));
    for (int i = 0; i < 3; i++) {
        shown->uvs[i] = uv;
        shown->colours[i] =
            (spn_vertex_colour){paint.channel[0], paint.channel[1], paint.channel[2]};
    }
    return shown;
}

static int count_colours_but_black(frame drawn)
{
    const int area = drawn.width * drawn.height, black = frame_count(drawn, 0);
    for (int i = 0; i < area; i++)
        if (drawn.pixels[i])
            return frame_count(drawn, drawn.pixels[i]) + black == area ? 1 : 2;
    return 0;
}

TEST(constant_attributes_stay_constant)
{
    int shown_at_all = 0;
    const int rounds = random_rounds(2000);
    for (int round = 0; round < rounds; round++) {
        const size_t mark = scratch_mark();
        patch *shown = random_constant_triangle();
        const int shader = round % COUNT(shaders), kind = random_int(-2, TEXEL_KINDS - 1);
        shown->material.shader = shaders[shader];
        shown->material.texture = kind >= 0 ? noise_texture(kind, 4, 4) : NULL;
        shown->material.colour = random_int(0, 1) ? random_colour(128) : 0;
        shown->mesh.colours = random_int(0, 3) ? NULL : shown->colours;

        spn_scene scene = patch_scene(shown, (spn_camera){.eye = SPN_VEC3(10, 20, 100)});
        scene.ambient = SPN_RGB(128, 128, 128);
        const int colours = count_colours_but_black(frame_draw(&scene, SIDE, SIDE));
        if (colours > 1)
            fail_msg("round %d: shader %d, texel kind %d", round, shader, kind);
        shown_at_all += colours;
        scratch_free_since(mark);
    }
    assert_true(shown_at_all > rounds / 2);
}

/* A thin triangle that runs from full light to none. */
static patch *random_shaded_sliver(void)
{
    const vector along = times(random_direction(), PATCH_REACH / 2.0),
                 across = times(random_direction(), random_magnitude(20, PATCH_REACH / 2.0));
    const steps corners[] = {{along.x, along.y, along.z},
                             {-along.x, -along.y, -along.z},
                             {across.x, across.y, across.z}};
    patch *shown = patch_polygon(corners, 3);
    const int odd_one = random_int(0, 2), sign = random_int(0, 1) ? 1 : -1;
    for (int i = 0; i < 3; i++) {
        shown->normals[i] = (spn_normal){0, 0, (i == odd_one ? 127 : -127) * sign};
        shown->colours[i] = (spn_vertex_colour){255, 255, 255};
    }
    shown->material.shader = &spn_smooth;
    return shown;
}

/* Past its spare levels, a ramp would go on from its other end. Vertex colours take the general
 * painter, which clamps. */
TEST(a_steep_shade_stays_within_its_ramp)
{
    for (int round = 0, rounds = random_rounds(2000); round < rounds; round++) {
        const size_t mark = scratch_mark();
        patch *shown = random_shaded_sliver();
        spn_scene scene = patch_scene(shown, random_camera(100));
        scene.lights = &head_on;
        scene.light_count = 1;
        scene.ambient = SPN_BLACK;
        const frame got = frame_draw(&scene, SIDE, SIDE);
        shown->mesh.colours = shown->colours;
        const frame wanted = frame_draw(&scene, SIDE, SIDE);
        for (int i = 0; i < SIDE * SIDE; i++)
            if (abs((got.pixels[i] & 31) - (wanted.pixels[i] & 31)) > 26)
                fail_msg("round %d: pixel %d has wrapped", round, i);
        scratch_free_since(mark);
    }
}

TEST(unlit_colours_and_backgrounds_are_the_nearest_pixel)
{
    for (int rounds = random_rounds(300); rounds > 0; rounds--) {
        const size_t mark = scratch_mark();
        patch *shown = patch_rectangle((spn_rect){0, 0, 4, 8}, 0, 8, 8);
        spn_scene scene = patch_scene(shown, pixel_camera(8));
        shown->material.colour = random_colour(0);
        scene.background = random_colour(0);
        const frame got = frame_draw(&scene, 8, 8);
        assert_int_equal(*pixel_at(got, 3, 4), spn_to_rgb565(shown->material.colour));
        assert_int_equal(*pixel_at(got, 4, 4), spn_to_rgb565(scene.background));
        scratch_free_since(mark);
    }
}

/* No one plane fits a light that reaches only two opposite corners. */
TEST(a_quad_that_twists_red_or_blue_light_is_painted_as_its_triangles)
{
    static const spn_normal across = {127, 0, 0};
    random_rounds(1);
    for (int blue = 0; blue <= 1; blue++) {
        patch *shown = textured_screen(noise_texture(TEXELS_RAMP8, 0, 0), 16, 16);
        shown->material.shader = &spn_smooth;
        shown->normals[1] = shown->normals[3] = across;
        shown->face_flags[0] = 0;
        const spn_light lamp = {.direction = SPN_VEC3(0, 0, 1),
                                .colour = blue ? SPN_RGB(0, 0, 255) : SPN_RGB(255, 0, 0)};
        spn_scene scene = patch_scene(shown, pixel_camera(16));
        scene.lights = &lamp;
        scene.light_count = 1;
        const frame got = frame_draw(&scene, 16, 16);
        assert_int_not_equal(*pixel_at(got, 8, 8), *pixel_at(got, 0, 15));

        shown->cluster.face_count = 0;
        patch_face(shown, 0, 1, 2, 0);
        patch_face(shown, 0, 2, 3, 0);
        assert_same_frame(got, frame_draw(&scene, 16, 16), "blue: %d", blue);
    }
}

TEST(the_default_light_is_above_and_to_the_left_of_the_camera)
{
    enum { LEFT, RIGHT, UP, DOWN };
    static const spn_normal tilts[] = {{-90, 0, 90}, {90, 0, 90}, {0, 90, 90}, {0, -90, 90}};
    uint16_t greys[COUNT(tilts)];
    for (size_t i = 0; i < COUNT(tilts); i++) {
        patch *shown = textured_screen(NULL, 8, 8);
        shown->material.shader = &spn_flat;
        shown->face_normals[0] = tilts[i];
        const spn_scene scene = patch_scene(shown, pixel_camera(8));
        greys[i] = *pixel_at(frame_draw(&scene, 8, 8), 4, 4);
    }
    assert_true(greys[LEFT] > greys[RIGHT] && greys[RIGHT] > 0);
    assert_true(greys[UP] > greys[DOWN] && greys[DOWN] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quad_at_one_to_one_reproduces_its_texture),
        cmocka_unit_test(textures_repeat_on_both_sides_of_zero),
        cmocka_unit_test(clamped_textures_stretch_their_edges),
        cmocka_unit_test(no_small_face_wraps_round_a_clamped_edge),
        cmocka_unit_test(full_directional_light_gives_the_texel),
        cmocka_unit_test(full_ambient_light_gives_the_texel),
        cmocka_unit_test(more_than_full_light_gives_the_texel),
        cmocka_unit_test(no_light_gives_black),
        cmocka_unit_test(constant_attributes_stay_constant),
        cmocka_unit_test(a_steep_shade_stays_within_its_ramp),
        cmocka_unit_test(unlit_colours_and_backgrounds_are_the_nearest_pixel),
        cmocka_unit_test(a_quad_that_twists_red_or_blue_light_is_painted_as_its_triangles),
        cmocka_unit_test(the_default_light_is_above_and_to_the_left_of_the_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
