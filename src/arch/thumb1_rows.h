/* The row loops for Cortex-M0, M0+ and M23. rows.h has the plan.
 *
 *     r0 word 0, r8 its step     r4 depths, r5 colours: 16 pixels before the span's end
 *     r1, r2 scratch             lr the next span
 *     textured:   r3 word 1, r9 its step, r6 and r7 shifts, r10 texels, r11 the ramp or a flat
 *                 face's row of it. A shift reads one byte, so r6 has the ramp's stride above it.
 *     untextured: r3 scratch, r6 a mask for the level, r7 the ramp or a flat face's paint,
 *                 r9 word 0's step down, r10 and r11 strides, r12 the last span's end */
#ifndef SPN_ARCH_THUMB1_ROWS_H
#define SPN_ARCH_THUMB1_ROWS_H

/* clang-format off */

/* Leaves twice the texel in r1. */
#define SPN_ROWS_TEXEL                                                                             \
    "    movs r1, r3\n"                                                                            \
    "    lsrs r1, r6\n"                                                                            \
    "    lsls r1, r1, #16\n"                                                                       \
    "    uxth r2, r3\n"                                                                            \
    "    adds r1, r2\n"                                                                            \
    "    lsrs r1, r7\n"                                                                            \
    "    .if .Lbits == 8\n"                                                                        \
    "    add r1, r10\n"                                                                            \
    "    ldrb r1, [r1]\n"                                                                          \
    "    .else\n"                                                                                  \
    "    lsrs r1, r1, #1\n"                      /* the half, into the carry */                    \
    "    add r1, r10\n"                                                                            \
    "    ldrb r1, [r1]\n"                                                                          \
    "    bcs 2f\n"                                                                                 \
    "    lsls r1, r1, #4\n"                                                                        \
    "2:  lsls r1, r1, #24\n"                                                                       \
    "    lsrs r1, r1, #28\n"                                                                       \
    "    .endif\n"                                                                                 \
    "    lsls r1, r1, #1\n"

#define SPN_ROWS_PIXEL                                                                             \
    "    .if .Ldepths\n"                                                                           \
    "    ldrh r1, [r4, #.Lpixel]\n"                                                                \
    "    lsrs r2, r0, #16\n"                                                                       \
    "    cmp r2, r1\n"                                                                             \
    "    bls 1f\n"                                                                                 \
    "    strh r2, [r4, #.Lpixel]\n"                                                                \
    "    .endif\n"                                                                                 \
    "    .if .Lbits\n"                                                                             \
    SPN_ROWS_TEXEL                                                                                 \
    "    add r1, r11\n"                                                                            \
    "    .endif\n"                                                                                 \
    "    .if .Lsmooth && .Lbits\n"                                                                 \
    "    lsls r2, r0, #20\n"                                                                       \
    "    lsrs r2, r2, #26\n"                                                                       \
    "    muls r2, r6\n"                                                                            \
    "    lsrs r2, r2, #12\n"                                                                       \
    "    ldrh r1, [r1, r2]\n"                                                                      \
    "    .elseif .Lbits\n"                                                                         \
    "    ldrh r1, [r1]\n"                                                                          \
    "    .elseif .Lsmooth\n"                                                                       \
    "    lsrs r1, r0, #5\n"                                                                        \
    "    ands r1, r6\n"                                                                            \
    "    ldrh r1, [r7, r1]\n"                                                                      \
    "    .endif\n"                                                                                 \
    "    .if .Lsmooth || .Lbits\n"                                                                 \
    "    strh r1, [r5, #.Lpixel]\n"                                                                \
    "    .else\n"                                                                                  \
    "    strh r7, [r5, #.Lpixel]\n"                                                                \
    "    .endif\n"                                                                                 \
    "    .if .Ldepths\n"                                                                           \
    "1:  add r0, r8\n"                                                                             \
    "    .endif\n"                                                                                 \
    "    .if .Lbits\n"                                                                             \
    "    add r3, r9\n"                                                                             \
    "    .endif\n"

