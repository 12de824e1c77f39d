#include "game/modes/raid/stage.h"

#include "game/modes/raid/drawing.h"
#include "game/modes/raid/options.h"
#include "game/modes/raid/raid.h"
#include "game/modes/reader.h"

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
    Drawing drawing; // its rows so far
    bool is_spoiled; // by a mistake, so its drawing as a whole cannot be judged
    Entry unplaced;  // takes the drawing under a line that could not be read
    struct {
        bool title, hint, backdrop, ending;
    } given; // in this stage
    bool failed, aborted;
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

static void note_warning(Reader *reader)
{
    Parser *parser = (Parser *)reader;
    if (!parser->failed)
        note(parser, reader->error->cause);
}

// reader_choose, for names that come from a function. The longest list is that of the pickups.
static int choose(Parser *parser, Words word, const char *(*name_of)(int), int count)
{
    const char *names[KIND_GAME_FIRST];
    _Static_assert((int)MOVE_COUNT <= KIND_GAME_FIRST, "every list fits");
    for (int i = 0; i < count; i++)
        names[i] = name_of(i);
    return reader_choose(&parser->reader, word, names, count);
}

static const char *option_name(int option)
{
    return entry_options[option].name;
}

// Checks what can be known only once the drawing is complete.
static void finish_entry(Parser *parser)
{
    int line = parser->reader.line;
    if (parser->entry && !parser->is_spoiled)
        drawing_read(&parser->reader, &parser->drawing, parser->version, parser->entry);
    parser->drawing.row_count = 0;
    parser->reader.line = line;
    parser->entry = NULL;
    parser->is_spoiled = false;
}

static bool read_header(Parser *parser, Words line)
{
    parser->aborted = true; // nothing can be made of what follows a bad header
    parser->version = reader_header(&parser->reader, line, MODE_RAID, STAGE_FORMAT_VERSION);
    if (parser->version < 0)
        return false;
    Campaign *campaign = parser->campaign;
    if (campaign->stage_count == CAMPAIGN_STAGES_MAX)
        return reader_fail(&parser->reader, "a file holds at most %d stages; split it",
                           CAMPAIGN_STAGES_MAX);
    parser->aborted = false;
    if (parser->stage && parser->stage->ending)
        reader_warn(&parser->reader, "this stage never plays, as the one above has the ending; "
                                     "move \"ending\" to the last stage");
    parser->stage = &campaign->stages[campaign->stage_count++];
    *parser->stage = (Stage){.title = "Untitled"};
    memset(&parser->given, 0, sizeof parser->given);
    return true;
}

static bool read_backdrop(Parser *parser, Words rest)
{
    int backdrop =
        reader_choose(&parser->reader, words_next(&rest), stage_backdrop_names, BACKDROP_COUNT);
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
    if (value == row->default_value || entry_takes(entry->kind, option))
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
    int tick = 0;
    if (!reader_ticks(&parser->reader, time, STAGE_SECONDS_MAX, &tick))
        return false;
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

static bool read_row(Parser *parser, Words row)
{
    Entry *entry = parser->entry;
    if (!entry || raid_is_boss(entry->kind))
        return reader_fail(&parser->reader,
                           "a drawing belongs under an entry such as \"5 drone\", but not a boss");
    entry->last_line = parser->reader.line;
    return drawing_add_row(&parser->reader, &parser->drawing, row);
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool read_line(Parser *parser, Words line)
{
    parser->aborted = !reader_expect_text(&parser->reader, line);
    if (parser->aborted)
        return false;
    Words rest = line;
    Words word = words_next(&rest);
    if (word.length == 0)
        return true;
    bool is_header = words_equal(word, "heatlock");
    if (!parser->stage && !is_header)
        return read_header(parser, line);
    bool is_time = is_digit(word.start[0]) || is_digit(word.start[word.length - 1]);
    if (drawing_is_row(line) || (!is_time && strchr("oO.", word.start[0])))
        return read_row(parser, line);
    finish_entry(parser);
    if (is_header)
        return read_header(parser, line);
    return is_time ? read_entry(parser, word, rest) : read_setting(parser, word, rest);
}

bool stage_parse_all(Campaign *campaign, int rules, const char *text, int length,
                     StageFaults *faults)
{
    memset(campaign, 0, sizeof *campaign);
    faults->count = 0;
    TextError latest;
    Parser parser = {.reader = {1, &latest, rules, note_mistake, note_warning},
                     .campaign = campaign,
                     .faults = faults};
    if (length > STAGE_TEXT_MAX)
        return reader_fail(&parser.reader, "a stage file holds at most %d KB; split it",
                           STAGE_TEXT_MAX / 1024);
    for (Words rest = {text, length}; rest.length > 0 && !parser.aborted; parser.reader.line++)
        read_line(&parser, words_next_line(&rest));
    finish_entry(&parser);
    parser.reader.line = 1;
    return !parser.failed && (parser.stage || read_header(&parser, (Words){text, 0}));
}

static bool parse_to_first_mistake(Campaign *campaign, int rules, Words text, TextError *error)
{
    StageFaults faults;
    if (stage_parse_all(campaign, rules, text.start, text.length, &faults))
        return true;
    *error = faults.listed[0];
    return false;
}

bool stage_parse(Campaign *campaign, const char *text, int length, TextError *error)
{
    return parse_to_first_mistake(campaign, RULES_VERSION, (Words){text, length}, error);
}

bool stage_parse_setup(Campaign *campaign, const Setup *setup, TextError *error)
{
    Words text = {setup->stage_text, setup->stage_length};
    return parse_to_first_mistake(campaign, setup->rules, text, error);
}
