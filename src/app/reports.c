#include "app/reports.h"

#include "app/device_options.h"
#include "app/screens/screen.h"
#include "game/game.h"
#include "platform/clock.h"
#include "platform/process.h"

#include <inttypes.h>

void report_stats(const App *app, int64_t nanoseconds, FILE *out)
{
    Outcome outcome = session_outcome(&app->session);
    int64_t microseconds = nanoseconds / 1000;
    fprintf(out,
            "{\"ticks\": %" PRIu64 ", \"frames\": %" PRIu64 ", \"seconds\": %" PRId64 ".%06d, "
            "\"missed_flips\": %u, \"screen\": \"%s\", \"canvas\": \"%dx%d\", \"credits\": %u, ",
            app->ticks, app->meter.frames, microseconds / 1000000, (int)(microseconds % 1000000),
            app->meter.missed_flips, screens[app->screen]->name, app->canvas->width,
            app->canvas->height, app->saved.books.counts[BOOK_CREDITS]);
    fprintf(out,
            "\"game\": \"%s\", \"score\": %d, \"scores\": [%d, %d], \"wave\": %d, \"shots\": %d, "
            "\"over\": %s, \"hash\": \"%08x\"}\n",
            modes[outcome.game].variant_of ? modes[outcome.game].variant_of
                                           : modes[outcome.game].name,
            outcome.scores[0] + outcome.scores[1], outcome.scores[0], outcome.scores[1],
            outcome.wave, outcome.shots, outcome.over ? "true" : "false", outcome.hash);
}

void report_scores(const Saved *saved, FILE *out)
{
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        for (int place = 0; place < TABLE_PLACES; place++) {
            const ScoreEntry *entry = &saved->tables[table].places[place];
            if (entry->score)
                fprintf(out, "%s %d %s %u wave %u %s\n", table_names[table], place + 1,
                        entry->initials, entry->score, entry->wave,
                        setting_table[SETTING_DIFFICULTY].choices[entry->difficulty]);
        }
    }
}

void report_devices(const App *app, FILE *out)
{
    DisplayOptions options = display_options_for(app);
    app->platform->display->list(&options, out);
    InputOptions with_bindings = input_options_for(app);
    app->platform->input->configure(&with_bindings);
    app->platform->input->list(out);
}

bool report_input(App *app, FILE *out)
{
    // With no screen to ask, pointers move as they would on the one of --mode, or on 1080p.
    if (!layout_for(app, settings_mode(&app->saved.settings), 0, &app->layout))
        layout_for(app, (VideoMode){1920, 1080, 0}, 0, &app->layout);
    const InputDriver *input = app->platform->input;
    InputOptions options = input_options_for(app);
    process_start();
    if (!input->open(&options))
        return false;
    const struct timespec tick = {.tv_nsec = NANOSECONDS_PER_SECOND / TICKS_PER_SECOND};
    uint64_t last_tick = app->options.has_ticks ? app->options.ticks : UINT64_MAX;
    for (; app->ticks < last_tick && !process_quit_requested(); app->ticks++) {
        Input before = app->input;
        input->poll(&app->input);
        input_print_changes(&before, &app->input, out);
        nanosleep(&tick, NULL);
    }
    input->close();
    return true;
}
