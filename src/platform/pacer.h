// Decides when each frame starts and how many ticks it runs. It only does sums on the times it is
// given, all in nanoseconds on the monotonic clock.
//
// Ticks fall on a grid, 60 to the second. A screen that really refreshes within 0.5% of that
// pulls the grid onto its vblanks, so each refresh shows exactly one tick. Any other screen,
// or none, leaves the grid to the clock.
#pragma once

#include "core/command.h"
#include "platform/clock.h"

#include <stdbool.h>

#define TICK_NANOSECONDS (NANOSECONDS_PER_SECOND / TICKS_PER_SECOND)

enum {
    // After a longer stall the time is dropped, rather than played out unseen.
    PACER_CATCH_UP_TICKS = 8
};

typedef struct {
    int64_t next_tick;
    bool locked; // to the vblank
    // Where the current measurement of the refresh rate began.
    uint32_t measured_from_sequence;
    int64_t measured_from;
    // How long frames take lately, at worst.
    int64_t frame_started, peak_work;
} Pacer;

// Also for a new screen, whose vblank is yet to be measured.
Pacer pacer_start(int64_t now);

// A flip reached the screen at `time`, in the vblank that the driver counts as `sequence`.
void pacer_vblank(Pacer *pacer, uint32_t sequence, int64_t time);

// When to wake for the next frame.
int64_t pacer_frame_start(const Pacer *pacer);
// Starts that frame. Returns the ticks due, at least one.
int pacer_begin_frame(Pacer *pacer, int64_t now);
void pacer_end_frame(Pacer *pacer, int64_t now);
