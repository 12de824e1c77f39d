// One bot game, watched for fairness.
#pragma once

#include "game/bot.h"

typedef enum {
    STYLE_IDLE,
    STYLE_NOVICE,
    STYLE_EXPERT,
    STYLE_COLD,    // the expert, ignoring heat
    STYLE_CAMPER,  // goes to a corner and holds fire
    STYLE_SPINNER, // turns or weaves while firing
    STYLE_CIRCLER, // circles the pointer while firing
    STYLE_FARMER,  // the expert, leaving one rock so that saucers keep coming
    STYLE_COUNT,
} Style;

typedef struct {
    int score;
    int ticks;
    int wave;
    bool over;
    bool finished; // saw Raid's ending
    int deaths;
    int unseen_deaths;  // the cause had been on the field for under half a second
    int trapped_deaths; // within half a second of an arrival shield ending
    int flashes;        // the most in any second; only when drawn
} Trial;

enum {
    TRIAL_TICKS_MAX = SECONDS(16 * 60)
};

Trial trial_run(const Setup *setup, Style style, bool drawn);
