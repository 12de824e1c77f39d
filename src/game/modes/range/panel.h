// The Range's panel, and where it and the stage lie on the field. The panel is part of the rules,
// worked by ordinary commands, so a replay repeats every change made on it.
#pragma once

#include "game/engine/world.h"

typedef struct {
    const char *label;
    int low, high, step, initial;
} RangeRow;

extern const RangeRow range_rows[RANGE_SETTING_COUNT];

// In field pixels.
typedef struct {
    Rect stage;
    Fixed scale; // pixels to a stage unit
    Rect panel;
    int columns;
} RangeLayout;

RangeLayout range_layout(const World *world);
Rect range_row_box(const RangeLayout *layout, int row);
// The part of a row that lowers its value; a click anywhere else on the row raises it.
Rect range_lower_box(Rect row_box);

// True if the panel took the command, and the stage should ignore it.
bool range_panel_step(World *world, const Player *player);
