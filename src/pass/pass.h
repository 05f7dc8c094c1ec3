/* A pass, and how it divides the work memory:
 *
 *     this struct | each draw's extent | the plan | cluster slots | the queue | a band's rows
 */
#ifndef SPN_PASS_PASS_H
#define SPN_PASS_PASS_H

#include "../geometry/cull.h"
#include "../output/format.h"
#include "cluster.h"
#include "layers.h"

/* One side of one object of one draw. */
typedef struct {
    uint32_t draw, object;
    bool back;
} spn_surface_id;

/* Goes through the scene's surfaces in order. */
typedef struct {
    spn_surface_id next;
    const spn_object *objects; /* the draw's, once its level of detail is chosen */

    /* What the pass's `surface` is placed for. Objects on one grid share the work. */
    const spn_grid *grid;
    const spn_matrix *matrix;
    spn_bounds bounds;
    bool in_view;
} spn_cursor;

/* The object of the surface that the cursor has just passed. */
static inline uint32_t spn_object_passed(const spn_cursor *cursor)
{
    return cursor->next.object - !cursor->next.back;
}

/* The plan is a series of these: a surface, and its clusters from near to far. */
typedef struct {
    spn_surface surface;
    spn_rows rows; /* with SPN_ENTRY_OCCLUDER if any entry has it */
    uint32_t entry_count;
    spn_entry entries[];
} spn_planned;

/* Where to look for the surfaces of a draw that are not in the plan. */
typedef struct {
    uint8_t first, last; /* rows, in fours */
    uint8_t layers;
} spn_draw_extent;

/* The rows being drawn, which start at the pass's `next_row`. */
typedef struct {
    uint8_t *buffer;
    int x, y; /* where in it the area's top left would be */
    int end;  /* the row at which to stop */
    int rows;
    bool drawn; /* the scene reaches into it */
} spn_band;

/* Makes a band in another way than in RGB565 on the background colour. */
struct spn_composer {
    void (*before_scene)(spn_pass *pass, const spn_band *band); /* readies the canvas */
    void (*after_scene)(const spn_pass *pass, const spn_band *band);
    void (*without_scene)(const spn_pass *pass, const spn_band *band);
};

/* Draws the layer of blended surfaces. */
typedef struct {
    void (*draw_in_order)(spn_pass *pass);
} spn_sorter;

struct spn_pass {
    spn_batch batch;
    spn_cache cache;
    const spn_drawer *drawer; /* of the surface below */
    spn_surface surface;      /* the one being planned, or drawn without a plan */
    spn_view view;
    spn_lighting lighting;
    spn_distances distances;
    const spn_scene *scene;

    const spn_format *format; /* NULL for RGB565 */
    int stride;
    uint8_t rotation;
    uint8_t zoom;    /* 1 with anti-aliasing, when all that is in the guard band counts samples */
    bool in_place;   /* the target's pixels are painted directly */
    spn_bounds area; /* what the pass draws */
    spn_bounds covered;         /* the part of it that the scene can touch */
    int16_t screen_x, screen_y; /* of the area's top left */
    int16_t next_row, band_rows;
    uint16_t background;

    uint8_t sorting_room; /* in surfaces */
    uint8_t layers;       /* those that have surfaces outside the plan */
    uint8_t useful_slots; /* one for each planned cluster, up to the most that there can be */
    bool has_occluders;   /* in the plan */
    uint32_t extent_count;
    uint8_t *plan, *plan_end, *work_end;
    spn_surface_id unplanned; /* the first solid surface for which the plan had no room */

    uint16_t *band_colours; /* NULL if the target is painted in place */

    /* NULL or 0 unless they are used. What they need of memory is taken off `work_end`. */
    const spn_composer *composer;
    const spn_sorter *sorter;
    uint32_t *sample_sums;
};

/* Those of the scene's first extent_count draws. */
static inline spn_draw_extent *spn_draw_extents(spn_pass *pass)
{
    return (spn_draw_extent *)(void *)(pass + 1);
}

/* The layers in which the plan is drawn. */
SPN_INLINE unsigned spn_planned_layers(const spn_pass *pass)
{
    return SPN_SOLIDS | (pass->has_occluders ? SPN_OCCLUDERS : 0);
}

/* The pass whose `surface` a shader's `choose` has been given. */
static inline spn_pass *spn_pass_of(spn_surface *surface)
{
    return (spn_pass *)(void *)((char *)surface - offsetof(spn_pass, surface));
}

/* What a program links by naming a kind of shape. */
struct spn_shape_kind {
    /* Checks the draw's shape, and sets pass->drawer and the cursor's `bounds` and `in_view`. */
    spn_status (*take)(spn_pass *pass, spn_cursor *cursor);
};

struct spn_level_chooser {
    /* Returns NULL if any of the levels is faulty. */
    const spn_object *(*choose)(const spn_pass *pass, const spn_draw *draw);
};

struct spn_antialiasing {
    spn_status (*begin)(spn_pass *pass, spn_rect viewport, spn_rect area, size_t work_bytes);
};

/* A piece of one row, in pixels from the area's top left. */
typedef struct {
    const spn_band *band;
    int column, row, count;
} spn_stretch;

struct spn_backdrop_kind {
    spn_status (*prepare)(spn_pass *pass); /* checks it, and sets pass->composer */
    void (*paint)(const spn_pass *pass, const spn_stretch *stretch, uint16_t *colours);
    /* If set, the target holds the backdrop already, and this replaces spn_write_stretch(). */
    void (*write_changes)(const spn_pass *pass, const spn_stretch *stretch,
                          const uint16_t *colours);
};

