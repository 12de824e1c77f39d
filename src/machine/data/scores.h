// A top ten.
#pragma once

#include "game/engine/setup.h"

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

// Every top ten has a number below TABLE_COUNT. The newest rules come first.
static inline TableId table_numbered(int number)
{
    return (TableId){RULES_VERSION - number / MODE_COUNT, number % MODE_COUNT};
}

static inline int table_number(TableId id)
{
    return (RULES_VERSION - id.rules) * MODE_COUNT + (int)id.mode;
}

enum {
    TABLE_COUNT = RULES_VERSION * MODE_COUNT,
    TABLE_PLACES = 10,
    INITIALS_LENGTH = 3,
    // Releases before 1.2 kept a table's replays in numbered slots.
    REPLAY_SLOTS = TABLE_PLACES + 1,
    NO_SLOT = 255,
};

#define INITIALS_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- "

typedef struct {
    char initials[INITIALS_LENGTH + 1];
    uint32_t score; // 0 in an empty place
    uint16_t wave;
    uint8_t difficulty;
    uint8_t assists; // as in Setup
    uint8_t replay_slot;
    uint32_t replay_hash; // of the replay's last world; with no slot, 0 means that there is none
    uint32_t game_id; // of the game and the player, so that neither is entered twice; 0 if unknown
    bool rewound;     // through a save state
    uint8_t signer;   // the player, from 1, who has yet to be asked for initials; not saved
    bool continued;
} ScoreEntry;

typedef struct {
    ScoreEntry places[TABLE_PLACES]; // best first
} ScoreTable;

// The place that a score would take, or TABLE_PLACES if none. Of equal scores the older leads.
int scores_place_for(const ScoreTable *table, uint32_t score);
int scores_insert(ScoreTable *table, const ScoreEntry *entry);
void scores_delete(ScoreTable *table, int place);
// Inserts it in place of any earlier entry of its game, unless that is better: a game that has been
// rewound may be there already. True if it went in.
bool scores_enter(ScoreTable *table, ScoreEntry entry);
// TABLE_PLACES if it is not there.
int scores_find(const ScoreTable *table, uint32_t game_id);
// The best place that waits for this player's initials, or TABLE_PLACES.
int scores_place_to_sign(const ScoreTable *table, int player);
// Puts the letters, which may be fewer than three, on every place that waits for them.
void scores_sign(ScoreTable *table, int player, const char *letters);
void scores_stop_waiting(ScoreTable *table, int player);
// Whether every field is in range, for an entry that came from a file.
bool score_is_valid(const ScoreEntry *entry);
// Whether two entries are of one game, though perhaps only one is signed or has its replay yet.
bool score_is_same_game(const ScoreEntry *a, const ScoreEntry *b);

static inline bool score_has_replay(const ScoreEntry *entry)
{
    return entry->score && (entry->replay_slot != NO_SLOT || entry->replay_hash);
}

// Initials that a venue would not want on its screen all day.
bool initials_are_rude(const char *initials);
