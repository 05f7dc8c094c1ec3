#define SPN_HOT
#include "cull.h"

#include "project.h"

/* Half the guard band: the sub-pixels that a slope x / w of 1 stands for. */
#define SLOPE_BITS 14
_Static_assert(1 << SLOPE_BITS == SPN_GUARD / 2 * SPN_SUBPIXELS, "clip space spans the guard band");

/* Sub-pixels, for projecting a box's middle and a vertex, and for rounding the screen's centre. */
#define SLOPE_ERROR 8

/* The common case: a box in perspective that is shallow for its distance, and needs no clipping.
 * It is measured across the line of sight to its middle, so being off centre does not widen it.
 * Fails for any other box. */
SPN_INLINE bool bound_shallow_box(spn_footprint *footprint, const spn_placement *placement,
                                  const spn_box *box)
{
    const int32_t x = (box->low.x + box->high.x) >> 1, y = (box->low.y + box->high.y) >> 1,
                  z = (box->low.z + box->high.z) >> 1;
    const uint32_t half[3] = {(uint32_t)(box->high.x - x), (uint32_t)(box->high.y - y),
                              (uint32_t)(box->high.z - z)};
    const int32_t *ahead = placement->matrix[SPN_DISTANCE];
    const int32_t w = spn_apply_row(ahead, x, y, z);
    const int32_t depth = (int32_t)(spn_abs(ahead[0]) * half[0] + spn_abs(ahead[1]) * half[1] +
                                    spn_abs(ahead[2]) * half[2]);
    const int32_t nearest = w - depth;
    if (placement->constant_w | placement->margin || depth >= w >> 1 ||
        nearest < placement->near_plane || w + depth > placement->far_plane)
        return false;

    const spn_magnifier by = spn_magnifier_of(spn_divisor_for(w));
    const int zeros = spn_leading_zeros((uint32_t)nearest);
    const uint32_t inverse = (spn_reciprocals[(uint32_t)nearest << zeros >> 23] >> 8) + 1;
    const uint32_t rounding = 2 * (half[0] + half[1] + half[2]);
    for (int axis = SPN_X; axis <= SPN_Y; axis++) {
        const int32_t *row = placement->matrix[axis];
        const int32_t middle = spn_apply_row(row, x, y, z);
        if (spn_rough_abs(middle) >= (uint32_t)nearest)
            return false;
        const int32_t slope = (int16_t)spn_to_screen(middle, by, 0x8000);
        uint32_t across = rounding;
        SPN_UNROLLED
        for (int i = 0; i < 3; i++)
            across += spn_rough_abs(row[i] - ((slope * ahead[i]) >> SLOPE_BITS)) * half[i];
        const int32_t radius =
            (int32_t)(((across << zeros >> 17) * inverse) >> 15) + 2 + SLOPE_ERROR;
        if (across >= (uint32_t)nearest ||
            (int32_t)spn_rough_abs(slope) + radius > (1 << SLOPE_BITS) - SPN_SUBPIXELS)
            return false;
        const int32_t at = slope + ((axis ? placement->centre_y : placement->centre_x) >> 16);
        *(axis ? &footprint->bounds.top : &footprint->bounds.left) =
            (int16_t)((at - radius) >> SPN_SUBPIXEL_BITS);
        *(axis ? &footprint->bounds.bottom : &footprint->bounds.right) =
            (int16_t)((at + radius) >> SPN_SUBPIXEL_BITS);
    }
    footprint->crossing = false;
    return true;
}

bool spn_box_footprint(spn_footprint *footprint, const spn_placement *placement, const spn_box *box,
                       const spn_bounds *window)
{
    const spn_bounds *bounds = &footprint->bounds;
    return (bound_shallow_box(footprint, placement, box) ||
            spn_bound_any_box(footprint, placement, box)) &&
           bounds->top < window->bottom && bounds->bottom > window->top &&
           bounds->left < window->right && bounds->right > window->left;
}

