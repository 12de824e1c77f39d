// A save file is a list of named records, such as "count/coins". Nothing here knows what they mean,
// so a record that a later release added passes through unharmed. saved.c has the format.
#pragma once

#include "core/bytes.h"

enum {
    RECORDS_VERSION = 2,
    RECORDS_BYTES_MAX = 128 * 1024,
    RECORD_TEXT_MAX = UINT8_MAX + 1,
    RECORDS_SUM_BYTES = 4,
};

// A whole file, as on disk. A zeroed one has no records.
typedef struct {
    size_t size;
    uint8_t bytes[RECORDS_BYTES_MAX];
} Records;

typedef struct {
    char name[RECORD_TEXT_MAX];
    ByteReader body;
} Record;

// Writes "HLSV" and the version. Finishing adds a CRC-32, and fails if the records did not fit.
ByteWriter records_begin(Records *records);
bool records_finish(Records *records, ByteWriter *writer);
void records_copy(Records *to, const Records *from);

// The file's version, or 0 if its mark or its checksum is wrong.
int records_version(const Records *records);
uint32_t records_checksum(const Records *records);
// Puts right a file of which one byte has changed. Any other stays as it is.
void records_mend(Records *records);
// What lies between the version and the checksum.
ByteReader records_body(const Records *records);
// False at the end of the body, or with `overrun` set if a record is cut short.
bool records_next(ByteReader *body, Record *record);
// The body of the last record with this name. Its `data` is NULL if there is none.
ByteReader records_find(const Records *records, const char *name);

// A byte of length, then the text.
void record_put_text(ByteWriter *writer, const char *text);
void record_get_text(ByteReader *reader, char text[RECORD_TEXT_MAX]);

// A block is two bytes of length and then that many. Beginning one leaves room for the length.
size_t record_begin_block(ByteWriter *writer);
void record_end_block(const ByteWriter *writer, size_t start);
ByteReader record_get_block(ByteReader *reader);
void record_put_block(ByteWriter *writer, ByteReader block);

// A record is a text and a block. End it with `record_end_block`.
__attribute__((format(printf, 2, 3))) size_t record_begin(ByteWriter *writer, const char *format,
                                                          ...);
void record_put(ByteWriter *writer, const Record *record);
