/* The bake keeps every triangle as it was, and stores it so that it draws quickly. */
#include <string.h>

#include "bakery.h"
#include "support/invariants.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/stage.h"

static const bake_options defaults;

static vector position_of(const source_model *model, size_t triangle, int corner)
{
    const double *at = model->positions[model->triangles[triangle].corners[corner % 3].position];
    return (vector){at[0], at[1], at[2]};
}

/* Whether `got` is the source's triangle, starting from its corner `turn`. */
static bool is_triangle(const stored_triangle *got, const source_model *model, size_t i, int turn)
{
    for (int k = 0; k < 3; k++)
        if (length(minus(got->positions[k], position_of(model, i, k + turn))) > 2e-4)
            return false;
    for (int k = 0; k < 3; k++) {
        const source_corner corner = model->triangles[i].corners[(k + turn) % 3];
        const float *normal = model->normals[corner.normal], *uv = model->uvs[corner.uv];
        assert_close(got->normals[k], ((vector){normal[0], normal[1], normal[2]}), 0.03);
        assert_close(got->uvs[k], ((vector){uv[0], uv[1], 0}), 1e-4);
        assert_int_equal(got->real_edges >> k & 1,
                         model->triangles[i].real_edges >> (k + turn) % 3 & 1);
    }
    return true;
}

static void assert_keeps_every_triangle(const source_model *model)
{
    size_t count;
    const stored_triangle *got = stored_triangles(bake_sketch(model, defaults)->meshes, &count);
    assert_int_equal(count, model->triangle_count);
    for (size_t i = 0; i < count; i++) {
        int found = 0;
        for (size_t j = 0; j < 3 * count; j++)
            found += is_triangle(&got[j / 3], model, i, (int)(j % 3));
        assert_int_equal(found, 1);
    }
    assert_string_equal(bake_messages(), "");
}

static sketch_corner random_corner(vector near, double reach)
{
    return (sketch_corner){.position = plus(near, times(random_direction(), reach)),
                           .u = random_real(-1, 1)};
}

TEST(every_triangle_is_stored_once_with_its_attributes_and_edges)
{
    source_model *torus = sketch_new(), *soup = sketch_new(), *fan = sketch_new();
    sketch_torus(torus, 18);
    assert_keeps_every_triangle(torus);

    random_rounds(1);
    for (int i = 0; i < 300; i++) {
        const vector near = random_direction();
        sketch_triangle(soup, random_corner(near, 0.05), random_corner(near, 0.05),
                        random_corner(near, 0.5), i % 8);
        const double from = i * M_PI / 150, to = (i + 1) * M_PI / 150;
        sketch_triangle(fan, (sketch_corner){.u = 0},
                        (sketch_corner){.position = {cos(from), sin(from), 0}},
                        (sketch_corner){.position = {cos(to), sin(to), 0}}, 2);
    }
    assert_keeps_every_triangle(soup);
    assert_keeps_every_triangle(fan);
}

TEST(a_fine_mesh_becomes_full_clusters_of_quads_with_cones)
{
    source_model *model = sketch_new();
    sketch_torus(model, 54);
    const baked_model *baked = bake_sketch(model, defaults);
    size_t faces = 0;
    for (uint32_t i = 0; i < baked->meshes->cluster_count; i++) {
        faces += baked->meshes->clusters[i].face_count;
        assert_true(baked->meshes->clusters[i].cone.cutoff < 220);
    }
    assert_int_equal(faces, 54 * 54);
    assert_true(faces >= 17 * (size_t)baked->meshes->cluster_count);
    assert_true(baked->flash.geometry < 15 * baked->triangle_count);
    assert_false(baked->model.convex);
}

