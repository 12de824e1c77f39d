#include "game/modes/rocks/waves.h"

#include "game/modes/reader.h"
#include "game/modes/rocks/internal.h"

#include <string.h>

enum {
    DEFAULT_PAR_SECONDS = 55,
    DEFAULT_SEEKERS = 2,
    PAR_SECONDS_MIN = 5,
    SEEKERS_MAX = 12,
    GROUP_COUNT_MAX = 20,
    GROUP_TIMES_MAX = 20,
};

typedef enum {
    SETTING_WAVE,
    SETTING_HINT,
    SETTING_BACKDROP,
    SETTING_PAR,
    SETTING_SEEKERS,
    SETTING_UPGRADE,
    SETTING_COUNT,
} Setting;

typedef enum {
    OPTION_NUMBER,
    OPTION_LAYOUT,
    OPTION_EVERY,
    OPTION_TIMES,
    OPTION_COUNT,
} Option;

static const char *const setting_names[SETTING_COUNT] = {"wave", "hint",    "backdrop",
                                                         "par",  "seekers", "upgrade"};
static const char *const option_names[OPTION_COUNT] = {"count", "layout", "every", "times"};
static const char *const layout_names[LAYOUT_CROSSING] = {"scatter", "exact", "string", "ring"};
static const char *const size_names[ROCK_SIZE_COUNT] = {"large", "medium", "small"};
static const char *const sky_names[SKY_COUNT] = {"rings", "ocean",    "craters", "foundry",
                                                 "comet", "derelict", "deep",    "pulsar",
                                                 "gate",  "station",  "nebulae", "eclipse"};

typedef struct {
    Reader reader; // first, so that read_line can find the rest
    RocksWaves *list;
    RocksWave *wave;
    bool given[SETTING_COUNT]; // in this wave
    int wave_line, group_lines[ROCKS_GROUPS_MAX];
} Parser;

// People write "3 hounds" and "2 leeches" as readily as "1 hound".
static bool is_plural_of(Words typed, Words word)
{
    if (typed.length <= word.length)
        return false;
    Words ending = {typed.start + word.length, typed.length - word.length};
    return words_same(word, (Words){typed.start, word.length}) &&
           (words_equal(ending, "s") || words_equal(ending, "es"));
}

// Takes a name of one word or more off the front of the line, if it is there.
static bool take_name(Words *line, const char *name)
{
    Words rest = *line;
    Words wanted = {name, (int)strlen(name)};
    for (Words word = words_next(&wanted); word.length > 0; word = words_next(&wanted)) {
        Words typed = words_next(&rest);
        if (!words_same(word, typed) && !is_plural_of(typed, word))
            return false;
    }
    *line = rest;
    return true;
}

static bool can_be_sent(int kind)
{
    return rocks_kinds[kind].role == ROLE_ENEMY && rocks_kinds[kind].step != rocks_part_step &&
           kind != ROCKS_SHELL;
}

static bool is_seeker(int kind)
{
    return rocks_kinds[kind].role == ROLE_SEEKER;
}

static bool is_upgrade(int kind)
{
    return kind >= ROCKS_UPGRADE_FIRST;
}

static bool is_rules_2_upgrade(int kind)
{
    return rocks_has(kind, ROCKS_IS_UPGRADE) && !is_upgrade(kind);
}

static bool read_kind(Reader *reader, Words *line, bool (*is_wanted)(int), const char *wanted,
                      int *kind)
{
    for (*kind = KIND_GAME_FIRST; *kind < ROCKS_KIND_COUNT; ++*kind) {
        Words rest = *line;
        if (is_wanted(*kind) &&
            (!rocks_is_rock(*kind) || take_name(&rest, size_names[rocks_size(*kind)])) &&
            take_name(&rest, rocks_kinds[*kind].name)) {
            *line = rest;
            return true;
        }
    }
    Words typed = words_trimmed(*line);
    return reader_fail(reader, "\"%.*s\" is not %s; see docs/waves.md", QUOTED(typed), wanted);
}

