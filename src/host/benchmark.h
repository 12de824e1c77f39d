// The expert bot plays each game on the real screen, and every frame is timed. --benchmark runs it
// from here, and the service menu from system/self_test.c.
#pragma once

#include "core/command.h"
#include "game/modes/mode.h"
#include "platform/display.h"

typedef struct Host Host;

enum {
    BENCHMARK_GAME_TICKS = SECONDS(20),
    BENCHMARK_TEXT_MAX = 1024,
    STOPWATCH_BUCKET_MICROSECONDS = 10,
    STOPWATCH_BUCKETS = 10000, // to a tenth of a second; slower frames share the last
};

typedef enum {
    FRAME_MEDIAN,
    FRAME_90TH,
    FRAME_99TH,
    FRAME_WORST,
    FRAME_PERCENTILES,
} FramePercentile;

typedef struct {
    uint32_t frames, missed_flips;
    int microseconds[FRAME_PERCENTILES];
    Latency latency;
} Timing;

typedef struct {
    VideoMode screen;
    Timing timings[MODE_COUNT];
} Benchmark;

// The frames of one game so far.
typedef struct {
    Timing timing;
    uint64_t last_frame;
    uint32_t missed_before;
    uint32_t buckets[STOPWATCH_BUCKETS];
} Stopwatch;

void stopwatch_start(Stopwatch *stopwatch, const Host *host);
// Takes in the frame that was last shown, unless it has it already.
void stopwatch_step(Stopwatch *stopwatch, const Host *host);
Timing stopwatch_read(const Stopwatch *stopwatch);

// The first game to be timed from `mode` on, or MODE_COUNT.
ModeId benchmark_game_from(ModeId mode);
// All its games as one, with the highest of each percentile.
Timing benchmark_total(const Benchmark *benchmark);
// Between loop_open and loop_close. --ticks gives the length of each game.
Benchmark benchmark_run(Host *host);
void benchmark_format(const Benchmark *benchmark, char text[BENCHMARK_TEXT_MAX]);
