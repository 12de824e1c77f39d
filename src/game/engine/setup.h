// Everything that decides a game except the commands. A replay stores exactly this.
#pragma once

#include "core/command.h"
#include "game/rules/revisions.h"

#include <stdint.h>

enum {
    FIELD_SIZE_MIN = 240, // pixels, either side
    FIELD_SIZE_MAX = 512,
    SETUP_STAGE_TEXT_MAX = 64 * 1024, // bytes
    LIVES_MAX = 9,
    WAVE_MAX = 999,
};

// Of a wave in a file, whichever game it is for.
enum {
    WAVE_TITLE_MAX = 24, // bytes
    WAVE_HINT_MAX = 72,  // bytes
    WAVE_SECONDS_MAX = 300,
};

typedef enum {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT,
} Difficulty;

// Help that a player asked for. The rules are the same with it: it is kept to mark the score.
enum {
    ASSIST_AUTO_FIRE = 1,
    ASSIST_SLOW = 2,
    ASSIST_ALL = 3,
};

// What difficulty and the cabinet's settings change. Percentages are of normal.
typedef struct {
    int lives;
    int extra_life_points;
    int enemy_speed_percent;
    int enemy_fire_percent;
    int seeker_agility_percent;
    int hazard_percent;
} Tuning;

typedef struct {
    int rules;
    ModeId mode;
    uint32_t seed;
    int field_width, field_height; // the canvas when the game starts
    int players;                   // a bit for each who is in from the start
    Tuning tuning;

    int hulls[PLAYER_COUNT]; // HullIds
    int assists;             // ASSIST_ bits
    int start_wave;          // for practice; 0 is from the beginning
    int start_at_boss;       // 1 skips to the last boss of that wave or stage

    // For the games that are written as text.
    int start_tick; // into the first stage
    int stage_length;
    char stage_text[SETUP_STAGE_TEXT_MAX]; // every stage to be played, as in its file
} Setup;

typedef struct {
    int line;        // from 1
    char cause[128]; // with the cure, to follow "FILE:LINE: "
} TextError;

Tuning tuning_for(Difficulty difficulty);

// One player at normal, on the shipped stages. Change what differs afterwards.
void setup_init(Setup *setup, ModeId mode, uint32_t seed, int field_width, int field_height);
// The same under any version of the rules that has the mode.
void setup_init_rules(Setup *setup, int rules, ModeId mode, uint32_t seed, int field_width,
                      int field_height);

// Gives it a text of stages or waves, of at most SETUP_STAGE_TEXT_MAX bytes.
void setup_set_text(Setup *setup, const void *text, int length);

// Whether every number is in the range that the rules are written for.
bool setup_is_valid(const Setup *setup);

// Whether the rules can read a valid setup's stage text; if not, `error` says where and why. Check
// this before starting a world on a text from outside. Only one thread may call it.
bool setup_text_is_readable(const Setup *setup, TextError *error);