#define SPN_ROWS_SAVE                                                                              \
    "    push {r4-r7, lr}\n"                                                                       \
    "    mov r4, r8\n"                                                                             \
    "    mov r5, r9\n"                                                                             \
    "    mov r6, r10\n"                                                                            \
    "    mov r7, r11\n"                                                                            \
    "    push {r4-r7}\n"                                                                           \
    "    sub sp, #.Lframe\n"

#define SPN_ROWS_RETURN                                                                            \
    "    add sp, #.Lframe\n"                                                                       \
    "    pop {r4-r7}\n"                                                                            \
    "    mov r8, r4\n"                                                                             \
    "    mov r9, r5\n"                                                                             \
    "    mov r10, r6\n"                                                                            \
    "    mov r11, r7\n"                                                                            \
    "    pop {r4-r7, pc}\n"

#define SPN_ROWS_ENTER                                                                             \
    SPN_ROWS_SAVE                                                                                  \
    "    str r0, [sp, #.Lat_canvas]\n"                                                             \
    "    .if .Lbits\n"                                                                             \
    "    ldr r4, [r0, #.Ldepth_stride]\n"                                                          \
    "    ldr r5, [r0, #.Lcolour_stride]\n"                                                         \
    "    str r4, [sp, #.Lat_depth_stride]\n"                                                       \
    "    str r5, [sp, #.Lat_colour_stride]\n"                                                      \
    "    ldr r6, [r0, #.Lramp_stride]\n"                                                           \
    "    ldr r7, [r0, #.Lv_shift]\n"                                                               \
    "    lsls r6, r6, #12\n"                                                                       \
    "    adds r6, r7\n"                                                                            \
    "    ldr r7, [r0, #.Lu_shift]\n"                                                               \
    "    str r6, [sp, #.Lat_v_shift]\n"                                                            \
    "    str r7, [sp, #.Lat_u_shift]\n"                                                            \
    "    .endif\n"                                                                                 \
    "    ldr r2, [r0, #.Lfirst]\n"                                                                 \
    "    b 40f\n"

/* 20 steps down a row. 21 goes to the span at r2, and 23 paints r1 pixels. */
#define SPN_ROWS_STEP                                                                              \
    "20: ldr r1, [sp, #.Lat_last]\n"                                                               \
    "    cmp r1, lr\n"                                                                             \
    "    beq 50f\n"                                                                                \
    "    .if .Lbits\n"                                                                             \
    "    add r1, sp, #.Lat_down0\n"                                                                \
    "    ldmia r1, {r1, r2, r6, r7}\n"                                                             \
    "    adds r0, r1\n"                                                                            \
    "    adds r3, r2\n"                                                                            \
    "    adds r4, r6\n"                                                                            \
    "    adds r5, r7\n"                                                                            \
    "    ldr r6, [sp, #.Lat_span]\n"             /* the last span's end */                         \
    "21: mov r7, lr\n"                                                                             \
    "    ldmia r7!, {r1, r2}\n"                                                                    \
    "    mov lr, r7\n"                                                                             \
    "    asrs r7, r1, #24\n"                                                                       \
    "    asrs r2, r2, #24\n"                                                                       \
    "    str r2, [sp, #.Lat_span]\n"                                                               \
    "    subs r1, r2, r7\n"                      /* this span's length */                          \
    "    subs r2, r2, r6\n"                                                                        \
    "    lsls r2, r2, #1\n"                                                                        \
    "    adds r4, r2\n"                                                                            \
    "    adds r5, r2\n"                                                                            \
    "    subs r7, r7, r6\n"                                                                        \
    "    mov r2, r9\n"                                                                             \
    "    muls r2, r7\n"                                                                            \
    "    adds r3, r2\n"                                                                            \
    "    mov r2, r8\n"                                                                             \
    "    muls r2, r7\n"                                                                            \
    "    adds r0, r2\n"                                                                            \
    "    ldr r6, [sp, #.Lat_v_shift]\n"                                                            \
    "    ldr r7, [sp, #.Lat_u_shift]\n"                                                            \
    "    .else\n"                                                                                  \
    "    add r0, r9\n"                                                                             \
    "    add r4, r10\n"                                                                            \
    "    add r5, r11\n"                                                                            \
    "21: mov r1, lr\n"                                                                             \
    "    ldmia r1!, {r2, r3}\n"                                                                    \
    "    mov lr, r1\n"                                                                             \
    "    asrs r2, r2, #24\n"                                                                       \
    "    asrs r1, r3, #24\n"                                                                       \
    "    mov r3, r12\n"                                                                            \
    "    mov r12, r1\n"                                                                            \
    "    subs r1, r1, r2\n"                      /* this span's length */                          \
    "    subs r2, r2, r3\n"                                                                        \
    "    mov r3, r8\n"                                                                             \
    "    muls r3, r2\n"                                                                            \
    "    adds r0, r3\n"                                                                            \
    "    adds r2, r1\n"                                                                            \
    "    lsls r2, r2, #1\n"                                                                        \
    "    adds r4, r2\n"                                                                            \
    "    adds r5, r2\n"                                                                            \
    "    .endif\n"                                                                                 \
    "    cmp r1, #16\n"                                                                            \
    "    bhi 29f\n"                                                                                \
    "23: adr r2, 80f\n"                                                                            \
    "    lsls r1, r1, #2\n"                                                                        \
    "    ldr r1, [r2, r1]\n"                                                                       \
    "    mov pc, r1\n"                                                                             \
    "29: b 30f\n"
