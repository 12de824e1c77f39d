#include "audio/oscillator.h"

#include "core/integer.h"

enum {
    TAU_PERCENT = 628,
    GROUP_FRAMES = 4, // that are checked at once for the edge of a wave
    NOISE_SHIFT = 4,  // noise takes 2^4 new values in each cycle of its pitch
};

_Static_assert(BLOCK_FRAMES % GROUP_FRAMES == 0, "a block is whole groups");

static uint32_t phase_step(Fixed pitch)
{
    int highest = (TOP_OCTAVE + 1) * PITCHES_PER_OCTAVE - 1;
    int index = int_clamp(pitch / (FIXED_ONE / PITCHES_PER_SEMITONE), 0, highest);
    int octaves_down = TOP_OCTAVE - index / PITCHES_PER_OCTAVE;
    return score_phase_steps[index % PITCHES_PER_OCTAVE] >> octaves_down;
}

static int32_t ramp_at(uint32_t phase)
{
    return (int32_t)(phase >> (31 - SAMPLE_BITS)) - SAMPLE_ONE;
}

static int32_t edge_rounding(uint32_t distance, uint32_t step)
{
    int32_t nearness = SAMPLE_ONE - (int32_t)(distance / (step >> SAMPLE_BITS));
    return nearness * nearness >> SAMPLE_BITS;
}

// A jump that falls between two samples would fold back as out-of-tune whistles, so the sample
// on each side of it is rounded off by how near it lies.
static inline int32_t saw_at(uint32_t phase, uint32_t step)
{
    if (__builtin_expect(phase + step >= 2 * step, true))
        return ramp_at(phase);
    return ramp_at(phase) +
           (phase < step ? edge_rounding(phase, step) : -edge_rounding(~phase, step));
}

static int32_t sine_at(uint32_t phase)
{
    return score_sine[phase >> (32 - SINE_BITS)];
}

// Whether the group that starts at `phase` is a plain ramp, with no sample to round off.
static inline bool is_clear_of_edge(uint32_t phase, uint32_t step)
{
    const uint32_t spread = GROUP_FRAMES + 1;
    return phase - step < (step < UINT32_MAX / spread ? -spread * step : 0);
}

// Neither this nor the next is inlined, so that its loop has the registers to itself.
static __attribute__((noinline)) void run_saw(uint32_t phase, uint32_t step, int16_t *block)
{
    for (const int16_t *end = block + BLOCK_FRAMES; block < end; block += GROUP_FRAMES) {
        if (is_clear_of_edge(phase, step)) {
#pragma GCC unroll 4
            for (int i = 0; i < GROUP_FRAMES; i++, phase += step)
                block[i] = (int16_t)ramp_at(phase);
        } else {
            for (int i = 0; i < GROUP_FRAMES; i++, phase += step)
                block[i] = (int16_t)saw_at(phase, step);
        }
    }
}

// The difference of two saws is a pulse that averages zero at any width, so notes do not thump.
static __attribute__((noinline)) void run_pulse(uint32_t phase, uint32_t step, int duty,
                                                int16_t *block)
{
    uint32_t width = UINT32_MAX / 100 * duty;
    for (const int16_t *end = block + BLOCK_FRAMES; block < end; block += GROUP_FRAMES) {
        if (is_clear_of_edge(phase, step) && is_clear_of_edge(phase + width, step)) {
            const int16_t level = (int16_t)(ramp_at(phase) - ramp_at(phase + width));
#pragma GCC unroll 4
            for (int i = 0; i < GROUP_FRAMES; i++, phase += step)
                block[i] = level;
        } else {
            for (int i = 0; i < GROUP_FRAMES; i++, phase += step)
                block[i] = (int16_t)(saw_at(phase, step) - saw_at(phase + width, step));
        }
    }
}

static void run_triangle(uint32_t phase, uint32_t step, int16_t *block)
{
#pragma GCC unroll 4
    for (int i = 0; i < BLOCK_FRAMES; i++, phase += step)
        block[i] = (int16_t)(2 * int_abs(ramp_at(phase)) - SAMPLE_ONE);
}

