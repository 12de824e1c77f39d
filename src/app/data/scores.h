// A top ten.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TABLE_ROCKS,
    TABLE_RAID,
    TABLE_ENDLESS,
    TABLE_EVADE,
    TABLE_COUNT,
    NO_TABLE = TABLE_COUNT,
} TableId;

enum {
    TABLE_PLACES = 10,
    INITIALS_LENGTH = 3,
    // One more than the places, so a new replay never overwrites one that the table still shows.
    REPLAY_SLOTS = TABLE_PLACES + 1,
    NO_REPLAY = 255,
};

#define INITIALS_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- "

typedef struct {
    char initials[INITIALS_LENGTH + 1];
    uint32_t score; // 0 in an empty place
    uint16_t wave;
    uint8_t difficulty;
    uint8_t replay_slot;
    uint32_t replay_hash; // of the last world; tells this replay from another in its slot
} ScoreEntry;

typedef struct {
    ScoreEntry places[TABLE_PLACES]; // best first
} ScoreTable;

// As in file names and --print-scores.
extern const char *const table_names[TABLE_COUNT];

// The place that a score would take, or TABLE_PLACES if none. Of equal scores the older leads.
int scores_place_for(const ScoreTable *table, uint32_t score);
int scores_insert(ScoreTable *table, const ScoreEntry *entry);
int scores_free_replay_slot(const ScoreTable *table);

static inline bool score_has_replay(const ScoreEntry *entry)
{
    return entry->score && entry->replay_slot != NO_REPLAY;
}
