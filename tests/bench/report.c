#include "bench/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

// Keeps them in order.
void samples_add(Samples *samples, double value)
{
    require(samples->count < SAMPLES_MAX, "a benchmark", "took too many samples");
    int place = samples->count++;
    for (; place > 0 && samples->values[place - 1] > value; place--)
        samples->values[place] = samples->values[place - 1];
    samples->values[place] = value;
}

double samples_percentile(const Samples *samples, int percent)
{
    require(samples->count > 0, "a benchmark", "took no samples");
    return samples->values[(samples->count * percent + 99) / 100 - 1];
}

double samples_median(const Samples *samples)
{
    return samples_percentile(samples, 50);
}

void report_start(void)
{
    puts("| Work | Median | 99th | Against | Its median | Ratio | Target | |");
    puts("|---|--:|--:|---|--:|--:|---|---|");
}

void report_row(const char *work, const char *unit, const Samples *ours, int percent,
                const char *other_name, const Samples *other, Bound bound, double target)
{
    double ratio = samples_percentile(ours, percent) / samples_median(other);
    bool met = bound == AT_LEAST ? 1 / ratio >= target : ratio <= target;
    printf("| %s | %.0f %s | %.0f %s | %s | %.0f %s | %.2fx %s |", work, samples_median(ours), unit,
           samples_percentile(ours, 99), unit, other_name, samples_median(other), unit,
           bound == AT_LEAST ? 1 / ratio : ratio, bound == AT_LEAST ? "faster" : "the time");
    if (target == NO_TARGET)
        puts(" | |");
    else
        printf(" %s %gx | %s |\n", bound == AT_LEAST ? "at least" : "at most", target,
               met ? "met" : "**missed**");
    fflush(stdout);
}

void require(bool condition, const char *who, const char *complaint)
{
    if (!condition) {
        fprintf(stderr, "bench: %s %s\n", who, complaint);
        exit(1);
    }
}
