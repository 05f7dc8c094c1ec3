/* Defines SPN_FILL(name, smooth, texel_bits, depths) on a CPU that has its own row loops, and
 * perhaps SPN_COLOURED_FILL(name). Their twins are in shade/fast.h.
 *
 * They share one plan. A run of pixels is straight code, and a span jumps in as far from its end as
 * it is long. Where registers are short, pointers and words move from the end of one span to the
 * start of the next, so a row needs none of its own. */
#ifndef SPN_ARCH_ROWS_H
#define SPN_ARCH_ROWS_H

#include "../raster/canvas.h"

#if defined(__GNUC__) && __ARM_ARCH_PROFILE == 'M' && !defined(__ARM_BIG_ENDIAN)

#ifdef __thumb2__
#include "thumb2_edges.h"
#include "thumb2_rows.h"
#else
#include "thumb1_edges.h"
#include "thumb1_rows.h"
#endif

/* clang-format off */
#define SPN_ROWS_RUN                                                                               \
    "10: .set .Lpixel, 0\n"                                                                        \
    "    .rept .Lrun\n"                                                                            \
    SPN_ROWS_PIXEL                                                                                 \
    "    .set .Lpixel, .Lpixel + 2\n"                                                              \
    "    .endr\n"
/* clang-format on */

/* Offsets in spn_canvas and spn_patch, and places on the stack. */
#define SPN_ROWS_NAMES                                                                             \
    ".syntax unified\n"                                                                            \
    ".set .Lcolour_stride, 8; .set .Ldepth_stride, 12\n"                                           \
    ".set .Lfirst, 16; .set .Lend, 20; .set .Lramp, 36; .set .Ltexels, 40; .set .Lv_shift, 44\n"   \
    ".set .Lu_shift, 48; .set .Lramp_stride, 52; .set .Lspans, 56\n"                               \
    ".set .Lorigins, 80; .set .Lnarrow, 97\n"                                                      \
    ".set .Ltop, 0; .set .Lbottom, 2; .set .Lflags, 4; .set .Lface_paint, 8\n"                     \
    ".set .Lcorners, 12; .set .Lplanes, 28\n"                                                      \
    ".set .Lpatch_size, 48 + 12 * (!!.Lbits + .Lcoloured)\n"                                       \
    ".set .Lat_canvas, 0; .set .Lat_patch, 4; .set .Lat_next, 8; .set .Lat_rest, 12\n"             \
    ".set .Lat_span, 16; .set .Lat_last, 20; .set .Lat_down0, 24\n"                                \
    ".set .Lat_down1, 28; .set .Lat_depth_stride, 32; .set .Lat_colour_stride, 36\n"               \
    ".set .Lat_v_shift, 40; .set .Lat_u_shift, 44; .set .Lframe, 52\n"
_Static_assert(offsetof(spn_canvas, queue.end) == 20 && offsetof(spn_canvas, brush.ramp) == 36 &&
                   offsetof(spn_canvas, origins) == 80 && sizeof(spn_patch) == 28 &&
                   SPN_NARROW_SPAN == 97,
               "the row loops know these numbers");

#define SPN_FILL(name, smooth, texel_bits, depths) SPN_ROWS(name, smooth, texel_bits, depths, 0)
#ifdef __thumb2__
#define SPN_COLOURED_FILL(name) SPN_ROWS(name, 1, 8, 1, 1)
#endif

#define SPN_ROWS(name, smooth, texel_bits, depths, coloured)                                       \
    __attribute__((naked)) static void name(__attribute__((unused)) const spn_canvas *canvas)      \
    {                                                                                              \
        __asm__(".set .Lsmooth, " #smooth "; .set .Lbits, " #texel_bits                            \
                "; .set .Ldepths, " #depths "; .set .Lcoloured, " #coloured                        \
                "\n" SPN_ROWS_NAMES SPN_ROWS_CODE);                                                \
    }

#endif

#endif
