#include "game/rules1/raid/stage.h"

#include "game/rules1/raid/formation.h"
#include "game/rules1/raid/raid.h"
#include "game/rules1/raid/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

_Static_assert((int)V1_STAGE_TEXT_MAX == SETUP_STAGE_TEXT_MAX, "a Setup holds any stage file");

// For "%.*s". A long word is cut short, to leave room for the cure.
#define QUOTED(word) int_min((word).length, 24), (word).start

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
    int line;
    TextError *error;
} Parser;

const char *v1_stage_kind_name(int kind)
{
    if (kind < KIND_GAME_FIRST)
        return v1_shared_kinds[kind].role == ROLE_PICKUP ? v1_shared_kinds[kind].name : NULL;
    return kind >= V1_RAID_DRONE ? v1_raid_kinds[kind].name : NULL;
}

__attribute__((format(printf, 2, 3))) static bool fail(Parser *parser, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(parser->error->cause, sizeof parser->error->cause, format, arguments);
    va_end(arguments);
    parser->error->line = parser->line;
    return false;
}

// Returns the word's index among the names, or fails with -1 and lists them.
static int choose(Parser *parser, V1Words word, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (v1_words_equal(word, names[i]))
            return i;
    fail(parser, "\"%.*s\" is not one of", QUOTED(word));
    char *cause = parser->error->cause;
    for (int i = 0; i < count; i++)
        snprintf(cause + strlen(cause), sizeof parser->error->cause - strlen(cause), "%s %s",
                 i > 0 ? "," : "", names[i]);
    return -1;
}

static bool expect_end(Parser *parser, V1Words rest)
{
    V1Words word = v1_words_next(&rest);
    return word.length == 0 ||
           fail(parser, "\"%.*s\" is one word too many; a comment starts with #", QUOTED(word));
}

static bool read_whole(Parser *parser, const char *name, V1Words word, int low, int high,
                       int *value)
{
    int hundredths = v1_words_hundredths(word);
    *value = hundredths / 100;
    return (hundredths % 100 == 0 && *value >= low && *value <= high) ||
           fail(parser, "%s must be a whole number from %d to %d, not \"%.*s\"", name, low, high,
                QUOTED(word));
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
    Parser at_entry = *parser;
    at_entry.line = entry->first_line;
    int count = 0;
    for (int row = 0; row < entry->rows; row++) {
        for (int column = 0; column < entry->columns; column++) {
            if (!v1_formation_has(entry, column, row))
                continue;
            count++;
            int x = v1_formation_place(entry, column, row).x;
            if (x < 0 || x > V1_STAGE_WIDTH)
                return fail(&at_entry, "the drawing reaches x=%d, outside 0 to %d; change x or gap",
                            x, V1_STAGE_WIDTH);
        }
    }
    return count > 0 || fail(&at_entry, "the drawing is empty; put an o where each one goes");
}

static bool read_header(Parser *parser, V1Words rest)
{
    bool is_stage = v1_words_equal(v1_words_next(&rest), "stage");
    int version = v1_words_hundredths(v1_words_next(&rest));
    if (!is_stage || version < 100 || version % 100 != 0)
        return fail(parser, "a stage starts with \"heatlock stage %d\"", V1_STAGE_FORMAT_VERSION);
    if (version / 100 > V1_STAGE_FORMAT_VERSION)
        return fail(parser, "stage format %d needs a newer Heatlock; this one reads format %d",
                    version / 100, V1_STAGE_FORMAT_VERSION);
    V1Campaign *campaign = parser->campaign;
    if (campaign->stage_count == V1_CAMPAIGN_STAGES_MAX)
        return fail(parser, "a file holds at most %d stages; split it", V1_CAMPAIGN_STAGES_MAX);
    parser->stage = &campaign->stages[campaign->stage_count++];
    *parser->stage = (V1Stage){.title = "Untitled"};
    memset(&parser->given, 0, sizeof parser->given);
    return expect_end(parser, rest);
}

