/* The row loops for Cortex-M3 and up. rows.h has the plan.
 *
 *     r0 word 0, r6 its step     r4 depths, r5 colours: a run before the span's end
 *     r1-r3 scratch              r9 the ramp, or a flat face's row of it
 *     textured:   r7 word 1, r8 its step, r10 texels, r11 and r12 shifts. A shift reads one byte,
 *                 so they have the strides above it. lr is the ramp's stride, or if flat the span.
 *     untextured: r12 word 0 in the patch's column, r11 its step down, lr the last span
 *         smooth: r7 the span, r8 and r10 strides
 *         plain:  r1 the span, r8 and r9 what r4 and r5 would be in the patch's column, r10 the
 *                 colours' stride, r7 the paint with the depths' stride above it
 *
 * A span is known by its last byte. */
#ifndef SPN_ARCH_THUMB2_ROWS_H
#define SPN_ARCH_THUMB2_ROWS_H

#include "thumb2_pixels.h"

/* clang-format off */

#define SPN_ROWS_SAVE "push {r4-r11, lr}; sub sp, #.Lframe\n"
#define SPN_ROWS_RETURN "add sp, #.Lframe; pop {r4-r11, pc}\n"

#define SPN_ROWS_ENTER                                                                             \
    SPN_ROWS_SAVE                                                                                  \
    "    ldr r1, [r0, #.Lfirst]\n"                                                                 \
    "    .if .Lbits\n"                                                                             \
    "    ldr r4, [r0, #.Ldepth_stride]\n"                                                          \
    "    ldr r5, [r0, #.Lcolour_stride]\n"                                                         \
    "    ldr r6, [r0, #.Lv_shift]\n"                                                               \
    "    ldr r7, [r0, #.Lu_shift]\n"                                                               \
    "    add r6, r6, r4, lsl #8\n"                                                                 \
    "    add r7, r7, r5, lsl #8\n"                                                                 \
    "    str r6, [sp, #.Lat_v_shift]\n"                                                            \
    "    str r7, [sp, #.Lat_u_shift]\n"                                                            \
    "    .endif\n"                                                                                 \
    "    str r0, [sp, #.Lat_canvas]\n"                                                             \
    "    b 40f\n"

/* 20 steps down a row, and 21 goes from column r2 to the next span. 23 paints r3 pixels, by a table
 * of ways in that has every length, or else every one up to a limit that stands for the rest. */
#define SPN_ROWS_STEP                                                                              \
    "20: .if .Lbits\n"                                                                             \
    "    add r0, r1\n"                                                                             \
    "    add r4, r4, r11, lsr #8\n"                                                                \
    "    add r5, r5, r12, lsr #8\n"                                                                \
    "    .endif\n"                                                                                 \
    "    .if .Lbits && .Lsmooth\n"                                                                 \
    "    .if .Lcoloured\n"                                                                         \
    "    ldr r2, [sp, #.Lat_down2]\n"                                                              \
    "    add lr, r2\n"                                                                             \
    "    .endif\n"                                                                                 \
    "    ldr r1, [sp, #.Lat_down1]\n"                                                              \
    "    ldrsb r2, [r3], #8\n"                                                                     \
    "    add r7, r1\n"                                                                             \
    "21: str r3, [sp, #.Lat_span]\n"                                                               \
    "    ldrsb r1, [r3, #-4]\n"                                                                    \
    "    ldrsb r3, [r3]\n"                                                                         \
    "    .elseif .Lbits\n"                                                                         \
    "    add r7, r3\n"                                                                             \
    "    ldrsb r2, [lr]\n"                                                                         \
    "21: ldrsb r1, [lr, #4]\n"                                                                     \
    "    ldrsb r3, [lr, #8]!\n"                                                                    \
    "    .elseif .Lsmooth\n"                                                                       \
    "    add r12, r11\n"                                                                           \
    "    add r4, r8\n"                                                                             \
    "    add r5, r10\n"                                                                            \
    "    ldrsb r2, [r7]\n"                                                                         \
    "21: ldrsb r1, [r7, #4]\n"                                                                     \
    "    ldrsb r3, [r7, #8]!\n"                                                                    \
    "    mla r0, r1, r6, r12\n"                                                                    \
    "    subs r2, r3, r2\n"                                                                        \
    "    subs r3, r3, r1\n"                                                                        \
    "    .else\n"                                                                                  \
    "21: ldrsb r2, [r1, #4]\n"                                                                     \
    "    ldrsb r3, [r1, #8]!\n"                                                                    \
    "    mla r0, r2, r6, r12\n"                                                                    \
    "    add r4, r8, r3, lsl #1\n"                                                                 \
    "    add r5, r9, r3, lsl #1\n"                                                                 \
    "    subs r3, r3, r2\n"                                                                        \
    "    add r12, r11\n"                                                                           \
    "    add r8, r8, r7, lsr #16\n"                                                                \
    "    add r9, r10\n"                                                                            \
    "    .endif\n"                                                                                 \
    "    .if .Lbits\n"                                                                             \
    "    subs r2, r1, r2\n"                                                                        \
    "    subs r3, r3, r1\n"                                                                        \
    "    .if .Lcoloured\n"                                                                         \
    "    ldr r1, [sp, #.Lat_across2]\n"                                                            \
    "    mla lr, r2, r1, lr\n"                                                                     \
    "    .endif\n"                                                                                 \
    "    mla r7, r2, r8, r7\n"                                                                     \
    "    mla r0, r2, r6, r0\n"                                                                     \
    "    add r2, r3\n"                                                                             \
    "    .endif\n"                                                                                 \
    "    .if .Lbits || .Lsmooth\n"                                                                 \
    "    add r4, r4, r2, lsl #1\n"                                                                 \
    "    add r5, r5, r2, lsl #1\n"                                                                 \
    "    .endif\n"                                                                                 \
    "23: .if !.Levery_way\n"                                                                       \
    "    .set .Lways, 2 * .Lrun\n"                                                                 \
    "    usat r2, #.Lrun_log2 + 1, r3\n"                                                           \
    "    tbh [pc, r2, lsl #1]\n"                                                                   \
    "    .else\n"                                                                                  \
    "    .set .Lways, .Lnarrow + 1\n"                                                              \
    "    .if .Lway_bytes == 1\n"                                                                   \
    "    tbb [pc, r3]\n"                                                                           \
    "    .else\n"                                                                                  \
    "    tbh [pc, r3, lsl #1]\n"                                                                   \
    "    .endif\n"                                                                                 \
    "    .endif\n"                                                                                 \
    "80: spn_way 11f\n"                                                                            \
    "    .set .Lpixel, 1\n"                                                                        \
    "    .rept .Lrun\n"                                                                            \
    "    spn_way (10f + (.Lrun - .Lpixel) * ((11f - 10f + 2) / .Lrun))\n"                          \
    "    .set .Lpixel, .Lpixel + 1\n"                                                              \
    "    .endr\n"                                                                                  \
    "    .rept .Lways - .Lpixel\n"                                                                 \
    "    spn_way 30f\n"                                                                            \
    "    .endr\n"

