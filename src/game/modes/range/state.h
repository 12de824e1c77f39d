// The part of a World that only the Range uses.
#pragma once

#include "core/rect.h"

// The rows of the panel.
typedef enum {
    RANGE_LAW,
    RANGE_AGILITY,      // degrees a step
    RANGE_ACCELERATION, // tenths of a unit a step, each step
    RANGE_TOP_SPEED,    // units a step
    RANGE_AUTO_LAUNCH,
    RANGE_SHOW_MASKS,
    RANGE_SHOW_OVERLAPS,
    RANGE_SHOW_TRAILS,
    RANGE_SETTING_COUNT,
} RangeSetting;

typedef struct {
    int settings[RANGE_SETTING_COUNT];
    int row;          // the one that keys change
    bool panel_focus; // directions work the panel and not the dot
    Rect overlap;     // of the last hit
} RangeState;
