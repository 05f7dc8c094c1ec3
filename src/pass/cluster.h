/* Drawing one cluster, and keeping it for the next band. */
#ifndef SPN_PASS_CLUSTER_H
#define SPN_PASS_CLUSTER_H

#include "../geometry/cull.h"
#include "../shade/queue.h"

/* A cluster that is in view. Its rows carry the slot that holds it, if any, its layer and its
 * faces' extent. */
typedef struct {
    const spn_cluster *cluster;
    spn_rows rows;
} spn_entry;
#define SPN_ENTRY_SLOT 0x7fu
#define SPN_ENTRY_OCCLUDER 0x80u
#define SPN_ENTRY_EXTENT_SHIFT 8

/* A transformed cluster. Slot 0 serves a cluster for one band; the others keep it for the next. */
typedef struct {
    uint8_t job_count, next_free;
    spn_job jobs[SPN_CLUSTER_FACES];
    spn_screen_vertex vertices[SPN_CLUSTER_VERTICES];
} spn_slot;

typedef struct {
    spn_slot *slots;
    uint8_t first_free;
    uint8_t varying_count; /* that there is room for, for each vertex of the cluster being drawn */
} spn_cache;

/* That room lies before the slots. */
SPN_INLINE spn_fixed *spn_cache_varyings(const spn_cache *cache)
{
    return (spn_fixed *)(void *)cache->slots - (size_t)cache->varying_count * SPN_CLUSTER_VERTICES;
}

SPN_INLINE spn_slot *spn_slot_at(const spn_cache *cache, unsigned index)
{
    return cache->slots + index;
}

/* Draws the band's part of a cluster of batch->surface. */
void spn_draw_cluster(spn_batch *batch, spn_cache *cache, spn_entry *entry, bool may_keep);

/* Goes with SPN_JOB_HARD, which keeps the job from being queued. Both last for one band. */
#define SPN_JOB_HIDDEN 0x100u

/* What a program links by having a fine mesh. */
struct spn_pruner {
    /* Marks jobs that the band's depths would refuse. */
    void (*mark_hidden)(const spn_batch *batch, spn_job *jobs, const spn_job *end);
};

/* hard.c: draws a face that one affine plane cannot serve, and returns the rows that it covers. */
spn_rows spn_draw_hard_face(spn_batch *batch, unsigned face);

#endif
