/* Blended surfaces, from far to near. A band picks out the farthest few that it has not drawn yet,
 * draws them, and looks again if there were more; so the order is the same in any memory. */
#include "pass.h"

#define MOST_AT_ONCE 64

typedef struct {
    int32_t distance; /* of the middle of the mesh's box, in Q20.12 */
    uint32_t draw;
    uint32_t side; /* twice the object's index, and one more for its front */
} turn;

static bool goes_before(const turn *a, const turn *b)
{
    return a->distance != b->distance ? a->distance > b->distance
           : a->draw != b->draw       ? a->draw < b->draw
                                      : a->side < b->side;
}

static const spn_box *box_of(const spn_mesh *mesh, uint32_t first, uint32_t end)
{
    return end - first == 1 ? &mesh->clusters[first].box
           : mesh->nodes    ? &mesh->nodes[(first + end) / 2 - 1].box
                            : NULL;
}

/* The turn of pass->surface, which the cursor has just passed. */
static turn turn_of(const spn_pass *pass, const spn_cursor *cursor)
{
    const spn_surface *surface = &pass->surface;
    const spn_placement *placement = &surface->placement;
    const spn_mesh *mesh = surface->mesh;
    const spn_box whole = {.high = mesh->grid->extent};
    const spn_box *box = mesh->cluster_count ? box_of(mesh, 0, mesh->cluster_count) : NULL;
    spn_range ranges[3];
    spn_box_ranges(ranges, placement, box ? box : &whole, 0);
    const spn_range range = ranges[SPN_DISTANCE];
    const int64_t distance = spn_placement_distance(placement, range.low / 2 + range.high / 2);
    return (turn){spn_saturate(distance >> 20), cursor->next.draw,
                  2 * spn_object_passed(cursor) + !surface->back};
}

/* Fills `queue` with the first turns that come after `last`, and returns how many there are. That
 * is room + 1 if some did not fit. */
SPN_OUT_OF_LINE static int next_turns(spn_pass *pass, turn *queue, int room, const turn *last)
{
    int found = 0;
    for (spn_cursor cursor = {0}; spn_next_in_band(pass, &cursor, SPN_BLENDED);) {
        const turn next = turn_of(pass, &cursor);
        if (last && !goes_before(last, &next))
            continue;
        int at = spn_min(found, room);
        found = at + 1;
        for (; at && goes_before(&next, &queue[at - 1]); at--)
            if (at < room)
                queue[at] = queue[at - 1];
        if (at < room)
            queue[at] = next;
    }
    return found;
}

/* Makes pass->surface the one whose turn it is. */
SPN_OUT_OF_LINE static void take_turn(spn_pass *pass, const turn *now)
{
    spn_cursor cursor = {.next = {.draw = now->draw, .object = now->side / 2}};
    while (spn_next_in_band(pass, &cursor, SPN_BLENDED) && pass->surface.back == (now->side & 1)) {
    }
}

/* Goes down the tree to the cluster that has `*done` before it, counting from the farthest, and
 * moves `*done` on. Returns false if it, or a branch that it starts, is outside the band. */
SPN_OUT_OF_LINE static bool next_farthest(const spn_pass *pass, uint32_t *done, spn_entry *entry)
{
    const spn_mesh *mesh = pass->surface.mesh;
    const spn_placement *placement = &pass->surface.placement;
    const spn_bounds band = spn_band_bounds(pass);
    spn_footprint footprint;
    for (uint32_t first = 0, end = mesh->cluster_count, skip = *done;;) {
        const spn_box *box = skip ? NULL : box_of(mesh, first, end);
        const bool outside = box && !spn_box_footprint(&footprint, placement, box, &band);
        if (outside || (box && end - first == 1)) {
            *done += end - first;
            if (!outside)
                *entry = spn_entry_for(&mesh->clusters[first], &footprint, pass);
            return !outside && spn_rows_meet(entry->rows, pass->batch.canvas.probe);
        }
        const uint32_t middle = (first + end) / 2;
        const spn_node *node = mesh->nodes ? &mesh->nodes[middle - 1] : NULL;
        const bool first_is_farther = node && placement->eye[node->axis] >= node->split_at;
        const uint32_t farther = first_is_farther ? middle - first : end - middle;
        *((skip < farther) == first_is_farther ? &end : &first) = middle;
        skip -= skip < farther ? 0 : farther;
    }
}

static void draw_far_to_near(spn_pass *pass, const spn_draw *draw)
{
    (void)draw;
    pass->batch.ramp_owner = NULL;
    spn_begin_surface(&pass->batch, &pass->surface);
    spn_entry entry;
    for (uint32_t done = 0; done < pass->surface.mesh->cluster_count;)
        if (next_farthest(pass, &done, &entry))
            spn_draw_cluster(&pass->batch, &pass->cache, &entry, false);
    spn_flush(&pass->batch);
}

static void draw_in_order(spn_pass *pass)
{
    turn only, last;
    turn *queue = pass->sorting_room ? (turn *)(void *)pass->work_end : &only;
    const int room = spn_max(pass->sorting_room, 1);
    for (int found = next_turns(pass, queue, room, NULL); found;
         found = found > room ? next_turns(pass, queue, room, &last) : 0) {
        for (int i = 0; i < spn_min(found, room); i++) {
            last = queue[i];
            take_turn(pass, &last);
            draw_far_to_near(pass, NULL);
        }
    }
}

/* While the scene is planned, each surface adds a place to the queue, within an eighth of the
 * spare memory. The plan and the extents leave more than that. */
static void grow_queue(spn_pass *pass)
{
    const size_t spare = (size_t)(pass->work_end - pass->plan) - spn_least_band_bytes(pass);
    if (pass->sorting_room == MOST_AT_ONCE || (pass->sorting_room + 2u) * sizeof(turn) > spare / 8)
        return;
    pass->work_end -= sizeof(turn) + (uintptr_t)pass->work_end % _Alignof(turn);
    pass->sorting_room++;
}

void spn_draw_blended(spn_surface *surface)
{
    static const spn_drawer blended = {SPN_BLENDED, draw_far_to_near};
    static const spn_sorter sorter = {draw_in_order};
    spn_pass *pass = spn_pass_of(surface);
    if (!spn_is_only_solid(pass->drawer))
        return; /* a wireframe stays one */
    pass->drawer = &blended;
    pass->sorter = &sorter;
    if (!pass->band_rows)
        grow_queue(pass);
}
