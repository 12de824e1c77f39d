// Evade's waves, and the text files they are written in. docs/waves.md gives the format.
//
// Parsing touches nothing but its arguments, and the result holds no pointers into the text.
#pragma once

#include "core/rect.h"
#include "game/engine/setup.h"

enum {
    WAVES_FORMAT_VERSION = 1,
    EVADE_WAVES_MAX = 50,
    CUES_MAX = 500, // in all of a file's waves
    CUE_COUNT_MAX = 64,
};

typedef enum {
    EVADE_SKY_COMET,
    EVADE_SKY_STATION,
    EVADE_SKY_DERELICT,
    EVADE_SKY_FOUNDRY,
    EVADE_SKY_ECLIPSE,
    EVADE_SKY_PULSAR,
    EVADE_SKY_GATE,
    EVADE_SKY_MAELSTROM,
    EVADE_SKY_COUNT,
} EvadeSky;

typedef enum {
    ANCHOR_ANYWHERE,
    ANCHOR_POINT,
    ANCHOR_SHIP,
} Anchor;

// The first four are quarter turns, as an Angle goes.
typedef enum {
    DRIFT_RIGHT,
    DRIFT_DOWN,
    DRIFT_LEFT,
    DRIFT_UP,
    DRIFT_CLOCKWISE,
    DRIFT_ANTICLOCKWISE,
    DRIFT_NONE,
} Drift;

// One timed line of a wave: some things of one kind that arrive together.
typedef struct {
    int tick;
    int every_ticks; // 0 if it comes once
    int kind;
    Anchor anchor;
    Point at, to; // in percent of the field
    bool is_row;  // from `at` to `to`
    int ring;     // its radius, in percent of the field's shorter side; 0 if it is no ring
    int count;
    int gap;  // pixels between neighbours, which then decides the count; or 0
    int hole; // neighbours left out, at a random place
    Drift drift;
    int speed; // pixels, or degrees, a second
    int volleys;
} Cue;

typedef struct {
    char title[WAVE_TITLE_MAX + 1];
    char hint[WAVE_HINT_MAX + 1]; // may be empty
    EvadeSky sky;
    int ticks;
    int pace_percent;
    int boss_tick; // of its last boss, whose fall ends it in place of `ticks`; -1 if it has none
    int first_cue, cue_count;
} EvadeWave;

// Large: keep it static.
typedef struct {
    int wave_count, cue_count;
    bool loops; // after the ending it starts again, harder
    EvadeWave waves[EVADE_WAVES_MAX];
    Cue cues[CUES_MAX];
} WaveList;

// True if the text holds at least one wave and no mistake.
bool waves_parse(WaveList *list, int rules, const char *text, int length, TextError *error);

// The waves that come with the game. Baked from assets/waves/ and assets/blitz/.
extern const unsigned char evade_shipped_text[], blitz_shipped_text[];
extern const int evade_shipped_length, blitz_shipped_length;
