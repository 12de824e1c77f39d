#include "platform/libretro/front_end.h"

enum {
    FRAMES_MAX = 96000 / TICKS_PER_SECOND
};

static SoundSource *render;
static int frames_per_tick;

void libretro_sound_send(void)
{
    int16_t samples[2 * FRAMES_MAX];
    render(samples, frames_per_tick);
    for (size_t sent = 0, taken = 1; taken && sent < (size_t)frames_per_tick; sent += taken)
        taken = front_end.audio(samples + 2 * sent, (size_t)frames_per_tick - sent);
}

static void sound_open(SoundSource *source, int frames_per_second)
{
    render = source;
    frames_per_tick = int_min(frames_per_second / TICKS_PER_SECOND, FRAMES_MAX);
}

static void sound_close(void)
{
}

static void sound_route(const char *device, const DisplayStatus *screen)
{
    (void)device;
    (void)screen;
}

static const SoundStatus *sound_status(void)
{
    static const SoundStatus status = {.playing_on = "the front end"};
    return &status;
}

const SoundDriver libretro_sound = {
    .open = sound_open,
    .close = sound_close,
    .route = sound_route,
    .status = sound_status,
};
