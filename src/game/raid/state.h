// The part of a World that only Raid uses.
#pragma once

typedef struct {
    int stage_ticks;
} RaidState;