static bool faces_away(const spn_cluster *cluster, const int32_t eye[3])
{
    const spn_cone *cone = &cluster->cone;
    if (cone->cutoff == SPN_NO_CONE)
        return false;
    const spn_box *box = &cluster->box;
    int32_t x =
        ((box->low.x + box->high.x) >> 1) - ((cone->axis.x * cone->apex_depth) >> 6) - eye[0];
    int32_t y =
        ((box->low.y + box->high.y) >> 1) - ((cone->axis.y * cone->apex_depth) >> 6) - eye[1];
    int32_t z =
        ((box->low.z + box->high.z) >> 1) - ((cone->axis.z * cone->apex_depth) >> 6) - eye[2];

    /* Both sides of the cone's inequality are squared, so the vector gets 14 bits. */
    const int zeros = spn_leading_zeros(spn_rough_abs(x) | spn_rough_abs(y) | spn_rough_abs(z) | 1);
    x = (int32_t)((uint32_t)x << (zeros - 1)) >> 17;
    y = (int32_t)((uint32_t)y << (zeros - 1)) >> 17;
    z = (int32_t)((uint32_t)z << (zeros - 1)) >> 17;
    const int32_t along = ((x * cone->axis.x + y * cone->axis.y + z * cone->axis.z) >> 7) - 4;
    const int32_t square = ((x * x + y * y + z * z) >> 16) + 1;
    return along > 0 && along * along >= square * cone->cutoff * cone->cutoff;
}

SPN_COLD void spn_walk_begin(spn_walk *walk, const spn_mesh *mesh, const spn_placement *placement,
                             spn_bounds window, bool use_cones)
{
    walk->mesh = mesh;
    walk->placement = placement;
    walk->window = window;
    walk->use_cones = use_cones && placement->eye_known && !placement->margin;
    walk->place.end = mesh->cluster_count;
    walk->place.first = walk->place.took_first = walk->place.odd = walk->place.waiting = 0;
    walk->trusted_size = 0;
}

/* Tests within a node that is mostly in view would drop too little to pay. */
SPN_COLD SPN_OUT_OF_LINE static bool node_in_view(spn_walk *walk, const spn_node *node,
                                                  uint32_t size)
{
    spn_footprint footprint;
    const spn_bounds *window = &walk->window, *bounds = &footprint.bounds;
    if (!spn_box_footprint(&footprint, walk->placement, &node->box, window))
        return false;
    const int across = (bounds->right - bounds->left) >> 2,
              down = (bounds->bottom - bounds->top) >> 2;
    if (!footprint.crossing && bounds->left + across >= window->left &&
        bounds->right - across <= window->right && bounds->top + down >= window->top &&
        bounds->bottom - down <= window->bottom)
        walk->trusted_size = size;
    return true;
}

/* Goes down to the nearest cluster of the range, unless it is out of view. */
SPN_INLINE bool descend(spn_walk *walk, spn_tree_place *at)
{
    /* Testing a node that holds fewer clusters costs more than it saves. */
    const uint32_t worth_testing = 9;

    for (uint32_t size; (size = at->end - at->first) > 1;) {
        const uint32_t middle = at->first + size / 2;
        const spn_node *nodes = walk->mesh->nodes;
        if (nodes && SPN_UNLIKELY(size >= worth_testing && !walk->trusted_size) &&
            !node_in_view(walk, &nodes[middle - 1], size))
            return false;
        at->odd = at->odd << 1 | (size & 1);
        at->waiting = at->waiting << 1 | 1;
        at->took_first <<= 1;
        if (!nodes || walk->placement->eye[nodes[middle - 1].axis] < nodes[middle - 1].split_at) {
            at->took_first++;
            at->end = middle;
        } else {
            at->first = middle;
        }
    }
    return true;
}

/* Climbs to the lowest half that waits. Halves differ in size only by the odd cluster, which goes
 * to the second. */
SPN_INLINE void move_on(spn_walk *walk, spn_tree_place *at)
{
    if (!at->waiting) {
        at->end = at->first;
        return;
    }
    for (;; at->took_first >>= 1, at->odd >>= 1, at->waiting >>= 1) {
        const uint32_t size = at->end - at->first;
        if (at->took_first & 1)
            at->end += size + (at->odd & 1);
        else
            at->first -= size - (at->odd & 1);
        if (at->waiting & 1) {
            if (at->took_first & 1)
                at->first += size;
            else
                at->end -= size;
            at->took_first ^= 1;
            at->waiting ^= 1;
            if (size >= walk->trusted_size)
                walk->trusted_size = 0;
            return;
        }
    }
}

const spn_cluster *spn_walk_next(spn_walk *walk, spn_footprint *footprint)
{
    while (walk->place.first != walk->place.end) {
        spn_tree_place at = walk->place;
        const spn_cluster *cluster = descend(walk, &at) ? &walk->mesh->clusters[at.first] : NULL;
        move_on(walk, &at);
        walk->place = at;
        if (cluster && !(walk->use_cones && faces_away(cluster, walk->placement->eye)) &&
            spn_box_footprint(footprint, walk->placement, &cluster->box, &walk->window))
            return cluster;
    }
    return NULL;
}
