// The command line. Scripts rely on these names and exit statuses.
#pragma once

#include "game/bots/bot.h"
#include "game/engine/setup.h"
#include "machine/data/settings.h"

typedef enum {
    STATUS_DONE,
    STATUS_FAILED,
    STATUS_BAD_USAGE, // or an invalid file named on the command line
} ExitStatus;

typedef enum {
    TASK_PLAY,
    TASK_BENCHMARK,
    TASK_PRINT_CONFIG,
    TASK_PRINT_SCORES,
    TASK_PRINT_AUDIT,
    TASK_FACTORY_RESET,
    TASK_LIST_DEVICES,
    TASK_SHOW_INPUT,
    TASK_HELP,
    TASK_VERSION,
} Task;

// Paths are NULL, and numbers zero, unless given.
typedef struct {
    Task task;
    bool has_game, has_seed, has_bot, has_ticks, has_rules;
    ModeId mode; // MODE_COUNT until the file of --stage has chosen it
    BotLevel bot;
    uint32_t seed, ticks, players, course;
    int rules; // the newest unless given
    bool endless, keep_going, headless, stats;
    VideoMode size;
    const char *screenshot, *record, *replay, *config, *data_dir, *stage;
} Options;

// Flags that override a setting go into `settings`. False after saying what was wrong.
bool options_parse(Options *options, Settings *settings, int argc, char **argv);
void options_print_help(FILE *out);
// Whether a file that is opened without a flag is a replay, rather than a stage or waves.
bool options_is_replay(const char *path);

static inline bool options_run_the_game(const Options *options)
{
    return options->task == TASK_PLAY || options->task == TASK_BENCHMARK;
}
