// A top ten.
#pragma once

#include "game/setup.h"

// Each ranked mode has a top ten for each version of the rules that started it afresh.
typedef struct {
    int rules;
    ModeId mode;
} TableId;

// The top ten that a game under these rules goes into.
static inline TableId table_under(int rules, ModeId mode)
{
    return (TableId){top_ten_version(rules, mode), mode};
}

enum {
    TABLE_PLACES = 10,
    INITIALS_LENGTH = 3,
    // One more than the places, so a new replay never overwrites one that the table still shows.
    REPLAY_SLOTS = TABLE_PLACES + 1,
    NO_REPLAY = 255,
    SCORE_LATER_BYTES_MAX = 31,
};

#define INITIALS_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- "

typedef struct {
    char initials[INITIALS_LENGTH + 1];
    uint32_t score; // 0 in an empty place
    uint16_t wave;
    uint8_t difficulty;
    uint8_t assists; // as in Setup
    uint8_t replay_slot;
    uint32_t replay_hash; // of the last world; tells this replay from another in its slot
    // Fields that a later release added, to be written back as they came.
    uint8_t later_size, later[SCORE_LATER_BYTES_MAX];
} ScoreEntry;

typedef struct {
    ScoreEntry places[TABLE_PLACES]; // best first
} ScoreTable;

// The place that a score would take, or TABLE_PLACES if none. Of equal scores the older leads.
int scores_place_for(const ScoreTable *table, uint32_t score);
int scores_insert(ScoreTable *table, const ScoreEntry *entry);
// Takes an entry out again, to make way for a better one from the same game.
void scores_withdraw(ScoreTable *table, const ScoreEntry *entry);
int scores_free_replay_slot(const ScoreTable *table);
// Whether every field is in range, for an entry that came from a file.
bool score_is_valid(const ScoreEntry *entry);

static inline bool score_has_replay(const ScoreEntry *entry)
{
    return entry->score && entry->replay_slot != NO_REPLAY;
}
