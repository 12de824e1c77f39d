// Reads and writes little-endian fields, so that files are the same on every machine.
//
// Running off the end sets `overrun` and does nothing else (reads give zero). Callers go
// straight through a format and look at the flag once.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *data;
    size_t size, at;
    bool overrun;
} ByteWriter;

typedef struct {
    const uint8_t *data;
    size_t size, at;
    bool overrun;
} ByteReader;

// `width` is 1 to 4 bytes.
void bytes_put(ByteWriter *writer, uint32_t value, int width);
uint32_t bytes_get(ByteReader *reader, int width);

void bytes_put_block(ByteWriter *writer, const void *block, size_t size);
// Points into the reader's data; NULL on overrun.
const uint8_t *bytes_get_block(ByteReader *reader, size_t size);
