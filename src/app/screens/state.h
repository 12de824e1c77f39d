// What the screens of this folder remember between ticks. Each is a member of App.
#pragma once

#include "app/data/scores.h"
#include "platform/input.h"

typedef struct {
    int last_cursor, refusal_ticks;
    int difficulty_shift; // the player's, from the owner's setting
    int stage_page;
    bool loading;    // a stage
    int loading_for; // player
} ChooseState;

typedef struct {
    int ticks_left;
} GameOverState;

typedef enum {
    SIGNING_UNSURE, // nothing yet but keys that are both a letter and a button, such as Z
    SIGNING_TYPED,
    SIGNING_PICKED, // from the grid
} Signing;

typedef struct {
    int signer; // player
    int cursor;
    char letters[INITIALS_LENGTH + 1];
    bool offered; // they are the last ones used, and the first new letter replaces them all
    Signing signing;
    char fire_key, missile_key;       // 0 for one that is not a letter
    char unsure[INITIALS_LENGTH + 1]; // those keys so far, should they turn out to be typing
    int leaving_ticks;                // left for a second letter to show that
} InitialsState;

typedef struct {
    bool loading, paused;
    bool astray; // and it has been said
    int speed;
} WatchState;

enum {
    PAD_SETUP_STEPS = ACTION_COIN + 1 // the actions are the steps
};

typedef struct {
    DeviceId pad;
    int player, step, ticks_left;
    Control controls[PAD_SETUP_STEPS]; // 0 for none
    char names[PAD_SETUP_STEPS][CONTROL_NAME_MAX];
} PadSetupState;
