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

// `counts` are a mouse's. The player sees the picture upright, so they are never rotated, but
// a `sign` of -1 is for one who sees it upside down.
void player_nudge(PlayerControls *player, const InputOptions *options, Point counts, int sign);
// `place` is 0 to FIXED_ONE across and down the glass, which does not turn with the picture.
void player_point(PlayerControls *player, const InputOptions *options, Vec place);
void player_spin(PlayerControls *player, const InputOptions *options, int counts);

Point player_pointer(const PlayerControls *player, const InputOptions *options);
// Where `player_point` would put the pointer.
Point player_canvas_point(const InputOptions *options, Vec place);
// Once a tick. Fills in all but the stick.
Command player_take_command(PlayerControls *player, const InputOptions *options);