static RocksLayout default_layout(int kind)
{
    const Kind *row = &rocks_kinds[kind];
    if (row->movement == ROCKS_CROSSES)
        return LAYOUT_CROSSING;
    if (kind == ROCKS_METEOR)
        return LAYOUT_RAIN;
    return row->roams ? LAYOUT_LANDMARK : LAYOUT_SCATTER;
}

static bool read_option(Reader *reader, RocksGroup *group, Option option, Words word)
{
    const char *name = option_names[option];
    if (group->layout == LAYOUT_LANDMARK ||
        (option == OPTION_LAYOUT && group->layout >= LAYOUT_CROSSING))
        return reader_fail(reader, "a %s takes no %s; remove it", rocks_kinds[group->kind].name,
                           name);
    switch (option) {
    case OPTION_NUMBER:
        return reader_whole(reader, name, word, 1, GROUP_COUNT_MAX, &group->count);
    case OPTION_LAYOUT: {
        int layout = reader_choose(reader, word, layout_names, COUNT_OF(layout_names));
        group->layout = (RocksLayout)int_max(layout, 0);
        return layout >= 0;
    }
    case OPTION_EVERY:
        return reader_ticks(reader, word, WAVE_SECONDS_MAX, &group->every_ticks) &&
               (group->every_ticks >= SECONDS(1) ||
                reader_fail(reader, "every must be at least 1 second"));
    default:
        return reader_whole(reader, name, word, 1, GROUP_TIMES_MAX, &group->times);
    }
}

static bool read_group(Parser *parser, Words time, Words rest)
{
    Reader *reader = &parser->reader;
    RocksWave *wave = parser->wave;
    RocksGroup group = {.count = 1};
    if (!reader_ticks(reader, time, WAVE_SECONDS_MAX, &group.tick) ||
        !read_kind(reader, &rest, can_be_sent,
                   "a kind, such as mine, or a size and a rock, such as large stone", &group.kind))
        return false;
    group.layout = default_layout(group.kind);
    bool given[OPTION_COUNT] = {false};
    for (Words word = words_next(&rest); word.length > 0; word = words_next(&rest)) {
        int option = reader_choose(reader, word, option_names, OPTION_COUNT);
        if (option < 0 || !reader_once(reader, &given[option], option_names[option]) ||
            !read_option(reader, &group, (Option)option, words_next(&rest)))
            return false;
    }
    if (given[OPTION_TIMES] && !given[OPTION_EVERY])
        return reader_fail(reader, "times needs an every, such as \"every 5 times 3\"");
    if (!given[OPTION_EVERY])
        group.times = 1;
    if (wave->group_count == ROCKS_GROUPS_MAX)
        return reader_fail(reader, "a wave holds at most %d timed lines; use every, or split it",
                           ROCKS_GROUPS_MAX);
    wave->has_boss |= rocks_kinds[group.kind].boss;
    parser->group_lines[wave->group_count] = reader->line;
    wave->groups[wave->group_count++] = group;
    return true;
}

// Checks what can be known only once the wave is complete.
static bool finish_wave(const Parser *parser)
{
    const RocksWave *wave = parser->wave;
    Reader reader = parser->reader;
    bool has_goal = false;
    for (int i = 0; i < wave->group_count; i++) {
        const RocksGroup *group = &wave->groups[i];
        reader.line = parser->group_lines[i];
        // A wave's script stops at par, so it would wait for ever for anything later.
        if (group->tick + int_max(group->times - 1, 0) * group->every_ticks >
            SECONDS(wave->par_seconds))
            return reader_fail(&reader, "par is %d seconds; make this end sooner, or raise par",
                               wave->par_seconds);
        has_goal |= rocks_has(group->kind, ROCKS_IS_GOAL) && (group->times > 0 || group->tick == 0);
    }
    reader.line = parser->wave_line;
    if (!has_goal)
        return reader_fail(&reader, "this wave would be over at once; add a line such as "
                                    "\"0 large stone\"");
    return wave->offer_count % ROCKS_OFFER_SIZE == 0 ||
           reader_fail(&reader, "a wave offers %d upgrades or none, and this one has %d",
                       ROCKS_OFFER_SIZE, wave->offer_count);
}

