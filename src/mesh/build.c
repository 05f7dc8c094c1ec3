/* Builds a model from a recipe in two passes: one counts, so that the memory can be checked and
 * shared out, and the other fills it. The stages are kept out of line, so that they take turns on
 * the stack. */
#include "../math/wide.h"
#include "recipe.h"

/* The start of the memory. The arrays follow, those with the strictest alignment first. */
typedef struct {
    spn_model model;
    spn_object object;
    spn_mesh mesh;
    spn_grid grid;
} header;

#define MOST_PADDING (_Alignof(header) - 1)
_Static_assert(sizeof(header) + MOST_PADDING + sizeof(spn_cluster) <= SPN_MODEL_BYTES(0, 0),
               "SPN_MODEL_BYTES must cover the header");
_Static_assert(sizeof(spn_point) + sizeof(spn_normal) + sizeof(spn_uv) + sizeof(spn_vertex_colour) +
                       sizeof(spn_tangent) ==
                   20,
               "SPN_MODEL_BYTES must cover a vertex");

typedef struct {
    uint32_t clusters;
    uint64_t vertices, faces;
} counts;

static SPN_OUT_OF_LINE counts count(const spn_recipe *recipe)
{
    counts total = {0, 0, 0};
    spn_draft draft;
    for (uint32_t face = 0; face < recipe->face_count; face += draft.face_count) {
        spn_draft_gather(&draft, recipe, face);
        total.clusters++;
        total.vertices += draft.vertex_count;
        total.faces += draft.triangle_count;
    }
    return total;
}

/* Hands out memory, or only measures it while `start` is NULL. */
typedef struct {
    uint8_t *start;
    uint64_t used;
} arena;

static void *take(arena *from, bool needed, uint64_t items, size_t item_size)
{
    if (!needed)
        return NULL;
    void *taken = from->start ? from->start + (size_t)from->used : NULL;
    from->used += items * item_size;
    return taken;
}

typedef struct {
    header *head;
    spn_cluster *clusters;
    spn_node *nodes;
    spn_streams streams;
} layout;

static void lay_out(layout *parts, arena *memory, const spn_recipe *recipe, const counts *total)
{
    spn_streams *streams = &parts->streams;
    const uint64_t vertices = total->vertices, faces = total->faces;
    parts->head = take(memory, true, 1, sizeof(header));
    parts->clusters = take(memory, true, total->clusters, sizeof(spn_cluster));
    parts->nodes = take(memory, true, total->clusters - 1, sizeof(spn_node));
    streams->uvs = take(memory, recipe->has_uvs, vertices, sizeof(spn_uv));
    streams->positions = take(memory, true, vertices, sizeof(spn_point));
    streams->faces = take(memory, true, faces, sizeof(spn_face));
    streams->tangents = take(memory, recipe->has_tangents, vertices, sizeof(spn_tangent));
    streams->normals = take(memory, recipe->has_normals, vertices, sizeof(spn_normal));
    streams->colours = take(memory, recipe->has_colours, vertices, sizeof(spn_vertex_colour));
    streams->second_normals = NULL;
    streams->face_normals = take(memory, !recipe->has_normals, faces, sizeof(spn_normal));
    streams->face_flags = take(memory, true, faces, sizeof(uint8_t));
}

static SPN_OUT_OF_LINE uint64_t bytes_for(const spn_recipe *recipe, const counts *total)
{
    layout unused;
    arena measured = {NULL, MOST_PADDING};
    lay_out(&unused, &measured, recipe, total);
    return measured.used;
}

uint64_t spn_recipe_bytes(const spn_recipe *recipe)
{
    const counts total = count(recipe);
    return bytes_for(recipe, &total);
}

