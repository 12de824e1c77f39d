#include "core/bytes.h"

#include <string.h>

void bytes_put_block(ByteWriter *writer, const void *block, size_t size)
{
    writer->overrun |= size > writer->size - writer->at;
    if (writer->overrun)
        return;
    memcpy(writer->data + writer->at, block, size);
    writer->at += size;
}

const uint8_t *bytes_get_block(ByteReader *reader, size_t size)
{
    reader->overrun |= size > reader->size - reader->at;
    if (reader->overrun)
        return NULL;
    reader->at += size;
    return reader->data + reader->at - size;
}

void bytes_put(ByteWriter *writer, uint32_t value, int width)
{
    uint8_t field[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                       (uint8_t)(value >> 24)};
    bytes_put_block(writer, field, (size_t)width);
}

uint32_t bytes_get(ByteReader *reader, int width)
{
    const uint8_t *field = bytes_get_block(reader, (size_t)width);
    uint32_t value = 0;
    for (int i = 0; field && i < width; i++)
        value |= (uint32_t)field[i] << (8 * i);
    return value;
}
