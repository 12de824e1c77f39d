// Raid's stages, and the text files they are written in. docs/stages.md gives the format.
//
// Parsing touches nothing but its arguments, so any thread may do it, and the result holds no
// pointers into the text.
#pragma once

#include "game/engine/setup.h"

enum {
    STAGE_FORMAT_VERSION = 2,
    STAGE_TEXT_MAX = 64 * 1024, // bytes in a file
    STAGE_TITLE_MAX = 24,       // bytes
    STAGE_HINT_MAX = 72,        // bytes
    STAGE_SECONDS_MAX = 3600,
    STAGE_ENTRIES_MAX = 256,
    STAGE_SAYINGS_MAX = 8,
    STAGE_FAULTS_MAX = 20, // that are reported
    STAGE_WIDTH = 240,     // pixels
    CAMPAIGN_STAGES_MAX = 5,

    ENTRY_SIDE_MAX = 12, // places across or down a drawing
    ENTRY_GAP_MIN = 8,   // pixels between places
    ENTRY_GAP_DEFAULT = 24,
    ENTRY_GAP_MAX = STAGE_WIDTH,
};

typedef enum {
    BACKDROP_COAST,
    BACKDROP_GLACIER,
    BACKDROP_VOLCANO,
    BACKDROP_CITY,
    BACKDROP_SUN,
    BACKDROP_COUNT,
} Backdrop;

typedef enum {
    MOVE_DEFAULT, // whatever its kind does when the file does not say
    MOVE_DIVE,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_WEAVE,
    MOVE_ZIGZAG,
    MOVE_SWOOP,
    MOVE_HOVER,
    MOVE_ORBIT,
    MOVE_CHASE,
    MOVE_CROSS,
    MOVE_LOOP,
    MOVE_PATROL,
    MOVE_COUNT,
} Movement;

// One line of a stage, and the drawing under it: some things of one kind that arrive together.
typedef struct {
    int tick;                  // when its bottom row sets off from just above the field
    int first_line, last_line; // in the text, from 1; comments after the drawing are not included
    int16_t x;                 // of its middle, in playfield pixels
    uint8_t kind;              // an actor kind
    uint8_t movement;
    uint8_t gap;
    uint8_t columns, rows;          // with no drawing, 1 and 1
    uint16_t marks[ENTRY_SIDE_MAX]; // top row first; bit 0 is the leftmost place
    int16_t extra_speed_percent;
    uint16_t drop; // a pickup's kind, or 0
} Entry;

// Words that come up on the screen.
typedef struct {
    int tick;
    char text[STAGE_HINT_MAX + 1];
} Saying;

typedef struct {
    char title[STAGE_TITLE_MAX + 1];
    char hint[STAGE_HINT_MAX + 1]; // shown under the title; may be empty
    Backdrop backdrop;
    bool ending; // in a file of several, the ending and a harder loop come after this stage
    int saying_count;
    Saying sayings[STAGE_SAYINGS_MAX];
    int entry_count;
    Entry entries[STAGE_ENTRIES_MAX]; // in the order of the text, which need not be that of time
} Stage;

// The stages of one text, in the order they are played. Large: keep it static.
typedef struct {
    int stage_count;
    Stage stages[CAMPAIGN_STAGES_MAX];
} Campaign;

// What is wrong with a text, from the top. In a text that can be played, these are warnings.
typedef struct {
    int count; // may pass STAGE_FAULTS_MAX
    TextError listed[STAGE_FAULTS_MAX];
} StageFaults;

// Reads the text as that version of the rules does. True if it holds a stage and no mistake.
bool stage_parse_all(Campaign *campaign, int rules, const char *text, int length,
                     StageFaults *faults);
// These give the first mistake alone: under the newest rules, and under the setup's.
bool stage_parse(Campaign *campaign, const char *text, int length, TextError *error);
bool stage_parse_setup(Campaign *campaign, const Setup *setup, TextError *error);

// The stages that come with the game, one after another. Baked from assets/stages/.
extern const unsigned char raid_shipped_text[];
extern const int raid_shipped_length;

// The words that a file uses.
extern const char *const stage_backdrop_names[BACKDROP_COUNT];
extern const char *const stage_movement_names[MOVE_COUNT];
// For any kind below raid_kind_count. NULL if a stage cannot place it.
const char *stage_kind_name(int kind);
