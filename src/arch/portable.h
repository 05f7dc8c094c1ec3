/* The definition of every operation that some CPU can do faster. */
#ifndef SPN_ARCH_PORTABLE_H
#define SPN_ARCH_PORTABLE_H

#include <spanlet/compiler.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t SPN_MAY_ALIAS spn_word;

#if defined(__GNUC__) && defined(__thumb2__)
/* Has four values loaded here, side by side, which saves a cycle on each but the first. */
#define SPN_TOGETHER(a, b, c, d) __asm__ volatile("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d))
/* The same for six, which may be used again. */
#define SPN_LOADED(a, b, c, d, e, f)                                                               \
    __asm__ volatile("" ::"r"(a), "r"(b), "r"(c), "r"(d), "r"(e), "r"(f))
/* Has a sum worked out here, by an instruction that multiplies and adds. */
#define SPN_ACCUMULATED(sum) SPN_SETTLE(sum)
#else
#define SPN_TOGETHER(a, b, c, d) (void)0
#define SPN_LOADED(a, b, c, d, e, f) (void)0
#define SPN_ACCUMULATED(sum) (void)0
#endif

/* `value` is not 0. */
SPN_INLINE int spn_portable_leading_zeros(uint32_t value)
{
    extern const uint8_t spn_byte_leading_zeros[256];
    if (value >> 24)
        return spn_byte_leading_zeros[value >> 24];
    if (value >> 16)
        return spn_byte_leading_zeros[value >> 16] + 8;
    if (value >> 8)
        return spn_byte_leading_zeros[value >> 8] + 16;
    return spn_byte_leading_zeros[value] + 24;
}

SPN_INLINE int64_t spn_portable_mul64(int32_t a, int32_t b)
{
    return (int64_t)a * b;
}

/* (a * b) >> 16, for a b of 16 bits. */
SPN_INLINE int32_t spn_portable_mul_high16(int32_t a, int32_t b)
{
    return (a >> 16) * b + (((a & 0xffff) * b) >> 16);
}

/* (a * b) >> 32, for an `a` whose low 19 bits are 0 and a `b` below 2^31. */
SPN_INLINE int32_t spn_portable_mul_high32(int32_t a, uint32_t b)
{
    return (a >> 19) * (int32_t)(b >> 13) + (((a >> 19) * (int32_t)(b & 0x1fff)) >> 13);
}

/* `value` without its low `bits` bits, which is a constant from 1 to 31. */
#define spn_portable_clear_low(value, bits) ((uint32_t)(value) >> (bits) << (bits))

/* The high half of `low`, below that of `high`. */
SPN_INLINE uint32_t spn_portable_high_halves(uint32_t low, uint32_t high)
{
    return low >> 16 | spn_portable_clear_low(high, 16);
}

/* The mean of the low halves below that of the high halves, each rounded down. */
SPN_INLINE uint32_t spn_portable_mean_halves(uint32_t a, uint32_t b)
{
    return (a & b) + ((a ^ b) >> 1 & ~0x8000u);
}

/* The least and the most of four words' halves. */
typedef struct {
    struct {
        int32_t least, most;
    } low, high;
} spn_extremes;

SPN_INLINE uint32_t spn_portable_least(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    a = a < b ? a : b;
    a = a < c ? a : c;
    return a < d ? a : d;
}

SPN_INLINE uint32_t spn_portable_most(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    a = a > b ? a : b;
    a = a > c ? a : c;
    return a > d ? a : d;
}

/* Words sort as their high halves do. */
SPN_INLINE spn_extremes spn_portable_extremes_of(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    return (spn_extremes){{(int32_t)(spn_portable_least(a << 16, b << 16, c << 16, d << 16) >> 16),
                           (int32_t)(spn_portable_most(a << 16, b << 16, c << 16, d << 16) >> 16)},
                          {(int32_t)(spn_portable_least(a, b, c, d) >> 16),
                           (int32_t)(spn_portable_most(a, b, c, d) >> 16)}};
}

/* Adds whole + part / parts to a number whose fraction is 1 + excess / parts. */
SPN_INLINE void spn_portable_step_exactly(int32_t *number, int32_t *excess, int32_t whole,
                                          int32_t part, int32_t parts)
{
    *number += whole;
    *excess += part;
    if (*excess >= 0) {
        *excess -= parts;
        ++*number;
    }
}

/* Where a texel is, from `uv`, which has v above u, each as a 16-bit fraction. The shifts are 32
 * less the log2 of the texture's height, and 16 less that of its width. */
