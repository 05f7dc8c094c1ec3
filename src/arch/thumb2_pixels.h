/* One pixel of each row loop on Cortex-M3 and up. thumb2_rows.h says what the registers hold. */
#ifndef SPN_ARCH_THUMB2_PIXELS_H
#define SPN_ARCH_THUMB2_PIXELS_H

#ifdef __ARM_FEATURE_DSP
#define SPN_ROWS_JOIN "pkhbt r1, r7, r1, lsl #16\n"
#else
#define SPN_ROWS_JOIN "uxth r2, r7; orr r1, r2, r1, lsl #16\n"
#endif

/* clang-format off */

/* Leaves the texel's index in r1; or, for 4 bits, its value. */
#define SPN_ROWS_TEXEL                                                                             \
    "    lsr r1, r7, r11\n"                                                                        \
    SPN_ROWS_JOIN                                                                                  \
    "    lsr r1, r1, r12\n"                                                                        \
    "    .if .Lbits == 4\n"                                                                        \
    "    lsrs r1, r1, #1\n"                      /* the half, into the carry */                    \
    "    ldrb r1, [r10, r1]\n"                                                                     \
    "    it cs\n"                                                                                  \
    "    lsrcs r1, r1, #4\n"                                                                       \
    "    and r1, r1, #15\n"                                                                        \
    "    .endif\n"

/* The coloured painter's word 2 is in lr, and the ramp's stride in r9. The word's steps and the
 * ramp are on the stack. */
#define SPN_ROWS_COLOURED_PIXEL                                                                    \
    SPN_ROWS_TEXEL                                                                                 \
    "    ldrb r1, [r10, r1]\n"                                                                     \
    "    ldrh r3, [r4, #.Lpixel]\n"                                                                \
    "    ldr r2, [sp, #.Lat_ramp]\n"                                                               \
    "    cmp r3, r0, lsr #16\n"                                                                    \
    "    bhs 1f\n"                                                                                 \
    "    add r1, r2, r1, lsl #1\n"                                                                 \
    "    ubfx r2, r0, #6, #6\n"                                                                    \
    "    mul r2, r9\n"                                                                             \
    "    sbfx r3, lr, #8, #8\n"                                                                    \
    "    usat r3, #6, r3\n"                                                                        \
    "    mul r3, r9\n"                                                                             \
    "    ldrh r2, [r1, r2]\n"                                                                      \
    "    ldrh r3, [r1, r3]\n"                                                                      \
    "    bfi r2, r3, #0, #5\n"                                                                     \
    "    usat r3, #6, lr, asr #24\n"                                                               \
    "    mul r3, r9\n"                                                                             \
    "    ldrh r3, [r1, r3]\n"                                                                      \
    "    bfi r3, r2, #0, #11\n"                                                                    \
    "    strh r3, [r5, #.Lpixel]\n"                                                                \
    "    lsrs r2, r0, #16\n"                                                                       \
    "    strh r2, [r4, #.Lpixel]\n"                                                                \
    "1:  ldr r2, [sp, #.Lat_across2]\n"                                                            \
    "    add lr, r2\n"                                                                             \
    "    add r0, r6\n"                                                                             \
    "    add r7, r8\n"

/* A load that follows another takes one cycle, so they go together, before the test. */
#define SPN_ROWS_PIXEL                                                                             \
    "    .if .Lcoloured\n"                                                                         \
    SPN_ROWS_COLOURED_PIXEL                                                                        \
    "    .else\n"                                                                                  \
    "    .if .Lbits\n"                                                                             \
    SPN_ROWS_TEXEL                                                                                 \
    "    .endif\n"                                                                                 \
    "    .if .Lsmooth\n"                                                                           \
    "    ubfx r2, r0, #6, #6\n"                                                                    \
    "    .endif\n"                                                                                 \
    "    .if .Lsmooth && .Lbits\n"                                                                 \
    "    mla r2, r2, lr, r9\n"                                                                     \
    "    .endif\n"                                                                                 \
    "    .if .Lbits == 8\n"                                                                        \
    "    ldrb r1, [r10, r1]\n"                                                                     \
    "    .endif\n"                                                                                 \
    "    .if .Ldepths\n"                                                                           \
    "    ldrh r3, [r4, #.Lpixel]\n"                                                                \
    "    .endif\n"                                                                                 \
    "    .if .Lsmooth && .Lbits\n"                                                                 \
    "    ldrh r1, [r2, r1, lsl #1]\n"                                                              \
    "    .elseif .Lbits\n"                                                                         \
    "    ldrh r1, [r9, r1, lsl #1]\n"                                                              \
    "    .elseif .Lsmooth\n"                                                                       \
    "    ldrh r1, [r9, r2, lsl #1]\n"                                                              \
    "    .endif\n"                                                                                 \
    "    .if .Ldepths\n"                                                                           \
    "    lsrs r2, r0, #16\n"                                                                       \
    "    cmp r2, r3\n"                                                                             \
    "    itt hi\n"                                                                                 \
    "    strhhi r2, [r4, #.Lpixel]\n"                                                              \
    "    .if .Lsmooth || .Lbits\n"                                                                 \
    "    strhhi r1, [r5, #.Lpixel]\n"                                                              \
    "    .else\n"                                                                                  \
    "    strhhi r7, [r5, #.Lpixel]\n"                                                              \
    "    .endif\n"                                                                                 \
    "    .if .Lbits || .Lpixel < 2 * .Lrun - 2\n"   /* else a row's first pixel sets it anew */    \
    "    add r0, r6\n"                                                                             \
    "    .endif\n"                                                                                 \
    "    .else\n"                                                                                  \
    "    strh r1, [r5, #.Lpixel]\n"                                                                \
    "    .endif\n"                                                                                 \
    "    .if .Lbits\n"                                                                             \
    "    add r7, r8\n"                                                                             \
    "    .endif\n"                                                                                 \
    "    .endif\n"

/* clang-format on */

#endif
