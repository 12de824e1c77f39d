#include "game/modes/evade/waves.h"

#include "game/modes/evade/evade.h"
#include "game/modes/reader.h"

#include <string.h>

enum {
    DEFAULT_SECONDS = 20,
    DEFAULT_SPEED = 30,
    DEFAULT_VOLLEYS = 3,
    EVERY_TICKS_MIN = TICKS_PER_SECOND / 4,
};

typedef enum {
    SETTING_WAVE,
    SETTING_HINT,
    SETTING_BACKDROP,
    SETTING_SECONDS,
    SETTING_PACE,
    SETTING_LOOP,
    SETTING_COUNT,
} Setting;

typedef enum {
    OPTION_AT,
    OPTION_TO,
    OPTION_RING,
    OPTION_NUMBER,
    OPTION_GAP,
    OPTION_HOLE,
    OPTION_MOVE,
    OPTION_SPEED,
    OPTION_EVERY,
    OPTION_VOLLEYS,
    OPTION_COUNT,
} Option;

static const char *const setting_names[SETTING_COUNT] = {"wave",    "hint", "backdrop",
                                                         "seconds", "pace", "loop"};
static const char *const option_names[OPTION_COUNT] = {"at",   "to",   "ring",  "count", "gap",
                                                       "hole", "move", "speed", "every", "volleys"};
static const char *const sky_names[EVADE_SKY_COUNT] = {
    "comet", "station", "derelict", "foundry", "eclipse", "pulsar", "gate", "maelstrom"};
static const char *const drift_names[DRIFT_NONE] = {"right", "down",      "left",
                                                    "up",    "clockwise", "anticlockwise"};

typedef struct {
    Reader reader; // first, so that read_line can find the rest
    WaveList *list;
    EvadeWave *wave;
    bool given[SETTING_COUNT]; // in this wave
    int wave_line;
    int latest_tick, latest_line; // of this wave's cues
} Parser;

static const Kind *kind_row(int kind)
{
    return kind < KIND_GAME_FIRST ? &shared_kinds[kind] : &evade_kinds[kind];
}

static bool can_be_placed(int kind)
{
    if (kind >= KIND_GAME_FIRST)
        return !(evade_kinds[kind].flags & EVADE_UNLISTED);
    bool arms_a_gun =
        kind == KIND_PICKUP_MISSILES || kind == KIND_PICKUP_TWIN || kind == KIND_PICKUP_SPREAD;
    return shared_kinds[kind].role == ROLE_SEEKER ||
           (shared_kinds[kind].role == ROLE_PICKUP && !arms_a_gun);
}

static bool read_point(Reader *reader, Words x, Words *rest, Point *point)
{
    return reader_whole(reader, "x", x, 0, 100, &point->x) &&
           reader_whole(reader, "y", words_next(rest), 0, 100, &point->y);
}

static bool read_option(Reader *reader, Cue *cue, Option option, Words *rest)
{
    const char *name = option_names[option];
    Words word = words_next(rest);
    switch (option) {
    case OPTION_AT:
        cue->anchor = words_equal(word, "ship") ? ANCHOR_SHIP : ANCHOR_POINT;
        return cue->anchor == ANCHOR_SHIP || read_point(reader, word, rest, &cue->at);
    case OPTION_TO:
        cue->is_row = true;
        return read_point(reader, word, rest, &cue->to);
    case OPTION_RING:
        return reader_whole(reader, name, word, 1, 100, &cue->ring);
    case OPTION_NUMBER:
        return reader_whole(reader, name, word, 1, CUE_COUNT_MAX, &cue->count);
    case OPTION_GAP:
        return reader_whole(reader, name, word, 8, 200, &cue->gap);
    case OPTION_HOLE:
        return reader_whole(reader, name, word, 1, CUE_COUNT_MAX, &cue->hole);
    case OPTION_MOVE: {
        int drift = reader_choose(reader, word, drift_names, DRIFT_NONE);
        cue->drift = drift < 0 ? DRIFT_NONE : (Drift)drift;
        return drift >= 0;
    }
    case OPTION_SPEED:
        return reader_whole(reader, name, word, 1, 180, &cue->speed);
    case OPTION_EVERY:
        return reader_ticks(reader, word, WAVE_SECONDS_MAX, &cue->every_ticks) &&
               (cue->every_ticks >= EVERY_TICKS_MIN ||
                reader_fail(reader, "every must be at least 0.25 seconds"));
    default:
        return reader_whole(reader, name, word, 1, 99, &cue->volleys);
    }
}