/* render.c: the part of beginning a pass that follows the checks of its target. */
spn_status spn_begin_scene(spn_pass *pass, spn_rect viewport, spn_rect area);

/* check.c: every error that a scene or a target can have, but for being out of range. */
spn_status spn_check_target(const spn_target *target, spn_rect *viewport, spn_rect *area);
bool spn_settle_rect(spn_rect *rect, spn_rect given, spn_rect outer);
bool spn_texture_is_sound(const spn_texture *texture);
spn_status spn_check_draw(const spn_draw *draw);
spn_status spn_check_surface(const spn_mesh *mesh, const spn_material *material,
                             const spn_shader *shader);

/* surfaces.c: starts a cursor at a draw's first surface. */
void spn_start_cursor(spn_cursor *cursor, uint32_t draw);

/* Makes pass->surface the next one of the cursor's draw that is in view. Returns false
 * after the last. With a `status`, it checks every surface on the way, and stops at an error. */
bool spn_next_surface(spn_pass *pass, spn_cursor *cursor, spn_status *status);

/* Places pass->surface's grid for the cursor's draw, and finds whether it is in view. `margin` is
 * how many steps a vertex may move, and `slack` how many pixels may be drawn beside it. */
spn_status spn_place_grid(spn_pass *pass, spn_cursor *cursor, const spn_grid *grid, int margin,
                          int slack);

/* Any mesh may turn out to be a wireframe, whose lines stray by up to a pixel, or a sample. */
#define SPN_WIRE_SLACK 1

/* A colour under a draw's tint. Either may be left out, and is then white. */
spn_colour spn_tinted(spn_colour colour, spn_colour tint);

/* layers.c: as spn_next_surface(), but through all the draws, and only for the unplanned surfaces
 * of the given layers that may cross the band. */
bool spn_next_in_band(spn_pass *pass, spn_cursor *cursor, unsigned layers);

/* Draws the band's part of pass->surface in one of the two layers of solids. */
void spn_draw_solid(spn_pass *pass, unsigned layer);

/* Draws all that crosses the canvas's band. */
void spn_draw_layers(spn_pass *pass);

static inline spn_bounds spn_band_bounds(const spn_pass *pass)
{
    const spn_canvas *canvas = &pass->batch.canvas;
    return (spn_bounds){pass->area.left, (int16_t)canvas->top, pass->area.right,
                        (int16_t)canvas->bottom};
}

static inline spn_bounds spn_bounds_widened(spn_bounds b, int by)
{
    return (spn_bounds){(int16_t)(b.left - by), (int16_t)(b.top - by), (int16_t)(b.right + by),
                        (int16_t)(b.bottom + by)};
}

/* blank.c: makes a surface paint the background colour. */
void spn_make_blank(spn_surface *surface);

/* plan.c: looks at the whole scene once, before any pixel is drawn. */
spn_status spn_plan(spn_pass *pass);

/* For a cluster of pass->surface. */
spn_entry spn_entry_for(const spn_cluster *cluster, const spn_footprint *footprint,
                        const spn_pass *pass);

/* Widens `all` by what `part` has of the area. Returns false if that is nothing. */
bool spn_take_in(spn_bounds *all, const spn_bounds *part, const spn_pass *pass);

static inline spn_planned *spn_next_planned(spn_planned *planned)
{
    const size_t bytes = sizeof *planned + planned->entry_count * sizeof(spn_entry);
    return (spn_planned *)(void *)((uint8_t *)planned + ((bytes + 7) & ~(size_t)7));
}

/* memory.c: shares what the plan left between slots and rows, for strips of the given height. */
size_t spn_least_band_bytes(const spn_pass *pass);
void spn_divide_memory(spn_pass *pass, int strip_rows);

/* band.c: readies the next rows, up to `most`, for a buffer whose (x, y) is their first pixel. */
spn_band spn_begin_rows(spn_pass *pass, void *buffer, int x, int y, int most);

/* Draws the next band of those rows. Returns false after the last. */
bool spn_draw_band(spn_pass *pass, spn_band *band);

/* Makes the canvas the next rows, with no depths. `colours` is the area's left column. */
void spn_clear_canvas(spn_pass *pass, uint16_t *colours, ptrdiff_t stride, int rows);

void spn_fill_row(uint16_t *pixels, uint16_t value, size_t count);
void spn_fill_area(uint16_t *pixels, ptrdiff_t stride, uint16_t value, int width, int rows);

static inline void spn_copy_row(uint16_t *to, const uint16_t *from, int count)
{
    for (const uint16_t *end = from + count; from != end;)
        *to++ = *from++;
}

/* output/convert.c: stores a stretch through the pass's format. */
void spn_convert_stretch(const spn_pass *pass, const spn_stretch *stretch, const uint16_t *colours);

/* Where a stretch begins in a 16-bit target. */
static inline uint16_t *spn_pixels_of(const spn_pass *pass, const spn_stretch *stretch)
{
    const spn_band *band = stretch->band;
    return spn_row_at((uint16_t *)(void *)band->buffer, pass->stride, band->y + stretch->row) +
           band->x + stretch->column;
}

static inline uint16_t *spn_pixels_of_band(const spn_pass *pass, const spn_band *band)
{
    return spn_pixels_of(pass, &(spn_stretch){band, .row = pass->next_row - pass->area.top});
}

/* render.c: how many rows spn_pass_rows() can give, which is 0 for faulty arguments. */
int spn_rows_to_give(const spn_pass *pass, const void *strip, int max_rows);

#endif
