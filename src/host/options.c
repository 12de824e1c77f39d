#include "host/options.h"

#include "game/modes/evade/evade.h"
#include "gfx/layout.h"
#include "platform/terminal.h"

#include <ctype.h>
#include <getopt.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    SCREEN_SIDE_MAX = 4096, // pixels, for --size
    FIRST_FLAG_CODE = 256,  // past the characters that getopt returns
};

typedef enum {
    FLAG_IS_SWITCH,  // `where` is the offset of a bool in Options
    FLAG_IS_PATH,    // of a string
    FLAG_IS_SETTING, // `where` is a SettingId
    FLAG_IS_TASK,    // a Task
    FLAG_IS_GAME,
    FLAG_IS_RULES,
    FLAG_IS_PLAYERS,
    FLAG_IS_SEED,
    FLAG_IS_COURSE,
    FLAG_IS_BOT,
    FLAG_IS_TICKS,
    FLAG_IS_SIZE,
} FlagKind;

// When a flag has any effect.
typedef enum {
    FOR_ANY,
    FOR_RUN,      // only if the game runs
    FOR_TICKS,    // or --show-input does
    FOR_RULES,    // whatever has rules, except a replay, which brings its own
    FOR_PLAYING,  // only if games can be played
    FOR_STARTING, // only if one starts at once
    FOR_LEVEL,    // as FOR_PLAYING, but it also shows in --print-config
    FOR_SCREEN,   // not in a headless run
} FlagUse;

typedef struct {
    const char *name, *value, *help;
    FlagKind kind;
    unsigned where;
    FlagUse use;
} Flag;

#define SWITCH(field) FLAG_IS_SWITCH, offsetof(Options, field)
#define PATH(field) FLAG_IS_PATH, offsetof(Options, field)

static const Flag flags[] = {
    {"game", "NAME", "start playing at once, past the title", FLAG_IS_GAME, 0, FOR_STARTING},
    {"rules", "N", "play by earlier rules, from version 2 on", FLAG_IS_RULES, 0, FOR_RULES},
    {"endless", NULL, "play Raid on random spawns", SWITCH(endless), FOR_STARTING},
    {"stage", "FILE", "play this file of stages or waves", PATH(stage), FOR_STARTING},
    {"difficulty", "easy|normal|hard", "override the setting", FLAG_IS_SETTING, SETTING_DIFFICULTY,
     FOR_LEVEL},
    {"players", "1|2", "how many start", FLAG_IS_PLAYERS, 0, FOR_STARTING},
    {"seed", "N", "the same seed and moves give the same game", FLAG_IS_SEED, 0, FOR_PLAYING},
    {"course", "N", "the course of Blitz, from 1 to 99", FLAG_IS_COURSE, 0, FOR_PLAYING},
    {"bot", "idle|novice|expert", "let the computer play", FLAG_IS_BOT, 0, FOR_PLAYING},
    {"ticks", "N", "stop after N ticks; 60 make a second", FLAG_IS_TICKS, 0, FOR_TICKS},
    {"record", "FILE", "write a replay of the game", PATH(record), FOR_PLAYING},
    {"replay", "FILE", "play a replay", PATH(replay), FOR_PLAYING},
    {"keep-going", NULL, "if FILE is refused, say why on the title", SWITCH(keep_going), FOR_RUN},
    {"headless", NULL, "no devices or pacing; saves only to --data-dir", SWITCH(headless)},
    {"size", "WxH", "headless: draw every tick, on such a screen", FLAG_IS_SIZE, 0, FOR_RUN},
    {"screenshot", "FILE.png", "at exit, write the last picture", PATH(screenshot), FOR_RUN},
    {"stats", NULL, "at exit, print one line of JSON", SWITCH(stats), FOR_RUN},
    {"card", "PATH", "use this graphics card", FLAG_IS_SETTING, SETTING_CARD, FOR_SCREEN},
    {"mode", "WxH[@HZ]", "use this video mode", FLAG_IS_SETTING, SETTING_MODE, FOR_SCREEN},
    {"rotate", "0|90|180|270", "turn the picture clockwise", FLAG_IS_SETTING, SETTING_ROTATE},
    {"config", "FILE", "read only this settings file", PATH(config)},
    {"data-dir", "DIR", "keep scores and replays here", PATH(data_dir)},
    {"print-config", NULL, "print the settings in force", FLAG_IS_TASK, TASK_PRINT_CONFIG},
    {"print-scores", NULL, "print the top tens", FLAG_IS_TASK, TASK_PRINT_SCORES},
    {"print-audit", NULL, "print the counters, as CSV", FLAG_IS_TASK, TASK_PRINT_AUDIT},
    {"factory-reset", NULL, "back up, and forget all but lifetime totals", FLAG_IS_TASK,
     TASK_FACTORY_RESET},
    {"list-devices", NULL, "list screens and controls", FLAG_IS_TASK, TASK_LIST_DEVICES},
    {"show-input", NULL, "print each press and move", FLAG_IS_TASK, TASK_SHOW_INPUT},
    {"benchmark", NULL, "time each game's frames on this screen", FLAG_IS_TASK, TASK_BENCHMARK},
    {"help", NULL, "print this", FLAG_IS_TASK, TASK_HELP},
    {"version", NULL, "print the version", FLAG_IS_TASK, TASK_VERSION},
};