/* 11 follows each run. 40 begins the patch at r1, and 41 once r7 has its spans and r3 is just
 * past it. */
#define SPN_ROWS_LOAD                                                                              \
    "11: .if .Lbits && .Lsmooth\n"                                                                 \
    "    ldr r3, [sp, #.Lat_span]\n"                                                               \
    "    ldr r2, [sp, #.Lat_last]\n"                                                               \
    "    ldr r1, [sp, #.Lat_down0]\n"                                                              \
    "    cmp r3, r2\n"                                                                             \
    "    .elseif .Lbits\n"                                                                         \
    "    ldr r2, [sp, #.Lat_last]\n"                                                               \
    "    ldr r1, [sp, #.Lat_down0]\n"                                                              \
    "    ldr r3, [sp, #.Lat_down1]\n"                                                              \
    "    cmp lr, r2\n"                                                                             \
    "    .elseif .Lsmooth\n"                                                                       \
    "    cmp r7, lr\n"                                                                             \
    "    .else\n"                                                                                  \
    "    cmp r1, lr\n"                                                                             \
    "    .endif\n"                                                                                 \
    "    blo 20b\n"                                                                                \
    "    bhi 31b\n"                                                                                \
    "    ldr r1, [sp, #.Lat_next]\n"                                                               \
    "    ldr r0, [sp, #.Lat_canvas]\n"                                                             \
    "40: ldr r2, [r0, #.Lend]\n"                                                                   \
    "    ldrb r3, [r1, #.Lflags]\n"                                                                \
    "    cmp r1, r2\n"                                                                             \
    "    beq 70f\n"                                                                                \
    "    lsrs r2, r3, #1\n"                                                                        \
    "    bcs 60f\n"                                                                                \
    "    add r2, r1, #.Lpatch_size\n"                                                              \
    "    str r2, [sp, #.Lat_next]\n"                                                               \
    "    bl spn_arm_scan\n"                                                                        \
    "    ldr r0, [sp, #.Lat_canvas]\n"                                                             \
    "    ldr r3, [sp, #.Lat_next]\n"                                                               \
    "    ldr r7, [r0, #.Lspans]\n"                                                                 \
    "41: ldrh r1, [r3, #.Ltop - .Lpatch_size]\n"                                                   \
    "    ldrh r2, [r3, #.Lcorners - .Lpatch_size]\n"                                               \
    "    ldrh lr, [r3, #.Lbottom - .Lpatch_size]\n"                                                \
    "    ldr r5, [r0, #.Lorigins]\n"                                                               \
    "    ldr r4, [r0, #.Lorigins + 4]\n"                                                           \
    "    ldr r10, [r0, #.Lcolour_stride]\n"                                                        \
    "    ldr r8, [r0, #.Ldepth_stride]\n"                                                          \
    "    ldr r11, [r3, #.Lplanes + 8 - .Lpatch_size]\n"                                            \
    "    .if .Lbits\n"                                                                             \
    "    ldr r12, [r3, #.Lplanes + 20 - .Lpatch_size]\n"                                           \
    "    .else\n"                                                                                  \
    "    ldr r12, [r3, #.Lplanes - .Lpatch_size]\n"                                                \
    "    ldr r6, [r3, #.Lplanes + 4 - .Lpatch_size]\n"                                             \
    "    .endif\n"                                                                                 \
    "    .if .Lbits || .Lsmooth\n"                                                                 \
    "    ldr r9, [r0, #.Lramp]\n"                                                                  \
    "    .else\n"                                                                                  \
    "    ldrh r0, [r3, #.Lface_paint - .Lpatch_size]\n"                                            \
    "    .endif\n"                                                                                 \
    "    .if .Lbits && !.Lsmooth\n"                                                                \
    "    ldr r6, [r3, #.Lface_paint - .Lpatch_size]\n"                                             \
    "    add r9, r6\n"                                                                             \
    "    .endif\n"                                                                                 \
    "    mla r5, r1, r10, r5\n"                                                                    \
    "    mla r4, r1, r8, r4\n"                                                                     \
    "    lsrs r2, r2, #5\n"                                                                        \
    "    .if .Lrun != 16\n"                                                                        \
    "    subs r2, #.Lrun - 16\n"                 /* the origins allow for a run of 16 */           \
    "    .endif\n"                                                                                 \
    "    sub lr, lr, r1\n"                                                                         \
    "    .if .Lbits || .Lsmooth\n"                                                                 \
    "    add r4, r4, r2, lsl #1\n"                                                                 \
    "    add r5, r5, r2, lsl #1\n"                                                                 \
    "    movs r2, #0\n"                                                                            \
    "    .endif\n"                                                                                 \
    "    .if .Lbits\n"                                                                             \
    "    subs r1, r7, #1\n"                                                                        \
    "    add lr, r1, lr, lsl #3\n"                                                                 \
    "    str lr, [sp, #.Lat_last]\n"                                                               \
    "    str r11, [sp, #.Lat_down0]\n"                                                             \
    "    str r12, [sp, #.Lat_down1]\n"                                                             \
    "    .if .Lcoloured\n"                                                                         \
    "    ldr r6, [r3, #.Lplanes + 28 - .Lpatch_size]\n"                                            \
    "    ldr r7, [r3, #.Lplanes + 32 - .Lpatch_size]\n"                                            \
    "    ldr lr, [r3, #.Lplanes + 24 - .Lpatch_size]\n"                                            \
    "    str r6, [sp, #.Lat_across2]\n"                                                            \
    "    str r7, [sp, #.Lat_down2]\n"                                                              \
    "    str r9, [sp, #.Lat_ramp]\n"                                                               \
    "    ldr r9, [r0, #.Lramp_stride]\n"                                                           \
    "    .elseif .Lsmooth\n"                                                                       \
    "    ldr lr, [r0, #.Lramp_stride]\n"                                                           \
    "    .else\n"                                                                                  \
    "    mov lr, r1\n"                                                                             \
    "    .endif\n"                                                                                 \
    "    ldr r10, [r0, #.Ltexels]\n"                                                               \
    "    ldr r11, [sp, #.Lat_v_shift]\n"                                                           \
    "    ldr r12, [sp, #.Lat_u_shift]\n"                                                           \
    "    ldr r7, [r3, #.Lplanes + 12 - .Lpatch_size]\n"                                            \
    "    ldr r8, [r3, #.Lplanes + 16 - .Lpatch_size]\n"                                            \
    "    ldr r0, [r3, #.Lplanes - .Lpatch_size]\n"                                                 \
    "    ldr r6, [r3, #.Lplanes + 4 - .Lpatch_size]\n"                                             \
    "    .if .Lsmooth\n"                                                                           \
    "    add r3, r1, #8\n"                                                                         \
    "    .endif\n"                                                                                 \
    "    .elseif .Lsmooth\n"                                                                       \
    "    subs r7, #1\n"                                                                            \
    "    add lr, r7, lr, lsl #3\n"                                                                 \
    "    .else\n"                                                                                  \
    "    subs r1, r7, #1\n"                                                                        \
    "    add lr, r1, lr, lsl #3\n"                                                                 \
    "    add r7, r0, r8, lsl #16\n"                                                                \
    "    add r8, r4, r2, lsl #1\n"                                                                 \
    "    add r9, r5, r2, lsl #1\n"                                                                 \
    "    .endif\n"                                                                                 \
    "    b 21b\n"                                                                                  \
    "60: ldrh r2, [r1, #.Lbottom]\n"             /* a block brings its spans */                    \
    "    ldrh r4, [r1, #.Ltop]\n"                                                                  \
    "    add r3, r1, #.Lpatch_size\n"                                                              \
    "    sub r7, r3, #8\n"                                                                         \
    "    subs r2, r2, r4\n"                                                                        \
    "    add r2, r7, r2, lsl #3\n"                                                                 \
    "    str r2, [sp, #.Lat_next]\n"                                                               \
    "    b 41b\n"                                                                                  \
    "70:\n"                                                                                        \
    SPN_ROWS_RETURN

