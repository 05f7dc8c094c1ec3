/* Each operation of src/arch/ against its twin in portable.h. */
#include "cores.h"
#include "math/wide.h"

enum { ROUNDS = 5000 };

/* Of any length, and often all ones or all zeros in a half. */
static uint32_t awkward(void)
{
    static const uint32_t halves[] = {0, 1, 0x7fff, 0x8000, 0xffff};
    if (sometimes(2)) {
        const int32_t bits = (int32_t)choose_bits();
        return (uint32_t)(bits >> choose(0, 31));
    }
    const uint32_t high = CHOOSE_FROM(halves);
    return high << 16 | CHOOSE_FROM(halves);
}

#define REQUIRE_TWINS(operation, ...)                                                              \
    require_twins(spn_##operation(__VA_ARGS__) == spn_portable_##operation(__VA_ARGS__),           \
                  #operation, round)

static void check_numbers(uint32_t round)
{
    const uint32_t a = awkward(), b = awkward();
    if (a)
        REQUIRE_TWINS(leading_zeros, a);
    REQUIRE_TWINS(high_halves, a, b);
    REQUIRE_TWINS(mean_halves, a, b);
    const uint32_t c = awkward(), d = awkward();
    const spn_extremes got = spn_extremes_of(a, b, c, d),
                       wanted = spn_portable_extremes_of(a, b, c, d);
    require_twins(!__builtin_memcmp(&got, &wanted, sizeof got), "extremes_of", round);
    REQUIRE_TWINS(texel_place, a, 32 - round % 11, 16 - round / 11 % 11);
    REQUIRE_TWINS(mul64, (int32_t)a, (int32_t)b);
    REQUIRE_TWINS(mul_high16, (int32_t)a, (int32_t)(b & 0x7fff));
    REQUIRE_TWINS(mul_high32, (int32_t)(a << 19), b >> 1);
}

static void check_exact_steps(uint32_t round)
{
    const int32_t parts = choose(1, 32767), part = sometimes(4) ? 0 : choose(0, parts - 1);
    const int32_t whole = choose(-1024, 1024), start = sometimes(2) ? -1 : choose(-parts, -1);
    int32_t got[2] = {0, start}, wanted[2] = {0, start};
    spn_step_exactly(&got[0], &got[1], whole, part, parts);
    spn_portable_step_exactly(&wanted[0], &wanted[1], whole, part, parts);
    require_twins(got[0] == wanted[0] && got[1] == wanted[1], "step_exactly", round);
}

/* `spn` is the prefix of one family. */
#define AREA(spn, at)                                                                              \
    spn##pair_cross(spn##pair_sub(spn##pair_at((at) + 2), spn##pair_at(at)),                       \
                    spn##pair_sub(spn##pair_at((at) + 4), spn##pair_at(at)))
#define DIAGONAL(spn, at) spn##pair_between((at)[1] << 16 | (at)[0], (at)[3] << 16 | (at)[2])
#define CHOSEN(spn, which, axis, at)                                                               \
    spn##pair_##axis(spn##pair_##which(spn##pair_at(at), spn##pair_at((at) + 2)))
#define CORNER(spn, which, at) (CHOSEN(spn, which, y, at) * 32768 + CHOSEN(spn, which, x, at))
#define SQUARE(spn, at, sum) spn##pair_square(DIAGONAL(spn, at), sum)
#define TIMES(spn, axis, at, factor)                                                               \
    spn##pair_##axis##_times(DIAGONAL(spn, at), factor, (int)(round % 17))
#define DOT(spn, row, at, sum) spn##triple_dot(spn##triple_of(row), NEXT(spn, at), sum)
#define DOTS(spn, row, which, at, sum)                                                             \
    spn##triples_dot(spn##triples_of(row, (row) + 1), which, NEXT(spn, at), sum)
#define NEXT(spn, at) spn##triple_next(&(const uint16_t *){at})

/* NOLINTBEGIN(misc-redundant-expression): on some cores an operation is its own twin. */
static void check_vectors(uint32_t round)
{
    _Alignas(4) uint16_t halves[6];
    for (int i = 0; i < 6; i++)
        halves[i] = awkward() & 0x7fff;
    require_twins(AREA(spn_, halves) == AREA(spn_portable_, halves), "pair", round);
    require_twins(CORNER(spn_, min, halves) == CORNER(spn_portable_, min, halves) &&
                      CORNER(spn_, max, halves) == CORNER(spn_portable_, max, halves),
                  "min and max", round);
    const int16_t factor = (int16_t)spn_max((int16_t)awkward(), -INT16_MAX);
    require_twins(SQUARE(spn_, halves, factor) == SQUARE(spn_portable_, halves, factor), "square",
                  round);
    require_twins(TIMES(spn_, x, halves, factor) == TIMES(spn_portable_, x, halves, factor) &&
                      TIMES(spn_, y, halves, factor) == TIMES(spn_portable_, y, halves, factor),
                  "times", round);

    int32_t row[4];
    for (int i = 0; i < 4; i++)
        row[i] = (int16_t)awkward();
    const int32_t sum = (int32_t)awkward();
    const uint16_t *point = halves + round % 2; /* a point need not start on a word */
    require_twins(DOT(spn_, row, point, sum) == DOT(spn_portable_, row, point, sum), "triple",
                  round);
    require_twins(DOTS(spn_, row, 0, point, sum) == DOTS(spn_portable_, row, 0, point, sum) &&
                      DOTS(spn_, row, 1, point, sum) == DOTS(spn_portable_, row, 1, point, sum),
                  "triples", round);
}
/* NOLINTEND(misc-redundant-expression) */

static void check_runs_of_words(uint32_t count)
{
    uint32_t got[608], wanted[608];
    for (uint32_t i = 0; i < 608; i++)
        got[i] = wanted[i] = 0x01020304 * (i + 1);
    spn_swap_words(got + 1, count);
    spn_portable_swap_words(wanted + 1, count);
    require_twins(!__builtin_memcmp(got, wanted, sizeof got), "swap_words", count);

    spn_fill_words(got + 1, ~count, count);
    spn_portable_fill_words(wanted + 1, ~count, count);
    require_twins(!__builtin_memcmp(got, wanted, sizeof got), "fill_words", count);
}

void check_operations(void)
{
    choices_from_seed(1);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        check_numbers(round);
        check_exact_steps(round);
        check_vectors(round);
    }
    for (uint32_t count = 0; count < 600; count++)
        check_runs_of_words(count);
}
