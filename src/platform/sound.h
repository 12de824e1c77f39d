// Sound output. It runs on its own thread, and a missing card is only silence.
#pragma once

#include "platform/display.h"

#include <stdint.h>

// Fills `frames` left and right pairs. Called on the sound thread, with or without a card.
typedef void SoundSource(int16_t *samples, int frames);

enum {
    SOUND_NAME_MAX = 64,
    SOUND_OUTPUTS_MAX = 8,
};

typedef struct {
    char playing_on[SOUND_NAME_MAX]; // empty while silent
    int output_count;
    char outputs[SOUND_OUTPUTS_MAX][SOUND_NAME_MAX]; // each is a `device` for `route`
} SoundStatus;

typedef struct {
    void (*open)(SoundSource *source, int frames_per_second);
    void (*close)(void);
    // Plays on `device`, or if that is empty on whatever belongs to the display's connector.
    // Cheap when nothing changed, so it can be called every frame.
    void (*route)(const char *device, const DisplayStatus *screen);
    const SoundStatus *(*status)(void);
} SoundDriver;
