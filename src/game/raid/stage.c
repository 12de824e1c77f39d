#include "game/raid/stage.h"

#include "game/raid/formation.h"
#include "game/raid/raid.h"
#include "game/raid/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

_Static_assert((int)STAGE_TEXT_MAX == SETUP_STAGE_TEXT_MAX, "a Setup holds any stage file");

// For "%.*s". A long word is cut short, to leave room for the cure.
#define QUOTED(word) int_min((word).length, 24), (word).start

const char *const stage_backdrop_names[BACKDROP_COUNT] = {"coast", "glacier", "volcano", "city",
                                                          "sun"};
const char *const stage_movement_names[MOVE_COUNT] = {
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
    Campaign *campaign;
    Stage *stage;
    Entry *entry; // the one that a drawing would belong to
    struct {
        bool title, hint, backdrop;
    } given; // in this stage
    int line;
    TextError *error;
} Parser;

const char *stage_kind_name(int kind)
{
    if (kind < KIND_GAME_FIRST)
        return shared_kinds[kind].role == ROLE_PICKUP ? shared_kinds[kind].name : NULL;
    return kind >= RAID_DRONE ? raid_kinds[kind].name : NULL;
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
static int choose(Parser *parser, Words word, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (words_equal(word, names[i]))
            return i;
    fail(parser, "\"%.*s\" is not one of", QUOTED(word));
    char *cause = parser->error->cause;
    for (int i = 0; i < count; i++)
        snprintf(cause + strlen(cause), sizeof parser->error->cause - strlen(cause), "%s %s",
                 i > 0 ? "," : "", names[i]);
    return -1;
}

static bool expect_end(Parser *parser, Words rest)
{
    Words word = words_next(&rest);
    return word.length == 0 ||
           fail(parser, "\"%.*s\" is one word too many; a comment starts with #", QUOTED(word));
}

static bool read_whole(Parser *parser, const char *name, Words word, int low, int high, int *value)
{
    int hundredths = words_hundredths(word);
    *value = hundredths / 100;
    return (hundredths % 100 == 0 && *value >= low && *value <= high) ||
           fail(parser, "%s must be a whole number from %d to %d, not \"%.*s\"", name, low, high,
                QUOTED(word));
}

// Checks what can be known only once the drawing is complete.
static bool finish_entry(Parser *parser)
{
    Entry *entry = parser->entry;
    parser->entry = NULL;
    if (!entry)
        return true;
    if (entry->rows == 0)
        formation_stamp(entry, SHAPE_BLOCK, 1);
    Parser at_entry = *parser;
    at_entry.line = entry->first_line;
    int count = 0;
    for (int row = 0; row < entry->rows; row++) {
        for (int column = 0; column < entry->columns; column++) {
            if (!formation_has(entry, column, row))
                continue;
            count++;
            int x = formation_place(entry, column, row).x;
            if (x < 0 || x > STAGE_WIDTH)
                return fail(&at_entry, "the drawing reaches x=%d, outside 0 to %d; change x or gap",
                            x, STAGE_WIDTH);
        }
    }
    return count > 0 || fail(&at_entry, "the drawing is empty; put an o where each one goes");
}

static bool read_header(Parser *parser, Words rest)
{
    bool is_stage = words_equal(words_next(&rest), "stage");
    int version = words_hundredths(words_next(&rest));
    if (!is_stage || version < 100 || version % 100 != 0)
        return fail(parser, "a stage starts with \"heatlock stage %d\"", STAGE_FORMAT_VERSION);
    if (version / 100 > STAGE_FORMAT_VERSION)
        return fail(parser, "stage format %d needs a newer Heatlock; this one reads format %d",
                    version / 100, STAGE_FORMAT_VERSION);
    Campaign *campaign = parser->campaign;
    if (campaign->stage_count == CAMPAIGN_STAGES_MAX)
        return fail(parser, "a file holds at most %d stages; split it", CAMPAIGN_STAGES_MAX);
    parser->stage = &campaign->stages[campaign->stage_count++];
    *parser->stage = (Stage){.title = "Untitled"};
    memset(&parser->given, 0, sizeof parser->given);
    return expect_end(parser, rest);
}

// The rest of the line as it stands, any # included.
static bool read_text(Parser *parser, const char *name, Words rest, char *text, int length_max)
{
    rest = words_trimmed(rest);
    if (rest.length == 0 || rest.length > length_max)
        return fail(parser, "a %s is 1 to %d bytes long, and this one is %d", name, length_max,
                    rest.length);
    snprintf(text, (size_t)length_max + 1, "%.*s", rest.length, rest.start);
    return true;
}

static bool read_backdrop(Parser *parser, Words rest)
{
    int backdrop = choose(parser, words_next(&rest), stage_backdrop_names, BACKDROP_COUNT);
    if (backdrop < 0)
        return false;
    parser->stage->backdrop = (Backdrop)backdrop;
    return expect_end(parser, rest);
}

static bool given_once(Parser *parser, bool *given, const char *name)
{
    if (*given)
        return fail(parser, "%s is given twice; keep one", name);
    *given = true;
    return true;
}

static bool read_setting(Parser *parser, Words word, Words rest)
{
    if (words_equal(word, "title"))
        return given_once(parser, &parser->given.title, "title") &&
               read_text(parser, "title", rest, parser->stage->title, STAGE_TITLE_MAX);
    if (words_equal(word, "hint"))
        return given_once(parser, &parser->given.hint, "hint") &&
               read_text(parser, "hint", rest, parser->stage->hint, STAGE_HINT_MAX);
    if (words_equal(word, "backdrop"))
        return given_once(parser, &parser->given.backdrop, "backdrop") &&
               read_backdrop(parser, rest);
    return fail(parser, "\"%.*s\" is not a time, title, hint, backdrop or a row of o and .",
                QUOTED(word));
}

static bool read_option(Parser *parser, Entry *entry, Option option, Words word)
{
    int value = 0;
    if (option == OPTION_X) {
        if (!read_whole(parser, "x", word, 0, STAGE_WIDTH, &value))
            return false;
        entry->x = (int16_t)value;
    } else if (option == OPTION_GAP) {
        if (!read_whole(parser, "gap", word, ENTRY_GAP_MIN, ENTRY_GAP_MAX, &value))
            return false;
        entry->gap = (uint8_t)value;
    } else {
        value = choose(parser, word, stage_movement_names, MOVE_COUNT);
        if (value < 0)
            return false;
        if (value != MOVE_USUAL && !raid_takes_movement(entry->kind))
            return fail(parser, "only flying enemies take a move; remove it from this %s",
                        stage_kind_name(entry->kind));
        entry->movement = (uint8_t)value;
    }
    return true;
}

static bool read_options(Parser *parser, Entry *entry, Words rest)
{
    if (raid_is_boss(entry->kind))
        return expect_end(parser, rest);
    bool given[OPTION_COUNT] = {false};
    for (Words word = words_next(&rest); word.length > 0; word = words_next(&rest)) {
        int option = choose(parser, word, option_names, OPTION_COUNT);
        if (option < 0 || !given_once(parser, &given[option], option_names[option]) ||
            !read_option(parser, entry, (Option)option, words_next(&rest)))
            return false;
    }
    return true;
}

static bool read_entry(Parser *parser, Words time, Words rest)
{
    int hundredths = words_hundredths(time);
    if (hundredths < 0 || hundredths > STAGE_SECONDS_MAX * 100)
        return fail(parser,
                    "\"%.*s\" is not a time; give seconds from 0 to %d, such as 12 or 12.75",
                    QUOTED(time), STAGE_SECONDS_MAX);
    Words name = words_next(&rest);
    int kind = 0;
    while (!stage_kind_name(kind) || !words_equal(name, stage_kind_name(kind)))
        if (++kind == RAID_KIND_COUNT)
            return fail(parser, "\"%.*s\" is not a kind, such as drone or gem; see docs/stages.md",
                        QUOTED(name));
    Stage *stage = parser->stage;
    if (stage->entry_count == STAGE_ENTRIES_MAX)
        return fail(parser, "a stage holds at most %d entries; join some into drawings",
                    STAGE_ENTRIES_MAX);
    parser->entry = &stage->entries[stage->entry_count++];
    *parser->entry = (Entry){
        .tick = (SECONDS(hundredths) + 50) / 100,
        .first_line = parser->line,
        .last_line = parser->line,
        .x = STAGE_WIDTH / 2,
        .kind = (uint8_t)kind,
        .gap = ENTRY_GAP_DEFAULT,
    };
    return read_options(parser, parser->entry, rest);
}

static bool read_row(Parser *parser, Words line)
{
    Entry *entry = parser->entry;
    if (!entry || raid_is_boss(entry->kind))
        return fail(parser, "a drawing belongs under an entry such as \"5 drone\", but not a boss");
    int columns = 0;
    unsigned marks = 0;
    for (Words word = words_next(&line); word.length > 0; word = words_next(&line)) {
        for (int i = 0; i < word.length; i++, columns++) {
            if (!strchr("oO.", word.start[i]))
                return fail(parser, "\"%.*s\" is in a drawing, which is made of o and . alone",
                            QUOTED(word));
            if (columns == ENTRY_SIDE_MAX || entry->rows == ENTRY_SIDE_MAX)
                return fail(parser, "a drawing is at most %d places each way; split it",
                            ENTRY_SIDE_MAX);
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

static bool read_line(Parser *parser, Words line)
{
    if (memchr(line.start, '\0', (size_t)line.length))
        return fail(parser, "this is not plain text; save the file as UTF-8");
    Words rest = line;
    Words word = words_next(&rest);
    if (word.length == 0)
        return true;
    if (words_equal(word, "heatlock"))
        return finish_entry(parser) && read_header(parser, rest);
    if (!parser->stage)
        return read_header(parser, (Words){line.start, 0});
    bool is_time = is_digit(word.start[0]) || is_digit(word.start[word.length - 1]);
    if (!is_time && strchr("oO.", word.start[0]))
        return read_row(parser, line);
    return finish_entry(parser) &&
           (is_time ? read_entry(parser, word, rest) : read_setting(parser, word, rest));
}

bool stage_parse(Campaign *campaign, const char *text, int length, TextError *error)
{
    memset(campaign, 0, sizeof *campaign);
    Parser parser = {.campaign = campaign, .line = 1, .error = error};
    if (length > STAGE_TEXT_MAX)
        return fail(&parser, "a stage file holds at most %d KB; split it", STAGE_TEXT_MAX / 1024);
    for (Words rest = {text, length}; rest.length > 0; parser.line++)
        if (!read_line(&parser, words_next_line(&rest)))
            return false;
    if (parser.stage)
        return finish_entry(&parser);
    parser.line = 1;
    return read_header(&parser, (Words){text, 0});
}
