/* Picks this CPU's way to do each operation of portable.h. Every way gives the same bits. */
#ifndef SPN_ARCH_H
#define SPN_ARCH_H

/* On an in-order core with a dozen registers, GCC's first scheduling pass gains nothing: it hoists
 * loads until their values spill. Reordering sums, and saving registers around calls, do the same.
 * On Thumb-2, hoisting constants out of loops and copying blocks cost more flash than they gain.
 * Most of the library runs a few times a frame, and is better small than fast, so it also
 * goes without the passes that grow code even at -Os. A file with loops over vertices, faces or
 * pixels defines SPN_HOT before anything else. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__thumb__) && defined(__OPTIMIZE__)
#ifndef SPN_HOT
#pragma GCC optimize("Os", "no-move-loop-invariants", "no-schedule-insns2", "no-thread-jumps")
#else
#pragma GCC optimize("no-schedule-insns", "no-tree-reassoc")
#ifdef __thumb2__
#pragma GCC optimize("no-move-loop-invariants", "reorder-blocks-algorithm=simple")
#endif
#endif
#pragma GCC optimize("no-caller-saves")
#ifndef __thumb2__
#pragma GCC optimize("no-ipa-ra") /* as in SPN_OPTIMISED */
#endif
#endif

#include "portable.h"

#if defined(__GNUC__) && defined(__arm__)
#include "arm.h"
#endif

#if defined(__GNUC__) && (defined(__ARM_FEATURE_CLZ) || defined(__x86_64__) ||                     \
                          defined(__XTENSA__) || defined(__riscv_zbb))
#define spn_leading_zeros __builtin_clz
#else
#define spn_leading_zeros spn_portable_leading_zeros
#endif

#ifndef spn_mul64
#define SPN_MUL64_IS_SLOW 0
#define spn_mul64 spn_portable_mul64
#endif
#ifndef spn_texel_place
#define spn_texel_place spn_portable_texel_place
#endif
#ifndef spn_mul_high16
#define spn_mul_high16 spn_portable_mul_high16
#endif
#ifndef spn_clear_low
#define spn_clear_low spn_portable_clear_low
#endif
#ifndef spn_high_halves
#define spn_high_halves spn_portable_high_halves
#endif
#ifndef spn_step_exactly
#define spn_step_exactly spn_portable_step_exactly
#endif
#ifndef spn_mean_halves
#define spn_mean_halves spn_portable_mean_halves
#define spn_extremes_of spn_portable_extremes_of
#define SPN_EXTREMES_ARE_SLOW 1
#endif
#ifndef spn_mul_high32
#define spn_mul_high32 spn_portable_mul_high32
#endif
#ifndef spn_pair
#define spn_pair spn_portable_pair
#define spn_pair_at spn_portable_pair_at
#define spn_pair_sub spn_portable_pair_sub
#define spn_pair_between spn_portable_pair_between
#define spn_pair_min spn_portable_pair_min
#define spn_pair_max spn_portable_pair_max
#define spn_pair_cross spn_portable_pair_cross
#define spn_pair_square spn_portable_pair_square
#define spn_pair_x spn_portable_pair_x
#define spn_pair_y spn_portable_pair_y
#define spn_pair_x_times spn_portable_pair_x_times
#define spn_pair_y_times spn_portable_pair_y_times
#define spn_triple spn_portable_triple
#define spn_triple_of spn_portable_triple_of
#define spn_triple_next spn_portable_triple_next
#define spn_triple_dot spn_portable_triple_dot
#define spn_triples spn_portable_triples
#define spn_triples_of spn_portable_triples_of
#define spn_triples_dot spn_portable_triples_dot
#endif
#ifndef spn_swap_words
#define spn_swap_words spn_portable_swap_words
#endif
#ifndef spn_fill_words
#define spn_fill_words spn_portable_fill_words
#endif

#endif
