#include "app/data/saved.h"

#include "core/bytes.h"
#include "core/checksum.h"
#include "game/setup.h"

#include <string.h>

static const char magic[4] = "HLSV";

enum {
    SUM_BYTES = 4
};

static void put_text(ByteWriter *writer, const char *text)
{
    bytes_put(writer, (uint32_t)strlen(text), 1);
    bytes_put_block(writer, text, strlen(text));
}

static void get_text(ByteReader *reader, char text[UINT8_MAX + 1])
{
    size_t length = bytes_get(reader, 1);
    const uint8_t *block = bytes_get_block(reader, length);
    text[block ? length : 0] = '\0';
    if (block)
        memcpy(text, block, length);
}

static void put_entry(ByteWriter *writer, const ScoreEntry *entry)
{
    put_text(writer, entry->initials);
    bytes_put(writer, entry->score, 4);
    bytes_put(writer, entry->wave, 2);
    bytes_put(writer, entry->difficulty, 1);
    bytes_put(writer, entry->replay_slot, 1);
    bytes_put(writer, entry->replay_hash, 4);
}

static bool get_entry(ByteReader *reader, ScoreEntry *entry)
{
    char initials[UINT8_MAX + 1];
    get_text(reader, initials);
    snprintf(entry->initials, sizeof entry->initials, "%.*s", INITIALS_LENGTH, initials);
    entry->score = bytes_get(reader, 4);
    entry->wave = (uint16_t)bytes_get(reader, 2);
    entry->difficulty = (uint8_t)bytes_get(reader, 1);
    entry->replay_slot = (uint8_t)bytes_get(reader, 1);
    entry->replay_hash = bytes_get(reader, 4);
    return strspn(initials, INITIALS_ALPHABET) == strlen(initials) &&
           entry->difficulty < DIFFICULTY_COUNT &&
           (entry->replay_slot < REPLAY_SLOTS || entry->replay_slot == NO_REPLAY);
}

// Settings go by name, so that adding or reordering them needs no new version.
static void put_settings(ByteWriter *writer, const Settings *settings)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (!settings->menu[id].set)
            continue;
        put_text(writer, setting_table[id].key);
        put_text(writer, settings->menu[id].text);
        bytes_put(writer, settings->overridden[id].set, 1);
        put_text(writer, settings->overridden[id].text);
    }
    put_text(writer, "");
}

static void get_settings(ByteReader *reader, Settings *settings)
{
    memset(settings->menu, 0, sizeof settings->menu);
    memset(settings->overridden, 0, sizeof settings->overridden);
    char key[UINT8_MAX + 1], chosen[UINT8_MAX + 1], overridden[UINT8_MAX + 1];
    for (get_text(reader, key); *key; get_text(reader, key)) {
        get_text(reader, chosen);
        bool was_in_file = bytes_get(reader, 1);
        get_text(reader, overridden);
        SettingId id = setting_find(NULL, key);
        // What the menu cannot change, such as the power-off command, only the file may say.
        if (id == SETTING_COUNT || !setting_table[id].label)
            continue;
        setting_parse(id, chosen, &settings->menu[id]);
        if (was_in_file)
            setting_parse(id, overridden, &settings->overridden[id]);
    }
}

size_t saved_encode(const Saved *saved, uint8_t bytes[SAVED_BYTES_MAX])
{
    ByteWriter writer = {.data = bytes, .size = SAVED_BYTES_MAX};
    bytes_put_block(&writer, magic, sizeof magic);
    bytes_put(&writer, SAVED_VERSION, 2);
    bytes_put(&writer, TABLE_COUNT, 1);
    bytes_put(&writer, BOOK_GAMES, 1);
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        for (int place = 0; place < TABLE_PLACES; place++)
            put_entry(&writer, &saved->tables[table].places[place]);
        bytes_put(&writer, saved->books.counts[BOOK_GAMES + table], 4);
    }
    for (BookId id = 0; id < BOOK_GAMES; id++)
        bytes_put(&writer, saved->books.counts[id], 4);
    put_settings(&writer, &saved->settings);
    bindings_write(&saved->bindings, &writer);
    bytes_put(&writer, checksum_add(0, bytes, writer.at), SUM_BYTES);
    return writer.at;
}

// Tables and counters that the file is too old to have start empty.
static bool get_body(ByteReader *reader, Saved *saved, TableId table_count, BookId book_count)
{
    memset(saved->tables, 0, sizeof saved->tables);
    saved->books = (Books){0};
    for (TableId table = 0; table < table_count; table++) {
        for (int place = 0; place < TABLE_PLACES; place++)
            if (!get_entry(reader, &saved->tables[table].places[place]))
                return false;
        saved->books.counts[BOOK_GAMES + table] = bytes_get(reader, 4);
    }
    for (BookId id = 0; id < book_count; id++)
        saved->books.counts[id] = bytes_get(reader, 4);
    get_settings(reader, &saved->settings);
    return bindings_read(&saved->bindings, reader);
}

SavedOutcome saved_decode(Saved *saved, const uint8_t *bytes, size_t size)
{
    ByteReader reader = {.data = bytes, .size = size};
    const uint8_t *start = bytes_get_block(&reader, sizeof magic);
    uint32_t version = bytes_get(&reader, 2);
    if (reader.overrun || memcmp(start, magic, sizeof magic) != 0)
        return SAVED_DAMAGED;
    TableId table_count = bytes_get(&reader, 1);
    BookId book_count = bytes_get(&reader, 1);
    if (version > SAVED_VERSION || table_count > TABLE_COUNT || book_count > BOOK_GAMES)
        return SAVED_NEWER;

    Saved draft = *saved;
    bool sensible = get_body(&reader, &draft, table_count, book_count);
    uint32_t sum = checksum_add(0, bytes, reader.at);
    if (!sensible || bytes_get(&reader, SUM_BYTES) != sum || reader.overrun || reader.at != size)
        return SAVED_DAMAGED;
    *saved = draft;
    return SAVED_GOOD;
}
