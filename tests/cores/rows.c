/* The edge scanner and the row loops of src/arch/ against their twins in C. Each heap of faces is
 * drawn twice, the second time by a shader that swaps the twins in. */
#define spn_scan_patch spn_portable_scan_patch

#include "cores.h"
#include "shade/coloured.h"
#include "shade/fast.h"
#include "support/invented/invented.h"
#include "support/scratch.h"

enum { ROUNDS = 180, FACES = 40, WIDTH = 100, HEIGHT = 72 };

SPN_PORTABLE_FILL(flat, 0, 0, 1)
SPN_PORTABLE_FILL(smooth, 1, 0, 1)
SPN_PORTABLE_FILL(flat4, 0, 4, 1)
SPN_PORTABLE_FILL(smooth4, 1, 4, 1)
SPN_PORTABLE_FILL(flat8, 0, 8, 1)
SPN_PORTABLE_FILL(smooth8, 1, 8, 1)
SPN_PORTABLE_COLOURED_FILL(coloured)

static spn_painter twins[3][2]; /* by texel bits / 4, and by smoothness */
static spn_shader_painter coloured_twin;

static spn_status choose_twin(spn_surface *surface, const spn_lighting *lighting)
{
    static const spn_painter fills[3][2] = {{{.fill = flat}, {.fill = smooth}},
                                            {{.fill = flat4}, {.fill = smooth4}},
                                            {{.fill = flat8}, {.fill = smooth8}}};
    surface->shader = surface->material->shader;
    const spn_status status = surface->shader->choose(surface, lighting);
    const spn_texture *texture = surface->material->texture;
    const bool is_smooth = surface->painter->kind & SPN_PAINT_SMOOTH;
    if (surface->painter == &spn_coloured_painter.painter) {
        coloured_twin = spn_coloured_painter;
        coloured_twin.painter.fill = coloured;
        surface->painter = &coloured_twin.painter;
    } else if (texture ? !texture->format->has_alpha &&
                             surface->painter == texture->format->painters->ramped[is_smooth]
                       : !(surface->painter->kind & SPN_PAINT_GENERAL)) {
        const int texels = texture ? texture->format->bits / 4 : 0;
        spn_painter *twin = &twins[texels][is_smooth];
        *twin = *surface->painter;
        twin->fill = fills[texels][is_smooth].fill;
        surface->painter = twin;
    }
    return status;
}

/* Triangles from under a pixel to twice the screen, some of them over its edges. */
static const spn_model *invent_heap(void)
{
    spn_vec3 *positions = scratch(3 * FACES * sizeof *positions);
    spn_vec3 *normals = scratch(3 * FACES * sizeof *normals);
    spn_texcoord *uvs = scratch(3 * FACES * sizeof *uvs);
    for (int face = 0; face < FACES; face++) {
        const spn_vec3 middle = choose_vector(SPN_ONE);
        const spn_fixed reach = SPN_ONE >> choose(face ? 1 : 0, 6);
        for (int i = 3 * face; i < 3 * face + 3; i++) {
            positions[i] = spn_add(middle, choose_vector(reach));
            normals[i] = choose_vector(100);
            uvs[i].u = choose(-2 * SPN_ONE, 2 * SPN_ONE);
            uvs[i].v = choose(-2 * SPN_ONE, 2 * SPN_ONE);
        }
    }
    const spn_arrays arrays = {positions, normals, uvs, .vertex_count = 3 * FACES,
                               .face_count = FACES};
    const spn_model *heap = NULL;
    spn_make_mesh(&heap, scratch(SPN_MESH_BYTES(FACES, 3)), SPN_MESH_BYTES(FACES, 3), &arrays);
    return heap;
}

static void require_same_by_twins(const spn_scene *scene, spn_draw *draw, uint32_t round)
{
    static const spn_shader by_twins = {.choose = choose_twin};
    const screen shown = {.target = {.width = WIDTH, .height = HEIGHT}};
    size_t bytes, twin_bytes;
    const uint16_t *got = draw_in_strips(scene, &shown, &bytes);
    draw->shader = &by_twins;
    const uint16_t *wanted = draw_in_strips(scene, &shown, &twin_bytes);
    require_twins(bytes == twin_bytes && !__builtin_memcmp(got, wanted, bytes), "a row loop",
                  round);
}

static void check_heap(uint32_t round)
{
    const spn_material material = {.shader = round % 2 ? &spn_smooth : &spn_flat,
                                   .texture = round % 3 ? invent_texture(true) : NULL,
                                   .cull = SPN_CULL_NONE};
    spn_draw draw = {.model = invent_heap(), .material = &material};
    if (round % 4 == 3)
        draw.tint = choose_colour();
    const spn_scene scene = {
        .camera = {.eye.z = 3 * SPN_ONE, .view_height = round % 5 ? 3 * SPN_ONE / 2 : 0},
        .draws = &draw,
        .draw_count = 1};
    require_same_by_twins(&scene, &draw, round);
}

/* The loop that ignores depths, against the twin that does not. */
static void check_box(uint32_t round)
{
    const spn_material material = {.shader = &spn_flat, .texture = invent_texture(true)};
    spn_draw draw = {.material = &material};
    spn_make_box(&draw.model, scratch(SPN_BOX_BYTES), SPN_BOX_BYTES,
                 (spn_vec3){SPN_ONE, SPN_ONE, SPN_ONE});
    spn_scene scene = {.camera.eye = choose_vector(2 * SPN_ONE), .draws = &draw, .draw_count = 1};
    scene.camera.eye.z = 2 * SPN_ONE;
    require_same_by_twins(&scene, &draw, round);
}

void check_rows(void)
{
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const size_t mark = scratch_mark();
        choices_from_seed(round);
        check_heap(round);
        if (round % 6 == 0)
            check_box(round);
        scratch_free_since(mark);
    }
    for (int i = 0; i < 6; i++)
        require_twins(twins[i / 2][i % 2].fill, "a row loop that never ran", i);
    require_twins(coloured_twin.painter.fill, "a row loop that never ran", 6);
}
