// The libretro front end as a platform: it lends a screen, two pads, a mouse and a sound stream,
// and calls us once a frame. src/libretro is the other half, which runs the game on it.
#pragma once

#include "platform/platform.h"

#include <libretro-common/libretro.h>

typedef struct {
    retro_environment_t environment;
    retro_video_refresh_t video;
    retro_audio_sample_batch_t audio;
    retro_input_poll_t input_poll;
    retro_input_state_t input_state;
} FrontEnd;

extern FrontEnd front_end;

enum {
    LIBRETRO_SIDE_MAX = 480
};

extern const DisplayDriver libretro_display;
extern const InputDriver libretro_input;
extern const SoundDriver libretro_sound;

// The picture is the canvas, pixel for pixel: the front end enlarges it.
void libretro_display_resize(VideoMode mode);
struct retro_game_geometry libretro_display_geometry(void);
// Each frame must end with one picture, new or not, and a tick's worth of sound.
void libretro_display_send(void);
void libretro_sound_send(void);
