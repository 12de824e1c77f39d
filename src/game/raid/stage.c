#include "game/raid/stage.h"

#include "game/raid/formation.h"
#include "game/raid/options.h"
#include "game/raid/raid.h"
#include "game/reader.h"

#include <stdio.h>
#include <string.h>

_Static_assert((int)STAGE_TEXT_MAX == SETUP_STAGE_TEXT_MAX, "a Setup holds any stage file");

const char *const stage_backdrop_names[BACKDROP_COUNT] = {"coast", "glacier", "volcano", "city",
                                                          "sun"};
const char *const stage_movement_names[MOVE_COUNT] = {
    "usual", "dive",  "left",  "right", "weave", "zigzag", "swoop",
    "hover", "orbit", "chase", "cross", "loop",  "patrol",
};

typedef struct {
    Reader reader; // first, so that note_mistake can find the rest
    Campaign *campaign;
    Stage *stage;
    int version;
    Entry *entry;    // the one that a drawing would belong to
    bool is_spoiled; // by a mistake, so its drawing as a whole cannot be judged
    Entry unplaced;  // takes the drawing under a line that could not be read
    struct {
        bool title, hint, backdrop, ending;
    } given; // in this stage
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
        error->line = parser->reader.line;
        snprintf(error->cause, sizeof error->cause, "%s", cause);
    }
    parser->faults->count++;
}

static void note_mistake(Reader *reader)
{
    Parser *parser = (Parser *)reader;
    // Warnings give way to mistakes.
    if (!parser->failed)
        parser->faults->count = 0;
    parser->failed = parser->is_spoiled = true;
    note(parser, reader->error->cause);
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
    reader_fail(&parser->reader, "\"%.*s\" is not one of%s", QUOTED(word), names);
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
                return reader_fail(&parser->reader,
                                   "the drawing reaches x=%d, outside 0 to %d; change x or gap", x,
                                   STAGE_WIDTH);
        }
    }
    return count > 0 ||
           reader_fail(&parser->reader, "the drawing is empty; put an o where each one goes");
}

// Checks what can be known only once the drawing is complete.
static void finish_entry(Parser *parser)
{
    Entry *entry = parser->entry;
    int line = parser->reader.line;
    if (entry && !parser->is_spoiled) {
        if (entry->rows == 0)
            formation_stamp(entry, SHAPE_BLOCK, 1);
        parser->reader.line = entry->first_line;
        check_drawing(parser, entry);
    }
    parser->reader.line = line;
    parser->entry = NULL;
    parser->is_spoiled = false;
}

static bool read_header(Parser *parser, Words rest)
{
    parser->hopeless = true; // nothing can be made of what follows a bad header
    bool is_stage = words_equal(words_next(&rest), "stage");
    int version = words_hundredths(words_next(&rest));
    if (!is_stage || version < 100 || version % 100 != 0)
        return reader_fail(&parser->reader, "a stage starts with \"heatlock stage %d\"",
                           STAGE_FORMAT_VERSION);
    if (version / 100 > STAGE_FORMAT_VERSION)
        return reader_fail(&parser->reader,
                           "stage format %d needs a newer Heatlock; this one reads format %d",
                           version / 100, STAGE_FORMAT_VERSION);
    Campaign *campaign = parser->campaign;
    if (campaign->stage_count == CAMPAIGN_STAGES_MAX)
        return reader_fail(&parser->reader, "a file holds at most %d stages; split it",
                           CAMPAIGN_STAGES_MAX);
    parser->hopeless = false;
    parser->version = version / 100;
    parser->stage = &campaign->stages[campaign->stage_count++];
    *parser->stage = (Stage){.title = "Untitled"};
    memset(&parser->given, 0, sizeof parser->given);
    return reader_expect_end(&parser->reader, rest);
}

static bool read_backdrop(Parser *parser, Words rest)
{
    int backdrop = choose(parser, words_next(&rest), backdrop_name, BACKDROP_COUNT);
    if (backdrop < 0)
        return false;
    parser->stage->backdrop = (Backdrop)backdrop;
    return reader_expect_end(&parser->reader, rest);
}

static bool read_setting(Parser *parser, Words word, Words rest)
{
    if (words_equal(word, "title"))
        return reader_once(&parser->reader, &parser->given.title, "title") &&
               reader_text(&parser->reader, "title", rest, parser->stage->title, STAGE_TITLE_MAX);
    if (words_equal(word, "hint"))
        return reader_once(&parser->reader, &parser->given.hint, "hint") &&
               reader_text(&parser->reader, "hint", rest, parser->stage->hint, STAGE_HINT_MAX);
    if (words_equal(word, "backdrop"))
        return reader_once(&parser->reader, &parser->given.backdrop, "backdrop") &&
               read_backdrop(parser, rest);
    if (words_equal(word, "ending")) {
        parser->stage->ending = true;
        return reader_once(&parser->reader, &parser->given.ending, "ending") &&
               reader_expect_end(&parser->reader, rest);
    }
    parser->entry = &parser->unplaced;
    return reader_fail(&parser->reader,
                       "\"%.*s\" is not a time, title, hint, backdrop or a row of o and .",
                       QUOTED(word));
}

