#include "host/reports.h"

#include "host/device_options.h"
#include "host/host.h"
#include "platform/clock.h"
#include "platform/process.h"

#include <inttypes.h>

void report_stats(const Host *host, int64_t nanoseconds, FILE *out)
{
    const Machine *machine = &host->machine;
    Outcome outcome = session_outcome(&machine->session);
    int64_t microseconds = nanoseconds / 1000;
    fprintf(out,
            "{\"ticks\": %" PRIu64 ", \"frames\": %" PRIu64 ", \"seconds\": %" PRId64 ".%06d, "
            "\"missed_flips\": %u, \"screen\": \"%s\", \"canvas\": \"%dx%d\", \"credits\": %u, ",
            machine->ticks, host->meter.frames, microseconds / 1000000,
            (int)(microseconds % 1000000), host->meter.missed_flips, machine_screen(machine)->name,
            host->canvas->width, host->canvas->height,
            machine->saved.audit.counts[COUNTER_CREDITS]);
    fprintf(out,
            "\"game\": \"%s\", \"score\": %d, \"scores\": [%d, %d], \"wave\": %d, \"shots\": %d, "
            "\"over\": %s, \"hash\": \"%08x\", \"rules\": %d, ",
            modes[outcome.mode].name, outcome.scores[0] + outcome.scores[1], outcome.scores[0],
            outcome.scores[1], outcome.wave, outcome.shots, outcome.over ? "true" : "false",
            outcome.hash, outcome.rules);
    const Stats *stats = &outcome.stats;
    fprintf(out,
            "\"seeker_ticks\": %u, \"overheated_ticks\": %u, \"lures\": %u, "
            "\"first_lure_tick\": %u, \"most_seekers\": %u}\n",
            stats->seeker_ticks, stats->overheated_ticks, stats->lures, stats->first_lure_tick,
            stats->most_seekers);
}

// A space in the initials is printed as an underscore, so that the columns stay where they are.
static void print_table(const Saved *saved, TableId id, FILE *out)
{
    const ScoreEntry *places = SAVED_TABLE(saved, id)->places;
    for (int place = 0; place < TABLE_PLACES && places[place].score; place++) {
        const ScoreEntry *entry = &places[place];
        char initials[INITIALS_LENGTH + 1] = "---";
        for (int i = 0; entry->initials[i]; i++)
            initials[i] = (char)(entry->initials[i] == ' ' ? '_' : entry->initials[i]);
        fprintf(out, "%s %d %s %u %s %u %s rules %d%s%s%s%s\n", modes[id.mode].name, place + 1,
                initials, entry->score, id.mode == MODE_BLITZ ? "course" : "wave", entry->wave,
                setting_table[SETTING_DIFFICULTY].choices[entry->difficulty], id.rules,
                entry->assists & ASSIST_AUTO_FIRE ? " auto-fire" : "",
                entry->assists & ASSIST_SLOW ? " slow" : "", entry->continued ? " continued" : "",
                entry->rewound ? " rewound" : "");
    }
}

void report_scores(const Host *host, FILE *out)
{
    const Options *options = &host->options;
    for (int rules = RULES_VERSION; rules >= 1; rules--)
        for (ModeId mode = 0; mode < MODE_COUNT; mode++)
            if (!options->has_rules || rules == top_ten_version(options->rules, mode))
                print_table(&host->machine.saved, (TableId){rules, mode}, out);
}

void report_devices(const Host *host, FILE *out)
{
    DisplayOptions options = display_options_for(host);
    host->platform->display->list(&options, out);
    InputOptions with_bindings = input_options_for(host);
    host->platform->input->configure(&with_bindings);
    host->platform->input->list(out);
}

bool report_input(Host *host, FILE *out)
{
    Machine *machine = &host->machine;
    // With no screen to ask, pointers move as they would on the one of --mode, or on 1080p.
    if (!layout_for(host, settings_mode(&machine->saved.settings), 0, &host->layout))
        layout_for(host, (VideoMode){1920, 1080, 0}, 0, &host->layout);
    const InputDriver *input = host->platform->input;
    InputOptions options = input_options_for(host);
    process_start();
    if (!input->open(&options))
        return false;
    const struct timespec tick = {.tv_nsec = NANOSECONDS_PER_SECOND / TICKS_PER_SECOND};
    uint64_t last_tick = host->options.has_ticks ? host->options.ticks : UINT64_MAX;
    for (; machine->ticks < last_tick && !process_quit_requested(); machine->ticks++) {
        Input before = machine->input;
        input->poll(&machine->input);
        input_print_changes(&before, &machine->input, out);
        input_print_presses(&machine->input, stderr);
        nanosleep(&tick, NULL);
    }
    input->close();
    return true;
}
