// One sounding note: an oscillator and its filters, moved by a patch's envelopes.
// A zeroed Voice is silent, and a voice falls silent by itself after its note.
#pragma once

#include "audio/mixer.h"
#include "audio/oscillator.h"
#include "core/angle.h"

#include <stdbool.h>

typedef struct {
    const Patch *patch; // null while silent

    // The owner may change these while the voice sounds.
    Fixed pitch; // semitones
    int pan;
    int wobble;      // hertz
    int held_blocks; // until the release

    bool attacking;
    Fixed level;
    Fixed sweep; // falls from one to zero
    Angle wobble_angle;
    Oscillator oscillator;
    Filter low_pass, high_pass;
    Fixed gains[SEND_COUNT];
} Voice;

void voice_start(Voice *voice, const Patch *patch, int key, int pan, int blocks);
// Adds the next block to the bus. A silent voice costs nothing.
void voice_mix(Voice *voice, Fixed gain, Bus *bus);
// A silent voice if there is one, or else the one that will be missed least.
Voice *voice_quietest(Voice *voices, int count);
