// The time from a key to the vblank that shows it, for keys pressed at every moment alike. That
// follows from when the controls are read and when each frame is shown, so nobody need press one.
#pragma once

#include <stdint.h>

// In microseconds.
typedef struct {
    int64_t span;     // of the moments covered
    int64_t integral; // of their latencies over that span
    int64_t worst;
} Latency;

// A key pressed between two readings of the controls is shown by the frame of the second.
static inline Latency latency_between(int64_t read_before, int64_t read, int64_t shown)
{
    int64_t span = read - read_before;
    return (Latency){span, span * (shown - read + span / 2), shown - read_before};
}

static inline void latency_add(Latency *total, Latency more)
{
    total->span += more.span;
    total->integral += more.integral;
    if (more.worst > total->worst)
        total->worst = more.worst;
}

static inline int64_t latency_mean(Latency latency)
{
    return latency.span ? latency.integral / latency.span : 0;
}