// What is wrong with these options together, or NULL.
static const char *clash(const Cue *cue, const bool given[OPTION_COUNT])
{
    const Kind *kind = kind_row(cue->kind);
    bool has_shape = cue->is_row || cue->ring > 0;
    bool turns = cue->drift == DRIFT_CLOCKWISE || cue->drift == DRIFT_ANTICLOCKWISE;
    if (cue->is_row && cue->ring > 0)
        return "to makes a row and ring a circle; keep one";
    if (cue->is_row && cue->anchor != ANCHOR_POINT)
        return "a row needs both ends, as in \"at 10 50 to 90 50\"";
    if (given[OPTION_NUMBER] && given[OPTION_GAP])
        return "count and gap both say how many; keep one";
    if (has_shape && !given[OPTION_NUMBER] && !given[OPTION_GAP])
        return "a row or ring needs a count or a gap";
    if (!has_shape && (given[OPTION_GAP] || given[OPTION_HOLE] || turns))
        return "gap, hole and turning are for a row or a ring; add to or ring";
    if (!has_shape && cue->count > 1 && cue->anchor != ANCHOR_ANYWHERE)
        return "these would all be in one place; add to or ring, or remove at";
    if (given[OPTION_NUMBER] && cue->hole >= cue->count)
        return "the hole leaves nothing; make it less than the count";
    if (given[OPTION_SPEED] && !given[OPTION_MOVE])
        return "speed needs a move, such as \"move left\"";
    if (turns && (kind->role == ROLE_SEEKER || kind->guidance.top_speed > 0))
        return "what steers itself cannot be turned; remove the move";
    if (given[OPTION_VOLLEYS] && !(kind->flags & EVADE_LAUNCHES))
        return "only a launcher or a rift takes volleys";
    return NULL;
}

static bool read_options(Reader *reader, Cue *cue, Words rest)
{
    bool given[OPTION_COUNT] = {false};
    for (Words word = words_next(&rest); word.length > 0; word = words_next(&rest)) {
        if (kind_row(cue->kind)->boss)
            return reader_fail(reader, "a boss finds its own place; remove \"%.*s\" and the rest",
                               QUOTED(word));
        int option = reader_choose(reader, word, option_names, OPTION_COUNT);
        if (option < 0 || !reader_once(reader, &given[option], option_names[option]) ||
            !read_option(reader, cue, (Option)option, &rest))
            return false;
    }
    const char *cause = clash(cue, given);
    return !cause || reader_fail(reader, "%s", cause);
}

static bool read_cue(Parser *parser, Words time, Words rest)
{
    Reader *reader = &parser->reader;
    Cue cue = {.count = 1, .drift = DRIFT_NONE, .speed = DEFAULT_SPEED, .volleys = DEFAULT_VOLLEYS};
    if (!reader_ticks(reader, time, WAVE_SECONDS_MAX, &cue.tick))
        return false;
    Words name = words_next(&rest);
    while (!can_be_placed(cue.kind) || !words_equal(name, kind_row(cue.kind)->name))
        if (++cue.kind == EVADE_KIND_COUNT)
            return reader_fail(reader,
                               "\"%.*s\" is not a kind, such as hounds or pylon; see docs/waves.md",
                               QUOTED(name));
    if (!read_options(reader, &cue, rest))
        return false;
    if (parser->list->cue_count == CUES_MAX)
        return reader_fail(reader, "a file holds at most %d timed lines; use every, or split it",
                           CUES_MAX);
    parser->list->cues[parser->list->cue_count++] = cue;
    parser->wave->cue_count++;
    if (kind_row(cue.kind)->boss)
        parser->wave->boss_tick = int_max(parser->wave->boss_tick, cue.tick);
    if (cue.tick >= parser->latest_tick) {
        parser->latest_tick = cue.tick;
        parser->latest_line = reader->line;
    }
    return true;
}