TEST(skipping_hidden_faces_changes_no_byte)
{
    source_model *model = sketch_new();
    sketch_torus(model, 24);
    const spn_mesh *pruned = bake_sketch(model, defaults)->meshes;
    assert_non_null(pruned->pruner);
    spn_mesh whole = *pruned;
    whole.pruner = NULL;
    for (int rounds = random_rounds(100); rounds > 0; rounds--) {
        const size_t mark = scratch_mark();
        spn_draw draw = random_placement(0.5);
        const spn_material material = random_material();
        draw.material = &material;
        draw.cull = (spn_cull)random_int(0, SPN_CULL_NONE);
        const spn_scene scene = {random_camera(1.5), &draw, .draw_count = 1};
        draw.object = &(spn_object){.mesh = &whole};
        const frame wanted = frame_draw(&scene, 160, 120);
        draw.object = &(spn_object){.mesh = pruned};
        const frame got = frame_draw(&scene, 160, 120);
        assert_memory_equal(got.pixels, wanted.pixels, 160 * 120 * sizeof *got.pixels);
        assert_same_in_any_strips(&scene, got, rounds);
        assert_same_in_any_area(&scene, got, rounds);
        scratch_free_since(mark);
    }
}

enum { TWO_TRIANGLES, QUAD, PLANAR_QUAD, CREASED_QUAD };

static uint32_t stripes(int x, int y)
{
    (void)y;
    return x % 2 ? 0xffffff : 0;
}

/* A unit square with one corner changed. */
static int square_with(sketch_corner last, vector normal, uint32_t (*texture)(int, int))
{
    source_model *model = sketch_new();
    if (texture)
        model->materials->images[MAP_COLOUR] = sketch_image(model, 128, 128, texture);
    sketch_quad(model, (sketch_corner[]){{{0, 0, 0}, normal, 0, 0},
                                         {{1, 0, 0}, normal, 1, 0},
                                         {{1, 1, 0}, normal, 1, 1},
                                         last});
    size_t count;
    const spn_mesh *mesh = bake_sketch(model, defaults)->meshes;
    const stored_triangle *got = stored_triangles(mesh, &count);
    for (size_t i = 0; mesh->face_normals && i < count; i++)
        assert_true(length(minus(got[i].normals[0], unit(stored_area(&got[i])))) <= 0.025);
    return mesh->second_normals && !got->planar ? CREASED_QUAD : got->in_quad + got->planar;
}

TEST(triangles_pair_only_where_that_cannot_be_seen)
{
    const vector none = {0, 0, 0}, out = {0, 0, 1}, tilted = {0.05, 0, 1}, flat = {0, 1, 0};
    assert_int_equal(square_with((sketch_corner){flat, none, 0, 1}, none, NULL), PLANAR_QUAD);

    const vector one_degree = {0, 1, 0.012}, ten = {0, 1, 0.125}, fourteen = {0, 1, 0.176};
    assert_int_equal(square_with((sketch_corner){one_degree, none, 0, 1}, none, NULL), QUAD);
    assert_int_equal(square_with((sketch_corner){ten, none, 0, 1}, none, NULL), CREASED_QUAD);
    assert_int_equal(square_with((sketch_corner){ten, none, 0, 1}, none, photograph),
                     TWO_TRIANGLES);
    assert_int_equal(square_with((sketch_corner){fourteen, none, 0, 1}, none, NULL), TWO_TRIANGLES);
    assert_int_equal(square_with((sketch_corner){ten, tilted, 0, 1}, out, NULL), QUAD);
    assert_int_equal(square_with((sketch_corner){fourteen, tilted, 0, 1}, out, NULL),
                     TWO_TRIANGLES);

    assert_int_equal(square_with((sketch_corner){flat, tilted, 0, 1}, out, NULL), QUAD);
    assert_int_equal(square_with((sketch_corner){flat, {1, 0, 2}, 0, 1}, out, NULL), TWO_TRIANGLES);
    assert_int_equal(square_with((sketch_corner){{1.5, 2, 0}, none, 1.5, 2}, none, NULL),
                     TWO_TRIANGLES);

    const sketch_corner half_texel = {flat, none, 1.0 / 128, 1}, two = {flat, none, 4.0 / 128, 1};
    assert_int_equal(square_with(half_texel, none, photograph), QUAD);
    assert_int_equal(square_with(half_texel, none, stripes), TWO_TRIANGLES);
    assert_int_equal(square_with(two, none, photograph), TWO_TRIANGLES);
}

