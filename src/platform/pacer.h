// Decides when each frame starts and how many ticks it runs. It only does sums on the times it is
// given, all in nanoseconds on the monotonic clock.
//
// Ticks fall on a grid, 60 to the second. A screen that really refreshes within 0.5% of that
// pulls the grid along, so each refresh shows exactly one tick. Any other leaves it to the clock.
//
// With no vblank, a frame starts when its tick is due. With one, a frame shows at the next vblank
// however early it is ready, so it starts as late as is safe, and reads fresher input.
#pragma once

#include "core/command.h"
#include "platform/clock.h"
#include "platform/latency.h"

#include <stdbool.h>

#define TICK_NANOSECONDS (NANOSECONDS_PER_SECOND / TICKS_PER_SECOND)

enum {
    // After a longer stall the time is dropped, rather than played out unseen.
    PACER_CATCH_UP_TICKS = 8
};

typedef struct {
    int64_t started, ended;
    int64_t due;  // when it should have started, or else as soon as it could
    int64_t aim;  // the vblank that should show it; 0 if there is none
    bool delayed; // it could have started sooner
} PacedFrame;

typedef struct {
    int64_t next_tick;

    int64_t refresh;     // from one vblank to the next; 0 if there are none to go by
    int64_t vblank;      // the last that has been provided for
    int64_t flip_margin; // how long before a vblank's timestamp its flip must be asked for
    // Where the current measurement of the refresh began.
    uint32_t measured_from_sequence;
    int64_t measured_from;

    int64_t peak_work;  // how long frames take lately, at worst
    int64_t rare_work;  // the same over minutes, a scene's first frame included
    int64_t caution;    // a head start that missed flips have shown to be needed
    int64_t good_flips; // in a row
    PacedFrame frame, flipped;

    int64_t last_read; // keys from before this are in `latency`
    Latency latency;   // for the owner to take and clear
} Pacer;

// Also for a new screen, whose vblank is yet to be measured. A card takes a flip as the mode's
// `blanking` begins, but stamps the vblank with the time at which it ends.
Pacer pacer_start(int64_t now, int64_t blanking);

// The last flip reached the screen at `time`, in the vblank that the driver counts as `sequence`.
// Returns by how many refreshes it was late.
int pacer_vblank(Pacer *pacer, uint32_t sequence, int64_t time);

// When to wake for the next frame.
int64_t pacer_frame_start(const Pacer *pacer);

// A screen faster than the game has refreshes for which no tick is due. Such a one is passed over,
// unless a key is waiting and the next tick can be brought forward to answer it.
bool pacer_refresh_is_spare(const Pacer *pacer);
bool pacer_can_tick_early(const Pacer *pacer, int64_t now);
void pacer_pass_refresh(Pacer *pacer, int64_t now);

// Starts the frame. Returns the ticks to run, at least one.
int pacer_begin_frame(Pacer *pacer, int64_t now);
// Its flip has been asked for.
void pacer_end_frame(Pacer *pacer, int64_t now);