SPN_INLINE uint32_t spn_portable_texel_place(uint32_t uv, uint32_t v_shift, uint32_t u_shift)
{
    return ((uv >> 16 >> (v_shift - 16)) << 16 | (uv & 0xffff)) >> u_shift;
}

/* A vector of two 16-bit numbers, which some CPUs keep in one register. */
typedef struct {
    int32_t x, y;
} spn_portable_pair;

/* `halves` is aligned to 4 bytes. The differences of two pairs must fit 16 bits. */
SPN_INLINE spn_portable_pair spn_portable_pair_at(const uint16_t *halves)
{
    return (spn_portable_pair){halves[0], halves[1]};
}

SPN_INLINE spn_portable_pair spn_portable_pair_sub(spn_portable_pair a, spn_portable_pair b)
{
    return (spn_portable_pair){a.x - b.x, a.y - b.y};
}

/* The same, from two words that each hold y << 16 | x. */
SPN_INLINE spn_portable_pair spn_portable_pair_between(uint32_t from, uint32_t to)
{
    return (spn_portable_pair){(int16_t)(to - from), (int32_t)(to >> 16) - (int32_t)(from >> 16)};
}

/* Of each number, taken as unsigned. */
SPN_INLINE spn_portable_pair spn_portable_pair_min(spn_portable_pair a, spn_portable_pair b)
{
    return (spn_portable_pair){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y};
}

SPN_INLINE spn_portable_pair spn_portable_pair_max(spn_portable_pair a, spn_portable_pair b)
{
    return (spn_portable_pair){a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y};
}

SPN_INLINE int32_t spn_portable_pair_cross(spn_portable_pair a, spn_portable_pair b)
{
    return a.x * b.y - a.y * b.x;
}

/* sum + |pair|^2. */
SPN_INLINE int32_t spn_portable_pair_square(spn_portable_pair pair, int32_t sum)
{
    return sum + pair.x * pair.x + pair.y * pair.y;
}

#define spn_portable_pair_x(pair) ((pair).x)
#define spn_portable_pair_y(pair) ((pair).y)

/* Times factor * 2^(up - 16), rounded down. The factor is below 2^15 in size, and `up` at most 16.
 */
#define spn_portable_pair_x_times(pair, factor, up) ((pair).x * (factor) >> (16 - (up)))
#define spn_portable_pair_y_times(pair, factor, up) ((pair).y * (factor) >> (16 - (up)))

/* A vector of three 16-bit numbers. */
typedef struct {
    int32_t x, y, z;
} spn_portable_triple;

SPN_INLINE spn_portable_triple spn_portable_triple_of(const int32_t v[3])
{
    return (spn_portable_triple){v[0], v[1], v[2]};
}

/* Takes three numbers, each below 2^15, and moves past them. */
SPN_INLINE spn_portable_triple spn_portable_triple_next(const uint16_t **halves)
{
    spn_portable_triple triple = {(*halves)[0], (*halves)[1], (*halves)[2]};
    SPN_TOGETHER(triple.x, triple.y, triple.z, *halves);
    *halves += 3;
    return triple;
}

/* sum + dot(a, b), modulo 2^32. */
SPN_INLINE int32_t spn_portable_triple_dot(spn_portable_triple a, spn_portable_triple b,
                                           int32_t sum)
{
    uint32_t total = (uint32_t)sum + (uint32_t)(a.x * b.x);
    SPN_ACCUMULATED(total);
    return (int32_t)(total + (uint32_t)(a.y * b.y) + (uint32_t)(a.z * b.z));
}

/* Two of them, which some CPUs keep in three registers. `which` is a constant, 0 or 1. */
typedef struct {
    spn_portable_triple of[2];
} spn_portable_triples;

#define spn_portable_triples_of(a, b)                                                              \
    ((spn_portable_triples){{spn_portable_triple_of(a), spn_portable_triple_of(b)}})
#define spn_portable_triples_dot(a, which, b, sum) spn_portable_triple_dot((a).of[which], b, sum)

/* Swaps the two bytes of each half of each word. */
SPN_INLINE void spn_portable_swap_words(spn_word *words, size_t count)
{
    for (; count; count--, words++)
        *words = (*words >> 8 & 0x00ff00ff) | (*words & 0x00ff00ff) << 8;
}

SPN_INLINE void spn_portable_fill_words(spn_word *words, uint32_t value, size_t count)
{
    while (count--)
        *words++ = value;
}

#endif
