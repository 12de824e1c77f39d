#include "host/benchmark.h"

#include "host/host.h"
#include "host/loop.h"
#include "machine/play/gameplay.h"

#include <stdarg.h>
#include <string.h>

void stopwatch_start(Stopwatch *stopwatch, const Host *host)
{
    memset(stopwatch, 0, sizeof *stopwatch);
    stopwatch->last_frame = host->meter.frames;
    stopwatch->missed_before = host->meter.missed_flips;
}

void stopwatch_step(Stopwatch *stopwatch, const Host *host)
{
    const Meter *meter = &host->meter;
    if (meter->frames == stopwatch->last_frame)
        return;
    stopwatch->last_frame = meter->frames;
    int bucket = meter->microseconds / STOPWATCH_BUCKET_MICROSECONDS;
    stopwatch->buckets[int_min(bucket, STOPWATCH_BUCKETS - 1)]++;
    stopwatch->timing.microseconds[FRAME_WORST] =
        int_max(stopwatch->timing.microseconds[FRAME_WORST], meter->microseconds);
    stopwatch->timing.frames++;
    stopwatch->timing.missed_flips = meter->missed_flips - stopwatch->missed_before;
    latency_add(&stopwatch->timing.latency, host->platform->display->status()->latency);
}

Timing stopwatch_read(const Stopwatch *stopwatch)
{
    static const int percents[FRAME_WORST] = {50, 90, 99};
    Timing timing = stopwatch->timing;
    for (FramePercentile i = 0; i < FRAME_WORST; i++) {
        uint64_t wanted = ((uint64_t)timing.frames * percents[i] + 99) / 100;
        int bucket = 0;
        for (uint64_t seen = stopwatch->buckets[0]; seen < wanted;)
            seen += stopwatch->buckets[++bucket];
        timing.microseconds[i] =
            int_min((bucket + 1) * STOPWATCH_BUCKET_MICROSECONDS, timing.microseconds[FRAME_WORST]);
    }
    return timing;
}

ModeId benchmark_game_from(ModeId mode)
{
    while (mode < MODE_COUNT && (modes[mode].variant_of || modes[mode].practice))
        mode++;
    return mode;
}

Timing benchmark_total(const Benchmark *benchmark)
{
    Timing total = {0};
    for (const Timing *game = benchmark->timings; game < benchmark->timings + MODE_COUNT; game++) {
        total.frames += game->frames;
        total.missed_flips += game->missed_flips;
        latency_add(&total.latency, game->latency);
        for (FramePercentile i = 0; i < FRAME_PERCENTILES; i++)
            total.microseconds[i] = int_max(total.microseconds[i], game->microseconds[i]);
    }
    return total;
}

static Timing time_game(Host *host, TableId game)
{
    Machine *machine = &host->machine;
    Stopwatch stopwatch;
    stopwatch_start(&stopwatch, host);
    uint64_t end =
        machine->ticks + (host->options.has_ticks ? host->options.ticks : BENCHMARK_GAME_TICKS);
    // Every board gets the same games, and a bot that loses starts again.
    machine->random = random_seeded(1);
    gameplay_end(machine);
    while (machine->ticks < end && machine->state == MACHINE_RUNNING) {
        if (machine->route.screen != SCREEN_DEMO || machine->session.kind == SESSION_NONE) {
            machine->table = game;
            host_go(host, GO(SCREEN_DEMO));
        }
        machine->screen_ticks = 0;
        loop_frame(host, end);
        stopwatch_step(&stopwatch, host);
    }
    return stopwatch_read(&stopwatch);
}

Benchmark benchmark_run(Host *host)
{
    Machine *machine = &host->machine;
    // With empty tables the demo is the bot's, not the house best. Nothing is saved from here.
    gameplay_end(machine);
    memset(machine->saved.tables, 0, sizeof machine->saved.tables);
    Benchmark benchmark = {0};
    for (ModeId mode = 0; (mode = benchmark_game_from(mode)) < MODE_COUNT; mode++)
        benchmark.timings[mode] = time_game(host, table_under(host->options.rules, mode));
    benchmark.screen = host->platform->display->status()->mode;
    return benchmark;
}

__attribute__((format(printf, 2, 3))) static void append(char *text, const char *format, ...)
{
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, BENCHMARK_TEXT_MAX - length, format, arguments);
    va_end(arguments);
}

static void append_milliseconds(char *text, int width, int64_t microseconds)
{
    append(text, " %*d.%02d", width - 3, (int)(microseconds / 1000),
           (int)(microseconds % 1000 / 10));
}

// Scripts read this table, so new columns go at its end.
void benchmark_format(const Benchmark *benchmark, char text[BENCHMARK_TEXT_MAX])
{
    char screen[SETTING_TEXT_MAX];
    video_mode_format(benchmark->screen, screen);
    bool latency = benchmark_total(benchmark).latency.span;
    *text = '\0';
    append(text, "Milliseconds to step, draw and present a frame at %s. 60 Hz allows 16.67.\n",
           screen);
    append(text, "game    frames  median    90th    99th   worst  missed flips%s\n",
           latency ? "  key to screen  at worst" : "");
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        const Timing *result = &benchmark->timings[mode];
        if (!result->frames)
            continue;
        append(text, "%-6s %7u", modes[mode].name, result->frames);
        for (FramePercentile i = 0; i < FRAME_PERCENTILES; i++)
            append_milliseconds(text, 7, result->microseconds[i]);
        append(text, " %13u", result->missed_flips);
        if (latency) {
            append_milliseconds(text, 14, latency_mean(result->latency));
            append_milliseconds(text, 9, result->latency.worst);
        }
        append(text, "\n");
    }
}
