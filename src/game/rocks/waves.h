// The waves of Rocks, as data. docs/playing.md describes them.
#pragma once

#include "game/rocks/rocks.h"

typedef enum {
    LAYOUT_SCATTER,  // anywhere clear of the ships; more on a larger field
    LAYOUT_EXACT,    // the same, but as many on every field
    LAYOUT_STRING,   // a curved line that drifts as one
    LAYOUT_RING,     // round a ship, facing it
    LAYOUT_CROSSING, // in from one side, and out at the other
    LAYOUT_RAIN,     // slanting down from the top, the first at a ship
    LAYOUT_LANDMARK, // well inside the field, as far from the ships as that allows
} Layout;

// `count` of a kind arrive `at_seconds` into the wave, and then again `every_seconds`.
typedef struct {
    int kind, count;
    Layout layout;
    int at_seconds, every_seconds;
    int times; // in all; 0 with `every_seconds` is for as long as the wave lasts
} Group;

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
} Sky;

typedef struct {
    const char *name, *hint;
    Sky sky;
    int par_seconds;     // the bonus runs out with it, and so does all scoring
    int seeker, seekers; // what rifts send, and how many they keep on the field
    Group groups[ROCKS_GROUPS_MAX];
    int offer[ROCKS_OFFER_SIZE]; // the upgrades that follow it, which makes it a boss's wave
} Wave;

extern const int rocks_wave_count;

// Waves are numbered from 1, and go round again after the ending.
const Wave *rocks_wave(int number);

static inline int rocks_lap(int number)
{
    return (number - 1) / rocks_wave_count;
}

static inline bool rocks_wave_has_boss(int number)
{
    return rocks_wave(number)->offer[0] != 0;
}

static inline bool rocks_wave_is_last(int number)
{
    return number % rocks_wave_count == 0;
}
