/* A quad of plain colour whose triangles have their own normals. From most sides they are lit
 * nearly alike, and it is painted in one piece. */
#ifndef SPN_SHADE_FACETS_H
#define SPN_SHADE_FACETS_H

#include "batch.h"

/* Shades this close may both be shown as their mean. Each is then off by less than a step of red.
 */
#define SPN_UNSEEN_CREASE 112

/* Makes a finished patch one for each triangle, unless the second has the same paint. Returns the
 * end of the queue. */
spn_patch *spn_crease(spn_patch *patch, const spn_batch *batch, uint32_t second_paint);

/* The same for a patch that lacks its paints, under any lights. */
spn_patch *spn_paint_facets(spn_patch *patch, spn_batch *batch, unsigned face);

#endif