/* 80 is the table of ways in. 30 paints the start of a long span, eight pixels at a time. */
#define SPN_ROWS_LONG                                                                              \
    "    .balign 4\n"                                                                              \
    "80: .set .Lpixel, 0\n"                                                                        \
    "    .rept 17\n"                                                                               \
    "    .word 20b + 1 - .Lpixel * ((20b - 10b) / 16)\n"                                           \
    "    .set .Lpixel, .Lpixel + 1\n"                                                              \
    "    .endr\n"                                                                                  \
    "30: lsls r2, r1, #1\n"                                                                        \
    "    subs r2, #32\n"                                                                           \
    "    subs r4, r4, r2\n"                                                                        \
    "    subs r5, r5, r2\n"                                                                        \
    "31: str r1, [sp, #.Lat_rest]\n"                                                               \
    "    .set .Lpixel, 0\n"                                                                        \
    "    .rept 8\n"                                                                                \
    SPN_ROWS_PIXEL                                                                                 \
    "    .set .Lpixel, .Lpixel + 2\n"                                                              \
    "    .endr\n"                                                                                  \
    "    ldr r1, [sp, #.Lat_rest]\n"                                                               \
    "    adds r4, #16\n"                                                                           \
    "    adds r5, #16\n"                                                                           \
    "    subs r1, #8\n"                                                                            \
    "    cmp r1, #16\n"                                                                            \
    "    bls 32f\n"                                                                                \
    "    b 31b\n"                                                                                  \
    "32: lsls r2, r1, #1\n"                                                                        \
    "    subs r2, #32\n"                                                                           \
    "    adds r4, r2\n"                                                                            \
    "    adds r5, r2\n"                                                                            \
    "    b 23b\n"