// Checks what can be known only once the wave is complete.
static bool finish_wave(const Parser *parser)
{
    const EvadeWave *wave = parser->wave;
    if (!wave)
        return true;
    Reader at_wave = {parser->wave_line, parser->reader.error};
    Reader at_latest = {parser->latest_line, parser->reader.error};
    if (wave->cue_count == 0)
        return reader_fail(&at_wave, "nothing comes in this wave; add a line such as \"1 hounds\"");
    if (wave->boss_tick >= 0)
        return !parser->given[SETTING_SECONDS] ||
               reader_fail(&at_wave, "this wave lasts until its boss falls; remove its seconds");
    return parser->latest_tick < wave->ticks ||
           reader_fail(&at_latest,
                       "the wave is over after %d seconds; make this sooner, or raise "
                       "seconds",
                       wave->ticks / TICKS_PER_SECOND);
}

// A wave keeps the backdrop and pace of the one before.
static bool begin_wave(Parser *parser, Words rest)
{
    WaveList *list = parser->list;
    if (!finish_wave(parser))
        return false;
    if (list->wave_count == EVADE_WAVES_MAX)
        return reader_fail(&parser->reader, "a file holds at most %d waves; split it",
                           EVADE_WAVES_MAX);
    EvadeWave *wave = &list->waves[list->wave_count++];
    *wave = (EvadeWave){
        .sky = parser->wave ? parser->wave->sky : EVADE_SKY_COMET,
        .ticks = SECONDS(DEFAULT_SECONDS),
        .pace_percent = parser->wave ? parser->wave->pace_percent : 100,
        .boss_tick = -1,
        .first_cue = list->cue_count,
    };
    parser->wave = wave;
    parser->wave_line = parser->reader.line;
    parser->latest_tick = 0;
    memset(parser->given, 0, sizeof parser->given);
    return reader_text(&parser->reader, "wave's name", rest, wave->title, WAVE_TITLE_MAX);
}

static bool read_setting(Parser *parser, Setting setting, Words rest)
{
    Reader *reader = &parser->reader;
    EvadeWave *wave = parser->wave;
    const char *name = setting_names[setting];
    if (!reader_once(reader, &parser->given[setting], name))
        return false;
    int value = 0;
    switch (setting) {
    case SETTING_HINT:
        return reader_text(reader, name, rest, wave->hint, WAVE_HINT_MAX);
    case SETTING_BACKDROP:
        value = reader_choose(reader, words_next(&rest), sky_names, EVADE_SKY_COUNT);
        if (value < 0)
            return false;
        wave->sky = (EvadeSky)value;
        break;
    case SETTING_SECONDS:
        if (!reader_whole(reader, name, words_next(&rest), 1, WAVE_SECONDS_MAX, &value))
            return false;
        wave->ticks = SECONDS(value);
        break;
    case SETTING_PACE:
        if (!reader_whole(reader, name, words_next(&rest), 50, 200, &wave->pace_percent))
            return false;
        break;
    default:
        parser->list->loops = true;
        break;
    }
    return reader_expect_end(reader, rest);
}

static bool read_line(Reader *reader, Words word, Words rest)
{
    Parser *parser = (Parser *)reader;
    if (parser->list->loops)
        return reader_fail(reader, "nothing may follow loop; move that to the end of the file");
    if (words_equal(word, setting_names[SETTING_WAVE]))
        return begin_wave(parser, rest);
    if (!parser->wave)
        return reader_fail(reader, "this belongs in a wave; put \"wave NAME\" above it");
    if (reader_is_time(word))
        return read_cue(parser, word, rest);
    int setting = reader_choose(reader, word, setting_names, SETTING_COUNT);
    return setting >= 0 && read_setting(parser, (Setting)setting, rest);
}

bool waves_parse(WaveList *list, int rules, const char *text, int length, TextError *error)
{
    memset(list, 0, sizeof *list);
    Parser parser = {.reader = {1, error, rules}, .list = list};
    return reader_waves(&parser.reader, (Words){text, length}, MODE_EVADE, WAVES_FORMAT_VERSION,
                        read_line) &&
           finish_wave(&parser);
}
