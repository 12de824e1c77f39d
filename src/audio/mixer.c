#include "audio/mixer.h"

#include "core/integer.h"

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
    Bus waiting;
    Fixed waiting_allows; // the greatest gain that keeps `waiting` under the ceiling
    Fixed gain;
    Fixed output_gain; // with the master volume
} limiter = {.waiting_allows = FIXED_ONE, .gain = FIXED_ONE};

void mixer_add(int32_t channel[BLOCK_FRAMES], const int32_t block[BLOCK_FRAMES], Fixed *gain,
               Fixed goal)
{
    Fixed now = *gain, change = (goal - now) / BLOCK_FRAMES;
    *gain = goal;
    if (now == 0 && goal == 0)
        return;
    // Two bits of the gain are given up so that the product fits in 32.
    for (int i = 0; i < BLOCK_FRAMES; i++, now += change)
        channel[i] += block[i] * (now >> 2) >> (FIXED_SHIFT - 2);
}

static void add_echo(Bus *bus)
{
    int16_t *left = echo.left[echo.oldest], *right = echo.right[echo.oldest];
    echo.oldest = (echo.oldest + 1) % ECHO_BLOCKS;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        bus->left[i] += left[i];
        bus->right[i] += right[i];
        // Division rounds towards zero, so the echo ends; a shift would leave -1 circling.
        int again = bus->echo[i] + right[i] / 2;
        right[i] = (int16_t)(left[i] * 5 / 8);
        left[i] = (int16_t)int_clamp(again, INT16_MIN, INT16_MAX);
    }
}

static Fixed gain_allowed(const Bus *bus)
{
    int peak = MIXER_CEILING;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        peak = int_max(peak, int_max(int_abs(bus->left[i]), int_abs(bus->right[i])));
    return FIXED(MIXER_CEILING) / peak;
}

// The gain glides between two values that the waiting block both allows, so no sample of it can
// pass the ceiling, and no product can pass 32 bits.
void mixer_finish(Bus *bus, Fixed master_gain, int16_t samples[2 * BLOCK_FRAMES])
{
    add_echo(bus);
    Fixed allowed = gain_allowed(bus);
    limiter.gain =
        int_min(limiter.gain + LIMITER_RECOVERY, int_min(allowed, limiter.waiting_allows));

    Fixed now = limiter.output_gain;
    limiter.output_gain = fixed_mul(limiter.gain, master_gain);
    Fixed change = (limiter.output_gain - now) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++, now += change) {
        *samples++ = (int16_t)(limiter.waiting.left[i] * now / FIXED_ONE);
        *samples++ = (int16_t)(limiter.waiting.right[i] * now / FIXED_ONE);
    }
    limiter.waiting = *bus;
    limiter.waiting_allows = allowed;
}
