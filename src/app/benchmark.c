#include "app/benchmark.h"

#include "app/loop.h"
#include "app/screens/screen.h"

enum {
    STANDARD_TICKS = SECONDS(20),
    BUCKET_MICROSECONDS = 10,
    BUCKET_COUNT = 10000, // to a tenth of a second; slower frames share the last
};

static const TableId timed_games[] = {TABLE_ROCKS, TABLE_RAID, TABLE_EVADE};
static const int percentiles[] = {50, 90, 99, 100};

typedef struct {
    uint32_t frames, missed_flips;
    int microseconds[COUNT_OF(percentiles)];
} Result;

static Result results[COUNT_OF(timed_games)];
static VideoMode mode;

static int percentile_of(const uint32_t *buckets, uint32_t frames, int percent)
{
    uint64_t wanted = ((uint64_t)frames * percent + 99) / 100;
    int bucket = 0;
    for (uint64_t seen = buckets[0]; seen < wanted; seen += buckets[bucket])
        bucket++;
    return (bucket + 1) * BUCKET_MICROSECONDS;
}

static Result time_game(App *app, TableId game)
{
    uint32_t buckets[BUCKET_COUNT] = {0};
    Result result = {0};
    uint32_t missed_before = app->meter.missed_flips;
    uint64_t end = app->ticks + (app->options.has_ticks ? app->options.ticks : STANDARD_TICKS);
    // Every board gets the same games, and a bot that loses starts again.
    app->random = random_seeded(1);
    session_end(app);
    while (app->ticks < end && app->state == APP_RUNNING) {
        if (app->screen != SCREEN_DEMO || app->session.kind == SESSION_NONE) {
            app->table = game;
            app_go(app, SCREEN_DEMO);
        }
        app->screen_ticks = 0;
        if (!loop_frame(app, end))
            continue;
        buckets[int_min(app->meter.microseconds / BUCKET_MICROSECONDS, BUCKET_COUNT - 1)]++;
        result.frames++;
    }
    for (int i = 0; i < COUNT_OF(percentiles); i++)
        result.microseconds[i] = percentile_of(buckets, result.frames, percentiles[i]);
    result.missed_flips = app->meter.missed_flips - missed_before;
    return result;
}

void benchmark_run(App *app)
{
    // With empty tables the demo is the bot's, not the house best. Nothing is saved from here.
    for (TableId table = 0; table < TABLE_COUNT; table++)
        app->saved.tables[table] = (ScoreTable){0};
    for (int i = 0; i < COUNT_OF(timed_games); i++)
        results[i] = time_game(app, timed_games[i]);
    mode = app->platform->display->status()->mode;
}

void benchmark_print(FILE *out)
{
    char text[SETTING_TEXT_MAX];
    video_mode_format(mode, text);
    fprintf(out, "Milliseconds to step, draw and present a frame at %s. 60 Hz allows 16.67.\n",
            text);
    fputs("game    frames  median    90th    99th   worst  missed flips\n", out);
    for (int i = 0; i < COUNT_OF(timed_games); i++) {
        const Result *result = &results[i];
        if (!result->frames)
            continue;
        fprintf(out, "%-6s %7u", table_names[timed_games[i]], result->frames);
        for (int p = 0; p < COUNT_OF(percentiles); p++)
            fprintf(out, " %4d.%02d", result->microseconds[p] / 1000,
                    result->microseconds[p] % 1000 / 10);
        fprintf(out, " %13u\n", result->missed_flips);
    }
}
