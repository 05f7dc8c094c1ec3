/* Scanning a patch's edges on Cortex-M3 and up. The twin, with the reasons why it is exact, is
 * spn_portable_scan_patch().
 *
 *     r0 the canvas, r1 the patch     r4-r7 the corners, r8-r11 the spans of their rows
 *     r3 gives a span's y             r12 gives a corner's column, lr the reciprocals
 *
 * An edge most often runs the same way as the last, so the code for all four on the left comes
 * first, and then for all four on the right. Edge N begins at label N0 or N5, by the last's side;
 * N1 and N2 scan it on the left or the right. A tall edge gets its slope from 6. */
#ifndef SPN_ARCH_THUMB2_EDGES_H
#define SPN_ARCH_THUMB2_EDGES_H

#ifdef __ARM_FEATURE_DSP
#define SPN_EDGES_SIZE "ssub16 r2, \\lower, \\upper; lsrs r1, r2, #16\n"
#define SPN_EDGES_SLOPE "smmul r1, r2, r1\n"
#else
#define SPN_EDGES_SIZE "subs r2, \\lower, \\upper; add r1, r2, #0x8000; lsrs r1, r1, #16\n"
#define SPN_EDGES_SLOPE "smull r2, r1, r2, r1\n"
#endif

/* clang-format off */

#define SPN_EDGES_MACROS                                                                           \
    "    .macro spn_down upper, span\n"          /* r0: half sub-pixels to the first centre */     \
    "    rsb r0, r3, \\span, lsl #3\n"                                                             \
    "    sub r0, r0, \\upper, lsr #15\n"                                                           \
    "    .endm\n"                                                                                  \
    "    .macro spn_edge upper, span, lower, end, side, name\n"                                    \
    SPN_EDGES_SIZE                                                                                 \
    "    lsls r2, r2, #19\n"                                                                       \
    "    spn_down \\upper, \\span\n"                                                               \
    "    cmp r1, #416\n"                                                                           \
    "    bhs .Ltall\\name\n"                                                                       \
    "    ldr r1, [lr, r1, lsl #2]\n"                                                               \
    SPN_EDGES_SLOPE                                                                                \
    "    mla r2, r0, r1, r12\n"                                                                    \
    "    lsls r1, r1, #6\n"                                                                        \
    ".Lrows\\name: add r2, r2, \\upper, lsl #19\n"                                                 \
    "    sub r0, \\end, \\span\n"                                                                  \
    "    lsrs r0, r0, #4\n"                      /* an odd row, into the carry */                  \
    "    add r0, \\span, #\\side\n"                                                                \
    "    bcs 2f\n"                                                                                 \
    "1:  str r2, [r0], #8\n"                                                                       \
    "    add r2, r1\n"                                                                             \
    "2:  str r2, [r0], #8\n"                                                                       \
    "    add r2, r1\n"                                                                             \
    "    cmp r0, \\end\n"                                                                          \
    "    bmi 1b\n"                                                                                 \
    "    .endm\n"                                                                                  \
    "    .macro spn_left from, from_span, to, to_span, n, next\n"                                  \
    "\\n\\()0: cmp \\from_span, \\to_span\n"                                                       \
    "    bpl \\n\\()2f\n"                                                                          \
    "\\n\\()1: spn_edge \\from, \\from_span, \\to, \\to_span, 0, \\n\\()1\n"                       \
    "    .endm\n"                                                                                  \
    "    .macro spn_right from, from_span, to, to_span, n, next\n"                                 \
    "    .if \\n > 1\n"                                                                            \
    "\\n\\()5: cmp \\from_span, \\to_span\n"                                                       \
    "    bmi \\n\\()1b\n"                                                                          \
    "    .endif\n"                                                                                 \
    "\\n\\()2: beq \\next\\()5f\n"                                                                 \
    "    spn_edge \\to, \\to_span, \\from, \\from_span, 4, \\n\\()2\n"                             \
    "    .endm\n"                                                                                  \
    "    .macro spn_each_edge scan\n"                                                              \
    "    \\scan r4, r8, r5, r9, 1, 2\n"                                                            \
    "    \\scan r5, r9, r6, r10, 2, 3\n"                                                           \
    "    \\scan r6, r10, r7, r11, 3, 4\n"                                                          \
    "    \\scan r7, r11, r4, r8, 4, 5\n"                                                           \
    "    .endm\n"