/* 30 cuts a long span into a first piece and some whole runs. It adds their count to the top byte
 * of the span's address, which sends each piece on to 31 until they are used up. */
#define SPN_ROWS_LONG                                                                              \
    "30: subs r2, r3, #1\n"                                                                        \
    "    bic r2, #.Lrun - 1\n"                                                                     \
    "    subs r3, r3, r2\n"                                                                        \
    "    sub r4, r4, r2, lsl #1\n"                                                                 \
    "    sub r5, r5, r2, lsl #1\n"                                                                 \
    "    .if .Lbits && .Lsmooth\n"                                                                 \
    "    ldr r1, [sp, #.Lat_span]\n"                                                               \
    "    add r1, r1, r2, lsl #24 - .Lrun_log2\n"                                                   \
    "    str r1, [sp, #.Lat_span]\n"                                                               \
    "    .elseif .Lbits\n"                                                                         \
    "    add lr, lr, r2, lsl #24 - .Lrun_log2\n"                                                   \
    "    .elseif .Lsmooth\n"                                                                       \
    "    add r7, r7, r2, lsl #24 - .Lrun_log2\n"                                                   \
    "    .else\n"                                                                                  \
    "    add r1, r1, r2, lsl #24 - .Lrun_log2\n"                                                   \
    "    .endif\n"                                                                                 \
    "    b 23b\n"                                                                                  \
    "31: adds r4, #2 * .Lrun\n"                                                                    \
    "    adds r5, #2 * .Lrun\n"                                                                    \
    "    .if .Lbits && .Lsmooth\n"                                                                 \
    "    sub r3, #1 << 24\n"                                                                       \
    "    str r3, [sp, #.Lat_span]\n"                                                               \
    "    .elseif .Lbits\n"                                                                         \
    "    sub lr, #1 << 24\n"                                                                       \
    "    .elseif .Lsmooth\n"                                                                       \
    "    sub r7, #1 << 24\n"                                                                       \
    "    add r0, r6\n"                                                                             \
    "    .else\n"                                                                                  \
    "    sub r1, #1 << 24\n"                                                                       \
    "    add r0, r6\n"                                                                             \
    "    .endif\n"

