#include "platform/pacer.h"

#include <stdlib.h>

enum {
    MEASURED_VBLANKS = 30, // enough to average out late timestamps
    LOCK_TOLERANCE = TICK_NANOSECONDS / 200,
    // Kept free before the vblank, for a late wake-up and the driver's own work on the flip.
    FLIP_MARGIN = 6 * NANOSECONDS_PER_MILLISECOND,
    PEAK_MEMORY_FRAMES = 256,
};

Pacer pacer_start(int64_t now)
{
    return (Pacer){.next_tick = now, .peak_work = TICK_NANOSECONDS};
}

// What a mode claims is no guide: virtual and SPI screens say "60 Hz" and complete flips at once.
// Their vblank count never moves, so they never get a measurement.
static void measure_refresh(Pacer *pacer, uint32_t sequence, int64_t time)
{
    uint32_t vblanks = sequence - pacer->measured_from_sequence;
    if (pacer->measured_from) {
        if (vblanks < MEASURED_VBLANKS)
            return;
        int64_t period = (time - pacer->measured_from) / vblanks;
        pacer->locked = llabs(period - TICK_NANOSECONDS) <= LOCK_TOLERANCE;
    }
    pacer->measured_from = time;
    pacer->measured_from_sequence = sequence;
}

void pacer_vblank(Pacer *pacer, uint32_t sequence, int64_t time)
{
    measure_refresh(pacer, sequence, time);
    if (!pacer->locked)
        return;
    // The shortest shift that puts a grid line on this vblank.
    int64_t shift = (time - pacer->next_tick) % TICK_NANOSECONDS;
    if (llabs(shift) > TICK_NANOSECONDS / 2)
        shift += shift > 0 ? -TICK_NANOSECONDS : TICK_NANOSECONDS;
    pacer->next_tick += shift;
}

// A frame shows at the next vblank however early it is ready, so starting late reads fresher input.
int64_t pacer_frame_start(const Pacer *pacer)
{
    int64_t slack = TICK_NANOSECONDS - FLIP_MARGIN - 2 * pacer->peak_work;
    return pacer->next_tick + (pacer->locked && slack > 0 ? slack : 0);
}

int pacer_begin_frame(Pacer *pacer, int64_t now)
{
    int64_t ticks = 1;
    if (now > pacer->next_tick)
        ticks += (now - pacer->next_tick) / TICK_NANOSECONDS;
    pacer->next_tick += ticks * TICK_NANOSECONDS;
    pacer->frame_started = now;
    if (ticks > 1) // a vblank was missed: start early again for a while
        pacer->peak_work = TICK_NANOSECONDS / 2;
    return ticks < PACER_CATCH_UP_TICKS ? (int)ticks : PACER_CATCH_UP_TICKS;
}

void pacer_end_frame(Pacer *pacer, int64_t now)
{
    int64_t work = now - pacer->frame_started;
    pacer->peak_work -= pacer->peak_work / PEAK_MEMORY_FRAMES;
    if (work > pacer->peak_work)
        pacer->peak_work = work;
}
