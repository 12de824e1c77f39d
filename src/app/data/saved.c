#include "app/data/saved.h"

#include "app/data/saved_fields.h"
#include "app/data/saved_progress.h"
#include "app/data/saved_v1.h"
#include "core/integer.h"
#include "game/ruleset.h"

#include <string.h>

enum {
    TABLE_COUNT = RULES_VERSION * MODE_COUNT
};

static const char *const counter_names[BOOK_GAMES] = {
    [BOOK_CREDITS] = "credits",
    [BOOK_COINS_HELD] = "coins_held",
    [BOOK_HEADER_USED] = "header_used",
    [BOOK_COINS] = "coins",
    [BOOK_STARTS] = "starts",
    [BOOK_CONTINUES] = "continues",
    [BOOK_SECONDS_ON] = "seconds_on",
    [BOOK_SECONDS_PLAYED] = "seconds_played",
    [BOOK_BOOTS] = "boots",
};

// The newest rules come first.
static TableId table_numbered(int number)
{
    return (TableId){RULES_VERSION - number / MODE_COUNT, number % MODE_COUNT};
}

static const char *table_name(TableId id, char name[SAVED_TEXT_MAX])
{
    snprintf(name, SAVED_TEXT_MAX, "%d/%s", id.rules, modes[id.mode].name);
    return name;
}

static void put_tables(ByteWriter *writer, const Saved *saved)
{
    for (int number = 0; number < TABLE_COUNT; number++) {
        TableId id = table_numbered(number);
        const ScoreEntry *places = SAVED_TABLE(saved, id)->places;
        if (!places[0].score)
            continue;
        char name[SAVED_TEXT_MAX];
        size_t record = saved_begin_record(writer, "scores/%s", table_name(id, name));
        for (int place = 0; place < TABLE_PLACES && places[place].score; place++) {
            size_t block = saved_begin_block(writer);
            saved_put_entry(writer, &places[place]);
            if (places[place].assists || places[place].later_size)
                bytes_put(writer, places[place].assists, 1);
            bytes_put_block(writer, places[place].later, places[place].later_size);
            saved_end_block(writer, block);
        }
        saved_end_block(writer, record);
    }
}

static bool get_table(ByteReader *body, Saved *saved, const char *name)
{
    ScoreTable table = {0};
    for (int count = 0; body->at < body->size; count++) {
        ByteReader block = saved_get_block(body);
        ScoreEntry entry;
        if (count == TABLE_PLACES || !saved_get_entry(&block, &entry))
            return false;
        entry.assists = (uint8_t)(block.at < block.size ? bytes_get(&block, 1) : 0);
        if (block.size - block.at > sizeof entry.later)
            return false;
        entry.later_size = (uint8_t)(block.size - block.at);
        memcpy(entry.later, block.data + block.at, entry.later_size);
        scores_insert(&table, &entry);
    }
    for (int number = 0; number < TABLE_COUNT; number++) {
        TableId id = table_numbered(number);
        char ours[SAVED_TEXT_MAX];
        if (strcmp(name, table_name(id, ours)) == 0 && modes[id.mode].ranked &&
            ruleset_has_mode(id.rules, id.mode) && top_ten_version(id.rules, id.mode) == id.rules) {
            *SAVED_TABLE(saved, id) = table;
            return true;
        }
    }
    return false;
}

static const char *counter_name(BookId id, char name[SAVED_TEXT_MAX])
{
    if (id < BOOK_GAMES)
        return counter_names[id];
    snprintf(name, SAVED_TEXT_MAX, "games/%s", modes[id - BOOK_GAMES].name);
    return name;
}

static void put_counters(ByteWriter *writer, const Saved *saved)
{
    for (BookId id = 0; id < BOOK_COUNT; id++) {
        if (!saved->books.counts[id])
            continue;
        char name[SAVED_TEXT_MAX];
        size_t record = saved_begin_record(writer, "count/%s", counter_name(id, name));
        bytes_put(writer, saved->books.counts[id], 4);
        saved_end_block(writer, record);
    }
}

static bool get_counter(ByteReader *body, Saved *saved, const char *name)
{
    for (BookId id = 0; id < BOOK_COUNT && body->size == 4; id++) {
        char ours[SAVED_TEXT_MAX];
        if (strcmp(name, counter_name(id, ours)) == 0) {
            saved->books.counts[id] = bytes_get(body, 4);
            return true;
        }
    }
    return false;
}

static void put_settings(ByteWriter *writer, const Saved *saved)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (!saved->settings.menu[id].set)
            continue;
        size_t record = saved_begin_record(writer, "setting/%s", setting_table[id].key);
        saved_put_setting(writer, &saved->settings, id);
        saved_end_block(writer, record);
    }
}

static bool get_setting(ByteReader *body, Saved *saved, const char *name)
{
    return saved_get_setting(body, &saved->settings, name);
}

static void put_bindings(ByteWriter *writer, const Saved *saved)
{
    if (!saved->bindings.count)
        return;
    size_t record = saved_begin_record(writer, "bindings");
    bindings_write(&saved->bindings, writer);
    saved_end_block(writer, record);
}

