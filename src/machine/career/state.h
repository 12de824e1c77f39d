// What the career remembers of the game in progress, or of the last. A member of Machine.
#pragma once

#include "machine/career/medals.h"
#include "machine/data/saved.h"

// Enough to start the same game again.
typedef struct {
    ModeId mode;
    int rules;
    Difficulty difficulty;
    int players; // a bit for each person
    int start_wave, start_at_boss;
    bool own_stage; // the machine's `own_stage`
} Rematch;

// What play has won, whether or not this machine's tables and medals had room for it. A guest in
// netplay takes these home.
typedef struct {
    TableId table;
    ScoreEntry scores[PLAYER_COUNT]; // of the last game
    MedalSet medals;
} Earnings;

// What lasts from one match of Duel to the next.
typedef struct {
    int players;            // a bit for each person
    int paid;               // those whose next match is paid for
    int wins[PLAYER_COUNT]; // of matches, since these people sat down
    bool chose_hulls;
    HullId hulls[PLAYER_COUNT];
} Rivals;

typedef struct {
    Rematch last;
    bool wants_rematch, wants_to_quit; // once the initials are in
    uint32_t stage_checksum;           // of a player's own stage
    uint32_t stage_best;               // before this game
    MedalSet new_medals;
    int wave, wave_ticks;
} CareerState;
