// The pieces that both versions of the saved data are made of.
#pragma once

#include "app/data/saved.h"

enum {
    SAVED_TEXT_MAX = UINT8_MAX + 1,
    SAVED_SUM_BYTES = 4,
};

// "HLSV" and the version; and at the end a CRC-32 of it all, which gives the file's size.
ByteWriter saved_begin(uint8_t bytes[SAVED_BYTES_MAX], int version);
size_t saved_finish(ByteWriter *writer);
// What lies between them. False if either is wrong.
bool saved_unwrap(const uint8_t *bytes, size_t size, int *version, ByteReader *body);

// A byte of length, then the text.
void saved_put_text(ByteWriter *writer, const char *text);
void saved_get_text(ByteReader *reader, char text[SAVED_TEXT_MAX]);

// A block is two bytes of length and then that many. Beginning one leaves room for the length.
size_t saved_begin_block(ByteWriter *writer);
void saved_end_block(const ByteWriter *writer, size_t start);
ByteReader saved_get_block(ByteReader *reader);
// A record is a name, such as "count/coins", and a block.
__attribute__((format(printf, 2, 3))) size_t saved_begin_record(ByteWriter *writer,
                                                                const char *format, ...);

void saved_put_entry(ByteWriter *writer, const ScoreEntry *entry);
// False if a field is out of range.
bool saved_get_entry(ByteReader *reader, ScoreEntry *entry);

// The service menu's choice, and what the settings file said at the time.
void saved_put_setting(ByteWriter *writer, const Settings *settings, SettingId id);
// False, changing nothing, for a key or a value that this release lacks.
bool saved_get_setting(ByteReader *reader, Settings *settings, const char *key);
