#include "audio/mixer.h"

#include "core/integer.h"

#include <string.h>

#ifdef __ARM_FEATURE_DSP
#include <arm_acle.h>
#endif

enum {
    BLOCK_PAIRS = BLOCK_FRAMES / 2,
    ECHO_BLOCKS = 170 / BLOCK_MS,
    LIMITER_RECOVERY = FIXED_ONE * BLOCK_MS / 600, // from silence to full gain in 600 ms
};

// The left side repeats what was sent, the right repeats the left, and half of that goes round.
static struct {
    int16_t left[ECHO_BLOCKS][BLOCK_FRAMES], right[ECHO_BLOCKS][BLOCK_FRAMES];
    int oldest;
} echo;

static struct {
    int32_t waiting[2][BLOCK_FRAMES]; // left and right
    Fixed waiting_allows;             // the greatest gain that keeps `waiting` under the ceiling
    Fixed gain;
    Fixed output_gain; // with the master volume
} limiter = {.waiting_allows = FIXED_ONE, .gain = FIXED_ONE};

// Two neighbouring samples, read at once. The first is the low half: every target is little-endian.
typedef int32_t __attribute__((may_alias)) SamplePair;

// Adds gain * sample to each of two sums, which is one instruction each on ARM.
static inline void add_scaled(int32_t *first, int32_t *second, Fixed gain, SamplePair samples)
{
#ifdef __ARM_FEATURE_DSP
    *first = __smlawb(gain, samples, *first);
    *second = __smlawt(gain, samples, *second);
#else
    *first += (int32_t)((int64_t)gain * (int16_t)samples >> FIXED_SHIFT);
    *second += (int32_t)((int64_t)gain * (samples >> 16) >> FIXED_SHIFT);
#endif
}

// Not inlined, so that its loop has the registers to itself.
static __attribute__((noinline)) void add_batch_to(int32_t *sums, const SamplePair *pairs,
                                                   const Glide *glides)
{
    Glide a = glides[0], b = glides[1], c = glides[2], d = glides[3];
    if (!(a.now | a.change | b.now | b.change | c.now | c.change | d.now | d.change))
        return;
    for (const int32_t *end = sums + BLOCK_FRAMES; sums < end; sums += 2, pairs++) {
        int32_t first = sums[0], second = sums[1];
        add_scaled(&first, &second, a.now += a.change, pairs[0]);
        add_scaled(&first, &second, b.now += b.change, pairs[BLOCK_PAIRS]);
        add_scaled(&first, &second, c.now += c.change, pairs[2 * BLOCK_PAIRS]);
        add_scaled(&first, &second, d.now += d.change, pairs[3 * BLOCK_PAIRS]);
        sums[0] = first;
        sums[1] = second;
    }
}

static void add_batch(Bus *bus)
{
    for (Send send = 0; send < SEND_COUNT; send++)
        add_batch_to(bus->sums[send], (const SamplePair *)bus->batch, bus->glides[send]);
    memset(bus->glides, 0, sizeof bus->glides);
    bus->waiting = 0;
}

void mixer_add(Bus *bus, Fixed gains[SEND_COUNT], const Fixed goals[SEND_COUNT])
{
    for (Send send = 0; send < SEND_COUNT; send++) {
        bus->glides[send][bus->waiting] =
            (Glide){gains[send], (goals[send] - gains[send]) / BLOCK_PAIRS};
        gains[send] = goals[send];
    }
    if (++bus->waiting == MIXER_BATCH)
        add_batch(bus);
}

// Returns the greatest gain that keeps the result under the ceiling.
static Fixed add_echo(Bus *bus)
{
    int16_t *left = echo.left[echo.oldest], *right = echo.right[echo.oldest];
    echo.oldest = (echo.oldest + 1) % ECHO_BLOCKS;
    int peak = MIXER_CEILING;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        peak = int_max(peak, int_abs(bus->sums[SEND_LEFT][i] += left[i]));
        peak = int_max(peak, int_abs(bus->sums[SEND_RIGHT][i] += right[i]));
        // Division rounds towards zero, so the echo ends; a shift would leave -1 circling.
        int again = bus->sums[SEND_ECHO][i] + right[i] / 2;
        right[i] = (int16_t)(left[i] * 5 / 8);
        left[i] = (int16_t)int_clamp(again, INT16_MIN, INT16_MAX);
    }
    return FIXED(MIXER_CEILING) / peak;
}

// The gain glides between two values that the waiting block both allows, so no sample of it can
// pass the ceiling, and no product can pass 32 bits.
void mixer_finish(Bus *bus, Fixed master_gain, int16_t samples[2 * BLOCK_FRAMES])
{
    add_batch(bus);
    Fixed allowed = add_echo(bus);
    limiter.gain =
        int_min(limiter.gain + LIMITER_RECOVERY, int_min(allowed, limiter.waiting_allows));

    Fixed now = limiter.output_gain;
    limiter.output_gain = fixed_mul(limiter.gain, master_gain);
    Fixed change = (limiter.output_gain - now) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++, now += change) {
        *samples++ = (int16_t)(limiter.waiting[SEND_LEFT][i] * now / FIXED_ONE);
        *samples++ = (int16_t)(limiter.waiting[SEND_RIGHT][i] * now / FIXED_ONE);
    }
    memcpy(limiter.waiting, bus->sums, sizeof limiter.waiting);
    limiter.waiting_allows = allowed;
}
