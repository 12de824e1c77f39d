// A bot that works a given kind of control and has a player's faults. The bots alone use only the
// stick and never jump, pause or waste a flare, so they leave many rules untouched.
#pragma once

#include "game/bots/bot.h"

typedef enum {
    CONTROL_NONE, // this player never joins
    CONTROL_KEYS,
    CONTROL_STICK,
    CONTROL_POINTER,
    CONTROL_SPINNER,
} Control;

typedef struct {
    Control control;
    int join_tick;
    int fumble_percent;   // of the time, spent pressing things at random
    int peace_ticks;      // fires nothing before this tick
    int wave_peace_ticks; // nor for this long into each wave
    int card;             // which upgrade it takes in Rocks, from 1; 0 leaves it to chance
    bool taps;            // a fumble's buttons go down and up at speed
    bool hovers;          // a fumbled pointer stays close to the ship
    bool studies_bosses;  // lets each phase of a boss show all that it does
    bool gives_up;        // never continues
} Habits;

// Large: keep it static.
typedef struct {
    Habits habits;
    Bot bot;
    Random random;
    bool turns_ship; // left and right turn it, as in Rocks
    Command last;
    Command fumble;
    bool fumbling;
    int spell_ticks; // until it next decides whether to fumble
    int peace_ticks;
    int out_ticks;
} Pilot;

void pilot_start(Pilot *pilot, Habits habits, int number, uint32_t seed, bool turns_ship);
// Once a tick, before world_step.
Command pilot_command(Pilot *pilot, const World *world);
