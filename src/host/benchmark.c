#include "host/benchmark.h"

#include "host/host.h"
#include "host/loop.h"
#include "machine/play/gameplay.h"

#include <string.h>

enum {
    DEFAULT_TICKS = SECONDS(20),
    BUCKET_MICROSECONDS = 10,
    BUCKET_COUNT = 10000, // to a tenth of a second; slower frames share the last
};

static const int percentiles[BENCHMARK_PERCENTILES] = {50, 90, 99, 100};

static int percentile_of(const uint32_t *buckets, uint32_t frames, int percent)
{
    uint64_t wanted = ((uint64_t)frames * percent + 99) / 100;
    int bucket = 0;
    for (uint64_t seen = buckets[0]; seen < wanted; seen += buckets[bucket])
        bucket++;
    return (bucket + 1) * BUCKET_MICROSECONDS;
}

static Timing time_game(Host *host, TableId game)
{
    Machine *machine = &host->machine;
    uint32_t buckets[BUCKET_COUNT] = {0};
    Timing result = {0};
    uint32_t missed_before = host->meter.missed_flips;
    uint64_t end = machine->ticks + (host->options.has_ticks ? host->options.ticks : DEFAULT_TICKS);
    // Every board gets the same games, and a bot that loses starts again.
    machine->random = random_seeded(1);
    gameplay_end(machine);
    while (machine->ticks < end && machine->state == MACHINE_RUNNING) {
        if (machine->route.screen != SCREEN_DEMO || machine->session.kind == SESSION_NONE) {
            machine->table = game;
            host_go(host, GO(SCREEN_DEMO));
        }
        machine->screen_ticks = 0;
        if (!loop_frame(host, end))
            continue;
        buckets[int_min(host->meter.microseconds / BUCKET_MICROSECONDS, BUCKET_COUNT - 1)]++;
        latency_add(&result.latency, host->platform->display->status()->latency);
        result.frames++;
    }
    for (int i = 0; i < COUNT_OF(percentiles); i++)
        result.microseconds[i] = percentile_of(buckets, result.frames, percentiles[i]);
    result.missed_flips = host->meter.missed_flips - missed_before;
    return result;
}

Benchmark benchmark_run(Host *host)
{
    Machine *machine = &host->machine;
    // With empty tables the demo is the bot's, not the house best. Nothing is saved from here.
    gameplay_end(machine);
    memset(machine->saved.tables, 0, sizeof machine->saved.tables);
    Benchmark benchmark = {0};
    int rules = host->options.rules;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (!modes[mode].variant_of && !modes[mode].practice)
            benchmark.timings[mode] = time_game(host, table_under(rules, mode));
    benchmark.screen = host->platform->display->status()->mode;
    return benchmark;
}

static void print_milliseconds(int width, int64_t microseconds, FILE *out)
{
    fprintf(out, " %*d.%02d", width - 3, (int)(microseconds / 1000),
            (int)(microseconds % 1000 / 10));
}

static bool has_latency(const Benchmark *benchmark)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (benchmark->timings[mode].latency.span)
            return true;
    return false;
}

// Scripts read this table, so new columns go at its end.
void benchmark_print(const Benchmark *benchmark, FILE *out)
{
    char text[SETTING_TEXT_MAX];
    video_mode_format(benchmark->screen, text);
    fprintf(out, "Milliseconds to step, draw and present a frame at %s. 60 Hz allows 16.67.\n",
            text);
    bool latency = has_latency(benchmark);
    fprintf(out, "game    frames  median    90th    99th   worst  missed flips%s\n",
            latency ? "  key to screen  at worst" : "");
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        const Timing *result = &benchmark->timings[mode];
        if (!result->frames)
            continue;
        fprintf(out, "%-6s %7u", modes[mode].name, result->frames);
        for (int p = 0; p < COUNT_OF(percentiles); p++)
            print_milliseconds(7, result->microseconds[p], out);
        fprintf(out, " %13u", result->missed_flips);
        if (latency) {
            print_milliseconds(14, latency_mean(result->latency), out);
            print_milliseconds(9, result->latency.worst, out);
        }
        fputc('\n', out);
    }
}
