// The seam between the game and the machine: a screen, controls and sound.
//
// Every function is called from the main thread, and only `wait` and the opening and closing
// ones may sleep. A frame is: wait, input->poll and step for each tick due, acquire, draw, flip.
#pragma once

#include "platform/display.h"
#include "platform/input.h"
#include "platform/sound.h"

typedef struct {
    const DisplayDriver *display;
    const InputDriver *input;
    const SoundDriver *sound;
} Platform;

// KMS, evdev and ALSA in heatlock; SDL2 in heatlock-window.
extern const Platform platform_native;
// Two buffers in memory, no controls, no sound and no waiting.
extern const Platform platform_headless;
