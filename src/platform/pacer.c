// With a vblank, a frame's head start is the sum of these, up to a refresh or a tick, whichever is
// longer:
//
// - the driver's work on the flip, and the mode's blanking (0.67 ms at 1080p, 1.43 at 480p);
// - the recent peak of a frame's work, late waking included, with headroom;
// - on a slow board, further headroom for its surprises;
// - whatever more the heaviest frame of the last minutes, such as a scene's first, would need;
// - caution, which each missed flip adds to.
#include "platform/pacer.h"

#include <stdlib.h>

enum {
    FIRST_MEASURED_VBLANKS = 2,
    MEASURED_VBLANKS = 30, // enough to average out late timestamps
    LOCK_TOLERANCE = TICK_NANOSECONDS / 200,
    REFRESH_MIN = NANOSECONDS_PER_SECOND / 500,
    REFRESH_MAX = NANOSECONDS_PER_SECOND / 23,
    // Kept free before the blanking, for the driver's own work on the flip.
    FLIP_MARGIN = 2 * NANOSECONDS_PER_MILLISECOND,
    WORK_HEADROOM_PERCENT = 125,
    // A board that needs more than this has surprises to match, so the excess gets more headroom.
    // From 7 ms its frames start at the vblank before.
    LIGHT_WORK_MAX = 4 * NANOSECONDS_PER_MILLISECOND,
    EXCESS_HEADROOM_PERCENT = 200,
    // A new scene costs several times the usual for a frame or two, which says little of the rest.
    PEAK_RISE_MAX = 300 * NANOSECONDS_PER_MICROSECOND, // a frame
    PEAK_MEMORY_FRAMES = 256,
    // Room is kept for such frames too, but under half a refresh. A key waits the other half, on
    // average, to be read.
    RARE_ROOM_PERCENT = 45, // of a refresh
    RARE_MEMORY_FRAMES = 8192,
    // What a missed flip adds to the head start, and how many frames take that away again. So a
    // cause that more time can cure makes a flip late only once in as many frames.
    CAUTION_STEP = NANOSECONDS_PER_MILLISECOND,
    CAUTION_FRAMES = 2000,
    // One heavy frame after so many good ones adds nothing.
    FORGIVING_FRAMES = 900,
};

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t most(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

Pacer pacer_start(int64_t now, int64_t blanking)
{
    return (Pacer){.next_tick = now,
                   .flip_margin = FLIP_MARGIN + blanking,
                   .peak_work = TICK_NANOSECONDS / 8,
                   .good_flips = FORGIVING_FRAMES};
}

// What a mode claims is no guide: virtual and SPI screens say "60 Hz" and complete flips at once.
// Their vblank count never moves, so they never get a measurement.
static void measure_refresh(Pacer *pacer, uint32_t sequence, int64_t time)
{
    uint32_t vblanks = sequence - pacer->measured_from_sequence;
    if (pacer->measured_from) {
        if (vblanks < (pacer->refresh ? MEASURED_VBLANKS : FIRST_MEASURED_VBLANKS))
            return;
        int64_t refresh = (time - pacer->measured_from) / vblanks;
        pacer->refresh = refresh >= REFRESH_MIN && refresh <= REFRESH_MAX ? refresh : 0;
    }
    pacer->measured_from = time;
    pacer->measured_from_sequence = sequence;
}

// Midway between vblanks, where no jitter can move a tick from one refresh to the next.
static void pull_grid(Pacer *pacer)
{
    int64_t shift = (pacer->vblank - TICK_NANOSECONDS / 2 - pacer->next_tick) % TICK_NANOSECONDS;
    if (llabs(shift) > TICK_NANOSECONDS / 2)
        shift += shift > 0 ? -TICK_NANOSECONDS : TICK_NANOSECONDS;
    pacer->next_tick += shift;
}

static void note_latency(Pacer *pacer, int64_t read, int64_t shown)
{
    const int64_t unit = NANOSECONDS_PER_MICROSECOND;
    if (pacer->last_read && read > pacer->last_read)
        latency_add(&pacer->latency,
                    latency_between(pacer->last_read / unit, read / unit, shown / unit));
    pacer->last_read = most(pacer->last_read, read);
}

static int judge_flip(Pacer *pacer, int64_t shown)
{
    const PacedFrame *frame = &pacer->flipped;
    note_latency(pacer, frame->started, shown);
    int64_t late = most(0, (shown - frame->aim + pacer->refresh / 2) / pacer->refresh);
    bool forgiven =
        frame->ended > frame->aim - pacer->flip_margin && pacer->good_flips >= FORGIVING_FRAMES;
    if (late && frame->delayed && !forgiven)
        pacer->caution += CAUTION_STEP;
    else
        pacer->caution = most(0, pacer->caution - CAUTION_STEP / CAUTION_FRAMES);
    pacer->good_flips = late ? 0 : pacer->good_flips + 1;
    return (int)least(late, PACER_CATCH_UP_TICKS - 1);
}

int pacer_vblank(Pacer *pacer, uint32_t sequence, int64_t time)
{
    int late = pacer->refresh && pacer->flipped.aim ? judge_flip(pacer, time) : 0;
    measure_refresh(pacer, sequence, time);
    pacer->vblank = time;
    if (llabs(pacer->refresh - TICK_NANOSECONDS) <= LOCK_TOLERANCE)
        pull_grid(pacer);
    return late;
}

static int64_t room_for(const Pacer *pacer, int64_t work)
{
    return pacer->flip_margin + work * WORK_HEADROOM_PERCENT / 100;
}

// How long before its vblank a frame starts.
static int64_t head_start(const Pacer *pacer)
{
    int64_t work = most(pacer->peak_work, pacer->flipped.ended - pacer->flipped.due);
    int64_t excess = most(0, work - LIGHT_WORK_MAX);
    int64_t usual = room_for(pacer, work) + excess * EXCESS_HEADROOM_PERCENT / 100;
    int64_t rare =
        least(room_for(pacer, pacer->rare_work), pacer->refresh * RARE_ROOM_PERCENT / 100);
    return most(usual, rare) + pacer->caution;
}

static int64_t head_start_max(const Pacer *pacer)
{
    return most(pacer->refresh, TICK_NANOSECONDS);
}

int64_t pacer_frame_start(const Pacer *pacer)
{
    if (!pacer->refresh)
        return pacer->next_tick;
    return pacer->vblank + pacer->refresh - least(head_start(pacer), head_start_max(pacer));
}

bool pacer_refresh_is_spare(const Pacer *pacer)
{
    return pacer->refresh && pacer->next_tick > pacer->vblank;
}

// The game is never more than one tick ahead of the clock, however many keys there are.
bool pacer_can_tick_early(const Pacer *pacer, int64_t now)
{
    return pacer->next_tick - TICK_NANOSECONDS <= pacer->vblank &&
           now - pacer_frame_start(pacer) < FLIP_MARGIN / 4;
}

void pacer_pass_refresh(Pacer *pacer, int64_t now)
{
    if (pacer_can_tick_early(pacer, now)) // so a key would have been shown
        note_latency(pacer, now, pacer->vblank + pacer->refresh);
    pacer->vblank += pacer->refresh;
}

int pacer_begin_frame(Pacer *pacer, int64_t now)
{
    int64_t ticks_until = now;
    pacer->frame = (PacedFrame){.started = now, .due = now};
    if (pacer->refresh) {
        pacer->frame.aim = pacer->vblank + pacer->refresh;
        pacer->frame.delayed = head_start(pacer) < head_start_max(pacer);
        if (pacer->frame.delayed)
            pacer->frame.due = least(now, pacer_frame_start(pacer));
        int64_t overslept = most(0, now - pacer->vblank) / pacer->refresh * pacer->refresh;
        ticks_until = pacer->vblank + overslept;
        pacer->vblank = ticks_until + pacer->refresh;
    }
    int64_t ticks = 1 + most(0, ticks_until - pacer->next_tick) / TICK_NANOSECONDS;
    pacer->next_tick += ticks * TICK_NANOSECONDS;
    return (int)least(ticks, PACER_CATCH_UP_TICKS);
}

void pacer_end_frame(Pacer *pacer, int64_t now)
{
    int64_t work = now - pacer->frame.due;
    pacer->peak_work = most(least(work, pacer->peak_work + PEAK_RISE_MAX),
                            pacer->peak_work - pacer->peak_work / PEAK_MEMORY_FRAMES);
    // A stall is remembered no longer than a frame that took half a tick.
    pacer->rare_work = most(least(work, TICK_NANOSECONDS / 2),
                            pacer->rare_work - pacer->rare_work / RARE_MEMORY_FRAMES);
    pacer->frame.ended = now;
    pacer->flipped = pacer->frame;
}
