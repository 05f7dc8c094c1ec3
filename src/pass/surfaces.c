/* From the scene's draws, objects and overrides to surfaces. */
#include "pass.h"

static const spn_material default_material;
static const spn_override no_override;
static const spn_drawer solid = {SPN_SOLIDS, NULL}, scenery = {SPN_OCCLUDERS | SPN_SOLIDS, NULL};

spn_colour spn_tinted(spn_colour colour, spn_colour tint)
{
    if (!colour || !tint)
        return colour | tint ? colour | tint : SPN_WHITE;
    spn_colour product = SPN_BLACK;
    for (int shift = 0; shift < 24; shift += 8)
        product |= ((colour >> shift & 255) * (tint >> shift & 255) * 257 + 0x8080) >> 16 << shift;
    return product;
}

/* An assignment would be a plain program's only call of memset(), which is 160 bytes. */
void spn_start_cursor(spn_cursor *cursor, uint32_t draw)
{
    spn_fill_words((spn_word *)(void *)cursor, 0, sizeof *cursor / sizeof(spn_word));
    cursor->next.draw = draw;
}

static int margin_for(const spn_draw *draw, const spn_grid *grid)
{
    if (!draw->reach)
        return SPN_GRID_MAX;
    const int64_t steps = spn_scale64(draw->reach, spn_min(-16 - grid->step_log2, 30));
    return spn_min(spn_saturate(steps + 1), SPN_GRID_MAX);
}

/* Whether a grid is in view is judged against the whole viewport, because the grids in view set
 * the scale of depth, which must not depend on the area being drawn. */
spn_status spn_place_grid(spn_pass *pass, spn_cursor *cursor, const spn_grid *grid, int margin,
                          int slack)
{
    spn_placement *placement = &pass->surface.placement;
    spn_pose pose;
    if (!spn_pose_set(&pose, &pass->scene->draws[cursor->next.draw], cursor->matrix,
                      pass->view.eye))
        return SPN_OUT_OF_RANGE;
    const spn_status status = spn_place(placement, &pose, grid, margin, &pass->view);
    if (status)
        return status;

    const spn_box whole = {.high = grid->extent};
    const spn_bounds window = spn_bounds_widened(pass->view.viewport, slack);
    spn_footprint footprint;
    cursor->in_view = spn_box_footprint(&footprint, placement, &whole, &window);
    if (cursor->in_view && spn_placement_finish(placement, &pose, grid, &pass->view))
        cursor->in_view = spn_box_footprint(&footprint, placement, &whole, &window);
    if (cursor->in_view)
        cursor->bounds = spn_bounds_widened(footprint.bounds, slack);
    else
        placement->normals.rigid = false; /* so that `choose` reads no more of them */
    return SPN_OK;
}

static spn_status place(spn_pass *pass, spn_cursor *cursor, const spn_grid *grid,
                        const spn_matrix *matrix, int margin)
{
    if (cursor->grid == grid && cursor->matrix == matrix &&
        pass->surface.placement.margin == margin)
        return SPN_OK;
    cursor->grid = grid;
    cursor->matrix = matrix;
    return spn_place_grid(pass, cursor, grid, margin, SPN_WIRE_SLACK);
}

static const spn_object *objects_of(const spn_pass *pass, const spn_draw *draw)
{
    if (!draw->model)
        return draw->object;
    const spn_detail *detail = draw->model->detail;
    return !detail           ? draw->model->objects
           : detail->chooser ? detail->chooser->choose(pass, draw)
                             : NULL;
}

/* A model of several objects that reaches from near the eye to far away, such as a town. */
static bool is_scenery(const spn_draw *draw, const spn_placement *placement)
{
    return draw->model && draw->model->object_count > 1 && !placement->constant_w &&
           placement->farthest >> 2 > placement->nearest;
}

/* Steps the cursor past one side of one object, and sets `visible` if that gave a surface. */
static spn_status take_surface(spn_pass *pass, spn_cursor *cursor, bool check, bool *visible)
{
    const spn_draw *draw = &pass->scene->draws[cursor->next.draw];
    if (!cursor->objects)
        cursor->objects = objects_of(pass, draw);
    if (!cursor->objects)
        return SPN_BAD_MESH;
    const spn_object *object = &cursor->objects[cursor->next.object];
    const spn_override *override = cursor->next.object < draw->override_count
                                       ? &draw->overrides[cursor->next.object]
                                       : &no_override;
    const spn_material *material = override->material ? override->material
                                   : draw->material   ? draw->material
                                   : object->material ? object->material
                                                      : &default_material;
    const spn_shader *shader = draw->shader ? draw->shader : material->shader;
    const spn_cull cull = draw->cull ? draw->cull : material->cull;

    spn_surface *surface = &pass->surface;
    surface->back = cursor->next.back || cull == SPN_CULL_FRONT;
    cursor->next.back = !cursor->next.back && cull == SPN_CULL_NONE;
    cursor->next.object += !cursor->next.back;
    if (override->hidden)
        return SPN_OK;

    spn_status status = check ? spn_check_surface(object->mesh, material, shader) : SPN_OK;
    if (status)
        return status;
    const spn_grid *grid = object->mesh->grid;
    status = place(pass, cursor, grid, override->matrix,
                   shader && shader->move ? margin_for(draw, grid) : 0);
    /* A fault is reported wherever the camera looks, so a check goes on even out of view. */
    if (status || !(cursor->in_view || check))
        return status;

    *visible = cursor->in_view;
    pass->drawer = *visible && is_scenery(draw, &surface->placement) ? &scenery : &solid;
    surface->mesh = object->mesh;
    surface->material = material;
    surface->shader = shader ? shader : &spn_smooth;
    surface->albedo = spn_tinted(material->colour, draw->tint);
    return spn_choose_painter(surface, &pass->lighting);
}

static spn_status take_shape(spn_pass *pass, spn_cursor *cursor, const spn_shape *shape,
                             bool *visible)
{
    cursor->next.object++;
    const spn_status status = shape->kind ? shape->kind->take(pass, cursor) : SPN_BAD_DRAW;
    *visible = !status && cursor->in_view;
    return status;
}

bool spn_next_surface(spn_pass *pass, spn_cursor *cursor, spn_status *status)
{
    const spn_draw *draw = &pass->scene->draws[cursor->next.draw];
    bool visible = false;
    while (!visible && cursor->next.object < (draw->model ? draw->model->object_count : 1)) {
        const spn_status result = draw->shape ? take_shape(pass, cursor, draw->shape, &visible)
                                              : take_surface(pass, cursor, status, &visible);
        if (result && status) {
            *status = result;
            return false;
        }
    }
    return visible;
}
