/* A quad whose triangles have their own normals, against those triangles drawn alone. */
#include <stdlib.h>

#include "support/invariants.h"
#include "support/patch.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/test.h"

enum { SIDE = 128 };

static const spn_light lamps[] = {{.direction = SPN_VEC3(1, 0, 0), .colour = SPN_WHITE},
                                  {.direction = SPN_VEC3(-1, 0, 0), .colour = SPN_RGB(255, 0, 0)}};

/* Convex, and from a few pixels to too large for a patch. */
static patch *random_quad(spn_normal first, spn_normal second)
{
    const int reach = random_magnitude(4, 60) * SUBPIXELS;
    steps corners[4];
    for (int i = 0; i < 4; i++) {
        const int along = random_int(reach / 2, reach), aside = random_int(-reach / 8, reach / 8);
        const int sign = i < 2 ? 1 : -1;
        corners[i] = i % 2 ? (steps){aside, sign * along, 0} : (steps){sign * along, aside, 0};
    }
    patch *quad = patch_polygon(corners, 4);
    quad->material.shader = &spn_flat;
    quad->face_normals[0] = first;
    quad->mesh.second_normals = scratch_copy(&second, sizeof second);
    return quad;
}

static spn_scene lit_scene(const patch *shown, int lamp_count, bool from_behind)
{
    spn_scene scene = patch_scene(shown, pixel_camera(SIDE));
    scene.camera.eye.z *= from_behind ? -1 : 1;
    scene.lights = lamps;
    scene.light_count = lamp_count;
    scene.ambient = SPN_RGB(16, 16, 16);
    return scene;
}

static void cut_in_two(patch *quad)
{
    const spn_normal first = quad->face_normals[0], second = *quad->mesh.second_normals;
    quad->cluster.face_count = 0;
    patch_face(quad, 0, 1, 2, 0);
    patch_face(quad, 0, 2, 3, 0);
    quad->face_normals[0] = first;
    quad->face_normals[1] = second;
    quad->mesh.second_normals = NULL;
}

TEST(triangles_that_are_lit_differently_keep_their_colours)
{
    static const spn_shader *const shaders[] = {&spn_flat, &spn_smooth, &spn_glossy};
    for (int rounds = random_rounds(300); rounds > 0; rounds--) {
        const size_t mark = scratch_mark();
        const bool from_behind = random_int(0, 1);
        const int sign = from_behind ? -1 : 1;
        patch *quad = random_quad((spn_normal){sign * 90, 0, 90}, (spn_normal){sign * 60, 0, 112});
        quad->mesh.normals = NULL;
        quad->material.shader = shaders[rounds % COUNT(shaders)];
        const spn_scene scene = lit_scene(quad, random_int(1, 2), from_behind);
        const frame got = frame_draw(&scene, SIDE, SIDE);
        assert_same_in_any_strips(&scene, got, rounds);
        assert_same_in_any_memory(&scene, got, rounds);
        cut_in_two(quad);
        assert_same_frame(got, frame_draw(&scene, SIDE, SIDE), "round %d", rounds);
        scratch_free_since(mark);
    }
}

TEST(no_triangle_is_off_by_more_than_a_step_of_red)
{
    int joined = 0;
    for (int rounds = random_rounds(400); rounds > 0; rounds--) {
        const size_t mark = scratch_mark();
        const int x = random_int(0, 100);
        patch *quad =
            random_quad((spn_normal){x, 0, 70}, (spn_normal){x + random_int(1, 20), 0, 70});
        const spn_scene scene = lit_scene(quad, 1, false);
        const frame got = frame_draw(&scene, SIDE, SIDE);
        cut_in_two(quad);
        const frame wanted = frame_draw(&scene, SIDE, SIDE);
        bool differs = false;
        for (int i = 0; i < SIDE * SIDE; i++) {
            assert_true(abs((got.pixels[i] >> 11) - (wanted.pixels[i] >> 11)) <= 1);
            assert_int_equal(!got.pixels[i], !wanted.pixels[i]);
            differs |= got.pixels[i] != wanted.pixels[i];
        }
        joined += differs;
        scratch_free_since(mark);
    }
    assert_true(joined > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(triangles_that_are_lit_differently_keep_their_colours),
        cmocka_unit_test(no_triangle_is_off_by_more_than_a_step_of_red),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
