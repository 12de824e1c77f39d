// Effects, drones and tunes as constant data, written at build time by tools/bake_sound.c.
// All three are the same thing: a list of notes, each naming the patch that plays it.
#pragma once

#include "audio/audio.h"

enum {
    // Notes start, and envelopes move, once a block. Only the waves are worked out per frame.
    BLOCK_MS = 2,
    BLOCK_FRAMES = AUDIO_RATE * BLOCK_MS / 1000,

    SINE_BITS = 10,
    SAMPLE_BITS = 14, // a wave swings between plus and minus SAMPLE_ONE
    SAMPLE_ONE = 1 << SAMPLE_BITS,

    PITCHES_PER_SEMITONE = 64,
    PITCHES_PER_OCTAVE = 12 * PITCHES_PER_SEMITONE,
    TOP_OCTAVE = 10, // counted from key 0, so it runs from 8.4 to 16.7 kHz
};

typedef enum {
    WAVE_PULSE,
    WAVE_SAW,
    WAVE_TRIANGLE,
    WAVE_SINE, // with `depth` or `clang`, two-operator FM
    WAVE_NOISE,
} Wave;

// The settings of one instrument. tools/notation.c says what each does to the sound.
typedef struct {
    int16_t wave;
    int16_t duty, ratio, depth;       // percent
    int16_t volume, pan, echo;        // percent
    int16_t attack, decay, release;   // milliseconds
    int16_t sustain;                  // percent
    int16_t lowpass, highpass;        // semitones above the note; 0 for no filter
    int16_t sweep;                    // milliseconds in which the next three die away
    int16_t bend, bite, clang;        // added to the note, the filter and the depth
    int16_t slide;                    // semitones a second
    int16_t wobble, vibrato, tremolo; // hertz, cents, percent
} Patch;

typedef struct {
    uint8_t wait;   // steps since the previous note began
    uint8_t length; // steps
    uint8_t key;    // semitones, with middle C at 60
    uint8_t patch;
} Note;

typedef struct {
    const char *name;
    const Note *notes;
    int note_count;
    int step_frames;
    int steps;
} Score;

extern const Patch score_patches[];
extern const Score score_sounds[SOUND_COUNT];
extern const Score score_tunes[TUNE_COUNT];
// Two notes each: the drone at intensity 0 and at 100.
extern const Score score_drones[DRONE_COUNT];

extern const int16_t score_sine[1 << SINE_BITS];
// How far each pitch of the top octave moves in a frame, where 2^32 is a whole cycle.
extern const uint32_t score_phase_steps[PITCHES_PER_OCTAVE];
