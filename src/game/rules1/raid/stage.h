// Raid's stages, and the text files they are written in. docs/stages.md gives the format.
//
// Parsing touches nothing but its arguments, so any thread may do it, and the result holds no
// pointers into the text.
#pragma once

#include "game/engine/setup.h"

enum {
    V1_STAGE_FORMAT_VERSION = 1,
    V1_STAGE_TEXT_MAX = 64 * 1024, // bytes in a file
    V1_STAGE_TITLE_MAX = 24,       // bytes
    V1_STAGE_HINT_MAX = 72,        // bytes
    V1_STAGE_SECONDS_MAX = 3600,
    V1_STAGE_ENTRIES_MAX = 256,
    V1_STAGE_WIDTH = 240, // pixels
    V1_CAMPAIGN_STAGES_MAX = 5,

    V1_ENTRY_SIDE_MAX = 12, // places across or down a drawing
    V1_ENTRY_GAP_MIN = 8,   // pixels between places
    V1_ENTRY_GAP_DEFAULT = 24,
    V1_ENTRY_GAP_MAX = V1_STAGE_WIDTH,
};

typedef enum {
    V1_BACKDROP_COAST,
    V1_BACKDROP_GLACIER,
    V1_BACKDROP_VOLCANO,
    V1_BACKDROP_CITY,
    V1_BACKDROP_SUN,
    V1_BACKDROP_COUNT,
} V1Backdrop;

typedef enum {
    V1_MOVE_USUAL, // whatever its kind does when the file does not say
    V1_MOVE_DIVE,
    V1_MOVE_LEFT,
    V1_MOVE_RIGHT,
    V1_MOVE_WEAVE,
    V1_MOVE_ZIGZAG,
    V1_MOVE_SWOOP,
    V1_MOVE_HOVER,
    V1_MOVE_ORBIT,
    V1_MOVE_CHASE,
    V1_MOVE_COUNT,
} V1Movement;

// One line of a stage, and the drawing under it: some things of one kind that arrive together.
typedef struct {
    int tick;                  // when its bottom row sets off from just above the field
    int first_line, last_line; // in the text, from 1; comments after the drawing are not included
    int16_t x;                 // of its middle, in playfield pixels
    uint8_t kind;              // an actor kind
    uint8_t movement;
    uint8_t gap;
    uint8_t columns, rows;             // with no drawing, 1 and 1
    uint16_t marks[V1_ENTRY_SIDE_MAX]; // top row first; bit 0 is the leftmost place
} V1Entry;

typedef struct {
    char title[V1_STAGE_TITLE_MAX + 1];
    char hint[V1_STAGE_HINT_MAX + 1]; // shown under the title; may be empty
    V1Backdrop backdrop;
    int entry_count;
    V1Entry
        entries[V1_STAGE_ENTRIES_MAX]; // in the order of the text, which need not be that of time
} V1Stage;

// The stages of one text, in the order they are played. Large: keep it static.
typedef struct {
    int stage_count;
    V1Stage stages[V1_CAMPAIGN_STAGES_MAX];
} V1Campaign;

// True if the text holds at least one stage and no mistake.
bool v1_stage_parse(V1Campaign *campaign, const char *text, int length, TextError *error);

// The words that a file uses.
extern const char *const v1_stage_backdrop_names[V1_BACKDROP_COUNT];
extern const char *const v1_stage_movement_names[V1_MOVE_COUNT];
// For any kind below RAID_KIND_COUNT. NULL if a stage cannot place it.
const char *v1_stage_kind_name(int kind);
