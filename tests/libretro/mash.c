// A front end that mashes two pads, the same way on every processor, and writes states to standard
// output: mash SEED FRAMES FRAMES_APART [CONTENT]
#include <libretro-common/libretro.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    FRAMES_A_MOVE = 9,
    STATE_BYTES_MAX = 1024 * 1024,
};

static uint32_t dice, held;

// The core seeds itself from the clock.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's names are reserved
__attribute__((visibility("default"))) int clock_gettime(clockid_t clock, struct timespec *now)
{
    (void)clock;
    *now = (struct timespec){1, 0};
    return 0;
}

// Sound is declined, as mixing it would take most of the time.
static bool environment(unsigned command, void *data)
{
    if (command == RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE)
        *(int *)data = 0;
    return command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT ||
           command == RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE;
}

static void show(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    (void)pixels, (void)width, (void)height, (void)pitch;
}

static void poll_input(void)
{
}

static int16_t input(unsigned port, unsigned device, unsigned index, unsigned id)
{
    (void)index;
    bool pauses = id == RETRO_DEVICE_ID_JOYPAD_START && (port == 0 || held % 64);
    return (int16_t)(device == RETRO_DEVICE_JOYPAD && id != RETRO_DEVICE_ID_JOYPAD_SELECT &&
                     !pauses && held >> (8 + 12 * port + id) & 1);
}

int main(int count, char **words)
{
    static uint8_t state[STATE_BYTES_MAX];
    retro_set_environment(environment);
    retro_set_video_refresh(show);
    retro_set_input_poll(poll_input);
    retro_set_input_state(input);
    if (count < 4 || !retro_load_game(&(struct retro_game_info){words[4]}))
        return 1;
    dice = (uint32_t)strtol(words[1], NULL, 10);
    long frames = strtol(words[2], NULL, 10), apart = strtol(words[3], NULL, 10);
    for (long frame = 1; frame <= frames; frame++) {
        if (frame % FRAMES_A_MOVE == 0)
            held = dice = dice * 1664525 + 1013904223;
        retro_run();
        if (frame % apart == 0 && (!retro_serialize(state, sizeof state) ||
                                   !fwrite(state, retro_serialize_size(), 1, stdout)))
            return 1;
    }
    retro_unload_game();
    return 0;
}
