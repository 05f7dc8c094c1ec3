#include "arch.h"
#include "rows.h"

#if defined(__GNUC__) && defined(__arm__)

/* A store-multiple takes a cycle a word and one more, but compilers never fill with one. A long
 * run is worth as many registers as there are. */
#ifdef __thumb2__
#define FILL_LONG_RUNS                                                                             \
    "   cmp r2, #2 * 192\n"                                                                        \
    "   bcc 2f\n"                                                                                  \
    "   push {r8-r11, lr}\n"                                                                       \
    "   .irp copy, r8, r9, r10, r11, r12, lr\n"                                                    \
    "   mov \\copy, r1\n"                                                                          \
    "   .endr\n"                                                                                   \
    "   subs r2, #192\n"                                                                           \
    "1: .rept 16\n"                                                                                \
    "   stmia r0!, {r1, r3-r12, lr}\n"                                                             \
    "   .endr\n"                                                                                   \
    "   subs r2, #192\n"                                                                           \
    "   bcs 1b\n"                                                                                  \
    "   adds r2, #192\n"                                                                           \
    "   pop {r8-r11, lr}\n"
#else
#define FILL_LONG_RUNS                                                                             \
    "   b 7f\n"                                                                                    \
    "1: .rept 32\n"                                                                                \
    "   stmia r0!, {r1, r3-r7}\n"                                                                  \
    "   .endr\n"                                                                                   \
    "7: subs r2, #192\n"                                                                           \
    "   bcs 1b\n"                                                                                  \
    "   adds r2, #192\n"
#endif

__attribute__((naked)) void spn_arm_fill_words(__attribute__((unused)) spn_word *words,
                                               __attribute__((unused)) uint32_t value,
                                               __attribute__((unused)) size_t count)
{
    __asm__(".syntax unified\n"
            "   push {r4-r7}\n"
            "   .irp copy, r3, r4, r5, r6, r7\n"
            "   mov \\copy, r1\n"
            "   .endr\n" FILL_LONG_RUNS "2: subs r2, #18\n"
            "   bcc 4f\n"
            "3: .rept 3\n"
            "   stmia r0!, {r1, r3-r7}\n"
            "   .endr\n"
            "   subs r2, #18\n"
            "   bcs 3b\n"
            "4: adds r2, #18 - 2\n"
            "   bcc 6f\n"
            "5: stmia r0!, {r1, r3}\n"
            "   subs r2, #2\n"
            "   bcs 5b\n"
            "6: lsls r2, r2, #31\n"
            "   beq 8f\n"
            "   str r1, [r0]\n"
            "8: pop {r4-r7}\n"
            "   bx lr\n");
}

#if __ARM_ARCH >= 6
/* In as many registers as one load can fill. Thumb-1's load always moves its pointer on. */
#ifdef __thumb2__
#define SWAP_SAVED "r4-r11"
#define SWAP_WORDS "r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr"
#define SWAP_SOURCE "r0"
#define SWAP_TURN "48"
#else
#define SWAP_SAVED "r4-r7"
#define SWAP_WORDS "r3, r4, r5, r6, r7"
#define SWAP_SOURCE "r2!"
#define SWAP_TURN "20"
#endif

__attribute__((naked)) void spn_arm_swap_words(__attribute__((unused)) spn_word *words,
                                               __attribute__((unused)) size_t count)
{
    __asm__(".syntax unified\n"
            "   push {" SWAP_SAVED ", lr}\n"
            "   mov r2, r0\n"
            "   subs r1, #" SWAP_TURN "\n"
            "   bcc 2f\n"
            "1: .rept 4\n"
            "   ldmia " SWAP_SOURCE ", {" SWAP_WORDS "}\n"
            "   .irp word, " SWAP_WORDS "\n"
            "   rev16 \\word, \\word\n"
            "   .endr\n"
            "   stmia r0!, {" SWAP_WORDS "}\n"
            "   .endr\n"
            "   subs r1, #" SWAP_TURN "\n"
            "   bcs 1b\n"
            "2: adds r1, #" SWAP_TURN "\n"
            "   beq 4f\n"
            "3: ldr r3, [r0]\n"
            "   rev16 r3, r3\n"
            "   stmia r0!, {r3}\n"
            "   subs r1, #1\n"
            "   bne 3b\n"
            "4: pop {" SWAP_SAVED ", pc}\n");
}
#endif

#endif

#ifdef SPN_FILL

/* spn_scan_patch() for the row loops, which have nothing in registers that needs keeping. */
__attribute__((naked, used)) void spn_arm_scan(void)
{
    __asm__(".set .Lbits, 0; .set .Lcoloured, 0\n" SPN_ROWS_NAMES SPN_EDGES_CODE);
}

__attribute__((naked, used)) const spn_span *spn_scan_patch(__attribute__((unused))
                                                            const spn_queue *queue,
                                                            __attribute__((unused))
                                                            const spn_patch *patch)
{
    __asm__(".set .Lbits, 0; .set .Lcoloured, 0\n" SPN_ROWS_NAMES
            ".set .Lframe, 4\n" /* only the canvas */ SPN_ROWS_SAVE "str r0, [sp, #.Lat_canvas]\n"
            "bl spn_arm_scan\n"
            "ldr r0, [sp, #.Lat_canvas]\n"
            "ldr r0, [r0, #.Lspans]\n" SPN_ROWS_RETURN);
}

#endif
