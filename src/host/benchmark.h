// --benchmark: the expert bot plays each game on the real screen, and every frame is timed.
#pragma once

#include "host/host.h"

enum {
    BENCHMARK_PERCENTILES = 4
};

typedef struct {
    uint32_t frames, missed_flips;
    int microseconds[BENCHMARK_PERCENTILES];
    Latency latency;
} Timing;

typedef struct {
    VideoMode screen;
    Timing timings[MODE_COUNT];
} Benchmark;

// Between loop_open and loop_close. --ticks gives the length of each game.
Benchmark benchmark_run(Host *host);
// Once the console is back.
void benchmark_print(const Benchmark *benchmark, FILE *out);
