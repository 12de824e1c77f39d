// Evade: a spark with no gun, which wins by leading missiles into things and into each other.
#pragma once

#include "game/modes/game.h"

enum {
    EVADE_SPARK_P1 = KIND_GAME_FIRST,
    EVADE_SPARK_P2,

    EVADE_NEEDLE,
    EVADE_GNAT,
    EVADE_WASP,
    EVADE_HYDRA,

    EVADE_DART_LAUNCHER,
    EVADE_LEECH_LAUNCHER,
    EVADE_HOUND_LAUNCHER,
    EVADE_SHRIKE_LAUNCHER,
    EVADE_HYDRA_LAUNCHER,
    EVADE_SPRINKLER,
    EVADE_RIFT,

    EVADE_SLEEPER,
    EVADE_STALKER,
    EVADE_EMBER,
    EVADE_METEOR,

    EVADE_PYLON,
    EVADE_CRYSTAL,
    EVADE_KEG,
    EVADE_BUMPER,
    EVADE_WELL,

    EVADE_WARDEN,
    EVADE_LAMPREY,
    EVADE_LAMPREY_SEGMENT,
    EVADE_GEMINI,
    EVADE_GEMINI_ALONE,
    EVADE_ARC,
    EVADE_QUEEN,
    EVADE_GUARD,
    EVADE_KIND_COUNT,
};

// Kind.flags.
enum {
    EVADE_BLOCKS = 1,   // a spark slides round it
    EVADE_LAUNCHES = 2, // it comes to an edge, fires its volleys and leaves
    EVADE_UNLISTED = 4, // a wave cannot place it
};

enum {
    EVADE_SPARK_SPEED = FIXED(5),         // pixels a tick, after a pointer
    EVADE_STICK_SPEED = FIXED(3),         // a stick cannot stop as exactly, so it goes slower
    EVADE_COOL_SPEED = FIXED_RATIO(3, 2), // any faster heats the spark

    EVADE_SEEKERS_MAX = 250,  // with this many, launchers hold their fire
    EVADE_FIXTURES_MAX = 120, // of everything else that a wave places

    EVADE_KEG_PIXELS = 60, // the reach of its blast
    EVADE_WELL_PIXELS = 90,
    // How near a spark wakes a sleeper, when stone cold and at HEAT_MAX.
    EVADE_SLEEPER_COLD_PIXELS = 16,
    EVADE_SLEEPER_HOT_PIXELS = 85,
    EVADE_ENDING_TICKS = SECONDS(12),
};

enum {
    BLITZ_TICKS = SECONDS(180),
    BLITZ_COUNTDOWN_TICKS = SECONDS(10),
    BLITZ_POURED_MAX = 200, // seekers, at which rifts stop: it leaves room for a course's walls
    BLITZ_COURSES = 99,
};

extern const Game evade_game, blitz_game;
extern const Kind evade_kinds[EVADE_KIND_COUNT];

// The wave in play, or just cleared.
const EvadeWave *evade_wave(const World *world);

// The course that a game of Blitz with this seed is played on. A course's number is one of its
// seeds, and stands in the world as its `wave`.
int blitz_course(uint32_t seed);

bool evade_is_about_to_dash(const Actor *actor);

Command evade_play(Bot *bot);