static void read_option(Parser *parser, Entry *entry, EntryOption option, Words word)
{
    const EntryOptionRow *row = &entry_options[option];
    int value = row->word ? choose(parser, word, row->word, row->high + 1) : 0;
    if (value < 0 || (!row->word &&
                      !reader_whole(&parser->reader, row->name, word, row->low, row->high, &value)))
        return;
    if (value == row->usual || entry_takes(entry->kind, option))
        entry_set(entry, option, value);
    else
        reader_fail(&parser->reader, "only %s take a %s; remove it from this %s", row->only_with,
                    row->name, stage_kind_name(entry->kind));
}

static bool read_options(Parser *parser, Entry *entry, Words rest)
{
    if (raid_is_boss(entry->kind))
        return reader_expect_end(&parser->reader, rest);
    bool given[ENTRY_OPTION_COUNT] = {false};
    for (Words word = words_next(&rest); word.length > 0; word = words_next(&rest)) {
        int option = choose(parser, word, option_name, ENTRY_OPTION_COUNT);
        if (option < 0 || !reader_once(&parser->reader, &given[option], option_name(option)))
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
        return reader_fail(&parser->reader, "a stage says at most %d things; remove one",
                           STAGE_SAYINGS_MAX);
    Saying *saying = &stage->sayings[stage->saying_count++];
    saying->tick = tick;
    return reader_text(&parser->reader, "saying", rest, saying->text, STAGE_HINT_MAX);
}

static bool read_entry(Parser *parser, Words time, Words rest)
{
    parser->entry = &parser->unplaced;
    int hundredths = words_hundredths(time);
    if (hundredths < 0 || hundredths > STAGE_SECONDS_MAX * 100)
        return reader_fail(&parser->reader,
                           "\"%.*s\" is not a time; give seconds from 0 to %d, such as 12 or 12.75",
                           QUOTED(time), STAGE_SECONDS_MAX);
    int tick = (SECONDS(hundredths) + 50) / 100;
    Words name = words_next(&rest);
    if (words_equal(name, "say"))
        return read_saying(parser, tick, rest);
    int kind = 0;
    while (!stage_kind_name(kind) || !words_equal(name, stage_kind_name(kind)))
        if (++kind == raid_kind_count)
            return reader_fail(&parser->reader,
                               "\"%.*s\" is not a kind, such as drone or gem; see docs/stages.md",
                               QUOTED(name));
    Stage *stage = parser->stage;
    if (stage->entry_count == STAGE_ENTRIES_MAX)
        return reader_fail(&parser->reader,
                           "a stage holds at most %d entries; join some into drawings",
                           STAGE_ENTRIES_MAX);
    parser->entry = &stage->entries[stage->entry_count++];
    *parser->entry = (Entry){
        .tick = tick,
        .first_line = parser->reader.line,
        .last_line = parser->reader.line,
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
        return reader_fail(&parser->reader, "%s", cause);
    // Format 1 allowed it, so the stage still plays, with the gap closed.
    if (!parser->failed)
        note(parser, cause);
    return true;
}

static bool read_row(Parser *parser, Words row)
{
    Entry *entry = parser->entry;
    if (!entry || raid_is_boss(entry->kind))
        return reader_fail(&parser->reader,
                           "a drawing belongs under an entry such as \"5 drone\", but not a boss");
    int columns = 0;
    unsigned marks = 0;
    Words rest = row;
    for (Words word = words_next(&rest); word.length > 0; word = words_next(&rest)) {
        for (int i = 0; i < word.length; i++, columns++) {
            if (word.start[i] == '0')
                return reader_fail(&parser->reader, "this drawing has a zero; type the letter o");
            if (!strchr("oO.", word.start[i]))
                return reader_fail(&parser->reader,
                                   "\"%.*s\" is in a drawing, which is made of o and . alone",
                                   QUOTED(word));
            if (columns == ENTRY_SIDE_MAX || entry->rows == ENTRY_SIDE_MAX)
                return reader_fail(&parser->reader,
                                   "a drawing is at most %d places each way; split it",
                                   ENTRY_SIDE_MAX);
            marks |= (unsigned)(word.start[i] != '.') << columns;
        }
    }
    if (entry == &parser->unplaced)
        return true;
    if (entry->rows > 0 && columns != entry->columns)
        return reader_fail(&parser->reader,
                           "this row has %d places and the one above has %d; fill gaps with .",
                           columns, entry->columns);
    if (!check_spacing(parser, row))
        return false;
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
    if (memchr(line.start, '\0', (size_t)line.length)) {
        parser->hopeless = true;
        return reader_fail(&parser->reader, "this is not plain text; save the file as UTF-8");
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
    TextError latest;
    Parser parser = {.reader = {1, &latest, note_mistake}, .campaign = campaign, .faults = faults};
    if (length > STAGE_TEXT_MAX)
        return reader_fail(&parser.reader, "a stage file holds at most %d KB; split it",
                           STAGE_TEXT_MAX / 1024);
    for (Words rest = {text, length}; rest.length > 0 && !parser.hopeless; parser.reader.line++)
        read_line(&parser, words_next_line(&rest));
    finish_entry(&parser);
    parser.reader.line = 1;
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
