// One player's side of the panel: what happened between two ticks, boiled down to a Command.
#pragma once

#include "core/vec.h"
#include "platform/input.h"

// A zeroed PlayerControls is at rest, with its pointer in the middle of the canvas.
typedef struct {
    uint16_t down, reported;       // ACTION_BITs now, and in the last command
    uint8_t presses[ACTION_COUNT]; // not yet reported
    bool clicked, lost, pointing;
    Vec pointer; // canvas pixels from the middle
    int spin;    // hundredths of a spinner count, not yet reported
} PlayerControls;

// Call whenever the set of actions that are down may have changed.
void player_hold(PlayerControls *player, uint16_t down);

// `counts` are a mouse's. The player sees the picture upright, so they are never rotated.
void player_nudge(PlayerControls *player, const InputOptions *options, Point counts);
// `place` is 0 to FIXED_ONE across and down the glass, which does not turn with the picture.
void player_point(PlayerControls *player, const InputOptions *options, Vec place);
void player_spin(PlayerControls *player, const InputOptions *options, int counts);

Point player_pointer(const PlayerControls *player, const InputOptions *options);
// Once a tick. Fills in all but the stick.
Command player_take_command(PlayerControls *player, const InputOptions *options);
