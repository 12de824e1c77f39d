// What the machine remembers, and its bytes on disk:
//
//     "HLSV", version, how many top tens, how many counters, the top tens, the counters,
//     service-menu settings, bindings, CRC-32
//
// A table added after the others, or a counter added just before BOOK_GAMES, needs no new version.
#pragma once

#include "app/data/books.h"
#include "app/data/settings.h"
#include "platform/bindings.h"

typedef struct {
    ScoreTable tables[TABLE_COUNT];
    Books books;
    Settings settings; // only the service menu's changes are saved
    Bindings bindings;
} Saved;

enum {
    SAVED_VERSION = 1,
    SAVED_BYTES_MAX = 24 * 1024,
};

typedef enum {
    SAVED_GOOD,
    SAVED_NEWER,
    SAVED_DAMAGED,
} SavedOutcome;

size_t saved_encode(const Saved *saved, uint8_t bytes[SAVED_BYTES_MAX]);
// Changes `saved` only if the outcome is good.
SavedOutcome saved_decode(Saved *saved, const uint8_t *bytes, size_t size);
