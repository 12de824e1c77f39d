// What a save state and its load cost, as run-ahead and netplay make them on every frame.
#include "bench/report.h"
#include "host/program.h"
#include "host/states/timeline.h"

#include <string.h>

enum {
    TICKS = SECONDS(240),
    TICKS_APART = 10,
    TARGET_MICROSECONDS = 1000,
};

static Host host;
static uint8_t state[SAVE_STATE_BYTES];
static Samples samples;

static void measure(const char *game)
{
    char name[SETTING_TEXT_MAX];
    snprintf(name, sizeof name, "%s", game);
    char *words[] = {"heatlock", "--headless", "--config", "/dev/null", "--seed",
                     "1",        "--bot",      "expert",   "--game",    name};
    memset(&host, 0, sizeof host);
    require(program_prepare(&host, COUNT_OF(words), words) == STATUS_DONE, game, "did not start");
    timeline_enable(&host);
    require(program_open(&host) == STATUS_DONE, game, "did not open");
    samples.count = 0;
    for (int tick = 0; tick < TICKS && host.machine.route.screen == SCREEN_PLAY; tick++) {
        timeline_advance(&host);
        if (tick % TICKS_APART)
            continue;
        double start = microseconds();
        bool done = timeline_save(&host, FOR_RUN_AHEAD, state) &&
                    timeline_load(&host, FOR_RUN_AHEAD, state, sizeof state);
        samples_add(&samples, microseconds() - start);
        require(done, game, "lost its state");
    }
    timeline_close(&host);
    program_close(&host);
    double worst = samples_percentile(&samples, 99);
    printf("| %s | %.0f µs | %.0f µs | %s |\n", game, samples_median(&samples), worst,
           worst < TARGET_MICROSECONDS ? "met" : "**missed**");
}

int main(void)
{
    printf("\n| Saving and loading a state | Median | 99th | Under 1 ms |\n|---|--:|--:|---|\n");
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (!modes[mode].practice)
            measure(modes[mode].name);
    return 0;
}
