#include "game/rules1/raid/stage.h"

#include "game/modes/reader.h"
#include "game/rules1/raid/formation.h"
#include "game/rules1/raid/raid.h"

#include <stdio.h>
#include <string.h>

_Static_assert((int)V1_STAGE_TEXT_MAX == SETUP_STAGE_TEXT_MAX, "a Setup holds any stage file");

const char *const v1_stage_backdrop_names[V1_BACKDROP_COUNT] = {"coast", "glacier", "volcano",
                                                                "city", "sun"};
const char *const v1_stage_movement_names[V1_MOVE_COUNT] = {
    "usual", "dive", "left", "right", "weave", "zigzag", "swoop", "hover", "orbit", "chase",
};

typedef enum {
    OPTION_X,
    OPTION_GAP,
    OPTION_MOVE,
    OPTION_COUNT,
} Option;

static const char *const option_names[OPTION_COUNT] = {"x", "gap", "move"};

typedef struct {
    V1Campaign *campaign;
    V1Stage *stage;
    V1Entry *entry; // the one that a drawing would belong to
    struct {
        bool title, hint, backdrop;
    } given; // in this stage
    Reader reader;
} Parser;

const char *v1_stage_kind_name(int kind)
{
    if (kind < KIND_GAME_FIRST)
        return v1_shared_kinds[kind].role == ROLE_PICKUP ? v1_shared_kinds[kind].name : NULL;
    return kind >= V1_RAID_DRONE ? v1_raid_kinds[kind].name : NULL;
}

// Checks what can be known only once the drawing is complete.
static bool finish_entry(Parser *parser)
{
    V1Entry *entry = parser->entry;
    parser->entry = NULL;
    if (!entry)
        return true;
    if (entry->rows == 0)
        v1_formation_stamp(entry, V1_SHAPE_BLOCK, 1);
    Reader at_entry = parser->reader;
    at_entry.line = entry->first_line;
    int count = 0;
    for (int row = 0; row < entry->rows; row++) {
        for (int column = 0; column < entry->columns; column++) {
            if (!v1_formation_has(entry, column, row))
                continue;
            count++;
            int x = v1_formation_place(entry, column, row).x;
            if (x < 0 || x > V1_STAGE_WIDTH)
                return reader_fail(&at_entry,
                                   "the drawing reaches x=%d, outside 0 to %d; change x or gap", x,
                                   V1_STAGE_WIDTH);
        }
    }
    return count > 0 ||
           reader_fail(&at_entry, "the drawing is empty; put an o where each one goes");
}

static bool read_header(Parser *parser, Words line)
{
    if (reader_header(&parser->reader, line, MODE_RAID, V1_STAGE_FORMAT_VERSION) < 0)
        return false;
    V1Campaign *campaign = parser->campaign;
    if (campaign->stage_count == V1_CAMPAIGN_STAGES_MAX)
        return reader_fail(&parser->reader, "a file holds at most %d stages; split it",
                           V1_CAMPAIGN_STAGES_MAX);
    parser->stage = &campaign->stages[campaign->stage_count++];
    *parser->stage = (V1Stage){.title = "Untitled"};
    memset(&parser->given, 0, sizeof parser->given);
    return true;
}

// Any # is part of the text. It may be empty: 1.0.0 took a no-break space for a letter.
static bool read_text(Words rest, char *text, int length_max)
{
    rest = words_trimmed(rest);
    snprintf(text, (size_t)length_max + 1, "%.*s", rest.length, rest.start);
    return true;
}

static bool read_backdrop(Parser *parser, Words rest)
{
    int backdrop = reader_choose(&parser->reader, words_next(&rest), v1_stage_backdrop_names,
                                 V1_BACKDROP_COUNT);
    if (backdrop < 0)
        return false;
    parser->stage->backdrop = (V1Backdrop)backdrop;
    return reader_expect_end(&parser->reader, rest);
}

static bool read_setting(Parser *parser, Words word, Words rest)
{
    if (words_equal(word, "title"))
        return reader_once(&parser->reader, &parser->given.title, "title") &&
               read_text(rest, parser->stage->title, V1_STAGE_TITLE_MAX);
    if (words_equal(word, "hint"))
        return reader_once(&parser->reader, &parser->given.hint, "hint") &&
               read_text(rest, parser->stage->hint, V1_STAGE_HINT_MAX);
    if (words_equal(word, "backdrop"))
        return reader_once(&parser->reader, &parser->given.backdrop, "backdrop") &&
               read_backdrop(parser, rest);
    return reader_fail(&parser->reader,
                       "\"%.*s\" is not a time, title, hint, backdrop or a row of o and .",
                       QUOTED(word));
}

static bool read_option(Parser *parser, V1Entry *entry, Option option, Words word)
{
    int value = 0;
    if (option == OPTION_X) {
        if (!reader_whole(&parser->reader, "x", word, 0, V1_STAGE_WIDTH, &value))
            return false;
        entry->x = (int16_t)value;
    } else if (option == OPTION_GAP) {
        if (!reader_whole(&parser->reader, "gap", word, V1_ENTRY_GAP_MIN, V1_ENTRY_GAP_MAX, &value))
            return false;
        entry->gap = (uint8_t)value;
    } else {
        value = reader_choose(&parser->reader, word, v1_stage_movement_names, V1_MOVE_COUNT);
        if (value < 0)
            return false;
        if (value != V1_MOVE_USUAL && !v1_raid_takes_movement(entry->kind))
            return reader_fail(&parser->reader,
                               "only flying enemies take a move; remove it from this %s",
                               v1_stage_kind_name(entry->kind));
        entry->movement = (uint8_t)value;
    }
    return true;
}

