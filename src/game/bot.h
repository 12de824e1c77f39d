// Computer players, for the attract mode, tests and balancing. A bot sees only a Sight and its own
// ship and gauges, and acts through an ordinary Command. Each game's folder holds its tactics.
#pragma once

#include "game/sight.h"

typedef enum {
    BOT_IDLE,
    BOT_NOVICE,
    BOT_EXPERT,
    BOT_LEVEL_COUNT,
} BotLevel;

enum {
    BOT_DELAY_MAX_TICKS = 15
};

typedef struct {
    bool plays;
    int delay_ticks;   // how old its picture of everything but its own ship is
    int think_ticks;   // how long it sticks to a move
    int horizon_ticks; // how far ahead it looks for danger
    int aim_error;     // Angle units, either way
    bool plays_heat;   // uses flares, minds its gauge and leads seekers into things
    bool lingers;      // leaves a wave unfinished, to farm whatever keeps coming
} Skill;

// Large: keep it static.
typedef struct Bot {
    Skill skill;
    int number;
    Random random;
    uint32_t tick;
    Sight recent[BOT_DELAY_MAX_TICKS + 1];

    // For the game's tactics to read.
    const Sight *sight;
    Actor ship;
    Player player;
    Point origin;  // of the playfield, to add to a pointer position
    int aim_error; // wanders within the skill's
    bool thinks;   // it is time to choose a new move

    // For the game's tactics to keep between ticks.
    Vec move;
    int plan;
    int missile_wait_ticks, flare_wait_ticks; // counted down for them
} Bot;

extern const Skill bot_skills[BOT_LEVEL_COUNT];

void bot_start(Bot *bot, BotLevel level, int number, uint32_t seed);
// Once a tick, before world_step.
Command bot_command(Bot *bot, const World *world);

// The flare button, if the bot plays the heat and a seeker on its tail is within `pixels`.
uint16_t bot_flare_if_chased(Bot *bot, int pixels);

// For games where the ship goes where it is pushed. Weighs moves in 16 directions at up to
// `speed`, and standing still, by danger and by nearness to `goal`; returns the stick for the best.
Command bot_steer(Bot *bot, Vec goal, Fixed speed);
