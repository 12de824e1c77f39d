// The monotonic clock.
#pragma once

#include <errno.h>
#include <stdint.h>
#include <time.h>

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)
#define NANOSECONDS_PER_MILLISECOND INT64_C(1000000)
#define NANOSECONDS_PER_MICROSECOND INT64_C(1000)

static inline int64_t clock_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

// Until a time rather than for one, so that lateness does not add up.
static inline void clock_sleep_until(int64_t nanoseconds)
{
    const struct timespec until = {.tv_sec = (time_t)(nanoseconds / NANOSECONDS_PER_SECOND),
                                   .tv_nsec = (long)(nanoseconds % NANOSECONDS_PER_SECOND)};
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR)
        continue;
}
