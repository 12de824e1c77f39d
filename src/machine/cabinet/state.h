// What the files of this folder remember between ticks.
#pragma once

#include "machine/data/saved.h"
#include "platform/input.h"

typedef struct {
    bool has_second_player; // from their Start until the attract mode, or a game without them
    int volume_ticks;       // left to show it

    bool has_service_button; // it has been pressed since the start
    bool may_be_false_start; // the fire that started this game is still held
    int code_wait_ticks;     // since the last wrong code

    Profile visitor; // in place of the saved profile, where visits are separate
    int menu_cursor;
    ModeId game;          // whose own menu was opened last
    int difficulty_shift; // the player's, from the owner's setting
    int course;           // of Blitz; 0 until one is chosen
    bool started_by_start;
    int go_ticks, untouched_ticks;
    bool asleep;

    uint32_t world_tick; // whose events have been felt
    struct {
        Rumble strength;
        int ticks;
    } rumbles[PLAYER_COUNT];
    uint32_t coins_to_count;
    int coin_pulse_ticks;
    int lamp_on_test;      // in OUTPUT TEST: a Lamp, or any other number for none
    Rumble rumble_on_test; // the last that it tried
} CabinetState;
