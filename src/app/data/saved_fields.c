#include "app/data/saved_fields.h"

#include "core/checksum.h"

#include <stdarg.h>
#include <string.h>

static const char magic[4] = "HLSV";

ByteWriter saved_begin(uint8_t bytes[SAVED_BYTES_MAX], int version)
{
    memcpy(bytes, magic, sizeof magic);
    ByteWriter writer = {.data = bytes, .size = SAVED_BYTES_MAX, .at = sizeof magic};
    bytes_put(&writer, version, 2);
    return writer;
}

size_t saved_finish(ByteWriter *writer)
{
    bytes_put(writer, checksum_add(0, writer->data, writer->at), SAVED_SUM_BYTES);
    return writer->at;
}

bool saved_unwrap(const uint8_t *bytes, size_t size, int *version, ByteReader *body)
{
    if (size < sizeof magic + SAVED_SUM_BYTES || memcmp(bytes, magic, sizeof magic) != 0)
        return false;
    *body = (ByteReader){.data = bytes, .size = size - SAVED_SUM_BYTES, .at = sizeof magic};
    *version = (int)bytes_get(body, 2);
    ByteReader sum = {.data = bytes, .size = size, .at = body->size};
    return !body->overrun && bytes_get(&sum, SAVED_SUM_BYTES) == checksum_add(0, bytes, body->size);
}

void saved_put_text(ByteWriter *writer, const char *text)
{
    bytes_put(writer, (uint32_t)strlen(text), 1);
    bytes_put_block(writer, text, strlen(text));
}

void saved_get_text(ByteReader *reader, char text[SAVED_TEXT_MAX])
{
    size_t length = bytes_get(reader, 1);
    const uint8_t *block = bytes_get_block(reader, length);
    text[block ? length : 0] = '\0';
    if (block)
        memcpy(text, block, length);
}

size_t saved_begin_block(ByteWriter *writer)
{
    bytes_put(writer, 0, 2);
    return writer->at;
}

void saved_end_block(const ByteWriter *writer, size_t start)
{
    ByteWriter length = {.data = writer->data, .size = start, .at = start - 2};
    bytes_put(&length, (uint32_t)(writer->at - start), 2);
}

ByteReader saved_get_block(ByteReader *reader)
{
    size_t size = bytes_get(reader, 2);
    const uint8_t *data = bytes_get_block(reader, size);
    return (ByteReader){.data = data, .size = data ? size : 0};
}

size_t saved_begin_record(ByteWriter *writer, const char *format, ...)
{
    char name[SAVED_TEXT_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    saved_put_text(writer, name);
    return saved_begin_block(writer);
}

void saved_put_entry(ByteWriter *writer, const ScoreEntry *entry)
{
    saved_put_text(writer, entry->initials);
    bytes_put(writer, entry->score, 4);
    bytes_put(writer, entry->wave, 2);
    bytes_put(writer, entry->difficulty, 1);
    bytes_put(writer, entry->replay_slot, 1);
    bytes_put(writer, entry->replay_hash, 4);
}

bool saved_get_entry(ByteReader *reader, ScoreEntry *entry)
{
    char initials[SAVED_TEXT_MAX];
    saved_get_text(reader, initials);
    *entry = (ScoreEntry){0};
    snprintf(entry->initials, sizeof entry->initials, "%.*s", INITIALS_LENGTH, initials);
    entry->score = bytes_get(reader, 4);
    entry->wave = (uint16_t)bytes_get(reader, 2);
    entry->difficulty = (uint8_t)bytes_get(reader, 1);
    entry->replay_slot = (uint8_t)bytes_get(reader, 1);
    entry->replay_hash = bytes_get(reader, 4);
    return !reader->overrun && score_is_valid(entry);
}

void saved_put_setting(ByteWriter *writer, const Settings *settings, SettingId id)
{
    saved_put_text(writer, settings->menu[id].text);
    bytes_put(writer, settings->overridden[id].set, 1);
    saved_put_text(writer, settings->overridden[id].text);
}

bool saved_get_setting(ByteReader *reader, Settings *settings, const char *key)
{
    char chosen[SAVED_TEXT_MAX], overridden[SAVED_TEXT_MAX];
    saved_get_text(reader, chosen);
    bool was_in_file = bytes_get(reader, 1);
    saved_get_text(reader, overridden);
    SettingId id = setting_find(NULL, key);
    // What the menu cannot change, such as the power-off command, only the file may say.
    if (reader->overrun || id == SETTING_COUNT || !setting_table[id].label ||
        !setting_parse(id, chosen, &settings->menu[id]))
        return false;
    settings->overridden[id] = (SettingValue){0};
    if (was_in_file)
        setting_parse(id, overridden, &settings->overridden[id]);
    return true;
}
