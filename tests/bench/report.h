// Timing, percentiles, and the Markdown table of targets.
#pragma once

#include <stdbool.h>

enum {
    SAMPLES_MAX = 1 << 17
};

typedef struct {
    int count;
    double values[SAMPLES_MAX];
} Samples;

// Processor time of this thread, so that waiting behind other programs does not count.
double microseconds(void);

void samples_add(Samples *samples, double value);
double samples_percentile(const Samples *samples, int percent);
double samples_median(const Samples *samples);

typedef enum {
    AT_LEAST, // times faster than the other
    AT_MOST,  // times the other's time
} Bound;

enum {
    NO_TARGET = 0
};

void report_start(void);
// Holds that percentile of `ours` against the median of `other`.
void report_row(const char *work, const char *unit, const Samples *ours, int percent,
                const char *other_name, const Samples *other, Bound bound, double target);

// A wrong picture makes its timing worthless, so this stops the benchmark.
void require(bool condition, const char *who, const char *complaint);
