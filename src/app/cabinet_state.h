// What hotkeys.c and feedback.c remember between ticks. It is a member of App.
#pragma once

#include "platform/input.h"

typedef struct {
    bool has_second_player; // from their Start until the attract mode, or a game without them
    int volume_ticks;       // left to show it

    uint32_t world_tick; // whose events have been felt
    struct {
        Rumble strength;
        int ticks;
    } rumbles[PLAYER_COUNT];
    uint32_t coins_to_count;
    int coin_pulse_ticks;
} CabinetState;