/* 50 follows the last span. 40 begins the patch at r2, and 41 once r4 has its spans. */
#define SPN_ROWS_LOAD                                                                              \
    "70:\n"                                                                                        \
    SPN_ROWS_RETURN                                                                                \
    "60: ldrh r1, [r2, #.Ltop]\n"                /* a block brings its spans */                    \
    "    ldrh r3, [r2, #.Lbottom]\n"                                                               \
    "    movs r4, #.Lpatch_size - 8\n"                                                             \
    "    adds r4, r2\n"                                                                            \
    "    subs r3, r3, r1\n"                                                                        \
    "    lsls r3, r3, #3\n"                                                                        \
    "    adds r3, r4\n"                                                                            \
    "    b 41f\n"                                                                                  \
    "50: ldr r2, [sp, #.Lat_next]\n"                                                               \
    "    ldr r0, [sp, #.Lat_canvas]\n"                                                             \
    "40: ldr r1, [r0, #.Lend]\n"                                                                   \
    "    cmp r1, r2\n"                                                                             \
    "    beq 70b\n"                                                                                \
    "    ldrb r1, [r2, #.Lflags]\n"                                                                \
    "    lsrs r1, r1, #1\n"                                                                        \
    "    bcs 60b\n"                                                                                \
    "    movs r1, r2\n"                                                                            \
    "    str r2, [sp, #.Lat_patch]\n"                                                              \
    "    bl spn_arm_scan\n"                                                                        \
    "    ldr r0, [sp, #.Lat_canvas]\n"                                                             \
    "    ldr r2, [sp, #.Lat_patch]\n"                                                              \
    "    ldr r4, [r0, #.Lspans]\n"                                                                 \
    "    movs r3, #.Lpatch_size\n"                                                                 \
    "    adds r3, r2\n"                                                                            \
    "41: str r3, [sp, #.Lat_next]\n"                                                               \
    "    mov lr, r4\n"                                                                             \
    "    ldrh r1, [r2, #.Ltop]\n"                                                                  \
    "    ldrh r3, [r2, #.Lbottom]\n"                                                               \
    "    subs r3, r3, r1\n"                                                                        \
    "    lsls r3, r3, #3\n"                                                                        \
    "    adds r4, r3\n"                                                                            \
    "    str r4, [sp, #.Lat_last]\n"                                                               \
    "    ldr r7, [r0, #.Lramp]\n"                                                                  \
    "    .if !.Lsmooth\n"                                                                          \
    "    ldr r3, [r2, #.Lface_paint]\n"                                                            \
    "    adds r7, r3\n"                                                                            \
    "    .endif\n"                                                                                 \
    "    ldr r5, [r0, #.Lcolour_stride]\n"                                                         \
    "    ldr r4, [r0, #.Ldepth_stride]\n"                                                          \
    "    .if .Lbits\n"                                                                             \
    "    mov r11, r7\n"                                                                            \
    "    ldr r7, [r0, #.Ltexels]\n"                                                                \
    "    mov r10, r7\n"                                                                            \
    "    .else\n"                                                                                  \
    "    mov r10, r4\n"                                                                            \
    "    mov r11, r5\n"                                                                            \
    "    .endif\n"                                                                                 \
    "    muls r5, r1\n"                                                                            \
    "    muls r4, r1\n"                                                                            \
    "    ldrh r3, [r2, #.Lcorners]\n"                                                              \
    "    lsrs r3, r3, #5\n"                                                                        \
    "    lsls r3, r3, #1\n"                                                                        \
    "    adds r5, r3\n"                                                                            \
    "    adds r4, r3\n"                                                                            \
    "    ldr r1, [r0, #.Lorigins]\n"                                                               \
    "    ldr r3, [r0, #.Lorigins + 4]\n"                                                           \
    "    adds r5, r1\n"                                                                            \
    "    adds r4, r3\n"                                                                            \
    "    adds r2, #.Lplanes\n"                                                                     \
    "    ldmia r2!, {r0, r1, r3}\n"                                                                \
    "    mov r8, r1\n"                                                                             \
    "    .if .Lbits\n"                                                                             \
    "    str r3, [sp, #.Lat_down0]\n"                                                              \
    "    ldmia r2!, {r3, r6, r7}\n"                                                                \
    "    mov r9, r6\n"                                                                             \
    "    str r7, [sp, #.Lat_down1]\n"                                                              \
    "    movs r6, #0\n"                                                                            \
    "    .else\n"                                                                                  \
    "    mov r9, r3\n"                                                                             \
    "    movs r1, #0\n"                                                                            \
    "    mov r12, r1\n"                                                                            \
    "    movs r6, #126\n"                                                                          \
    "    .endif\n"                                                                                 \
    "    b 21b\n"

#define SPN_ROWS_CODE                                                                              \
    "    .set .Lrun, 16\n"                                                                         \
    SPN_ROWS_ENTER                                                                                 \
    SPN_ROWS_RUN                                                                                   \
    SPN_ROWS_STEP                                                                                  \
    SPN_ROWS_LOAD                                                                                  \
    SPN_ROWS_LONG

/* clang-format on */

#endif
