/* 32-bit Arm. Each function equals its twin in portable.h. */
#ifndef SPN_ARCH_ARM_H
#define SPN_ARCH_ARM_H

#include "portable.h"

#if defined(__thumb__) && !defined(__thumb2__)
/* Only the low registers can compute. */
#undef SPN_SETTLE
#define SPN_SETTLE(value) __asm__ volatile("" : "+l"(value))

/* Thumb-1 has no long multiply, and the compiler's helper multiplies 64 bits by 64. */
#define SPN_MUL64_IS_SLOW 1
#define spn_mul64 spn_arm_mul64
static inline int64_t spn_arm_mul64(int32_t a, int32_t b)
{
    const int32_t a_low = a & 0xffff, a_high = a >> 16, b_low = b & 0xffff, b_high = b >> 16;
    const uint32_t low = (uint32_t)a_low * (uint32_t)b_low;
    const int32_t first = a_high * b_low + (int32_t)(low >> 16);
    const int32_t second = a_low * b_high + (first & 0xffff);
    const int32_t high = a_high * b_high + (first >> 16) + (second >> 16);
    return (int64_t)((uint64_t)(uint32_t)high << 32 | ((uint32_t)a * (uint32_t)b));
}
#endif

#ifdef __thumb2__
/* The addition's carry goes straight into the number. */
#define spn_step_exactly spn_arm_step_exactly
SPN_INLINE void spn_arm_step_exactly(int32_t *number, int32_t *excess, int32_t whole, int32_t part,
                                     int32_t parts)
{
    __asm__("adds %1, %1, %3; it cs; subcs %1, %4; adc %0, %0, %2"
            : "+&r"(*number), "+&l"(*excess)
            : "r"(whole), "l"(part), "r"(parts)
            : "cc");
}

