// Which sound outputs the machine has, and which belongs to the screen in use.
//
// This asks the kernel directly, because alsa-lib allocates on every question and this is asked
// once a second for as long as the game runs.
#pragma once

#include "platform/sound.h"

#include <stdbool.h>

typedef enum {
    OUTPUT_BUILT_IN, // a jack, a speaker, a board on the Pi's header
    OUTPUT_USB,
    OUTPUT_PAD,     // a wired pad's headset socket
    OUTPUT_PI_HDMI, // known by its socket
    OUTPUT_PC_HDMI, // listed only while a screen is plugged in
    OUTPUT_DEFAULT, // what the owner has made ALSA's default, which is no card of the scan
} OutputKind;

typedef struct {
    char device[SOUND_NAME_MAX]; // for snd_pcm_open
    OutputKind kind;
    int socket;                    // of a Pi's HDMI output: 1 for HDMI-A-1
    bool speakerless;              // the screen says that it takes no sound
    char fallback[SOUND_NAME_MAX]; // another name to try for the same output, or empty
} SoundOutput;

typedef struct {
    int count;
    SoundOutput outputs[SOUND_OUTPUTS_MAX];
    bool forbidden; // there is a card that this user may not open
} SoundCards;

void sound_cards_scan(SoundCards *cards);
// Puts the outputs in the order to try them in, for a DRM connector such as "HDMI-A-2".
void sound_cards_rank(SoundCards *cards, const char *connector);