// The rest of the line as it stands, any # included.
static bool read_text(Parser *parser, const char *name, V1Words rest, char *text, int length_max)
{
    rest = v1_words_trimmed(rest);
    if (rest.length == 0 || rest.length > length_max)
        return fail(parser, "a %s is 1 to %d bytes long, and this one is %d", name, length_max,
                    rest.length);
    snprintf(text, (size_t)length_max + 1, "%.*s", rest.length, rest.start);
    return true;
}

static bool read_backdrop(Parser *parser, V1Words rest)
{
    int backdrop = choose(parser, v1_words_next(&rest), v1_stage_backdrop_names, V1_BACKDROP_COUNT);
    if (backdrop < 0)
        return false;
    parser->stage->backdrop = (V1Backdrop)backdrop;
    return expect_end(parser, rest);
}

static bool given_once(Parser *parser, bool *given, const char *name)
{
    if (*given)
        return fail(parser, "%s is given twice; keep one", name);
    *given = true;
    return true;
}

static bool read_setting(Parser *parser, V1Words word, V1Words rest)
{
    if (v1_words_equal(word, "title"))
        return given_once(parser, &parser->given.title, "title") &&
               read_text(parser, "title", rest, parser->stage->title, V1_STAGE_TITLE_MAX);
    if (v1_words_equal(word, "hint"))
        return given_once(parser, &parser->given.hint, "hint") &&
               read_text(parser, "hint", rest, parser->stage->hint, V1_STAGE_HINT_MAX);
    if (v1_words_equal(word, "backdrop"))
        return given_once(parser, &parser->given.backdrop, "backdrop") &&
               read_backdrop(parser, rest);
    return fail(parser, "\"%.*s\" is not a time, title, hint, backdrop or a row of o and .",
                QUOTED(word));
}

static bool read_option(Parser *parser, V1Entry *entry, Option option, V1Words word)
{
    int value = 0;
    if (option == OPTION_X) {
        if (!read_whole(parser, "x", word, 0, V1_STAGE_WIDTH, &value))
            return false;
        entry->x = (int16_t)value;
    } else if (option == OPTION_GAP) {
        if (!read_whole(parser, "gap", word, V1_ENTRY_GAP_MIN, V1_ENTRY_GAP_MAX, &value))
            return false;
        entry->gap = (uint8_t)value;
    } else {
        value = choose(parser, word, v1_stage_movement_names, V1_MOVE_COUNT);
        if (value < 0)
            return false;
        if (value != V1_MOVE_USUAL && !v1_raid_takes_movement(entry->kind))
            return fail(parser, "only flying enemies take a move; remove it from this %s",
                        v1_stage_kind_name(entry->kind));
        entry->movement = (uint8_t)value;
    }
    return true;
}

static bool read_options(Parser *parser, V1Entry *entry, V1Words rest)
{
    if (v1_raid_is_boss(entry->kind))
        return expect_end(parser, rest);
    bool given[OPTION_COUNT] = {false};
    for (V1Words word = v1_words_next(&rest); word.length > 0; word = v1_words_next(&rest)) {
        int option = choose(parser, word, option_names, OPTION_COUNT);
        if (option < 0 || !given_once(parser, &given[option], option_names[option]) ||
            !read_option(parser, entry, (Option)option, v1_words_next(&rest)))
            return false;
    }
    return true;
}