static const char *const bot_names[BOT_LEVEL_COUNT] = {"idle", "novice", "expert"};

// Such as "rocks|raid|evade".
static const char *game_names(char text[SETTING_TEXT_MAX])
{
    int at = 0;
    for (ModeId mode = 0; mode < MODE_COUNT && at < SETTING_TEXT_MAX; mode++)
        at += snprintf(text + at, SETTING_TEXT_MAX - at, "%s%s", at ? "|" : "", modes[mode].name);
    return text;
}

void options_print_help(FILE *out)
{
    fputs(
        "Usage: heatlock [OPTION]... [FILE]\n"
        "An arcade shooter in which missiles follow heat. FILE is a replay, a stage or waves.\n\n",
        out);
    for (const Flag *flag = flags; flag < flags + COUNT_OF(flags); flag++) {
        int width = fprintf(out, "  --%s %s", flag->name, flag->value ? flag->value : "");
        fprintf(out, "%*s%s\n", 33 - width, "", flag->help);
    }
    fprintf(out, "\nGames: %s\n", game_names((char[SETTING_TEXT_MAX]){0}));
    fputs("\nArrows move, Z fires, X launches a missile, C drops a flare, P pauses, and F2 opens\n"
          "the service menu. Exit status: 0 done, 1 failed, 2 bad usage or an invalid file.\n",
          out);
}

static bool parse_count(const char *text, uint32_t *count)
{
    char *end;
    unsigned long long number = strtoull(text, &end, 10);
    *count = (uint32_t)number;
    return isdigit((unsigned char)*text) && !*end && number <= UINT32_MAX;
}

