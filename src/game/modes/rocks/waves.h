// The waves of Rocks, and the text files they are written in. docs/waves.md gives the format.
//
// Parsing touches nothing but its arguments, and the result holds no pointers into the text.
#pragma once

#include "game/engine/setup.h"

enum {
    ROCKS_FORMAT_VERSION = 1,
    ROCKS_WAVES_MAX = 50,
    ROCKS_GROUPS_MAX = 6, // in a wave
    ROCKS_OFFER_SIZE = 3,
};

typedef enum {
    LAYOUT_SCATTER, // anywhere clear of the ships; more on a larger field
    LAYOUT_EXACT,   // the same, but as many on every field
    LAYOUT_STRING,  // a curved line that drifts as one
    LAYOUT_RING,    // round a ship, facing it
    // A file cannot choose these: each belongs to certain kinds.
    LAYOUT_CROSSING, // in from one side, and out at the other
    LAYOUT_RAIN,     // slanting down from the top, the first at a ship
    LAYOUT_LANDMARK, // well inside the field, as far from the ships as that allows
} RocksLayout;

// `count` of a kind arrive at `tick` of the wave, and then again `every_ticks`.
typedef struct {
    int kind, count;
    RocksLayout layout;
    int tick, every_ticks;
    int times; // in all; 0 is for as long as the wave lasts
} RocksGroup;

typedef enum {
    SKY_RINGS,
    SKY_OCEAN,
    SKY_CRATERS,
    SKY_FOUNDRY,
    SKY_COMET,
    SKY_DERELICT,
    SKY_DEEP,
    SKY_PULSAR,
    SKY_GATE,
    SKY_STATION,
    SKY_NEBULAE,
    SKY_ECLIPSE,
    SKY_COUNT,
} RocksSky;

typedef struct {
    char name[WAVE_TITLE_MAX + 1];
    char hint[WAVE_HINT_MAX + 1]; // may be empty
    bool has_boss;
    RocksSky sky;
    int par_seconds;     // the bonus runs out with it, and so does all scoring
    int seeker, seekers; // what rifts send, and how many they keep on the field
    int group_count;
    RocksGroup groups[ROCKS_GROUPS_MAX];
    int offer_count;             // 0 or ROCKS_OFFER_SIZE
    int offer[ROCKS_OFFER_SIZE]; // the upgrades to choose from after it, in place of a draw
} RocksWave;

// Large: keep it static.
typedef struct {
    int count;
    RocksWave waves[ROCKS_WAVES_MAX];
} RocksWaves;

// True if the text holds at least one wave and no mistake.
bool rocks_waves_parse(RocksWaves *list, int rules, const char *text, int length, TextError *error);

// Baked from assets/rocks/: the waves that come with the game, and those that a setup with no text
// plays, as the replays of 1.1.0 have none.
extern const unsigned char rocks_shipped_text[], rocks_rules_2_text[];
extern const int rocks_shipped_length, rocks_rules_2_length;