static bool read_entry(Parser *parser, V1Words time, V1Words rest)
{
    int hundredths = v1_words_hundredths(time);
    if (hundredths < 0 || hundredths > V1_STAGE_SECONDS_MAX * 100)
        return fail(parser,
                    "\"%.*s\" is not a time; give seconds from 0 to %d, such as 12 or 12.75",
                    QUOTED(time), V1_STAGE_SECONDS_MAX);
    V1Words name = v1_words_next(&rest);
    int kind = 0;
    while (!v1_stage_kind_name(kind) || !v1_words_equal(name, v1_stage_kind_name(kind)))
        if (++kind == V1_RAID_KIND_COUNT)
            return fail(parser, "\"%.*s\" is not a kind, such as drone or gem; see docs/stages.md",
                        QUOTED(name));
    V1Stage *stage = parser->stage;
    if (stage->entry_count == V1_STAGE_ENTRIES_MAX)
        return fail(parser, "a stage holds at most %d entries; join some into drawings",
                    V1_STAGE_ENTRIES_MAX);
    parser->entry = &stage->entries[stage->entry_count++];
    *parser->entry = (V1Entry){
        .tick = (SECONDS(hundredths) + 50) / 100,
        .first_line = parser->line,
        .last_line = parser->line,
        .x = V1_STAGE_WIDTH / 2,
        .kind = (uint8_t)kind,
        .gap = V1_ENTRY_GAP_DEFAULT,
    };
    return read_options(parser, parser->entry, rest);
}

static bool read_row(Parser *parser, V1Words line)
{
    V1Entry *entry = parser->entry;
    if (!entry || v1_raid_is_boss(entry->kind))
        return fail(parser, "a drawing belongs under an entry such as \"5 drone\", but not a boss");
    int columns = 0;
    unsigned marks = 0;
    for (V1Words word = v1_words_next(&line); word.length > 0; word = v1_words_next(&line)) {
        for (int i = 0; i < word.length; i++, columns++) {
            if (!strchr("oO.", word.start[i]))
                return fail(parser, "\"%.*s\" is in a drawing, which is made of o and . alone",
                            QUOTED(word));
            if (columns == V1_ENTRY_SIDE_MAX || entry->rows == V1_ENTRY_SIDE_MAX)
                return fail(parser, "a drawing is at most %d places each way; split it",
                            V1_ENTRY_SIDE_MAX);
            marks |= (unsigned)(word.start[i] != '.') << columns;
        }
    }
    if (entry->rows > 0 && columns != entry->columns)
        return fail(parser, "this row has %d places and the one above has %d; fill gaps with .",
                    columns, entry->columns);
    entry->columns = (uint8_t)columns;
    entry->marks[entry->rows++] = (uint16_t)marks;
    entry->last_line = parser->line;
    return true;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool read_line(Parser *parser, V1Words line)
{
    if (memchr(line.start, '\0', (size_t)line.length))
        return fail(parser, "this is not plain text; save the file as UTF-8");
    V1Words rest = line;
    V1Words word = v1_words_next(&rest);
    if (word.length == 0)
        return true;
    if (v1_words_equal(word, "heatlock"))
        return finish_entry(parser) && read_header(parser, rest);
    if (!parser->stage)
        return read_header(parser, (V1Words){line.start, 0});
    bool is_time = is_digit(word.start[0]) || is_digit(word.start[word.length - 1]);
    if (!is_time && strchr("oO.", word.start[0]))
        return read_row(parser, line);
    return finish_entry(parser) &&
           (is_time ? read_entry(parser, word, rest) : read_setting(parser, word, rest));
}

bool v1_stage_parse(V1Campaign *campaign, const char *text, int length, TextError *error)
{
    memset(campaign, 0, sizeof *campaign);
    Parser parser = {.campaign = campaign, .line = 1, .error = error};
    if (length > V1_STAGE_TEXT_MAX)
        return fail(&parser, "a stage file holds at most %d KB; split it",
                    V1_STAGE_TEXT_MAX / 1024);
    for (V1Words rest = {text, length}; rest.length > 0; parser.line++)
        if (!read_line(&parser, v1_words_next_line(&rest)))
            return false;
    if (parser.stage)
        return finish_entry(&parser);
    parser.line = 1;
    return read_header(&parser, (V1Words){text, 0});
}
