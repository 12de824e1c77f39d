#include "audio/mixer.h"

#include "core/integer.h"

#include <string.h>

#ifdef __ARM_FEATURE_DSP
#include <arm_acle.h>
#endif

enum {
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

// sum + gain * sample, which is one instruction on ARM.
static inline int32_t add_scaled(int32_t sum, Fixed gain, int16_t sample)
{
#ifdef __ARM_FEATURE_DSP
    return __smlawb(gain, sample, sum);
#else
    return sum + (int32_t)((int64_t)gain * sample >> FIXED_SHIFT);
#endif
}

static void add_batch_to(int32_t *sums, const int16_t *samples, const Glide *glides)
{
    Glide a = glides[0], b = glides[1], c = glides[2], d = glides[3];
    if (!(a.now | a.change | b.now | b.change | c.now | c.change | d.now | d.change))
        return;
    for (const int32_t *end = sums + BLOCK_FRAMES; sums < end; sums++, samples++) {
        int32_t sum = add_scaled(*sums, a.now += a.change, samples[0]);
        sum = add_scaled(sum, b.now += b.change, samples[BLOCK_FRAMES]);
        sum = add_scaled(sum, c.now += c.change, samples[2 * BLOCK_FRAMES]);
        *sums = add_scaled(sum, d.now += d.change, samples[3 * BLOCK_FRAMES]);
    }
}

static void add_batch(Bus *bus)
{
    for (Send send = 0; send < SEND_COUNT; send++)
        add_batch_to(bus->sums[send], (const int16_t *)bus->batch, bus->glides[send]);
    memset(bus->glides, 0, sizeof bus->glides);
    bus->waiting = 0;
}

void mixer_add(Bus *bus, Fixed gains[SEND_COUNT], const Fixed goals[SEND_COUNT])
{
    for (Send send = 0; send < SEND_COUNT; send++) {
        bus->glides[send][bus->waiting] =
            (Glide){gains[send], (goals[send] - gains[send]) / BLOCK_FRAMES};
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