// NULL if it was taken, and otherwise what the flag expects, which may be in `buffer`.
static const char *take(Options *options, Settings *settings, const Flag *flag, const char *text,
                        char buffer[SETTING_TEXT_MAX])
{
    static const char *const any_count = "a whole number from 0 to 4294967295";
    void *field = (char *)options + flag->where;
    switch (flag->kind) {
    case FLAG_IS_SWITCH:
        *(bool *)field = true;
        return NULL;
    case FLAG_IS_PATH:
        *(const char **)field = text;
        return *text ? NULL : "a path";
    case FLAG_IS_SETTING: {
        SettingId id = (SettingId)flag->where;
        return setting_parse(id, text, &settings->flag[id]) ? NULL : setting_expects(id, buffer);
    }
    case FLAG_IS_TASK:
        options->task = (Task)flag->where;
        return NULL;
    case FLAG_IS_GAME:
        options->has_game = true;
        options->mode = mode_named(text);
        return options->mode < MODE_COUNT ? NULL : game_names(buffer);
    case FLAG_IS_RULES: {
        uint32_t rules;
        options->has_rules = parse_count(text, &rules) && rules - 1 < RULES_VERSION;
        options->rules = (int)rules;
        snprintf(buffer, SETTING_TEXT_MAX, "a version from 1 to %d", RULES_VERSION);
        return options->has_rules ? NULL : buffer;
    }
    case FLAG_IS_BOT:
        options->has_bot = true;
        for (options->bot = 0; options->bot < BOT_LEVEL_COUNT; options->bot++)
            if (strcasecmp(text, bot_names[options->bot]) == 0)
                return NULL;
        return flag->value;
    case FLAG_IS_PLAYERS:
        return parse_count(text, &options->players) && options->players - 1 < PLAYER_COUNT
                   ? NULL
                   : flag->value;
    case FLAG_IS_SEED:
        options->has_seed = true;
        return parse_count(text, &options->seed) ? NULL : any_count;
    case FLAG_IS_COURSE:
        snprintf(buffer, SETTING_TEXT_MAX, "a number from 1 to %d", BLITZ_COURSES);
        return parse_count(text, &options->course) && options->course - 1 < BLITZ_COURSES ? NULL
                                                                                          : buffer;
    case FLAG_IS_TICKS:
        options->has_ticks = true;
        return parse_count(text, &options->ticks) ? NULL : any_count;
    case FLAG_IS_SIZE: {
        VideoMode *size = &options->size;
        bool fits = video_mode_parse(text, size) && size->width >= LAYOUT_SIDE_MIN &&
                    size->height >= LAYOUT_LINES_MIN &&
                    int_max(size->width, size->height) <= SCREEN_SIDE_MAX;
        return fits ? NULL : "a size from 240x200 to 4096x4096";
    }
    }
    return NULL;
}

static const char *conflict_in(const Options *options)
{
    bool plays = options->has_game || options->stage || options->endless;
    if (options->endless && options->has_game && options->mode != MODE_RAID &&
        options->mode != MODE_ENDLESS)
        return "--endless is for --game raid";
    if (options->stage && options->has_game && !modes[options->mode].file_type)
        return "that game reads no --stage; leave out --game, and the file chooses it";
    if (options->rules == RULES_1 && options_run_the_game(options) && !options->replay)
        return "no new game starts under rules 1; leave out --rules. Their replays, top tens and "
               "stages still open";
    if (options->course && plays && !(options->has_game && options->mode == MODE_BLITZ))
        return "--course is for --game blitz";
    if (options->has_game && options->rules < modes[options->mode].since)
        return "those rules are older than that game; leave out --rules";
    if (options->stage && options->endless)
        return "choose --stage or --endless";
    if (options->replay && options->record)
        return "choose --record or --replay";
    if (options->size.width && !options->headless)
        return "--size needs --headless; for a real screen use --mode";
    if (options->task == TASK_PLAY && options->has_bot && !plays && !options->replay)
        return "--bot needs --game";
    if (options->headless && options->record && !plays)
        return "--record needs --game when headless, as nobody can start one";
    return NULL;
}

// NULL if it is not.
static const char *why_ignored(const Options *options, const Flag *flag)
{
    bool runs = options_run_the_game(options);
    Task task = options->task;
    if (flag->use == FOR_SCREEN)
        return runs && options->headless ? "there is no screen; --size gives a headless one" : NULL;
    if (flag->use == FOR_ANY || (flag->use == FOR_TICKS && task == TASK_SHOW_INPUT) ||
        (flag->use == FOR_RULES && task == TASK_PRINT_SCORES) ||
        (flag->use == FOR_LEVEL && task == TASK_PRINT_CONFIG))
        return NULL;
    if (!runs)
        return "no game runs";
    if (flag->use == FOR_RUN || flag->use == FOR_TICKS)
        return NULL;
    if (task == TASK_BENCHMARK)
        return flag->use == FOR_RULES ? NULL : "the benchmark plays its own games";
    if (options->replay)
        return strcmp(flag->name, "replay") == 0 ? NULL : "a replay brings its own game";
    return flag->use == FOR_STARTING && !options->has_game ? "it needs --game" : NULL;
}

