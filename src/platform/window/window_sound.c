#include "platform/window/window_sound.h"

#include "platform/terminal.h"

#include <SDL.h>
#include <stdio.h>

enum {
    BUFFER_FRAMES = 512, // SDL queues about two: 21 ms at 48 kHz
};

static SoundSource *source;
static SDL_AudioDeviceID output;
static SoundStatus status;

static void fill(void *unused, Uint8 *bytes, int byte_count)
{
    (void)unused;
    source((int16_t *)(void *)bytes, byte_count / (int)(2 * sizeof(int16_t)));
}

static void window_sound_open(SoundSource *new_source, int frames_per_second)
{
    source = new_source;
    SDL_AudioSpec wanted = {
        .freq = frames_per_second,
        .format = AUDIO_S16SYS,
        .channels = 2,
        .samples = BUFFER_FRAMES,
        .callback = fill,
    };
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        output = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!output) {
        terminal_complain("no sound (%s); check the desktop's sound settings", SDL_GetError());
        return;
    }
    snprintf(status.playing_on, sizeof status.playing_on, "%s", SDL_GetCurrentAudioDriver());
    SDL_PauseAudioDevice(output, 0);
}

static void window_sound_close(void)
{
    SDL_CloseAudioDevice(output);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    output = 0;
    status = (SoundStatus){0};
}

// A desktop moves a program's sound between outputs itself.
static void window_sound_route(const char *device, const DisplayStatus *screen)
{
    (void)device, (void)screen;
}

static const SoundStatus *window_sound_status(void)
{
    return &status;
}

const SoundDriver window_sound = {window_sound_open, window_sound_close, window_sound_route,
                                  window_sound_status};
