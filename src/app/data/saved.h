// What the machine remembers, and its bytes on disk. docs/settings.md gives the format: records
// that go by name, so that a release keeps those that it does not know.
#pragma once

#include "app/career/progress.h"
#include "app/data/books.h"
#include "app/data/regulars.h"
#include "app/data/scores.h"
#include "app/data/settings.h"
#include "platform/bindings.h"

enum {
    SAVED_VERSION = 2,
    SAVED_UNKNOWN_BYTES_MAX = 64 * 1024,
    SAVED_BYTES_MAX = 128 * 1024,
};

typedef struct {
    ScoreTable tables[RULES_VERSION][MODE_COUNT]; // use SAVED_TABLE
    Books books;
    Regulars regulars;
    Progress progress;
    Settings settings; // only the service menu's changes are saved
    Bindings bindings;
    // A later release's records, to be written back as they came.
    size_t unknown_size;
    uint8_t unknown[SAVED_UNKNOWN_BYTES_MAX];
} Saved;

#define SAVED_TABLE(saved, id) (&(saved)->tables[(id).rules - 1][(id).mode])

typedef enum {
    SAVED_GOOD,
    SAVED_NEWER,
    SAVED_DAMAGED,
} SavedOutcome;

size_t saved_encode(const Saved *saved, uint8_t bytes[SAVED_BYTES_MAX]);
// Changes `saved` only if the outcome is good. A file of version 1 changes just what that holds.
SavedOutcome saved_decode(Saved *saved, const uint8_t *bytes, size_t size);

// The next top ten to show, `direction` being 1 or -1: those of the rules in force, and any other
// that has a score in it.
TableId saved_next_table(const Saved *saved, int rules_in_force, TableId from, int direction);