/* GCC takes two instructions. */
#define spn_clear_low(value, bits)                                                                 \
    __extension__({                                                                                \
        uint32_t cleared = (value);                                                                \
        __asm__("bfc %0, #0, #" #bits : "+r"(cleared));                                            \
        cleared;                                                                                   \
    })
#endif

#ifdef __ARM_FEATURE_DSP
#define spn_mul_high16 spn_arm_mul_high16
SPN_INLINE int32_t spn_arm_mul_high16(int32_t a, int32_t b)
{
    int32_t product;
    __asm__("smulwb %0, %1, %2" : "=r"(product) : "r"(a), "r"(b));
    return product;
}
#endif

#if defined(__ARM_FEATURE_SIMD32) && !defined(__ARM_BIG_ENDIAN)
#include <arm_acle.h>

/* Unlike C, the CPU can shift by 32. */
#define spn_texel_place spn_arm_texel_place
SPN_INLINE uint32_t spn_arm_texel_place(uint32_t uv, uint32_t v_shift, uint32_t u_shift)
{
    uint32_t joined;
    __asm__("lsr %0, %1, %2; pkhbt %0, %1, %0, lsl #16" : "=&r"(joined) : "r"(uv), "r"(v_shift));
    return joined >> u_shift;
}

#define spn_mul_high32 spn_arm_mul_high32
SPN_INLINE int32_t spn_arm_mul_high32(int32_t a, uint32_t b)
{
    int32_t product;
    __asm__("smmul %0, %1, %2" : "=r"(product) : "r"(a), "r"(b));
    return product;
}

#define spn_high_halves spn_arm_high_halves
SPN_INLINE uint32_t spn_arm_high_halves(uint32_t low, uint32_t high)
{
    uint32_t both;
    __asm__("pkhtb %0, %1, %2, asr #16" : "=r"(both) : "r"(high), "r"(low));
    return both;
}

#define spn_mean_halves __uhadd16

/* A subtraction's flags choose each half. */
#define SPN_EXTREMES_ARE_SLOW 0
#define spn_extremes_of spn_arm_extremes_of
SPN_INLINE spn_extremes spn_arm_extremes_of(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    uint32_t spare;
    __asm__("usub16 %4, %0, %1; sel %4, %1, %0; sel %1, %0, %1\n"
            "usub16 %0, %2, %3; sel %0, %3, %2; sel %3, %2, %3\n"
            "usub16 %2, %0, %4; sel %0, %4, %0\n"
            "usub16 %2, %1, %3; sel %1, %1, %3"
            : "+r"(a), "+r"(b), "+r"(c), "+r"(d), "=&r"(spare));
    return (spn_extremes){{(uint16_t)a, (uint16_t)b}, {(int32_t)(a >> 16), (int32_t)(b >> 16)}};
}

#define spn_pair int16x2_t
#define spn_pair_at(halves) ((int16x2_t) * (const spn_word *)(const void *)(halves))
#define spn_pair_sub spn_arm_pair_sub
#define spn_pair_between(from, to) spn_arm_pair_sub((int16x2_t)(to), (int16x2_t)(from))
#define spn_pair_min(a, b) spn_arm_pair_choose(a, b, false)
#define spn_pair_max(a, b) spn_arm_pair_choose(a, b, true)
#define spn_pair_cross __smusdx
#define spn_pair_square(pair, sum) __smlad(pair, pair, sum)
#define spn_pair_x(pair) ((int16_t)(pair))
#define spn_pair_y(pair) ((pair) >> 16)
#define spn_pair_x_times(pair, factor, up)                                                         \
    spn_arm_mul_high16((int32_t)((uint32_t)(factor) << (up)), pair)
#define spn_pair_y_times spn_arm_pair_y_times

/* The compiler's own intrinsic is never moved or dropped, because it also sets flags. */
SPN_INLINE int16x2_t spn_arm_pair_sub(int16x2_t a, int16x2_t b)
{
    int16x2_t difference;
    __asm__("ssub16 %0, %1, %2" : "=r"(difference) : "r"(a), "r"(b));
    return difference;
}

SPN_INLINE int16x2_t spn_arm_pair_choose(int16x2_t a, int16x2_t b, bool larger)
{
    int16x2_t spare;
    if (larger)
        __asm__("usub16 %1, %0, %2; sel %0, %0, %2" : "+r"(a), "=&r"(spare) : "r"(b));
    else
        __asm__("usub16 %1, %0, %2; sel %0, %2, %0" : "+r"(a), "=&r"(spare) : "r"(b));
    return a;
}

/* Shifting the factor instead serves several products. */
SPN_INLINE int32_t spn_arm_pair_y_times(int16x2_t pair, int32_t factor, int up)
{
    int32_t product;
    __asm__("smulwt %0, %1, %2" : "=r"(product) : "r"((uint32_t)factor << up), "r"(pair));
    return product;
}

#define spn_triple spn_arm_triple
typedef struct {
    int16x2_t xy;
    int32_t z;
} spn_arm_triple;

SPN_INLINE int16x2_t spn_arm_join(int32_t low, int32_t high)
{
    return (int16x2_t)((uint32_t)high << 16 | (uint16_t)low);
}

#define spn_triple_of(v) ((spn_arm_triple){spn_arm_join((v)[0], (v)[1]), (v)[2]})

#define spn_triple_next spn_arm_triple_next
SPN_INLINE spn_arm_triple spn_arm_triple_next(const uint16_t **halves)
{
    typedef int16x2_t __attribute__((aligned(2), may_alias)) unaligned;
    *halves += 3;
    SPN_SETTLE(*halves); /* or GCC keeps its old value too */
    int32_t z = (*halves)[-1], xy = *(const unaligned *)(*halves - 3);
    __asm__("" : "+r"(xy), "+r"(z)); /* loads are quicker side by side */
    return (spn_arm_triple){xy, z};
}

#define spn_triple_dot spn_arm_triple_dot
SPN_INLINE int32_t spn_arm_triple_dot(spn_arm_triple a, spn_arm_triple b, int32_t sum)
{
    return __smlad(a.xy, b.xy, (int32_t)((uint32_t)sum + (uint32_t)(a.z * b.z)));
}

#define spn_triples spn_arm_triples
typedef struct {
    int16x2_t first_xy, second_xy, zs;
} spn_arm_triples;

#define spn_triples_of(a, b)                                                                       \
    ((spn_arm_triples){spn_arm_join((a)[0], (a)[1]), spn_arm_join((b)[0], (b)[1]),                 \
                       spn_arm_join((a)[2], (b)[2])})

#define spn_triples_dot spn_arm_triples_dot
SPN_INLINE int32_t spn_arm_triples_dot(spn_arm_triples a, int which, spn_arm_triple b, int32_t sum)
{
    if (which)
        __asm__("smlatb %0, %1, %2, %3" : "=r"(sum) : "r"(a.zs), "r"(b.z), "r"(sum));
    else
        __asm__("smlabb %0, %1, %2, %3" : "=r"(sum) : "r"(a.zs), "r"(b.z), "r"(sum));
    return __smlad(which ? a.second_xy : a.first_xy, b.xy, sum);
}
#endif

#if __ARM_ARCH >= 6
#define spn_swap_words spn_arm_swap_words
void spn_arm_swap_words(spn_word *words, size_t count);
#endif

#define spn_fill_words spn_arm_fill_words
void spn_arm_fill_words(spn_word *words, uint32_t value, size_t count);

#endif
