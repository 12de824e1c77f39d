// Plays the named game as a Pi Zero shows it, 1280x720 in RGB565, for counter.c to watch.
#include "bench/armv6/marks.h"
#include "game/game.h"
#include "unit/gfx/play.h"
#include "unit/view/swarm.h"

#include <string.h>
#include <unistd.h>

// Counting is slow, so it takes short bursts from all through two minutes of play.
enum {
    BURSTS = 100,
    SWARM_BURSTS = 20,
    BURST_PERIOD = 72, // ticks
    COUNTED_FRAMES = 3,
    CATCH_UP_FRAMES = SURFACE_BUFFERS,
};

static void play(ModeId game, bool swarm)
{
    play_start(game, 1280, 720, 0, PIXEL_RGB565);
    for (int tick = 0; tick < (swarm ? SWARM_BURSTS : BURSTS) * BURST_PERIOD; tick++) {
        int left = BURST_PERIOD - tick % BURST_PERIOD;
        if (swarm)
            swarm_top_up(play_world(), false);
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

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "swarm") == 0) {
        play(MODE_EVADE, true);
        return 0;
    }
    for (ModeId game = 0; argc == 2 && game < MODE_COUNT; game++) {
        if (strcmp(argv[1], modes[game].name) == 0) {
            play(game, false);
            return 0;
        }
    }
    return 2;
}