static bool read_options(Parser *parser, V1Entry *entry, Words rest)
{
    if (v1_raid_is_boss(entry->kind))
        return reader_expect_end(&parser->reader, rest);
    bool given[OPTION_COUNT] = {false};
    for (Words word = words_next(&rest); word.length > 0; word = words_next(&rest)) {
        int option = reader_choose(&parser->reader, word, option_names, OPTION_COUNT);
        if (option < 0 || !reader_once(&parser->reader, &given[option], option_names[option]) ||
            !read_option(parser, entry, (Option)option, words_next(&rest)))
            return false;
    }
    return true;
}

static bool read_entry(Parser *parser, Words time, Words rest)
{
    int tick = 0;
    if (!reader_ticks(&parser->reader, time, V1_STAGE_SECONDS_MAX, &tick))
        return false;
    Words name = words_next(&rest);
    int kind = 0;
    while (!v1_stage_kind_name(kind) || !words_equal(name, v1_stage_kind_name(kind)))
        if (++kind == V1_RAID_KIND_COUNT)
            return reader_fail(&parser->reader,
                               "\"%.*s\" is not a kind, such as drone or gem; see docs/stages.md",
                               QUOTED(name));
    V1Stage *stage = parser->stage;
    if (stage->entry_count == V1_STAGE_ENTRIES_MAX)
        return reader_fail(&parser->reader,
                           "a stage holds at most %d entries; join some into drawings",
                           V1_STAGE_ENTRIES_MAX);
    parser->entry = &stage->entries[stage->entry_count++];
    *parser->entry = (V1Entry){
        .tick = tick,
        .first_line = parser->reader.line,
        .last_line = parser->reader.line,
        .x = V1_STAGE_WIDTH / 2,
        .kind = (uint8_t)kind,
        .gap = V1_ENTRY_GAP_DEFAULT,
    };
    return read_options(parser, parser->entry, rest);
}

static bool read_row(Parser *parser, Words line)
{
    V1Entry *entry = parser->entry;
    if (!entry || v1_raid_is_boss(entry->kind))
        return reader_fail(&parser->reader,
                           "a drawing belongs under an entry such as \"5 drone\", but not a boss");
    int columns = 0;
    unsigned marks = 0;
    for (Words word = words_next(&line); word.length > 0; word = words_next(&line)) {
        for (int i = 0; i < word.length; i++, columns++) {
            if (!strchr("oO.", word.start[i]))
                return reader_fail(&parser->reader,
                                   "\"%.*s\" is in a drawing, which is made of o and . alone",
                                   QUOTED(word));
            if (columns == V1_ENTRY_SIDE_MAX || entry->rows == V1_ENTRY_SIDE_MAX)
                return reader_fail(&parser->reader,
                                   "a drawing is at most %d places each way; split it",
                                   V1_ENTRY_SIDE_MAX);
            marks |= (unsigned)(word.start[i] != '.') << columns;
        }
    }
    if (entry->rows > 0 && columns != entry->columns)
        return reader_fail(&parser->reader,
                           "this row has %d places and the one above has %d; fill gaps with .",
                           columns, entry->columns);
    entry->columns = (uint8_t)columns;
    entry->marks[entry->rows++] = (uint16_t)marks;
    entry->last_line = parser->reader.line;
    return true;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool read_line(Parser *parser, Words line)
{
    if (!reader_expect_text(&parser->reader, line))
        return false;
    Words rest = line;
    Words word = words_next(&rest);
    if (word.length == 0)
        return true;
    if (words_equal(word, "heatlock"))
        return finish_entry(parser) && read_header(parser, line);
    if (!parser->stage)
        return read_header(parser, line);
    bool is_time = is_digit(word.start[0]) || is_digit(word.start[word.length - 1]);
    if (!is_time && strchr("oO.", word.start[0]))
        return read_row(parser, line);
    return finish_entry(parser) &&
           (is_time ? read_entry(parser, word, rest) : read_setting(parser, word, rest));
}

bool v1_stage_parse(V1Campaign *campaign, const char *text, int length, TextError *error)
{
    memset(campaign, 0, sizeof *campaign);
    Parser parser = {.campaign = campaign, .reader = {1, error, RULES_1}};
    if (length > V1_STAGE_TEXT_MAX)
        return reader_fail(&parser.reader, "a stage file holds at most %d KB; split it",
                           V1_STAGE_TEXT_MAX / 1024);
    for (Words rest = {text, length}; rest.length > 0; parser.reader.line++)
        if (!read_line(&parser, words_next_line(&rest)))
            return false;
    if (parser.stage)
        return finish_entry(&parser);
    parser.reader.line = 1;
    return read_header(&parser, (Words){text, 0});
}