// A wave keeps the backdrop of the one before.
static bool begin_wave(Parser *parser, Words rest)
{
    RocksWaves *list = parser->list;
    if (parser->wave && !finish_wave(parser))
        return false;
    if (list->count == ROCKS_WAVES_MAX)
        return reader_fail(&parser->reader, "a file holds at most %d waves; split it",
                           ROCKS_WAVES_MAX);
    RocksWave *wave = &list->waves[list->count++];
    *wave = (RocksWave){
        .sky = parser->wave ? parser->wave->sky : SKY_RINGS,
        .par_seconds = DEFAULT_PAR_SECONDS,
        .seeker = ROCKS_HOUND,
        .seekers = DEFAULT_SEEKERS,
    };
    parser->wave = wave;
    parser->wave_line = parser->reader.line;
    memset(parser->given, 0, sizeof parser->given);
    return reader_text(&parser->reader, "wave's name", rest, wave->name, WAVE_TITLE_MAX);
}

static bool read_upgrade(Reader *reader, RocksWave *wave, Words rest)
{
    int kind;
    bool drafts = rules_have(reader->rules, UPGRADE_DRAFT);
    if (!read_kind(reader, &rest, drafts ? is_upgrade : is_rules_2_upgrade,
                   drafts ? "an upgrade, such as quake" : "an upgrade, such as twin gun", &kind))
        return false;
    for (int i = 0; i < wave->offer_count; i++)
        if (wave->offer[i] == kind)
            return reader_fail(reader, "this upgrade is offered twice; keep one");
    if (wave->offer_count == ROCKS_OFFER_SIZE)
        return reader_fail(reader, "a wave offers %d upgrades; remove one", ROCKS_OFFER_SIZE);
    wave->offer[wave->offer_count++] = kind;
    return reader_expect_end(reader, rest);
}

static bool read_setting(Parser *parser, Setting setting, Words rest)
{
    Reader *reader = &parser->reader;
    RocksWave *wave = parser->wave;
    const char *name = setting_names[setting];
    if (setting == SETTING_UPGRADE)
        return read_upgrade(reader, wave, rest);
    if (!reader_once(reader, &parser->given[setting], name))
        return false;
    if (setting == SETTING_HINT)
        return reader_text(reader, name, rest, wave->hint, WAVE_HINT_MAX);
    Words word = words_next(&rest);
    bool good;
    if (setting == SETTING_BACKDROP) {
        int sky = reader_choose(reader, word, sky_names, SKY_COUNT);
        wave->sky = (RocksSky)int_max(sky, 0);
        good = sky >= 0;
    } else if (setting == SETTING_PAR) {
        good =
            reader_whole(reader, name, word, PAR_SECONDS_MIN, WAVE_SECONDS_MAX, &wave->par_seconds);
    } else {
        good = reader_whole(reader, name, word, 1, SEEKERS_MAX, &wave->seekers) &&
               (words_are_blank(rest) ||
                read_kind(reader, &rest, is_seeker, "a seeker, such as hound", &wave->seeker));
    }
    return good && reader_expect_end(reader, rest);
}

static bool read_line(Reader *reader, Words word, Words rest)
{
    Parser *parser = (Parser *)reader;
    if (words_equal(word, setting_names[SETTING_WAVE]))
        return begin_wave(parser, rest);
    if (!parser->wave)
        return reader_fail(reader, "this belongs in a wave; put \"wave NAME\" above it");
    if (reader_is_time(word))
        return read_group(parser, word, rest);
    int setting = reader_choose(reader, word, setting_names, SETTING_COUNT);
    return setting >= 0 && read_setting(parser, (Setting)setting, rest);
}

bool rocks_waves_parse(RocksWaves *list, int rules, const char *text, int length, TextError *error)
{
    memset(list, 0, sizeof *list);
    Parser parser = {.reader = {1, error, rules}, .list = list};
    return reader_waves(&parser.reader, (Words){text, length}, MODE_ROCKS, ROCKS_FORMAT_VERSION,
                        read_line) &&
           finish_wave(&parser);
}
