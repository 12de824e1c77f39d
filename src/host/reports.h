// What the command line can ask to have printed.
#pragma once

#include "host/host.h"

// --stats: one line of JSON.
void report_stats(const Host *host, int64_t nanoseconds, FILE *out);
// --print-scores: a line an entry.
void report_scores(const Host *host, FILE *out);
// --list-devices
void report_devices(const Host *host, FILE *out);
// --show-input: a line a change, until a signal or --ticks.
bool report_input(Host *host, FILE *out);
