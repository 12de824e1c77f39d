// run_loops.h for ARMv6, where GCC makes no load-multiples and runs out of registers. The processor
// counts leading zeroes and not trailing ones, so these go from right to left, with the next run in
// the top bit of `runs` and `at` just past it. A run is 1 << 5 bytes.
#pragma once

enum {
    WORD_RUNS = 32,
    WORD_PIXELS = WORD_RUNS * RUN_PIXELS,
};

// clang-format off
// Moves `at` back over the runs that are not wanted, and leaves how many they were in r4.
#define SKIP_GAP                                                                                   \
    "clz r4, %[runs]\n"                                                                            \
    "lsl %[runs], %[runs], r4\n"                                                                   \
    "sub %[at], %[at], r4, lsl #5\n"

// To label 2 if the next run is wanted, and otherwise to label 1 if any is.
#define NEXT_RUN                                                                                   \
    "lsls %[runs], %[runs], #1\n"                                                                  \
    "bmi 2b\n"                                                                                     \
    "bne 1b\n"

#define DIM_PIXEL(r) "uhadd8 " r ", " r ", %[background]\n"

// With fresh pixels in r0 to r3.
#define UPDATE_QUAD(bit)                                                                           \
    "ldmdb %[at]!, {r4-r7}\n"                                                                      \
    "cmp r0, r4\n"                                                                                 \
    "cmpeq r1, r5\n"                                                                               \
    "cmpeq r2, r6\n"                                                                               \
    "cmpeq r3, r7\n"                                                                               \
    "orrne %[word], %[word], #" bit "\n"                                                           \
    "stmne %[at], {r0-r3}\n"

SPECIALISED void fill_word(uint32_t *at, uint32_t runs, uint32_t pixel)
{
    if (runs)
        __asm__ volatile("mov r0, %[pixel]\n" "mov r1, r0\n" "mov r2, r0\n" "mov r3, r0\n"
                         "1:" SKIP_GAP
                         "2: stmdb %[at]!, {r0-r3}\n"
                         "stmdb %[at]!, {r0-r3}\n"
                         NEXT_RUN
                         : [runs] "+&r"(runs), [at] "+&r"(at)
                         : [pixel] "r"(pixel)
                         : "r0", "r1", "r2", "r3", "r4", "cc", "memory");
}

SPECIALISED void fill_runs(uint32_t *row, Runs runs, uint32_t pixel)
{
    fill_word(&row[WORD_PIXELS], (uint32_t)runs, pixel);
    fill_word(&row[2 * WORD_PIXELS], (uint32_t)(runs >> WORD_RUNS), pixel);
}

SPECIALISED void copy_word(uint32_t *at, const uint32_t *from, uint32_t runs)
{
    if (runs)
        __asm__ volatile("1:" SKIP_GAP
                         "sub %[from], %[from], r4, lsl #5\n"
                         "2: ldmdb %[from]!, {r0-r3}\n"
                         "stmdb %[at]!, {r0-r3}\n"
                         "ldmdb %[from]!, {r0-r3}\n"
                         "stmdb %[at]!, {r0-r3}\n"
                         NEXT_RUN
                         : [runs] "+&r"(runs), [at] "+&r"(at), [from] "+&r"(from)
                         :
                         : "r0", "r1", "r2", "r3", "r4", "cc", "memory");
}

SPECIALISED void copy_runs(uint32_t *to, const uint32_t *from, Runs runs)
{
    copy_word(&to[WORD_PIXELS], &from[WORD_PIXELS], (uint32_t)runs);
    copy_word(&to[2 * WORD_PIXELS], &from[2 * WORD_PIXELS], (uint32_t)(runs >> WORD_RUNS));
}

SPECIALISED void dim_word(uint32_t *at, uint32_t runs, Dimming dimming)
{
    if (runs)
        __asm__ volatile("1:" SKIP_GAP
                         "2: ldmdb %[at]!, {r0-r7}\n"
                         "mov ip, %[halvings]\n"
                         "3:" DIM_PIXEL("r0") DIM_PIXEL("r1") DIM_PIXEL("r2") DIM_PIXEL("r3")
                         DIM_PIXEL("r4") DIM_PIXEL("r5") DIM_PIXEL("r6") DIM_PIXEL("r7")
                         "subs ip, ip, #1\n"
                         "bgt 3b\n"
                         "stm %[at], {r0-r7}\n"
                         NEXT_RUN
                         : [runs] "+&r"(runs), [at] "+&r"(at)
                         : [halvings] "r"(dimming.halvings), [background] "r"(dimming.background)
                         : "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7", "ip", "cc", "memory");
}

SPECIALISED void dim_runs(uint32_t *row, Runs runs, Dimming dimming)
{
    dim_word(&row[WORD_PIXELS], (uint32_t)runs, dimming);
    dim_word(&row[2 * WORD_PIXELS], (uint32_t)(runs >> WORD_RUNS), dimming);
}

SPECIALISED ChangeWord update_runs(uint32_t *to, const uint32_t *from, uint32_t runs)
{
    if (!runs)
        return 0;
    ChangeWord word = 0;
    uint32_t bits = runs << (WORD_RUNS - CHANGE_WORD_RUNS);
    to += CHANGE_WORD_PIXELS;
    from += CHANGE_WORD_PIXELS;
    __asm__ volatile("1:" SKIP_GAP
                     "sub %[from], %[from], r4, lsl #5\n"
                     "add r4, r4, r4\n"
                     "lsl %[word], %[word], r4\n"
                     "2: lsl %[word], %[word], #2\n"
                     "ldmdb %[from]!, {r0-r3}\n" UPDATE_QUAD("2")
                     "ldmdb %[from]!, {r0-r3}\n" UPDATE_QUAD("1")
                     NEXT_RUN
                     : [runs] "+&r"(bits), [at] "+&r"(to), [from] "+&r"(from), [word] "+&r"(word)
                     :
                     : "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7", "cc", "memory");
    return word << __builtin_ctz(runs) * RUN_QUADS;
}

// Here a bit of `runs` is one quad, of 1 << 4 bytes.
SPECIALISED ChangeWord update_turned(uint32_t *to, const uint32_t *from, int step, ChangeWord quads)
{
    if (!quads)
        return 0;
    ChangeWord word = 0, bits = quads;
    to += CHANGE_WORD_PIXELS;
    uintptr_t last = (uintptr_t)from + (CHANGE_WORD_PIXELS - 1) * step * sizeof *from;
    __asm__ volatile("1: clz r4, %[runs]\n"
                     "lsl %[runs], %[runs], r4\n"
                     "lsl %[word], %[word], r4\n"
                     "sub %[at], %[at], r4, lsl #4\n"
                     "mul r5, r4, %[step]\n"
                     "sub %[from], %[from], r5, lsl #4\n"
                     "2: lsl %[word], %[word], #1\n"
                     "ldr r3, [%[from]], -%[step], lsl #2\n"
                     "ldr r2, [%[from]], -%[step], lsl #2\n"
                     "ldr r1, [%[from]], -%[step], lsl #2\n"
                     "ldr r0, [%[from]], -%[step], lsl #2\n"
                     UPDATE_QUAD("1")
                     NEXT_RUN
                     : [runs] "+&r"(bits), [at] "+&r"(to), [from] "+&r"(last), [word] "+&r"(word)
                     : [step] "r"(step)
                     : "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7", "cc", "memory");
    return word << __builtin_ctzl(quads);
}
// clang-format on