#define SPN_EDGES_CODE                                                                             \
    SPN_EDGES_MACROS                                                                               \
    "    str lr, [sp, #-8]!\n"                                                                     \
    "    ldrh r2, [r1, #.Ltop]\n"                                                                  \
    "    ldrb r3, [r1, #.Lflags]\n"                                                                \
    "    ldr r4, [r1, #.Lcorners]\n"                                                               \
    "    ldr r5, [r1, #.Lcorners + 4]\n"                                                           \
    "    ldr r6, [r1, #.Lcorners + 8]\n"                                                           \
    "    ldr r7, [r1, #.Lcorners + 12]\n"                                                          \
    "    ldr r12, [r0, #.Lspans]\n"                                                                \
    "    ldr lr, =spn_reciprocals\n"                                                               \
    "    sub r2, r12, r2, lsl #3\n"              /* where row 0's span would be */                 \
    "    lsr r8, r4, #21\n"                                                                        \
    "    add r8, r2, r8, lsl #3\n"                                                                 \
    "    lsr r9, r5, #21\n"                                                                        \
    "    add r9, r2, r9, lsl #3\n"                                                                 \
    "    lsr r10, r6, #21\n"                                                                       \
    "    add r10, r2, r10, lsl #3\n"                                                               \
    "    lsr r11, r7, #21\n"                                                                       \
    "    add r11, r2, r11, lsl #3\n"                                                               \
    "    cmp r3, #0\n"                                                                             \
    "    bne 8f\n"                                                                                 \
    "7:  lsls r3, r2, #3\n"                                                                        \
    "    subs r3, #62\n"                                                                           \
    "    lsrs r1, r4, #5\n"                                                                        \
    "    lsls r1, r1, #24\n"                                                                       \
    "    rsb r1, r1, #1 << 19\n"                                                                   \
    "    sub r12, r1, #208\n"                                                                      \
    "    spn_each_edge spn_left\n"                                                                 \
    "50: ldr pc, [sp], #8\n"                                                                       \
    "    spn_each_edge spn_right\n"                                                                \
    "55: ldr pc, [sp], #8\n"                                                                       \
    "    .irp name, 11, 12, 21, 22, 31, 32, 41, 42\n"                                              \
    ".Ltall\\name: bl 6f\n"                                                                        \
    "    b .Lrows\\name\n"                                                                         \
    "    .endr\n"                                                                                  \
    "6:  str lr, [sp, #4]\n"                                                                      \
    "    sdiv lr, r2, r1\n"                      /* the step, in two digits */                     \
    "    mls r2, lr, r1, r2\n"                                                                     \
    "    lsls r2, r2, #5\n"                                                                        \
    "    sdiv r1, r2, r1\n"                                                                        \
    "    lsrs r0, r0, #1\n"                                                                        \
    "    mla r2, r0, lr, r12\n"                                                                    \
    "    lsrs r0, r0, #5\n"                                                                        \
    "    mla r2, r0, r1, r2\n"                                                                     \
    "    add r1, r1, lr, lsl #5\n"                                                                 \
    "    adds r2, #208 - 128\n"                  /* it is off by up to 95 either way */            \
    "    ldr lr, =spn_reciprocals\n"                                                               \
    "    ldr pc, [sp, #4]\n"                                                                      \
    "8:  lsls r3, r3, #24\n"                                                                       \
    "    bpl 1f\n"                                                                                 \
    "    push {r0, r1}\n"                        /* with SPN_PATCH_TRIM, come back to trim */      \
    "    adr r0, 9f + 1\n"                                                                         \
    "    push {r0, r1}\n"                                                                          \
    "1:  ldrh r3, [r1, #.Lbottom]\n"                                                               \
    "    add r3, r2, r3, lsl #3\n"                                                                 \
    "    .irp span, r8, r9, r10, r11\n"                                                            \
    "    cmp \\span, r12\n"                                                                        \
    "    it mi\n"                                                                                  \
    "    movmi \\span, r12\n"                                                                      \
    "    cmp r3, \\span\n"                                                                         \
    "    it mi\n"                                                                                  \
    "    movmi \\span, r3\n"                                                                       \
    "    .endr\n"                                                                                  \
    "    b 7b\n"                                                                                   \
    "9:  pop {r0, r1}\n"                                                                           \
    "    ldr lr, [sp], #8\n"                                                                       \
    "    b spn_trim_patch\n"                                                                       \
    "    .ltorg\n"

/* clang-format on */

#endif
