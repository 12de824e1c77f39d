// How much of a game its idea took up, for --stats and the balance runs. It only watches, so it
// counts the same under every ruleset.
#pragma once

#include <stdint.h>

typedef struct World World;

typedef struct {
    uint32_t seeker_ticks;     // with a hostile seeker on the field
    uint32_t overheated_ticks; // with any ship overheated
    uint32_t lures;
    uint32_t first_lure_tick; // 0 if there has been none
    uint32_t most_seekers;    // on the field at once
} Stats;

// At the end of each tick.
void stats_step(World *world);
