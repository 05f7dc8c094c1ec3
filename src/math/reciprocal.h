/* Division without a divider. Chips that have one use these too, so that all agree. */
#ifndef SPN_MATH_RECIPROCAL_H
#define SPN_MATH_RECIPROCAL_H

#include "wide.h"

/* 2^31 / i, rounded to nearest. Entry 0 is 0. */
#define SPN_RECIPROCALS 512
extern const uint32_t spn_reciprocals[SPN_RECIPROCALS + 1];

/* 2^54 / normalised, to 1 part in 2^17: more than 2^22, and at most 2^23. The top bit of
 * `normalised` is set. It never rises as its argument does. */
#define spn_reciprocal(normalised) spn_reciprocal_from(spn_reciprocals, normalised)

/* For a loop that keeps the table's address in a register. */
SPN_INLINE uint32_t spn_reciprocal_from(const uint32_t *table, uint32_t normalised)
{
    const uint32_t *entry = &table[normalised >> 23];
    SPN_SETTLE(entry); /* so that the two loads go side by side */
    const uint32_t between = (normalised << 9) >> 16;
    return entry[0] - (((entry[0] - entry[1]) * between) >> 16);
}

/* part / whole, to within 3 steps. `part` is at most `whole`, which is not 0. */
spn_q30 spn_ratio30(uint32_t part, uint32_t whole);

/* 1 / sqrt(x) in Q15, from 1 to 4 at steps of 1/16. */
extern const uint16_t spn_inverse_roots[49];

/* 1 / sqrt(square) to 1 part in 2,500, for a Q29 square from 1 to 4. */
SPN_INLINE int32_t spn_inverse_root15(uint32_t square)
{
    const uint16_t *entry = &spn_inverse_roots[(square >> 25) - 16];
    return entry[0] - (((entry[0] - entry[1]) * (int32_t)(square >> 9 & 0xffff)) >> 16);
}

/* The same, to the last few bits. */
spn_q30 spn_inverse_root30(uint32_t square);

/* Scales a vector to a length of 2^14, to 1 part in 2,000. Zero stays zero. */
void spn_unit14(int32_t vector[3]);

#endif
