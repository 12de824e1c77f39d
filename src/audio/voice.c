#include "audio/voice.h"

#include "core/integer.h"

#include <stddef.h>

enum {
    INAUDIBLE = FIXED_ONE / 400, // -52 dB
};

void voice_start(Voice *voice, const Patch *patch, int key, int pan, int blocks)
{
    *voice = (Voice){
        .patch = patch,
        .pitch = FIXED(key),
        .pan = pan,
        .wobble = patch->wobble,
        .held_blocks = blocks,
        .attacking = true,
        .sweep = patch->sweep ? FIXED_ONE : 0,
        // Carried over, so that no two explosions are the same noise.
        .oscillator.noise = voice->oscillator.noise,
    };
}

// The share of `milliseconds` that one block takes.
static Fixed block_share(int milliseconds)
{
    return FIXED(BLOCK_MS) / int_max(milliseconds, BLOCK_MS);
}

// Covers about two thirds of the remaining way in the given time.
static Fixed settle(Fixed value, Fixed goal, int milliseconds)
{
    Fixed move = fixed_mul(goal - value, block_share(milliseconds));
    return value + (move ? move : int_sign(goal - value));
}

static void step_envelopes(Voice *voice)
{
    const Patch *patch = voice->patch;
    if (voice->held_blocks == 0) {
        voice->attacking = false;
        voice->level = settle(voice->level, 0, patch->release);
    } else if (voice->attacking) {
        voice->level = int_min(voice->level + block_share(patch->attack), FIXED_ONE);
        voice->attacking = voice->level < FIXED_ONE;
    } else {
        voice->level = settle(voice->level, FIXED(patch->sustain) / 100, patch->decay);
    }
    voice->held_blocks = int_max(voice->held_blocks - 1, 0);
    voice->sweep = settle(voice->sweep, 0, patch->sweep);
    voice->pitch += patch->slide * (FIXED(BLOCK_MS) / 1000);
    voice->wobble_angle =
        angle_add(voice->wobble_angle, voice->wobble * ANGLE_TURN * BLOCK_MS / 1000);
}

static void make_wave(Voice *voice, Fixed wobble, int16_t *block)
{
    const Patch *patch = voice->patch;
    // Vibrato comes in as the sweep goes out, as a singer's does on a long note.
    Fixed vibrato = fixed_mul(wobble, FIXED_ONE - voice->sweep) * patch->vibrato / 100;
    Fixed pitch = voice->pitch + patch->bend * voice->sweep + vibrato;
    int depth = patch->depth + fixed_round(patch->clang * voice->sweep);
    oscillator_run(&voice->oscillator, patch, pitch, depth, block);

    Fixed opened = voice->pitch + patch->bite * voice->sweep;
    if (patch->lowpass)
        filter_low_pass(&voice->low_pass, opened + FIXED(patch->lowpass), block);
    if (patch->highpass)
        filter_high_pass(&voice->high_pass, opened + FIXED(patch->highpass), block);
}

void voice_mix(Voice *voice, Fixed gain, Bus *bus)
{
    const Patch *patch = voice->patch;
    if (!patch)
        return;
    Fixed wobble = angle_sin(voice->wobble_angle);
    make_wave(voice, wobble, mixer_next_block(bus));
    step_envelopes(voice);

    Fixed dip = (FIXED_ONE - wobble) * patch->tremolo / 200;
    Fixed loudness = fixed_mul(fixed_mul(voice->level, FIXED_ONE - dip), gain);
    loudness = loudness * patch->volume / 100;
    if (!voice->attacking && voice->level < INAUDIBLE) {
        loudness = 0;
        voice->patch = NULL;
    }
    // The cosine and sine of one angle: the power is the same wherever the sound stands.
    int pan = int_clamp(voice->pan + patch->pan, AUDIO_PAN_LEFT, AUDIO_PAN_RIGHT);
    Angle side = (Angle)((pan - AUDIO_PAN_LEFT) * DEGREES(90) / (2 * AUDIO_PAN_RIGHT));
    mixer_add(bus, voice->gains,
              (Fixed[SEND_COUNT]){
                  [SEND_LEFT] = fixed_mul(loudness, angle_cos(side)),
                  [SEND_RIGHT] = fixed_mul(loudness, angle_sin(side)),
                  [SEND_ECHO] = loudness * patch->echo / 100,
              });
}

static int importance(const Voice *voice)
{
    if (!voice->patch)
        return -1;
    return (voice->attacking ? FIXED_ONE : voice->level) * voice->patch->volume;
}

Voice *voice_quietest(Voice *voices, int count)
{
    Voice *quietest = voices;
    for (int i = 1; i < count; i++)
        if (importance(&voices[i]) < importance(quietest))
            quietest = &voices[i];
    return quietest;
}