TEST(a_triangle_left_out_by_the_best_pair_gets_a_partner_by_exchange)
{
    /* A strip of four, whose middle two make a square and whose ends make slanted quads. */
    const vector points[] = {{-1, 0, 0}, {0, 1, 0}, {0, 0, 0}, {1, 1, 0}, {1, 0, 0}, {2, 1, 0}};
    sketch_corner at[6];
    for (int i = 0; i < 6; i++)
        at[i] = (sketch_corner){.position = points[i]};
    source_model *model = sketch_new();
    for (int i = 0; i < 4; i++)
        sketch_triangle(model, at[i], at[i + 2 - i % 2], at[i + 1 + i % 2], 7);
    const spn_mesh *mesh = bake_sketch(model, defaults)->meshes;
    assert_int_equal(mesh->cluster_count, 1);
    assert_int_equal(mesh->clusters->face_count, 2);
}

TEST(only_a_small_object_that_touches_no_large_one_gets_its_own_grid)
{
    source_model *model = sketch_new();
    sketch_cube(model, (vector){0, 0, 0}, 1000);
    const vector places[] = {{1000, 1000, 1000}, {1100, 0, 0}, {1500, 0, 0}};
    for (int i = 0; i < 3; i++) {
        sketch_object(model, 0);
        sketch_cube(model, places[i], i == 2 ? 300 : 0.01);
    }
    const baked_model *baked = bake_sketch(model, defaults);
    assert_int_equal(baked->grid_count, 2);
    assert_ptr_equal(baked->meshes[1].grid, baked->meshes[0].grid);
    assert_ptr_equal(baked->meshes[3].grid, baked->meshes[0].grid);

    size_t count;
    const stored_triangle *got = stored_triangles(&baked->meshes[2], &count);
    assert_int_equal(count, 12);
    assert_true(fabs(length(stored_area(got)) / 0.00005 - 1) < 0.001);
    assert_int_equal(baked->triangle_count, 36);
    assert_non_null(strstr(bake_messages(), "12 triangles are too small"));
}

static bool cubes_are_convex(int count, size_t triangles_left_out, bake_options options)
{
    source_model *model = sketch_new();
    for (int i = 0; i < count; i++)
        sketch_cube(model, (vector){i * 0.25, i * 0.25, i * 0.25}, 1);
    model->triangle_count -= triangles_left_out;
    return bake_sketch(model, options)->model.convex;
}

TEST(only_one_closed_surface_without_dents_is_convex)
{
    assert_true(cubes_are_convex(1, 0, defaults));
    assert_false(cubes_are_convex(1, 1, defaults));
    assert_false(cubes_are_convex(2, 0, defaults));
    assert_false(cubes_are_convex(1, 0, (bake_options){.flip_faces = true}));

    source_model *dented = sketch_new();
    sketch_cube(dented, (vector){0, 0, 0}, 1);
    for (size_t i = 0; i < dented->position_count; i++)
        if (dented->positions[i][0] + dented->positions[i][1] + dented->positions[i][2] == 3)
            dented->positions[i][2] += 0.001; /* folds the side along its diagonal */
    assert_false(bake_sketch(dented, defaults)->model.convex);
}

static const spn_model *cube_at(vector low, double side, bake_options options)
{
    source_model *model = sketch_new();
    sketch_cube(model, low, side);
    const baked_model *baked = bake_sketch(model, options);
    assert_int_equal(baked->triangle_count, 12);
    assert_null(strstr(bake_messages(), "warning"));
    return &baked->model;
}

