// What the screens of this folder remember between ticks. Each is a member of App.
#pragma once

#include "core/command.h"

typedef struct {
    int last_cursor, refusal_ticks;
    int difficulty_shift; // the player's, from the owner's setting
    bool loading;         // a stage
    int loading_for;      // player
} ChooseState;

typedef struct {
    int fire_rest_ticks[PLAYER_COUNT];
} PlayState;

typedef struct {
    int ticks_left;
} GameOverState;

typedef struct {
    int signer; // player
    int cursor, length;
} InitialsState;

typedef struct {
    bool loading, paused;
    bool astray; // and it has been said
    int speed;
} WatchState;
