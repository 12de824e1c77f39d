#include "host/files/saved_v1.h"

#include "core/integer.h"
#include "machine/data/scores.h"

static const char *const v1_modes[] = {"rocks", "raid", "endless", "evade"};
static const char *const v1_counters[] = {"credits",   "coins_held", "coins",          "starts",
                                          "continues", "seconds_on", "seconds_played", "boots"};

enum {
    BYTES_AFTER_SCORE = 2 + 1 + 1 + 4, // the wave, the difficulty, and the replay's slot and hash
    EMPTY_BINDINGS_BYTES = 2,
};

// The bytes that `file` has read since it was at `start`.
static ByteReader read_since(const ByteReader *file, size_t start)
{
    return (ByteReader){.data = file->data + start, .size = file->at - start};
}

static void convert_table(ByteReader *file, ByteWriter *writer, const char *mode)
{
    size_t record = record_begin(writer, "scores/1/%s", mode);
    for (int place = 0; place < TABLE_PLACES; place++) {
        size_t start = file->at;
        char initials[RECORD_TEXT_MAX];
        record_get_text(file, initials);
        uint32_t score = bytes_get(file, 4);
        bytes_get_block(file, BYTES_AFTER_SCORE);
        if (score)
            record_put_block(writer, read_since(file, start));
    }
    record_end_block(writer, record);
}

static void convert_counter(ByteReader *file, ByteWriter *writer, const char *group,
                            const char *name)
{
    size_t record = record_begin(writer, "count/%s%s", group, name);
    bytes_put(writer, bytes_get(file, 4), 4);
    record_end_block(writer, record);
}

// False at the empty key that ends the settings.
static bool convert_setting(ByteReader *file, ByteWriter *writer)
{
    char key[RECORD_TEXT_MAX], value[RECORD_TEXT_MAX];
    record_get_text(file, key);
    if (!*key)
        return false;
    size_t start = file->at;
    record_get_text(file, value);
    bytes_get(file, 1);
    record_get_text(file, value);
    size_t record = record_begin(writer, "setting/%s", key);
    bytes_put_block(writer, file->data + start, file->at - start);
    record_end_block(writer, record);
    return true;
}

bool saved_v1_convert(const Records *file, Records *converted)
{
    ByteReader body = records_body(file);
    ByteWriter writer = records_begin(converted);
    int table_count = (int)bytes_get(&body, 1);
    int counter_count = (int)bytes_get(&body, 1);
    if (table_count > COUNT_OF(v1_modes) || counter_count > COUNT_OF(v1_counters))
        return false;
    for (int i = 0; i < table_count; i++) {
        convert_table(&body, &writer, v1_modes[i]);
        convert_counter(&body, &writer, "games/", v1_modes[i]);
    }
    for (int i = 0; i < counter_count; i++)
        convert_counter(&body, &writer, "", v1_counters[i]);
    while (convert_setting(&body, &writer))
        continue;

    size_t start = body.at;
    bytes_get_block(&body, body.size - start);
    if (body.at - start > EMPTY_BINDINGS_BYTES) {
        record_put_text(&writer, "bindings");
        record_put_block(&writer, read_since(&body, start));
    }
    return !body.overrun && records_finish(converted, &writer);
}