TEST(units_and_origin_change_only_when_asked_or_out_of_reach)
{
    const vector at = {30000, 10, -20}, zero = {0, 0, 0};
    assert_close(real_vector(cube_at(at, 2, defaults)->centre), ((vector){30001, 11, -19}), 0);
    assert_true(fabs(real(cube_at(zero, 0.01, defaults)->radius) - 0.00866) < 1e-4);
    assert_string_equal(bake_messages(), "");
    assert_close(real_vector(cube_at(at, 2, (bake_options){.centre = true})->centre), zero, 0);
    assert_close(real_vector(cube_at(at, 2, (bake_options){.z_up = true, .scale = 0.5})->centre),
                 ((vector){15000.5, -9.5, -5.5}), 0);

    assert_close(real_vector(cube_at((vector){4e6, 0, 0}, 0.5, defaults)->centre), zero, 0);
    assert_non_null(strstr(bake_messages(), "moved (4000000.25, 0.25, 0.25)"));
    assert_in_range(cube_at(zero, 1e-30, defaults)->radius, SPN_ONE / 2, 2 * SPN_ONE);
    assert_non_null(strstr(bake_messages(), "too small"));
    assert_in_range(cube_at(zero, 1e30, defaults)->radius, 256 * SPN_ONE, 1024 * SPN_ONE);
    assert_non_null(strstr(bake_messages(), "too large"));
}

TEST(flipping_turns_the_normals_only_if_they_were_as_wrong_as_the_winding)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        const vector normal = {0, 0, sign};
        source_model *model = sketch_new();
        sketch_triangle(model, (sketch_corner){.position = {0, 0, 0}, .normal = normal},
                        (sketch_corner){.position = {1, 0, 0}, .normal = normal},
                        (sketch_corner){.position = {0, 1, 0}, .normal = normal}, 1);
        size_t count;
        const bake_options options = {.flip_faces = true, .z_up = true};
        const stored_triangle *got = stored_triangles(bake_sketch(model, options)->meshes, &count);
        assert_close(stored_area(got), ((vector){0, -0.5, 0}), 0);
        assert_close(got->normals[0], ((vector){0, -1, 0}), 0);
        assert_int_equal(got->real_edges, 4);
    }
}

/* Two squares that meet at x = 0, with a normal map that is mirrored there, or else turned. */
static const stored_triangle *bake_two_squares(size_t *count, bool smooth, bool turned)
{
    source_model *model = sketch_new();
    model->materials->images[MAP_NORMAL] = sketch_image(model, 8, 8, photograph);
    for (int left = -1; left <= 0; left++) {
        sketch_corner corners[4];
        for (int k = 0; k < 4; k++) {
            const vector at = {left + (k >= 2), k == 0 || k == 3, 0};
            const vector normal = {0, smooth * at.y / 50, 1};
            corners[k] = left && turned ? (sketch_corner){at, normal, at.y, 1 + at.x}
                                        : (sketch_corner){at, normal, fabs(at.x), 1 - at.y};
        }
        sketch_quad(model, corners);
    }
    return stored_triangles(bake_sketch(model, defaults)->meshes, count);
}

TEST(tangents_follow_the_texture_also_where_it_is_mirrored)
{
    for (int smooth = 0; smooth < 2; smooth++) {
        size_t count;
        const stored_triangle *got = bake_two_squares(&count, smooth, false);
        for (size_t i = 0; i < 3 * count; i++) {
            const stored_triangle *at = &got[i / 3];
            const int side =
                at->positions[0].x + at->positions[1].x + at->positions[2].x > 0 ? 1 : -1;
            assert_close(at->tangents[i % 3], ((vector){side, 0, 0}), 0);
            assert_int_equal(at->handedness[i % 3], side);
        }
    }
}

