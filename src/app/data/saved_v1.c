#include "app/data/saved_v1.h"

#include "app/data/saved_fields.h"
#include "core/integer.h"

#include <string.h>

// The first release calls a file damaged if a binding is outside these.
enum {
    V1_CONTROL_COUNT = 817,
    V1_ACTION_COUNT = 12,
    V1_BINDINGS_MAX = 96,
    V1_BINDINGS_BYTES_MAX = 2 + 8 * V1_BINDINGS_MAX,
};

static const ModeId v1_modes[] = {MODE_ROCKS, MODE_RAID, MODE_ENDLESS, MODE_EVADE};
static const BookId v1_counters[] = {BOOK_CREDITS,        BOOK_COINS_HELD, BOOK_COINS,
                                     BOOK_STARTS,         BOOK_CONTINUES,  BOOK_SECONDS_ON,
                                     BOOK_SECONDS_PLAYED, BOOK_BOOTS};

static void put_bindings(ByteWriter *writer, const Bindings *bindings)
{
    bytes_put(writer, 1, 1);
    uint8_t *count = writer->data + writer->at;
    bytes_put(writer, 0, 1);
    for (int i = 0; i < bindings->count && *count < V1_BINDINGS_MAX; i++) {
        const Binding *binding = &bindings->list[i];
        if (binding->control >= V1_CONTROL_COUNT || binding->action >= V1_ACTION_COUNT)
            continue;
        bytes_put(writer, binding->device, 4);
        bytes_put(writer, binding->control, 2);
        bytes_put(writer, binding->player, 1);
        bytes_put(writer, binding->action, 1);
        ++*count;
    }
}

size_t saved_v1_encode(const Saved *saved, uint8_t bytes[SAVED_BYTES_MAX])
{
    ByteWriter writer = saved_begin(bytes, 1);
    bytes_put(&writer, COUNT_OF(v1_modes), 1);
    bytes_put(&writer, COUNT_OF(v1_counters), 1);
    for (int i = 0; i < COUNT_OF(v1_modes); i++) {
        TableId id = {1, v1_modes[i]};
        for (int place = 0; place < TABLE_PLACES; place++)
            saved_put_entry(&writer, &SAVED_TABLE(saved, id)->places[place]);
        bytes_put(&writer, saved->books.counts[BOOK_GAMES + id.mode], 4);
    }
    for (int i = 0; i < COUNT_OF(v1_counters); i++)
        bytes_put(&writer, saved->books.counts[v1_counters[i]], 4);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (!saved->settings.menu[id].set)
            continue;
        saved_put_text(&writer, setting_table[id].key);
        saved_put_setting(&writer, &saved->settings, id);
    }
    saved_put_text(&writer, "");
    put_bindings(&writer, &saved->bindings);
    return saved_finish(&writer);
}

// An entry that both versions have keeps the fields that only the later one can hold.
static bool get_table(ByteReader *reader, ScoreTable *table)
{
    const ScoreTable before = *table;
    *table = (ScoreTable){0};
    for (int place = 0; place < TABLE_PLACES; place++) {
        ScoreEntry entry;
        if (!saved_get_entry(reader, &entry))
            return false;
        for (const ScoreEntry *old = before.places; old < before.places + TABLE_PLACES; old++) {
            if (old->score == entry.score && old->replay_hash == entry.replay_hash) {
                entry.assists = old->assists;
                entry.later_size = old->later_size;
                memcpy(entry.later, old->later, sizeof entry.later);
            }
        }
        scores_insert(table, &entry);
    }
    return true;
}

// Likewise the bindings stand, unless they were changed in the first release.
static bool get_bindings(ByteReader *reader, Bindings *bindings)
{
    uint8_t bytes[V1_BINDINGS_BYTES_MAX];
    ByteWriter ours = {.data = bytes, .size = sizeof bytes};
    put_bindings(&ours, bindings);
    if (reader->size - reader->at == ours.at &&
        memcmp(reader->data + reader->at, bytes, ours.at) == 0)
        return true;
    return bindings_read(bindings, reader) && reader->at == reader->size;
}

SavedOutcome saved_v1_read(Saved *saved, ByteReader *body)
{
    int table_count = (int)bytes_get(body, 1);
    int counter_count = (int)bytes_get(body, 1);
    if (table_count > COUNT_OF(v1_modes) || counter_count > COUNT_OF(v1_counters))
        return SAVED_NEWER;
    for (int i = 0; i < table_count; i++) {
        TableId id = {1, v1_modes[i]};
        if (!get_table(body, SAVED_TABLE(saved, id)))
            return SAVED_DAMAGED;
        saved->books.counts[BOOK_GAMES + id.mode] = bytes_get(body, 4);
    }
    for (int i = 0; i < counter_count; i++)
        saved->books.counts[v1_counters[i]] = bytes_get(body, 4);
    char key[SAVED_TEXT_MAX];
    for (saved_get_text(body, key); *key; saved_get_text(body, key))
        saved_get_setting(body, &saved->settings, key);
    return get_bindings(body, &saved->bindings) && !body->overrun ? SAVED_GOOD : SAVED_DAMAGED;
}
