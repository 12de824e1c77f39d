// The games that make up a corpus.
#pragma once

#include "corpus/pilot.h"

typedef struct {
    const char *name; // of the file
    const char *mode;
    int width, height;
    Difficulty difficulty;
    int ticks;
    Habits players[PLAYER_COUNT];

    // Where these are zero or NULL, the difficulty and the shipped stages stand.
    Tuning tuning;
    const char *stage; // a file in tests/corpus/stages
    int start_tick;
    int start_wave;
    bool start_at_boss;
    int hulls[PLAYER_COUNT];
    int assists;
    int rules; // the version whose corpus keeps it; 0 stands for 2
} Script;

// Every corpus has this game in each mode, named after the mode.
extern const Script short_script;
extern const Script scripts[];
extern const int script_count;