/* The longer a pixel's code, the shorter its run. Only the commonest loops have every way in. The
 * coloured loop's places on the stack are ones that only Thumb-1 uses otherwise. */
#define SPN_ROWS_CODE                                                                              \
    "    .set .Lat_ramp, 12; .set .Lat_across2, 32; .set .Lat_down2, 36\n"                         \
    "    .if .Lcoloured\n"                                                                         \
    "    .set .Lrun_log2, 2; .set .Levery_way, 0\n"                                                \
    "    .elseif .Lbits\n"                                                                         \
    "    .set .Lrun_log2, 4; .set .Levery_way, .Lsmooth && .Lbits == 8\n"                          \
    "    .else\n"                                                                                  \
    "    .set .Lrun_log2, 5 - .Lsmooth; .set .Levery_way, 1\n"                                     \
    "    .endif\n"                                                                                 \
    "    .set .Lway_bytes, 2 - (.Lsmooth && !.Lbits)\n"                                            \
    "    .macro spn_way to:vararg\n"                                                               \
    "    .if .Lway_bytes == 1\n"                                                                   \
    "    .byte (\\to - 80b) / 2\n"                                                                 \
    "    .else\n"                                                                                  \
    "    .hword (\\to - 80b) / 2\n"                                                                \
    "    .endif\n"                                                                                 \
    "    .endm\n"                                                                                  \
    "    .set .Lrun, 1 << .Lrun_log2\n"                                                            \
    SPN_ROWS_ENTER                                                                                 \
    SPN_ROWS_STEP                                                                                  \
    SPN_ROWS_LONG                                                                                  \
    SPN_ROWS_RUN                                                                                   \
    SPN_ROWS_LOAD                                                                                  \
    "    .purgem spn_way\n"

/* clang-format on */

#endif