static bool get_bindings(ByteReader *body, Saved *saved, const char *name)
{
    return !*name && bindings_read(&saved->bindings, body);
}

static void put_initials(ByteWriter *writer, const Saved *saved)
{
    for (int player = 0; player < PLAYER_COUNT; player++) {
        if (!*saved->regulars.initials[player])
            continue;
        size_t record = saved_begin_record(writer, "initials/%d", player + 1);
        saved_put_text(writer, saved->regulars.initials[player]);
        saved_end_block(writer, record);
    }
}

static bool get_initials(ByteReader *body, Saved *saved, const char *name)
{
    char text[SAVED_TEXT_MAX];
    saved_get_text(body, text);
    int player = *name - '1';
    size_t length = strlen(text);
    if (player < 0 || player >= PLAYER_COUNT || name[1] || body->overrun ||
        length > INITIALS_LENGTH || strspn(text, INITIALS_ALPHABET) != length)
        return false;
    memset(saved->regulars.initials[player], 0, INITIALS_LENGTH + 1);
    memcpy(saved->regulars.initials[player], text, length);
    return true;
}

static void put_lesson_offered(ByteWriter *writer, const Saved *saved)
{
    if (saved->regulars.lesson_offered)
        saved_end_block(writer, saved_begin_record(writer, "lesson_offered"));
}

static bool get_lesson_offered(ByteReader *body, Saved *saved, const char *name)
{
    (void)body;
    saved->regulars.lesson_offered |= !*name;
    return !*name;
}

// `put` writes a record for each thing that is not at its default. `get` is given the rest of a
// record's name, and returns false, changing nothing, for a record that it cannot use.
static const struct {
    const char *prefix;
    void (*put)(ByteWriter *writer, const Saved *saved);
    bool (*get)(ByteReader *body, Saved *saved, const char *name);
} sections[] = {
    {"scores/", put_tables, get_table},
    {"count/", put_counters, get_counter},
    {"setting/", put_settings, get_setting},
    {"medal/", saved_put_medals, saved_get_medal},
    {"reach/", saved_put_reach, saved_get_reach},
    {"stage_bests", saved_put_stage_bests, saved_get_stage_bests},
    {"initials/", put_initials, get_initials},
    {"lesson_offered", put_lesson_offered, get_lesson_offered},
    {"bindings", put_bindings, get_bindings},
};

size_t saved_encode(const Saved *saved, uint8_t bytes[SAVED_BYTES_MAX])
{
    ByteWriter writer = saved_begin(bytes, SAVED_VERSION);
    // First, because of two records with one name the later counts.
    bytes_put_block(&writer, saved->unknown, saved->unknown_size);
    for (int i = 0; i < COUNT_OF(sections); i++)
        sections[i].put(&writer, saved);
    return saved_finish(&writer);
}

static bool get_record(ByteReader *body, Saved *saved, const char *name)
{
    for (int i = 0; i < COUNT_OF(sections); i++) {
        size_t length = strlen(sections[i].prefix);
        if (strncmp(name, sections[i].prefix, length) == 0)
            return sections[i].get(body, saved, name + length);
    }
    return false;
}

static SavedOutcome get_records(Saved *saved, ByteReader *reader)
{
    ByteWriter unknown = {.data = saved->unknown, .size = sizeof saved->unknown};
    while (reader->at < reader->size) {
        size_t start = reader->at;
        char name[SAVED_TEXT_MAX];
        saved_get_text(reader, name);
        ByteReader body = saved_get_block(reader);
        if (reader->overrun)
            return SAVED_DAMAGED;
        if (!get_record(&body, saved, name))
            bytes_put_block(&unknown, reader->data + start, reader->at - start);
    }
    saved->unknown_size = unknown.at;
    return unknown.overrun ? SAVED_NEWER : SAVED_GOOD;
}

SavedOutcome saved_decode(Saved *saved, const uint8_t *bytes, size_t size)
{
    int version;
    ByteReader body;
    if (!saved_unwrap(bytes, size, &version, &body) || version < 1)
        return SAVED_DAMAGED;
    if (version > SAVED_VERSION)
        return SAVED_NEWER;

    Saved draft = *saved;
    if (version > 1) {
        draft = (Saved){.settings = saved->settings};
        memset(draft.settings.menu, 0, sizeof draft.settings.menu);
    }
    SavedOutcome outcome = version == 1 ? saved_v1_read(&draft, &body) : get_records(&draft, &body);
    if (outcome == SAVED_GOOD)
        *saved = draft;
    return outcome;
}

TableId saved_next_table(const Saved *saved, int rules_in_force, TableId from, int direction)
{
    int number = (RULES_VERSION - from.rules) * MODE_COUNT + (int)from.mode;
    for (;;) {
        number = int_wrap(number + direction, TABLE_COUNT);
        TableId id = table_numbered(number);
        if (modes[id.mode].ranked && ruleset_has_mode(id.rules, id.mode) &&
            (id.rules == top_ten_version(rules_in_force, id.mode) ||
             SAVED_TABLE(saved, id)->places[0].score))
            return id;
    }
}
