// Turns scores into voices as time passes: one tune, the effects and the drones.
// Each has voices of its own, so a battle never takes a note from the music. Sound thread only.
#pragma once

#include "audio/mixer.h"

void sequencer_play(Sound sound, int pan, int semitones);
void sequencer_drone(Drone drone, int pan, int intensity);
// Does nothing if that tune is playing already.
void sequencer_tune(Tune tune);

// Adds the next block of everything that sounds to the bus.
void sequencer_mix(Fixed music_gain, Bus *bus);
