// One bot game, and what was measured in it.
#pragma once

#include "balance/script.h"
#include "game/bots/bot.h"

typedef enum {
    STYLE_IDLE,
    STYLE_NOVICE,
    STYLE_EXPERT, // runs hot, times its vents and fires salvos
    STYLE_COLD,   // the expert, differing only in that it stays out of the red
    STYLE_HOLDER, // the expert, differing only in that it never lets go of fire
    STYLE_TAPPER, // the expert, differing only in that it taps missiles
    STYLE_NOVICE_VENTING,
    STYLE_NOVICE_COLD,
    STYLE_NOVICE_HOLDING,
    STYLE_FARMER, // the expert, leaving a wave unfinished so that enemies keep coming
    STYLE_HUGGER, // the expert, flying as close as it can to whatever shoots
    STYLE_COUNT,
} Style;

// Who plays what. Zero is the usual in every field after `style`.
typedef struct {
    ModeId mode;
    Style style;
    int width, height; // 480x270
    int harder;        // than normal: -1 is easy
    HullId hull;
    int upgrade; // the only one that it may hold in Rocks, or NO_UPGRADES
    bool partnered;
    Style partner;        // in the second seat
    int seeds_least;      // however few were asked for
    const Script *script; // plays the first seat in place of `style`
    bool unarmed;         // the first seat presses no button
    bool drawn;           // to count flashes, which is slow
} Entrant;

enum {
    TRIAL_TICKS_MAX = SECONDS(20 * 60),
    TRIAL_WAVES = 24, // later ones are counted with the last
    TRIAL_BOSSES = 16,
    NO_UPGRADES = -1,
};

typedef struct {
    int ticks, seeker_ticks, deaths, lives, score; // the last two as it ended
} WaveRecord;

typedef struct {
    int scores[PLAYER_COUNT];
    int ticks;
    int wave;
    bool over;
    bool finished; // reached the ending
    int winner;
    uint32_t upgrades; // held at the end, in Rocks
    Stats stats;
    int first_minute_seekers; // the most at once
    int red_ticks, best_chain, most_lives;
    int deaths, ships_lost[PLAYER_COUNT];
    int first_death_tick; // 0 if there was none
    int escapable_deaths; // see escape.h; not counted for a script
    int trapped_deaths;   // within half a second of an arrival shield ending
    int flashes;          // the most in any second; only when drawn
    WaveRecord waves[TRIAL_WAVES + 1];
    int boss_count; // of those that were beaten
    struct {
        int kind, ticks;
    } bosses[TRIAL_BOSSES];
} Trial;

Trial trial_run(const Entrant *entrant, uint32_t seed);