static SPN_OUT_OF_LINE void fill_clusters(const layout *parts, const spn_recipe *recipe)
{
    spn_draft draft;
    spn_cluster *cluster = parts->clusters;
    uint32_t next_vertex = 0, next_face = 0;
    for (uint32_t face = 0; face < recipe->face_count; face += draft.face_count, cluster++) {
        spn_draft_gather(&draft, recipe, face);
        *cluster = (spn_cluster){.first_vertex = next_vertex, .first_face = next_face};
        spn_draft_store(cluster, &parts->streams, &draft, recipe, &parts->head->grid);
        next_vertex += cluster->vertex_count;
        next_face += cluster->face_count;
    }
}

static spn_fixed midway(spn_fixed low, spn_fixed high)
{
    return (spn_fixed)(((int64_t)low + high) >> 1);
}

static spn_vec3 centre_of(const spn_recipe *recipe)
{
    return (spn_vec3){midway(recipe->low.x, recipe->high.x), midway(recipe->low.y, recipe->high.y),
                      midway(recipe->low.z, recipe->high.z)};
}

static spn_fixed radius_of(const layout *parts, uint32_t vertex_count, spn_vec3 centre)
{
    const spn_grid *grid = &parts->head->grid;
    const spn_fine_position fine = spn_fine_of(centre);
    const spn_point middle = spn_grid_point(grid, &fine);
    uint32_t furthest = 0; /* squared */
    for (uint32_t i = 0; i < vertex_count; i++) {
        const spn_point point = parts->streams.positions[i];
        const int32_t x = point.x - middle.x, y = point.y - middle.y, z = point.z - middle.z;
        const uint32_t distance = (uint32_t)(x * x) + (uint32_t)(y * y) + (uint32_t)(z * z);
        furthest = distance > furthest ? distance : furthest;
    }
    /* Two steps and one unit more cover the rounding of the middle, the root and the scaling. */
    return spn_saturate(spn_scale64(spn_sqrt64(furthest) + 2, grid->step_log2 + 16) + 1);
}

static SPN_OUT_OF_LINE void set_grid(spn_grid *grid, const spn_recipe *recipe)
{
    const spn_fine_position low = spn_fine_of(recipe->low), high = spn_fine_of(recipe->high);
    *grid = spn_grid_around(&low, &high);
}

static SPN_OUT_OF_LINE void finish(const layout *parts, const spn_recipe *recipe,
                                   const counts *total)
{
    spn_tree_build(parts->nodes, parts->clusters, total->clusters);
    header *head = parts->head;
    const spn_vec3 centre = centre_of(recipe);
    head->mesh =
        spn_mesh_of(&head->grid, parts->clusters, parts->nodes, total->clusters, &parts->streams);
    head->object = (spn_object){.mesh = &head->mesh};
    head->model = (spn_model){.objects = &head->object,
                              .object_count = 1,
                              .centre = centre,
                              .radius = radius_of(parts, (uint32_t)total->vertices, centre),
                              .convex = recipe->convex};
}

spn_status spn_recipe_build(const spn_model **model, void *memory, size_t bytes,
                            const spn_recipe *recipe)
{
    if (!model || !memory)
        return SPN_MISSING_ARGUMENT;
    const counts total = count(recipe);
    if (spn_length(spn_sub(recipe->high, centre_of(recipe))) == INT32_MAX ||
        (total.vertices | total.faces) > UINT32_MAX)
        return SPN_OUT_OF_RANGE;
    if (bytes < bytes_for(recipe, &total))
        return SPN_WORK_TOO_SMALL;

    layout parts;
    arena aligned = {memory, (0 - (uintptr_t)memory) & MOST_PADDING};
    lay_out(&parts, &aligned, recipe, &total);
    set_grid(&parts.head->grid, recipe);
    fill_clusters(&parts, recipe);
    for (uint32_t i = 0; i < total.clusters; i++)
        spn_cluster_fit_cone(&parts.clusters[i], &parts.streams, 0);
    finish(&parts, recipe, &total);
    *model = &parts.head->model;
    return SPN_OK;
}
