#include "machine/data/records.h"

#include "core/checksum.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char magic[4] = "HLSV";

enum {
    HEADER_BYTES = sizeof magic + 2,
    BLOCK_LENGTH_BYTES = 2,
};

ByteWriter records_begin(Records *records)
{
    ByteWriter writer = {.data = records->bytes, .size = sizeof records->bytes};
    bytes_put_block(&writer, magic, sizeof magic);
    bytes_put(&writer, RECORDS_VERSION, 2);
    return writer;
}

bool records_finish(Records *records, ByteWriter *writer)
{
    bytes_put(writer, checksum_add(0, writer->data, writer->at), RECORDS_SUM_BYTES);
    records->size = writer->overrun ? 0 : writer->at;
    return !writer->overrun;
}

void records_copy(Records *to, const Records *from)
{
    to->size = from->size;
    memcpy(to->bytes, from->bytes, from->size);
}

ByteReader records_body(const Records *records)
{
    if (records->size < HEADER_BYTES + RECORDS_SUM_BYTES)
        return (ByteReader){.data = records->bytes};
    return (ByteReader){records->bytes, records->size - RECORDS_SUM_BYTES, HEADER_BYTES, false};
}

uint32_t records_checksum(const Records *records)
{
    ByteReader trailer = {records->bytes, records->size, records_body(records).size, false};
    return bytes_get(&trailer, RECORDS_SUM_BYTES);
}

void records_mend(Records *records)
{
    size_t summed = records_body(records).size;
    uint32_t stored = records_checksum(records), sum = checksum_add(0, records->bytes, summed);
    for (int i = 0; summed && i < RECORDS_SUM_BYTES; i++) {
        if (((stored ^ sum) & ~(0xFFU << 8 * i)) == 0) {
            records->bytes[summed + i] = (uint8_t)(sum >> 8 * i);
            return;
        }
    }
    checksum_mend_byte(records->bytes, summed, stored);
}

int records_version(const Records *records)
{
    size_t summed = records_body(records).size;
    if (!summed || memcmp(records->bytes, magic, sizeof magic) != 0 ||
        records_checksum(records) != checksum_add(0, records->bytes, summed))
        return 0;
    return (int)bytes_get(&(ByteReader){records->bytes, summed, sizeof magic, false}, 2);
}

bool records_next(ByteReader *body, Record *record)
{
    if (body->at == body->size)
        return false;
    record_get_text(body, record->name);
    record->body = record_get_block(body);
    return !body->overrun;
}

ByteReader records_find(const Records *records, const char *name)
{
    ByteReader found = {0}, body = records_body(records);
    for (Record record; records_next(&body, &record);)
        if (strcmp(record.name, name) == 0)
            found = record.body;
    return found;
}

void record_put_text(ByteWriter *writer, const char *text)
{
    bytes_put(writer, (uint32_t)strlen(text), 1);
    bytes_put_block(writer, text, strlen(text));
}

void record_get_text(ByteReader *reader, char text[RECORD_TEXT_MAX])
{
    size_t length = bytes_get(reader, 1);
    const uint8_t *block = bytes_get_block(reader, length);
    text[block ? length : 0] = '\0';
    if (block)
        memcpy(text, block, length);
}

size_t record_begin_block(ByteWriter *writer)
{
    bytes_put(writer, 0, BLOCK_LENGTH_BYTES);
    return writer->at;
}

void record_end_block(const ByteWriter *writer, size_t start)
{
    if (writer->overrun)
        return;
    ByteWriter length = {.data = writer->data, .size = start, .at = start - BLOCK_LENGTH_BYTES};
    bytes_put(&length, (uint32_t)(writer->at - start), BLOCK_LENGTH_BYTES);
}

ByteReader record_get_block(ByteReader *reader)
{
    size_t size = bytes_get(reader, BLOCK_LENGTH_BYTES);
    const uint8_t *data = bytes_get_block(reader, size);
    return (ByteReader){.data = data, .size = data ? size : 0};
}

void record_put_block(ByteWriter *writer, ByteReader block)
{
    bytes_put(writer, (uint32_t)block.size, BLOCK_LENGTH_BYTES);
    if (block.size)
        bytes_put_block(writer, block.data, block.size);
}

size_t record_begin(ByteWriter *writer, const char *format, ...)
{
    char name[RECORD_TEXT_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    record_put_text(writer, name);
    return record_begin_block(writer);
}

void record_put(ByteWriter *writer, const Record *record)
{
    record_put_text(writer, record->name);
    record_put_block(writer, record->body);
}
