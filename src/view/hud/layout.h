// Where words go on the canvas, and how they give way to what the player must see.
#pragma once

#include "game/engine/world.h"

typedef struct {
    Rect playfield; // as it is drawn, with any shake
    Rect banner;    // a message starts at the top of this
    Rect aside;     // if there is room beside the field, a message's small text goes there
    Rect footer;    // its one line stands at the bottom of this
    Rect hints[PLAYER_COUNT];  // and so does the control that each player has yet to use
    Rect chains[PLAYER_COUNT]; // and each player's chain count
    Rect to_beat;              // at the top of this; empty if there is no room
} WordLayout;

// The TextStyle fade for words in `box`: none in the clear, and complete by the time that a ship or
// a threat touches it.
int layout_fade(const WordLayout *layout, const World *world, Rect box);
