// What the machine's players have achieved, apart from the top tens. It is part of the saved data.
#pragma once

#include "machine/career/medals.h"

enum {
    PRACTICE_WAVES_MAX = 31,
    STAGE_BESTS_MAX = 1024,
};

// How far a game has been played from its beginning.
typedef struct {
    int wave;
    uint32_t bosses; // a bit for each wave whose boss comes long after its start
} Reach;

typedef struct {
    uint32_t checksum; // of the stage's text, so an edited stage starts afresh
    uint32_t score;
} StageBest;

typedef struct {
    MedalSet medals;
    Reach reach[MODE_COUNT];
    StageBest stage_bests[STAGE_BESTS_MAX]; // the last played first
} Progress;

uint32_t progress_stage_best(const Progress *progress, uint32_t checksum);
// Keeps the score if it is the best. The stage longest unplayed may be forgotten to make room.
void progress_note_stage(Progress *progress, uint32_t checksum, uint32_t score);