// A second sine, `ratio` percent as fast, pushes the first one's phase back and forth.
static __attribute__((noinline)) void run_sine(Oscillator *oscillator, uint32_t step, int ratio,
                                               int depth, int16_t *block)
{
    uint32_t phase = oscillator->phase, modulator = oscillator->modulator_phase;
    uint32_t modulator_step = (uint32_t)((uint64_t)step * ratio / 100);
    uint32_t push = (uint32_t)depth * (1U << (32 - SAMPLE_BITS)) / TAU_PERCENT;
    oscillator->modulator_phase += modulator_step * BLOCK_FRAMES;
    if (!push) {
#pragma GCC unroll 4
        for (int i = 0; i < BLOCK_FRAMES; i++, phase += step)
            block[i] = (int16_t)sine_at(phase);
        return;
    }
#pragma GCC unroll 4
    for (int i = 0; i < BLOCK_FRAMES; i++, phase += step, modulator += modulator_step)
        block[i] = (int16_t)sine_at(phase + (uint32_t)sine_at(modulator) * push);
}

// Holding each random value for a while turns a hiss into a rumble.
static __attribute__((noinline)) void run_noise(Oscillator *oscillator, uint32_t step,
                                                int16_t *block)
{
    // The next value is due when `held` overflows, which at a high pitch is every time.
    const bool always = step >> (32 - NOISE_SHIFT);
    const uint32_t pace = always ? UINT32_MAX : step << NOISE_SHIFT;
    uint32_t held = always ? UINT32_MAX : oscillator->phase << NOISE_SHIFT;
    uint32_t noise = oscillator->noise;
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        if (__builtin_add_overflow(held, pace, &held))
            noise = noise * 1664525 + 1013904223;
        block[i] = (int16_t)ramp_at(noise);
    }
    oscillator->noise = noise;
}

void oscillator_run(Oscillator *oscillator, const Patch *patch, Fixed pitch, int depth,
                    int16_t block[BLOCK_FRAMES])
{
    uint32_t step = phase_step(pitch);
    switch ((Wave)patch->wave) {
    case WAVE_PULSE:
        run_pulse(oscillator->phase, step, patch->duty, block);
        break;
    case WAVE_SAW:
        run_saw(oscillator->phase, step, block);
        break;
    case WAVE_TRIANGLE:
        run_triangle(oscillator->phase, step, block);
        break;
    case WAVE_SINE:
        run_sine(oscillator, step, patch->ratio, depth, block);
        break;
    case WAVE_NOISE:
        run_noise(oscillator, step, block);
        break;
    }
    oscillator->phase += step * BLOCK_FRAMES;
}

// The share of the gap to its input that a filter stage closes in each frame.
static int32_t filter_speed(Fixed cutoff_pitch)
{
    int32_t radians = (int32_t)(phase_step(cutoff_pitch) >> (32 - SAMPLE_BITS)) * TAU_PERCENT / 100;
    return radians * SAMPLE_ONE / (SAMPLE_ONE + radians);
}

static int32_t follow(int32_t level, int32_t input, int32_t speed)
{
    return level + (((input - level) * speed + SAMPLE_ONE / 2) >> SAMPLE_BITS);
}

void filter_low_pass(Filter *filter, Fixed cutoff_pitch, int16_t block[BLOCK_FRAMES])
{
    int32_t speed = filter_speed(cutoff_pitch), first = filter->first, second = filter->second;
#pragma GCC unroll 4
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        first = follow(first, block[i], speed);
        second = follow(second, first, speed);
        block[i] = (int16_t)second;
    }
    *filter = (Filter){first, second};
}

void filter_high_pass(Filter *filter, Fixed cutoff_pitch, int16_t block[BLOCK_FRAMES])
{
    int32_t speed = filter_speed(cutoff_pitch), low = filter->first;
#pragma GCC unroll 4
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        low = follow(low, block[i], speed);
        block[i] = (int16_t)int_clamp(block[i] - low, INT16_MIN, INT16_MAX);
    }
    filter->first = low;
}
