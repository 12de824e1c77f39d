// Plays the named game as a Pi Zero shows it, 1280x720 in RGB565, for counter.c to watch.
#include "bench/armv6/marks.h"
#include "game/game.h"
#include "unit/gfx/play.h"

#include <string.h>
#include <unistd.h>

// Counting is slow, so it takes short bursts from all through two minutes of play.
enum {
    BURSTS = 100,
    BURST_PERIOD = 72, // ticks
    COUNTED_FRAMES = 3,
    CATCH_UP_FRAMES = SURFACE_BUFFERS,
};

static void play(ModeId game)
{
    play_start(game, 1280, 720, 0, PIXEL_RGB565);
    for (int tick = 0; tick < BURSTS * BURST_PERIOD; tick++) {
        int left = BURST_PERIOD - tick % BURST_PERIOD;
        play_think();
        if (left <= COUNTED_FRAMES)
            syscall(MARK_FRAME_START);
        play_step();
        if (left <= COUNTED_FRAMES + CATCH_UP_FRAMES)
            play_show();
        if (left <= COUNTED_FRAMES)
            syscall(MARK_FRAME_END);
    }
}

// Evade's thickest wave, counting every frame that has a swarm. False if there is none.
static bool play_swarm(void)
{
    enum {
        WAVE = 19,
        SEEKERS_MIN = 180,
        FRAMES_MAX = 300,
    };
    static Setup setup;
    World *world = play_world();
    play_start(MODE_EVADE, 1280, 720, 0, PIXEL_RGB565);
    setup_init(&setup, MODE_EVADE, 1, world->field_width, world->field_height);
    setup.start_wave = WAVE;
    setup.tuning.lives = LIVES_MAX;
    world_start(world, &setup);
    int counted = 0;
    while (world->wave <= WAVE && !world->over && counted < FRAMES_MAX) {
        int seekers = actor_count(world, ROLE_BIT(ROLE_SEEKER));
        play_think();
        if (seekers >= SEEKERS_MIN)
            syscall(MARK_FRAME_START);
        play_step();
        if (seekers >= SEEKERS_MIN * 3 / 4)
            play_show();
        if (seekers >= SEEKERS_MIN)
            syscall(MARK_FRAME_END);
        counted += seekers >= SEEKERS_MIN;
    }
    return counted > 0;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "swarm") == 0)
        return play_swarm() ? 0 : 1;
    for (ModeId game = 0; argc == 2 && game < MODE_COUNT; game++) {
        if (strcmp(argv[1], modes[game].name) == 0) {
            play(game);
            return 0;
        }
    }
    return 2;
}
