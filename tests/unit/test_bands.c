/* However a frame is cut up, and in however little memory, it has the same bytes. */
#include "support/invariants.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/shapes.h"
#include "support/stage.h"
#include "support/test.h"
#include "support/textures.h"

static void check_random_scenes(void (*check)(const spn_scene *, frame, int))
{
    const int rounds = random_rounds(120);
    int empty = 0;
    for (int round = 0; round < rounds; round++) {
        const size_t mark = scratch_mark();
        const spn_scene scene = random_scene();
        const int width = random_magnitude(8, 200), height = random_magnitude(8, 150);
        const frame whole = frame_draw(&scene, width, height);
        empty += frame_count(whole, 0) == width * height;
        for (int ways = 0; ways < 3; ways++)
            check(&scene, whole, round);
        scratch_free_since(mark);
    }
    assert_true(empty < rounds / 4);
}

TEST(any_size_of_work_memory)
{
    check_random_scenes(assert_same_in_any_memory);
}

TEST(strips_of_any_heights)
{
    check_random_scenes(assert_same_in_any_strips);
}

TEST(any_rectangle_and_nothing_outside_it)
{
    check_random_scenes(assert_same_in_any_area);
}

/* Near clusters of every object are drawn first. The objects here are all one mesh, so any change
 * of order would change which of them wins a tie. */
TEST(scenery_whose_objects_tie_in_depth)
{
    enum { OBJECTS = 5, WIDTH = 96, HEIGHT = 64 };
    const spn_mesh *mesh = sphere_mesh(16);
    spn_object objects[OBJECTS];
    for (int i = 0; i < OBJECTS; i++)
        objects[i] = *object_of(mesh, (spn_material){.shader = &spn_unlit,
                                                     .colour = SPN_RGB(255, 60 * i, 0),
                                                     .cull = SPN_CULL_NONE});
    const spn_model model = {.objects = objects, .object_count = OBJECTS};
    for (int rounds = random_rounds(40); rounds > 0; rounds--) {
        const size_t mark = scratch_mark();
        const spn_draw draw = {.model = &model, .scale = SPN_VEC3(1, 1, 6)};
        const spn_camera camera = {.eye = SPN_VEC3(random_real(-0.5, 0.5), 0.1, random_real(1, 4))};
        const spn_scene scene = {camera, &draw, .draw_count = 1};
        const frame whole = frame_draw(&scene, WIDTH, HEIGHT);
        assert_int_equal(frame_count(whole, 0xf800), WIDTH * HEIGHT);
        assert_same_in_any_memory(&scene, whole, rounds);
        assert_same_in_any_strips(&scene, whole, rounds);
        assert_same_in_any_area(&scene, whole, rounds);
        scratch_free_since(mark);
    }
}

TEST(work_memory_at_any_address)
{
    enum { WIDTH = 33, HEIGHT = 20 };
    for (int rounds = random_rounds(32); rounds > 0; rounds--) {
        const size_t mark = scratch_mark(), skipped = rounds % 8, bytes = SPN_WORK_MIN(WIDTH);
        const spn_scene scene = random_scene();
        const frame got = frame_of_junk(WIDTH, HEIGHT);
        uint8_t *work = scratch_filled(JUNK, skipped + bytes);
        assert_ok(spn_render(&scene,
                             &(spn_target){.pixels = got.pixels, .width = WIDTH, .height = HEIGHT},
                             work + skipped, bytes));
        assert_same_frame(got, frame_draw(&scene, WIDTH, HEIGHT), "%zu bytes in", skipped);
        scratch_free_since(mark);
    }
}

TEST(the_largest_and_the_thinnest_screens_in_the_least_memory)
{
    static const int sizes[][2] = {{1024, 1024}, {1024, 1}, {1, 1024}, {1, 1}};
    random_rounds(1);
    const spn_material noise = {.texture = noise_texture(TEXELS_RAMP8, 5, 5)};
    const spn_draw draws[] = {{.object = object_of(sphere_mesh(24), (spn_material){0})},
                              {.object = object_of(floor_mesh(100, 4, 0, 8), noise)}};
    const spn_scene scene = {.camera.eye = SPN_VEC3(0, 1, 3), .draws = draws, .draw_count = 2};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const int width = sizes[i][0], height = sizes[i][1];
        const frame least = frame_draw_with_work(&scene, width, height, SPN_WORK_MIN(width));
        assert_true(frame_count(least, 0) < width * height);
        assert_same_frame(least, frame_draw_with_work(&scene, width, height, 4 << 20), "%dx%d",
                          width, height);
    }
}

TEST(none_of_five_thousand_draws_is_dropped)
{
    enum { ACROSS = 72, CELL = 4, SIDE = ACROSS * CELL, DRAWS = ACROSS * ACROSS };
    const spn_object *box = object_of(box_mesh(), (spn_material){.shader = &spn_unlit});
    spn_draw *draws = scratch(sizeof *draws * DRAWS);
    const frame wanted = frame_black(SIDE, SIDE);
    for (int i = 0; i < DRAWS; i++) {
        const int x = i % ACROSS * CELL + 2, y = i / ACROSS * CELL + 2;
        draws[i] = (spn_draw){.object = box, .position = {x * SPN_ONE, -y * SPN_ONE, 0}};
        frame_paste(wanted, (frame){2, 2, (uint16_t[]){0xffff, 0xffff, 0xffff, 0xffff}}, x - 1,
                    y - 1);
    }
    const spn_scene scene = {.camera = {.eye = SPN_VEC3(SIDE / 2.0, -SIDE / 2.0, 10),
                                        .target = SPN_VEC3(SIDE / 2.0, -SIDE / 2.0, 0),
                                        .view_height = SIDE * SPN_ONE},
                             .draws = draws,
                             .draw_count = DRAWS};
    assert_same_frame(frame_draw_with_work(&scene, SIDE, SIDE, SPN_WORK_MIN(SIDE)), wanted,
                      "in the least memory");
    assert_same_frame(frame_draw(&scene, SIDE, SIDE), wanted, "in ample memory");
}

TEST(two_passes_take_turns_on_one_scene)
{
    enum { WIDTH = 64, HALF = 24 };
    random_rounds(1);
    spn_scene scene = random_scene();
    scene.camera = (spn_camera){.eye = SPN_VEC3(1, 2, 4)};
    const frame got = frame_of_junk(WIDTH, 2 * HALF);
    spn_pass *passes[2];
    for (int i = 0; i < 2; i++) {
        const spn_target half = {NULL, WIDTH, 2 * HALF, .area = {0, i * HALF, WIDTH, HALF}};
        assert_ok(spn_pass_begin(&passes[i], &scene, &half, scratch(AMPLE_WORK), AMPLE_WORK));
    }
    for (int y = 0; y < HALF; y += 4)
        for (int i = 0; i < 2; i++)
            assert_int_equal(spn_pass_rows(passes[i], pixel_at(got, 0, i * HALF + y), 4), 4);
    assert_same_frame(got, frame_draw(&scene, WIDTH, 2 * HALF), "two halves");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_size_of_work_memory),
        cmocka_unit_test(strips_of_any_heights),
        cmocka_unit_test(any_rectangle_and_nothing_outside_it),
        cmocka_unit_test(scenery_whose_objects_tie_in_depth),
        cmocka_unit_test(work_memory_at_any_address),
        cmocka_unit_test(the_largest_and_the_thinnest_screens_in_the_least_memory),
        cmocka_unit_test(none_of_five_thousand_draws_is_dropped),
        cmocka_unit_test(two_passes_take_turns_on_one_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
