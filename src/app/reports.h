// What the command line can ask to have printed.
#pragma once

#include "app/app.h"

// --stats: one line of JSON.
void report_stats(const App *app, int64_t nanoseconds, FILE *out);
// --print-scores: a line an entry.
void report_scores(const App *app, FILE *out);
// --list-devices
void report_devices(const App *app, FILE *out);
// --show-input: a line a change, until a signal or --ticks.
bool report_input(App *app, FILE *out);