// These were accepted in the first release, so they only get a warning.
static void drop_ignored(Options *options, const bool given[COUNT_OF(flags)])
{
    for (int i = 0; i < COUNT_OF(flags); i++) {
        const Flag *flag = &flags[i];
        bool overruled = flag->kind == FLAG_IS_TASK && flag->where != options->task;
        const char *why = overruled ? "only the last such flag counts" : why_ignored(options, flag);
        if (given[i] && why)
            terminal_complain("--%s is ignored: %s", flag->name, why);
    }
    if (!options->has_game || options->replay || options->mode == MODE_COUNT)
        return;
    const Mode *mode = &modes[options->mode];
    if ((int)options->players > mode->players_max) {
        terminal_complain("--players does not apply: %s is for %d", mode->name, mode->players_max);
        options->players = mode->players_max;
    }
}

// `found` is what getopt returned, and `word` the last that it finished with.
static void complain_of_flag(int found, const char *word)
{
    if (optopt >= FIRST_FLAG_CODE)
        terminal_complain("--%s %s", flags[optopt - FIRST_FLAG_CODE].name,
                          found == ':' ? "requires an argument" : "takes no argument");
    else if (optopt)
        terminal_complain("unknown option '-%c'", optopt);
    else
        terminal_complain("unknown or ambiguous option '%s'", word);
    terminal_complain("--help lists the options");
}

bool options_is_replay(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ".replay") == 0;
}

bool options_parse(Options *options, Settings *settings, int argc, char **argv)
{
    struct option known[COUNT_OF(flags) + 1] = {0};
    for (int i = 0; i < COUNT_OF(flags); i++)
        known[i] =
            (struct option){flags[i].name, flags[i].value != NULL, NULL, FIRST_FLAG_CODE + i};

    *options = (Options){.players = 1, .rules = RULES_VERSION};
    bool given[COUNT_OF(flags)] = {0};
    optind = 0;
    // The colon keeps getopt from printing the word itself.
    for (int found; (found = getopt_long(argc, argv, ":", known, NULL)) != -1;) {
        if (found < FIRST_FLAG_CODE) {
            complain_of_flag(found, argv[optind - 1]);
            return false;
        }
        const Flag *flag = &flags[found - FIRST_FLAG_CODE];
        given[found - FIRST_FLAG_CODE] = true;
        const char *expected = take(options, settings, flag, optarg, (char[SETTING_TEXT_MAX]){0});
        if (expected) {
            terminal_complain("--%s cannot be '%s'; use %s", flag->name, optarg, expected);
            return false;
        }
    }
    if (optind < argc && !options->replay && !options->stage && access(argv[optind], F_OK) == 0) {
        const char *file = argv[optind++];
        *(options_is_replay(file) ? &options->replay : &options->stage) = file;
    }
    if (optind < argc) {
        terminal_complain("unexpected '%s'; --help lists the options", argv[optind]);
        return false;
    }
    const char *conflict = conflict_in(options);
    if (conflict) {
        terminal_complain("%s", conflict);
        return false;
    }
    if (options->endless)
        options->mode = MODE_ENDLESS;
    else if (options->stage && !options->has_game)
        options->mode = MODE_COUNT;
    options->has_game |= options->stage || options->endless;
    drop_ignored(options, given);
    if (options->replay) // the menus that may follow it start new games
        options->rules = RULES_VERSION;
    return true;
}
