// Everything that decides a game except the commands. A replay stores exactly this.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Raise this with any change that alters how a recorded game plays, collision masks included,
// and keep the old behaviour for worlds whose `rules` is lower.
enum {
    RULES_VERSION = 1
};

enum {
    FIELD_SIZE_MIN = 240, // pixels, either side
    FIELD_SIZE_MAX = 512,
    SETUP_STAGE_TEXT_MAX = 64 * 1024, // bytes
    LIVES_MAX = 9,
};

typedef enum {
    GAME_ROCKS,
    GAME_RAID,
    GAME_EVADE,
    GAME_RANGE,
    GAME_COUNT,
} GameId;

typedef enum {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT,
} Difficulty;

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
    GameId game;
    uint32_t seed;
    int field_width, field_height; // the canvas when the game starts
    int players;                   // a bit for each who is in from the start
    Tuning tuning;

    // Raid only.
    bool endless;
    int start_tick; // into the first stage
    int stage_length;
    char stage_text[SETUP_STAGE_TEXT_MAX]; // every stage to be played, as in its file
} Setup;

Tuning tuning_for(Difficulty difficulty);

// One player at normal, on the shipped stages. Change what differs afterwards.
void setup_init(Setup *setup, GameId game, uint32_t seed, int field_width, int field_height);

// Whether every number is in the range that the rules are written for.
bool setup_is_valid(const Setup *setup);