TEST(tangents_stay_apart_where_turned_copies_of_a_texture_meet)
{
    size_t count;
    const stored_triangle *got = bake_two_squares(&count, true, true);
    assert_int_equal(count, 4);
    for (size_t i = 0; i < 3 * count; i++) {
        const stored_triangle *at = &got[i / 3];
        const bool right = at->positions[0].x + at->positions[1].x + at->positions[2].x > 0;
        assert_close(at->tangents[i % 3], ((vector){right, !right, 0}), 0.03);
    }
}

TEST(a_large_mesh_of_plain_triangles_stores_no_flags)
{
    for (int triangles = 255; triangles <= 256; triangles++) {
        source_model *model = sketch_new();
        for (int i = 0; i < triangles; i++)
            sketch_triangle(model, (sketch_corner){.position = {2 * i, 0, 0}},
                            (sketch_corner){.position = {2 * i + 1, 0, 0}},
                            (sketch_corner){.position = {2 * i, 1, 0}}, 7);
        assert_int_equal(!bake_sketch(model, defaults)->meshes->face_flags, triangles == 256);
    }
}

TEST(distant_tiles_of_a_texture_keep_their_precision)
{
    source_model *model = sketch_new();
    const double tiles[] = {0, 5000, -100000};
    for (int i = 0; i < 3; i++)
        sketch_triangle(model, (sketch_corner){.position = {0, 0, 0}, .u = tiles[i] + 3.0 / 128},
                        (sketch_corner){.position = {1, i, 0}, .u = tiles[i] + 1},
                        (sketch_corner){.position = {1, i + 1, 0}, .u = tiles[i]}, 7);
    size_t count;
    const stored_triangle *got = stored_triangles(bake_sketch(model, defaults)->meshes, &count);
    for (size_t i = 0; i < count; i++)
        assert_true(got[i].uvs[0].x - floor(got[i].uvs[0].x) == 3.0 / 128);
}

TEST(colours_are_stored_only_for_objects_that_are_not_white)
{
    source_model *model = sketch_new();
    sketch_cube(model, (vector){0, 0, 0}, 1);
    sketch_object(model, 0);
    sketch_cube(model, (vector){2, 0, 0}, 1);
    model->colours = scratch(model->position_count * sizeof *model->colours);
    for (size_t i = 0; i < model->position_count; i++)
        memcpy(model->colours[i], (float[]){1, model->positions[i][0] < 2 ? 1 : 0.2f, 1}, 12);

    const baked_model *baked = bake_sketch(model, defaults);
    size_t count;
    assert_null(baked->meshes[0].colours);
    assert_close(stored_triangles(&baked->meshes[1], &count)->colours[0], ((vector){255, 51, 255}),
                 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_triangle_is_stored_once_with_its_attributes_and_edges),
        cmocka_unit_test(a_fine_mesh_becomes_full_clusters_of_quads_with_cones),
        cmocka_unit_test(skipping_hidden_faces_changes_no_byte),
        cmocka_unit_test(triangles_pair_only_where_that_cannot_be_seen),
        cmocka_unit_test(a_triangle_left_out_by_the_best_pair_gets_a_partner_by_exchange),
        cmocka_unit_test(only_a_small_object_that_touches_no_large_one_gets_its_own_grid),
        cmocka_unit_test(only_one_closed_surface_without_dents_is_convex),
        cmocka_unit_test(units_and_origin_change_only_when_asked_or_out_of_reach),
        cmocka_unit_test(flipping_turns_the_normals_only_if_they_were_as_wrong_as_the_winding),
        cmocka_unit_test(tangents_follow_the_texture_also_where_it_is_mirrored),
        cmocka_unit_test(tangents_stay_apart_where_turned_copies_of_a_texture_meet),
        cmocka_unit_test(a_large_mesh_of_plain_triangles_stores_no_flags),
        cmocka_unit_test(distant_tiles_of_a_texture_keep_their_precision),
        cmocka_unit_test(colours_are_stored_only_for_objects_that_are_not_white),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
