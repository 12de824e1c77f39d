#include "game/raid/stage.h"

#include "game/raid/formation.h"
#include "game/raid/options.h"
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
    "usual", "dive",  "left",  "right", "weave", "zigzag", "swoop",
    "hover", "orbit", "chase", "cross", "loop",  "patrol",
};

typedef struct {
    Campaign *campaign;
    Stage *stage;
    int version;
    Entry *entry;    // the one that a drawing would belong to
    bool is_spoiled; // by a mistake, so its drawing as a whole cannot be judged
    Entry unplaced;  // takes the drawing under a line that could not be read
    struct {
        bool title, hint, backdrop, ending;
    } given; // in this stage
    int line;
    bool failed, hopeless;
    StageFaults *faults;
} Parser;

const char *stage_kind_name(int kind)
{
    return raid_group(kind) != RAID_GROUP_NONE ? raid_kind(kind)->name : NULL;
}

static void note(Parser *parser, const char *cause)
{
    if (parser->faults->count < STAGE_FAULTS_MAX) {
        TextError *error = &parser->faults->listed[parser->faults->count];
        error->line = parser->line;
        snprintf(error->cause, sizeof error->cause, "%s", cause);
    }
    parser->faults->count++;
}

__attribute__((format(printf, 2, 3))) static bool fail(Parser *parser, const char *format, ...)
{
    char cause[sizeof parser->faults->listed->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    // Warnings give way to mistakes.
    if (!parser->failed)
        parser->faults->count = 0;
    parser->failed = parser->is_spoiled = true;
    note(parser, cause);
    return false;
}

// Returns the value that the word names, or fails with -1 and lists the names.
static int choose(Parser *parser, Words word, const char *(*name_of)(int), int count)
{
    char names[sizeof parser->faults->listed->cause] = "";
    for (int i = 0; i < count; i++) {
        if (!name_of(i))
            continue;
        if (words_equal(word, name_of(i)))
            return i;
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s %s", used ? "," : "", name_of(i));
    }
    fail(parser, "\"%.*s\" is not one of%s", QUOTED(word), names);
    return -1;
}

static const char *backdrop_name(int backdrop)
{
    return stage_backdrop_names[backdrop];
}

static const char *option_name(int option)
{
    return entry_options[option].name;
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

static bool check_drawing(Parser *parser, const Entry *entry)
{
    int count = 0;
    for (int row = 0; row < entry->rows; row++) {
        for (int column = 0; column < entry->columns; column++) {
            if (!formation_has(entry, column, row))
                continue;
            count++;
            int x = formation_place(entry, column, row).x;
            if (x < 0 || x > STAGE_WIDTH)
                return fail(parser, "the drawing reaches x=%d, outside 0 to %d; change x or gap", x,
                            STAGE_WIDTH);
        }
    }
    return count > 0 || fail(parser, "the drawing is empty; put an o where each one goes");
}

// Checks what can be known only once the drawing is complete.
static void finish_entry(Parser *parser)
{
    Entry *entry = parser->entry;
    int line = parser->line;
    if (entry && !parser->is_spoiled) {
        if (entry->rows == 0)
            formation_stamp(entry, SHAPE_BLOCK, 1);
        parser->line = entry->first_line;
        check_drawing(parser, entry);
    }
    parser->line = line;
    parser->entry = NULL;
    parser->is_spoiled = false;
}

static bool read_header(Parser *parser, Words rest)
{
    parser->hopeless = true; // nothing can be made of what follows a bad header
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
    parser->hopeless = false;
    parser->version = version / 100;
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
    int backdrop = choose(parser, words_next(&rest), backdrop_name, BACKDROP_COUNT);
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
    if (words_equal(word, "ending")) {
        parser->stage->ending = true;
        return given_once(parser, &parser->given.ending, "ending") && expect_end(parser, rest);
    }
    parser->entry = &parser->unplaced;
    return fail(parser, "\"%.*s\" is not a time, title, hint, backdrop or a row of o and .",
                QUOTED(word));
}

static void read_option(Parser *parser, Entry *entry, EntryOption option, Words word)
{
    const EntryOptionRow *row = &entry_options[option];
    int value = row->word ? choose(parser, word, row->word, row->high + 1) : 0;
    if (value < 0 ||
        (!row->word && !read_whole(parser, row->name, word, row->low, row->high, &value)))
        return;
    if (value == row->usual || entry_takes(entry->kind, option))
        entry_set(entry, option, value);
    else
        fail(parser, "only %s take a %s; remove it from this %s", row->only_with, row->name,
             stage_kind_name(entry->kind));
}

static bool read_options(Parser *parser, Entry *entry, Words rest)
{
    if (raid_is_boss(entry->kind))
        return expect_end(parser, rest);
    bool given[ENTRY_OPTION_COUNT] = {false};
    for (Words word = words_next(&rest); word.length > 0; word = words_next(&rest)) {
        int option = choose(parser, word, option_name, ENTRY_OPTION_COUNT);
        if (option < 0 || !given_once(parser, &given[option], option_name(option)))
            return false;
        read_option(parser, entry, (EntryOption)option, words_next(&rest));
    }
    return true;
}

static bool read_saying(Parser *parser, int tick, Words rest)
{
    Stage *stage = parser->stage;
    parser->entry = NULL;
    if (stage->saying_count == STAGE_SAYINGS_MAX)
        return fail(parser, "a stage says at most %d things; remove one", STAGE_SAYINGS_MAX);
    Saying *saying = &stage->sayings[stage->saying_count++];
    saying->tick = tick;
    return read_text(parser, "saying", rest, saying->text, STAGE_HINT_MAX);
}

static bool read_entry(Parser *parser, Words time, Words rest)
{
    parser->entry = &parser->unplaced;
    int hundredths = words_hundredths(time);
    if (hundredths < 0 || hundredths > STAGE_SECONDS_MAX * 100)
        return fail(parser,
                    "\"%.*s\" is not a time; give seconds from 0 to %d, such as 12 or 12.75",
                    QUOTED(time), STAGE_SECONDS_MAX);
    int tick = (SECONDS(hundredths) + 50) / 100;
    Words name = words_next(&rest);
    if (words_equal(name, "say"))
        return read_saying(parser, tick, rest);
    int kind = 0;
    while (!stage_kind_name(kind) || !words_equal(name, stage_kind_name(kind)))
        if (++kind == raid_kind_count)
            return fail(parser, "\"%.*s\" is not a kind, such as drone or gem; see docs/stages.md",
                        QUOTED(name));
    Stage *stage = parser->stage;
    if (stage->entry_count == STAGE_ENTRIES_MAX)
        return fail(parser, "a stage holds at most %d entries; join some into drawings",
                    STAGE_ENTRIES_MAX);
    parser->entry = &stage->entries[stage->entry_count++];
    *parser->entry = (Entry){
        .tick = tick,
        .first_line = parser->line,
        .last_line = parser->line,
        .x = STAGE_WIDTH / 2,
        .kind = (uint8_t)kind,
        .gap = ENTRY_GAP_DEFAULT,
    };
    return read_options(parser, parser->entry, rest);
}

// Whether the line has words, and only of these characters.
static bool is_made_of(Words line, const char *characters)
{
    int count = 0;
    for (Words word = words_next(&line); word.length > 0; word = words_next(&line))
        for (int i = 0; i < word.length; i++, count++)
            if (!strchr(characters, word.start[i]))
                return false;
    return count > 0;
}

// Whether a row of o alone leaves room for a whole place between two of them: "o o   o".
static bool has_blank_place(Words row)
{
    if (!is_made_of(row, "oO"))
        return false;
    int nearest = INT32_MAX;
    int farthest = 0;
    const char *last = NULL;
    for (Words word = words_next(&row); word.length > 0; word = words_next(&row)) {
        for (const char *mark = word.start; mark < word.start + word.length; last = mark++) {
            if (!last)
                continue;
            int distance = words_width((Words){last, (int)(mark - last)});
            nearest = int_min(nearest, distance);
            farthest = int_max(farthest, distance);
        }
    }
    return farthest / 2 >= nearest;
}

static bool check_spacing(Parser *parser, Words row)
{
    static const char cause[] = "spaces leave no gap in a drawing; put a . in each empty place";
    if (!has_blank_place(row))
        return true;
    if (parser->version > 1)
        return fail(parser, "%s", cause);
    // Format 1 allowed it, so the stage still plays, with the gap closed.
    if (!parser->failed)
        note(parser, cause);
    return true;
}

static bool read_row(Parser *parser, Words row)
{
    Entry *entry = parser->entry;
    if (!entry || raid_is_boss(entry->kind))
        return fail(parser, "a drawing belongs under an entry such as \"5 drone\", but not a boss");
    int columns = 0;
    unsigned marks = 0;
    Words rest = row;
    for (Words word = words_next(&rest); word.length > 0; word = words_next(&rest)) {
        for (int i = 0; i < word.length; i++, columns++) {
            if (word.start[i] == '0')
                return fail(parser, "this drawing has a zero; type the letter o");
            if (!strchr("oO.", word.start[i]))
                return fail(parser, "\"%.*s\" is in a drawing, which is made of o and . alone",
                            QUOTED(word));
            if (columns == ENTRY_SIDE_MAX || entry->rows == ENTRY_SIDE_MAX)
                return fail(parser, "a drawing is at most %d places each way; split it",
                            ENTRY_SIDE_MAX);
            marks |= (unsigned)(word.start[i] != '.') << columns;
        }
    }
    if (entry == &parser->unplaced)
        return true;
    if (entry->rows > 0 && columns != entry->columns)
        return fail(parser, "this row has %d places and the one above has %d; fill gaps with .",
                    columns, entry->columns);
    if (!check_spacing(parser, row))
        return false;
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
    if (memchr(line.start, '\0', (size_t)line.length)) {
        parser->hopeless = true;
        return fail(parser, "this is not plain text; save the file as UTF-8");
    }
    Words rest = line;
    Words word = words_next(&rest);
    if (word.length == 0)
        return true;
    bool is_header = words_equal(word, "heatlock");
    if (!parser->stage && !is_header)
        return read_header(parser, (Words){line.start, 0});
    bool is_time = is_digit(word.start[0]) || is_digit(word.start[word.length - 1]);
    if (is_made_of(line, "0oO.") || (!is_time && strchr("oO.", word.start[0])))
        return read_row(parser, line);
    finish_entry(parser);
    if (is_header)
        return read_header(parser, rest);
    return is_time ? read_entry(parser, word, rest) : read_setting(parser, word, rest);
}

bool stage_parse_all(Campaign *campaign, const char *text, int length, StageFaults *faults)
{
    memset(campaign, 0, sizeof *campaign);
    faults->count = 0;
    Parser parser = {.campaign = campaign, .line = 1, .faults = faults};
    if (length > STAGE_TEXT_MAX)
        return fail(&parser, "a stage file holds at most %d KB; split it", STAGE_TEXT_MAX / 1024);
    for (Words rest = {text, length}; rest.length > 0 && !parser.hopeless; parser.line++)
        read_line(&parser, words_next_line(&rest));
    finish_entry(&parser);
    parser.line = 1;
    return !parser.failed && (parser.stage || read_header(&parser, (Words){text, 0}));
}

bool stage_parse(Campaign *campaign, const char *text, int length, TextError *error)
{
    StageFaults faults;
    if (stage_parse_all(campaign, text, length, &faults))
        return true;
    *error = faults.listed[0];
    return false;
}
